"""C4. One who feels no pain takes no penalty for wounds, and makes no consciousness roll."""

from scuffle.model import Field, Fighter, State
from scuffle.model.agenda import Blow
from scuffle.rules.rule import Harm, Modifiers, Rule

UNFEELING = Field("unfeeling", bool, False, "No penalty for wounds, no consciousness roll, and no stunning (C4).")


class Unfeeling(Rule):
    number, traits = "C4", (UNFEELING,)

    def penalties(self, state: State, fighter: Fighter, found: Modifiers) -> Modifiers:
        return tuple(one for one in found if one.name != "hurt") if found and UNFEELING.of(fighter) else found

    def harm(self, target: Fighter, blow: Blow, harm: Harm) -> Harm:
        return harm._replace(spares_roll=True) if UNFEELING.of(target) else harm
