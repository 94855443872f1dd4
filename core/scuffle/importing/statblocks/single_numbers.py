"""Reads the fields that are one number: Hit Threshold, attacks, count, and armour with its kinds."""

import re
from typing import get_args

from scuffle import limits
from scuffle.importing.notes import excerpt, past_limit, within_limit
from scuffle.importing.statblocks.clauses import clauses
from scuffle.importing.statblocks.draft import WHOLE, FighterDraft, says_something
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.special.defences import is_plain_armor
from scuffle.importing.statblocks.special.phrases import LONGEST
from scuffle.importing.statblocks.special.sentences import plainly
from scuffle.model import Kind

_FIRST = re.compile(rf"\s*+(?:[—=]\s*+|-\s++)?{WHOLE}")
_ANY = re.compile(rf"(?<![\w.,/]){WHOLE}")
_NONE = re.compile(r"\s*+(?:none|no|nil|n/a|нет|отсутствует|[-—]?\s*+$)(?!\w)", re.IGNORECASE)
_AGAINST = re.compile(r"\b(?:vs|versus|against|v|против|от)\b\.?", re.IGNORECASE)
_EXCEPT = re.compile(r"\b(?:except|but|unless|non|кроме)\b", re.IGNORECASE)
# "Firearms do only 1 damage" says nothing about armour points.
_NOT_POINTS = re.compile(
    r"\b(?:do|does|deals?|takes?|inflicts?|only|max\w*+|minimum|health|round|heals?|regenerates?|наносит|наносят|"
    r"получает|только|здоровь\w)\b",
    re.IGNORECASE,
)
_ALL: tuple[Kind, ...] = get_args(Kind)
_COVERED: tuple[tuple[str, tuple[Kind, ...]], ...] = (
    (r"bullet|firearm|gun|ballistic|пул[ьиея]|огнестрел", ("firearm",)),
    (r"arrow|missile|стрел\b|метательн", ("missile",)),
    (r"shooting|ranged|projectile|shots|стрельб|выстрел", ("firearm", "missile")),
    (r"blade|edged|cut|stab|slash|knife|knives|sword|клинк|режущ|колющ|рубящ|нож", ("blade",)),
    (r"blunt|club|bludgeon|дробящ|тупо", ("blunt",)),
    (r"unarmed|fist|punch|кулак|безоружн", ("unarmed",)),
    (r"claw|bite|natural|когт|укус", ("natural",)),
    (r"fire\b|flame|огонь|огн(?:я|ю|ем)\b|пламен", ("fire",)),
    (r"blast|explosi|взрыв", ("blast",)),
    (r"холодн", ("blade", "blunt")),
    (r"melee|scuffling|hand-to-hand|close combat|ближн|рукопашн|драк", ("blade", "blunt", "unarmed", "natural")),
)
_EVERYTHING = re.compile(
    r"\b(?:all|any|other|every|physical|the rest|вс[её]|любо|остальн|проч|физическ)", re.IGNORECASE
)
_KEYS = {"threshold": "hit_threshold", "attacks": "attacks", "count": "count"}
_LIMITS = {"attacks": ("attacks", limits.ATTACKS), "count": ("fighters", limits.FIGHTERS)}


def read_number(source: Field, draft: FighterDraft) -> None:
    key, found = _KEYS[source.kind], _FIRST.match(source.value)
    if key in draft.fields:
        draft.leave("stated_twice", source)
    elif not found or found["sign"] or (key in _LIMITS and not found["digits"].strip("0")):
        draft.leave("unread", source)
    else:
        value = draft.fields[key] = within_limit(found["digits"], source.line)
        if key in _LIMITS and value > _LIMITS[key][1]:
            raise past_limit(_LIMITS[key][0], value, _LIMITS[key][1], source.line)
        if says_something(source.value[found.end() :]) or "(" in source.label:
            draft.leave("several_values", source, value=value)


