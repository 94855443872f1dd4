"""Several encounters as one, so that a party file can meet any foes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from scuffle import limits
from scuffle.formats.migrations import ENCOUNTER
from scuffle.importing.notes import Note, past_limit
from scuffle.model import SIDES
from scuffle.names import fold

Json = dict[str, Any]


def names_of(name: str, count: int | None) -> list[str]:
    return [f"{name} {number}" for number in range(1, count + 1)] if count and count > 1 else [name]


class Roll:
    """The names and ids that are taken."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._tries: Counter[str] = Counter()

    def __contains__(self, handle: str) -> bool:
        return fold(handle) in self._taken

    def take(self, handle: str) -> None:
        self._taken.add(fold(handle))

    def free_name(self, name: str, count: int | None = None) -> str:
        """Take this name, or "Thug (2)" if it is not free."""
        chosen = name
        while any(each in self for each in names_of(chosen, count)):
            self._tries[fold(name)] += 1
            # Room for this number and for a count's.
            chosen = f"{name[: limits.NAME_LENGTH - 12].rstrip()} ({self._tries[fold(name)] + 1})"
        self._taken.update(map(fold, names_of(chosen, count)))
        return chosen


def merge(encounters: Sequence[Mapping[str, Any]], files: Sequence[str] = ()) -> tuple[Json, list[Note]]:
    """Takes canonical encounter JSON, in which a side may be missing and a target may be in another encounter.

    The first fighter keeps a name; the last encounter decides a rule and the title. `files` name them in notes.
    """
    total = sum(entry.get("count") or 1 for each in encounters for side in SIDES for entry in each.get(side, ()))
    if total > limits.FIGHTERS:
        raise past_limit("fighters", total, limits.FIGHTERS)
    merged: Json = {"version": ENCOUNTER.version, "name": None, "notes": "", "rules": {}} | {side: [] for side in SIDES}
    roll = Roll()
    notes: list[Note] = []
    aiming: list[tuple[Json, str | None]] = []
    for place, encounter in enumerate(encounters):
        file = (files[place] or None) if files else None
        _settle(merged, encounter, notes, file)
        aiming += [(entry, file) for entry in _enrol(merged, encounter, roll, notes, file) if entry.get("target")]
    for entry, file in aiming:
        if entry["target"] not in roll:
            notes.append(Note("target_missing", {"name": entry["name"], "target": entry.pop("target")}, file=file))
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


def _enrol(merged: Json, encounter: Mapping[str, Any], roll: Roll, notes: list[Note], file: str | None) -> list[Json]:
    added: list[Json] = []
    # What each handle meant inside this encounter, so that its targets follow a renamed fighter.
    now_called: dict[str, str] = {}
    for side in SIDES:
        for entry in deepcopy(list(encounter.get(side, ()))):
            old, count, handle = entry["name"], entry.get("count"), entry.get("id")
            clashing_id = handle and handle in roll
            new = entry["name"] = roll.free_name(old, count)
            for before, after in zip(names_of(old, count), names_of(new, count), strict=True):
                now_called.setdefault(fold(before), after)
            if new != old:
                notes.append(Note("renamed", {"old": old, "new": new}, file=file))
            if clashing_id:
                notes.append(Note("renamed.id", {"name": new, "id": entry.pop("id")}, file=file))
                now_called.setdefault(fold(handle), new)
            elif handle:
                roll.take(handle)
            merged[side].append(entry)
            added.append(entry)
    for entry in added:
        if entry.get("target"):
            entry["target"] = now_called.get(fold(entry["target"]), entry["target"])
    return added
