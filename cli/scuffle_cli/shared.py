"""Options that several commands share, and how a refusal ends a command."""

import locale
import os
import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, NoReturn

import click

from scuffle import limits
from scuffle.dice import Dice, FixedDice, SeededDice
from scuffle.errors import ScuffleError, refusal
from scuffle.words import LANGUAGES, say
from scuffle_cli.streams import print_json, warn

Function = Callable[..., None]
POINTS = click.IntRange(0, limits.NUMBER)
WHOLE = click.IntRange(-limits.NUMBER, limits.NUMBER)
OUTPUT = click.Path(path_type=Path, readable=False)


def locale_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))), None)
    if named is None and os.name == "nt":
        named = locale.getlocale()[0]
    return next((lang for lang in LANGUAGES if (named or "").lower().startswith(lang)), "en")


def refuse(error: ScuffleError, lang: str, as_json: bool, command: int | None = None) -> NoReturn:
    if as_json:
        print_json(refusal(error, lang, command))
    else:
        warn(("" if command is None else f"{say('cli.command', lang, number=command)} ") + error.message(lang))
    # It brings in the engine, which a roll does not pay for.
    from scuffle_cli.files import advise

    advise(error, lang)
    raise SystemExit(1)


def reporting(function: Function) -> Function:
    """Adds `--json` and `--lang`, and turns a ScuffleError into a message and exit status 1."""

    @click.option("--json", "as_json", is_flag=True, help="Print JSON.")
    @click.option(
        "--lang",
        type=click.Choice(LANGUAGES, case_sensitive=False),
        default=locale_language,
        help="The language of messages. Default: from the locale.",
    )
    @wraps(function)
    def reported(**options: Any) -> None:
        try:
            function(**options)
        except ScuffleError as error:
            refuse(error, options["lang"], options["as_json"])
        except MemoryError:
            pass  # Refused below, once the exception has let go of what filled the memory.
        else:
            return
        refuse(ScuffleError("limit.memory"), options["lang"], options["as_json"])

    return reported


def _faces(text: str) -> list[int]:
    faces = [face for face in re.split(r"[,\s]+", text) if face]
    if stray := next((face for face in faces if not re.fullmatch("[1-6]", face)), None):
        raise click.BadParameter(f"a die shows 1 to 6, not {stray[:20]!r}.")
    return [int(face) for face in faces]


def dice_options(function: Function) -> Function:
    seed = click.option("--seed", type=int, help="Roll repeatable dice.")
    dice = click.option("--dice", "faces", metavar="4,1,6", type=_faces, help="Use these faces, in order, and no more.")
    return seed(dice(function))


def random_seed() -> int:
    return int.from_bytes(os.urandom(6))


def dice_from(seed: int | None, faces: list[int] | None) -> Dice:
    return FixedDice(faces) if faces is not None else SeededDice(random_seed() if seed is None else seed)
