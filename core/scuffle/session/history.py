"""Undo and redo. A change stores only the values that a command replaced, so its cost does not grow with the fight."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from operator import itemgetter
from typing import Any, cast

from scuffle import limits
from scuffle.dice import Dice
from scuffle.engine.actions import Redo, Undo
from scuffle.engine.step import check_guards, step
from scuffle.errors import ScuffleError
from scuffle.formats import Change, StoredState, read_stored
from scuffle.formats.shapes import Fields, shape_of
from scuffle.model import Entry, Extras, Fighter, State, events
from scuffle.model.play import Distance, Play
from scuffle.rules.action import Action

# These two only ever rise; fighters are compared one by one.
_NOT_UNDONE = ("revision", "seq", "fighters")


def _replaced(before: State | Fighter, after: State | Fighter) -> dict[str, Any]:
    cls: type = type(before)
    shape, old, new = cast(Fields, shape_of(cls)), vars(before), vars(after)
    if old.get("extras") is not new.get("extras"):
        old, new = shape.values(before), shape.values(after)
    return {
        # Any change to the holds stores them all, and a hold is its own stored form.
        name: [*map(vars, value)] if name == "holds" else shape.fields[name][1].write(value)
        for name, value in old.items()
        if value is not new[name] and name not in _NOT_UNDONE and value != new[name]
    }


def _way_back(before: State, after: State, keys: Iterable[int], label: Change) -> Change:
    fighters: dict[str, dict[str, Any] | None] = {}
    for key in keys:
        old, new = before.fighters.get(key), after.fighters.get(key)
        if old is None:
            fighters[str(key)] = None
        elif values := shape_of(Fighter).write(old) if new is None else _replaced(old, new):
            fighters[str(key)] = values
    return Change(label.do, label.first_seq, label.last_seq, _replaced(before, after), fighters)


def _restored(state: State, change: Change) -> State:
    stored = shape_of(State).write(state)
    fighters = stored.get("fighters", {})
    for key, values in change.fighters.items():
        fighters[key] = None if values is None else {**fighters.get(key, {}), **values}
    stored |= {name: value for name, value in change.state.items() if name not in _NOT_UNDONE}
    in_file_order = sorted(fighters, key=lambda key: (len(key), key))
    stored["fighters"] = {key: fighters[key] for key in in_file_order if fighters[key] is not None}
    return cast(State, read_stored(StoredState, stored))


class History:
    def __init__(self, done: Iterable[Change] = (), undone: Iterable[Change] = ()) -> None:
        self.done = deque(done, limits.UNDO_DEPTH)
        self.undone = deque(undone, limits.UNDO_DEPTH)

    def play(
        self, state: State, command: Action, dice: Dice | None, distance: Distance | None
    ) -> tuple[State, list[Entry]]:
        if isinstance(command, Undo | Redo):
            check_guards(state, command)
            return self._travel(state, command.do)
        play = step(Play(state, dice, distance), command)
        label = Change(command.do, state.seq + 1, play.state.seq, {}, {})
        change = _way_back(state, play.state, sorted(play.edited), label)
        if state.pending and self.done:
            change = _merged(self.done.pop(), change)
        self.done.append(change)
        self.undone.clear()
        return play.state, play.events

    def opening(self, state: State) -> State | None:
        """The state before any command, unless the history may no longer reach it."""
        if state.revision > limits.UNDO_DEPTH:
            return None
        return replace(reduce(_restored, reversed(self.done), state), revision=0, seq=0)

    def _travel(self, state: State, direction: str) -> tuple[State, list[Entry]]:
        source, target = (self.done, self.undone) if direction == "undo" else (self.undone, self.done)
        if not source:
            raise ScuffleError(f"nothing_to_{direction}")
        change = source[-1]
        play = Play(_restored(state, change))
        keys = [key for key in {**state.fighters, **play.state.fighters} if str(key) in change.fighters]
        target.append(_way_back(state, play.state, keys, source.pop()))
        play.state.revision += 1
        event = events.Undone if direction == "undo" else events.Redone
        # Before the first turn, a `set` also sorts the others afresh, which is no change to them.
        changed = (key for key in keys if change.do == "set" and {*(change.fighters[str(key)] or ())} - {"placing"})
        names = [play[key].name for key in changed]
        span: dict[str, Any] = {"first_seq": change.first_seq, "last_seq": change.last_seq}
        play.emit(event(do=change.do, **span, extras=Extras({"changed": names} if names else {})))
        return play.state, play.events


def _merged(command: Change, answer: Change) -> Change:
    """An answer is undone with its command, so the older values win. Whoever joined during either is taken out."""
    fighters = dict(command.fighters)
    for key, values in answer.fighters.items():
        older = fighters.get(key, {})
        fighters[key] = None if older is None or values is None else {**values, **older}
    return replace(command, last_seq=answer.last_seq, state={**answer.state, **command.state}, fighters=fighters)


def standing(log: Iterable[Entry]) -> list[Entry]:
    """The events that have not been undone, without those of undo and redo themselves."""
    kept: list[Entry] = []
    undone: list[list[Entry]] = []
    for event in log:
        if event.get("type") == "undo" and isinstance(first := event.get("first_seq"), int):
            cut = bisect_left(kept, first, key=itemgetter("seq"))
            undone.append(kept[cut:])
            del kept[cut:]
        elif event.get("type") == "redo":
            kept += undone.pop() if undone else []
        elif isinstance(event.get("seq"), int):
            kept.append(event)
    return kept
