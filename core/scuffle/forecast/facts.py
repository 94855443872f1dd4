"""The facts of a fight as bits of one whole number, so that those a step read are one `&` away.

A fact is a field of a fighter or of the state, or one entry of a table such as `pools`. One that has only ever had
one value takes no bits. For a pair, only even bits are given out, so the second fighter can lie in the odd ones.
"""

from collections.abc import Hashable, Iterable
from typing import Any

ABSENT: Any = object()
# A field, or a table and one of its entries.
Name = str | tuple[str, str]


def _hashable(value: object) -> Hashable:
    try:
        hash(value)
    except TypeError:
        return repr(value)
    return value


def fingerprint(values: Iterable[object]) -> Hashable:
    """The values of some fields, as a key."""
    return _hashable(tuple([(*value.items(),) if type(value) is dict else value for value in values]))


class Fact:
    """`flag` stands for it in a set of facts, which is a whole number too. A table's entry also has its `table`."""

    def __init__(self, first: object, flag: int, table: "Fact | None") -> None:
        self.mask, self.last, self.flag, self.table = 0, 0, flag, table
        self.values: dict[int, Any] = {0: first}
        self.codes = {_hashable(first): 0}

    def of(self, bits: int) -> Any:
        return self.values[bits & self.mask]


class Facts:
    """A code never changes its meaning. `size` grows when a fact needs another bit, which widens its mask."""

    def __init__(self, *, paired: bool) -> None:
        self.by_owner: dict[int, dict[Name, Fact]] = {}
        self.size, self._stride, self._count = 0, 1 + paired, 0
        self._varying: list[Fact] = []
        self._masks: dict[int, int] = {}

    def fact(self, owner: int, name: Name, first: object = ABSENT) -> Fact:
        facts = self.by_owner.setdefault(owner, {})
        if name not in facts:
            table = None if isinstance(name, str) else self.fact(owner, name[0])
            facts[name] = Fact(ABSENT if table else first, 1 << self._count, table)
            self._count += self._stride
        return facts[name]

    def code(self, fact: Fact, value: object) -> int:
        if (code := fact.codes.get(key := _hashable(value))) is None:
            if fact.last == fact.mask:
                self._widen(fact)
            code = fact.last = fact.codes[key] = ((fact.last | ~fact.mask) + 1) & fact.mask
            fact.values[code] = value
        return code

    def _widen(self, fact: Fact) -> None:
        for wider in filter(None, (fact, fact.table)):
            if not wider.mask:
                self._varying.append(wider)
            wider.mask |= 1 << self.size
        self.size += self._stride
        self._masks = {}

    def mask(self, flags: int) -> int:
        """The bits of a set of facts."""
        if (mask := self._masks.get(flags)) is None:
            mask = 0
            for shift in range(self._stride):
                for fact in self._varying:
                    if flags >> shift & fact.flag:
                        mask |= fact.mask << shift
            self._masks[flags] = mask
        return mask
