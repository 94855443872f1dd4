"""The optional rules, a file each. Their hooks are called in this order, which follows W1."""

from scuffle.rules.optional.ambush import Ambushes
from scuffle.rules.optional.area import Area
from scuffle.rules.optional.automatic_fire import AutomaticFire
from scuffle.rules.optional.both_barrels import BothBarrels
from scuffle.rules.optional.breaking_free import BreakingFree
from scuffle.rules.optional.called_shots import CalledShots
from scuffle.rules.optional.critical_hits import CriticalHits
from scuffle.rules.optional.damage_floor import DamageFloor
from scuffle.rules.optional.draining import Draining
from scuffle.rules.optional.gunfire_wounds import GunfireWounds
from scuffle.rules.optional.human_shield import HumanShield
from scuffle.rules.optional.inflicting import Inflicting
from scuffle.rules.optional.inhuman import Inhuman
from scuffle.rules.optional.lasting import LastingEffects
from scuffle.rules.optional.lethality import Lethality
from scuffle.rules.optional.losing import Losing
from scuffle.rules.optional.nonlethal import Nonlethal
from scuffle.rules.optional.powers import Powers
from scuffle.rules.optional.regeneration import Regeneration
from scuffle.rules.optional.reloading import Reloading
from scuffle.rules.optional.resistance import Resistance
from scuffle.rules.optional.sanity import Sanity
from scuffle.rules.optional.scares import Scares
from scuffle.rules.optional.spend_cap import SpendCap
from scuffle.rules.optional.stability import Stability
from scuffle.rules.optional.stay_down import StayDown
from scuffle.rules.optional.stunning import Stunning
from scuffle.rules.optional.unfeeling import Unfeeling
from scuffle.rules.optional.unskilled import Unskilled
from scuffle.rules.optional.warding import Warding
from scuffle.rules.rule import Rule

RULES: tuple[Rule, ...] = (
    Stability(),
    Scares(),
    Sanity(),
    Ambushes(),
    Unskilled(),
    SpendCap(),
    Area(),
    AutomaticFire(),
    CalledShots(),
    DamageFloor(),
    StayDown(),  # Offered on the first die, as the floor has left it.
    Powers(),
    CriticalHits(),
    Warding(),
    HumanShield(),
    Lethality(),
    Stunning(),
    Resistance(),
    Inhuman(),
    GunfireWounds(),
    Nonlethal(),
    BothBarrels(),
    Unfeeling(),
    Draining(),
    Inflicting(),
    LastingEffects(),
    BreakingFree(),
    Regeneration(),
    Losing(),
    Reloading(),
)
