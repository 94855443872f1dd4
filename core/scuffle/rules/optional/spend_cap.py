"""X5. A test's spend is at most 1 for a rating up to 4, 2 up to 8, 3 up to 12, and else 4."""

from scuffle.model import Field, Fighter
from scuffle.rules.rule import Rule

_ABOUT = "A spend is at most 1 for each 4 of the rating, rounded up, and never over 4 (X5)."


class SpendCap(Rule):
    number, switch = "X5", Field("spend_cap", bool, False, _ABOUT, quick=False)

    def most_spend(self, fighter: Fighter, ability: str) -> int:
        return 1 + sum(fighter.rating(ability) > step for step in (4, 8, 12))
