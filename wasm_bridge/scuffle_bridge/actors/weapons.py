"""A sheet's weapons. The system has no weapon types, and often has the wrong ability."""

from dataclasses import dataclass
from typing import Any

from scuffle.formats import checked
from scuffle.importing import SPECIAL_TYPES, gun, hand_weapon, is_foreign, named_type, promise
from scuffle.model import (
    ABILITY_ALIASES,
    TABLE,
    TYPE_SPELLINGS,
    WeaponEntry,
    WeaponType,
    misspelt_ability,
    usual_ability,
)
from scuffle.names import squash
from scuffle.rules import POINT_BLANK_BONUS
from scuffle_bridge.actors.abilities import Ability
from scuffle_bridge.actors.creatures import weapon_fields
from scuffle_bridge.actors.rich_text import as_text
from scuffle_bridge.actors.sheet import Json, Sheet, bounded, label, system_of, table, whole
from scuffle_bridge.actors.stored import stored_on
from scuffle_bridge.actors.world import canonical

# The bands past point-blank, nearest first: the field that turns each on, and its modifier.
FAR_BANDS = {"isCloseRange": "closeRangeDamage", "isNearRange": "nearRangeDamage", "isLongRange": "longRangeDamage"}
_ON_THE_SHEET = ("type", "name", "id", "damage", "ability")
_MOST_WEAPONS = 50


@dataclass(frozen=True)
class Weapon:
    entry: dict[str, Any]
    ammo: tuple[int, int] | None
    rank: tuple[int, ...]
    notes: str
    is_ours: bool


def far_bands(fields: Json) -> list[str]:
    return [band for band in FAR_BANDS if fields.get(band) is True]


