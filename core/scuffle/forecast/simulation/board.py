"""The fight at hand during a run. It stands in for a `State`, so the engine's own code can read it and change it.

Each fighter is a `Figure`, whose facts are one number of bits. The board keeps count of who is active, so that no
question about the whole fight takes longer in a crowd.
"""

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from scuffle.forecast.learning.facts import SUMMARISED, TABLES, Facts, Name, summaries
from scuffle.forecast.learning.lessons import CONTEXT, IN_HOLDS, PERSONAL, Lessons
from scuffle.forecast.learning.routes import COUNTED, FELL, STIRRED, Routes
from scuffle.forecast.learning.tracer import WatchedTable
from scuffle.model import SIDES, Fighter, Side, State, Winner
from scuffle.model.state import Outlook
from scuffle.model.vocabulary import OTHER_SIDE
from scuffle.rules import sides

_KEY = attrgetter("key")
# The personal fields that bear on a fight, and that a `Moment` does not hold.
_IDENTITY = attrgetter(
    *(name for name in PERSONAL if name not in ("target", "closed_on", "last_turn_round", "placing"))
)
# What a figure holds as plain values too, so that reading them does not count as a look at its bits.
_COPIED = ("side", "active", "stands_off")
# A board keeps the figures of this many joiners from run to run, and makes any further ones afresh.
_MOST_KEPT = 100


@dataclass(frozen=True, eq=False)
class Stance:
    """What the guide knows of a fighter before their turn, with no look at their bits. Each is made once.

    It answers `policy.chosen_target` in advance, for each of `melees`. `attacks` is their usual allowance.
    """

    melees: tuple[bool, ...]
    attacks: int


_stance = cache(Stance)


class Figure(Fighter):
    """`first` is the fighter as they entered the fight, and `first_bits` has that fighter's facts.

    `aim` is the foe whom they last attacked by policy, while that is sure to be their target.
    """

    __slots__ = (*PERSONAL, *_COPIED, "aim", "bits", "board", "first", "first_bits", "is_free", "stance")
    __eq__, __hash__ = object.__eq__, object.__hash__
    active: Any
    stands_off: Any
    aim: "Figure"
    stance: Stance
    is_free: bool

    def __init__(self, board: "Board", fighter: Fighter) -> None:
        self.board, self.first = board, fighter
        self.bits = self.first_bits = board.facts.pack(fighter)
        self.begin()

    def begin(self) -> None:
        """Reset everything but the bits, which a run may already have changed when its turn is played again."""
        first = self.first
        for field in (*PERSONAL, *_COPIED):
            setattr(self, field, getattr(first, field))
        self.is_free = not first.restrained

    def read(self, name: Name) -> Any:
        board = self.board
        fact = board.facts.known.get(name) or board.facts.fact(name)
        if fact.flag & board.routes.changing:
            board.has_looked = True
        return fact.values[self.bits & fact.mask]

    @property
    def can_fight(self) -> bool:
        return bool(self.active and self.is_free)


def _fighters_fact(field: str) -> property:
    def read(figure: Figure) -> Any:
        fact = figure.board.facts.known[field]
        return figure.read(field) if fact.mask else fact.values[0]

    def read_table(figure: Figure) -> Any:
        return WatchedTable(figure, field)  # type: ignore[arg-type]

    def write(figure: Figure, value: Any) -> None:
        board = figure.board
        board.write(figure, {field: dict(value) if field in TABLES else value})
        if field == "pools" or field in SUMMARISED:
            board.write(figure, summaries(figure))
            if figure.active != board.facts.get(figure.bits, "active"):
                board.note(figure, FELL if figure.active else STIRRED, None)
        elif field in COUNTED:
            board.recount()

    return property(read_table if field in TABLES else read, write)


def _states_fact(field: str) -> property:
    def write(board: "Board", value: object) -> None:
        board.context = board.states_facts.put(board.context, {field: value})

    return property(lambda board: board.states_facts.get(board.context, field), write)


NOBODY: Any = object.__new__(Figure)
NOBODY.active = False


class Moment(NamedTuple):
    """All that a board holds but its figures' bits, as the fight opens or else as an ordinary turn begins."""

    is_opening: bool
    fields: dict[str, Any]
    figures: list[tuple[Figure, bool, int | None, Figure, int | None, Stance, int]]
    lists: list[tuple[list[Fighter], list[Fighter]]]


