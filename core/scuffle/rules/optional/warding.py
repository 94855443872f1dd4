"""E6. An effect may add to its bearer's armour."""

from scuffle.model import Fighter
from scuffle.model.agenda import Blow
from scuffle.rules.optional.effects import WARDS
from scuffle.rules.rule import Harm, Rule


class Warding(Rule):
    number = "E6"

    def harm(self, target: Fighter, blow: Blow, harm: Harm) -> Harm:
        added = sum(effect.armor for effect in WARDS.of(target)) if blow.kind else 0
        return harm._replace(armor=max(0, harm.armor + added)) if added else harm
