"""The entry point. It imports only the command that is asked for, so that a quick roll stays quick."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click

from scuffle.words import plain, say
from scuffle_cli import commands
from scuffle_cli.shared import locale_language
from scuffle_cli.streams import prepare_streams, warn

# `import_.py` holds `import`, which Python cannot name.
_MODULES = {module.name.rstrip("_"): module.name for module in iter_modules(commands.__path__)}


@contextmanager
def _plain_usage_errors() -> Iterator[None]:
    """Click repeats a wrong argument as it was typed, control characters and all."""
    try:
        yield
    except click.UsageError as error:
        text = "\n".join(plain(line.expandtabs()) for line in error.format_message().split("\n"))
        error.format_message = lambda: text  # type: ignore[method-assign]
        raise


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # `scuffle help fight` and `scuffle --lang ru fight` are what people try first.
        if args[:1] == ["help"]:
            args = [*args[1:2], "--help"]
        elif args[:1] == ["--lang"] and len(args) > 2:
            args = [args[2], *args[:2], *args[3:]]
        with _plain_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _plain_usage_errors():
            return super().invoke(ctx)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{commands.__name__}.{_MODULES[cmd_name]}").command if cmd_name in _MODULES else None


@click.group(cls=_Commands, commands=dict.fromkeys(_MODULES), context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="scuffle", prog_name="scuffle")
def scuffle() -> None:
    """A combat engine for GUMSHOE tabletop games.

    \b
    Examples:
      scuffle fight examples/warehouse.json
      scuffle roll --spend 2
      scuffle fight --help
    """


def main() -> None:
    prepare_streams()
    try:
        scuffle(prog_name="scuffle")
    except OSError as error:
        # Files have errors of their own, so this is the output. Python would try to flush it again on the way out.
        with suppress(OSError):
            warn(say("error.unwritable_file.output", locale_language(), cause=error.strerror or error))
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise SystemExit(1) from None
