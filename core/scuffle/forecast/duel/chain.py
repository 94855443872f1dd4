"""A duel as a chain of positions. Each is the whole state as bits, and a move is one action through the engine."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from math import gcd
from typing import NamedTuple

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.forecast.duel.moves import Arena, Move
from scuffle.forecast.duel.paths import WAYS, Paths
from scuffle.model import Fighter, State
from scuffle.model.play import Play

ENDS = ("investigators", "opponents", "draw")
# The limit on states is there to bound time, so a run of an engine's step counts as this many.
_STATES_PER_RUN = 8


def too_large() -> ScuffleError:
    return ScuffleError("limit.duel_states", maximum=f"{limits.DUEL_STATES:,}")


class Option(NamedTuple):
    """Of `whole` ways: those to each of `ENDS`, and those that flip each set of bits. `spend` is None if not chosen."""

    spend: int | None
    whole: int
    ends: tuple[int, ...]
    moves: tuple[tuple[int, int], ...]

    def worth(self, position: int, values: dict[int, float]) -> float:
        """The investigator's chance to win, given that of each position that it leads to."""
        total: float = self.ends[0]
        for ways, flipped in self.moves:
            total += ways * values[position ^ flipped]
        return total / self.whole


class Fork(NamedTuple):
    """The first option is the policy, or no spend. `flips` are those of every option."""

    options: list[Option]
    flips: tuple[int, ...]


class Chain:
    """With `choosing`, that fighter may make any spend, and not just their policy's."""

    def __init__(self, state: State, choosing: Fighter | None = None) -> None:
        play, self._choosing = Play(state), choosing
        if choosing:
            play.edit(choosing.key).spend = 0
        self.arena = Arena(play.state)
        self.start = self.arena.start
        if choosing:
            facts, abilities = (
                self.arena.fighters[choosing.key],
                dict.fromkeys((choosing.in_hand.ability, *choosing.pools)),
            )
            self._spend = facts.fact("spend")
            self._pools = [facts.fact(("pools", name)) for name in abilities if name != "health"]
            most = max(choosing.pool(name) for name in abilities if name != "health")
            self._spends = [facts.code(self._spend, spend) for spend in range(most + 1)]
        self._paths = Paths(self.arena)
        self._action = self._paths.node(Move())
        # By whose turn it is, the facts that it turns on, and then by those.
        self._forks: dict[int, tuple[int, dict[int, Fork]]] = {}
        self._size = self._turn = 0

    def fork(self, position: int) -> Fork:
        try:
            mask, forks = self._forks[position & self._turn]
            return forks[position & mask]
        except KeyError:
            return self._learn(position)

    def _learn(self, position: int) -> Fork:
        space, fact = self.arena.space, self.arena.state.fact
        while True:
            if self._size != space.size:
                self._size, self._forks = space.size, {}
                self._turn = fact("turn").mask | fact("interrupt").mask
            self._read = 0
            options = self._options(position)
            if self._size == space.size:
                break
        mask, forks = self._forks.get(position & self._turn, (0, {}))
        self._forks[position & self._turn] = mask | self._read, forks
        flips = tuple({flipped: None for option in options for _, flipped in option.moves})
        fork = forks[position & (mask | self._read)] = Fork(options, flips)
        return fork

    def option(self, position: int, spend: int | None) -> Option:
        position |= self._spends[spend] if spend else 0
        read, reached = self._paths.spread(self._action, position)
        self._read |= read
        if self._paths.runs * _STATES_PER_RUN > limits.DUEL_STATES:
            raise too_large()
        winner, unit = self.arena.state.fact("winner"), gcd(*reached.values())
        ends = tuple(sum(ways for at, ways in reached.items() if winner.of(at) == end) // unit for end in ENDS)
        moves = tuple((ways // unit, at ^ position) for at, ways in reached.items() if not winner.of(at))
        return Option(spend, WAYS // unit, ends, moves)

    def _options(self, position: int) -> list[Option]:
        """Spends are worth weighing while they buy something, and until the most that could be bought is."""
        first = self.option(position, None)
        if not (self._choosing and self._read & self._spend.mask):
            return [first]
        if len(self._spends) < 2 or (least := self.option(position, 1))[1:] == first[1:]:
            return [first]
        # A routine or an effect may call on another pool than that of the weapon in hand.
        spent = (pool for pool in self._pools for _, flipped in least.moves if flipped & pool.mask)
        self._pool = next(spent, self._pools[0])
        self._read |= self._pool.mask
        pool = self._pool.of(position)
        pool = max(1, min(pool, len(self._spends) - 1)) if isinstance(pool, int) else 1
        most = [self._bought(self.option(position, spend)) for spend in (pool - 1, pool)]
        options = [first._replace(spend=0)]
        for spend in range(1, pool + 1):
            bought = self._bought(options[-1])
            if most == [bought] * 2 or options[-1].ends[0] == options[-1].whole:
                break
            if self._bought(option := self.option(position, spend)) != bought:
                options.append(option)
        return options

    def _bought(self, option: Option) -> object:
        """All that comes of an option, but for the pool that it leaves."""
        unit, moves = WAYS // option.whole, Counter[int]()
        for ways, flipped in option.moves:
            moves[flipped & ~self._pool.mask] += ways * unit
        return [ways * unit for ways in option.ends], moves

    def rings(self, start: int, done: Container[int]) -> Iterator[tuple[list[int], list[int] | None]]:
        """The positions from here that are not `done`, each after all that it leads to. The caller marks them done.

        Those that lead back to themselves come together. Where they are a round in which nothing changes, they are in
        order of play, each with the ways in which its first option goes on round that ring. Any others are a cycle,
        as regeneration makes, and have None.
        """
        for ring in _components(start, lambda at: map(at.__xor__, self.fork(at).flips), done):
            if len(ring) > limits.DUEL_CYCLE:
                raise too_large()
            yield ring, [0] if len(ring) == 1 and 0 not in self.fork(ring[0]).flips else self._stays(ring)

    def _stays(self, ring: list[int]) -> list[int] | None:
        stays, members = [], set(ring)
        for at, following in zip(ring, ring[1:] + ring[:1], strict=True):
            (first, *others), flips = self.fork(at)
            inward = [flipped for flipped in flips if at ^ flipped in members]
            if inward != [at ^ following] or any(move[1] in inward for one in others for move in one.moves):
                return None
            stays.append(next(ways for ways, flipped in first.moves if flipped in inward))
        return stays


def _components(start: int, onward: Callable[[int], Iterable[int]], done: Container[int]) -> Iterator[list[int]]:
    """Gabow's strongly connected components, without recursion."""
    path, place, bounds, work = [start], {start: 0}, [0], [(0, iter(onward(start)))]
    while work:
        for following in work[-1][1]:
            if following in done:
                continue
            if following not in place:
                place[following] = len(path)
                bounds.append(len(path))
                work.append((len(path), iter(onward(following))))
                path.append(following)
                break
            while place[following] < bounds[-1]:
                bounds.pop()
        else:
            if work.pop()[0] == bounds[-1]:
                component, path[bounds.pop() :] = path[bounds[-1] :], []
                for position in component:
                    del place[position]
                yield component
