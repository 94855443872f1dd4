"""Tables, in Markdown or from a spreadsheet, rewritten as names and `Label: value` lines."""

from collections.abc import Iterator, Sequence
from re import Match
from typing import NamedTuple

from scuffle.importing.notes import Notes
from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.labels import lazy
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.sheets import Record, record_at
from scuffle.importing.statblocks.spans import Span, joined
from scuffle.importing.statblocks.titles import is_generic

Row = list[Span]
_RULE = lazy(r"[>:|+= ]*+-[-:|+= ]*+")
_DIGIT = lazy("[0-9]")
# "Health 7 | Scuffling 8" is a list with bars in it, and "42 | The Long Night" a footer.
_NO_ROW = lazy(r"^\W*+[0-9]|: ?[^\s|]|[^\W\d]{2}[-—= ]{1,3}+\+?[0-9]|\| ?$")
_NO_FRACTION = lazy(r"(?<=[0-9])\.0++$")
_TOTAL = lazy(labels.said("labels", "total"))
_CORNER = lazy(labels.said("labels", "cast", "one of the cast"))
# The 2 of a header's "Weapon 2" is no value.
_ORDINAL = lazy(r"(?<=[^\W\d]) ?#?[1-9]$")
_NUMBER = lazy(r"[0-9]++(?:[/.][0-9]++)?")
_FIRST_CELL = lazy(r'[" ]*+([^0-9,;\t"]{1,40}+)[" ]*+([,;\t])')
# A line break in a cell, typed or written as <br>, with any bullet after it.
_BREAK = lazy(r" *+[\n\0][\s\0]*+(?:[-*•] (?![0-9]))?|^[-*•] (?![0-9])")
_LISTS = ("abilities", "armor", "weapons")
_STATS = ("ability", "abilities", "threshold", "armor", "weapons")
# A larger table is no stat block; it is read a part at a time.
_MOST_ROWS = 1000
_MOST_COLUMNS = 40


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
    while place < len(lines):
        line, length = lines[place], 1
        text = line.text
        goes_on = bool(between) and between in text and not line.gap
        header = _header_at(lines, place, (between,) if goes_on else "\t|;,") or (
            "" if rows else _columns_at(lines, place)
        )
        is_row = header or "|" in text or "\t" in (text if rows else text.lstrip(" ").rstrip())
        is_row = line.style != "unread" and (is_row or (between and _has_cells(lines, place, between)))
        is_apart = line.gap and rows and not _is_same_table(rows[0], lines, place, between)
        if rows and (not is_row or len(rows) == _MOST_ROWS or is_apart):
            yield from _table(rows, between, notes)
            rows, between = [], ""
            continue
        if not is_row:
            yield line
        elif _RULE.fullmatch(text):
            # The row above is a header, so a table that ran into this one ends before it.
            text.source.spend(4)
            yield from _table(rows[:-1], between, notes)
            rows, between = [row._replace(cells=None) for row in rows[-1:]], "|"
        else:
            if header and rows and not any(_DIGIT.search(row.text) for row in rows[-3:]):
                yield from _table(rows, between, notes)
                rows = []
            between = between or header
            known = between or "\t" * ("\t" in text and "|" not in text)
            cells, length = _record(lines, place, known) if known else (None, 1)
            rows.append(_Line(lines[place : place + length], cells if between or length > 1 else None))
        place += length
    yield from _table(rows, between, notes)


def _record(lines: Sequence[Text], place: int, between: str) -> Record:
    if between == "|":
        # Markdown has bars at the ends of a row too, and no cell of several lines.
        text = lines[place].text.trimmed("> \t")
        lines, place = [Text(text.cut(text.startswith("|"), len(text) - text.endswith("|")))], 0
    cells, length = record_at(lines, place, between)
    # A spreadsheet may write 7 as 7.0.
    return Record([cell.trimmed(" \0\n").sub(_NO_FRACTION, "") for cell in cells], length)


def _has_cells(lines: Sequence[Text], place: int, between: str) -> bool:
    text = lines[place].text
    return between in text or (text.lstrip().startswith('"') and len(_record(lines, place, between).cells) > 1)


