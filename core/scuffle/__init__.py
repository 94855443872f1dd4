"""Scuffle: a combat engine for GUMSHOE tabletop games.

The names in `__all__` are the whole public Python API; docs/reference/python.md describes them.
Submodules are private, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scuffle.dice import Dice, FixedDice, SeededDice
    from scuffle.errors import Problem, ScuffleError
    from scuffle.fight import Fight
    from scuffle.present.narration import narrate
    from scuffle.session.moves import AttackOdds, Options, SpendOdds
    from scuffle.session.view import View

__all__ = [
    "AttackOdds",
    "Dice",
    "Fight",
    "FixedDice",
    "Options",
    "Problem",
    "ScuffleError",
    "SeededDice",
    "SpendOdds",
    "View",
    "narrate",
]

# Loaded on first use, so that `scuffle roll` does not pay for the engine.
_HOMES = {
    "dice": ("Dice", "FixedDice", "SeededDice"),
    "errors": ("Problem", "ScuffleError"),
    "fight": ("Fight",),
    "session.moves": ("AttackOdds", "Options", "SpendOdds"),
    "session.view": ("View",),
    "present.narration": ("narrate",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"scuffle.{module}"), name)
        raise AttributeError(f"module 'scuffle' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
