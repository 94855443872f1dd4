"""How much may be spent on a test (T1), where a rule may cap it (X5)."""

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, Rules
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
