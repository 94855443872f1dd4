"""Where lines come from: a terminal, with completion, history and live odds, or a pipe."""

import sys
from collections.abc import Callable, Iterator
from textwrap import fill

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.output import create_output

from scuffle import ScuffleError, limits, present
from scuffle.engine.actions import Attack
from scuffle.formats import controls, decode
from scuffle.importing import stock_foes
from scuffle.model import TABLE, State
from scuffle.names import fold
from scuffle.rules import PRESETS
from scuffle.words import plain, term
from scuffle_cli.files import read_file
from scuffle_cli.interactive import effects, fields, verbs
from scuffle_cli.interactive.screen import Screen


def has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


class Pipe:
    """Echoes each line, so that the output reads as a session."""

    asks = False

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.waiting: list[str] = []

    def line(self, prompt: str) -> str:
        if not self.waiting:
            raw = sys.stdin.buffer.readline(limits.FILE_BYTES) if sys.stdin else b""
            if not raw:
                raise EOFError
            # UTF-16 cannot be cut at newline bytes.
            self.waiting = decode(raw + read_file("-", limits.FILE_BYTES) if b"\0" in raw else raw).splitlines() or [""]
        text = self.waiting.pop(0)
        self.screen.print(prompt + plain(text), "dim")
        return text

    def reply(self, prompt: str) -> str:
        return self.line(prompt)


class _Names(Completer):
    def __init__(self, state: Callable[[], State], lang: str) -> None:
        self.state, self.lang = state, lang

    def _candidates(self, verb: str) -> list[str]:
        state, lang = self.state(), self.lang
        fighters = state.fighters.values()
        if verb == "help":
            return [verbs.spelling(other, lang) for other in verbs.offered(state)]
        usage = verbs.usage("attack" if verb == "odds" else verb, state, lang)
        words = usage.translate(dict.fromkeys(b"[]|", " ")).split()[1:]
        found = [fighter.name for fighter in fighters if verb not in ("rest", "scene")]
        found += [word for word in words if word.islower()]
        if verb == "scene":
            found += [entry["name"].lower() for entry in stock_foes(lang).values()]
        if verb in ("attack", "odds"):
            choices = (controls(Attack)[name] for name in present.choices_in_play(state))
            found += [term(choice.family, word, lang) for choice in choices for word in choice.words]
        if verb in ("attack", "throw", "odds", "switch", "give", "drop"):
            found += [term("weapon", weapon.name, lang) for fighter in fighters for weapon in fighter.weapons]
        if verb in ("give", "join", "set"):
            found += [term("weapon", weapon, lang) for weapon in TABLE]
        if verb in ("test", "contest", "set", "join", "pay", "refresh"):
            found += [term("ability", ability, lang) for fighter in fighters for ability in fighter.pools]
        if verb in ("effect", "end_effect", "break_free"):
            found += [term("effect", name, lang) for name in effects.names_in_play(state)]
        if verb in ("set", "join", "rules", "give"):
            found += fields.labels(verb, lang)
        if verb == "rules":
            found += [term("value", name, lang) for name in PRESETS]
        return found

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        first, space, rest = document.text_before_cursor.lstrip().partition(" ")
        try:
            candidates = self._candidates(verbs.verb_of(first)) if space else self._candidates("help")
        except ScuffleError:
            return
        words = (rest if space else first).split(" ")
        # A name may have several words, so try the longest tail first.
        for start in range(len(words)):
            tail = " ".join(words[start:])
            typed = fold(tail) + (" " if tail.endswith(" ") else "")
            if matches := [name for name in dict.fromkeys(candidates) if fold(name).startswith(typed)]:
                yield from (Completion(plain(name), -len(tail)) for name in matches)
                return


def _wrapped(text: str, width: int) -> str:
    """The toolbar would cut a long line short."""
    return "\n".join(fill(line, width, break_on_hyphens=False) for line in text.splitlines())


class Terminal:
    asks = True

    def __init__(self, screen: Screen, state: Callable[[], State], hint: Callable[[str], str]) -> None:
        output = create_output(sys.stderr if screen.console.stderr else None, always_prefer_tty=True)
        self._lines: PromptSession[str] = PromptSession(
            completer=_Names(state, screen.lang),
            complete_while_typing=False,
            reserve_space_for_menu=4,
            bottom_toolbar=lambda: _wrapped(hint(self._lines.default_buffer.text), screen.console.width),
            output=output,
        )
        self._replies: PromptSession[str] = PromptSession(output=output)

    def line(self, prompt: str) -> str:
        return self._lines.prompt(prompt)

    def reply(self, prompt: str) -> str:
        """To a question about the line just typed; kept out of the history."""
        return self._replies.prompt(prompt)
