"""D4. A double-barrel may fire both barrels for +1, at point-blank or close. A volley always does (U2)."""

from dataclasses import replace

from scuffle.errors import ScuffleError
from scuffle.model import Field, Fighter, State, Weapon
from scuffle.model.agenda import Blow, Modifier
from scuffle.rules.rule import Aim, Rule

_ABOUT = "+1 damage with a double-barrel at point-blank or close (D4)."
CHOSEN = Field("both_barrels", bool, False, _ABOUT, players=True, always_logged=True)


class BothBarrels(Rule):
    number, choices, shots = "D4", (CHOSEN,), 2

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        if not CHOSEN.of(aim):
            return aim
        if aim.weapon.type != "double-barrel":
            raise ScuffleError("both_barrels.weapon")
        if aim.band not in ("point-blank", "close"):
            raise ScuffleError("both_barrels.range")
        return replace(aim, blow=self.volley(aim.weapon, aim.blow))

    def volley(self, gun: Weapon, blow: Blow) -> Blow:
        return blow.plus(Modifier("both-barrels", 1, self.number)) if gun.type == "double-barrel" else blow
