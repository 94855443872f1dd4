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


class Control(NamedTuple):
    """How a front asks for a field's value, or with `many` for a list of them."""

    widget: Widget | None  # With None, a front needs a control that is made for the field.
    words: tuple[str, ...] = ()
    family: str = "value"  # Where the catalogues have the labels of its values.
    parts: tuple["Control", ...] = ()
    stock: dict[str, Any] | None = None  # What the bare names stand for.
    many: bool = False
    length: int | None = None  # The list has exactly so many.
    name: str = ""
    label: str = ""  # The field's own key in the catalogues.
    usual: Any = None
    blank: bool = False  # Whether null is a value too.


@cache
def controls(cls: type, labels: str = "field") -> dict[str, Control]:
    found = {}
    for name, field in fields_of(cls).items():
        shape, label = shape_of(field.kind), f"{labels}.{name}"
        found[name] = _control(shape)._replace(name=name, label=label, usual=field.default, blank=shape.fits(None))
    return found


def _control(shape: Shape) -> Control:
    match [one for one in (shape.branches if isinstance(shape, Either) else [shape]) if one.kinds]:
        case [Flag()]:
            return Control("flag")
        case [Number()]:
            return Control("number")
        case [Word(words=words)]:
            family = next((family for family, known in _FAMILIES.items() if set(words) <= set(known)), "value")
            return Control("word", words, family)
        case [Number(), Word(words=words)] | [Word(words=words), Number()]:
            return Control("word_or_number", words)
        case [Text() as text] | [Number(), Text() as text] | [Text() as text, Number()]:
            names = "ability" if text.schema.spelling is ability_name else text.schema.refers
            return Control("text" if names is None or names == "effect" else names, family=names or "")
        case [Text() as text, Fields()] if text.schema.refers == "weapon":
            return Control("weapon", family="weapon", stock={name: {"type": name} for name in get_args(WeaponType)})
        case [ListOf(items=[item]) as items] if not (one := _control(item)).many and one.widget not in (None, "flag"):
            least, most = map(items.schema.keywords.get, ("minItems", "maxItems"))
            return one._replace(many=True, length=least if least == most else None)
        case [Fields(cls=cls)] if fields_of(cls).keys() >= set(get_args(Kind)):
            return Control("by_kind", parts=(*controls(cls, "kind").values(),))
        # A power may summon fighters, who may have powers.
        case [Fields(cls=cls)] if cls is not FighterEntry:
            return Control("object", parts=(*controls(cls, f"form.{cls.__name__.lower()}").values(),))
        case [Text(), Fields(cls=cls)] if "name" in fields_of(cls):
            family, stock = cls.__name__.lower(), as_json(STOCK) if cls is Effect else {}
            return Control("named", family=family, parts=(*controls(cls, f"form.{family}").values(),), stock=stock)
    return Control(None)
