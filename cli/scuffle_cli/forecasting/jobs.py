"""Who plays the batches: this process, or several others."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from scuffle.forecast import Simulator, Tally
from scuffle.model import State
from scuffle_cli.forecasting.batches import Batches, play
from scuffle_cli.forecasting.watch import Watch

# Takes a state, and the round in which it was won if it is.
Simulate = Callable[[State, int | None], Tally]


def _play_here(state: State, won_in: int | None, seed: int, batches: Batches) -> None:
    simulator = Simulator(state, won_in)
    while runs := batches.take():
        batches.record(*play(simulator, seed, runs))


@contextmanager
def simulating(seed: int, runs: int, jobs: int, watch: Watch) -> Iterator[Simulate]:
    play_all: Callable[[State, int | None, int, Batches], None] = _play_here

    def simulate(state: State, won_in: int | None) -> Tally:
        batches = Batches(len(state.fighters), runs, watch)
        play_all(state, won_in, seed, batches)
        return batches.tally

    with ExitStack() as stack:
        # More processes than cores would only cost memory.
        if (jobs := min(jobs, runs, os.cpu_count() or 1)) > 1:
            from scuffle_cli.forecasting.workers import play_in_workers, workers

            play_all = partial(play_in_workers, stack.enter_context(workers(jobs)))
        yield simulate
