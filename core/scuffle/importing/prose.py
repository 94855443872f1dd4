"""Rules in free prose, such as the notes on a sheet."""

from typing import Any, NamedTuple

from scuffle.importing.notes import Note
from scuffle.importing.statblocks.draft import FighterDraft
from scuffle.importing.statblocks.fields.remarks import read_remarks
from scuffle.importing.statblocks.labels import lazy
from scuffle.importing.statblocks.pieces import Text
from scuffle.importing.statblocks.spans import source_of

_DASH = lazy("[\u2010-\u2013\u2212]")
_MOST_READ = 20_000


class Ruled(NamedTuple):
    """A note for each reading, with its line in the prose; and the prose that was not read."""

    notes: list[Note]
    left: str


def read_rules(prose: str, entry: dict[str, Any], weapon: dict[str, Any] | None = None) -> Ruled:
    """Adds to a fighter's entry, and to its weapons, the rules that plain text states beyond doubt.

    With `weapon`, one of the entry's own, the prose is that weapon's. What the entry already says stands.
    """
    draft = FighterDraft(entry["name"], abilities={name: {} for name in entry.get("abilities", ())}, fields=dict(entry))
    # Whole lines only, since the end of a sentence may undo its start.
    source = source_of(prose if len(prose) <= _MOST_READ else prose[: max(0, prose.rfind("\n", 0, _MOST_READ))])
    lines = source.sub(_DASH, "-").parts("\n")
    texts = [Text(text, "aside") for line in lines if (text := line.trimmed())]
    draft.weapons = entry.get("weapons", [])
    left = read_remarks(texts, draft, weapon)
    entry.update({key: value for key, value in draft.fields.items() if value is not None})
    return Ruled(list(draft.notes), "\n".join(left) + prose[len(source) :] if draft.notes else prose)
