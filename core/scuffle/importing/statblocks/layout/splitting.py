"""Cuts each line into its fields, and the text around them. No word of the line is lost, but for punctuation."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, cast

from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.clauses import MARK, outside_brackets
from scuffle.importing.statblocks.labels import CAPITAL, LETTER, MODIFIER, lazy
from scuffle.importing.statblocks.layout.introductions import first_stats
from scuffle.importing.statblocks.layout.titles import is_generic, looks_like_a_name
from scuffle.importing.statblocks.pieces import Field, FieldKind, Piece, Text
from scuffle.importing.statblocks.rules.powers import is_bought, split_name
from scuffle.importing.statblocks.rules.sentences import is_a_rule
from scuffle.importing.statblocks.spans import Span, joined
from scuffle.importing.weapon_names import named_type
from scuffle.words.rule_like import is_rule_like

# Past this a value is prose, and is not searched for numbers.
_LONGEST_VALUE = 2000
# Where another stat may begin: at a clause, after a finished value, or shortly before a colon.
_STOP = lazy(rf"(?P<clause>{MARK}) ?|(?P<value>(?<=[0-9)\]])|(?<=none)|(?<=нет)) |(?<=\.) (?=\D)| (?=[^:,;]{{1,50}}+:)")
_WORDS = rf"{CAPITAL}(?:{LETTER}|['’.-]){{0,30}}+(?: (?:{LETTER}|['’-]){{1,30}}+){{0,3}}?"
_OTHER_LABEL = lazy(
    r"(?P<words>[^:.,;!?()\s0-9]{1,30}+(?: [^:.,;!?()\s0-9]{1,30}+){0,3}+)(?: ?\([^()]{0,40}\))?: ?(?=.)"
)
_NEXT_NAME = lazy(
    rf"(?P<name>{_WORDS})(?:(?:: | ?— ?| - )(?={labels.USUAL}\W{{1,3}}[0-9])|"
    rf"[.:]? (?=(?:{labels.said('labels', 'of abilities')} )?{labels.said('labels', 'abilities')}:))"
)
# "Defense — Morale: Hit Threshold 3" is no stat of the body's.
_OF_THE_MIND = lazy(rf"{labels.MIND}: {LETTER}")
# Words that only head the stats on their line: "Offense — Sorcery: Sorcery 9", "Misc: Stealth Modifier +3".
_GENERIC, _ATTACK = labels.said("labels", "generic"), labels.said("others", "attack")
_HEADING = lazy(
    rf"\A(?:{_GENERIC}(?:: (?={labels.BARE})| ?[-—] ?(?={labels.USUAL}[^:]{{0,15}}:)))?(?:{_ATTACK}: (?={_ATTACK}))?"
)
_EXAMPLES = lazy(
    rf"\((?:e\.g\.|for example|such as|например)[,:]? (?={_WORDS}: {labels.USUAL} [0-9])((?:[^()]|\([^()]*+\))*+)\)"
)
_ALIVE = lazy(rf"\b{labels.HEALTH}:? [0-9]++(?:[,;] {labels.USUAL}|\.?$)|[0-9][,;] {labels.HEALTH}:? [0-9]")
_MIND_WORD = lazy(rf"\b{labels.MIND}\b")
_RATING = lazy(r"[1-9][0-9]*+(?!-?\w|\s(?!and\b|и\b)(?-i:[a-zа-я])|\s?[x×]|\s\w++\s?\(?[+-])")
_TIMES_A_ROUND = lazy(r"[1-9][0-9]*+\s?(?:$|[,;.(/]|(?:attacks? )?(?:per|a) |за |в )")
_PAIR = lazy(
    rf"{LETTER}{{2,30}}+(?:[ -]{LETTER}{{1,30}}+){{0,2}}{labels.SEPARATOR}[+-]?[0-9]{{1,2}}(?:([,;])|$|[./]| \()"
)
_NO_THING = lazy(rf"\b(?:{labels.USUAL}|{labels.said('prose', 'small', 'no thing')})\b")
_DAMAGE_NEXT = lazy(rf"[,;] {labels.said('labels', 'damage')}")
_BONUS_AND_DAMAGE = lazy(rf"{labels.KNOWN}:? [+-]?[0-9]++[,;] {labels.said('labels', 'damage')}")


class _Opening(NamedTuple):
    """A field's start: where its label ends, where its value starts, and from where the next may be looked for."""

    kind: FieldKind | Literal["name"]
    label_end: int
    start: int
    resume: int = 0


