"""Weapons, as a line names them: one that a fighter has, or a type and then its fields."""

from scuffle.formats import controls, extra_fields
from scuffle.importing import named_type, tags_in
from scuffle.model import FISTS, TABLE, TYPE_SPELLINGS, Fighter, WeaponEntry
from scuffle.names import fold, squash
from scuffle.words import LANGUAGES, input_words, term
from scuffle.words.endings import is_form_of, nominative
from scuffle_cli.interactive.parsing import effects
from scuffle_cli.interactive.parsing.abilities import at_pool
from scuffle_cli.interactive.parsing.typed import Json, Keywords, Typed, keywords, tentative
from scuffle_cli.interactive.parsing.values import Once, Readers, field, field_words, several

PROPERTIES = [field.name for field in extra_fields(WeaponEntry)]
_FIELDS = field_words("property", *PROPERTIES) | keywords("weapon")


def labels(name: str) -> list[str]:
    return [*(term("weapon", name, lang) for lang in LANGUAGES), name]


def own(typed: Typed, owner: Fighter) -> str:
    """One of a fighter's weapons by part of its name, or else as typed, for the core to match by type."""
    typed.take("to")
    names, is_type = [weapon.name for weapon in (*owner.weapons, FISTS)], squash(typed.next.text) in TYPE_SPELLINGS
    return (not is_type and (typed.one_of(names) or carried(typed, owner))) or typed.phrase("weapon")


def carried(typed: Typed, owner: Fighter | None) -> str | None:
    """A fighter's weapon, if its whole name comes next, in either language and any case: «дубинкой»."""
    weapons = (*owner.weapons, FISTS) if owner else ()
    if name := next((one.name for one in weapons if typed.take_form_of(*labels(one.name))), None):
        return name
    # Any Russian name of its type will do, or the last word of a gun's: «телескопической дубинкой», «из винтовки».
    for weapon in () if typed.at_whole_name() else weapons:
        names = [name for name in input_words("file").get(weapon.type, ()) if not name.isascii()]
        nouns = [name.split()[-1] for name in names if weapon.kind == "firearm"]
        is_only = sum(other.type == weapon.type for other in weapons[:-1]) <= 1
        if is_only and weapon.kind != "natural" and typed.take_form_of(*names, *nouns):
            return weapon.name
    return None


def tag(typed: Typed) -> str:
    """It is spelt as it already is in this fight, so that «к серебру» meets «серебро»."""
    fighters = typed.state.fighters.values()
    known = [tag for one in fighters for tag in one.extras.get("weak_to", ())]
    known += [tag for one in fighters for weapon in one.weapons for tag in weapon.extras.get("tags", ())]
    quoted, said = typed.next.quoted, typed.phrase("word")
    return next((one for one in known if not quoted and is_form_of(fold(said), fold(one))), said)


_READERS: Readers = {"tags": lambda typed: several(typed, tag), "inflicts": effects.nested, "damage": Typed.word}


def _fields(typed: Typed, owner: Fighter | None, words: Keywords) -> Json:
    fields = Once()
    with typed.stopping_at(_FIELDS | TYPE_SPELLINGS):
        # "stun gun" and "fire axe" are the next weapon, and "stun 2" may be the owner's pool.
        while not (typed.at(TYPE_SPELLINGS) or (owner and at_pool(typed, owner) and typed.at(words) in PROPERTIES)):
            if not field(typed, controls(WeaponEntry), words, fields, _READERS):
                break
    return fields


def _tags_in_name(typed: Typed) -> list[str]:
    return tags_in(fold(" ".join(token.text for token in typed.tokens[:2]))) if typed else []


def new(typed: Typed, owner: Fighter | None = None) -> Json:
    """The type may be in any case: «гранату». An unknown one is left for the core to refuse.

    A "silver knife" is named and tagged as it is in a stat block.
    """
    if not typed.at(TYPE_SPELLINGS):
        typed.take("a")
    tags, before = _tags_in_name(typed), typed.tokens
    typed.skip(bool(tags))
    inflected = (name for name in TABLE if typed.take_form_of(*labels(name)))
    type_ = typed.take(TYPE_SPELLINGS) or next(inflected, None) or typed.word("weapon")
    if not tags:
        return {"type": type_, **_fields(typed, owner, _FIELDS)}
    name, fields = nominative(typed.since(before)), _fields(typed, owner, _FIELDS)
    return {"type": named_type(type_) or type_, "name": name, **fields, "tags": tags + fields.get("tags", [])}


def _changes(typed: Typed, owner: Fighter | None) -> Json:
    """After a weapon that the owner has, "name" is the owner's name."""
    return _fields(typed, owner, {word: name for word, name in _FIELDS.items() if name != "name"})


def _entries(weapons: list[str | Json]) -> list[Json]:
    return [{"type": one} if isinstance(one, str) else one for one in weapons]


def listed(typed: Typed, fighter: Fighter | None, had: list[str | Json], *, replacing: bool) -> list[Json]:
    """Unless `replacing`, those named come first and the fighter keeps the rest."""
    kept, named = _entries(had), list[Json]()
    while not named or typed.at(TYPE_SPELLINGS) or typed.peek(carried, fighter) or _tags_in_name(typed):
        name = None if typed.at(TYPE_SPELLINGS) else carried(typed, fighter)
        weapon = _changes(typed, fighter) if name else new(typed, fighter)
        meant = {"name": name} if name else {key: weapon[key] for key in ("type", "name") if key in weapon}
        same = (one for one in kept if meant.items() <= {"name": one["type"], **one}.items())
        if (name or not replacing) and (entry := next(same, None)):
            kept.remove(entry)
            weapon = entry | weapon
        named.append({"type": name} | weapon)
    return named if replacing else named + kept


@tentative
def altered(typed: Typed, fighter: Fighter, had: list[str | Json]) -> list[Json] | None:
    """All their weapons, if one of them comes next with fields: "bite inflicts grabbed". None is taken in hand."""
    name, entries = carried(typed, fighter), _entries(had)
    at = next((at for at, one in enumerate(entries) if one.get("name", one["type"]) == name), None)
    if at is not None and (fields := _changes(typed, fighter)):
        return [*entries[:at], entries[at] | fields, *entries[at + 1 :]]
    return None
