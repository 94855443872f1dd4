"""E3. A turn spent on a test that ends an effect."""

from scuffle.errors import ScuffleError
from scuffle.model import Fighter
from scuffle.model.agenda import Attempt, Stake
from scuffle.model.commands import SPEND, WayOut
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.values import Key, Points
from scuffle.names import fold, nearest
from scuffle.rules.optional import effects
from scuffle.rules.optional.effects import EffectName, borne
from scuffle.rules.rule import Rule, RuleStep


class Escape(RuleStep, step="escape"):
    fighter: Key
    name: str

    def run(self, play: Play) -> None:
        effects.take_off(play, self.fighter, self.name)


class BreakFree(WayOut, do="break_free"):
    """Try to end an effect that has an `escape`, and move to the end of the order (E3, O5)."""

    spend: Points | None = about(SPEND, None, players=True)
    name: EffectName | None = about("By default, the oldest effect that has an `escape`.", None, players=True)

    def attempt(self, fighter: Fighter) -> Attempt:
        escapes = {effect.name: effect.escape for effect in borne(fighter) if effect.escape}
        name = next((name for name in escapes if fold(name) == fold(self.name or name)), None)
        if name is None:
            key = "unknown_effect.escape" if self.name else "unknown_effect.no_escape"
            raise ScuffleError(key, name=fighter.name, effect=self.name, nearest=nearest(self.name or "", escapes))
        stake = Stake(rule="E3", against=name, passed=(Escape(fighter=fighter.key, name=name),))
        ability, base = fighter.ability_called(escapes[name].ability), escapes[name].difficulty
        return Attempt(fighter=fighter.key, ability=ability, spend=self.spend, difficulty=base, stake=stake)


class BreakingFree(Rule):
    number, commands, steps = "E3", (BreakFree,), (Escape,)

    def ways_out(self, fighter: Fighter, by_policy: bool) -> list[WayOut]:
        escapes = (effect for effect in borne(fighter) if effect.escape and (effect.loses_turn or not by_policy))
        return [BreakFree(name=effect.name) for effect in escapes]
