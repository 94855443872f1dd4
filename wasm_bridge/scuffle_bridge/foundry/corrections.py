"""The GM's corrections to what was guessed from a sheet. They are kept on the actor, as `flags.scuffle.corrections`."""

import json
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.formats import Format, read_stored, write_stored
from scuffle.model import TABLE, Side, WeaponType, Whole
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.actors.sheet import table
from scuffle_bridge.foundry.snapshot import Json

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


def remembered(actor: Json) -> Corrections:
    try:
        data = CORRECTIONS.upgraded(json.loads(table(actor, "flags", "scuffle")["corrections"]))
        stored: Corrections = read_stored(Corrections, data)
    except (LookupError, TypeError, ValueError, ScuffleError):
        return Corrections()
    return stored


def as_flag(corrections: Corrections) -> str:
    """Surprise belongs to one scene, and is not remembered."""
    lasting = write_stored(Corrections, replace(corrections, surprised=False))
    return json.dumps({"version": CORRECTIONS.version, **lasting})


def handle_of(weapon: Json) -> str:
    return str(weapon.get("id") or weapon["type"])


def _retyped(weapon: Json, weapon_type: WeaponType) -> Json:
    """The sheet's damage stands; its ability does only if the weapon is still used the same way."""
    old = TABLE[weapon["type"]]
    changed = {"damage": old.modifier, **weapon, "type": weapon_type}
    if bool(old.reach) != bool(TABLE[weapon_type].reach):
        changed.pop("ability", None)
    return changed


def corrected(mapped: MappedActor, corrections: Corrections) -> Json:
    entry: dict[str, Any] = deepcopy(mapped.entry)
    carried: list[Json] = [*entry.get("weapons", ()), *({"type": given} for given in corrections.given)]
    carried = [_retyped(w, corrections.types[w["id"]]) if w.get("id") in corrections.types else w for w in carried]
    if corrections.hand == "fist" and carried:
        carried.append({"type": "fist"})
    carried.sort(key=lambda weapon: handle_of(weapon) != corrections.hand)
    if carried and corrections.ready is not None:
        carried[0]["ready"] = corrections.ready
    given = {
        "mook": corrections.mook,
        "hit_threshold": corrections.hit_threshold,
        "surprised": corrections.surprised or None,
    }
    return entry | {"weapons": carried} | {name: value for name, value in given.items() if value is not None}
