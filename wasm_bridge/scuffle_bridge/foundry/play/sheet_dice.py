"""The dice that an attack from the sheet brings with it. Each goes to the roll that it was thrown for."""

import json
from collections.abc import Iterator

from scuffle.model import State
from scuffle.session import Session
from scuffle_bridge.foundry.record.record import SheetDice


def _take(state: State, own: SheetDice) -> int | None:
    """The face for the die that the fight waits on, if they have thrown one for it."""
    step = state.agenda[0]
    if step.step == "attack":
        face, own.hit = own.hit, None
        if face is None:
            # A further attack, played by policy.
            own.damage = []
        return face
    cause = getattr(getattr(step, "blow", None), "cause", None)
    is_damage = step.step == "critical" or (step.step == "damage" and cause in ("attack", "misfire"))
    return own.damage.pop(0) if is_damage and own.damage else None


def dealt(trial: Session, own: SheetDice, others: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Each face with its Roll, in the order that the command begun in `trial` draws them, until `others` run out."""
    while trial.state.pending and trial.state.pending.kind == "die":
        face = _take(trial.state, own)
        die = (face, _as_roll(face)) if face else next(others, None)
        if die is None:
            return
        yield die
        trial.play({"do": "die", "face": die[0]})


def _as_roll(face: int) -> str:
    """Written afresh: the GM posts it, so nothing else of what a player sent may reach the chat."""
    results = [{"result": face, "active": True}]
    die = {"class": "Die", "options": {}, "evaluated": True, "number": 1, "faces": 6, "modifiers": []}
    roll = {"class": "Roll", "options": {}, "dice": [], "formula": "1d6", "terms": [die | {"results": results}]}
    return json.dumps(roll | {"total": face, "evaluated": True}, separators=(",", ":"))
