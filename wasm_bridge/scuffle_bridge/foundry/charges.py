"""What the system took from a sheet for an attack, and how much of that the fight has already taken up as an edit."""

from dataclasses import dataclass

from scuffle.errors import ScuffleError
from scuffle_bridge.actors.sheet import Json, label, table, whole
from scuffle_bridge.foundry.attack_message import AttackMessage
from scuffle_bridge.foundry.record import Link


@dataclass(frozen=True)
class Charge:
    """One write of the roller's client to an item's `pool` or `ammo`."""

    item: str
    part: str
    before: int
    after: int
    # It exactly undid an edit by hand, so the sheet may never have been seen to change.
    undid_edit: bool = False

    @property
    def taken(self) -> int:
        return max(0, self.before - self.after)


def _read(writes: list[object]) -> list[Charge]:
    charges, latest = [], dict[tuple[str, str], tuple[int, int]]()
    for write in map(table, writes):
        place = label(write.get("item")), label(write.get("part"))
        if (before := whole(write.get("before"))) is not None and (after := whole(write.get("after"))) is not None:
            charges.append(Charge(*place, before, after, latest.get(place) == (after, before)))
            latest[place] = before, after
    return charges


def of_attack(
    actor: Json, message: AttackMessage, writes: list[object], repeats: int
) -> tuple[list[Charge], list[Charge], Charge | None]:
    """The weapon's ability, if anything was spent; those that support automatic fire; and the ammunition.

    An attack begins by writing its ability's pool, even unchanged. Whatever came before that was done by hand.
    `repeats` counts the further clicks of a double click, whose writes follow.
    """
    items, charges = actor.get("items", ()), _read(writes)
    named = next((table(item, "system").get("ability") for item in items if item["_id"] == message.weapon), None)
    ability = next((one["_id"] for one in items if one["type"] == "generalAbility" and one["name"] == named), None)
    starts = [at for at, one in enumerate(charges) if (one.item, one.part) == (ability, "pool")]
    if not starts and message.spend:
        raise ScuffleError("sheet_attack.charges")
    ours = charges[starts[-1 - max(0, repeats) :][0] :] if starts else charges[-1:]
    rounds = next((one for one in ours if (one.item, one.part) == (message.weapon, "ammo") and one.taken), None)
    first = {one.item: one for one in ours[::-1] if one.part == "pool" and starts}
    pools = [one for one in first.values() if one.taken]
    support = [one for one in pools if one.item != ability and message.mode == "auto"]
    return [one for one in pools if one.item == ability], support, rounds


def is_taken_up(link: Link, key: str, now: int, charge: Charge) -> bool:
    """Whether the fight's value, `now`, has come from the sheet since the charge was made."""
    if link.agreed.get(key) != now:
        return False
    if key not in link.recounted:
        return charge.undid_edit and now == charge.after
    return now != charge.before or link.recounted[key][0] == charge.after


def overwritten(link: Link, key: str, now: int, charge: Charge) -> int:
    """By how much the fight was ahead of the sheet that was charged. It is told once."""
    shown, ours = link.recounted.get(key, (now, now))
    link.recounted[key] = now, now
    return ours - shown if shown == charge.before else 0
