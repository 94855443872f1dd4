"""What the system took from a sheet for an attack, worked out from the writes that the roller's client made."""

from dataclasses import dataclass
from typing import NamedTuple

from scuffle.errors import ScuffleError
from scuffle_bridge.actors.sheet import label, table, whole
from scuffle_bridge.foundry.attacks.message import AttackMessage
from scuffle_bridge.foundry.sync.pairs import Pair


class _Write(NamedTuple):
    """One write to an item's `pool` or `ammo`."""

    item: str
    part: str
    before: int
    taken: int


@dataclass(frozen=True)
class Costs:
    """Points by ability, for the spend and to support automatic fire. Then the rounds taken, and the count before."""

    spend: dict[str, int]
    support: dict[str, int]
    rounds: int
    rounds_before: int


def _read(writes: list[object]) -> list[_Write]:
    return [
        _Write(label(write.get("item")), label(write.get("part")), before, max(0, before - after))
        for write in map(table, writes)
        if (before := whole(write.get("before"))) is not None and (after := whole(write.get("after"))) is not None
    ]


def of_attack(pair: Pair, message: AttackMessage, sent: list[object], repeats: int) -> Costs:
    """An attack begins by writing its ability's pool, even unchanged. Whatever came before that was done by hand.

    `repeats` counts the further clicks of a double click, whose writes follow.
    """
    items, writes = pair.sheet.items, _read(sent)
    named = table(items.get(message.weapon), "system").get("ability")
    ability = next((key for key, one in items.items() if (one["type"], one["name"]) == ("generalAbility", named)), None)
    starts = [at for at, one in enumerate(writes) if (one.item, one.part) == (ability, "pool")]
    ours = writes[starts[-1 - max(0, repeats) :][0] :] if starts else writes[-1:]
    pools = {one.item: one.taken for one in ours[::-1] if one.part == "pool" and starts}
    support = {item: taken for item, taken in pools.items() if taken and item != ability and message.mode == "auto"}
    names = {item: name for name, item in pair.link.items.items()}
    if (message.spend and not starts) or support.keys() - names:
        raise ScuffleError("sheet_attack.charges")
    # Points beyond the spend, such as a range's, are no part of our attack, and stay spent.
    spend = {names[ability]: min(pools[ability], message.spend)} if starts and ability in names else {}
    fired = next((one for one in ours if (one.item, one.part) == (message.weapon, "ammo") and one.taken), None)
    rounds = (fired.taken, fired.before) if fired else (0, 0)
    return Costs(spend, {names[item]: taken for item, taken in support.items()}, *rounds)
