"""Who plays the batches: this process, or several others."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from scuffle.forecast import Tally
from scuffle_cli.forecasting.batches import Batches, SetUp, play
from scuffle_cli.forecasting.watch import Watch


def _play_here(set_up: SetUp, seed: int, batches: Batches) -> None:
    simulator = set_up()
    while runs := batches.take():
        batches.record(*play(simulator, seed, runs))


@contextmanager
def simulating(seed: int, runs: int, jobs: int, watch: Watch) -> Iterator[Callable[[SetUp], Tally]]:
    play_all: Callable[[SetUp, int, Batches], None] = _play_here

    def simulate(set_up: SetUp) -> Tally:
        batches = Batches(runs, watch)
        play_all(set_up, seed, batches)
        assert batches.tally
        return batches.tally

    with ExitStack() as stack:
        # More processes than cores would only cost memory.
        if (jobs := min(jobs, runs, os.cpu_count() or 1)) > 1:
            from scuffle_cli.forecasting.workers import play_in_workers, workers

            play_all = partial(play_in_workers, stack.enter_context(workers(jobs)))
        yield simulate
