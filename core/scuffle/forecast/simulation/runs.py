"""One run: a fight played to its end by policy, with the same dice in the same order as the engine.

The `Guide` says which route to walk next, and that turns only on how the routes before it ended. In a small fight the
same moments come up again and again, so the runner remembers each of the guide's answers as a *leg*, and a run goes
from leg to leg without asking. At a leg that is new, the guide is taken back to the start of that turn and caught up.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from scuffle.engine import acting
from scuffle.forecast.learning.facts import Memo
from scuffle.forecast.learning.routes import DIE, PAUSE, Fork, Pause, Routes, StartAgain
from scuffle.forecast.simulation.board import Board, Figure, Moment
from scuffle.forecast.simulation.guide import Guide, Leading
from scuffle.forecast.tally import Standing
from scuffle.model import State, Winner

# Past this many entries, the tables are dropped, so that memory stays flat.
_MOST_LEARNED = 300_000
# The room for remembering: a leg takes 1, and a moment 1 for each fighter. In a crowd, few moments ever come up twice.
_MOST_REMEMBERED = 60_000
# Catching the guide up goes through all the earlier legs of a turn, so only this many of them are remembered.
_MOST_IN_A_TURN = 40
# The last leg of a fight takes this many rounds more, which ends the loop. Its cast is how the fight ended.
_FOR_EVER = 10**6


class Tables:
    """What is known of the engine's steps. Fights that are much alike can share it; no result depends on that."""

    def __init__(self, *, notes_losses: bool = False) -> None:
        self.routes = Routes(notes_losses)
        fact = self.routes.lessons.fighters.get
        self.standings = Memo[int, Standing](lambda bits: Standing.of(fact(bits, "pools"), fact(bits, "active")))

    def tidy(self) -> None:
        """Call this before a batch of runs. Other fights may have used the tables since the last one."""
        with suppress(StartAgain):
            self.routes.refresh()
        if self.routes.size + len(self.standings) > _MOST_LEARNED:
            self.routes.drop()
            self.routes.lessons.of.clear()
            self.standings.clear()


class _Since(NamedTuple):
    """How to bring the guide to a route again: go back to the `moment`, `rounds` ago, and send it these `pauses`."""

    moment: Moment
    pauses: tuple[Pause | None, ...] = ()
    rounds: int = 0


# The leg that follows each pause of one route. A leg that holds for one round only is under the pause and that round.
# The key `_Since` has how the route was reached.
_Onward = dict[Any, Any]
# The cast, the two parts of the route's way, what follows, and the rounds that have ended since the leg before.
_Leg = tuple[Any, int, Any, _Onward, int]
_Route = tuple[tuple[Any, ...], Fork]


def _walk(route: _Route, faces: Iterator[int], routes: Routes, send: Callable[[Pause], _Route] | None = None) -> Pause:
    """To the route's pause. With `send`, it goes on along the routes which that gives, until the fight ends."""
    cast, start = route
    place, table = start.way
    while True:
        if place >= 0:
            figure = cast[place]
            try:
                figure.bits, place, table = table[figure.bits]
            except KeyError:
                place, table = routes.extend(table[None], cast)
        elif place == DIE:
            place, table = table[next(faces)]
        elif send:
            cast, start = send(table)
            place, table = start.way
        else:
            return table  # type: ignore[no-any-return]


