"""The weapon table (D1), and a weapon as a fighter carries it."""

from dataclasses import dataclass
from typing import NamedTuple

from scuffle.model.vocabulary import Band, Kind, WeaponType, spellings


class Profile(NamedTuple):
    modifier: int
    kind: Kind
    reach: Band | None = None


TABLE: dict[WeaponType, Profile] = {
    "fist": Profile(-2, "unarmed"),
    "baton": Profile(-1, "blunt"),
    "knuckles": Profile(-1, "blunt"),
    "small-improvised": Profile(-1, "blunt"),
    "knife": Profile(-1, "blade"),
    "club": Profile(0, "blunt"),
    "poker": Profile(0, "blunt"),
    "large-improvised": Profile(0, "blunt"),
    "machete": Profile(0, "blade"),
    "sword": Profile(1, "blade"),
    "axe": Profile(1, "blade"),
    "light-pistol": Profile(0, "firearm", "near"),
    "light-rifle": Profile(0, "firearm", "long"),
    "shotgun": Profile(0, "firearm", "near"),
    "double-barrel": Profile(0, "firearm", "near"),
    "heavy-pistol": Profile(1, "firearm", "near"),
    "heavy-rifle": Profile(1, "firearm", "long"),
    "bow": Profile(0, "missile", "near"),
    "natural": Profile(0, "natural"),
}
TYPE_SPELLINGS = spellings(tuple(TABLE))


def usual_ability(weapon_type: WeaponType) -> str:
    """A1: shots test Shooting, and blows Scuffling."""
    return "shooting" if TABLE[weapon_type].reach else "scuffling"


@dataclass(frozen=True)
class Weapon:
    type: WeaponType
    name: str
    ability: str
    damage: int | None = None
    ready: bool = True
    id: str | None = None

    @property
    def kind(self) -> Kind:
        return TABLE[self.type].kind

    @property
    def reach(self) -> Band | None:
        """The farthest band of a shot; None for a melee weapon."""
        return TABLE[self.type].reach

    @property
    def modifier(self) -> int:
        return TABLE[self.type].modifier if self.damage is None else self.damage

    @property
    def is_pistol(self) -> bool:
        return self.type in ("light-pistol", "heavy-pistol")

    @property
    def is_inborn(self) -> bool:
        """Fists, claws and fangs: always ready, and usable whatever is in hand."""
        return self.type in ("fist", "natural")

    @property
    def is_ready(self) -> bool:
        return self.ready or self.is_inborn


FISTS = Weapon("fist", "fist", "scuffling")
