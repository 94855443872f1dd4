"""Several encounters as one, so that a party file can meet any foes."""

from collections.abc import Mapping, Sequence
from typing import Any

from scuffle import limits
from scuffle.formats.enrolling import TakenNames, drop_stale_target, enrol, head_count
from scuffle.formats.migrations import ENCOUNTER
from scuffle.importing.notes import Note, noting, past_limit
from scuffle.model import SIDES

Json = dict[str, Any]


def merge(encounters: Sequence[Mapping[str, Any]], files: Sequence[str] = ()) -> tuple[Json, list[Note]]:
    """Takes canonical encounter JSON, in which a side may be missing and a target may be in another encounter.

    The first fighter keeps a name; the last encounter decides a rule and the title. `files` name them in notes.
    """
    total = head_count(encounters)
    if total > limits.FIGHTERS:
        raise past_limit("fighters", total, limits.FIGHTERS)
    merged: Json = {"version": ENCOUNTER.version, "name": None, "notes": "", "rules": {}} | {side: [] for side in SIDES}
    taken = TakenNames()
    notes: list[Note] = []
    aiming: list[tuple[Json, str | None]] = []
    for place, encounter in enumerate(encounters):
        file = (files[place] or None) if files else None
        _settle(merged, encounter, notes, file)
        aiming += [(entry, file) for entry in enrol(merged, encounter, taken, noting(notes, file))]
    for entry, file in aiming:
        drop_stale_target(entry, taken, noting(notes, file))
    return {key: value for key, value in merged.items() if value or key in SIDES[:2]}, notes


def _settle(merged: Json, encounter: Mapping[str, Any], notes: list[Note], file: str | None) -> None:
    for rule, value in encounter.get("rules", {}).items():
        if merged["rules"].get(rule, value) != value:
            notes.append(Note("rule_changed", {"rule": rule, "old": merged["rules"][rule], "new": value}, file=file))
        merged["rules"][rule] = value
    if title := encounter.get("name"):
        if merged["name"] not in (None, title):
            notes.append(Note("rule_changed.title", {"old": merged["name"], "new": title}, file=file))
        merged["name"] = title
    merged["notes"] = "\n\n".join(filter(None, (merged["notes"], encounter.get("notes"))))
