"""Finds the tables in a text, in Markdown or from a spreadsheet, and cuts them into cells for `grids`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scuffle.importing.notes import Notes
from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.labels import lazy
from scuffle.importing.statblocks.layout.grids import CORNER, DIGIT, STATS, Row, has_value, kind_of, lines_from
from scuffle.importing.statblocks.layout.sheets import Record, record_at
from scuffle.importing.statblocks.layout.titles import looks_like_a_name
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import Span

_RULE = lazy(r"[>:|+= ]*+-[-:|+= ]*+")
# "Health 7 | Scuffling 8" is a list with bars in it, and "42 | The Long Night" a footer.
_NO_ROW = lazy(r"^\W*+[0-9]|: ?[^\s|]|[^\W\d]{2}[-—= ]{1,3}+\+?[0-9]|\| ?$")
_NO_FRACTION = lazy(r"(?<=[0-9])(?:\.0++|,00?)$")
_NUMBER = lazy(r"[0-9]++(?:[/.][0-9]++)?")
_FIRST_CELL = lazy(r'[" ]*+([^0-9,;\t"]{1,40}+)[" ]*+([,;\t])')
# A larger table is no stat block; it is read a part at a time.
_MOST_ROWS = 1000


class _Line(NamedTuple):
    """A row before its table is known. `parts` are its lines, and `cells` are there if `between` already was."""

    parts: Sequence[Text]
    cells: Row | None

    @property
    def text(self) -> Span:
        return self.parts[0].text


def untabled(lines: Sequence[Text], notes: Notes) -> Iterator[Text]:
    rows: list[_Line] = []
    # `between` is what parts the cells, where a header or a rule has shown that this is a table.
    between, place = "", 0
    after_labels = ["" if line.is_prose else _after_label(line.text) for line in lines]
    while place < len(lines):
        line, length = lines[place], 1
        if line.is_prose and not rows:
            yield line
            place += 1
            continue
        text = line.text
        goes_on = bool(between) and between in text and not line.gap
        header = _header_at(lines, place, between if goes_on else "\t|;,")
        if not (header or rows) and (choices := "".join(after_labels[place : place + 4])):
            header = _columns_at(lines, place, choices)
        is_row = header or "|" in text or "\t" in (text if rows else text.lstrip(" ").rstrip())
        is_row = is_row or (between and _is_in_sheet(rows, lines, place, between))
        is_apart = line.gap and rows and not _is_same_table(rows[0], lines, place, between)
        if rows and (not is_row or len(rows) == _MOST_ROWS or is_apart):
            yield from _table(rows, between, notes)
            rows, between = [], ""
            continue
        if not is_row:
            yield line
        elif _RULE.fullmatch(text):
            # The row above is a header, so a table that ran into this one ends before it.
            yield from _table(rows[:-1], between, notes)
            rows, between = [row._replace(cells=None) for row in rows[-1:]], "|"
        else:
            if header and rows and not any(DIGIT.search(row.text) for row in rows[-3:]):
                yield from _table(rows, between, notes)
                rows = []
            between = between or header
            known = between or "\t" * ("\t" in text and "|" not in text)
            cells, length = _record(lines, place, known) if known else (None, 1)
            rows.append(_Line(lines[place : place + length], cells if between or length > 1 else None))
        place += length
    yield from _table(rows, between, notes)


def _record(lines: Sequence[Text], place: int, between: str) -> Record:
    text = lines[place].text
    if between == "|" and (text.lstrip().startswith(("|", ">")) or text.rstrip().endswith("|")):
        # Markdown has bars at the ends of a row too, and no cell of several lines.
        text = text.trimmed("> \t")
        lines, place = [Text(text.cut(text.startswith("|"), len(text) - text.endswith("|")))], 0
    cells, length = record_at(lines, place, between)
    # A spreadsheet may write 7 as 7.0, or in Russian as 7,0.
    return Record([cell.trimmed(" \0\n").sub(_NO_FRACTION, "") for cell in cells], length)


def _has_cells(lines: Sequence[Text], place: int, between: str) -> bool:
    text = lines[place].text
    return between in text or (text.lstrip().startswith('"') and len(_record(lines, place, between).cells) > 1)


def _is_in_sheet(rows: list[_Line], lines: Sequence[Text], place: int, between: str) -> bool:
    """A line of one cell, such as "Guards" over a group of rows, does not end the table."""
    if _has_cells(lines, place, between):
        return True
    is_heading = between != "|" and bool(rows) and place + 1 < len(lines) and looks_like_a_name(lines[place].text)
    return is_heading and _is_labelled(rows[0].cells or []) and _is_same_table(rows[0], lines, place + 1, between)


def _is_labelled(cells: Row) -> bool:
    return sum(kind_of(cell) in ("name", *STATS) or bool(CORNER.fullmatch(cell)) for cell in cells) > 1


def _is_stat(label: Span, cell: Span) -> bool:
    return labels.opens_with_stat(cell) if kind_of(label) == "abilities" else bool(_NUMBER.fullmatch(cell))


def _header_at(lines: Sequence[Text], place: int, choices: str) -> str:
    """What parts the cells, if a row of labels such as "Name;Health;Scuffling" starts here."""
    text = lines[place].text
    if len(text) > 400:
        return ""
    for between in filter(text.__contains__, choices):
        # Most lines are prose, and this spares them the cost of being split into spans.
        words = [word.strip('"*_: ') for word in text.split(between)]
        if not any(len(word) < 30 and labels.label_alone(word) for word in words) or any(map(has_value, words)):
            continue
        cells, length = _record(lines, place, between)
        if any(map(has_value, cells)) or not _is_labelled(cells):
            continue
        # "Athletics, Health, Scuffling" may be a line of prose, unless numbers stand under it.
        below = range(place + length, min(place + length + 3, len(lines)))
        rows = (_record(lines, at, between).cells for at in below)
        if f"{between} " not in text or between in "\t|" or any(any(map(_is_stat, cells, row)) for row in rows):
            return between
    return ""


def _after_label(text: str) -> str:
    """The comma, semicolon or tab after a label that opens this line."""
    first = _FIRST_CELL.match(text)
    return first[2] if first and labels.label_alone(first[1]) else ""


def _columns_at(lines: Sequence[Text], place: int, choices: str) -> str:
    """The same for a table whose labels run down its first column, as "Name,Boss,Thug" over "Health,9,6"."""
    for between in filter(lines[place].text.__contains__, dict.fromkeys(choices)):
        first, at = _record(lines, place, between).cells, place
        for _ in range(4):
            cells, length = _record(lines, at, between)
            if len(cells) != len(first) or len(cells) == 1:
                break
            if kind_of(cells[0]) in STATS and _is_stat(*cells[:2]):
                return between
            if (at := at + length) == len(lines) or lines[at].gap:
                break
    return ""


def _is_same_table(header: _Line, lines: Sequence[Text], place: int, between: str) -> bool:
    """A spreadsheet may have an empty row between two fighters, or between two stats."""
    if header.cells is None or not between:
        return False
    if len(cells := _record(lines, place, between).cells) == 1:
        return False
    if not _is_labelled(header.cells):
        return between != "|" and len(cells) == len(header.cells) and kind_of(cells[0]) in STATS
    if len(cells) < len(header.cells):
        # A row that is typed by hand may stop at its last value.
        return between in ",;" and bool(_NUMBER.fullmatch(cells[1]))
    return len(cells) == len(header.cells) and any(map(DIGIT.search, cells))


def _table(lines: list[_Line], between: str, notes: Notes) -> Iterator[Text]:
    texts = [line.text.strip("> ") for line in lines]
    is_fenced = all(text.startswith("|") and text.endswith("|") for text in texts)
    is_barred = not any(_NO_ROW.search(text[:300]) or "|" not in text for text in texts)
    is_barred = is_barred and (len(texts) > 1 or any(labels.label_alone(text.partition("|")[0]) for text in texts))
    between = between or ("|" if is_fenced or is_barred else "\t" * any("\t" in text.strip() for text in texts))
    if not (lines and between):
        yield from (part for line in lines for part in line.parts)
        return
    rows = [line.cells or _record(line.parts, 0, between).cells for line in lines]
    for line, row in zip(lines, rows, strict=True) if between in ",;" else ():
        if any(row[len(rows[0]) :]):
            notes.add("unread.cells", line.text.line, between=between)
    # Neither an empty row nor indentation is part of the table.
    rows = [row for row in rows if any(row)] if between != "|" and any(map(any, rows)) else rows
    indent = min(next((place for place, cell in enumerate(row) if cell), len(row) - 1) for row in rows)
    for place, text in enumerate(lines_from([row[indent:] for row in rows])):
        yield text._replace(gap=lines[0].parts[0].gap and not place)
