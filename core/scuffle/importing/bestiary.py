"""The stock foes and the sample party. They are our own, and come from no published game."""

from typing import Any, NamedTuple


class Stock(NamedTuple):
    """`names` are English and Russian. `also` are other words for it, and plurals that change the stem."""

    names: tuple[str, str]
    abilities: dict[str, int]
    weapons: tuple[str | dict[str, Any], ...]
    fields: dict[str, Any]
    also: tuple[str, ...] = ()


def _natural(english: str, russian: str, damage: int) -> dict[str, Any]:
    return {"type": "natural", "name": (english, russian), "damage": damage}


FOES = {
    "thug": Stock(
        ("Thug", "Громила"), {"athletics": 4, "health": 4, "scuffling": 4}, ("club",), {"mook": True}, ("goon",)
    ),
    "gangster": Stock(
        ("Gangster", "Бандит"),
        {"athletics": 4, "health": 6, "scuffling": 3, "shooting": 4},
        ("light-pistol", "knife"),
        {},
        ("gunman", "гангстер"),
    ),
    "bouncer": Stock(("Bouncer", "Вышибала"), {"athletics": 6, "health": 10, "scuffling": 8}, ("knuckles",), {}),
    "guard": Stock(
        ("Guard", "Охранник"), {"athletics": 4, "health": 5, "scuffling": 4}, ("baton",), {}, ("security guard",)
    ),
    "police-officer": Stock(
        ("Police officer", "Полицейский"),
        {"athletics": 6, "health": 7, "scuffling": 5, "shooting": 5},
        ("light-pistol", "baton"),
        {"armor": {"firearm": 2, "blade": 1}},
        ("cop", "policeman", "коп"),
    ),
    "soldier": Stock(
        ("Soldier", "Солдат"),
        {"athletics": 8, "health": 8, "scuffling": 6, "shooting": 8},
        ("heavy-rifle", "knife"),
        {"armor": {"firearm": 2, "blade": 1}},
    ),
    "assassin": Stock(
        ("Assassin", "Убийца"),
        {"athletics": 10, "health": 8, "scuffling": 8, "shooting": 12},
        ("heavy-pistol", "knife"),
        {"spend": 3},
        ("hitman", "киллер"),
    ),
    "cultist": Stock(
        ("Cultist", "Культист"), {"athletics": 3, "health": 3, "scuffling": 4}, ("knife",), {}, ("сектант",)
    ),
    "cult-leader": Stock(
        ("Cult leader", "Глава культа"), {"athletics": 5, "health": 9, "scuffling": 7}, ("sword",), {}, ("главарь",)
    ),
    "guard-dog": Stock(
        ("Guard dog", "Сторожевой пёс"),
        {"athletics": 8, "health": 4, "scuffling": 5},
        (_natural("bite", "укус", -1),),
        {"drops_at_zero": True},
        ("dog", "пёс", "псы", "сторожевые псы", "собака", "сторожевая собака"),
    ),
    "zombie": Stock(
        ("Zombie", "Зомби"),
        {"athletics": 2, "health": 7, "scuffling": 5},
        (_natural("bite", "укус", 0),),
        {"hit_threshold": 2, "armor": {"firearm": 2}, "drops_at_zero": True},
    ),
    "monster": Stock(
        ("Monster", "Чудовище"),
        {"athletics": 10, "health": 18, "scuffling": 16},
        (_natural("claws", "когти", 2),),
        {"hit_threshold": 3, "armor": 2, "attacks": 2},
        ("монстр",),
    ),
}

PARTY = (
    Stock(
        ("Detective", "Детектив"),
        {"athletics": 6, "health": 8, "scuffling": 4, "shooting": 8},
        ("light-pistol",),
        {},
    ),
    Stock(("Reporter", "Репортёр"), {"athletics": 8, "health": 8, "scuffling": 7}, ("baton",), {}),
    Stock(("Doctor", "Доктор"), {"athletics": 4, "health": 7, "scuffling": 2, "shooting": 4}, ("shotgun",), {}),
)
