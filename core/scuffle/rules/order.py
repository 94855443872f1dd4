"""Individual order of action (O1), and who is still due a turn (O6)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from scuffle.model import Fighter, Placing, Side, State
from scuffle.rules import hooks
from scuffle.rules.rule import Rule

_TIE_BREAKS: tuple[Literal["pool", "side", "arrival", "file"], ...] = ("pool", "side", "arrival", "file")
_MAIN_KEYS = 5


def arrival(fighter: Fighter) -> int:
    return fighter.side_place if fighter.arrival is None else fighter.arrival


def waiting(state: State, side: Side | None = None) -> Iterator[Fighter]:
    """O6: the active who have not had a turn in this round, in order. Each is judged when they are reached."""
    fighters, this_round = state.fighters, state.round
    for key in state.order:
        fighter = fighters[key]
        if fighter.active and fighter.last_turn_round != this_round and (side is None or fighter.side == side):
            yield fighter


def _facts(state: State, fighter: Fighter) -> Placing:
    weapon = fighter.in_hand
    reasons = (rule.acts_last(fighter) for rule in hooks.hooked(state.rules, Rule.acts_last))
    return Placing(
        surprised=state.is_surprised(fighter),
        late=next(filter(None, reasons), None),
        ready=weapon.is_ready,
        shoots=state.rules.shooters_first and bool(weapon.reach),
        ability=weapon.ability,
        rating=fighter.rating(weapon.ability),
    )


def _sort_key(fighter: Fighter, facts: Placing) -> tuple[int, ...]:
    return (
        facts.surprised,
        facts.late is not None,
        not facts.ready,
        not facts.shoots,
        -facts.rating,
        -fighter.pool(facts.ability),
        int(fighter.side != "investigators"),  # A save stores a tie's value as a number.
        arrival(fighter),
        fighter.key,
    )


def rank(state: State, fighter: Fighter) -> tuple[int, ...]:
    """What `sort` sorts by. The last item is the fighter's key."""
    return _sort_key(fighter, _facts(state, fighter))


def sort(state: State, keys: Iterable[int]) -> list[tuple[int, Placing]]:
    """These fighters in order, each with the reason for their place."""
    facts = {key: _facts(state, state.fighters[key]) for key in keys}
    ranked = sorted(_sort_key(state.fighters[key], placing) for key, placing in facts.items())
    placed = []
    for index, own in enumerate(ranked):
        placing = facts[own[-1]]
        neighbours = ranked[index + 1 : index + 2] + ranked[max(0, index - 1) : index]
        if tied := next((other for other in neighbours if other[:_MAIN_KEYS] == own[:_MAIN_KEYS]), None):
            deciding = next(at for at in range(_MAIN_KEYS, len(own)) if own[at] != tied[at])
            tie = _TIE_BREAKS[deciding - _MAIN_KEYS]
            placing = replace(placing, tie=tie, tie_value=-own[deciding] if tie == "pool" else own[deciding])
        placed.append((own[-1], placing))
    return placed
