"""The numbers of a foe that a sweep can vary, each with the way to write another value into the foe's entry."""

from typing import Any

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.model import Fighter, ability_name
from scuffle.names import nearest, squash
from scuffle.words import LANGUAGES, catalogue, term

Entry = dict[str, Any]


class Number:
    """Values run from `least` to `most`. A search goes up to `far`, or further for a foe that is near that already."""

    name: str
    least, far, most = 0, 10, limits.NUMBER

    def of(self, foe: Fighter) -> int:
        raise NotImplementedError

    def written(self, entry: Entry, foe: Fighter, value: int) -> Entry:
        """The fields of the entry that change."""
        raise NotImplementedError

    def label(self, lang: str) -> str:
        return term("balance.number", self.name, lang)

    def shown(self, value: int) -> str:
        return str(value)

    def usual(self, own: int) -> range:
        """Ten values or so, around the foe's own."""
        step = max(1, round(own / 7))
        low = own - step * max(0, min(5, (own - self.least) // step))
        return range(low, min(low + 9 * step, self.most) + 1, step)

    def reach(self, own: int) -> range:
        return range(min(self.least, own), min(max(self.far, 4 * own), self.most) + 1)


class Count(Number):
    """The sweep writes this one itself, since it changes who is there."""

    name, least, far = "count", 1, 30

    def __init__(self, others: int) -> None:
        self.most = limits.FIGHTERS - others

    def usual(self, own: int) -> range:
        low = max(1, own - 5)
        return range(low, min(low + 9, self.most) + 1)


class Pool(Number):
    """The points in it. The rating goes with them, unless some were spent already."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.least, self.far = (1, 100) if name == "health" else (0, 40)

    def of(self, foe: Fighter) -> int:
        return foe.pools.get(self.name, 0)

    def written(self, entry: Entry, foe: Fighter, value: int) -> Entry:
        rating, bonus = foe.rating(self.name), foe.bonus(self.name)
        spent = {"rating": rating, "pool": value} if max(self.of(foe), value) < rating else {}
        full = {"rating": value, **spent, **({"bonus": bonus} if bonus else {})}
        return {"abilities": entry["abilities"] | {self.name: full if len(full) > 1 else value}}

    def label(self, lang: str) -> str:
        return term("ability", self.name, lang)


class Damage(Number):
    """The modifier of the weapon in hand. The other weapons move by as much, so a bite stays worse than a claw."""

    name, least, far = "damage", -5, 15

    def of(self, foe: Fighter) -> int:
        return foe.in_hand.modifier

    def written(self, entry: Entry, foe: Fighter, value: int) -> Entry:
        weapons, more = [{"type": "fist", "damage": value}] * (foe.hand is None), value - self.of(foe)
        for listed, weapon in zip(entry.get("weapons") or (), foe.weapons, strict=True):
            damage = max(-limits.NUMBER, min(weapon.modifier + more, limits.NUMBER))
            full = listed if isinstance(listed, dict) else {"type": listed}
            weapons.append(listed if weapon.is_thrown else full | {"damage": damage})
        return {"weapons": weapons}

    def shown(self, value: int) -> str:
        return f"{value:+}"

    def usual(self, own: int) -> range:
        return range(max(own - 4, -self.most), min(own + 5, self.most) + 1)


class Armor(Number):
    """Of armour by kind, the highest. The other kinds that it has move by as much."""

    name = "armor"

    def of(self, foe: Fighter) -> int:
        return foe.armor if isinstance(foe.armor, int) else max(foe.armor.values(), default=0)

    def written(self, entry: Entry, foe: Fighter, value: int) -> Entry:
        if isinstance(foe.armor, int) or not foe.armor:
            return {"armor": value}
        return {"armor": {kind: max(0, points + value - self.of(foe)) for kind, points in foe.armor.items()}}

    def usual(self, own: int) -> range:
        return range(max(own - 4, 0), min(own + 4, self.most) + 1)


def numbers_of(foes: list[Fighter], others: int) -> list[Number]:
    """`others` is how many more fighters there are. A weapon's ability is listed even if it is not rated."""
    pools = dict.fromkeys(name for foe in foes for name in (foe.in_hand.ability, *foe.pools) if name != "health")
    own = [Count(others), Pool("health"), Damage(), Armor()]
    return own + [Pool(name) for name in pools if name not in (number.name for number in own)]


def number_called(name: str, numbers: list[Number], foe: Fighter) -> Number:
    """By its name in a file, or its label in any language. "Power" is whichever pool pays for the foe's powers."""
    if squash(name) in (squash(term("balance.number", "power", lang)) for lang in LANGUAGES):
        name = name if ability_name(name) in foe.pools else foe.ability_for("power") or name
    for number in numbers:
        labels = (catalogue(lang).get(f"balance.number.{number.name}", number.name) for lang in LANGUAGES)
        if ability_name(name) == number.name or squash(name) in map(squash, labels):
            return number
    names, name = [number.name for number in numbers[:20]], name[: limits.NAME_LENGTH]
    raise ScuffleError("unknown_number", name=name, names=names, nearest=nearest(name, names))
