import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from scuffle.importing import Note
from scuffle.words import plain, say
from scuffle_cli.files import encoding_option, read_bytes, stated_encoding
from scuffle_cli.saves import as_argument, check_unused, write_encounter
from scuffle_cli.shared import OUTPUT, Function, reporting
from scuffle_cli.streams import json_text, print_json, warn

Json = dict[str, Any]


def import_options(function: Function) -> Function:
    party = click.option(
        "--party",
        multiple=True,
        metavar="FILE",
        help="Take the investigators from this save, encounter, stat blocks or Foundry export. May be repeated.",
    )
    output = click.option("--output", "-o", type=OUTPUT, help="Write the encounter here, and not to standard output.")
    force = click.option("--force", is_flag=True, help="Let --output replace a file, even one that is being read.")
    verbose = click.option("--verbose", "-v", is_flag=True, help="Show routine guesses too, such as a weapon's type.")
    return party(output(force(verbose(encoding_option(reporting(function))))))


class Import:
    """The making of one encounter, with the options that `import` and `new` share."""

    def __init__(
        self, party: tuple[str, ...], output: Path | None, force: bool, verbose: bool, as_json: bool, lang: str
    ) -> None:
        self.party, self.force, self.verbose, self.as_json, self.lang = party, force, verbose, as_json, lang
        self.output = None if output == Path("-") else output
        if self.output and not force:
            check_unused(self.output)

    def _sources(self, files: tuple[str, ...]) -> list[tuple[str, bytes]]:
        if "-" in files and sys.stdin and sys.stdin.isatty():
            warn(say("import.paste", self.lang))
        return [(say("import.stdin", self.lang) if file == "-" else file, read_bytes(file)) for file in files]

    def tell(self, notes: Iterable[Note], indent: str = "") -> None:
        lang = self.lang
        for note in notes:
            warn(json_text(note.as_json(lang), ascii_only=True) if self.as_json else indent + note.located(lang))

    def read(self, files: tuple[str, ...], foes: Sequence[Json] = ()) -> Json:
        """The encounter. Each fighter that was read is told in a sentence, with what was not played under it."""
        from scuffle_bridge.actors import importing
        from scuffle_bridge.pasting.cards import subjects_of
        from scuffle_bridge.pasting.summary import summary_of

        parts = importing.read_sources(self._sources(files), self._sources(self.party), stated_encoding())
        encounter, notes = importing.combined(parts, foes, adding=False)
        if self.as_json:
            self.tell(notes)
            return encounter
        subjects, others = subjects_of(parts, encounter, notes)
        for subject in subjects:
            part = parts[subject.place]
            shown = [note for note in subject.notes if self.verbose or not note.is_routine]
            if part.readings or part.actors or shown:
                count = f" x{count}" if (count := subject.entry.get("count")) else ""
                warn(f"{plain(subject.entry['name'])}{count}: {summary_of(subject.entry, self.lang)}")
            self.tell(sorted(shown, key=lambda note: note.is_routine), "  ")
        self.tell(note for note in others if self.verbose or not note.is_routine)
        if hidden := 0 if self.verbose else sum(note.is_routine for note in notes):
            warn(say("import.routine", self.lang, count=hidden))
        return encounter

    def deliver(self, encounter: Json) -> None:
        """Call it last: the output may be one of the files that were read."""
        if self.output is None:
            print_json(encounter, indent=2)
            return
        write_encounter(encounter, self.output, force=self.force)
        if not self.as_json:
            key = "import.wrote" if encounter["investigators"] and encounter["opponents"] else "import.wrote.part"
            warn(say(key, self.lang, file=as_argument(self.output)))


@click.command("import")
@click.argument("files", nargs=-1, metavar="[FILE]...")
@import_options
def command(files: tuple[str, ...], **options: Any) -> None:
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
    if [*files, *options["party"]].count("-") > 1:
        raise click.UsageError("Standard input can be read only once.")
    job = Import(**options)
    job.deliver(job.read(files if files or job.party else ("-",)))
