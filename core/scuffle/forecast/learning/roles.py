"""Stand-ins for fighters' keys, so that what one thug's attack teaches holds for every thug.

A step is traced with `Role`s where its keys would be. Two roles are always two different fighters. Anything else that
the step wants to know about a role, such as whether it is the fighter with key 7, is a `Query` for the fight at hand.
"""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import is_dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from scuffle.forecast.learning.tracer import Unlearnable
from scuffle.model import Fighter, State

# While a step is being traced, this says whether the fighter in a role has a key, or else stops the step to ask.
has_key: ContextVar[Callable[[int, int], bool] | None] = ContextVar("has_key", default=None)


class Role:
    def __init__(self, index: int) -> None:
        self.index = index

    def __eq__(self, other: object) -> bool:
        if other is None or isinstance(other, Role) or not (ask := has_key.get()):
            return self is other
        if not isinstance(other, int):
            raise Unlearnable("a name")
        return ask(self.index, other)

    def __hash__(self) -> int:
        if has_key.get():
            raise Unlearnable("a set of keys")
        return self.index

    def __repr__(self) -> str:
        return f"Role({self.index})"


role: Callable[[int], Any] = cache(Role)
# In an action, the fighter whose turn it is and their target.
ACTOR, TARGET = role(0), role(1)


class Cast(NamedTuple):
    """The fighter in a role, as an argument of a query or a part of its answer."""

    place: int


class Query(NamedTuple):
    """A call that only the fight at hand can answer. The `function` takes the state first."""

    function: Callable[..., Any]
    args: tuple[Any, ...]

    def answered(self, state: State, cast: tuple[Any, ...]) -> tuple[Any, tuple[Any, ...]]:
        """The answer, and the cast with any fighter whom the answer brings into it."""
        found = self.function(state, *[cast[arg.place] if type(arg) is Cast else arg for arg in self.args])
        if isinstance(found, Fighter):
            cast += () if found in cast else (found,)
            return Cast(cast.index(found)), cast
        if type(found) is tuple and found and isinstance(found[0], Fighter):
            cast += tuple([one for one in found if one not in cast])
            return tuple([Cast(cast.index(one)) for one in found]), cast
        return found, cast


def replacing_roles(value: Any, key_of: Callable[[Role], object]) -> Any:
    """The value with a key for each role in it. One that has no role in it is returned as it is."""
    if isinstance(value, Role):
        return key_of(value)
    if type(value) is tuple:
        items = [replacing_roles(item, key_of) for item in value]
        return tuple(items) if any(new is not old for new, old in zip(items, value, strict=True)) else value
    if is_dataclass(value) and not isinstance(value, type):
        changed = {name: new for name, old in vars(value).items() if (new := replacing_roles(old, key_of)) is not old}
        return replace(value, **changed) if changed else value
    return value


def with_keys(value: Any, cast: Sequence[Fighter]) -> Any:
    return replacing_roles(value, lambda one: cast[one.index].key)
