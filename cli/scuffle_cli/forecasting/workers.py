"""Processes that play batches. They get all they need through a pipe, so any start method will do."""

import multiprocessing
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait

from scuffle.errors import ScuffleError
from scuffle_cli.forecasting.batches import Batches, SetUp, play


def _work(pipe: Connection) -> None:
    """Takes a fight, then ranges of runs of it, and so on. It leaves when its parent does, even a killed one."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent
    with suppress(EOFError, OSError, MemoryError):
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            order = pipe.recv()
            if not isinstance(order, range):
                simulator, seed = order[0](), order[1]
                continue
            try:
                pipe.send(play(simulator, seed, order))
            except ScuffleError as refusal:  # The engine's, of a damaged save.
                pipe.send(refusal)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl-C reaches every process at the terminal. One started now ignores it from its first instant."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def workers(jobs: int) -> Iterator[list[Connection]]:
    """A pipe to each of this many new processes."""
    started: dict[Connection, multiprocessing.Process] = {}
    try:
        with _deaf_to_ctrl_c():
            for _ in range(jobs):
                ours, theirs = multiprocessing.Pipe()
                process = multiprocessing.Process(target=_work, args=(theirs,), daemon=True)
                process.start()
                theirs.close()
                started[ours] = process
    except OSError:
        raise ScuffleError("job_failed") from None
    else:
        yield list(started)
    finally:
        for process in started.values():
            process.kill()
        for pipe, process in started.items():
            process.join()
            pipe.close()


def play_in_workers(pipes: list[Connection], set_up: SetUp, seed: int, batches: Batches) -> None:
    try:
        for pipe in pipes:
            pipe.send((set_up, seed))
        idle, busy = pipes[:], list[Connection]()
        while True:
            while idle and (runs := batches.take()):
                busy.append(idle.pop())
                busy[-1].send(runs)
            if not busy:
                return
            ready = wait(busy)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                busy.remove(pipe)
                idle.append(pipe)
                if isinstance(played := pipe.recv(), ScuffleError):
                    raise played
                batches.record(*played)
    except (EOFError, OSError):
        raise ScuffleError("job_failed") from None
