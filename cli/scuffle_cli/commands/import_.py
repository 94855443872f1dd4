import sys
from collections.abc import Iterable

import click

from scuffle.importing import Note
from scuffle.words import say
from scuffle_cli.files import read_file
from scuffle_cli.shared import reporting
from scuffle_cli.streams import json_text, print_json, warn

party_option = click.option(
    "--party",
    multiple=True,
    metavar="FILE",
    help="Take the investigators from this save, encounter, stat blocks or Foundry export. May be repeated.",
)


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
@reporting
def command(files: tuple[str, ...], party: tuple[str, ...], as_json: bool, lang: str) -> None:
    """Turn stat blocks, Foundry actors and encounters into one encounter.

    The encounter goes to standard output. Whatever was guessed or skipped goes to
    standard error with its line; with --json, as one JSON object a line.
    With no FILE, or with "-", the text is read from standard input.

    Stat blocks and NPCs become opponents, and player characters investigators.

    \b
    Examples:
      scuffle import scenario.md > foes.json
      scuffle import party.json foes.md > scene.json
      scuffle import --party heroes.txt fvtt-Actor-ghoul.json > scene.json
      echo "Bouncer: Athletics 9, Health 9, Scuffling 6" | scuffle import
    """
    from scuffle_bridge.actors.importing import import_sources

    if [*files, *party].count("-") > 1:
        raise click.UsageError("Standard input can be read only once.")
    sources = read_sources(files if files or party else ("-",), lang)
    encounter, notes = import_sources(sources, party=read_sources(party, lang))
    tell(notes, lang, as_json)
    print_json(encounter, indent=2)
