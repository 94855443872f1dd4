"""Shapes: what a format's annotations allow, and how to normalise, read and write JSON by them.

`read` reports every problem and returns a stand-in for what it could not read, so that the
checks of meaning can still run over the rest of a file.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache, cached_property
from itertools import cycle
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from scuffle import limits
from scuffle.errors import Path
from scuffle.formats.declared import extra_fields, fields_of
from scuffle.formats.jsontext import RepeatedKeys
from scuffle.model import Extras, Rules, plain_signs, spellings
from scuffle.model.agenda import STORED_STEPS, Step
from scuffle.model.declaring import Schema
from scuffle.model.report import Report
from scuffle.model.vocabulary import guessed
from scuffle.names import fold, squash
from scuffle.rules import presets
from scuffle.words import input_words

_NO_SCHEMA = Schema()
# Python will not print an integer of over 4,300 digits, and the product of two stored numbers may be printed.
_SMALLEST, _LARGEST = -(10**1000), 10**1000
_SURROGATE = re.compile("[\ud800-\udfff]")
_FLAGS = {word: flag == "true" for flag, words in input_words("flag").items() for word in (flag, *words)}


def shown(value: object) -> str:
    """A short quotation of a value, for a message."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    text = json.dumps(value[:61] if isinstance(value, str) else value, ensure_ascii=False, default=repr)
    return text if len(text) <= 62 else text[:60] + "…"


class Shape:
    """Any JSON value, taken as it is."""

    kinds: tuple[str, ...] = ()
    json_type: type | UnionType = object
    stand_in: Any = None

    def __init__(self, schema: Schema = _NO_SCHEMA) -> None:
        self.schema = schema

    def fits(self, value: Any) -> bool:
        """Whether a JSON value is of this shape's broad kind."""
        return isinstance(value, self.json_type)

    def holds(self, value: Any) -> bool:
        """Whether a Python value is of this shape's broad kind."""
        return self.fits(value)

    def normalise(self, value: Any, path: Path, report: Report) -> Any:
        return self.schema.spelling(value) if self.schema.spelling and isinstance(value, str) else value

    def read(self, value: Any, path: Path, report: Report) -> Any:
        if not self.fits(value):
            # Whoever mistypes a number, as in "2d6", was not trying to write an object.
            is_slip = isinstance(value, str) and self.kinds == ("integer", "object")
            report.error("wrong_type", path, expected=self.kinds[:1] if is_slip else self.kinds, value=shown(value))
            return self.stand_in
        if self.schema.check:
            self.schema.check(value, path, report)
        built = self._build(value, path, report)
        if self.schema.verify and not report.errors:
            self.schema.verify(built, path, report)
        return built

    def _build(self, value: Any, path: Path, report: Report) -> Any:
        return value

    def write(self, value: Any) -> Any:
        return value


class Null(Shape):
    json_type = NoneType


class Flag(Shape):
    kinds, json_type, stand_in = ("flag",), bool, False

    def normalise(self, value: Any, path: Path, report: Report) -> Any:
        return _FLAGS.get(fold(value), value) if isinstance(value, str) else value


class Number(Shape):
    kinds, stand_in = ("number",), 1

    def fits(self, value: Any) -> bool:
        return type(value) is int or (type(value) is float and value - value == 0)

    def normalise(self, value: Any, path: Path, report: Report) -> Any:
        if isinstance(value, str) or (self.schema.spelling and type(value) is int and abs(value) <= _LARGEST):
            text = plain_signs(super().normalise(str(value), path, report))
            if re.fullmatch("[+-]?[0-9]{1,30}", text):
                return int(text)
            # At most two decimals: "1,000" could mean a thousand.
            if re.fullmatch("[+-]?[0-9]{1,12}[.,][0-9]{1,2}", text):
                value = float(text.replace(",", "."))
        return int(value) if type(value) is float and value.is_integer() else value

    def _build(self, value: Any, path: Path, report: Report) -> Any:
        low, high = self.schema.keywords.get("minimum", _SMALLEST), self.schema.keywords.get("maximum", _LARGEST)
        if low <= value <= high:
            return value
        if abs(value) > _LARGEST:
            report.error("limit.long_number", path, maximum=limits.NUMBER)
        elif self.schema.limit and (value > high or low == -high):
            report.error(f"limit.{self.schema.limit}", path, value=shown(value), maximum=high)
        elif value < low:
            report.error("bad_value.too_low", path, value=shown(value), minimum=low)
        else:
            report.error("bad_value.too_high", path, value=shown(value), maximum=high)
        return self.stand_in


