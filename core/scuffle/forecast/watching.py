"""Runs one of the engine's steps on fighters made from bits, and notes which facts it read and which it changed."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from scuffle.engine.step import run_step
from scuffle.forecast.facts import ABSENT, Fact, Facts, Name, fingerprint
from scuffle.model import Fighter, State
from scuffle.model.agenda import Step
from scuffle.model.events import Event
from scuffle.model.play import Play, Waiting, copied

STATE = -1
_TABLES = ("ratings", "pools", "bonuses", "extras")
# Most rules ask only these of Health. As facts of their own, they let one result serve for many Healths.
_SUMMARIES = ("wound", "dead", "active")
_MOST_PACKED = 10_000


class Unknown(Exception):
    """A step did something that the scene cannot follow."""


@dataclass
class Scene:
    """What steps may touch. A `pair` is any two fighters of a fight, as keys 1 and 2; otherwise all are themselves."""

    keys: Collection[int]
    pair: bool
    # None is every field.
    readable: Collection[str] | None = None
    # Takes a fighter's key, a field, and its old and new values.
    may_change: Callable[[int, str, Any, Any], bool] | None = None
    # The steps that may look at the round's number. For the rest, a round is like any other.
    timekeepers: tuple[type, ...] = ()
    # As `Play` has it. It is for a fight that first aid will follow.
    notes_losses: bool = False
    facts: Facts = field(init=False)
    # The facts that the summaries are worked out from.
    sources: set[Name] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.facts = Facts(paired=self.pair)
        self._packed: dict[Hashable, int] = {}

    def pack(self, owner: int, whole: Fighter | State) -> int:
        """The same fighters open an evening's later scenes again and again, so their bits are kept."""
        readable = self.readable or vars(whole).keys() - ("fighters", "agenda")
        own = {name: value for name, value in vars(whole).items() if name in readable}
        if (bits := self._packed.get(key := (owner, fingerprint(own.values())))) is None:
            if len(self._packed) >= _MOST_PACKED:
                self._packed = {}
            bits = self._packed[key] = self._encode(owner, whole, own)
        return bits

    def _encode(self, owner: int, whole: Fighter | State, own: dict[str, Any]) -> int:
        values: dict[Name, object] = {}
        for name, value in own.items():
            values |= {(name, entry): item for entry, item in value.items()} if name in _TABLES else {name: value}
        if isinstance(whole, Fighter):
            values |= {name: getattr(whole, name) for name in _SUMMARIES}
        bits = sum(self.facts.code(self.facts.fact(owner, name, value), value) for name, value in values.items())
        if isinstance(whole, Fighter):
            reader = _Reader(self, owner, bits)
            reader.summaries(reader.watched(_WatchedFighter))
        return bits

    def unpack(self, owner: int, fighter: Fighter, before: int, after: int) -> Fighter:
        """A fighter who was packed as `before`, with whatever differs in `after`."""
        changes, flipped = dict[str, Any](), before ^ after
        for name, fact in self.facts.by_owner[owner].items():
            if fact.mask & flipped and name not in (*_TABLES, *_SUMMARIES):
                if isinstance(name, str):
                    changes[name] = fact.of(after)
                    continue
                table = changes.get(name[0], getattr(fighter, name[0]))
                entries = {**table, name[1]: fact.of(after)}.items()
                changes[name[0]] = type(table)({entry: value for entry, value in entries if value is not ABSENT})
        return copied(fighter, **changes)

    def run(self, steps: tuple[Step, ...], bits: int, face: int) -> tuple[int, int, tuple[Step, ...], bool]:
        """The facts that the first step read, the bits that it flipped, the steps left, and whether it rolled."""
        play = _Rehearsal(self, bits, steps)
        play.face = face
        try:
            run_step(play)
        except Waiting:
            raise Unknown("a second die") from None
        if "round" in vars(play.state) and not isinstance(steps[0], self.timekeepers):
            raise Unknown("round")
        read = flipped = 0
        for watched in (play.state, *play.cast.made.values()):
            reader: _Reader = vars(watched)["reader"]
            flipped |= reader.flipped(watched) << reader.shift
            read |= reader.flags << reader.shift
        return read, flipped, play.state.agenda, play.face is None


