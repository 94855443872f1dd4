"""A save from before there was first aid does not say what Health each fighter had before their first loss (Y1)."""

from scuffle.formats.save import Save
from scuffle.model import DEAD
from scuffle.session.history import standing


def recall_losses(save: Save) -> None:
    """Its log does. Call this on a save that has just been read."""
    fighters = save.state.fighters
    if any(fighter.health_before_loss is not None for fighter in fighters.values()):
        return
    events = standing(save.events)
    if any(event["type"] == "rest" for event in events):
        return
    for event in events:
        match event:
            case {"type": "damage", "keys": {"target": int(key)}, "health_before": int(had), "health": int(left)} | {
                "type": "strain", "keys": {"fighter": int(key)}, "health_before": int(had), "health": int(left)
            } if left < had and key in fighters and fighters[key].health_before_loss is None:  # fmt: skip
                fighters[key].health_before_loss = max(had, DEAD)
                for change in save.done:
                    if change.first_seq <= event["seq"] <= change.last_seq and (was := change.fighters.get(str(key))):
                        was["health_before_loss"] = None
