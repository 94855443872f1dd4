"""What happened, with its working, and who may be told of it.

An event is the GM's alone unless its class is `told`, and so is a field unless its annotation says who may see it.
The log holds each as an `Entry`: its public JSON, and under "keys" the key of each fighter that it names.
One who was hidden at the time (H8) is there a second time, as in "hidden_target".
"""

from functools import cache
from typing import Annotated, Any, ClassVar, Literal, TypeVar, dataclass_transform, get_type_hints

from scuffle.model.agenda import Modifier
from scuffle.model.declaring import NO_EXTRAS, Extras, as_json
from scuffle.model.fighter import Fighter
from scuffle.model.vocabulary import Band, Kind, Side, Winner, Wound

Entry = dict[str, Any]
# For anyone; for one who sees the `fighter`; who knows the numbers of the `fighter`, or of the `target`;
# from whom nobody is hidden; from whom no numbers are.
Sight = Literal["open", "sees_fighter", "knows_fighter", "knows_target", "sees_all", "knows_all"]
_Value = TypeVar("_Value")
Open = Annotated[_Value, "open"]
IfSeen = Annotated[_Value, "sees_fighter"]
Own = Annotated[_Value, "knows_fighter"]
Targets = Annotated[_Value, "knows_target"]
# The fighters' keys, and the names of those whose change an undo takes back.
_OURS = ("keys", "changed")
_CLASSES: dict[str, type["Event"]] = {}


@dataclass_transform(kw_only_default=True)
class _Fields:
    """Typed as a dataclass is. Making thirty real ones would slow every start."""

    def __init__(self, **fields: Any) -> None:
        self.__dict__ = fields


class Event(_Fields):
    type: ClassVar[str]
    told: ClassVar[Sight | None]
    rule: Open[str] = "GM"
    extras: Extras = NO_EXTRAS

    def __init_subclass__(cls, type: str = "", rule: str = "GM", told: Sight | None = None) -> None:
        if type:
            cls.type, cls.rule, cls.told, _CLASSES[type] = type, rule, told, cls

    def entry(self, seq: int) -> Entry:
        entry, keys = {"seq": seq, "type": self.type, "rule": self.rule}, {}
        for name, value in (*vars(self).items(), *self.extras.items()):
            if isinstance(value, Fighter):
                entry[name], keys[name] = value.name, value.key
                keys |= {f"hidden_{name}": value.key} if value.hidden else {}
            elif name != "extras":
                entry[name] = as_json(value)
        return entry | {"keys": keys} if keys else entry


@cache
def sights(event_type: str) -> tuple[Sight | None, dict[str, tuple[Sight, ...]]]:
    """What it takes to be told of an event, and of each field that is not the GM's."""
    cls = _CLASSES.get(event_type, Event)
    hints = get_type_hints(cls, include_extras=True)
    return getattr(cls, "told", None), {n: h.__metadata__ for n, h in hints.items() if hasattr(h, "__metadata__")}


def public(entry: Entry) -> dict[str, Any]:
    """An entry as programs get it: their own copy, without what only our own fronts read."""
    return {name: as_json(v) if type(v) in (list, dict) else v for name, v in entry.items() if name not in _OURS}


class About(Event):
    fighter: Open[Fighter]


class Between(About):
    target: Open[Fighter]


class Roll(About):
    ability: Open[str]
    die: Own[int]
    spend: Own[int]
    bonus: Own[int]
    total: Own[int]
    difficulty: Own[Targets[int]]
    difficulty_parts: Own[Targets[tuple[Modifier, ...]]]


class Attacked(Between, type="attack", rule="A5", told="open"):
    """With no test; `automatic` says why."""

    weapon: IfSeen[str | None]
    kind: IfSeen[Kind | None]
    range: Open[Band | None]
    reason: str | None
    automatic: Open[str | None]
    hit: Open[bool]
    also: Open[bool] = False


class RolledAttack(Attacked, Roll, type="attack", rule="A1", told="open"): ...


class Tested(Roll, type="test", told="open"):
    success: Open[bool]
    against: Open[str] = ""


class Fled(Tested, type="flee", rule="F1", told="open"):
    # It counts the foes, seen or not.
    difficulty: Own[Annotated[int, "sees_all"]]
    difficulty_parts: Own[Annotated[tuple[Modifier, ...], "sees_all"]]


class HealthChange(Event):
    target: Open[Fighter]
    amount: Targets[int]
    health_before: Targets[int]
    health: Targets[int]


