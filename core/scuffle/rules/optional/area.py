"""C6. A weapon with an area attacks several fighters with one test."""

from dataclasses import replace
from typing import Annotated

from scuffle import limits
from scuffle.model import Field, Fighter, State
from scuffle.model.declaring import Schema
from scuffle.rules.rule import Aim, Rule

_Size = Annotated[int, Schema(minimum=1, maximum=limits.FIGHTERS, limit="fighters")]
AREA: Field[int | None] = Field("area", _Size | None, None, "How many it attacks at once. A grenade has 4 (C6).")


class Area(Rule):
    number, properties = "C6", (AREA,)

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        return replace(aim, usual_targets=size, most_targets=size) if (size := aim.weapon.has(AREA)) else aim
