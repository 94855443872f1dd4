"""D4. A double-barrel may fire both barrels for +1, at point-blank or close. A volley always does (U2)."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.model import Field, Fighter, State, Weapon
from scuffle.model.agenda import Blow, Modifier
from scuffle.rules.rule import Aim, Rule

_ABOUT = "+1 damage with a double-barrel at point-blank or close (D4)."
CHOSEN = Field("both_barrels", bool, False, _ABOUT, players=True, logged="always")
_BOTH = Modifier("both-barrels", 1, "D4")


class BothBarrels(Rule):
    number, choices = "D4", (CHOSEN,)

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        if not CHOSEN.of(aim):
            return aim
        if aim.weapon.type != "double-barrel":
            raise ScuffleError("both_barrels.weapon")
        if aim.band not in ("point-blank", "close"):
            raise ScuffleError("both_barrels.range")
        return replace(aim, blow=aim.blow.plus(_BOTH))

    def wield(self, target: Fighter, weapon: Weapon, blow: Blow) -> Blow:
        return blow.plus(_BOTH) if blow.cause == "volley" and weapon.type == "double-barrel" else blow

    def shots(self, attack: Mapping[str, Any]) -> int:
        return 2 if attack.get(CHOSEN.name) else 1
