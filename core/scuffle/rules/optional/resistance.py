"""C1. A creature may take half, none or only so much of a kind of damage, except from what it is weak to."""

from typing import Annotated, Literal

from scuffle.model import Field, Fighter, Weapon, spellings
from scuffle.model.agenda import Blow, Modifier
from scuffle.model.declaring import Data, Schema, about
from scuffle.model.values import Name, Points
from scuffle.names import fold, squash
from scuffle.rules.rule import Harm, Rule

Degree = Points | Literal["half", "immune"] | None
Tags = Annotated[tuple[Name, ...], Schema(maxItems=20)]
# These match across languages, so that a Russian werewolf fears an English bullet.
_USUAL_TAGS = spellings(("silver", "iron", "wood", "salt", "fire"))


class Resists(Data):
    """By kind of damage: "half" (rounded up), "immune", or the most that one instance can do (C1)."""

    all: Degree = about("Any kind that is not named.", None)
    firearm: Degree = about("Guns.", None)
    missile: Degree = about("Bows and stun guns.", None)
    blade: Degree = about("Knives, spears, swords and axes.", None)
    blunt: Degree = about("Batons, clubs and improvised weapons.", None)
    unarmed: Degree = about("Punches and kicks.", None)
    natural: Degree = about("Claws and fangs.", None)
    fire: Degree = about("Flames.", None)
    blast: Degree = about("Explosions.", None)


RESISTS: Field[Resists | None] = Field("resists", Resists | None, None, "What does less damage to them (C1).")
WEAK_TO: Field[tuple[str, ...]] = Field("weak_to", Tags, (), "Weapons' tags that ignore `resists` and armour (C1).")
TAGS: Field[tuple[str, ...]] = Field("tags", Tags, (), 'What a creature may be weak to, such as "silver" (C1).')
WEAKNESS: Field[str | None] = Field("weakness", str | None, None, "The tag that the target is weak to.")


def _meaning(tag: str) -> str:
    return _USUAL_TAGS.get(squash(tag)) or fold(tag)


def resistance(target: Fighter, blow: Blow) -> Degree:
    if not (blow.kind and (resists := RESISTS.of(target))) or WEAKNESS.of(blow):
        return None
    own: Degree = getattr(resists, blow.kind)
    return resists.all if own is None else own


class Resistance(Rule):
    number, traits, properties, marks = "C1", (RESISTS, WEAK_TO), (TAGS,), (WEAKNESS,)

    def wield(self, target: Fighter, weapon: Weapon, blow: Blow) -> Blow:
        found = (tag for tag in weapon.has(TAGS) if _meaning(tag) in map(_meaning, WEAK_TO.of(target)))
        return blow.marked(WEAKNESS, tag) if (tag := next(found, None)) else blow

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
