"""The facts of a fight as bits of one whole number, so that those a step read are one `&` away.

A fact is a field of a fighter or of the state, or one entry of a table such as `pools`. One that has only ever had
one value takes no bits. Only even bits are given out, so a second fighter can lie in the odd ones.
"""

from collections.abc import Hashable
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


class Fact:
    def __init__(self, first: object) -> None:
        self.mask = self.last = 0
        self.values: dict[int, Any] = {0: first}
        self.codes = {_hashable(first): 0}

    def of(self, bits: int) -> Any:
        return self.values[bits & self.mask]


class Facts:
    """A code never changes its meaning. `size` grows when a fact needs more bits, which outdates every mask."""

    def __init__(self) -> None:
        self.by_owner: dict[int, dict[Name, Fact]] = {}
        self.size = 0

    def fact(self, owner: int, name: Name, first: object = ABSENT) -> Fact:
        facts = self.by_owner.setdefault(owner, {})
        if name not in facts:
            facts[name] = Fact(first if isinstance(name, str) else ABSENT)
        return facts[name]

    def code(self, fact: Fact, value: object, room: int = 1) -> int:
        """`room` is how many bits to add, if it comes to that."""
        if (code := fact.codes.get(key := _hashable(value))) is None:
            if fact.last == fact.mask:
                for _ in range(1 if isinstance(value, bool) else room):
                    fact.mask |= 1 << self.size
                    self.size += 2
            code = fact.last = fact.codes[key] = ((fact.last | ~fact.mask) + 1) & fact.mask
            fact.values[code] = value
        return code
