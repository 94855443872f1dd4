"""Group order of action (G1 to G6)."""

from scuffle.model import FISTS, Fighter, Lead, Placing, Side, State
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


def _placing(state: State, fighter: Fighter, targets: policy.Targets) -> Placing:
    if fighter.joined_round == state.round:
        return Placing("joined")
    if fighter.side == "investigators":
        return Placing("seat", seat=seat(fighter))
    target = targets.of(fighter, fighter.in_hand)
    return Placing("target", seat=seat(target) if target else None)


def sort(state: State, side: Side) -> list[tuple[int, Placing]]:
    """One side in order, each with the reason for their place (G4 to G6)."""
    targets = policy.Targets(state, side)
    placed = [(fighter.key, _placing(state, fighter, targets)) for fighter in members(state, side)]
    return sorted(placed, key=lambda pair: (pair[1].why == "joined", pair[1].seat is None, pair[1].seat or 0, pair[0]))
