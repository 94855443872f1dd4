"""At gunpoint: holds, the charge and the wrestle (U1 to U5)."""

from dataclasses import replace

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, Hold, State
from scuffle.model.agenda import Blow
from scuffle.rules import damage, hooks, ranges

ARMS_LENGTH = ranges.METRES["point-blank"]
VOLLEY_MULTIPLIER = 3


def holds_on(state: State, captive: Fighter) -> list[Hold]:
    return [hold for hold in state.holds if hold.captive == captive.key]


def holds_by(state: State, holder: Fighter) -> list[Hold]:
    return [hold for hold in state.holds if hold.holder == holder.key]


def can_hold(state: State, holder: Fighter) -> bool:
    return holder.can_fight and not hooks.stopped_by(state.rules, holder)


def check_hold(state: State, holder: Fighter, distance: float) -> None:
    """U1: it takes a firearm in hand that reaches that far."""
    gun = holder.in_hand
    if not can_hold(state, holder):
        raise ScuffleError("not_active.holder", name=holder.name)
    if gun.kind != "firearm":
        raise ScuffleError("no_firearm", name=holder.name)
    if ranges.band_at(distance) not in ranges.within_reach(gun):
        metres = ranges.METRES[ranges.within_reach(gun)[-1]]
        raise ScuffleError("out_of_reach.metres", weapon=gun.name, metres=metres, distance=distance)


def has_lapsed(state: State, hold: Hold) -> bool:
    """The holder can no longer fight or is disarmed, or there is nobody left to hold."""
    holder, captive = state.fighters[hold.holder], state.fighters[hold.captive]
    return not can_hold(state, holder) or holder.hand is None or captive.fled or captive.dead


def draws_volley(hold: Hold) -> bool:
    return hold.distance > ARMS_LENGTH


def must_charge(state: State, captive: Fighter, target: Fighter) -> bool:
    """U3: a holder who stands off cannot be reached any other way."""
    return any(hold.holder == target.key and draws_volley(hold) for hold in holds_on(state, captive))


def within_reach(state: State, fighter: Fighter, shoots: bool = False) -> list[Fighter]:
    """Everyone else who has not fled, less the holders whom a melee fighter must first charge."""
    too_far = {hold.holder for hold in holds_on(state, fighter) if draws_volley(hold) and not shoots} | {fighter.key}
    return [other for key, other in state.fighters.items() if key not in too_far and not other.fled]


def check_can_close(state: State, captive: Fighter, target: Fighter) -> None:
    if must_charge(state, captive, target):
        raise ScuffleError("must_charge", fighter=captive.name, holder=target.name)


def volley(state: State, holder: Fighter, captive: Fighter) -> Blow:
    """U2: the whole gun, at point-blank, tripled."""
    blow = damage.blow_of(state.rules, "volley", holder, captive, holder.in_hand, "point-blank")
    return replace(blow, multiplier=VOLLEY_MULTIPLIER)


def pistol_at_stake(state: State, owner: Fighter, unaware: bool) -> int | None:
    """The index of the pistol that can be wrestled for (U4). One that is not in hand is not at the ready."""
    any_pistol = unaware or not owner.can_fight or state.is_surprised(owner)
    for index, weapon in enumerate(owner.weapons):
        if weapon.is_pistol and (any_pistol or not weapon.ready or index != owner.hand):
            return index
    return None
