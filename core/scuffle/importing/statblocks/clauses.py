"""Cuts a value at its commas, and finds the other stats that share it: `Health 9, Hit Threshold 4, club +0`."""

import re
from collections.abc import Iterator

from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.pieces import Field, FieldKind, Piece, Text
from scuffle.importing.weapon_names import named_type

# Past this a value is prose, and is not searched for numbers.
LONGEST_VALUE = 2000
# A comma between digits is part of a number, and a full stop ends a clause only after a number or a real word.
_MARK = re.compile(r"[()\[\]]|(?<![0-9]),|,(?![0-9])|[;•·]|(?:(?<=[0-9)])|(?<=[^\W\d]{4}))\.(?=\s|$)")
_GAP = re.compile(rf"(?<=[0-9)])\s++(?={labels.LETTER})|\n++|[()\[\]]")
_SIGNED_END = re.compile("[+-][0-9]++$")
_DAMAGE_NEXT = re.compile(r"[,;]\s++(?:damage|урон)", re.IGNORECASE)
_KINDS: dict[str | None, FieldKind] = {"threshold": "threshold", "armor": "armor", "weapons": "weapons"}


def _outside_brackets(marks: re.Pattern[str], value: str) -> Iterator[re.Match[str]]:
    depth = 0
    # A bracket that is never closed must not swallow the stats after it.
    last_close = max(value.rfind(")"), value.rfind("]"))
    for mark in marks.finditer(value):
        if mark[0] in ("(", "["):
            depth += mark.start() < last_close
        elif mark[0] in (")", "]"):
            depth = max(0, depth - 1)
        elif not depth:
            yield mark


def clauses(value: str) -> Iterator[tuple[int, str]]:
    """Each clause, with its place in the value."""
    start = 0
    for end, following in (*(mark.span() for mark in _outside_brackets(_MARK, value)), (len(value), 0)):
        if clause := value[start:end].strip():
            yield value.index(clause[0], start), clause
        start = following


def regrouped(field: Field) -> Iterator[Piece]:
    """The stats of one field, each as a field of its own."""
    value = field.value
    if len(value) > LONGEST_VALUE:
        cut = max(0, *(value.rfind(mark, 0, LONGEST_VALUE) for mark in (", ", "; ", ". ")))
        yield from regrouped(Field(field.line, field.kind, field.label, value[:cut]))
        yield Text(field.line_at(cut), " ".join(value[cut:].lstrip(",;.").split()) or "…", "aside")
        return
    starts = dict(clauses(value))
    kind, label, start = field.kind, field.label, 0
    for place in sorted({*starts, *(gap.end() for gap in _outside_brackets(_GAP, value))}):
        if place < start or not (opened := _opens(value, place, kind, starts.get(place))):
            continue
        if value[start:place].strip() or label:
            yield _piece(field, kind, label, start, place)
        kind, label, start = opened
    yield _piece(field, kind, label, start, len(value))


def _opens(value: str, place: int, kind: FieldKind, clause: str | None) -> tuple[FieldKind, str, int] | None:
    """The kind, label and start of another stat that begins here."""
    if stat := labels.BARE_STAT.match(value, place):
        found = _KINDS.get(stat.lastgroup, "aside")
        if found != kind or found in ("aside", "threshold"):
            return found, " ".join(stat[0].split()).rstrip(" :=—"), stat.end()
    elif pair := labels.USUAL_PAIR.match(value, place):
        # Among weapons, "Scuffling -2" is damage; but not in "Scuffling +2, damage +1".
        is_damage = kind == "weapons" and _SIGNED_END.search(pair[0]) and not _DAMAGE_NEXT.match(value, pair.end())
        if kind != "abilities" and not is_damage:
            return "abilities", "", place
    elif kind != "weapons" and clause and (modifier := labels.MODIFIER.search(clause[:60])):
        name = clause[: modifier.start()] or clause[modifier.end() : 60]
        is_armor = kind == "armor" and (not place or not modifier.start() or re.search("vs|against|против|от ", clause))
        if place and not is_armor and len(name.split()) <= 4 and named_type(name):
            return "weapons", "", place
    return None


def _piece(field: Field, kind: FieldKind, label: str, start: int, end: int) -> Piece:
    value = field.value[start:end].rstrip()
    part = Field(field.line_at(start), kind, label, value if end == len(field.value) else value.rstrip(",;"))
    part.doubtful = field.doubtful and end == len(field.value)
    is_prose = kind == "abilities" and label and not _is_list(value)
    return Text(part.line, part.written, "aside") if kind == "aside" or is_prose else part


def _is_list(value: str) -> bool:
    """A second `Abilities:` line is often prose."""
    return bool(labels.KNOWN_PAIR.search(value) or re.match(r"\s*+[^0-9,;.]{2,40}+[0-9]++\s*+(?:$|[,;(/])", value))
