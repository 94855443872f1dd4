"""A fighter or a state as the bits of one whole number, so that the facts which a step read are one `&` away.

A *fact* is a field, such as `cover`, or one entry of a table, such as `pools["health"]`. Each value of a fact gets a
code when it is first seen, and the first gets 0. So a fact that has only ever had one value takes no bits.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar

from scuffle.model import Extras, Fighter
from scuffle.model.declaring import PARTS
from scuffle.model.play import copied

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
ABSENT: Any = object()
# A field, or a table with one of its entries. The fact that bears a table's own name lists its entries.
Name = str | tuple[str, object]
TABLES: dict[str, type[dict[str, Any]]] = {"ratings": dict, "pools": dict, "bonuses": dict, "extras": Extras}
# Most rules ask only these of Health. As facts of their own, they let one result serve for many Healths.
SUMMARIES = ("wound", "dead", "active")
# The facts from which `Fighter` works the summaries out.
SUMMARISED: set[Name] = {("pools", "health"), "conscious", "fled", "surrendered", "out_of_play"}


def _hashable(value: object) -> Hashable:
    return tuple(value.items()) if type(value) is dict else value


def summaries(fighter: Fighter) -> dict[Name, object]:
    return {name: getattr(Fighter, name).fget(fighter) for name in SUMMARIES}


def entries_of(table: str, names: Iterable[str]) -> tuple[str, ...]:
    """The order of abilities settles ties between them. That of extras means nothing."""
    return tuple(sorted(names) if table == "extras" else names)


def entry_facts(table: str, entries: Mapping[str, object]) -> dict[Name, object]:
    """These entries as facts, with each `Part` of an extra."""
    facts: dict[Name, object] = {}
    for name, value in entries.items():
        facts[table, name] = value
        for part in PARTS.get(name, ()) if table == "extras" else ():
            facts[table, part] = (value is not ABSENT and part.pick(value)) or ABSENT
    return facts


class Memo(dict[_Key, _Value]):
    """A dict that works out what it lacks. Reading it is quicker than calling a cached function."""

    def __init__(self, work_out: Callable[[_Key], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._work_out(key)
        return value


class Fact:
    """`flag` stands for this fact in a set of facts, which is a whole number too."""

    def __init__(self, first: object, flag: int) -> None:
        self.mask, self.last_code, self.flag = 0, 0, flag
        self.values: dict[int, Any] = {0: first}
        self.codes = {_hashable(first): 0}

    def of(self, bits: int) -> Any:
        return self.values[bits & self.mask]


class Space:
    """Gives out bits. `size` grows when a fact needs another, and `varying` has the facts that have any.

    `masks` has the bits of each set of facts.
    """

    def __init__(self) -> None:
        self.size = self.flags = 0
        self.varying: list[Fact] = []
        self.masks = Memo[int, int](lambda flags: sum([fact.mask for fact in self.varying if flags & fact.flag]))

    def widen(self, fact: Fact) -> None:
        self.varying += [] if fact.mask else [fact]
        fact.mask |= 1 << self.size
        self.size += 1
        self.masks.clear()


class Facts:
    """The facts of one kind of holder, which has these `fields`. A code never changes its meaning."""

    def __init__(self, fields: Iterable[str], space: Space | None = None) -> None:
        self.fields, self.space = tuple(fields), space or Space()
        self.known: dict[Name, Fact] = {}
        self.sample = 0  # The bits of whoever was packed last.

    def fact(self, name: Name, first: object = ABSENT) -> Fact:
        if name not in self.known:
            self.known[name] = Fact(first if isinstance(name, str) else ABSENT, 1 << self.space.flags)
            self.space.flags += 1
        return self.known[name]

    def code(self, fact: Fact, value: object) -> int:
        if (code := fact.codes.get(key := _hashable(value))) is None:
            if fact.last_code == fact.mask:
                self.space.widen(fact)
            # The next number that uses only the fact's own bits.
            code = fact.last_code = fact.codes[key] = ((fact.last_code | ~fact.mask) + 1) & fact.mask
            fact.values[code] = value
        return code

    def get(self, bits: int, field: str) -> Any:
        value = self.known[field].of(bits)
        return TABLES[field]({name: self.known[field, name].of(bits) for name in value}) if field in TABLES else value

    def put(self, bits: int, values: Mapping[Any, Any]) -> int:
        """The bits, with these fields changed."""
        for field, value in values.items():
            facts: dict[Name, object] = {field: value}
            if field in TABLES:
                gone = self.known[field].of(bits) if field in self.known else ()
                facts = entry_facts(field, {name: value.get(name, ABSENT) for name in (*gone, *value)})
                facts[field] = entries_of(field, value)
            for name, item in facts.items():
                code = self.code(fact := self.fact(name, item), item)
                bits = bits & ~fact.mask | code
        return bits

    def unpack(self, bits: int, fighter: Fighter) -> Fighter:
        """A copy of the fighter, with the facts that these bits have."""
        return copied(fighter, **{field: self.get(bits, field) for field in self.fields})

    def pack(self, holder: object) -> int:
        bits = self.put(0, {field: getattr(holder, field) for field in self.fields})
        self.sample = self.put(bits, summaries(holder)) if isinstance(holder, Fighter) else bits
        return self.sample
