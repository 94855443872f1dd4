"""Reading and writing files, with errors that name the file and the cause."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from stat import S_ISREG

import click

from scuffle import limits
from scuffle.dice import Dice
from scuffle.errors import Problem, ScuffleError
from scuffle.formats import file_kind
from scuffle.session import Session
from scuffle.words import plain, say
from scuffle_bridge.code_pages import as_unicode
from scuffle_cli.streams import warn

encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    expose_value=False,
    callback=lambda context, _parameter, name: context.meta.update(encoding=name),
    help="Read files in this encoding, such as cp1251 or cp866. Default: Unicode, or else a guess.",
)
_ADVICE = {"text": "import", "actor": "import", "save": "export", "empty": "empty"}
_WAIT_SECONDS = 10


@contextmanager
def refused_as(key: str, file: object) -> Iterator[None]:
    """Turn the system's error into this one of ours."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise ScuffleError(key, file=file, cause=getattr(error, "strerror", None) or error) from None


def read_file(name: str, most: int = limits.SAVE_BYTES) -> bytes:
    """The file in Unicode. An encoding that had to be guessed is told on standard error."""
    return in_unicode(read_bytes(name, most), name)


def in_unicode(content: bytes, name: str) -> bytes:
    content, guessed = as_unicode(content, stated_encoding())
    if guessed:
        lang = click.get_current_context().params["lang"]
        warn(say("import.encoding", lang, file=say("import.stdin", lang) if name == "-" else name, encoding=guessed))
    return content


def stated_encoding() -> str | None:
    return click.get_current_context().meta.get("encoding")


def read_bytes(name: str, most: int = limits.SAVE_BYTES) -> bytes:
    """At most one byte past the limit, which is all that the core needs to refuse it. "-" is standard input."""
    with refused_as("unreadable_file", name), suppress(FileNotFoundError):
        if name == "-":
            return sys.stdin.buffer.read(most + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(most + 1)
    raise ScuffleError("unreadable_file.missing", file=name)


def advise(fault: ScuffleError | Problem, lang: str) -> None:
    """After a refusal, the command that makes an encounter of such a file, if there is one."""
    if advice := _ADVICE.get(file_kind(fault) or ""):
        warn(say(f"cli.advice.{advice}", lang))


def warn_of(name: str, problems: Iterable[Problem], lang: str, grade: str = "cli.warning") -> None:
    for problem in problems:
        warn(f"{plain(name)}: {say(grade, lang)}: {problem.located(lang)}")


def open_fight(name: str, lang: str, dice: Dice | None = None, *, chosen: bool = True) -> Session:
    """An encounter or a save, with its warnings told on standard error. Unless `chosen`, dice yield to a save's."""
    fight = Session.open(read_file(name), dice, chosen=chosen)
    warn_of(name, fight.warnings, lang)
    return fight


def real(path: Path) -> Path:
    with refused_as("unwritable_file", path):
        return Path(os.path.realpath(path))


def holds_something(path: Path) -> bool:
    """For a path that is to be written, which must be missing or an ordinary file."""
    with refused_as("unwritable_file", path), suppress(FileNotFoundError):
        if not S_ISREG((status := path.stat()).st_mode):
            raise ScuffleError("unwritable_file.special", file=path)
        return status.st_size > 0
    return False


@contextmanager
def about_to_write(path: Path) -> Iterator[None]:
    """Refuse a path that cannot be written, and keep other Scuffles from writing in its folder.

    At the end it clears the folder's temporary files, also those of a Scuffle that was killed.
    """
    from filelock import FileLock  # It is slow to import, and most commands write nothing.

    holds_something(path)
    lock = (folder := real(path).parent) / ".scuffle.lock"
    with ExitStack() as stack:
        with refused_as("unwritable_file.folder", folder):
            folder.stat()  # FileLock would create a folder that is missing.
            try:
                stack.enter_context(FileLock(lock, timeout=_WAIT_SECONDS))
            except TimeoutError:
                raise ScuffleError("unwritable_file.busy", file=folder) from None
        try:
            yield
        finally:
            # The lock file goes last, while it is still held. On Windows that fails, and FileLock removes it.
            for leftover in (*folder.glob(f".scuffle-{'[0-9a-f]' * 8}.tmp"), lock):
                with suppress(OSError):
                    leftover.unlink()


def write_atomically(path: Path, text: str) -> None:
    """Whatever happens, the file holds either its old text or all of the new. Call it within `about_to_write`."""
    with refused_as("unwritable_file", path := real(path)):
        with (temporary := path.with_name(f".scuffle-{os.urandom(4).hex()}.tmp")).open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            temporary.chmod(path.stat().st_mode)
        temporary.replace(path)
