"""Who is whose foe, and who has won (H5, H7)."""

from scuffle.model import Fighter, Side, State, Winner

OTHER_SIDE: dict[Side, Side] = {"investigators": "opponents", "opponents": "investigators"}


def are_foes(one: Fighter, other: Fighter) -> bool:
    return OTHER_SIDE.get(one.side) == other.side


def members(state: State, side: Side | None) -> list[Fighter]:
    """In file order, active or not."""
    return [fighter for fighter in state.fighters.values() if fighter.side == side]


def active_foes(state: State, fighter: Fighter) -> list[Fighter]:
    side = OTHER_SIDE.get(fighter.side)
    return [foe for foe in state.fighters.values() if foe.side == side and foe.active]


def _stands(state: State, side: Side) -> bool:
    # Every command asks, and a plain loop passes over the other side twice as fast as `any` does.
    for fighter in state.fighters.values():  # noqa: SIM110
        if fighter.side == side and fighter.can_fight:
            return True
    return False


def winner(state: State) -> Winner | None:
    if _stands(state, "investigators"):
        return None if _stands(state, "opponents") else "investigators"
    return "opponents" if _stands(state, "opponents") else "draw"
