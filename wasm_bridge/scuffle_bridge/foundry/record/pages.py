"""The parts of a fight that grow: undo entries, the log, and the GM's text of each card.

Each is a JSON string under its own key of the Combat's `flags.scuffle.pages`. Foundry merges that object, so a write
holds only the pages that changed, and a request brings only the few that it may read.
"""

import json
from contextlib import suppress
from typing import Any, TypeVar

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.formats import read_stored, write_stored

_Page = TypeVar("_Page")


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def undo_key(place: int) -> str:
    """A new command's entry overwrites the oldest, so no key is ever deleted."""
    return f"undo{place % limits.UNDO_DEPTH}"


class Pages:
    def __init__(self, texts: dict[str, str]) -> None:
        self._texts, self._filed = dict(texts), dict[str, str]()
        self._read: dict[str, Any] = {}
        self._changed: dict[str, Any] = {}

    def keys(self) -> list[str]:
        return [*self._texts]

    def get(self, key: str, kind: type[_Page]) -> _Page | None:
        """None if the host did not send the page, or if it is damaged: the fight goes on without it."""
        if key not in self._read:
            with suppress(LookupError, TypeError, ValueError, ScuffleError):
                self._read[key] = read_stored(kind, json.loads(self._texts[key]))
        return self._read.get(key)

    def put(self, key: str, page: object) -> None:
        """The page may still be changed until the reply is made. None blanks it."""
        self._read[key] = self._changed[key] = page

    def file(self, pages: dict[str, Any]) -> None:
        """Adds pages that are already in JSON form."""
        self._filed |= {key: compact(page) for key, page in pages.items()}
        self._texts |= self._filed

    def to_store(self) -> dict[str, str]:
        changed = self._changed.items()
        return self._filed | {key: compact(write_stored(type(page), page)) if page else "" for key, page in changed}
