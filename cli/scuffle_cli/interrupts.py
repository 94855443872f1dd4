"""Ctrl-C, a closed terminal and a shutdown, kept out of the moment between a command and its save."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_ENDINGS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def _handled(signals: Iterable[int], handler: Callable[[int], None]) -> Iterator[None]:
    """A signal that is ignored, as under `nohup`, stays ignored."""
    is_main = threading.current_thread() is threading.main_thread()
    heeded = [number for number in signals if is_main and signal.getsignal(number) != signal.SIG_IGN]
    previous = {number: signal.signal(number, lambda number, _: handler(number)) for number in heeded}
    try:
        yield
    finally:
        for number, former in previous.items():
            signal.signal(number, former)


@contextmanager
def held_back(hurry: Callable[[], object] = lambda: None) -> Iterator[None]:
    """Deliver a Ctrl-C or an ending that comes during the block only once the block is done.

    `hurry` is called as the signal comes, for a block that would otherwise go on waiting.
    """
    came: list[int] = []

    def hold(number: int) -> None:
        came.append(number)
        hurry()

    try:
        with _handled([signal.SIGINT, *_ENDINGS], hold):
            yield
    finally:
        for number in came:
            signal.raise_signal(number)


def _exit(number: int) -> NoReturn:
    # A closed terminal often sends a second signal, which must not cut the clearing up short.
    for ending in _ENDINGS:
        signal.signal(ending, signal.SIG_IGN)
    raise SystemExit(128 + number)


@contextmanager
def ending_in_order() -> Iterator[None]:
    """A closed terminal or a shutdown raises SystemExit, so that `finally` blocks still write their files."""
    with _handled(_ENDINGS, _exit):
        yield
