"""A tally at the terminal. Every cell is Text, so a name is never read as markup."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from rich.text import Text

from scuffle.forecast import OUTCOMES, EveningTally, Ignored, Sweep, Tally, whole
from scuffle.model import Fighter, State
from scuffle.words import plain
from scuffle_cli.forecasting.figures import bar, percent, with_interval
from scuffle_cli.interactive.display.screen import Screen

_MOST_BARS = 14
# The slowest fights share one bar.
_TAIL = 0.005
_BAR_WIDTH = 36
_STYLE = {"investigators": "cyan", "opponents": "magenta", "any_serious": "yellow", "any_death": "red"}


class Report(Screen):
    def _bar(self, fill: float, taken: int, style: str = "") -> Text:
        """`taken` is the width of the columns beside it."""
        return Text(bar(fill, max(4, min(_BAR_WIDTH, self.console.width - taken))), style)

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

    def scene(self, number: int, name: str | None) -> None:
        if number > 1:
            self.print()
        self.print(self.word("evening.in_scene", number=number, note=name or "").rstrip(), "bold")

    def scenes(self, evening: EveningTally, names: Sequence[str], *, first_aid: bool) -> None:
        rows = []
        for number, (name, tally) in enumerate(zip(names, evening.scenes, strict=True), 1):
            risks = (percent(risk.share) for risk in tally.risk_shares().values())
            figures = [with_interval(tally.wins), *risks, f"{tally.mean_rounds:.1f}"]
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
        rows = [(label, with_interval(share), self._bar(share.share / tallest, 44)) for label, share in bars]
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
                rows.append((self.word(f"forecast.{key}"), with_interval(share), drawn, *compared))
        heads = ("", self.word("ui.forecast.sensible"), "", self.word("ui.forecast.plain"))
        self.table(heads if beside else ("", "", ""), rows, right=[3])

    def _fighters(self, cast: list[Fighter], tally: Tally) -> None:
        rows: list[Sequence[str | Text]] = [
            (
                Text(plain(fighter.name), _STYLE.get(fighter.side, "")),
                with_interval(fates["out"]),
                *(percent(fates[fate].share) for fate in ("serious", "dead")),
                *(f"{tally.mean(column, place):.1f}" for column in ("health", "spent")),
            )
            for place, fighter in enumerate(cast)
            if (fates := tally.fates(place))["out"].share or fighter.side != "bystanders"
        ]
        columns = ("fighter", "out", "serious", "dead", "health", "spent")
        self.table([self.word(f"forecast.column.{column}") for column in columns], rows, right=[2, 3, 4, 5])

    def sweep(self, sweep: Sweep, tallies: dict[int, Tally], runs: int, seed: int, of: str | None) -> None:
        """With a risk to aim at, the bars are of that risk."""
        number, about = sweep.number, {"foe": sweep.foe, "runs": whole(runs, self.lang), "seed": seed}
        label = number.label(self.lang)
        self.print(self.word("balance.heading" + ".number" * (number.name != "count"), number=label, **about))
        self.print()
        rows = []
        for value, tally in tallies.items():
            win, (serious, death) = tally.wins, tally.risk_shares().values()
            first = tally.danger(of) if of else win
            drawn = Text(bar(first.share, 8), _STYLE["any_serious" if of else "investigators"])
            shown = f"{'* ' * (value == sweep.in_file)}{number.shown(value)}"
            others = percent((win if of == "serious" else serious).share), with_interval(win if of == "dead" else death)
            rows.append((shown, with_interval(first), drawn, *others, f"{tally.mean_rounds:.1f}"))
        heads = (
            f"balance.danger.{of}" if of else "forecast.investigators",
            "",
            "ui.plan.won" if of == "serious" else "ui.forecast.serious",
            "forecast.investigators" if of == "dead" else "forecast.any_death",
            "balance.column.rounds",
        )
        self.table([label, *(head and self.word(head) for head in heads)], rows, right=[0, 3, 5])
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
