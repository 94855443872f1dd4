"""E3. A turn spent on a test that ends an effect."""

from typing import Self

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State
from scuffle.model.agenda import Attempt, Consequences
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.names import fold, nearest
from scuffle.rules.action import BY_POLICY, Choices, OneTest, Phrase, Urgency
from scuffle.rules.optional import effects
from scuffle.rules.optional.effects import EffectName, borne
from scuffle.rules.rule import Rule
from scuffle.rules.steps import rule_step


@rule_step("escape")
def _escape(play: Play, fighter: Key, name: str) -> None:
    effects.take_off(play, fighter, name)


class BreakFree(OneTest, do="break_free"):
    """Try to end an effect that has an `escape`, and move to the end of the order (E3, O5)."""

    despite, urgency = ("restraint", "lost turn"), Urgency.ESCAPE
    name: EffectName | None = about("By default, the oldest effect that has an `escape`.", None, players=True)

    @classmethod
    def in_play(cls, state: State) -> bool:
        return any(effect.escape for fighter in state.fighters.values() for effect in borne(fighter))

    @classmethod
    def choices(cls, state: State) -> Choices:
        return {"name": [effect.name for effect in borne(state.acting) if effect.escape]}

    @classmethod
    def wanted(cls, state: State) -> Self | None:
        names = (effect.name for effect in effects.STOPS.of(state.acting) if effect.escape)
        return next((cls(name=name, spend=BY_POLICY) for name in names), None)

    def plan(self, state: State) -> Phrase:
        return Phrase("plan.break_free", {"name": state.acting.name, "effect": self.name})

    def attempt(self, fighter: Fighter) -> Attempt:
        escapes = {effect.name: effect.escape for effect in borne(fighter) if effect.escape}
        name = next((name for name in escapes if fold(name) == fold(self.name or name)), None)
        if name is None:
            key = "unknown_effect.escape" if self.name else "unknown_effect.no_escape"
            raise ScuffleError(key, name=fighter.name, effect=self.name, nearest=nearest(self.name or "", escapes))
        stake = Consequences(rule="E3", against=name, passed=(_escape(fighter.key, name),))
        ability, base = fighter.ability_called(escapes[name].ability), escapes[name].difficulty
        return Attempt(fighter=fighter.key, ability=ability, spend=self.spend, difficulty=base, stake=stake)


class BreakingFree(Rule):
    number, actions = "E3", (BreakFree,)
