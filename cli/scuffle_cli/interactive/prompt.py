"""The loop at the prompt: read a line, play it, save, and show what is next."""

from scuffle import FixedDice, ScuffleError, present
from scuffle.formats import as_party, next_scene, parse, read_command
from scuffle.importing import noting
from scuffle.model import SIDES, Entry
from scuffle.rules import aid_takes_a_turn
from scuffle.session import Session
from scuffle.words import plain
from scuffle_cli.interactive.display import guidance, powers
from scuffle_cli.interactive.display.screen import News
from scuffle_cli.interactive.parsing import attacks, grammar, joining, verbs
from scuffle_cli.interactive.parsing.abilities import spend_in_reply
from scuffle_cli.interactive.parsing.typed import Json, Typed
from scuffle_cli.interactive.sitting import Sitting
from scuffle_cli.interrupts import held_back
from scuffle_cli.saves import SaveFile, as_argument, next_scene_path

_RECAP_EVENTS = 8


class Prompt(Sitting):
    # A rest that waits to hear whether the bleeding get care (Y6).
    _rest: Json | None = None

    def run(self) -> bool:
        """Play until `quit` or the end of input. Returns whether everything is saved."""
        self._introduce("cli.welcome")
        while self._next_line():
            pass
        if self._rest:
            self.screen.error(self.screen.word("cli.no_rest"))
        if self.unsaved:
            self.save()
        if self._ever_saved and not self.unsaved:
            # A save does not hold how the dice are rolled.
            real_dice = isinstance(self.fight.dice, FixedDice)
            self.screen.say("cli.goodbye", file=as_argument(self.save_file.path), options=" --real-dice" * real_dice)
        return not self.unsaved

    def _introduce(self, greeting: str) -> None:
        state = self.fight.state
        if state.name:
            self.screen.print(plain(state.name), "bold")
        self.screen.notes(state.notes)
        self.screen.say(greeting, "dim", file=self.save_file.path)
        self.screen.log(self.fight.log[-_RECAP_EVENTS:])
        self.show()

    def do_scene(self, typed: Typed) -> None:
        """Nothing changes until the new scene has a save of its own."""
        (state := self.fight.state).check_nothing_pending()
        if not (party := as_party(state))["investigators"]:
            raise ScuffleError("no_fighters.nobody_left")
        scene, notes = joining.scene(typed)
        if not (scene.get("opponents") or scene.get("bystanders")):
            raise ScuffleError("no_fighters.foes")
        following = Session.open(next_scene(party, scene, noting(notes)), self.fight.dice)
        following.seeded = self.fight.seeded
        if self.asks and aid_takes_a_turn(state) and not self.confirm("cli.scene.unfinished"):
            return
        if self.unsaved and not self.save():
            return
        last, was_saved = self.save_file, self._ever_saved or self.fight.resumed
        with held_back():
            save_file = SaveFile(next_scene_path(last.path, self.export, self.markdown))
            save_file.write(following)
            self.notes.next_scene(following, save_file.path)
            self.fight, self.save_file, self._ever_saved = following, save_file, True
            self._latest, self._hold = [], None
        if was_saved and last.path != save_file.path:
            self.screen.say("cli.scene.kept", "dim", file=last.path)
        told = [*present.left_behind(state, self.lang), *(note.located(self.lang) for note in notes)]
        warnings = (problem.message(self.lang) for problem in following.warnings)
        for text in (*told, *(warning for warning in warnings if not any(warning in text for text in told))):
            self.screen.print(text, "yellow")
        self.screen.print()
        self._introduce("cli.scene.begun")

    def do_finish(self, typed: Typed) -> None:
        """It asks first: the word is easily taken for "finish the turn", and each turn that it plays takes an undo."""
        typed.end()
        if not self.asks or self.confirm("cli.finish"):
            with held_back():
                self._after(self.fight.play_out())

    def _next_line(self) -> bool:
        line, verb = "", None
        try:
            line = self.keyboard.line(self._prompt()).strip()
            typed = Typed(line, self.fight.state, self.lang)
            if self._rest and self._answers_care(self._rest, typed):
                return True
            if not typed:
                self._enter()
            elif line.startswith("{"):
                self.play(parse(line))
            elif answer := grammar.bare_answer(typed):
                self.play(answer)
            elif (verb := verbs.opening(typed)) == "quit":
                typed.end()
                return self.unsaved and not self.save() and self.asks and not self.confirm("cli.leave")
            else:
                self._obey(verb, typed)
        except EOFError:
            return False
        except KeyboardInterrupt:
            self.screen.say("cli.interrupted", "dim")
            return self.asks
        except ScuffleError as error:
            if lacks_loss := error.args == ("invalid_command.no_loss",):
                guidance.scale(self.screen)
            is_slip = error.code == "usage" or lacks_loss
            usage = f"\n  {verbs.usage(verb, self.fight.state, self.lang)}" if verb and is_slip else ""
            usage += f"\n  {self.screen.word('cli.rule_off')}" * (error.code == "rule_off")
            # A JSON path means nothing to someone who typed words.
            typed_words = error.code == "invalid_command" and not line.startswith("{")
            problems = [problem.message(self.lang) for problem in error.problems if typed_words]
            self.screen.error(("\n".join(problems) or error.message(self.lang)) + usage)
        return True

    def _obey(self, verb: str, typed: Typed) -> None:
        if verb not in verbs.ACTIONS:
            getattr(self, f"do_{verb}")(typed)
        elif verb in ("aid", "calm") and not typed:
            guidance.party(self.screen, typed.state)
        elif verb == "use" and not typed:
            self.do_powers(typed)
        elif verb == "rules" and not typed:
            self._show_rules()
        elif verb == "join" and typed.take("from"):
            self._join_from_file(typed)
        elif verb == "gunpoint" and self._hold and not typed:
            self.play(self._hold)
        elif len(commands := grammar.commands(verb, typed)) > 1:
            self.play(*commands)
        elif command := self._confirmed(commands[0]):
            self.play(command)

    def _join_from_file(self, typed: Typed) -> None:
        from scuffle_bridge.pasting.summary import summary_of  # Large, and seldom needed.

        encounter, notes = joining.from_file(typed)
        for entry in (entry for side in SIDES for entry in encounter.get(side, ())):
            self.screen.print(f"{plain(entry['name'])}: {summary_of(entry, self.lang)}")
        for note in notes:
            self.screen.print(note.located(self.lang), "yellow")
        for side in filter(encounter.get, SIDES):
            self.play({"do": "join", "side": side, "fighters": encounter[side]})

    def _confirmed(self, command: Json) -> Json | None:
        """Show the odds or the danger. At a terminal, ask for a missing spend, or whether to go on."""
        if (warning := self._warn(read_command(command))) is None:
            return command
        if self._hold and not (self.asks and warning.spend is not None):
            self.screen.say("cli.offer.late", "dim")
        if self.asks and warning.is_grave and not self.confirm("cli.charge"):
            return None
        if self.asks and warning.spend is not None:
            reply = self.keyboard.reply(self.screen.word("cli.spend", spend=warning.spend)).strip()
            if self._hold and verbs.is_verb(reply, "gunpoint"):
                return self._hold
            said = Typed(reply or str(warning.spend), state := self.fight.state, self.lang)
            if (spend := spend_in_reply(said, state.acting, attacks.pool_of(state.acting, command))) is None:
                self.screen.say("cli.cancelled", "dim")
                return None
            return {**command, "spend": spend}
        return command

    def _enter(self) -> None:
        state = self.fight.state
        if state.pending and state.pending.kind == "die":
            self.play({"do": "die", "face": self.rolled_dice.roll()})
        elif grammar.is_offer(state):
            self.play({"do": "answer", "value": 0})
        elif not guidance.is_foes_turn(state):
            guidance.what_next(self.screen, state, News())
        elif (scare := guidance.due_scare(state, self.lang)) and self._news.changed("waived", scare["command"]):
            self.screen.say("cli.scare_first", "bold yellow")
        else:
            self.play({"do": "auto"})

    def play(self, command: Json, *more: Json) -> None:
        """Several commands are played all or not at all. They roll no dice, so they can be tried on a copy first."""
        commands, trial = (command, *more), Session(before := self.fight.state)
        for one in commands if more else ():
            trial.play(one)
        try:
            with held_back():
                events = [event for one in commands for event in self.fight.play(one)]
                gained = powers.gained(before, self.fight.state, self.lang) if command.get("do") == "set" else ""
                several = self.screen.word("cli.several", count=len(commands)) if more else ""
                self._after(events, gained, guidance.effect_in_words(command, self.lang), several)
        except ScuffleError as error:
            if error.code != "bleeding":
                raise
            self._rest = command
            self._ask_about_care()
        # The offer outlasts the attack that drew it, so that it can still be taken after an undo.
        if command.get("do") not in ("attack", "answer", "die", "undo"):
            self._hold = None

    def _ask_about_care(self) -> None:
        if bleeding := present.bleeding(self.fight.state, self.lang):
            self.screen.print("\n".join(bleeding["lines"]), "red")
            self.screen.print(bleeding["question"], "bold")
            self.screen.say("cli.care", "dim")

    def _answers_care(self, rest: Json, typed: Typed) -> bool:
        """Enter asks again, since neither answer is safe to assume. Any other line gives the rest up."""
        if not typed:
            self._ask_about_care()
            return True
        self._rest = None
        if (care := grammar.care_in(typed)) is None:
            self.screen.error(self.screen.word("cli.no_rest"))
            return False
        self.play({**rest, "care": care})
        return True

    def _after(self, events: list[Entry], *remarks: str) -> None:
        self.save()
        # The tracker comes first, so that on a short screen it is not the result that scrolls away.
        # Once the fight is over, the party's screen tells what first aid has changed.
        is_aid = self.fight.state.winner and events and all(event["type"] == "aid" for event in events)
        if not (self.fight.state.pending or is_aid):
            self.screen.tracker(self.fight.state, self._news)
        self.screen.log(events)
        for remark in filter(None, remarks):
            self.screen.print(remark, "dim")
        self._latest += events
        self._show_next()

    def _prompt(self) -> str:
        awaited = self.fight.state.awaited
        return f"{plain(awaited.name)[:30] if awaited else ''}> "
