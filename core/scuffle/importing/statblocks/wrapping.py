"""Joins values that run over several lines, past any page footer between them."""

import re
from collections.abc import Iterable, Iterator

from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.clauses import LONGEST_VALUE, regrouped
from scuffle.importing.statblocks.labels import LETTER
from scuffle.importing.statblocks.pieces import Field, Piece, Text
from scuffle.importing.statblocks.sentences import stats_in_text
from scuffle.importing.statblocks.titles import SMALL_WORDS, looks_like_a_name
from scuffle.importing.weapon_names import named_type

_PAGE_NUMBER = re.compile(r"[-—\[( ]{0,3}[0-9]{1,4}[-—\]) ]{0,3}")
_FOOTER = re.compile(
    r"(?:.{0,60} )?(?:page|p\.|стр\.?|страница) ?[0-9]{1,4}(?: ?(?:of|из|/) ?[0-9]{1,4})?(?: [-—|•].{0,60})?|"
    r"(?:©|\(c\)|copyright).{0,100}|[0-9]{1,4} ?(?:/|of|из) ?[0-9]{2,4}",
    re.IGNORECASE,
)
# "12 The Black Drop", where a number is awaited.
_NUMBERED_TITLE = re.compile(rf"[0-9]{{1,4}} (?:[-—•] )?{labels.CAPITAL}[^0-9,:;(]*+")
_PAIR = re.compile(rf"{LETTER}{{2,30}}+(?:[ -]{LETTER}{{1,30}}+){{0,2}}:? [+-]?[0-9]{{1,2}}([,;./]|$| \(| \w)")
_NAMED_BLOCK = re.compile(rf"[^0-9,;:(]{{1,60}}+(?:: |\(| ?— ?)(?:{labels.KNOWN}) [0-9]", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:Its?|Anyone|On a|Его|Её|При) (?:\S++ ){5}")
_LINKING_WORDS = SMALL_WORDS | {"vs", "vs.", "versus", "against", "против"}
_MOST_HELD = 4
_MOST_LINES = 200


