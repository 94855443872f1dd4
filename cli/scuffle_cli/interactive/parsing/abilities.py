"""Abilities, as a line names them, and the points that are spent from them."""

import re
from contextlib import suppress

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.model import ABILITY_ALIASES, Fighter, ability_name, plain_signs
from scuffle.names import fold, squash, without_number
from scuffle.words import LANGUAGES, catalogue, term
from scuffle.words.endings import is_form_of
from scuffle_cli.interactive.parsing.typed import SIGNS, Keywords, Typed, tentative

POOL = re.compile("(-?[0-9]{1,9})(?:/([0-9]{1,9}))?|[+]([0-9]{1,9})")
_LABELLED = [key.removeprefix("ability.") for key in catalogue("en") if key.startswith("ability.")]


def abilities_of(*fighters: Fighter) -> Keywords:
    known = {squash(alias): name for name, aliases in ABILITY_ALIASES.items() for alias in (name, *aliases)}
    return known | {"hp": "health"} | {squash(name): name for fighter in fighters for name in fighter.pools}


def _own(name: str, fighters: tuple[Fighter, ...]) -> str:
    """The name on these fighters' sheets, such as Composure for Stability, if they all use the same one."""
    own = {fighter.ability_called(name) for fighter in fighters}
    return own.pop() if len(own) == 1 else name


@tentative
def by_name(typed: Typed, *fighters: Fighter) -> str | None:
    """An ability of these fighters or of the rules, by its name or by the start of it."""
    if (whole := typed.take(known := abilities_of(*fighters))) or not typed:
        return whole
    start = squash(word) if (word := typed.word()) == word.strip(SIGNS) else ""
    found = {ability for spelling, ability in known.items() if len(start) > 2 and spelling.startswith(start)}
    return found.pop() if len(found) == 1 else None


def _by_label(typed: Typed, *fighters: Fighter) -> str | None:
    for name in () if typed.next.quoted else _LABELLED:
        if typed.take_form_of(*(labels := [fold(term("ability", name, lang)) for lang in LANGUAGES])):
            in_use = (own for one in fighters for own in one.pools if own in labels)
            return _own(next(in_use, name), fighters)
    return None


@tentative
def known_ability(typed: Typed, *fighters: Fighter) -> str | None:
    """By its name, or by its label in any language and case: «на самообладание»."""
    name = by_name(typed, *fighters) or _by_label(typed, *fighters)
    return name or (typed.take("of") and (by_name(typed, *fighters) or _by_label(typed, *fighters)))


def ability(typed: Typed, *fighters: Fighter) -> str:
    """Any name will do as an ability. One that looks like a misspelling is refused, unless it is in quotes."""
    if typed.next.quoted:
        return by_name(typed, *fighters) or ability_name(typed.word())
    if typed.at("of") and typed.peek(known_ability, *fighters):
        typed.take("of")
    if name := by_name(typed, *fighters):
        return name
    # A label counts only as the whole phrase: "stealth flying" is an ability of its own.
    said = Typed(phrase := typed.phrase("ability"), typed.state, typed.lang)
    label = _by_label(said, *fighters)
    name = _own(label if label and not said else ability_name(phrase), fighters)
    if meant := typed.state.meant_ability(name):
        raise ScuffleError("unknown_ability", name=name[:60], nearest=meant)
    if name not in abilities_of(*typed.state.fighters.values()).values():
        refuse_a_name_in(typed, name, "usage.second_name")
    return name


def refuse_a_name_in(typed: Typed, text: str, refusal: str) -> None:
    """A new ability or effect must not swallow a fighter's name, as in "test bob ghoul athletics"."""
    words = fold(text[: limits.NAME_LENGTH]).split()
    for fighter in typed.state.fighters.values():
        own = without_number(fold(fighter.name)).split()
        if any(all(map(is_form_of, words[at:], own)) for at in range(len(words) - len(own) + 1)):
            raise ScuffleError(refusal, name=fighter.name)


def at_pool(typed: Typed, *fighters: Fighter) -> bool:
    """Whether an ability and its points come next, though a field may have the same name: "fear 3/6"."""
    if typed and typed.tokens[1:] and re.fullmatch("-?[0-9]+/[0-9]+", plain_signs(typed.tokens[1].text)):
        return True
    with typed.looking_ahead():
        return bool(by_name(typed, *fighters) and POOL.fullmatch(plain_signs(typed.next.text)))


def spend_in_reply(reply: Typed, fighter: Fighter, pool: str) -> str | None:
    """The number, if the reply is no more than a spend from this pool: "2", «Боб тратит ещё 2 пункта стрельбы»."""
    with suppress(ScuffleError), reply.looking_ahead():
        if reply.at_whole_name() and reply.fighter() is not fighter:
            return None
        reply.take("spend", "strain")
        reply.take("more")
        number = reply.word()
        reply.take("points")
        if number.isdecimal() and known_ability(reply, fighter) in (None, pool) and not reply:
            return number
    return None
