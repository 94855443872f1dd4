"""Prompt commands that look at the fight or its files, and change nothing in it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from scuffle import FixedDice, ScuffleError, SeededDice, present
from scuffle.engine.actions import Attack
from scuffle.formats import controls, read_command, write_stored
from scuffle.model import Rules
from scuffle.rules import STOCK_POWERS, powers_of
from scuffle.session import Session
from scuffle.words import catalogue, say, term
from scuffle_cli import saves
from scuffle_cli.interactive.display import guidance, powers
from scuffle_cli.interactive.display.screen import Screen
from scuffle_cli.interactive.parsing import crowds, grammar, verbs
from scuffle_cli.interactive.parsing.powers import names_of, whole_name
from scuffle_cli.interactive.parsing.typed import Typed, keywords
from scuffle_cli.notes import Notes

_DICE_MODES, _MARKDOWN = keywords("dice"), keywords("recovery", "markdown")


class AtThePrompt(Protocol):
    fight: Session
    save_file: saves.SaveFile
    notes: Notes
    export: Path | None
    markdown: Path | None
    screen: Screen
    lang: str
    asks: bool
    rolled_dice: SeededDice

    def show(self) -> None: ...
    def save(self) -> bool: ...
    def confirm(self, question: str) -> bool: ...


def _odds(prompt: AtThePrompt, typed: Typed) -> None:
    verbs.check_nothing_pending(typed.state)
    attack = read_command(grammar.read("attack", typed))
    if isinstance(attack, Attack) and (warning := present.before_rolling(typed.state, attack, prompt.lang)):
        prompt.screen.print(warning.text)
        for caution in (*warning.cautions, *([warning.suggestion["text"]] if warning.suggestion else [])):
            prompt.screen.print(caution, "yellow")
        guidance.choices(prompt.screen, typed.state, attack)


def _show(prompt: AtThePrompt, typed: Typed) -> None:
    screen, lang = prompt.screen, prompt.lang
    if not typed:
        prompt.show()
        return
    found, conditions = crowds.fighters(typed, crowds.anyone, loose=True), present.conditions(typed.state, lang)
    typed.end()
    for fighter in found:
        name, *facts = present.sheet(typed.state, fighter, lang, with_powers=False)
        screen.print(f"{name} ({term('side', fighter.side, lang)})", "bold")
        screen.print("\n".join(filter(None, [*facts, ", ".join(conditions[fighter.key])])))
        powers.listing(screen, typed.state, fighter)
        screen.notes(fighter.notes)


def _powers(prompt: AtThePrompt, typed: Typed) -> None:
    """With no name, they are the awaited fighter's, or everyone's if that fighter has none."""
    state = typed.state
    named = crowds.fighters(typed, crowds.anyone, loose=True) if typed else []
    typed.end()
    having = [one for one in state.fighters.values() if powers_of(state.rules, one)]
    powers.listings(prompt.screen, state, named or [one for one in having if one is state.awaited] or having)
    if not (named or having):
        prompt.screen.say("cli.powers.nobody")


def _help_on_a_power(prompt: AtThePrompt, typed: Typed) -> bool:
    """Returns whether the line names a power, of this fight or a stock one."""
    state, fighters = typed.state, typed.state.fighters.values()
    with typed.looking_ahead():
        name = whole_name(typed, *names_of(state, fighters), *STOCK_POWERS)
        if name is None or typed:
            return False
    owned = [(power, one) for one in fighters for power in powers_of(state.rules, one) if power.name == name]
    sentences = [present.power_sentence(power, prompt.lang, owner) for power, owner in owned]
    prompt.screen.print("\n".join(dict.fromkeys(sentences)) or present.power_sentence(name, prompt.lang))
    return True


def _order(prompt: AtThePrompt, typed: Typed) -> None:
    typed.end()
    for line in present.order_lines(typed.state, prompt.lang):
        prompt.screen.print(line)


def show_rules(prompt: AtThePrompt, typed: Typed) -> None:
    lang = prompt.lang
    now = write_stored(Rules, typed.state.rules)
    for name, control in controls(Rules).items():
        # A fight holds the options, and not the preset that set them.
        if name != "preset":
            value = term(control.family, now.get(name, control.usual), lang)
            prompt.screen.print(f"{term('field', name, lang)}: {value}")


def _log(prompt: AtThePrompt, typed: Typed) -> None:
    if typed.line.rstrip('"»').lower().endswith((".md", ".markdown", ".txt")):
        _write_log(prompt, typed.path())
        return
    if typed.take(_MARKDOWN):
        typed.end()
        prompt.screen.console.out(prompt.notes.markdown(prompt.lang))
        return
    count = typed.number() if typed else "20"
    typed.end()
    if not count.isdecimal() or len(count) > 9:
        raise ScuffleError("usage.number", word=count[:60])
    prompt.screen.log(prompt.fight.log[-int(count) :])


def _write_log(prompt: AtThePrompt, path: Path) -> None:
    saves.check_log_apart(path, prompt.save_file.path, prompt.export)
    if _may_write(prompt, path, lambda: prompt.notes.check_free(path), "cli.append"):
        prompt.notes.write(path, prompt.lang)
        prompt.screen.say("cli.logged", file=path)


def _dice(prompt: AtThePrompt, typed: Typed) -> None:
    mode = typed.take(_DICE_MODES)
    typed.end()
    if mode is None:
        raise ScuffleError("usage.missing", what="word")
    prompt.fight.dice = FixedDice() if mode == "real" else prompt.rolled_dice
    prompt.screen.say(f"cli.dice.{mode}")


def _may_write(prompt: AtThePrompt, path: Path, check: Callable[[], None], question: str = "cli.overwrite") -> bool:
    try:
        check()
    except ScuffleError as error:
        if error.code != "would_overwrite" or not prompt.asks:
            raise
        return prompt.confirm(say(question, prompt.lang, file=path))
    return True


def _save(prompt: AtThePrompt, typed: Typed) -> None:
    if typed:
        path = typed.path()
        saves.check_apart(path, prompt.export)
        saves.check_log_apart(prompt.markdown, path)
        save_file = saves.SaveFile(path)
        if not _may_write(prompt, path, lambda: saves.check_free(path, prompt.fight)):
            return
        save_file.write(prompt.fight)
        prompt.save_file = save_file
        prompt.notes.saved_as(path)
    if prompt.save():
        prompt.screen.say("cli.saved", file=prompt.save_file.path)


def _export(prompt: AtThePrompt, typed: Typed) -> None:
    path = typed.path()
    saves.check_apart(prompt.save_file.path, path)
    saves.check_log_apart(prompt.markdown, path)
    if _may_write(prompt, path, lambda: saves.check_unused(path)):
        saves.export(prompt.fight, path)
        prompt.screen.say("cli.exported", file=path)


def _help(prompt: AtThePrompt, typed: Typed) -> None:
    screen, lang = prompt.screen, prompt.lang
    if not (verbs.whole_verb(typed.next.text) and len(typed.tokens) == 1) and _help_on_a_power(prompt, typed):
        return
    if typed:
        verb = verbs.take_verb(typed)
        typed.end()
        screen.print(verbs.usage(verb, typed.state, lang), "bold")
        screen.say(f"help.{verb}")
        if labels := verbs.field_labels(verb, lang):
            screen.print(", ".join(labels), "dim")
        if verb == "attack":
            for key in (f"help.attack.{choice}" for choice in present.choices_in_play(typed.state)):
                if key in catalogue(lang):
                    screen.say(key)
        elif verb == "scare":
            guidance.scale(screen)
        elif verb == "rules":
            guidance.presets(screen)
        elif verb == "use":
            _powers(prompt, typed)
        elif verb == "powers":
            screen.say("cli.powers.stock", "dim", names=list(STOCK_POWERS))
        return
    offered = verbs.offered(typed.state)
    width = max(11, *(len(verbs.spelling(verb, lang)) for verb in offered))
    for group, members in verbs.GROUPS.items():
        screen.say(f"cli.group.{group}", "bold")
        shown = (verb for verb in members if verb in offered)
        screen.glossary(((verbs.spelling(one, lang), say(f"help.{one}", lang).split("\n")[0]) for one in shown), width)
    screen.say("cli.help")


COMMANDS: dict[str, Callable[[AtThePrompt, Typed], None]] = {
    "odds": _odds,
    "show": _show,
    "powers": _powers,
    "order": _order,
    "log": _log,
    "dice": _dice,
    "save": _save,
    "export": _export,
    "help": _help,
}
