"""Shots and reloads against the sheets' ammunition. An empty gun warns, and still fires."""

from typing import NamedTuple

from scuffle.model import Entry, Fighter, State
from scuffle.rules import shots_fired
from scuffle_bridge.actors.sheet import table, whole
from scuffle_bridge.foundry.record.history import Shot, UndoEntry
from scuffle_bridge.foundry.record.record import Record
from scuffle_bridge.foundry.world.snapshot import ReadSheet, Snapshot


class Gun(NamedTuple):
    """A weapon's item id, and in rounds: what it holds, what one shot takes, and what it holds when full."""

    item: str
    left: int
    per_shot: int
    capacity: int


def capacity(sheet: ReadSheet, item: str) -> int:
    """0 if the sheet does not say."""
    return whole(table(sheet.items[item], "system", "ammo").get("max")) or 0


def gun_of(snapshot: Snapshot, record: Record, fighter: Fighter, weapon_name: str) -> Gun | None:
    """None unless the fighter's own sheet counts this weapon's ammunition."""
    item = fighter.weapon(next(iter(fighter.weapons_called(weapon_name)), None)).id
    combatant, link = snapshot.with_deleted.get(fighter.id or ""), record.links.get(fighter.id or "")
    sheet = snapshot.read(combatant) if combatant else None
    if not (link and sheet and sheet.mapped and item and item in sheet.mapped.ammo):
        return None
    return Gun(item, link.ammo.get(item, 0), sheet.mapped.ammo[item][1], capacity(sheet, item))


def _rounds_needed(event: Entry, gun: Gun) -> int:
    if event["type"] == "reload":
        return min(0, gun.left - gun.capacity)
    if event["type"] == "attack":
        return shots_fired(event) * gun.per_shot
    # A volley takes all there are (U2).
    return max(gun.left, gun.per_shot) if event["cause"] == "volley" else gun.per_shot


def _uses_rounds(event: Entry) -> bool:
    return event["type"] in ("attack", "reload") or event.get("cause") in ("volley", "wrestle", "flee")


def fire(snapshot: Snapshot, record: Record, before: State, events: list[Entry]) -> list[tuple[Shot, Entry | None]]:
    """Uses up what these events fired. Returns each shot, with its event if the gun was short of rounds."""
    found = []
    for event in filter(_uses_rounds, events):
        # A grenade is gone by now, and a pistol that was wrestled for may have changed hands.
        holders = [state.fighters[event["keys"]["fighter"]] for state in (before, record.state)]
        guns = (gun_of(snapshot, record, one, event["weapon"]) for one in holders)
        if (gun := next(filter(None, guns), None)) and (owner := holders[0].id):
            needed = _rounds_needed(event, gun)
            shot = Shot(owner, gun.item, min(gun.left, needed))
            record.links[owner].ammo[gun.item] = gun.left - shot.used
            found.append((shot, event if needed > gun.left else None))
    return found


def travel(record: Record, entry: UndoEntry, *, forward: bool) -> None:
    """An undo gives a command's rounds back, and a redo takes them. A gun refilled by hand since is left alone."""
    for shot in entry.shots:
        link = record.links.get(record.successors.get(shot.combatant, shot.combatant))
        if link and shot.weapon in link.ammo and entry.change.first_seq > link.refilled_at.get(shot.weapon, 0):
            link.ammo[shot.weapon] = max(0, link.ammo[shot.weapon] + (-shot.used if forward else shot.used))
