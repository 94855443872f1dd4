"""A sitting at the prompt: its fight, files and screen, and the commands that change nothing in the fight.

The prompt plays a verb that is no action by calling its `do_` method.
"""

from collections.abc import Callable
from pathlib import Path

from scuffle import FixedDice, ScuffleError, SeededDice, present
from scuffle.engine.actions import Attack
from scuffle.formats import as_encounter, controls, read_command, write_stored
from scuffle.model import Entry, Rules
from scuffle.present.notice import Notice
from scuffle.rules.action import Action
from scuffle.session import Session
from scuffle.words import term
from scuffle_cli import saves
from scuffle_cli.interactive.display import guidance, helping, powers
from scuffle_cli.interactive.display.screen import News, Screen
from scuffle_cli.interactive.keyboard import Pipe, Terminal, has_terminal
from scuffle_cli.interactive.parsing import crowds, grammar, verbs
from scuffle_cli.interactive.parsing.typed import Json, Typed, keywords, small
from scuffle_cli.notes import Notes
from scuffle_cli.saves import SaveFile
from scuffle_cli.shared import random_seed


class Sitting:
    def __init__(
        self,
        fight: Session,
        save_file: SaveFile,
        notes: Notes,
        export: Path | None,
        markdown: Path | None,
        lang: str,
        quiet: bool,
    ) -> None:
        """`export` and `markdown` will be written at the end. `quiet` keeps standard output free for JSON."""
        self.fight, self.save_file, self.export, self.markdown, self.lang = fight, save_file, export, markdown, lang
        self.notes = notes
        self.screen = Screen(lang, stderr=quiet)
        self.keyboard = (
            Terminal(self.screen, lambda: self.fight.state, self._hint) if has_terminal() else Pipe(self.screen)
        )
        self.asks = self.keyboard.asks
        self.rolled_dice = fight.seeded or SeededDice(random_seed())
        self.unsaved = False
        self._ever_saved = False
        # The events since the last command began. The notes of the foes that they hit are shown once no question waits.
        self._latest: list[Entry] = []
        self._news = News()
        # The `gunpoint` command that has been offered.
        self._hold: Json | None = None

    def confirm(self, question: str, **details: object) -> bool:
        """`question` is a key of the catalogues."""
        reply = self.keyboard.reply(f"{self.screen.word(question, **details)} {self.screen.word('cli.yes_no')} ")
        return reply.strip().lower() in small("yes")

    def save(self) -> bool:
        """A failed save must not end the fight: it is told, and tried again after the next command."""
        try:
            self.save_file.write(self.fight)
        except ScuffleError as error:
            self.unsaved = True
            self.screen.error(f"{error.message(self.lang)} {self.screen.word('cli.not_saved')}")
            return False
        self.unsaved, self._ever_saved = False, True
        return True

    def show(self) -> None:
        """Everything, whether or not it has been said."""
        self._news = News()
        self.screen.tracker(self.fight.state, self._news)
        self._show_next()

    def _show_next(self) -> None:
        guidance.what_next(self.screen, self.fight.state, self._news, self._latest)
        if not self.fight.state.pending:
            self._latest = []

    def _hint(self, line: str) -> str:
        """For the toolbar: the odds of the line as it is being typed, or else how to finish it."""
        typed, verb = Typed(line, self.fight.state, self.lang), None
        try:
            verb = verbs.opening(typed)
            if (do := "attack" if verb == "odds" else verb) in verbs.ACTIONS:
                command = read_command(grammar.unfinished(do, typed)[0])
                if warning := present.before_rolling(typed.state, command, self.lang):
                    offer = [warning.suggestion["text"]] if warning.suggestion else []
                    return "\n".join([warning.text, *warning.cautions, *offer])
        except ScuffleError:
            pass
        return verbs.usage(verb, typed.state, self.lang) if verb else self.screen.word("cli.toolbar")

    def _warn(self, command: Action) -> Notice | None:
        """Show the odds or the danger of a command, and offer the hold at gunpoint that it may have overlooked."""
        if warning := present.before_rolling(self.fight.state, command, self.lang):
            self.screen.print(warning.text, "yellow" * warning.is_grave)
            for caution in warning.cautions:
                self.screen.print(caution, "yellow")
            self._hold = warning.suggestion["command"] if warning.suggestion else None
            if warning.suggestion:
                guidance.offer(self.screen, warning.suggestion)
        return warning

    def do_odds(self, typed: Typed) -> None:
        if isinstance(attack := read_command(grammar.read("attack", typed)), Attack) and self._warn(attack):
            guidance.choices(self.screen, typed.state, attack)

    def do_show(self, typed: Typed) -> None:
        screen, lang = self.screen, self.lang
        if not typed:
            self.show()
            return
        found, conditions = crowds.fighters(typed, crowds.anyone, loose=True), present.conditions(typed.state, lang)
        typed.end()
        for fighter in found:
            name, *facts = present.sheet(typed.state, fighter, lang, with_powers=False)
            screen.print(f"{name} ({term('side', fighter.side, lang)})", "bold")
            screen.print("\n".join(filter(None, [*facts, ", ".join(conditions[fighter.key])])))
            powers.listing(screen, typed.state, fighter)
            screen.notes(fighter.notes)

    def do_powers(self, typed: Typed) -> None:
        named = crowds.fighters(typed, crowds.anyone, loose=True) if typed else []
        typed.end()
        powers.listings(self.screen, typed.state, named)

    def do_order(self, typed: Typed) -> None:
        typed.end()
        for line in present.order_lines(typed.state, self.lang):
            self.screen.print(line)

    def _show_rules(self) -> None:
        lang = self.lang
        now = write_stored(Rules, self.fight.state.rules)
        for name, control in controls(Rules).items():
            # A fight holds the options, and not the preset that set them.
            if name != "preset":
                value = term(control.family, now.get(name, control.usual), lang)
                self.screen.print(f"{term('field', name, lang)}: {value}")

    def do_log(self, typed: Typed) -> None:
        if typed.line.rstrip('"»').lower().endswith((".md", ".markdown", ".txt")):
            saves.check_apart(self.save_file.path, self.export, path := typed.path())
            if self._may_write(path, lambda: self.notes.check_free(path), "cli.append"):
                self.notes.write(path, self.lang)
                self.screen.say("cli.logged", file=path)
            return
        count = typed.take(keywords("recovery", "markdown")) or (typed.number() if typed else "20")
        typed.end()
        if count == "markdown":
            self.screen.console.out(self.notes.markdown(self.lang))
        elif count.isdecimal() and len(count) <= 9:
            self.screen.log(self.fight.log[-int(count) :])
        else:
            raise ScuffleError("usage.number", word=count[:60])

    def do_dice(self, typed: Typed) -> None:
        mode = typed.take(keywords("dice"))
        typed.end()
        if mode is None:
            raise ScuffleError("usage.missing", what="word")
        self.fight.dice = FixedDice() if mode == "real" else self.rolled_dice
        self.screen.say(f"cli.dice.{mode}")

    def _may_write(self, path: Path, check: Callable[[], None], question: str = "cli.overwrite") -> bool:
        try:
            check()
        except ScuffleError as error:
            if error.code != "would_overwrite" or not self.asks:
                raise
            return self.confirm(question, file=path)
        return True

    def do_save(self, typed: Typed) -> None:
        if typed:
            path = typed.path()
            saves.check_apart(path, self.export, self.markdown)
            save_file = SaveFile(path)
            if not self._may_write(path, lambda: saves.check_free(path, self.fight)):
                return
            save_file.write(self.fight)
            self.save_file = save_file
            self.notes.saved_as(path)
        if self.save():
            self.screen.say("cli.saved", file=self.save_file.path)

    def do_export(self, typed: Typed) -> None:
        path = typed.path()
        saves.check_apart(self.save_file.path, path, self.markdown)
        if self._may_write(path, lambda: saves.check_unused(path)):
            saves.write_encounter(as_encounter(self.fight.state), path, force=True)
            self.screen.say("cli.exported", file=path)

    def do_help(self, typed: Typed) -> None:
        helping.explain(self.screen, typed)
