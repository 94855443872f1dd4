"""Fighters from several encounters in one: each gets a name of their own, and targets follow."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from typing import Any

from scuffle import limits
from scuffle.errors import Problem, ScuffleError
from scuffle.formats import so_far
from scuffle.formats.migrations import ENCOUNTER
from scuffle.model import SIDES
from scuffle.names import fold

Json = dict[str, Any]
# Takes the key of a `note.*`, and its details.
Tell = Callable[[str, Json], None]


def names_of(name: str, count: int | None) -> list[str]:
    return [f"{name} {number}" for number in range(1, count + 1)] if count and count > 1 else [name]


class TakenNames:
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


def joined(parts: Sequence[tuple[Mapping[str, Any], Tell]], former_ids: Mapping[str, str] = {}) -> Json:
    """Takes canonical encounters, in which a side may be missing and a target may be in another encounter.

    The first fighter keeps a name; the last encounter decides a rule and the title. A target that is nobody's handle
    is looked up in `former_ids`, which gives names.
    """
    total = sum(entry.get("count") or 1 for part, _ in parts for side in SIDES for entry in part.get(side, ()))
    if total > limits.FIGHTERS:
        raise ScuffleError("limit", [Problem("limit.fighters", (), {"value": total, "maximum": limits.FIGHTERS})])
    merged: Json = {"version": ENCOUNTER.version, "name": None, "notes": "", "rules": {}} | {side: [] for side in SIDES}
    taken, entries = TakenNames(), []
    for part, tell in parts:
        _settle(merged, part, tell)
        entries += [(entry, tell) for entry in _enrol(merged, part, taken, tell)]
    for entry, tell in entries:
        if (target := entry.get("target", "")) in former_ids and target not in taken:
            target = entry["target"] = former_ids[target]
        if target and target not in taken:
            tell("target_missing", {"name": entry["name"], "target": entry.pop("target")})
    return {key: value for key, value in merged.items() if value or key in SIDES[:2]}


def _settle(merged: Json, encounter: Mapping[str, Any], tell: Tell) -> None:
    for rule, value in encounter.get("rules", {}).items():
        if merged["rules"].get(rule, value) != value:
            tell("rule_changed", {"rule": rule, "old": merged["rules"][rule], "new": value})
        merged["rules"][rule] = value
    if title := encounter.get("name"):
        if merged["name"] not in (None, title):
            tell("rule_changed.title", {"old": merged["name"], "new": title})
        merged["name"] = title
    merged["notes"] = "\n\n".join(filter(None, (merged["notes"], encounter.get("notes"))))


def _enrol(merged: Json, encounter: Mapping[str, Any], taken: TakenNames, tell: Tell) -> list[Json]:
    added: list[Json] = []
    # What each handle meant inside this encounter, so that its targets follow a renamed fighter.
    now_called: dict[str, str] = {}
    # Among favourite targets, "Thug" also stands for all of a counted entry (P5).
    counted: dict[str, str] = {}
    for side in SIDES:
        for entry in deepcopy(list(encounter.get(side, ()))):
            old, count, handle = entry["name"], entry.get("count"), entry.get("id")
            clashing_id = handle and handle in taken
            new = entry["name"] = taken.free_name(old, count)
            for before, after in zip(names_of(old, count), names_of(new, count), strict=True):
                now_called.setdefault(fold(before), after)
            counted.setdefault(fold(old), new)
            if new != old:
                tell("renamed", {"old": old, "new": new})
            if clashing_id:
                tell("renamed.id", {"name": new, "id": entry.pop("id")})
                now_called.setdefault(fold(handle), new)
            elif handle:
                taken.take(handle)
            merged[side].append(entry)
            added.append(entry)
    for entry in added:
        if entry.get("target"):
            entry["target"] = now_called.get(fold(entry["target"]), entry["target"])
        if favourites := (entry.get("tactics") or {}).get("targets"):
            entry["tactics"]["targets"] = [now_called.get(fold(n)) or counted.get(fold(n), n) for n in favourites]
    if theirs := encounter.get("so_far"):
        theirs = so_far.renamed(theirs, lambda name: now_called.get(fold(name), name))
        merged["so_far"] = so_far.combined(merged.get("so_far", {}), theirs)
    return added
