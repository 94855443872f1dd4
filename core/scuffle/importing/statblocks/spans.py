"""Text that knows where it stands in the source, however it is cut, cleaned and joined."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence


class Span(str):
    """A string with the place in the source of each of its characters, and of its end.

    A character that a stage put in, such as the colon between two cells, has `~place` of the next real one.
    Slicing a span gives a plain string, to look at. `cut` gives a span, which can be claimed.
    """

    __slots__ = ("breaks", "places")
    places: Sequence[int]
    # The places of the source's line breaks.
    breaks: Sequence[int]

    def cut(self, start: int, end: int | None = None) -> "Span":
        text, start = self[start:end], min(start, len(self))
        return _span(text, self.breaks, self.places[start : start + len(text) + 1])

    def group(self, match: re.Match[str], name: int | str = 0) -> "Span":
        return self.cut(*match.span(name))

    def without(self, start: int, end: int) -> "Span":
        return joined(self.cut(0, start), self.cut(end))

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
                text = _span(text, self.breaks, range(place := self.place(match.start()), place + len(text) + 1))
            parts += (self.cut(start, match.start()), text)
            start = match.end()
        return joined(*parts, self.cut(start)) if parts else self

    def place(self, index: int = 0) -> int:
        return max(self.places[index], ~self.places[index])

    def real_places(self) -> list[int]:
        return [place for place in self.places[:-1] if place >= 0]

    def line_at(self, index: int) -> int:
        return bisect_left(self.breaks, self.place(index)) + 1

    @property
    def line(self) -> int:
        return self.line_at(0)

    def as_typed(self) -> str:
        """With the line breaks that were taken out of it."""
        if self.line == self.line_at(-1):
            return str(self)
        return re.sub(r"(?<=.) ", lambda at: " \n"[self.line_at(at.start() - 1) < self.line_at(at.end())], self)


def source_of(text: str) -> Span:
    return _span(text, [each.start() for each in re.finditer("\n", text)], range(len(text) + 1))


def _span(text: str, breaks: Sequence[int], places: Sequence[int]) -> Span:
    span = Span(text)
    span.breaks, span.places = breaks, places
    return span


def joined(*parts: str) -> Span:
    """At least one part must be a span. The others stand nowhere in the source."""
    places, put_in = array("i"), 0
    for part in filter(None, parts):
        if isinstance(part, Span):
            places.extend([~part.place()] * put_in)
            places.extend(part.places[:-1])
        put_in = 0 if isinstance(part, Span) else put_in + len(part)
    last = next(part for part in reversed(parts) if isinstance(part, Span))
    places.extend([~last.place(-1)] * (put_in + 1))
    return _span("".join(parts), last.breaks, places)


def joined_by(between: str, parts: Sequence[Span]) -> Span:
    return joined(*[each for part in parts for each in (between, part)][1:]) if parts[1:] else parts[0]