def read_armor(source: Field, draft: FighterDraft) -> None:
    """The sign means nothing. `-2 vs bullets` is armour against firearms only."""
    if not source.value.strip():
        return
    if "armor" in draft.fields:
        draft.leave("stated_twice", source)
        return
    if none := _NONE.match(source.value):
        draft.fields["armor"] = 0
        if says_something(source.value[none.end() :]):
            draft.leave("several_values", source, value=0)
        return
    by_kind: dict[Kind, int] = {}
    general: int | None = None
    for points, kinds in _layers(source):
        if kinds == _ALL:
            general = points if general is None else general
        else:
            by_kind = dict.fromkeys(kinds, points) | by_kind
    if by_kind:
        armor = {kind: stops for kind in _ALL if (stops := by_kind.get(kind, general))}
        draft.fields["armor"] = armor
        kinds_read = list(armor) or list(by_kind)
        if _is_plain(source):
            draft.note("armor_by_kind", source.line, text=excerpt(source.written), kinds=kinds_read)
        else:
            draft.leave("armor_by_kind", source, kinds=kinds_read)
    elif general is None:
        draft.leave("unread", source)
    else:
        draft.fields["armor"] = general
        first = _FIRST.match(source.value)
        if not first or (says_something(source.value[first.end() :]) and not _is_plain(source)):
            draft.leave("several_values", source, value=general)


def _is_plain(source: Field) -> bool:
    return len(source.value) <= LONGEST and "(" not in source.label and is_plain_armor(plainly(source.value))


def _layers(source: Field) -> list[tuple[int, tuple[Kind, ...]]]:
    """Each number that is armour, with what it stops."""
    layers: list[tuple[int, tuple[Kind, ...]]] = []
    for _, clause in clauses(source.value):
        numbers = list(_ANY.finditer(clause))
        if not numbers and layers and layers[-1][1] != _ALL and len(clause.split()) <= 3:
            # "-2 vs bullets, blades and clubs"
            layers.append((layers[-1][0], _named_kinds(clause)))
        for place, number in enumerate(numbers):
            before = clause[: number.start()].strip()
            after = clause[number.end() : numbers[place + 1].start() if place + 1 < len(numbers) else None]
            bracketed = before.count("(") > before.count(")")
            if place and (bracketed or not _AGAINST.search(after) or not layers or layers[-1][1] == _ALL):
                break
            stated = not before or number["sign"] == "-" or before.lower().endswith(("armor", "armour", "броня", "("))
            if not stated and (len(before.split()) > 3 or _NOT_POINTS.search(clause)):
                break
            if not number["sign"] and _NOT_POINTS.search(after.partition("(")[0][:25]):
                break
            qualifier = after if _AGAINST.search(after) else f"{source.label} {before}" if not place else ""
            layers.append((within_limit(number["digits"], source.line), _stopped(qualifier)))
    return layers


def _stopped(qualifier: str) -> tuple[Kind, ...]:
    against = _AGAINST.search(qualifier)
    if against and re.search(r"(?i)\b(?:except|not|кроме(?: как)?)\s++$", qualifier[: against.start()][-30:]):
        spared = _named_kinds(qualifier[against.end() :])
        return tuple(kind for kind in _ALL if kind not in spared)
    # In "2 (none vs fire)" the bracket is an exception, and in "2 (vs bullets)" it is the rule.
    if not against or re.search(
        r"\(\s*+\w", qualifier[: against.start()][-30:].replace("(only", "").replace("(только", "")
    ):
        return _ALL
    what = qualifier[against.end() :].partition("(")[0]
    if exception := _EXCEPT.search(what):
        spared = _named_kinds(what[exception.end() :])
        return tuple(kind for kind in _ALL if kind not in spared)
    return _named_kinds(what) or (_ALL if _EVERYTHING.search(what) else ())


def _named_kinds(text: str) -> tuple[Kind, ...]:
    return tuple(kind for words, kinds in _COVERED if re.search(rf"\b(?:{words})", text.lower()) for kind in kinds)
