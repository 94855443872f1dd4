"""Everything that is true of a fight at one moment.

Invariants:
- A state that has left `engine.step` is never changed; the engine copies what it edits.
- Fighters are known by `key`, their place in the file. `fighters` is in that order.
- `agenda` is empty unless `pending` is set.
- These classes are the save format. Defaults are left out of a save, so changing a default,
  a name or a meaning takes a new save version and a migration.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

from scuffle.errors import ScuffleError
from scuffle.model.agenda import Step
from scuffle.model.declaring import NO_EXTRAS, Extras
from scuffle.model.encounter import Rules
from scuffle.model.fighter import Fighter
from scuffle.model.values import Key
from scuffle.model.vocabulary import OTHER_SIDE, Side, Winner, meant_ability
from scuffle.names import fold, nearest

_Function = TypeVar("_Function", bound=Callable[..., Any])


def lookup(function: _Function) -> _Function:
    """Marks a function of the state that searches the whole fight, and changes nothing.
    It must not read the turn or the round.

    A forecast asks it afresh each time, and so can learn the step around it once for any fighters.
    """
    return cast(_Function, wraps(function)(lambda state, *args: state.look_up(function, *args)))


@dataclass(frozen=True)
class Hold:
    holder: Key
    captive: Key
    distance: float


@dataclass(frozen=True)
class Turn:
    fighter: Key
    begun: bool = False
    attacks_made: int = 0
    over: bool = False
    decided: bool = False  # It has decided the fight, and goes on all the same.
    arrived: bool = False  # The rules have been told that it has come.
    extra_attacks: int = 0  # What the rules have added to the fighter's usual allowance.
    used: tuple[str, ...] = ()  # The names of what can be done only once a turn, and has been.

    def attacks_left(self, usual: int) -> int:
        return usual + self.extra_attacks - self.attacks_made


@dataclass(frozen=True)
class Pending:
    """`kind` is "die", or that of the question at the head of the agenda."""

    kind: str
    fighter: Key


@dataclass(frozen=True)
class Lead:
    """Which side goes first in group order, and why. With no ability, it was by surprise."""

    side: Side
    ability: str | None = None
    best_investigator: int = 0
    best_opponent: int = 0


@dataclass(frozen=True)
class Flight:
    """An attempt to flee that a chase may follow (F3)."""

    runner: Key
    pursuer: Key
    got_away: bool


class Outlook(NamedTuple):
    """The fight as one side sees it. `numbers` has each of its own fighters' place on the side, from 0, by key.

    `foes` are the active fighters of the other side, in file order. Those `at_hand` do not stand off (P3).
    `by_effort` is empty until sensible play fills it with the foes, in the order in which it would attack them (P6).
    """

    numbers: dict[int, int]
    foes: list[Fighter]
    at_hand: list[Fighter]
    by_effort: list[Fighter]


@dataclass
class State:
    rules: Rules
    fighters: dict[int, Fighter] = field(default_factory=dict)
    name: str | None = None
    notes: str = ""
    revision: int = 0
    seq: int = 0
    round: int = 1
    started: bool = False
    order: tuple[int, ...] = ()
    turn: Turn | None = None
    interrupt: Turn | None = None
    holds: tuple[Hold, ...] = ()
    winner: Winner | None = None
    # Those who joined since the last turn command, and so are sorted among themselves (O4).
    newcomers: tuple[int, ...] = ()
    moved_sides: tuple[Side, ...] = ()
    # The last event before the order was last sorted afresh (O3).
    sorted_at: int = 0
    lead: Lead | None = None
    second_part: bool = False
    # In passing order: who last finished a turn, and whom they have chosen to go next (X11).
    passer: Key | None = None
    chosen: Key | None = None
    flight: Flight | None = None  # Only until the chase, or the next turn.
    # Counters outlive a removal, so a key, a place or "Thug 3" is never given out twice.
    last_key: int = 0
    last_side_place: dict[str, int] = field(default_factory=dict)
    last_number: dict[str, int] = field(default_factory=dict)
    agenda: tuple[Step, ...] = ()
    pending: Pending | None = None
    agenda_is_turn: bool = False
    autopilot: bool = False
    decided: bool = False  # The command that is under way has decided the fight.
    extras: Extras = NO_EXTRAS  # What the optional rules remember of the scene.

    @property
    def current(self) -> Turn | None:
        return self.interrupt or self.turn

    @property
    def acting_turn(self) -> Turn:
        if (turn := self.current) is None:
            raise ScuffleError("no_turn")
        return turn

    @property
    def acting(self) -> Fighter:
        """Whose turn it is."""
        return self.fighters[self.acting_turn.fighter]

    def attacks_left(self, turn: Turn) -> int:
        """O7: what is left of a turn's allowance of attacks."""
        return turn.attacks_left(self.fighters[turn.fighter].attacks_a_turn)

    def outlook(self, side: Side) -> Outlook:
        own = (key for key, fighter in self.fighters.items() if fighter.side == side)
        foes = [foe for foe in self.fighters.values() if foe.side == OTHER_SIDE.get(side) and foe.active]
        at_hand = [foe for foe in foes if not foe.stands_off]
        return Outlook({key: number for number, key in enumerate(own)}, foes, at_hand, [])

    def look_up(self, function: Callable[..., Any], *args: object) -> Any:
        """See `lookup`."""
        return function(self, *args)

    @property
    def awaited(self) -> Fighter | None:
        """Who must answer, roll or act next."""
        waiting = self.pending or self.current
        return self.fighters[waiting.fighter] if waiting else None

    def check_nothing_pending(self, but: Collection[str] = ()) -> None:
        """`but` has what may be pending all the same: "die", "question" or both."""
        if (pending := self.pending) and ("die" if pending.kind == "die" else "question") not in but:
            key = "die_pending" if pending.kind == "die" else "question_pending"
            raise ScuffleError(key, name=self.fighters[pending.fighter].name)

    def is_surprised(self, fighter: Fighter) -> bool:
        return self.round <= fighter.surprised_through

    @property
    def surprise_ends(self) -> int:
        """S2: the round through which a fighter surprised now stays so."""
        return self.round + 1 if self.started else 1

    def meant_ability(self, name: str) -> str | None:
        return meant_ability(name, {ability for fighter in self.fighters.values() for ability in fighter.ratings})

    def find(self, name: str) -> Fighter:
        """By id or name; letter case and stray spaces do not count."""
        for fighter in self.fighters.values():
            if fighter.name == name or fighter.id == name:
                return fighter
        return self.find_all([name])[0]

    def find_all(self, names: list[str]) -> list[Fighter]:
        everyone, found = self.fighters.values(), dict[int, Fighter]()
        exact = {handle: fighter for fighter in everyone for handle in (fighter.name, fighter.id)}
        folded = {fold(fighter.name): fighter for fighter in everyone}
        for name in names:
            if (fighter := exact.get(name) or folded.get(fold(name))) is None:
                raise ScuffleError("unknown_fighter", name=name, nearest=nearest(name, (f.name for f in everyone)))
            if fighter.key in found:
                raise ScuffleError("bad_target.twice", name=fighter.name)
            found[fighter.key] = fighter
        return list(found.values())
