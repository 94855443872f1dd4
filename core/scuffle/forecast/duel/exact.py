"""The exact odds. Chance flows forward from position to position, until all of it has reached an end.

Chances are whole numbers over one denominator, which grows when a division calls for it. That is
many times faster than fractions, which would be reduced at every step.
"""

from fractions import Fraction
from math import lcm, prod
from typing import NamedTuple

from scuffle import limits
from scuffle.forecast.duel import cycles
from scuffle.forecast.duel.chain import Chain, too_large

_DRAW = 2
# The chance of each way of each action, and by how much the denominator must grow for that. None is no way out.
_Solved = tuple[list[int], int]


class Odds(NamedTuple):
    """For the investigator. A duel that can never end is a draw."""

    win: Fraction
    loss: Fraction
    draw: Fraction


def _shares(arrivals: list[int], wholes: list[int], stays: list[int], eventful: int) -> list[int] | None:
    """The chance of each way of each action of a ring, over all the rounds spent in it: a geometric series.

    None if the denominator is too small to say.
    """
    returning, power = 0, 1
    for at in range(1, len(arrivals)):
        power *= wholes[at - 1]
        returning = (returning + arrivals[at] * power) * stays[at]
    visits, remainder = divmod(returning + arrivals[0] * power * wholes[-1], eventful)
    shares: list[int] = []
    for at, whole in enumerate(wholes):
        share, left = divmod(shares[-1] * stays[at - 1] + arrivals[at] if at else visits, whole)
        if remainder or left:
            return None
        shares.append(share)
    return shares


def _round_ring(arrivals: list[int], wholes: list[int], stays: list[int]) -> _Solved | None:
    if not (eventful := prod(wholes) - prod(stays)):
        return None
    factor = 1
    while (shares := _shares([chance * factor for chance in arrivals], wholes, stays, eventful)) is None:
        # Every waiting chance must grow too, so take enough for the next few positions at once.
        factor *= (eventful * prod(wholes)) ** 3
    return shares, factor


def _through_cycle(chain: Chain, cycle: list[int], arrivals: list[int], wholes: list[int]) -> _Solved | None:
    if (visits := cycles.visits(chain, cycle, arrivals)) is None:
        return None
    shares = [times / whole for times, whole in zip(visits, wholes, strict=True)]
    factor = lcm(*(share.denominator for share in shares))
    return [share.numerator * (factor // share.denominator) for share in shares], factor


def exact_odds(chain: Chain) -> Odds:
    done, rings = set[int](), []
    for ring, stays in chain.rings(chain.start, done):
        done.update(ring)
        rings.append((ring, stays))
        if len(done) > limits.DUEL_STATES:
            raise too_large()
    chances, ends, whole = {chain.start: 1}, [0, 0, 0], 1
    for ring, stays in reversed(rings):
        options = [chain.fork(position).options[0] for position in ring]
        wholes, arrivals = [option.whole for option in options], [chances.pop(position, 0) for position in ring]
        solved = (
            _through_cycle(chain, ring, arrivals, wholes) if stays is None else _round_ring(arrivals, wholes, stays)
        )
        if solved is None:
            ends[_DRAW] += sum(arrivals)
            continue
        shares, factor = solved
        if factor > 1:
            chances = {position: chance * factor for position, chance in chances.items()}
            ends, whole = [end * factor for end in ends], whole * factor
        for position, option, share in zip(ring, options, shares, strict=True):
            if any(option.ends):
                ends = [end + share * ways for end, ways in zip(ends, option.ends, strict=True)]
            for ways, flipped in option.moves:
                chances[position ^ flipped] = chances.get(position ^ flipped, 0) + share * ways
        for position in ring:
            chances.pop(position, None)
    return Odds(*(Fraction(end, whole) for end in ends))
