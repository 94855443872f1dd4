"""The dice that an attack from the sheet brings with it. Each goes to the roll that it was thrown for."""

import json

from scuffle.model import State
from scuffle_bridge.foundry.record.record import SheetDice
from scuffle_bridge.foundry.world.snapshot import Json


def take(state: State, own: SheetDice) -> Json | None:
    """The die that the fight waits on, if they have thrown one for it."""
    step, face = state.agenda[0], None
    cause = getattr(getattr(step, "blow", None), "cause", None)
    if step.step == "attack":
        # With the hit die used, this is a further attack, played by policy.
        face, own.hit, own.damage = own.hit, None, own.damage if own.hit else []
    elif own.damage and (step.step == "critical" or (step.step == "damage" and cause in ("attack", "misfire"))):
        face = own.damage.pop(0)
    return {"face": face, "roll": _as_roll(face)} if face else None


def _as_roll(face: int) -> str:
    """Written afresh: the GM posts it, so nothing else of what a player sent may reach the chat."""
    results = [{"result": face, "active": True}]
    die = {"class": "Die", "options": {}, "evaluated": True, "number": 1, "faces": 6, "modifiers": []}
    roll = {"class": "Roll", "options": {}, "dice": [], "formula": "1d6", "terms": [die | {"results": results}]}
    return json.dumps(roll | {"total": face, "evaluated": True}, separators=(",", ":"))
