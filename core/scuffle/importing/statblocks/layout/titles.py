"""Which of the lines above a block is its name."""

from collections.abc import Sequence
from typing import NamedTuple

from scuffle.importing.statblocks.labels import CAPITAL, SMALL_WORDS, TITLED_PAGE, lazy, said
from scuffle.importing.statblocks.pieces import BOLD, Text
from scuffle.importing.statblocks.spans import Span
from scuffle.words.rule_like import is_rule_like

_STATS = said("labels", "stats")
# Headings inside a block, and the headers of its table.
_GENERIC = lazy(said("labels", "stats", "generic", "flavour"))
# Headings over several blocks.
_SECTION = lazy(rf"{said('labels', 'section')}\b.*+|(?:the )?{said('labels', 'cast')}")
# "NPC 2: Gutter Saint" and "Thief: Nan Skerry". The second may also be a name and its epithet.
_PREFIX = lazy(
    rf"(?P<sure>{said('labels', 'name', 'one of the cast')}(?: #?[0-9]++)?(?::| [-—]) |"
    rf"[^:]{{0,40}}?{_STATS}(?: ?[:—] ?| - | for ))|\w++(?: #?[0-9]++)?: (?={CAPITAL})"
)
# A heading inside a block: "Abilities, as rolled", "Combat Stats (revised)".
_SUBHEADING = lazy(
    rf"(?:\w+ )?(?:{said('labels', 'abilities', 'stats', 'flavour')})(?:,| \(| [-—] | and | & | и )[^:]*+"
)
# "Hungry and cheap", "Vain, punctual, in debt", or a quotation.
_DESCRIPTION = lazy(
    r"[\w-]++(?:, [a-zа-яё][^,]*+){2,}+|[\w-]++(?:, [a-zа-яё][\w-]*+)? (?:and|but|и|но) [a-zа-яё][\w-]*+|"
    '["“«][^"”»]++["”»]',
    0,
)
_AFTER_NAME = lazy(rf"(?:['’]s?|,| -| —|:)? \(?{_STATS}\)?$")
_ABBREVIATION = lazy(r"\b(?:\w|Jr|Sr|Esq|Inc|мл|ст)\.$", 0)
_SENTENCE_BREAK = lazy(r"[a-zа-яё]{4}[.!?] ", 0)
# A plain line further above the stats than this is no name.
_NEAR = 60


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
    if words[-1] in SMALL_WORDS or text[-1] in ",;!?…" or not any(map(str.isalpha, text)):
        return False
    if text[-1] == "." and not _ABBREVIATION.search(text):
        return False
    small = sum(word[0].islower() and word not in SMALL_WORDS for word in text.partition("(")[0].split())
    return small <= (0 if len(words) > 9 else 2 if text[-1] == ":" else 3) and not _SENTENCE_BREAK.search(text)


def cleaned(name: Span) -> tuple[Span, bool]:
    """Without the words around a name, as in "Stat block: Ghoul"; and whether those were surely no part of it."""
    before = _PREFIX.match(name)
    short = name.cut(before.end() if before else 0).sub(_AFTER_NAME, "").trimmed(" :—-,(")
    short = short if _ABBREVIATION.search(short) else short.cut(0, len(short.rstrip(".")))
    return short or name, not before or bool(before["sure"])


def _may_be_a_name(text: Text, *, is_near: bool) -> bool:
    is_plain = is_near and text.style in ("plain", "bullet", "cell") and looks_like_a_name(text.text)
    return text.style == "row" or ((is_plain or text.style in ("name", "heading")) and not is_generic(text.text))


def _is_furniture(texts: Sequence[Text], place: int) -> bool:
    """A page's running head, or a heading over several blocks."""
    text, is_numbered = texts[place].text, any(each.style == "footer" for each in texts[place + 1 : place + 2])
    is_head = texts[place].style != "heading" and (TITLED_PAGE.fullmatch(text) or (is_numbered and text.isupper()))
    return bool(is_head or _SECTION.fullmatch(text))


