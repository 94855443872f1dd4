"""Fleeing (F1 to F3)."""

from scuffle.model import SERIOUS, Fighter, State
from scuffle.model.agenda import Blow, Modifier
from scuffle.model.commands import CallContest
from scuffle.rules import damage, hooks
from scuffle.rules.difficulty import penalties
from scuffle.rules.sides import active_foes

BASE_DIFFICULTY = 3
FLEEING = ("fleeing", "бегство")


def pursuers(state: State, fighter: Fighter) -> list[Fighter]:
    return [foe for foe in active_foes(state, fighter) if not (foe.restrained or hooks.stopped_by(state.rules, foe))]


def difficulty(state: State, fighter: Fighter, foes: list[Fighter]) -> tuple[Modifier, ...]:
    base = Modifier("difficulty", BASE_DIFFICULTY, "F1")
    return (base, Modifier("foes", len(foes), "F1"), *penalties(state, fighter))


def parting_blow(state: State, fighter: Fighter, foes: list[Fighter]) -> Blow | None:
    """F2: from the foe with the heaviest weapon in hand."""
    if not foes:
        return None
    foe = min(foes, key=lambda foe: (-foe.in_hand.modifier, foe.key))
    return damage.blow_of(state.rules, "flee", foe, fighter, foe.in_hand, None)


def chase(state: State) -> CallContest | None:
    """F3: the contest that may follow an attempt to flee. Whoever has just lost ground rolls first."""
    if state.pending or not (flight := state.flight):
        return None
    runner, pursuer = state.fighters[flight.runner], state.fighters[flight.pursuer]
    if not (runner.conscious and runner.health > SERIOUS and pursuer.can_fight):
        return None
    ability = next((name for name in FLEEING if runner.rating(name)), "athletics")
    first = pursuer if flight.got_away else runner
    return CallContest(between=[runner.name, pursuer.name], abilities=[ability, "athletics"], first=first.name)
