"""D6. After seeing the damage die, a player may pay 1 more point to replace it with what they spent on the attack."""

from collections.abc import Collection
from typing import Any

from scuffle.model import Field, Rules, State
from scuffle.model.agenda import Blow, Landing, Payment, Step, Test
from scuffle.model.events import About, Open
from scuffle.model.play import Play
from scuffle.rules.optional.lethality import LETHAL
from scuffle.rules.question import Question
from scuffle.rules.rule import Rule

COST = 1
_ABOUT = "A player may pay 1 point to replace the damage die with their spend (D6)."


class StayedDown(About, type="stay_down", rule="D6", told="open"):
    ability: Open[str]
    die: Open[int]
    replacement: Open[int]


class StayDownOffer(Question, step="stay_down"):
    kind = "stay_down"
    blow: Blow
    test: Test
    die: int
    floor: int | None = None

    def asked(self) -> int:
        return self.test.fighter

    def by_policy(self, state: State) -> int:
        return True

    def details(self, state: State) -> dict[str, Any]:
        return {"die": self.die, "ability": self.test.ability, "spend": self.test.spend}

    def answer(self, play: Play, value: int) -> None:
        key, ability, spend = self.test.fighter, self.test.ability, self.test.spend
        play.then(Landing(blow=self.blow, die=self.die, replacement=spend if value else self.floor))
        if value:
            play.emit(StayedDown(fighter=play[key], ability=ability, die=self.die, replacement=spend))
            play.then(Payment(fighter=key, ability=ability, points=COST))


class StayDown(Rule):
    number, switch, reads_spend = "D6", Field("stay_down", bool, False, _ABOUT, quick=False), True

    def warning(self, rules: Rules, changed: Collection[str]) -> str | None:
        return "stay_down_outside_pulp" if rules.style != "pulp" and {"stay_down", "style"} & {*changed} else None

    def landing(self, state: State, landing: Landing) -> Step | None:
        test, die = landing.test, landing.die
        if test and die and test.spend > (landing.replacement or die) and not LETHAL.of(landing.blow):
            attacker = state.fighters[test.fighter]
            if attacker.side == "investigators" and attacker.pool(test.ability) >= COST:
                return StayDownOffer(blow=landing.blow, test=test, die=die, floor=landing.replacement)
        return None
