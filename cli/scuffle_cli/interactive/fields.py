"""The `field value` pairs of `set`, `join`, `rules` and `give`."""

import re
from typing import Any, get_args

from scuffle.errors import ScuffleError
from scuffle.formats import Control, as_entry, controls
from scuffle.importing import FILLER
from scuffle.model import (
    ABILITY_ALIASES,
    SIDES,
    TYPE_SPELLINGS,
    Band,
    Fighter,
    FighterEntry,
    Kind,
    Rules,
    Set,
    ability_name,
    plain_signs,
    spellings,
)
from scuffle.names import fold, nearest, squash
from scuffle.words import LANGUAGES, term
from scuffle_cli.interactive.typed import Once, Typed, keywords

Json = dict[str, Any]


def field_words(topic: str, *names: str) -> dict[str, str]:
    """A field goes by its name in a file, by what the log calls it in any language, and by its words in `topic`."""
    labels = {squash(term("field", name, lang)).strip('"«»'): name for name in names for lang in LANGUAGES}
    return labels | spellings(names) | keywords(topic, *names)


_NOT_TYPED = ("do", "by", "revision", "target", "abilities", "pools", "health")
_SETTABLE = [*(name for name in controls(Set) if name not in _NOT_TYPED), "unconscious", "bonus"]
FIGHTER_FIELDS = field_words("field", *_SETTABLE, "count")
RULE_FIELDS = field_words("field", *controls(Rules))
WEAPON_FIELDS = keywords("weapon")
YES_NO = keywords("word", "yes", "no")
BANDS: dict[str, str] = spellings(get_args(Band)) | {"pb": "point-blank"}
KINDS: dict[str, str] = spellings(get_args(Kind))
SIDE_WORDS: dict[str, str] = {**spellings(SIDES), **{side[:-1]: side for side in SIDES}}
_NONE, _NOT = keywords("word", "none"), keywords("word", "not")
_FILLER = {word: word for word in FILLER}


def labels(verb: str, lang: str) -> list[str]:
    """Of the fields that `rules` takes, or else `set` and `join`."""
    return [term("field", name, lang) for name in (controls(Rules) if verb == "rules" else _SETTABLE)]


def abilities_of(*fighters: Fighter) -> dict[str, str]:
    known = {squash(alias): name for name, aliases in ABILITY_ALIASES.items() for alias in (name, *aliases)}
    return known | {"hp": "health"} | {squash(name): name for fighter in fighters for name in fighter.pools}


def _flag(typed: Typed, negated: bool) -> bool:
    return (typed.keyword(YES_NO) != "no") != negated


def new_weapon(typed: Typed) -> Json:
    """A type, then any of: named NAME, damage N, ability NAME, unready."""
    weapon = Once(type=typed.keyword(TYPE_SPELLINGS) or typed.word("weapon"))
    while field := typed.keyword(WEAPON_FIELDS):
        if field == "unready":
            weapon["ready"] = False
        else:
            weapon["name" if field == "named" else field] = typed.word()
    return weapon


def _weapons(typed: Typed, fighter: Fighter | None, *, replacing: bool) -> list[Any]:
    """Unless `replacing`, those named come first and the fighter keeps the rest."""
    kept = as_entry(typed.state, fighter).get("weapons", []) if fighter else []
    kept, named = [{"type": one} if isinstance(one, str) else one for one in kept], list[Json]()
    while not named or typed.peek(typed.keyword, TYPE_SPELLINGS) or (fighter and typed.peek(typed.carried, fighter)):
        own = fighter and not typed.peek(typed.keyword, TYPE_SPELLINGS) and typed.carried(fighter)
        weapon = {} if own else new_weapon(typed)
        meant = {"name": own} if own else {key: weapon[key] for key in ("type", "name") if key in weapon}
        same = (one for one in kept if meant.items() <= {"name": one["type"], **one}.items())
        if (own or not replacing) and (had := next(same, None)):
            kept.remove(had)
            weapon = had | weapon
        named.append(weapon or {"type": own})
    return named if replacing else named + kept


