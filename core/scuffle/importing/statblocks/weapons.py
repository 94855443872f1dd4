"""Reads `punch +2`, `Rifle (-1)`, `-2 (kick)`, `knife (d-1)`, `bite, swipe or claw +4` and a bare `+4`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from scuffle import limits
from scuffle.importing.notes import one_line, within_limit
from scuffle.importing.statblocks.clauses import clauses
from scuffle.importing.statblocks.draft import FighterDraft, says_something
from scuffle.importing.statblocks.labels import MODIFIER
from scuffle.importing.statblocks.pieces import Field
from scuffle.importing.statblocks.special.arms import without_riders
from scuffle.importing.statblocks.special.attacks import counted_limbs
from scuffle.importing.statblocks.special.defences import tags_in
from scuffle.importing.statblocks.special.phrases import Fact
from scuffle.importing.statblocks.special.taking import take
from scuffle.importing.weapon_names import SPECIAL_TYPES, gun, hand_weapon, named_type
from scuffle.model import TABLE, TYPE_SPELLINGS, WeaponType, usual_ability
from scuffle.names import fold, squash

_SHOOTS = re.compile("shooting|ranged|firearm|стрельб|стрелков|огнестрел|дальн", re.IGNORECASE)
_BRAWLS = re.compile("scuffling|unarmed|hand-to-hand|natural|fighting|драк|рукопаш|естествен", re.IGNORECASE)
_MELEE = re.compile("melee|ближн", re.IGNORECASE)
_JOINER = re.compile(r"\s*+(?:(?:or|and|или|и)\s++|/\s*+)?", re.IGNORECASE)
_BRACKETS = re.compile(r"(?:\s?\([^()]*+\))*+")
_SECOND_VALUES = re.compile(r"(?:\s?/\s?[+-]?[0-9]++)*+")
_DAMAGE_WORD = re.compile(r"\b(?:damage|dmg|modifier|урон[а]?|модификатор)\b", re.IGNORECASE)
_CALLED_DAMAGE = re.compile(r"\((?:(?:damage|урон):? [+-][0-9]++|[+-][0-9]++ (?:damage|урона?))\)", re.IGNORECASE)
# A second value for the weapon before it, or a modifier of something other than damage.
_REMARK = re.compile(
    r"^(?:at|if|when|while|with|on|in|for|vs|per|plus|then|each|to|при|если|на|в|с|за|плюс|к|против)\b|"
    r"point.blank|\b(?:range|stability|sanity|health|difficulty|armou?r|threshold|упор|самооблад|здоровь|сложност)",
    re.IGNORECASE,
)
_NOTHING = re.compile(r"none|no|n/a|нет|[-—]", re.IGNORECASE)
_UNSIGNED = re.compile(r"(?P<name>[^0-9]{0,60}?)\s?\(?(?<![\w.-])(?P<digits>[1-9])\)?(?:\s\((?P<after>[^()0-9]++)\))?")
_OTHER_DICE = re.compile(r"(?<!\w)(?:[2-9][dдк][0-9]|1?[dдк](?:[2-57-9]|[0-9]{2}))", re.IGNORECASE)
_ALTERNATIVES = re.compile(r"[,;/]|\b(?:or|или)\b", re.IGNORECASE)
_MOST_WEAPONS = 20


@dataclass
class Listed:
    name: str
    damage: int | None
    source: Field
    place: int
    # What comes with a hit, and the words that said so.
    riders: list[tuple[Fact, str]] = field(default_factory=list)


def read_weapons(sources: list[Field], draft: FighterDraft) -> list[dict[str, Any]]:
    listed: list[Listed] = []
    for source in sources:
        for weapon in _listed(source, draft):
            last = listed[-1] if listed else None
            if last and last.damage is None and weapon.damage is not None and _are_one(last, weapon):
                last.riders += weapon.riders
                last.name, last.damage = ", ".join(filter(None, (last.name, weapon.name))), weapon.damage
            elif len(listed) < _MOST_WEAPONS:
                listed.append(weapon)
            else:
                draft.leave("unread", source, weapon.name or None, weapon.place)
    routine = _counted(listed)
    read = [(weapon, entry) for weapon in listed if (entry := _entry(weapon, draft))]
    entries = [entry for _, entry in read]
    for weapon, entry in read:
        line = weapon.source.line_at(weapon.place)
        tags = [(Fact("tags", found, ""), weapon.name)] if (found := tags_in(fold(weapon.name))) else []
        for fact, text in (*weapon.riders, *tags):
            # In "claw +1 (x2), bite +0" the bite may be a third attack, or another choice.
            usable = fact.field != "routine" or len(entries) == 1
            if not (usable and take([fact], [entry], draft, line, text)):
                draft.leave("unread", weapon.source, text, weapon.place)
    if routine:
        source = listed[0].source
        # A mere list may be of alternatives: "2 claws +1, bite +0".
        is_sum = all(each.source is source for each in listed) and not _ALTERNATIVES.search(source.value)
        if not (is_sum and take([Fact("routine", routine)], entries, draft, source.line, source.written)):
            for each in listed:
                draft.partly_read[id(each.source)] = each.source
            draft.note("unread.attacks", source.line)
    return entries


def _counted(listed: list[Listed]) -> list[str]:
    """Each attack of "two pincers +2 and a sting -1", whose numbers then leave the names."""
    counts = [counted_limbs(each.name) if named_type(each.name) == "natural" else None for each in listed]
    if not any(count and count[0] > 1 for count in counts):
        return []
    for weapon, count in zip(listed, counts, strict=True):
        weapon.name = count[1] if count else weapon.name
    return [each.name for each, count in zip(listed, counts, strict=True) for _ in range(count[0] if count else 1)]


def _are_one(unrated: Listed, rated: Listed) -> bool:
    """`Weapon: knife` over `Damage: -1`, and `bite, swipe or claw +4`; but not `knife, pistol +0`."""
    if not rated.name:
        return True
    first, second = named_type(unrated.name), named_type(rated.name)
    alike = first == second or {first, second} <= {None, "natural"} or (first and not second and rated.name.islower())
    apart = unrated.riders or rated.riders
    return unrated.source is rated.source and bool(alike) and not apart and len(unrated.name) + len(rated.name) < 100


def _listed(source: Field, draft: FighterDraft) -> list[Listed]:
    found: list[Listed] = []
    # The last clause's weapons, for a rule that has a clause to itself: "rifle +1, L1".
    last: list[Listed] = []
    for place, clause in clauses(source.value):
        rest, facts = without_riders(clause)
        if rest:
            last = list(_in_clause(rest, source, place, draft))
            found += last
        if facts and len(last) == 1:
            last[0].riders += [(fact, clause) for fact in facts]
        elif facts:
            draft.leave("unread.rider", source, clause, place)
    return found


def _in_clause(clause: str, source: Field, place: int, draft: FighterDraft) -> Iterator[Listed]:
    if _NOTHING.fullmatch(clause):
        return
    first = MODIFIER.search(clause)
    if _OTHER_DICE.search(clause[: first.end() + 1] if first else clause):
        draft.leave("unread", source, clause, place)
    elif first is None:
        yield from _without_sign(clause, source, place, draft)
    elif not clause[: first.start()].strip("( "):
        yield from _modifier_first(clause, source, place, draft)
    else:
        yield from _name_first(clause, source, place, draft)


def _damage(modifier: re.Match[str], source: Field) -> int:
    return within_limit("".join((modifier[1] or "0").split()), source.line)


def _tidied(name: str) -> str:
    name = one_line(_DAMAGE_WORD.sub("", name)).strip(" ,:;=—-/")
    return name[1:-1].strip() if name[:1] + name[-1:] == "()" and name.count("(") == 1 else name


def _is_name(name: str) -> bool:
    words = name.partition("(")[0].split()
    return len(name) <= 100 and len(words) <= (8 if named_type(name) else 4) and not _REMARK.search(" ".join(words[:2]))


def _without_sign(clause: str, source: Field, place: int, draft: FighterDraft) -> Iterator[Listed]:
    name = _tidied(clause[_past(_JOINER, clause, 0) :])
    unsigned = _UNSIGNED.fullmatch(one_line(clause))
    if (
        unsigned
        and _is_name(bare := _tidied(unsigned["name"] or unsigned["after"] or ""))
        and (named_type(bare) or not (bare or place))
    ):
        draft.leave("damage_guessed", source, clause, place, value=f"+{unsigned['digits']}")
        yield Listed(bare, int(unsigned["digits"]), source, place)
    elif name and _is_name(name) and len(name.split()) <= 5:
        yield Listed(name, None, source, place)
    elif says_something(clause):
        draft.leave("unread", source, clause, place)


def _past(optional: re.Pattern[str], clause: str, start: int) -> int:
    found = optional.match(clause, start)
    return found.end() if found else start


def _modifier_first(clause: str, source: Field, place: int, draft: FighterDraft) -> Iterator[Listed]:
    """`-2 (kick) or +1 (sword)`, `+1 sword`, `+4`."""
    modifier = MODIFIER.search(clause)
    while modifier:
        start = modifier.end() + clause.startswith(")", modifier.end())
        # "+1/+3" is one weapon's two values.
        after = _past(_SECOND_VALUES, clause, start)
        following = MODIFIER.search(clause, _past(_BRACKETS, clause, after))
        text = clause[after : following.start() if following else None]
        words = re.sub(r"\s(?:or|and|или|и)\s*+$", "", text).strip()
        # "(bite, +3 if it holds on)" names the weapon only up to the comma.
        inner = re.match(r"\(([^()]*+)\)", words)
        name = _tidied(re.split(r"[;:]|,\s(?=[^,]{0,30}[0-9])|\s(?=[+-][0-9])", inner[1])[0] if inner else words)
        is_first = not place and not clause[: modifier.start()].strip("( ")
        usable = _is_name(name) and not MODIFIER.search(name)
        if not (usable or is_first) or (not name and not is_first and not place):
            draft.leave("unread", source, clause[modifier.start() :], place)
            return
        if after > start or not usable or says_something(_tidied(words).replace(name, "", 1)):
            draft.leave("several_values", source, clause, place, value=f"{_damage(modifier, source):+}")
        yield Listed(name if usable else "", _damage(modifier, source), source, place + modifier.start())
        modifier = following


def _name_first(clause: str, source: Field, place: int, draft: FighterDraft) -> Iterator[Listed]:
    """`claw +1 or bite (d+2, poison)`."""
    start = 0
    while modifier := MODIFIER.search(clause, start):
        begin = _past(_JOINER, clause, start)
        before = clause[begin : modifier.start()]
        opened = before.rfind("(") if before.rfind("(") > before.rfind(")") else None
        name = _tidied(before[:opened])
        is_alternative = re.match(r"\s*+(?:or|или|/|\n)", clause[start:]) or name[:1].isupper() or named_type(name)
        if not _is_name(name) or (start and not (name and is_alternative)):
            break
        closed = modifier.end() if opened is None else clause.find(")", modifier.end()) + 1 or len(clause)
        end = _past(_BRACKETS, clause, closed)
        extra = ("" if opened is None else before[opened:]) + clause[modifier.end() : end]
        # In "claw +2 (damage +1)" the first number is to hit.
        if called := _CALLED_DAMAGE.search(extra):
            modifier = MODIFIER.search(called[0]) or modifier
        if says_something(_DAMAGE_WORD.sub("", extra)):
            value = f"{_damage(modifier, source):+}"
            draft.leave("several_values", source, clause[begin:end], place + begin, value=value)
        yield Listed(name, _damage(modifier, source), source, place + begin)
        start = end
    if says_something(_DAMAGE_WORD.sub("", clause[start:])):
        draft.leave("unread", source, clause[start:], place + start)


def _entry(weapon: Listed, draft: FighterDraft) -> dict[str, Any] | None:
    name, label, line = weapon.name, weapon.source.label, weapon.source.line_at(weapon.place)
    named = named_type(name, weapon.damage)
    needs_no_damage = any(fact.field in ("lethality", "stun") for fact, _ in weapon.riders)
    if weapon.damage is None and not named and not needs_no_damage:
        draft.leave("unread", weapon.source, name, weapon.place)
        return None
    kind = _type(weapon, named, draft)
    ability = usual_ability(kind)
    if ability == "scuffling" and "weapons" in draft.abilities:
        held = TABLE[kind].kind in ("blade", "blunt") and not _BRAWLS.search(label) and not _BRAWLS.search(name)
        ability = "weapons" if held or ("scuffling" not in draft.abilities and kind != "fist") else ability
    if TYPE_SPELLINGS.get(squash(name)) != kind or kind in SPECIAL_TYPES:
        draft.note("weapon_type", line, weapon=name or f"{weapon.damage or 0:+}", type=kind)
    if weapon.damage is None and not needs_no_damage and kind != "stun-gun":
        draft.note("damage_guessed.table", line, weapon=name, value=f"{TABLE[kind].modifier:+}")
    if ability not in draft.abilities:
        draft.note("weapon_ability.unrated", line, weapon=name or kind, ability=ability)
    entry = {
        "type": kind,
        "name": name[: limits.NAME_LENGTH] or None,
        "damage": weapon.damage,
        "ability": None if ability == usual_ability(kind) else ability,
    }
    return {key: value for key, value in entry.items() if value is not None}


def _type(weapon: Listed, named: WeaponType | None, draft: FighterDraft) -> WeaponType:
    label, has = weapon.source.label, draft.abilities
    if _SHOOTS.search(label) or (not named and _SHOOTS.search(weapon.name)):
        # Spit or a thrown knife tests Shooting, but gets no point-blank bonus.
        return gun(weapon.damage) if not named else named if TABLE[named].reach else "bow"
    in_melee = _BRAWLS.search(label) or _MELEE.search(label)
    if named and (named in ("stun-gun", "grenade") or not (in_melee and TABLE[named].reach)):
        return named
    if not in_melee and "shooting" in has and not has.keys() & {"scuffling", "weapons"}:
        return gun(weapon.damage)
    # With a Weapons pool, a name that is no claw or fang is most likely what the pool is for.
    is_armed = "weapons" in has and not (_BRAWLS.search(label) or _BRAWLS.search(weapon.name))
    is_held = named or (is_armed and (weapon.name or "scuffling" not in has))
    return hand_weapon(weapon.damage) if is_held else "natural"
