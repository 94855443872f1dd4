"""Weapons in `give`, `set` and `join`: a type or a name, then its fields."""

from typing import Any

from scuffle.formats import as_entry, controls, extra_fields
from scuffle.model import TABLE, TYPE_SPELLINGS, Fighter, WeaponEntry
from scuffle.words import LANGUAGES, term
from scuffle_cli.interactive.parsing import creatures, effects
from scuffle_cli.interactive.parsing.abilities import at_pool
from scuffle_cli.interactive.parsing.typed import Once, Typed, keywords
from scuffle_cli.interactive.parsing.values import NONE, NOT, Json, field_words, flag, plain_value

PROPERTY_NAMES = [field.name for field in extra_fields(WeaponEntry)]
_PROPERTIES = field_words("property", *PROPERTY_NAMES)
_OWN = keywords("weapon")
FIELDS = _PROPERTIES | _OWN
# After a carried weapon, "name" is the fighter's.
_UNNAMED = {word: field for word, field in FIELDS.items() if field != "named"}


def _property(typed: Typed, field: str, others: dict[str, str]) -> Any:
    control = controls(WeaponEntry)[field]
    if typed.keyword(NONE):
        return [] if field == "tags" else control.usual
    if field == "tags":
        return creatures.tags(typed, others)
    if field == "inflicts":
        return effects.nested(typed, others)
    value = plain_value(typed, control)
    return f"L{value}" if field == "lethality" and value[:1].isdigit() else value


def _fields(typed: Typed, words: dict[str, str], others: dict[str, str], owner: Fighter | None = None) -> Json:
    fields, others = Once(), others | FIELDS | TYPE_SPELLINGS
    # "stun gun" and "fire axe" are the next weapon.
    while not typed.peek(typed.keyword, TYPE_SPELLINGS):
        before = typed.tokens[:]
        usable = {w: f for w, f in words.items() if w in _OWN} if owner and at_pool(typed, owner) else words
        negated = not typed.peek(typed.keyword, usable) and bool(typed.keyword(NOT))
        field = typed.keyword(usable)
        if field in PROPERTY_NAMES and controls(WeaponEntry)[field].kind == "flag":
            fields[field] = flag(typed, negated)
        elif field is None or negated:
            typed.tokens = before
            break
        elif field == "unready":
            fields["ready"] = False
        elif field in PROPERTY_NAMES:
            fields[field] = _property(typed, field, others)
        else:
            fields["name" if field == "named" else field] = typed.word()
    return fields


def _type(typed: Typed) -> str:
    """In any case: «гранату». An unknown one is left for the core to refuse."""
    inflected = (name for name in TABLE for lang in LANGUAGES if typed.take_form_of(term("weapon", name, lang)))
    return typed.keyword(TYPE_SPELLINGS) or next(inflected, None) or typed.word("weapon")


def new_weapon(typed: Typed, others: dict[str, str] | None = None, owner: Fighter | None = None) -> Json:
    """`others` are the words that may follow it."""
    return {
        "type": _type(typed),
        **_fields(typed, FIELDS, others or {}, owner),
    }


def _carried(typed: Typed, fighter: Fighter | None) -> list[Json]:
    entries = as_entry(typed.state, fighter).get("weapons", []) if fighter else []
    return [{"type": one} if isinstance(one, str) else one for one in entries]


def listed(typed: Typed, fighter: Fighter | None, others: dict[str, str], *, replacing: bool) -> list[Json]:
    """Unless `replacing`, those named come first and the fighter keeps the rest."""
    kept, named = _carried(typed, fighter), list[Json]()
    while not named or typed.peek(typed.keyword, TYPE_SPELLINGS) or (fighter and typed.peek(typed.carried, fighter)):
        own = fighter and not typed.peek(typed.keyword, TYPE_SPELLINGS) and typed.carried(fighter)
        weapon = _fields(typed, _UNNAMED, others, fighter) if own else new_weapon(typed, others, fighter)
        meant = {"name": own} if own else {key: weapon[key] for key in ("type", "name") if key in weapon}
        same = (one for one in kept if meant.items() <= {"name": one["type"], **one}.items())
        if (own or not replacing) and (had := next(same, None)):
            kept.remove(had)
            weapon = had | weapon
        named.append({"type": own} | weapon)
    return named if replacing else named + kept


def altered(typed: Typed, fighter: Fighter, others: dict[str, str], changes: Json) -> list[Json] | None:
    """All their weapons, if one of them comes next with fields: "bite inflicts grabbed". None is taken in hand."""
    before, name = typed.tokens[:], typed.carried(fighter)
    entries = changes.get("weapons") or _carried(typed, fighter)
    at = next((at for at, one in enumerate(entries) if one.get("name", one["type"]) == name), None)
    if at is not None and (fields := _fields(typed, _UNNAMED, others, fighter)):
        return [*entries[:at], entries[at] | fields, *entries[at + 1 :]]
    typed.tokens = before
    return None
