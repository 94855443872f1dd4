"""Joins the lines that a narrow column broke, past any page footer between them.

The only question here is whether a line break was meant. Later stages see each line as its author typed it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from re import Match

from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.labels import CAPITAL, LETTER, MODIFIER, SMALL_WORDS, USUAL, WORD_START, lazy
from scuffle.importing.statblocks.layout.titles import looks_like_a_name
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.rules.powers import is_bought, split_name
from scuffle.importing.statblocks.rules.sentences import is_a_rule
from scuffle.importing.statblocks.spans import Span, joined
from scuffle.importing.weapon_names import named_type
from scuffle.words.lexicon import topic
from scuffle.words.rule_like import is_rule_like

_FOOTER = lazy(
    r"[-—\[( ]{0,3}[0-9]{1,4}[-—\]) ]{0,3}|(?:©|\(c\)|copyright).{0,100}|[0-9]{1,4} ?(?:/|of|из) ?[0-9]{2,4}|"
    r"(?:.{0,60} )?(?:page|p\.|стр\.?|страница) ?[0-9]{1,4}(?: ?(?:of|из|/) ?[0-9]{1,4})?(?: [-—|•].{0,60})?|"
    r"[0-9]{1,4} \| [^0-9|]{3,60}+|[^0-9|]{3,60}+\| [0-9]{1,4}"
)
_PAGE_MARK = lazy(r"[0-9](?:\W*+$| [-—|•/] )|^[©(c]")
_NUMBERED_TITLE = lazy(rf"[0-9]{{1,4}} (?:[-—•] )?{CAPITAL}[^0-9,:;(]*+")
_STATS = rf"{WORD_START}(?:{USUAL}|{labels.said('labels', 'threshold', 'armor', 'weapons', 'damage')})\b"
_STAT_WORD = lazy(_STATS)
_FIRST_NUMBER = lazy(r"[-— ]*+([0-9]{1,4})\b")
# A list with bars or mere spaces between its items, whose lines may look like "8 | Strange Lore".
_UNPUNCTUATED = lazy(rf"[0-9] (?:\| )?{CAPITAL}")
_WORD = lazy(rf"{WORD_START}{LETTER}")
_USUAL = lazy(rf"{USUAL}\b")
_TERM = lazy(rf"(?:{USUAL}|difficulty|lethality)(?:[.,;)]| (?-i:[a-zа-я]))")
# A Russian ability in a sentence, or the last word of one: «Атлетики (сложность 4)», «Магии. До трёх целей».
_DECLINED = lazy(r"[А-Я][а-яё]+[иыяюу](?:[.,;]| \(?(?:сложност|или |и |со? ))", 0)
_NAMED_BLOCK = lazy(rf"[^0-9,;:(]{{1,60}}?(?:: | \(| ?— ?| - )(?={LETTER})")
_DANGLING = lazy(rf"(?:[0-9)\]]|\b{labels.NONE})(?P<comma> ?[,;/|])?\.? (?P<words>{CAPITAL}[^0-9,;:.()]*+):?$")
# A list of names that is broken inside one: "Extra Action, Seize" over "Initiative, Distortion".
_LIST_END, _LIST_START = lazy(rf"{LETTER}, {CAPITAL}\w++$"), lazy(rf"\w++, {CAPITAL}\D++$")
_CUT_WORD = lazy(r"\w-$")
_CLAUSE_END = lazy("[0-9,;:.()]")
_ITEM = lazy(r"[^0-9,;:.()]{2,40}+(?:: (?=[0-9]))?\(?[dкд]?[+-]?[0-9]")
_MORE_WORDS = lazy(rf"[0-9]?[ /]{LETTER}[^0-9]*+$")
_VALUE_END = rf"[.:)]|[+-][0-9]++|(?:{_STATS}|:)[ :=—-]*+[0-9]++|\b{labels.NONE}"
_FINISHED, _BEFORE_RULE = lazy(f"(?:{_VALUE_END})$"), lazy(rf"(?:{_VALUE_END}|[0-9] {labels.AGAINST} \w++)$")
_LINKING = SMALL_WORDS | {*topic("prose")["against"], "except", "кроме", "plus"}
_FLOWING = ("plain", "bullet", "italic")
_MOST_HELD = 4
# More often a page than a rating.
_LARGE = 40
# A bracket that is open for longer was never closed.
_LONGEST_BRACKET = 500


class _Line:
    """The lines that have been joined so far. Only its `tail` is ever looked at."""

    def __init__(self, first: Text) -> None:
        self.first, self.last, self.tail = first, first.text, first.text[-120:]
        self.footers: list[Text] = []
        # What stands before the `last` line.
        self._parts: list[str] = []
        self.has_stats = not first.is_prose and _has_stats(first.text[-400:])
        self._recent = first.text[-_LONGEST_BRACKET:]

    def add(self, text: Span, glue: str = " ") -> None:
        if glue == "\b":
            self.last, self._recent, glue = self.last.cut(0, -1), self._recent[:-1], ""
        self.first = self.first._replace(style="plain") if self.first.style == "heading" else self.first
        self._parts += (self.last, glue)
        self.last, self._recent = text, (self._recent + glue + text)[-_LONGEST_BRACKET:]
        self.tail = self._recent[-120:]
        self.has_stats = self.has_stats or _has_stats(self._recent[-len(text) - 20 :])

    def finished(self) -> list[Text]:
        whole = self.first._replace(text=joined(*self._parts, self.last), is_prose=False) if self._parts else self.first
        return [whole, *self.footers]

    @property
    def in_bracket(self) -> bool:
        inside = self._recent.partition("(")
        return bool(inside[1]) and inside[2].count("(") >= inside[2].count(")")

    @property
    def is_open(self) -> bool:
        if self.tail[-1] == ":":
            return self.has_stats
        return self.tail[-1] in ",;/|&+-—=" or self.in_bracket or self.tail.rpartition(" ")[2] in _LINKING

    @property
    def ends_with_stat(self) -> bool:
        """With a label, or with the name of an ability that we know."""
        end = self.tail[-50:].rstrip(" :=—-+")
        starts = (word.start() for word in _WORD.finditer(end))
        stats = (_USUAL.fullmatch(end, at) or labels.BARE_STAT.match(f"{end} 1", at) for at in starts)
        return not end[-1:].isdigit() and any(stat and stat.end() >= len(end) for stat in stats)

    @property
    def dangling(self) -> Match[str] | None:
        """The start of the next ability or name, after a finished value: "Health 7, Strange" or "Armor 1 Thug"."""
        found = _DANGLING.search(self.tail) if self.has_stats and not _CUT_WORD.search(self.tail[-2:]) else None
        return found if found and not named_type(found["words"]) else None

    @property
    def awaits_number(self) -> bool:
        found = None if self.in_bracket else self.dangling
        return bool(found and (found["comma"] or self.tail[-1] in "-—=")) or self.ends_with_stat


@lru_cache(2)
def _has_stats(text: str) -> bool:
    may_have_name = len(text) < 30 or any(map(str.isdigit, text))
    return bool(":" in text or MODIFIER.search(text) or (may_have_name and _STAT_WORD.search(text)))


def unwrapped(lines: Iterable[Text]) -> Iterator[Text]:
    above: _Line | None = None
    # Short lines after it: page furniture if it goes on below them, and otherwise perhaps the next name.
    held: list[Text] = []
    for raw in lines:
        if raw.is_prose and above and not held and above.tail[-1] == "." and not above.in_bracket:
            yield from above.finished()
            above = _Line(raw)
            continue
        in_list = above and raw.text[0].isdigit() and not raw.text[-1].isdigit() and _UNPUNCTUATED.search(above.tail)
        line = raw if in_list and not held else _marked(raw)
        if above and (held or not in_list) and len(held) < _MOST_HELD and _may_interrupt(above, line):
            held.append(line)
            continue
        if above and held and _interrupt(above, held, line):
            above.footers += [each._replace(style="footer") for each in held]
            held = []
        elif above and held:
            yield from (*above.finished(), *held[:-1])
            above = _Line(held[-1])
        if not (above and _went_on(above, line, near=not line.gap or bool(above.footers and not held))):
            yield from above.finished() if above else ()
            above = _Line(line)
        held = []
    if above:
        _take_number(above, held)
        yield from (*above.finished(), *held)


def _marked(line: Text) -> Text:
    text = line.text
    if line.style not in _FLOWING or len(text) > 130 or not (_PAGE_MARK.search(text) and _FOOTER.fullmatch(text)):
        return line
    return line if _STAT_WORD.search(text) or MODIFIER.fullmatch(text.strip("()")) else line._replace(style="footer")


def _is_page(line: Text) -> bool:
    return line.style == "footer" or line.text[0].isdigit() or line.text[-1].isdigit()


def _may_interrupt(above: _Line, line: Text) -> bool:
    text = line.text
    if line.style not in ("plain", "italic") or text[0].islower() or text[-1] == "." or not above.has_stats:
        return line.style == "footer"
    words = text.strip("0123456789 ") if labels.TITLED_PAGE.fullmatch(text) or _NUMBERED_TITLE.fullmatch(text) else text
    if not looks_like_a_name(words) or any(mark in words for mark in "0123456789,;:()|/") or words[-1] in "-—":
        return False
    is_value = _STAT_WORD.search(words) or (words != text and is_rule_like(words)) or _splits_term(above, text)
    return not (is_value or (named_type(words) and (above.is_open or words != text)))


def _take_number(above: _Line, held: list[Text]) -> None:
    """Of a rating and a page number, the rating is most likely the smaller."""
    numbers = {each: int(found[1]) for each in held if (found := _FIRST_NUMBER.match(each.text))}
    if not (numbers and above.first.style != "cell" and above.awaits_number):
        return
    number = min(numbers, key=numbers.__getitem__)
    text = joined(number.marker, number.text) if number.marker else number.text
    if len(numbers) > 1 or number is not held[0] or number.gap or numbers[number] >= _LARGE:
        above.first = above.first._replace(doubt=text)
    above.add(text)
    held.remove(number)


def _interrupt(above: _Line, held: list[Text], line: Text) -> bool:
    """Whether the held lines stand inside `above`. Those that are its own words move to it, and footers stay."""
    is_furniture = all(_is_page(each) or each.text.isupper() for each in held)
    if is_furniture and _splits_term(above, line.text) and not above.ends_with_stat:
        return True
    brings_number = line.text.lstrip("-—=+: ")[:1].isdigit() and not (line.marker and named_type(line.text[:20]))
    if brings_number and above.awaits_number:
        if any(each.text[0].isdigit() for each in held):
            above.first = above.first._replace(doubt=next(line.text.parts(" ")))
        return True
    _take_number(above, held)
    if not held:
        return True
    if not any(_is_page(each) or each.gap or each.text.isupper() for each in held):
        is_open = above.is_open and not (line.gap or labels.opens_with_stat(line.text) or labels.LABEL.match(line.text))
        while is_open and held:
            above.add(held.pop(0).text)
        return is_open
    is_name = not (_is_page(held[-1]) or held[-1].text.isupper() or line.text[0].islower())
    return not is_name and _glue(above, line, near=any(map(_is_page, held))) is not None


def _went_on(above: _Line, line: Text, *, near: bool) -> bool:
    if line.marker and line.style == "bullet" and _is_no_bullet(above, line, line.marker):
        line = line._replace(text=joined(line.marker, line.text), style="plain")
    glue = _glue(above, line, near=near)
    if glue is None or (glue == " " and _are_two_rules(above, line.text)):
        return False
    above.add(line.text, glue)
    return True


def _are_two_rules(above: _Line, text: Span) -> bool:
    """Many write a rule to a line, with no full stops."""
    is_power = text[0].isupper() and is_bought(text) and split_name(text)[0] and ". " not in above.tail[-15:]
    if above.is_open:
        return bool(is_power) and above.tail[-1] == ":"
    if not text[0].isupper():
        # After "In water it", the words "regenerates 2 a round" are no rule of their own.
        return is_a_rule(text, 0) and bool(_BEFORE_RULE.search(above.tail[-40:]) or is_a_rule(above.last, -1))
    if is_power or is_a_rule(text, 0):
        return True
    return is_a_rule(above.last, -1) and not (_TERM.match(text) or _splits_term(above, text))


def _is_no_bullet(above: _Line, line: Text, marker: str) -> bool:
    """After "…, Health", neither "8. Armor: 1" nor "- 8, Scuffling 2" is an item of a list."""
    if marker[0].isdigit():
        is_list = marker[0] == "1" and labels.label_alone(above.tail) in ("weapons", "abilities")
        return not is_list and (above.awaits_number or (marker[1:2] == ")" and above.in_bracket))
    starts_value = line.text[0].isdigit() and marker[0] in "+-" and not named_type(line.text[:20].partition("(")[0])
    in_value = above.awaits_number or (above.has_stats and above.tail[-1].isalpha() and above.first.style != "bullet")
    return starts_value and in_value


def _splits_term(above: _Line, text: str) -> bool:
    """The break is inside a label or an ability's name."""
    end = above.tail[-40:]
    if not (end[-1].isalpha() or end[-1] == "/") or (not above.has_stats and " " in end and looks_like_a_name(end)):
        return False
    both = f"{end} {text[:50]}"
    starts = [word.start() for word in _WORD.finditer(end)][-3:]
    terms = (finder.match(both, at) for at in starts for finder in (labels.LABEL, _USUAL, labels.BARE_STAT))
    return any(term and len(term[0].rstrip(" :-—=")) + term.start() > len(end) + 1 for term in terms)


