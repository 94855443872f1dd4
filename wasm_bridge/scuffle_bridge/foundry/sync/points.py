"""The numbers on a sheet: abilities, ammunition, and the token's bars."""

from scuffle import limits
from scuffle.model import DEAD, Fighter
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.actors.sheet import in_full, table, whole
from scuffle_bridge.foundry.play import ammunition
from scuffle_bridge.foundry.sync import party, stamps
from scuffle_bridge.foundry.sync.pairs import Field, Pair, Values
from scuffle_bridge.foundry.world.snapshot import Json

_PARTS = ("rating", "pool", "bonus")
_MAY_BE_NEGATIVE = ("pool:health", "pool:stability")


def abilities_of(mapped: MappedActor) -> Values:
    abilities = mapped.entry["abilities"].items()
    return {f"{part}:{name}": points for name, ability in abilities for part, points in in_full(ability).items()}


def _fighters_own(fighter: Fighter, name: str) -> Json:
    return {"rating": fighter.rating(name), "pool": fighter.pools.get(name, 0), "bonus": fighter.bonus(name)}


def _items(pair: Pair) -> dict[str, Json]:
    """The data of each ability's item. One whose pool a later system has reshaped is left out, and never written."""
    found = {name: pair.sheet.items.get(item, {}).get("system") for name, item in pair.link.items.items()}
    return {name: data for name, data in found.items() if data and not isinstance(data.get("pool"), dict | list)}


def _abilities_on_sheet(pair: Pair) -> Values:
    # An ability that is deleted, or set to 0, is no longer listed.
    known = [key for key in pair.link.synced if key.startswith(_PARTS)]
    known += [f"{part}:{name}" for name in pair.link.items for part in ("rating", "pool")]
    return dict.fromkeys(known, 0) | abilities_of(pair.mapped) if pair.has_own_sheet else {}


def _abilities_in_fight(pair: Pair) -> Values:
    """As near as the sheet can hold them: the system cuts a linked pool down to its rating."""
    values, fighter = Values(), pair.fighter
    for name, data in ({"health": Json()} | _items(pair)).items():
        rating, pool = fighter.rating(name), fighter.pools.get(name, 0)
        is_cut = data.get("linkToResource") and pool != pair.link.synced.get(f"pool:{name}")
        values |= {f"rating:{name}": rating, f"pool:{name}": max(-limits.NUMBER, min(pool, rating) if is_cut else pool)}
    return values


def _ability_bounds(pair: Pair, key: str) -> tuple[int, int]:
    part, _, name = key.partition(":")
    return -limits.NUMBER * (key in _MAY_BE_NEGATIVE), pair.fighter.rating(name) if part == "pool" else limits.NUMBER


def _take_up_abilities(pair: Pair, values: Values) -> None:
    fight, changes, abilities = pair.fight, party.after_healing(pair, values), dict[str, Json]()
    for key, value in values.items():
        part, _, name = key.partition(":")
        if value != _fighters_own(pair.fighter, name)[part]:
            abilities.setdefault(name, {})[part] = value
    for name, parts in abilities.items():
        if list(parts) == ["pool"]:
            changes.setdefault("pools", {})[name] = parts["pool"]
        else:
            changes.setdefault("abilities", {})[name] = _fighters_own(pair.fighter, name) | parts
    moment = pair.set(changes, pair.editor_of([*map(pair.link.items.get, abilities)])) if changes else None
    # The edit waited on a question. That card ends on a number which the sheet will never show, so it tells this too.
    card = fight.answered
    if moment and card and card.serial and any(pair.key in one.get("keys", {}).values() for one in card.events):
        card.moments.append(moment)
        fight.post(card)


def _write_abilities(pair: Pair, due: Values) -> list[Json]:
    writes, items, fight = [], _items(pair), _abilities_in_fight(pair)
    for name in dict.fromkeys(key.partition(":")[2] for key in due):
        parts = {part: due[key] for part in ("rating", "pool") if (key := f"{part}:{name}") in due}
        if name in items:
            item, data, paths = pair.link.items[name], items[name], {"rating": "rating", "pool": "pool"}
            stem = "system"
        else:
            item, data, paths = stamps.ACTOR, dict(_bar(pair, name)), {"rating": "max", "pool": "value"}
            stem = f"system.resources.{name}"
        changes = {f"{stem}.{paths[part]}": value for part, value in parts.items()}
        was = {f"{stem}.{paths[part]}": data.get(paths[part]) for part in parts}
        # The system clamps a linked pool to its item's range, and stock NPCs have a floor of 0.
        if name in items and "pool" in parts and parts["pool"] < (whole(data.get("min")) or 0):
            changes["system.min"] = min(parts["pool"], DEAD)
        writes.append(stamps.stamped(pair, item, changes, was, {f"{p}:{name}": fight[f"{p}:{name}"] for p in parts}))
    return writes


