"""Runs are played in batches short enough that Ctrl-C and the progress bar never wait."""

from collections.abc import Callable
from time import perf_counter

from scuffle.forecast import Evening, Simulator, Tally
from scuffle_cli.forecasting.watch import Watch

_SECONDS = 0.1
# Makes what plays the runs, in whichever process is to play them.
SetUp = Callable[[], Simulator | Evening]


def play(simulator: Simulator | Evening, seed: int, runs: range) -> tuple[Tally, float]:
    """With the seconds that it took."""
    start = perf_counter()
    return simulator.tally(seed, runs), perf_counter() - start


class Batches:
    """Hands runs out in order, so that a simulation cut short is just one of fewer runs."""

    def __init__(self, runs: int, watch: Watch) -> None:
        self.tally: Tally | None = None
        self._left, self._size, self._watch = range(runs), 1, watch

    def take(self) -> range:
        """Empty once there is no more to do. The first run is always played, so there is something to show."""
        size = 0 if self._watch.interrupted and self._left.start else self._size
        taken, self._left = self._left[:size], self._left[size:]
        return taken

    def record(self, played: Tally, seconds: float) -> None:
        self._size = max(1, int(played.runs * _SECONDS / max(seconds, _SECONDS / 8)))
        self._watch.advance(played.runs)
        if self.tally:
            self.tally.add(played)
        else:
            self.tally = played
