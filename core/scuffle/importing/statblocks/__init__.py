"""Finds GUMSHOE stat blocks in text, reads them as fighters, and accounts for every number.

Text is a `Span` throughout, which knows its place in the source. It passes through one stage at a time,
as the `Text` and `Field` of `pieces`:

| Stage | With | Gives |
|---|---|---|
| `layout.markup` | `tables`, `grids` | clean lines |
| `layout.wrapping` | | lines as their author typed them, and page footers |
| `layout.splitting` | `introductions` | labelled values, and other text |
| `layout.blocks` | `titles` | fields under a name |
| `entries` | `fields`, `rules` | an entry, and a claim on each span that was used |
| `accounting` | | a note on everything that nobody claimed |

Each reader in `fields` fills in a `FighterDraft`, takes only what it is sure of, and ignores the rest.

A new name, label or abbreviation goes into `scuffle.words.lexicon`, from which `labels` builds the shared patterns.
So does a new word for what a power does, and a new phrasing goes into `rules`. To find the stage that misreads a
text, list what each one yields in `read_stat_blocks`. Every stage takes linear time.
"""

from collections import Counter
from typing import Any

from scuffle import limits
from scuffle.errors import Problem, ScuffleError
from scuffle.formats import check_size, decode, size_of
from scuffle.formats.enrolling import TakenNames
from scuffle.importing.notes import Notes, past_limit
from scuffle.importing.readings import Imported, Reading
from scuffle.importing.statblocks.entries import entry_of
from scuffle.importing.statblocks.layout.blocks import blocks_of
from scuffle.importing.statblocks.layout.markup import lines_of
from scuffle.importing.statblocks.layout.splitting import pieces_of
from scuffle.importing.statblocks.layout.wrapping import unwrapped
from scuffle.importing.statblocks.pieces import Field, Piece
from scuffle.importing.statblocks.rules.sentences import USUAL_FEAR as USUAL_FEAR
from scuffle.importing.statblocks.spans import source_of

MARKS = "*|\t,;:(<&–"
_MOST_PROBLEMS = 20


def read_stat_blocks(source: bytes | str) -> Imported:
    """At least one fighter, each a valid entry with a name of its own; or a ScuffleError."""
    check_size(size_of(source))
    text, notes, taken = decode(source), Notes(), TakenNames()
    used = Counter[str]()

    def count(limit: str, amount: int, line: int | None = None) -> None:
        used[limit] += amount
        if used[limit] > (most := getattr(limits, limit.upper())):
            raise past_limit(limit, used[limit], most, line)

    def counted(piece: Piece) -> Piece:
        if isinstance(piece, Field):
            count("stats", 1, piece.line)
        return piece

    count("lines", text.count("\n"))
    count("marks", sum(map(text.count, MARKS)))
    fighters: list[dict[str, Any]] = []
    readings: list[Reading] = []
    for block in blocks_of(map(counted, pieces_of(unwrapped(lines_of(source_of(text), notes)))), notes):
        count("stat_text", sum(len(each.value) for each in block.fields), block.line)
        count("remarks", sum(len(each.text) for each in block.asides), block.line)
        if (found := entry_of(block, text, notes)) is None:
            continue
        entry, reading = found
        count("fighters", entry.get("count", 1), block.line)
        name, entry["name"] = entry["name"], taken.free_name(entry["name"], entry.get("count"))
        if entry["name"] != name:
            notes.add("renamed", block.line, old=name, new=entry["name"])
        fighters.append(entry)
        readings.append(reading)
    if not fighters:
        lacking = [note for note in notes if note.code == "no_health"][:_MOST_PROBLEMS]
        problems = [Problem("no_health.block", (), note.details, note.line) for note in lacking]
        ragged = [Problem("no_health.cells", (), n.details, n.line) for n in notes if n.key == "unread.cells"]
        raise ScuffleError("no_stat_block", ragged[:_MOST_PROBLEMS] or problems)
    sides = [entry.pop("side", None) for entry in fighters]
    return Imported(fighters, sorted(notes, key=lambda note: note.line or 0), text, readings, sides)
