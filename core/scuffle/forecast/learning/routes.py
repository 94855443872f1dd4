"""Lessons joined end to end, so that all that happens between two dice takes one look-up for each fighter involved.

A route is a graph that a run walks. It has three kinds of stop:

- a `Fork` looks at one fighter's bits, may flip some, and names the next stop;
- a list is a die, whose face is the index of the next stop;
- a `Pause` is where the agenda runs out, or a query needs an answer, or the engine must run the next step.

A fork's table is filled as runs reach it. A fact that has never varied needs no fork. So when a fact first varies,
every route is dropped and the run starts again. The lessons stay, which makes the routes quick to lay again.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from scuffle.dice import FACES
from scuffle.forecast.learning.lessons import ROLL, STATE, Done, Lesson, Lessons, Note
from scuffle.forecast.learning.roles import TARGET, Query
from scuffle.model.agenda import Step

Stop = Any
# Notes on facts of which the simulator keeps count: a fighter has only stopped being active, or it is something else.
FELL, STIRRED = "fell", "stirred"
COUNTED = ("active", "side", "range", "restrained", "surprised_through", "armor", "mook", "attacks", "routine")
# Facts that are the same for everyone who is active.
_TRUE_OF_THE_ACTIVE = ("active", "conscious", "dead", "fled", "surrendered", "out_of_play")
_TURNS, _CLOSES, _FELLS = Note(0, "target", TARGET), Note(0, "closed_on", TARGET), Note(1, FELL, None)


class Position(NamedTuple):
    """A moment within an agenda. It has the `context` (the state's bits), `roles` fighters, and `notes` to be applied.

    If there is a `closing`, that makes a last step of the number of roles, once the agenda has run out.
    """

    agenda: tuple[Lesson, ...]
    context: int
    roles: int
    closing: Callable[[int], Step] | None = None
    notes: tuple[Note, ...] = ()


class StartAgain(Exception):
    """What was known has been dropped, and the run must be played again from its first die."""


class Fork:
    """`seen[bits]` is the new bits and the next stop, for the fighter in the role `place`.

    Behind that, `table[bits & mask]` has the flip and the next stop. `mask` covers the facts in `read`. It only widens,
    and an older entry stays true: it read less, or saw zeros there. `known` has the facts, by place, that the forks
    before this one have settled.
    """

    __slots__ = ("known", "mask", "place", "position", "read", "seen", "slot", "table")

    def __init__(self, position: Position, known: tuple[tuple[int, int, int], ...] = ()) -> None:
        self.position, self.known, self.place, self.mask, self.read = position, known, 0, 0, 0
        self.table: dict[int, tuple[int, Stop]] = {}
        self.seen: dict[int, tuple[int, Stop]] = {}
        # The die and the face that lead here. If this fork turns out to need no fighter, the next stop replaces it.
        self.slot: tuple[list[Stop], int] | None = None


class Pause:
    """A stop at which the notes and the context are applied to the fight at hand."""

    __slots__ = ("closes", "fells", "next", "onward", "position", "query", "usual")

    def __init__(self, position: Position, query: Query | None = None) -> None:
        self.position, self.query = position, query
        self.next: dict[Any, Any] = {}
        # Most pauses end an attack on the target, and the simulator's inner loop applies those notes itself.
        self.usual = not position.agenda and _TURNS in position.notes and {*position.notes} <= {_TURNS, _CLOSES, _FELLS}
        self.closes, self.fells = _CLOSES in position.notes, _FELLS in position.notes
        self.onward: Any = None


class Routes:
    """`size` counts the entries. `laid` holds whatever else lasts only as long as the routes do."""

    def __init__(self, notes_losses: bool) -> None:
        self.lessons = Lessons(notes_losses)
        self._space = self.lessons.fighters.space
        self._bits = self._varying = self.changing = self._notable = 0
        self.drop()

    def drop(self) -> None:
        self.size, self.laid = 0, dict[object, Any]()
        self._forks: dict[object, Fork] = {}
        self._numbers: dict[int, int] = {}
        self._dice: dict[Position, list[Stop]] = {}
        self._pauses: dict[tuple[Position, Query | None], Pause] = {}

    def refresh(self) -> None:
        """Call this when bits may have been given out. It may raise `StartAgain`."""
        if self._bits != self._space.size:
            self._bits, varied, self._varying = self._space.size, self._varying, len(self._space.varying)
            for fork in self._forks.values():
                fork.mask = self._space.masks[fork.read]
            self._take_stock(start_again=varied != self._varying)

    def will_change(self, flip: int) -> None:
        """Say that these bits change during a fight, and do not just tell fighters apart. It may raise `StartAgain`."""
        if flip & ~self._space.masks[self.changing]:
            self.changing |= sum(fact.flag for fact in self._space.varying if fact.mask & flip)
            self._take_stock(start_again=True)

    def _take_stock(self, *, start_again: bool) -> None:
        # The board itself ends surprise. A death is rare, and would cost a late start.
        self.changing |= sum(self.lessons.fighters.known[name].flag for name in ("surprised_through", "dead"))
        counted = sum(self.lessons.fighters.known[name].mask for name in COUNTED)
        self._notable = counted | ~self._space.masks[self.changing]
        if start_again:
            self.drop()
            raise StartAgain

    def skipping(self, stop: Stop, cast: Sequence[Any]) -> Stop:
        """The first stop from here at which these fighters may go different ways in different runs."""
        known = self.lessons.fighters.known
        while type(stop) is Fork and (stop.table or self.extend(stop, cast) is stop):
            figure = cast[stop.place]
            if figure.bits not in stop.seen:
                self.extend(stop, cast)
            settled = sum(known[name].flag for name in _TRUE_OF_THE_ACTIVE) if figure.active else 0
            if stop.read & self.changing & ~settled or stop.seen[figure.bits][0] != figure.bits:
                break
            stop = stop.seen[figure.bits][1]
        return stop

    def fork(self, position: Position, known: tuple[tuple[int, int, int], ...] = ()) -> Fork:
        if (fork := self._forks.get(key := (position, known))) is None:
            fork = self._forks[key] = Fork(position, known)
        return fork

    def pause(self, position: Position, query: Query | None = None) -> Pause:
        return self._pauses.get((position, query)) or self._pauses.setdefault((position, query), Pause(position, query))

    def _with_first(self, position: Position, face: int | None, answer: tuple[Any, ...] = ()) -> Position:
        first = position.agenda[0]
        lesson = self.lessons.of(first.step, face or first.face, first.answers + answer)
        return Position((lesson, *position.agenda[1:]), *position[1:])

    def _die(self, position: Position) -> list[Stop]:
        if (die := self._dice.get(position)) is None:
            die = self._dice[position] = [None, *(self.fork(self._with_first(position, face)) for face in FACES)]
            for face in FACES:
                die[face].slot = die, face
        return die

    def after(self, pause: Pause, answer: object, roles: int) -> Fork:
        """The stop that follows from an answer to a pause's query."""
        if (fork := pause.next.get((answer, roles))) is None:
            position = self._with_first(pause.position, None, ((pause.query, answer),))
            fork = pause.next[answer, roles] = self.fork(position._replace(roles=roles, notes=()))
        return fork

    def does_nothing(self, fork: Fork) -> bool:
        """Whether a route for one fighter ends at once with nothing changed, whoever they are."""
        read, stop = self._walk(fork.position, [self.lessons.fighters.sample, fork.position.context])
        return not self._space.masks[read.get(0, 0)] and stop is self.pause(Position((), fork.position.context, 1))

    def _walk(self, position: Position, bits: list[int]) -> tuple[dict[int, int], Stop]:
        """Follow the lessons, changing `bits`. Returns the facts that were read, by place, and the next stop.

        That is a die, a pause, or a step that looks at a further fighter, whose fork many routes can then share.
        """
        agenda, _, roles, closing, notes = position
        read: dict[int, int] = {}
        masks, outcome, has_begun = self._space.masks, None, False
        while agenda or closing:
            if closing and not agenda:
                agenda, closing = (self.lessons.of(closing(roles)),), None
            (_, reads), outcome = self.lessons.outcome(agenda[0], bits)
            self.refresh()
            if has_begun and any(masks[flags] and not masks[read.get(at, 0)] for at, flags in reads):
                return read, self.fork(Position(agenda, bits[STATE], roles, closing, notes))
            for at, flags in reads:
                read[at] = read.get(at, 0) | flags
            if type(outcome) is not Done:
                break
            agenda, notes, has_begun = outcome.pushed + agenda[1:], notes + outcome.notes, True
            for at, flip in outcome.flips:
                if at != STATE and flip & self._notable:
                    notes += self._noted(at, bits[at], flip)
                bits[at] ^= flip
        position = Position(agenda, bits[STATE], roles, closing, notes)
        if outcome == ROLL:
            return read, self._die(position)
        return read, self.pause(position, outcome if isinstance(outcome, Query) else None)

    def _noted(self, at: int, bits: int, flip: int) -> tuple[Note, ...]:
        known = self.lessons.fighters.known
        self.will_change(flip)
        if not (changed := [name for name in COUNTED if flip & known[name].mask]):
            return ()
        return (Note(at, FELL if changed == ["active"] and known["active"].of(bits) else STIRRED, None),)

    def extend(self, fork: Fork, cast: Sequence[Any]) -> Stop:
        """Give a fork an entry for these fighters, and return the stop from which to go on."""
        self.size += 1
        if fork.table:
            own = cast[fork.place].bits
            if entry := fork.table.get(own & fork.mask):
                return self._see(fork, own, *entry)
        bits = [*(fighter.bits for fighter in cast), fork.position.context]
        read, stop = self._walk(fork.position, bits)
        masks, flips = self._space.masks, [now ^ fighter.bits for fighter, now in zip(cast, bits, strict=False)]
        unknown = dict(read)
        for at, flags, _ in fork.known:
            unknown[at] = unknown.get(at, 0) & ~flags
        # The fighter who changes is looked at last, so that the same look-up can change them.
        needed = sorted((at for at, flags in unknown.items() if masks[flags]), key=lambda at: (flips[at] != 0, -at))
        if not (needed or fork.table) and fork.slot:
            fork.slot[0][fork.slot[1]] = stop
            return stop
        if not fork.table:
            fork.place = needed[0] if needed else 0
        place, own = fork.place, cast[fork.place].bits
        flags = read.get(place, 0)
        fork.read |= flags
        fork.mask = masks[fork.read]
        if any(at != place for at in needed):
            entry = 0, self.fork(fork.position, (*fork.known, (place, flags, own & masks[flags])))
        else:
            for at, flip in enumerate(flips):
                stop = _flipping(at, flip, stop) if flip and at != place else stop
            entry = flips[place], stop
        fork.table[own & fork.mask] = entry
        return self._see(fork, own, *entry)

    def _see(self, fork: Fork, bits: int, flip: int, stop: Stop) -> Fork:
        # One object stands for each number, since a dict finds the very same key faster than an equal one.
        fork.seen[bits] = self._numbers.setdefault(bits ^ flip, bits ^ flip) if flip else bits, stop
        return fork


def _flipping(place: int, flip: int, stop: Stop) -> Fork:
    fork = Fork(Position((), 0, 0))
    fork.place, fork.table[0] = place, (flip, stop)
    return fork
