"""The weapon table (D1), and a weapon as a fighter carries it."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from scuffle.model.declaring import NO_EXTRAS, Extras, Field
from scuffle.model.vocabulary import Band, Kind, WeaponType, spellings

_Value = TypeVar("_Value")


class Profile(NamedTuple):
    """`extras` are the optional rules' fields that a weapon of this type has, unless it says otherwise."""

    modifier: int
    kind: Kind
    reach: Band | None = None
    extras: Extras = NO_EXTRAS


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
    "spear": Profile(0, "blade"),
    "smg": Profile(0, "firearm", "near", Extras(fire="selective")),
    "stun-gun": Profile(0, "missile", "close", Extras(stun=5)),
    "grenade": Profile(3, "blast", "close", Extras(area=4)),
}
TYPE_SPELLINGS = spellings(tuple(TABLE))


def usual_ability(weapon_type: WeaponType) -> str:
    """A1: shots test Shooting, and blows Scuffling. A throw tests Athletics (X10)."""
    return "athletics" if weapon_type == "grenade" else "shooting" if TABLE[weapon_type].reach else "scuffling"


@dataclass(frozen=True)
class Weapon:
    type: WeaponType
    name: str
    ability: str
    damage: int | None = None
    ready: bool = True
    id: str | None = None
    extras: Extras = NO_EXTRAS

    def has(self, field: Field[_Value]) -> _Value:
        """Its own value of an optional rule's field, or else its type's."""
        return field.of(self if field.name in self.extras else TABLE[self.type])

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
    def handle(self) -> str:
        """What a command should call it."""
        return self.id or self.name

    @property
    def is_pistol(self) -> bool:
        return self.type in ("light-pistol", "heavy-pistol", "smg")

    @property
    def is_thrown(self) -> bool:
        """X10: never in hand, and used up by one attack."""
        return self.type == "grenade"

    @property
    def is_inborn(self) -> bool:
        """Fists, claws and fangs: always ready, and usable whatever is in hand."""
        return self.type in ("fist", "natural")

    @property
    def is_ready(self) -> bool:
        return self.ready or self.is_inborn


FISTS = Weapon("fist", "fist", "scuffling")
