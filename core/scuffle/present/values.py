"""Fields and their values in words, for the log, a fighter's sheet and a preview."""

from collections.abc import Mapping
from typing import Any, get_args

from scuffle.model import Fighter
from scuffle.model.vocabulary import Kind
from scuffle.rules import hooks
from scuffle.words import catalogue, plain, say, term

# A part of a screen. `panel/types.d.ts` describes each.
Json = dict[str, Any]
_FAMILY_OF_FIELD = {
    "side": "side", "range": "band", "weapons": "weapon", "routine": "weapon", "effects": "effect",
    "inflicts": "effect", "name": "", "new_target": "", "tags": "material", "weak_to": "material", "powers": "power",
    "targets": "",
}  # fmt: skip
_NAMED = ("weapons", "effects", "inflicts", "powers")
_TAGS = list(dict.fromkeys(field.name for field in (*hooks.CHOICES, *hooks.MARKS)))


def _condition(weapon: str | dict[str, Any], lang: str) -> str:
    own = weapon if isinstance(weapon, dict) else {}
    damage = "" if own.get("damage") is None else f" {own['damage']:+}"
    return damage + f" ({say('value.unready', lang)})" * (own.get("ready") is False)


def _by_kind(field: str, value: Mapping[str, int | str | None], lang: str) -> str:
    """Armour or resistance, as in "2 against firearms" and "half damage from anything but fire"."""
    of_kind = {kind: value.get("all") if value.get(kind) is None else value[kind] for kind in get_args(Kind)}

    def phrase(degree: int | str) -> str:
        kinds = [kind for kind, own in of_kind.items() if own == degree]
        others = [kind for kind in of_kind if kind not in kinds]
        form = "these" if len(kinds) <= len(others) else "but" if others else "all"
        which = say(f"kinds.{form}", lang, kinds=kinds if form == "these" else others)
        key = "armor" if field == "armor" else degree if degree in ("half", "immune") else "cap"
        return say(f"defence.{key}", lang, kinds=which, value=degree)

    return ", ".join(phrase(degree) for degree in dict.fromkeys(of_kind.values()) if degree is not None) or "-"


def in_words(field: str, value: Any, lang: str) -> str:
    """A field's value, given as JSON."""
    if isinstance(value, list) and field == "weapons":
        return ", ".join(in_words(field, item, lang) + _condition(item, lang) for item in value) or "-"
    if isinstance(value, list):
        return ", ".join(in_words(field, item, lang) for item in value) or "-"
    if isinstance(value, dict) and field in _NAMED:
        return in_words(field, value.get("name") or value["type"], lang)
    if isinstance(value, dict) and field == "tactics":
        parts = (f"{term('form.tactics', key, lang)}: {in_words(key, item, lang)}" for key, item in value.items())
        return "; ".join(parts) or "-"
    if isinstance(value, dict) and field in ("armor", "resists"):
        return _by_kind(field, value, lang)
    if isinstance(value, dict):
        family = "ability" if field == "abilities" else _FAMILY_OF_FIELD.get(field, "field")
        return ", ".join(f"{term(family, key, lang)} {in_words('', item, lang)}" for key, item in value.items()) or "0"
    if field == "notes":
        return plain(value[:80])
    return term(_FAMILY_OF_FIELD.get(field, "value") if isinstance(value, str) else "value", value, lang)


def pool_in_words(fighter: Fighter, ability: str, lang: str) -> str:
    """As in "Health 3/8"."""
    return f"{term('ability', ability, lang)} {fighter.pools.get(ability, 0)}/{fighter.rating(ability)}"


def listed(fields: Mapping[str, Any], lang: str) -> list[str]:
    """As in "unfeeling", "regenerates: 2" and "half damage from firearms"."""

    def one(name: str, value: Any) -> str:
        if name == "resists":
            return in_words(name, value, lang)
        return term("field", name, lang) + ("" if value is True else f": {in_words(name, value, lang)}")

    return [one(name, value) for name, value in fields.items()]


def tags(made: Mapping[str, Any], lang: str) -> list[str]:
    """The choices and marks of an attack, among other things."""

    def tag(name: str, value: object) -> str:
        if f"tag.{name}" in catalogue(lang):
            return say(f"tag.{name}", lang, value=value)
        return term("field", name, lang) if value is True else term("value", value, lang)

    return [tag(name, made[name]) for name in _TAGS if made.get(name)]