def _is_a_label(texts: Sequence[Text], place: int) -> bool:
    """It heads a list or a part of a block, or describes someone."""
    text = texts[place].text
    if texts[place].style == "bullet":
        return any(each.text.endswith(":") for each in texts[max(0, place - 10) : place])
    heads_more = text.endswith(":") and place + 1 < len(texts)
    return bool(heads_more or _SUBHEADING.fullmatch(text) or _DESCRIPTION.fullmatch(text))


def _is_wordy(text: Text) -> bool:
    """As "Dockside enforcer" and "The Man Who Knew" are, and "Jack Doyle" is not."""
    return any(word[0].islower() or word in ("A", "An", "The") for word in text.text.split())


def _is_subtitle(upper: Text, lower: Text, *, is_on_stats: bool) -> bool:
    if lower.style == "heading":
        return upper.style == "heading" and upper.level == lower.level == BOLD and not lower.gap
    if lower.gap:
        return (
            upper.style == "heading" and _is_wordy(lower) and (not is_on_stats or lower.text.startswith(("A ", "An ")))
        )
    # With no blank line before it, a wordy line is more likely the last remark of the block above.
    is_remark = _is_wordy(upper) and (not _is_wordy(lower) or (is_rule_like(upper.text) and upper.text[0].isalpha()))
    return upper.style == "heading" or upper.gap or not is_remark


def title_in(texts: Sequence[Text], *, has_gap: bool) -> Title | None:
    """The name that the text since the last stat offers: the nearest line that is one, and no subtitle or label."""
    end = len(texts) - 1
    is_mention = texts and texts[end].style == "mention" and not any(text.style == "heading" for text in texts[-2:])
    if is_mention and (lead := texts[end].lead):
        return Title(lead, texts[end], sure=False, whole=False)
    if not (offered := [at for at, text in enumerate(texts) if _may_be_a_name(text, is_near=end - at < _NEAR)]):
        return None
    last = texts[next((at for at in reversed(offered) if texts[at].style == "row"), offered[-1])]
    if last.style in ("name", "row"):
        return Title(last.text, last, sure=last.text != "?")
    fit = [at for at in offered[-_NEAR:] if not _is_furniture(texts, at)]
    names = [at for at in fit if not _is_a_label(texts, at)] or fit or offered
    # A heading beats a plain line below it, unless that line stands right over the stats.
    headings = [at for at in names if texts[at].style in ("heading", "name")]
    place = headings[-1] if headings and names[-1] < end else names[-1]
    while place - 1 in fit and _is_subtitle(texts[place - 1], texts[place], is_on_stats=place == end and not has_gap):
        place -= 1
    if not fit and texts[place].style == "heading" and (lower := weak_title_in(texts[place + 1 :])):
        return lower
    if texts[place].style == "heading":
        is_alone = place in fit and names[-1] == place and (texts[place].gap or place - 1 not in fit)
        return _by_heading(texts, place, is_alone=is_alone)
    is_sure = texts[place].style == "name" or (place == end and not headings and place - 1 not in fit)
    return Title(texts[place].text, texts[place], is_sure)


def _by_heading(texts: Sequence[Text], place: int, *, is_alone: bool) -> Title:
    heading, above, last = texts[place], texts[:place], texts[-1]
    # A character sheet says "Name: Mabel" in one section, and has her stats in another.
    stated = next((text for text in reversed(above) if text.style == "name" and text.lead), None)
    if stated and (heading.marker or any(text.style == "heading" and text.level == heading.level for text in above)):
        return Title(stated.text, stated, sure=False)
    if heading.level < BOLD and last.lead and last.style == "plain" and len(texts) > place + 2:
        return Title(last.lead, last, sure=False, whole=False)
    # A line in bold over a paragraph may be a part of the block that a larger heading names.
    is_inner = heading is not last and any(each.level < heading.level == BOLD for each in above)
    return Title(heading.text, heading, is_alone and len(texts) - place <= 4 and not (is_inner or heading.marker))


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
