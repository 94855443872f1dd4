"""What one step does to the fighters in its roles, kept by the facts that it read, so that it is traced only once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from scuffle.engine.step import do_step
from scuffle.forecast.learning.facts import Facts, Memo
from scuffle.forecast.learning.roles import Cast, Query, Role, has_key, replacing_roles, role
from scuffle.forecast.learning.tracer import Reader, Unlearnable, Unseen, WatchedFighter, WatchedState
from scuffle.model import Fighter, State
from scuffle.model.agenda import Step
from scuffle.model.play import Waiting

# The fields that say who a fighter is, and where they stand among the others. They differ for every fighter, so they
# are not facts. A step that reads one makes a query, and one that writes one leaves a `Note`.
PERSONAL = (
    *("key", "name", "id", "notes", "side_place", "seat", "arrival", "placing"),
    *("target", "closed_on", "last_turn_round", "joined_round"),
)
# The state's facts. Its other fields are read by queries, and a step that writes one is not learned.
CONTEXT = ("rules", "holds", "extras", "turn", "interrupt", "autopilot")
# While a hold at gunpoint lasts, every attack compares its roles with the hold's keys. This fact spares those queries.
# On the state, it lists the keys of all who began the fight in a hold. On each of those fighters, it has their own key.
IN_HOLDS = "in holds"
# The state's place in a list of bits that begins with those of the roles.
STATE = -1
# The two outcomes that change nothing yet: the step needs a die, or the engine must run it on the fight at hand.
ROLL, BY_ENGINE = "roll", "by engine"
Answers = tuple[tuple[Query, object], ...]


class Note(NamedTuple):
    """A personal field that a step has written. The `value` may be a role."""

    place: int
    field: str
    value: object


class Done(NamedTuple):
    """`flips` has the bits that changed, by place. The step has put `pushed` on the agenda."""

    flips: tuple[tuple[int, int], ...]
    notes: tuple[Note, ...]
    pushed: tuple["Lesson", ...]


Outcome = Done | Query | str
# The sets of facts that a step read, by the fighters' places.
Reads = tuple[tuple[int, int], ...]


class Lesson:
    """A step, with the `face` of its die and the `answers` to its queries as far as they are known.

    `outcomes` is by the state's facts and the fighters' that were read, and then by the bits of those.
    """

    __slots__ = ("_given", "answers", "face", "outcomes", "step")

    def __init__(self, step: Step, face: int | None = None, answers: Answers = ()) -> None:
        self.step, self.face, self.answers = step, face, answers
        self.outcomes: dict[tuple[int, Reads], dict[tuple[int, ...], Outcome]] = {}
        self._given: dict[tuple[int | None, Answers], Lesson] = {}

    def given(self, face: int | None, answers: Answers = ()) -> "Lesson":
        """The same step, with more of it known."""
        if (lesson := self._given.get((face, answers))) is None:
            lesson = self._given[face, answers] = Lesson(self.step, face or self.face, self.answers + answers)
        return lesson


class Lessons:
    """`notes_losses` is as in `Play`. It is for a fight that first aid will follow."""

    def __init__(self, notes_losses: bool) -> None:
        self.fighters = Facts(one.name for one in fields(Fighter) if one.name not in PERSONAL)
        self.state, self.notes_losses = Facts(CONTEXT), notes_losses
        self.of = Memo[Step, Lesson](Lesson)
        for facts in (self.fighters, self.state):
            facts.fact(IN_HOLDS, ())

    def outcome(self, lesson: Lesson, bits: Sequence[int]) -> tuple[Reads, Outcome]:
        for (of_state, reads), outcomes in lesson.outcomes.items():
            if outcome := outcomes.get(self._key(bits, of_state, reads)):
                return reads, outcome
        trial = _Trial(self, lesson, bits)
        outcome, of_state = trial.outcome(), trial.readers[STATE].flags
        reads = tuple([(at, one.flags) for at, one in trial.readers.items() if one.flags and at != STATE])
        trial.close()
        lesson.outcomes.setdefault((of_state, reads), {})[self._key(bits, of_state, reads)] = outcome
        return reads, outcome

    def _key(self, bits: Sequence[int], of_state: int, reads: Reads) -> tuple[int, ...]:
        key, masks = (bits[STATE] & self.state.space.masks[of_state],), self.fighters.space.masks
        for at, flags in reads:
            key += (bits[at] & masks[flags],)  # type: ignore[assignment]
        return key


class _Unanswered(Exception):
    pass


def field_of(state: State, field: str, fighter: Fighter | None = None) -> object:
    return getattr(fighter or state, field)


def _key_of(state: State, fighter: Fighter) -> int:
    return fighter.key


def _has_key(state: State, fighter: Fighter, key: int) -> bool:
    return fighter.key == key


def _fighter_with_key(state: State, key: int) -> Fighter | None:
    return state.fighters.get(key)


class _Trial(Unseen):
    """One run of a step, on roles."""

    def __init__(self, lessons: Lessons, lesson: Lesson, bits: Sequence[int]) -> None:
        self._lessons, self._lesson, self._bits = lessons, lesson, bits
        self.readers: dict[int, Reader] = {STATE: _StateReader(lessons.state, bits[STATE], self, STATE)}
        self.notes: dict[tuple[int, str], object] = {}
        self._pushed: tuple[Step, ...] = ()
        super().__init__(self.readers[STATE].watched(_State, fighters=_Fighters(self)), lessons.notes_losses)
        self.face = lesson.face

    def outcome(self) -> Outcome:
        token = has_key.set(self.has_key)
        try:
            do_step(self, self._lesson.step)
        except Waiting:
            return BY_ENGINE if self._lesson.face else ROLL
        except _Unanswered as unanswered:
            return Query(*unanswered.args)
        except (Unlearnable, TypeError):  # A role cannot be sorted, or used as a number.
            return BY_ENGINE
        finally:
            has_key.reset(token)
        flips = tuple((at, flip) for at, reader in self.readers.items() if (flip := reader.flipped()))
        notes = tuple(Note(*where, value) for where, value in self.notes.items())
        pushed = [self._lessons.of[step] for step in self._pushed]
        # If the step has changed nothing, its answers hold for the next one too.
        if pushed and self._lesson.answers and not (flips or notes):
            pushed[0] = pushed[0].given(None, self._lesson.answers)
        return Done(flips, notes, tuple(pushed))

    def close(self) -> None:
        """The stand-ins refer to one another. Unlinked, they are freed at once, and do not pile up among the tables."""
        for reader in self.readers.values():
            vars(reader).clear()
        vars(self).clear()

    def then(self, *steps: Step, behind: int = 0) -> None:
        if behind > len(self._pushed):
            raise Unlearnable("the agenda")
        self._pushed = self._pushed[:behind] + steps + self._pushed[behind:]

    def fighter(self, place: int) -> Fighter:
        if place not in self.readers:
            self.readers[place] = _FighterReader(self._lessons.fighters, self._bits[place], self, place)
            self.readers[place].watched(WatchedFighter, key=role(place))
        fighter: Fighter = self.readers[place].holder
        return fighter

    def ask(self, function: Callable[..., Any], *args: object) -> Any:
        for query, answer in self._lesson.answers:
            if query == (function, args):
                if type(answer) is tuple:
                    return tuple(self.fighter(one.place) if type(one) is Cast else one for one in answer)
                return self.fighter(answer.place) if type(answer) is Cast else answer
        raise _Unanswered(function, args)

    def has_key(self, place: int, key: int) -> bool:
        if key in self.readers[STATE].read(IN_HOLDS):
            return key in vars(self.fighter(place))["reader"].read(IN_HOLDS)
        return bool(self.ask(_has_key, Cast(place), key))

    def with_keys(self, value: object) -> Any:
        """A fact outlasts the roles, so it must hold real keys."""
        return replacing_roles(value, lambda one: self.ask(_key_of, Cast(one.index)))


class _RoleReader(Reader):
    def __init__(self, facts: Facts, bits: int, trial: _Trial, place: int) -> None:
        super().__init__(facts, bits)
        self.trial, self.place = trial, place

    def write(self, field: str, value: Any) -> None:
        super().write(field, value)
        for name, item in self.written.items():
            if name not in ("turn", "interrupt") and not isinstance(item, int | str):
                self.written[name] = self.trial.with_keys(item)


class _FighterReader(_RoleReader):
    def read_other(self, field: str) -> Any:
        if field == "name":
            return role(self.place)
        if (self.place, field) in self.trial.notes:
            return self.trial.notes[self.place, field]
        return self.trial.ask(field_of, field, Cast(self.place))

    def write(self, field: str, value: Any) -> None:
        if field in PERSONAL:
            self.trial.notes[self.place, field] = value
        else:
            super().write(field, value)


class _StateReader(_RoleReader):
    def read_other(self, field: str) -> Any:
        if field in ("agenda", "order"):
            raise Unlearnable(field)
        return self.trial.ask(field_of, field)

    def write(self, field: str, value: Any) -> None:
        if field not in CONTEXT:
            raise Unlearnable(field)
        super().write(field, value)


class _Fighters(Mapping[Any, Fighter]):
    def __init__(self, trial: _Trial) -> None:
        self._trial = trial

    def __getitem__(self, key: Any) -> Fighter:
        if type(key) is Role:
            return self._trial.fighter(key.index)
        if (fighter := self._trial.ask(_fighter_with_key, key)) is None:
            raise KeyError("no such fighter")
        return fighter  # type: ignore[no-any-return]

    def __iter__(self) -> Iterator[int]:
        raise Unlearnable("every fighter")

    def __len__(self) -> int:
        raise Unlearnable("every fighter")


class _State(WatchedState):
    def find(self, name: Any) -> Fighter:
        """A role is its own name."""
        if type(name) is not Role:
            raise Unlearnable("a name")
        return self.reader.trial.fighter(name.index)  # type: ignore[no-any-return]

    def find_all(self, names: list[Any]) -> list[Fighter]:
        return [*map(self.find, names)]

    def look_up(self, function: Callable[..., Any], *args: Any) -> Any:
        trial = self.reader.trial
        if trial.notes or any(reader.written for at, reader in trial.readers.items() if at != STATE):
            raise Unlearnable("The fight at hand does not have this step's changes yet.")
        return trial.ask(function, *(Cast(vars(a)["reader"].place) if isinstance(a, Fighter) else a for a in args))
