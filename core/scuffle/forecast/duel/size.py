"""Refuses a duel that is too large, before any of it is solved.

It follows the duel with both fighters' Health held still, and multiplies by the Healths that they could have by then.
"""

from math import prod

from scuffle import limits
from scuffle.forecast.duel.chain import Chain, too_large
from scuffle.model import SERIOUS, Fighter
from scuffle.model.play import copied
from scuffle.rules import health

# The limit is there to bound time and memory, so work that costs as much as a state counts as one.
_SPENDS_PER_STATE = 7
_ACTIONS_OF_DIGITS_PER_STATE = 1000


def check_size(chain: Chain, pair: tuple[Fighter, Fighter], *, exact: bool) -> None:
    facts = [chain.arena.fighters[fighter.key] for fighter in pair]
    healths = [own.fact(("pools", "health")) for own in facts]
    held = [*healths, *(own.fact("wound") for own in facts)]
    floors = [1 if health.falls_with_no_roll(copied(f, pools={"health": 0})) else SERIOUS + 1 for f in pair]
    spans = [max(0, fighter.health - floor) for fighter, floor in zip(pair, floors, strict=True)]
    layer, depths, sizes, lost, states, ring = {chain.start}, dict[int, int](), list[float](), [0, 0], 0.0, 0
    while layer:
        depths |= dict.fromkeys(layer, len(sizes))
        forks = [(position, chain.fork(position)) for position in layer]
        sizes.append(sum(max(1, len(fork.options) / _SPENDS_PER_STATE) for _, fork in forks))
        reached = {position ^ flipped for position, fork in forks for flipped in fork.flips}
        still = sum(one.mask for one in held)
        layer = {position & ~still | chain.start & still for position in reached}
        counted = sizes[-1]
        if not ring and (again := layer & depths.keys()):
            ring = len(sizes) - min(depths[position] for position in again)
            counted = sum(sizes[-ring:])
        before = lost
        hardest = [max([0, *(one.of(chain.start) - one.of(position) for position in reached)]) for one in healths]
        lost = [min(span, (so_far + more) * (span if ring else 1)) for span, so_far, more in zip(spans, lost, hardest)]  # noqa: B905
        # Each action lengthens the exact fractions, and so does each step down in Health, by a round's worth.
        weight = (len(sizes) + ring * sum(lost)) / _ACTIONS_OF_DIGITS_PER_STATE if exact else 1
        states += counted * prod(points + 1 for points in (lost if ring else before)) * max(1, weight)
        if states > limits.DUEL_STATES:
            raise too_large()
        layer -= depths.keys()
