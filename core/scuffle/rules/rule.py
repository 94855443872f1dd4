"""What an optional rule may declare, and the moments at which it may step in. docs/architecture.md has an example."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from scuffle.model import Band, Extras, Field, Fighter, Rules, State, Weapon
from scuffle.model.agenda import Blow, Landing, Modifier, Step, Test, total
from scuffle.model.play import Play


@dataclass(frozen=True)
class Aim:
    """An attack before its dice. `automatic` says why it needs no test, if it does not. `extras` are its choices."""

    weapon: Weapon
    band: Band | None
    automatic: str | None
    difficulty: tuple[Modifier, ...]
    blow: Blow
    extras: Extras


class Harm(NamedTuple):
    """A blow after armour. It stops at `floor`, and `forces_roll` for consciousness even if it takes nothing."""

    dealt: int
    adjustments: tuple[Modifier, ...] = ()
    floor: int | None = None
    forces_roll: bool = False

    @property
    def amount(self) -> int:
        return self.dealt + total(self.adjustments)

    def plus(self, adjustment: Modifier) -> "Harm":
        return self._replace(adjustments=(*self.adjustments, adjustment))


class RuleStep(Step):
    """A step of the agenda that a rule brings with it."""

    def run(self, play: Play) -> None:
        raise NotImplementedError


class Rule:
    """Its hooks are called while its `switch` is on, or always if it has none. They keep nothing between calls."""

    number: ClassVar[str]
    switch: ClassVar[Field[bool] | None] = None
    # Further fields: of `rules`, of `attack`, of a fighter, and of a blow, which the log shows.
    options: ClassVar[tuple[Field[Any], ...]] = ()
    choices: ClassVar[tuple[Field[Any], ...]] = ()
    traits: ClassVar[tuple[Field[Any], ...]] = ()
    marks: ClassVar[tuple[Field[Any], ...]] = ()
    steps: ClassVar[tuple[type[RuleStep], ...]] = ()
    # The ammunition that an attack uses when one of `choices` is made.
    shots: ClassVar[int] = 1

    def warning(self, rules: Rules, changed: Collection[str]) -> str | None:
        """The code of a warning about the options, once those in `changed` have been set."""
        return None

    def check(self, rules: Rules, weapon: Weapon, choices: Extras) -> None:
        """Refuse a choice that the weapon does not allow, before the range is looked at."""

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        """Change or refuse an attack before it is rolled."""
        return aim

    def volley(self, gun: Weapon, blow: Blow) -> Blow:
        """Change what a holder's gun does when it is emptied (U2)."""
        return blow

    def hit(self, blow: Blow, test: Test, die: int) -> Blow:
        """Change a blow whose test has succeeded with this die."""
        return blow

    def landing(self, state: State, landing: Landing) -> Step | None:
        """A step to take before a rolled blow lands. It must pass on a `Landing` that this hook lets through."""
        return None

    def harm(self, target: Fighter, blow: Blow, harm: Harm) -> Harm:
        """Change what a blow does to Health, after armour."""
        return harm

    def end_of_turn(self, play: Play, fighter: Fighter) -> None:
        """After a fighter's own turn. Dice and questions go on the agenda, with `play.then`."""

    def end_of_round(self, play: Play, fighter: Fighter) -> None:
        """For each fighter who is neither dead nor fled, in file order, unless the last turn decided the fight."""
