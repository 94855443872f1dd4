"""The rows of a CSV or TSV file, as the `csv` module splits them. Each cell keeps its place in the source."""

import csv
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scuffle.importing.statblocks.labels import lazy
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import Span, joined

_DOUBLED = lazy('""', 0)
# `csv` allows spaces before an opening quote, and none after a closing one.
_PADDING = {between: lazy(rf'(?<=") ++(?=[{between}]|$)', 0) for between in "\t|;,"}


class Record(NamedTuple):
    """One row, and how many lines it takes: more than one if a cell in quotes has a line break."""

    cells: list[Span]
    length: int


def record_at(lines: Sequence[Text], first: int, between: str) -> Record:
    """A row whose quotes are not a spreadsheet's, as in `"Big" Tony`, is one line in which quotes are plain text."""
    taken: list[Span] = []

    def onward() -> Iterator[str]:
        for place in range(first, len(lines)):
            text = lines[place].text
            taken.append(text.sub(_PADDING[between], ""))
            yield taken[-1] + "\n"

    try:
        values = next(csv.reader(onward(), delimiter=between, skipinitialspace=True, strict=True))
    except csv.Error:
        return Record([*lines[first].text.parts(between)], 1)
    whole = joined(*[part for text in taken for part in ("\n", text)][1:]) if len(taken) > 1 else taken[0]
    return Record([*_located(values, whole)] or [whole], len(taken))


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
