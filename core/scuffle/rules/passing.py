"""Passing order: whoever has acted says who goes next (X11)."""

from scuffle.model import State


def may_go_next(state: State) -> list[int]:
    """Until the turn is begun, any active fighter who is due one in this round."""
    if state.rules.order != "passing" or state.pending or (state.turn and state.turn.begun):
        return []
    fighters = (state.fighters[key] for key in state.order)
    return [fighter.key for fighter in fighters if fighter.active and fighter.last_turn_round != state.round]
