"""Abilities, as a line names them."""

import re

from scuffle.errors import ScuffleError
from scuffle.model import ABILITY_ALIASES, Fighter, ability_name, plain_signs
from scuffle.names import fold, squash
from scuffle.words import LANGUAGES, catalogue, term
from scuffle_cli.interactive.parsing.typed import Typed, keywords

POOL = re.compile("(-?[0-9]{1,9})(?:/([0-9]{1,9}))?|[+]([0-9]{1,9})")
_ON = keywords("word", "of")
_LABELLED = [key.removeprefix("ability.") for key in catalogue("en") if key.startswith("ability.")]


def abilities_of(*fighters: Fighter) -> dict[str, str]:
    known = {squash(alias): name for name, aliases in ABILITY_ALIASES.items() for alias in (name, *aliases)}
    return known | {"hp": "health"} | {squash(name): name for fighter in fighters for name in fighter.pools}


def _own(name: str, fighters: tuple[Fighter, ...]) -> str:
    """The name on these fighters' sheets, such as Composure for Stability, if they all use the same one."""
    own = {fighter.ability_called(name) for fighter in fighters}
    return own.pop() if len(own) == 1 else name


def known_ability(typed: Typed, *fighters: Fighter) -> str | None:
    """By the start of its name, or by its label in any language and case: «самообладания»."""
    if name := typed.known_ability(abilities_of(*fighters)):
        return name
    for name in _LABELLED if typed and not typed.tokens[0].quoted else ():
        labels = [fold(term("ability", name, lang)) for lang in LANGUAGES]
        if any(map(typed.take_form_of, labels)):
            in_use = (own for one in fighters for own in one.pools if own in labels)
            return _own(next(in_use, name), fighters)
    return None


def ability(typed: Typed, *fighters: Fighter) -> str:
    """Any name will do as an ability. One that looks like a misspelling is refused, unless it is in quotes."""
    with typed.looking_ahead():
        is_led = bool(typed.keyword(_ON) and known_ability(typed, *fighters))
    if is_led:
        typed.keyword(_ON)
    quoted, before = bool(typed) and typed.tokens[0].quoted, typed.tokens[:]
    name = typed.known_ability(abilities_of(*fighters))
    if name is None:
        name = ability_name(typed.phrase("ability", typed.stops))
        # A label counts only as the whole phrase: "stealth flying" is an ability of its own.
        after, typed.tokens = typed.tokens, before
        label = known_ability(typed, *fighters)
        name, typed.tokens = label if label and len(typed.tokens) == len(after) else name, after
        name = name if quoted else _own(name, fighters)
    return name if quoted else unless_a_slip(typed, name)


def unless_a_slip(typed: Typed, name: str) -> str:
    """Refuse an ability that is misspelt, or that has swallowed a fighter's name: "test bob ghoul athletics"."""
    if meant := typed.state.meant_ability(name):
        raise ScuffleError("unknown_ability", name=name[:60], nearest=meant)
    known = abilities_of(*typed.state.fighters.values()).values()
    if name not in known and (fighter := typed.named_in(name)):
        raise ScuffleError("usage.second_name", name=fighter.name)
    return name


def at_pool(typed: Typed, *fighters: Fighter) -> bool:
    """Whether an ability and its points come next, though a field may have the same name: "fear 3/6"."""
    if bool(typed) and len(typed.tokens) > 1 and re.fullmatch("-?[0-9]+/[0-9]+", plain_signs(typed.tokens[1].text)):
        return True
    with typed.looking_ahead():
        named = typed.known_ability(abilities_of(*fighters))
        return bool(named and typed and POOL.fullmatch(plain_signs(typed.tokens[0].text)))
