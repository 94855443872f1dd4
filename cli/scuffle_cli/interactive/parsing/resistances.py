"""What a creature or an effect resists: "half from guns and blades", or "guns half, fire immune"."""

from typing import get_args

from scuffle.errors import ScuffleError
from scuffle.model import Kind
from scuffle_cli.interactive.parsing.typed import Typed, keywords
from scuffle_cli.interactive.parsing.values import field_words, spoken

DEGREES, RESISTS = keywords("degree"), field_words("field", "resists")
_KINDS = spoken((*get_args(Kind), "all"))
_AND, _TO = keywords("word", "and"), keywords("word", "towards")


def _degree(typed: Typed) -> str | None:
    word = typed.keyword(DEGREES)
    return typed.unsigned() if word == "at most" or (word is None and typed.at_number()) else word


def _kinds(typed: Typed) -> list[str]:
    found = list[str]()
    while True:
        before = typed.tokens[:]
        typed.keyword(_AND)
        typed.keyword(_TO)
        if (kind := typed.keyword(_KINDS)) is None:
            typed.tokens = before
            return found
        found.append(kind)


def read(typed: Typed, negated: bool = False) -> dict[str, str | None]:
    """Each kind, with how much of it gets through. None is all of it."""
    degree, said = _degree(typed), dict[str, str | None]()
    while kinds := _kinds(typed):
        if (own := degree or _degree(typed)) is None and not negated:
            raise ScuffleError("usage.missing", what="degree")
        said |= dict.fromkeys(kinds, None if negated or own == "normal" else own)
    if not said:
        typed.keyword(_TO)
        word = typed.word("kind")
        raise ScuffleError("usage.kind", word=word[:60], kinds=[*get_args(Kind), "all"])
    return said
