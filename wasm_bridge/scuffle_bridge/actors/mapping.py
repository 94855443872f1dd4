"""An actor, exported or from `actor.toObject()`, as a fighter."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.formats import checked
from scuffle.importing import Note
from scuffle.model import FighterEntry, Side, usual_ability
from scuffle.rules import usual_threshold
from scuffle_bridge.actors.abilities import Ability, read_abilities
from scuffle_bridge.actors.accounting import find_odd_stats, report_the_rest
from scuffle_bridge.actors.creatures import creature_fields
from scuffle_bridge.actors.prose import with_prose
from scuffle_bridge.actors.sheet import BLANK_THRESHOLD, Json, Sheet, bounded, label, table, whole
from scuffle_bridge.actors.stored import NOT_STORED, is_from_another_version, stored_on
from scuffle_bridge.actors.weapons import Armoury, Weapon
from scuffle_bridge.actors.world import World

# Rises whenever the same sheet comes to give another armour, Hit Threshold or weapon.
READER = 1
_STOCK_WORLD = World()


@dataclass(frozen=True)
class MappedActor:
    """`ability_items` has the item of each ability in `entry`. `ammo` is (shots left, used per shot) by weapon id.

    `stated` is `entry` without the sheet's notes and the rules that were read from them.
    """

    entry: dict[str, Any]
    stated: dict[str, Any]
    side: Side
    ability_items: dict[str, str]
    ammo: dict[str, tuple[int, int]]
    notes: tuple[Note, ...]


def fighter_from_actor(actor: Mapping[str, Any], world: World = _STOCK_WORLD) -> MappedActor:
    sheet = _open(actor, world)
    abilities, meanings = read_abilities(sheet)
    find_odd_stats(sheet)
    weapons = Armoury(sheet, abilities, meanings).weapons()
    _add_combat_bonus(sheet, abilities, weapons)
    stored = _stored_fields(sheet)
    fields = {
        "name": sheet.name,
        "abilities": {name: ability.as_entry() for name, ability in abilities.items()},
        "weapons": [weapon.entry for weapon in weapons] or None,
        **stored,
        **creature_fields(sheet, table(stored_on(actor), "sheet")),
        "armor": _armor(sheet, stored) or None,
        "hit_threshold": _threshold(sheet, stored, abilities["athletics"].rating if "athletics" in abilities else 0),
    }
    stated = {key: value for key, value in fields.items() if value is not None}
    entry = with_prose(sheet, stated, weapons)
    report_the_rest(sheet, (abilities["health"].pool, abilities["health"].rating), meanings.values())
    others = [item for item in sheet.items() if item.get("type") not in ("generalAbility", "weapon")]
    sheet.note_list("left_out.items", [label(item.get("name")) or "?" for item in others])
    return MappedActor(
        entry=entry,
        stated=stated,
        side="opponents" if sheet.is_npc else "investigators",
        ability_items={name: ability.item_id for name, ability in abilities.items() if ability.item_id},
        ammo={weapon.entry["id"]: weapon.ammo for weapon in weapons if weapon.ammo and "id" in weapon.entry},
        notes=tuple(sheet.notes),
    )


def _open(actor: object, world: World) -> Sheet:
    if not isinstance(actor, Mapping) or not label(actor.get("type")):
        raise ScuffleError("bad_actor")
    name = label(actor.get("name"))
    sheet = Sheet(actor, world, name or label(table(actor, "prototypeToken").get("name")) or "?")
    if actor["type"] not in ("pc", "npc"):
        raise ScuffleError("bad_actor.type", name=sheet.name, type=label(actor["type"]))
    if not name:
        sheet.note("name_guessed.missing")
    elif len(" ".join(actor["name"].split())) > limits.NAME_LENGTH:
        sheet.note("name_guessed.cut", maximum=limits.NAME_LENGTH)
    return sheet


def _add_combat_bonus(sheet: Sheet, abilities: dict[str, Ability], weapons: list[Weapon]) -> None:
    """The actor's own bonus goes to every attack, so to every ability that it can attack with."""
    if bonus := sheet.npc_bonus(sheet.system, "combatBonus"):
        used = (weapon.entry.get("ability") or usual_ability(weapon.entry["type"]) for weapon in weapons)
        for name in dict.fromkeys(("scuffling", *used)):
            abilities.setdefault(name, Ability("", 0, 0)).bonus += bonus
    for ability in abilities.values():
        ability.bonus = bounded(ability.bonus)


def _stored_fields(sheet: Sheet) -> Json:
    stored = table(stored_on(sheet.actor), "fighter")
    if stored or is_from_another_version(sheet.actor):
        fields, report = checked(FighterEntry, {**stored, "name": sheet.name, "abilities": {"health": 1}})
        if stored and not report.errors:
            return {key: value for key, value in fields.items() if key not in NOT_STORED}
        sheet.note("unreadable.flags")
    return {}


def _is_unedited(sheet: Sheet, key: str, shown: int | None) -> bool:
    return shown is not None and table(stored_on(sheet.actor), "sheet").get(key) == shown


def _armor(sheet: Sheet, stored: Json) -> object:
    shown = sheet.stat("armor", "armor")
    return stored["armor"] if "armor" in stored and _is_unedited(sheet, "armor", shown) else abs(shown or 0)


def _threshold(sheet: Sheet, stored: Json, athletics: int) -> object:
    """None leaves it to A2 and A3."""
    shown = sheet.stat("hitThreshold", "hit_threshold")
    if _is_unedited(sheet, "hitThreshold", shown):
        return stored.get("hit_threshold")
    # On a sheet that Scuffle wrote, any change was meant.
    if shown != BLANK_THRESHOLD or "hitThreshold" in sheet.odd_stats or table(stored_on(sheet.actor), "sheet"):
        return shown
    if usual_threshold(athletics) == shown:
        return None
    # Whoever typed in a foe's other stats saw the 3 beside them, and left it.
    if sheet.is_npc and any(
        whole(value) for key, value in table(sheet.system, "stats").items() if key != "hitThreshold"
    ):
        sheet.note("threshold_guessed.kept", athletics=athletics)
        return shown
    sheet.note("threshold_guessed", athletics=athletics)
    return None
