"""Reads `Athletics 6, Health 8/12, Scuffling +2, Shooting or Weapons 7`."""

import re

from scuffle.importing.ability_names import (
    ability_meant,
    is_abbreviated,
    is_foreign,
    misspelt,
    other_kind,
    perhaps_abbreviated,
)
from scuffle.importing.notes import within_limit
from scuffle.importing.statblocks import labels
from scuffle.importing.statblocks.clauses import clauses
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.labels import LETTER, SEPARATOR, SMALL_WORDS, WHOLE, lazy
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.spans import Span, joined
from scuffle.importing.weapon_names import named_type
from scuffle.model import ABILITY_ALIASES

_NAME = rf"(?:h2h|{LETTER}{{1,30}}+)(?:(?:['’]| ?[/&] ?|[- ]){LETTER}{{1,30}}+){{0,6}}+(?:\.(?= ?:? ?[0-9]))?"
_PAIR = lazy(
    rf" ?(?:(?:{labels.AND}|{labels.OR}) )?(?P<name>{_NAME})(?: ?\([^()0-9]{{0,40}}\))?(?P<between>{SEPARATOR}){WHOLE}"
    # Second values: "8/12", "6-8", "15 (-10)".
    r"(?P<more>(?: ?[/-] ?[0-9]++| ?\([^()]*+\)| ?\[[^\[\]]*+\]|\))*+)"
)
_EITHER = lazy(labels.EITHER)
_NUMBER_FIRST = lazy(rf"([0-9]++) ({labels.KNOWN})")
_DASHED = lazy(rf"{LETTER}(?:-| [-—] |—)[0-9]")
_DAMAGE = lazy(rf"\b{labels.said('labels', 'damage')}\b")
_MOST_ABILITIES = 60


def read_abilities(source: Field, draft: FighterDraft) -> list[Field]:
    """Returns the weapons that stood in brackets, as in `Shooting 6 (pistol +1)` and `Fixed Damage 4 (axe)`."""
    weapons: list[Field] = []
    known = {*draft.abilities}
    for clause in clauses(source.value):
        if turned := _NUMBER_FIRST.fullmatch(clause):
            clause = joined(clause.group(turned, 2), " ", clause.group(turned, 1))
        start = 0
        while pair := _PAIR.match(clause, start) or _after_footer(clause, start):
            if not (names := _meanings(clause, pair, draft)) and (later := _after_footer(clause, start)):
                pair, names = later, _meanings(clause, later, draft)
            if not names:
                break
            _take(names, clause, pair, source, draft)
            more = clause.group(pair, "more").trimmed()
            is_attack = names[0] in ABILITY_ALIASES or other_kind(names[0]) == "attack"
            has_damage = (is_attack and labels.MODIFIER.search(more)) or _DAMAGE.search(pair["name"])
            if has_damage and (named_type(more) or _DAMAGE.search(more)):
                weapons.append(Field("weapons", clause.group(pair, "name"), more.trimmed("()"), source.within))
            start = pair.end()
    if len(attacks := draft.abilities.keys() - known) == 1 and not attacks & {"health", "athletics"}:
        draft.pools[source.within.row] = attacks.pop()
    return weapons


def _after_footer(clause: Span, start: int) -> re.Match[str] | None:
    """A sound pair after a running head, or after words with a number of their own."""
    pair = labels.KNOWN_PAIR.search(clause, start + 1)
    before = clause[start : pair.start()].strip() if pair else ""
    is_apart = (before.isupper() and " " in before) or before[-1:].isdigit()
    return _PAIR.match(clause, pair.start()) if pair and is_apart and "(" not in before else None


def _meanings(clause: Span, pair: re.Match[str], draft: FighterDraft) -> list[str]:
    """The canonical name of each ability that has this number; none if these words are no ability."""
    typed = clause.group(pair, "name")
    parts = [ability_meant(part) for part in _EITHER.split(typed)]
    name, words = ability_meant(typed), typed.split()
    if is_abbreviated(typed):
        draft.note("ability_guessed", typed, ability=name)
    if name in ABILITY_ALIASES or other_kind(name):
        return [name]
    if len(parts) > 1 and all(part in ABILITY_ALIASES or other_kind(part) for part in parts):
        return parts
    rest = clause[pair.end() :].strip()
    is_sentence = len(words) > 3 or words[-1].lower() in SMALL_WORDS or (rest[:1].islower() and not _PAIR.match(rest))
    has_known = {*parts, *map(ability_meant, words[1:])} & {"health", "athletics", "scuffling", "shooting"}
    if is_sentence or has_known or len(pair["digits"]) > 3 or len(draft.abilities) >= _MOST_ABILITIES:
        return []
    amid_short = any(note.key == "ability_guessed" for note in draft.notes[-3:])
    if known := (amid_short and perhaps_abbreviated(name)) or misspelt(name):
        draft.note("ability_guessed", typed, ability=known)
        return [known]
    return [name.rstrip(".")] if typed[0].isupper() else []


def _take(names: list[str], clause: Span, pair: re.Match[str], source: Field, draft: FighterDraft) -> None:
    sign, whole = pair["sign"], clause.cut(pair.start("name"), pair.end("digits"))
    # In a list such as "Health-7, Scuffling -8", the dash is no minus.
    if sign == "-" and _DASHED.search(source.value) and not pair["between"].strip():
        sign = ""
    numbers = [clause.cut(pair.start("sign" if sign else "digits"), pair.end("digits"))]
    # "Scuffling/Weapons 7/5"
    if len(names) > 1 and re.fullmatch(rf"(?:/[0-9]++){{{len(names) - 1}}}", pair["more"]):
        numbers += clause.cut(pair.start("more") + 1, pair.end("more")).parts("/")
    for place, name in enumerate(names):
        number = numbers[min(place, len(numbers) - 1)]
        value, part = within_limit(number.replace(" ", ""), number.line), "bonus" if sign else "rating"
        if is_foreign(name):
            draft.leave("unread.foreign", whole, source)
            continue
        # Only a test has a bonus. "Stability -3" is a pool that has run out, of a rating that we do not know.
        if sign and (name == "health" or other_kind(name) == "mind"):
            continue
        if part in draft.abilities.setdefault(name, {}):
            draft.leave("stated_twice", whole, source)
            continue
        draft.abilities[name][part] = value
        draft.claim(f"abilities/{name}", number, None if place else clause.group(pair, "name"))
        if len(names) > 1:
            draft.note("ability_guessed.shared", number, text=str(whole), ability=name, value=value)
        elif sign == "-" or sign != pair["sign"]:
            draft.note(f"ability_guessed.{part}", number, text=str(whole), ability=name, value=value)
