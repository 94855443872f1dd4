"""X3. A 6 that beats the Difficulty by 5 or more rolls damage twice, each die with the modifiers, as one blow."""

from dataclasses import replace

from scuffle.model import Field, State
from scuffle.model.agenda import Blow, Landing, Modifier, Step, Test, total
from scuffle.model.play import Play
from scuffle.rules.rule import Rule, RuleStep

MARGIN = 5
CRITICAL = Field("critical", bool, False, "The blow is a critical hit.", players=True)
_ABOUT = "A 6 that beats the Difficulty by 5 or more rolls damage twice (X3)."


class SecondDie(RuleStep, step="critical"):
    landing: Landing

    def run(self, play: Play) -> None:
        blow = self.landing.blow
        die = Modifier("critical", play.roll(blow.source or blow.target), "X3")
        play.then(replace(self.landing, blow=blow.plus(die, *blow.modifiers), test=None))


class CriticalHits(Rule):
    number, switch, marks, steps = "X3", Field("critical_hits", bool, False, _ABOUT), (CRITICAL,), (SecondDie,)

    def hit(self, blow: Blow, test: Test, die: int) -> Blow:
        margin = die + test.spend + test.bonus - total(test.difficulty)
        return blow.marked(CRITICAL, True) if die == 6 and margin >= MARGIN else blow

    def landing(self, state: State, landing: Landing) -> Step | None:
        rolled_twice = any(modifier.rule == self.number for modifier in landing.blow.modifiers)
        return SecondDie(landing=landing) if CRITICAL.of(landing.blow) and not rolled_twice else None
