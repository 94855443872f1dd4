"""The optional rules' fields that a sheet has a place for: an NPC's stats and flags, and a weapon's fire."""

import re
from collections.abc import Mapping
from typing import Any

from scuffle import formats
from scuffle.importing import USUAL_FEAR
from scuffle_bridge.actors.sheet import Json, Sheet, bounded, label, whole

# A stat of the system's, its field, and what the field is when the stat shows 0.
_STATS = (("alertness", "alertness_mod", 0), ("stealth", "stealth_mod", 0), ("stabilityLoss", "fear", USUAL_FEAR))
# A flag of the system's, its field, and the value of the flag that turns the field on.
_FLAGS = (("isHuman", "inhuman", False), ("immuneToLethality", "ignores_lethality", True))
_FIRE = {"selective": "selective", "alwaysAuto": "auto"}
_MOST_FACES = 6


def stats_for(fighter: Json) -> dict[str, int]:
    return {stat: fighter[field] - base for stat, field, base in _STATS if fighter.get(field)}


def creature_fields(sheet: Sheet, written: Json) -> dict[str, Any]:
    """What the sheet says, besides the stats that Scuffle has `written` there. None clears a field."""
    found: dict[str, Any] = {field: True for flag, field, on in _FLAGS if sheet.system.get(flag) is on}
    for stat, field, base in _STATS if sheet.is_npc else ():
        shown = sheet.stat(stat, field)
        # Every sheet starts at 0, so a Stability Loss of 0 is a person's, and not "+0".
        if shown is not None and shown != written.get(stat, 0):
            found[field] = (max(0, bounded(base + shown)) if base else shown) if shown else None
            if base and found[field]:
                sheet.note("rule_read.fear", shown=f"{shown:+}", field=field, value=found[field])
    for field, value in found.items():
        if value and field != "fear":
            sheet.note("rule_read.sheet", field=field, value=value)
    return found


def weapon_fields(sheet: Sheet, name: str, fields: Json) -> dict[str, str]:
    """Single shots and no Lethality are the system's defaults, and so say nothing."""
    found = {"fire": fire} if (fire := _FIRE.get(label(fields.get("fireModes")))) else {}
    if given := fields.get("lethality"):
        if lethality := _lethality(given):
            found["lethality"] = lethality
        else:
            sheet.note("unreadable.sheet", what="lethality", value=formats.shown(given))
    if found and not sheet.world.lethality_and_autofire:
        sheet.note("left_out.fire", weapon=name)
        return {}
    for field, value in found.items():
        sheet.note("rule_read.sheet_weapon", weapon=name, field=field, value=value)
    return found


def _lethality(given: object) -> str | None:
    """The system's object, or a rating or "L2*" that a module or a macro wrote."""
    if isinstance(given, str) and re.fullmatch(r"L?[0-9]\*{0,6}H{0,6}", given := given.strip().upper()):
        return "L" + given.removeprefix("L")
    parts = given if isinstance(given, Mapping) else {"rating": given}
    rating, stars, hurts = (whole(parts.get(key, 0)) for key in ("rating", "asterisks", "hs"))
    if rating in range(10) and stars in range(_MOST_FACES + 1) and hurts in range(_MOST_FACES + 1):
        return f"L{rating}" + "*" * (stars or 0) + "H" * (hurts or 0)
    return None
