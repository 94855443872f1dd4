"""Finds the tables in a text, in Markdown or from a spreadsheet, and has `csv` cut them into cells for `grids`."""

import csv
from collections.abc import Iterator, Sequence
from functools import lru_cache

from scuffle.importing.notes import Notes
from scuffle.importing.statblocks.labels import label_alone, lazy, opens_with_stat, pattern
from scuffle.importing.statblocks.layout.grids import CORNER, DIGIT, STATS, Row, has_value, kind_of, lines_from
from scuffle.importing.statblocks.layout.titles import looks_like_a_name
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import Span, joined_by

_RULE = lazy(r"(?=.*\|)[>:|+= ]*+-[-:|+= ]*+")
# "Health 7 | Scuffling 8" is a list with bars in it, and "42 | The Long Night" a footer.
_NO_ROW = lazy(r"^\W*+[0-9]|: ?[^\s|]|[^\W\d]{2}[-—= ]{1,3}+\+?[0-9]|\| ?$")
_NUMBER = lazy(r"[0-9]++(?:[/.][0-9]++)?")
_FIRST_CELL = lazy(r'[" ]*+([^0-9,;\t"]{1,40}+)[" ]*+([,;\t])')
# `csv` allows spaces before an opening quote, and none after a closing one.
_PADDING = {between: lazy(rf'(?<=") ++(?=[{between}]|$)', 0) for between in "\t|;,"}
# A spreadsheet may write 7 as 7.0, or in Russian as 7,0.
_NO_FRACTION = lazy(r"(?<=[0-9])(?:\.0++|,00?)$")


def untabled(lines: Sequence[Text], notes: Notes) -> Iterator[Text]:
    place = 0
    while place < len(lines):
        first = lines[place]
        if first.is_prose or not (between := _between(lines, place)):
            yield first
            place += 1
            continue
        rows: list[Row] = []
        while place < len(lines):
            text, (cells, following) = lines[place].text, _row_at(lines, place, between)
            if rows and not _goes_on(rows, cells, lines, place, between):
                break
            place = following
            rows += [] if _RULE.fullmatch(text) and rows else [cells]
            if between in ",;" and any(cells[len(rows[0]) :]):
                notes.add("unread.cells", text.line, between=between)
        # Neither an empty row nor indentation is part of the table.
        rows = [row for row in rows if any(row) or between == "|"] or rows
        indent = min(next((column for column, cell in enumerate(row) if cell), len(row) - 1) for row in rows)
        for at, line in enumerate(lines_from([row[indent:] for row in rows])):
            yield line._replace(gap=first.gap and not at)


def _below(lines: Sequence[Text], place: int) -> str:
    return lines[place + 1].text if place + 1 < len(lines) and not lines[place + 1].gap else ""


def _between(lines: Sequence[Text], place: int) -> str:
    """What parts the cells, if a table starts at this line."""
    text, below = lines[place].text.strip("> "), _below(lines, place)
    for between in filter(text.__contains__, "\t|;,"):
        if _is_header(lines, place, between) or _has_labels_below(lines, place, between):
            return between
    if "|" in text and ((text[0] == text[-1] == "|" and below.strip("> ").find("|") < 1) or _RULE.fullmatch(below)):
        return "|"
    barred = [line.text[:300] for line in lines[max(0, place - 1) : place + 3] if "|" in text and "|" in line.text]
    if barred and not any(map(_NO_ROW.search, barred)) and ("|" in below or label_alone(text.partition("|")[0])):
        return "|"
    return "\t" * ("\t" in text.strip() or (text.startswith("\t") and "\t" in below.strip()))


def _goes_on(rows: list[Row], cells: Row, lines: Sequence[Text], place: int, between: str) -> bool:
    text = lines[place].text
    if between not in text and len(cells) == 1:
        # A heading, such as "Guards" over a group of rows, does not end a spreadsheet.
        is_heading = between != "|" and not lines[place].gap and looks_like_a_name(text) and _is_labelled(rows[0])
        return is_heading and place + 1 < len(lines) and _fits(rows[0], _row_at(lines, place + 1, between)[0], between)
    if _RULE.fullmatch(_below(lines, place)) or (lines[place].gap and not _fits(rows[0], cells, between)):
        return False
    # Titles may stand above the header.
    is_title = not any(DIGIT.search(cell) for row in rows[-3:] for cell in row[1:])
    return not (is_title and (_is_header(lines, place, between) or (cells[2:] and kind_of(cells[0]) == "name")))