class Damaged(HealthChange, type="damage", told="open"):
    cause: Open[str]
    fighter: Open[Fighter | None]
    weapon: IfSeen[str | None]
    kind: IfSeen[Kind | None]
    die: Own[int | None]
    replacement: Own[int | None]
    modifiers: Own[tuple[Modifier, ...]]
    multiplier: Own[int]
    resisted: Targets[tuple[Modifier, ...]] = ()
    armor: Targets[int]
    adjustments: Targets[tuple[Modifier, ...]] = ()


class Healed(HealthChange, type="heal", rule="H6", told="open"):
    die: Targets[int | None]
    modifiers: Targets[tuple[Modifier, ...]]
    dead: Open[bool]


class Wounded(About, type="wound", rule="H1", told="open"):
    wound: Open[Wound]


class Strained(About, type="strain", rule="H3", told="knows_fighter"):
    strain: Own[int]
    health_before: Own[int]
    health: Own[int]


class RolledConsciousness(About, type="consciousness", rule="H2", told="open"):
    die: Own[int]
    strain: Own[int]
    total: Own[int]
    difficulty: Own[int]
    success: Open[bool]


class Paid(About, type="pay", rule="T7", told="knows_fighter"):
    ability: Own[str]
    points: Own[int]
    pool: Own[int]


class Aided(Between, type="aid", rule="Y1", told="open"):
    ability: Open[str]
    outcome: Open[str]
    points: Own[int]
    pool: Own[int]
    wakes: Open[bool]
    health_before: Targets[int] = 0
    health: Targets[int] = 0
    stability_before: Targets[int] = 0
    stability: Targets[int] = 0


class RestTaken(Event, type="rest", rule="Y3", told="open"):
    days: Open[int]
    case: Open[bool]


class TimePassed(Event, type="time", rule="Y6", told="open"):
    minutes: Open[int]


class CaredFor(About, type="care", rule="Y6", told="open"): ...


class Bled(About, type="bleed", rule="Y6", told="knows_fighter"):
    health_before: Own[int]
    health: Own[int]


class Rested(About, type="rested", rule="Y3", told="knows_fighter"):
    health_before: Own[int]
    health: Own[int]
    refilled: Own[tuple[str, ...]]
    wakes: Own[bool]
    days_left: Own[int]


class ContestBegun(Between, type="contest", rule="T4", told="open"):
    ability: Open[str]
    other_ability: Open[str] = ""


class ContestWon(Between, type="contest_won", rule="T4", told="open"):
    weapon: Open[str | None]


class Wrestled(Between, type="wrestle", rule="U4", told="open"):
    weapon: Open[str]
    taken: Open[bool]


class Held(Between, type="gunpoint", rule="U1", told="open"):
    distance: Open[float]


class Charged(Held, type="charge", rule="U2", told="open"):
    volley: Open[bool]


class Switched(About, type="switch", rule="O5", told="open"):
    weapon: Open[str]


class Gave(Event, type="give", told="open"):
    fighter: Open[Fighter | None]
    target: Open[Fighter]
    weapon: Open[str]
    in_hand: Open[bool]


class Acted(About, type="act", rule="O5", told="open"):
    what: Open[str]


class Passed(About, type="pass", rule="O5", told="open"):
    holding: Open[bool]


class Moved(About, type="move", rule="O8", told="sees_all"):
    position: Open[int]


class Joined(About, type="join", rule="O4", told="open"):
    side: Open[Side]


class RulesChanged(Event, type="rules", told="open"):
    changes: Open[dict[str, Any]]


class FighterChanged(About, type="set", told="knows_fighter"):
    changes: Own[dict[str, Any]]


class Warned(Event, type="warning", told="knows_all"):
    code: Open[str]
    details: Open[dict[str, Any]]


class RoundBegun(Event, type="round", rule="O6", told="open"):
    round: Open[int]


class Won(RoundBegun, type="winner", rule="H5", told="open"):
    winner: Open[Winner]


class Undone(Event, type="undo", told="open"):
    do: Open[str]
    first_seq: Open[int]
    last_seq: Open[int]


# fmt: off
class Redone(Undone, type="redo", told="open"): ...
class Refreshed(Paid, type="refresh", rule="T7", told="knows_fighter"): ...
class Surprised(About, type="surprised", rule="S3", told="open"): ...
class ChosenNext(About, type="next", rule="X11", told="open"): ...
class Dropped(About, type="dropped", rule="H4", told="open"): ...
class Surrendered(About, type="surrender", rule="P3", told="open"): ...
class Interrupted(About, type="interrupt", rule="O9", told="open"): ...
class WentLast(About, type="last", told="open"): ...
class Removed(About, type="remove", told="open"): ...
class LostWeapon(Switched, type="drop", told="open"): ...
class Released(Between, type="released", rule="U1", told="open"): ...
class Stalemate(Between, type="stalemate", rule="T5", told="open"): ...
