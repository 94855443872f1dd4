"""The declared fields as a front must ask for them, so that a prompt or a form needs no list of its own."""

from functools import cache
from typing import Any, Literal, NamedTuple, get_args

from scuffle.formats.declared import fields_of
from scuffle.formats.shapes import Either, Flag, Number, Word, shape_of
from scuffle.model import Band


class Control(NamedTuple):
    """`family` is where the catalogues have the labels of `words`. With `blank`, null is a value too."""

    name: str
    kind: Literal["flag", "number", "word", "other"]
    usual: Any
    blank: bool
    words: tuple[str, ...]
    family: str


@cache
def controls(cls: type) -> dict[str, Control]:
    found = {}
    for name, field in fields_of(cls).items():
        shape = shape_of(field.kind)
        first, *others = [one for one in (shape.branches if isinstance(shape, Either) else [shape]) if one.kinds]
        kinds: dict[type, Any] = {} if others else {Flag: "flag", Number: "number", Word: "word"}
        kind: Any = next((kind for base, kind in kinds.items() if isinstance(first, base)), "other")
        words = first.words if isinstance(first, Word) and not others else ()
        family = "band" if words == get_args(Band) else "value"
        found[name] = Control(name, kind, field.default, shape.fits(None), words, family)
    return found
