"""In a list of one ability to a line, finds those that we do not know: `Strange Talent: 3`."""

from collections.abc import Iterable, Iterator

from scuffle.importing.statblocks.labels import CAPITAL, SIDE_LABEL, TITLED_PAGE, lazy
from scuffle.importing.statblocks.pieces import Field, Piece, Text
from scuffle.words.rule_like import is_rule_like

_RATING = lazy(rf"(?P<name>{CAPITAL}[^0-9,;:()]{{2,40}}?)(?P<between>: | [-—=] | )[0-9]{{1,2}}")
_MOST_IN_A_ROW = 60


def is_stray_rating(text: Text) -> bool:
    found = _RATING.fullmatch(text.text) if text.style in ("plain", "bullet", "cell", "aside") else None
    if not found or (text.gap and found["between"] == " "):
        return False
    return not (TITLED_PAGE.fullmatch(text.text) or is_rule_like(found["name"]) or SIDE_LABEL.match(text.text))


def as_rating(text: Text) -> Field:
    return Field("abilities", text.text.cut(0, 0), text.text, text)


def with_stray_ratings(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Such a line must have an ability above or below it, or stand in a table."""
    above: Piece | None = None
    strays: list[Text] = []
    for piece in pieces:
        if isinstance(piece, Text) and len(strays) < _MOST_IN_A_ROW and is_stray_rating(piece):
            strays.append(piece)
            continue
        if strays:
            yield from _settled(above, strays, piece)
        yield piece
        above, strays = piece, []
    yield from _settled(above, strays, None)


def _settled(above: Piece | None, strays: list[Text], below: Piece | None) -> Iterator[Piece]:
    is_list = any(isinstance(each, Field) and each.kind == "abilities" and not each.label for each in (above, below))
    is_named = isinstance(above, Text) and above.style != "aside" and not above.text.endswith(".")
    in_table = any(isinstance(each, Field) and each.within.style == "cell" for each in (above, below))
    for text in strays:
        # "Thug 2" over a stat may be the next name. Only the stats after it can tell.
        found = _RATING.fullmatch(text.text)
        may_be_name = text is strays[-1] and isinstance(below, Field) and found and found["between"] == " "
        yield as_rating(text) if (is_list or in_table) and (is_named or not may_be_name) else text
