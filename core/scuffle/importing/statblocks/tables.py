"""Tables, in Markdown or with tabs, rewritten as names and `Label: value` lines."""

import re
from collections.abc import Iterable, Iterator

from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.labels import lazy
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import Span, joined
from scuffle.importing.statblocks.titles import is_generic

Row = list[Span]
_RULE = lazy(r"[>:|+= ]*+-[-:|+= ]*+")
_DIGIT = lazy("[0-9]")
# "Health 7 | Scuffling 8" is a list with bars in it, and "42 | The Long Night" a footer.
_NO_ROW = lazy(r"^\W*+[0-9]|: ?[^\s|]|[^\W\d]{2}[-—= ]{1,3}+\+?[0-9]|\| ?$")
_NO_FRACTION = lazy(r"(?<=[0-9])\.0++$")
_TOTAL = lazy(labels.said("labels", "total"))
_STATS = ("ability", "abilities", "threshold", "armor", "weapons")
# A larger table is no stat block; it is read a part at a time.
_MOST_ROWS = 1000
_MOST_COLUMNS = 40


def untabled(lines: Iterable[Text]) -> Iterator[Text]:
    rows: list[Text] = []
    # `between` is what parts the cells, where a header of labels or a rule has shown that this is a table.
    between = ""
    for line in lines:
        text = line.text
        header = _header_of(text)
        is_row = header or "|" in text or "\t" in (text if rows else text.lstrip(" ").rstrip())
        is_row = line.style != "unread" and (is_row or (between and between in text))
        if rows and (not is_row or len(rows) == _MOST_ROWS or (line.gap and not _is_same_table(rows[0].text, text))):
            yield from _table(rows, between)
            rows, between = [], ""
        if not is_row:
            yield line
        elif _RULE.fullmatch(text):
            # The row above is a header, so a table that ran into this one ends before it.
            text.source.spend(4)
            yield from _table(rows[:-1], between)
            rows, between = rows[-1:], "|"
        else:
            if header and rows and not any(_DIGIT.search(row.text) for row in rows[-3:]):
                yield from _table(rows, between)
                rows = []
            between = between or header
            rows.append(line)
    yield from _table(rows, between)


def _header_of(text: Span) -> str:
    """What parts the cells of a line such as "Name;Health;Scuffling", if this is one."""
    if len(text) > 400 or _DIGIT.search(text) or ", " in text:
        return ""
    for between in filter(text.__contains__, "\t|;,"):
        text.source.spend(3 * text.count(between))
        if sum(labels.label_alone(cell.strip('"*_: ')) in ("name", *_STATS) for cell in text.split(between)) > 1:
            return between
    return ""


def _is_same_table(header: Span, text: Span) -> bool:
    """A spreadsheet may have an empty row between two fighters."""
    between = _header_of(header)
    return bool(between and _DIGIT.search(text)) and text.count(between) == header.count(between)


def _cells(text: Span, between: str) -> Row:
    if between == "|":
        text = text.trimmed("> \t")
        text = text.cut(text.startswith("|"), len(text) - text.endswith("|"))
    text.source.spend(8 * text.count(between))
    # A spreadsheet may quote a cell, and write 7 as 7.0.
    cells = re.compile(rf'(?:^|(?<=[{between}]))(?: *+"([^"]*+)" *+(?![^{between}])|([^{between}]*+))')
    found, end = [], -1
    for cell in cells.finditer(text):
        if cell.start() > end:
            found.append(text.cut(*cell.span(cell.lastindex or 0)).trimmed(" \0").sub(_NO_FRACTION, ""))
            end = cell.end()
    return found


def _table(lines: list[Text], between: str) -> Iterator[Text]:
    texts = [line.text.strip("> ") for line in lines]
    is_fenced = all(text.startswith("|") and text.endswith("|") for text in texts)
    is_barred = not any(_NO_ROW.search(text[:300]) or "|" not in text for text in texts)
    is_barred = is_barred and (len(texts) > 1 or any(labels.label_alone(text.partition("|")[0]) for text in texts))
    between = between or ("|" if is_fenced or is_barred else "\t" * any("\t" in text.strip() for text in texts))
    if not (lines and between):
        yield from lines
        return
    rows = [_cells(line.text, between) for line in lines]
    # Indentation is no column.
    indent = min(next((place for place, cell in enumerate(row) if cell), len(row) - 1) for row in rows)
    for place, line in enumerate(_read([row[indent:] for row in rows])):
        yield line._replace(gap=lines[0].gap and not place)


def _bare(cell: Span) -> Span:
    return cell.trimmed("*_: ")


def _kind(cell: Span) -> str | None:
    return labels.label_alone(_bare(cell))


def _read(rows: list[Row]) -> Iterator[Text]:
    header, body, corner = rows[0], rows[1:], _bare(rows[0][0])
    wordy = len(header) <= _MOST_COLUMNS and not any(len(cell) > 250 for cell in header)
    kinds = [_kind(cell) for cell in header] if wordy else []
    names = [cell for cell in header[1:] if _bare(cell) and not is_generic(_bare(cell))]
    if wordy and body and not _kind(body[0][0]) and not any(_DIGIT.search(cell) for cell in header):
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
        and (not corner or is_generic(corner) or kinds[0] == "name")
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
            yield joined(_bare(waiting), ": ", cell)
            waiting = None
            continue
        if waiting:
            yield waiting
        waiting = None if _DIGIT.search(cell) or ":" in _bare(cell) else cell
        if not waiting:
            yield cell
    if waiting:
        yield waiting


def _stat(label: Span, cell: Span) -> Iterator[Text]:
    """A label that several fighters share belongs to none of them, and so is put in as plain text."""
    if cell.strip("-— "):
        is_list = not _kind(label) and labels.opens_with_stat(cell.replace("*", ""))
        yield Text(joined(f"{_bare(label)}: ", cell) if _bare(label) and not is_list else cell, "cell")


def _one_to_a_row(header: Row, kinds: list[str | None], rows: list[Row]) -> Iterator[Text]:
    named = kinds.index("name") if "name" in kinds else None if kinds[0] else int(header[0] in ("#", "№"))
    for cells in rows:
        if _TOTAL.fullmatch(_bare(cells[0])):
            yield Text(joined(*(part for cell in cells for part in (cell, " "))), "heading")
            continue
        if named is not None and named < len(cells):
            yield Text(cells[named] or joined("?", cells[named]), "row")
        for column, cell in enumerate(cells):
            if column != named:
                yield from _stat(header[column] if column < len(header) else cell.cut(0, 0), cell)


def _one_to_a_column(header: Row, body: list[Row]) -> Iterator[Text]:
    if len(header) == 4 and any(_kind(cells[2]) for cells in body if len(cells) > 2):
        yield from _read([[next(cell for cell in header[1:] if _bare(cell))], *body])
        return
    for column, name in enumerate(header[1:], 1):
        yield Text(name or joined("?", name), "row")
        for cells in body:
            yield from _stat(cells[0], cells[column]) if column < len(cells) else ()
    for cells in body:
        # These are nobody's, and a heading ends the last fighter's block.
        spare = [cells[0]] * bool(_DIGIT.search(cells[0])) + cells[len(header) :]
        yield from (Text(cell, "heading") for cell in spare)
