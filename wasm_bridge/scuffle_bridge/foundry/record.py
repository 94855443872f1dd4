"""The fight as it is stored on the Combat: one JSON string, since Foundry merges objects and expands dotted keys.

These classes are a stored format. Changing a name, a default or a meaning takes a new version and a migration.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.formats import Change, Format, StoredState, read_stored, write_stored
from scuffle.model import Entry
from scuffle.session import Viewer
from scuffle_bridge.foundry.lines import LINES_KEPT, Lines, compact, joined, split
from scuffle_bridge.foundry.snapshot import Combatant, Mode

# In commands.
LOG_LENGTH = 25
REQUESTS_REMEMBERED = 50
# Only a chat that keeps refusing them lets cards pile up.
CARDS_OWED = 30
# Every client is sent the whole record at each write.
HISTORY_CHARACTERS = 100_000


@dataclass
class Link:
    """A combatant that has been taken into the fight. `agreed` is each value as sheet and fight last agreed on it."""

    agreed: dict[str, Any] = field(default_factory=dict)
    ammo: dict[str, int] = field(default_factory=dict)
    hidden: bool = False
    # Ability to item id. A sheet's reading leaves out an ability at 0, which an undo may have to restore.
    items: dict[str, str] = field(default_factory=dict)
    # The uuids by which the combatant is known again, once deleted and added anew.
    sheet: str | None = None
    token: str | None = None
    # The fighter's name, armour and so on, as they are while only the sheet has changed them.
    by_sheet: dict[str, Any] = field(default_factory=dict)
    # A fingerprint of each difference from the sheet that the GM has chosen to keep.
    kept: dict[str, int] = field(default_factory=dict)
    # The dead status was put on by hand; the skull is why they are out; the first event of its last command.
    skull: bool = False
    felled: bool = False
    toggled: int | None = None
    # The values that the sheet was still owed when the combatant was deleted. The host may yet have written them.
    owed: dict[str, int] = field(default_factory=dict)
    # The GM has asked for the deleted combatant to be made again.
    recalled: bool = False
    # A pool or a gun's count, on the sheet and in the fight, before its last edit. Our own next write forgets it.
    recounted: dict[str, tuple[int, int]] = field(default_factory=dict)
    # The `READER` by which `agreed` was read from the sheet.
    reader: int = 0
    # The sheet has been in a later fight, which has the say in what they carry on.
    outlived: bool = False

    def follow(self, combatant: Combatant) -> None:
        self.hidden, self.sheet, self.token = combatant.hidden, combatant.sheet, combatant.token


@dataclass
class Moment:
    """One command's events. `players` is what they could see then, and `audience` who may see a private roll."""

    events: list[Entry]
    players: Viewer
    audience: list[str] | None = None
    # Others who may see some of the events, by `seq`.
    asides: dict[str, list[int]] = field(default_factory=dict)
    # An undo or redo of something that not everyone saw.
    secret: bool = False
    # The player whose edit to a sheet this was.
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


@dataclass(frozen=True)
class Shot:
    combatant: str
    weapon: str
    used: int
    # What it had used until the latest edit of the count.
    overruled: int = 0


@dataclass
class OwnDice:
    """What is left of the faces that an attack from the sheet brought."""

    hit: int | None
    damage: list[int]


@dataclass
class Record:
    version: int
    state: StoredState
    done: list[Change] = field(default_factory=list)
    undone: list[Change] = field(default_factory=list)
    links: dict[str, Link] = field(default_factory=dict)
    # The links of deleted combatants, for as long as an undo or a redo could bring their fighters back.
    gone: dict[str, Link] = field(default_factory=dict)
    # Hidden combatants since deleted, whose fighters an undo or a redo could bring back.
    gone_unseen: list[str] = field(default_factory=list)
    # Combatant ids as last written to the tracker.
    order: list[str] = field(default_factory=list)
    # For each undoable command that had a card, by its first event: the ammunition that it used.
    shots: dict[int, list[Shot]] = field(default_factory=dict)
    # For each undoable command that not every player saw, by its first event: those who did.
    witnesses: dict[int, list[str]] = field(default_factory=dict)
    cards: list[Card] = field(default_factory=list)
    # The command that waits on a question, with its card.
    open_command: dict[str, Any] | None = None
    open_card: Card | None = None
    own_dice: OwnDice | None = None
    requests: list[str] = field(default_factory=list)
    log: list[Moment] = field(default_factory=list)
    # The log of version 1, which kept only lines, keyed "gm.en", "players.ru" and so on.
    worded_log: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    # The version of the system at set-up, which showed its notices.
    system: str = ""
    # For the clients, which have no engine: whose turn it is, and whose windows open whenever `call` changes.
    acting: str | None = None
    called: list[str] = field(default_factory=list)
    call: str = ""


