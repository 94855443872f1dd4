"""The optional rules, a file each. Their hooks are called in this order."""

from scuffle.rules.optional.both_barrels import BothBarrels
from scuffle.rules.optional.critical_hits import CriticalHits
from scuffle.rules.optional.nonlethal import Nonlethal
from scuffle.rules.optional.stay_down import StayDown
from scuffle.rules.rule import Rule

RULES: tuple[Rule, ...] = (
    StayDown(),
    CriticalHits(),  # After "stay down", which is offered on the first die.
    Nonlethal(),
    BothBarrels(),
)