def pieces_of(lines: Iterable[Text]) -> Iterator[Piece]:
    last: Field | None = None
    in_block = False
    for row, line in enumerate(lines):
        if line.style == "footer" or (line.is_prose and not last and not is_bought(line.text)):
            yield line
            in_block = in_block and not line.is_prose
            continue
        for place, piece in enumerate(_pieces(line._replace(row=row), last, in_block and not line.gap)):
            yield piece
            # A list may go on below a field such as "Alertness +1", which is kept as text.
            last = piece if isinstance(piece, Field) else last if place and piece.text[-1:].isdigit() else None
            in_block = not place and (last is not None or (len(line.text) < 40 and line.text[0].isupper()))


def _pieces(line: Text, last: Field | None, in_block: bool) -> Iterator[Piece]:
    if ":" in line.text:
        line = line._replace(text=line.text.sub(_HEADING, ""))
    text = line.text
    kind = labels.label_alone(text)
    if line.style in ("name", "row", "aside") or kind in ("name", "count"):
        # A foe may well be called "Creature".
        yield line
    elif kind in ("aside", "modifier") or _OF_THE_MIND.match(text):
        yield line._replace(text=joined(text.trimmed(".:"), ":") if kind else text, style="aside")
    elif ":" in text and (examples := _EXAMPLES.search(text)):
        yield from [line._replace(text=before)] if (before := text.cut(0, examples.start()).trimmed()) else []
        yield from _after_words(Text(text.group(examples, 1), row=line.row), in_block=False)
        yield from [Text(rest, row=line.row)] if (rest := text.cut(examples.end()).trimmed(" .,;")) else []
    elif _is_a_power(line):
        yield line._replace(style="aside")
    elif kind and kind != "ability":
        yield Field(cast(FieldKind, kind), text.trimmed(".:"), text.cut(len(text)), line)
    elif opening := _stat(text, 0, None) or (last and _item(line, last)):
        yield from _fields(line, text, opening, last.label if last and last.kind == opening.kind == "weapons" else None)
    elif ":" not in text and not labels.KNOWN_PAIR.search(text):
        # With no full stop, "Immune to blades" would pass for the next name.
        is_rule = line.style in ("plain", "bullet") and looks_like_a_name(text) and is_a_rule(text, 0)
        yield line._replace(style="aside") if is_rule else line
    else:
        yield from _after_words(line, in_block)


def _is_a_power(line: Text) -> bool:
    """The numbers in "Stone Skin: spend 2 Aberrance for Armor +2" are no stats. A label after it begins a stat."""
    text = line.text
    if line.style == "heading" or not is_bought(text) or not (name := split_name(text)[0]) or _stat(text, 0, None):
        return False
    later = (labels.colon_label(text, word.end()) for word in re.finditer(" ", text[:1000]) if word.end() > len(name))
    has_stats = any(label and label.lastgroup in ("threshold", "armor", "abilities") for label in later)
    return not (has_stats or _ALIVE.search(re.sub(r"\([^()]*+\)", "", text)))


def _after_words(line: Text, in_block: bool) -> Iterator[Piece]:
    """A line that opens with no stat may still have some, after a name or inside a sentence."""
    text, done = line.text, 0
    for introduction, start, end in first_stats(line, in_block):
        yield from introduction
        stats = text.cut(start, end)
        opening = _stat(stats, 0, None) or (None if labels.USUAL_PAIR.search(stats[:200]) else _other(stats, 0))
        yield from _fields(line, stats, opening or _Opening("abilities", 0, 0, 1))
        done = end + 1
    if done:
        yield from [Text(rest, row=line.row)] if (rest := text.cut(done).trimmed(" .,;")) else []
    elif line.style != "heading" and (opening := _other(text, 0)):
        yield from _fields(line, text, opening)
    else:
        yield line


