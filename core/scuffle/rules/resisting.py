"""The questions that ask for a spend, and the resisting test, as of a scare, an ambush or a poison."""

from typing import Any

from scuffle.model import State
from scuffle.model.agenda import NOTHING_AT_STAKE, Consequences, Payment, Test, TestRoll, total
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.rules import sensible, spending
from scuffle.rules.action import Tested
from scuffle.rules.difficulty import difficulty_for
from scuffle.rules.question import Question, Stakes


class Spend(Question):
    """How many points to spend on a test."""

    kind = "spend"

    def tested(self, state: State) -> Tested:
        """Its `difficulty` is the whole of it, with the tester's own state."""
        raise NotImplementedError

    def stakes(self, state: State) -> Stakes:
        fighter, ability, difficulty = self.tested(state)
        return Stakes(spending.most(state.rules, fighter, ability), difficulty, fighter.bonus(ability))

    def details(self, state: State) -> dict[str, Any]:
        fighter, ability, _ = self.tested(state)
        return {"ability": ability, "pool": fighter.pool(ability)}

    def refuse(self, state: State, value: int, most: int) -> None:
        fighter, ability, _ = self.tested(state)
        spending.check(state.rules, fighter, ability, value)


class Resist(Spend, step="resist"):
    """A resisting test: a player chooses the spend, plain policy spends nothing, and no `spend` list moves on."""

    fighter: Key
    ability: str
    difficulty: int
    stake: Consequences = NOTHING_AT_STAKE

    @property
    def wording(self) -> str:
        if self.stake.rule == "K4":
            return "resist.power"
        return "resist.effect" if self.stake.against else "resist"

    def tested(self, state: State) -> Tested:
        fighter = state.fighters[self.fighter]
        return Tested(fighter, self.ability, difficulty_for(state, fighter, self.difficulty, self.stake.rule))

    def by_policy(self, state: State) -> int:
        fighter = state.fighters[self.fighter]
        if not fighter.is_sensible or fighter.spend == 0:
            return 0
        most, difficulty, *_ = self.stakes(state)
        return sensible.resisting_spend(fighter, self.ability, total(difficulty), most)

    def details(self, state: State) -> dict[str, Any]:
        return super().details(state) | {"against": self.stake.against}

    def answer(self, play: Play, value: int) -> None:
        fighter, ability, difficulty = self.tested(play.state)
        play.then(
            TestRoll(test=Test(self.fighter, ability, value, fighter.bonus(ability), difficulty), stake=self.stake)
        )
        if value:
            play.then(Payment(fighter=self.fighter, ability=ability, points=value))


class SavedResist(Resist, step="resisting_spend"):
    """The name that an older save has for a `Resist` on which it is waiting."""
