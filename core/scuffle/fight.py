"""The public face of a session."""

from collections.abc import Mapping
from typing import Any

from scuffle.dice import Dice
from scuffle.engine.actions import Attack
from scuffle.errors import Problem
from scuffle.formats import as_encounter, as_party, read_command
from scuffle.formats.reading import Source
from scuffle.model import public
from scuffle.session import Session
from scuffle.session.moves import AttackOdds, Options, odds, options
from scuffle.session.view import View


class Fight:
    """Opens an encounter or a save, given as bytes, text or parsed JSON.

    With no `dice`, the fight waits for a `die` command at every roll.
    """

    def __init__(self, source: Source, dice: Dice | None = None) -> None:
        self._session = Session.open(source, dice)
        self.warnings: tuple[Problem, ...] = self._session.warnings

    @property
    def dice(self) -> Dice | None:
        return self._session.dice

    @dice.setter
    def dice(self, dice: Dice | None) -> None:
        self._session.dice = dice

    def play(self, command: Mapping[str, Any]) -> list[dict[str, Any]]:
        """Apply one command and return its events. A refused one raises and changes nothing."""
        return [public(entry) for entry in self._session.play(command)]

    def play_out(self) -> list[dict[str, Any]]:
        """Repeat `auto` until there is a winner, 100 rounds have passed, or the dice run out (P4)."""
        return [public(entry) for entry in self._session.play_out()]

    def view(self) -> View:
        """The fight as JSON values, with every event so far."""
        return self._session.view()

    def options(self) -> Options | None:
        """What the current fighter may do; None while something is pending or nobody has the turn."""
        return options(self._session.state)

    def odds(self, target: str, **attack: Any) -> AttackOdds:
        """The exact odds of each spend in an attack by the current fighter. Takes the fields of `attack`."""
        command = read_command({**attack, "do": "attack", "target": target})
        assert isinstance(command, Attack)
        return odds(self._session.state, command)

    def save(self) -> str:
        """The text of a save, which `Fight` opens again exactly, even mid-question."""
        return self._session.save()

    def to_encounter(self) -> dict[str, Any]:
        """The fighters as they are now, as an encounter."""
        return as_encounter(self._session.state)

    def party(self) -> dict[str, Any]:
        """The rules and the investigators as they leave this scene, as an encounter with no opponents (Y4)."""
        return as_party(self._session.state)
