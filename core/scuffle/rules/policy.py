"""Automatic play (P1 to P4)."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from scuffle.dice import sure_spend
from scuffle.model import Fighter, Rules, Side, State, Turn, Weapon
from scuffle.model.agenda import Attempt
from scuffle.rules import attack, gunpoint, hooks, spending
from scuffle.rules.sides import OTHER_SIDE, active_foes, are_foes, members

ROUND_LIMIT = 100
_Foe = TypeVar("_Foe")


class Intent(NamedTuple):
    """With no `weapon`, an attack is made with the one in hand."""

    do: Literal["attack", "charge", "pass", "hold", "surrender", "way_out"]
    target: Fighter | None = None
    weapon: str | None = None
    attempt: Attempt | None = None


def spend(rules: Rules, fighter: Fighter, ability: str, difficulty: int, least: int = 0) -> int:
    """P1: what their policy asks for, or else all that they may spend."""
    wanted = fighter.spend
    if wanted is None:
        wanted = 1 if fighter.mook else 2
    elif wanted == "sure":
        wanted = sure_spend(fighter.bonus(ability), difficulty)
    elif isinstance(wanted, tuple):
        wanted = wanted[min(fighter.tests_rolled, len(wanted) - 1)]
    return max(least, min(wanted, spending.most(rules, fighter, ability, least)))


def default_spend(rules: Rules, fighter: Fighter, ability: str, difficulty: int, least: int = 0) -> int:
    """When a command names none: a player's points are never spent for them."""
    return least if fighter.side == "investigators" else spend(rules, fighter, ability, difficulty, least)


def stands_off(foe: Fighter) -> bool:
    """P3: too far for a melee fighter, while there is anyone else."""
    return foe.range in ("near", "long")


def new_target(number: int, kept: _Foe | None, at_hand: Sequence[_Foe], foes: Sequence[_Foe]) -> _Foe | None:
    """P2, for the fighter with this number on their side. `kept` is a target who is active, but stands off."""
    if at_hand:
        return at_hand[number % len(at_hand)]
    return foes[number % len(foes)] if foes and kept is None else kept


def _captive_foe(state: State, holder: Fighter) -> Fighter | None:
    captives = [state.fighters[hold.captive] for hold in gunpoint.holds_by(state, holder)]
    foes = [captive for captive in captives if are_foes(holder, captive) and captive.active]
    return min(foes, key=lambda foe: (foe.key != holder.target, foe.key), default=None)


class Targets:
    """Whom the fighters of one side would attack now (P2, P3)."""

    def __init__(self, state: State, side: Side) -> None:
        self._state, self._side = state, side

    @cached_property
    def _lists(self) -> tuple[list[int], list[Fighter], list[Fighter]]:
        foes = [foe for foe in members(self._state, OTHER_SIDE.get(self._side)) if foe.active]
        return [f.key for f in members(self._state, self._side)], [f for f in foes if not stands_off(f)], foes

    def of(self, fighter: Fighter, weapon: Weapon) -> Fighter | None:
        if self._state.holds and (captive := _captive_foe(self._state, fighter)):
            return captive
        melee, chosen = not weapon.reach, self._state.fighters.get(fighter.target or 0)
        if chosen and not (are_foes(fighter, chosen) and chosen.active):
            chosen = None
        if chosen and not (melee and stands_off(chosen)):
            return chosen
        keys, at_hand, foes = self._lists
        return new_target(keys.index(fighter.key), chosen, at_hand if melee else foes, foes)


def further_targets(state: State, fighter: Fighter, target: Fighter, weapon: Weapon, count: int) -> list[Fighter]:
    """C6: the other active foes, in file order."""
    foes = (foe for foe in active_foes(state, fighter) if foe.key != target.key)
    return [foe for foe in foes if weapon.reach or not gunpoint.must_charge(state, fighter, foe)][:count]


def quits(fighter: Fighter, health: int) -> bool:
    return fighter.quits_at is not None and health <= fighter.quits_at


def intent(state: State, fighter: Fighter, turn: Turn) -> Intent:
    """What a fighter does next on their turn (P3)."""
    if fighter.quits_at is not None and not turn.begun and quits(fighter, fighter.health):
        return Intent("surrender")
    if hooks.stopped_by(state.rules, fighter):
        ways = hooks.ways_out(state.rules, fighter, by_policy=True)
        return Intent("way_out", attempt=ways[0].attempt(fighter)) if ways else Intent("pass")
    if fighter.restrained:
        return Intent("pass")
    if gunpoint.holds_by(state, fighter) and not _captive_foe(state, fighter):
        return Intent("hold")
    other = attack.routine_weapon(fighter, turn.attacks_made)
    weapon = other or fighter.in_hand
    foe = Targets(state, fighter.side).of(fighter, weapon)
    if foe is None:
        return Intent("pass")
    if not weapon.reach and gunpoint.must_charge(state, fighter, foe):
        return Intent("charge", foe)
    return Intent("attack", foe, (other.id or other.name) if other else None)
