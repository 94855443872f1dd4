"""Fighters who join a fight that is under way, at the GM's word or by a rule (O4)."""

from collections.abc import Sequence

from scuffle.engine import ordering, roster, turns
from scuffle.model import FighterEntry, Side, events
from scuffle.model.agenda import Arrival
from scuffle.model.play import Play
from scuffle.model.report import Report


def enlist(play: Play, side: Side, entries: Sequence[FighterEntry], report: Report, naming: roster.Naming) -> list[int]:
    located = [(side, entry, ("fighters", index)) for index, entry in enumerate(entries)]
    return roster.enlist(play.state, located, report, naming)


def announce(play: Play, keys: list[int]) -> None:
    play.edited.update(keys)
    for key in keys:
        play.emit(events.Joined(fighter=play[key], side=play[key].side))
    ordering.enter(play, keys)


def arrive(play: Play, step: Arrival) -> None:
    """Dice may already have been rolled, so nothing is refused. Past the limit on fighters, nobody comes."""
    if keys := enlist(play, step.side, step.fighters, Report(), "never twice"):
        announce(play, keys)
        turns.review(play, keys)
