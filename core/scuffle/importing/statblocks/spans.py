"""Text that knows where it stands in the source, however it is cut, cleaned and joined."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

# The place of text that a stage put in, such as the colon between two cells.
_NOWHERE = -1


class Source:
    """The decoded text."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def _breaks(self) -> list[int]:
        return [each.start() for each in re.finditer("\n", self.text)]

    def line_at(self, place: int) -> int:
        return bisect_left(self._breaks, place) + 1

    def whole(self) -> "Span":
        return _span(self.text, self, (0,), (0,))


class Span(str):
    """A string made of runs: the one that starts at `_offsets[n] - _shift` came from `_places[n]` in the source.

    Slicing one gives a plain string, to look at. `cut` gives a span, which can be claimed.
    """

    __slots__ = ("_offsets", "_places", "_shift", "source")
    source: Source
    _offsets: Sequence[int]
    _places: Sequence[int]
    _shift: int

    def cut(self, start: int, end: int | None = None) -> "Span":
        return _span(self[start:end], self.source, self._offsets, self._places, self._shift + start)

    def trimmed(self, chars: str | None = None) -> "Span":
        start, end = len(self) - len(self.lstrip(chars)), len(self.rstrip(chars))
        return self.cut(start, end) if start or end < len(self) else self

    def parts(self, between: str) -> Iterator["Span"]:
        start = 0
        while (end := self.find(between, start)) >= 0:
            yield self.cut(start, end)
            start = end + len(between)
        yield self.cut(start) if start else self

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "Span":
        """Plain text that replaces a match stands where the match began."""
        parts: list[str] = []
        start = 0
        for match in pattern.finditer(self):
            text = new if isinstance(new, str) else new(match)
            if text and not isinstance(text, Span):
                text = _span(text, self.source, (0,), (self.place(match.start()),))
            parts += (self.cut(start, match.start()), text)
            start = match.end()
        return joined(*parts, self.cut(start)) if parts else self

    def runs(self) -> Iterator[tuple[int, int, int]]:
        """Each run's start and end in this string, and its place in the source."""
        offsets, shift, size = self._offsets, self._shift, len(self)
        run, start = bisect_right(offsets, shift) - 1, 0
        while start < size:
            end = min(size, offsets[run + 1] - shift) if run + 1 < len(offsets) else size
            place = self._places[run]
            yield start, end, place if place == _NOWHERE else place + start + shift - offsets[run]
            run, start = run + 1, end

    def extents(self) -> Iterator[tuple[int, int, int]]:
        """The runs that came from the source."""
        return (run for run in self.runs() if run[2] != _NOWHERE)

    def place(self, index: int = 0) -> int:
        """Where a character stands in the source; for one that was put in, where the next real one does."""
        at = index + self._shift
        run = bisect_right(self._offsets, at) - 1
        while self._places[run] == _NOWHERE and run + 1 < len(self._places):
            run += 1
        return self._places[run] + max(0, at - self._offsets[run])

    def line_at(self, index: int) -> int:
        return self.source.line_at(self.place(index))

    @property
    def line(self) -> int:
        return self.line_at(0)

    def as_typed(self) -> str:
        """With the line breaks that were taken out of it."""
        return "".join(
            "\n" if self[start:end] == " " and self.line_at(max(0, start - 1)) < self.line_at(end) else self[start:end]
            for start, end, _ in self.runs()
        )


def _span(text: str, source: Source, offsets: Sequence[int], places: Sequence[int], shift: int = 0) -> Span:
    span = Span(text)
    span.source, span._offsets, span._places, span._shift = source, offsets, places, shift
    return span


def joined(*parts: str) -> Span:
    """At least one part must be a span. The others stand nowhere in the source."""
    first = next(part for part in parts if isinstance(part, Span))
    offsets: list[int] = []
    places: list[int] = []
    size = 0
    for part in filter(None, parts):
        for start, _, place in part.runs() if isinstance(part, Span) else ((0, 0, _NOWHERE),):
            offsets.append(size + start)
            places.append(place)
        size += len(part)
    # An empty run closes the list, so that text put in at the end has a line too.
    last = next(part for part in reversed(parts) if isinstance(part, Span))
    return _span("".join(parts), first.source, [*offsets, size], [*places, last.place(len(last))])
