"""A field and its value, as in "cover full" or "not surprised".

A command, a fighter, a weapon and an effect all declare their fields, so `field` reads those of any of them.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING
from functools import cache
from typing import TypeVar, get_args

from scuffle.errors import ScuffleError
from scuffle.formats import Control
from scuffle.importing import COUNTS, resistances_at
from scuffle.model import SIDES, Kind, as_json, spellings
from scuffle.names import squash
from scuffle.rules.action import UNCHANGED
from scuffle.words import LANGUAGES, term
from scuffle_cli.interactive.parsing.typed import Json, Keywords, Token, Typed, keywords, tentative

# The fields whose values are read in a way of their own, by name.
Readers = Mapping[str, Callable[[Typed], object]]
_Item = TypeVar("_Item")


class Once(Json):
    """The fields of one line. A second value for one would drop the first without a word."""

    def __setitem__(self, field: str, value: object) -> None:
        if self.get(field, value) != value:
            raise ScuffleError("usage.twice", word=field)
        super().__setitem__(field, value)


@cache
def spoken(*words: str) -> Keywords:
    """A file's spellings of these words, and those that only speech has: "guns", «в голову»."""
    return keywords("spoken", *words) | spellings(words) if words else {}


@cache
def field_words(topic: str, *names: str) -> Keywords:
    """A field goes by its name in a file, by what the log calls it in any language, and by its words in `topic`."""
    labels = {squash(term("field", name, lang)).strip('"«»'): name for name in names for lang in LANGUAGES}
    return labels | spellings(names) | keywords(topic, *names) if names else {}


KINDS, SIDE_WORDS, UNITS = spoken(*get_args(Kind)), spoken(*SIDES), keywords("effect", "rounds", "turns")
DEGREES, _RESISTS = keywords("degree"), field_words("field", "resists")
RESISTING = _RESISTS | DEGREES
_TENS = {word: int(tens) for word, tens in keywords("tens").items() if word != tens}
COUNT_WORDS = COUNTS | {"adozen": "12"} | {word: str(tens) for word, tens in _TENS.items()}
COUNT_WORDS |= {
    ten + unit: str(_TENS[ten] + int(n)) for ten in _TENS for unit, n in COUNTS.items() if len(n) == 1 < len(unit)
}
# Each of these words says that a flag is off.
_OPPOSITES = {"unconscious": "conscious", "unready": "ready", "roll": "auto_hit"}


@tentative
def field(typed: Typed, declared: Mapping[str, Control], words: Keywords, said: Once, own: Readers) -> bool:
    """If one of `words` comes next, put that field's value into `said`.

    The value "none" is the field's default, unless it is a value of its own, as in "cover none" and "spend none".
    """
    negated = not typed.at(words) and bool(typed.take("not"))
    word = typed.take(words) or ""
    control = declared.get(name := _OPPOSITES.get(word, word))
    if control is None or (negated and control.widget != "flag"):
        return False
    if control.widget == "number" and name == "spend" and typed.take(keywords("spoken", "0")):
        said[name] = "0"
    elif not (negated or own.get(name) is Typed.rest or typed.at(spoken(*control.words))) and typed.take("none"):
        said[name] = None if control.usual in (MISSING, UNCHANGED) else as_json(control.usual)
    elif control.widget == "flag":
        said[name] = (typed.take("yes", "no") != "no") ^ negated ^ (word in _OPPOSITES)
    else:
        said[name] = own[name](typed) if name in own else value(typed, control)
    return True


def value(typed: Typed, control: Control) -> str:
    """A number or a word. A word that is not understood is left for the core to refuse."""
    if control.widget == "number":
        return typed.number() if control.name.endswith("_mod") else typed.unsigned()
    return typed.take(spoken(*control.words)) or typed.word()


def several(
    typed: Typed, read: Callable[[Typed], _Item], is_next: Callable[[Typed], object] | None = None
) -> list[_Item]:
    """A list with commas or "and". An item that `is_next` recognises needs neither."""
    found = [read(typed)]
    while (is_next and typed.peek(is_next)) or _goes_on(typed):
        found.append(read(typed))
    return found


@tentative
def _goes_on(typed: Typed) -> bool:
    if not (typed.after_comma() | bool(typed.take("and")) and typed) or typed.at(typed.stops):
        return False
    # A word with a number after it is a pool, unless the number is a duration: "burning 2 rounds".
    with typed.looking_ahead():
        typed.skip()
        return not typed.next.text[:1].isdigit() or bool(typed.word() and typed.at(UNITS))


def at_amount(typed: Typed) -> bool:
    return typed.at_number() or bool(re.fullmatch(r"(?i)[0-9]*[dдк]6?([+\-−–][0-9]*)?", typed.next.text))


def amount(typed: Typed) -> str:
    """As in "3", "2d+1" or "d + 3"."""
    text = typed.word("amount")
    return text + typed.word() if typed.at_number() and typed.next.text[0] in "+-−–" else text


def resistances(typed: Typed, had: Json, negated: bool = False) -> Json:
    """Those that were `had`, with those that come next. None is full damage."""
    every = had | (said := _resistances(typed, negated))
    # "not immune to fire" only takes back what was said of fire, if anything was.
    is_spared = any(how is None and not (negated and kind in had) for kind, how in said.items())
    if is_spared and every.get("all") is not None:
        # The fields have no way to say "all but fire", so that is spelt out kind by kind.
        return {kind: every.get(kind, every["all"]) for kind in get_args(Kind)}
    return every


def _resistances(typed: Typed, negated: bool) -> Json:
    """As in "half from guns, immune to fire", which the importer reads as it does in a stat block."""
    typed.take(_RESISTS)
    if negated and typed.at(KINDS):
        typed.tokens = [Token("normal"), *typed.tokens]  # "not resists guns"
    words = ["zero" if token.text == "0" else token.text for token in typed.tokens] if typed else []
    said, count = resistances_at(words)
    # The last word may begin the next field, as in "half from all weapons knife".
    with typed.looking_ahead():
        typed.skip(count - 1)
        if said and typed.take(typed.stops) and typed and not (typed.after_comma() or typed.at(typed.stops)):
            said, count = resistances_at(words[: count - 1])
    typed.skip(count)
    if said:
        return dict.fromkeys(said) if negated else said
    while typed.take(RESISTING, "towards"):
        pass
    if typed.at(KINDS):
        raise ScuffleError("usage.missing", what="degree")
    raise ScuffleError("usage.kind", word=typed.word("kind")[:60], kinds=[*get_args(Kind), "all"])
