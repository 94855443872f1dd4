"""In a list of one ability to a line, finds those that we do not know: `Strange Talent: 3`."""

from collections.abc import Iterable, Iterator
from itertools import chain

from scuffle.importing.statblocks.labels import CAPITAL, SIDE_LABEL, TITLED_PAGE, lazy
from scuffle.importing.statblocks.pieces import Field, Piece, Text, unlabelled
from scuffle.words.rule_like import is_rule_like

_RATING = lazy(rf"(?P<name>{CAPITAL}[^0-9,;:()]{{2,40}}?)(?:: | [-—=] | )[0-9]{{1,2}}")
_MARKED = lazy(": | [-—=] ")


def is_stray_rating(text: Text) -> bool:
    found = _RATING.fullmatch(text.text) if text.style in ("plain", "bullet", "cell", "aside") else None
    if not found or (text.gap and not _MARKED.search(text.text)):
        return False
    return not (TITLED_PAGE.fullmatch(text.text) or is_rule_like(found["name"]) or SIDE_LABEL.match(text.text))


def with_stray_ratings(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Such a line must have an ability above or below it, or stand in a table."""
    above: Piece | None = None
    strays: list[Text] = []
    for below in chain(pieces, [None]):
        if isinstance(below, Text) and is_stray_rating(below):
            strays.append(below)
            continue
        near = [each for each in (above, below) if isinstance(each, Field)] if strays else []
        is_list = any((each.kind == "abilities" and not each.label) or each.within.style == "cell" for each in near)
        for text in strays:
            # "Thug 2" over a stat may be the next name, unless it has one above. Only the stats after it can tell.
            is_named = isinstance(above, Text) and above.style != "aside" and not above.text.endswith(".")
            may_be_name = text is strays[-1] and isinstance(below, Field) and not _MARKED.search(text.text)
            yield unlabelled("abilities", text.text, text) if is_list and (is_named or not may_be_name) else text
        yield from [below] if below else []
        above, strays = below, []
