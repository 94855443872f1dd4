"""The undo history and the log, kept in pages."""

from dataclasses import dataclass, field

from scuffle import limits
from scuffle.formats import Change
from scuffle_bridge.foundry.record.pages import Pages, undo_key
from scuffle_bridge.foundry.record.record import Moment, Record

# How many commands the window shows.
LOG_LENGTH = 25
# One request may take back the three pools that an attack from the sheet cost, and then look at the command before.
_ENTRIES_AT_HAND = 4


@dataclass(frozen=True)
class Shot:
    """`used` is in rounds, and is negative for a reload."""

    combatant: str
    weapon: str
    used: int


@dataclass
class UndoEntry:
    """A stored format. `change` takes the command back or, once it is undone, plays it again."""

    change: Change
    shots: list[Shot] = field(default_factory=list)
    # If the command had a card, so does its undo.
    had_card: bool = False
    # If not every player saw the command: those who did.
    witnesses: list[str] | None = None


class History:
    def __init__(self, record: Record, pages: Pages) -> None:
        self._record, self._pages = record, pages

    @property
    def to_undo(self) -> UndoEntry | None:
        record = self._record
        return self._pages.get(undo_key(record.done - 1), UndoEntry) if record.done > record.oldest else None

    @property
    def to_redo(self) -> UndoEntry | None:
        record = self._record
        return self._pages.get(undo_key(record.done), UndoEntry) if record.done < record.newest else None

    def add(self, entry: UndoEntry) -> None:
        record = self._record
        self.step(entry, forward=True)
        record.oldest, record.newest = max(record.oldest, record.done - limits.UNDO_DEPTH), record.done

    def step(self, entry: UndoEntry, *, forward: bool) -> None:
        """Moves past one command, and leaves `entry` in its place."""
        record = self._record
        self._pages.put(undo_key(record.done if forward else record.done - 1), entry)
        record.done += 1 if forward else -1

    def amend(self, entry: UndoEntry) -> None:
        """Replaces the latest command's entry."""
        self._pages.put(undo_key(self._record.done - 1), entry)

    def erase(self, change: Change) -> None:
        """Forgets the latest command, whose entry has this change, and its events."""
        record = self._record
        record.done = record.newest = record.done - 1
        for key in [key for key in record.recent if key.startswith(f"log{change.first_seq}_")]:
            record.recent.remove(key)
            self._pages.put(key, None)

    def log(self, moment: Moment, request_id: str) -> None:
        """The request's id keeps the key apart from any that a former tab wrote for the same event."""
        record, key = self._record, f"log{moment.events[0]['seq']}_{request_id[-4:]}"
        self._pages.put(key, moment)
        record.recent = [*record.recent, key][-LOG_LENGTH:]
        if len(record.recent) == LOG_LENGTH:
            record.worded_log = {}

    @property
    def latest_moment(self) -> Moment | None:
        return self._pages.get(self._record.recent[-1], Moment) if self._record.recent else None

    def keys_at_hand(self) -> list[str]:
        """The pages that the next request may read."""
        record = self._record
        places = range(max(record.oldest, record.done - _ENTRIES_AT_HAND), min(record.newest, record.done + 1))
        return [*map(undo_key, places), *record.recent[-1:]]
