"""What the terminal shows of a fight. Everything is printed as Text, so a name is never read as markup."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from rich import box
from rich.columns import Columns
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from scuffle import present
from scuffle.model import Entry, Fighter, State
from scuffle.rules import PRESETS, STABILITY, borne, stability_of
from scuffle.words import catalogue, plain, say, term
from scuffle_cli.streams import can_show, console

_STYLE_OF_EVENT = {"round": "bold", "winner": "bold green", "wound": "yellow", "dropped": "yellow", "warning": "yellow"}
_STYLE_OF_SIDE = {"investigators": "cyan", "opponents": "magenta", "bystanders": ""}
_STYLE_OF_WOUND = {"none": "", "hurt": "yellow", "serious": "red", "dead": "red"}
_NUMBERS = ("health", "stability")
_UNLIMITED = 10_000


def _short(ability: str, lang: str) -> str:
    return catalogue(lang).get(f"cli.pool.{ability}") or term("ability", ability, lang)[:5]


class News(dict[Hashable, object]):
    """What the prompt last said on each topic, so that after a command it prints only what is new."""

    def changed(self, topic: Hashable, value: object = True) -> bool:
        """With no `value`, whether this is the first time that the topic comes up."""
        is_new, self[topic] = self.get(topic) != value, value
        return is_new


def _rows(rows: Iterable[dict[str, Text]], lang: str) -> Table:
    """Each row has its cells by the name of their column."""
    table = Table(
        box=box.SIMPLE_HEAD if can_show("─") else box.ASCII2, show_edge=False, pad_edge=False, collapse_padding=True
    )
    table.add_column("#", justify="right", no_wrap=True)
    for row in rows:
        for column in [*row][len(table.columns) :]:
            table.add_column(say(f"cli.column.{column}", lang), overflow="fold", no_wrap=column in _NUMBERS)
        table.add_row(*row.values())
    return table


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
            text = Text.assemble((line["text"], _STYLE_OF_EVENT.get(line["type"], "")))
            if line["rules"] and line["type"] != "round":
                # The rules' numbers stay together, on a line of their own if they do not fit.
                rules, width = f"[{' '.join(line['rules'])}]", self.console.width
                fits = text.wrap(self.console, width)[-1].cell_len + len(rules) < width
                text.append((" " if fits else "\n") + rules, "dim")
            self.console.print(text)

    def tracker(self, state: State, news: News) -> None:
        """Every row when a round begins or the order changes. Otherwise only what is new, and who acts next."""
        lang, fighters = self.lang, state.fighters
        places = {key: str(place) for place, key in enumerate(state.order, 1)}
        places |= {key: "-" for key, fighter in fighters.items() if fighter.side == "bystanders"}
        conditions = {key: ", ".join(found) for key, found in present.conditions(state, lang).items()}
        rows = {key: self._row(state, fighters[key], place, conditions[key]) for key, place in places.items()}
        # With Stability or effects, a narrow screen has no room for the conditions beside the rest.
        crowded = STABILITY.of(state.rules) or any(borne(fighters[key]) for key in rows)
        unlimited = self.console.options.update_width(_UNLIMITED)
        below = crowded and self.console.measure(_rows(rows.values(), lang), options=unlimited)[1] > self.console.width

        status = ". ".join(present.status(state, lang)) + "."
        has_moved_on = news.changed("status", status)
        is_whole = news.changed("order", (state.round, state.winner, [*rows]))
        shown, alike = [], defaultdict[str, list[str]](list)
        for key, row in rows.items():
            # A fighter who has never had a condition has none to report.
            is_altered = news.changed(("conditions", key), conditions[key] or None)
            is_new = news.changed(("row", key), [cell.plain for cell in row.values()][1:-1])
            if below:
                del row["conditions"]
            if below and is_altered:
                alike[conditions[key] or self.word("cli.no_conditions")].append(plain(fighters[key].name))
            is_next = has_moved_on and state.current and state.current.fighter == key
            if is_whole or is_new or is_next or (is_altered and not below):
                shown.append(row)
        if has_moved_on or shown:
            self.print()
        if has_moved_on:
            self.print(status, "bold")
        if shown:
            self.console.print(_rows(shown, lang))
        for text, names in alike.items():
            self.console.print(Padding.indent(Text.assemble((f"{', '.join(names)}: ", "bold"), text), 2))
        if has_moved_on or shown:
            self.print()

    def _row(self, state: State, fighter: Fighter, place: str, conditions: str) -> dict[str, Text]:
        lang, weapon, mind = self.lang, fighter.in_hand, stability_of(fighter)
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
        pairs = (" ".join(pools[at : at + 2]) for at in range(0, len(pools), 2))
        row = {
            "place": Text(f"> {place}" if current else place),
            "name": Text(plain(fighter.name), _STYLE_OF_SIDE[fighter.side]),
            "health": Text(f"{fighter.health}/{fighter.rating('health')}", _STYLE_OF_WOUND[fighter.wound]),
        }
        if STABILITY.of(state.rules):
            points = f"{fighter.pools[mind]}/{fighter.rating(mind)}" if mind else ""
            row["stability"] = Text(points, "" if mind and fighter.pool(mind) else "yellow")
        row["pools"] = Text((" " if spare else "\n").join(pairs))
        row |= {"weapon": Text(term("weapon", weapon.name, lang)), "conditions": Text(conditions)}
        for cell in row.values():
            cell.stylize("bold" if current else "none" if fighter.active else "dim")
        return row

    def recap(self, events: Iterable[Entry], state: State) -> None:
        """What has happened, and how things now stand."""
        self.log(events)
        self.tracker(state, News())
        self.pending(state)

    def pending(self, state: State) -> None:
        if question := present.question(state, self.lang):
            self.print(question["text"], "bold")
            if question["choices"] and (question["form"] != "times" or question["most"] > 1):
                self.print(f"  {present.choices_line(question['choices'])}")
