"""One attack described by options alone, for `attack` and `odds`. The engine plays it, against a dummy."""

from typing import Any, NamedTuple, get_args

import click

from scuffle import Dice, Fight, ScuffleError, limits
from scuffle.engine.actions import Attack
from scuffle.formats import controls, read_command
from scuffle.model import LOWEST_ALIVE, TABLE, Band, Rules, WeaponType, spellings, usual_ability
from scuffle.names import nearest, squash
from scuffle.rules import CHOICES, OPTIONS, PRESETS
from scuffle_cli.shared import POINTS, WHOLE, Function

TARGET = "Target"
# An ordinary person's, for the rules whose result depends on it.
USUAL_HEALTH = 8
# What automatic fire costs (X9). It is too little to be offered a finishing blow (X2).
LEAST_POOL = 5


class Word(click.Choice[str]):
    """A fixed word in any spelling that a file accepts."""

    def normalize_choice(self, choice: Any, ctx: click.Context | None) -> str:
        return spellings(tuple(self.choices)).get(squash(choice), str(choice))

    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        guess = nearest(value, self.choices)
        return super().get_invalid_choice_message(value[:60], ctx) + f" Did you mean {guess!r}?" * bool(guess)


def _lethality(text: str) -> str:
    try:
        read_command({"do": "give", "target": TARGET, "weapon": {"type": "fist", "lethality": text}})
    except ScuffleError as error:
        raise click.BadParameter(" ".join(problem.message() for problem in error.problems)) from None
    return text


def _degree(text: str) -> Any:
    return Word(("half", "immune"))(text) if text[:1].isalpha() else POINTS(text)


def attack_options(function: Function) -> Function:
    types = get_args(WeaponType)
    options = [
        click.option("--weapon", required=True, type=Word(types), metavar="TYPE", help=f"One of: {', '.join(types)}."),
        click.option("--threshold", required=True, type=WHOLE, help="The target's Hit Threshold."),
        click.option("--range", type=Word(get_args(Band)), default="close", help="Default: close."),
        click.option("--armor", "--armour", "armor", type=POINTS, default=0, help="The target's armour."),
        click.option(
            "--health",
            type=click.IntRange(LOWEST_ALIVE, limits.NUMBER),
            help=f"The target's Health. Default, where it matters: {USUAL_HEALTH}.",
        ),
        click.option("--resists", metavar="half|immune|N", type=_degree, help="What gets through; N at the most."),
        click.option("--lethality", metavar="L1*", type=_lethality, help="The weapon's Lethality (X8)."),
        click.option("--preset", type=Word(PRESETS), help="The rules."),
    ]
    for field in (field for field in (*CHOICES, *OPTIONS) if field.quick):
        control = controls(Attack if field in CHOICES else Rules)[field.name]
        kind = Word(control.words) if control.words else None
        flag, is_flag = f"--{field.name.replace('_', '-')}", control.widget == "flag"
        options.append(click.option(flag, type=kind, is_flag=is_flag, help=field.description))
    for option in reversed(options):
        function = option(function)
    return function


class Staged(NamedTuple):
    """`fields` are those of the attack on `TARGET`. With no `health`, the target is a dummy that cannot fall."""

    fight: Fight
    fields: dict[str, Any]
    health: int | None


def _weapon(type_: WeaponType, lethality: str | None, mode: str | None) -> dict[str, Any]:
    """Any gun may be fired in the mode that is asked for. Only an `auto` one fires so at its own Lethality (X9)."""
    weapon: dict[str, Any] = {"type": type_, "lethality": lethality} if lethality else {"type": type_}
    if mode and TABLE[type_].kind == "firearm":
        weapon["fire"] = "auto" if mode == "auto" and lethality else "selective"
    return weapon


def staged(
    pool: int,
    dice: Dice | None,
    weapon: WeaponType,
    threshold: int,
    armor: int,
    health: int | None,
    resists: str | int | None,
    lethality: str | None,
    **given: Any,
) -> Staged:
    """A fight in which the attacker has the turn."""
    fields = {name: value for name, value in given.items() if value}
    rules = {name: fields.pop(name) for name in controls(Rules) if name in fields and name != "range"}
    rules |= {"called_shots": True} if "aim" in fields else {}
    if TABLE[weapon].kind == "blast":
        fields["weapon"] = weapon
    by_health = lethality or fields.get("mode") == "auto" or "stun" in TABLE[weapon].extras
    if health is None and (by_health or PRESETS[rules.get("preset", "basic")].get("gunfire_wounds")):
        health = USUAL_HEALTH
    abilities = {"health": 1, usual_ability(weapon): {"rating": limits.NUMBER, "pool": pool}}
    attacker = {"name": "Attacker", "abilities": abilities, "weapons": [_weapon(weapon, lethality, fields.get("mode"))]}
    points = limits.NUMBER if health is None else health
    target = {
        "name": TARGET,
        "abilities": {"health": {"rating": points if points > 0 else USUAL_HEALTH, "pool": points}},
        "hit_threshold": threshold,
        "armor": armor,
        "resists": None if resists is None else {"all": resists},
        # Whether they stay awake is no part of the attack, and would take a die.
        "unfeeling": "stun" not in TABLE[weapon].extras,
    }
    return Staged(Fight({"rules": rules, "investigators": [attacker], "opponents": [target]}, dice), fields, health)