def value_of(typed: Typed, control: Control) -> Any:
    field = control.name
    if control.kind == "flag" and (not control.blank or not typed.peek(typed.keyword, _NONE)):
        return _flag(typed, False)
    if field == "notes":
        return typed.rest()
    if typed.keyword(_NONE):
        return [] if field == "weapons" else None
    if field == "new_target":
        return typed.fighter().name
    if field == "name":
        return typed.word("name")
    if field == "armor" and not typed.at_number():
        by_kind = Once()
        while kind := typed.keyword(KINDS):
            by_kind[kind] = typed.unsigned()
        return by_kind or typed.word("number")
    if field == "spend" and typed.at_number():
        spends: list[str] = []
        while typed.at_number():
            spends += typed.number().split(",")
        return spends if len(spends) > 1 else spends[0]
    words = {"range": BANDS, "side": SIDE_WORDS}.get(field) or spellings(control.words)
    return typed.keyword(words) or (typed.unsigned() if typed.at_number() else typed.word())


def fighter_changes(typed: Typed, fighter: Fighter | None) -> Json:
    """For `set`, an ability's number is its pool; for a new fighter, its rating. 3/6 gives both."""
    changes, said, settable = Once(), Once(), controls(Set) | {"count": controls(FighterEntry)["count"]}
    known, typed.stops = abilities_of(*filter(None, [fighter])), FIGHTER_FIELDS
    while typed:
        if typed.keyword(_FILLER):
            continue
        negated = typed.keyword(_NOT) is not None
        word = typed.tokens[0].text if typed else ""
        # `weapons 4` is the pool of that name; `weapons knife` is a list.
        before_number = len(typed.tokens) > 1 and typed.tokens[1].text[:1].isdigit()
        field = None if before_number and known.get(squash(word)) == "weapons" else typed.keyword(FIGHTER_FIELDS)
        control = settable.get(field or "")
        if field == "unconscious":
            changes["conscious"] = not _flag(typed, negated)
        elif negated and control and control.kind == "flag":
            changes[control.name] = _flag(typed, negated)
        elif negated:
            raise ScuffleError("usage.not", word=word[:60])
        elif field == "weapons" and not typed.peek(typed.keyword, _NONE):
            changes[field] = _weapons(typed, fighter, replacing=fold(word) == "weapons")
        elif control:
            changes[control.name] = value_of(typed, control)
        else:
            _ability(typed, fighter, known, changes, said, is_bonus=field == "bonus")
    return changes


def _ability(
    typed: Typed, fighter: Fighter | None, known: dict[str, str], changes: Json, said: Once, is_bonus: bool
) -> None:
    ability = typed.known_ability(known)
    name = ability or ability_name(typed.word("ability"))
    value = plain_signs(typed.tokens[0].text) if typed else ""
    match = re.fullmatch("(-?[0-9]{1,9})(?:/([0-9]{1,9}))?|[+]([0-9]{1,9})", value)
    if not ability and not (match and (match[2] or fighter is None)):
        words = [*(word for word in FIGHTER_FIELDS if word.isascii() == name.isascii()), *known.values()]
        raise ScuffleError("usage.field", word=name[:60], nearest=nearest(fold(name), words))
    if match is None or match[2 if is_bonus else 3]:
        raise ScuffleError("usage.pool", word=value[:60], ability=name)
    typed.word()
    said[f"{'bonus ' * is_bonus}{name}"] = value
    if fighter and not is_bonus and not match[2]:
        changes.setdefault("pools", {})[name] = int(match[1])
        return
    now = (
        {"rating": fighter.rating(name), "pool": fighter.pools.get(name, 0), "bonus": fighter.bonus(name)}
        if fighter
        else {}
    )
    entry = changes.setdefault("abilities", {}).setdefault(name, now)
    if is_bonus:
        entry["bonus"] = int(match[3] or match[1])
    else:
        entry |= {"rating": int(match[2] or match[1]), "pool": int(match[1])}


def rule_changes(typed: Typed) -> Json:
    changes, typed.stops = Once(), RULE_FIELDS
    while field := typed.keyword(RULE_FIELDS):
        changes[field] = value_of(typed, controls(Rules)[field])
    return changes
