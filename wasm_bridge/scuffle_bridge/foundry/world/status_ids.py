"""The id of the token status that shows an effect."""

from zlib import crc32

from scuffle.names import fold
from scuffle.rules import STOCK

CUSTOM = "scuffle-"


def status_of(effect: str) -> str:
    return effect if effect in STOCK else f"{CUSTOM}{crc32(ascii(fold(effect)).encode()):08x}"