class Integer(Number):
    kinds = ("integer",)

    def fits(self, value: Any) -> bool:
        return type(value) is int


class Text(Shape):
    kinds, json_type, stand_in = ("text",), str, ""

    def _build(self, value: Any, path: Path, report: Report) -> Any:
        if len(value) < self.schema.keywords.get("minLength", 0):
            report.error("bad_value.empty", path)
        elif len(value) > (most := self.schema.keywords.get("maxLength", len(value))):
            report.error(f"limit.{self.schema.limit}", path, value=len(value), maximum=most)
        elif not value.isascii() and _SURROGATE.search(value):
            report.error("bad_value.broken_text", path)
        else:
            return value
        return self.stand_in


class Word(Text):
    """One of a few fixed words."""

    def __init__(self, words: tuple[str, ...]) -> None:
        super().__init__()
        self.words, self.stand_in, self.spellings = words, words[0], spellings(words)

    def normalise(self, value: Any, path: Path, report: Report) -> Any:
        if isinstance(value, str) and value not in self.words:
            return self.spellings.get(squash(value), value)
        return value

    def _build(self, value: Any, path: Path, report: Report) -> Any:
        if value in self.words:
            return value
        report.error(
            "bad_value.word", path, value=shown(value), words=self.words, nearest=guessed(value, self.spellings)
        )
        return self.stand_in


class ListOf(Shape):
    """`items` are the shapes of a tuple's places, or else the one shape of them all."""

    kinds, json_type, stand_in = ("list",), list | tuple, ()

    def __init__(self, items: list[Shape], container: type, schema: Schema) -> None:
        super().__init__(schema)
        self.items, self.container = items, container

    def _paired(self, value: Any) -> Iterable[tuple[Any, Shape]]:
        return zip(value, cycle(self.items), strict=False)

    def _too_long(self, value: Any) -> bool:
        return bool(len(value) > self.schema.keywords.get("maxItems", len(value)))

    def normalise(self, value: Any, path: Path, report: Report) -> Any:
        if not self.fits(value) or self._too_long(value):
            return value
        return [shape.normalise(item, (*path, at), report) for at, (item, shape) in enumerate(self._paired(value))]

    def _build(self, value: Any, path: Path, report: Report) -> Any:
        if self._too_long(value):
            key = f"limit.{self.schema.limit}" if self.schema.limit else "bad_value.too_many"
            report.error(key, path, value=len(value), maximum=self.schema.keywords["maxItems"])
            return self.stand_in
        if len(value) < (least := self.schema.keywords.get("minItems", 0)):
            report.error("bad_value.too_few", path, value=len(value), minimum=least)
        return self.container(
            [one.read(item, (*path, at), report) for at, (item, one) in enumerate(self._paired(value))]
        )

    def write(self, value: Any) -> Any:
        return [shape.write(item) for item, shape in self._paired(value)]


