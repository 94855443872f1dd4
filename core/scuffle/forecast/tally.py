"""Counts over many runs. They are whole numbers, so batches add up to the same in any order."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil, floor, sqrt
from typing import NamedTuple, Self, TypeVar

from scuffle.model import DEAD, SERIOUS, SIDES, Fighter, State, Winner
from scuffle.rules import sides
from scuffle.rules.policy import ROUND_LIMIT

OUTCOMES = ("investigators", "opponents", "draw", "undecided")
# The harms that can befall a fighter in a run, as bits. A wound counts only if they did not begin with it.
_SERIOUS, _DEAD, _DOWN = 1, 2, 4
# A run counts for each of these if its harm befalls any investigator.
RISKS = {"any_serious": _SERIOUS, "any_death": _DEAD}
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


# How a fighter stands, by their bits.
Standings = Mapping[int, Standing]
# A run's winner, and its length: the round of the deciding blow, or the last one played if there is no winner (P4).
Ending = tuple[Winner | None, int]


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

    @property
    def interval(self) -> str:
        """In per cent, as in "19.2-20.8". It is rounded outwards, so that it never claims more than was found."""
        return f"{floor(self.low * 1000) / 10:.1f}-{ceil(self.high * 1000) / 10:.1f}"


@dataclass
class Ends:
    """How the runs ended. `risks` counts those with each of `RISKS`, and `any_down` those with an investigator out."""

    runs: int = 0
    outcomes: dict[str, int] = field(default_factory=dict)
    risks: dict[str, int] = field(default_factory=lambda: dict.fromkeys(RISKS, 0))
    any_down: int = 0

    @staticmethod
    def of(*parts: "Ends | None") -> "Ends":
        """The sum of these, without whatever else they count."""
        total = Ends()
        for part in filter(None, parts):
            total.add_ends(part)
        return total

    def add_ends(self, other: "Ends") -> None:
        self.runs += other.runs
        self.any_down += other.any_down
        _add_counts(self.outcomes, other.outcomes)
        _add_counts(self.risks, other.risks)

    def adds_up(self) -> bool:
        """Whether counts that have been out of our hands could be true."""
        counts = [self.any_down, *self.risks.values(), *self.outcomes.values()]
        is_whole = self.risks.keys() == RISKS.keys() and sum(self.outcomes.values()) == self.runs
        return is_whole and all(0 <= count <= self.runs for count in counts)

    def share(self, count: int) -> Share:
        return Share.of(count, self.runs)

    @property
    def wins(self) -> Share:
        return self.share(self.outcomes.get("investigators", 0))

    def outcome_shares(self) -> dict[str, Share]:
        return {outcome: self.share(self.outcomes.get(outcome, 0)) for outcome in OUTCOMES}

    def risk_shares(self) -> dict[str, Share]:
        return {risk: self.share(count) for risk, count in self.risks.items()}

    def shares(self) -> dict[str, Share]:
        return self.outcome_shares() | self.risk_shares()

    def danger(self, of: str) -> Share:
        """The share of runs with one of `DANGERS`."""
        lost, risks = self.runs - self.outcomes.get("investigators", 0), self.risks
        return self.share((lost, self.any_down, risks["any_serious"], risks["any_death"])[DANGERS.index(of)])


@dataclass(kw_only=True)
class Tally(Ends):
    """`examples` has the first run with each outcome, and a death. `fighters` has a list for each of `COLUMNS`, in
    the order of `lineup`. `plain` is how the first runs end under plain play, if that is compared (P7).
    """

    lengths: dict[int, int]
    fighters: dict[str, list[int]]
    examples: dict[str, int]
    plain: Ends | None = None

    @classmethod
    def empty(cls, fighters: int) -> Self:
        return cls(lengths={}, fighters={column: [0] * fighters for column in COLUMNS}, examples={})

    def count(
        self, runs: Sequence[int], endings: list[Ending], bits: list[int], cast: list[Fighter], standings: Standings
    ) -> None:
        """`cast` are the fighters as they began. `bits` has each of them at the end of one run, then of the next."""
        more, harms = Tally.empty(len(cast)), 0
        more.runs = len(runs)
        for (winner, length), count in Counter(endings).items():
            outcome: str = winner or "undecided"
            _add_counts(more.outcomes, {outcome: count})
            _add_counts(more.lengths, {length: count})
            if outcome not in more.examples:
                more.examples[outcome] = runs[endings.index((winner, length))]
        for place, fighter in enumerate(cast):
            column = bits[place :: len(cast)]
            sums, harm_of = _summed(Standing.of(fighter.pools, fighter.active), Counter(column), standings)
            for name, total in zip(COLUMNS, sums, strict=True):
                more.fighters[name][place] = total
            if fighter.side == "investigators":
                # One long number with a byte for each run, so that one `|` joins the party's harms in all of them.
                harms |= int.from_bytes(bytes(map(harm_of.__getitem__, column)))
        for harm, count in Counter(by_run := harms.to_bytes(len(runs))).items():
            _add_counts(more.risks, {risk: count for risk, bit in RISKS.items() if harm & bit})
            more.any_down += count * bool(harm & _DOWN)
            if harm & _DEAD:
                first = runs[by_run.index(harm)]
                more.examples["any_death"] = min(first, more.examples.get("any_death", first))
        Tally.add(self, more)

    def add(self, other: Self) -> None:
        self.add_ends(other)
        if other.plain:
            self.plain = Ends.of(self.plain, other.plain)
        _add_counts(self.lengths, other.lengths)
        self.fighters = {column: _sums(ours, other.fighters[column]) for column, ours in self.fighters.items()}
        for kind, run in other.examples.items():
            self.examples[kind] = min(run, self.examples.get(kind, run))

    def is_like(self, other: Self) -> bool:
        """Whether a tally that has been out of our hands could be one of the same fight as the other."""
        fighters = len(other.fighters["health"])
        sizes = {column: len(counts) for column, counts in self.fighters.items()}
        if sizes != dict.fromkeys(COLUMNS, fighters) or not (self.adds_up() and (self.plain or self).adds_up()):
            return False
        counts = [*self.lengths.values(), *(count for column in FATES for count in self.fighters[column])]
        return sum(self.lengths.values()) == self.runs and all(0 <= count <= self.runs for count in counts)

    def fates(self, place: int) -> dict[str, Share]:
        return {fate: self.share(self.fighters[fate][place]) for fate in FATES}

    def mean(self, column: str, place: int) -> float:
        return self.fighters[column][place] / self.runs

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


def _summed(start: Standing, ends: Mapping[int, int], standings: Standings) -> tuple[list[int], dict[int, int]]:
    """One fighter's `COLUMNS` over these counted ends, and the harms that each end has brought them."""
    out = serious = dead = spent = health = 0
    harms = {}
    for bits, count in ends.items():
        is_active, left, points = standings[bits]
        out += count * (not is_active)
        serious += count * (left <= SERIOUS)
        dead += count * (left <= DEAD)
        spent += count * (start.points - points)
        health += count * left
        wounds = _SERIOUS * (left <= SERIOUS < start.health) | _DEAD * (left <= DEAD < start.health)
        harms[bits] = wounds | _DOWN * (start.active and not is_active)
    return [out, serious, dead, spent, health], harms


def _add_counts(counts: dict[_Key, int], more: Mapping[_Key, int]) -> None:
    for key, count in more.items():
        counts[key] = counts.get(key, 0) + count


def _sums(ours: Iterable[int], theirs: Iterable[int]) -> list[int]:
    return [one + other for one, other in zip(ours, theirs, strict=True)]
