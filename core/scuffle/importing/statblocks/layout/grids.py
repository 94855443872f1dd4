"""A table's cells, rewritten as names and `Label: value` lines. It may hold one fighter, or one to a row or column."""

from collections.abc import Iterator
from itertools import zip_longest
from re import Match

from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.labels import lazy
from scuffle.importing.statblocks.layout.titles import is_generic
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import Span, joined, joined_by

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
    return Text(joined_by(" ", [*map(_one_line, cells)]), "heading")


def lines_from(rows: list[Row]) -> Iterator[Text]:
    header, body, corner = rows[0], rows[1:], _bare(rows[0][0])
    if len(header) > _MOST_COLUMNS or any(len(cell) > 250 for cell in header):
        return _one_fighter(rows)
    kinds = [kind_of(cell) for cell in header]
    has_stats = any(kind in STATS for kind in kinds[1:])
    names = [cell for cell in header[1:] if _bare(cell) and not is_generic(_bare(cell))]
    if not any(map(has_value if any(kinds) else DIGIT.search, header)):
        if not body and header[2:] and sum(kind in STATS for kind in kinds) > 1:
            return iter([_as_heading(header)])
        listed = any(labels.KNOWN_PAIR.search(cell[:300]) for row in body[:20] for cell in row[1:])
        is_list = listed and _bare(header[-1]) and not any(kind_of(row[0]) for row in body)
        if body and not kind_of(body[0][0]) and (has_stats or is_list):
            return _one_to_a_row(rows, kinds.index("name") if "name" in kinds else int(header[0] in ("#", "№")))
    is_corner = not corner or is_generic(corner) or kinds[0] == "name" or CORNER.fullmatch(corner)
    if body and names and is_corner and not has_stats:
        if len(header) == 4 and any(kind_of(cell) for row in body for cell in row[2:3]):
            return _one_fighter(body, names[0])
        return _one_to_a_column(rows)
    second = _bare(header[1]) if header[1:] else ""
    is_pair = second.isdecimal() or labels.USUAL_PAIR.match(f"{corner}: {second}") or labels.KNOWN_PAIR.search(corner)
    if kinds[0] or is_pair:
        return _one_fighter(rows)
    return _one_fighter([header[1:] if names else [], *body], None if is_generic(corner) else corner)


def _one_fighter(rows: list[Row], name: Span | None = None) -> Iterator[Text]:
    yield from [Text(_bare(name), "heading")] if name else []
    for row in rows:
        # "Health | 7 | 5" is one stat with two values.
        is_double = len(row) == 3 and row[1].isdecimal() and row[2].isdecimal()
        yield from (Text(text, "cell") for text in _pairs([row[0], joined_by("/", row[1:])] if is_double else row))


def _pairs(cells: Row) -> Iterator[Span]:
    left = [cell for cell in reversed(cells) if cell]
    while left:
        if DIGIT.search(cell := left.pop()) or ":" in _bare(cell):
            yield from cell.parts("\n")
        elif not left or (kind_of(cell) and kind_of(left[-1])):
            # A label's cell may be followed by an empty one, and then by the next label.
            yield _one_line(cell)
        else:
            value = _one_line(left[-1], is_list=kind_of(cell) in _LISTS) if "\n" in left[-1] else left[-1]
            yield joined(_bare(cell), ": ", value)
            left.pop()


def _stat(label: Span, cell: Span) -> Iterator[Text]:
    """A label that several fighters share belongs to none of them, and so is put in as plain text."""
    if cell.strip("-— "):
        is_list = not kind_of(label) and labels.opens_with_stat(cell.replace("*", ""))
        cell = _one_line(cell, is_list=is_list or kind_of(label) in _LISTS or bool(_ORDINAL.search(label)))
        # A remark may quote numbers, as in "Has a dog: Health 4", and is still no fighter.
        is_remark = kind_of(label) == "aside" or (not (kind_of(label) or is_list or is_generic(label)) and ": " in cell)
        text = joined(f"{_bare(label)}: ", cell) if _bare(label) and not is_list else cell
        yield Text(text, "aside" if is_remark and _bare(label) else "cell")


def _one_to_a_row(rows: list[Row], named: int) -> Iterator[Text]:
    """`named` is the column of names, unless it has the label of something else."""
    header, totals = rows[0], [column for column, label in enumerate(rows[0]) if _TOTAL.fullmatch(_bare(label))]
    for cells in rows[1:]:
        if _TOTAL.fullmatch(_bare(cells[0])) or len(cells) == 1:
            yield _as_heading(cells)
            continue
        name = cells[named] if named < len(cells) and kind_of(header[named]) in (None, "name") else None
        yield from [] if name is None else [Text(_one_line(name) or joined("?", name), "row")]
        for column, cell in enumerate(cells):
            if (name is None or column != named) and column not in totals:
                yield from _stat(header[column] if column < len(header) else cell.cut(0, 0), cell)
    yield from (_as_heading([cell for cells in rows for cell in cells[column : column + 1]]) for column in totals)


def _one_to_a_column(rows: list[Row]) -> Iterator[Text]:
    width = len(rows[0])
    columns = zip_longest(*(row[:width] for row in rows), fillvalue=rows[0][0].cut(0, 0))
    yield from _one_to_a_row([*map(list, columns)], 0)
    # A number in a label, and a cell past the last name, are nobody's.
    yield from (_as_heading(spare) for row in rows if (spare := row[: bool(DIGIT.search(row[0]))] + row[width:]))
