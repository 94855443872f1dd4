"""The GM's corrections to what was guessed from a sheet. They are kept on the actor, as `flags.scuffle.corrections`."""

import json
from collections.abc import Collection, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from scuffle.formats import Format, write_stored
from scuffle.model import TABLE, Side, WeaponType, Whole
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.actors.sheet import table
from scuffle_bridge.foundry.record.pages import stored_as
from scuffle_bridge.foundry.world.snapshot import Combatant, Json, Snapshot

CORRECTIONS = Format("corrections")


@dataclass(frozen=True)
class Corrections:
    """A stored format. Weapons go by item id; one that is `given` goes by its type, as do bare fists."""

    version: int = CORRECTIONS.version
    side: Side | None = None
    hand: str | None = None
    ready: bool | None = None
    mook: bool | None = None
    hit_threshold: Whole | None = None
    given: list[WeaponType] = field(default_factory=list)
    types: dict[str, WeaponType] = field(default_factory=dict)
    surprised: bool = False
    # The optional rules' fields of the fighter, and of each weapon, as typed. None clears what the sheet says.
    traits: dict[str, Any] = field(default_factory=dict)
    specials: dict[str, dict[str, Any]] = field(default_factory=dict)
    # What the sheet said when each was made, by its path. Once it says otherwise, the sheet wins.
    over: dict[str, Any] = field(default_factory=dict)
    # The sheet of the token that `side` was chosen for. Another token of the actor does not follow it.
    side_for: str | None = None
    # That token itself, which tells it from others while several in one fight share the sheet.
    side_token: str | None = None


def _stored(actor: Json) -> Corrections:
    return stored_as(Corrections, table(actor, "flags", "scuffle").get("corrections"), CORRECTIONS) or Corrections()


def _overruled(mapped: MappedActor, corrections: Corrections) -> Json:
    """What the sheet says of each thing that is corrected, by the correction's path. Its notes have no say."""
    entry = mapped.stated
    weapons = {handle_of(weapon): weapon for weapon in entry.get("weapons", ())}
    found = {} if corrections.hit_threshold is None else {"/hit_threshold": entry.get("hit_threshold")}
    found |= {f"/traits/{name}": entry.get(name) for name in corrections.traits}
    found |= {f"/types/{handle}": weapons.get(handle, {}).get("type") for handle in corrections.types}
    for handle, fields in corrections.specials.items():
        found |= {f"/specials/{handle}/{name}": weapons.get(handle, {}).get(name) for name in fields}
    return found


def without(corrections: Corrections, paths: Collection[str]) -> Corrections:
    def kept(values: dict[str, Any], stem: str) -> dict[str, Any]:
        return {name: value for name, value in values.items() if f"{stem}/{name}" not in paths}

    specials = {handle: kept(fields, f"/specials/{handle}") for handle, fields in corrections.specials.items()}
    return replace(
        corrections,
        hit_threshold=None if "/hit_threshold" in paths else corrections.hit_threshold,
        traits=kept(corrections.traits, "/traits"),
        types=kept(corrections.types, "/types"),
        specials={handle: fields for handle, fields in specials.items() if fields},
    )


def remembered(snapshot: Snapshot, combatant: Combatant, mapped: MappedActor) -> Corrections:
    """Less those that a later edit of the sheet has overtaken, and a side that was chosen for another token."""
    stored = _stored(snapshot.read(combatant).actor)
    edited = [path for path, now in _overruled(mapped, stored).items() if stored.over.get(path, now) != now]
    is_that_token = snapshot.has_own_sheet(combatant) or stored.side_token in (None, combatant.token)
    side = stored.side if stored.side_for in (None, combatant.sheet) and is_that_token else None
    return replace(_for_any_token(without(stored, edited)), side=side, over={})


def _for_any_token(corrections: Corrections) -> Corrections:
    return replace(corrections, side=None, side_for=None, side_token=None)


