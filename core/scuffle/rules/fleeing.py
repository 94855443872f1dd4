"""Fleeing (F1, F2)."""

from scuffle.model import Fighter, State
from scuffle.model.agenda import Blow, Modifier
from scuffle.rules import damage
from scuffle.rules.difficulty import penalties
from scuffle.rules.sides import active_foes

BASE_DIFFICULTY = 3


def pursuers(state: State, fighter: Fighter) -> list[Fighter]:
    return [foe for foe in active_foes(state, fighter) if not foe.restrained]


def difficulty(state: State, fighter: Fighter, foes: list[Fighter]) -> tuple[Modifier, ...]:
    base = Modifier("difficulty", BASE_DIFFICULTY, "F1")
    return (base, Modifier("foes", len(foes), "F1"), *penalties(state, fighter))


def parting_blow(fighter: Fighter, foes: list[Fighter]) -> Blow | None:
    """F2: from the foe with the heaviest weapon in hand."""
    if not foes:
        return None
    foe = min(foes, key=lambda foe: (-foe.in_hand.modifier, foe.key))
    weapon = foe.in_hand
    return Blow(fighter.key, "flee", damage.modifiers(weapon, None), weapon.kind, foe.key, weapon.name)
