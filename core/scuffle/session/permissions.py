"""What a player may send: their own fighter's moves, in turn, and none of the GM's rulings."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from scuffle.engine.actions import DieFace
from scuffle.errors import ScuffleError
from scuffle.formats import controls, fields_of, write_stored
from scuffle.model import State
from scuffle.model.play import copied
from scuffle.rules.action import Action, Sender
from scuffle.session.viewer import Viewer

_LONGEST_TEXT = 500
_NAMING = ("name", "fighter", "holder", "holders", "by")
_Command = TypeVar("_Command", bound=Action)


def permitted(viewer: Viewer, state: State, command: _Command) -> _Command:
    if viewer.gm:
        return command
    if command.sender is not Sender.PLAYER and not (viewer.rolls and isinstance(command, DieFace)):
        raise ScuffleError("forbidden.gm")
    cls: type = type(command)
    # A field at its default is not written.
    given = write_stored(cls, command)
    has_turn = state.current is not None and state.current.fighter in viewer.plays
    for name in (name for name in given if not fields_of(cls)[name].players):
        # A value that the action itself offers is no ruling of the GM's. What it offers a foe is a secret.
        if not (has_turn and given[name] in command.choices(state).get(name, ())):
            raise ScuffleError("forbidden.field", field=name)
    if command.revision != state.revision:
        raise ScuffleError("stale_revision", revision=state.revision)
    # Among the rest, "did you mean" could name a hidden fighter.
    in_sight = copied(state, fighters={key: state.fighters[key] for key in viewer.in_fight(state).sees})
    sender = state.pending.fighter if state.pending else command.owner(in_sight)
    if state.awaited is None or sender not in viewer.plays:
        raise ScuffleError("forbidden.turn")
    # Or a question during a foe's turn would let its owner preview that foe's attack.
    if state.pending and not command.accepted_during:
        raise ScuffleError("question_pending", name=state.awaited.name)
    for name, value in given.items():
        if isinstance(value, str) and len(value) > _LONGEST_TEXT:
            raise ScuffleError("forbidden.long", maximum=_LONGEST_TEXT)
        if (control := controls(cls)[name]).widget == "fighter":
            for fighter in value if control.many else [value]:
                in_sight.find(fighter)
    return command


@contextmanager
def discreetly(viewer: Viewer, state: State) -> Iterator[None]:
    """The rules' refusals name whoever is in the way, such as a hidden fighter with a gun."""
    try:
        yield
    except ScuffleError as error:
        details = (error._details.get(detail) for detail in _NAMING)
        named = [name for value in details for name in (value if isinstance(value, list) else [value])]
        sees = viewer.in_fight(state).sees
        if not viewer.gm and any(one.name in named and key not in sees for key, one in state.fighters.items()):
            raise ScuffleError("forbidden.unseen") from None
        raise
