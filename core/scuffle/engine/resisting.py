"""A resisting test, as of a scare, an ambush or a poison."""

from typing import Any, ClassVar

from scuffle.model import State
from scuffle.model.agenda import Consequences, Modifier, Payment, Resist, Test, TestRoll, total
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.rules import sensible, spending
from scuffle.rules.difficulty import difficulty_for
from scuffle.rules.question import Question, Stakes


class ResistingSpend(Question, step="resisting_spend"):
    kind: ClassVar[str] = "spend"
    fighter: Key
    ability: str
    difficulty: int
    stake: Consequences

    @property
    def wording(self) -> str:
        return "resist.effect" if self.stake.against else "resist"

    def asked(self) -> int:
        return self.fighter

    def _difficulty(self, state: State) -> tuple[Modifier, ...]:
        return difficulty_for(state, state.fighters[self.fighter], self.difficulty, self.stake.rule)

    def stakes(self, state: State) -> Stakes:
        fighter = state.fighters[self.fighter]
        most = spending.most(state.rules, fighter, self.ability)
        return Stakes(most, self._difficulty(state), fighter.bonus(self.ability))

    def by_policy(self, state: State) -> int:
        fighter = state.fighters[self.fighter]
        if not fighter.is_sensible or fighter.spend == 0:
            return 0
        most, difficulty, *_ = self.stakes(state)
        return sensible.resisting_spend(fighter, self.ability, total(difficulty), most)

    def details(self, state: State) -> dict[str, Any]:
        pool = state.fighters[self.fighter].pool(self.ability)
        return {"ability": self.ability, "pool": pool, "against": self.stake.against}

    def check(self, state: State, value: int) -> None:
        super().check(state, value)
        spending.check(state.rules, state.fighters[self.fighter], self.ability, value)

    def answer(self, play: Play, value: int) -> None:
        key, ability = self.fighter, self.ability
        test = Test(key, ability, value, play[key].bonus(ability), self._difficulty(play.state))
        play.then(TestRoll(test=test, stake=self.stake))
        if value:
            play.then(Payment(fighter=key, ability=ability, points=value))


def resist(play: Play, step: Resist) -> None:
    play.then(ResistingSpend(fighter=step.fighter, ability=step.ability, difficulty=step.difficulty, stake=step.stake))
