"""C6. A weapon with an area attacks several fighters with one test."""

from dataclasses import replace

from scuffle.model import Field, Fighter, State
from scuffle.model.values import HeadCount
from scuffle.rules.rule import Aim, Rule

AREA: Field[int | None] = Field("area", HeadCount | None, None, "How many it attacks at once. A grenade has 4 (C6).")


class Area(Rule):
    number, properties = "C6", (AREA,)

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        return replace(aim, usual_targets=size, most_targets=size) if (size := aim.weapon.has(AREA)) else aim
