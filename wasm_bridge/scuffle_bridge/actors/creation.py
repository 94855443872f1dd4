"""A fighter as the data from which Foundry creates an NPC."""

from collections.abc import Mapping
from typing import Any

from scuffle.formats import checked
from scuffle.model import DEAD, TABLE, FighterEntry, ability_name, role_of, usual_ability
from scuffle.rules import POINT_BLANK_BONUS, usual_threshold
from scuffle.words import catalogue, term
from scuffle_bridge.actors.creatures import stats_for
from scuffle_bridge.actors.rich_text import as_notes
from scuffle_bridge.actors.sheet import Json, in_full
from scuffle_bridge.actors.stored import NOT_STORED, fingerprint, flags
from scuffle_bridge.actors.weapons import FAR_BANDS

_BANDS_WITHIN = {None: 0, "point-blank": 0, "close": 1, "near": 2, "long": 3}


def actor_from_fighter(entry: Mapping[str, Any], lang: str = "en") -> dict[str, Any]:
    """One actor, whatever the `count`; `id` and `target` belong to a scene and are left out too.

    `lang` is the language of the items that the entry does not name itself.
    """
    fighter, report = checked(FighterEntry, dict(entry))
    report.raise_errors("invalid_file")
    abilities = {name: in_full(ability) for name, ability in fighter["abilities"].items()}
    weapons: list[Json] = [
        {"type": weapon} if isinstance(weapon, str) else weapon for weapon in fighter.get("weapons", ())
    ]
    used = [weapon.get("ability") or usual_ability(weapon["type"]) for weapon in weapons]
    health = abilities["health"]
    threshold, armor = fighter.get("hit_threshold"), fighter.get("armor", 0)
    if threshold is None:
        threshold = usual_threshold(abilities.get("athletics", {}).get("rating", 0))
    stats = {"hitThreshold": threshold, "armor": armor if isinstance(armor, int) else max(armor.values(), default=0)}
    stats |= stats_for(fighter)
    items = [
        *(_ability_item(name, ability, lang) for name, ability in abilities.items()),
        # The sheet's own attack button needs an item of the weapon's ability.
        *(_ability_item(name, in_full(0), lang) | {"flags": {}} for name in sorted(set(used) - set(abilities))),
        *(_weapon_item(weapon, used[place], place, lang) for place, weapon in enumerate(weapons)),
    ]
    return {
        "name": fighter["name"],
        "type": "npc",
        "system": {
            "initiativeAbility": _label(used[0] if used else "scuffling", lang),
            "resources": {"health": {"min": _least(health), "max": health["rating"], "value": health["pool"]}},
            "stats": stats,
            "notes": as_notes(fighter.get("notes", "")),
        },
        "items": items,
        "flags": flags(
            fighter={key: fighter[key] for key in fighter if key not in NOT_STORED},
            sheet=dict(stats),
            notes=fingerprint(fighter.get("notes", "")),
        ),
    }


def _least(health: dict[str, int]) -> int:
    return min(DEAD, health["pool"])


def _label(name: str, lang: str) -> str:
    spelt = catalogue(lang).get(f"ability.{name}") or name.title()
    return spelt if ability_name(spelt) == name else name


def _ability_item(name: str, ability: dict[str, int], lang: str) -> dict[str, Any]:
    is_health = name == "health"
    return {
        "name": _label(name, lang),
        "type": "generalAbility",
        "system": {
            "rating": ability["rating"],
            "pool": ability["pool"],
            "min": _least(ability) if is_health or role_of(name) == "stability" else min(0, ability["pool"]),
            "max": max(ability["rating"], ability["pool"], 8),
            "allowPoolToExceedRating": ability["pool"] > ability["rating"],
            "categoryId": "General",
            "combatBonus": ability["bonus"],
            "showTracker": is_health,
            "linkToResource": is_health,
            "resourceId": "health" if is_health else "",
        },
        "flags": flags(bonus=bool(ability["bonus"])),
    }


def _weapon_item(weapon: Json, ability: str, place: int, lang: str) -> dict[str, Any]:
    profile = TABLE[weapon["type"]]
    name = weapon.get("name") or term("weapon", weapon["type"], lang).capitalize()
    bands = list(FAR_BANDS)[: _BANDS_WITHIN[profile.reach]]
    stored = {key: value for key, value in weapon.items() if key != "id" and value is not None}
    return {
        "name": name,
        "type": "weapon",
        "system": {
            "ability": _label(ability, lang),
            "damage": stored.get("damage", profile.modifier),
            "isPointBlank": True,
            "pointBlankDamage": POINT_BLANK_BONUS if profile.kind == "firearm" else 0,
            **{band: band in bands for band in FAR_BANDS},
            **dict.fromkeys(FAR_BANDS.values(), 0),
            # An entry says nothing of ammunition, so none is invented.
            "usesAmmo": False,
        },
        "flags": flags(
            weapon=stored, place=place, sheet={"name": name, "ability": _label(ability, lang), "bands": bands}
        ),
    }
