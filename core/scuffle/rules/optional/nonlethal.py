"""N1, N2. An unarmed blow, or with leave a blunt one, may stop short of death and force a consciousness roll."""

from dataclasses import replace

from scuffle.errors import ScuffleError
from scuffle.model import LOWEST_ALIVE, Extras, Field, Fighter, Rules, State, Weapon
from scuffle.model.agenda import Blow
from scuffle.rules.optional.lethality import LETHAL
from scuffle.rules.rule import Aim, Harm, Rule

_ABOUT = "Never take Health below -11 (N1, N2)."
NONLETHAL = Field("nonlethal", bool, False, _ABOUT, players=True, quick=False, logged="always")
BLUNT = Field("nonlethal_blunt", bool, False, "Blunt weapons may do non-lethal damage (N1).", quick=False)


class Nonlethal(Rule):
    number, options, choices, marks = "N1", (BLUNT,), (NONLETHAL,), (NONLETHAL,)

    def check(self, rules: Rules, weapon: Weapon, choices: Extras) -> None:
        allowed = weapon.kind in ("unarmed", "natural") or (weapon.kind == "blunt" and BLUNT.of(rules))
        if choices.get(NONLETHAL.name) and not allowed:
            raise ScuffleError(f"nonlethal.{'shot' if weapon.reach else weapon.kind}")

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        if not NONLETHAL.of(aim):
            return aim
        if LETHAL.of(aim.blow):
            raise ScuffleError("nonlethal.lethality")
        return replace(aim, blow=aim.blow.marked(NONLETHAL, True))

    def harm(self, target: Fighter, blow: Blow, harm: Harm) -> Harm:
        return harm._replace(floor=min(target.health, LOWEST_ALIVE), forces_roll=True) if NONLETHAL.of(blow) else harm
