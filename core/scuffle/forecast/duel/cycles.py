"""Positions that lead back to one another in many ways, as when a fighter regenerates."""

from fractions import Fraction

from scuffle.forecast.duel.chain import Chain, too_large

# Some seconds' work.
_MOST_PRODUCTS = 1_000_000
_MOST_SWEEPS = 20_000
_SETTLED = 1e-15


def visits(chain: Chain, cycle: list[int], arrivals: list[int]) -> list[Fraction] | None:
    """How often each position is passed through, by taking them out one at a time. None if there is no way out."""
    place = {position: at for at, position in enumerate(cycle)}
    onward: list[dict[int, Fraction]] = [{} for _ in cycle]
    leading_to: list[set[int]] = [set() for _ in cycle]
    for position, at in place.items():
        option = chain.fork(position).options[0]
        for ways, flipped in option.moves:
            if (to := place.get(position ^ flipped)) is not None:
                onward[at][to] = Fraction(ways, option.whole)
                leading_to[to].add(at)
    flow, taken_out, left, products = [*map(Fraction, arrivals)], [], set(place.values()), 0
    while left:
        # The one with the fewest ways through it first, which keeps the rest sparse.
        left.remove(at := min(left, key=lambda at: len(onward[at]) * len(leading_to[at])))
        if not (leaving := 1 - onward[at].pop(at, 0)):
            return None
        sources = {source: onward[source].pop(at) for source in leading_to[at] & left}
        if (products := products + len(sources) * len(onward[at])) > _MOST_PRODUCTS:
            raise too_large()
        for to, chance in onward[at].items():
            chance /= leaving
            flow[to] += flow[at] * chance
            leading_to[to] = leading_to[to] - {at} | sources.keys()
            for source, arriving in sources.items():
                onward[source][to] = onward[source].get(to, 0) + arriving * chance
        taken_out.append((at, leaving, sources))
    for at, leaving, sources in reversed(taken_out):
        flow[at] = (flow[at] + sum(flow[source] * arriving for source, arriving in sources.items())) / leaving
    return flow


def weigh(chain: Chain, cycle: list[int], values: dict[int, float]) -> None:
    """The best chance to win from each position, raised from 0 until it stops rising."""
    values |= dict.fromkeys(cycle, 0.0)
    forks = [(position, chain.fork(position).options) for position in reversed(cycle)]
    for _ in range(_MOST_SWEEPS):
        rise = 0.0
        for position, options in forks:
            best = max([option.worth(position, values) for option in options])
            rise, values[position] = max(rise, best - values[position]), best
        if rise < _SETTLED:
            return
    raise too_large()