def unwrapped(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Holds the last field until a line shows that its value has ended."""
    field: Field | None = None
    # Short lines after it: a footer if the value goes on below them, and otherwise perhaps the next name.
    held: list[Text] = []
    above: Piece | None = None
    for piece in map(_marked, pieces):
        parts: Iterable[Piece] = ()
        if isinstance(piece, Field) or (not field and isinstance(above, Text) and _ends_sentence(above, piece)):
            parts = [piece]
        elif field and _continues(field, piece, held):
            _extend(field, piece)
            yield from (text._replace(style="footer") for text in held)
            held = []
        elif field and not held and _is_a_weapon(piece):
            parts = [Field(piece.line, "weapons", "", piece.text)]
        else:
            parts = stats_in_text(piece)
        for part in parts:
            if field and isinstance(part, Text) and len(held) < _MOST_HELD and _may_be_footer(part):
                held.append(part)
                continue
            if field:
                yield from _finished(field, held)
            field, held = part if isinstance(part, Field) else None, []
            if not field:
                yield part
        above = piece
    if field:
        yield from _finished(field, held)


def _marked(text: Piece) -> Piece:
    if isinstance(text, Field) or text.style in ("name", "heading") or len(text.text) > 130:
        return text
    is_footer = (
        _PAGE_NUMBER.fullmatch(text.text) or _FOOTER.fullmatch(text.text) or labels.BARRED_PAGE.fullmatch(text.text)
    )
    return text._replace(style="footer") if is_footer and not labels.MODIFIER.fullmatch(text.text.strip("()")) else text


def _ends_sentence(above: Text, text: Text) -> bool:
    """After "…once it is down to", the line "Health 0, it bursts" is prose."""
    unfinished = above.style != "name" and above.text[-20:].rpartition(" ")[2] in SMALL_WORDS
    return unfinished and not text.gap and len(labels.KNOWN_PAIR.findall(text.text[:200])) == 1


def _is_a_weapon(text: Text) -> bool:
    """A line such as "knife -1" under a stat, with no label."""
    modifier = labels.MODIFIER.search(text.text[:40]) if text.style in ("plain", "bullet") else None
    name = modifier and (text.text[: modifier.start()] or text.text[modifier.end() : 40])
    return bool(name and len(name.split()) <= 3 and named_type(name))


def _may_be_footer(text: Text) -> bool:
    return text.style == "footer" or (text.style in ("plain", "italic") and looks_like_a_name(text.text))


def _awaits_number(field: Field) -> bool:
    end = field.value[-1:]
    return not end or end in "+-:" or (field.kind == "abilities" and end.isalpha())


def _lacks_only_a_number(field: Field) -> bool:
    if field.kind == "abilities":
        last_clause = field.value[-40:].rpartition(",")[2].strip()
        return labels.USUAL_PAIR.fullmatch(f"{last_clause} 1") is not None
    return field.kind != "weapons" and not field.value


def _is_open(field: Field) -> bool:
    value = field.value
    unclosed = value.rfind("(") > value.rfind(")")
    return not value or value[-1] in ",;:/+-" or unclosed or value[-20:].split()[-1] in _LINKING_WORDS


def _continues(field: Field, piece: Text, held: list[Text]) -> bool:
    text = piece.text
    if piece.style not in ("plain", "bullet", "italic") or len(field.value) > LONGEST_VALUE:
        return False
    if piece.line - field.line > _MOST_LINES or _NAMED_BLOCK.match(text):
        return False
    # A page number shows that what stands between is a page break, and not the next block's name.
    paged = any(each.style == "footer" or labels.TITLED_PAGE.fullmatch(each.text) for each in held)
    near = paged or not (piece.gap or held)
    if text[0].isdigit() or text[0] in "+-(/.":
        return _takes_number(field, text, near=near)
    if _lacks_only_a_number(field) and any(each.text.isdecimal() for each in held):
        return False
    if field.kind not in ("weapons", "armor") and not _is_open(field) and _is_a_weapon(piece):
        return False
    if held and not paged and not (_is_open(field) and text[0].islower()):
        return False
    if labels.TITLED_PAGE.fullmatch(text) and not labels.USUAL_PAIR.search(text) and not labels.MODIFIER.search(text):
        return False
    if field.kind == "weapons" and _takes_weapon(field, piece, near=near):
        return True
    if field.kind == "abilities" and _takes_ability(field, piece, near=near, after_name=_ends_in_name(held)):
        return True
    return _takes_words(field, text, near=near) and not labels.USUAL_PAIR.match(text)


def _ends_in_name(held: list[Text]) -> bool:
    """Running heads are in capitals, or come with their number."""
    return bool(held) and held[-1].style != "footer" and not (held[-1].text.isupper() or held[-1].text[-1].isdigit())


def _takes_number(field: Field, text: str, *, near: bool) -> bool:
    if _NUMBERED_TITLE.fullmatch(text) and not labels.BARE_STAT.search(text):
        unclosed = field.value.rfind("(") > field.value.rfind(")")
        return near and (unclosed or (field.kind in ("armor", "weapons") and not field.value))
    if _awaits_number(field) or (field.kind == "weapons" and field.value[-1].isalpha()):
        return True
    return (_is_open(field) and near) or (not text[0].isdigit() and (near or _is_open(field)))


def _takes_weapon(field: Field, piece: Text, *, near: bool) -> bool:
    text, is_open = piece.text, _is_open(field)
    named = named_type(text[:30]) is not None
    if _SENTENCE.match(text) and not is_open:
        return False
    if labels.MODIFIER.search(text[:60]) and (is_open or near or piece.style == "bullet"):
        is_stat = labels.USUAL_PAIR.match(text) or labels.BARE_STAT.match(text)
        return not is_stat and (
            is_open or named or field.value[-1].isalpha() or (":" not in text[:40] and len(text) < 50)
        )
    return named and (piece.style == "bullet" or is_open)


def _takes_ability(field: Field, piece: Text, *, near: bool, after_name: bool) -> bool:
    text, pair = piece.text, _PAIR.match(piece.text)
    if after_name:
        return False
    if not field.value or (near and field.value[-1].isalpha()):
        # "Melee" and then "Weapons 3" are one ability.
        return pair is not None
    if labels.USUAL_PAIR.match(text):
        return near and _is_open(field)
    return pair is not None and (piece.style == "bullet" or (near and (pair[1] in (",", ";") or _is_open(field))))


def _takes_words(field: Field, text: str, *, near: bool) -> bool:
    is_open = _is_open(field)
    if text[0].islower():
        # A word or two in lower case, after a finished value, may be the next name in hasty notes.
        words = text[:60].split()
        is_name = len(words) <= 2 and not field.value[-1:].isalpha() and text[-1].isalpha()
        return is_open or (near and field.value[-1] != "." and (words[0] in _LINKING_WORDS or not is_name))
    if looks_like_a_name(text) and field.value[-1:] in ("", ",", ";"):
        return False
    return near and is_open and (field.kind != "abilities" or "(" in field.value[-60:])


def _extend(field: Field, text: Text) -> None:
    breaks = "\n" * (text.line - field.line_at(len(field.value))) or " "
    field.value += (";" if text.style == "bullet" and field.value else "") + breaks + text.text


def _finished(field: Field, held: list[Text]) -> Iterator[Piece]:
    numbers = [text for text in held if text.text.isdecimal() and len(text.text) < 5]
    if numbers and _awaits_number(field) and numbers[0].line - field.line < _MOST_LINES:
        # Of a rating and a page number, the rating is most likely the smaller.
        number = min(numbers, key=lambda text: int(text.text))
        field.doubtful = len(numbers) > 1 or number is not held[0] or number.gap
        _extend(field, number)
        held.remove(number)
    yield from regrouped(field)
    yield from held
