from dataclasses import dataclass
from pathlib import Path

import click

from scuffle import ScuffleError, limits
from scuffle.formats import read_script
from scuffle.session import Session
from scuffle.words import say
from scuffle_cli import saves
from scuffle_cli.files import encoding_option, open_fight, read_file
from scuffle_cli.interrupts import ending_in_order, held_back
from scuffle_cli.notes import Notes
from scuffle_cli.shared import dice_from, dice_options, refuse, reporting
from scuffle_cli.streams import print_view, warn


@click.command("fight")
@click.argument("file")
@click.option("--script", metavar="FILE", help='Play these commands: JSON Lines, or an array. "-" is standard input.')
@click.option("--auto", is_flag=True, help="Play to the end by policy, after any script.")
@click.option("--save", type=click.Path(path_type=Path, readable=False), help="Save the fight here.")
@click.option(
    "--export",
    type=click.Path(path_type=Path, readable=False),
    help="At the end, write the fighters as they are to this encounter file.",
)
@click.option(
    "--markdown",
    type=click.Path(path_type=Path, readable=False),
    help="At the end, write the log to this file as Markdown, for campaign notes.",
)
@click.option("--force", is_flag=True, help="Let --save, --export and --markdown overwrite whatever is there.")
@click.option("--real-dice", is_flag=True, help="Ask for every die, to type in what was rolled at the table.")
@dice_options
@encoding_option
@reporting
def command(
    file: str,
    script: str | None,
    auto: bool,
    save: Path | None,
    export: Path | None,
    markdown: Path | None,
    force: bool,
    real_dice: bool,
    seed: int | None,
    faces: list[int] | None,
    as_json: bool,
    lang: str,
) -> None:
    """Run a fight. FILE is an encounter, or a save to resume.

    With neither --script nor --auto it is interactive: type `help` at the prompt.
    An interactive fight is saved after every command: to --save, else to the save
    that it came from, else to NAME.save.json in the current folder. There, `scene`
    takes the party on to new foes, in a new save.

    \b
    Examples:
      scuffle fight examples/warehouse.json
      scuffle fight warehouse.save.json --real-dice
      scuffle fight examples/chapter.json --auto --seed 1 --markdown log.md
      scuffle fight examples/chapter.json --script moves.jsonl --dice 4,1,6 --json
    """
    if file == "-" and (script == "-" or not (script or auto)):
        raise click.UsageError("Standard input cannot hold both the encounter and the commands.")
    if save and export and save.absolute() == export.absolute():
        raise click.UsageError("--save and --export need different files.")
    faces = [] if real_dice and faces is None else faces
    chosen_dice = seed is not None or faces is not None
    # Noted before the files are read, so that a write in between is noticed.
    source, save_file = saves.SaveFile(Path(file)), saves.SaveFile(save, force=force) if save else None
    fight = open_fight(file, lang, dice_from(seed, faces), chosen=chosen_dice)
    if save:
        saves.check_writable(save)
    if save and not force:
        saves.check_free(save, fight)
    interactive, told, refused, saved = script is None and not auto, len(fight.log), None, True
    if interactive:
        save_file = save_file or (source if fight.resumed else saves.SaveFile(_new_save(file, lang)))
    notes = Notes(fight, source.path, *([save_file.path] if save_file else []))
    outputs = _Outputs(source.path, export, markdown, notes, force, lang)
    outputs.check(save_file)

    if save_file and interactive:
        from scuffle_cli.interactive.prompt import Prompt

        prompt = Prompt(fight, save_file, notes, export, markdown, lang, quiet=as_json)
        with ending_in_order():
            try:
                saved = prompt.run()
            finally:
                outputs.write(prompt.fight, prompt.save_file)
        fight = prompt.fight
    else:
        commands = () if script is None else read_script(read_file(script, limits.FILE_BYTES))
        refused = fight.play_script(commands, auto=auto, roll_first=chosen_dice)
        # The files come first: the output may be a pipe that has closed, or a full disk.
        try:
            try:
                if save_file:
                    save_file.write(fight)
            finally:
                if not refused:
                    outputs.write(fight, save_file)
        except ScuffleError:
            if refused:
                warn(refused[0].message(lang))
            raise
        finally:
            if not as_json:
                _show(fight, told, lang)
    if refused:
        refuse(refused[0], lang, as_json, refused[1])
    if as_json:
        print_view(fight.view())
    if not saved:
        raise SystemExit(1)


def _show(fight: Session, told: int, lang: str) -> None:
    from scuffle_cli.interactive.display.screen import Screen

    screen = Screen(lang)
    screen.log(fight.log[told:])
    screen.tracker(fight.state)
    screen.pending(fight.state)


@dataclass
class _Outputs:
    """The export and the log, which are checked before the fight and written after it."""

    source: Path
    export: Path | None
    markdown: Path | None
    notes: Notes
    force: bool
    lang: str

    def check(self, save_file: saves.SaveFile | None) -> None:
        for path in filter(None, (self.export, self.markdown)):
            saves.check_writable(path)
        if self.export:
            saves.check_export(self.export, save_file, force=self.force)
        if self.markdown:
            self._check_log_apart(save_file)
            if not self.force:
                self.notes.check_free(self.markdown)

    def _check_log_apart(self, save_file: saves.SaveFile | None) -> None:
        saves.check_log_apart(self.markdown, self.source, save_file.path if save_file else None, self.export)

    def _is_forced_out(self, markdown: Path) -> bool:
        """Whether the log replaces the file. Not even --force throws away the scenes that this fight continues."""
        try:
            self.notes.check_free(markdown)
        except ScuffleError:
            return self.force
        return False

    def write(self, fight: Session, save_file: saves.SaveFile | None) -> None:
        """If one of them fails, the other is still written."""
        with held_back():
            try:
                if self.export:
                    saves.check_export(self.export, save_file, force=self.force)
                    saves.export(fight, self.export)
            finally:
                if self.markdown:
                    self._check_log_apart(save_file)
                    self.notes.write(self.markdown, self.lang, afresh=self._is_forced_out(self.markdown))


def _new_save(encounter: str, lang: str) -> Path:
    path, earlier = saves.free_path(encounter)
    if earlier:
        warn(say("cli.earlier_save", lang, file=saves.as_argument(earlier)))
    return path
