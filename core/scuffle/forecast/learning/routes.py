"""Lessons joined end to end, so that all that happens between two dice takes one look-up for each fighter involved.

A route is a graph that a run walks. It has three kinds of stop:

- a `Fork` looks at one fighter's bits, may flip some, and names the next stop;
- a `Die` has a next stop for each face;
- a `Pause` is where the agenda runs out, or a query needs an answer, or the engine must run the next step.

Each stop has a `way`, the bare pair that a run holds in its place, since that is quickest to follow: a role and the
fork's `seen`, or `DIE` and a list by face, or `PAUSE` and the pause.

A fork's table is filled as runs reach it. A fact that has never varied needs no fork. So when a fact first varies,
every route is dropped and the run starts again. The lessons stay, which makes the routes quick to lay again.

A fact that varies may only tell fighters apart, as a rating does, or it may be `changing` in play, as a pool is. A run
skips the forks that read no changing fact. So when a fact first changes, the run starts again, but the routes stay.
"""

from collections.abc import Callable, Sequence
from operator import xor
from typing import Any, NamedTuple

from scuffle.dice import FACES
from scuffle.forecast.learning.lessons import ROLL, STATE, Done, Lesson, Lessons, Note
from scuffle.forecast.learning.roles import TARGET, Query

Stop = Any
Way = tuple[int, Any]
DIE, PAUSE = -1, -2
# The board keeps count of the `COUNTED` facts, so a route notes a change in one. The note is `FELL` if a fighter has
# only stopped being active, and `STIRRED` for any other change.
FELL, STIRRED = "fell", "stirred"
COUNTED = (
    *("active", "side", "range", "restrained", "surprised_through"),
    *("armor", "mook", "attacks", "routine", "tactics"),
)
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
    closing: Callable[[Lessons, int], Lesson] | None = None
    notes: tuple[Note, ...] = ()


class StartAgain(Exception):
    """What was known has been dropped, and the run must be played again from its first die."""


class Fork:
    """`seen[bits]` is the new bits and the next way, for the fighter in the role `place`. `seen[None]` is the fork.

    Behind that, `table[bits & mask]` has the flip and the next stop. `mask` covers the facts in `read`. It only widens,
    and an older entry stays true: it read less, or saw zeros there. `known` has the facts, by place, that the forks
    before this one have settled.
    """

    __slots__ = ("known", "mask", "place", "position", "read", "seen", "slots", "table", "way")

    def __init__(self, position: Position, known: tuple[tuple[int, int, int], ...] = ()) -> None:
        self.position, self.known, self.place, self.mask, self.read = position, known, 0, 0, 0
        self.table: dict[int, tuple[int, Stop]] = {}
        self.seen: dict[int | None, Any] = {None: self}
        # Until the fork knows its `place`, its way has a table that stays empty.
        self.way: Way = 0, {None: self}
        # The dice and faces that lead here before the fork has an entry. The first entry gives them the fork's true
        # way, or the next stop's if the fork turns out to need no fighter.
        self.slots: list[tuple[list[Way], int]] = []

    def look_at(self, place: int) -> None:
        self.place, self.way = place, (place, self.seen)


class Die(NamedTuple):
    way: Way


class Pause:
    """A stop at which the notes and the context are applied to the fight at hand."""

    __slots__ = ("closes", "fells", "next", "onward", "position", "query", "usual", "way")

    def __init__(self, position: Position, query: Query | None = None) -> None:
        self.position, self.query, self.way = position, query, (PAUSE, self)
        self.next: dict[Any, Any] = {}
        # Most pauses end an attack on the target, and the guide's inner loop applies those notes itself.
        self.usual = not position.agenda and _TURNS in position.notes and {*position.notes} <= {_TURNS, _CLOSES, _FELLS}
        self.closes, self.fells = _CLOSES in position.notes, _FELLS in position.notes
        self.onward: Any = None


