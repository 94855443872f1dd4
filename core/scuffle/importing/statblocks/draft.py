"""One block as it is being read: what has been found, and what is left for its notes."""

import re
from dataclasses import dataclass, field
from typing import Any

from scuffle.importing.notes import Notes, excerpt
from scuffle.importing.statblocks.pieces import Field

# A whole number, and not the start of "2d6", "1.5", "1,000", "1 000", "40%" or a misprinted "1O".
WHOLE = r"(?P<sign>[+-]?)\s?(?P<digits>[0-9]++)(?![\w%]|[.,'][0-9]| [0-9]{3}\b)"
_TRIVIAL = re.compile(r"(?:[\s,;.:()\[\]/—-]|and\b|or\b|и\b|или\b)*+")


def says_something(text: str) -> bool:
    return not _TRIVIAL.fullmatch(text)


@dataclass
class FighterDraft:
    name: str
    notes: Notes = field(default_factory=Notes)
    abilities: dict[str, dict[str, int]] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    # Fields that hold more than was taken from them. They go into the fighter's notes as they were written.
    partly_read: dict[int, Field] = field(default_factory=dict)

    def note(self, key: str, line: int, /, **details: object) -> None:
        self.notes.add(key, line, name=self.name, **details)

    def leave(self, key: str, source: Field, text: str | None = None, place: int = 0, **details: object) -> None:
        """Report that some of a field, by default all of it, was not taken."""
        self.partly_read[id(source)] = source
        self.note(key, source.line_at(place), text=excerpt(source.written if text is None else text), **details)
