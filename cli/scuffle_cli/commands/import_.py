import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from scuffle.importing import Note
from scuffle.words import plain, say
from scuffle_cli.files import encoding_option, read_bytes, stated_encoding, write_file
from scuffle_cli.saves import as_argument, check_unused
from scuffle_cli.shared import Function, reporting
from scuffle_cli.streams import json_text, print_json, warn

Json = dict[str, Any]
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
    verbose = click.option("--verbose", "-v", is_flag=True, help="Show routine guesses too, such as a weapon's type.")
    return output(force(verbose(function)))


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


def _sources(files: tuple[str, ...], lang: str) -> list[tuple[str, bytes]]:
    if "-" in files and sys.stdin and sys.stdin.isatty():
        warn(say("import.paste", lang))
    return [(say("import.stdin", lang) if file == "-" else file, read_bytes(file)) for file in files]


def tell(notes: Sequence[Note], lang: str, *, as_json: bool) -> None:
    for note in notes:
        warn(json_text(note.as_json(lang), ascii_only=True) if as_json else note.located(lang))


def imported(
    files: tuple[str, ...], party: tuple[str, ...], foes: Sequence[Json], lang: str, *, as_json: bool, verbose: bool
) -> Json:
    """The encounter. Each fighter that was read is told in a sentence, with what was not played under it."""
    from scuffle_bridge.actors import importing
    from scuffle_bridge.pasting.cards import subjects_of
    from scuffle_bridge.pasting.summary import summary_of

    parts = importing.read_sources(_sources(files, lang), _sources(party, lang), stated_encoding())
    encounter, notes = importing.combined(parts, foes, adding=False)
    if as_json:
        tell(notes, lang, as_json=True)
        return encounter
    subjects, others = subjects_of(parts, encounter, notes)
    for subject in subjects:
        part = parts[subject.place]
        shown = [note for note in subject.notes if verbose or not note.is_routine]
        if part.readings or part.actors or shown:
            count = f" x{count}" if (count := subject.entry.get("count")) else ""
            warn(f"{plain(subject.entry['name'])}{count}: {summary_of(subject.entry, lang)}")
        for note in sorted(shown, key=lambda note: note.is_routine):
            warn(f"  {note.located(lang)}")
    tell([note for note in others if verbose or not note.is_routine], lang, as_json=False)
    if hidden := 0 if verbose else sum(note.is_routine for note in notes):
        warn(say("import.routine", lang, count=hidden))
    return encounter


@click.command("import")
@click.argument("files", nargs=-1, metavar="[FILE]...")
@party_option
@output_options
@encoding_option
@reporting
def command(
    files: tuple[str, ...],
    party: tuple[str, ...],
    output: Path | None,
    force: bool,
    verbose: bool,
    as_json: bool,
    lang: str,
) -> None:
    """Turn stat blocks, Foundry actors and encounters into one encounter.

    The encounter goes to --output, or else to standard output. Standard error has a
    sentence of what was read for each fighter, and then what is not played. With
    --json it has every note, as one JSON object a line.

    With no FILE, or with "-", the text is read from standard input.

    Stat blocks and NPCs become opponents, and player characters investigators.

    \b
    Examples:
      scuffle import scenario.md -o foes.json
      scuffle import party.json foes.md -o scene.json
      scuffle import scene.json more-foes.md -o scene.json --force
      scuffle import --party heroes.txt fvtt-Actor-ghoul.json -o scene.json
      echo "Bouncer: Athletics 9, Health 9, Scuffling 6" | scuffle import
    """
    if [*files, *party].count("-") > 1:
        raise click.UsageError("Standard input can be read only once.")
    if output and not force:
        check_unused(output)
    encounter = imported(files if files or party else ("-",), party, (), lang, as_json=as_json, verbose=verbose)
    deliver(encounter, output, lang, force=force, quiet=as_json)
