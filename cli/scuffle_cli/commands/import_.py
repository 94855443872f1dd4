import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import click

from scuffle.importing import Note
from scuffle.words import say
from scuffle_cli.files import read_file, write_file
from scuffle_cli.saves import as_argument, check_unused
from scuffle_cli.shared import Function, reporting
from scuffle_cli.streams import json_text, print_json, warn

party_option = click.option(
    "--party",
    multiple=True,
    metavar="FILE",
    help="Take the investigators from this save, encounter, stat blocks or Foundry export. May be repeated.",
)


def output_options(function: Function) -> Function:
    output = click.option(
        "--output",
        "-o",
        type=click.Path(path_type=Path, readable=False),
        callback=lambda _context, _parameter, path: None if path == Path("-") else path,
        help="Write the encounter here, and not to standard output.",
    )
    force = click.option("--force", is_flag=True, help="Let --output replace a file, even one that is being read.")
    return output(force(function))


def deliver(encounter: Mapping[str, Any], output: Path | None, lang: str, *, force: bool, quiet: bool) -> None:
    """Call it last: the output may be one of the files that were read."""
    if output is None:
        print_json(encounter, indent=2)
        return
    if not force:
        check_unused(output)
    write_file(output, json_text(encounter, indent=2) + "\n")
    if not quiet:
        can_be_played = encounter["investigators"] and encounter["opponents"]
        warn(say("import.wrote" if can_be_played else "import.wrote.part", lang, file=as_argument(output)))


def read_sources(files: tuple[str, ...], lang: str) -> list[tuple[str, bytes]]:
    if "-" in files and sys.stdin and sys.stdin.isatty():
        warn(say("import.paste", lang))
    return [(say("import.stdin", lang) if file == "-" else file, read_file(file)) for file in files]


def tell(notes: Iterable[Note], lang: str, as_json: bool) -> None:
    for note in notes:
        warn(json_text(note.as_json(lang), ascii_only=True) if as_json else note.located(lang))


@click.command("import")
@click.argument("files", nargs=-1, metavar="[FILE]...")
@party_option
@output_options
@reporting
def command(
    files: tuple[str, ...], party: tuple[str, ...], output: Path | None, force: bool, as_json: bool, lang: str
) -> None:
    """Turn stat blocks, Foundry actors and encounters into one encounter.

    The encounter goes to --output, or else to standard output. Whatever was guessed
    or skipped goes to standard error with its line; with --json, as one JSON object
    a line. With no FILE, or with "-", the text is read from standard input.

    Stat blocks and NPCs become opponents, and player characters investigators.

    \b
    Examples:
      scuffle import scenario.md -o foes.json
      scuffle import party.json foes.md -o scene.json
      scuffle import scene.json more-foes.md -o scene.json --force
      scuffle import --party heroes.txt fvtt-Actor-ghoul.json -o scene.json
      echo "Bouncer: Athletics 9, Health 9, Scuffling 6" | scuffle import
    """
    from scuffle_bridge.actors.importing import import_sources

    if [*files, *party].count("-") > 1:
        raise click.UsageError("Standard input can be read only once.")
    if output and not force:
        check_unused(output)
    sources = read_sources(files if files or party else ("-",), lang)
    encounter, notes = import_sources(sources, party=read_sources(party, lang))
    tell(notes, lang, as_json)
    deliver(encounter, output, lang, force=force, quiet=as_json)
