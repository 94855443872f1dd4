"""The declared fields as a front must ask for them, so that a prompt or a form needs no list of its own."""

from functools import cache
from typing import Any, Literal, NamedTuple, get_args

from scuffle.formats.declared import fields_of
from scuffle.formats.shapes import Either, Fields, Flag, ListOf, Number, Shape, Text, Word, shape_of
from scuffle.model import Band, FighterEntry, Kind, Side, WeaponType, ability_name, as_json
from scuffle.rules import STOCK, Effect

# `by_kind` has a value for any of the kinds of damage. `named` is a bare name, or else an object with a `name`.
Widget = Literal[
    "flag", "number", "word", "text", "ability", "fighter", "weapon", "word_or_number", "object", "by_kind", "named"
]
_FAMILIES = {"band": get_args(Band), "kind": get_args(Kind), "side": get_args(Side)}
_STOCKS: dict[type, dict[str, Any]] = {Effect: STOCK}


class Layout(NamedTuple):
    """How a form draws a value, or with `many` a list of them. `stock` is what the bare names stand for.

    `family` is where the catalogues have the labels of its values. A list with a `length` has exactly so many.
    """

    widget: Widget
    many: bool = False
    words: tuple[str, ...] = ()
    family: str = "value"
    parts: tuple["Control", ...] = ()
    stock: dict[str, Any] | None = None
    length: int | None = None


class Control(NamedTuple):
    """`family` is where the catalogues have the labels of `words`. With `blank`, null is a value too.

    `label` is the field's own key in the catalogues. With no `layout`, a form needs a control made for the field.
    """

    name: str
    kind: Literal["flag", "number", "word", "other"]
    usual: Any
    blank: bool
    words: tuple[str, ...]
    family: str
    label: str
    layout: Layout | None


@cache
def controls(cls: type) -> dict[str, Control]:
    found = {}
    for name, field in fields_of(cls).items():
        shape = shape_of(field.kind)
        layout = _layout(shape)
        plain = layout if layout and not layout.many and layout.widget in ("flag", "number", "word") else None
        kind: Any = plain.widget if plain else "other"
        words, family = (plain.words, plain.family) if plain else ((), "value")
        found[name] = Control(name, kind, field.default, shape.fits(None), words, family, f"field.{name}", layout)
    return found


def _family(words: tuple[str, ...]) -> str:
    return next((family for family, known in _FAMILIES.items() if words and set(words) <= set(known)), "value")


def _branches(shape: Shape) -> list[Shape]:
    return [one for one in (shape.branches if isinstance(shape, Either) else [shape]) if one.kinds]


def _layout(shape: Shape) -> Layout | None:
    match _branches(shape):
        case [Flag()]:
            return Layout("flag")
        case [Number()]:
            return Layout("number")
        case [Word(words=words)]:
            return Layout("word", words=words, family=_family(words))
        case [Number(), Word(words=words)] | [Word(words=words), Number()]:
            return Layout("word_or_number", words=words)
        case [Text() as text] | [Number(), Text() as text] | [Text() as text, Number()]:
            names = "ability" if text.schema.spelling is ability_name else text.schema.refers
            return Layout("text" if names is None or names == "effect" else names, family=names or "")
        case [Text() as text, Fields()] if text.schema.refers == "weapon":
            return Layout("weapon", words=get_args(WeaponType), family="weapon")
        case [ListOf(items=[item]) as items]:
            one, least, most = _layout(item), *map(items.schema.keywords.get, ("minItems", "maxItems"))
            length = least if least == most else None
            return one._replace(many=True, length=length) if one and not one.many and one.widget != "flag" else None
        case [Fields(cls=cls)] if cls is FighterEntry:
            return None  # A power may summon fighters, who may have powers.
        case [Fields(cls=cls)] if controls(cls).keys() >= set(get_args(Kind)):
            return Layout("by_kind", parts=_parts(cls, "kind"))
        case [Fields(cls=cls)]:
            return Layout("object", parts=_parts(cls, f"form.{cls.__name__.lower()}"))
        case [Text(), Fields(cls=cls)] if "name" in controls(cls):
            family, stock = cls.__name__.lower(), as_json(_STOCKS.get(cls, {}))
            return Layout("named", False, tuple(stock), family, _parts(cls, f"form.{family}"), stock)
    return None


def _parts(cls: type, family: str) -> tuple[Control, ...]:
    return tuple(part._replace(label=f"{family}.{name}") for name, part in controls(cls).items())
