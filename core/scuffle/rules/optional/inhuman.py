"""C7. A body with no vital spots: called shots (X2) and gunfire wounds (X4) add nothing against it."""

from scuffle.model import Field
from scuffle.rules.rule import Rule

INHUMAN = Field("inhuman", bool, False, "Takes no extra damage from called shots or gunfire wounds (C7).")


class Inhuman(Rule):
    number, traits = "C7", (INHUMAN,)
