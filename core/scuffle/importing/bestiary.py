"""The stock foes and the sample party. They are our own, and come from no published game."""

from typing import Any, NamedTuple


class Stock(NamedTuple):
    """`names` are English and Russian. `also` are other words for it, and plurals that change the stem.

    Within a weapon or a field, a tuple is a text in English and in Russian.
    """

    names: tuple[str, str]
    abilities: dict[str, int]
    weapons: tuple[str | dict[str, Any], ...]
    fields: dict[str, Any]
    also: tuple[str, ...] = ()


def _natural(english: str, russian: str, damage: int, **more: object) -> dict[str, Any]:
    return {"type": "natural", "name": (english, russian), "damage": damage, **more}


def _test(ability: str, difficulty: int) -> dict[str, Any]:
    return {"ability": ability, "difficulty": difficulty}


_CLAW, _BITE, _SILVER = ("claw", "коготь"), ("bite", "укус"), ("silver", "серебро")
_VENOM = {"name": ("venom", "яд"), "damage": 1, "rounds": 3, "avoid": _test("health", 4)}
_CHILL = {"name": ("grave chill", "могильный холод"), "difficulty": 1, "rounds": 2}
_FLAMES = {"name": "scorched", "damage": "d-2", "kind": "fire", "rounds": 2, "escape": _test("athletics", 4)}

