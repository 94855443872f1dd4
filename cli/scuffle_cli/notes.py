"""An evening's log as Markdown, in a file that may also hold earlier scenes and the GM's own text.

Each scene in the file ends with a seal: a line that Markdown does not show. The seal says which scene it is and what
its text was, so a later write brings that scene up to date and leaves everything else as it is.
"""

import json
import re
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from scuffle import ScuffleError, present
from scuffle.model import public
from scuffle.session import Session
from scuffle_cli.files import about_to_write, holds_something, read_bytes, real, write_atomically

_SEAL = re.compile(r"^\[//\]: # \(scuffle (?P<events>[0-9]{1,9}) (?P<scene>\w+) (?P<text>\w+)\)$", re.MULTILINE)


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


class _Scene(NamedTuple):
    fight: Session
    # The names of the files that have held this fight, the latest last. They tell apart scenes with the same events.
    files: list[str]

    def _identity(self, file: str, events: int) -> str:
        return _digest([file, [*map(public, self.fight.log[:events])]])

    def sealed(self, lang: str) -> str:
        text, events = present.markdown(self.fight.state, self.fight.log, lang) + "\n", len(self.fight.log)
        return f"{text}[//]: # (scuffle {events} {self._identity(self.files[-1], events)} {_digest(text)})"

    def seal_in(self, text: str) -> re.Match[str] | None:
        """The last seal that was written at this moment of the fight, or at an earlier one."""
        for seal in reversed([*_SEAL.finditer(text)]):
            if any(seal["scene"] == self._identity(file, int(seal["events"])) for file in self.files):
                return seal
        return None

    def written_into(self, text: str, lang: str) -> str:
        if (seal := self.seal_in(text)) is None:
            return f"{text.rstrip()}\n\n{self.sealed(lang)}\n".lstrip("\n")
        start = text.rfind("\n# ", 0, seal.start()) + 1
        if seal["text"] == _digest(text[start : seal.start()]):
            return text[:start] + self.sealed(lang) + text[seal.end() :]
        # The GM has edited this scene. That version stays, and a fuller one follows it.
        has_more = int(seal["events"]) < len(self.fight.log)
        return f"{text[: seal.end()]}\n\n{self.sealed(lang)}{text[seal.end() :]}" if has_more else text


def _text_of(path: Path) -> str:
    try:
        return read_bytes(str(real(path))).decode("utf-8-sig").replace("\r\n", "\n") if holds_something(path) else ""
    except UnicodeError:
        raise ScuffleError("unwritable_file.not_utf8", file=path) from None


class Notes:
    """The scenes played since Scuffle started."""

    def __init__(self, fight: Session, *files: Path) -> None:
        """`files` are the one that the fight came from, then its save."""
        self._scenes = [_Scene(fight, [file.name for file in files])]

    def next_scene(self, fight: Session, save: Path) -> None:
        self._scenes = [*(scene for scene in self._scenes if scene.fight.log), _Scene(fight, [save.name])]

    def saved_as(self, save: Path) -> None:
        self._scenes[-1].files.append(save.name)

    def markdown(self, lang: str) -> str:
        return "\n".join(present.markdown(scene.fight.state, scene.fight.log, lang) for scene in self._scenes)

    def check_free(self, path: Path) -> None:
        """Refuse a file that holds something other than the log which these scenes continue."""
        text = _text_of(path)
        continues = self._scenes[0].fight.resumed and _SEAL.search(text)
        if text and not (continues or any(scene.seal_in(text) for scene in self._scenes)):
            raise ScuffleError("would_overwrite", file=path)

    def write(self, path: Path, lang: str, *, force: bool = False) -> None:
        """The rest of the file is kept. `force` replaces a file, but never the log that these scenes continue."""
        with about_to_write(path):
            try:
                self.check_free(path)
                text = _text_of(path)
            except ScuffleError:
                text = "" if force else _text_of(path)
            for scene in self._scenes:
                text = scene.written_into(text, lang)
            write_atomically(path, text)
