"""Where lines come from: a terminal, with completion, history and live odds, or a pipe."""

import asyncio
import sys
from collections.abc import Callable
from textwrap import fill

from prompt_toolkit import PromptSession
from prompt_toolkit.output import create_output

from scuffle import limits
from scuffle.formats import decode
from scuffle.model import State
from scuffle.words import plain
from scuffle_cli.files import in_unicode, read_bytes
from scuffle_cli.interactive.completion import LineCompleter
from scuffle_cli.interactive.display.screen import Screen
from scuffle_cli.interrupts import held_back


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
            raw += read_bytes("-", limits.FILE_BYTES) if b"\0" in raw else b""
            self.waiting = decode(in_unicode(raw, "-")).splitlines() or [""]
        text = self.waiting.pop(0)
        self.screen.print(prompt + plain(text), "dim")
        return text

    def reply(self, prompt: str) -> str:
        return self.line(prompt)


def _wrapped(text: str, width: int) -> str:
    """The toolbar would cut a long line short."""
    return "\n".join(fill(line, width, break_on_hyphens=False) for line in text.splitlines())


def _ask(session: PromptSession[str], prompt: str) -> str:
    """A signal closes the prompt, and only then takes effect. Raised inside the event loop, it could hang that."""
    signalled = asyncio.Event()

    async def close_on_signal() -> None:
        await signalled.wait()
        if not session.app.is_done:
            session.app.exit(exception=EOFError)

    def watch() -> None:
        session.app.create_background_task(close_on_signal())

    def hurry() -> None:
        if loop := session.app.loop:
            loop.call_soon_threadsafe(signalled.set)
        else:
            signalled.set()

    with held_back(hurry):
        return session.prompt(prompt, pre_run=watch)


class Terminal:
    asks = True

    def __init__(self, screen: Screen, state: Callable[[], State], hint: Callable[[str], str]) -> None:
        output = create_output(sys.stderr if screen.console.stderr else None, always_prefer_tty=True)
        self._lines: PromptSession[str] = PromptSession(
            completer=LineCompleter(state, screen.lang),
            complete_while_typing=False,
            reserve_space_for_menu=4,
            bottom_toolbar=lambda: _wrapped(hint(self._lines.default_buffer.text), screen.console.width),
            output=output,
        )
        self._replies: PromptSession[str] = PromptSession(output=output)

    def line(self, prompt: str) -> str:
        return _ask(self._lines, prompt)

    def reply(self, prompt: str) -> str:
        """To a question about the line just typed; kept out of the history."""
        return _ask(self._replies, prompt)
