"""Range bands (A6, A8)."""

from scuffle.errors import ScuffleError
from scuffle.model import Band, Fighter, State, Weapon
from scuffle.model.play import Distance
from scuffle.model.state import lookup

METRES: dict[Band, int] = {"point-blank": 2, "close": 10, "near": 50, "long": 100}


def band_at(metres: float) -> Band | None:
    """None is beyond every band."""
    return next((band for band, limit in METRES.items() if metres <= limit), None)


def within_reach(weapon: Weapon) -> list[Band]:
    reach = weapon.reach
    return [band for band in METRES if reach and METRES[band] <= METRES[reach]]


@lookup
def are_engaged(state: State, one: Fighter, other: Fighter) -> bool:
    return one.closed_on == other.key or other.closed_on == one.key


def _natural_band(state: State, shooter: Fighter, target: Fighter, distance: Distance | None) -> Band:
    for hold in state.holds:
        if hold.holder == shooter.key and hold.captive == target.key:
            return band_at(hold.distance) or "long"
    if are_engaged(state, shooter, target):
        return "point-blank"
    if distance and (metres := distance(shooter, target)) is not None:
        return band_at(metres) or "long"
    own = [band for band in (shooter.range, target.range) if band]
    return max(own, key=METRES.__getitem__) if own else state.rules.range


def band_of(
    state: State, shooter: Fighter, target: Fighter, weapon: Weapon, named: Band | None, distance: Distance | None
) -> Band | None:
    """The band of a shot. A melee attack has none, and ignores one that is named."""
    if (reach := weapon.reach) is None:
        return None
    if named and METRES[named] > METRES[reach]:
        raise ScuffleError("out_of_reach", weapon=weapon.name, reach=reach, band=named)
    return named or min(_natural_band(state, shooter, target, distance), reach, key=METRES.__getitem__)
