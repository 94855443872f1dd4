"""Several encounters as one, so that a party file can meet any foes."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from scuffle.formats.enrolling import joined
from scuffle.importing.notes import Note, noting


def merge(encounters: Sequence[Mapping[str, Any]], files: Sequence[str] = ()) -> tuple[dict[str, Any], list[Note]]:
    """The encounters `joined`, with notes of what had to be settled. `files` name the encounters in those notes."""
    notes: list[Note] = []
    return joined([(one, noting(notes, file or None)) for one, file in zip_longest(encounters, files)]), notes
