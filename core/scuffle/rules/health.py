"""Falling, staying conscious and healing (H2 to H4, H6). The wounds themselves (H1, H5) are `Fighter`'s."""

from scuffle.model import DEAD, LOWEST_ALIVE, Fighter


def drops_at_zero(fighter: Fighter) -> bool:
    return fighter.mook if fighter.drops_at_zero is None else fighter.drops_at_zero


def falls_with_no_roll(fighter: Fighter) -> bool:
    """The dead, and those who drop at zero (H4)."""
    return fighter.health <= (0 if drops_at_zero(fighter) else DEAD)


def must_roll(fighter: Fighter) -> bool:
    """H2: whether one who has just been hurt rolls to stay conscious."""
    return fighter.conscious and DEAD < fighter.health < 0


def consciousness_difficulty(fighter: Fighter) -> int:
    return -fighter.health


def most_strain(fighter: Fighter) -> int:
    """H3. At -1 the roll cannot fail, so nobody is asked."""
    return fighter.health - LOWEST_ALIVE if fighter.health < -1 else 0


def after_healing(fighter: Fighter, amount: int) -> int:
    """H6: up to the rating, and nothing for the dead."""
    if fighter.dead:
        return fighter.health
    return max(fighter.health, min(fighter.health + amount, fighter.rating("health")))
