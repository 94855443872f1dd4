"""Counts over many runs. They are whole numbers, so batches add up to the same in any order."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from math import sqrt
from typing import NamedTuple, Self, TypeVar

from scuffle.forecast.facts import ABSENT, Facts
from scuffle.model import DEAD, SERIOUS, SIDES, Fighter, State, Winner
from scuffle.rules import sides
from scuffle.rules.policy import ROUND_LIMIT

OUTCOMES = ("investigators", "opponents", "draw", "undecided")
# The Health at which an investigator, who was not there already, counts for each.
RISKS = {"any_serious": SERIOUS, "any_death": DEAD}
# What a GM may tune a fight by. To lose is not to win, and one is down who ends out of the fight.
DANGERS = ("losing", "down", "serious", "dead")
FATES = ("out", "serious", "dead")
COLUMNS = (*FATES, "spent", "health")
_Z_95 = 1.959963984540054
_Key = TypeVar("_Key")


def lineup(state: State) -> list[Fighter]:
    """Side by side, and in file order within a side."""
    return [fighter for side in SIDES for fighter in sides.members(state, side)]


class Standing(NamedTuple):
    """`points` are those left in all the other pools."""

    active: bool
    health: int
    points: int

    @classmethod
    def of(cls, pools: Mapping[str, int], active: bool) -> "Standing":
        return cls(active, pools["health"], sum(max(0, pool) for name, pool in pools.items() if name != "health"))

    @classmethod
    def read(cls, facts: Facts, owner: int, bits: int) -> "Standing":
        own = facts.by_owner[owner]
        pools = {name[1]: fact.of(bits) for name, fact in own.items() if name[0] == "pools"}
        return cls.of({name: pool for name, pool in pools.items() if pool is not ABSENT}, own["active"].of(bits))


class Ending(NamedTuple):
    """`length` is the round of the deciding blow, or the last one played if there is no winner (P4)."""

    winner: Winner | None
    length: int
    standings: list[Standing]


class Share(NamedTuple):
    """With its 95% interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, runs: int) -> "Share":
        """Wilson's interval, which stays honest about what was never seen: a death may be rare, not impossible."""
        if not runs:
            return cls(0.0, 0.0, 1.0)
        z_squared = _Z_95**2
        middle = (count + z_squared / 2) / (runs + z_squared)
        reach = _Z_95 * sqrt(count * (runs - count) / runs + z_squared / 4) / (runs + z_squared)
        return cls(count / runs, middle - reach if count else 0.0, middle + reach if count < runs else 1.0)


