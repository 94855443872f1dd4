"""Powers, as a line names them: "use gaze on amos", "bob jumps in", "give count power venom"."""

from collections.abc import Iterable

from scuffle.errors import ScuffleError
from scuffle.formats import as_entry
from scuffle.importing import read_power
from scuffle.model import Fighter, State
from scuffle.names import fold, nearest, squash
from scuffle.rules import STOCK_POWERS, Power, powers_of, stock_name
from scuffle.words import LANGUAGES, input_words, term
from scuffle_cli.interactive.parsing import crowds
from scuffle_cli.interactive.parsing.typed import Once, Typed, keywords
from scuffle_cli.interactive.parsing.values import SPEND, Json

_POWER = keywords("word", "power")
_USER, _TIMES, _ALLY, _OWNER, _ITS = (keywords("word", word) for word in ("fighter", "times", "ally", "whose", "a"))
_AFTER_THE_NAME, _UPON = SPEND | _TIMES | _ALLY, keywords("word", "upon", "towards")


def _labels(name: str) -> list[str]:
    return list(dict.fromkeys((name, *(term("power", stock_name(name), lang) for lang in LANGUAGES))))


def names_of(state: State, fighters: Iterable[Fighter]) -> list[str]:
    return list(dict.fromkeys(power.name for fighter in fighters for power in powers_of(state.rules, fighter)))


def whole_name(typed: Typed, names: Iterable[str]) -> str | None:
    """The longest of these powers that comes next, in any language and case, or as a verb: "jumps in", «уклоняется»."""
    forms = [
        (form, name) for name in names for form in (*_labels(name), *input_words("power").get(stock_name(name), ()))
    ]
    if typed and typed.tokens[0].quoted:
        name = next((name for form, name in forms if fold(form) == fold(typed.tokens[0].text)), None)
        del typed.tokens[: bool(name)]
        return name
    # Of "spike" and "spikes", the one that was typed is meant.
    said = fold(" ".join(token.text for token in typed.tokens)) + " "
    forms.sort(key=lambda pair: (-len(pair[0].split()), not said.startswith(fold(pair[0]) + " ")))
    return next((name for form, name in forms if typed.take_form_of(form)), None)


def starting_with(word: str, names: Iterable[str]) -> list[str]:
    """The labels of which this word is the start."""
    return [label for name in names for label in _labels(name) if fold(label).startswith(fold(word))]


def _named(typed: Typed, own: list[str], others: Iterable[str] = ()) -> str | None:
    """Any of these powers by its whole name, or one of a fighter's `own` by a part."""
    if name := whole_name(typed, (*own, *others)):
        return name
    labels = {label: name for name in own for label in _labels(name)}
    return labels[label] if typed and (label := typed.one_of(labels)) else None


def _unknown(typed: Typed, fighter: Fighter, own: list[str]) -> ScuffleError:
    said = typed.phrase("power", _AFTER_THE_NAME | _UPON)[:60]
    labels = [label for name in own for label in _labels(name)]
    guess = nearest(said, labels) or nearest(said.partition(" ")[0], labels)
    return ScuffleError("unknown_power", name=fighter.name, power=said, nearest=guess)


def user_in(typed: Typed) -> Fighter | None:
    """Take "by NAME" out of the line, wherever it stands."""
    line = typed.tokens[:]
    for at, token in enumerate(line):
        typed.tokens = line[at + 1 :]
        if not token.quoted and fold(token.text) in _USER and typed.at_fighter():
            user = typed.fighter()
            typed.tokens = line[:at] + typed.tokens
            return user
    typed.tokens = line
    return None


def use(typed: Typed) -> Json:
    """With no user named, it is whoever is awaited, unless only one other fighter has that power."""
    state, said = typed.state, Once()
    if named := user_in(typed):
        said["fighter"] = named.name
    user, everyone = named or state.awaited or state.acting, state.fighters.values()
    own, typed.stops = names_of(state, [user]), _AFTER_THE_NAME
    if not typed.peek(lambda names: whole_name(typed, names), own):
        typed.keyword(_ITS)
        typed.keyword(_POWER)
    if (name := _named(typed, own, (*names_of(state, everyone), *STOCK_POWERS))) is None:
        raise _unknown(typed, user, own)
    owners = [one for one in everyone if one.active and name in names_of(state, [one])]
    if not named and name not in own and len(owners) == 1:
        user, said["fighter"] = owners[0], owners[0].name
    power = next((one for one in powers_of(state.rules, user) if one.name == name), STOCK_POWERS.get(name))
    while typed:
        _detail(typed, power or Power(name=name), said)
    return {"power": name, **said}


