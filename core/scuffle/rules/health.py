"""Falling and staying conscious (H2 to H4). The wounds themselves (H1, H5) are `Fighter`'s."""

from typing import Any

from scuffle.dice import succeeds
from scuffle.model import DEAD, Fighter, events
from scuffle.model.play import Play


def drops_at_zero(fighter: Fighter) -> bool:
    return fighter.mook if fighter.drops_at_zero is None else fighter.drops_at_zero


def falls_with_no_roll(fighter: Fighter) -> bool:
    """The dead, and those who drop at zero (H4)."""
    return fighter.health <= (0 if drops_at_zero(fighter) else DEAD)


def stays_conscious(play: Play, key: int, needed: int, strain: int, rule: str) -> bool:
    """H2: roll for it."""
    die, fighter = play.roll(key), play.edit(key)
    fighter.conscious = awake = succeeds(die, strain, 0, needed)
    working: dict[str, Any] = {"die": die, "strain": strain, "total": die + strain, "difficulty": needed}
    play.emit(events.RolledConsciousness(rule=rule, fighter=fighter, **working, success=awake))
    return awake
