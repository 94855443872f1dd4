"""The loop at the prompt: read a line, play it, save, and show what is next."""

from pathlib import Path

from scuffle import FixedDice, ScuffleError, SeededDice, present
from scuffle.formats import parse, read_command
from scuffle.model import Entry
from scuffle.session import Session, options
from scuffle.words import plain, say
from scuffle_cli.interactive import grammar, joining, looking, verbs
from scuffle_cli.interactive.fields import YES_NO, Json
from scuffle_cli.interactive.keyboard import Pipe, Terminal, has_terminal
from scuffle_cli.interactive.screen import Screen
from scuffle_cli.interactive.typed import Typed
from scuffle_cli.interrupts import held_back
from scuffle_cli.saves import SaveFile, as_argument
from scuffle_cli.shared import random_seed

_RECAP_EVENTS = 8


class Prompt:
    def __init__(self, fight: Session, save_file: SaveFile, export: Path | None, lang: str, quiet: bool) -> None:
        """`export` will be written at the end. `quiet` keeps standard output free for JSON."""
        self.fight, self.save_file, self.export, self.lang = fight, save_file, export, lang
        self.screen = Screen(lang, stderr=quiet)
        self.keyboard = Terminal(self.screen, fight, self._hint) if has_terminal() else Pipe(self.screen)
        self.asks = self.keyboard.asks
        self.rolled_dice = fight.seeded or SeededDice(random_seed())
        self.unsaved = False
        self._ever_saved = False

    def run(self) -> bool:
        """Play until `quit` or the end of input. Returns whether everything is saved."""
        state = self.fight.state
        if state.name:
            self.screen.print(plain(state.name), "bold")
        self.screen.notes(state.notes)
        self.screen.say("cli.welcome", "dim", file=self.save_file.path)
        self.screen.log(self.fight.log[-_RECAP_EVENTS:])
        self.show()
        while self._next_line():
            pass
        if self.unsaved:
            self.save()
        if self._ever_saved and not self.unsaved:
            # A save does not hold how the dice are rolled.
            real_dice = isinstance(self.fight.dice, FixedDice)
            self.screen.say("cli.goodbye", file=as_argument(self.save_file.path), options=" --real-dice" * real_dice)
        return not self.unsaved

    def _next_line(self) -> bool:
        line, verb = "", None
        try:
            line = self.keyboard.line(self._prompt()).strip()
            typed = Typed(line, self.fight.state, self.lang)
            if not typed:
                self._enter()
            elif line.startswith("{"):
                self.play(parse(line))
            elif answer := grammar.bare_answer(typed):
                self.play(answer)
            elif (verb := verbs.opening(typed)) == "quit":
                return self.unsaved and not self.save() and self.asks and not self.confirm(self._say("cli.leave"))
            else:
                self._obey(verb, typed)
        except EOFError:
            return False
        except KeyboardInterrupt:
            self.screen.say("cli.interrupted", "dim")
            return self.asks
        except ScuffleError as error:
            usage = f"\n  {verbs.usage(verb, self.lang)}" if verb and error.code == "usage" else ""
            # A JSON path means nothing to someone who typed words.
            typed_words = error.code == "invalid_command" and not line.startswith("{")
            problems = [problem.message(self.lang) for problem in error.problems if typed_words]
            self.screen.error(("\n".join(problems) or error.message(self.lang)) + usage)
        return True

    def _say(self, key: str, /, **details: object) -> str:
        return say(key, self.lang, **details)

    def _obey(self, verb: str, typed: Typed) -> None:
        if verb in looking.COMMANDS:
            looking.COMMANDS[verb](self, typed)
        elif verb == "finish":
            typed.end()
            # It is easily taken for "finish the turn", and takes an undo for every turn that it played.
            if not self.asks or self.confirm(self._say("cli.finish")):
                with held_back():
                    self._after(self.fight.play_out())
        elif verb == "rules" and not typed:
            looking.show_rules(self, typed)
        elif verb == "join" and typed.keyword(grammar.FROM):
            for join in joining.from_file(typed, self.screen):
                self.play(join)
        elif command := self._confirmed(grammar.read(verb, typed)):
            self.play(command)

    def _confirmed(self, command: Json) -> Json | None:
        """Show the odds or the danger. At a terminal, ask for a missing spend, or whether to go on."""
        warning = present.before_rolling(self.fight.state, read_command(command), self.lang)
        if warning is None:
            return command
        self.screen.print(warning.text, "yellow" if warning.is_grave else "dim")
        if self.asks and warning.is_grave and not self.confirm(self._say("cli.charge")):
            return None
        if self.asks and warning.spend is not None:
            reply = self.keyboard.reply(self._say("cli.spend", spend=warning.spend)).strip()
            if (spend := grammar.points(reply or str(warning.spend))) is None:
                self.screen.say("cli.cancelled", "dim")
                return None
            return {**command, "spend": spend}
        return command

    def confirm(self, question: str) -> bool:
        return YES_NO.get(self.keyboard.reply(f"{question} {self._say('cli.yes_no')} ").strip().lower()) == "yes"

    def _enter(self) -> None:
        state = self.fight.state
        if state.pending and state.pending.kind == "die":
            self.play({"do": "die", "face": self.rolled_dice.roll()})
        elif self._is_foes_turn():
            self.play({"do": "auto"})
        else:
            self._show_next()

    def _is_foes_turn(self) -> bool:
        state = self.fight.state
        return bool(state.current and not (state.pending or state.winner) and state.acting.side == "opponents")

    def play(self, command: Json) -> None:
        with held_back():
            self._after(self.fight.play(command))

    def _after(self, events: list[Entry]) -> None:
        self.save()
        # The tracker comes first, so that on a short screen it is not the result that scrolls away.
        if not self.fight.state.pending:
            self.screen.tracker(self.fight.state)
        self.screen.log(events)
        self._show_next()

    def save(self) -> bool:
        """A failed save must not end the fight: it is told, and tried again after the next command."""
        try:
            self.save_file.write(self.fight)
        except ScuffleError as error:
            self.unsaved = True
            self.screen.error(f"{error.message(self.lang)} {self._say('cli.not_saved')}")
            return False
        self.unsaved, self._ever_saved = False, True
        return True

    def show(self) -> None:
        self.screen.tracker(self.fight.state)
        self._show_next()

    def _show_next(self) -> None:
        state, moves = self.fight.state, options(self.fight.state)
        if question := present.question(state, self.lang):
            self.screen.pending(state)
            self.screen.say(f"cli.next.{question['form']}", "dim")
        elif state.winner or moves is None:
            self.screen.say("cli.next.over", "dim")
        elif self._is_foes_turn():
            self.screen.print(f"{present.plan(state, self.lang)} {self._say('cli.next.foe')}")
        else:
            self.screen.say("cli.next.turn", "dim", verbs=[verbs.spelling(do, self.lang) for do in moves.actions])

    def _prompt(self) -> str:
        awaited = self.fight.state.awaited
        return f"{plain(awaited.name)[:30] if awaited else ''}> "

    def _hint(self, line: str) -> str:
        """For the toolbar: the odds of the line as it is being typed, or else how to finish it."""
        typed, verb = Typed(line, self.fight.state, self.lang), None
        try:
            verb = verbs.opening(typed)
            if verb in ("attack", "odds", "flee", "test", "charge"):
                do = "attack" if verb == "odds" else verb
                command = read_command({"do": do, **grammar.READERS[do](typed)})
                if warning := present.before_rolling(typed.state, command, self.lang):
                    return warning.text
        except ScuffleError:
            pass
        return verbs.usage(verb, self.lang) if verb else self._say("cli.toolbar")
