"""Fleeing (F1, F2)."""

from scuffle.model import Fighter, State
from scuffle.model.agenda import Blow, Modifier
from scuffle.model.state import lookup
from scuffle.rules import damage, hooks

BASE_DIFFICULTY = 3
FLEEING = ("fleeing", "бегство")
# The keys of the foes whom a fighter flees from, or None for all their pursuers.
Among = tuple[int, ...] | None


def pursuers(state: State, fighter: Fighter) -> list[Fighter]:
    return [
        foe for foe in state.outlook(fighter.side).foes if not (foe.restrained or hooks.stopped_by(state.rules, foe))
    ]


def _chasing(state: State, fighter: Fighter, among: Among) -> list[Fighter]:
    return pursuers(state, fighter) if among is None else [state.fighters[key] for key in among]


@lookup
def _how_many(state: State, fighter: Fighter, among: Among) -> int:
    return len(_chasing(state, fighter, among))


@lookup
def _best_armed(state: State, fighter: Fighter, among: Among) -> Fighter | None:
    return min(_chasing(state, fighter, among), key=lambda foe: (-foe.in_hand.modifier, foe.key), default=None)


def quickest(state: State, fighter: Fighter, among: Among) -> Fighter | None:
    """F3: who would give chase."""
    return min(_chasing(state, fighter, among), key=lambda foe: (-foe.rating("athletics"), foe.key), default=None)


def difficulty(state: State, fighter: Fighter, among: Among) -> tuple[Modifier, ...]:
    return Modifier("difficulty", BASE_DIFFICULTY, "F1"), Modifier("foes", _how_many(state, fighter, among), "F1")


def parting_blow(state: State, fighter: Fighter, among: Among) -> Blow | None:
    """F2: from the foe with the heaviest weapon in hand."""
    foe = _best_armed(state, fighter, among)
    return damage.blow_of(state.rules, "flee", foe, fighter, foe.in_hand, None) if foe else None
