"""Presets: several options at once. A fight holds the options, and not the preset."""

from collections.abc import Mapping
from typing import Any, Literal

from scuffle.model import Field

_HORROR = {"stability": True, "unskilled": True}
_THRILLER = _HORROR | {"called_shots": True, "critical_hits": True}
PRESETS: dict[str, Mapping[str, Any]] = {
    "basic": {},
    "horror": _HORROR,
    "thriller": _THRILLER,
    "lethal": _THRILLER | {"gunfire_wounds": True},
    "heroic": {"style": "pulp", "order": "passing", "critical_hits": True, "damage_floor": True},
    "spy": _THRILLER | {"combat_options": True},
    "cosmic": _HORROR | {"sanity": True},
}
# What a preset makes of the options that it does not turn on.
OFF = {"style": "purist"} | dict.fromkeys(
    (*PRESETS["lethal"], "spend_cap", "damage_floor", "combat_options", "sanity"), False
)
PRESET = Field(
    "preset",
    Literal["basic", "horror", "thriller", "lethal", "heroic", "spy", "cosmic"],
    "basic",
    "Sets several options at once. One that is stated beside it wins.",
)


def expanded(options: Mapping[str, Any]) -> dict[str, Any]:
    """With the preset's options in its place."""
    if PRESET.name not in options:
        return dict(options)
    stated = {name: value for name, value in options.items() if name != PRESET.name}
    return {**OFF, **PRESETS[options[PRESET.name]], **stated}
