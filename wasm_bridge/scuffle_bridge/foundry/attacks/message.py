"""Reads the chat message of an attack from the sheet. It comes from a player's client, so any part may be anything.

Up to 10.123 its weapon and range are attributes of its content. Later they are in its `system`. The dice are one
Roll in every version: a pool of the hit, "1d6 + spend + …", and then of each roll of damage.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from scuffle import limits
from scuffle.dice import FACES
from scuffle.errors import ScuffleError
from scuffle_bridge.actors.sheet import Json, label, table, whole

_BANDS = {"point blank": "point-blank", "close range": "close", "near range": "near", "long range": "long"}
# A range selector starts on point-blank, so that band may not have been chosen. Up to 10.123 only the character sheet
# has a selector, and it alone spells the band with capitals. Later both sheets have one, and use lower case.
_PRESELECTED = "Point Blank"
# A single shot names no mode, since the system fires nothing else while its autofire is off.
_MODES = {"single": None, "burst": "burst", "fullAuto": "auto"}
_MOST_DICE = 4 * limits.FIGHTERS


@dataclass(frozen=True)
class AttackMessage:
    """`weapon` is an item's id, and `targets` are tokens' uuids."""

    weapon: str
    band: str
    band_chosen: bool
    mode: str | None
    targets: list[str]
    spend: int
    hit: int
    damage: list[int]


def read_message(message: Json) -> AttackMessage:
    try:
        return _read(message)
    except (LookupError, TypeError, ValueError, RecursionError):
        raise ScuffleError("sheet_attack.unreadable") from None


def _read(message: Json) -> AttackMessage:
    if message.get("type") == "attack":
        system = table(message, "system")
        weapon, band = str(system["weaponUuid"]).rpartition(".")[2], system["rangeName"]
        mode = _MODES[system.get("fireMode", "single")]
        targets = [str(target["tokenUuid"]) for target in system.get("targets", ())]
        chosen = str.lower(band) != _PRESELECTED.lower()
    else:
        weapon, band = (
            re.findall(f'\\sdata-{name}="([^"]*)"', message["content"])[0] for name in ("weapon-id", "range")
        )
        mode, targets, chosen = None, [], band != _PRESELECTED
    if (known := _BANDS.get(str.lower(band))) is None:
        raise ScuffleError("sheet_attack.range", range=label(band))
    roll = message["rolls"][0]
    hit, *damage = (json.loads(roll) if isinstance(roll, str) else roll)["terms"][0]["rolls"][:_MOST_DICE]
    _, plus, number, *_ = hit["terms"]
    if plus["operator"] != "+" or (spend := whole(number["number"])) is None or spend < 0:
        raise ValueError(number)
    return AttackMessage(weapon, known, chosen, mode, targets, spend, _face(hit), [*map(_face, damage)])


def _face(roll: Any) -> int:
    die = roll["terms"][0]
    (result,) = die["results"]
    if die["faces"] != len(FACES) or type(face := result["result"]) is not int or face not in FACES:
        raise ValueError(die)
    return face
