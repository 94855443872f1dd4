"""C5. A draining weapon gives its user all the Health that the target loses."""

from scuffle.model import Field
from scuffle.model.agenda import Blow, HealRoll, Step
from scuffle.rules.rule import Rule

DRAINS = Field("drains", bool, False, "Its user gains the Health that the target loses (C5).", logged="never")


class Draining(Rule):
    number, properties, marks = "C5", (DRAINS,), (DRAINS,)

    def aftermath(self, blow: Blow, lost: int) -> Step | None:
        if DRAINS.of(blow) and blow.source:
            return HealRoll(fighter=blow.source, amount=lost, rolled=False, rule=self.number)
        return None
