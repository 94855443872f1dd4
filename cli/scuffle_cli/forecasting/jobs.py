"""Plays a simulation in short batches, in this process and, if it is long, in others too.

Short batches keep Ctrl-C and the progress bar from waiting. They are handed out in order, and each run has dice of its
own. So any number of processes gives the same figures, and a simulation cut short is just one of fewer runs.

A process has to learn the tables of each fight that it plays. So, of several fights, each process keeps to its own.
"""

import os
import pickle
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from threading import Thread
from time import perf_counter

from scuffle.errors import ScuffleError
from scuffle.forecast import Forecast, Sweep, Tables, Tally
from scuffle.model.encounter import Style
from scuffle_cli.forecasting.watch import Watch

_BATCH_SECONDS = 0.1
# A new process takes up to this long to start and to learn its tables.
_START_SECONDS = 1
# Each process must have at least this much work ahead of it, for its start to pay.
_SHARE_SECONDS = 2
# Makes what plays the runs, in whichever process is to play them.
SetUp = Callable[[], Forecast]
_tables = cache(Tables)


def with_value(sweep: Sweep, value: int, style: Style) -> Forecast:
    """The fights of a sweep are much alike, so what a process learns of one serves for the next."""
    return Forecast(sweep.opening(value), style, tables=_tables())


@lru_cache(1)
def _forecast(set_up: bytes) -> Forecast:
    made: Forecast = pickle.loads(set_up)()
    return made


def _play(set_up: bytes, seed: int, runs: range) -> tuple[Tally, float]:
    """With the speed, in runs a second."""
    start = perf_counter()
    return _forecast(set_up).tally(seed, runs), len(runs) / max(perf_counter() - start, 1e-6)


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


@dataclass
class _Fight:
    set_up: SetUp
    left: range
    tally: Tally | None = None
    seconds: float = 0
    # Slower batches went on learning, which more processes would only repeat.
    best_speed: float = 0

    @cached_property
    def pickled(self) -> bytes:
        return pickle.dumps(self.set_up)


@dataclass
class _Job:
    """One process, with the fight that it keeps to and the size of its next batch. This process has no `pool`."""

    pool: Executor | None = None
    size: int = 1
    fight: _Fight | None = None
    sent: list[tuple[_Fight, Future[tuple[Tally, float]]]] = field(default_factory=list)


class Jobs(ExitStack):
    """With a number of `jobs`, the other processes start at once. With None, they start only if they will pay."""

    def __init__(self, seed: int, jobs: int | None, watch: Watch) -> None:
        super().__init__()
        self._seed, self._jobs, self._watch = seed, jobs, watch
        self._own, self._workers = _Job(), list[_Job]()

    def simulate(self, runs: int, *set_ups: SetUp) -> list[Tally]:
        """A tally for each fight. After Ctrl-C the last ones may be missing, but never the first."""
        fights = [_Fight(set_up, range(runs)) for set_up in set_ups]
        try:
            while own := self._take(self._own, fights):
                self._send(fights)
                self._record(self._own, own[0], *_play(own[0].pickled, self._seed, own[1]))
                self._collect(Future.done)
                if not (self._workers or self._watch.interrupted):
                    self._start(min(self._jobs or self._jobs_that_pay(own[0]), _cores()) - 1)
            self._collect(lambda _: True)
        except (BrokenExecutor, OSError):
            raise ScuffleError("job_failed") from None
        return [fight.tally for fight in fights if fight.tally]

    def _take(self, job: _Job, fights: list[_Fight]) -> tuple[_Fight, range] | None:
        if not (job.fight and job.fight.left):
            job.fight = max(fights, key=lambda fight: len(fight.left))
        if not job.fight.left or (self._watch.interrupted and fights[0].left.start):
            return None
        # Towards the end the batches shrink, so that all processes finish together.
        size = min(job.size, 1 + self._watch.left // (1 + 4 * len(self._workers)))
        runs, job.fight.left = job.fight.left[:size], job.fight.left[size:]
        return job.fight, runs

    def _send(self, fights: list[_Fight]) -> None:
        """A worker has a few batches in hand, so that it never waits for this process to finish one."""
        for job in self._workers:
            while job.pool and len(job.sent) < 3 and (batch := self._take(job, fights)):
                job.sent.append((batch[0], job.pool.submit(_play, batch[0].pickled, self._seed, batch[1])))

    def _collect(self, is_due: Callable[[Future[tuple[Tally, float]]], bool]) -> None:
        for job in self._workers:
            while job.sent and is_due(job.sent[0][1]):
                fight, batch = job.sent.pop(0)
                self._record(job, fight, *batch.result())

    def _record(self, job: _Job, fight: _Fight, played: Tally, speed: float) -> None:
        job.size = max(1, min(8 * played.runs, int(speed * _BATCH_SECONDS)))
        fight.seconds, fight.best_speed = fight.seconds + played.runs / speed, max(fight.best_speed, speed)
        self._watch.advance(played.runs)
        if fight.tally:
            fight.tally.add(played)
        else:
            fight.tally = played

    def _jobs_that_pay(self, fight: _Fight) -> int:
        is_measured = not fight.left or fight.seconds > _START_SECONDS
        return int(self._watch.left / fight.best_speed / _SHARE_SECONDS) if is_measured else 1

    def _start(self, workers: int) -> None:
        for _ in range(workers):
            # These are slow to import, and a short forecast needs neither.
            from concurrent.futures import ProcessPoolExecutor
            from multiprocessing import get_context

            # A pool has threads, so it would not be safe to fork once the first has started.
            pool = self.enter_context(ProcessPoolExecutor(1, get_context("spawn"), _begin_work))
            self.callback(_end_work)
            self._workers.append(_Job(pool, self._own.size))
            # Ctrl-C reaches every process at the terminal. One that starts now ignores it from its first instant.
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                pool.submit(int)
            finally:
                signal.signal(signal.SIGINT, before)
