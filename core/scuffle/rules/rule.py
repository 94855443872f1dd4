"""What an optional rule may declare, and when it may step in. docs/development/architecture.md has an example."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from scuffle import limits
from scuffle.errors import Path
from scuffle.model import Band, Extras, Field, Fighter, FighterEntry, Rules, State, Weapon
from scuffle.model.agenda import Blow, Landing, Modifier, Payment, Step, Wounding, total
from scuffle.model.declaring import Part
from scuffle.model.play import Play
from scuffle.model.report import Report
from scuffle.rules.action import Action, Phrase

Blows = tuple[Blow, ...]
Modifiers = tuple[Modifier, ...]


@dataclass(frozen=True)
class Aim:
    """An attack on one target, before its dice. `automatic` says why it needs no test. `extras` are its choices.

    It has `targets` in all, of a possible `most_targets`; automatic play gives it `usual_targets`.
    It costs its `least_spend` and its `payments` even when it needs no test.
    """

    weapon: Weapon
    band: Band | None
    automatic: str | None
    difficulty: Modifiers
    blow: Blow
    extras: Extras
    targets: int = 1
    usual_targets: int = 1
    most_targets: int = 1
    least_spend: int = 0
    payments: tuple[Payment, ...] = ()


class Success(NamedTuple):
    """A test's die, and by how much it beat the Difficulty."""

    die: int
    margin: int


class Harm(NamedTuple):
    """A blow on its way to Health, in W1's order: as `rolled`, then `resisted`, less `armor`, then `adjustments`.

    It stops at `floor`. It `forces_roll` for consciousness even if it takes nothing, unless it `spares_roll`.
    """

    rolled: int
    armor: int
    resisted: Modifiers = ()
    adjustments: Modifiers = ()
    floor: int | None = None
    forces_roll: bool = False
    spares_roll: bool = False

    @property
    def amount(self) -> int:
        return max(0, self.rolled + total(self.resisted) - self.armor) + total(self.adjustments)

    def plus(self, adjustment: Modifier) -> "Harm":
        return self._replace(adjustments=(*self.adjustments, adjustment))


class Rule:
    """Its hooks are called while its `switch` is on, or always if it has none. They keep nothing between calls."""

    number: ClassVar[str]
    switch: ClassVar[Field[bool] | None] = None
    # Further fields: of `rules`, of `attack`, of a fighter, of a weapon, and of a blow, which the log shows.
    # A weapon's field that is also among the `marks` is put on each of its blows.
    options: ClassVar[tuple[Field[Any], ...]] = ()
    choices: ClassVar[tuple[Field[Any], ...]] = ()
    traits: ClassVar[tuple[Field[Any], ...]] = ()
    properties: ClassVar[tuple[Field[Any], ...]] = ()
    marks: ClassVar[tuple[Field[Any], ...]] = ()
    # What it keeps on a fighter or on the state. A save has these, and an encounter does not.
    memory: ClassVar[tuple[Field[Any], ...]] = ()
    actions: ClassVar[tuple[type[Action], ...]] = ()
    # Whether `landing` needs the test behind an attack's first damage die.
    reads_spend: ClassVar[bool] = False
    # If it is set, `end_of_turn` is called only for those who have some of this part, and `traits` do not count.
    end_of_turn_for: ClassVar[Part[Any] | None] = None

    # The scene.

    def warning(self, rules: Rules, changed: Collection[str]) -> str | None:
        """The code of a warning about the options, once those in `changed` have been set."""

    def vet(self, fighter: Fighter, path: Path, report: Report) -> Mapping[Path, FighterEntry] | None:
        """Report what is amiss with a fighter who is being read from a file or changed by the GM.

        Returns any fighters whom they could bring in, so that those are checked now too.
        """

    def new_scene(self, play: Play, fighter: Fighter, case_is_over: bool) -> None:
        """Forget what belongs to the scene that a rest has ended."""

    def review(self, play: Play, fighter: Fighter) -> None:
        """Bring a fighter into line with the rule, once they are loaded or the GM has changed them or the rules."""

    def lapse(self, play: Play, fighter: Fighter) -> None:
        """End what no longer holds, once this fighter has changed, or anyone has left the fight. It rolls no dice."""

    def conditions(self, state: State, fighter: Fighter) -> list[Phrase]:
        """For the tracker."""
        return []

    # A fighter's turn and tests.

    def acts_last(self, fighter: Fighter) -> str | None:
        """Why they come after all but the surprised (O1), as a `place.*` word."""

    def start_of_turn(self, play: Play, fighter: Fighter) -> None:
        """The turn has come to them, or in passing order they begin it. It rolls no dice, and interrupts skip it."""

    def stops(self, fighter: Fighter) -> str | None:
        """The name of the effect that costs them their turn. They can take only the actions allowed `despite` that."""

    def penalties(self, state: State, fighter: Fighter, found: Modifiers) -> Modifiers:
        """Change what their own state adds to a Difficulty (T3)."""
        return found

    def most_spend(self, fighter: Fighter, ability: str) -> int:
        return limits.NUMBER

    # An attack, in order.

    def check(self, rules: Rules, weapon: Weapon, choices: Extras) -> None:
        """Refuse a choice that the weapon does not allow, before the range is looked at."""

    def wield(self, target: Fighter, weapon: Weapon, blow: Blow) -> Blow:
        """Change any blow of a weapon: an attack's, a volley's, a wrestle's or a parting one."""
        return blow

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        """Change or refuse an attack before it is rolled."""
        return aim

    def attack(self, play: Play, attacker: Fighter) -> None:
        """An attack has been accepted. Steps that this pushes are taken once it is fully resolved."""

    def misfire(self, blow: Blow, die: int) -> Blow | None:
        """A blow that comes of this test die in place of any hit."""

    def hit(self, blows: Blows, success: Success | None) -> Blows:
        """Change or add to the instances of damage that a hit deals. An automatic one has no `success`."""
        return blows

    def outcome(self, blow: Blow, hit: bool, is_target: bool) -> Step | None:
        """A step to take after all that the attack does to one fighter, who is its `target` or else in its `also`."""

    def shots(self, attack: Mapping[str, Any]) -> int:
        """The ammunition used, by the attack's event."""
        return 1

    # An instance of damage, in order (W1).

    def instead(self, blow: Blow) -> Step | None:
        """A step that takes the place of the blow, and of its die."""

    def landing(self, state: State, landing: Landing) -> Step | None:
        """A step to take before a rolled blow lands. It must pass on a `Landing` that this hook lets through."""

    def harm(self, target: Fighter, blow: Blow, harm: Harm) -> Harm:
        """Change what a blow does to Health."""
        return harm

    def wound(self, state: State, wounding: Wounding) -> Step | None:
        """A step to take once Health is lost, before anyone falls. It must pass on a `Wounding`, as `landing` does."""

    def aftermath(self, blow: Blow, lost: int) -> Step | None:
        """A step to take last of all, if the blow took any Health."""

    # These two are called only for a fighter who has one of the rule's `traits`, if it has any.
    # `end_of_turn_for` can narrow the first.

    def end_of_turn(self, play: Play, fighter: Fighter) -> None:
        """After a fighter's own turn. Dice and questions go on the agenda, with `play.then`."""

    def end_of_round(self, play: Play, fighter: Fighter) -> None:
        """For each fighter who is neither dead nor fled, in file order, unless the last turn decided the fight."""
