"""Keeps what the GM has corrected in a fighter's form when the text is read again."""

import json
from collections.abc import Callable
from typing import Any

from scuffle.present import in_words
from scuffle.words import say
from scuffle_bridge.pasting.segments import field_label
from scuffle_bridge.request import Json, Request

# The surest first. A name alone is the weakest: once a "Thug" is deleted, the second one is called that.
_LIKENESSES: tuple[Callable[[Json], object], ...] = (
    lambda read: read,
    lambda read: read | {"name": ""},
    lambda read: read.get("name"),
)


def carry_over(earlier: list[Request], cards: list[Json], lang: str) -> bool:
    """Changes `cards`, and adds those whose text is gone. True if a correction could not be carried over."""
    unmatched, is_lost = list(cards), False
    for likeness in _LIKENESSES:
        waiting: dict[str, list[Request]] = {}
        for old in earlier:
            waiting.setdefault(json.dumps(likeness(old.get("read", dict)), sort_keys=True), []).append(old)
        for card in list(unmatched):
            if alike := waiting.get(json.dumps(likeness(card["read"]), sort_keys=True)):
                is_lost |= _correct(card, old := alike.pop(0), lang)
                earlier = [each for each in earlier if each is not old]
                unmatched.remove(card)
    for old in earlier:
        was_gone = old.get("gone", bool)
        if was_gone or old.get("entry", dict) != old.get("read", dict):
            left_out = old.get("left_out", bool) or not was_gone
            textless: Json = {"segments": [], "span": None, "notes": [], "routine": []}
            cards.append(old.fields | textless | {"gone": True, "left_out": left_out})
            is_lost |= not (was_gone or old.get("left_out", bool))
    return is_lost


def _correct(card: Json, old: Request, lang: str) -> bool:
    overtaken: dict[str, Any] = {}
    card["entry"] = _merged(old.get("read", dict), old.get("entry", dict), card["read"], "", overtaken)
    card["left_out"] = old.get("left_out", bool) and not old.get("gone", bool)
    card["lost"] = old.get("lost", list) + [
        say("reading.overtaken", lang, field=field_label(path, lang), value=_worded(path, value, lang))
        for path, value in overtaken.items()
    ]
    return bool(overtaken)


def _merged(before: Any, corrected: Any, now: Any, path: str, overtaken: dict[str, Any]) -> Any:
    """Where the form and the text have both changed one thing, the text was changed last, and wins."""
    if corrected in (before, now):
        return now
    if now == before:
        return corrected
    if path in ("", "abilities") and isinstance(before, dict) and isinstance(corrected, dict):
        parts = {
            key: _merged(before.get(key), corrected.get(key), now.get(key), f"{path}/{key}".lstrip("/"), overtaken)
            for key in now | corrected
        }
        return {key: value for key, value in parts.items() if value is not None}
    overtaken[path] = corrected
    return now


def _worded(path: str, value: Any, lang: str) -> str:
    if path == "weapons" and isinstance(value, list):
        return "; ".join(in_words("", weapon, lang) for weapon in value) or "-"
    if isinstance(value, dict) and list(value) == ["rating"]:
        value = value["rating"]
    return "-" if value is None else in_words(path, value, lang)
