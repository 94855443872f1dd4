"""Cuts a value at its commas, or at whatever else the author set between its items."""

import re
from collections.abc import Iterator
from itertools import pairwise

from scuffle.importing.statblocks.labels import BRACKET, LETTER, lazy, said
from scuffle.importing.statblocks.spans import Span

_BRACKET = lazy(BRACKET)
# A comma between digits is part of a number, and a full stop ends a clause only after a number or a real word.
# A slash or a dash ends one between a number and a word.
MARK = (
    rf"(?<![0-9]),|,(?![0-9])|[;•·|]|(?:(?<=[0-9)])|(?<=[^\W\d]{{4}}))\.(?= (?![0-9])|$)|"
    rf"(?<=[0-9)])(?: ?[/\\]{{1,2}}+ ?| [-—] )(?={LETTER}{{2}})|(?<=[0-9]):(?= {said('labels', 'damage')})"
)
_CLAUSE_END = lazy(MARK)


def outside_brackets(marks: re.Pattern[str], value: Span) -> Iterator[re.Match[str]]:
    masked = _BRACKET.sub(lambda bracket: "\0" * len(bracket[0]), value)
    return (mark for mark in marks.finditer(value) if masked[mark.start()] != "\0")


def clauses(value: Span) -> Iterator[Span]:
    ends = [(0, 0), *(mark.span() for mark in outside_brackets(_CLAUSE_END, value)), (len(value), 0)]
    return filter(None, (value.cut(start, end).trimmed() for (_, start), (end, _) in pairwise(ends)))
