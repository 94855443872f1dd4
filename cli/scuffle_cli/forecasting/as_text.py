"""A tally at the terminal. Every cell is Text, so a name is never read as markup."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import ceil

from rich.table import Table
from rich.text import Text

from scuffle.forecast import OUTCOMES, Share, Tally, lineup
from scuffle.model import State
from scuffle.words import plain, say
from scuffle_cli.forecasting.figures import bar, whole, with_interval
from scuffle_cli.streams import console

_MOST_BARS = 14
# The slowest fights share one bar.
_TAIL = 0.005
_BAR_WIDTH = 36
_STYLE = {"investigators": "cyan", "opponents": "magenta", "any_death": "red"}


class Report:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._console = console()

    def _word(self, key: str, /, **details: object) -> str:
        return say(key, self._lang, **details)

    def _print(self, text: str = "", style: str = "") -> None:
        self._console.print(Text(text, style))

    def _table(self, heads: Sequence[str], rows: Iterable[Sequence[str | Text]], *, right: Sequence[int] = ()) -> None:
        table = Table(box=None, pad_edge=False, show_header=any(heads))
        for at, head in enumerate(heads):
            table.add_column(Text(head), justify="right" if at in right else "left", overflow="fold")
        for row in rows:
            table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
        for line in self._console.render_lines(table, pad=False):
            text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
            text.rstrip()
            self._console.print(text, soft_wrap=True)

    def _histogram(self, bars: Sequence[tuple[str, Share, str]], tallest: float, *, numbered: bool = False) -> None:
        width = max(4, min(_BAR_WIDTH, self._console.width - 44))
        rows = [
            (label, with_interval(share), Text(bar(share.share / tallest, width), style))
            for label, share, style in bars
        ]
        self._table(("", "", ""), rows, right=[0] * numbered)

    def stopped_early(self, runs: int, asked: int) -> None:
        lang = self._lang
        self._print(self._word("forecast.interrupted", runs=whole(runs, lang), asked=whole(asked, lang)), "yellow")

    def simulation(self, state: State, tally: Tally, seed: int) -> None:
        self._print(self._word("forecast.heading", runs=whole(tally.runs, self._lang), seed=seed))
        if state.winner and not state.pending:
            self._print(self._word("forecast.won_already"), "yellow")
        self._print()
        shares = {key: share for key, share in tally.outcome_shares().items() if share.share or key in OUTCOMES[:2]}
        shares["any_death"] = tally.share(tally.any_death)
        self._histogram([(self._word(f"forecast.{key}"), s, _STYLE.get(key, "")) for key, s in shares.items()], 1)
        self._print()
        self._fighters(state, tally)
        self._print()
        self._print(self._word("forecast.length", mean=f"{tally.mean_rounds:.1f}"), "bold")
        bars = [(label, tally.share(count), "") for label, count in _binned(tally)]
        self._histogram(bars, max(share.share for _, share, _ in bars), numbered=True)
        self._print()
        self._print(self._word("forecast.replay"), "bold")
        examples = [key for key in shares if key in tally.examples]
        self._table(
            ("", ""),
            [(self._word(f"forecast.{key}"), f"--seed {seed} --replay {tally.examples[key]}") for key in examples],
        )

    def _fighters(self, state: State, tally: Tally) -> None:
        rows = [
            (
                Text(plain(fighter.name), _STYLE.get(fighter.side, "")),
                with_interval(tally.share(out)),
                with_interval(tally.share(dead)),
                f"{spent / tally.runs:.1f}",
            )
            for fighter, out, dead, spent in zip(lineup(state), tally.out, tally.dead, tally.spent, strict=True)
            if out or fighter.side != "bystanders"
        ]
        heads = [self._word(f"forecast.column.{column}") for column in ("fighter", "out", "dead", "spent")]
        self._table(heads, rows, right=[3])

    def sweep(self, foe: str, in_file: int, tallies: dict[int, Tally], runs: int, seed: int) -> None:
        self._print(self._word("balance.heading", foe=foe, runs=whole(runs, self._lang), seed=seed))
        self._print()
        rows = []
        for count, tally in tallies.items():
            win, death = tally.outcome_shares()["investigators"], tally.share(tally.any_death)
            drawn = Text(bar(win.share, 14), _STYLE["investigators"])
            number = f"{'* ' * (count == in_file)}{count}"
            rows.append((number, with_interval(win), drawn, with_interval(death), f"{tally.mean_rounds:.1f}"))
        heads = ("balance.column.count", "forecast.investigators", "", "forecast.any_death", "balance.column.rounds")
        self._table([head and self._word(head) for head in heads], rows, right=[0, 4])
        self._print()
        self._print(" ".join([self._word("balance.note"), *[self._word("balance.in_file")] * (in_file in tallies)]))
        if any(tally.outcomes.get("undecided") for tally in tallies.values()):
            self._print(self._word("balance.undecided"), "yellow")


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
