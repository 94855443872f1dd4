"""Which parts of a text became a fighter, for showing beside it. Offsets are indexes into `Imported.text`."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from scuffle.importing.notes import Note
from scuffle.model import Side


class Mark(NamedTuple):
    """`field` is where the span went, such as `abilities/health` or `weapons/0`. None: a number or rule left out."""

    start: int
    end: int
    field: str | None


class Reading(NamedTuple):
    """One fighter's stretch of the text. The marks are in order, and do not overlap.

    Fighters that share a table, one to a column, have stretches that do overlap.
    """

    start: int
    end: int
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Imported:
    """Each fighter has a reading, and a side that is None unless stated. `text` is the decoded source."""

    fighters: list[dict[str, Any]]
    notes: list[Note]
    text: str
    readings: list[Reading]
    sides: list[Side | None]
