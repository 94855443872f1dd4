"""E4. An effect comes from a weapon that draws blood, or from the GM, unless a resisting test avoids it."""

from dataclasses import replace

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
from scuffle.rules.optional.effects import AnyEffect, Effect
from scuffle.rules.resisting import Resist
from scuffle.rules.rule import Rule, RuleStep

_ABOUT = "An effect for the target of each instance that takes any Health (E4)."
INFLICTS: Field[str | Effect | None] = Field("inflicts", AnyEffect | None, None, _ABOUT, logged="never")


class Inflict(RuleStep, step="inflict"):
    """`tested` once the test to avoid it has failed."""

    fighter: Key
    effect: Effect
    source: Key | None
    tested: bool = False
    spare_turn: bool = False

    def run(self, play: Play) -> None:
        fighter, effect = play[self.fighter], self.effect
        if fighter.dead:
            return
        if (test := effect.avoid) and not self.tested:
            caught = replace(self, tested=True)
            ability = fighter.ability_called(test.ability)
            play.warn_if_misspelt(ability, fighter)
            stake = Consequences(rule="E4", against=effect.name, failed=(caught,))
            play.then(Resist(fighter=self.fighter, ability=ability, difficulty=test.difficulty, stake=stake))
        else:
            effects.put_on(play, self.fighter, effect, self.source, spare_turn=self.spare_turn)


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
        steps = (Inflict(fighter=one.key, effect=effect, source=source, spare_turn=self.spare_turn) for one in fighters)
        play.then(*steps)


class Inflicting(Rule):
    number, properties, marks, actions, steps = "E4", (INFLICTS,), (INFLICTS,), (PutEffect,), (Inflict,)

    def aftermath(self, blow: Blow, lost: int) -> Step | None:
        effect = INFLICTS.of(blow)
        return Inflict(fighter=blow.target, effect=effects.in_full(effect), source=blow.source) if effect else None
