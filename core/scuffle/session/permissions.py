"""What a player may send: their own fighter's moves, in turn, and none of the GM's rulings."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from scuffle.errors import ScuffleError
from scuffle.formats import fields_of, write_stored
from scuffle.model import State, commands
from scuffle.model.play import copied
from scuffle.session.viewer import Viewer

_LONGEST_ACT = 500
_NAMING = ("name", "fighter", "holder", "holders", "by")
_Command = TypeVar("_Command", bound=commands.Guarded)


def permitted(viewer: Viewer, state: State, command: _Command) -> _Command:
    if viewer.gm:
        return command
    if not command.for_players:
        raise ScuffleError("forbidden.gm")
    # A field at its default is not written.
    cls: type = type(command)
    for name in write_stored(cls, command):
        if not fields_of(cls)[name].players:
            raise ScuffleError("forbidden.field", field=name)
    if command.revision != state.revision:
        raise ScuffleError("stale_revision", revision=state.revision)
    sender = state.passer if isinstance(command, commands.Next) else state.awaited and state.awaited.key
    # Among the rest, "did you mean" could name a hidden fighter.
    in_sight = copied(state, fighters={key: state.fighters[key] for key in viewer.sees})
    if isinstance(command, commands.Aid):
        # The engine knows whether it must be their turn.
        sender = in_sight.find(command.healer).key
    if state.awaited is None or sender not in viewer.plays:
        raise ScuffleError("forbidden.turn")
    # Or a question during a foe's turn would let its owner preview that foe's attack.
    if state.pending and not isinstance(command, commands.Answer):
        raise ScuffleError("question_pending", name=state.awaited.name)
    if isinstance(command, commands.Act) and len(command.what) > _LONGEST_ACT:
        raise ScuffleError("forbidden.long", maximum=_LONGEST_ACT)
    for name in filter(None, (command.by, getattr(command, "target", None), *getattr(command, "also", ()))):
        in_sight.find(name)
    return command


@contextmanager
def discreetly(viewer: Viewer, state: State) -> Iterator[None]:
    """The rules' refusals name whoever is in the way, such as a hidden fighter with a gun."""
    try:
        yield
    except ScuffleError as error:
        details = (error._details.get(detail) for detail in _NAMING)
        named = [name for value in details for name in (value if isinstance(value, list) else [value])]
        if not viewer.gm and any(one.name in named and key not in viewer.sees for key, one in state.fighters.items()):
            raise ScuffleError("forbidden.unseen") from None
        raise
