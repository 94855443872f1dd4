"""A table's cells, rewritten as names and `Label: value` lines. It may hold one fighter, or one to a row or column."""

from collections.abc import Iterator
from re import Match

from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.labels import lazy
from scuffle.importing.statblocks.layout.titles import is_generic
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import Span, joined

Row = list[Span]
DIGIT = lazy("[0-9]")
_TOTAL = lazy(labels.said("labels", "total"))
CORNER = lazy(labels.said("labels", "cast", "one of the cast"))
# The 2 of a header's "Weapon 2" is no value.
_ORDINAL = lazy(r"(?<=[^\W\d]) ?#?[1-9]$")
# A line break in a cell, typed or written as <br>, with any bullet after it.
_BREAK = lazy(r" *+[\n\0][\s\0]*+(?:[-*•] (?![0-9]))?|^[-*•] (?![0-9])")
_LISTS = ("abilities", "armor", "weapons")
STATS = ("ability", "abilities", "threshold", "armor", "weapons")
_MOST_COLUMNS = 40


def has_value(cell: str) -> bool:
    return bool(DIGIT.search(_ORDINAL.sub("", cell)))


def _one_line(cell: Span, *, is_list: bool = False) -> Span:
    """A line break in a cell parts the items of a list. Elsewhere, or before a modifier or a bracket, it is a space."""

    def joint(found: Match[str]) -> str:
        before, after = cell[found.start() - 1 : found.start()], cell[found.end() : found.end() + 1]
        runs_on = before in ",;:" or after == "(" or (after in "+-" and before.isalpha())
        return "" if not found.start() else ", " if is_list and not runs_on else " "

    return cell.sub(_BREAK, joint) if "\n" in cell or "\0" in cell else cell


def _bare(cell: Span) -> Span:
    return _one_line(cell).trimmed("*_: ")


def kind_of(cell: Span) -> str | None:
    return labels.label_alone(_bare(cell))


def _as_heading(cells: Row) -> Text:
    """For a row that is nobody's. A heading ends the last fighter's block, and is reported as skipped."""
    return Text(joined(*(part for cell in cells for part in (_one_line(cell), " "))), "heading")


def lines_from(rows: list[Row]) -> Iterator[Text]:
    # Titles may stand above a row such as "Name, Boss, Thug".
    top = next((at for at, row in enumerate(rows[:4]) if len(row) > 2 and kind_of(row[0]) == "name" and all(row)), 0)
    if top and not any(kind_of(cell) or DIGIT.search(cell) for row in rows[:top] for cell in row[1:]):
        yield from map(_as_heading, rows[:top])
        rows = rows[top:]
    header, body, corner = rows[0], rows[1:], _bare(rows[0][0])
    wordy = len(header) <= _MOST_COLUMNS and not any(len(cell) > 250 for cell in header)
    kinds = [kind_of(cell) for cell in header] if wordy else []
    names = [cell for cell in header[1:] if _bare(cell) and not is_generic(_bare(cell))]
    if not body and len(header) > 2 and sum(kind in STATS for kind in kinds) > 1 and not any(map(has_value, header)):
        # A header with nobody under it.
        yield _as_heading(header)
        return
    if wordy and body and not kind_of(body[0][0]) and not any(map(has_value if any(kinds) else DIGIT.search, header)):
        listed = any(labels.KNOWN_PAIR.search(cell[:300]) for row in body[:20] for cell in row[1:])
        has_stats = any(kind in STATS for kind in kinds[1:])
        if has_stats or (listed and _bare(header[-1]) and not any(kind_of(row[0]) for row in body)):
            yield from _one_to_a_row(header, kinds, body)
            return
    if (
        wordy
        and body
        and names
        and not set(kinds[1:]) & {*STATS}
        and (not corner or is_generic(corner) or kinds[0] == "name" or CORNER.fullmatch(corner))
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
        if waiting and not (kind_of(waiting) and kind_of(cell)):
            value = _one_line(cell, is_list=kind_of(waiting) in _LISTS) if "\n" in cell else cell
            yield joined(_bare(waiting), ": ", value)
            waiting = None
            continue
        if waiting:
            yield _one_line(waiting)
        waiting = None if DIGIT.search(cell) or ":" in _bare(cell) else cell
        if not waiting:
            yield from cell.parts("\n")
    if waiting:
        yield _one_line(waiting)


def _stat(label: Span, cell: Span) -> Iterator[Text]:
    """A label that several fighters share belongs to none of them, and so is put in as plain text."""
    if cell.strip("-— "):
        is_list = not kind_of(label) and labels.opens_with_stat(cell.replace("*", ""))
        cell = _one_line(cell, is_list=is_list or kind_of(label) in _LISTS or bool(_ORDINAL.search(label)))
        # A remark may quote numbers, as in "Has a dog: Health 4", and is still no fighter.
        is_remark = kind_of(label) == "aside" or (not (kind_of(label) or is_list or is_generic(label)) and ": " in cell)
        text = joined(f"{_bare(label)}: ", cell) if _bare(label) and not is_list else cell
        yield Text(text, "aside" if is_remark and _bare(label) else "cell")


def _one_to_a_row(header: Row, kinds: list[str | None], rows: list[Row]) -> Iterator[Text]:
    named = kinds.index("name") if "name" in kinds else None if kinds[0] else int(header[0] in ("#", "№"))
    for cells in rows:
        if _TOTAL.fullmatch(_bare(cells[0])) or (len(cells) == 1 and named is not None):
            yield _as_heading(cells)
            continue
        if named is not None and named < len(cells):
            yield Text(_one_line(cells[named]) or joined("?", cells[named]), "row")
        for column, cell in enumerate(cells):
            if column != named:
                yield from _stat(header[column] if column < len(header) else cell.cut(0, 0), cell)


def _one_to_a_column(header: Row, body: list[Row]) -> Iterator[Text]:
    if len(header) == 4 and any(kind_of(cells[2]) for cells in body if len(cells) > 2):
        yield from lines_from([[next(cell for cell in header[1:] if _bare(cell))], *body])
        return
    totals = [cells for cells in body if _TOTAL.fullmatch(_bare(cells[0]))]
    body = [cells for cells in body if not _TOTAL.fullmatch(_bare(cells[0]))]
    for column, name in enumerate(header[1:], 1):
        if _TOTAL.fullmatch(_bare(name)):
            totals.append([name, *(cells[column] for cells in body if column < len(cells))])
            continue
        yield Text(_one_line(name) or joined("?", name), "row")
        for cells in body:
            yield from _stat(cells[0], cells[column]) if column < len(cells) else ()
    yield from map(_as_heading, totals)
    for cells in body:
        # These are nobody's, and a heading ends the last fighter's block.
        spare = [cells[0]] * bool(DIGIT.search(cells[0])) + cells[len(header) :]
        yield from (Text(_one_line(cell), "heading") for cell in spare)
