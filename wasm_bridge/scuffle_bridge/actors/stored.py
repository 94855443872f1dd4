"""`flags.scuffle`: what a sheet cannot hold, on the actors and items that Scuffle creates.

A flag that stands in for a field of the sheet comes with that field's value at creation, under
`sheet`. It counts only while the two agree, so a hand edit wins.
"""

from typing import Any
from zlib import crc32

from scuffle.formats import Format
from scuffle_bridge.actors.sheet import Json, table

FLAGS = Format("flags")
# These are on the sheet, or belong to one scene and not to an actor.
NOT_STORED = ("name", "abilities", "weapons", "notes", "id", "count", "target")


def flags(**stored: object) -> dict[str, Any]:
    return {"scuffle": {"version": FLAGS.version, **stored}}


def fingerprint(notes: str) -> int:
    """Foundry may lay the same words out anew."""
    return crc32("".join(notes.split()).encode(errors="replace"))


def stored_on(document: Json) -> Json:
    stored = table(document, "flags", "scuffle")
    return {} if "version" not in stored or is_from_another_version(document) else FLAGS.upgraded(dict(stored))


def is_from_another_version(document: Json) -> bool:
    return table(document, "flags", "scuffle").get("version", 1) not in range(1, FLAGS.version + 1)
