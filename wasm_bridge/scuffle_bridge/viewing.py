"""What one viewer's panel is given, in Foundry's window or on a phone."""

from collections.abc import Sequence
from dataclasses import replace

from scuffle import present
from scuffle.model import Entry, State
from scuffle.rules.action import Action
from scuffle.session import Viewer, permitted, seen_by
from scuffle_bridge.request import Json


def panel_for(viewer: Viewer, state: State, lang: str, latest: Sequence[Entry], since: int | None) -> Json:
    """The `screen`, and whether the viewer is `in_control` of the turn or the question."""
    seen = seen_by(viewer, state)[0]
    screen = present.screen(seen, lang, gm=viewer.gm, latest=latest, since=since, plays=viewer.plays)
    is_theirs = state.awaited is not None and state.awaited.key in viewer.plays
    in_control = viewer.gm or (is_theirs and (viewer.rolls or not state.pending or state.pending.kind != "die"))
    if not in_control:
        screen["turn"] = None
    if not (viewer.gm or state.passer in viewer.plays):
        screen["may_go_next"] = []
    return {"screen": screen, "in_control": in_control}


def before_sending(viewer: Viewer, state: State, command: Action) -> State:
    """The state from which a command's odds are worked out. Refuses one that this viewer could not send now."""
    permitted(viewer, state, replace(command, revision=state.revision))
    return seen_by(viewer, state)[0]
