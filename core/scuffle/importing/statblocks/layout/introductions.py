"""Finds the stats that follow other words: `Bouncer: Athletics 9, Health 9`, or a bracket in a sentence."""

import re
from collections.abc import Iterator

from scuffle.importing.ability_names import ability_meant, is_abbreviated
from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.labels import LETTER, WORD_START, lazy, says_something
from scuffle.importing.statblocks.layout.titles import is_generic, looks_like_a_name
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import Span
from scuffle.words.lexicon import topic

# Abilities that we do not know may come first in the list.
_PAIRS = rf"(?:(?:{LETTER}|[ '’-]){{2,40}}+[:=—]? ?[+-]?[0-9]{{1,3}}+(?:/[0-9]++| \([^()]*+\))?(?: ?[,;/|] ?| ))*+"
_ONLY_PAIRS, _BREAK = lazy(_PAIRS), lazy(rf"(?:: |\(| - | [—|] ?|[—|] ?|\. )(?={_PAIRS}$)", 0)
_BRACKET = lazy(labels.BRACKET)
_BEFORE_COLON = lazy(rf"{WORD_START}(?<!{LETTER}/){LETTER}(?=[^:]{{0,60}}+:)")
_LAST_WORDS = lazy(rf"(?<!\S)((?:(?!{labels.said('prose', 'small')} )[^\s,;.!?]++ ){{0,2}}[^\s,;!?]++)$")
# "Sergeant Moss is a big man with a temper"
_SUBJECT = lazy(
    r"(?:^|(?<=\w{4}\. ))(?!(?:He|She|It|There|This|Here|Inside|Outside) )((?:[A-ZА-ЯЁ][\w'’.-]*+ ?){1,4}?)"
    r"(?: is|,| —) (?:an? |the |[а-я])[^.]*+$",
    0,
)
_VERB = lazy(r" (?:each )?(?:has|have|with|имеет|имеют)$")
_SENTENCE_WORDS = frozenset(topic("prose")["sentence"])
_NEAR = 300
Found = tuple[list[Text], int, int]


def first_stats(line: Text, in_block: bool) -> Iterator[Found]:
    """Each run of stats: the text that leads into it, its start and its end. `in_block`: it is amid other stats."""
    text, start, label = line.text, 0, _first_label(line.text, 0)
    for pair in labels.KNOWN_PAIR.finditer(text):
        if label and label.start() < pair.start():
            break
        if pair.start() >= start and (found := _around(line, start, pair, in_block)):
            yield found
            start = found[2] + 1
            label = _first_label(text, start) if label and label.start() < start else label
    if label and (label.lastgroup not in ("weapons", "aside") or text.count(" ", start, label.start()) > 2):
        lead = text.cut(start, label.start()).trimmed()
        name = lead.trimmed(" (—-.,:|")
        # "Bouncer: Abilities: …"; but a full stop more often ends a sentence.
        joins = lead[-1:] in ":(—-|" or (lead[-1] == "." and label["abilities"] and name.istitle())
        is_name = joins and looks_like_a_name(name) and not labels.USUAL_PAIR.search(name)
        words = [line._replace(text=name, style="name") if is_name else line._replace(text=lead)]
        yield words * (bool(name) and not is_generic(name)), label.start(), len(text)


def _first_label(text: Span, start: int) -> re.Match[str] | None:
    for word in _BEFORE_COLON.finditer(text, start) if ":" in text else ():
        label, before = labels.colon_label(text, word.start()), text[max(0, word.start() - 2) : word.start()]
        in_words = before.strip()[-1:].isalpha()
        if label and (not in_words or (word[0].isupper() and label.lastgroup not in ("name", "count"))):
            return label
    return None


def _around(line: Text, start: int, pair: re.Match[str], in_block: bool) -> Found | None:
    text, opening = line.text, max(start, pair.start() - _NEAR)
    before = text[opening : pair.start()]
    cut = _BREAK.search(before)
    if not opening and _ONLY_PAIRS.fullmatch(before) and not (cut and before[: cut.start()][-1:].isalpha()):
        return [], 0, len(text)
    begin = opening + cut.end() if cut else pair.start()
    end = inside.end() - 1 if cut and (inside := _BRACKET.match(text, begin - 1)) else len(text)
    lead_end = opening + cut.start() if cut else begin
    lead = text[opening:lead_end].strip(" .;,")
    found = [each["name"] for each in labels.KNOWN_PAIR.finditer(text[pair.start() : min(end, pair.start() + 160)])]
    names = [ability_meant(each) for each in found]
    is_list = labels.USUAL_PAIR.match(text, pair.end() + 2) and text.startswith((", ", "; "), pair.end())
    is_second = cut and labels.USUAL_PAIR.match(text, begin, pair.start())
    is_whole = "health" in names and (len(set(names)) > 1 or is_list or is_second)
    if not cut and ": " in before and names.count(names[0] if names else "") > 1 and before[-2:-1].isalpha():
        # "Ghoul: Mental Health 3, Health 7" is found at its next pair.
        return None
    # "Host Health 3" is another ability, and no fighter called Host.
    is_qualified = not (cut or opening) and names[:1] == ["health"] and lead.count(" ") < 2 and lead[:1].isupper()
    if is_qualified and (names.count("health") > 1 or (in_block and not is_whole)):
        return [], 0, len(text)
    name, _, blurb = (_VERB.sub("", lead) if opening == start else lead).partition(": ")
    is_named = opening == start and _is_a_name(name) and (cut or pair[0][0].isupper())
    goes_on = says_something(text[end : end + 20])
    # A number in passing: "Audit: her best score (Health 9) is within the limit."
    if (blurb and goes_on) or lead[-12:].rpartition(" ")[2].lower() in _SENTENCE_WORDS - {"is", "are"}:
        return None
    is_thin = blurb or goes_on or (len(found) < 2 and is_abbreviated(pair["name"]) and not cut)
    if not (is_whole or (is_named and not is_thin)):
        return None
    words = text.cut(start, lead_end).trimmed(" .;,")
    if not is_named:
        return [_mention(line, words)] if words else [], begin, end
    said = [line._replace(text=words.cut(0, len(name)), style="name")] * (not is_generic(name))
    return said + [Text(words.cut(len(name) + 2), "aside", row=line.row)] * bool(blurb), begin, end


def _is_a_name(name: str) -> bool:
    words = name.partition("(")[0].split()
    is_sentence = sum(map(str.islower, words)) > 2 or not _SENTENCE_WORDS.isdisjoint(map(str.lower, words[:-1]))
    is_remark = not set(topic("prose")["bookkeeping"]).isdisjoint(map(str.lower, words))
    return looks_like_a_name(name) and not (is_sentence or is_remark)


def _mention(line: Text, lead: Span) -> Text:
    """The subject of the sentence, or else the last words before the stats, most likely say whose they are."""
    end = lead.cut(max(0, len(lead) - _NEAR)).sub(_VERB, "")
    found = _SUBJECT.search(end) or _LAST_WORDS.search(end)
    return line._replace(text=lead, style="mention", lead=line.lead or (end.group(found, 1) if found else end))
