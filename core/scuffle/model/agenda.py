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
    step: str


class Strike(Step):
    """An attack as automatic play makes it (P3)."""

    step: Literal["strike"] = "strike"
    fighter: Key
    target: Key


class AttackRoll(Step):
    """`extras` are the attack's choices, for the log."""

    step: Literal["attack"] = "attack"
    test: Test
    blow: Blow
    range: Band | None = None
    reason: str | None = None
    extras: Extras = NO_EXTRAS


class DamageRoll(Step):
    step: Literal["damage"] = "damage"
    blow: Blow
    test: Test | None = None


class Landing(Step):
    """A blow whose die is rolled, which the optional rules may still hold up. `replacement` stands in for the die."""

    step: Literal["landing"] = "landing"
    blow: Blow
    die: int | None
    replacement: int | None = None
    test: Test | None = None


class Injury(Step):
    """A blow comes off Health."""

    step: Literal["injury"] = "injury"
    blow: Blow
    die: int | None
    replacement: int | None


class Payment(Step):
    step: Literal["payment"] = "payment"
    fighter: Key
    ability: str
    points: int


class ConsciousnessRoll(Step):
    step: Literal["consciousness"] = "consciousness"
    fighter: Key
    difficulty: int
    strain: int = 0


class HealRoll(Step):
    step: Literal["heal"] = "heal"
    fighter: Key
    amount: int
    rolled: bool


class TestRoll(Step):
    step: Literal["test"] = "test"
    test: Test


class FleeRoll(Step):
    step: Literal["flee"] = "flee"
    test: Test
    parting_blow: Blow | None = None


class ContestRoll(Step):
    step: Literal["contest"] = "contest"
    contest: Contest
    test: Test


class MoveLast(Step):
    step: Literal["move_last"] = "move_last"
    fighter: Key


class EndOfTurn(Step):
    """`done` counts the optional rules that have had their say."""

    step: Literal["end_of_turn"] = "end_of_turn"
    fighter: Key
    done: int = 0


class EndOfRound(Step):
    """One fighter's part in it."""

    step: Literal["end_of_round"] = "end_of_round"
    fighter: Key
    done: int = 0


class NewRound(Step):
    step: Literal["new_round"] = "new_round"
