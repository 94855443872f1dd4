"""The steps that remain of a command. They are data, so a fight can be saved while it waits on one.

Each step needs at most one die or one answer, and takes it before it changes anything.
Like the state, these classes are the save format.
Any rule can push these, and `engine/step.py` says what runs each. Any other step runs itself (`rules/steps.py`).
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from scuffle import limits
from scuffle.model.declaring import NO_EXTRAS, Data, Extras, Field, Schema
from scuffle.model.encounter import FighterEntry
from scuffle.model.values import Key, dice_of
from scuffle.model.vocabulary import Kind, Side

Cause = Literal["attack", "volley", "wrestle", "flee", "gm", "effect", "misfire", "power", "shield", "stray"]
# Bounded, or a damaged save could roll for ever.
MoreDice = Annotated[int, Schema(minimum=0, maximum=limits.DICE)]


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
    """Damage on its way to a target. `extras` are the marks that optional rules have put on it.

    A `rolled` blow has one die, after any `more_dice`. `weapon` may also name the effect that deals it.
    """

    target: Key
    cause: Cause
    modifiers: tuple[Modifier, ...] = ()
    kind: Kind | None = None
    source: Key | None = None
    weapon: str | None = None
    rolled: bool = True
    more_dice: MoreDice = 0
    multiplier: int = 1
    extras: Extras = NO_EXTRAS

    @classmethod
    def of_amount(cls, target: int, amount: int | str, kind: Kind | None) -> "Blow":
        """H6: a number, or dice such as "2d+1"."""
        dice, number = dice_of(amount)
        return cls(target, "gm", (Modifier("amount", number, "H6"),), kind, rolled=dice > 0, more_dice=max(0, dice - 1))

    def plus(self, *modifiers: Modifier) -> "Blow":
        return replace(self, modifiers=self.modifiers + modifiers)

    def marked(self, mark: Field[Any], value: object) -> "Blow":
        return replace(self, extras=self.extras | {mark.name: value})

    def unmarked(self, mark: Field[Any]) -> "Blow":
        return replace(self, extras=self.extras.without(mark.name))


@dataclass(frozen=True)
class Contest:
    """The first of `fighters` rolls next. In a wrestle, `pistol` indexes the `owner`'s weapons."""

    fighters: tuple[Key, Key]
    difficulties: tuple[int, int]
    ability: str
    owner: Key | None = None
    pistol: int | None = None
    other_ability: str | None = None  # The second fighter's, where it differs (F3).

    @property
    def abilities(self) -> tuple[str, str]:
        return self.ability, self.other_ability or self.ability


STORED_STEPS: list[type["Step"]] = []


class Step(Data):
    """One that has a name, as `step="damage"` gives it, can be saved. Any that may be on a waiting agenda needs one."""

    step: str = ""

    def __init_subclass__(cls, **tag: str) -> None:
        super().__init_subclass__(**tag)
        if tag:
            STORED_STEPS.append(cls)


class DamageRoll(Step, step="damage"):
    """One that `follows` another on the same target is not rolled if they are dead by then (W2)."""

    blow: Blow
    test: Test | None = None
    follows: bool = False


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


class Wounding(Step, step="wounding"):
    """The target has `lost` this much Health to a blow so far. It now `takes` more, or Health `falls_to` a level.

    The `blow` no longer has its `modifiers` or its `weapon`.
    """

    blow: Blow
    lost: int
    calls_for_roll: bool
    falls_to: int | None = None
    takes: int = 0
    floor: int | None = None  # What it `takes` stops here.

    def leaves(self, health: int) -> int:
        if self.falls_to is not None:
            return self.falls_to
        return health - self.takes if self.floor is None else max(self.floor, health - self.takes)


class Payment(Step, step="payment"):
    """With a `rule`, it has a line of its own in the log."""

    fighter: Key
    ability: str
    points: int
    rule: str | None = None


class Consequences(Data):
    """What hangs on a test: the steps that follow each result, and what the log says that it was `against`."""

    rule: str = "T6"
    against: str | None = None
    passed: tuple[Step, ...] = ()
    failed: tuple[Step, ...] = ()


NOTHING_AT_STAKE = Consequences()


class Attempt(Step, step="attempt"):
    """A test whose spend is still to be paid. With none, it is the default."""

    fighter: Key
    ability: str
    spend: int | Literal["policy"] | None
    difficulty: int
    stake: Consequences


class TestRoll(Step, step="test"):
    test: Test
    stake: Consequences = NOTHING_AT_STAKE


class MoveTo(Step, step="move_to"):
    """A rule moves someone as the GM would (O8). The `position` counts from 1, and is kept within their side (G7)."""

    fighter: Key
    position: int


class Arrival(Step, step="arrival"):
    """A rule brings fighters in (O4). A name that is taken gets the next number."""

    side: Side
    fighters: tuple[FighterEntry, ...]


class GoFor(Step, step="go_for"):
    """A rule has someone go for these fighters as an attack would: the first becomes their target (P2, U1, A8)."""

    fighter: Key
    targets: tuple[Key, ...]
    closes: bool = False


class Surprise(Step, step="surprise"):
    fighter: Key


class SortAfresh(Step, step="sort"):
    """If the first turn is still to be begun (O3)."""
