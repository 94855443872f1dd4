"""Whole turns of phrase, such as «Боб держит Чарльза на мушке», reworded as the commands that they mean.

Each language lists its `SAYINGS` in `input.py`: a pattern for what follows the subject, and the line that it stands
for. There `{who}` is the subject, or else the fighter whose turn it is, and `{said}` is the subject if one is given.
"""

import re
from contextlib import suppress
from importlib import import_module

from scuffle.errors import ScuffleError
from scuffle.words import LANGUAGES
from scuffle_cli.interactive.parsing import crowds
from scuffle_cli.interactive.parsing.typed import Typed

_SAYINGS = [
    (re.compile(rf"(?:(?P<said>.+?) )??(?:{pattern.replace('ё', '[её]')})", re.IGNORECASE), meaning)
    for lang in LANGUAGES
    for pattern, meaning in vars(import_module(f"scuffle.words.{lang}.input")).get("SAYINGS", {}).items()
]
_LONGEST = 300


def _is_subject(words: str, typed: Typed) -> bool:
    """Free text, as in "act tries to climb", is left alone, since it does not follow a name."""
    subject = Typed(words, typed.state, typed.lang)
    with suppress(ScuffleError):
        crowds.fighters(subject, crowds.anyone)
        return not subject
    return False


def reword(typed: Typed) -> None:
    for pattern, meaning in _SAYINGS if len(typed.line) <= _LONGEST else ():
        found = pattern.fullmatch(" ".join(typed.line.split()))
        if not found or (found["said"] and not _is_subject(found["said"], typed)):
            continue
        if not found["said"] and (typed.at_whole_name() or ("{who}" in meaning and not typed.state.current)):
            continue
        parts = found.groupdict("")
        who = parts["said"] or (typed.state.current and f'"{typed.state.acting.name}"')
        typed.retype(meaning.format(**parts, who=who).strip())
