"""The simple values of a line: words, flags, numbers and amounts."""

import re
from typing import Any, get_args

from scuffle.formats import Control
from scuffle.importing import COUNTS
from scuffle.model import SIDES, Band, Kind, spellings
from scuffle.names import squash
from scuffle.words import LANGUAGES, term
from scuffle_cli.interactive.parsing.typed import Typed, keywords

Json = dict[str, Any]


def spoken(words: tuple[str, ...]) -> dict[str, str]:
    """A file's spellings of these words, and those that only speech has: "guns", «в голову»."""
    return (keywords("spoken", *words) if words else {}) | spellings(words)


def field_words(topic: str, *names: str) -> dict[str, str]:
    """A field goes by its name in a file, by what the log calls it in any language, and by its words in `topic`."""
    labels = {squash(term("field", name, lang)).strip('"«»'): name for name in names for lang in LANGUAGES}
    return labels | spellings(names) | keywords(topic, *names)


YES_NO = keywords("word", "yes", "no")
NONE, NOT, SPEND, FROM = (keywords("word", word) for word in ("none", "not", "spend", "from"))
BANDS: dict[str, str] = spellings(get_args(Band)) | {"pb": "point-blank"}
KINDS = spoken(get_args(Kind))
SIDE_WORDS: dict[str, str] = {**spellings(SIDES), **{side[:-1]: side for side in SIDES}}
_TENS = {word: int(tens) for word, tens in keywords("tens").items() if word != tens}
COUNT_WORDS = COUNTS | {"adozen": "12"} | {word: str(tens) for word, tens in _TENS.items()}
COUNT_WORDS |= {
    ten + unit: str(_TENS[ten] + int(n)) for ten in _TENS for unit, n in COUNTS.items() if len(n) == 1 < len(unit)
}


def flag(typed: Typed, negated: bool = False) -> bool:
    return (typed.keyword(YES_NO) != "no") != negated


def plain_value(typed: Typed, control: Control) -> Any:
    """What is not understood is left for the core to refuse."""
    if control.kind == "flag" and (not control.blank or not typed.peek(typed.keyword, NONE)):
        return flag(typed)
    if typed.keyword(NONE):
        return None
    words = {"range": BANDS, "side": SIDE_WORDS}.get(control.name) or spoken(control.words)
    return typed.keyword(words) or (typed.unsigned() if typed.at_number() else typed.word())


def at_amount(typed: Typed) -> bool:
    return typed.at_number() or bool(typed and re.fullmatch(r"(?i)[0-9]*[dдк]6?([+\-−–][0-9]*)?", typed.tokens[0].text))


def amount(typed: Typed) -> str:
    """As in "3", "2d+1" or "d + 3"."""
    text = typed.word("amount")
    return text + typed.word() if typed.at_number() and typed.tokens[0].text[0] in "+-−–" else text
