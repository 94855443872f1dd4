"""The rows of a table, as the `csv` module splits them. Each cell keeps its place in the source."""

import csv
from collections.abc import Iterator, Sequence

from scuffle.importing.statblocks.labels import lazy
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import Span, joined_by

Row = list[Span]
_DOUBLED = lazy('""', 0)
# `csv` allows spaces before an opening quote, and none after a closing one.
_PADDING = {between: lazy(rf'(?<=") ++(?=[{between}]|$)', 0) for between in "\t|;,"}
# A spreadsheet may write 7 as 7.0, or in Russian as 7,0.
_NO_FRACTION = lazy(r"(?<=[0-9])(?:\.0++|,00?)$")


def row_at(lines: Sequence[Text], place: int, between: str) -> tuple[Row, int]:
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
            yield row.cut(start + 1, end - 1).sub(_DOUBLED, '"')
        else:
            yield row.cut(start, end := start + len(value))
        start = end + 1
