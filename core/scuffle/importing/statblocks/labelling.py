"""Cuts each line into its labelled fields, and the text around them."""

import re
from collections.abc import Iterable, Iterator

from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.labels import CAPITAL, LETTER
from scuffle.importing.statblocks.pieces import Field, FieldKind, Piece, Text
from scuffle.importing.statblocks.titles import is_generic, looks_like_a_name
from scuffle.importing.weapon_names import named_type
from scuffle.model import ability_name

_DIGIT_OR_COLON = re.compile("[0-9:]")
_RATING = re.compile(r"\s?[1-9][0-9]*+(?!\w|\s(?!and\b|и\b)[a-zа-я]|\s?[x×]|\s[A-ZА-Я]\w*+\s?\(?[+-])")
_ANY_NUMBER = re.compile(r"\s?[+-]?[0-9]")
_TIMES_A_ROUND = re.compile(r"\s?[0-9]++\s?(?:$|[,;.(/]|(?:attacks? )?(?:per|a) |за |в )")
_WORDS = rf"{CAPITAL}(?:{LETTER}|['’-]){{0,30}}+(?: (?:{LETTER}|['’-]){{1,30}}+){{0,3}}+"
_OTHER_LABEL = re.compile(rf"(?<=[0-9).;] ){_WORDS}:")
_NAME_AT_END = re.compile(rf"(?:(?<=[0-9).;] )|(?<=none )){_WORDS}:? ?$")
_FIRST_WORDS = re.compile(rf"{CAPITAL}{LETTER}{{0,30}}+(?: {LETTER}{{1,30}}+)? ")
_KINDS: dict[str | None, FieldKind] = {
    "abilities": "abilities", "threshold": "threshold", "armor": "armor", "attacks": "attacks", "count": "count",
}  # fmt: skip


def labelled(lines: Iterable[Text]) -> Iterator[Piece]:
    for line in lines:
        text = line.text
        if len(text) < 3:
            yield line
        elif len(text) < 80 and (alone := labels.ALONE.fullmatch(text)) and not _is_a_name(line, alone):
            yield _field(line, alone.lastgroup, text.rstrip(".:"), "")
        elif _DIGIT_OR_COLON.search(text):
            yield from _cut(line._replace(text=_with_colon(text)))
        else:
            yield line


def _is_a_name(line: Text, alone: re.Match[str]) -> bool:
    """A foe may well be called "Creature"."""
    return alone.lastgroup in ("name", "count") and not line.text.endswith(":")


def _with_colon(text: str) -> str:
    opening = labels.OPENING.match(text)
    if not opening or labels.WITH_COLON.match(text) or labels.BARE_STAT.match(text) or labels.USUAL_PAIR.match(text):
        return text
    rest = text[opening.end() :]
    if opening["between"] == " ":
        listed = opening["abilities"] and (labels.USUAL_PAIR.match(rest) or labels.KNOWN_PAIR.search(rest[:60]))
        armed = opening["weapons"] and text[0].isupper() and named_type(rest[:25]) and labels.MODIFIER.search(rest[:40])
        if not (listed or armed):
            return text
    elif opening["name"] or opening["count"]:
        return text
    return f"{text[: opening.start('between')]}: {rest}"


def _labels_in(text: str) -> Iterator[re.Match[str]]:
    depth, counted, inside_field = 0, 0, False
    for label in labels.WITH_COLON.finditer(text) if ":" in text else ():
        start = label.start()
        if inside_field:
            depth = max(0, depth + text.count("(", counted, start) - text.count(")", counted, start))
        counted = start
        before = text[max(0, start - 2) : start].strip()[-1:]
        in_sentence = before.isalpha() and not text[start].isupper()
        if not (depth or in_sentence or (start and label.lastgroup in ("name", "count") and before.isalpha())):
            inside_field = True
            yield label


def _cut(line: Text) -> Iterator[Piece]:
    text, found = line.text, _labels_in(line.text)
    label = next(found, None)
    if label and label.lastgroup in ("weapons", "aside") and _FIRST_WORDS.fullmatch(text, 0, label.start()):
        # "Bite damage: +1" is a weapon, and "Psychic Attack: …" a power.
        first, following = text[: label.start()].strip(), next(found, None)
        value = text[label.end() : following.start() if following else None]
        whole = text[: following.start() if following else None].strip()
        is_weapon = label["weapons"] and named_type(first)
        yield Field(line.line, "weapons", "", f"{first} {value}") if is_weapon else _aside(line, whole)
        label = following
    elif lead := text[: label.start() if label else None].strip():
        name = lead.rstrip(" (—-.,:")
        # "Bouncer: Abilities: …" and "Bouncer (Health: 9…"; but a full stop more often ends a wrapped sentence.
        joins = label and (lead[-1] in ":(—-" or (lead[-1] == "." and label["abilities"] and name.istitle()))
        is_name = joins and looks_like_a_name(name) and not is_generic(name) and not labels.USUAL_PAIR.search(name)
        yield line._replace(text=name, style="name") if is_name else line._replace(text=lead)
    while label:
        following = next(found, None)
        value = text[label.end() : following.start() if following else None].strip()
        next_name = _NAME_AT_END.search(value[-130:]) if following and following["abilities"] else None
        if next_name:
            value = value[: -len(next_name[0])].strip()
        yield from _with_its_value(line, label, value)
        if next_name:
            yield Text(line.line, next_name[0])
        label = following


def _with_its_value(line: Text, label: re.Match[str], value: str) -> Iterator[Piece]:
    kind, written = label.lastgroup, label[0].rstrip(" :")
    others = _OTHER_LABEL.finditer(value) if ":" in value and kind not in ("aside", "name") else ()
    starts = [other.start() for other in others]
    yield _field(line, kind, written, value[: starts[0]].strip() if starts else value)
    for start, end in zip(starts, [*starts[1:], len(value)], strict=False):
        yield Text(line.line, value[start:end].strip())


def _aside(line: Text, text: str) -> Text:
    return Text(line.line, text, "aside", line.gap)


def _field(line: Text, kind: str | None, label: str, value: str) -> Piece:
    if kind == "name" and value:
        return Text(line.line, value, "name", line.gap)
    if kind in ("ability", "weapons"):
        return _ability_or_weapons(line, label, value, is_weapons=kind == "weapons")
    if kind == "modifier":
        return Field(line.line, "aside", label, value)
    if kind in _KINDS:
        return Field(line.line, _KINDS[kind], label, value)
    return _aside(line, f"{label}: {value}".strip())


def _ability_or_weapons(line: Text, label: str, value: str, *, is_weapons: bool) -> Piece:
    """`Weapons: 8` and `Scuffling: +2` are abilities; `Weapons: +2` and `Scuffling: bite +1` are not."""
    pair = f"{label}: {value}"
    is_ability = labels.KNOWN_PAIR.match(f"{label.partition('(')[0].strip()} 1")
    if is_weapons and label.lower() in ("attacks", "атаки") and _TIMES_A_ROUND.match(value) and value[0] != "0":
        return Field(line.line, "attacks", label, value)
    if is_ability and not is_weapons and labels.BARE_STAT.match(value):
        return Field(line.line, "abilities", "", value)
    if is_ability and (_RATING if is_weapons else _ANY_NUMBER).match(value):
        return Field(line.line, "abilities", "", pair)
    fights = ability_name(label) in ("scuffling", "shooting", "weapons")
    if is_weapons or (fights and (labels.MODIFIER.search(value[:200]) or named_type(value[:40]))):
        return Field(line.line, "weapons", label, value)
    return Field(line.line, "abilities", "", pair)
