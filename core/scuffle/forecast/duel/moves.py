"""A whole duel as bits, with the engine's turns and rounds as steps to be traced."""

from collections.abc import Iterator, Mapping
from dataclasses import fields

from scuffle.engine import acting, turns
from scuffle.engine.step import do_step
from scuffle.forecast.learning.facts import Facts, Space
from scuffle.forecast.learning.tracer import Reader, Unlearnable, Unseen, WatchedFighter, WatchedState
from scuffle.model import Fighter, State
from scuffle.model.agenda import Step
from scuffle.model.play import Play, Waiting
from scuffle.rules.steps import RuleStep


def _wind_back(play: Play) -> None:
    """Call this round the first, so that it is the same position as any round like it."""
    shift, play.state.round = play.state.round - 1, 1
    for fighter in map(play.edit, play.state.fighters):
        for name in ("surprised_through", "last_turn_round", "joined_round"):
            setattr(fighter, name, max(0, getattr(fighter, name) - shift))


class Move(RuleStep):
    """What automatic play does next: one action, and all that follows from it until the next."""

    def run(self, play: Play) -> None:
        if command := acting.due(play.state):
            play.then(_Settle(after=0))
            acting.take(play, command)
        else:
            turns.begin(play)
            play.then(_Action(fighter=play.state.acting.key))


# These name their fighter, so that what is kept of one's step does not turn on what another's reads.
class _Action(RuleStep):
    fighter: int

    def run(self, play: Play) -> None:
        play.then(_Settle(after=self.fighter))
        acting.perform(play, acting.intent(play.state))


class _Settle(RuleStep):
    after: int

    def run(self, play: Play) -> None:
        state = play.state
        state.autopilot = True
        at_rest, state.autopilot = turns.settle(play), False
        new_round = turns.new_round() in state.agenda
        if state.winner:
            state.agenda = () if new_round else state.agenda
        elif not at_rest:
            state.agenda += (_Settle(after=0) if new_round else self,)
        elif state.round > 1:
            _wind_back(play)


def _passes_time(step: Step) -> bool:
    return isinstance(step, Move | _Settle) or step == turns.new_round()


class _StateReader(Reader):
    """The agenda is no fact: it is what a step is kept under."""

    agenda: tuple[Step, ...] = ()

    def read_other(self, field: str) -> object:
        return self.agenda

    def write(self, field: str, value: tuple[Step, ...]) -> None:
        if field == "agenda":
            self.agenda = value
        else:
            super().write(field, value)


class _Fighters(Mapping[int, Fighter]):
    def __init__(self, facts: dict[int, Facts], bits: int) -> None:
        self._facts, self._bits = facts, bits
        self.readers: dict[int, Reader] = {}

    def __getitem__(self, key: int) -> Fighter:
        if key not in self.readers:
            self.readers[key] = Reader(self._facts[key], self._bits)
            self.readers[key].watched(WatchedFighter, key=key)
        return self.readers[key].holder  # type: ignore[no-any-return]

    def __iter__(self) -> Iterator[int]:
        return iter(self._facts)

    def __len__(self) -> int:
        return len(self._facts)


class Arena:
    """The facts of the state and of each fighter, all in one number. `start` is the duel's first position."""

    def __init__(self, state: State) -> None:
        _wind_back(play := Play(state))
        self.space = Space()
        self.state = Facts((one.name for one in fields(State) if one.name not in ("fighters", "agenda")), self.space)
        self.fighters = {key: Facts((one.name for one in fields(Fighter)), self.space) for key in state.fighters}
        self.start = self.state.pack(play.state) + sum(facts.pack(play[key]) for key, facts in self.fighters.items())

    def run(self, steps: tuple[Step, ...], bits: int, face: int) -> tuple[int, int, tuple[Step, ...], bool]:
        """The facts that the first step read, the bits that it flipped, the steps left, and whether it rolled."""
        fighters, state = _Fighters(self.fighters, bits), _StateReader(self.state, bits)
        play = Unseen(state.watched(WatchedState, fighters=fighters))
        state.agenda, play.face, play.resumed = steps[1:], face, True
        try:
            do_step(play, steps[0])
        except (Waiting, TypeError):  # It wants a second die, or to add a fighter.
            raise Unlearnable(steps[0].step) from None
        if state.flags & self.state.fact("round").flag and not _passes_time(steps[0]):
            raise Unlearnable("the round")
        read = flipped = 0
        for reader in (state, *fighters.readers.values()):
            flipped |= reader.flipped()
            read |= reader.flags
        return read, flipped, state.agenda, play.face is None
