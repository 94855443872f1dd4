"""The save file. It holds the state and the events as they happened: opening one replays nothing."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Any, cast

from scuffle import limits
from scuffle.dice import Bookmark
from scuffle.errors import Path, ScuffleError
from scuffle.formats.decoding import within_memory
from scuffle.formats.migrations import SAVE
from scuffle.formats.reading import SAVE_FORMAT
from scuffle.formats.shapes import shape_of
from scuffle.model import Pending, State
from scuffle.model.agenda import Contest
from scuffle.model.declaring import Schema
from scuffle.model.report import Report
from scuffle.rules.difficulty import is_stalemate
from scuffle.rules.question import Question

# ASCII, so that no editor or transfer can change a save's meaning by changing its encoding.
_compact = json.JSONEncoder(separators=(",", ":")).encode


def _check_state(state: State, path: Path, report: Report) -> None:
    """Refuse a stored state whose parts do not fit together."""
    fighters = state.fighters
    in_order = [key for key, fighter in fighters.items() if fighter.side != "bystanders"]
    turns = [turn for turn in (state.turn, state.interrupt) if turn]
    sound = (
        len(fighters) <= limits.FIGHTERS
        and sorted(state.order) == in_order
        and set(state.newcomers) <= set(state.order)
        and report.keys <= fighters.keys()
        and all(turn.fighter in state.order and turn.attacks_made >= 0 for turn in turns)
        and all(
            fighter.key == key <= state.last_key
            and "health" in fighter.pools
            and (fighter.hand is None or 0 <= fighter.hand < len(fighter.weapons))
            and fighter.spend != ()
            and fighter.tests_rolled >= 0
            and 1 <= fighter.attacks_a_turn <= limits.ATTACKS
            and all(abs(pool) < 10**12 for pool in fighter.pools.values())
            and max(fighter.pools.values()) <= limits.NUMBER
            for key, fighter in fighters.items()
        )
        and (state.lead is None) == (state.rules.order != "group")
        and state.chosen in (None, *state.order)
        and (state.lead is None or state.lead.side != "bystanders")
        and _waits_soundly(state)
    )
    if not sound:
        report.error("bad_save.parts", path)


def _waits_soundly(state: State) -> bool:
    if state.pending is None or not state.agenda:
        return state.pending is None and not state.agenda and not state.autopilot
    contests = [step.contest for step in state.agenda if hasattr(step, "contest")]
    if len(contests) > 1 or not all(_can_end(state, contest) for contest in contests):
        return False
    step, pending = state.agenda[0], state.pending
    return pending == Pending(step.kind, step.asked()) if isinstance(step, Question) else pending.kind == "die"


def _can_end(state: State, contest: Contest) -> bool:
    if contest.owner is not None:
        pistols = [index for index, weapon in enumerate(state.fighters[contest.owner].weapons) if weapon.is_pistol]
        if contest.pistol not in pistols:
            return False
    return not is_stalemate(state, contest)


StoredState = Annotated[State, Schema(verify=_check_state)]


@dataclass(frozen=True)
class Change:
    """One undoable command: the values that take it back, in JSON form, and the events that it made."""

    do: str
    first_seq: int
    last_seq: int
    state: dict[str, Any]
    # None takes a fighter out; for a key that is absent, the values are the whole fighter.
    fighters: dict[str, dict[str, Any] | None]


@dataclass(frozen=True)
class Save:
    format: str
    version: int
    state: StoredState
    events: list[Any] = field(default_factory=list)  # Taken as they are: copying a long log would double it.
    done: list[Change] = field(default_factory=list)
    undone: list[Change] = field(default_factory=list)
    dice: Bookmark | None = None


@within_memory()
def read_stored(annotation: Any, data: Any) -> Any:
    """Read something that we wrote ourselves, so that any problem means damage."""
    report = Report()
    try:
        value = shape_of(annotation).read(data, (), report)
    except ScuffleError:
        value = None
    if report.errors:
        raise ScuffleError("bad_save", report.errors[:5])
    return value


def write_stored(annotation: Any, value: Any) -> Any:
    return shape_of(annotation).write(value)


def read_save(data: dict[str, Any]) -> Save:
    save = cast(Save, read_stored(Save, SAVE.upgraded(data)))
    if save.version < 1 or not all(map(_is_event, save.events)) or (save.dice and min(save.dice[2:]) < 0):
        raise ScuffleError("bad_save")
    return save


def _is_event(event: object) -> bool:
    return isinstance(event, dict) and type(event.get("seq")) is int and isinstance(event.get("type"), str)


def write_save(
    state: State, events: list[dict[str, Any]], done: list[Change], undone: list[Change], dice: Bookmark | None
) -> str:
    """A save's text. One too large to open again sheds its oldest events, then its undo history."""
    while True:
        head = _compact(write_stored(Save, Save(SAVE_FORMAT, SAVE.version, state, [], done, undone, dice)))
        opening, closing = f'{head[:-1]},"events":[', "]}\n"
        if (room := limits.SAVE_BYTES - len(opening) - len(closing)) >= 0:
            return opening + ",".join(_latest(events, room)) + closing
        if not (done or undone):
            raise ScuffleError("limit.save_size", megabytes=limits.SAVE_BYTES // limits.MEGABYTE)
        done, undone = done[len(done) // 2 + 1 :], []


def _latest(events: list[Any], room: int) -> list[str]:
    """As many of the last events as fit. A log far past the limit is never encoded whole."""
    kept: list[str] = []
    for event in reversed(events):
        text = _compact(event)
        if (room := room - len(text) - 1) < 0:
            break
        kept.append(text)
    return kept[::-1]
