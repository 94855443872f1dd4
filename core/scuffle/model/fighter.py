"""One fighter in a fight. Like the state, these classes are the save format."""

from dataclasses import dataclass, field
from typing import Literal

from scuffle.errors import ScuffleError
from scuffle.model.encounter import Traits
from scuffle.model.values import Key
from scuffle.model.vocabulary import Side, Wound
from scuffle.model.weapons import FISTS, TYPE_SPELLINGS, Weapon
from scuffle.names import fold, nearest, squash

SERIOUS = -6
DEAD = -12
LOWEST_ALIVE = DEAD + 1


@dataclass(frozen=True)
class Placing:
    """Why a fighter stands where they do in the order, as things were when they were placed."""

    why: Literal["sorted", "joined", "acted", "surprised", "moved", "seat", "target"] = "sorted"
    surprised: bool = False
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
        return self.conscious and self.pools["health"] > SERIOUS and not (self.fled or self.surrendered)

    @property
    def can_fight(self) -> bool:
        return self.active and not self.restrained

    @property
    def in_hand(self) -> Weapon:
        return FISTS if self.hand is None else self.weapons[self.hand]

    def rating(self, ability: str) -> int:
        return self.ratings.get(ability, 0)

    def pool(self, ability: str) -> int:
        """Points that can be spent (T1)."""
        return max(0, self.pools.get(ability, 0))

    def bonus(self, ability: str) -> int:
        return self.bonuses.get(ability, 0)

    def weapon(self, index: int | None) -> Weapon:
        return FISTS if index is None else self.weapons[index]

    def find_weapon(self, name: str | None) -> int | None:
        """The index of a weapon by id, name or type. The one in hand is preferred, and is meant by no name."""
        if name is None:
            return self.hand
        choices = [(index, self.weapon(index)) for index in (self.hand, *range(len(self.weapons)), None)]
        folded, typed = fold(name), TYPE_SPELLINGS.get(squash(name))
        matches = (
            [index for index, weapon in choices if weapon.id == name]
            or [index for index, weapon in choices if fold(weapon.name) == folded]
            or [index for index, weapon in choices if weapon.type == typed]
        )
        if not matches:
            names = list(dict.fromkeys(weapon.name for _, weapon in choices))[:20]
            guess = nearest(name, names)
            raise ScuffleError("unknown_weapon", fighter=self.name, name=name, weapons=names, nearest=guess)
        return matches[0]
