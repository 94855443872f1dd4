"""The `field value` pairs of `set`, `join`, `rules` and `give`."""

from collections.abc import Callable
from typing import Any

from scuffle.engine.actions import Set
from scuffle.errors import ScuffleError
from scuffle.formats import Control, as_entry, controls, extra_fields
from scuffle.importing import FILLER
from scuffle.model import Fighter, FighterEntry, Rules, ability_name, plain_signs
from scuffle.names import fold, nearest, squash
from scuffle.rules import PRESETS
from scuffle.words import term
from scuffle_cli.interactive.parsing import creatures, tactics, weapons
from scuffle_cli.interactive.parsing.abilities import POOL, abilities_of, at_pool, known_ability
from scuffle_cli.interactive.parsing.resistances import DEGREES
from scuffle_cli.interactive.parsing.typed import Once, Typed, keywords
from scuffle_cli.interactive.parsing.values import KINDS, NONE, NOT, Json, field_words, flag, plain_value, spoken

_NOT_TYPED = ("do", "by", "revision", "target", "targets", "abilities", "pools", "health")
_SETTABLE = [*(name for name in controls(Set) if name not in _NOT_TYPED), "unconscious", "bonus"]
_OPTIONAL = ["routine", "tactics", "hidden", *(field.name for field in extra_fields(FighterEntry))]
CHAPTER_FIELDS = field_words("field", *(name for name in _SETTABLE if name not in _OPTIONAL), "count")
# If an ability or a fighter has the same name as one of these fields, the line means the ability or the fighter.
OPTIONAL_FIELDS = field_words("field", *_OPTIONAL) | DEGREES | tactics.WORDS
FIGHTER_FIELDS = OPTIONAL_FIELDS | CHAPTER_FIELDS
RULE_FIELDS = field_words("field", *controls(Rules))
PRESET_WORDS = spoken(tuple(PRESETS))
_LISTS = ("weapons", "routine", "effects", "powers")
_FILLER = {word: word for word in FILLER} | keywords("word", "is")


def labels(verb: str, lang: str) -> list[str]:
    """The fields that this verb takes as `field value` pairs, if any."""
    names = {"rules": list(controls(Rules)), "give": weapons.PROPERTY_NAMES, "set": _SETTABLE, "join": _SETTABLE}
    return [term("field", name, lang) for name in names.get(verb, ())]


def _value(typed: Typed, control: Control) -> Any:
    field = control.name
    if field == "notes":
        return typed.rest()
    if control.kind != "flag" and typed.keyword(NONE):
        return [] if field in _LISTS else None if control.blank else _usual(field)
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
    # Elsewhere "+1" could mean "one more" and is refused. For a modifier it can only be the value.
    return typed.number() if field.endswith("_mod") else plain_value(typed, control)


def _usual(field: str) -> Any:
    return controls(FighterEntry)[field].usual if field in _OPTIONAL else None


def fighter_changes(typed: Typed, fighter: Fighter | None) -> Json:
    """For `set`, an ability's number is its pool; for a new fighter, its rating. 3/6 gives both."""
    changes, said, settable = Once(), Once(), controls(Set) | {"count": controls(FighterEntry)["count"]}
    owners = [fighter] if fighter else list(typed.state.fighters.values())
    known, typed.stops = abilities_of(*filter(None, [fighter])), FIGHTER_FIELDS
    others = FIGHTER_FIELDS | _FILLER | NOT | abilities_of(*owners)
    nature, ways = creatures.Nature(typed, fighter, others), Once()
    lists: dict[str, Callable[[], object]] = {
        "routine": nature.routine,
        "effects": nature.effects,
        "powers": nature.powers,
    }
    while typed:
        fields = CHAPTER_FIELDS if (is_pool := at_pool(typed, *owners)) else FIGHTER_FIELDS
        if typed.keyword(_FILLER) or (not is_pool and nature.read()):
            continue
        negated = not typed.peek(typed.keyword, fields) and bool(typed.keyword(NOT))
        word = typed.tokens[0].text if typed else ""
        # `weapons 4` is the pool of that name; `weapons knife` is a list.
        before_number = len(typed.tokens) > 1 and typed.tokens[1].text[:1].isdigit()
        field = None if before_number and known.get(squash(word)) == "weapons" else typed.keyword(fields)
        control = settable.get(field or "")
        if field == "unconscious":
            changes["conscious"] = not flag(typed, negated)
        elif field and field in tactics.WORDS.values():
            tactics.read(typed, field, negated, ways)
        elif negated and control and control.kind == "flag":
            changes[control.name] = flag(typed, negated)
        elif negated:
            raise ScuffleError("usage.not", word=word[:60])
        elif field in _LISTS and not typed.peek(typed.keyword, NONE):
            replacing = fold(word) == "weapons"
            changes[field] = (
                lists[field]() if field in lists else weapons.listed(typed, fighter, others, replacing=replacing)
            )
        elif control:
            changes[control.name] = _value(typed, control)
        elif fighter and not (field or is_pool) and (altered := weapons.altered(typed, fighter, others, changes)):
            changes |= {"weapons": altered}
        else:
            _ability(typed, fighter, known, changes, said, is_bonus=field == "bonus")
    if ways:
        had = as_entry(typed.state, fighter).get("tactics", {}) if fighter else {}
        changes["tactics"] = {field: value for field, value in (had | ways).items() if value is not None}
    return {**changes, **nature.changes}


def _by_label(typed: Typed, fighter: Fighter) -> str | None:
    """One of the fighter's abilities by its label, such as «самообладание» for Stability."""
    with typed.looking_ahead():
        is_own = known_ability(typed, fighter) in fighter.pools
    return known_ability(typed, fighter) if is_own else None


def _ability(
    typed: Typed, fighter: Fighter | None, known: dict[str, str], changes: Json, said: Once, is_bonus: bool
) -> None:
    ability = typed.known_ability(known) or (fighter and _by_label(typed, fighter))
    name = ability or ability_name(typed.word("ability"))
    value = plain_signs(typed.tokens[0].text) if typed else ""
    match = POOL.fullmatch(value)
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
    changes, typed.stops = Once(), RULE_FIELDS | PRESET_WORDS
    while True:
        if field := typed.keyword(RULE_FIELDS):
            changes[field] = plain_value(typed, controls(Rules)[field])
        elif preset := typed.keyword(PRESET_WORDS):
            changes["preset"] = preset
        else:
            return changes
