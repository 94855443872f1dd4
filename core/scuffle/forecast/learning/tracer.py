"""Runs one of the engine's steps on fighters made from bits, and notes which facts it read and which it changed.

A step keeps nothing between calls. So on any other fight that agrees on the facts which it read, and with the same
die, it would do the same again. Everything that a forecast knows of the rules is learned in this way.

The step is given a `Play` whose state and fighters look real, but each field is a property that
goes through a `Reader`. A table such as `pools` is watched entry by entry.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from scuffle.forecast.learning.facts import (
    ABSENT,
    SUMMARIES,
    SUMMARISED,
    TABLES,
    Facts,
    Name,
    entries_of,
    entry_facts,
    summaries,
)
from scuffle.model import Fighter, State
from scuffle.model.events import Event
from scuffle.model.play import Play


class Unlearnable(Exception):
    """A step did something that a table cannot hold."""


class Reader:
    """The facts of one fighter, or of the state, during one step. `flags` is the set of those that were read."""

    def __init__(self, facts: Facts, bits: int) -> None:
        self.facts, self.bits, self.flags = facts, bits, 0
        self.written: dict[Name, object] = {}

    def watched(self, cls: type, **given: object) -> Any:
        self.holder: Any = object.__new__(cls)
        self.holder.__dict__.update(given, reader=self)
        return self.holder

    def read(self, name: Name) -> Any:
        if name in self.written:
            return self.written[name]
        if (fact := self.facts.known.get(name)) is None:
            if isinstance(name, str):
                return self.read_other(name)
            fact = self.facts.fact(name)
        self.flags |= fact.flag
        return fact.values[self.bits & fact.mask]

    def read_other(self, field: str) -> Any:
        """A field that is not kept as a fact."""
        raise Unlearnable(field)

    def write(self, field: str, value: Any) -> None:
        if field not in TABLES:
            self.written[field] = value
            return
        is_own = isinstance(value, WatchedTable) and value.reader is self
        changes = value.changes if is_own else dict.fromkeys(self.read(field), ABSENT) | dict(value)
        if any((self.read((field, name)) is ABSENT) != (item is ABSENT) for name, item in changes.items()):
            self.written[field] = entries_of(field, WatchedTable(self, field, changes))
        self.written |= entry_facts(field, changes)

    def flipped(self) -> int:
        """The bits that the step has changed. A fact that is written counts as read, since its flip turns on both."""
        if not SUMMARISED.isdisjoint(self.written):
            self.written |= summaries(self.holder)
        flipped = 0
        for name, value in self.written.items():
            code = self.facts.code(fact := self.facts.fact(name), value)
            self.flags |= fact.flag
            flipped |= (self.bits & fact.mask) ^ code
        return flipped


class WatchedTable(Mapping[str, Any]):
    def __init__(self, reader: Reader, name: str, changes: Mapping[str, object] | None = None) -> None:
        self.reader, self.name, self.changes = reader, name, changes or {}

    def get(self, entry: str, default: Any = None) -> Any:
        value = self.changes[entry] if entry in self.changes else self.reader.read((self.name, entry))
        return default if value is ABSENT else value

    def __getitem__(self, entry: str) -> Any:
        if (value := self.get(entry, ABSENT)) is ABSENT:
            raise KeyError(entry)
        return value

    def __or__(self, changes: Mapping[str, object]) -> "WatchedTable":
        return WatchedTable(self.reader, self.name, {**self.changes, **changes})

    def without(self, entry: str) -> "WatchedTable":
        return self | {entry: ABSENT}

    def part(self, part: Any) -> Any:
        return self.get(part, ())

    def __contains__(self, entry: Any) -> bool:
        return self.get(entry, ABSENT) is not ABSENT

    def __iter__(self) -> Iterator[str]:
        entries = dict.fromkeys((*self.reader.read(self.name), *self.changes))
        return (entry for entry in entries if self.changes.get(entry) is not ABSENT)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _watching(base: type, *others: str) -> Any:
    """A subclass whose fields are read from and written to its `reader`."""

    def watch(name: str) -> property:
        def read(self: Any) -> Any:
            return self.reader.read(name)

        def read_table(self: Any) -> Any:
            return WatchedTable(self.reader, name)

        def read_summary(self: Any) -> Any:
            is_current = SUMMARISED.isdisjoint(self.reader.written)
            return self.reader.read(name) if is_current else getattr(base, name).fget(self)

        getter = read_table if name in TABLES else read_summary if name in SUMMARIES else read
        return property(getter, lambda self, value: self.reader.write(name, value))

    names = [one.name for one in fields(base) if one.name not in ("key", "fighters")]
    return type(base.__name__, (base,), {name: watch(name) for name in (*names, *others)})


WatchedFighter = _watching(Fighter, *SUMMARIES)


class WatchedState(_watching(State)):  # type: ignore[misc]
    def is_surprised(self, fighter: Fighter) -> bool:
        """A forecast clears the field once it has run out, so that a step need not read the round."""
        return fighter.surprised_through > 0


class Unseen(Play):
    """A play that nobody watches: it copies nothing, logs nothing and asks nobody."""

    asks = shows_working = resumed = False
    dice = distance = None

    def __init__(self, state: State, notes_losses: bool = False) -> None:
        self.state, self.notes_losses, self.edited = state, notes_losses, set()

    def edit(self, key: int) -> Fighter:
        return self.state.fighters[key]

    def emit(self, event: Event) -> None:
        pass
