"""Pools, ratings and ammunition, which go both ways between a sheet's items and the fight."""

from scuffle import limits
from scuffle.model import DEAD, Fighter
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.actors.sheet import in_full, table, whole
from scuffle_bridge.foundry import ammunition
from scuffle_bridge.foundry.pairs import Pair, Values
from scuffle_bridge.foundry.record import Link
from scuffle_bridge.foundry.snapshot import Json

_PARTS = ("rating", "pool", "bonus")


def as_read(mapped: MappedActor) -> Values:
    values: Values = {f"ammo:{item}": left for item, (left, _) in mapped.ammo.items()}
    for name, ability in mapped.entry["abilities"].items():
        values |= {f"{part}:{name}": points for part, points in in_full(ability).items()}
    return values


def on_sheet(pair: Pair) -> Values:
    if not pair.has_own_sheet:
        return {}
    # An ability that is deleted, or set to 0, is no longer listed.
    return {key: 0 for key in pair.link.agreed if key.startswith(_PARTS)} | as_read(pair.mapped)


def in_fight(fighter: Fighter, link: Link) -> Values:
    return (
        {f"pool:{name}": pool for name, pool in fighter.pools.items()}
        | {f"rating:{name}": rating for name, rating in fighter.ratings.items()}
        | {f"bonus:{name}": fighter.bonus(name) for name in fighter.ratings}
        | {f"ammo:{item}": left for item, left in link.ammo.items()}
    )


def _systems(pair: Pair) -> dict[str, Json]:
    """The data of each ability's item, if the sheet still has it."""
    actor = pair.fight.snapshot.read(pair.combatant).actor
    by_id = {item.get("_id"): table(item, "system") for item in actor.get("items", ())}
    # One whose pool a later system has reshaped is never written.
    known = {item for item, system in by_id.items() if not isinstance(system.get("pool"), dict | list)}
    return {name: dict(by_id[item]) for name, item in pair.link.items.items() if item in known}


def _as_written(ours: Values, systems: dict[str, Json]) -> Values:
    """The nearest that a sheet can hold: the system cuts a linked pool down to its rating."""
    pools = {}
    for name, system in systems.items():
        if (pool := ours.get(f"pool:{name}")) is not None:
            most = ours.get(f"rating:{name}", 0) if system.get("linkToResource") else pool
            pools[f"pool:{name}"] = max(-limits.NUMBER, min(pool, most))
    return ours | pools


def edits(pair: Pair) -> Values:
    """The abilities' values that were changed by hand. Ammunition is no part of the rules, so it is taken at once."""
    link, found = pair.link, {}
    link.items |= pair.mapped.ability_items
    ours = in_fight(pair.fighter, pair.link)
    written = _as_written(ours, _systems(pair))
    for key, value in on_sheet(pair).items():
        kind, _, name = key.partition(":")
        if key in link.agreed and value == link.agreed[key]:
            continue
        if kind in ("pool", "ammo") and key in ours:
            link.recounted[key] = int(link.agreed.get(key, value) or 0), ours[key]
        if key in ours and value in (ours[key], written[key]):
            link.agreed[key] = value
        elif kind == "ammo":
            ammunition.reloaded(pair.fight.record, pair.combatant.id, name, value)
        else:
            found[key] = value
    return found


def as_changes(pair: Pair, edited: Values) -> Json:
    fighter, changes, abilities = pair.fighter, Json(), dict[str, Json]()
    for key, value in edited.items():
        part, _, name = key.partition(":")
        abilities.setdefault(name, {})[part] = value
    for name, parts in abilities.items():
        if list(parts) == ["pool"]:
            changes.setdefault("pools", {})[name] = parts["pool"]
        else:
            now = {"rating": fighter.rating(name), "pool": fighter.pools.get(name, 0), "bonus": fighter.bonus(name)}
            changes.setdefault("abilities", {})[name] = now | parts
    return changes


def unshown(pair: Pair) -> bool:
    """Whether the sheet has any value that is not the fighter's."""
    ours = in_fight(pair.fighter, pair.link)
    return any(ours.get(key, 0) != value for key, value in as_read(pair.mapped).items())


def unwritable(pair: Pair) -> dict[str, tuple[Json, Json]]:
    """The abilities that the sheet cannot be made to show, each as the fight has it and as the sheet will."""
    if not pair.has_own_sheet:
        return {}
    sheet, ours, systems, found = on_sheet(pair), in_fight(pair.fighter, pair.link), _systems(pair), {}
    written = _as_written(ours, systems)
    for name in dict.fromkeys([*pair.fighter.ratings, *pair.mapped.entry["abilities"]]):
        keys = {part: f"{part}:{name}" for part in _PARTS}
        if any(sheet.get(key, 0) != pair.link.agreed.get(key, 0) for key in keys.values()):
            continue
        fights, shows = ({part: values.get(key, 0) for part, key in keys.items()} for values in (ours, sheet))
        if name in systems or name == "health":
            shows |= {part: written.get(keys[part], 0) for part in ("rating", "pool")}
        if fights != shows:
            found[name] = fights, shows
    return found


def writes(pair: Pair) -> list[Json]:
    sheet, ours, systems, link = on_sheet(pair), in_fight(pair.fighter, pair.link), _systems(pair), pair.link
    written = _as_written(ours, systems)
    # An undo may take away an ability that an edit had added.
    due = {
        key: written.get(key, 0)
        for key, value in sheet.items()
        if link.agreed.get(key) == value and value not in (written.get(key, 0), ours.get(key, 0))
    }
    items, values = _item_updates(pair, systems, due)
    found = [pair.write("items", updates=items, values=values)] if items else []
    if "health" not in systems and (health := {k: due[k] for k in ("pool:health", "rating:health") if k in due}):
        bar = {"value": written["pool:health"], "max": written["rating:health"]}
        found.append(pair.write("bars", bars={"health": bar}, values=health))
    return found or _stale_bars(pair, systems)


def _item_updates(pair: Pair, systems: dict[str, Json], due: Values) -> tuple[list[Json], Values]:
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
            updates.append({"_id": pair.link.items[name], **update})
    return updates, values


def _stale_bars(pair: Pair, systems: dict[str, Json]) -> list[Json]:
    """The system copies a pool to the token's bar from the tab that wrote it, which may have closed first."""
    if pair.combatant.settling or not pair.has_own_sheet:
        return []
    shown, bars = table(pair.fight.snapshot.read(pair.combatant).actor, "system", "resources"), {}
    for system in systems.values():
        least, pool, most = (whole(system.get(part)) or 0 for part in ("min", "pool", "rating"))
        bar = table(shown, resource := str(system.get("resourceId")))
        # Out of that range, the system would answer the bar's write by changing the pool.
        if system.get("linkToResource") and bar and bar.get("value") != pool and least <= pool <= most:
            bars[resource] = {"min": least, "value": pool, "max": most}
    return [pair.write("bars", bars=bars)] if bars else []
