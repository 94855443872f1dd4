"""C5. A draining weapon gives its user all the Health that the target loses."""

from scuffle.model import Field
from scuffle.model.agenda import Blow, Step
from scuffle.rules.health import healing
from scuffle.rules.rule import Rule

DRAINS = Field("drains", bool, False, "Its user gains the Health that the target loses (C5).", logged="never")


class Draining(Rule):
    number, properties, marks = "C5", (DRAINS,), (DRAINS,)

    def aftermath(self, blow: Blow, lost: int) -> Step | None:
        return healing(blow.source, lost, self.number) if DRAINS.of(blow) and blow.source else None
