"""E4. An effect comes from a weapon that draws blood, or from the GM, unless a resisting test avoids it."""

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.model import Field
from scuffle.model.agenda import Blow, Consequences, Step
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.report import Report
from scuffle.model.values import FighterName, Key
from scuffle.rules.action import Action, Names
from scuffle.rules.optional import effects
from scuffle.rules.optional.effects import AnyEffect, Check, Effect
from scuffle.rules.resisting import Resist
from scuffle.rules.rule import Rule
from scuffle.rules.steps import rule_step

_ABOUT = "An effect for the target of each instance that takes any Health (E4)."
INFLICTS: Field[str | Effect | None] = Field("inflicts", AnyEffect | None, None, _ABOUT, logged="never")


def avoiding(play: Play, key: int, test: Check, rule: str, name: str, caught: Step) -> Step:
    """The resisting test that spares a fighter the effect or the power of this name."""
    play.warn_if_misspelt(ability := play[key].ability_called(test.ability), play[key])
    stake = Consequences(rule=rule, against=name, failed=(caught,))
    return Resist(fighter=key, ability=ability, difficulty=test.difficulty, stake=stake)


@rule_step("inflict")
def inflict(
    play: Play, fighter: Key, effect: Effect, source: Key | None, tested: bool = False, spare_turn: bool = False
) -> None:
    """`tested` once the test to avoid it has failed."""
    if play[fighter].dead:
        return
    if effect.avoid and not tested:
        caught = inflict(fighter, effect, source, tested=True, spare_turn=spare_turn)
        play.then(avoiding(play, fighter, effect.avoid, "E4", effect.name, caught))
    else:
        effects.put_on(play, fighter, effect, source, spare_turn=spare_turn)


class PutEffect(Action, do="effect"):
    """Put a lasting effect on someone (E1). The dead are passed over."""

    group, timely = "harm", ("during",)
    targets: Names = about("Who gets it.")
    effect: AnyEffect = about("A stock effect, a label, or an effect in full.")
    source: FighterName | None = about("Who inflicts it, for `grip` and `until_next_turn`.", None)
    spare_turn: bool = about(
        "A turn that is up but not begun does not count towards `turns`, unless the effect acts on that turn.", False
    )

    def run(self, play: Play) -> None:
        fighters, effect = play.state.find_all(self.targets), effects.in_full(self.effect)
        source = play.state.find(self.source).key if self.source else None
        if all(fighter.dead for fighter in fighters):
            raise ScuffleError("bad_target.dead", name=fighters[0].name)
        if any(len(effects.all_but(fighter, effect.name)) >= limits.EFFECTS for fighter in fighters):
            raise ScuffleError("limit.effects", value=limits.EFFECTS + 1, maximum=limits.EFFECTS)
        if isinstance(self.effect, str):
            effects.check_label(self.effect, (), report := Report())
            play.accept(report)
        play.then(*(inflict(one.key, effect, source, spare_turn=self.spare_turn) for one in fighters))


class Inflicting(Rule):
    number, properties, marks, actions = "E4", (INFLICTS,), (INFLICTS,), (PutEffect,)

    def aftermath(self, blow: Blow, lost: int) -> Step | None:
        effect = INFLICTS.of(blow)
        return inflict(blow.target, effects.in_full(effect), blow.source) if effect else None