class Board(State):
    """Five flags say what has happened since they were last cleared:

    - `stirred`: something that may change whose turn comes next;
    - `came`: someone has joined or woken;
    - `recounted`: something that a `Moment` does not hold has changed;
    - `has_looked`: a fact that changes in play has been read, or any has been written;
    - `is_dated`: the engine has run a step, which may have read the round's number.

    When someone joins, `fighters` and `figures` are replaced and not changed, since earlier moments share them.
    """

    fighters: dict[int, Any]
    _standing: dict[Side, int]

    def __init__(self, state: State, routes: Routes) -> None:
        self.routes, lessons = routes, routes.lessons
        vars(self).update({name: value for name, value in vars(state).items() if name not in CONTEXT})
        self.facts: Facts = lessons.fighters
        held = tuple(sorted({key for hold in state.holds for key in (hold.holder, hold.captive)}))
        self.states_facts, self.context = lessons.state, lessons.state.put(lessons.state.pack(state), {IN_HOLDS: held})
        self.fighters = {key: Figure(self, fighter) for key, fighter in state.fighters.items()}
        for key in held:
            self.fighters[key].bits = self.facts.put(self.fighters[key].bits, {IN_HOLDS: (key,)})
        self.figures = [*self.fighters.values()]
        self._kept = self.figures[:]  # The figures that last from run to run, joiners included.
        self._joiners: dict[int, list[Figure]] = {}
        self.facts.put(0, {"surprised_through": 0, "dead": True})  # Give these codes now, to spare a `StartAgain`.
        self.came = self.has_looked = self.is_dated = False
        self.written = 0  # The bits that the engine has flipped, of any figure.
        self._company: Hashable = ()  # Who has joined, and how the next joiner would be numbered.
        self._set_up()
        for figure in self.figures:
            figure.first_bits = figure.bits  # These now have `IN_HOLDS`, and no surprise that has run out.

    def _set_up(self) -> None:
        self.recount()
        self.came = self.stirred = self.recounted = False
        self.start = self.moment()

    def deal(self) -> None:
        """Give the figures their first bits, those who may join included."""
        for figure in self._kept:
            figure.bits = figure.first_bits
        if self.recounted:
            vars(self).update(self.start.fields)
            for figure in self._kept:
                figure.begin()
            self._set_up()

    def moment(self, is_opening: bool = True) -> Moment:
        figures = [(f, f.active, f.target, f.aim, f.closed_on, f.stance, f.last_turn_round) for f in self.figures]
        fields = {**vars(self), "_standing": self._standing.copy()}
        fields.pop("start", None)
        return Moment(is_opening, fields, figures, [(one, one[:]) for one in self._lists])

    def go_back(self, moment: Moment, this_round: int) -> None:
        """Return to a moment, or to one like it in another round. The figures' bits stay as they are."""
        vars(self).update(moment.fields)
        later, self.round, self._standing = this_round - self.round, this_round, self._standing.copy()
        for one, active, target, aim, closed_on, stance, last_turn_round in moment.figures:
            one.active, one.target, one.closed_on, one.stance = active, target, closed_on, stance
            one.aim, one.last_turn_round = aim, last_turn_round + later
        for own, then in moment.lists:
            own[:] = then

    def likeness(self, *, in_brief: bool) -> Hashable:
        """What two moments between turns share if the same turns follow. `in_brief` forgets those who are down."""
        now, up = self.round, {one.key: one.key for one in self.figures if one.active or not in_brief}.get
        figures = [
            (up(f.target), up(f.closed_on), f.last_turn_round == now) if up(f.key) else None for f in self.figures
        ]
        figures += [] if in_brief else [one.active for one in self.figures]
        by_sides = self.lead and (self.lead, self.second_part, self.moved_sides)
        return (*figures, self._company, self.order, by_sides, self.context, now <= self._last_dated_round and now)

    def catch_up(self, edited: Iterable[int]) -> None:
        """After the engine has run on the board. It may have brought fighters in, or written personal fields."""
        self.stirred = True
        if len(self.fighters) > len(self.figures):
            self._admit([*self.fighters.values()][len(self.figures) :])
        for figure in map(self.fighters.__getitem__, edited):
            figure.aim = NOBODY
            if _IDENTITY(figure) != _IDENTITY(figure.first):
                self.recount()
        self._end_surprise()

    def _admit(self, fighters: list[Fighter]) -> None:
        """Make figures of those who have just joined. This reads no bits, so the next leg can be remembered."""
        joiners = [*map(self._figure_for, fighters)]
        self.fighters.update({one.key: one for one in joiners})
        self.figures = self.figures + joiners
        self.came |= any(one.active for one in joiners)
        self._company = self._company, *joiners, *self.last_number.items()
        surprised = [(one, one.first.surprised_through) for one in joiners if one.first.surprised_through]
        self._group(self._surprised + surprised)

    def _figure_for(self, fighter: Fighter) -> Figure:
        """The figure of the same joiner in an earlier run, since remembered legs name it, or else a new one."""
        candidates = self._joiners.setdefault(fighter.key, [])
        if figure := next((one for one in candidates if one.first == fighter), None):
            figure.begin()
            return figure
        figure = Figure(self, fighter)
        if len(self._kept) < len(self.start.figures) + _MOST_KEPT:
            candidates.append(figure)
            self._kept.append(figure)
        else:
            self.recounted = True
        return figure

    def write(self, figure: Figure, values: Mapping[Any, object]) -> None:
        before, figure.bits = figure.bits, self.facts.put(figure.bits, values)
        self.written, self.has_looked = self.written | before ^ figure.bits, True

    def note(self, figure: Figure, field: str, value: object) -> None:
        """Apply what a route has noted about a fighter."""
        if field not in (FELL, STIRRED):
            setattr(figure, field, value)
            figure.aim = NOBODY
        if field not in (FELL, "target", "closed_on"):
            self.recount()
        elif field == FELL and figure.active:
            self.fall(figure)

    def recount(self) -> None:
        """Work out afresh, from their bits, all that the board keeps count of."""
        fact = self.facts.get
        for figure in self.figures:
            self.came |= fact(figure.bits, "active") and not figure.active
            figure.side, figure.active = fact(figure.bits, "side"), fact(figure.bits, "active")
            figure.stands_off, figure.is_free = vars(Fighter)["stands_off"].fget(figure), not figure.restrained
        self.recounted = True
        self._group([(one, one.surprised_through) for one in self.figures if one.surprised_through])
        self._end_surprise()

    def _group(self, surprised: list[tuple[Figure, int]]) -> None:
        """Sort the figures into sides. A stance goes by the first weapon, since a wrong one costs only a query."""
        self._outlooks, self._lists = dict[Side, Outlook](), list[list[Fighter]]()
        for side in SIDES:
            numbers, foes, at_hand, _ = State.outlook(self, side)
            is_simple = len(at_hand) == len(foes)
            self._outlooks[side] = Outlook(numbers, foes, foes if is_simple else at_hand, [])
            self._lists += [foes] if is_simple else [foes, at_hand]
            for one in map(self.fighters.__getitem__, numbers):
                melees = (False, True) if is_simple else (not one.first.in_hand.reach,)
                one.aim, one.stance = NOBODY, _stance(melees, one.attacks_a_turn)
        self._standing = {side: sum(one.side == side and one.can_fight for one in self.figures) for side in SIDES}
        dates = (*(last for _, last in surprised), *(one.joined_round for one in self.figures))
        self._surprised, self._last_dated_round, self.stirred = surprised, max(dates, default=0), True

    def past_surprise(self) -> list[Figure]:
        """Those whose surprise has run out since this was last asked. The caller clears it from their bits."""
        if not self._surprised:
            return []
        over = [figure for figure, last in self._surprised if last < self.round]
        self._surprised = [one for one in self._surprised if one[1] >= self.round]
        return over

    def _end_surprise(self) -> None:
        for figure in self.past_surprise():
            self.write(figure, {"surprised_through": 0})

    def find(self, name: str | int) -> Fighter:
        """An action that was chosen with roles has keys in place of names."""
        return self.fighters[name] if isinstance(name, int) else super().find(name)

    def find_all(self, names: list[Any]) -> list[Fighter]:
        return [*map(self.find, names)] if names and isinstance(names[0], int) else super().find_all(names)

    @property
    def allies(self) -> list[Figure]:
        """Those who have joined the investigators during this run."""
        return [one for one in self.figures[len(self.start.figures) :] if one.side == "investigators"]

    def outlook(self, side: Side) -> Outlook:
        return self._outlooks[side]

    def fall(self, figure: Figure) -> Winner | None:
        """A fighter has stopped being active. Returns the winner, if there now is one."""
        figure.active, side, standing = False, figure.side, self._standing
        if side in OTHER_SIDE:
            _, foes, at_hand, _ = self._outlooks[OTHER_SIDE[side]]
            del foes[bisect_left(foes, figure.key, key=_KEY)]
            if at_hand is not foes and not figure.stands_off:
                del at_hand[bisect_left(at_hand, figure.key, key=_KEY)]
        standing[side] -= figure.is_free
        return None if standing[side] else self.victor()

    def victor(self) -> Winner | None:
        return sides.victor(self._standing["investigators"] > 0, self._standing["opponents"] > 0)


for _name in Lessons(False).fighters.fields:
    if _name != "side":
        setattr(Figure, _name, _fighters_fact(_name))
for _name in CONTEXT:
    setattr(Board, _name, _states_fact(_name))
