"""The steps that remain of a command. They are data, so a fight can be saved while it waits on one.

Each step needs at most one die or one answer, and takes it before it changes anything.
Like the state, these classes are the save format.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from scuffle.model.declaring import NO_EXTRAS, Data, Extras, Field
from scuffle.model.values import Key
from scuffle.model.vocabulary import Band, Kind


@dataclass(frozen=True)
class Modifier:
    name: str
    value: int
    rule: str


def total(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.value for modifier in modifiers])


@dataclass(frozen=True)
class Test:
    """A test whose spend is paid, and which lacks only its die."""

    fighter: Key
    ability: str
    spend: int
    bonus: int
    difficulty: tuple[Modifier, ...]


@dataclass(frozen=True)
class Blow:
    """Damage on its way to a target. `extras` are the marks that optional rules have put on it."""

    target: Key
    cause: Literal["attack", "volley", "wrestle", "flee", "gm"]
    modifiers: tuple[Modifier, ...] = ()
    kind: Kind | None = None
    source: Key | None = None
    weapon: str | None = None
    rolled: bool = True
    multiplier: int = 1
    extras: Extras = NO_EXTRAS

    def plus(self, *modifiers: Modifier) -> "Blow":
        return replace(self, modifiers=self.modifiers + modifiers)

    def marked(self, mark: Field[Any], value: object) -> "Blow":
        return replace(self, extras=self.extras | {mark.name: value})


@dataclass(frozen=True)
class Contest:
    """The first of `fighters` rolls next. In a wrestle, `pistol` indexes the `owner`'s weapons."""

    fighters: tuple[Key, Key]
    difficulties: tuple[int, int]
    ability: str
    owner: Key | None = None
    pistol: int | None = None


class Step(Data):
    step: str = ""


class Strike(Step, step="strike"):
    """An attack as automatic play makes it (P3)."""

    fighter: Key
    target: Key


class AttackRoll(Step, step="attack"):
    """`extras` are the attack's choices, for the log."""

    test: Test
    blow: Blow
    range: Band | None = None
    reason: str | None = None
    extras: Extras = NO_EXTRAS


class DamageRoll(Step, step="damage"):
    blow: Blow
    test: Test | None = None


class Landing(Step, step="landing"):
    """A blow whose die is rolled, which the optional rules may still hold up. `replacement` stands in for the die."""

    blow: Blow
    die: int | None
    replacement: int | None = None
    test: Test | None = None


class Injury(Step, step="injury"):
    """A blow comes off Health."""

    blow: Blow
    die: int | None
    replacement: int | None


class Payment(Step, step="payment"):
    fighter: Key
    ability: str
    points: int


class ConsciousnessRoll(Step, step="consciousness"):
    fighter: Key
    difficulty: int
    strain: int = 0


class HealRoll(Step, step="heal"):
    fighter: Key
    amount: int
    rolled: bool


class TestRoll(Step, step="test"):
    test: Test


class FleeRoll(Step, step="flee"):
    test: Test
    parting_blow: Blow | None = None


class ContestRoll(Step, step="contest"):
    contest: Contest
    test: Test


class MoveLast(Step, step="move_last"):
    fighter: Key


class EndOfTurn(Step, step="end_of_turn"):
    """`done` counts the optional rules that have had their say."""

    fighter: Key
    done: int = 0


class EndOfRound(Step, step="end_of_round"):
    """One fighter's part in it."""

    fighter: Key
    done: int = 0


class NewRound(Step, step="new_round"): ...