class Routes:
    """`size` counts the entries. `laid` holds whatever else lasts only as long as the routes do.

    `era` is replaced when the routes are dropped, and when a further fact turns out to be `changing`.
    """

    def __init__(self, notes_losses: bool) -> None:
        self.lessons = Lessons(notes_losses)
        self._space = self.lessons.fighters.space
        self._bits = self._varying = self.changing = self._notable = 0
        self.drop()

    def drop(self) -> None:
        self.size, self.laid, self.era = 0, dict[object, Any](), object()
        self._forks: dict[object, Fork] = {}
        self._numbers: dict[int, int] = {}
        self._dice: dict[Position, Die] = {}
        self._pauses: dict[tuple[Position, Query | None], Pause] = {}

    def refresh(self) -> None:
        """Call this when bits may have been given out. It may raise `StartAgain`."""
        if self._bits != self._space.size:
            self._bits, varied, self._varying = self._space.size, self._varying, len(self._space.varying)
            for fork in self._forks.values():
                fork.mask = self._space.masks[fork.read]
            self._take_stock()
            if varied != self._varying:
                self.drop()
                raise StartAgain

    def will_change(self, flip: int) -> None:
        """Say that these bits change during a fight, and do not just tell fighters apart. It may raise `StartAgain`."""
        if flip & ~self._space.masks[self.changing]:
            were_fixed = self.has_fixed_attacks
            self.changing |= sum(fact.flag for fact in self._space.varying if fact.mask & flip)
            self._take_stock()
            self.era = object()
            if were_fixed != self.has_fixed_attacks:
                self.drop()
            raise StartAgain

    @property
    def has_fixed_attacks(self) -> bool:
        """Whether nothing has been seen to change anyone's usual allowance of attacks. Routes may count on that."""
        return not any(self.lessons.fighters.known[name].flag & self.changing for name in ("attacks", "routine"))

    def _take_stock(self) -> None:
        # These count as changing from the first. The board may end a surprise by itself, with no route to report it.
        # A death is rare, so finding it late would make the runner forget many legs.
        self.changing |= sum(self.lessons.fighters.known[name].flag for name in ("surprised_through", "dead"))
        counted = sum(self.lessons.fighters.known[name].mask for name in COUNTED)
        self._notable = counted | ~self._space.masks[self.changing]

    def skipping(self, stop: Stop, cast: Sequence[Any]) -> Way:
        """The way to the first stop from here at which these fighters may go different ways in different runs."""
        known = self.lessons.fighters.known
        while type(stop) is Fork:
            flip, following = self._entry(stop, cast)
            settled = sum(known[name].flag for name in _TRUE_OF_THE_ACTIVE) if cast[stop.place].active else 0
            if flip or stop.read & self.changing & ~settled:
                break
            stop = following
        return stop.way  # type: ignore[no-any-return]

    def fork(self, position: Position, known: tuple[tuple[int, int, int], ...] = ()) -> Fork:
        if (fork := self._forks.get(key := (position, known))) is None:
            fork = self._forks[key] = Fork(position, known)
        return fork

    def pause(self, position: Position, query: Query | None = None) -> Pause:
        return self._pauses.get((position, query)) or self._pauses.setdefault((position, query), Pause(position, query))

    def _die(self, position: Position) -> Die:
        if (die := self._dice.get(position)) is None:
            (first, *rest), ways = position.agenda, list[Any]([None] * (1 + len(FACES)))
            for face in FACES:
                _lead_to(self.fork(Position((first.given(face), *rest), *position[1:])), ways, face)
            die = self._dice[position] = Die((DIE, ways))
        return die

    def after(self, pause: Pause, query: Query, answer: object, roles: int) -> Fork:
        """The stop that follows from an answer to a pause's query."""
        if (fork := pause.next.get((answer, roles))) is None:
            first, *rest = pause.position.agenda
            agenda = first.given(None, ((query, answer),)), *rest
            fork = pause.next[answer, roles] = self.fork(pause.position._replace(agenda=agenda, roles=roles, notes=()))
        return fork

    def does_nothing(self, fork: Fork) -> bool:
        """Whether a route for one fighter ends at once with nothing changed, whoever they are."""
        read, stop = self._walk(fork.position, [self.lessons.fighters.sample, fork.position.context])
        return not self._space.masks[read.get(0, 0)] and stop is self.pause(Position((), fork.position.context, 1))

    def _walk(self, position: Position, bits: list[int]) -> tuple[dict[int, int], Stop]:
        """Follow the lessons, changing `bits`. Returns the facts that were read, by place, and the next stop.

        That is a die, a pause, or a step whose fork many routes can then share: one that looks at a further fighter,
        or is the first to look at what changes in one.
        """
        agenda, _, roles, closing, notes = position
        read: dict[int, int] = {}
        space, masks, outcome_of, outcome, has_begun = self._space, self._space.masks, self.lessons.outcome, None, False
        while agenda or closing:
            if closing and not agenda:
                agenda, closing = (closing(self.lessons, roles),), None
            lesson = agenda[0]
            reads, outcome = outcome_of(lesson, bits)
            if self._bits != space.size:
                self.refresh()
            if has_begun and not lesson.answers:
                for at, flags in reads:
                    known = read.get(at, 0)
                    if (masks[flags] and not masks[known]) or (flags & self.changing and not known & self.changing):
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

    def extend(self, fork: Fork, cast: Sequence[Any]) -> Way:
        """Take a fighter past a fork that has not seen them, and past any that look at them next. Remember how."""
        flip, stop = fork.table.get(cast[fork.place].bits & fork.mask) or self._entry(fork, cast)
        figure = cast[place := fork.place]
        before = figure.bits
        figure.bits ^= flip
        while type(stop) is Fork and (stop.place == place or not stop.table):
            flip, following = stop.table.get(figure.bits & stop.mask) or self._entry(stop, cast)
            if stop.place == place:
                figure.bits, stop = figure.bits ^ flip, following
        # One object stands for each number, since a dict finds the very same key faster than an equal one.
        figure.bits = self._numbers.setdefault(figure.bits, figure.bits)
        way: Way = stop.way
        fork.seen[before] = figure.bits, *way
        self.size += 1
        return way

    def _entry(self, fork: Fork, cast: Sequence[Any]) -> tuple[int, Stop]:
        """The flip and the next stop for these fighters, from the fork's table or else from the lessons."""
        if entry := fork.table.get(cast[fork.place].bits & fork.mask):
            return entry
        before = [fighter.bits for fighter in cast]
        read, stop = self._walk(fork.position, bits := [*before, fork.position.context])
        masks, flips, unknown = self._space.masks, [*map(xor, before, bits)], read.copy()
        for at, flags, _ in fork.known:
            unknown[at] = unknown.get(at, 0) & ~flags
        needed = [at for at, flags in unknown.items() if masks[flags]]
        if is_new := not fork.table:
            # The fighter who changes is looked at last, so that the same look-up can change them.
            fork.look_at(min(needed, key=lambda at: (flips[at] != 0, -at), default=0))
        place, own = fork.place, before[fork.place]
        flags = read.get(place, 0)
        fork.read |= flags
        fork.mask = masks[fork.read]
        if needed and needed != [place]:
            entry = 0, self.fork(fork.position, (*fork.known, (place, flags, own & masks[flags])))
        else:
            for at, flip in enumerate(flips):
                stop = _flipping(at, flip, stop) if flip and at != place else stop
            entry = flips[place], stop
        fork.table[own & fork.mask] = entry
        self.size += 1
        for slot in fork.slots if is_new else ():
            _lead_to(fork if needed else stop, *slot)
        return entry


def _lead_to(stop: Stop, ways: list[Way], face: int) -> None:
    ways[face] = stop.way
    if type(stop) is Fork and not stop.table:
        stop.slots.append((ways, face))


def _flipping(place: int, flip: int, stop: Stop) -> Fork:
    fork = Fork(Position((), 0, 0))
    fork.look_at(place)
    fork.table[0] = flip, stop
    return fork
