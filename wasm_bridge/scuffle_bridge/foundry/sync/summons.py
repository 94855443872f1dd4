"""A fighter who is summoned (K3) is given an NPC, a token and a row in the tracker, and is then followed as any other.

Such a fighter has no `id` until their combatant appears. The ids follow from the fighter, so nothing is made twice.
"""

from dataclasses import replace
from itertools import count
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
    fighters, snapshot = fight.state.fighters.values(), fight.snapshot
    # An earlier summons may have left a row whose token is deleted, or a token that is now another row's or fighter's.
    taken = {*snapshot.tracker.tokenless, *fight.record.successors, *(fighter.id for fighter in fighters)}

    def free_id(fighter: Fighter) -> str:
        ids = (_id_from(snapshot.id, (fighter.key, fighter.name, number)) for number in count())
        return next(each for each in ids if each not in taken)

    return {free_id(fighter): fighter for fighter in fighters if not fighter.id}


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
            # The token may be an earlier summons's, with a skull that is not this fighter's.
            reconciler.link_again(fight, fighter.key)
