"""A whole fight as bits: the state and every fighter, with the engine's turns and rounds as steps to be watched."""

from scuffle.engine import actions, turns
from scuffle.engine.step import overrule_with
from scuffle.forecast.watching import STATE, Scene
from scuffle.model import State
from scuffle.model.agenda import NewRound
from scuffle.model.play import Play
from scuffle.rules import hooks
from scuffle.rules.rule import RuleStep


def _wind_back(play: Play) -> None:
    """Call this round the first, so that it is the same position as any round like it."""
    shift, play.state.round = play.state.round - 1, 1
    for fighter in map(play.edit, play.state.fighters):
        for name in ("surprised_through", "last_turn_round", "joined_round"):
            setattr(fighter, name, max(0, getattr(fighter, name) - shift))


class Onward(RuleStep, step="onward"):
    """What automatic play does next: one action, or with `whole_round` all that are left of the round."""

    whole_round: bool

    def run(self, play: Play) -> None:
        if command := hooks.due(play.state):
            play.then(_Rest(after=0, whole_round=self.whole_round))
            overrule_with(play, command)
        else:
            play.then(_Action(fighter=play.state.acting.key, whole_round=self.whole_round))


# These name their fighter, so that what is kept of one's step does not turn on what another's reads.
class _Action(RuleStep, step="action"):
    fighter: int
    whole_round: bool

    def run(self, play: Play) -> None:
        play.then(_Rest(after=self.fighter, whole_round=self.whole_round))
        actions.take_turn_by_policy(play)


class _Rest(RuleStep, step="rest"):
    after: int
    whole_round: bool

    def run(self, play: Play) -> None:
        state = play.state
        state.autopilot = True
        at_rest, state.autopilot = turns.settle(play), False
        new_round = NewRound() in state.agenda
        if state.winner:
            state.agenda = () if new_round else state.agenda
        elif not at_rest:
            state.agenda += (_Rest(after=0, whole_round=self.whole_round) if new_round else self,)
        elif state.round > 1:
            _wind_back(play)
        elif self.whole_round:
            play.then(_Action(fighter=state.acting.key, whole_round=True))


def staged(state: State) -> tuple[Scene, int]:
    """A scene for this fight, and the bits of its present moment."""
    scene = Scene(tuple(state.fighters), pair=False, timekeepers=(Onward, _Action, _Rest, NewRound))
    return scene, packed(scene, state)


def packed(scene: Scene, state: State) -> int:
    """The bits of a moment of any fight with the scene's keys."""
    play = Play(state)
    _wind_back(play)
    return scene.pack(STATE, play.state) + sum(scene.pack(*keyed) for keyed in play.state.fighters.items())
