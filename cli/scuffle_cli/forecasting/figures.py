"""Numbers and bars as text."""

import locale
import os
from math import ceil, floor
from typing import SupportsFloat

from scuffle.forecast import Share
from scuffle_cli.streams import can_show

_EIGHTHS = " ▏▎▍▌▋▊▉█"


def percent(share: SupportsFloat) -> str:
    """Only what is certain reads as 0 or 100."""
    text = f"{float(share):.1%}"
    if share not in (0, 1) and text in ("0.0%", "100.0%"):
        return "<0.1%" if text == "0.0%" else ">99.9%"
    return text


def with_interval(share: Share) -> str:
    """The interval is rounded outwards, so that it never claims more than was found."""
    return f"{percent(share.share):>6} ({floor(share.low * 1000) / 10:.1f}-{ceil(share.high * 1000) / 10:.1f})"


def has_blocks() -> bool:
    """A console with no Cyrillic is written to as UTF-8 in hope, so ask what it said of itself too."""
    declared = os.environ.get("PYTHONIOENCODING", "").partition(":")[0] or locale.getencoding()
    try:
        return can_show(_EIGHTHS) and can_show(_EIGHTHS, declared)
    except LookupError:
        return False


def bar(fill: float, width: int) -> str:
    """`fill` is from 0 to 1."""
    if not has_blocks():
        return "#" * round(fill * width)
    full, part = divmod(round(fill * width * 8), 8)
    return (_EIGHTHS[-1] * full + _EIGHTHS[part]).rstrip()
