"""Who plays the batches: this process, or several others."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scuffle.forecast import Simulator, Tally
from scuffle.model import State
from scuffle_cli.forecasting.batches import Batches, play
from scuffle_cli.forecasting.watch import Watch

# Takes a state, and the round in which it was won if it is.
Simulate = Callable[[State, int | None], Tally]


def _play_here(state: State, won_in: int | None, seed: int, batches: Batches) -> None:
    simulator = Simulator(state, won_in)
    while runs := batches.take():
        batches.record(play(simulator, seed, runs))


@contextmanager
def simulating(seed: int, runs: int, jobs: int, watch: Watch) -> Iterator[Simulate]:
    play_all = _play_here
    # More processes than cores would only cost memory.
    jobs = min(jobs, runs, os.cpu_count() or 1)
    workers = None
    if jobs > 1:
        from scuffle_cli.forecasting.workers import Workers

        workers = Workers()
        play_all = workers.play_all

    def simulate(state: State, won_in: int | None) -> Tally:
        batches = Batches(len(state.fighters), runs, watch)
        play_all(state, won_in, seed, batches)
        return batches.tally

    try:
        if workers:
            workers.start(jobs)
        yield simulate
    finally:
        if workers:
            workers.stop()
