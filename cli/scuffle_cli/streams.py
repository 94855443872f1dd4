"""Standard output and error on any console, UTF-8 or not."""

import codecs
import io
import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from rich.console import Console

_EVENTS_AT_ONCE = 1000
# The streams that opened with a Windows code page. Whoever reads one expects that page, even once we write UTF-8.
_WITH_CODE_PAGE: list[object] = []
_PLAINER = {"→": "->", "—": "-", "–": "-", "−": "-", "«": '"', "»": '"', "…": "...", "×": "x", "·": "|"}


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_PLAINER.get(char) or char.encode("unicode_escape").decode() for char in missing), error.end


def can_show(text: str, encoding: str | None = None) -> bool:
    try:
        text.encode(encoding or sys.stdout.encoding or "ascii")
    except UnicodeError:
        return False
    return True


def _needs_ascii() -> bool:
    """Windows PowerShell decodes a program's output by the console's code page, whatever the program wrote."""
    is_redirected = not sys.stdout.isatty()
    return not can_show("\U0001f3b2") or (is_redirected and (sys.platform == "win32" or sys.stdout in _WITH_CODE_PAGE))


def prepare_streams() -> None:
    """Keep a console's own encoding if it has Cyrillic, as Windows-1251 and CP866 do; otherwise use UTF-8."""
    codecs.register_error("scuffle", _plainer)
    # A closed stream's number would go to the next file that is opened.
    sys.stdout, sys.stderr = (stream or Path(os.devnull).open("w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            if codecs.lookup(stream.encoding).name.startswith("cp"):
                _WITH_CODE_PAGE.append(stream)
            stream.reconfigure(
                encoding=stream.encoding if can_show("Ёж", stream.encoding) else "utf-8", errors="scuffle"
            )


def console(*, stderr: bool = False) -> "Console":
    """It reads nothing as markup, and takes a width that nothing would fit in for a mistake."""
    from rich.console import Console

    made = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if made.width < 10:
        made.width = 80
    return made


def json_text(value: object, *, indent: int | None = None, ascii_only: bool = False) -> str:
    text = json.dumps(value, indent=indent, ensure_ascii=ascii_only)
    if text.isascii():
        return text
    # JSON escapes only the first 32 control characters; a terminal obeys more.
    risky = [*range(0x7F, 0xA0), 0x2028, 0x2029, *range(0x202A, 0x202F), *range(0x2066, 0x206A), *range(0xD800, 0xE000)]
    return text.translate({code: f"\\u{code:04x}" for code in risky})


def print_json(value: object, *, indent: int | None = None) -> None:
    """Escaped wherever the reader may not expect UTF-8, so that any reader gets the same value."""
    click.echo(json_text(value, indent=indent, ascii_only=_needs_ascii()))


def print_view(view: Mapping[str, Any]) -> None:
    """As `print_json`, but a long log goes out in pieces: as one text it would need several times its memory."""
    events, escaped = view["events"], _needs_ascii()
    head = json_text({key: value for key, value in view.items() if key != "events"}, ascii_only=escaped)
    click.echo(f'{head[:-1]}, "events": [', nl=False)
    for at in range(0, len(events), _EVENTS_AT_ONCE):
        piece = json_text(events[at : at + _EVENTS_AT_ONCE], ascii_only=escaped)[1:-1]
        click.echo(f", {piece}" if at else piece, nl=False)
    click.echo("]}")


def warn(text: str) -> None:
    click.echo(text, err=True)
