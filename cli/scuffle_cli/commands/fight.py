from pathlib import Path

import click

from scuffle import ScuffleError, limits
from scuffle.formats import as_encounter, read_script
from scuffle.session import Session
from scuffle_cli import saves
from scuffle_cli.files import encoding_option, open_fight, read_file
from scuffle_cli.interrupts import ending_in_order, held_back
from scuffle_cli.notes import Notes
from scuffle_cli.shared import OUTPUT, dice_from, dice_options, refuse, reporting
from scuffle_cli.streams import print_view, warn


@click.command("fight")
@click.argument("file")
@click.option("--script", metavar="FILE", help='Play these commands: JSON Lines, or an array. "-" is standard input.')
@click.option("--auto", is_flag=True, help="Play to the end by policy, after any script.")
@click.option("--save", type=OUTPUT, help="Save the fight here.")
@click.option("--export", type=OUTPUT, help="At the end, write the fighters as they are to this encounter file.")
@click.option("--markdown", type=OUTPUT, help="At the end, write the log to this file as Markdown, for campaign notes.")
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
    for path in filter(None, (save, export, markdown)):
        saves.check_writable(path)
    if save and not force:
        saves.check_free(save, fight)
    interactive, told, refused, saved = script is None and not auto, len(fight.log), None, True
    if interactive:
        save_file = save_file or (source if fight.resumed else saves.new_save(file, lang))
    notes = Notes(fight, source.path, *([save_file.path] if save_file else []))
    saves.check_apart(save_file.path if save_file else None, export, markdown)
    saves.check_apart(source.path, None, markdown)
    if export and not force:
        saves.check_unused(export)
    if markdown and not force:
        notes.check_free(markdown)

    def write_outputs(fight: Session, save_file: saves.SaveFile | None) -> None:
        """If one of them fails, the other is still written."""
        with held_back():
            try:
                if export:
                    saves.check_apart(save_file.path if save_file else None, export)
                    saves.write_encounter(as_encounter(fight.state), export, force=force)
            finally:
                if markdown:
                    saves.check_apart(save_file.path if save_file else None, None, markdown)
                    notes.write(markdown, lang, force=force)

    if save_file and interactive:
        from scuffle_cli.interactive.prompt import Prompt

        prompt = Prompt(fight, save_file, notes, export, markdown, lang, quiet=as_json)
        with ending_in_order():
            try:
                saved = prompt.run()
            finally:
                write_outputs(prompt.fight, prompt.save_file)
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
                    write_outputs(fight, save_file)
        except ScuffleError:
            if refused:
                warn(refused[0].message(lang))
            raise
        finally:
            if not as_json:
                from scuffle_cli.interactive.display.screen import Screen

                Screen(lang).recap(fight.log[told:], fight.state)
    if refused:
        refuse(refused[0], lang, as_json, refused[1])
    if as_json:
        print_view(fight.view())
    if not saved:
        raise SystemExit(1)
