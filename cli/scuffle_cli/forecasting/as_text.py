"""A tally at the terminal. Every cell is Text, so a name is never read as markup."""

import locale
import os
from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import SupportsFloat

from rich.text import Text

from scuffle.forecast import OUTCOMES, EveningTally, Ignored, Share, Sweep, Tally, whole
from scuffle.model import Fighter, State
from scuffle.words import plain
from scuffle_cli.interactive.display.screen import Screen
from scuffle_cli.streams import can_show

_MOST_BARS = 14
# The slowest fights share one bar.
_TAIL = 0.005
_BAR_WIDTH = 36
_EIGHTHS = " ▏▎▍▌▋▊▉█"
_STYLE = {"investigators": "cyan", "opponents": "magenta", "any_serious": "yellow", "any_death": "red"}


def percent(share: SupportsFloat) -> str:
    """Only what is certain reads as 0 or 100."""
    text = f"{float(share):.1%}"
    if share not in (0, 1) and text in ("0.0%", "100.0%"):
        return "<0.1%" if text == "0.0%" else ">99.9%"
    return text


def _with_interval(share: Share) -> str:
    return f"{percent(share.share):>6} ({share.interval})"


def _has_blocks() -> bool:
    """A console with no Cyrillic is written to as UTF-8 in hope, so ask what it said of itself too."""
    declared = os.environ.get("PYTHONIOENCODING", "").partition(":")[0] or locale.getencoding()
    try:
        return can_show(_EIGHTHS) and can_show(_EIGHTHS, declared)
    except LookupError:
        return False


def _drawn(fill: float, width: int) -> str:
    """`fill` is from 0 to 1."""
    if not _has_blocks():
        return "#" * round(fill * width)
    full, part = divmod(round(fill * width * 8), 8)
    return (_EIGHTHS[-1] * full + _EIGHTHS[part]).rstrip()