class _Reader:
    """The facts of one fighter, or of the state, during one step."""

    def __init__(self, scene: Scene, owner: int, bits: int, shift: int = 0) -> None:
        self.scene, self.owner, self.bits, self.shift = scene, owner, bits >> shift, shift
        self.known = scene.facts.by_owner[owner]
        self.flags = 0
        self.written: dict[Name, object] = {}
        self.noted: set[Name] | None = None

    def watched(self, cls: type, **given: object) -> Any:
        watched: Any = object.__new__(cls)
        vars(watched).update(given, reader=self)
        return watched

    def fact(self, name: Name) -> Fact:
        if name not in self.known and isinstance(name, str):
            raise Unknown(name)
        fact = self.known.get(name) or self.scene.facts.fact(self.owner, name)
        self.flags |= fact.flag
        return fact

    def read(self, name: Name) -> Any:
        if self.noted is not None:
            self.noted.add(name)
        return self.written[name] if name in self.written else self.fact(name).of(self.bits)

    def write(self, name: str, value: Any) -> None:
        if name not in _TABLES:
            self.written[name] = value
        elif isinstance(value, _Table) and value.reader is self:
            self.written |= {(name, entry): item for entry, item in value.changes.items()}
        else:
            self.written |= {(name, entry): value.get(entry, ABSENT) for entry in {*_Table(self, name), *value}}

    def summaries(self, fighter: Fighter) -> dict[Name, object]:
        self.noted = self.scene.sources
        return {name: getattr(Fighter, name).fget(fighter) for name in _SUMMARIES}

    def flipped(self, watched: Any) -> int:
        scene, flipped = self.scene, 0
        if not scene.sources.isdisjoint(self.written) and isinstance(watched, Fighter):
            self.written |= self.summaries(watched)
        for name, value in self.written.items():
            fact = self.fact(name)
            if change := (self.bits & fact.mask) ^ scene.facts.code(fact, value):
                field_name = name if isinstance(name, str) else name[0]
                if scene.may_change and not scene.may_change(self.shift + 1, field_name, fact.of(self.bits), value):
                    raise Unknown(field_name)
                flipped |= change
        return flipped


class _Table(Mapping[str, Any]):
    def __init__(self, reader: _Reader, name: str, changes: Mapping[str, object] | None = None) -> None:
        self.reader, self.name, self.changes = reader, name, changes or {}

    def get(self, entry: str, default: Any = None) -> Any:
        value = self.changes[entry] if entry in self.changes else self.reader.read((self.name, entry))
        return default if value is ABSENT else value

    def __getitem__(self, entry: str) -> Any:
        if (value := self.get(entry, ABSENT)) is ABSENT:
            raise KeyError(entry)
        return value

    def __or__(self, changes: Mapping[str, object]) -> "_Table":
        return _Table(self.reader, self.name, {**self.changes, **changes})

    def without(self, entry: str) -> "_Table":
        return self | {entry: ABSENT}

    def __contains__(self, entry: Any) -> bool:
        return self.get(entry, ABSENT) is not ABSENT

    def __iter__(self) -> Iterator[str]:
        # Even an entry that nobody has had yet would make a difference.
        self.reader.flags |= self.reader.scene.facts.fact(self.reader.owner, self.name).flag
        names = (*self.reader.known, *self.reader.written, *((self.name, entry) for entry in self.changes))
        entries = (name[1] for name in dict.fromkeys(names) if isinstance(name, tuple) and name[0] == self.name)
        return iter([entry for entry in entries if entry in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _watching(base: type) -> type:
    """A subclass whose fields are read from and written to its `reader`."""

    def watch(name: str) -> property:
        def read(self: Any) -> Any:
            reader = self.reader
            if name in _TABLES:
                return _Table(reader, name)
            if name in _SUMMARIES and not reader.scene.sources.isdisjoint(reader.written):
                return getattr(base, name).fget(self)
            if name == "round":
                vars(self)[name] = None
            return reader.read(name)

        return property(read, lambda self, value: self.reader.write(name, value))

    names = [one.name for one in fields(base) if one.name not in ("key", "fighters", "agenda")]
    return type(base.__name__, (base,), {name: watch(name) for name in (*names, *_SUMMARIES)})


_WatchedFighter = _watching(Fighter)


class _WatchedState(_watching(State)):  # type: ignore[misc]
    def is_surprised(self, fighter: Fighter) -> bool:
        return bool(self.reader.read("round") <= fighter.surprised_through)


class _Cast(Mapping[int, Fighter]):
    def __init__(self, scene: Scene, bits: int) -> None:
        self._scene, self._bits = scene, bits
        self.made: dict[int, Fighter] = {}

    def __getitem__(self, key: int) -> Fighter:
        if key not in self.made:
            scene = self._scene
            if key not in scene.keys:
                raise Unknown("a third fighter") if scene.pair else KeyError(key)
            reader = _Reader(scene, 0, self._bits, key - 1) if scene.pair else _Reader(scene, key, self._bits)
            self.made[key] = reader.watched(_WatchedFighter, key=key)
        return self.made[key]

    def __iter__(self) -> Iterator[int]:
        if self._scene.pair:
            raise Unknown("every fighter")
        return iter(self._scene.keys)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _Rehearsal(Play):
    """It copies nothing, logs nothing and asks nobody."""

    asks, resumed, dice, distance = False, True, None, None
    shows_working = False
    edited: set[int] = set()  # noqa: RUF012 - never added to

    def __init__(self, scene: Scene, bits: int, steps: tuple[Step, ...]) -> None:
        self.cast, self.notes_losses = _Cast(scene, bits), scene.notes_losses
        self.state = _Reader(scene, STATE, bits).watched(_WatchedState, fighters=self.cast, agenda=steps)

    def edit(self, key: int) -> Fighter:
        return self.cast[key]

    def emit(self, event: Event) -> None:
        pass
