"""Who gets a chance to do what, in the rest of this round and in every later one (O6, O7, O9, G3 to G7).

Automatic play wakes nobody and moves nobody, so this can be laid out in advance. Only opponents in
group order must be sorted as play reaches them.
"""

from collections.abc import Iterable
from typing import NamedTuple

from scuffle.model import Fighter, Side, State, Turn
from scuffle.model.play import copied
from scuffle.rules import group, policy, sides

# An attack; one whose target may be out of reach (P3); a surrender.
ATTACK, CHOOSE, QUIT = range(3)

# A fighter, and one of the above. It is skipped if it does not apply when its moment comes.
Slot = tuple[int, int]


class Part(NamedTuple):
    """A stretch of a round. Where it has `turns`, they are its slots by fighter, to be sorted by target (G5)."""

    slots: tuple[Slot, ...]
    turns: dict[int, tuple[Slot, ...]] | None = None


class Schedule:
    """For a state with nothing pending, and no holds."""

    def __init__(self, state: State, place_of: dict[int, int]) -> None:
        self._state, self._place_of = state, place_of
        self.choosers = {place_of[key] for key in state.order if self._chooses(state.fighters[key])}
        under_way = [turn for turn in (state.interrupt, state.turn) if turn and (turn.begun or turn is state.interrupt)]
        now = Part(tuple(slot for turn in under_way for slot in self._slots(turn)))
        self.this_round = _joined([now, *self._rest_of_round()])
        self.later_rounds = _joined(self._whole_round())

    def _chooses(self, fighter: Fighter) -> bool:
        """Whether P3 may turn them from a target who is still active."""
        target = self._state.fighters.get(fighter.target or 0)
        return bool(target and policy.stands_off(target) and not fighter.in_hand.reach)

    def _slots(self, turn: Turn) -> tuple[Slot, ...]:
        fighter, me = self._state.fighters[turn.fighter], self._place_of[turn.fighter]
        if not fighter.active:
            return ()
        kinds = [CHOOSE if me in self.choosers else ATTACK]
        kinds *= 0 if fighter.restrained else fighter.attacks_a_turn - turn.attacks_made
        if fighter.quits_at is not None and not turn.begun:
            kinds.insert(0, QUIT)
        return tuple((me, kind) for kind in kinds)

    def _part(self, keys: Iterable[int], *, by_target: bool = False) -> Part:
        turns = {self._place_of[key]: self._slots(Turn(key)) for key in keys}
        slots = tuple(slot for turn in turns.values() for slot in turn)
        return Part(slots, dict(sorted(turns.items())) if by_target else None)

    def _side_as_it_stands(self, side: Side, keys: Iterable[int]) -> Part:
        return self._part(key for key in keys if self._state.fighters[key].side == side)

    def _rest_of_round(self) -> list[Part]:
        state = self._state
        waiting = [key for key in state.order if state.fighters[key].last_turn_round != state.round]
        if state.lead is None:
            return [self._part(waiting)]
        second = sides.OTHER_SIDE[state.lead.side]
        if state.second_part:
            return [self._side_as_it_stands(second, waiting)]
        first = self._side_as_it_stands(state.lead.side, waiting)
        if second == "investigators" or second in state.moved_sides:
            return [first, self._side_as_it_stands(second, waiting)]
        reasons = {key: placing.why for key, placing in group.sort(state, second) if key in waiting}
        return [
            first,
            self._part((key for key, why in reasons.items() if why != "joined"), by_target=True),
            self._part(key for key, why in reasons.items() if why == "joined"),
        ]

    def _whole_round(self) -> list[Part]:
        state = copied(self._state, round=self._state.round + 1)
        if state.lead is None:
            return [self._part(state.order)]
        return [
            self._side_as_it_stands(side, state.order)
            if side in state.moved_sides
            else self._part((key for key, _ in group.sort(state, side)), by_target=side == "opponents")
            for side in (state.lead.side, sides.OTHER_SIDE[state.lead.side])
        ]


def _joined(parts: list[Part]) -> tuple[Part, ...]:
    return tuple(part for part in parts if part.slots)
