"""What the engine's steps did in a duel, kept by the facts that they read, so that each is worked out only once."""

from collections import Counter
from typing import Any, TypeAlias

from scuffle.dice import FACES
from scuffle.forecast.duel.moves import Arena
from scuffle.forecast.learning.tracer import Unlearnable
from scuffle.model.agenda import Step

# Chances are counted in these ways, which allows for a dozen dice in a row.
WAYS = len(FACES) ** 12
_LOOK_AHEAD = 6

# What comes next: a step, a die whose face indexes the list, or nothing more.
Next: TypeAlias = "Node | list[Next] | None"


class Node:
    """An agenda. `table[bits & mask]` is the bits that its first step flips, and what comes next.

    `mask` covers the facts in `read`. It only widens, and an older entry stays true: it read less, or saw zeros there.
    """

    __slots__ = ("mask", "read", "steps", "table")

    def __init__(self, steps: tuple[Step, ...]) -> None:
        self.steps, self.mask, self.read = steps, 0, 0
        self.table: dict[int, tuple[int, Next]] = {}


class Paths:
    def __init__(self, arena: Arena) -> None:
        self._arena, self._space, self.runs = arena, arena.space, 0
        self._nodes: dict[tuple[Step, ...], Node] = {}
        self._dice: dict[int, tuple[list[Next], list[tuple[Next, int]]]] = {}
        self._size = arena.space.size

    def node(self, *steps: Step) -> Node:
        return self._nodes.get(steps) or self._nodes.setdefault(steps, Node(steps))

    def refresh(self) -> None:
        """Widen the masks, if a fact has grown."""
        if self._size != self._space.size:
            self._size = self._space.size
            for node in self._nodes.values():
                node.mask = self._space.masks[node.read]

    def learn(self, node: Node, bits: int, ahead: int = _LOOK_AHEAD) -> tuple[int, Next]:
        """Run a node's first step, on each face if it rolls."""
        results = []
        for face in FACES:
            read, flipped, steps, rolled = self._arena.run(node.steps, bits, face)
            self.runs += 1
            self.refresh()
            node.read |= read
            more, onward = self._onward(node, steps, bits ^ flipped, ahead) if steps else (0, None)
            results.append((flipped ^ more, onward))
            if not rolled:
                break
        entry = (0, [None, *(_flipping(*result) for result in results)]) if rolled else results[0]
        node.mask = self._space.masks[node.read]
        node.table[bits & node.mask] = entry
        return entry

    def _onward(self, before: Node, steps: tuple[Step, ...], bits: int, ahead: int) -> tuple[int, Next]:
        """A step that reads nothing new that varies is passed straight through, and `before` answers for it."""
        node = self.node(*steps)
        if ahead and not node.table:
            self.learn(node, bits, ahead - 1)
        if not node.table or node.mask & ~self._space.masks[before.read]:
            return 0, node
        if not (entry := node.table.get(bits & node.mask) or (ahead and self.learn(node, bits, ahead - 1))):
            return 0, node
        before.read |= node.read
        return entry

    def spread(self, start: Node, bits: int) -> tuple[int, Counter[int]]:
        """The mask of all that was read on any path from here, and the `WAYS` to each end."""
        mask, ends = 0, Counter[int]()
        waiting: list[Any] = [(start, bits, WAYS)]
        while waiting:
            # Paths meet again at a die, or once only the agenda's last step is left, and go on from there as one.
            met: dict[tuple[int, int], list[Any]] = {}
            for first, began, ways in waiting:
                for at, faces in self._alike(first) if isinstance(first, list) else ((first, len(FACES)),):
                    here = began
                    while isinstance(at, Node):
                        node = at
                        flipped, at = node.table.get(here & node.mask) or self.learn(node, here)
                        mask, here = mask | node.mask, here ^ flipped
                        if isinstance(at, Node) and len(at.steps) == 1:
                            break
                    share, left = divmod(ways * faces, len(FACES))
                    if left:
                        raise Unlearnable("dice without end")
                    if at is None:
                        ends[here] += share
                    else:
                        met.setdefault((id(at), here), [at, here, 0])[2] += share
            waiting = [*met.values()]
        return mask, ends

    def _alike(self, die: list[Next]) -> list[tuple[Next, int]]:
        """What a die leads to, with how many of its faces."""
        if id(die) not in self._dice:
            counts, faces = Counter(map(id, die[1:])), {id(face): face for face in die[1:]}
            # The die is kept too, or its id could be given out again.
            self._dice[id(die)] = die, [(faces[face], count) for face, count in counts.items()]
        return self._dice[id(die)][1]


def _flipping(flipped: int, onward: Next) -> Next:
    if not flipped:
        return onward
    node = Node(())
    node.table[0] = flipped, onward
    return node
