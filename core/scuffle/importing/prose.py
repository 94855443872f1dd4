"""Rules in free prose, such as the notes on a sheet."""

from typing import Any, NamedTuple

from scuffle.importing.notes import Note
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.special import read_remarks


class Ruled(NamedTuple):
    """A note for each reading, with its line in the prose; and the prose that was not read."""

    notes: list[Note]
    left: str


def read_rules(prose: str, entry: dict[str, Any], weapon: dict[str, Any] | None = None) -> Ruled:
    """Adds to a fighter's entry, and to its weapons, the rules that plain text states beyond doubt.

    With `weapon`, one of the entry's own, the prose is that weapon's. What the entry already says stands.
    """
    draft = FighterDraft(entry["name"], fields=dict(entry))
    lines = [Text(line, text.strip(), "aside") for line, text in enumerate(prose.split("\n"), 1) if text.strip()]
    left = read_remarks(lines, [weapon] if weapon else entry.get("weapons", []), draft)
    entry.update({key: value for key, value in draft.fields.items() if value is not None})
    return Ruled(list(draft.notes), "\n".join(text.text for text in left) if draft.notes else prose)
