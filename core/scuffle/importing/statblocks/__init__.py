"""Finds GUMSHOE stat blocks in text, and reads them as fighters.

The text passes through one stage at a time, and none of them goes back over it:
`markup` gives clean lines, `labelling` cuts them into fields and text, `wrapping` joins broken values
and finds unlabelled stats, `blocks` gathers fields under a name, and `entries` reads the numbers,
with `special` for the rules that are given in words.

Every pattern here is bounded or possessive, so that time stays linear on any input.
"""

from itertools import accumulate
from typing import Any

from scuffle import limits
from scuffle.errors import Problem, ScuffleError
from scuffle.formats import check_size, decode, size_of
from scuffle.formats.enrolling import Roll
from scuffle.importing.notes import Notes, past_limit
from scuffle.importing.readings import Imported, Mark, Reading
from scuffle.importing.statblocks.blocks import blocks_of
from scuffle.importing.statblocks.entries import entry_of
from scuffle.importing.statblocks.labelling import labelled
from scuffle.importing.statblocks.markup import lines_of
from scuffle.importing.statblocks.special.sentences import USUAL_FEAR as USUAL_FEAR
from scuffle.importing.statblocks.wrapping import unwrapped

_MOST_PROBLEMS = 20


def read_stat_blocks(source: bytes | str) -> Imported:
    """At least one fighter, each a valid entry with a name of its own; or a ScuffleError."""
    check_size(size_of(source))
    notes, roll = Notes(), Roll()
    fighters: list[dict[str, Any]] = []
    total, text = 0, decode(source)
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    readings = []
    for block in blocks_of(unwrapped(labelled(lines_of(text))), notes):
        if (entry := entry_of(block, notes)) is None:
            continue
        total += entry.get("count", 1)
        if total > limits.FIGHTERS:
            raise past_limit("fighters", total, limits.FIGHTERS, block.line)
        name, entry["name"] = entry["name"], roll.free_name(entry["name"], entry.get("count"))
        if entry["name"] != name:
            notes.add("renamed", block.line, old=name, new=entry["name"])
        fighters.append(entry)
        kinds = {each.line: each.kind.replace("threshold", "hit_threshold") for each in block.fields}
        lines = sorted(({block.line: "name"} | kinds).items())
        marks = tuple(Mark(starts[line - 1], starts[line] - 1, field) for line, field in lines)
        readings.append(Reading(marks[0].start, marks[-1].end, marks))
    if not fighters:
        lacking = [note for note in notes if note.code == "no_health"][:_MOST_PROBLEMS]
        problems = [Problem("no_health.block", (), note.details, note.line) for note in lacking]
        raise ScuffleError("no_stat_block", problems)
    return Imported(fighters, sorted(notes, key=lambda note: note.line or 0), text, readings)
