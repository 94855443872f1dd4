"""How a field is declared, once. The loader, the schemas, the prompt and the forms all read these declarations."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar, dataclass_transform, get_type_hints

from scuffle.errors import Path
from scuffle.model.report import Report

_Value = TypeVar("_Value")
_Check = Callable[[Any, Path, Report], None]


class Schema:
    """JSON Schema keywords for a type. `spelling` normalises its text; `check` sees its JSON, `verify` its value.

    `refers` says what a name stands for in the fight, so that a front can offer a list of them.
    """

    def __init__(
        self,
        *,
        spelling: Callable[[str], object] | None = None,
        check: _Check | None = None,
        verify: _Check | None = None,
        limit: str | None = None,
        refers: Literal["fighter", "weapon", "effect"] | None = None,
        **keywords: Any,
    ) -> None:
        self.spelling, self.check, self.verify, self.limit, self.keywords = spelling, check, verify, limit, keywords
        self.refers = refers

    def __get_pydantic_json_schema__(self, core_schema: Any, handler: Any) -> dict[str, Any]:
        return {**handler(core_schema), **self.keywords}


def about(
    description: str, default: Any = MISSING, *, factory: Any = MISSING, key: str | None = None, players: bool = False
) -> Any:
    """A documented field. `key` is its name in JSON, where Python cannot spell that; `players` is as in `Field`."""
    metadata = {"description": description, "players": players} | ({"alias": key} if key else {})
    if factory is not MISSING:
        return field(default_factory=factory, metadata=metadata)
    return field(default=default, metadata=metadata)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Data:
    """Each subclass is a frozen dataclass that takes keywords. `step="x"` gives it the field that tells it apart."""

    def __init_subclass__(cls, **tag: str) -> None:
        for name, word in tag.items():
            cls.__annotations__ = {name: Literal[word], **cls.__annotations__}
            setattr(cls, name, word)
        dataclass(frozen=True, kw_only=True)(cls)


class Extras(dict[str, Any]):
    """The values of `Field`s that a class does not declare itself. In JSON they stand beside its own. Never changed."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __or__(self, more: Mapping[str, Any]) -> "Extras":  # type: ignore[override]
        return Extras({**self, **more})

    __ior__ = __or__  # type: ignore[assignment]  # a dict's own would change the `NO_EXTRAS` that all share

    def without(self, name: str) -> "Extras":
        return Extras({key: value for key, value in self.items() if key != name})

    def part(self, part: "Part[_Value]") -> tuple[_Value, ...]:
        return part.pick(self[part.field.name]) if part.field.name in self else ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        return handler(dict)


NO_EXTRAS = Extras()


class _Extended(Protocol):
    @property
    def extras(self) -> Extras: ...


@dataclass(frozen=True, eq=False)
class Field(Generic[_Value]):
    """A field that is declared apart from its class, as an optional rule's are.

    `players` may send it in a command, and see it in the log; otherwise it is the GM's.
    `quick` makes it a flag of `scuffle attack` and `scuffle odds`.
    `logged` is whether events carry it: "always" is for those that released events carry even at their default.
    `first_only` is for a mark that only an attack's first instance of damage keeps (W2).
    """

    name: str
    kind: Any
    default: _Value
    description: str
    players: bool = False
    quick: bool = True
    logged: Literal["never", "if_set", "always"] = "if_set"
    first_only: bool = False

    def of(self, holder: _Extended) -> _Value:
        value: _Value = holder.extras.get(self.name, self.default)
        return value

    def put(self, holder: Any, value: _Value) -> None:
        """On a fighter or a state that is being edited. A default is not stored."""
        holder.extras = self.within(holder.extras, value)

    def within(self, extras: Extras, value: _Value) -> Extras:
        return extras.without(self.name) if value == self.default else extras | {self.name: value}


PARTS: dict[str, list["Part[Any]"]] = {}


class Part(Generic[_Value]):
    """Some of a field's items, such as the effects that add armour. It is worked out, and never stored.

    A forecast keeps each part as a fact of its own, so a step that reads one does not turn on the other items.
    """

    def __init__(self, field: Field[Any], pick: Callable[[Any], tuple[_Value, ...]]) -> None:
        self.field, self.pick = field, pick
        PARTS.setdefault(field.name, []).append(self)

    def of(self, holder: _Extended) -> tuple[_Value, ...]:
        return holder.extras.part(self)


def own_fields(cls: type) -> dict[str, Field[Any]]:
    """A dataclass's fields, by their names in JSON."""
    hints = get_type_hints(cls, include_extras=True)
    return {
        one.metadata.get("alias", one.name): Field(
            one.name,
            hints[one.name],
            one.default if one.default_factory is MISSING else one.default_factory(),
            one.metadata.get("description", ""),
            one.metadata.get("players", False),
        )
        for one in fields(cls)
        if one.name != "extras"
    }


def as_json(value: Any) -> Any:
    """A copy, with dataclasses as objects that leave out their defaults."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    if is_dataclass(value):
        own = {name: item for name, item in vars(value).items() if item != getattr(type(value), name, MISSING)}
        value = {**own.pop("extras", {}), **own}
    return {key: as_json(item) for key, item in value.items()}
