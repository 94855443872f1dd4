"""The kinds of number and text that the formats share."""

import re
from typing import Annotated, Any

from scuffle import limits
from scuffle.errors import Path
from scuffle.model.declaring import Schema
from scuffle.model.report import Report
from scuffle.model.vocabulary import ability_name
from scuffle.names import tidy


def plain_signs(text: str) -> str:
    """A number or a die as typed, with an ASCII minus and no spaces around its sign."""
    return re.sub(" ?([+-]) ?", r"\1", re.sub("[\u2010-\u2015\u2212]", "-", tidy(text)))


def _dice(text: str) -> tuple[int, int] | None:
    match = re.fullmatch("([1-9][0-9]{0,19})?[dдк]6?([+-][0-9]{1,20})?", plain_signs(text).lower())
    return match and (int(match[1] or 1), int(match[2] or 0))


def dice_of(amount: int | str) -> tuple[int, int]:
    """How many dice an amount rolls, and the number added to them."""
    return (0, amount) if isinstance(amount, int) else _dice(amount) or (1, 0)


def _modifier(text: str) -> str:
    dice = _dice(text)
    return f"{dice[1]:+}" if dice and dice[0] == 1 else text


def _unsigned(text: str) -> str:
    return plain_signs(text).removeprefix("-")


def _die(text: str) -> str:
    dice = _dice(text)
    return f"{dice[0] if dice[0] > 1 else ''}d{dice[1]:+}" if dice else text


def _check_die(text: str, path: Path, report: Report) -> None:
    if not (match := re.fullmatch("([1-9][0-9]*)?d([+-][0-9]+)?", text)):
        report.error("bad_value.amount", path, value=text[:60])
    elif len(match[1] or "") > len(str(limits.DICE)):
        report.error("limit.dice", path, value=match[1][:60], maximum=limits.DICE)
    elif len(match[2] or "") > len("+999"):
        report.error("limit.number", path, value=text[:60], maximum=limits.NUMBER)


Whole = Annotated[int, Schema(minimum=-limits.NUMBER, maximum=limits.NUMBER, limit="number")]
Points = Annotated[int, Schema(minimum=0, maximum=limits.NUMBER, limit="number")]
# Foundry's GUMSHOE system and many books write armour as what it does to damage, so -1 is armour 1.
ArmorPoints = Annotated[int, Schema(minimum=0, maximum=limits.NUMBER, limit="number", spelling=_unsigned)]
Count = Annotated[int, Schema(minimum=1, maximum=limits.NUMBER, limit="number")]
DamageModifier = Annotated[
    int, Schema(minimum=-limits.NUMBER, maximum=limits.NUMBER, limit="number", spelling=_modifier)
]
Die = Annotated[str, Schema(pattern="^([1-9][0-9]?)?d([+-][0-9]{1,3})?$", spelling=_die, check=_check_die)]
Metres = Annotated[float, Schema(minimum=0, maximum=limits.NUMBER, limit="number")]
HeadCount = Annotated[int, Schema(minimum=1, maximum=limits.FIGHTERS, limit="fighters")]
Place = Annotated[int, Schema(minimum=1)]
NAME_LIMITS: dict[str, Any] = {"minLength": 1, "maxLength": limits.NAME_LENGTH, "limit": "name"}
Name = Annotated[str, Schema(**NAME_LIMITS, spelling=tidy)]
FighterName = Annotated[str, Schema(**NAME_LIMITS, spelling=tidy, refers="fighter")]
WeaponName = Annotated[str, Schema(**NAME_LIMITS, spelling=tidy, refers="weapon")]
AbilityName = Annotated[str, Schema(**NAME_LIMITS, spelling=ability_name)]
_NO_MORE_THAN_FIT: dict[str, Any] = {"maxItems": limits.FIGHTERS, "limit": "fighters"}
# For a list that has an item for each of several fighters.
ANY_FIGHTERS, SOME_FIGHTERS = Schema(**_NO_MORE_THAN_FIT), Schema(minItems=1, **_NO_MORE_THAN_FIT)
FurtherTargets = Annotated[tuple[FighterName, ...], ANY_FIGHTERS]
# A fighter's key in a stored state. Each is noted as it is read, so that one that names nobody is found.
Key = Annotated[int, Schema(check=lambda key, _, report: report.keys.add(key))]
