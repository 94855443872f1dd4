"""Which of the lines above a block is its name."""

from collections.abc import Sequence
from typing import NamedTuple

from scuffle.importing.statblocks.labels import CAPITAL, SMALL_WORDS, TITLED_PAGE, lazy, said
from scuffle.importing.statblocks.pieces import BOLD, Text
from scuffle.importing.statblocks.spans import Span

_STATS = said("labels", "stats")
# Headings inside a block, and the headers of its table.
_GENERIC = lazy(said("labels", "stats", "generic", "flavour"))
# Headings over several blocks.
_SECTION = lazy(rf"{said('labels', 'section')}\b.*+|(?:the )?{said('labels', 'cast')}")
_BEFORE_NAME = lazy(rf"[^:]{{0,40}}?{_STATS}(?: ?[:—] ?| - | for )")
# "NPC 2: Gutter Saint" and "Thief: Nan Skerry". The second may also be a name and its epithet.
_PREFIX = lazy(
    rf"(?P<sure>{said('labels', 'name', 'one of the cast')}(?: #?[0-9]++)?(?::| [-—]) )|"
    rf"\w++(?: #?[0-9]++)?: (?={CAPITAL})"
)
# A heading inside a block: "Abilities, as rolled", "Combat Stats (revised)".
_SUBHEADING = lazy(
    rf"(?:\w+ )?(?:{said('labels', 'abilities', 'stats', 'flavour')})(?:,| \(| [-—] | and | & | и )[^:]*+"
)
_ADJECTIVES = lazy(
    r"[\w-]++(?:, [a-zа-яё][^,]*+){2,}+|[\w-]++(?:, [a-zа-яё][\w-]*+)? (?:and|but|и|но) [a-zа-яё][\w-]*+", 0
)
_AFTER_NAME = lazy(rf"(?:['’]s?|,| -| —|:)? \(?{_STATS}\)?$")
_ABBREVIATION = lazy(r"\b(?:\w|Jr|Sr|Esq|Inc|мл|ст)\.$", 0)
_SENTENCE_BREAK = lazy(r"[a-zа-яё]{4}[.!?] ", 0)


class Title(NamedTuple):
    """`source` is the line that it came from, which `whole` says it uses up."""

    name: Span
    source: Text
    sure: bool
    whole: bool = True


def is_generic(text: str) -> bool:
    return _GENERIC.fullmatch(text.strip(" :.—-")) is not None


def looks_like_a_name(text: str) -> bool:
    if len(text) > 80 or not (words := text.rstrip(":").split()) or text[0].islower() or text[0] in "([+-":
        return False
    if len(words) > 9 or words[-1] in SMALL_WORDS or text[-1] in ",;!?…" or not any(map(str.isalpha, text)):
        return False
    if text[-1] == "." and not _ABBREVIATION.search(text):
        return False
    small = sum(word[0].islower() and word not in SMALL_WORDS for word in text.partition("(")[0].split())
    return small <= (2 if text[-1] == ":" else 3) and not _SENTENCE_BREAK.search(text)


def cleaned(name: Span) -> Span:
    """Without the words around a name in a heading such as "Stat block: Ghoul"."""
    before = _BEFORE_NAME.match(name) or _PREFIX.match(name)
    short = name.cut(before.end() if before else 0).sub(_AFTER_NAME, "").trimmed(" :—-,(")
    return (short if _ABBREVIATION.search(short) else short.cut(0, len(short.rstrip(".")))) or name


def is_cut_by_guess(name: str) -> bool:
    return not _BEFORE_NAME.match(name) and (prefix := _PREFIX.match(name)) is not None and not prefix["sure"]


def _is_a_label(texts: Sequence[Text], place: int) -> bool:
    """It heads a list or a part of a block, or describes someone. A heading above it is then the name."""
    text = texts[place].text
    if texts[place].style == "bullet":
        return any(each.text.endswith(":") for each in texts[max(0, place - 10) : place])
    return bool(
        _SUBHEADING.fullmatch(text) or _ADJECTIVES.fullmatch(text) or (text.endswith(":") and texts[place + 1 :])
    )


def _is_candidate(text: Text) -> bool:
    return text.style in ("plain", "bullet", "cell") and looks_like_a_name(text.text) and not is_generic(text.text)


