"""Where the routes of a simulation begin: at a fighter's action, at the end of their round, or at any one step."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from scuffle.engine import acting, turns
from scuffle.forecast.learning.facts import Memo
from scuffle.forecast.learning.lessons import Lesson, Lessons
from scuffle.forecast.learning.roles import ACTOR, Cast, Query, role
from scuffle.forecast.learning.routes import Fork, Position, Routes
from scuffle.forecast.simulation.board import Stance
from scuffle.model import Turn
from scuffle.model.agenda import Step
from scuffle.model.play import Play
from scuffle.rules import policy, ranges
from scuffle.rules.action import Action
from scuffle.rules.steps import RuleStep

_ARE_ENGAGED = Query(vars(ranges.are_engaged)["__wrapped__"], (Cast(0), Cast(1)))


class _Come(RuleStep):
    """The turn comes to a fighter, unless it is already theirs."""

    fighter: int = ACTOR

    def run(self, play: Play) -> None:
        play.state.autopilot = True
        if not play.state.turn:
            play.state.turn = Turn(self.fighter)
            turns.arrive(play)


class Act(RuleStep):
    """The next action of the fighter whose turn it is. Choosing it and doing it turn on different facts."""

    def run(self, play: Play) -> None:
        play.then(_Perform(action=acting.intent(play.state)))


class _Perform(RuleStep):
    action: Action

    def run(self, play: Play) -> None:
        acting.perform(play, self.action)


class EndSurprise(RuleStep):
    """The guide takes a fighter through this as the round after their surprise begins."""

    def run(self, play: Play) -> None:
        play.edit(ACTOR).surprised_through = 0


class _LapseOfOne(RuleStep):
    """For one fighter of many. Once all have had it, each has `_HoldsOfOne`."""

    fighter: int = ACTOR

    def run(self, play: Play) -> None:
        turns.lapse(play, self.fighter)


class _HoldsOfOne(_LapseOfOne):
    def run(self, play: Play) -> None:
        turns.end_lapsed_holds(play, (self.fighter,))


class _Lapse(RuleStep):
    keys: tuple[int, ...]

    def run(self, play: Play) -> None:
        for key in self.keys:
            turns.lapse(play, key)
        turns.end_lapsed_holds(play, self.keys)


class _Close(_Lapse):
    """After an action: end what has lapsed for those who were involved, and then the turn if it is over.

    If the fighter's `usual` allowance of attacks is known, a turn that has used it up ends with no look at them.
    """

    usual: int | None = None

    def run(self, play: Play) -> None:
        super().run(play)
        turn = play.state.turn
        if (turn and self.usual and turn.attacks_left(self.usual) <= 0) or not turns.goes_on(play.state, turn):
            play.state.turn, play.state.autopilot = None, True
            play.then(turns.end_of_turn(self.keys[0]), _Lapse(keys=self.keys))


@cache
def _closing(usual: int | None) -> Callable[[Lessons, int], Lesson]:
    step = cache(lambda roles: _Close(keys=tuple(map(role, range(roles))), usual=usual))
    return lambda lessons, roles: lessons.of[step(roles)]


class Starts:
    """The routes of one context, in which a turn either `goes_on` or is about to begin.

    `actions` has two routes for each `Stance`, of which the second is for fighters who are engaged (A8). Their queries
    about the target are answered in advance. A route for one fighter is None if it does nothing to anyone.
    """

    def __init__(self, routes: Routes, context: int) -> None:
        self._routes, self.context = routes, context
        self.goes_on = routes.lessons.state.get(context, "turn") is not None
        self.actions = Memo[Stance, tuple[Fork, Fork]](lambda one: (self._action(one, False), self._action(one, True)))
        self._steps: dict[Step, tuple[Fork, int | None]] = {}
        self.end_of_turn, self.end_of_round = map(self._for_one, (turns.end_of_turn(ACTOR), turns.end_of_round(ACTOR)))
        self.lapse, self.holds = map(self._for_one, (_LapseOfOne(), _HoldsOfOne()))
        self.idle = routes.pause(Position((), context, 1))

    def _for_one(self, step: Step) -> Fork | None:
        return None if self._routes.does_nothing(fork := self.of(step)[0]) else fork

    def _action(self, stance: Stance, engaged: bool) -> Fork:
        targets = ((Query(policy.chosen_target, (Cast(0), melee)), Cast(1)) for melee in stance.melees)
        lesson = self._routes.lessons.of[Act()].given(None, (*targets, (_ARE_ENGAGED, engaged)))
        agenda = self._routes.lessons.of[_Come()], lesson
        closing = _closing(stance.attacks if self._routes.has_fixed_attacks else None)
        return self._routes.fork(Position(agenda, self.context, 2, closing))

    def of(self, step: Any) -> tuple[Fork, int | None]:
        """The route of a step that has real keys, and the key of the fighter who takes its first role."""
        if (found := self._steps.get(step)) is None:
            key = getattr(step, "fighter", None)
            lesson = self._routes.lessons.of[replace(step, fighter=ACTOR) if key else step]
            found = self._steps[step] = self._routes.fork(Position((lesson,), self.context, 1)), key
            self._routes.size += 1
        return found


def starts_in(routes: Routes, context: int) -> Starts:
    if (starts := routes.laid.get(context)) is None:
        starts = routes.laid[context] = Starts(routes, context)
    return starts