ABILITIES = Field(_abilities_on_sheet, _abilities_in_fight, _take_up_abilities, _write_abilities, _ability_bounds, 0)


def unshown(pair: Pair) -> dict[str, tuple[Json, Json]]:
    """The abilities that no write will make the sheet show, each as the fight has it and as the sheet will."""
    sheet, synced, found = abilities_of(pair.mapped), pair.link.synced, {}
    shown = sheet | (_abilities_in_fight(pair) if pair.has_own_sheet else {})
    for name in dict.fromkeys([*pair.fighter.ratings, *pair.mapped.entry["abilities"]]):
        keys = {part: f"{part}:{name}" for part in _PARTS}
        is_waiting = pair.has_own_sheet and any(sheet.get(key, 0) != synced.get(key, 0) for key in keys.values())
        ours, theirs = _fighters_own(pair.fighter, name), {part: shown.get(key, 0) for part, key in keys.items()}
        if ours != theirs and not is_waiting:
            found[name] = ours, theirs
    return found


def _ammunition_on_sheet(pair: Pair) -> Values:
    return {f"ammo:{item}": left for item, (left, _) in pair.mapped.ammo.items() if pair.has_own_sheet}


def _ammunition_in_fight(pair: Pair) -> Values:
    return {f"ammo:{item}": pair.link.ammo.get(item, 0) for item in pair.mapped.ammo}


def _take_up_ammunition(pair: Pair, values: Values) -> None:
    """Rounds are no part of the rules, so this is no command. After a refill, undoing a shot gives nothing back."""
    link = pair.link
    for key, rounds in values.items():
        if rounds > link.ammo.get(item := key.removeprefix("ammo:"), 0):
            link.refilled_at[item] = pair.fight.state.seq
        link.ammo[item] = rounds


def _write_ammunition(pair: Pair, due: Values) -> list[Json]:
    writes, fight = [], _ammunition_in_fight(pair)
    for key, rounds in due.items():
        item, path = key.removeprefix("ammo:"), "system.ammo.value"
        was = table(pair.sheet.items[item], "system", "ammo").get("value")
        writes.append(stamps.stamped(pair, item, {path: rounds}, {path: was}, {key: fight[key]}))
    return writes


def _ammunition_bounds(pair: Pair, key: str) -> tuple[int, int]:
    """A reload in the fight and another on the sheet fill the gun once."""
    return 0, ammunition.capacity(pair.sheet, key.removeprefix("ammo:")) or limits.NUMBER


AMMUNITION = Field(
    _ammunition_on_sheet, _ammunition_in_fight, _take_up_ammunition, _write_ammunition, _ammunition_bounds, 0
)


def _bar(pair: Pair, resource: str) -> Json:
    return dict(table(pair.sheet.actor, "system", "resources", resource))


def _linked_pools(pair: Pair) -> dict[str, Json]:
    """What each bar should show. Outside an item's range, the system would answer our write by changing the pool."""
    found = Json()
    for data in _items(pair).values() if pair.has_own_sheet and not pair.combatant.settling else ():
        if data.get("linkToResource") and _bar(pair, resource := str(data.get("resourceId"))):
            least, pool, most = (whole(data.get(part)) or 0 for part in ("min", "pool", "rating"))
            found |= {resource: {"min": least, "value": pool, "max": most}} if least <= pool <= most else {}
    return found


def _write_bars(pair: Pair, due: Values) -> list[Json]:
    """The system copies a pool to its bar from the tab that wrote the pool, and that tab may have closed first."""
    if any(points != pair.link.synced.get(key, 0) for key, points in _abilities_in_fight(pair).items()):
        return []
    bars = {name: bar for name, bar in _linked_pools(pair).items() if f"bar:{name}" in due}
    changes = {f"system.resources.{name}.{part}": value for name, bar in bars.items() for part, value in bar.items()}
    return [pair.update(pair.combatant.sheet, changes)]


BARS = Field(
    on_sheet=lambda pair: {f"bar:{name}": _bar(pair, name).get("value") for name in _linked_pools(pair)},
    in_fight=lambda pair: {f"bar:{name}": bar["value"] for name, bar in _linked_pools(pair).items()},
    write=_write_bars,
)