def _has_value(cell: str) -> bool:
    return bool(_DIGIT.search(_ORDINAL.sub("", cell)))


def _header_at(lines: Sequence[Text], place: int, choices: Sequence[str]) -> str:
    """What parts the cells, if a row of labels such as "Name;Health;Scuffling" starts here."""
    text = lines[place].text
    if len(text) > 400:
        return ""
    for between in filter(text.__contains__, choices):
        # Most lines are prose, and this spares them the cost of being split into spans.
        text.source.spend(text.count(between))
        words = [word.strip('"*_: ') for word in text.split(between)]
        if any(map(_has_value, words)) or not any(map(labels.label_alone, words)):
            continue
        cells, length = _record(lines, place, between)
        if any(map(_has_value, cells)) or sum(_kind(cell) in ("name", *_STATS) for cell in cells) < 2:
            continue
        # "Athletics, Health, Scuffling" may be a line of prose, unless numbers stand under it.
        below = range(place + length, min(place + length + 3, len(lines)))
        rows = (_record(lines, at, between).cells for at in below)
        if f"{between} " not in text or between in "\t|" or any(_NUMBER.fullmatch(c) for row in rows for c in row):
            return between
    return ""


def _columns_at(lines: Sequence[Text], place: int) -> str:
    """The same for a table whose labels run down its first column, as "Name,Boss,Thug" over "Health,9,6"."""
    text = lines[place].text
    for between in filter(text.__contains__, "\t;,"):
        nearby = (_FIRST_CELL.match(line.text) for line in lines[place : place + 4])
        if not any(row and row[2] == between and labels.label_alone(row[1]) for row in nearby):
            continue
        first, at = _record(lines, place, between).cells, place
        for _ in range(4):
            cells, length = _record(lines, at, between)
            if len(cells) != len(first) or len(cells) == 1:
                break
            if _kind(cells[0]) in _STATS and (_NUMBER.fullmatch(cells[1]) or labels.opens_with_stat(cells[1])):
                return between
            if (at := at + length) == len(lines) or lines[at].gap:
                break
    return ""


def _is_same_table(header: _Line, lines: Sequence[Text], place: int, between: str) -> bool:
    """A spreadsheet may have an empty row between two fighters, or between two stats."""
    if header.cells is None or not _has_cells(lines, place, between):
        return False
    cells = _record(lines, place, between).cells
    is_labelled = sum(_kind(cell) in ("name", *_STATS) for cell in header.cells) > 1
    fits = is_labelled or (between != "|" and _kind(cells[0]) in _STATS)
    return fits and len(cells) == len(header.cells) and any(map(_DIGIT.search, cells))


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
    for place, text in enumerate(_read([row[indent:] for row in rows])):
        yield text._replace(gap=lines[0].parts[0].gap and not place)


def _one_line(cell: Span, *, is_list: bool = False) -> Span:
    """A line break in a cell parts the items of a list. Elsewhere, or before a modifier or a bracket, it is a space."""

    def joint(found: Match[str]) -> str:
        before, after = cell[found.start() - 1 : found.start()], cell[found.end() : found.end() + 1]
        runs_on = before in ",;:" or after == "(" or (after in "+-" and before.isalpha())
        return "" if not found.start() else ", " if is_list and not runs_on else " "

    return cell.sub(_BREAK, joint) if "\n" in cell or "\0" in cell else cell


def _bare(cell: Span) -> Span:
    return _one_line(cell).trimmed("*_: ")


def _kind(cell: Span) -> str | None:
    return labels.label_alone(_bare(cell))


