"""Shots against the sheets' ammunition. The rules have no reloading, so an empty gun warns and still fires."""

from collections.abc import Iterator
from dataclasses import replace

from scuffle.model import Entry, Fighter, State
from scuffle.rules import shots_fired
from scuffle_bridge.foundry.record import Record, Shot
from scuffle_bridge.foundry.snapshot import Snapshot


def loaded(snapshot: Snapshot, record: Record, fighter: Fighter, weapon_name: str) -> tuple[str, int, int] | None:
    """A weapon's item id, what it holds and what one shot takes, if its owner's sheet counts ammunition."""
    weapon = fighter.weapon(next(iter(fighter.weapons_called(weapon_name)), None))
    combatant, link = snapshot.by_id.get(fighter.id or ""), record.links.get(fighter.id or "")
    mapped = snapshot.read(combatant).mapped if combatant else None
    if not (link and mapped and weapon.id and weapon.id in link.ammo and weapon.id in mapped.ammo):
        return None
    return weapon.id, link.ammo[weapon.id], mapped.ammo[weapon.id][1]


def _firings(events: list[Entry]) -> Iterator[tuple[Entry, int | None]]:
    """Each event in which a weapon was used, with how many shots it took. A volley takes all there are (U2)."""
    for event in events:
        if event["type"] == "attack" and (shots := shots_fired(event)):
            yield event, shots
        elif event["type"] == "damage" and event["cause"] in ("volley", "wrestle", "flee"):
            yield event, None if event["cause"] == "volley" else 1


def fire(
    snapshot: Snapshot, record: Record, before: State, events: list[Entry]
) -> tuple[list[Shot], list[tuple[Fighter, str]]]:
    """Use up what these events fired. Returns the shots, and each fighter and gun that was short."""
    shots, empty = [], []
    for event, count in _firings(events):
        key, weapon = event["keys"]["fighter"], event["weapon"]
        # A grenade is gone by now, and a pistol that was wrestled for may have changed hands.
        fighter = record.state.fighters[key]
        gun = loaded(snapshot, record, before.fighters[key], weapon) or loaded(snapshot, record, fighter, weapon)
        if fighter.id and gun:
            item, left, per_shot = gun
            needed = max(left, per_shot) if count is None else count * per_shot
            shots.append(Shot(fighter.id, item, max(0, min(left, needed))))
            use(record, shots[-1:], 1)
            if needed > left:
                empty.append((fighter, weapon))
    return shots, empty


def reloaded(record: Record, combatant: str, weapon: str) -> None:
    """A count set by hand stands: undoing an earlier shot gives nothing back."""
    for shots in record.shots.values():
        shots[:] = [replace(s, used=0) if (s.combatant, s.weapon) == (combatant, weapon) else s for s in shots]


def use(record: Record, shots: list[Shot], times: int) -> None:
    """`times` is -1 to give them back."""
    for shot in shots:
        link = record.links.get(shot.combatant)
        if link and shot.weapon in link.ammo:
            link.ammo[shot.weapon] = max(0, link.ammo[shot.weapon] - times * shot.used)
