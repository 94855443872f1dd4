"""Powers, as a line names them: "gaze", "jumps in", "give count power venom"."""

from collections.abc import Iterable
from contextlib import suppress

from scuffle.errors import ScuffleError
from scuffle.formats import as_entry
from scuffle.importing import read_power
from scuffle.model import Fighter, State
from scuffle.names import fold, nearest, squash
from scuffle.rules import STOCK_POWERS, Power, powers_of, stock_name
from scuffle.words import LANGUAGES, input_words, term
from scuffle_cli.interactive.parsing import crowds, weapons
from scuffle_cli.interactive.parsing.typed import Json, Typed, small, tentative


def _labels(names: Iterable[str]) -> dict[str, str]:
    return {one: name for name in names for one in (name, *(term("power", stock_name(name), to) for to in LANGUAGES))}


def names_of(state: State, fighters: Iterable[Fighter]) -> list[str]:
    return list(dict.fromkeys(power.name for fighter in fighters for power in powers_of(state.rules, fighter)))


@tentative
def whole_name(typed: Typed, *names: str) -> str | None:
    """The longest of these powers that comes next, in any language and case, or as a verb: "jumps in", «уклоняется»."""
    forms = {form: name for name in names for form in input_words("power").get(stock_name(name), ())} | _labels(names)
    if typed.next.quoted:
        return {fold(form): name for form, name in forms.items()}.get(fold(typed.word()))
    # Of "spike" and "spikes", the one that was typed is meant.
    said = fold(" ".join(token.text for token in typed.tokens)) + " "
    likeliest = sorted(forms, key=lambda form: (-len(form.split()), not said.startswith(fold(form) + " ")))
    return next((forms[form] for form in likeliest if typed.take_form_of(form)), None)


def starting_with(word: str, names: Iterable[str]) -> list[str]:
    """The labels of which this word is the start."""
    return [label for label in _labels(names) if fold(label).startswith(fold(word))]


def at_stock(typed: Typed) -> bool:
    """«Регенерация» is both a power and a field, and the field has a number."""
    with typed.looking_ahead():
        return bool(whole_name(typed, *STOCK_POWERS)) and not typed.at_number()


def _named(typed: Typed, owner: Fighter | None, own: list[str], *others: str) -> str:
    """Any of these powers by its whole name, or one of the `own` by a part."""
    if name := whole_name(typed, *own, *others) or _labels(own).get(typed.one_of(_labels(own)) or ""):
        return name
    with typed.stopping_at(small("the")):
        said = typed.phrase("power")[:60]
    guess = nearest(said, _labels(own)) or nearest(said.partition(" ")[0], _labels(own))
    if owner is None:
        raise ScuffleError("usage.power", word=said, nearest=guess)
    raise ScuffleError("unknown_power", name=owner.name, power=said, nearest=guess)


def used(typed: Typed, user: Fighter) -> tuple[Power, list[Fighter]]:
    """A power that is used, and the active fighters who have it."""
    state, own = typed.state, names_of(typed.state, [user])
    if not typed.peek(whole_name, *own):
        typed.take("a")
        typed.take("power")
    name = _named(typed, user, own, *names_of(state, state.fighters.values()), *STOCK_POWERS)
    everyone = [user] if name in own else [one for one in state.fighters.values() if one.active]
    had = [(power, one) for one in everyone for power in powers_of(state.rules, one) if power.name == name]
    return had[0][0] if had else STOCK_POWERS.get(name, Power(name=name)), [one for _, one in had]


def _name_of(power: str | Json) -> str:
    return power if isinstance(power, str) else str(power["name"])


def _written(state: State, fighter: Fighter) -> dict[str, str | Json]:
    """A fighter's own powers by name, as a file has them."""
    return {_name_of(power): power for power in as_entry(state, fighter).get("powers", ())}


def known(typed: Typed) -> str | Json:
    """A stock power, or a copy of one that someone in this fight has."""
    state = typed.state
    powers = {name: one for fighter in state.fighters.values() for name, one in _written(state, fighter).items()}
    powers |= {name: name for name in STOCK_POWERS}
    return powers[_named(typed, None, list(powers))]


def _owners(typed: Typed) -> list[Fighter]:
    """Those whom the line begins with, unless a fighter called Power Guard or a power drill comes after them."""
    with suppress(ScuffleError), typed.stopping_at(small("power")):
        typed.take("whose")
        found = crowds.fighters(typed, crowds.anyone)
        if not (
            typed.at_whole_name() or any(typed.peek(weapons.carried, one) for one in typed.state.fighters.values())
        ):
            return found
    return []


@tentative
def given(typed: Typed) -> list[Json] | None:
    """As in "give count power venom" or "give count power gaze: costs 2". It replaces a power of the same name."""
    fighters = _owners(typed)
    with typed.looking_ahead():
        is_stock = whole_name(typed, *STOCK_POWERS) and not typed
    if not (fighters and (is_stock or typed.take("power"))):
        return None
    if ":" in (line := typed.line[typed.next.start :]):
        typed.tokens, gifts = [], [_described(line, fighter) for fighter in fighters]
    else:
        gifts = [known(typed)] * len(fighters)
    lists = ((*_written(typed.state, one).values(), gift) for one, gift in zip(fighters, gifts, strict=True))
    by_name = ({fold(stock_name(_name_of(one))): one for one in powers} for powers in lists)
    return crowds.set_each(fighters, [{"powers": list(powers.values())} for powers in by_name])


def _described(line: str, fighter: Fighter) -> str | Json:
    name, _, text = line.partition(":")
    name = name.strip(' "«»')
    power = read_power(f"{name}: {text}", fighter.ratings)
    if power is None or squash(stock_name(_name_of(power))) != squash(stock_name(name)):
        raise ScuffleError("usage.power_name")
    return power


@tentative
def taken(typed: Typed) -> list[Json] | None:
    """As in "drop count power gaze". None if the line is about something else, such as the pool called Power."""
    if not ((fighters := _owners(typed)) and typed.take("power") and typed) or typed.tokens[-1].text.isdecimal():
        return None
    lists = [_written(typed.state, fighter) for fighter in fighters]
    name = _named(typed, fighters[0], [name for had in lists for name in had])
    return crowds.set_each(fighters, [{"powers": [had[key] for key in had if key != name]} for had in lists])