def _glue(above: _Line, line: Text, *, near: bool) -> str | None:
    """What stands for the break, if it was not meant. A backspace takes a hyphen away."""
    text, tail = line.text, above.tail
    if line.style not in ("plain", "italic") or not (above.first.style in _FLOWING or labels.label_alone(tail)):
        return None
    if near and _CUT_WORD.search(tail[-2:]):
        is_cut = tail[-2].isalpha() and text[0].islower() and not text.startswith(("to-", "hand"))
        return "\b" if is_cut else ""
    if not text[0].isalpha() and text.lstrip("-—=+: ")[:1] in "0123456789" and above.awaits_number:
        return " "
    if not near:
        return " " if text[0].islower() and above.is_open else None
    if tail[-1] == "." and text[0].isupper() and not above.is_open:
        return None
    return " " if _flows(above, text) or _splits_term(above, text) else None


def _flows(above: _Line, text: str) -> bool:
    tail, stats = above.tail, above.has_stats
    is_mid_sentence = text[0].islower() or (tail[-1].isalpha() and _DECLINED.match(text))
    if (is_mid_sentence and is_bought(above.first.text)) or (_LIST_START.match(text) and _LIST_END.search(tail)):
        return True
    if text[0].isdigit():
        return above.is_open or (tail[-1].isalpha() and not _is_a_name(above))
    if not text[0].isalpha():
        return stats or above.is_open or bool(labels.USUAL_PAIR.match(text.lstrip("(—-: ")))
    label = labels.colon_label(text)
    if label or labels.opens_with_stat(text):
        found = above.dangling
        is_named = found and ((label and not above.ends_with_stat) or found["comma"] or tail[-1] in "-—=:")
        is_next = above.is_open and tail[-1] != ":" and (not label or labels.USUAL_PAIR.match(text))
        return bool(is_next or above.in_bracket or labels.MIND_ATTACK.fullmatch(tail) or is_named)
    if above.in_bracket and not _names_block(text):
        return True
    if _TERM.match(text):
        return not (_FINISHED.search(tail[-40:]) or _is_a_name(above))
    if text[0].islower():
        if stats and not (tail[-1].isalpha() or above.is_open or text.partition(" ")[0] in _LINKING):
            # After a finished value comes the next item of a list, or in hasty notes the next name.
            is_name = text.count(" ") < 2 and text[-1].isalpha() and not is_rule_like(text) and not named_type(text)
            is_item = _ITEM.match(text) and MODIFIER.search(text[:40]) and tail[-1] not in ".:"
            return not (is_name or (is_item and _FINISHED.search(tail[-40:])) or _names_block(text))
        return above.is_open or not (_is_a_name(above) or _names_block(text))
    if _names_block(text) or (stats and looks_like_a_name(text) and not _has_stats(text) and not _ITEM.match(text)):
        return above.is_open and named_type(text) is not None
    return above.is_open or (stats and _is_half_a_name(tail, text))