class Armoury:
    """Reads the weapons of one sheet, knowing its abilities."""

    def __init__(self, sheet: Sheet, abilities: dict[str, Ability], meanings: dict[str, str]) -> None:
        self.sheet, self.abilities, self.meanings = sheet, abilities, meanings
        self.ratings = {name: ability.rating for name, ability in abilities.items()}
        self.ids: set[str] = set()

    def weapons(self) -> list[Weapon]:
        """The likeliest first."""
        items = [item for item in self.sheet.items("weapon") if not self._is_foreign(item)]
        self.sheet.note_list("left_out.items", [label(item.get("name")) for item in items[_MOST_WEAPONS:]])
        if not items and not stored_on(self.sheet.actor):
            self.sheet.note("no_weapons")
        weapons = sorted(map(self._read, items[:_MOST_WEAPONS]), key=lambda weapon: weapon.rank, reverse=True)
        if len(weapons) > 1 and not weapons[0].is_ours:
            self.sheet.note("in_hand", weapon=weapons[0].entry.get("name", weapons[0].entry["type"]))
        return weapons

    def _is_foreign(self, item: Json) -> bool:
        """A taunt that uses Sway harms Morale, and must not become a blow."""
        ability = label(system_of(item).get("ability"))
        if found := is_foreign(ability) and canonical(ability) not in self.abilities:
            self.sheet.leave(f"{label(item.get('name'))} ({ability})")
        return found

    def _read(self, item: Json) -> Weapon:
        fields, name = system_of(item), label(item.get("name"))
        set_to = label(fields.get("ability"))
        now = {"name": name, "ability": set_to, "bands": far_bands(fields)}
        stored, before = self._stored(item), table(stored_on(item), "sheet")
        unedited = {key for key, value in now.items() if stored and before.get(key) == value}
        stated = self.sheet.number(fields, "damage", name or "weapons")
        meant = self.meanings.get(canonical(set_to)) or self.sheet.world.ability(set_to)

        keeps_type = "bands" in unedited and ("name" in unedited or not named_type(name))
        kind: WeaponType = stored["type"] if keeps_type else self._type(name, fields, meant, stated, bool(stored))
        if keeps_type and "ability" in unedited:
            ability = stored.get("ability") or usual_ability(kind)
        else:
            ability = self._ability(name or kind, kind, set_to, meant)
        damage = self._damage(name or kind, kind, fields, stated, ability)

        handle = label(item.get("_id"))
        entry = {
            "type": kind,
            "name": (stored.get("name") if "name" in unedited and keeps_type else name) or None,
            "id": handle if handle and handle not in self.ids else None,
            "damage": None if keeps_type and "damage" not in stored and damage == TABLE[kind].modifier else damage,
            "ability": None if ability == usual_ability(kind) else ability,
            "ready": stored.get("ready"),
            # A weapon that was made into another has lost its own rules.
            **{key: value for key, value in stored.items() if key not in _ON_THE_SHEET and kind == stored["type"]},
            **weapon_fields(self.sheet, name, fields),
        }
        self.ids.add(handle)
        ammo = _ammo(kind, fields)
        place = whole(stored_on(item).get("place"))
        entry = {key: value for key, value in entry.items() if value is not None}
        # Scuffle's own order stands.
        rank = (1, -place) if place is not None else (0, *promise(entry, self.ratings))
        return Weapon(entry, ammo, rank, as_text(fields.get("notes")), "name" in unedited)

    def _stored(self, item: Json) -> Json:
        if not (stored := table(stored_on(item), "weapon")):
            return {}
        entry, report = checked(WeaponEntry, dict(stored))
        if report.errors:
            self.sheet.note("unreadable.flags")
        return {} if report.errors else entry

    def _type(self, name: str, fields: Json, ability: str, damage: int | None, was_ours: bool) -> WeaponType:
        named, bands = named_type(name, damage), far_bands(fields)
        # A new weapon "uses ammo" and has none, whatever it is.
        loaded = fields.get("usesAmmo") is True and bool(whole(table(fields, "ammo").get("value")))
        long = "isLongRange" in bands
        kind: WeaponType
        if named and TABLE[named].reach:
            is_pistol = named in ("light-pistol", "heavy-pistol")
            kind = gun(damage, long=True) if is_pistol and long and "firearm" in name.lower() else named
        elif named:
            thrown = bands and (ability == "shooting" or (was_ours and "isNearRange" in bands))
            kind = (gun(damage, long=long) if loaded and len(bands) > 1 else "bow") if thrown else named
        elif ability == "shooting" or (bands and loaded) or (len(bands) > 1 and fields.get("usesAmmo") is True):
            kind = gun(damage, long=long)
        elif len(bands) > 1:
            kind = "bow"
        else:
            kind = "natural" if self.sheet.is_npc and ability != "weapons" else hand_weapon(damage)
        if TYPE_SPELLINGS.get(squash(name)) != kind or kind in SPECIAL_TYPES:
            self.sheet.note("weapon_type", weapon=name, type=kind)
        return kind

    def _ability(self, name: str, kind: WeaponType, stated: str, meant: str) -> str:
        has, profile = self.abilities, TABLE[kind]
        chosen = meant if meant in has or meant in ABILITY_ALIASES else misspelt_ability(meant) or ""
        if chosen in has and chosen not in ("health", "shooting", "scuffling", "weapons"):
            pass  # Athletics for a throw, or a game's own Heavy Weapons.
        elif kind == "grenade":
            chosen = usual_ability(kind)
        elif profile.reach:
            thrown = profile.kind == "missile" and chosen in ("scuffling", "weapons") and "shooting" not in has
            chosen = chosen if thrown and chosen in has else "shooting"
        elif profile.kind == "unarmed":
            chosen = "scuffling"
        elif chosen not in ("scuffling", "weapons") or chosen not in has:
            prefers_weapons = profile.kind != "natural" or "scuffling" not in has
            chosen = "weapons" if "weapons" in has and prefers_weapons else "scuffling"
        if chosen != meant:
            self.sheet.note("weapon_ability", weapon=name, stated=stated, ability=chosen)
        if chosen not in has:
            self.sheet.note("weapon_ability.unrated", weapon=name, ability=chosen)
        return chosen

    def _damage(self, name: str, kind: WeaponType, fields: Json, stated: int | None, ability: str) -> int | None:
        """The modifier before D2's +2, which the rules add whether or not the sheet has it."""
        point_blank = self.sheet.number(fields, "pointBlankDamage", name) or 0
        far = [self.sheet.number(fields, FAR_BANDS[band], name) or 0 for band in far_bands(fields)]
        profile = TABLE[kind]
        if profile.reach:
            usual = far[0] if far else 0
        else:
            usual = far[0] if far and fields.get("isPointBlank") is not True else point_blank
        expected = usual + POINT_BLANK_BONUS * (profile.kind == "firearm")
        if profile.kind == "firearm" and point_blank == usual and set(far) <= {usual}:
            self.sheet.note("range_damage.point_blank", weapon=name)
        elif set(far) - {usual} or (fields.get("isPointBlank") is True and point_blank != expected):
            self.sheet.note("range_damage", weapon=name)
        extra = usual + self.sheet.npc_bonus(self.sheet.system, "damageBonus")
        extra += self.abilities[ability].damage_bonus if ability in self.abilities else 0
        if stated is None and not extra:
            return None
        return bounded((profile.modifier if stated is None else stated) + extra)


def _ammo(kind: WeaponType, fields: Json) -> tuple[int, int] | None:
    left, per_shot = whole(table(fields, "ammo").get("value")), whole(fields.get("ammoPerShot", 1))
    # A new item "uses ammo" and has none. A grenade is its own, unless the sheet counts them.
    if kind == "grenade" and not whole(table(fields, "ammo").get("value")):
        return None
    if TABLE[kind].reach and fields.get("usesAmmo") is True and left is not None and per_shot and per_shot > 0:
        return max(left, 0), per_shot
    return None
