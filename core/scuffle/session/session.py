"""A fight in progress: the state, with the log, the undo history and the dice beside it."""

from collections.abc import Iterable
from typing import Any, Self

from scuffle.dice import Dice, SeededDice, bookmark, resume
from scuffle.engine import acting
from scuffle.engine.actions import Auto
from scuffle.engine.step import open_fight
from scuffle.errors import Problem, ScuffleError
from scuffle.formats import Change, open_document, read_command, read_encounter, read_save
from scuffle.formats.reading import Source
from scuffle.formats.save import write_save
from scuffle.model import Entry, State, public
from scuffle.model.play import Distance
from scuffle.rules.action import Action
from scuffle.rules.policy import ROUND_LIMIT
from scuffle.session.history import History
from scuffle.session.old_losses import recall_losses
from scuffle.session.permissions import discreetly, permitted
from scuffle.session.view import View, view
from scuffle.session.viewer import GM, Viewer


class Session:
    """A host that stores the fight itself may pass only the end of the log, and the tops of the undo stacks."""

    warnings: tuple[Problem, ...] = ()
    resumed = False
    # The last seeded dice that were used, which a save remembers even while others are.
    seeded: SeededDice | None = None

    def __init__(
        self,
        state: State,
        dice: Dice | None = None,
        log: Iterable[Entry] = (),
        done: Iterable[Change] = (),
        undone: Iterable[Change] = (),
        distance: Distance | None = None,
    ) -> None:
        self.state, self.dice, self.distance = state, dice, distance
        self.log, self.history = list(log), History(done, undone)

    @classmethod
    def open(cls, source: Source, dice: Dice | None = None, *, chosen: bool = True) -> Self:
        """An encounter or a save. Dice that were not `chosen` give way to a save's own seeded ones."""
        document = open_document(source)
        if not document.is_save:
            checked = read_encounter(document)
            session = cls(open_fight(checked.mustered()), dice)
            session.warnings = checked.warnings
            return session
        recall_losses(save := read_save(document.data))
        session = cls(save.state, None, save.events, save.done, save.undone)
        session.resumed, session.seeded = True, save.dice and resume(save.dice)
        # The same seed goes on where it stopped, or a resumed fight would roll its opening dice again.
        same_seed = save.dice and isinstance(dice, SeededDice) and bookmark(dice) == (*save.dice[:2], 0, 0)
        session.dice = session.seeded if session.seeded and (same_seed or not chosen) else dice
        return session

    @property
    def dice(self) -> Dice | None:
        return self._dice

    @dice.setter
    def dice(self, dice: Dice | None) -> None:
        if dice is not None and not callable(getattr(dice, "roll", None)):
            raise ScuffleError("bad_die.source")
        self._dice = dice
        if isinstance(dice, SeededDice):
            self.seeded = dice

    def play(self, fields: object, viewer: Viewer = GM) -> list[Entry]:
        """Apply one command, if this viewer may send it. A refused one raises and changes nothing."""
        command = permitted(viewer, self.state, read_command(fields))
        with discreetly(viewer, self.state):
            return self._apply(command)

    def _apply(self, command: Action) -> list[Entry]:
        self.state, events = self.history.play(self.state, command, self._dice, self.distance)
        self.log += events
        return events

    def _roll_if_waiting(self) -> None:
        pending = self.state.pending
        if pending and pending.kind == "die" and self._dice and (face := self._dice.roll()) is not None:
            self.play({"do": "die", "face": face})

    def play_out(self) -> list[Entry]:
        """Repeat `auto` until there is a winner, 100 rounds have passed, or the dice run out (P4).

        It begins with whatever a rule says is due, such as a scare (M4).
        """
        first, last_round = len(self.log), self.state.round + ROUND_LIMIT
        self._roll_if_waiting()
        due = acting.due(self.state)
        while _goes_on(before := self.state, last_round):
            self._apply(Auto() if before.pending or not due else due)
            if due or _anyone_came(before, self.state):
                due = acting.due(self.state)
        return self.log[first:]

    def play_script(self, commands: Iterable[Any], *, auto: bool, roll_first: bool) -> tuple[ScuffleError, int] | None:
        """Play commands, then to the end if `auto`. Returns the first refusal with its command's number.

        `roll_first` lets the dice answer a die that a save was waiting for, unless the script does.
        """
        number = 1
        try:
            for command in commands:
                if roll_first and not (isinstance(command, dict) and command.get("do") in ("die", "undo")):
                    self._roll_if_waiting()
                self.play(command)
                number += 1
        except ScuffleError as error:
            return error, number
        if auto:
            self.play_out()
        return None

    def continues(self, earlier: "Session") -> bool:
        """Whether that is an earlier moment of this very fight: the same opening, and the start of the same log."""
        if [*map(public, self.log[: len(earlier.log)])] != [*map(public, earlier.log)]:
            return False
        ours, theirs = (session.history.opening(session.state) for session in (self, earlier))
        if ours and theirs:
            return ours == theirs
        # Too much has happened to take it all back, so go by who was there.
        known = {fighter.name for fighter in self.state.fighters.values()} | {e.get("fighter") for e in self.log}
        return all(fighter.name in known for fighter in earlier.state.fighters.values())

    def view(self) -> View:
        return view(self.state, [public(entry) for entry in self.log])

    def save(self) -> str:
        done, undone = list(self.history.done), list(self.history.undone)
        return write_save(self.state, self.log, done, undone, bookmark(self.seeded) if self.seeded else None)


def _anyone_came(before: State, after: State) -> bool:
    """Whether someone has joined or woken."""
    was = before.fighters.get
    return any(
        one is not was(key) and one.active and not getattr(was(key), "active", 0) for key, one in after.fighters.items()
    )


def _goes_on(state: State, last_round: int) -> bool:
    if state.pending:
        return state.pending.kind != "die"
    return state.winner is None and state.round < last_round
