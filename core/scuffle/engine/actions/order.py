"""The commands that change who acts when (O8, O9, G7, X11)."""

from scuffle.engine import ordering
from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State, Turn, events
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.values import FighterName, Place
from scuffle.rules import order
from scuffle.rules.action import Action, Choices, Sender


def _in_the_order(state: State, name: str) -> Fighter:
    if (fighter := state.find(name)).side == "bystanders":
        raise ScuffleError("bystander", name=fighter.name)
    return fighter


class Move(Action, do="move"):
    """Move someone in the order (O8, G7)."""

    target: FighterName = about("Who moves.")
    position: Place = about("Their new place in the whole order, from 1.")

    def run(self, play: Play) -> None:
        fighter = _in_the_order(play.state, self.target)
        if self.position not in (places := ordering.places_for(play.state, fighter)):
            key = "bad_position.side" if play.state.lead else "bad_position"
            raise ScuffleError(key, first=places[0], last=places[-1])
        ordering.move(play, fighter.key, self.position)


class Interrupt(Action, do="interrupt"):
    """Give someone one extra turn at once (O9)."""

    target: FighterName = about("Who takes it.")

    def run(self, play: Play) -> None:
        state = play.state
        if state.find(self.target) and state.interrupt:
            raise ScuffleError("nested_interrupt", name=state.acting.name)
        if not (fighter := _in_the_order(state, self.target)).active:
            raise ScuffleError("not_active", name=fighter.name)
        state.interrupt = Turn(fighter.key)
        play.emit(events.Interrupted(fighter=fighter))


class Next(Action, do="next"):
    """In passing order, say who has the next turn (X11). Here `by` is whoever last finished one."""

    sender, group = Sender.PLAYER, "flow"
    target: FighterName = about("An active fighter who is due a turn in this round.", players=True)

    @classmethod
    def in_play(cls, state: State) -> bool:
        return state.rules.order == "passing"

    @classmethod
    def refusal(cls, state: State) -> ScuffleError | None:
        if not cls.in_play(state):
            return ScuffleError("rule_off.passing")
        if state.turn and state.turn.begun:
            return ScuffleError("bad_target.turn_begun", name=state.fighters[state.turn.fighter].name)
        return None

    @classmethod
    def choices(cls, state: State) -> Choices:
        return {"target": [] if state.pending or cls.refusal(state) else [one.name for one in order.waiting(state)]}

    def owner(self, state: State) -> int | None:
        return state.passer

    def check_by(self, state: State, by: Fighter) -> None:
        if self.in_play(state) and by.key != state.passer:
            raise ScuffleError("not_your_turn.next", by=by.name)

    def run(self, play: Play) -> None:
        fighter = play.state.find(self.target)
        if fighter.name not in self.choices(play.state)["target"]:
            raise ScuffleError("bad_target.not_due", name=fighter.name)
        play.state.chosen = fighter.key
        play.emit(events.ChosenNext(fighter=fighter))
