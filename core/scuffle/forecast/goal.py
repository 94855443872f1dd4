"""The risk that a GM wants a fight to have, and the search for the value that comes nearest to it."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from scuffle.errors import ScuffleError
from scuffle.forecast.balance import Sweep
from scuffle.forecast.tally import Share
from scuffle.words import say

_NEAR, _ALWAYS_NEAR = 0.05, 0.01


def read_risk(text: str) -> float:
    """As 20%, 0.2 or 20. A bare 1 could be either, and is refused."""
    found = re.fullmatch(r"\s*([0-9]{1,3}(?:[.,][0-9]{0,9})?|[.,][0-9]{1,9})\s*(%?)\s*", text)
    if found and (number := float(found[1].replace(",", "."))) <= 100 and found[1] + found[2] != "1":
        return round(number / 100, 12) if found[2] or number > 1 else number
    raise ScuffleError("bad_value.risk", value=text[:20])


class Recommendation(NamedTuple):
    """The nearest of the values `tried`, which may still not be `near`."""

    value: int
    risk: Share
    near: bool
    wanted: float
    tried: tuple[int, int]

    def message(self, sweep: Sweep, of: str, lang: str) -> str:
        shown = sweep.number.shown
        return say(
            "balance.recommended" if self.near else "balance.none_near",
            lang,
            foe=sweep.foe,
            number=sweep.number.label(lang),
            value=shown(self.value),
            of=of,
            caveat=say("balance.caveat", lang) if sweep.unplayed else "",
            wanted=f"{self.wanted * 100:g}%",
            risk=f"{self.risk.share:.1%}",
            interval=self.risk.interval,
            least=shown(self.tried[0]),
            most=shown(self.tried[1]),
        )


def recommend(sweep: Sweep, risks: Mapping[int, Share], wanted: float) -> Recommendation:
    """Of values that are as near, the one that changes the file least."""
    value = min(risks, key=lambda value: (round(abs(risks[value].share - wanted), 9), sweep.change_to(value), value))
    share, low, high = risks[value]
    # Five points are near to 30%, but not to 2%.
    near = max(_ALWAYS_NEAR, min(_NEAR, wanted / 2, (1 - wanted) / 2))
    is_near = abs(share - wanted) <= near or low <= wanted <= high
    return Recommendation(value, risks[value], is_near, wanted, (min(risks), max(risks)))


def worth_trying(sweep: Sweep, risks: Mapping[int, Share], wanted: float) -> int | None:
    """A value between two whose risks lie on either side of the one wanted, or else one further out."""
    values = sorted(risks)
    off = {value: risks[value].share - wanted for value in values}
    if 0 in off.values():
        return None
    if crossings := [(low, high) for low, high in pairwise(values) if off[low] * off[high] < 0]:
        low, high = min(crossings, key=lambda pair: min(abs(off[value]) for value in pair))
        return (low + high) // 2 if high - low > 1 else None
    span = max(1, (values[-1] - values[0]) // 2)
    if off[values[0]] < 0:
        return min(values[-1] + span, sweep.reach[-1]) if values[-1] < sweep.reach[-1] else None
    return max(values[0] - span, sweep.reach[0]) if values[0] > sweep.reach[0] else None
