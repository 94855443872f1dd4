"""Reads `Athletics 6, Health 8/12, Scuffling +2`."""

import re
from functools import cache

from scuffle import limits
from scuffle.importing.notes import one_line, within_limit
from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.clauses import clauses
from scuffle.importing.statblocks.draft import WHOLE, FighterDraft, says_something
from scuffle.importing.statblocks.labels import LETTER
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.titles import SMALL_WORDS
from scuffle.importing.weapon_names import named_type
from scuffle.model import ABILITY_ALIASES, ability_name, misspelt_ability

_NAME = rf"{LETTER}{{1,30}}+(?:(?:['’/]|-\s?|\s++(?:&\s)?){LETTER}{{1,30}}+){{0,5}}+"
_PAIR = re.compile(
    rf"\s*+(?:(?:and|и)\s++)?(?P<name>{_NAME})(?:\s?(?P<detail>\([^()0-9]{{0,40}}\)))?{labels.SEPARATOR}{WHOLE}"
    # Second values: "8/12", "6-8", "15 (-10)".
    r"(?P<more>(?:\s?[/-]\s?[0-9]++|\s?\([^()]*+\)|\s?\[[^\[\]]*+\])*+)"
)
_NUMBER_FIRST = re.compile(rf"([0-9]++)\s({labels.KNOWN})", re.IGNORECASE)
_MOST_ABILITIES = 60


def read_abilities(source: Field, draft: FighterDraft) -> list[Field]:
    """Returns the weapons that stood in brackets, as in `Shooting 6 (pistol +1)`."""
    weapons: list[Field] = []
    if "(" in source.label:
        draft.partly_read[id(source)] = source
    for place, written in clauses(source.value):
        clause = _NUMBER_FIRST.sub(r"\2 \1", written) if _NUMBER_FIRST.fullmatch(written) else written
        start = 0
        while (pair := _PAIR.match(clause, start)) and (name := _meaning(pair, source, place, draft)):
            at = place + pair.start("name")
            _take(name, pair, source, at, draft)
            more = pair["more"].strip()
            if name in ABILITY_ALIASES and labels.MODIFIER.search(more) and named_type(more):
                weapons.append(Field(source.line_at(at), "weapons", pair["name"], more[1:-1]))
            elif more or pair["detail"]:
                draft.leave("several_values", source, pair[0], at, value=pair["sign"] + pair["digits"])
            start = pair.end()
        if says_something(clause[start:]):
            _rescue(clause, start, source, place, draft)
    return weapons


def _rescue(clause: str, start: int, source: Field, place: int, draft: FighterDraft) -> None:
    """Report words that are no ability, and read any sound pair after them: a footer may have run into the list."""
    pair = labels.KNOWN_PAIR.search(clause, start)
    before = clause[start : pair.start()] if pair else clause[start:]
    sound = pair and says_something(before) and before.split()[-1] not in SMALL_WORDS and "(" not in before
    draft.leave("unread", source, before if sound else clause[start:], place + start)
    if pair and sound:
        for found in labels.KNOWN_PAIR.finditer(clause, pair.start()):
            if whole := _PAIR.match(clause, found.start()):
                _take(ability_name(found[1]), whole, source, place + found.start(), draft)


@cache
def _slips() -> frozenset[str]:
    names = [name.lower() for known, aliases in ABILITY_ALIASES.items() for name in (known, *aliases) if len(name) > 5]
    return frozenset(slip for name in names for slip in _one_short(name))


def _one_short(name: str) -> set[str]:
    return {name[:place] + name[place + 1 :] for place in range(len(name) + 1)}


def _meaning(pair: re.Match[str], source: Field, place: int, draft: FighterDraft) -> str | None:
    """The ability's canonical name; None if these words are not one."""
    typed = one_line(pair["name"])
    name, words = ability_name(typed), typed.split()
    if name in ABILITY_ALIASES:
        return name
    rest = pair.string[pair.end() :].strip()
    is_sentence = len(words) > 3 or words[-1].lower() in SMALL_WORDS or (rest[:1].islower() and not _PAIR.match(rest))
    ends_in_known = any(ability_name(word) in ("health", "athletics", "scuffling", "shooting") for word in words[1:])
    if is_sentence or ends_in_known or len(pair["digits"]) > 3 or len(draft.abilities) >= _MOST_ABILITIES:
        return None
    # The first check is cheap, and spares nearly every name the slow one.
    if not _slips().isdisjoint(_one_short(name)) and (known := misspelt_ability(name)):
        draft.note("ability_guessed", source.line_at(place), text=typed, ability=known)
        return known
    usual = typed[0].isupper() or labels.USUAL_PAIR.match(f"{typed} 1")
    return name[: limits.NAME_LENGTH] if usual else None


def _take(name: str, pair: re.Match[str], source: Field, place: int, draft: FighterDraft) -> None:
    value = within_limit(pair["sign"] + pair["digits"], source.line_at(place))
    part = "bonus" if pair["sign"] else "rating"
    if name == "health" and part == "bonus":
        draft.leave("unread", source, pair[0], place)
    elif part in draft.abilities.setdefault(name, {}):
        draft.leave("stated_twice", source, pair[0], place)
    else:
        draft.abilities[name][part] = value
