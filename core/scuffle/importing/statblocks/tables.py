"""Tables, in Markdown or with tabs, rewritten as names and `Label: value` lines."""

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
_STATS = ("ability", "abilities", "threshold", "armor", "weapons")
# A larger table is no stat block; it is read a part at a time.
_MOST_ROWS = 1000
_MOST_COLUMNS = 40


def untabled(lines: Iterable[Text]) -> Iterator[Text]:
    rows: list[Text] = []
    ruled = False
    for line in lines:
        is_row = "|" in line.text or "\t" in (line.text if rows else line.text.lstrip(" ").rstrip())
        if rows and (line.gap or not is_row or len(rows) == _MOST_ROWS):
            yield from _table(rows, ruled)
            rows, ruled = [], False
        if not is_row:
            yield line
        elif _RULE.fullmatch(line.text):
            # The row above is a header, so a table that ran into this one ends before it.
            line.text.source.spend(4)
            yield from _table(rows[:-1], ruled)
            rows, ruled = rows[-1:], True
        else:
            rows.append(line)
    yield from _table(rows, ruled)


def _cells(text: Span) -> Row:
    if "|" in text and "\t" not in text.strip():
        text = text.trimmed("> \t")
        cells = text.cut(text.startswith("|"), len(text) - text.endswith("|")).parts("|")
    else:
        cells = text.parts("\t")
    text.source.spend(6 * (text.count("|") + text.count("\t")))
    return [cell.trimmed(" \0") for cell in cells]


def _table(lines: list[Text], ruled: bool) -> Iterator[Text]:
    texts = [line.text.strip("> ") for line in lines]
    is_fenced = ruled or all(text.startswith("|") and text.endswith("|") for text in texts)
    is_barred = not any(_NO_ROW.search(text[:300]) or "|" not in text for text in texts) and len(texts) > 1
    if not (lines and (is_fenced or is_barred or any("\t" in text.strip() for text in texts))):
        yield from lines
        return
    rows = [_cells(line.text) for line in lines]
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
    yield from (Text(cell, "aside") for cells in body for cell in cells[len(header) :])
