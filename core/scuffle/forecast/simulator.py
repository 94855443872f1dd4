"""Many runs of one fight. Run `i` of a seed rolls the faces of `SeededDice(seed, i)`, whoever plays it."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, repeat

from scuffle import limits
from scuffle.dice import seeded_faces
from scuffle.engine.step import step
from scuffle.errors import ScuffleError
from scuffle.forecast.runs import Attacks, Runner, knows
from scuffle.forecast.tally import Ending, Standing, Tally, lineup
from scuffle.forecast.watching import Unknown
from scuffle.forecast.whole import MOST_FIGHTERS, Rounds, WholeFight
from scuffle.model import Fighter, Rules, State, events
from scuffle.model.commands import Auto, DieFace
from scuffle.model.play import Play
from scuffle.rules import hooks, sides
from scuffle.rules.policy import ROUND_LIMIT

# Endings are counted a column at a time, which is quicker than one by one.
COUNTED_TOGETHER = 200
_AUTO = Auto()


def check_runs(runs: int) -> None:
    if runs > limits.RUNS:
        raise ScuffleError("limit.runs", maximum=f"{limits.RUNS:,}")


def faces_of(seed: int, run: int) -> Iterator[int]:
    return chain.from_iterable(map(seeded_faces, repeat(seed), repeat(run), count()))


class _Dice:
    def __init__(self, faces: Iterator[int]) -> None:
        self.roll = faces.__next__


class _Unlogged(Play):
    won_in = 0

    def emit(self, event: events.Event) -> None:
        if isinstance(event, events.Won):
            self.won_in = event.round


def _is_under_way(state: State) -> bool:
    return not (state.pending or state.winner or sides.winner(state))


def _is_plain(state: State) -> bool:
    return _is_under_way(state) and not (state.holds or state.chosen or hooks.due(state))


class Tables:
    """What is known of the engine's steps. Fights that are much alike can share it; no result depends on that.

    For a `few_runs`, the engine is quicker than learning whole rounds.
    """

    def __init__(self, *, notes_losses: bool = False, few_runs: bool = False) -> None:
        self._notes_losses = notes_losses
        # Each is None once that way has been closed.
        self.attacks: dict[Rules, Attacks] | None = {}
        self.rounds: dict[tuple[int, ...], Rounds] | None = None if few_runs else {}

    def attacks_for(self, state: State) -> Attacks | None:
        if self.attacks is None:
            return None
        return self.attacks.get(state.rules) or self.attacks.setdefault(state.rules, Attacks(state, self._notes_losses))

    def rounds_for(self, state: State) -> Rounds | None:
        if self.rounds is None or len(keys := tuple(state.fighters)) > MOST_FIGHTERS:
            return None
        return self.rounds.get(keys) or self.rounds.setdefault(keys, Rounds(state, self._notes_losses))


class Simulator:
    """Each run takes the quickest way that is still open: `runs.py`, `whole.py`, or the engine.

    `won_in` is the length of a fight that is already won. Without it, the last round with a turn in it is.
    """

    def __init__(self, state: State, won_in: int | None = None, tables: Tables | None = None) -> None:
        self.state, self._tables = state, tables or Tables()
        self._last_round = state.round + ROUND_LIMIT
        turns = (fighter.last_turn_round for fighter in state.fighters.values())
        self._won_in = max(turns, default=0) if won_in is None else won_in
        # None once the fast path is closed.
        self.attacks = self._tables.attacks_for(state) if knows(state) else None
        self.player: Runner | WholeFight | None = None
        # Where the engine left its last run, or to whom.
        self._left: State | Runner = state
        if self.attacks and _is_plain(state):
            self.player = Runner(self.attacks, state, self._last_round)
        else:
            self._go_general()

    def _go_general(self) -> None:
        rounds = self._tables.rounds_for(self.state) if _is_under_way(self.state) else None
        self.player = WholeFight(rounds, self.state, self._last_round) if rounds else None

    def tally(self, seed: int, runs: range) -> Tally:
        tally, cast = Tally.empty(len(self.state.fighters)), lineup(self.state)
        for at in range(0, len(runs), COUNTED_TOGETHER):
            some = runs[at : at + COUNTED_TOGETHER]
            tally.count(some, self.play(seed, some), cast)
        return tally

    def play(self, seed: int, runs: range) -> list[Ending]:
        try:
            return self.attempt(faces_of(seed, run) for run in runs)
        except Unknown:
            return self.play(seed, runs)

    def attempt(self, dice: Iterable[Iterator[int]]) -> list[Ending]:
        """A run for each stream of faces. After `Unknown`, they must be tried afresh, and take the next way."""
        is_general, play = isinstance(self.player, WholeFight), self.player.play if self.player else self._by_engine
        try:
            endings = [*map(play, dice)]
            # After the runs, since an attack may have given someone a field that a rule waits for.
            if self.attacks and not is_general:
                self.attacks.check_ends_are_idle()
            return endings
        except Unknown:
            if is_general:
                self.player = self._tables.rounds = None
            else:
                self.attacks = self._tables.attacks = None
                self._go_general()
            raise

    def survey(self, fighters: list[Fighter]) -> tuple[Rules, list[Fighter]]:
        """The rules and these fighters as the last run left them, in all that outlasts a scene."""
        if isinstance(left := self.player or self._left, State):
            return left.rules, [left.fighters[fighter.key] for fighter in fighters]
        return left.survey(fighters)

    def _by_engine(self, faces: Iterator[int]) -> Ending:
        """As `Fight.play_out` does, until the fast path can take over."""
        state, dice, won_in = self.state, _Dice(faces), self._won_in
        while state.pending or (state.winner is None and state.round < self._last_round):
            if self.attacks and _is_plain(state):
                # A scare turns a rule on (M3).
                self.attacks = self._tables.attacks_for(state)
                if self.attacks:
                    self._left = Runner(self.attacks, state, self._last_round)
                    return self._left.play(faces)
            play, waits_for_die = _Unlogged(state, dice), state.pending and state.pending.kind == "die"
            step(play, DieFace(face=next(faces)) if waits_for_die else hooks.due(state) or _AUTO)
            state, won_in = play.state, play.won_in or won_in
        length, self._left = won_in if state.winner else self._last_round - 1, state
        return Ending(state.winner, length, [Standing.of(fighter.pools, fighter.active) for fighter in lineup(state)])
