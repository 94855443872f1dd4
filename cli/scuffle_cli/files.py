"""Reading and writing files, with errors that name the file and the cause."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from scuffle import limits
from scuffle.dice import Dice
from scuffle.errors import Problem, ScuffleError
from scuffle.formats import file_kind
from scuffle.session import Session
from scuffle.words import plain, say
from scuffle_bridge.code_pages import as_unicode
from scuffle_cli.locking import alone_in
from scuffle_cli.streams import warn

encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    expose_value=False,
    callback=lambda context, _parameter, name: context.meta.update(encoding=name),
    help="Read files in this encoding, such as cp1251 or cp866. Default: Unicode, or else a guess.",
)
_ADVICE = {"text": "import", "actor": "import", "save": "export", "empty": "empty"}


def read_file(name: str, most: int = limits.SAVE_BYTES) -> bytes:
    """The file in Unicode. An encoding that had to be guessed is told on standard error."""
    return in_unicode(read_bytes(name, most), name)


def in_unicode(content: bytes, name: str) -> bytes:
    content, guessed = as_unicode(content, stated_encoding())
    if guessed:
        context = click.get_current_context(silent=True)
        lang = context.params.get("lang", "en") if context else "en"
        warn(say("import.encoding", lang, file=say("import.stdin", lang) if name == "-" else name, encoding=guessed))
    return content


def stated_encoding() -> str | None:
    context = click.get_current_context(silent=True)
    return context.meta.get("encoding") if context else None


def read_bytes(name: str, most: int = limits.SAVE_BYTES) -> bytes:
    """At most one byte past the limit, which is all that the core needs to refuse it. "-" is standard input."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(most + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(most + 1)
    except FileNotFoundError:
        raise ScuffleError("unreadable_file.missing", file=name) from None
    except (OSError, ValueError) as error:
        raise ScuffleError("unreadable_file", file=name, cause=getattr(error, "strerror", None) or error) from None


def advise(fault: ScuffleError | Problem, lang: str) -> None:
    """After a refusal, the command that makes an encounter of such a file, if there is one."""
    if advice := _ADVICE.get(file_kind(fault) or ""):
        warn(say(f"cli.advice.{advice}", lang))


def warning_line(name: str, problem: Problem, lang: str) -> str:
    return f"{plain(name)}: {say('cli.warning', lang)}: {problem.located(lang)}"


def open_fight(name: str, lang: str, dice: Dice | None = None, *, chosen: bool = True) -> Session:
    """An encounter or a save, with its warnings told on standard error. Unless `chosen`, dice yield to a save's."""
    fight = Session.open(read_file(name), dice, chosen=chosen)
    for problem in fight.warnings:
        warn(warning_line(name, problem, lang))
    return fight


def write_file(path: Path, text: str) -> None:
    with alone_in(real(path).parent):
        write_atomically(path, text)


def real(path: Path) -> Path:
    with suppress(ValueError):
        return Path(os.path.realpath(path))
    return path


def write_atomically(path: Path, text: str) -> None:
    """Whatever happens, the file holds either its old text or all of the new. Call it `alone_in` the folder."""
    temporary = None
    try:
        path = real(path)
        if path.exists() and not path.is_file():
            raise ScuffleError("unwritable_file.special", file=path)
        temporary = path.with_name(f".scuffle-{os.urandom(4).hex()}.tmp")
        with temporary.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            temporary.chmod(path.stat().st_mode)
        temporary.replace(path)
    except (OSError, ValueError) as error:
        raise ScuffleError("unwritable_file", file=path, cause=getattr(error, "strerror", None) or error) from None
    finally:
        with suppress(OSError):
            if temporary:
                temporary.unlink()
