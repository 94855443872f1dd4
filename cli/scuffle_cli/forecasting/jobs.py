"""Plays a simulation in short batches, in this process and, if it is long, in others too.

Short batches keep Ctrl-C and the progress bar from waiting. They are handed out in order, and each run has dice of its
own. So any number of processes gives the same figures, and a simulation cut short is just one of fewer runs.
"""

import os
import pickle
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack
from functools import cache, lru_cache
from threading import Thread
from time import perf_counter

from scuffle.errors import ScuffleError
from scuffle.forecast import Evening, Simulator, Tables, Tally
from scuffle.model import State
from scuffle_cli.forecasting.watch import Watch

_BATCH_SECONDS = 0.1
# A new process takes up to this long to start and to learn its tables.
_START_SECONDS = 1
# Each process must have at least this much work ahead of it, for its start to pay.
_SHARE_SECONDS = 2
# Windows allows no larger pool.
_MOST_WORKERS = 61
# Makes what plays the runs, in whichever process is to play them.
SetUp = Callable[[], Simulator | Evening]
_tables = cache(Tables)


def sharing_tables(state: State) -> Simulator:
    """For fights that are much alike: what a process learns of one serves for the next."""
    return Simulator(state, None, _tables())


@lru_cache(1)
def _simulator(set_up: bytes) -> Simulator | Evening:
    made: Simulator | Evening = pickle.loads(set_up)()
    return made


def _play(set_up: bytes, seed: int, runs: range) -> Tally:
    return _simulator(set_up).tally(seed, runs)


def _begin_work() -> None:
    """A worker ignores Ctrl-C. It ends when its parent does, even if that is killed."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow, daemon=True).start()


def _end_work() -> None:
    """Closing the pool would wait for the batches in hand, even after a second Ctrl-C."""
    from multiprocessing import active_children

    for worker in active_children():
        worker.kill()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Jobs(ExitStack):
    """With a number of `jobs`, the other processes start at once. With None, they start only if they will pay."""

    def __init__(self, seed: int, runs: int, jobs: int | None, watch: Watch) -> None:
        super().__init__()
        self._seed, self._runs, self._jobs, self._watch = seed, runs, jobs, watch
        self._pool: Executor | None = None
        self._workers = 0

    def _workers_wanted(self, runs_a_second: float | None) -> int:
        """The speed is None until it has been measured for long enough."""
        if self._jobs:
            return min(self._jobs, self._runs) - 1
        return int(self._watch.left / runs_a_second / _SHARE_SECONDS) - 1 if runs_a_second else 0

    def _start(self, workers: int) -> None:
        from concurrent.futures import ProcessPoolExecutor  # Slow to import, and a short forecast never needs it.

        self._pool = self.enter_context(ProcessPoolExecutor(workers, initializer=_begin_work))
        self._workers = workers
        self.callback(_end_work)
        # Ctrl-C reaches every process at the terminal. One that starts now ignores it from its first instant.
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(workers):
                self._pool.submit(int)
        finally:
            signal.signal(signal.SIGINT, before)

    def simulate(self, set_up: SetUp) -> Tally:
        batches = self._batches(pickle.dumps(set_up))
        try:
            tally = next(batches)
            for more in batches:
                tally.add(more)
        except (BrokenExecutor, OSError):
            raise ScuffleError("job_failed") from None
        return tally

    def _batches(self, set_up: bytes) -> Iterator[Tally]:
        """The first run is always played, so that there is something to show."""
        left, size, sent = range(self._runs), 1, set[Future[Tally]]()
        began, best = perf_counter(), 0.0
        while left:
            # Towards the end the batches shrink, so that all processes finish together.
            size = min(size, 1 + len(left) // (1 + 3 * self._workers))
            own, left = left[:size], left[size:]
            while self._pool and left and len(sent) < 2 * self._workers:
                sent.add(self._pool.submit(_play, set_up, self._seed, left[:size]))
                left = left[size:]
            start = perf_counter()
            played = _play(set_up, self._seed, own)
            speed = size / max(perf_counter() - start, 1e-6)
            best = max(best, speed)
            size = max(1, min(8 * size, int(speed * _BATCH_SECONDS)))
            left = range(0) if self._watch.interrupted else left
            done, sent = wait(sent, timeout=0 if left else None)
            for tally in (played, *(batch.result() for batch in done)):
                self._watch.advance(tally.runs)
                yield tally
            # The best speed counts. Slower batches went on learning, which more processes would only repeat.
            is_measured = not left or start - began > _START_SECONDS
            workers = min(self._workers_wanted(best if is_measured else None), _cores() - 1, _MOST_WORKERS)
            if workers > 0 and not (self._pool or self._watch.interrupted):
                self._start(workers)
