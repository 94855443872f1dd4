"""What `--party` takes from a save, and what it finds left over in an encounter (Y4)."""

from typing import Any

from scuffle.errors import ScuffleError
from scuffle.formats import as_party, open_document
from scuffle.importing import Note
from scuffle.model import DEAD
from scuffle.rules import goes_on
from scuffle.session import Session

Json = dict[str, Any]
_OF_THE_SCENE = ("target", "cover", "range", "surprised", "restrained", "surrendered", "fled")
_USUAL = ("cover", "partial")


def party_of_save(content: bytes | str) -> tuple[Json, list[Note]] | None:
    """None if this is no save."""
    try:
        document = open_document(content)
    except ScuffleError as error:
        if error._key == "limit.save_size":
            raise
        return None
    if not document.is_save:
        return None
    state = Session.open(content).state
    if not (party := as_party(state))["investigators"]:
        raise ScuffleError("no_fighters.nobody_left")
    gone = (one for one in state.fighters.values() if one.side == "investigators" and not goes_on(one))
    return party, [Note("left_out.dead" if one.dead else "left_out.lost", {"name": one.name}) for one in gone]


def _carried(entry: Json) -> list[str]:
    full = {name: one for name, one in entry["abilities"].items() if isinstance(one, dict)}
    pools = {name: one["pool"] for name, one in full.items() if one.get("pool") is not None}
    spent = {name for name, pool in pools.items() if pool < full[name].get("rating", 0)}
    if pools.get("health", 0) <= DEAD:
        return ["dead"]
    found = {"health": "health" in spent, "pools": spent - {"health"}, "conscious": not entry.get("conscious", True)}
    found |= {name: entry.get(name) for name in ("effects", *_OF_THE_SCENE) if (name, entry.get(name)) != _USUAL}
    return [name for name, value in found.items() if value]


def carried_over(entries: list[Json]) -> list[Note]:
    """An encounter is taken as it is, so say what in it looks like an earlier scene's."""
    carried = {entry["name"]: what for entry in entries if (what := _carried(entry))}
    notes = [Note("carried_over", {"name": name, "what": what}) for name, what in carried.items()]
    stale = any(name in ("dead", *_OF_THE_SCENE) for what in carried.values() for name in what)
    return notes + [Note("carried_over.scene")] * stale