class Object(Shape):
    kinds, json_type = ("object",), dict

    def _meant(self, typed: str, path: Path, report: Report) -> tuple[str, Shape]:
        """The key that a typed one means, and the shape of its value."""
        raise NotImplementedError

    def normalise(self, value: Any, path: Path, report: Report) -> Any:
        if not isinstance(value, dict):
            return value
        clean: dict[str, Any] = {}
        for typed, item in value.items():
            key, shape = self._meant(str(typed), path, report)
            here = (*path, key)
            if key in clean:
                first = report.typed_keys.get(here, key)
                report.error("duplicate_key.spelling", (*path, typed), first=first[:60], second=str(typed)[:60])
                continue
            if key != typed:
                report.typed_keys[here] = str(typed)
            if isinstance(value, RepeatedKeys) and typed in value.repeated:
                report.error("duplicate_key", here, key=typed[:60])
            clean[key] = shape.normalise(item, here, report)
        return clean


class TableOf(Object):
    """An object whose keys are data."""

    def __init__(self, key: Shape, item: Shape, schema: Schema) -> None:
        super().__init__(schema)
        self.key, self.item, self.stand_in = key, item, {}

    def _meant(self, typed: str, path: Path, report: Report) -> tuple[str, Shape]:
        return str(self.key.normalise(typed, path, report)), self.item

    def _build(self, value: Any, path: Path, report: Report) -> Any:
        table = {}
        for key, item in value.items():
            here = (*path, key)
            # JSON keys are text even where ours are numbers.
            spelt = self.key.normalise(key, here, report) if isinstance(self.key, Number) else key
            table[self.key.read(spelt, here, report)] = self.item.read(item, here, report)
        return table

    def write(self, value: Any) -> Any:
        return {str(key): self.item.write(item) for key, item in value.items()}


class Fields(Object):
    """A dataclass, with its extras beside its own fields. Those at their defaults are not written."""

    def __init__(self, cls: Any, schema: Schema) -> None:
        super().__init__(schema)
        declared = fields_of(cls)
        self.cls, self.extras = cls, {field.name for field in extra_fields(cls)}
        self.defaults = {key: field.default for key, field in declared.items() if field.default is not MISSING}
        self.required = [key for key in declared if key not in self.defaults]
        self.spellings = spellings(tuple(declared))
        self.stand_in = cls(**{declared[key].name: shape_of(declared[key].kind).stand_in for key in self.required})

    @cached_property
    def fields(self) -> dict[str, tuple[str, Shape]]:
        """These are made late, since a fighter's power may summon a fighter."""
        return {key: (field.name, shape_of(field.kind)) for key, field in fields_of(self.cls).items()}

    def holds(self, value: Any) -> bool:
        return isinstance(value, self.cls)

    def _meant(self, typed: str, path: Path, report: Report) -> tuple[str, Shape]:
        key = typed if typed in self.fields else self.spellings.get(squash(typed), typed)
        return key, self.fields[key][1] if key in self.fields else shape_of(Any)

    def _build(self, value: Any, path: Path, report: Report) -> Any:
        built = {}
        for key, item in value.items():
            if key in self.fields:
                name, shape = self.fields[key]
                built[name] = shape.read(item, (*path, key), report)
            elif guess := guessed(key, self.spellings):
                report.error("unknown_key", (*path, key), key=key[:60], nearest=guess)
            else:
                report.error("unknown_key.listed", (*path, key), key=key[:60], keys=tuple(self.fields))
        for key in self.required:
            if key not in value:
                report.error("missing_key", path, key=key)
                name, shape = self.fields[key]
                built[name] = shape.stand_in
        if (either := getattr(self.cls, "one_of", ())) and all(key in value for key in either):
            report.error("duplicate_key.one_of", (*path, either[1]), first=either[0], second=either[1])
        elif either and not any(key in value for key in either):
            report.error("missing_key", path, key=either[0])
        if self.cls is Rules:
            built = presets.expanded(built)
        if extras := {key: built.pop(key) for key in [*built] if key in self.extras}:
            built["extras"] = Extras({key: item for key, item in extras.items() if item != self.defaults[key]})
        return self.cls(**built)

    def values(self, value: Any) -> dict[str, Any]:
        return {
            key: value.extras.get(key, self.defaults[key]) if key in self.extras else getattr(value, name)
            for key, (name, _) in self.fields.items()
        }

    def write(self, value: Any) -> Any:
        given = self.values(value).items()
        return {key: self.fields[key][1].write(item) for key, item in given if item != self.defaults.get(key, MISSING)}


