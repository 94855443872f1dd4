"""Encounter files as people save and type them give the clean file's fight."""

import codecs
import json

import pytest

from scuffle import Fight
from tests.core.scenes import duel, fighter, scene

CLEAN = """{
  "rules": {"range": "point-blank", "style": "pulp", "stay_down": true},
  "investigators": [
    {"name": "Пётр Ёлкин", "abilities": {"shooting": 6, "health": 8}, "armor": 1, "hit_threshold": 4,
     "weapons": [{"type": "light-pistol", "damage": 1}, {"type": "club", "damage": -2}, "baton"]}
  ],
  "opponents": [{"name": "Громила", "abilities": {"health": 5}, "target": "Пётр Ёлкин", "notes": "a // b, ] #"}]
}
"""
ALIASES = {
    "scuffling": "Scuffling, Hand-to-Hand, Unarmed Combat, Fighting, Warfare, Драка, Рукопашная, Escaramuza, Lucha, "
    "Luchar, Cuerpo a cuerpo, Handgemenge, Bagarre, Bójka, Briga",
    "weapons": "Weapons, Weaponry, Melee Weapons, Фехтование, Холодное оружие, Armas, Waffen, Armes, Broń biała",
    "shooting": "Shooting, Firearms, Стрельба, Disparar, Armas de fuego, Schießen, Schusswaffen, Armes à feu, "
    "Strzelanie, Broń palna, Tiro",
    "health": "Health, Здоровье, Salud, Santé, Gesundheit, Zdrowie, Vitalidade",
    "athletics": "Athletics, Атлетика, Atletismo, Athlétisme, Athletik, Wysportowanie",
}


def assert_reads_as_clean(source):
    fight = Fight(source)
    assert (fight.save(), fight.warnings) == (Fight(json.loads(CLEAN)).save(), ())


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings_and_newlines(encoding, newline):
    assert_reads_as_clean(CLEAN.replace("\n", newline).encode(encoding))


def test_byte_order_marks():
    assert_reads_as_clean(codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"))
    assert_reads_as_clean("\ufeff" + CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"investigators"', '"Investigators"'),
        ('"opponents"', '" OPPONENTS "'),
        ('"hit_threshold"', '"Hit Threshold"'),
        ('"hit_threshold"', '"hitThreshold"'),
        ('"hit_threshold"', '"защита"'),
        ('"pulp"', '" Pulp"'),
        ('"pulp"', '"мягкий стиль"'),
        ("true", '"Yes"'),
        ('"Громила"', '"  Громила\u00a0"'),
        (": 6", ': "6"'),
        (": 6", ': " 6 "'),
        (": 6", ": 6.0"),
        *(('"damage": 1', f'"damage": "{one}"') for one in ("d+1", "D + 1", "+1", "1d6+1", "к+1")),
        *(('"damage": -2', f'"damage": "{two}"') for two in ("d-2", "d−2", "d–2", "−2")),
        *(('"point-blank"', f'"{band}"') for band in ("point blank", "Point_Blank", "в упор")),
        ('"armor"', '"armour"'),
        ('"shooting"', '"Стрельба"'),
        *(('"light-pistol"', f'"{gun}"') for gun in ("Light Pistol", "лёгкий пистолет", "Легкий пистолет")),
        ('"club"', '"дубина"'),
        ('"baton"', '"дубинка"'),
        ('"target": "Пётр Ёлкин"', '"target": "петр елкин"'),
        ('"name": "Пётр', '"name": "Пе\u0308тр'),
        ('"baton"]', '"baton", ],'),
        ('"rules"', '// it\'s "ours" [\n"rules"'),
        ('"rules"', '/* a\n{ */ # b\n"rules"'),
        (": 8", ":\u00a08"),
        (CLEAN, f"```json\n{CLEAN}```\n"),
        ('"rules"', '"$schema": "x", "version": 1, "rules"'),
    ],
    ids=lambda text: text[:30],
)
def test_typed_by_hand(clean, typed):
    assert clean in CLEAN
    assert_reads_as_clean(CLEAN.replace(clean, typed))


@pytest.mark.parametrize(
    ("typed", "band"), [("ближняя дистанция", "close"), ("Средняя", "near"), ("дальняя дистанция", "long")]
)
def test_russian_bands(typed, band):
    assert duel("light-rifle", rules={"range": typed}).odds("Foe").range == band


@pytest.mark.parametrize(("ability", "aliases"), ALIASES.items())
def test_ability_names(ability, aliases):
    for alias in aliases.split(", "):
        for spelling in (alias, alias.upper()):
            abilities = {spelling: 7} if ability == "health" else {spelling: 7, "health": 1}
            fight = scene({"name": "Ann", "abilities": abilities}, fighter("Foe"))
            assert ({"health": fight["Ann"]["health"], **fight["Ann"]["pools"]}[ability], fight.warnings) == (7, ())
