"""The one command loop, which `Fight`, the prompt, the page and Foundry all use."""

from scuffle.session.history import standing
from scuffle.session.moves import options
from scuffle.session.permissions import permitted
from scuffle.session.session import Session
from scuffle.session.viewer import GM, Viewer, seen_by
