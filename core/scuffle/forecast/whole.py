"""The general path: any rule at all, by keeping what each step of the engine does to the whole fight.

It knows nothing of turns or attacks. Its tables grow steeply with the number of fighters, so it suits a small fight.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from scuffle.forecast.paths import Paths
from scuffle.forecast.stepping import Onward, packed, staged
from scuffle.forecast.tally import Ending, Standing, lineup
from scuffle.forecast.watching import STATE, Unknown
from scuffle.model import Fighter, Rules, State

MOST_FIGHTERS = 24
# Watching a step costs about what a fighter's whole round costs the engine. Past this many more, the engine is quicker.
_STEPS_ON_CREDIT = 60_000


class Rounds:
    """All that is known of the rounds of fights with these fighters' keys. It serves every run."""

    def __init__(self, state: State, notes_losses: bool) -> None:
        self.scene, _ = staged(state)
        self.scene.notes_losses = notes_losses
        facts, self.paths = self.scene.facts, Paths(self.scene)
        self.winner, self.round = facts.fact(STATE, "winner"), self.paths.node(Onward(whole_round=True))
        self.credit = _STEPS_ON_CREDIT
        self.standing = lru_cache(50_000)(partial(Standing.read, facts))


class WholeFight:
    """Plays from a state with nothing pending and no winner, and stops short of `last_round`."""

    def __init__(self, known: Rounds, state: State, last_round: int) -> None:
        self._known, self._paths, self._rounds = known, known.paths, range(state.round, last_round)
        self._start = self._end = packed(known.scene, state)
        self._paths.refresh()
        fact = known.scene.facts.fact
        self._outlook = [(one.key, fact(one.key, "pools"), fact(one.key, "active")) for one in lineup(state)]

    def play(self, faces: Iterator[int]) -> Ending:
        known, roll, bits = self._known, faces.__next__, self._start
        paths, winner, standing = self._paths, known.winner, known.standing
        if paths.runs > known.credit:
            raise Unknown("too little recurs")
        paths.trim(known.round)
        node: Any
        for length in self._rounds:  # noqa: B007
            node = known.round
            while node is not None:
                try:
                    flipped, node = node.table[bits & node.mask]
                except KeyError:
                    flipped, node = paths.learn(node, bits)
                bits ^= flipped
                while type(node) is list:
                    node = node[roll()]
            if bits & winner.mask:
                break
        known.credit += len(self._outlook) * (1 + length - self._rounds.start)
        self._end = bits
        standings = [standing(key, bits & (pools.mask | active.mask)) for key, pools, active in self._outlook]
        return Ending(winner.of(bits), length, standings)

    def survey(self, fighters: list[Fighter]) -> tuple[Rules, list[Fighter]]:
        """The rules and these fighters, as the last run left them."""
        scene = self._known.scene
        rules = scene.facts.fact(STATE, "rules").of(self._end)
        return rules, [scene.unpack(fighter.key, fighter, self._start, self._end) for fighter in fighters]
