"""Leads one run from route to route: whose turn it is, whom they attack, and when the round and the fight end.

The guide is a generator. It yields a route with the fighters in its roles, and is sent the pause at which the route
stopped. The order of turns, the choice of target and the winner come from the engine's own functions, run on the board.
Whenever something less usual comes up, such as an interrupt or a joiner, the engine's whole loop takes over until the
next ordinary turn.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from scuffle.engine import acting, turns
from scuffle.engine.step import do_step
from scuffle.forecast.learning.lessons import field_of
from scuffle.forecast.learning.roles import ACTOR, Role, with_keys
from scuffle.forecast.learning.routes import Fork, Pause, Routes
from scuffle.forecast.learning.tracer import Unseen
from scuffle.forecast.simulation.board import Board
from scuffle.forecast.simulation.starts import Act, EndSurprise, Starts, starts_in
from scuffle.model import Fighter, Winner, events
from scuffle.rules.policy import chosen_target

_Result = TypeVar("_Result")
# None is yielded as an ordinary turn is about to begin, if the guide `marks_turns`.
Leading = Generator[tuple[tuple[Any, ...], Fork] | None, Any, _Result]


class Guide(Unseen):
    """It is also the `Play` that the engine is given. `won_in` is the round in which the fight was last decided."""

    state: Board
    faces: Iterator[int]
    marks_turns = ends_every_turn = True

    def __init__(self, board: Board, routes: Routes, last_round: int) -> None:
        super().__init__(board, routes.lessons.notes_losses)
        self._routes, self._last_round, self.won_in = routes, last_round, 0

    def edit(self, key: int) -> Fighter:
        self.edited.add(key)
        return super().edit(key)

    def emit(self, event: events.Event) -> None:
        if isinstance(event, events.Won):
            self.won_in = event.round

    def roll(self, key: int) -> int:
        face, self.face, self.state.has_looked = self.face, None, True
        return face or next(self.faces)

    def _starts(self) -> Starts:
        return starts_in(self._routes, self.state.context)

    def from_the_start(self, *, is_due: bool) -> Leading[None]:
        board = self.state
        board.came, has_agenda = is_due, bool(board.agenda)
        yield from self._finish_command()
        is_usual = not (is_due or board.winner or self._is_under_way() or board.stirred)
        if is_usual:
            is_usual = not ((yield from self._judge()) if has_agenda else board.victor())
        if not is_usual and (yield from self._by_engine()):
            return
        if is_usual:
            self._clear_the_way()
        yield from self.from_a_turn()

    def _is_under_way(self) -> bool:
        board = self.state
        return bool(board.interrupt or board.chosen or (board.turn and board.turn.begun))

    def _clear_the_way(self) -> None:
        """Make ready for an ordinary turn. A turn that has already come to its fighter must not come again."""
        board, turn = self.state, self.state.turn
        first = next(turns.turns_left(self), None) if turn and turn.arrived else None
        board.turn = replace(turn, fighter=ACTOR) if turn and first and first.key == turn.fighter else None
        board.started, board.newcomers, board.stirred = True, (), False

    def from_a_turn(self) -> Leading[None]:
        board, starts = self.state, self._starts()
        me: Any
        foe: Any
        cast: tuple[Any, ...]
        while True:
            for me in turns.turns_left(self):
                if self.marks_turns:
                    board.context = starts.context
                    yield None
                me.last_turn_round = board.round
                while True:
                    foe = me.aim
                    if not foe.active:
                        foe = chosen_target(board, me, me.stance.melees[0])
                    cast, engaged = (me, foe), me.closed_on == foe.key or foe.closed_on == me.key
                    pause = yield cast, starts.actions[me.stance][engaged]
                    if pause.usual:
                        me.aim, me.target = foe, foe.key
                        if pause.closes:
                            me.closed_on = foe.key
                        starts = pause.onward or self._onward(pause)
                        is_settled = not pause.fells or not (board.fall(foe) or starts.lapse)
                    else:
                        is_settled = False
                    if not is_settled:
                        pause, cast = yield from self._follow(cast, pause)
                        starts, context = self._onward(pause), board.context
                        # The route has ended what lapsed for these two. That is enough while both can fight.
                        reaches_others = len(cast) > 2 or not (me.can_fight and foe.can_fight)
                        winner = (yield from self._judge()) if reaches_others and not board.stirred else None
                        if winner and not (starts.goes_on and starts.end_of_turn):
                            board.winner, self.won_in = winner, board.round
                            return
                        board.stirred |= bool(winner) or board.context != context
                    if board.stirred or not starts.goes_on:
                        break
                if board.stirred:
                    break
            else:
                board.context = starts.context
                if starts.end_of_round:
                    yield from self._for_each("end_of_round")
                    if winner := (yield from self._judge()):
                        board.winner, self.won_in = winner, board.round
                        return
                    starts = self._starts()
                turns.next_round(self)
                for figure in board.past_surprise():
                    yield (figure,), starts.of(EndSurprise())[0]  # The board has no use for this route's notes.
                if self._is_out_of_time():
                    return
            if board.stirred:
                if (yield from self._by_engine()):
                    return
                starts = self._starts()

    def _onward(self, pause: Pause) -> Starts:
        pause.onward = starts = starts_in(self._routes, pause.position.context)
        return starts

    def _is_out_of_time(self) -> bool:
        self.state.has_looked |= self.state.round >= self._last_round
        return self.state.round >= self._last_round

    def _for_each(self, route: str) -> Leading[None]:
        """Take everyone along one of the routes of `Starts`, in file order."""
        board, starts = self.state, self._starts()
        for figure in [*board.fighters.values()]:
            fork = getattr(starts, route)
            # Nothing happens to most of a crowd, so they are passed over. That turns on their bits, and so cannot be
            # done while the runner remembers legs.
            if fork and (self.marks_turns or fork.seen.get(figure.bits) != (figure.bits, *starts.idle.way)):
                pause = yield (figure,), fork
                if pause is not starts.idle:
                    yield from self._follow((figure,), pause)
                    yield from self._work_through()
                    starts = self._starts()

    def _judge(self) -> Leading[Winner | None]:
        """End what has lapsed, and return the winner if there is one."""
        for route in ("lapse", "holds"):
            if getattr(self._starts(), route):
                yield from self._for_each(route)
        return self.state.victor()

    def _by_engine(self) -> Leading[bool]:
        """As `Session.play_out` does, until an ordinary turn is about to begin. Returns whether the fight is over."""
        board = self.state
        while True:
            yield from self._work_through()
            yield from self._judge()
            self.edited.clear()
            if not turns.settle(self):
                continue
            if not board.autopilot:
                if board.winner or self._is_out_of_time():
                    return True
                board.came = bool(command := acting.due(board) if board.came else None)
                if command:
                    # At the table, the next turn has already come, and has ended the effects that waited for it.
                    if board.rules.order != "passing":
                        self._on_the_board(turns.arrive)
                    self._on_the_board(acting.take, command)
                    yield from self._finish_command()
                    continue
                if not self._is_under_way():
                    self._clear_the_way()
                    return False
            self._on_the_board(turns.begin)
            cast, board.autopilot = (board.acting,), True
            self.change_turn(fighter=ACTOR)
            yield from self._follow(cast, (yield cast, self._starts().of(Act())[0]))

    def _finish_command(self) -> Leading[None]:
        """A question to the current fighter resumes their turn, but not if it is part of one of the GM's commands."""
        board = self.state
        is_turn = board.agenda_is_turn or board.autopilot
        yield from self._work_through()
        board.autopilot &= is_turn

    def _work_through(self) -> Leading[None]:
        """Empty the agenda, whose steps have real keys."""
        board = self.state
        while agenda := board.agenda:
            board.agenda = agenda[1:]
            fork, key = self._starts().of(agenda[0])
            cast = (board.fighters[key] if key else board.figures[0],)
            yield from self._follow(cast, (yield cast, fork))

    def _follow(self, cast: tuple[Any, ...], pause: Pause) -> Leading[tuple[Pause, tuple[Any, ...]]]:
        """Answer a route's queries until it ends, or comes to a step that the engine must run. Then run that.

        Returns the last pause, and the cast with all whom the answers brought into it.
        """
        board = self.state
        while True:
            for place, field, value in pause.position.notes:
                board.note(cast[place], field, cast[value.index].key if type(value) is Role else value)
            board.context = pause.position.context
            if pause.query is None:
                if not (agenda := pause.position.agenda) or agenda[0].step.step != "move_last":
                    break
                # A move changes only the order, so the route can go on. So can the round, if the actor is who moves.
                do_step(self, with_keys(agenda[0].step, cast))
                board.stirred |= vars(agenda[0].step)["fighter"] is not ACTOR
                pause = yield cast, self._routes.fork(pause.position._replace(agenda=agenda[1:], notes=()))
                continue
            if pause.query.function is field_of:
                board.recounted = board.has_looked = True  # Moments that count as alike may differ in this field.
            answer, cast = pause.query.answered(board, cast)
            pause = yield cast, self._routes.after(pause, pause.query, answer, len(cast))
        lessons = pause.position.agenda
        keys = tuple([figure.key for figure in cast]) if lessons else cast[0].key
        if (found := pause.next.get(keys)) is None:
            board.turn, board.interrupt = with_keys((board.turn, board.interrupt), cast)
            found = pause.next[keys] = board.context, with_keys(tuple(lesson.step for lesson in lessons), cast)
            self._routes.size += 1
        board.context, steps = found
        if steps:
            board.agenda, self.face = steps[1:] + board.agenda, lessons[0].face
            board.is_dated |= steps[0].step != "new_round"
            self._on_the_board(do_step, steps[0])
        return pause, cast

    def _on_the_board(self, function: Callable[..., None], *args: object) -> None:
        """Run one of the engine's functions, in which any rule may have a say. Then take in what it has changed."""
        board = self.state
        board.fighters, self.edited = board.fighters.copy(), set()
        function(self, *args)
        board.catch_up(self.edited)
        self._routes.refresh()
        self._routes.will_change(board.written)