def _detail(typed: Typed, power: Power, said: Once) -> None:
    """A bare number is how many times, unless the power is bought once and has a test to spend on."""
    with typed.looking_ahead():
        is_for_someone = typed.keyword(_ALLY) and typed and not typed.at_number()
    if is_for_someone:
        typed.keyword(_ALLY)
        said["ally"] = typed.fighter().name
    elif field := typed.keyword(SPEND | _TIMES):
        said[field] = typed.unsigned()
    elif typed.at_number():
        number = typed.unsigned()
        said[typed.keyword(_TIMES) or ("spend" if power.test and power.most == 1 else "times")] = number
    elif power.grants and not power.is_aimed:
        said["ally"] = typed.fighter().name
    else:
        if not crowds.at_someone(typed):
            typed.keyword(_UPON)
        active = [one.name for one in typed.state.fighters.values() if one.active]
        plural_first = power.area > 1 and power.most > 1
        first, *also = crowds.fighters(typed, likely=active, plural_first=plural_first, loose=True)
        said["target"], said["also"] = first.name, [one.name for one in also]


def as_answer(typed: Typed) -> Json | None:
    """While a power is on offer after a hit, "use strength 2" takes the offer up."""
    state = typed.state
    with typed.looking_ahead():
        said = use(typed)
    offer = vars(state.agenda[0])["power"].name
    is_by_them = state.awaited and said.get("fighter", state.awaited.name) == state.awaited.name
    if said["power"] != offer or not is_by_them or said.keys() - {"power", "times", "fighter"}:
        return None
    return {"do": "answer", "value": said.get("times", 1)}


def _name_of(power: str | Json) -> str:
    return power if isinstance(power, str) else str(power["name"])


def _written(state: State, fighter: Fighter) -> dict[str, str | Json]:
    """A fighter's own powers by name, as a file has them."""
    return {_name_of(power): power for power in as_entry(state, fighter).get("powers", ())}


def known(typed: Typed) -> str | Json:
    """A stock power, or a copy of one that someone in this fight has."""
    state = typed.state
    in_play = {name: one for fighter in state.fighters.values() for name, one in _written(state, fighter).items()}
    powers = {name: name for name in STOCK_POWERS} | {n: one for n, one in in_play.items() if n not in STOCK_POWERS}
    if name := _named(typed, list(powers)):
        return powers[name]
    said = typed.phrase("power", ())[:60]
    raise ScuffleError("usage.power", word=said, nearest=nearest(said, starting_with("", powers)))


def _at_something_else(typed: Typed) -> bool:
    """A fighter may be called Power Guard, and a weapon a power drill."""
    return typed.at_whole_name() or any(typed.peek(typed.carried, one) for one in typed.state.fighters.values())


def given(typed: Typed, fighters: list[Fighter]) -> list[Json] | None:
    """After "give count": "power venom" or "power gaze: costs 2". It replaces a power of the same name."""
    with typed.looking_ahead():
        is_stock = whole_name(typed, STOCK_POWERS) and not typed
    if _at_something_else(typed) or not (is_stock or typed.keyword(_POWER)):
        return None
    line = typed.line[typed.tokens[0].start :] if typed else ""
    if ":" in line:
        typed.tokens, gifts = [], [_described(line, fighter) for fighter in fighters]
    else:
        gifts = [known(typed)] * len(fighters)
    lists = []
    for fighter, gift in zip(fighters, gifts, strict=True):
        by_name = {fold(stock_name(_name_of(one))): one for one in (*_written(typed.state, fighter).values(), gift)}
        lists.append(list(by_name.values()))
    return _set_for_each(fighters, lists)


def _described(line: str, fighter: Fighter) -> str | Json:
    name, _, text = line.partition(":")
    name = name.strip(' "«»')
    power = read_power(f"{name}: {text}", fighter.ratings)
    if power is None or squash(stock_name(_name_of(power))) != squash(stock_name(name)):
        raise ScuffleError("usage.power_name")
    return power


def taken(typed: Typed) -> list[Json] | None:
    """As in "drop count power gaze". None if the line is about something else, such as the pool called Power."""
    before = typed.tokens[:]
    at = next((at for at, token in enumerate(before) if squash(token.text) in _POWER and not token.quoted), 0)
    with typed.looking_ahead():
        typed.tokens = before[at:]
        if not at or len(typed.tokens) == 1 or before[-1].text.isdecimal() or _at_something_else(typed):
            return None
    typed.tokens = before[:at]
    typed.keyword(_OWNER)
    fighters = crowds.fighters(typed, crowds.anyone)
    if typed:
        typed.tokens = before
        return None
    typed.tokens, lists = before[at + 1 :], [_written(typed.state, fighter) for fighter in fighters]
    own = list(dict.fromkeys(name for had in lists for name in had))
    if (name := _named(typed, own)) is None:
        raise _unknown(typed, fighters[0], own)
    return _set_for_each(fighters, [[one for key, one in had.items() if key != name] for had in lists])


def _set_for_each(fighters: list[Fighter], lists: list[list[str | Json]]) -> list[Json]:
    return [{"do": "set", **one} for one in crowds.alike(fighters, [{"powers": powers} for powers in lists])]
