"""Surprise (S2)."""

from scuffle.model import Fighter, State

PENALTY = 2


def last_round(state: State) -> int:
    """The round through which a fighter surprised now stays so."""
    return state.round + 1 if state.started else 1


def raises_difficulty(state: State, fighter: Fighter) -> bool:
    return state.rules.surprise != "threshold" and state.is_surprised(fighter)


def lowers_threshold(state: State, fighter: Fighter) -> bool:
    return state.rules.surprise != "difficulty" and state.is_surprised(fighter)
