"""Many runs of one fight. Run `i` of a seed rolls the faces of `SeededDice(seed, i)`, whoever plays it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count, repeat
from operator import attrgetter

from scuffle import limits
from scuffle.dice import seeded_faces
from scuffle.engine import acting
from scuffle.engine.actions import Auto
from scuffle.engine.step import step
from scuffle.errors import ScuffleError
from scuffle.forecast.learning.routes import StartAgain
from scuffle.forecast.simulation.runs import Runner, Tables
from scuffle.forecast.tally import Ending, Tally, lineup
from scuffle.model import State
from scuffle.model.encounter import Style, Tactics
from scuffle.model.play import Play
from scuffle.rules import sides
from scuffle.rules.policy import ROUND_LIMIT

# This many fighters' ends are counted at a time, which is far quicker than one by one.
COUNTED_TOGETHER = 12_000
BITS = attrgetter("bits")


def check_runs(runs: int) -> None:
    if runs > limits.RUNS:
        raise ScuffleError("limit.runs", maximum=f"{limits.RUNS:,}")


def playing(state: State, style: Style) -> State:
    """P7: the fight, with this style for each investigator who has none."""
    play = Play(state)
    for fighter in sides.members(state, "investigators"):
        if style != "plain" and not (tactics := fighter.tactics or Tactics()).style:
            play.edit(fighter.key).tactics = replace(tactics, style=style)
    return play.state


def batches(runs: range, fighters: int) -> list[range]:
    size = 1 + COUNTED_TOGETHER // max(1, fighters)
    return [runs[at : at + size] for at in range(0, len(runs), size)]


@contextmanager
def collecting_later() -> Iterator[None]:
    """Pause garbage collection for one batch. Searching the growing tables for garbage would take a tenth longer."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def faces_of(seed: int, run: int) -> Iterator[int]:
    return chain.from_iterable(map(seeded_faces, repeat(seed), repeat(run), count()))


def _at_first_die(state: State, won_in: int) -> tuple[State, int]:
    """Every run begins alike until a die is rolled, so the engine plays what is pending or due that far, once."""
    while not state.pending or state.pending.kind != "die":
        if not (command := Auto() if state.pending else None if state.winner else acting.due(state)):
            break
        play = step(Play(state), command)
        state, won_in = play.state, next((e["round"] for e in play.events[::-1] if e["type"] == "winner"), won_in)
    return state, won_in


class Simulator:
    """`won_in` is the length of a fight that is already won. Without it, the last round with a turn in it is."""

    def __init__(self, state: State, won_in: int | None = None, tables: Tables | None = None) -> None:
        self.state, self.tables = state, tables or Tables()
        if won_in is None:
            won_in = max((fighter.last_turn_round for fighter in state.fighters.values()), default=0)
        self.runner = Runner(self.tables, *_at_first_die(state, won_in), state.round + ROUND_LIMIT)
        self._cast = [self.runner.board.fighters[fighter.key] for fighter in lineup(state)]

    def tally(self, seed: int, runs: range) -> Tally:
        tally, cast = Tally.empty(len(self._cast)), lineup(self.state)
        for some in batches(runs, len(cast)):
            tally.count(some, *self.play(seed, some), cast, self.tables.standings)
        return tally

    @collecting_later()
    def play(self, seed: int, runs: range) -> tuple[list[Ending], list[int]]:
        """How each run ended, and the bits of the `lineup` at the end of each."""
        if not (self.state.current or self.state.pending or self.state.winner):
            raise ScuffleError("no_turn")  # Only a damaged save is like this.
        self.tables.tidy()
        deal, play, endings, bits = self.runner.board.deal, self.runner.play, list[Ending](), list[int]()
        for run in runs:
            while True:
                deal()
                try:
                    endings.append(play(faces_of(seed, run)))
                    break
                except StartAgain:
                    pass
            bits += map(BITS, self._cast)
        return endings, bits