@dataclass
class Tally:
    """`risks` counts the runs with each of `RISKS`, and `any_down` those that put an investigator out.

    `examples` has the first run with each outcome, and a death. `fighters` has a list for each of `COLUMNS`, in
    the order of `lineup`.
    """

    runs: int
    outcomes: dict[str, int]
    lengths: dict[int, int]
    risks: dict[str, int]
    fighters: dict[str, list[int]]
    examples: dict[str, int]
    any_down: int = 0

    @classmethod
    def empty(cls, fighters: int) -> Self:
        return cls(0, {}, {}, dict.fromkeys(RISKS, 0), {column: [0] * fighters for column in COLUMNS}, {})

    def count(self, runs: Sequence[int], endings: list[Ending], cast: list[Fighter]) -> None:
        """`cast` are the fighters as they began."""
        winners, lengths, standings = zip(*endings, strict=True)
        outcomes = [winner or "undecided" for winner in winners]
        more = Tally(len(runs), Counter(outcomes), Counter(lengths), {}, {column: [] for column in COLUMNS}, {})
        more.examples = {outcome: runs[outcomes.index(outcome)] for outcome in more.outcomes}
        at_risk, on_their_feet = [], []
        for fighter, column in zip(cast, zip(*standings, strict=True), strict=True):
            active, healths, points = zip(*column, strict=True)
            ranked, spent = sorted(healths), Standing.of(fighter.pools, True).points * len(runs) - sum(points)
            counts = active.count(False), bisect(ranked, SERIOUS), bisect(ranked, DEAD), spent, sum(healths)
            for name, count in zip(COLUMNS, counts, strict=True):
                more.fighters[name].append(count)
            if fighter.side == "investigators":
                at_risk.append((fighter.health, ranked[0], healths))
                on_their_feet += [active] * fighter.active
        more.any_down = [*map(all, zip(*on_their_feet, strict=True))].count(False)
        for risk, level in RISKS.items():
            columns = (healths for began, lowest, healths in at_risk if lowest <= level < began)
            befell = {run for healths in columns for run in compress(runs, map(level.__ge__, healths))}
            more.risks[risk] = len(befell)
            more.examples |= {risk: min(befell)} if befell and level == DEAD else {}
        Tally.add(self, more)

    def add(self, other: Self) -> None:
        self.runs += other.runs
        self.any_down += other.any_down
        _add_counts(self.outcomes, other.outcomes)
        _add_counts(self.lengths, other.lengths)
        _add_counts(self.risks, other.risks)
        self.fighters = {column: _sums(ours, other.fighters[column]) for column, ours in self.fighters.items()}
        for kind, run in other.examples.items():
            self.examples[kind] = min(run, self.examples.get(kind, run))

    def is_like(self, other: Self) -> bool:
        """Whether a tally that has been out of our hands could be one of the same fight as the other."""
        fighters = len(other.fighters["health"])
        sizes = {column: len(counts) for column, counts in self.fighters.items()}
        if sizes != dict.fromkeys(COLUMNS, fighters) or self.risks.keys() != RISKS.keys():
            return False
        counts = [self.any_down, *self.risks.values(), *self.outcomes.values(), *self.lengths.values()]
        counts += [count for column in FATES for count in self.fighters[column]]
        totals = {sum(self.outcomes.values()), sum(self.lengths.values())}
        return totals == {self.runs} and all(0 <= count <= self.runs for count in counts)

    def fates(self, place: int) -> dict[str, Share]:
        return {fate: self.share(self.fighters[fate][place]) for fate in FATES}

    def mean(self, column: str, place: int) -> float:
        return self.fighters[column][place] / self.runs

    def risk_shares(self) -> dict[str, Share]:
        return {risk: self.share(count) for risk, count in self.risks.items()}

    def dangers(self) -> dict[str, int]:
        """The runs with each of `DANGERS`."""
        lost, risks = self.runs - self.outcomes.get("investigators", 0), self.risks
        return dict(zip(DANGERS, (lost, self.any_down, risks["any_serious"], risks["any_death"]), strict=True))

    def share(self, count: int) -> Share:
        return Share.of(count, self.runs)

    def outcome_shares(self) -> dict[str, Share]:
        return {outcome: self.share(self.outcomes.get(outcome, 0)) for outcome in OUTCOMES}

    def length_shares(self) -> dict[int, Share]:
        """In order, with the rounds between the shortest fight and the longest in which none ended."""
        longest = max(self.lengths)
        rounds = sorted({*self.lengths, *range(max(min(self.lengths), longest - ROUND_LIMIT), longest)})
        return {length: self.share(self.lengths.get(length, 0)) for length in rounds}

    @property
    def mean_rounds(self) -> float:
        return sum(length * count for length, count in self.lengths.items()) / max(1, self.runs)


@dataclass
class EveningTally(Tally):
    """Its fighters are the party, and a run's length is that of all its fights.

    Each of `scenes` counts the runs that reached it, with the party as they left it.
    """

    scenes: list[Tally] = field(default_factory=list)

    @classmethod
    def begun(cls, party: int, scenes: int) -> Self:
        return replace(cls.empty(party), scenes=[Tally.empty(party) for _ in range(scenes)])

    def add(self, other: Self) -> None:
        super().add(other)
        for ours, theirs in zip(self.scenes, other.scenes, strict=True):
            ours.add(theirs)

    def is_like(self, other: Self) -> bool:
        alike = len(self.scenes) == len(other.scenes) and all(map(Tally.is_like, self.scenes, other.scenes))
        return alike and super().is_like(other) and all(scene.runs <= self.runs for scene in self.scenes)


def _add_counts(counts: dict[_Key, int], more: Mapping[_Key, int]) -> None:
    for key, count in more.items():
        counts[key] = counts.get(key, 0) + count


def _sums(ours: Iterable[int], theirs: Iterable[int]) -> list[int]:
    return [one + other for one, other in zip(ours, theirs, strict=True)]