class Report(Screen):
    def _bar(self, fill: float, taken: int, style: str = "") -> Text:
        """`taken` is the width of the columns beside it."""
        return Text(_drawn(fill, max(4, min(_BAR_WIDTH, self.console.width - taken))), style)

    def stopped_early(self, runs: int, asked: int) -> None:
        self.say("forecast.interrupted", "yellow", runs=whole(runs, self.lang), asked=whole(asked, self.lang))

    def sentence(self, text: str, *, warns: bool = False) -> None:
        self.print(text, "bold yellow" if warns else "bold")
        self.print()

    def left_out(self, things: list[Ignored]) -> None:
        if things:
            self.say("forecast.ignored", "bold yellow")
            for thing in things:
                self.print(thing.message(self.lang), "yellow")
            self.print()

    def heading(self, state: State, tally: Tally, seed: int) -> None:
        self.print(self.word("forecast.heading", runs=whole(tally.runs, self.lang), seed=seed))
        if state.winner and not state.pending:
            self.say("forecast.won_already", "yellow")
        self.print()

    def scenes(self, evening: EveningTally, names: Sequence[str], *, first_aid: bool) -> None:
        rows = []
        for number, (name, tally) in enumerate(zip(names, evening.scenes, strict=True), 1):
            risks = (percent(risk.share) for risk in tally.risk_shares().values())
            figures = [_with_interval(tally.wins), *risks, f"{tally.mean_rounds:.1f}"]
            reached = percent(evening.share(tally.runs).share)
            rows.append((f"{number}. {plain(name)}", reached, *(figures if tally.runs else [""] * len(figures))))
        heads = ["ui.kind.scene", "ui.plan.reached", "ui.plan.won", "ui.forecast.serious"]
        heads += "ui.forecast.dead", "balance.column.rounds"
        self.table([*map(self.word, heads)], rows, right=[1, 3, 4, 5])
        self.print()
        self.say("evening.note")
        self.print(self.word("evening.first_aid" if first_aid else "evening.no_first_aid"))
        self.print()
        self.say("ui.plan.whole", "bold")

    def simulation(self, cast: list[Fighter], tally: Tally, options: str) -> None:
        """`options` are those that a replay needs, to play the same runs."""
        self._outcomes(tally)
        self.print()
        self._fighters(cast, tally)
        self.print()
        self.print(self.word("forecast.length", mean=f"{tally.mean_rounds:.1f}"), "bold")
        bars = [(label, tally.share(count)) for label, count in _binned(tally)]
        tallest = max(share.share for _, share in bars)
        rows = [(label, _with_interval(share), self._bar(share.share / tallest, 44)) for label, share in bars]
        self.table(("", "", ""), rows, right=[0])
        self.print()
        self.say("forecast.replay", "bold")
        examples = [(key, tally.examples[key]) for key in tally.shares() if key in tally.examples]
        self.table(("", ""), [(self.word(f"forecast.{key}"), f"{options} --replay {run}") for key, run in examples])

    def _outcomes(self, tally: Tally) -> None:
        beside, rows = tally.plain.shares() if tally.plain else {}, list[Sequence[str | Text]]()
        for key, share in tally.shares().items():
            if share.share or key not in OUTCOMES[2:] or (beside and beside[key].share):
                drawn = self._bar(share.share, 70 if beside else 60, _STYLE.get(key, ""))
                compared = [percent(beside[key].share)] if beside else []
                rows.append((self.word(f"forecast.{key}"), _with_interval(share), drawn, *compared))
        heads = ("", self.word("ui.forecast.sensible"), "", self.word("ui.forecast.plain"))
        self.table(heads if beside else ("", "", ""), rows, right=[3])

    def _fighters(self, cast: list[Fighter], tally: Tally) -> None:
        rows: list[Sequence[str | Text]] = [
            (
                Text(plain(fighter.name), _STYLE.get(fighter.side, "")),
                _with_interval(fates["out"]),
                *(percent(fates[fate].share) for fate in ("serious", "dead")),
                *(f"{tally.mean(column, place):.1f}" for column in ("health", "spent")),
            )
            for place, fighter in enumerate(cast)
            if (fates := tally.fates(place))["out"].share or fighter.side != "bystanders"
        ]
        columns = ("fighter", "out", "serious", "dead", "health", "spent")
        self.table([self.word(f"ui.forecast.{column}") for column in columns], rows, right=[2, 3, 4, 5])

    def sweep(self, sweep: Sweep, tallies: dict[int, Tally], runs: int, seed: int, of: str | None) -> None:
        """With a risk to aim at, the bars are of that risk."""
        number, about = sweep.number, {"foe": sweep.foe, "runs": whole(runs, self.lang), "seed": seed}
        label = number.label(self.lang)
        self.print(self.word("balance.heading" + ".number" * (number.name != "count"), number=label, **about))
        self.print()
        rows, columns = [], [of or "wins", *("wins" if risk == of else risk for risk in ("serious", "dead"))]
        for value, tally in tallies.items():
            first, second, third = (tally.wins if column == "wins" else tally.danger(column) for column in columns)
            drawn = Text(_drawn(first.share, 8), _STYLE["any_serious" if of else "investigators"])
            figures = _with_interval(first), drawn, percent(second.share), _with_interval(third)
            rows.append(("* " * (value == sweep.in_file) + number.shown(value), *figures, f"{tally.mean_rounds:.1f}"))
        heads = [self.word("forecast.investigators" if one == "wins" else f"balance.danger.{one}") for one in columns]
        heads[1:2] = "", self.word("ui.plan.won" if of == "serious" else "ui.forecast.serious")
        self.table([label, *heads, self.word("balance.column.rounds")], rows, right=[0, 3, 5])
        self.print()
        notes = [self.word("balance.note"), *[self.word("balance.in_file")] * (sweep.in_file in tallies)]
        self.print(" ".join(notes))
        if any(tally.outcomes.get("undecided") for tally in tallies.values()):
            self.say("balance.undecided", "yellow")


def _binned(tally: Tally) -> list[tuple[str, int]]:
    lengths = sorted(tally.lengths)
    so_far = accumulate(tally.lengths[length] for length in lengths)
    usual = next(length for length, runs in zip(lengths, so_far, strict=True) if runs >= tally.runs * (1 - _TAIL))
    step = ceil((usual - lengths[0] + 1) / _MOST_BARS)
    firsts = [first for first in range(lengths[0], usual + step + 1, step) if first <= lengths[-1]]
    lasts = [*(first - 1 for first in firsts[1:]), lengths[-1]]
    return [
        (
            f"{first}-{last}" if first < last else str(first),
            sum(count for length, count in tally.lengths.items() if first <= length <= last),
        )
        for first, last in zip(firsts, lasts, strict=True)
    ]
