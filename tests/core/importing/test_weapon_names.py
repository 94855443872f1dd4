import pytest

from scuffle.importing.weapon_names import named_type

NAMES = {
    "baton": ["дубинка", "Резиновая дубинка", "удар дубинкой", "Police Baton", "billy club"],
    "club": ["дубина", "удар дубиной", "Heavy club", "baseball bat", "rifle butt"],
    "knife": ["Sacrificial Dagger", "ритуальный нож", "knives", "knife or claws"],
    "fist": ["Fist/kick", "punch", "удар кулаком", "удар ногой"],
    "natural": ["bite, swipe or claw", "gore/trample", "когти и клыки", "razor claws", "удар хвостом"],
    "light-pistol": [".38 revolver", "disruption pistol", "Firearm (light)", "наган", ".32"],
    "heavy-pistol": ["Colt .45", "тяжёлый револьвер"],
    "light-rifle": ["automatic rifle", "AK-47", "machine gun", "автомат"],
    "smg": ["Tommy gun", "sub-machine gun", "Uzi", "пистолет-пулемёт", "автомат Томпсона"],
    "spear": ["boar spear", "trident", "удар копьём"],
    "stun-gun": ["police Taser", "stun gun", "электрошокер"],
    "grenade": ["frag grenades", "ручная граната"],
    "shotgun": ["12-gauge", "ружьё", "обрез"],
    "double-barrel": ["shotgun, double-barrelled", "двуствольное ружьё"],
    "bow": ["crossbow", "throwing knives", "spear gun", "лук"],
    None: ["Melee Attack", "gaze", "ножницы", "elbow", "smoke grenade", "grenade launcher", "дымовая граната"],
}


@pytest.mark.parametrize(("name", "expected"), [(name, kind) for kind, names in NAMES.items() for name in names])
def test_types_by_name(name, expected):
    assert named_type(name) == expected


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Arco corto, Langbogen, arc, Łuk, besta", "bow"),
        ("espada larga, Langschwert, Épée, miecz, florete", "sword"),
        ("puñal, Jagdmesser, couteau, nóż, faca", "knife"),
        ("pistola, Pistole, pistolet, rewolwer, revólver", "light-pistol"),
        ("escopeta, Schrotflinte, fusil de chasse, strzelba, espingarda", "shotgun"),
        ("garras, Klauen, griffes, pazury, mordida", "natural"),
        ("puños, Faust, coup de poing, pięść, soco", "fist"),
    ],
)
def test_spanish_german_french_polish_and_portuguese(names, expected):
    assert {named_type(name) for name in names.split(", ")} == {expected}


def test_a_stated_modifier_tells_light_from_heavy():
    assert [named_type("rifle", damage) for damage in (0, 1)] == ["light-rifle", "heavy-rifle"]