class Tagged(Shape):
    """One of several dataclasses, told apart by the word in their first field."""

    kinds, json_type = ("object",), dict

    def __init__(self, classes: tuple[type, ...]) -> None:
        super().__init__()
        self.tag = fields(classes[0])[0].name
        self.classes = {get_args(fields(cls)[0].type)[0]: cls for cls in classes}
        self.word = Word(tuple(self.classes))

    def holds(self, value: Any) -> bool:
        return type(value) in self.classes.values()

    def normalise(self, value: Any, path: Path, report: Report) -> Any:
        if not isinstance(value, dict):
            return value
        key = next((key for key in value if key == self.tag or squash(str(key)) == self.tag), None)
        word = self.word.normalise(value.get(key), path, report)
        if word in self.word.words:
            return shape_of(self.classes[word]).normalise(value, path, report)
        return value if key is None else {self.tag: word}

    def _build(self, value: Any, path: Path, report: Report) -> Any:
        if self.tag not in value:
            report.error("missing_key", path, key=self.tag)
        elif self.word.read(value[self.tag], (*path, self.tag), report) == value[self.tag]:
            return shape_of(self.classes[value[self.tag]]).read(value, path, report)
        return None

    def write(self, value: Any) -> Any:
        return {self.tag: getattr(value, self.tag), **shape_of(value.__class__).write(value)}


class Either(Shape):
    """A union whose branches are of different JSON kinds."""

    def __init__(self, branches: list[Shape]) -> None:
        super().__init__()
        self.branches = branches
        self.kinds = tuple(kind for branch in branches for kind in branch.kinds)
        self.stand_in = None if any(branch.fits(None) for branch in branches) else branches[0].stand_in

    def fits(self, value: Any) -> bool:
        return any(branch.fits(value) for branch in self.branches)

    def normalise(self, value: Any, path: Path, report: Report) -> Any:
        for branch in self.branches:
            clean = branch.normalise(value, path, report)
            if branch.fits(clean):
                return clean
        return value

    def _build(self, value: Any, path: Path, report: Report) -> Any:
        return next(branch for branch in self.branches if branch.fits(value)).read(value, path, report)

    def write(self, value: Any) -> Any:
        return None if value is None else next(branch for branch in self.branches if branch.holds(value)).write(value)


_SCALARS: dict[Any, type[Shape]] = {int: Integer, float: Number, bool: Flag, str: Text, NoneType: Null, Any: Shape}


@cache
def shape_of(annotation: Any) -> Shape:
    schema = _NO_SCHEMA
    if get_origin(annotation) is Annotated:
        annotation, schema = get_args(annotation)
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return Word(parts)
    if annotation is Step:
        return Tagged(tuple(STORED_STEPS))
    if origin in (Union, UnionType):
        classes: tuple[Any, ...] = tuple(part for part in parts if is_dataclass(part))
        branches = [shape_of(part) for part in parts if len(classes) < 2 or part not in classes]
        tagged: list[Shape] = [Tagged(classes)] if len(classes) > 1 else []
        return Either(tagged + branches) if branches else tagged[0]
    if origin is tuple and parts[-1] is not Ellipsis:
        return ListOf([shape_of(part) for part in parts], tuple, Schema(minItems=len(parts), maxItems=len(parts)))
    if origin in (list, tuple):
        return ListOf([shape_of(parts[0])], origin, schema)
    if origin is dict:
        return TableOf(shape_of(parts[0]), shape_of(parts[1]), schema)
    return Fields(annotation, schema) if is_dataclass(annotation) else _SCALARS[annotation](schema)
