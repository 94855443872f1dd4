"""X4. A firearm's instance of damage that leaves Health at 0 to -5 takes 6 more."""

from scuffle.model import SERIOUS, Field, Fighter
from scuffle.model.agenda import Blow, Modifier
from scuffle.rules.optional.inhuman import INHUMAN
from scuffle.rules.rule import Harm, Rule

_ABOUT = "A bullet that leaves Health at 0 to -5 takes 6 more (X4)."


class GunfireWounds(Rule):
    number, switch = "X4", Field("gunfire_wounds", bool, False, _ABOUT, quick=False)

    def harm(self, target: Fighter, blow: Blow, harm: Harm) -> Harm:
        hurts = blow.kind == "firearm" and harm.amount > 0 and SERIOUS < target.health - harm.amount <= 0
        return harm.plus(Modifier("gunfire", 6, self.number)) if hurts and not INHUMAN.of(target) else harm
