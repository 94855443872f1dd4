"""X6. After a tested attack, the damage die counts as at least the spend, up to 6."""

from dataclasses import replace

from scuffle.model import Field, State
from scuffle.model.agenda import Landing, Step
from scuffle.rules.optional.lethality import LETHAL
from scuffle.rules.rule import Rule

FLOORED = Field("floored", bool, False, "The spend has raised the damage die.", players=True)
_ABOUT = "The damage die counts as at least the spend, up to 6 (X6)."


class DamageFloor(Rule):
    number, switch, marks, reads_spend = "X6", Field("damage_floor", bool, False, _ABOUT), (FLOORED,), True

    def landing(self, state: State, landing: Landing) -> Step | None:
        floor = min(6, landing.test.spend) if landing.test and not LETHAL.of(landing.blow) else 0
        if floor > (landing.replacement or landing.die or floor):
            return replace(landing, blow=landing.blow.marked(FLOORED, True), replacement=floor)
        return None
