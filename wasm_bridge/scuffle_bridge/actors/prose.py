"""The notes on an actor and on its weapons. A rule that is beyond doubt becomes a field, and the rest stays notes."""

import re
from copy import deepcopy
from typing import Any

from scuffle.importing import Note, read_rules
from scuffle_bridge.actors.rich_text import as_text
from scuffle_bridge.actors.sheet import Json, Sheet
from scuffle_bridge.actors.stored import fingerprint, stored_on
from scuffle_bridge.actors.weapons import Weapon

_LONGEST_NOTES = 8000
_BRACKETS = re.compile(r"\(([^()]++)\)")


def with_prose(sheet: Sheet, stated: Json, weapons: list[Weapon]) -> dict[str, Any]:
    """The entry with its notes, and the rules in them. What it has `stated` already stands."""
    entry = deepcopy(dict(stated))
    own = "\n\n".join(filter(None, (as_text(sheet.system.get(key)) for key in ("notes", "gmNotes"))))
    # Notes that Scuffle wrote are what was left after a reading, which the GM may since have corrected.
    is_ours = stored_on(sheet.actor).get("notes") == fingerprint(own)
    kept = [own if is_ours else _read(sheet, own, entry)]
    if kept[0] and not is_ours:
        sheet.note("kept_in_notes.sheet")
    for place, weapon in enumerate(weapons):
        name = weapon.entry.get("name", weapon.entry["type"])
        if not weapon.is_ours:
            _read(sheet, "\n".join(_BRACKETS.findall(name)), entry, place)
        if left := _read(sheet, weapon.notes, entry, place):
            kept.append(f"{name}: {left}")
            sheet.note("kept_in_notes.weapon", weapon=name)
    text = "\n\n".join(filter(None, (*kept, ", ".join(sheet.foreign))))
    if len(text) > _LONGEST_NOTES:
        sheet.note("left_out.notes", maximum=_LONGEST_NOTES)
    return entry | {"notes": text[:_LONGEST_NOTES]} if text else entry


def _read(sheet: Sheet, prose: str, entry: dict[str, Any], place: int | None = None) -> str:
    """Returns what stays in the notes. With a `place`, the prose is that weapon's."""
    if not prose:
        return ""
    trial = deepcopy(entry)
    ruled = read_rules(prose, trial, None if place is None else trial["weapons"][place])
    of_wielder = set() if place is None else {key for key in trial if trial[key] != entry.get(key)} - {"weapons"}
    # A weapon's notes may count the strikes of the one in hand. A "half damage" there is more likely its victim's.
    if of_wielder and (place or of_wielder - {"attacks", "routine"}):
        return prose
    entry.update(trial)
    sheet.notes += [Note(note.key, note.details) for note in ruled.notes]
    # That count then stands for the fighter's whole turn, which is only nearly what was written.
    return prose if of_wielder else ruled.left.strip()