class Runner:
    """Plays from a state that waits for a die or for nothing, and stops short of `last_round`.

    `won_in` is the length of the fight, if it is already won. After a run that has a winner, `context` has the state's
    bits, and `allies` are those who joined the investigators.
    """

    def __init__(self, tables: Tables, state: State, won_in: int, last_round: int, *, remembers: bool = True) -> None:
        self._routes, self._won_in, self._first_round, self._last_round = tables.routes, won_in, state.round, last_round
        self.board = Board(replace(state, pending=None), tables.routes)
        self.guide, self._is_due = Guide(self.board, tables.routes, last_round), acting.due(state) is not None
        # Until a rule shows that it matters, moments that differ only in those who are down count as the same.
        self._in_brief, self.context, self.allies = True, 0, list[Figure]()
        self._remembers = remembers
        self._forget()

    def _forget(self) -> None:
        self._era, self._room = self._routes.era, _MOST_REMEMBERED * self._remembers
        self._openings, self._turns = dict[Hashable, _Onward](), dict[Hashable, _Onward]()

    def play(
        self, faces: Iterator[int], opening: Hashable = None, lay_out: Callable[[], None] | None = None
    ) -> tuple[Winner | None, int]:
        """The winner and the fight's length, once the board is dealt. It may raise `StartAgain`.

        `lay_out` changes the board before play. It must do the same whenever the `opening` is the same.
        """
        if self._era is not self._routes.era:
            self._forget()
        if (onward := self._openings.get(opening)) is None:
            onward = self._open(opening, lay_out)
        now, last = self._first_round, self._last_round
        cast: Any = ()
        table: Any = None
        place = PAUSE
        # This is `_walk` again, since a call for each leg would add a quarter to the cost of a small fight.
        while True:
            if place >= 0:
                figure = cast[place]
                try:
                    figure.bits, place, table = table[figure.bits]
                except KeyError:
                    place, table = self._routes.extend(table[None], cast)
            elif place == DIE:
                place, table = table[next(faces)]
            else:
                try:
                    cast, place, table, onward, rounds = onward[table]
                except KeyError:
                    cast, place, table, onward, rounds = self._ask(onward, table, now, faces)
                if rounds and (now := now + rounds) >= last:
                    break
        winner, self.context, self.allies = cast if now >= _FOR_EVER else (None, 0, [])
        return winner, now - _FOR_EVER if winner else last - 1

    def _open(self, opening: Hashable, lay_out: Callable[[], None] | None) -> _Onward:
        self.board.go_back(self.board.start, self._first_round)
        if lay_out:
            lay_out()
        return self._remember(self._openings, opening, is_opening=True)

    def _remember(self, moments: dict[Hashable, _Onward], key: Hashable, *, is_opening: bool = False) -> _Onward:
        onward: _Onward = {_Since: _Since(self.board.moment(is_opening))}
        if self._room > 0:
            moments[key], self._room = onward, self._room - len(self.board.figures)
        return onward

    def _ask(self, onward: _Onward, pause: Pause | None, now: int, faces: Iterator[int]) -> _Leg:
        """The leg after a pause that is new. If that turns on anyone's bits, the guide plays on to a later leg."""
        if dated := onward.get((pause, now)):
            return dated  # type: ignore[no-any-return]
        board, guide, (moment, pauses, rounds) = self.board, self.guide, onward[_Since]
        board.go_back(moment, now - rounds)
        guide.faces, guide.marks_turns, guide.won_in = faces, True, self._won_in
        leading = guide.from_the_start(is_due=self._is_due) if moment.is_opening else guide.from_a_turn()
        for earlier in pauses:
            leading.send(earlier)
        board.has_looked = board.is_dated = self._has_played_on = False
        try:
            route = leading.send(pause)
            if route and self._room > 0 and len(pauses) < _MOST_IN_A_TURN and not (board.has_looked or board.recounted):
                self._room -= 1
                after = {_Since: _Since(moment, (*pauses, pause), rounds + board.round - now)}
                leg: _Leg = (*self._shortened(*route), after, board.round - now)
            else:
                leg = (*self._next_turn(leading, route, faces), board.round - now)
        except StopIteration:
            leg = (board.winner, board.context, board.allies), PAUSE, None, onward, _FOR_EVER + guide.won_in - now
        if board.recounted and self._in_brief:
            self._in_brief = False
            self._forget()
            raise StartAgain
        if not (self._has_played_on or board.has_looked or board.recounted):
            onward[(pause, now) if board.is_dated else pause] = leg
        return leg

    def _shortened(self, cast: tuple[Any, ...], start: Fork) -> tuple[Any, int, Any]:
        return cast, *self._routes.skipping(start, cast)

    def _next_turn(self, leading: Leading[None], route: Any, faces: Iterator[int]) -> tuple[Any, int, Any, _Onward]:
        """Play on to a turn whose first leg is known or can be remembered, or else to the end of the fight."""
        board, routes = self.board, self._routes
        send: Callable[[Pause | None], Any] = leading.send
        while self._room > 0 and not board.recounted:
            if route:
                self._has_played_on = True
                route = send(_walk(route, faces, routes))
                continue
            if (turn := self._turns.get(likeness := board.likeness(in_brief=self._in_brief))) is None:
                turn = self._remember(self._turns, likeness)
            if None not in turn:
                had_looked, board.has_looked = board.has_looked, False
                route = send(None)
                if board.has_looked:
                    continue
                # The guide is sent None twice: to start it, and at its mark.
                turn[None] = (*self._shortened(*route), {_Since: _Since(turn[_Since].moment, (None, None))}, 0)
                board.has_looked = had_looked
            cast, place, table, onward, _ = turn[None]
            return cast, place, table, onward
        self._has_played_on, self.guide.marks_turns = True, False
        _walk(route or send(None), faces, routes, send)
        raise AssertionError("The guide ends the walk by stopping.")
