"""Counts over many runs. They are whole numbers, so batches add up to the same in any order."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple, TypeVar

from scuffle.model import DEAD, SIDES, Fighter, State, Winner
from scuffle.rules import sides
from scuffle.rules.policy import ROUND_LIMIT

OUTCOMES = ("investigators", "opponents", "draw", "undecided")
_Z_95 = 1.959963984540054
_Key = TypeVar("_Key")


def lineup(state: State) -> list[Fighter]:
    """Side by side, and in file order within a side."""
    return [fighter for side in SIDES for fighter in sides.members(state, side)]


class Standing(NamedTuple):
    """`points` are those left in all the other pools."""

    health: int
    points: int

    @classmethod
    def of(cls, pools: Mapping[str, int]) -> "Standing":
        return cls(pools["health"], sum(max(0, pool) for ability, pool in pools.items() if ability != "health"))


class Ending(NamedTuple):
    """`length` is the round of the deciding blow, or the last one played if there is no winner (P4)."""

    winner: Winner | None
    length: int
    active: list[bool]
    standings: list[Standing]


class Share(NamedTuple):
    """With its 95% interval."""

    share: float
    low: float
    high: float


@dataclass
class Tally:
    """Lists are in the order of `lineup`. `examples` has the first run with each outcome, and with `any_death`."""

    runs: int
    outcomes: dict[str, int]
    lengths: dict[int, int]
    any_death: int
    out: list[int]
    dead: list[int]
    spent: list[int]
    examples: dict[str, int]

    @classmethod
    def empty(cls, fighters: int) -> "Tally":
        return cls(0, {}, {}, 0, [0] * fighters, [0] * fighters, [0] * fighters, {})

    def count(self, runs: range, endings: list[Ending], cast: list[Fighter]) -> None:
        """`cast` are the fighters as they began."""
        winners, lengths, active, standings = zip(*endings, strict=True)
        outcomes = [winner or "undecided" for winner in winners]
        columns = [tuple(zip(*column, strict=True)) for column in zip(*standings, strict=True)]
        dead = [[*map(DEAD.__ge__, healths)] for healths, _ in columns]
        at_risk = (dead[place] for place, one in enumerate(cast) if one.side == "investigators" and not one.dead)
        deaths = [*map(any, zip(*at_risk, strict=True))]
        examples = {outcome: runs[outcomes.index(outcome)] for outcome in OUTCOMES if outcome in outcomes}
        if True in deaths:
            examples["any_death"] = runs[deaths.index(True)]
        out = [column.count(False) for column in zip(*active, strict=False)][: len(cast)]
        spent = [Standing.of(one.pools).points * len(runs) - sum(columns[at][1]) for at, one in enumerate(cast)]
        counts = Counter(outcomes), Counter(lengths), sum(deaths), out, [*map(sum, dead)], spent
        self.add(Tally(len(runs), *counts, examples))

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        self.any_death += other.any_death
        _add_counts(self.outcomes, other.outcomes)
        _add_counts(self.lengths, other.lengths)
        self.out = _sums(self.out, other.out)
        self.dead = _sums(self.dead, other.dead)
        self.spent = _sums(self.spent, other.spent)
        for kind, run in other.examples.items():
            self.examples[kind] = min(run, self.examples.get(kind, run))

    def is_sound(self, fighters: int) -> bool:
        """Whether a tally that has been out of our hands could be one of a fight with this many fighters."""
        counts = [self.any_death, *self.outcomes.values(), *self.lengths.values(), *self.out, *self.dead]
        return (
            len(self.out) == len(self.dead) == len(self.spent) == fighters
            and all(0 <= count <= self.runs for count in counts)
            and sum(self.outcomes.values()) == sum(self.lengths.values()) == self.runs
        )

    def share(self, count: int) -> Share:
        """Wilson's interval, which stays honest about what was never seen: a death may be rare, not impossible."""
        runs, z_squared = self.runs, _Z_95**2
        middle = (count + z_squared / 2) / (runs + z_squared)
        reach = _Z_95 * sqrt(count * (runs - count) / runs + z_squared / 4) / (runs + z_squared)
        return Share(count / runs, middle - reach if count else 0.0, middle + reach if count < runs else 1.0)

    def outcome_shares(self) -> dict[str, Share]:
        return {outcome: self.share(self.outcomes.get(outcome, 0)) for outcome in OUTCOMES}

    def length_shares(self) -> dict[int, Share]:
        """In order, with the rounds between the shortest fight and the longest in which none ended."""
        longest = max(self.lengths)
        rounds = sorted({*self.lengths, *range(max(min(self.lengths), longest - ROUND_LIMIT), longest)})
        return {length: self.share(self.lengths.get(length, 0)) for length in rounds}

    @property
    def mean_rounds(self) -> float:
        return sum(length * count for length, count in self.lengths.items()) / self.runs


def _add_counts(counts: dict[_Key, int], more: Mapping[_Key, int]) -> None:
    for key, count in more.items():
        counts[key] = counts.get(key, 0) + count


def _sums(ours: Iterable[int], theirs: Iterable[int]) -> list[int]:
    return [one + other for one, other in zip(ours, theirs, strict=True)]
