"""One fighter in a fight. Like the state, these classes are the save format."""

from dataclasses import dataclass, field
from typing import Literal

from scuffle.errors import ScuffleError
from scuffle.model.encounter import Traits
from scuffle.model.values import Key
from scuffle.model.vocabulary import Side, Wound, role_of
from scuffle.model.weapons import FISTS, TYPE_SPELLINGS, Weapon
from scuffle.names import fold, nearest, squash

SERIOUS = -6
DEAD = -12
LOWEST_ALIVE = DEAD + 1


@dataclass(frozen=True)
class Placing:
    """Why a fighter stands where they do in the order, as things were when they were placed."""

    why: Literal["sorted", "joined", "acted", "surprised", "moved", "jumped", "seat", "target"] = "sorted"
    surprised: bool = False
    late: str | None = None  # Why an optional rule has them act last.
    ready: bool = True
    shoots: bool = False
    ability: str = ""
    rating: int = 0
    tie: Literal["pool", "side", "arrival", "file"] | None = None
    tie_value: int | None = None
    seat: int | None = None


@dataclass(kw_only=True)
class Fighter(Traits):
    key: int
    name: str
    side: Side
    side_place: int
    ratings: dict[str, int]
    pools: dict[str, int]
    bonuses: dict[str, int] = field(default_factory=dict)
    id: str | None = None
    weapons: tuple[Weapon, ...] = ()
    hand: int | None = None  # An index into `weapons`; None is bare fists.
    armor: int | dict[str, int] = 0
    surprised_through: int = 0
    spend: int | tuple[int, ...] | Literal["sure"] | None = None
    target: Key | None = None
    closed_on: Key | None = None
    tests_rolled: int = 0  # Counted only while it can change the spend (P1).
    last_turn_round: int = 0
    joined_round: int = 0
    out_of_play: bool = False  # By an optional rule, as when the mind is lost (M3).
    health_before_loss: int | None = None  # The first in this scene. It takes the place of `aid_limit` (Y1).
    placing: Placing = Placing()

    @property
    def health(self) -> int:
        return self.pools["health"]

    @property
    def wound(self) -> Wound:
        """H1: hurt at 0, seriously wounded at -6, dead at -12."""
        points = self.pools["health"]
        return "none" if points > 0 else "hurt" if points > SERIOUS else "serious" if points > DEAD else "dead"

    @property
    def dead(self) -> bool:
        return self.pools["health"] <= DEAD

    @property
    def active(self) -> bool:
        """H5: still in the fight."""
        out = self.fled or self.surrendered or self.out_of_play
        return self.conscious and self.pools["health"] > SERIOUS and not out

    @property
    def can_fight(self) -> bool:
        return self.active and not self.restrained

    @property
    def is_sensible(self) -> bool:
        return bool(self.tactics and self.tactics.style == "sensible")

    @property
    def stands_off(self) -> bool:
        """P3: too far for a melee fighter, while there is anyone else."""
        return self.range in ("near", "long")

    @property
    def in_hand(self) -> Weapon:
        return FISTS if self.hand is None else self.weapons[self.hand]

    @property
    def attacks_a_turn(self) -> int:
        """Their usual allowance. `State.attacks_left` counts that of the current turn."""
        return self.attacks or len(self.routine) or 1

    def ability_for(self, role: str) -> str | None:
        """Of their abilities that play this part, the one with the highest pool. A bare 0 is no ability."""
        named = (name for name in self.ratings if role_of(name) == role)
        had = [name for name in named if self.rating(name) or self.pools.get(name) or self.bonus(name)]
        return max(had, key=lambda name: self.pools.get(name, 0), default=None)

    def ability_called(self, name: str) -> str:
        """Their own ability of this name, or else the one that plays its part."""
        role = None if self.rating(name) else role_of(name)
        return (role and self.ability_for(role)) or name

    def rating(self, ability: str) -> int:
        return self.ratings.get(ability, 0)

    def pool(self, ability: str) -> int:
        """Points that can be spent (T1)."""
        return max(0, self.pools.get(ability, 0))

    def bonus(self, ability: str) -> int:
        return self.bonuses.get(ability, 0)

    def weapon(self, index: int | None) -> Weapon:
        return FISTS if index is None else self.weapons[index]

    def weapons_called(self, name: str) -> list[int | None]:
        """The indexes of the weapons that an id, a name or a type may mean. The one in hand comes first."""
        choices = [(index, self.weapon(index)) for index in (self.hand, *range(len(self.weapons)), None)]
        folded, typed = fold(name), TYPE_SPELLINGS.get(squash(name))
        return (
            [index for index, weapon in choices if weapon.id == name]
            or [index for index, weapon in choices if fold(weapon.name) == folded]
            or [index for index, weapon in choices if weapon.type == typed]
        )

    @property
    def weapons_by_name(self) -> list[Weapon]:
        """The weapon that each name means, starting with the one in hand."""
        meant: dict[str, Weapon] = {}
        for weapon in (self.in_hand, *self.weapons, FISTS):
            meant.setdefault(fold(weapon.name), weapon)
        return [*meant.values()]

    @property
    def weapon_names(self) -> list[str]:
        return [weapon.name for weapon in self.weapons_by_name[:20]]

    def find_weapon(self, name: str | None) -> int | None:
        """No name means the one in hand."""
        if not (matches := [self.hand] if name is None else self.weapons_called(name)):
            guess = nearest(name or "", names := self.weapon_names)
            raise ScuffleError("unknown_weapon", fighter=self.name, name=name, weapons=names, nearest=guess)
        return matches[0]