def _item(line: Text, last: Field) -> _Opening | None:
    """A line with no label may go on with the list above it."""
    text, listed = line.text, line.style == "bullet"
    if line.style == "heading" or labels.KNOWN_PAIR.search(text[:80]) or labels.SIDE_LABEL.match(text):
        return None
    modifier = MODIFIER.search(text[:60])
    near, empty = listed or not line.gap, not last.value
    is_value = empty and not looks_like_a_name(text)
    if last.kind == "armor" and (is_value or (near and labels.AGAINST_WORD.search(text[:12]))):
        return _Opening("armor", 0, 0, 1)
    if _is_weapon(text[:60], "weapons"):
        return _Opening("weapons", 0, 0, 1)
    if last.kind == "weapons":
        is_short = modifier and text[: modifier.start()].count(" ") <= 4 and (empty or ":" not in text)
        goes_on: object = (is_short and (near or empty)) or ((listed or empty) and named_type(text[:30]))
    elif last.kind == "abilities":
        goes_on = (pair := _PAIR.match(text)) and (listed or empty or line.style == "cell" or (near and pair[1]))
    else:
        goes_on = is_value
    return _Opening(last.kind, 0, 0, 1) if goes_on else None


def _fields(line: Text, text: Span, opening: _Opening, label_above: Span | None = None) -> Iterator[Piece]:
    begin = 0
    for stop in outside_brackets(_STOP, text):
        place = stop.end()
        if place < max(opening.start, opening.resume) or place == len(text):
            continue
        if following := _next(text, stop, opening):
            yield from _field(line, text, begin, opening, place, label_above)
            begin, opening = place, following
            if opening.kind == "name" and opening.label_end == place:
                yield from _field(line, text, begin, opening, opening.resume, None)
                begin, opening = opening.resume, _stat(text, opening.resume, None) or opening
    yield from _field(line, text, begin, opening, len(text), label_above)


def _field(line: Text, text: Span, begin: int, opening: _Opening, end: int, above: Span | None) -> Iterator[Piece]:
    kind, label = opening.kind, text.cut(begin, opening.label_end).trimmed(" .:=—-")
    value = text.cut(opening.start, end).trimmed(" " if end == len(text) else " :,;|/\\•·—")
    value = value.cut(0, -2) if end < len(text) and value.endswith(" -") else value
    gap = line.gap and not begin
    # A second `Abilities:` line is often prose.
    is_prose = kind == "abilities" and label and value and not (_PAIR.match(value) or labels.KNOWN_PAIR.search(value))
    if kind == "name":
        yield Text(value.trimmed(" .:—-") if not label else value, "name", gap, lead=label or None, row=line.row)
    elif kind in ("aside", "modifier") or is_prose or _MIND_WORD.search(label):
        yield Text(joined(label, ": ", value) if label else value, "aside", gap, row=line.row)
    else:
        cut = len(value) if len(value) <= _LONGEST_VALUE else max(0, value.rfind(",", 0, _LONGEST_VALUE))
        yield Field(kind, label or (above if above and not begin else label), value.cut(0, cut), line)
        if rest := value.cut(cut).trimmed(", "):
            yield Text(rest, "aside", row=line.row)


def _next(text: Span, stop: re.Match[str], current: _Opening) -> _Opening | None:
    """The field that begins at this stop, if one does."""
    place, kind, clause = stop.end(), current.kind, stop["clause"]
    in_words = clause is None and stop["value"] is None and text[place - 2] != "."
    if in_words or (kind == "aside" and clause != "."):
        # Only a label with its colon can end a sentence.
        label = labels.colon_label(text, place)
        is_label = label and (clause or text[place].isupper() or not text[place - 2].isalpha())
        if not (label and is_label) or (in_words and label.lastgroup in ("name", "count")):
            return None
        return None if kind == "abilities" and label.lastgroup == "ability" else _labelled(text, label, kind)
    may_be_stat = kind != "aside" or labels.colon_label(text, place)
    if may_be_stat and ((opening := _stat(text, place, kind)) or labels.USUAL_PAIR.match(text, place)):
        return opening
    if clause != "," and (name := _NEXT_NAME.match(text, place)) and not named_type(name["name"]):
        return _Opening("name", place, place, name.end()) if not is_generic(name["name"]) else None
    if clause != "," and kind != "aside" and text[place].isupper() and (opening := _other(text, place)):
        is_pair = kind == "abilities" and opening.kind == "modifier"
        return None if is_pair or opening.kind == kind == "weapons" else opening
    if clause and kind not in ("weapons", "aside") and _is_weapon(text[place : place + 60], kind):
        return _Opening("weapons", place, place)
    return None


