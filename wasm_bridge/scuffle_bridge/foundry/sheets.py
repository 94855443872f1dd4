"""Keeps sheets and fighters in step.

Each value is compared three ways: the sheet, the fight, and what the two last agreed on. If the sheet has
moved from that, someone edited it by hand, and the fight takes the edit up as a command. If only the fight
has, the sheet is written. Pools, ratings, ammunition and marks go both ways; the rest is only read.
"""

from collections.abc import Iterator
from typing import Any

from scuffle import limits
from scuffle.formats import as_entry
from scuffle.model import DEAD, LOWEST_ALIVE, Fighter
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.actors.sheet import in_full, table, whole
from scuffle_bridge.foundry import ammunition
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.record import Link
from scuffle_bridge.foundry.roster import tidy_name, unique_names
from scuffle_bridge.foundry.snapshot import Combatant, Json, Snapshot

_MARKS = ("unconscious", "dead", "defeated")
_ABILITY_PARTS = ("rating", "pool", "bonus")
# "pool:shooting", "mark:dead", "field:armor".
Values = dict[str, Any]


def _as_read(combatant: Combatant, mapped: MappedActor) -> Values:
    entry = mapped.entry
    values: Values = {"field:name": combatant.name, "mark:defeated": combatant.defeated}
    values |= {f"mark:{status}": status in combatant.statuses for status in _MARKS[:2]}
    values |= {"field:armor": entry.get("armor", 0), "field:hit_threshold": entry.get("hit_threshold")}
    values["field:weapons"] = entry.get("weapons", [])
    for name, ability in entry["abilities"].items():
        values |= {f"{part}:{name}": points for part, points in in_full(ability).items()}
    return values | {f"ammo:{item}": left for item, (left, _) in mapped.ammo.items()}


def _on_sheet(snapshot: Snapshot, combatant: Combatant, mapped: MappedActor, link: Link) -> Values:
    values = _as_read(combatant, mapped)
    if not snapshot.has_own_sheet(combatant):
        return {key: value for key, value in values.items() if key.startswith(("field:", "mark:defeated"))}
    # An ability that is deleted, or set to 0, is no longer listed.
    return {key: 0 for key in link.agreed if key.startswith(_ABILITY_PARTS)} | values


def _systems(snapshot: Snapshot, combatant: Combatant, link: Link) -> dict[str, Json]:
    """The data of each ability's item, if the sheet still has it."""
    by_id = {item.get("_id"): table(item, "system") for item in snapshot.read(combatant).actor.get("items", ())}
    return {name: dict(by_id[item]) for name, item in link.items.items() if item in by_id}


def _as_written(ours: Values, systems: dict[str, Json]) -> Values:
    """The nearest that a sheet can hold: the system cuts a linked pool down to its rating."""
    pools = {}
    for name, system in systems.items():
        if (pool := ours.get(f"pool:{name}")) is not None:
            most = ours.get(f"rating:{name}", 0) if system.get("linkToResource") else pool
            pools[f"pool:{name}"] = max(-limits.NUMBER, min(pool, most))
    return ours | pools


def _in_fight(fighter: Fighter, link: Link) -> Values:
    dead = fighter.dead
    marks = (not fighter.conscious and not dead, dead, not fighter.active)
    return (
        {f"mark:{mark}": on for mark, on in zip(_MARKS, marks, strict=True)}
        | {f"pool:{name}": pool for name, pool in fighter.pools.items()}
        | {f"rating:{name}": rating for name, rating in fighter.ratings.items()}
        | {f"ammo:{item}": left for item, left in link.ammo.items()}
    )


def new_link(combatant: Combatant, mapped: MappedActor) -> Link:
    """Marks start as off, so that any already on the token are taken up as edits.

    A shared sheet is noted in full too, or it would all pass for an edit once the other token has gone.
    """
    agreed = _as_read(combatant, mapped)
    agreed |= {key: False for key in agreed if key.startswith("mark:")}
    return Link(agreed, {item: left for item, (left, _) in mapped.ammo.items()}, combatant.hidden)


def _linked(fight: LinkedFight) -> Iterator[tuple[Combatant, MappedActor, Fighter, Link]]:
    for fighter in list(fight.state.fighters.values()):
        combatant, link = fight.snapshot.by_id.get(fighter.id or ""), fight.record.links.get(fighter.id or "")
        if combatant and link and (mapped := fight.snapshot.read(combatant).mapped):
            yield combatant, mapped, fighter, link


def confirm(fight: LinkedFight, written: list[Json]) -> None:
    """Agree on what the host has just written, so that an edit straight back to the old value counts as an edit."""
    for write in written:
        if link := fight.record.links.get(write.get("combatant", "")):
            link.agreed |= write.get("values", {})


