"""One attack described by options alone, for `attack` and `odds`. The engine plays it, against a dummy."""

from typing import Any, get_args

import click

from scuffle import Dice, Fight, limits
from scuffle.formats import controls
from scuffle.model import Attack, Band, Rules, WeaponType, spellings, usual_ability
from scuffle.names import nearest, squash
from scuffle.rules import CHOICES, OPTIONS
from scuffle_cli.shared import POINTS, WHOLE, Function

TARGET = "Target"


class _Word(click.ParamType):  # type: ignore[type-arg]
    """A fixed word in any spelling that a file accepts."""

    def __init__(self, name: str, words: tuple[str, ...]) -> None:
        self.name, self.words = name, words

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if word := spellings(self.words).get(squash(value)):
            return word
        guess = nearest(value, self.words)
        hint = f" Did you mean {guess!r}?" if guess else ""
        raise click.BadParameter(f"{value[:60]!r} is not one of: {', '.join(self.words)}.{hint}", ctx, param)


def attack_options(function: Function) -> Function:
    types, bands = get_args(WeaponType), get_args(Band)
    options = [
        click.option("--weapon", required=True, type=_Word("type", types), help=f"One of: {', '.join(types)}."),
        click.option("--threshold", required=True, type=WHOLE, help="The target's Hit Threshold."),
        click.option(
            "--range", type=_Word("band", bands), default="close", help=f"{', '.join(bands)}. Default: close."
        ),
        click.option("--armor", "--armour", "armor", type=POINTS, default=0, help="The target's armour."),
    ]
    for field in (field for field in (*CHOICES, *OPTIONS) if field.quick):
        control = controls(Attack if field in CHOICES else Rules)[field.name]
        kind: Any = {"type": _Word("word", control.words) if control.words else str}
        flag = f"--{field.name.replace('_', '-')}"
        options.append(
            click.option(flag, help=field.description, **{"is_flag": True} if control.kind == "flag" else kind)
        )
    for option in reversed(options):
        function = option(function)
    return function


def staged(
    pool: int, dice: Dice | None, weapon: WeaponType, threshold: int, armor: int, **given: Any
) -> tuple[Fight, dict[str, Any]]:
    """A fight in which the attacker has the turn, and the fields of their attack on `TARGET`."""
    fields = {name: value for name, value in given.items() if value}
    rules = {option.name: fields.pop(option.name) for option in OPTIONS if option.name in fields}
    abilities = {"health": 1, usual_ability(weapon): {"rating": limits.NUMBER, "pool": pool}}
    attacker = {"name": "Attacker", "abilities": abilities, "weapons": [weapon]}
    target = {"name": TARGET, "abilities": {"health": limits.NUMBER}, "hit_threshold": threshold, "armor": armor}
    return Fight({"rules": rules, "investigators": [attacker], "opponents": [target]}, dice), fields
