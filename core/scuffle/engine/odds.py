"""The exact odds of an attack, found by putting every face of every die to the engine's own steps."""

from fractions import Fraction
from typing import NamedTuple

from scuffle.dice import FACES
from scuffle.engine.actions import Attack
from scuffle.engine.attacks import Outcome
from scuffle.engine.step import begin, run_step
from scuffle.model import State, events
from scuffle.model.agenda import DamageRoll, Injury
from scuffle.model.play import Distance, Play, Waiting

_Exact = Fraction | int


class Odds(NamedTuple):
    """Against the attack's `target`: the chance to hit, the mean damage, and the chance that they die of it."""

    hit: _Exact
    damage: _Exact
    death: _Exact


class _Trial(Play):
    """It counts only what happens after it was made."""

    hit, damage = False, 0

    def emit(self, event: events.Event) -> None:
        if isinstance(event, events.Attacked):
            self.hit = event.hit
        elif isinstance(event, events.Damaged):
            self.damage += event.amount


class _Search:
    def __init__(self, attacker: int, target: int, with_damage: bool) -> None:
        self._pair, self._target, self._with_damage = (attacker, target), target, with_damage
        self._known: dict[object, Odds] = {}

    def _step(self, trial: _Trial) -> None:
        """What follows a wound, and whoever else is hit, are no part of the odds."""
        step, *rest = trial.state.agenda
        if isinstance(step, Outcome) or (isinstance(step, DamageRoll) and step.blow.target != self._target):
            trial.state.agenda = tuple(rest)
            return
        run_step(trial)
        if isinstance(step, Injury):
            trial.state.agenda = tuple(rest)

    def onward(self, trial: _Trial) -> Odds:
        """The attacker declines whatever is offered."""
        while trial.state.agenda and (self._with_damage or not trial.hit):
            try:
                self._step(trial)
            except Waiting as waiting:
                if waiting.pending.kind == "die":
                    hit, damage, death = self._rolled(trial)
                    return Odds(trial.hit or hit, trial.damage + damage, death)
                trial.answer = False
        return Odds(trial.hit, trial.damage, trial[self._target].dead)

    def _rolled(self, trial: _Trial) -> Odds:
        # Most faces lead to a place that has been seen.
        place = trial.state.agenda, *(repr(trial[key]) for key in self._pair)
        if place not in self._known:
            branches = [_Trial(trial.state, None, trial.distance) for _ in FACES]
            for face, branch in zip(FACES, branches, strict=True):
                branch.face = face
            totals = map(sum, zip(*map(self.onward, branches), strict=True))
            self._known[place] = Odds(*(Fraction(total, len(FACES)) for total in totals))
        return self._known[place]


def attack_odds(state: State, command: Attack, distance: Distance | None = None, *, with_damage: bool = True) -> Odds:
    """It refuses what the attack itself would."""
    trial = _Trial(state, None, distance)
    begin(trial, command)
    return _Search(state.acting.key, state.find(command.target).key, with_damage).onward(trial)