def _stat(text: Span, place: int, kind: str | None) -> _Opening | None:
    """A stat that we know by its label or its name, unless it only goes on with the field of `kind`."""
    mind = labels.MIND_ATTACK.match(text, place)
    if mind and not mind[0][-1].isdigit() and (mind["sign"] or kind != "abilities"):
        return _Opening("modifier", place, place, mind.end() + 1)
    label = labels.LABEL.match(text, place)
    if label and text.startswith((":", " :"), label.end()):
        return _labelled(text, label, kind)
    bare = labels.BARE_STAT.match(text, place)
    if pair := labels.USUAL_PAIR.match(text, place):
        # Among weapons, "Scuffling -2" is damage; but not in "Scuffling +2, damage +1".
        is_damage = kind == "weapons" and pair["number"][0] in "+-" and not _DAMAGE_NEXT.match(text, pair.end())
        # "Weapons +2" is an ability, and "Weapons +2 (knife)" is not.
        is_listed = pair["number"][0] in "+-" and text.startswith(" (", pair.end())
        if not bare or (bare.lastgroup == "weapons" and not is_listed):
            return None if is_damage or kind == "abilities" else _Opening("abilities", place, place, pair.end())
    if bare:
        found = cast(FieldKind, bare.lastgroup)
        is_more = found == kind == "weapons" and not text[place].isupper()
        return None if is_more or found == kind == "armor" else _Opening(found, bare.end(), bare.end(), bare.end() + 1)
    if label and not place and label.end() < len(text) - 1 and label.lastgroup not in ("name", "count"):
        return _labelled(text, label, kind)
    if not place and labels.NUMBERS_FIRST.match(text):
        return _Opening("abilities", 0, 0, 1)
    words = labels.ABILITIES_NEXT.match(text, place)
    return _Opening("abilities", words.end(), words.end()) if words else None


def _labelled(text: Span, label: re.Match[str], current: str | None) -> _Opening | None:
    kind, place, end = label.lastgroup, label.start(), label.end()
    start = end + len(between[0]) if (between := re.match(r" ?[:=—.] ?| - ", text[end : end + 3])) else end
    value = text[start : start + 200]
    if kind == "weapons" and (mind := labels.MIND_ATTACK.match(value)):
        return _Opening("modifier", place, place, start + mind.end() + 1)
    if kind == "weapons" and label[0].lower() in ("attacks", "атаки") and _TIMES_A_ROUND.match(value):
        kind = "attacks"
    elif kind == "weapons" and labels.KNOWN_PAIR.match(f"{label[0]} 1") and _RATING.match(value):
        # `Weapons: 8` is an ability, and `Weapons: +2` is not.
        kind = "ability"
    elif _BONUS_AND_DAMAGE.match(value) if kind == "weapons" else kind == "ability" and labels.opens_with_stat(value):
        # `Attack: Scuffling +2, damage +1` and `Health: Hit Threshold 3` are only headings.
        return _stat(text, start, None)
    elif kind == "ability" and value[:1].isalpha() and (MODIFIER.search(value) or named_type(value[:40])):
        # `Scuffling: bite +1`
        kind = "weapons"
    if kind == "ability":
        return None if current == "abilities" else _Opening("abilities", place, place, start + 1)
    return _Opening(cast(FieldKind, kind), end, start, start + (kind in ("aside", "name")))


def _other(text: Span, place: int) -> _Opening | None:
    """A label that we do not know: "Savvy: +2", "Psychic Attack: …", or a weapon as in "Bite damage: +1"."""
    if not (label := _OTHER_LABEL.match(text, place)):
        return None
    inner = (labels.colon_label(text, place + space.end()) for space in re.finditer(" ", label["words"]))
    if any(each and each.lastgroup not in ("weapons", "aside", "name") for each in inner):
        return None
    value = text[label.end() : label.end() + 12]
    is_weapon = MODIFIER.search(value) and named_type(label["words"])
    kind: FieldKind = "weapons" if is_weapon else "modifier" if value.lstrip("+-")[:1].isdigit() else "aside"
    return _Opening(kind, place, place, label.end() + 1)


def _is_weapon(text: str, kind: str) -> bool:
    """As in "Health 9, club +0". So is "torch -1", since an ability has a capital letter or a name that we know."""
    if not (modifier := MODIFIER.search(clause := re.split("[,;|] ", text)[0])):
        return False
    before, after = clause[: modifier.start()], clause[modifier.end() :]
    is_thing = before.islower() and not (after.strip(") .") or _NO_THING.search(before) or is_rule_like(before))
    is_armor = kind == "armor" and (not before or labels.AGAINST_WORD.search(clause))
    return not is_armor and len((before or after).split()) <= 4 and bool(named_type(before or after) or is_thing)
