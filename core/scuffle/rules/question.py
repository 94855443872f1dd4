"""A step that someone must answer. Its text is `question.<wording>` in the catalogues."""

from typing import Any, ClassVar, NamedTuple, cast

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, Pending, State
from scuffle.model.agenda import Modifier
from scuffle.model.play import Play, Waiting
from scuffle.rules.steps import RuleStep


class Stakes(NamedTuple):
    """Up to `most` points, to add to a roll. `serious_from` that many, they leave the fighter seriously wounded.

    With no `difficulty`, the number is for something other than a roll.
    """

    most: int
    difficulty: tuple[Modifier, ...]
    bonus: int = 0
    serious_from: int | None = None


def _is_asked(fighter: Fighter) -> bool:
    """Whether questions go to a person (P1, H7)."""
    return fighter.side == "investigators" or (fighter.side == "opponents" and fighter.manual)


class Question(RuleStep):
    kind: ClassVar[str]

    @property
    def wording(self) -> str:
        """Where one kind of question is put in several ways."""
        return self.kind

    def asked(self) -> int:
        """The key of the fighter who answers. By default it is the question's field `fighter`."""
        return cast(int, vars(self)["fighter"])

    def by_policy(self, state: State) -> int:
        return 0

    def answer(self, play: Play, value: int) -> None:
        raise NotImplementedError

    def stakes(self, state: State) -> Stakes | None:
        """None if the answer is yes or no. With no points to give, nobody is asked."""
        return None

    def details(self, state: State) -> dict[str, Any]:
        """For the text, besides `name` and the stakes' `difficulty`."""
        return {}

    def in_view(self) -> dict[str, str]:
        """What the view's `pending` has, besides the kind and the fighter."""
        return {}

    def check(self, state: State, value: int) -> None:
        if isinstance(value, bool) != ((stakes := self.stakes(state)) is None):
            raise ScuffleError("bad_answer.number" if stakes else "bad_answer.yes_or_no")
        if stakes and value > stakes.most:
            self.refuse(state, value, stakes.most)

    def refuse(self, state: State, value: int, most: int) -> None:
        """Raise the refusal of an answer that is more than the stakes allow."""
        name = state.fighters[self.asked()].name
        raise ScuffleError(f"bad_answer.{self.step}", name=name, most=most, **self.details(state))

    def run(self, play: Play) -> None:
        state, given, play.answer = play.state, play.answer, None
        if given is None and _is_asked(play[key := self.asked()]):
            stakes, turn = self.stakes(state), state.current
            in_own_turn = turn is not None and turn.fighter == key
            if (stakes is None or stakes.most) and not (state.autopilot and in_own_turn):
                # Someone else must decide, and what is left of the turn waits for the next command.
                state.autopilot = in_own_turn and not play.asks
                if play.asks:
                    raise Waiting(Pending(self.kind, key))
        self.answer(play, given if isinstance(given, int) else self.by_policy(state))
