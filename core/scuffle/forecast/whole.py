"""The general path: any rule at all, by keeping what each step of the engine does to the whole fight.

It knows nothing of turns or attacks. Its tables grow steeply with the number of fighters, so it suits a small fight.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from scuffle.forecast.paths import Paths
from scuffle.forecast.stepping import Onward, staged
from scuffle.forecast.tally import Ending, Standing, lineup
from scuffle.forecast.watching import STATE, Unknown
from scuffle.model import State

MOST_FIGHTERS = 24
# Watching a step costs about what a fighter's whole round costs the engine. Past this many more, the engine is quicker.
_STEPS_ON_CREDIT = 60_000


class WholeFight:
    """Plays from a state with nothing pending and no winner, and stops short of `last_round`."""

    def __init__(self, state: State, last_round: int) -> None:
        self._rounds, self._keys = range(state.round, last_round), [fighter.key for fighter in lineup(state)]
        scene, self._start = staged(state)
        self._facts, self._paths = scene.facts, Paths(scene)
        self._winner, self._round = scene.facts.fact(STATE, "winner"), self._paths.node(Onward(whole_round=True))
        self._outlook = [(key, scene.facts.fact(key, "pools"), scene.facts.fact(key, "active")) for key in self._keys]
        self._credit = _STEPS_ON_CREDIT
        self._standing = lru_cache(50_000)(lambda key, bits: Standing.read(self._facts, key, bits))

    def play(self, faces: Iterator[int]) -> Ending:
        paths, winner, roll, bits = self._paths, self._winner, faces.__next__, self._start
        if paths.runs > self._credit:
            raise Unknown("too little recurs")
        paths.trim(self._round)
        node: Any
        for length in self._rounds:  # noqa: B007
            node = self._round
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
        self._credit += len(self._keys) * (1 + length - self._rounds.start)
        standings = [self._standing(key, bits & (pools.mask | active.mask)) for key, pools, active in self._outlook]
        return Ending(winner.of(bits), length, standings)
