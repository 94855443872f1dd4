"""X9. Bursts, which hit up to three times, and automatic fire, which sweeps any number of targets with Lethality."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.model import Extras, Field, Fighter, Rules, State, Weapon
from scuffle.model.agenda import Blow, Payment
from scuffle.model.values import AbilityName, Points
from scuffle.model.vocabulary import role_of
from scuffle.rules import spending
from scuffle.rules.optional.lethality import LETHAL
from scuffle.rules.rule import Aim, Blows, Rule, Success

BURST_COST, AUTO_COST = 3, 5
_MARGIN_A_HIT, _MOST_HITS = 3, 3
# The rules count no ammunition. These are for sheets that do.
_ROUNDS = {"burst": 3, "auto": 10}

_Fire = Literal["single", "selective", "auto"]
_Mode = Literal["single", "burst", "auto"]
FIRE: Field[_Fire | None] = Field("fire", _Fire | None, None, "By default single; an smg's is selective (X9).")
_ABOUT_MODE = "For a selective weapon: a burst spends at least 3, and automatic fire 5 (X9)."
MODE: Field[_Mode | None] = Field("mode", _Mode | None, None, _ABOUT_MODE, players=True)
_ABOUT_SUPPORT = "Athletics or Stability, name to points, that pay part of automatic fire's 5 (X9)."
SUPPORT: Field[Mapping[str, int]] = Field(
    "support", dict[AbilityName, Points], {}, _ABOUT_SUPPORT, players=True, quick=False, logged="never"
)


def mode_of(weapon: Weapon, choices: Extras) -> str:
    return choices.get(MODE.name) or ("auto" if weapon.has(FIRE) == "auto" else "single")


class AutomaticFire(Rule):
    number, choices, properties, marks = "X9", (MODE, SUPPORT), (FIRE,), (MODE,)

    def check(self, rules: Rules, weapon: Weapon, choices: Extras) -> None:
        mode, fire = mode_of(weapon, choices), weapon.has(FIRE) or "single"
        if fire not in ("selective", mode):
            raise ScuffleError(f"invalid_command.fire_{fire}", weapon=weapon.name)
        if (support := choices.get(SUPPORT.name)) and mode != "auto":
            raise ScuffleError("invalid_command.support_mode")
        if stray := [name for name in support or () if name != "athletics" and role_of(name) != "stability"]:
            raise ScuffleError("invalid_command.support", ability=stray[0])

    def wield(self, target: Fighter, weapon: Weapon, blow: Blow) -> Blow:
        return blow.marked(MODE, "auto").marked(LETHAL, LETHAL.of(blow) or "L1") if weapon.has(FIRE) == "auto" else blow

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        mode = mode_of(aim.weapon, aim.extras)
        if mode == "single":
            return aim
        blow = aim.blow.marked(MODE, mode)
        if mode == "burst":
            return replace(aim, blow=blow, least_spend=BURST_COST)
        support, needed = dict[str, int](), 0 if aim.weapon.has(FIRE) == "auto" else AUTO_COST
        for name, offered in SUPPORT.of(aim).items():
            spending.check_pool(attacker, own := attacker.ability_called(name), offered)
            # Support adds nothing to the die, so points beyond the cost stay in their pool.
            if points := min(offered, needed - sum(support.values())):
                support[own] = support.get(own, 0) + points
        paid = (Payment(fighter=attacker.key, ability=name, points=n, rule=self.number) for name, n in support.items())
        aim = replace(aim, most_targets=limits.FIGHTERS, payments=tuple(paid))
        if aim.weapon.has(FIRE) == "auto":
            return aim
        return replace(aim, blow=blow.marked(LETHAL, "L1"), least_spend=max(0, AUTO_COST - sum(support.values())))

    def hit(self, blows: Blows, success: Success | None) -> Blows:
        if MODE.of(blows[0]) != "burst":
            return blows
        return blows * (min(_MOST_HITS, 1 + success.margin // _MARGIN_A_HIT) if success else _MOST_HITS)

    def shots(self, attack: Mapping[str, Any]) -> int:
        return _ROUNDS.get(attack.get(MODE.name, ""), 1)