def _keyed_events(record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 kept screens and lines in every language, and a card's secrets by name."""
    for card in filter(None, (*record.get("cards", ()), record.get("open_card"))):
        unseen, events = card.pop("unseen", []), card.pop("events", [])
        secret = card.pop("secret", []) + unseen
        names = [*{event[role]: None for event in events for role in ("fighter", "target") if event.get(role)}]
        for event in events:
            event["keys"] = {role: names.index(event[role]) for role in ("fighter", "target") if event.get(role)}
        sees, knows = ([key for key, name in enumerate(names) if name not in hidden] for hidden in (unseen, secret))
        players = {"sees": sees, "knows": knows, "sees_all": not unseen, "knows_all": not secret}
        card["moments"] = [{"events": events, "players": players}]
        card["empty_guns"] = [[name, gun, name not in secret] for name, gun in card.get("empty_guns", ())]
    record.pop("views", None)
    return record | {"log": [], "worded_log": record.get("log", {})}


RECORD = Format("record", (_keyed_events,))


_BY_LINE = ("done", "undone", "log", "shots")
_CHANGES, MOMENTS = Lines(Change), Lines(Moment)


@lru_cache(LINES_KEPT)
def _read_shots(line: str) -> tuple[int, tuple[Shot, ...]]:
    [(seq, shots)] = read_stored(dict[int, list[Shot]], json.loads(f"{{{line}}}")).items()
    return seq, tuple(shots)


@lru_cache(LINES_KEPT)
def _write_shots(seq: int, shots: tuple[Shot, ...]) -> str:
    return compact(write_stored(dict[int, list[Shot]], {seq: [*shots]}))[1:-1]


def _read_by_line(text: str) -> Record:
    head, parts = split(text)
    if not (isinstance(head, dict) and head.get("version") == RECORD.version and parts.keys() <= {*_BY_LINE}):
        raise ValueError
    record: Record = read_stored(Record, head)
    record.done += map(_CHANGES.read, parts.get("done", ()))
    record.undone += map(_CHANGES.read, parts.get("undone", ()))
    record.log += map(MOMENTS.read, parts.get("log", ()))
    record.shots |= {seq: [*shots] for seq, shots in map(_read_shots, parts.get("shots", ()))}
    return record


def read_record(text: str) -> Record:
    """Its changes and its log's moments are shared between requests: replace one, and never change it."""
    with suppress(ValueError, ScuffleError):
        return _read_by_line(text)
    try:
        record: Record = read_stored(Record, RECORD.upgraded(json.loads(text)))
    except ValueError:
        raise ScuffleError("bad_save") from None
    return record


def _history(record: Record) -> tuple[dict[str, list[str]], set[int]]:
    """The lines of as many changes as there is room for, and the first events of their commands."""
    room, stacks, undoable = HISTORY_CHARACTERS, {}, set()
    for name, changes in (("done", record.done), ("undone", record.undone)):
        kept: list[str] = []
        for change in reversed(changes):
            line = _CHANGES.write(change)
            # The latest is always kept: a pending question needs it.
            if (room := room - len(line)) <= 0 and kept:
                break
            kept.append(line)
            undoable.add(change.first_seq)
        stacks[name] = kept[::-1]
    return stacks, undoable


def write_record(record: Record) -> str:
    stacks, undoable = _history(record)
    head = replace(record, done=[], undone=[], log=[], shots={})
    head.witnesses = {seq: users for seq, users in record.witnesses.items() if seq in undoable}
    if len(record.log) == LOG_LENGTH:
        head.worded_log = {}
    if record.gone_unseen or record.gone:
        reachable = "".join([compact(write_stored(StoredState, record.state)), *stacks["done"], *stacks["undone"]])
        head.gone_unseen = [each for each in record.gone_unseen if compact(each) in reachable]
        head.gone = {each: link for each, link in record.gone.items() if compact(each) in reachable}
    shots = [_write_shots(seq, tuple(used)) for seq, used in record.shots.items() if seq in undoable]
    lists = {name: ("[]", lines) for name, lines in (stacks | {"log": [*map(MOMENTS.write, record.log)]}).items()}
    return joined(write_stored(Record, head), lists | {"shots": ("{}", shots)})
