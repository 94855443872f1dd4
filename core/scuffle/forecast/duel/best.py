"""The best spends, by working back from the end of the duel. Floats are exact enough for a choice."""

from collections import defaultdict
from typing import NamedTuple

from scuffle import limits
from scuffle.forecast.duel import cycles
from scuffle.forecast.duel.chain import Chain, too_large

# Spends this close are as good as each other, and the smaller is advised.
_TIE = 1e-12
# Two whole turns of the opponent's, with their charges.
_ACTIONS_BEFORE_A_CHOICE = 4 * limits.ATTACKS


class Best(NamedTuple):
    """`spend` is for the investigator's next attack that calls for a test; 0 if there is none."""

    win: float
    spend: int


def _value(chain: Chain, start: int, values: dict[int, float]) -> float:
    """The investigator's chance to win from here.

    A ring counts as 0 while it is weighed, which leaves out the rounds that change nothing.
    In it they can wait for ever, a geometric series, or spend within one round.
    """
    for ring, stays in chain.rings(start, values) if start not in values else ():
        if stays is None:
            cycles.weigh(chain, ring, values)
            continue
        if not stays[0]:
            values[ring[0]] = max([option.worth(ring[0], values) for option in chain.fork(ring[0]).options])
            continue
        values |= dict.fromkeys(ring, 0.0)
        weighed = []
        for position, stay in zip(ring[::-1], stays[::-1], strict=True):
            options = chain.fork(position).options
            worths = [option.worth(position, values) for option in options]
            weighed.append((position, max(worths), worths[0], stay / options[0].whole))
        worth, idle_round = 0.0, 1.0
        for _, _, waiting, idle in weighed:
            worth, idle_round = waiting + idle * worth, idle * idle_round
        worth = worth / (1 - idle_round) if idle_round < 1 else 0.0
        for position, best, waiting, idle in weighed * 2:
            worth = values[position] = max(best, waiting + idle * worth)
        if len(values) > limits.DUEL_STATES:
            raise too_large()
    return values[start]


def _first_spend(chain: Chain, values: dict[int, float]) -> int:
    """Where the opponent strikes first, the one spend that does best over all that may come of that."""
    reached, choices = {chain.start: 1.0}, defaultdict[int, float](float)
    for _ in range(_ACTIONS_BEFORE_A_CHOICE):
        before, reached = reached, defaultdict(float)
        for position, chance in before.items():
            option = chain.fork(position).options[0]
            if option.spend is not None:
                choices[position] += chance
            for ways, flipped in option.moves if option.spend is None else ():
                reached[position ^ flipped] += chance * ways / option.whole
    totals = dict.fromkeys(sorted({one.spend or 0 for at in choices for one in chain.fork(at).options} | {0}), 0.0)
    for position, chance in choices.items():
        for spend in totals:
            option = chain.option(position, spend)
            for _, flipped in option.moves:
                _value(chain, position ^ flipped, values)
            totals[spend] += chance * option.worth(position, values)
    enough = max(totals.values()) * (1 - _TIE)
    return next(spend for spend, total in totals.items() if total >= enough)


def best_spending(chain: Chain) -> Best:
    values: dict[int, float] = {}
    return Best(min(1.0, _value(chain, chain.start, values)), _first_spend(chain, values))
