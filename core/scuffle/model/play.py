"""The working copy of a state during one command. Dropping it is all that a refusal takes."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, TypeVar

from scuffle.dice import Dice, checked_face
from scuffle.model.agenda import Step
from scuffle.model.declaring import Field
from scuffle.model.events import Entry, Event, Warned
from scuffle.model.fighter import DEAD, Fighter
from scuffle.model.report import Report
from scuffle.model.state import Pending, State
from scuffle.model.vocabulary import OTHER_SIDE

# The metres between two fighters, where a host knows them.
Distance = Callable[[Fighter, Fighter], float | None]
_Copied = TypeVar("_Copied", State, Fighter)


class Waiting(Exception):
    """A step needs a die or an answer. It has changed nothing yet, and will run again."""

    def __init__(self, pending: Pending) -> None:
        self.pending = pending


def copied(original: _Copied, **changes: Any) -> _Copied:
    # Several times faster than `dataclasses.replace`, and every command pays for it.
    copy = object.__new__(type(original))
    copy.__dict__.update(original.__dict__, **changes)
    return copy


class Play:
    # What the command brought for the step that was waiting.
    face: int | None = None
    answer: int | Literal["policy"] | None = None
    # A forecast asks nobody: policy answers every question. Nor does it show any working.
    asks = shows_working = True
    # Nor need it note what matters only once the fight is over, which would multiply its positions.
    notes_losses = True
    # A simulation has a table for the end of a turn, so it need not ask first whether any rule has a say.
    ends_every_turn = False

    def __init__(self, state: State, dice: Dice | None = None, distance: Distance | None = None) -> None:
        self.state = copied(state, fighters=state.fighters.copy())
        self.dice, self.distance, self.resumed = dice, distance, bool(state.agenda)
        self.edited: set[int] = set()
        self.events: list[Entry] = []

    def __getitem__(self, key: int) -> Fighter:
        return self.state.fighters[key]

    def edit(self, key: int) -> Fighter:
        """A fighter that may be changed. Its dicts are still shared: replace them, never mutate them."""
        if key not in self.edited:
            self.edited.add(key)
            self.state.fighters[key] = copied(self.state.fighters[key])
        return self.state.fighters[key]

    def forget(self, key: int, field: Field[Any]) -> None:
        """Put a rule's field of a fighter back to its default."""
        if field.of(self[key]) != field.default:
            field.put(self.edit(key), field.default)

    def set_pool(self, key: int, ability: str, points: int) -> None:
        self.edit(key).pools = self[key].pools | {ability: points}

    def set_health(self, key: int, to: int) -> None:
        """A fresh wound sets the scene's limit on first aid (Y1), and undoes stabilising and convalescence (Y3)."""
        fighter = self.edit(key)
        if self.notes_losses and to < fighter.health:
            fighter.stabilised, fighter.days_rested = False, 0
            if fighter.health_before_loss is None:
                fighter.health_before_loss = max(fighter.health, DEAD)
        fighter.pools = fighter.pools | {"health": to}

    def set_ready(self, key: int, ready: bool) -> None:
        """Say whether the weapon in their hand is ready (O2)."""
        fighter = self[key]
        if fighter.hand is not None and fighter.in_hand.ready != ready:
            carried = list(fighter.weapons)
            carried[fighter.hand] = replace(fighter.in_hand, ready=ready)
            self.edit(key).weapons = tuple(carried)

    def make_target(self, key: int, target: Fighter) -> None:
        """P2: a foe whom one goes for stays one's target."""
        if OTHER_SIDE.get(self[key].side) == target.side:
            self.edit(key).target = target.key

    def reveal(self, key: int) -> None:
        """H8: they have attacked, or aimed a power."""
        if self[key].hidden:
            self.edit(key).hidden = False

    def change_turn(self, **changes: Any) -> None:
        """Change fields of the current turn, which may be an interrupt."""
        state = self.state
        setattr(state, "interrupt" if state.interrupt else "turn", replace(state.acting_turn, **changes))

    def emit(self, event: Event) -> None:
        self.state.seq += 1
        self.events.append(event.entry(self.state.seq))

    def warn(self, code: str, **details: object) -> None:
        self.emit(Warned(code=code, details=details))

    def warn_if_misspelt(self, ability: str, *tested: Fighter) -> None:
        """A missing ability has rating 0, but a slip of the finger should not pass for one."""
        if self.shows_working and not any(ability in fighter.ratings for fighter in tested):  # noqa: SIM102
            if meant := self.state.meant_ability(ability):
                self.warn("misspelt_ability", name=ability, nearest=meant)

    def accept(self, report: Report) -> None:
        """Refuse on a report's errors, and log its warnings."""
        report.raise_errors("invalid_command")
        for warning in report.warnings:
            self.warn(warning._key, **warning._details)

    def then(self, *steps: Step, behind: int = 0) -> None:
        """Do these next, before whatever is already on the agenda, or else `behind` that many of its steps."""
        agenda = self.state.agenda
        self.state.agenda = agenda[:behind] + steps + agenda[behind:]

    def roll(self, key: int) -> int:
        face, self.face = self.face, None
        if face is None and self.dice is not None:
            face = self.dice.roll()
        if face is None:
            raise Waiting(Pending("die", key))
        return checked_face(face)
