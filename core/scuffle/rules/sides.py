"""Who is whose foe, and who has won (H5, H7)."""

from scuffle.model import Fighter, Side, State, Winner
from scuffle.model.vocabulary import OTHER_SIDE


def are_foes(one: Fighter, other: Fighter) -> bool:
    return OTHER_SIDE.get(one.side) == other.side


def members(state: State, side: Side | None) -> list[Fighter]:
    """In file order, active or not."""
    return [fighter for fighter in state.fighters.values() if fighter.side == side]


def _stands(state: State, side: Side) -> bool:
    # Every command asks, and a plain loop passes over the other side twice as fast as `any` does.
    for fighter in state.fighters.values():  # noqa: SIM110
        if fighter.side == side and fighter.can_fight:
            return True
    return False


def victor(investigators_stand: bool, opponents_stand: bool) -> Winner | None:
    """H5. A side stands while one of its fighters `can_fight`."""
    if investigators_stand:
        return None if opponents_stand else "investigators"
    return "opponents" if opponents_stand else "draw"


def winner(state: State) -> Winner | None:
    return victor(_stands(state, "investigators"), _stands(state, "opponents"))
