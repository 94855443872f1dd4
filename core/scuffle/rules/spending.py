"""How much may be spent on a test (T1), where a rule may cap it (X5), and how points come back (T7)."""

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, Rules, events
from scuffle.model.play import Play
from scuffle.rules import hooks
from scuffle.rules.rule import Rule


def most(rules: Rules, fighter: Fighter, ability: str, least: int = 0) -> int:
    """A cap never goes below the `least` that the test costs (X9)."""
    points = fighter.pool(ability)
    for rule in hooks.hooked(rules, Rule.most_spend):
        points = min(points, max(least, rule.most_spend(fighter, ability)))
    return points


def check_pool(fighter: Fighter, ability: str, points: int) -> None:
    if points > (pool := fighter.pool(ability)):
        raise ScuffleError("overspend", fighter=fighter.name, ability=ability, spend=points, pool=pool)


def check(rules: Rules, fighter: Fighter, ability: str, spend: int, least: int = 0) -> None:
    if spend < least:
        raise ScuffleError("invalid_command.least_spend", least=least)
    check_pool(fighter, ability, spend)
    if spend > (cap := most(rules, fighter, ability, least)):
        raise ScuffleError("overspend.cap", fighter=fighter.name, ability=ability, spend=spend, most=cap)


def refill(play: Play, key: int, ability: str, at_most: int | None, rule: str) -> None:
    """Give points back, up to the rating. Only `set` brings back a lost mind (M3)."""
    fighter = play[key]
    pool = fighter.pools.get(ability, 0)
    room = 0 if pool < 0 and fighter.out_of_play else max(0, fighter.rating(ability) - pool)
    if points := room if at_most is None else min(room, at_most):
        play.set_pool(key, ability, pool + points)
    play.emit(events.Refreshed(rule=rule, fighter=fighter, ability=ability, points=points, pool=pool + points))