# These need no optional rule. A part of a name that fits just one of them means that one, whatever else it fits.
PLAIN_FOES = {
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

CREATURES = {
    "ghoul": Stock(
        ("Ghoul", "Гуль"),
        {"athletics": 8, "health": 12, "scuffling": 12},
        (_natural(*_CLAW, -1), _natural(*_BITE, 0)),
        {"routine": [_CLAW, _CLAW, _BITE], "resists": {"firearm": "half"}, "drops_at_zero": True}
        | {"fear": 4, "stealth_mod": 1},
        ("упырь",),
    ),
    "werewolf": Stock(
        ("Werewolf", "Оборотень"),
        {"athletics": 10, "health": 10, "scuffling": 9},
        (_natural(*_CLAW, 0), _natural(*_BITE, 1)),
        {"routine": [_CLAW, _BITE], "resists": {"all": "half"}, "weak_to": [_SILVER], "regenerates": 1}
        | {"drops_at_zero": True, "fear": 5, "alertness_mod": 2},
        ("werewolves", "оборотни", "вервольф"),
    ),
    "vampire": Stock(
        ("Vampire", "Вампир"),
        {"athletics": 10, "health": 10, "scuffling": 12},
        (_natural("fangs", "клыки", 1, drains=True),),
        {"resists": {"firearm": "half"}, "weak_to": [("wood", "дерево")], "unfeeling": True, "drops_at_zero": True}
        | {"ignores_lethality": True, "fear": 4, "stealth_mod": 2, "alertness_mod": 1}
        | {"notes": ("In sunlight it is ablaze.", "На солнце пылает.")},
    ),
    "giant-spider": Stock(
        ("Giant spider", "Гигантский паук"),
        {"athletics": 9, "health": 16, "scuffling": 14},
        (_natural(*_BITE, 1, inflicts=_VENOM),),
        {"armor": 1, "inhuman": True, "drops_at_zero": True, "fear": 4, "stealth_mod": 2},
    ),
    "tentacled-thing": Stock(
        ("Tentacled thing", "Тварь со щупальцами"),
        {"athletics": 4, "health": 26, "scuffling": 16},
        (_natural("tentacle", "щупальце", -2, inflicts="grabbed"), _natural("beak", "клюв", 1)),
        {"routine": [("tentacle", "щупальце"), ("beak", "клюв")], "hit_threshold": 2, "resists": {"blunt": "half"}}
        | {"unfeeling": True, "inhuman": True, "ignores_lethality": True, "drops_at_zero": True}
        | {"fear": 6, "alertness_mod": -1},
        ("tentacles", "твари с щупальцами"),
    ),
    "swarm": Stock(
        ("Swarm", "Рой"),
        {"athletics": 6, "health": 14, "scuffling": 8},
        (_natural("stings", "жала", -1, area=3),),
        {
            "hit_threshold": 2,
            "resists": {"firearm": 1, "missile": 1, "blade": 1, "blunt": 2, "unarmed": 2, "natural": 2},
        }
        | {"unfeeling": True, "inhuman": True, "ignores_lethality": True, "drops_at_zero": True, "stealth_mod": -2},
        ("роя", "роев", "стая"),
    ),
    "ghost": Stock(
        ("Ghost", "Призрак"),
        {"athletics": 8, "health": 9, "scuffling": 12},
        (_natural("icy touch", "ледяное касание", 1, inflicts=_CHILL),),
        {"resists": {"all": 1}, "weak_to": [("iron", "железо"), ("salt", "соль")], "unfeeling": True, "inhuman": True}
        | {"ignores_lethality": True, "drops_at_zero": True, "fear": 5, "stealth_mod": 3},
        ("spectre", "specter", "привидение"),
    ),
    "burning-revenant": Stock(
        ("Burning revenant", "Горящий мертвец"),
        {"athletics": 8, "health": 20, "scuffling": 12},
        (_natural("fiery hands", "огненные руки", 0, inflicts=_FLAMES),),
        {"resists": {"fire": "immune", "firearm": "half"}, "unfeeling": True, "drops_at_zero": True}
        | {"fear": 5, "stealth_mod": -3},
    ),
}

_MIGHTY = {"drops_at_zero": True, "spend": 2}
_GAZE = {"name": ("gaze", "взгляд"), "cost": 2, "uses": 2, "avoid": _test("stability", 5), "inflicts": "dazed"}
_HOWL = {"name": ("howl", "вой"), "cost": 2, "uses": 1, "area": 4, "avoid": _test("stability", 4)}
_WEB = {"name": ("webbed", "паутина"), "loses_turn": True, "escape": _test("athletics", 4)}
_SPIDERLINGS = {"name": ("Spiderling", "Паучок"), "count": 2, "mook": True, "abilities": {"health": 2, "scuffling": 2}}
_WARD = {"name": ("ward", "оберег"), "armor": 2, "rounds": 3}

# These have powers. A part of a name that fits just one of the foes above means that one.
BOSSES = {
    "vampire-lord": Stock(
        ("Vampire lord", "Повелитель вампиров"),
        {"aberrance": 12, "athletics": 10, "health": 16, "scuffling": 14},
        (_natural("fangs", "клыки", 1),),
        CREATURES["vampire"].fields
        | _MIGHTY
        | {"fear": 5, "powers": [_GAZE, "extra action", "regenerate", "seize initiative"]},
    ),
    "werewolf-alpha": Stock(
        ("Alpha werewolf", "Вожак оборотней"),
        {"aberrance": 8, "athletics": 12, "health": 12, "scuffling": 12},
        CREATURES["werewolf"].weapons,
        CREATURES["werewolf"].fields | _MIGHTY | {"powers": [_HOWL | {"takes": {"stability": 2}}, "strength"]},
        ("alpha werewolves",),
    ),
    "spider-queen": Stock(
        ("Spider queen", "Королева пауков"),
        {"aberrance": 12, "athletics": 9, "health": 22, "scuffling": 14},
        (_natural(*_BITE, 1),),
        CREATURES["giant-spider"].fields
        | _MIGHTY
        | {
            "powers": [
                {"name": ("brood", "выводок"), "cost": 3, "uses": 1, "when": "turn"}
                | {"summons": [_SPIDERLINGS | {"weapons": [_natural(*_BITE, -2)]}]},
                {"name": ("web", "паутина"), "cost": 2, "uses": 2, "avoid": _test("athletics", 4), "inflicts": _WEB},
                "venom",
            ]
        },
        ("паучиха",),
    ),
    "sorcerer": Stock(
        ("Sorcerer", "Колдун"),
        {"athletics": 8, "health": 18, "magic": 24, "scuffling": 6},
        ("knife",),
        {
            "powers": [
                {"name": ("ward", "оберег"), "cost": 2, "effect": _WARD},
                {"name": ("witchfire", "колдовской огонь"), "cost": 3, "when": "turn", "area": 3}
                | {"avoid": _test("athletics", 5), "damage": "d+1", "kind": "fire"},
                "distortion",
            ]
        },
        ("sorceror", "wizard", "чародей"),
    ),
}
FOES = PLAIN_FOES | CREATURES | BOSSES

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
# The party's Stability, in the same order, for a scene with something to fear.
STABILITY = (8, 6, 7)
