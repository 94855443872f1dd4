"""Fleeing (F1, F2)."""

from scuffle.model import Fighter, State
from scuffle.model.agenda import Blow, Modifier
from scuffle.rules import damage, hooks

BASE_DIFFICULTY = 3
FLEEING = ("fleeing", "бегство")


def pursuers(state: State, fighter: Fighter) -> list[Fighter]:
    return [
        foe for foe in state.outlook(fighter.side).foes if not (foe.restrained or hooks.stopped_by(state.rules, foe))
    ]


def difficulty(foes: list[Fighter]) -> tuple[Modifier, ...]:
    return Modifier("difficulty", BASE_DIFFICULTY, "F1"), Modifier("foes", len(foes), "F1")


def parting_blow(state: State, fighter: Fighter, foes: list[Fighter]) -> Blow | None:
    """F2: from the foe with the heaviest weapon in hand."""
    if not foes:
        return None
    foe = min(foes, key=lambda foe: (-foe.in_hand.modifier, foe.key))
    return damage.blow_of(state.rules, "flee", foe, fighter, foe.in_hand, None)
