"""The format's fixed words, and the other ways that people write them."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Literal, TypeVar

from scuffle.names import fold, nearest, squash
from scuffle.words import input_words
from scuffle.words.lexicon import topic

Side = Literal["investigators", "opponents", "bystanders"]
Band = Literal["point-blank", "close", "near", "long"]
Cover = Literal["exposed", "partial", "full"]
Kind = Literal["firearm", "missile", "blade", "blunt", "unarmed", "natural", "fire", "blast"]
Wound = Literal["none", "hurt", "serious", "dead"]
Winner = Literal["investigators", "opponents", "draw"]
WeaponType = Literal[
    "fist", "baton", "knuckles", "small-improvised", "knife", "club", "poker", "large-improvised", "machete",
    "sword", "axe", "light-pistol", "light-rifle", "shotgun", "double-barrel", "heavy-pistol", "heavy-rifle",
    "bow", "natural", "spear", "smg", "stun-gun", "grenade",
]  # fmt: skip
_Word = TypeVar("_Word", bound=str)

SIDES: tuple[Side, ...] = ("investigators", "opponents", "bystanders")
FIGHTING_SIDES = SIDES[:2]
OTHER_SIDE: dict[Side, Side] = {"investigators": "opponents", "opponents": "investigators"}

ABILITY_ALIASES = topic("abilities")
# Abilities that play a part in a rule under any of these names. A pool keeps the name that it was given.
ROLES = topic("roles")

_ROLE_OF = {squash(name): role for role, names in ROLES.items() for name in (role, *names)}
_KNOWN_ABILITIES = {squash(alias): name for name, aliases in ABILITY_ALIASES.items() for alias in (name, *aliases)}
# Real abilities that sit a letter away from a known one.
_NOT_MISSPELT = {"wealth", "stealth", "lighting"}
# General abilities that a GM may call for though nobody in the fight has them.
_OTHER_ABILITIES = (
    *("stability", "fleeing", "driving", "piloting", "riding", "diving", "medic", "first aid", "shrink"),
    *("sense trouble", "composure"),
    *("surveillance", "infiltration", "filch", "conceal", "disguise", "mechanics", "explosives", "preparedness"),
    *("самообладание", "бегство", "вождение", "первая помощь", "скрытность", "чувство опасности"),
)


def ability_name(text: str) -> str:
    """The canonical name of an ability. One that we do not know is kept, in lower case."""
    return _KNOWN_ABILITIES.get(squash(text)) or fold(text)


@lru_cache(1024)
def role_of(ability: str) -> str | None:
    return _ROLE_OF.get(squash(ability))


@lru_cache(1024)
def misspelt_ability(name: str) -> str | None:
    """The known ability that a canonical name looks like a slip for."""
    if name in ABILITY_ALIASES or name in _NOT_MISSPELT:
        return None
    alias = nearest(name, _KNOWN_ABILITIES, cutoff=0.8)
    return _KNOWN_ABILITIES[alias] if alias else None


def meant_ability(name: str, in_use: Collection[str]) -> str | None:
    """What a canonical name that nobody has is a slip for, or the first of several run together."""
    known = {*in_use, *ABILITY_ALIASES, *_OTHER_ABILITIES}
    if name in known or name in _NOT_MISSPELT:
        return None
    if (words := [*map(ability_name, name.split())]) and known.issuperset(words):
        return words[0]
    # A slip seldom falls on the first letter, where Hiding and Riding differ.
    return misspelt_ability(name) or nearest(name, sorted(one for one in known if one[:1] == name[:1]), cutoff=0.8)


def guessed(typed: str, known: Mapping[str, str]) -> str | None:
    """The word whose spelling `typed` is nearest to."""
    return known.get(nearest(squash(typed[:60]), known) or "")


def spellings(words: tuple[_Word, ...]) -> dict[str, _Word]:
    """Every spelling of these words, squashed, to the word. Never loose: «дубинка» and «дубина» are two weapons."""
    return {squash(spelling): word for word in words for spelling in (*input_words("file").get(word, ()), word)}
