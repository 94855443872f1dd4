"""The sentence that opens a forecast, in the round numbers that a GM would say aloud."""

from math import log

from scuffle.forecast.tally import Ends, Share
from scuffle.words import say

# What is rarer than 1 time in 10 happens 1 time in one of these.
_OUT_OF = (10, 20, 30, 50, 100, 200, 500, 1000)


def whole(number: int, lang: str) -> str:
    return f"{number:,}".replace(",", say("forecast.thousands", lang))


def _how_often(share: float) -> tuple[str, int, int]:
    """The kind of wording, and so many times out of so many. No share is rounded to none or to all."""
    if share in (0, 1):
        return "all" if share else "none", 0, 0
    if (rare := min(share, 1 - share)) >= 0.1:
        times, out_of = round(10 * share), 10
    else:
        out_of = min(_OUT_OF, key=lambda each: abs(log(rare * each)))
        times = 1 if share < 0.5 else out_of - 1
    if rare * out_of < 2 / 3 and out_of == _OUT_OF[-1]:
        return "less" if times == 1 else "more", times, out_of
    return "once" if times == 1 else "times", times, out_of


def _worded(family: str, share: Share, lang: str) -> str:
    kind, times, out_of = _how_often(share.share)
    return say(f"forecast.{family}.{kind}", lang, times=times, out_of=whole(out_of, lang))


def _differ(one: Share, other: Share) -> bool:
    """In words, and by more than the luck of the runs."""
    is_luck = one.low <= other.share <= one.high or other.low <= one.share <= other.high
    return _how_often(one.share) != _how_often(other.share) and not is_luck


def opening(ends: Ends, plain: Ends | None, lang: str, about: str = "fight", **details: object) -> str:
    """`about` is a `fight`, an `evening`, or one `value` of a sweep. Plain play is told only if it wins otherwise."""
    wins = _worded("wins", ends.wins, lang)
    if plain and _differ(ends.wins, plain.wins):
        wins = say("forecast.with_plain", lang, wins=wins, plain=_worded("plain", plain.wins, lang))
    death = _worded("death", ends.risk_shares()["any_death"], lang)
    return say(f"forecast.opening.{about}", lang, wins=wins, death=death, **details)
