"""The fight as it is stored on the Combat. It is one JSON string, since Foundry merges objects and expands dotted keys.

Every client is sent the whole record at each write, so whatever grows with the fight is kept in `pages.py` instead.
These classes are a stored format. Changing a name, a default or a meaning takes a new version and a migration.
"""

import json
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.formats import Format, StoredState, read_stored
from scuffle.model import Entry, State
from scuffle.session import Viewer
from scuffle_bridge.foundry.record.migrations import MIGRATIONS
from scuffle_bridge.foundry.record.pages import Pages, compact
from scuffle_bridge.foundry.world.snapshot import Mode

RECORD = Format("record", MIGRATIONS)


@dataclass
class Link:
    """What the fight remembers of one combatant."""

    # The uuids of the actor and the token, and whether the token is hidden. They outlive the combatant.
    sheet: str | None = None
    token: str | None = None
    hidden: bool = False
    # Each value as it was when the sheet and the fight last agreed, by keys such as "pool:shooting".
    synced: dict[str, Any] = field(default_factory=dict)
    # By item id, the last of our own writes that is counted in `synced`. None in a record from before writes had ids.
    stamps: dict[str, str] | None = None
    # Ability to item id. A sheet's reading leaves out an ability at 0, which an undo may have to restore.
    items: dict[str, str] = field(default_factory=dict)
    # By weapon id: the rounds that it holds, and the fight's latest event when it was last refilled by hand.
    ammo: dict[str, int] = field(default_factory=dict)
    refilled_at: dict[str, int] = field(default_factory=dict)
    # The fighter's name, armour and so on, as they would be if only the sheet had changed them.
    by_sheet: dict[str, Any] = field(default_factory=dict)
    # A fingerprint of each difference from the sheet that the GM has chosen to keep.
    kept: dict[str, int] = field(default_factory=dict)
    # The dead status was put on by hand; the skull is why they are out; the first event of the skull's last command.
    skull: bool = False
    felled: bool = False
    toggled: int | None = None
    # The `READER` by which `synced` was read from the sheet.
    reader: int = 0
    # The sheet has been in a later fight, which decides what the fighter carries on.
    outlived: bool = False
    # For a deleted combatant: the last command whose undo could bring the fighter back, by its place in the history.
    needed_until: int = 0


@dataclass
class Moment:
    """One command's events. `players` is what players could see then, and `audience` who may see a private roll."""

    events: list[Entry]
    players: Viewer
    audience: list[str] | None = None
    # Other users who may see some of the events, with the `seq` of each of those.
    asides: dict[str, list[int]] = field(default_factory=dict)
    # An undo or redo of something that not everyone saw.
    secret: bool = False
    # The name of the player whose edit to a sheet, or press in the tracker, this was.
    editor: str = ""

    @classmethod
    def of(cls, events: list[Entry], players: Viewer) -> "Moment":
        named = {key for event in events for key in event.get("keys", {}).values()}
        sees, knows = (tuple(key for key in keys if key in named) for keys in (players.sees, players.knows))
        return cls(events, replace(players, sees=sees, knows=knows))


@dataclass
class Card:
    """A chat card that is still to be posted, or whose command waits on a question. `serial` rises as it grows."""

    id: str
    sender: str
    mode: Mode
    serial: int = 0
    moments: list[Moment] = field(default_factory=list)
    rolls: list[str] = field(default_factory=list)
    # A fighter's name, their gun, and whether players may be told.
    empty_guns: list[tuple[str, str, bool]] = field(default_factory=list)

    @property
    def events(self) -> list[Entry]:
        return [event for moment in self.moments for event in moment.events]


@dataclass
class SheetDice:
    """What is left of the faces that an attack from the sheet brought."""

    hit: int | None
    damage: list[int]


@dataclass
class Record:
    version: int
    state: StoredState
    links: dict[str, Link] = field(default_factory=dict)
    # The links of deleted combatants, for as long as an undo or a redo could bring their fighters back.
    gone: dict[str, Link] = field(default_factory=dict)
    # A deleted combatant's id, which the history still uses, to that of the combatant who now has the token.
    successors: dict[str, str] = field(default_factory=dict)
    # Places in the history: commands from `oldest` up to `done` can be undone, and from there up to `newest` redone.
    oldest: int = 0
    done: int = 0
    newest: int = 0
    # The pages of the commands that the window shows, and the pages that the host sends with every request.
    recent: list[str] = field(default_factory=list)
    at_hand: list[str] = field(default_factory=list)
    # How many events were taken back without trace, and so are in no page.
    retracted: int = 0
    # The log of version 1, which kept only lines, keyed "gm.en", "players.ru" and so on.
    worded_log: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    # Combatant ids as last written to the tracker.
    order: list[str] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    # The command that waits on a question, with its card and its dice.
    open_command: dict[str, Any] | None = None
    open_card: Card | None = None
    own_dice: SheetDice | None = None
    # The ids of the latest requests, so that one which is sent again is not played again.
    requests: list[str] = field(default_factory=list)
    # The version of the system at set-up, which showed its notices.
    system: str = ""
    # For the clients, which have no engine: whose turn it is, and whose windows open whenever `call` changes.
    acting: str | None = None
    called: list[str] = field(default_factory=list)
    call: str = ""


@lru_cache(4)
def _read_state(text: str) -> State:
    """Each die, window and sync reads the same state again. It is shared, so replace it and never change it."""
    state: State = read_stored(StoredState, json.loads(text))
    return state


def read_record(text: str, pages: Pages) -> Record:
    """An older record holds its own history, which goes into `pages` to be stored with the next write."""
    try:
        data = dict(RECORD.upgraded(json.loads(text)))
    except (TypeError, ValueError):
        raise ScuffleError("bad_save") from None
    for key, page in data.pop("pages", {}).items():
        pages.file(key, page)
    record: Record = read_stored(Record, data | {"state": {"rules": {}}})
    record.state = _read_state(compact(data.get("state")))
    return record
