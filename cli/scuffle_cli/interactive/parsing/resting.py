"""How long a rest is: "3 days", "2 hours without care", "until the case is over"."""

from fractions import Fraction

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.model import plain_signs
from scuffle_cli.interactive.parsing.typed import Json, Typed, keywords
from scuffle_cli.interactive.parsing.values import COUNT_WORDS, Once

_MINUTES, _MINUTES_A_DAY = {"minute": 1, "half an hour": 30, "hour": 60}, 24 * 60
_SPANS, CARE = keywords("recovery", "day", "week", "case", *_MINUTES), keywords("recovery", "care", "no care")


def _times(count: str, unit: int) -> int:
    product = Fraction(plain_signs(count)[:12].replace(",", ".").rstrip(".")) * unit
    if product.denominator != 1 or product <= 0:
        raise ScuffleError("usage.extra", word=count[:60])
    return int(product)


def _length(spans: Json) -> Json:
    """Hours and minutes add up. Whole days of them are days."""
    minutes = sum(_times(count, _MINUTES[span]) for span, count in spans.items() if span in _MINUTES)
    length = Once({"case": True} if "case" in spans else {})
    if "day" in spans:
        length["days"] = spans["day"]
    if "week" in spans:
        length["days"] = str(_times(spans["week"], 7))
    if minutes and minutes % _MINUTES_A_DAY == 0:
        length["days"] = str(minutes // _MINUTES_A_DAY)
    elif minutes > limits.NUMBER:
        raise ScuffleError("usage.long_rest")
    elif minutes:
        length["minutes"] = minutes
    return length or {"days": 1}


def rest(typed: Typed) -> Json:
    """By default it is a night."""
    spans, care, typed.stops = Json(), Once(), _SPANS | CARE
    while typed:
        if word := typed.take(CARE):
            care["care"] = word == "care"
            continue
        count = typed.unsigned() if typed.at_number() else typed.take(keywords("recovery", "1.5"), COUNT_WORDS)
        span = typed.take(_SPANS) or (count and "day")
        if count and span in ("case", "half an hour"):
            raise ScuffleError("usage.extra", word=count)
        if span in spans:
            raise ScuffleError("usage.twice", word=span)
        if span:
            spans[span] = count or "1"
        elif not typed.take(keywords("recovery", "for")):
            break
    return _length(spans) | care
