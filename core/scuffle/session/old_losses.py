"""A save from before there was first aid does not say what Health each fighter had before their first loss (Y1)."""

from scuffle.formats.save import Save
from scuffle.model import DEAD, Entry
from scuffle.session.history import standing


def recall_losses(save: Save) -> None:
    """Its log does. Call this on a save that has just been read."""
    fighters = save.state.fighters
    if any(fighter.health_before_loss is not None for fighter in fighters.values()):
        return
    events = standing(save.events)
    if any(event["type"] == "rest" for event in events):
        return
    for key, event in _first_losses(events, {fighter.name: key for key, fighter in fighters.items()}).items():
        if key in fighters:
            fighters[key].health_before_loss = max(event["health_before"], DEAD)
            for change in save.done:
                if change.first_seq <= event["seq"] <= change.last_seq and (was := change.fighters.get(str(key))):
                    was["health_before_loss"] = None


def _first_losses(events: list[Entry], keys: dict[str, int]) -> dict[int, Entry]:
    """The oldest logs have names and no keys. So this reads backwards, from today's names to each earlier one."""
    first: dict[int, Entry] = {}
    for event in reversed(events):
        match event:
            case {"type": "set", "fighter": str(old), "changes": {"name": str(new)}} if new in keys:
                keys[old] = keys.pop(new)
            case {"type": "join", "fighter": str(name)}:
                keys.pop(name, None)
            case {"type": "damage" | "strain", "health_before": int(had), "health": int(left)} if left < had:
                role = "target" if event["type"] == "damage" else "fighter"
                named = event["keys"] if isinstance(event.get("keys"), dict) else {}
                if isinstance(key := named.get(role) or keys.get(str(event.get(role))), int):
                    first[key] = event
    return first
