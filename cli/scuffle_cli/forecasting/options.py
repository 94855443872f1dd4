"""What `simulate` and `balance` share on the command line."""

from typing import get_args

import click

from scuffle.model.encounter import Style
from scuffle_cli.shared import Function, random_seed

# As a shell reports a command that Ctrl-C ended.
INTERRUPTED = 130


def short_seed() -> int:
    """One that is easy to type again for a replay."""
    return random_seed() % 1_000_000


def run_options(function: Function) -> Function:
    for option in (
        click.option(
            "--play",
            type=click.Choice(get_args(Style), case_sensitive=False),
            help="How investigators with no style play. Default: sensible, with the plain result beside it.",
        ),
        click.option("--seed", type=int, help="Roll repeatable dice. Default: a new seed, which is printed."),
        click.option(
            "--jobs",
            type=click.IntRange(1),
            metavar="N",
            help="Use up to this many cores. The result is the same. Default: all, if it is long.",
        ),
        click.option(
            "--runs", type=click.IntRange(1), default=10_000, metavar="N", help="Fights to play. Default: 10000."
        ),
    ):
        function = option(function)
    return function
