"""A forecast as every front gives it (P7): of one fight or an evening, played sensibly, with plain play beside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scuffle.forecast.ignored import Ignored, ignored
from scuffle.forecast.simulation.evening import Evening, LaterScene
from scuffle.forecast.simulation.runs import Tables
from scuffle.forecast.simulation.simulator import Simulator, playing
from scuffle.forecast.tally import Ends, EveningTally, Tally, lineup
from scuffle.model import Fighter, State
from scuffle.model.encounter import Style
from scuffle.rules import sides

# Only this many runs, the first ones, are played a second time for the comparison.
PLAIN_RUNS = 2_000


def lends_a_style(state: State) -> bool:
    """Whether some investigator has no style. If all have one, a second way of playing would change nothing."""
    return not all(one.tactics and one.tactics.style for one in sides.members(state, "investigators"))


@dataclass
class Forecast:
    """`play` is the style of investigators who have none. With None it is sensible, and each tally has its `plain`.

    The style is lent to a copy, so `state` stays as the user's file has it. `won_in` is as for a `Simulator`.
    """

    state: State
    play: Style | None = None
    later: Sequence[LaterScene] = ()
    first_aid: bool = False
    won_in: int | None = None
    tables: Tables | None = None

    @property
    def cast(self) -> list[Fighter]:
        """The fighters whom a tally counts. In an evening they are the party alone."""
        return [fighter for fighter in lineup(self.state) if not self.later or fighter.side == "investigators"]

    def as_played(self, state: State) -> State:
        return playing(state, self.play or "sensible")

    @cached_property
    def ignored(self) -> list[Ignored]:
        """What any of the scenes leaves out, once."""
        scenes = map(self.as_played, (self.state, *(scene.sample for scene in self.later)))
        return [*dict.fromkeys(thing for one in scenes for thing in ignored(one, played_plain=self.play == "plain"))]

    def empty(self) -> Tally:
        size = len(self.cast)
        return EveningTally.begun(size, 1 + len(self.later)) if self.later else Tally.empty(size)

    def tally(self, seed: int, runs: range) -> Tally:
        """Both ways are played in each batch, so a forecast that is cut short is just one of fewer runs."""
        tally, again = self._player.tally(seed, runs), range(runs.start, min(runs.stop, PLAIN_RUNS))
        if again and self.play is None and lends_a_style(self.state):
            tally.plain = Ends.of(self._plain_player.tally(seed, again))
        return tally

    @cached_property
    def _player(self) -> Simulator | Evening:
        return self._player_of(self.as_played(self.state))

    @cached_property
    def _plain_player(self) -> Simulator | Evening:
        return self._player_of(self.state)

    def _player_of(self, state: State) -> Simulator | Evening:
        if self.later:
            return Evening(state, self.won_in, [*self.later], self.first_aid)
        return Simulator(state, self.won_in, self.tables)
