"""JSON with each item of its long parts on a line of its own, so that a line which was met lately is not read again.

Every request brings the whole record, of which a command changes a few lines. It is still plain JSON to any reader.
"""

import json
from typing import Any, Generic, TypeVar

from scuffle.formats import read_stored, write_stored

_Item = TypeVar("_Item")
_BETWEEN_PARTS = ",\n\n"
_BETWEEN_LINES = ",\n"
# Enough for several fights at once.
LINES_KEPT = 1000


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def joined(head: dict[str, Any], parts: dict[str, tuple[str, list[str]]]) -> str:
    """Each part is its pair of brackets, and its lines."""
    texts = (
        f'"{name}":{ends[0]}\n{_BETWEEN_LINES.join(lines)}{ends[1]}' for name, (ends, lines) in parts.items() if lines
    )
    return _BETWEEN_PARTS.join([compact(head)[:-1], *texts]) + "}"


def split(text: str) -> tuple[Any, dict[str, list[str]]]:
    """The reverse of `joined`. JSON that is laid out in another way may raise ValueError."""
    head, *parts = text[:-1].split(_BETWEEN_PARTS)
    found = {}
    for part in parts:
        opening, _, lines = part.partition("\n")
        if opening[-1:] + lines[-1:] not in ("[]", "{}"):
            raise ValueError
        found[opening[1:-3]] = lines[:-1].split(_BETWEEN_LINES)
    return json.loads(head + text[-1:]), found


class Lines(Generic[_Item]):
    """The items that `read` returns are shared between requests: replace one, and never change it."""

    def __init__(self, kind: type[_Item]) -> None:
        self._kind = kind
        self._items: dict[str, _Item] = {}
        # By identity, which is safe while `_items` keeps them alive.
        self._lines: dict[int, str] = {}

    def read(self, line: str) -> _Item:
        if line not in self._items:
            if len(self._items) == LINES_KEPT:
                self._items, self._lines = {}, {}
            self._items[line] = read_stored(self._kind, json.loads(line))
            self._lines[id(self._items[line])] = line
        return self._items[line]

    def write(self, item: _Item) -> str:
        return self._lines.get(id(item)) or compact(write_stored(self._kind, item))
