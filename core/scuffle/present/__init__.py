"""Screens and sentences. They are made from what `session.seen_by` has left, and keep no secrets of their own."""

from scuffle.present.actions import spends
from scuffle.present.advice import choices_line, question
from scuffle.present.markdown import markdown
from scuffle.present.narration import damage_working, lines
from scuffle.present.notice import before_rolling, choices_in_play
from scuffle.present.offers import Suggestion, metres_apart, reminders, suggestions
from scuffle.present.panel import overview, with_controls
from scuffle.present.plan import plan
from scuffle.present.power_sentence import effect_sentence, lacking_pools, power_sentence
from scuffle.present.powers import pools_to_watch, power_buttons
from scuffle.present.preview import attack_preview
from scuffle.present.recovery import bleeding, left_behind, recovery
from scuffle.present.tracker import conditions, order_lines, reason, sheet, status
from scuffle.present.values import in_words, listed, pool_in_words
