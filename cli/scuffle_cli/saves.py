"""Where a fight is saved, and what a save may not overwrite."""

import os
import re
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path

from scuffle import ScuffleError
from scuffle.formats import check_size, size_of
from scuffle.session import Session
from scuffle.words import say
from scuffle_cli.files import about_to_write, holds_something, read_bytes, real, write_atomically
from scuffle_cli.streams import json_text, warn


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def check_writable(path: Path) -> None:
    """Refuse now a path that could not be written later. Taking the lock writes a file in the folder."""
    with about_to_write(path):
        pass


def check_free(path: Path, fight: Session) -> None:
    """Refuse a path that holds anything but an earlier moment of this very fight."""
    if not holds_something(path):
        return
    try:
        there = Session.open(read_bytes(str(path)))
    except ScuffleError:
        raise ScuffleError("would_overwrite", file=path) from None
    if not there.resumed:
        raise ScuffleError("would_overwrite.encounter", file=path)
    if not ((fight.resumed or fight.log) and fight.continues(there)):
        raise ScuffleError("would_overwrite.save", file=path)


def next_scene_path(last: Path, *reserved: Path | None) -> Path:
    """An unused name beside the last scene's save: after crypt.save.json, crypt.scene2.save.json."""
    parts = re.fullmatch(r"(.*?)(?:\.scene([0-9]{1,6}))?((?:\.save)?(?:\.json)?)", last.name, re.DOTALL)
    assert parts
    names = (last.with_name(f"{parts[1]}.scene{number}{parts[3]}") for number in count(int(parts[2] or 1) + 1))
    unused = (path for path in chain([last], names) if not os.path.lexists(path))
    return next(path for path in unused if not any(_same(path, other) for other in reserved))


def as_argument(path: Path) -> str:
    """For a command that is shown to be copied. Double quotes suit Windows too."""
    return f'"{path}"' if re.search(r"[\s()&;'<>|*?]", str(path)) else str(path)


class SaveFile:
    """A file that a fight keeps saving to, and that it will not write over if someone else has."""

    def __init__(self, path: Path, *, force: bool = False) -> None:
        self.path, self._stamp, self._force = path, _stamp(path), force

    def write(self, fight: Session) -> None:
        text = fight.save()
        with about_to_write(self.path):
            if (stamp := _stamp(self.path)) not in (self._stamp, None):
                raise ScuffleError("would_overwrite.changed", file=self.path)
            # Replacing a file needs no leave to write to it, and root needs none at all.
            if stamp and not (self._force or (self.path.stat().st_mode & 0o222 and os.access(self.path, os.W_OK))):
                raise ScuffleError("unwritable_file.read_only", file=self.path)
            write_atomically(self.path, text)
            self._stamp = _stamp(self.path)


def new_save(encounter: str, lang: str) -> SaveFile:
    """Under an unused name in the current folder. The GM is told how to resume an earlier fight of that name."""
    stem = "fight" if encounter == "-" else Path(encounter).stem[:100]
    names = (f"{stem}.save.json" if number == 1 else f"{stem}-{number}.save.json" for number in count(1))
    earlier = None
    while _stamp(path := Path(next(names))):
        earlier = path
    if earlier:
        warn(say("cli.earlier_save", lang, file=as_argument(earlier)))
    return SaveFile(path)


def check_unused(path: Path) -> None:
    if holds_something(path):
        raise ScuffleError("would_overwrite", file=path)


def _same(one: Path | None, other: Path | None) -> bool:
    return bool(one and other and (real(one) == real(other) or (_stamp(one) and _stamp(other) and one.samefile(other))))


def check_apart(save: Path | None, export: Path | None, log: Path | None = None) -> None:
    """Not even force may write two of a fight's files to one place."""
    if _same(save, export):
        raise ScuffleError("would_overwrite.own_save", file=export)
    if _same(log, save) or _same(log, export):
        raise ScuffleError("would_overwrite.own_log", file=log)


def write_encounter(encounter: Mapping[str, object], path: Path, *, force: bool) -> None:
    check_size(size_of(text := json_text(encounter, indent=2) + "\n"))
    with about_to_write(path):
        if not force:
            check_unused(path)
        write_atomically(path, text)
