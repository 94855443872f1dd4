"""A line typed at the real prompt, with no terminal and no save: what it plays, and what it says about that."""

from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from scuffle import SeededDice
from scuffle.session import Session
from scuffle_cli.interactive.display.screen import Screen
from scuffle_cli.interactive.prompt import Prompt
from scuffle_cli.notes import Notes

_EARLIER = [{"type": "round", "seq": number, "round": number + 20, "rule": "O6"} for number in range(1, 13)]


class Heard(NamedTuple):
    commands: list
    # Without the tracker and the advice on what comes next, which name everyone.
    echo: str
    refusal: str
    fight: Session


class _Transcript(Screen):
    def __init__(self, lang):
        self.lang, self.said, self.refusal = lang, [], ""
        self.console = SimpleNamespace(
            print=lambda text: self.said.append(getattr(text, "plain", "")), out=len, width=10_000
        )

    def tracker(self, state, news):
        pass

    def table(self, heads, rows):
        pass

    def error(self, text):
        self.refusal += text


class _Recorded(Session):
    def play(self, fields):
        events = super().play(fields)
        self.commands.append(fields)
        return events


def hear(line, state, *later, lang="en"):
    fight, typed = _Recorded(state, SeededDice(1), _EARLIER), [line, *later]
    fight.commands, save = [], SimpleNamespace(path=Path("unused.json"), write=lambda fight: None)
    prompt = Prompt(fight, save, Notes(fight, save.path), None, None, lang, quiet=False)
    prompt.screen, prompt.asks, prompt._show_next = (screen := _Transcript(lang)), False, lambda: None
    prompt.keyboard = SimpleNamespace(line=lambda _: typed.pop(0))
    while typed:
        prompt._next_line()
    if prompt.fight is not fight:
        screen.said += prompt.fight.view()["order"]
    return Heard(fight.commands, "\n".join(screen.said), screen.refusal, fight)