def take_up_edits(fight: LinkedFight) -> None:
    for combatant in fight.snapshot.combatants:
        if known := fight.record.links.get(combatant.id):
            known.hidden = combatant.hidden
    for combatant, mapped, fighter, link in _linked(fight):
        link.items |= mapped.ability_items
        sheet, ours = _on_sheet(fight.snapshot, combatant, mapped, link), _in_fight(fighter, link)
        written = _as_written(ours, _systems(fight.snapshot, combatant, link))
        edits = {}
        for key, value in sheet.items():
            kind, _, name = key.partition(":")
            if key in link.agreed and value == link.agreed[key]:
                continue
            if key in ours and value in (ours[key], written[key]):
                link.agreed[key] = value
            elif kind == "ammo":
                link.ammo[name] = link.agreed[key] = value
                ammunition.reloaded(fight.record, combatant.id, name)
            else:
                edits[key] = value
        # While a question is pending no command is accepted, so the edit waits on the sheet.
        if edits and not fight.state.pending:
            if changes := _as_changes(fight, fighter, edits, link.agreed):
                fight.try_to_play({"do": "set", "target": combatant.id, **changes})
            link.agreed |= edits


def _as_changes(fight: LinkedFight, fighter: Fighter, edits: Values, agreed: Values) -> Json:
    changes: Json = {}
    abilities: dict[str, Json] = {}
    for key, value in edits.items():
        kind, _, name = key.partition(":")
        if kind in _ABILITY_PARTS:
            abilities.setdefault(name, {})[kind] = value
        elif name == "name":
            others = (other.name for other in fight.state.fighters.values() if other.key != fighter.key)
            changes["name"] = unique_names([tidy_name(value)], others)[0]
        elif name == "weapons":
            changes["weapons"] = _rearmed(as_entry(fight.state, fighter).get("weapons", []), agreed.get(key, []), value)
        elif kind == "field":
            changes[name] = value
    for name, parts in abilities.items():
        if list(parts) == ["pool"]:
            changes.setdefault("pools", {})[name] = parts["pool"]
        else:
            now = {"rating": fighter.rating(name), "pool": fighter.pools.get(name, 0), "bonus": fighter.bonus(name)}
            changes.setdefault("abilities", {})[name] = now | parts
    marks = {mark: edits.get(f"mark:{mark}") for mark in _MARKS}
    return changes | _marked(edits.get("pool:health", fighter.health), marks)


def _marked(pool: int, marks: dict[str, bool | None]) -> Json:
    """`pool` is Health after any edit to it, which a mark changes only if the two disagree."""
    dead = pool <= DEAD
    if marks["dead"] not in (None, dead):
        return {"health": DEAD if marks["dead"] else LOWEST_ALIVE}
    if dead:
        return {}
    if marks["unconscious"] is not None:
        return {"conscious": not marks["unconscious"]}
    if marks["defeated"] is None:
        return {}
    return {"conscious": False} if marks["defeated"] else {"conscious": True, "surrendered": False, "fled": False}


def _rearmed(carried: list[Any], before: list[Json], after: list[Json]) -> list[Any]:
    """The fighter's weapons with the sheet's edits applied, keeping what the fight has done to them."""
    old, new = ({weapon.get("id"): weapon for weapon in weapons} for weapons in (before, after))
    result = []
    for weapon in carried:
        item = weapon.get("id") if isinstance(weapon, dict) else None
        if item is None or item not in old:
            result.append(weapon)
        elif item in new:
            edited = {key for key in {*old[item], *new[item]} if old[item].get(key) != new[item].get(key)}
            kept = {key: value for key, value in weapon.items() if key not in edited}
            result.append(kept | {key: new[item][key] for key in edited if key in new[item]})
    return result + [weapon for item, weapon in new.items() if item not in old]


def writes(fight: LinkedFight) -> list[Json]:
    found: list[Json] = []
    for combatant, mapped, fighter, link in _linked(fight):
        sheet, ours = _on_sheet(fight.snapshot, combatant, mapped, link), _in_fight(fighter, link)
        systems = _systems(fight.snapshot, combatant, link)
        due = {
            key: value
            for key, value in _as_written(ours, systems).items()
            if key in sheet and link.agreed.get(key) == sheet[key] and sheet[key] not in (value, ours[key])
        }
        items, values = _item_updates(systems, link, due)
        if items:
            found.append({"kind": "items", "combatant": combatant.id, "updates": items, "values": values})
        for mark in _MARKS:
            if (on := due.get(f"mark:{mark}")) is not None:
                write = {"combatant": combatant.id, "status": mark, "on": on, "values": {f"mark:{mark}": on}}
                found.append({"kind": "defeated" if mark == "defeated" else "status", **write})
    return found


def _item_updates(systems: dict[str, Json], link: Link, due: Values) -> tuple[list[Json], Values]:
    """The updates, and the values that the sheet will have after them."""
    values = {key: left for key, left in due.items() if key.startswith("ammo:")}
    updates = [{"_id": key.removeprefix("ammo:"), "system.ammo.value": left} for key, left in values.items()]
    for name, system in systems.items():
        update: Json = {}
        for part in ("rating", "pool"):
            if (value := due.get(f"{part}:{name}", system.get(part))) != system.get(part):
                update[f"system.{part}"] = values[f"{part}:{name}"] = value
        # The system clamps a linked pool to its item's range, and stock NPCs have a floor of 0.
        if "system.pool" in update and update["system.pool"] < (whole(system.get("min")) or 0):
            update["system.min"] = min(update["system.pool"], DEAD)
        if update:
            updates.append({"_id": link.items[name], **update})
    return updates, values
