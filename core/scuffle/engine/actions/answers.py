"""The commands that steer the fight itself: automatic play, answers, dice, undo and redo."""

from typing import Annotated

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State
from scuffle.model.declaring import Schema, about
from scuffle.model.play import Play
from scuffle.model.values import Points
from scuffle.rules.action import Action, Sender
from scuffle.rules.question import Question


class _Reply(Action):
    """It is for whoever the fight is waiting on."""

    group = "flow"

    def owner(self, state: State) -> int | None:
        return state.pending.fighter if state.pending else super().owner(state)

    def check_by(self, state: State, by: Fighter) -> None:
        if state.pending and state.pending.kind != "die" and by.key != state.pending.fighter:
            raise ScuffleError("not_your_turn.question", name=state.fighters[state.pending.fighter].name, by=by.name)
        super().check_by(state, by)


class Auto(_Reply, do="auto"):
    """Answer the pending question, or play this turn, by policy (P1 to P3)."""

    accepted_during = ("question",)

    def run(self, play: Play) -> None:
        state = play.state
        if state.pending:
            play.answer = "policy"
            state.autopilot = state.agenda_is_turn and bool(state.current) and state.awaited is state.acting
        else:
            # The engine takes actions by policy for as long as this is set. With no turn, it is refused.
            state.autopilot = bool(state.acting_turn)


class Answer(_Reply, do="answer"):
    """Answer the pending question."""

    sender, accepted_during = Sender.PLAYER, ("question",)
    value: Points | bool = about("True or false, or a number of points, as the question asks.", players=True)

    def run(self, play: Play) -> None:
        if not (play.state.pending and isinstance(question := play.state.agenda[0], Question)):
            raise ScuffleError("nothing_pending")
        question.check(play.state, self.value)
        play.answer = self.value


class DieFace(_Reply, do="die"):
    """Give the die that the fight is waiting for."""

    accepted_during = ("die",)
    face: Annotated[int, Schema(minimum=1, maximum=6)] = about("What the d6 shows.", players=True)

    def run(self, play: Play) -> None:
        if not play.state.pending:
            raise ScuffleError("nothing_pending.die")
        play.face = self.face


# The session's history plays these two, so they have no `run`.
class Undo(Action, do="undo"):
    """Take back one command with its answers."""

    group, accepted_during = "flow", ("die", "question")


class Redo(Action, do="redo"):
    """Play an undone command again, with the same dice."""

    group = "flow"