def _read(rows: list[Row]) -> Iterator[Text]:
    header, body, corner = rows[0], rows[1:], _bare(rows[0][0])
    wordy = len(header) <= _MOST_COLUMNS and not any(len(cell) > 250 for cell in header)
    kinds = [_kind(cell) for cell in header] if wordy else []
    names = [cell for cell in header[1:] if _bare(cell) and not is_generic(_bare(cell))]
    if not body and len(header) > 2 and sum(kind in _STATS for kind in kinds) > 1 and not any(map(_has_value, header)):
        # A header with nobody under it.
        yield Text(joined(*(part for cell in header for part in (_bare(cell), " "))), "heading")
        return
    if wordy and body and not _kind(body[0][0]) and not any(map(_has_value if any(kinds) else _DIGIT.search, header)):
        listed = any(labels.KNOWN_PAIR.search(cell[:300]) for row in body[:20] for cell in row[1:])
        has_stats = any(kind in _STATS for kind in kinds[1:])
        if has_stats or (listed and _bare(header[-1]) and not any(_kind(row[0]) for row in body)):
            yield from _one_to_a_row(header, kinds, body)
            return
    if (
        wordy
        and body
        and names
        and not set(kinds[1:]) & {*_STATS}
        and (not corner or is_generic(corner) or kinds[0] == "name" or _CORNER.fullmatch(corner))
    ):
        yield from _one_to_a_column(header, body)
        return
    second = _bare(header[1]) if len(header) > 1 else ""
    is_pair = labels.USUAL_PAIR.match(f"{corner}: {second}") or second.isdecimal()
    if wordy and not (kinds[0] or is_pair or labels.KNOWN_PAIR.search(corner)):
        if not is_generic(corner):
            yield Text(corner, "heading")
        rows = [header[1:] if names else [], *body]
    for row in rows:
        # "Health | 7 | 5" is one stat with two values.
        if len(row) == 3 and row[1].isdecimal() and row[2].isdecimal():
            row = [row[0], joined(row[1], "/", row[2])]
        yield from (Text(text, "cell") for text in _pairs(row))


def _pairs(cells: Row) -> Iterator[Span]:
    waiting: Span | None = None
    for cell in filter(None, cells):
        # A label's cell may be followed by an empty one, and then by the next label.
        if waiting and not (_kind(waiting) and _kind(cell)):
            value = _one_line(cell, is_list=_kind(waiting) in _LISTS) if "\n" in cell else cell
            yield joined(_bare(waiting), ": ", value)
            waiting = None
            continue
        if waiting:
            yield _one_line(waiting)
        waiting = None if _DIGIT.search(cell) or ":" in _bare(cell) else cell
        if not waiting:
            yield from cell.parts("\n")
    if waiting:
        yield _one_line(waiting)


def _stat(label: Span, cell: Span) -> Iterator[Text]:
    """A label that several fighters share belongs to none of them, and so is put in as plain text."""
    if cell.strip("-— "):
        is_list = not _kind(label) and labels.opens_with_stat(cell.replace("*", ""))
        cell = _one_line(cell, is_list=is_list or _kind(label) in _LISTS or bool(_ORDINAL.search(label)))
        yield Text(joined(f"{_bare(label)}: ", cell) if _bare(label) and not is_list else cell, "cell")


def _one_to_a_row(header: Row, kinds: list[str | None], rows: list[Row]) -> Iterator[Text]:
    named = kinds.index("name") if "name" in kinds else None if kinds[0] else int(header[0] in ("#", "№"))
    for cells in rows:
        if _TOTAL.fullmatch(_bare(cells[0])):
            yield Text(joined(*(part for cell in cells for part in (cell, " "))), "heading")
            continue
        if named is not None and named < len(cells):
            yield Text(_one_line(cells[named]) or joined("?", cells[named]), "row")
        for column, cell in enumerate(cells):
            if column != named:
                yield from _stat(header[column] if column < len(header) else cell.cut(0, 0), cell)


def _one_to_a_column(header: Row, body: list[Row]) -> Iterator[Text]:
    if len(header) == 4 and any(_kind(cells[2]) for cells in body if len(cells) > 2):
        yield from _read([[next(cell for cell in header[1:] if _bare(cell))], *body])
        return
    for column, name in enumerate(header[1:], 1):
        yield Text(_one_line(name) or joined("?", name), "row")
        for cells in body:
            yield from _stat(cells[0], cells[column]) if column < len(cells) else ()
    for cells in body:
        # These are nobody's, and a heading ends the last fighter's block.
        spare = [cells[0]] * bool(_DIGIT.search(cells[0])) + cells[len(header) :]
        yield from (Text(_one_line(cell), "heading") for cell in spare)
