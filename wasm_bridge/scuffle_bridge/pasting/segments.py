"""A fighter's stretch of the text, cut where its marks begin and end. JavaScript counts characters differently."""

from scuffle.importing import Reading
from scuffle.words import term
from scuffle_bridge.request import Json

# Fighters that share a table each have all of it, so a long stretch shows only its marks and their surroundings.
_LONGEST, _MOST_MARKS, _MARGIN = 6000, 200, 60
_REST_OF_LINE = 200


def excerpt_of(text: str, reading: Reading, lang: str) -> tuple[list[Json], tuple[int, int] | None]:
    """The segments, and where they stand in the text, unless they had to be shortened."""
    start, end = _whole_lines(text, reading.start, reading.end)
    is_whole = end - start <= _LONGEST and len(reading.marks) <= _MOST_MARKS
    segments: list[Json] = []

    def add(first: int, last: int, **marked: str) -> None:
        if is_whole or last - first <= 2 * _MARGIN:
            shown = text[first:last]
        else:
            shown = f"{text[first : first + _MARGIN]} … {text[last - _MARGIN : last]}"
        if shown:
            segments.append({"text": shown, **marked})

    done = start
    for mark in reading.marks[:_MOST_MARKS]:
        add(done, mark.start)
        use = {"use": "used", "field": field_label(mark.field, lang)} if mark.field else {"use": "left"}
        add(mark.start, done := mark.end, **use)
    add(done, end)
    return segments, (start, end) if is_whole else None


def _whole_lines(text: str, start: int, end: int) -> tuple[int, int]:
    first = text.rfind("\n", max(0, start - _REST_OF_LINE), start) + 1
    last = text.find("\n", end, end + _REST_OF_LINE)
    if last < 0:
        last = len(text) if len(text) - end <= _REST_OF_LINE else end
    return first if first or start <= _REST_OF_LINE else start, last


def field_label(path: str, lang: str) -> str:
    """For a path such as `abilities/health` or `weapons/0`."""
    field, _, part = path.partition("/")
    return term("ability", part, lang) if field == "abilities" and part else term("field", field, lang)
