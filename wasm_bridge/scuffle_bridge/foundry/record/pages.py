"""The parts of a fight that grow: undo entries, the log, and the GM's text of each card.

Each is a JSON string under its own key of the Combat's `flags.scuffle.pages`. Foundry merges that object, so a write
holds only the pages that changed, and a request brings only the few that it may read.
"""

import json
from typing import Any, TypeVar

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.formats import Format, read_stored, write_stored

_Stored = TypeVar("_Stored")


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def stored_as(kind: type[_Stored], text: object, versions: Format | None = None) -> _Stored | None:
    """What a flag's JSON holds. None if it is missing, damaged or of a later release: the fight goes on without it."""
    try:
        data = json.loads(str(text))
        stored: _Stored = read_stored(kind, versions.upgraded(data) if versions else data)
    except (LookupError, TypeError, ValueError, ScuffleError):
        return None
    return stored


def undo_key(place: int) -> str:
    """A new command's entry overwrites the oldest, so no key is ever deleted."""
    return f"undo{place % limits.UNDO_DEPTH}"


class Pages:
    def __init__(self, texts: dict[str, str]) -> None:
        self.texts = dict(texts)
        self._changed: dict[str, Any] = {}
        self._filed: dict[str, str] = {}

    def get(self, key: str, kind: type[_Stored]) -> _Stored | None:
        """None too if the host did not send the page."""
        return self._changed[key] if key in self._changed else stored_as(kind, self.texts.get(key))

    def put(self, key: str, page: object) -> None:
        """The page may still be changed until the reply is made. None blanks it."""
        self._changed[key] = page

    def file(self, key: str, page: object) -> None:
        """Adds a page that is already in JSON form."""
        self._filed[key] = self.texts[key] = compact(page)

    def to_store(self) -> dict[str, str]:
        changed = self._changed.items()
        return self._filed | {key: compact(write_stored(type(page), page)) if page else "" for key, page in changed}
