"""C1. A creature may take half, none or only so much of a kind of damage, except from what it is weak to."""

from typing import Annotated

from scuffle.model import Field, Fighter, Weapon, spellings
from scuffle.model.agenda import Blow, Modifier
from scuffle.model.declaring import Schema
from scuffle.model.values import Name
from scuffle.names import fold, squash
from scuffle.rules.optional.effects import WARDS
from scuffle.rules.optional.resists import Degree, Resists
from scuffle.rules.rule import Harm, Rule

Tags = Annotated[tuple[Name, ...], Schema(maxItems=20)]
# These match across languages, so that a Russian werewolf fears an English bullet.
_USUAL_TAGS = spellings(("silver", "iron", "wood", "salt", "fire"))


RESISTS: Field[Resists | None] = Field("resists", Resists | None, None, "What does less damage to them (C1).")
WEAK_TO: Field[tuple[str, ...]] = Field("weak_to", Tags, (), "Weapons' tags that ignore `resists` and armour (C1).")
TAGS: Field[tuple[str, ...]] = Field("tags", Tags, (), 'What a creature may be weak to, such as "silver" (C1).')
WEAKNESS: Field[str | None] = Field("weakness", str | None, None, "The tag that the target is weak to.")


def _meaning(tag: str) -> str:
    return _USUAL_TAGS.get(squash(tag)) or fold(tag)


def weakness(target: Fighter, weapon: Weapon) -> str | None:
    """The weapon's tag that the target is weak to."""
    return next((tag for tag in weapon.has(TAGS) if _meaning(tag) in map(_meaning, WEAK_TO.of(target))), None)


def resistance(target: Fighter, blow: Blow) -> Degree:
    """The newest effect that covers the blow's kind takes the place of the target's own (E6)."""
    if not (kind := blow.kind) or WEAKNESS.of(blow):
        return None
    every = (*(effect.resists for effect in reversed(WARDS.of(target))), RESISTS.of(target))
    return next((degree for resists in every if resists and (degree := resists.against(kind)) is not None), None)


class Resistance(Rule):
    number, traits, properties, marks = "C1", (RESISTS, WEAK_TO), (TAGS,), (WEAKNESS,)

    def wield(self, target: Fighter, weapon: Weapon, blow: Blow) -> Blow:
        return blow.marked(WEAKNESS, tag) if (tag := weakness(target, weapon)) else blow

    def harm(self, target: Fighter, blow: Blow, harm: Harm) -> Harm:
        if WEAKNESS.of(blow):
            return harm._replace(armor=0)
        degree = resistance(target, blow)
        if isinstance(degree, str):
            stopped = harm.rolled if degree == "immune" else harm.rolled // 2
            return harm._replace(resisted=(Modifier(degree, -stopped, self.number),))
        if degree is not None and harm.amount > degree:
            return harm.plus(Modifier("cap", degree - harm.amount, self.number))
        return harm
