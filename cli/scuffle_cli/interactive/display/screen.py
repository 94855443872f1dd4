"""What the terminal shows of a fight. Everything is printed as Text, so a name is never read as markup."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich import box
from rich.columns import Columns
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from scuffle import present
from scuffle.model import Entry, Fighter, State
from scuffle.rules import PRESETS, STABILITY, borne, stability_of
from scuffle.words import catalogue, plain, say, term
from scuffle_cli.interactive.display.news import News
from scuffle_cli.streams import can_show, console

_STYLE_OF_EVENT = {"round": "bold", "winner": "bold green", "wound": "yellow", "dropped": "yellow", "warning": "yellow"}
_STYLE_OF_SIDE = {"investigators": "cyan", "opponents": "magenta", "bystanders": ""}
_STYLE_OF_WOUND = {"none": "", "hurt": "yellow", "serious": "red", "dead": "red"}
_UNLIMITED = 10_000


def _short(ability: str, lang: str) -> str:
    return catalogue(lang).get(f"cli.pool.{ability}") or term("ability", ability, lang)[:5]


def _stability(fighter: Fighter) -> Text:
    if (ability := stability_of(fighter)) is None:
        return Text()
    return Text(f"{fighter.pools[ability]}/{fighter.rating(ability)}", "" if fighter.pool(ability) else "yellow")


class Screen:
    def __init__(self, lang: str, *, stderr: bool = False) -> None:
        self.lang = lang
        self.console = console(stderr=stderr)

    def print(self, text: str = "", style: str = "") -> None:
        self.console.print(Text(text, style))

    def word(self, key: str, /, **details: object) -> str:
        return say(key, self.lang, **details)

    def say(self, key: str, style: str = "", /, **details: object) -> None:
        self.print(self.word(key, **details), style)

    def notes(self, text: str) -> None:
        for line in text.splitlines():
            self.print(plain(line), "italic")

    def indented(self, text: str, style: str = "", *, depth: int) -> None:
        self.console.print(Padding.indent(Text(text, style), depth))

    def table(self, heads: Sequence[str], rows: Iterable[Sequence[str | Text]], *, right: Sequence[int] = ()) -> None:
        table = Table(box=None, pad_edge=False, show_header=any(heads))
        for at, head in enumerate(heads):
            table.add_column(Text(head), justify="right" if at in right else "left", overflow="fold")
        for row in rows:
            table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
        for line in self.console.render_lines(table, pad=False):
            text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
            text.rstrip()
            self.console.print(text, soft_wrap=True)

    def glossary(self, rows: Iterable[tuple[str, str]], width: int = 0) -> None:
        self.table(("", ""), ((Text(f"  {word:<{width}}", "cyan"), meaning) for word, meaning in rows))

    def presets(self) -> None:
        self.glossary((term("value", name, self.lang), term("ui.preset", name, self.lang)) for name in PRESETS)

    def columns(self, items: Iterable[str]) -> None:
        self.console.print(Padding.indent(Columns(map(Text, items), padding=(0, 3), column_first=True), 2))

    def error(self, text: str) -> None:
        console(stderr=True).print(Text(text, "red"))

    def log(self, events: Iterable[Entry]) -> None:
        for line in present.lines(events, self.lang):
            rules = f" [{' '.join(line['rules'])}]" if line["rules"] and line["type"] != "round" else ""
            self.console.print(Text.assemble((line["text"], _STYLE_OF_EVENT.get(line["type"], "")), (rules, "dim")))

    def tracker(self, state: State, news: News | None = None) -> None:
        """Every row when a round begins or the order changes. Otherwise only what is new, and who acts next."""
        news = news or News()
        conditions = {key: ", ".join(found) for key, found in present.conditions(state, self.lang).items()}
        rows = [(str(place), state.fighters[key]) for place, key in enumerate(state.order, 1)]
        rows += [("-", fighter) for fighter in state.fighters.values() if fighter.side == "bystanders"]
        # With Stability or effects, a narrow screen has no room for the conditions beside the rest.
        crowded = STABILITY.of(state.rules) or any(borne(fighter) for _, fighter in rows)
        unlimited = self.console.options.update_width(_UNLIMITED)
        width = self.console.measure(self._table(state, rows, conditions), options=unlimited).maximum if crowded else 0
        below = width > self.console.width

        status = ". ".join(present.status(state, self.lang)) + "."
        has_moved_on = news.changed("status", status)
        is_whole = news.changed("order", (state.round, state.winner, [fighter.key for _, fighter in rows]))
        # A fighter who has never had a condition has none to report.
        altered = [one for _, one in rows if news.changed(("conditions", one.key), conditions[one.key] or None)]
        due = {state.current.fighter} if state.current and has_moved_on else set()
        due |= {one.key for _, one in rows if news.changed(("row", one.key), self._figures(state, one))}
        due |= {one.key for one in altered if not below}
        shown = [row for row in rows if is_whole or row[1].key in due]
        if has_moved_on or shown:
            self.print()
        if has_moved_on:
            self.print(status, "bold")
        if shown:
            self.console.print(self._table(state, shown, None if below else conditions))
        alike = defaultdict[str, list[str]](list)
        for fighter in altered if below else ():
            alike[conditions[fighter.key] or say("cli.no_conditions", self.lang)].append(plain(fighter.name))
        for text, names in alike.items():
            self.console.print(Padding.indent(Text.assemble((f"{', '.join(names)}: ", "bold"), text), 2))
        if has_moved_on or shown:
            self.print()

    def _figures(self, state: State, fighter: Fighter) -> list[str]:
        return [cell.plain for cell in self._row(state, fighter, "", None)[1:]]

    def _table(self, state: State, rows: list[tuple[str, Fighter]], conditions: dict[int, str] | None) -> Table:
        table = Table(
            box=box.SIMPLE_HEAD if can_show("─") else box.ASCII2, show_edge=False, pad_edge=False, collapse_padding=True
        )
        table.add_column("#", justify="right", no_wrap=True)
        numbers = ("health", "stability") if STABILITY.of(state.rules) else ("health",)
        for column in ("name", *numbers, "pools", "weapon", *["conditions"] * bool(conditions)):
            table.add_column(say(f"cli.column.{column}", self.lang), overflow="fold", no_wrap=column in numbers)
        for place, fighter in rows:
            table.add_row(*self._row(state, fighter, place, conditions[fighter.key] if conditions else None))
        return table

    def _row(self, state: State, fighter: Fighter, place: str, conditions: str | None) -> list[Text]:
        lang, weapon = self.lang, fighter.in_hand
        current = state.current is not None and state.current.fighter == fighter.key
        # Only what a fight spends; `show` lists the rest.
        spare = ("shooting", "scuffling", "weapons") if self.console.width >= 110 else ()
        shown = dict.fromkeys((weapon.ability, *spare, "athletics", *present.pools_to_watch(state, fighter)))
        pools = [
            f"{_short(ability, lang)}\u00a0{fighter.pool(ability)}/{fighter.rating(ability)}"
            + (f"{fighter.bonus(ability):+}" if fighter.bonus(ability) else "")
            for ability in shown
            if ability in fighter.pools
        ]
        cells = [
            Text(f"> {place}" if current else place),
            Text(plain(fighter.name), _STYLE_OF_SIDE[fighter.side]),
            Text(f"{fighter.health}/{fighter.rating('health')}", _STYLE_OF_WOUND[fighter.wound]),
            *([_stability(fighter)] if STABILITY.of(state.rules) else []),
            Text(
                " ".join(pools) if spare else "\n".join(" ".join(pools[at : at + 2]) for at in range(0, len(pools), 2))
            ),
            Text(term("weapon", weapon.name, lang)),
            *([] if conditions is None else [Text(conditions)]),
        ]
        for cell in cells:
            cell.stylize("bold" if current else "none" if fighter.active else "dim")
        return cells

    def recap(self, events: Iterable[Entry], state: State) -> None:
        """What has happened, and how things now stand."""
        self.log(events)
        self.tracker(state)
        self.pending(state)

    def pending(self, state: State) -> None:
        if question := present.question(state, self.lang):
            self.print(question["text"], "bold")
            if question["choices"] and (question["form"] != "times" or question["most"] > 1):
                self.print(f"  {present.choices_line(question['choices'])}")
