"""Group order of action (G1 to G6)."""

from typing import Literal, NamedTuple

from scuffle.model import FISTS, Fighter, Lead, Placing, Side, State
from scuffle.model.state import Outlook
from scuffle.rules import policy
from scuffle.rules.sides import members


def seat(fighter: Fighter) -> int:
    return fighter.side_place if fighter.seat is None else fighter.seat


def lead(state: State) -> Lead:
    """The side that is not surprised (G1), else the one with the best rating (G2)."""
    investigators, opponents = sides = members(state, "investigators"), members(state, "opponents")
    surprised = [bool(side) and all(state.is_surprised(fighter) for fighter in side) for side in sides]
    if surprised[0] != surprised[1]:
        return Lead("opponents" if surprised[0] else "investigators")
    firsts = (next((w for w in f.weapons if not w.is_thrown), FISTS) for f in investigators + opponents)
    guns = any(weapon.kind == "firearm" for weapon in firsts)
    shootout = state.rules.fight == "shootout" if state.rules.fight else guns
    ability = "shooting" if shootout else "scuffling"
    ours, theirs = (max((fighter.rating(ability) for fighter in side), default=0) for side in sides)
    return Lead("investigators" if ours >= theirs else "opponents", ability, ours, theirs)


class Rank(NamedTuple):
    """Where a fighter comes on their side. An investigator goes by their own `seat`, and a foe by their target's."""

    joined: bool
    has_no_seat: bool
    seat: int
    key: int

    def placing(self, side: Side) -> Placing:
        why: Literal["seat", "target"] = "seat" if side == "investigators" else "target"
        return Placing("joined") if self.joined else Placing(why, seat=None if self.has_no_seat else self.seat)


def _rank(state: State, fighter: Fighter, outlook: Outlook) -> Rank:
    if fighter.joined_round == state.round:
        return Rank(True, True, 0, fighter.key)
    seated: Fighter | None = fighter
    if fighter.side == "opponents":
        # The weapon counts only if a foe stands off. A forecast can remember an order that does not turn on it.
        melee = len(outlook.at_hand) < len(outlook.foes) and not fighter.in_hand.reach
        seated = policy.captive_foe(state, fighter) if state.holds else None
        seated = seated or policy.chosen_target(state, fighter, melee, outlook)
    return Rank(False, not seated, seat(seated) if seated else 0, fighter.key)


def sort(state: State, side: Side) -> list[Rank]:
    """One side in order (G4 to G6)."""
    outlook = state.outlook(side)
    return sorted([_rank(state, state.fighters[key], outlook) for key in outlook.numbers])
