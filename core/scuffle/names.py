"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from scuffle import limits

_SPACES = re.compile("[ \u00a0\u2000-\u200a\u202f\u205f\u3000]+")
_SEPARATORS = re.compile("[\\s_\\-\u2010-\u2015\u2212]+")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


def tidy(text: str) -> str:
    """Without stray spaces and invisible marks, in composed Unicode."""
    if text.isascii() and "  " not in text:
        return text.strip()
    text = _SPACES.sub(" ", text.translate(_INVISIBLE)).strip()
    # Composing takes quadratic time on a run of accents, and text this long is no name anyway.
    return unicodedata.normalize("NFC", text) if len(text) <= 4 * limits.NAME_LENGTH else text


def fold(text: str) -> str:
    """The form in which two names count as one."""
    return tidy(text).lower().replace("ё", "е")


def squash(text: str) -> str:
    """The form in which two keywords count as one: `point blank`, `Point-Blank`, `pointBlank`."""
    return _SEPARATORS.sub("", fold(text)).casefold()


def without_number(name: str) -> str:
    """The name that stands for all of a kind: "Thug 2" gives "Thug"."""
    kind, _, number = name.rpartition(" ")
    return kind if kind and number.isdecimal() else name


def nearest(text: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `text` most likely misspells."""
    from difflib import get_close_matches  # Only errors need it, and it is slow to import.

    by_fold = {fold(word)[:60]: word for word in known}
    matches = get_close_matches(fold(text[:60]), by_fold, n=1, cutoff=cutoff)
    return by_fold[matches[0]] if matches else None
