"""A fighter who is summoned (K3) is given an NPC, a token and a row in the tracker, and is then followed as any other.

Such a fighter has no `id` until their combatant appears. The ids follow from the fighter, so nothing is made twice.
"""

from dataclasses import replace
from zlib import crc32

from scuffle.formats import as_entry
from scuffle.model import Fighter
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.setup import roster
from scuffle_bridge.foundry.sync import reconciler
from scuffle_bridge.foundry.world.snapshot import Json


def _id_from(stem: str, source: object) -> str:
    return f"{stem:0<8.8}{crc32(ascii(source).encode()):08x}"


def _awaited(fight: LinkedFight) -> dict[str, Fighter]:
    """By the id that their token and their combatant are to have."""
    summoned = (fighter for fighter in fight.state.fighters.values() if not fighter.id)
    return {_id_from(fight.snapshot.id, (fighter.key, fighter.name)): fighter for fighter in summoned}


def writes(fight: LinkedFight) -> list[Json]:
    """Creatures that are alike share one actor in the sidebar. Its weapons are in the fighter's own order."""
    found = []
    for token, fighter in _awaited(fight).items():
        entry = as_entry(fight.state, replace(fighter, name=roster.without_number(fighter.name), hand=0))
        write = roster.new_npc(entry, fighter.side, {token: fighter.name}, fight.snapshot.settings.lang)
        found.append(write | {"id": _id_from("ScuffSum", write["actor"])})
    return found


def take_up_tokens(fight: LinkedFight) -> None:
    for token, fighter in _awaited(fight).items():
        if (combatant := fight.snapshot.by_id.get(token)) and (mapped := fight.snapshot.read(combatant).mapped):
            items = (weapon.get("id") for weapon in mapped.entry.get("weapons", ()))
            weapons = tuple(replace(weapon, id=next(items, None)) for weapon in fighter.weapons)
            fight.put(fighter.key, id=token, weapons=weapons)
            reconciler.link_up(fight, combatant)