def _is_a_name(above: _Line) -> bool:
    tail = above.tail
    return not above.has_stats and tail.count(" ") < 3 and looks_like_a_name(tail) and not is_rule_like(tail)


def _names_block(text: str) -> bool:
    name = _NAMED_BLOCK.match(text)
    return bool(name and not _STAT_WORD.match(text) and labels.USUAL_PAIR.match(text, name.end()))


def _is_half_a_name(tail: str, text: str) -> bool:
    """As in "Attack: Sacrificial" over "Dagger (-1)"; but "Weapons: knife" over "Pistol +0" are two."""
    clause, item = _CLAUSE_END.split(tail[-40:])[-1], _ITEM.match(text)
    if not (item and tail[-1].isalpha()) or clause.strip().lower() in topic("prose")["none"]:
        return False
    first, second = named_type(clause), named_type(item[0])
    # "Regenerates 2 Health per" and "Flees at Health 3" start sentences.
    goes_on = _MORE_WORDS.match(text, item.end()) or _STAT_WORD.search(item[0], 1)
    is_sentence = goes_on and not second and is_rule_like(item[0][:-1])
    is_label = ":" in item[0] and not clause.istitle()
    return not (is_sentence or is_label) and item[0].count(" ") <= 3 and (not first or not second or first == second)
