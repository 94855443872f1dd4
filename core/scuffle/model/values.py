"""The kinds of number and text that the formats share."""

import re
from typing import Annotated

from scuffle import limits
from scuffle.errors import Path
from scuffle.model.declaring import Schema
from scuffle.model.report import Report
from scuffle.model.vocabulary import ability_name
from scuffle.names import tidy


def plain_signs(text: str) -> str:
    """A number or a die as typed, with an ASCII minus and no spaces around its sign."""
    return re.sub(" ?([+-]) ?", r"\1", re.sub("[\u2010-\u2015\u2212]", "-", tidy(text)))


def _die_modifier(text: str) -> str | None:
    match = re.fullmatch("(?:1?[dдк]6?)([+-][0-9]{1,20})?", plain_signs(text).lower())
    return match and (match[1] or "+0")


def _modifier(text: str) -> str:
    return _die_modifier(text) or text


def _die(text: str) -> str:
    modifier = _die_modifier(text)
    return text if modifier is None else f"d{int(modifier):+}"


def _check_die(text: str, path: Path, report: Report) -> None:
    if not re.fullmatch("d([+-][0-9]+)?", text):
        report.error("bad_value.amount", path, value=text[:60])
    elif len(text) > len("d+999"):
        report.error("limit.number", path, value=text[:60], maximum=limits.NUMBER)


Whole = Annotated[int, Schema(minimum=-limits.NUMBER, maximum=limits.NUMBER, limit="number")]
Points = Annotated[int, Schema(minimum=0, maximum=limits.NUMBER, limit="number")]
DamageModifier = Annotated[
    int, Schema(minimum=-limits.NUMBER, maximum=limits.NUMBER, limit="number", spelling=_modifier)
]
Die = Annotated[str, Schema(pattern="^d([+-][0-9]{1,3})?$", spelling=_die, check=_check_die)]
Name = Annotated[str, Schema(minLength=1, maxLength=limits.NAME_LENGTH, limit="name", spelling=tidy)]
AbilityName = Annotated[str, Schema(minLength=1, maxLength=limits.NAME_LENGTH, limit="name", spelling=ability_name)]
# A fighter's key in a stored state. Each is noted as it is read, so that one that names nobody is found.
Key = Annotated[int, Schema(check=lambda key, _, report: report.keys.add(key))]