def _to_remember(corrections: Corrections, mapped: MappedActor, combatant: Combatant) -> Corrections:
    """Surprise belongs to one scene, and is not remembered."""
    blank = [f"/traits/{name}" for name, value in corrections.traits.items() if value == mapped.entry.get(name)]
    lasting = without(corrections, blank)
    lasting = replace(lasting, surprised=False, over=_overruled(mapped, lasting))
    return replace(lasting, side_for=lasting.side and combatant.sheet, side_token=lasting.side and combatant.token)


def remembering(snapshot: Snapshot, typed: Mapping[str, Corrections]) -> list[Json]:
    """Flag writes. A base actor learns all but the side, for its future tokens, when all of its tokens here agree."""
    wanted, shared = {}, {}
    for combatant in snapshot.combatants:
        sheet = snapshot.read(combatant)
        if sheet.mapped:
            corrections = typed.get(combatant.id) or remembered(snapshot, combatant, sheet.mapped)
            wanted[combatant.id] = _to_remember(corrections, sheet.mapped, combatant)
            shared[combatant.id] = as_flag(_for_any_token(wanted[combatant.id]))
    writes = []
    # Linked tokens have one flag between them. It is that of one with a side, or else of one that was just corrected.
    ranked = sorted(wanted, key=lambda key: (bool(wanted[key].side), key in typed))
    for key in {snapshot.by_id[key].sheet: key for key in ranked}.values():
        combatant, corrections = snapshot.by_id[key], wanted[key]
        if corrections != _stored(snapshot.read(combatant).actor):
            agreed = all(
                flag == shared[key] for one, flag in shared.items() if snapshot.by_id[one].base == combatant.base
            )
            flags = {f"Actor.{combatant.base}": shared[key]} if agreed else {}
            for uuid, flag in (flags | {str(combatant.sheet): as_flag(corrections)}).items():
                writes.append({"kind": "update", "uuid": uuid, "changes": {"flags.scuffle.corrections": flag}})
    return writes


def as_flag(corrections: Corrections) -> str:
    return json.dumps({"version": CORRECTIONS.version, **write_stored(Corrections, corrections)})


def handle_of(weapon: Json) -> str:
    return str(weapon.get("id") or weapon["type"])


def _retyped(weapon: Json, weapon_type: WeaponType) -> Json:
    """The sheet's damage stands; its ability does only if the weapon is still used the same way."""
    old = TABLE[weapon["type"]]
    changed = {"damage": old.modifier, **weapon, "type": weapon_type}
    if bool(old.reach) != bool(TABLE[weapon_type].reach):
        changed.pop("ability", None)
    return changed


def _overlaid(values: Json, changes: Json) -> Json:
    return {name: value for name, value in (values | changes).items() if value is not None or name not in changes}


def corrected(mapped: MappedActor, corrections: Corrections) -> Json:
    # A routine outranks a number of attacks, but one from prose is not to outrank the GM's.
    unread = {"routine": mapped.stated.get("routine")} if corrections.traits.get("attacks") else {}
    entry: dict[str, Any] = deepcopy(_overlaid(mapped.entry, unread | corrections.traits))
    carried: list[Json] = [*entry.get("weapons", ()), *({"type": given} for given in corrections.given)]
    carried = [_retyped(w, corrections.types[w["id"]]) if w.get("id") in corrections.types else w for w in carried]
    if corrections.hand == "fist" and carried:
        carried.append({"type": "fist"})
    carried = [_overlaid(weapon, corrections.specials.get(handle_of(weapon), {})) for weapon in carried]
    carried.sort(key=lambda weapon: handle_of(weapon) != corrections.hand)
    if carried and corrections.ready is not None:
        carried[0]["ready"] = corrections.ready
    given = {
        "mook": corrections.mook,
        "hit_threshold": corrections.hit_threshold,
        "surprised": corrections.surprised or None,
    }
    return entry | {"weapons": carried} | {name: value for name, value in given.items() if value is not None}
