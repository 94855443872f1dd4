"""The person who waits for a simulation: they see a progress bar, and may press Ctrl-C."""

import signal
import sys
from contextlib import ExitStack, suppress
from time import monotonic
from typing import TYPE_CHECKING, Self

from scuffle.words import say
from scuffle_cli.streams import console

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.5
_PATIENCE_SECONDS = 1


class Watch(ExitStack):
    def __init__(self, runs: int, lang: str) -> None:
        super().__init__()
        self.asked, self._lang = runs, lang
        self._done, self._began = 0, monotonic()
        self._interrupted_at: float | None = None
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        with suppress(ValueError):  # Only the main thread hears signals.
            self.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, self._interrupt))
        return self

    @property
    def interrupted(self) -> bool:
        return self._interrupted_at is not None

    @property
    def left(self) -> int:
        return self.asked - self._done

    def _interrupt(self, *_: object) -> None:
        """The first Ctrl-C lets the batches in hand finish. A later one does not wait."""
        if self._interrupted_at is None:
            self._interrupted_at = monotonic()
        elif monotonic() - self._interrupted_at > _PATIENCE_SECONDS:
            raise KeyboardInterrupt

    def advance(self, runs: int) -> None:
        self._done += runs
        if self._bar is None and monotonic() - self._began > _QUIET_SECONDS and sys.stderr and sys.stderr.isatty():
            self._bar = self._show_bar()
        if self._bar:
            self._bar.update(self._bar.task_ids[0], total=self.asked, completed=self._done, refresh=True)

    def _show_bar(self) -> "Progress":
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

        # Narrow enough that the terminal's own "^C" does not wrap the line, which would leave the bar behind.
        columns = ("{task.description}", BarColumn(30), TaskProgressColumn(), TimeRemainingColumn())
        bar = Progress(*columns, console=console(stderr=True), auto_refresh=False, transient=True)
        bar.add_task(say("forecast.progress", self._lang), total=self.asked, completed=self._done)
        return self.enter_context(bar)
