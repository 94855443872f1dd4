"""What an action declares. Every command is one, whether a fighter takes it or the GM does.

The schema, the prompt, the panel, players' permissions, `options()` and automatic play all read this one declaration.
An action's docstring and the descriptions of its fields appear in the JSON Schema.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, IntEnum, auto
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State
from scuffle.model.agenda import Attempt, Modifier
from scuffle.model.declaring import Data, Schema, about
from scuffle.model.play import Play
from scuffle.model.values import SOME_FIGHTERS, FighterName, Points

Names = Annotated[list[FighterName], SOME_FIGHTERS]
# The default of a field that changes nothing when it is left out.
UNCHANGED: Any = object()
# The `spend` of an action that automatic play takes. The fighter's policy (P1) then chooses the number.
BY_POLICY: Any = "policy"
# The legal values of an action's fields at one moment, by the field's name.
Choices = Mapping[str, Sequence[str]]
Group = Literal["turn", "tests", "harm", "arms", "scene", "between", "flow"]


class Moment(Enum):
    """When an action can be sent."""

    OWN_TURN = auto()  # The fighter whose turn it is takes it, and it begins that turn.
    ANY_TIME = auto()  # It can come in anyone's turn, and uses none of it.


class Cost(Enum):
    """What an action in one's own turn uses up."""

    NOTHING = auto()
    ATTACK = auto()  # One of the turn's allowance of attacks (O7).
    TURN = auto()
    TURN_AND_PLACE = auto()  # The fighter also moves to the end of the order (O5).


class Sender(Enum):
    """Who may send an action. The GM may send whatever a player may."""

    GM = auto()
    PLAYER = auto()  # For their own fighter, and with only the fields that are marked `players`.
    POLICY = auto()  # Nobody sends it. Only automatic play takes it.


class Urgency(IntEnum):
    """Automatic play asks the actions in this order whether they are `wanted`, and takes the first that is."""

    GIVING_UP = auto()
    ESCAPE = auto()
    FLIGHT = auto()
    PREPARATION = auto()
    REARMING = auto()
    ATTACK = auto()
    IDLE = auto()


class Phrase(NamedTuple):
    """A key of the catalogues, with its details."""

    key: str
    details: Mapping[str, object] = {}


class Tested(NamedTuple):
    """A test that an action will call for, so that a front can show the odds of each spend.

    The `difficulty` leaves out the tester's own state (T3).
    """

    fighter: Fighter
    ability: str
    difficulty: tuple[Modifier, ...]


class Action(Data):
    moment: ClassVar[Moment] = Moment.ANY_TIME
    sender: ClassVar[Sender] = Sender.GM
    # The heading under which the prompt's help and the panel's tools list it.
    group: ClassVar[Group] = "scene"
    # Two fields, of which a command must have exactly one.
    one_of: ClassVar[tuple[str, ...]] = ()
    # While the fight waits for a die or a question, it accepts only the actions that list that here.
    accepted_during: ClassVar[tuple[Literal["die", "question"], ...]] = ()
    # The parts of a fight that call for this GM's command. The panel shows those few first, and the rest in groups.
    timely: ClassVar[tuple[Literal["before", "during", "after"], ...]] = ()

    # These four apply only to an action in one's own turn.
    cost: ClassVar[Cost] = Cost.TURN_AND_PLACE
    once_a_turn: ClassVar[bool] = False
    despite: ClassVar[tuple[Literal["restraint", "lost turn"], ...]] = ()
    urgency: ClassVar[Urgency | None] = None

    do: str = ""
    by: FighterName | None = about(
        "Refuse unless it is this fighter's turn or, for an answer, question.", None, players=True
    )
    revision: Annotated[int, Schema(minimum=0)] | None = about(
        "Refuse unless this is the view's revision.", None, players=True
    )

    def run(self, play: Play) -> None:
        """Do it, or raise a refusal that turns on its fields. Dice and questions go on the agenda, with `play.then`."""
        raise NotImplementedError

    @classmethod
    def refusal(cls, state: State) -> ScuffleError | None:
        """Why the action cannot be taken now, whatever its fields are."""
        return None

    @classmethod
    def choices(cls, state: State) -> Choices:
        """The legal values of those fields that have only a few. The action is on offer only if each has some."""
        return {}

    @classmethod
    def in_play(cls, state: State) -> bool:
        """Whether this fight has any use for the action. The fronts leave it out of sight if not."""
        return True

    @classmethod
    def wanted(cls, state: State) -> "Action | None":
        """What automatic play does with the current turn, if this action's `urgency` is reached and it is legal."""
        return None

    @classmethod
    def due(cls, state: State) -> Self | None:
        """A GM's command that playing to the end begins with. It is asked again whenever someone joins or wakes."""
        return None

    @classmethod
    def suggested(cls, state: State) -> Self | None:
        """A command that the fronts offer the GM in one step."""
        return cls.due(state)

    @classmethod
    def is_timely(cls, state: State) -> bool:
        return ("after" if state.winner else "during" if state.started else "before") in cls.timely

    def as_meant(self, state: State) -> Self:
        """The action with the defaults that depend on the fight filled in."""
        return self

    def turn_cost(self, state: State) -> Cost | None:
        """None if it uses nobody's turn. An action whose cost depends on its fields overrides this."""
        return self.cost if self.moment is Moment.OWN_TURN else None

    def owner(self, state: State) -> int | None:
        """The key of the fighter whose player may send it."""
        return state.current.fighter if state.current else None

    def check_by(self, state: State, by: Fighter) -> None:
        """Refuse unless the guard `by` names the right fighter."""
        if by.key != self.owner(state) and by.key != state.acting.key:
            raise ScuffleError("not_your_turn", name=state.acting.name, by=by.name)

    def tested(self, state: State) -> Tested | None:
        """The test on which its `spend` is spent."""
        return None

    def price(self, state: State) -> Mapping[str, int]:
        """The points that it takes besides its `spend`, by ability, so that a front can show them."""
        return {}

    def plan(self, state: State) -> Phrase:
        """How the GM is told that automatic play will take it."""
        return Phrase(f"plan.{self.do}", {**vars(self), "name": state.acting.name})


class TurnAction(Action):
    """What a fighter does in their own turn. By default it ends the turn, and sends them to the end of the order."""

    moment, sender = Moment.OWN_TURN, Sender.PLAYER
    group: ClassVar[Group] = "turn"


def spend_field(*, players: bool = True) -> Any:
    description = "Points to spend. By default 0 for an investigator, and the policy for anyone else."
    return about(description, None, players=players)


class OneTest(TurnAction):
    """A turn's action that is one test. What follows from a success or a failure is in the `Attempt`."""

    spend: Points | None = spend_field()

    def attempt(self, fighter: Fighter) -> Attempt:
        raise NotImplementedError

    def tested(self, state: State) -> Tested:
        test = self.attempt(state.acting)
        return Tested(state.acting, test.ability, (Modifier("difficulty", test.difficulty, test.stake.rule),))

    def run(self, play: Play) -> None:
        play.then(self.attempt(play.state.acting))


class ForOneOrMany(Action):
    one_of = ("target", "targets")
    target: FighterName = about("The fighter.", UNCHANGED)
    targets: Names = about("Several fighters, in place of `target` (T7).", UNCHANGED)

    @property
    def names(self) -> list[str]:
        return [self.target] if self.targets is UNCHANGED else self.targets
