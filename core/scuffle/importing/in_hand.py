"""Which weapon a fighter starts with, when the source only lists them."""

from collections.abc import Mapping
from typing import Any

from scuffle.model import TABLE, usual_ability


def promise(weapon: Mapping[str, Any], ratings: Mapping[str, int]) -> tuple[int, ...]:
    """The weapon with the highest is in hand: no grenade, trained, more than a fist, shoots, hits hard.

    `weapon` is an entry's, and `ratings` has each ability that its owner has.
    """
    kind = weapon["type"]
    ability, damage = weapon.get("ability") or usual_ability(kind), weapon.get("damage")
    modifier = TABLE[kind].modifier if damage is None else damage
    shoots = bool(TABLE[kind].reach) and kind != "stun-gun"
    return (kind != "grenade", ability in ratings, kind != "fist", shoots, modifier, ratings.get(ability, 0))
