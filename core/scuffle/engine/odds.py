"""The exact odds of an attack, found by putting every face of every die to the engine's own steps."""

from fractions import Fraction

from scuffle.dice import FACES
from scuffle.engine.harm import Strain
from scuffle.engine.step import begin, run_step
from scuffle.model import State, events
from scuffle.model.commands import Attack
from scuffle.model.play import Distance, Play, Waiting


class _Trial(Play):
    hit, damage = False, 0

    def emit(self, event: events.Event) -> None:
        if isinstance(event, events.Attacked):
            self.hit = event.hit
        elif isinstance(event, events.Damaged) and event.target.key != self.state.acting.key:
            self.damage += event.amount


def _onward(trial: _Trial, far: bool) -> tuple[Fraction | int, Fraction | int]:
    """The chance to hit and the mean damage, from here on. The attacker declines whatever is offered."""
    # Whether the target stays awake is no part of the odds.
    trial.state.agenda = tuple(step for step in trial.state.agenda if not isinstance(step, Strain))
    if not trial.state.agenda or (trial.hit and not far):
        return trial.hit, trial.damage
    try:
        run_step(trial)
    except Waiting as waiting:
        if waiting.pending.kind != "die":
            trial.answer = False
            return _onward(trial, far)
        # Most faces of a test lead to the same place.
        known: list[tuple[object, tuple[Fraction | int, Fraction | int]]] = []
        for face in FACES:
            branch = _Trial(trial.state, None, trial.distance)
            branch.face, branch.hit, branch.damage = face, trial.hit, trial.damage
            run_step(branch)
            branch.edited.clear()
            place = branch.hit, branch.damage, branch.state.agenda, branch.state.fighters.copy()
            known.append((place, next((odds for at, odds in known if at == place), None) or _onward(branch, far)))
        hit, damage = (Fraction(sum(odds[at] for _, odds in known), len(FACES)) for at in (0, 1))
        return hit, damage
    return _onward(trial, far)


def attack_odds(
    state: State, command: Attack, distance: Distance | None = None, *, with_damage: bool = True
) -> tuple[Fraction, Fraction]:
    """The chance to hit, and the mean damage. It refuses what the attack itself would."""
    trial = _Trial(state, None, distance)
    begin(trial, command)
    hit, damage = _onward(trial, with_damage)
    return Fraction(hit), Fraction(damage)