def title_in(texts: Sequence[Text]) -> Title | None:
    """The name that the text since the last stat offers, if it has a line that is one."""
    last = texts[-1] if texts else None
    if last and last.lead and last.style == "mention" and not any(text.style == "heading" for text in texts[-2:]):
        return Title(last.lead, last, sure=False, whole=False)
    plain: list[int] = []
    named = (at for at, text in enumerate(texts) if text.style == "heading" or (at < 3 and _is_candidate(text)))
    first = next((at for at in named if not _SECTION.fullmatch(texts[at].text)), len(texts))
    for place in range(len(texts) - 1, -1, -1):
        text = texts[place]
        if place > first and text.style not in ("name", "row") and _is_a_label(texts, place):
            continue
        if text.style == "row":
            return Title(text.text, text, sure=text.text != "?")
        if text.style in ("name", "heading") and not is_generic(text.text):
            return _stated_above(texts[:place], text) or _heading_or_line(texts, place, plain)
        if _is_candidate(text):
            plain.append(place)
    return _best_line(texts, plain) if plain else None


def _stated_above(above: Sequence[Text], heading: Text) -> Title | None:
    """A character sheet says "Name: Mabel" in one section, and has her stats in another."""
    stated = next((text for text in reversed(above) if text.style == "name" and text.lead), None)
    is_section = heading.marker or any(text.style == "heading" and text.level == heading.level for text in above)
    return Title(stated.text, stated, sure=False) if stated and heading.style == "heading" and is_section else None


def _heading_or_line(texts: Sequence[Text], place: int, plain: list[int]) -> Title:
    heading, last = texts[place], texts[-1]
    if heading.style == "heading" and _SECTION.fullmatch(heading.text):
        lower = _best_line(texts, plain) if plain else weak_title_in(texts[place + 1 :])
        return lower or Title(heading.text, heading, sure=False)
    if heading.style == "heading" and plain[:1] == [len(texts) - 1]:
        # Right under a heading it may be a subtitle; further down it is the block's own name.
        is_subtitle = len(texts) == place + 2 and (not last.gap or last.text.startswith(("A ", "An ")))
        if not is_subtitle and last.style == "plain":
            return _best_line(texts, plain)._replace(sure=False)
    if heading.level < BOLD and last.lead and last.style == "plain" and len(texts) > place + 2:
        return Title(last.lead, last, sure=False, whole=False)
    # A line in bold over a paragraph may be a part of the block that a larger heading names.
    is_inner = place < len(texts) - 1 and any(each.level < heading.level == BOLD for each in texts[:place])
    is_near = len(texts) - place <= 4 and not is_inner
    return Title(heading.text, heading, sure=heading.style == "name" or (is_near and not heading.marker))


def _is_running_head(texts: Sequence[Text], place: int) -> bool:
    text, numbered = texts[place].text, any(each.style == "footer" for each in texts[place + 1 : place + 2])
    return TITLED_PAGE.fullmatch(text) is not None or (numbered and text.isupper())


def _best_line(texts: Sequence[Text], places: list[int]) -> Title:
    """`places` are the candidates, nearest first."""
    # A running head may stand between a name and its stats.
    place = next((place for place in places[:2] if not _is_running_head(texts, place)), places[0])
    if place - 1 in places and not texts[place].gap:
        upper, lower = texts[place - 1].text, texts[place].text
        # "Jack Doyle" over "Dockside enforcer", but not a running head over "Dock Worker".
        is_subtitle = any(word[0].islower() for word in lower.split()) or lower.count(" ") > 3
        if (
            is_subtitle
            and upper.partition("(")[0].count(" ") <= 4
            and not (_SECTION.fullmatch(upper) or TITLED_PAGE.fullmatch(upper))
        ):
            return Title(upper, texts[place - 1], sure=False)
        return Title(lower, texts[place], sure=False)
    return Title(texts[place].text, texts[place], sure=place == len(texts) - 1)


def weak_title_in(texts: Sequence[Text]) -> Title | None:
    """For a block that surely starts here, though no line above it looks like a name."""
    for text in reversed(texts[-6:]):
        if text.lead and text.style != "aside" and not is_generic(text.lead):
            return Title(text.lead, text, sure=False, whole=False)
    last = texts[-1] if texts else None
    if last is None or last.style == "footer" or is_generic(label := last.text.partition(":")[0]):
        return None
    if len(label.split()) <= 5 and len(label) <= 80 and any(map(str.isalpha, label)):
        return Title(last.text.cut(0, len(label)), last, sure=False, whole=label == last.text.rstrip(":"))
    return None