def _fits(header: Row, cells: Row, between: str) -> bool:
    """A spreadsheet may have an empty row between two fighters, or between two stats."""
    if not _is_labelled(header):
        return between in ",;\t" and len(cells) == len(header) and kind_of(cells[0]) in STATS
    if 1 < len(cells) < len(header):
        # A row that is typed by hand may stop at its last value.
        return between in ",;" and bool(_NUMBER.fullmatch(cells[1]))
    return len(cells) == len(header) and any(map(DIGIT.search, cells))


def _is_labelled(cells: Row) -> bool:
    return sum(kind_of(cell) in ("name", *STATS) or bool(CORNER.fullmatch(cell)) for cell in cells) > 1


def _is_stat(label: Span, cell: Span) -> bool:
    return opens_with_stat(cell) if kind_of(label) == "abilities" else bool(_NUMBER.fullmatch(cell))


def _is_header(lines: Sequence[Text], place: int, between: str) -> bool:
    """A row of labels, such as "Name;Health;Scuffling"."""
    # Most lines are prose, and this spares them the cost of being split into spans.
    text = lines[place].text
    words = [word.strip('"*_: ') for word in text.split(between)] if len(text) <= 400 else []
    if not any(len(word) < 30 and label_alone(word) for word in words) or any(map(has_value, words)):
        return False
    cells, below = _row_at(lines, place, between)
    if any(map(has_value, cells)) or not _is_labelled(cells):
        return False
    # "Athletics, Health, Scuffling" may be a line of prose, unless numbers stand under it.
    rows = (_row_at(lines, at, between)[0] for at in range(below, min(below + 3, len(lines))))
    return f"{between} " not in text or between in "\t|" or any(any(map(_is_stat, cells, row)) for row in rows)


@lru_cache(8)
def _after_label(text: str) -> str:
    """The comma, semicolon or tab after a label that opens this line."""
    first = _FIRST_CELL.match(text)
    return first[2] if first and label_alone(first[1]) else ""


def _has_labels_below(lines: Sequence[Text], place: int, between: str) -> bool:
    """The labels run down the first column, as with "Name,Boss,Thug" over "Health,9,6"."""
    if not any(_after_label(line.text) == between for line in lines[place : place + 4]):
        return False
    rows: list[Row] = []
    while len(rows) < 4 and place < len(lines) and not (rows and lines[place].gap):
        cells, place = _row_at(lines, place, between)
        rows.append(cells)
        if not 1 < len(cells) == len(rows[0]):
            break
        if kind_of(cells[0]) in STATS and _is_stat(*cells[:2]):
            return True
    return False


def _row_at(lines: Sequence[Text], place: int, between: str) -> tuple[Row, int]:
    """The cells, and the place of the next row. A cell in quotes may take several lines."""
    texts = (lines[at].text for at in range(place, len(lines)))
    first = lines[place].text
    if between == "|" and (first.lstrip().startswith(("|", ">")) or first.rstrip().endswith("|")):
        # Markdown has bars at the ends of a row too, and no cell of several lines.
        first = first.trimmed("> \t")
        first = first.cut(first.startswith("|"), len(first) - first.endswith("|"))
        texts = (each for each in [first])
    taken: list[Span] = []

    def onward() -> Iterator[str]:
        for text in texts:
            taken.append(text.sub(_PADDING[between], ""))
            yield taken[-1] + "\n"

    try:
        values = next(csv.reader(onward(), delimiter=between, skipinitialspace=True, strict=True))
        cells = _located(values or [""], joined_by("\n", taken))
    except csv.Error:
        # Quotes that are not a spreadsheet's, as in `"Big" Tony`, are plain text.
        cells, taken = first.parts(between), [first]
    return [cell.trimmed(" \0\n").sub(_NO_FRACTION, "") for cell in cells], place + len(taken)


def _located(values: list[str], row: Span) -> Iterator[Span]:
    start = 0
    for value in values:
        while row.startswith(" ", start):
            start += 1
        if row.startswith('"', start):
            end = start + len(value) + value.count('"') + 2
            yield row.cut(start + 1, end - 1).sub(pattern('""'), '"')
        else:
            yield row.cut(start, end := start + len(value))
        start = end + 1
