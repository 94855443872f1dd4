"""What `simulate` and `balance` share on the command line."""

from typing import get_args

import click

from scuffle.model.encounter import Style
from scuffle_cli.shared import Function, random_seed

# As a shell reports a command that Ctrl-C ended.
INTERRUPTED = 130
_COUNT = click.IntRange(1)


def _short_seed() -> int:
    """One that is easy to type again for a replay."""
    return random_seed() % 1_000_000


def run_options(function: Function) -> Function:
    runs = click.option("--runs", type=_COUNT, default=10_000, metavar="N", help="Fights to play. Default: 10000.")
    jobs = click.option(
        "--jobs", type=_COUNT, metavar="N", help="Use up to N cores, with the same result. Default: all, if it is long."
    )
    seed = click.option(
        "--seed", type=int, default=_short_seed, help="Roll repeatable dice. Default: a new seed, which is printed."
    )
    play = click.option(
        "--play",
        type=click.Choice(get_args(Style), case_sensitive=False),
        help="How investigators with no style play. Default: sensible, with the plain result beside it.",
    )
    return runs(jobs(seed(play(function))))
