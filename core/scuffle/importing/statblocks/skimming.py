"""In a whole book, passes over the lines that are far from any ability, since reading each would take too long."""

import re
from collections import deque
from collections.abc import Iterator

from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.labels import lazy
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import Span, joined

# A text with fewer lines, cells and stars is read in full.
MOST_READ_IN_FULL = 90_000
# Of a longer one, this many lines are read on each side of an ability.
REACH = 40
# Lines of ratings and rows of a table do not count towards that, up to a table's worth.
_MOST_ROWS = 1000
_LINE = lazy(r"^[^\S\n]*+\S[^\n]*+", re.MULTILINE)
# With its number, at the end of a line, or in a table's header.
_ABILITY = lazy(
    rf"\b(?:{labels.KNOWN}(?:[\W_]{{0,12}}+[0-9]|[*_ ]*+[|\t])|{labels.HEALTH}(?:[\W_]*+$|\"?[;,]\S|\" ?$))"
)
_ROW = lazy(r"[0-9][\W_]{0,6}+$|[|\t;,][ *\"]*+[0-9]", 0)
_HEADING = lazy(r"\s*+(?:#|\*\*[^*]++\*\*\s*+$)", 0)
Line = re.Match[str]


def raw_lines(text: Span) -> Iterator[Text]:
    """Those that are not blank. A stretch that is passed over comes as one, in the style "unread"."""
    lines = _LINE.finditer(text)
    is_long = sum(map(text.count, "\n|\t*")) > MOST_READ_IN_FULL
    end = -2
    for first, last in _near_abilities(text, lines) if is_long else ((line, line) for line in lines):
        words = text.cut(*first.span())
        if first is last:
            yield Text(words, gap=first.start() > end + 1)
        else:
            yield Text(joined(words, " … ", text.cut(*last.span())), "unread", gap=True)
        end = last.end() if first is last else -2


def _near_abilities(text: Span, lines: Iterator[Line]) -> Iterator[tuple[Line, Line]]:
    """The first and last line of each stretch: the same one, for a line that is to be read."""
    waiting: deque[Line] = deque()
    passed: list[Line] = []
    reach = rows = 0
    for line in lines:
        text.source.spend(1)
        if _ABILITY.search(line[0]):
            yield from _ends(passed)
            yield from ((each, each) for each in (*waiting, line))
            waiting, passed, reach, rows = deque(), [], REACH, _MOST_ROWS
        elif reach:
            yield line, line
            is_row = rows > 0 and bool(_ROW.search(line[0]))
            reach, rows = reach - (not is_row), rows - is_row
        else:
            waiting.append(line)
            if len(waiting) <= REACH:
                continue
            # A creature's name may stand a page above its stats.
            if _HEADING.match((far := waiting.popleft())[0]):
                yield from (*_ends(passed), (far, far))
                passed = []
            else:
                passed[1:] = [far]
    yield from _ends([*passed, *waiting])


def _ends(lines: list[Line]) -> list[tuple[Line, Line]]:
    return [(lines[0], lines[-1])] if lines else []
