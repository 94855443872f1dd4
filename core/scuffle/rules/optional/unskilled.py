"""X1. With no rating in a weapon's ability, a fighter acts last, does less damage, and may shoot themselves."""

from dataclasses import replace

from scuffle.model import Field, Fighter, State
from scuffle.model.agenda import Blow, Modifier
from scuffle.rules.rule import Aim, Rule

_PENALTY = Modifier("unskilled", -2, "X1")
_ABOUT = "With a rating of 0, a fighter acts last and does -2 damage, and a gun's 1 hits the shooter (X1)."


def _is_unskilled(fighter: Fighter, ability: str) -> bool:
    return fighter.rating(ability) == 0 and not fighter.bonus(ability)


class Unskilled(Rule):
    number, switch = "X1", Field("unskilled", bool, False, _ABOUT, quick=False)

    def acts_last(self, fighter: Fighter) -> str | None:
        return "unskilled" if _is_unskilled(fighter, fighter.in_hand.ability) else None

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        return replace(aim, blow=aim.blow.plus(_PENALTY)) if _is_unskilled(attacker, aim.weapon.ability) else aim

    def misfire(self, blow: Blow, die: int) -> Blow | None:
        if die != 1 or blow.kind != "firearm" or _PENALTY not in blow.modifiers or not blow.source:
            return None
        return Blow(blow.source, "misfire", (blow.modifiers[0], _PENALTY), blow.kind, blow.source, blow.weapon)
