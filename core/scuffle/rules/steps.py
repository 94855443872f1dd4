"""The steps that run themselves. `model/agenda.py` has those that a rule can push, but only the engine can run."""

from collections.abc import Callable
from dataclasses import MISSING, field
from typing import Any, Concatenate, ParamSpec

from scuffle.model.agenda import Step
from scuffle.model.play import Play

_Fields = ParamSpec("_Fields")


class RuleStep(Step):
    """Most are made by `rule_step`. Write a class for one whose fields other code reads."""

    def run(self, play: Play) -> None:
        raise NotImplementedError


def rule_step(name: str) -> Callable[[Callable[Concatenate[Play, _Fields], None]], Callable[_Fields, Step]]:
    """Turns a function into a step, whose fields are the annotated arguments after `play`.

    `escape(key, "burning")` then only makes the step, and `play.then` puts it on the agenda.
    A save holds this `name` and the arguments' names, so neither can change without a migration.
    """

    def declare(function: Callable[..., None]) -> type[Step]:
        kinds = {own: kind for own, kind in function.__annotations__.items() if own not in ("play", "return")}
        defaults = dict(zip(reversed(kinds), reversed(function.__defaults__ or ()), strict=False))
        body: dict[str, Any] = {own: field(default=defaults.get(own, MISSING), kw_only=False) for own in kinds}
        body["run"] = lambda self, play: function(play, *[getattr(self, own) for own in kinds])
        body |= {"__annotations__": kinds, "__module__": function.__module__}
        return type(function.__name__, (RuleStep,), body, step=name)

    return declare


@rule_step("extra_attacks")
def extra_attacks(play: Play, count: int) -> None:
    """Add to the current turn's allowance of attacks (O7)."""
    if turn := play.state.current:
        play.change_turn(extra_attacks=turn.extra_attacks + count)


@rule_step("lose_turn")
def lose_turn(play: Play) -> None:
    """End the current turn. The fighter keeps their place in the order."""
    if play.state.current:
        play.change_turn(over=True)
