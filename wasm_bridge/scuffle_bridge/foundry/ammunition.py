"""Shots against the sheets' ammunition. The rules have no reloading, so an empty gun warns and still fires."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from scuffle.model import Entry, Fighter, State
from scuffle.rules import shots_fired
from scuffle_bridge.foundry import charges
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


def reloaded(record: Record, combatant: str, weapon: str, count: int) -> None:
    """A count set by hand stands: undoing an earlier shot gives nothing back."""
    link = record.links[combatant]
    link.ammo[weapon] = link.agreed[f"ammo:{weapon}"] = count
    _revise(record, combatant, weapon, lambda shot: replace(shot, used=0, overruled=shot.used))


def hand_back(record: Record, combatant: str, charge: charges.Charge) -> int:
    """Forget the system's charge for an attack, if it was taken up as an edit. Returns the rounds to charge for."""
    link, weapon, key = record.links[combatant], charge.item, f"ammo:{charge.item}"
    if (now := link.ammo.get(weapon)) is None or not charges.is_taken_up(link, key, now, charge):
        return charge.taken
    if now > charge.after:
        # The gun has been reloaded since.
        return 0
    shown, ours = link.recounted.get(key, (now, now))
    if shown == charge.before and ours != now:
        _revise(record, combatant, weapon, lambda shot: replace(shot, used=shot.overruled, overruled=0))
    link.ammo[weapon] = max(0, now + charge.taken + charges.overwritten(link, key, now, charge))
    return charge.taken


def count_as(record: Record, combatant: str, weapon: str, rounds: int) -> None:
    """The latest attack took what the system says, which knows the gun's own bursts."""
    shots = record.shots.get(record.done[-1].first_seq, [])
    if ours := [shot for shot in shots if (shot.combatant, shot.weapon) == (combatant, weapon)]:
        use(record, ours, -1)
        theirs = Shot(combatant, weapon, min(rounds, record.links[combatant].ammo[weapon]))
        shots[:] = [*(shot for shot in shots if shot not in ours), theirs]
        use(record, [theirs], 1)
        # The sheet fires nothing that it lacks the rounds for.
        for card in record.cards:
            if card.moments[-1] is record.log[-1]:
                card.empty_guns = []


def _revise(record: Record, combatant: str, weapon: str, change: Callable[[Shot], Shot]) -> None:
    for shots in record.shots.values():
        shots[:] = [change(shot) if (shot.combatant, shot.weapon) == (combatant, weapon) else shot for shot in shots]


def use(record: Record, shots: list[Shot], times: int) -> None:
    """`times` is -1 to give them back."""
    for shot in shots:
        link = record.links.get(shot.combatant)
        if link and shot.weapon in link.ammo:
            link.ammo[shot.weapon] = max(0, link.ammo[shot.weapon] - times * shot.used)
