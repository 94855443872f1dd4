"""Each kind of misreading in `cases/imports.jsonl`: its own line, and then other wordings. All are model-written."""

import json
from pathlib import Path

import pytest

from tests.core.importing.reading import read

LINES = (Path(__file__).parents[2] / "cases" / "imports.jsonl").read_text("utf-8").splitlines()
TEXTS = {case["kind"]: case["text"] for case in map(json.loads, LINES) if not case["text"].startswith("{")}
KINDS = ("firearm", "missile", "blade", "blunt", "unarmed", "natural", "fire", "blast")
# The start of a kind's name, then texts with the fighters in them. None stands for the kind's own text.
CASES = {}


def kind(words, *cases):
    (name,) = (name for name in TEXTS if words in name)
    CASES[name] = [(text or TEXTS[name], *rest) for text, *rest in cases]


def foe(name, health, *weapons, armor=None, ht=None, fields=None, **abilities):
    """A weapon is its name, type, modifier and any ability but the usual one."""
    keys = ("name", "type", "damage", "ability")
    entry = {
        "name": name,
        "abilities": {"health": health, **abilities},
        "weapons": [
            {key: value for key, value in zip(keys, each, strict=False) if value is not None} for each in weapons
        ],
        "armor": armor,
        "hit_threshold": ht,
        **(fields or {}),
    }
    return {key: value for key, value in entry.items() if value not in (None, [])}


def all_but(points, *spared):
    return {each: points for each in KINDS if each not in spared}


# fmt: off
kind(
    "two abilities joined",
    (None, [foe("Night Courier", 9, scuffling=5, shooting=7, weapons=7)], "ability_guessed"),
    ("Spy\nShooting/Weapons 7, Health 9", [foe("Spy", 9, shooting=7, weapons=7)], "ability_guessed"),
    ("Spy\nHealth: 9\nFirearms / Scuffling: 6", [foe("Spy", 9, shooting=6, scuffling=6)], "ability_guessed"),
    ("Spy: Health 9, Scuffling/Weapons 7/5", [foe("Spy", 9, scuffling=7, weapons=5)], "ability_guessed"),
    ("Spy: Health 9, Shooting 4 or Weapons 6", [foe("Spy", 9, shooting=4, weapons=6)]),
    ("Spy: Health 9, Driving or Shooting 4", [foe("Spy", 9, shooting=4, driving=4)], "ability_guessed"),
    ("Гонец\nЗдоровье 9, Стрельба или Фехтование 7", [foe("Гонец", 9, shooting=7, weapons=7)], "ability_guessed"),
)
PINCERS = (("pincers", "natural", 2), ("sting", "natural", -1))
THRICE = {"routine": ["pincers", "pincers", "sting"]}
kind(
    "a number of strikes",
    (None, [foe("Marsh Crawler", 11, *PINCERS, athletics=7, scuffling=8, fields=THRICE)], "rule_read"),
    *[
        (f"Crab\nHealth 5\nAttack: {words}", [foe("Crab", 5, *PINCERS, fields=THRICE)], "rule_read")
        for words in (
            "2 pincers (+2) and 1 sting (-1)", "a pair of pincers +2 plus a sting -1", "pincers x2 +2 and sting -1",
            "+2 (two pincers) and -1 (sting)", "2x pincers +2, 1x sting -1", "two pincers +2, and a sting -1",
            "pincers +2 (x2) and sting -1",
        )
    ],
    ("Ape\nHealth 5\nWeapon: three hooks +1",
     [foe("Ape", 5, ("hooks", "natural", 1), fields={"routine": ["hooks"] * 3})]),
    ("Cat\nHealth 5\nWeapon: claw/claw/bite +1",
     [foe("Cat", 5, ("claw/claw/bite", "natural", 1), fields={"routine": ["claw/claw/bite"] * 3})]),
    ("Рак\nЗдоровье 5\nОружие: две клешни +2 и жало -1",
     [foe("Рак", 5, ("клешни", "natural", 2), ("жало", "natural", -1),
          fields={"routine": ["клешни", "клешни", "жало"]})]),
)
kind(
    "negative Stability",
    (None, [foe("Raving Clerk", 6, scuffling=2)], "unread"),
    ("Clerk: Health 6, Sanity −2, Stability –3", [foe("Clerk", 6)], "unread"),
    ("Clerk\nHealth 6\nComposure: -1", [foe("Clerk", 6)], "unread"),
    ("Писарь: Здоровье 6, Самообладание -3, Рассудок -1", [foe("Писарь", 6)], "unread"),
)
IDA = "Ida Marsh\nAbilities: Athletics 5, Health 9, Stability 7\n\n"
kind(
    "phantom fighter",
    *[
        (text and IDA + text, [foe("Ida Marsh", 9, athletics=5, stability=7)])
        for text in (
            None, "Her best score (Health 9) is within the limit.", "Audit: the top two (Health 9, Athletics 5) pass.",
            "Note: Health 9 is high for her age.", "She is tough (Health 9).",
            "Budget: Health 9, Athletics 5", "Runner-up ability (Health 9)", "Build Check (Health 9) passed.",
            "Remember that she (Athletics 5, Health 9) tires quickly.", "- Design note: we raised it (Health 8) once",
            "**Проверка очков:** всё потрачено; вторая способность (Здоровье 9) в пределах нормы.",
        )
    ],
)
TABLE = "\n\n| Ability | Rating |\n|---|---|\n| Health | 7 |\n| Athletics | 5 |"
kind(
    "numbered section heading",
    (None, [foe("Mabel Orr", 7, athletics=5)]),
    *[
        (text + TABLE, [foe("Mabel Orr", 7, athletics=5)])
        for text in (
            "# Mabel Orr\n\n## 1. Background\n\nA clerk.\n\n## 2. Abilities", "# Mabel Orr\n## II. Statistics",
            "# Mabel Orr\n## Step 2 — General abilities", "# Mabel Orr\n**2. Abilities**",
            "## 1.1 Identity\nName: Mabel Orr\n## 1.2 What she can do",
            "## Who she is\n**Name:** Mabel Orr\nAge: 34\n## What she can do",
        )
    ],
    ("## 3. Ghoul\nHealth 7", [foe("Ghoul", 7)], "name_guessed"),
    ("## А1. Кто она\n- **Имя:** Анна\n## А2. Общие способности (55 очков)\nЗдоровье 7", [foe("Анна", 7)]),
)
kind(
    "all stats in one cell",
    (None, [foe("Reed Man", 5, scuffling=3, ht=3)], "no_health"),
    ("| Who | Numbers | Remarks |\n|-|-|-|\n| Rat | Health 1, bite -1 | Shy. |\n| Fog | Armor 4 | Cold. |\n"
     "| Dog | Health 4 | Loud. |", [foe("Rat", 1, ("bite", "natural", -1)), foe("Dog", 4)], "no_health"),
    ("| # | Name | Stats |\n|-|-|-|\n| 1 | Rat | Health 2 |\n| 2 | Dog | Health 4<br>Armor 1 |",
     [foe("Rat", 2), foe("Dog", 4, armor=1)]),
    ("Тварь\tСуть\tПараметры\nТуман\tголос\tЗащита 5, Броня 4\nПугало\tсолома\tЗдоровье 5, Драка 3",
     [foe("Пугало", 5, scuffling=3)], "no_health"),
)
kind(
    "with no colon loses the weapon",
    (None, [foe("Wire Hound", 9, ("saw", "natural", 2), scuffling=7)]),
    ("Hound\nHealth 9\nDamage rusty drill (+1)", [foe("Hound", 9, ("rusty drill", "natural", 1))]),
    ("Hound: Health 9; Attack coil -1; Armor 1", [foe("Hound", 9, ("coil", "natural", -1), armor=1)]),
    ("Hound (Health 9, weapon saw d+2)", [foe("Hound", 9, ("saw", "natural", 2))]),
    ("Пёс: Здоровье 9, урон пила +2", [foe("Пёс", 9, ("пила", "natural", 2))]),
)
HEIR = (("fangs", "natural", 1), ("fist", "fist", -1))
kind(
    "a bracket of variants",
    (None, [foe("Pale Heir", 12, *HEIR, scuffling=9)], "several_values"),
    *[
        (f"Heir\nHealth 12\nDamage: {words}", [foe("Heir", 12, *HEIR)], "several_values")
        for words in (
            "-1 [+0] (fist), +1 [+2] (fangs)", "fist -1 (+0/+1) or fangs +1 (+2/+3)",
            "-1 (+0 when fed) (fist); +1/+2 (fangs)", "-1 (+0, +1) fist or +1 (+2, +3) fangs",
        )
    ],
    ("Князь\nЗдоровье 12\nУрон: -1 (+0/+1) (кулак) или +1 (+2/+3) (клыки)",
     [foe("Князь", 12, ("клыки", "natural", 1), ("кулак", "fist", -1))], "several_values"),
)
kind(
    "an unnamed weapon",
    (None, [foe("Border Sentry", 8, (None, "heavy-pistol", 2), shooting=7, scuffling=2)], "weapon_type"),
    ("Ape: Health 8, Shooting 2, Scuffling 7, Damage +2",
     [foe("Ape", 8, (None, "natural", 2), shooting=2, scuffling=7)]),
    ("Knight: Health 8, Weapons 7, Scuffling 2, Damage +1",
     [foe("Knight", 8, (None, "large-improvised", 1, "weapons"), weapons=7, scuffling=2)]),
    ("Часовой: Здоровье 8, Стрельба 7, Драка 2, Урон +0",
     [foe("Часовой", 8, (None, "light-pistol", 0), shooting=7, scuffling=2)]),
)
kind(
    "own unknown attack",
    (None, [foe("Moth Queen", 15, ("fangs", "natural", 1), ("wing buffet", "natural", 0), scuffling=12, weapons=3)]),
    *[
        (f"Moth\nHealth 5, Scuffling 9, Weapons 3\nWeapon: {name} +1",
         [foe("Moth", 5, (name, kind, 1, ability), scuffling=9, weapons=3)], "weapon_type")
        for name, kind, ability in (
            ("dust blast", "natural", None), ("swrod", "sword", "weapons"), ("rusty dager", "knife", "weapons"),
            ("удар брюхом", "natural", None), ("кинжл", "knife", "weapons"), ("word of power", "natural", None),
        )
    ],
)


def armoured(words, armor, *codes):
    return (f"Guard\nHealth 7\n{words}", [foe("Guard", 7, armor=armor)], *codes)


kind(
    "one named weapon",
    (None, [foe("Glass Knight", 12, scuffling=8, armor={"firearm": 3})], "unread"),
    armoured("Armor: 2 against Excalibur", None, "unread"),
    armoured("Armor: 2 vs silver bullets", None, "unread"),
    armoured("Armor: 1 vs blades; 4 vs the Baron's gun", {"blade": 1}, "unread"),
    armoured("Armor: 2 vs bullets while crouching", None, "unread"),
    armoured("Броня: 3 против пуль, 1 против серебряного ножа", {"firearm": 3}, "unread"),
)
HALF = {"resists": {"firearm": "half"}}
kind(
    "half damage and capped",
    (None, [foe("Grave Eel", 9, scuffling=7, fields=HALF)], "rule_read"),
    ("Eel: Health 9, Scuffling 7, half damage from guns", [foe("Eel", 9, scuffling=7, fields=HALF)], "rule_read"),
    ("Eel: Health 9. Bullets do half damage.", [foe("Eel", 9, fields=HALF)], "rule_read"),
    ("Угорь\nЗдоровье 9\nБроня: пули наносят ему лишь половину урона", [foe("Угорь", 9, fields=HALF)], "rule_read"),
)
BULLY = [foe("Dock Bully", 7, ("club", "club", 1), scuffling={"bonus": 1})]
kind(
    "a Sway (morale) attack",
    (None, BULLY, "kept_in_notes"),
    *[
        (f"Dock Bully\n{words}", BULLY)
        for words in (
            "Health 7\nSway +2, Damage +2 (jeering)\nWarfare +1, Damage +1 (club)",
            "Health 7; Warfare +1; Damage Modifier +1 (club); Sway +2; Damage Modifier +2 (jeering)",
            "Defense – Health: Health 7\nDefense – Morale: Hit Threshold 4, Grit 1, Morale 5\n"
            "Offense – Warfare: +1; Damage Modifier +1 (club)\nOffense – Sway: +2; Damage Modifier +2 (jeering)",
            "Health 7, Warfare +1\nDamage Modifier: +1 (club)\nDamage Modifier (Sway): +2 (jeering)",
            "Health 7\nAttack: Warfare +1; Damage +1 (club)\nAttack: Sway +2; Damage +2 (jeering)",
            "Health 7, Warfare +1\nDamage Modifier: +1 (club), +2 (Sway)",
            "Health 7\nWarfare: +1\nDamage Modifier: +1 (club)\nSway: +2\nDamage Modifier: +2 (jeering)",
        )
    ],
    ("Задира\nЗдоровье: 7\nДрака: +1; урон +1 (дубина)\nВлияние: +2; урон +2 (насмешки)",
     [foe("Задира", 7, ("дубина", "club", 1), scuffling={"bonus": 1})]),
)
kind(
    "abbreviated ability names",
    (None, [foe("Bog Thing", 13, ("claws", "natural", 1), athletics=7, scuffling=9, ht=4, armor=1)], "ability_guessed"),
    ("Bog\nAthl. 7, Hlth 13, Scuff. 9, Shoot 2", [foe("Bog", 13, athletics=7, scuffling=9, shooting=2)]),
    ("Bog: H13 Sc9 Ath7", [foe("Bog", 13, athletics=7, scuffling=9)]),
    ("Bog\nHP: 13\nATH: 7\nARM: 1", [foe("Bog", 13, athletics=7, armor=1)]),
    ("Name\tAth\tH\tHT\nBog\t7\t13\t4", [foe("Bog", 13, athletics=7, ht=4)]),
    ("Тина: Атл 7, Зд 13, Др 9, Защ 4, Бр 1", [foe("Тина", 13, athletics=7, scuffling=9, ht=4, armor=1)]),
    ("Room H 13\n\nRat: Health 1", [foe("Rat", 1)]),
)
kind(
    "an HTML table",
    (None, [foe("Лодочник", 7, scuffling=5)]),
    ('<table class="s"><caption>Boatman</caption><tbody><tr><td><b>Health</b></td><td>7</td></tr></tbody></table>',
     [foe("Boatman", 7)]),
    ("<h2>Boatman</h2>\n<table>\n <tr>\n  <th>Skill</th>\n  <th>Points</th>\n </tr>\n <tr>\n  <td>Health</td>\n"
     "  <td><p>7</p></td>\n </tr>\n</table>", [foe("Boatman", 7)]),
    ("<table><tr><th></th><th>Rat</th><th>Dog</th></tr><tr><td>Health</td><td>1</td><td>4</td></tr>"
     "<tr><td>Armor</td><td></td><td>2</td></tr></table>", [foe("Rat", 1), foe("Dog", 4, armor=2)]),
)
kind(
    "a dash before a wrapped number",
    (None, [foe("Ghoul", 7, scuffling=8, athletics=4)]),
    ("Ghoul\nHealth - 7, Scuffling\n- 8", [foe("Ghoul", 7, scuffling=8)]),
    ("Ghoul\nHealth – 7, Scuffling –\n8", [foe("Ghoul", 7, scuffling=8)]),
    ("Ghoul\nHealth–7, Scuffling\n–8", [foe("Ghoul", 7, scuffling=8)]),
    ("Гуль\nЗдоровье — 7; Драка\n— 8; Защита\n— 4", [foe("Гуль", 7, scuffling=8, ht=4)]),
)
kind(
    "a wrapped dash list",
    (None, [foe("Ghoul", 11, scuffling=17, athletics=1)]),
    ("Ghoul\nHealth —\n11 Scuffling\n— 17 Athletics —\n1", [foe("Ghoul", 11, scuffling=17, athletics=1)]),
    ("Гуль\nНавыки: Здоровье\n11 Драка\n17 Атлетика 1", [foe("Гуль", 11, scuffling=17, athletics=1)]),
)
kind(
    '"except" is read',
    (None, [foe("Ghoul", 7, armor=all_but(2, "firearm"))], "armor_by_kind"),
    *[
        armoured(words, all_but(2, "firearm"), "armor_by_kind")
        for words in (
            "Armor: 2 (not vs. guns)", "Armor: -2, except bullets", "Armor: 2 vs everything but firearms",
            "Armor: 2, but not against guns", "Armor: 2 (useless against bullets)", "Armor: 2 vs non-firearms",
            "Броня: 2, кроме огнестрельного оружия", "Броня: 2 (не защищает от пуль)", "Armor: 2 (guns ignore it)",
            "Armor: 2, excluding guns", "Armor: 2 unless attacked with firearms",
            "Armor (except firearms): 2", "Armor: no protection against firearms, 2 otherwise",
        )
    ],
)
kind(
    "a blank corner cell",
    (None, [foe("Ghoul", 7), foe("Dog", 4, scuffling=5)]),
    ("\tRat\tCat\tDog\r\nArmor\t\t\t1\r\nHealth\t1\t2\t3", [foe("Rat", 1), foe("Cat", 2), foe("Dog", 3, armor=1)]),
    ("\tHealth\tScuffling\tArmor\nRat\t1\t\t2\nDog\t4\t5\t", [foe("Rat", 1, armor=2), foe("Dog", 4, scuffling=5)]),
    ("\tГуль\tПёс\nЗдоровье\t7\t4\nДрака\t5\t", [foe("Гуль", 7, scuffling=5), foe("Пёс", 4)]),
)
kind(
    "name ends in Health",
    (None, [foe("Ghoul", 7, **{"mental health": 3})]),
    ("Ghoul\nMental Health: 3\nHealth: 7", [foe("Ghoul", 7, **{"mental health": 3})]),
    ("Ghoul: Mental Health 3, Health 7", [foe("Ghoul", 7, **{"mental health": 3})]),
    ("Ghoul\nOccult Health 3, Health 7", [foe("Ghoul", 7)], "unread"),
    ("Ghoul\nHealth 7\nHost Health: 3", [foe("Ghoul", 7)], "unread"),
    ("Гуль\nДушевное здоровье 3, Здоровье 7", [foe("Гуль", 7, **{"душевное здоровье": 3})]),
)
kind(
    "slashes between",
    (None, [foe("Ghoul", 3, scuffling=1, athletics=14)]),
    *[
        (f"Ghoul\n{mark.join(['Health 3', 'Scuffling 1', 'HT 4', 'Athletics 14'])}",
         [foe("Ghoul", 3, scuffling=1, athletics=14, ht=4)])
        for mark in ("/", " | ", " - ", " — ", " · ", " // ", " \\ ")
    ],
    ("Гуль: Здоровье 3 / Драка 1", [foe("Гуль", 3, scuffling=1)]),
)
kind(
    "armour in brackets",
    (None, [foe("Guard", 7, armor={"firearm": 2, "blade": 1})], "armor_by_kind"),
    *[
        armoured(words, {"firearm": 2, "blade": 1}, "armor_by_kind")
        for words in (
            "Armor: vest [2 vs guns; 1 vs blades]", "Armor: vest (2 against bullets and 1 against knives)",
            "Armor: vest (bullets 2, blades 1)", "Armor: 2 (vs bullets), 1 (vs knives)",
            "Armor: -2 vs guns/-1 vs blades", "Броня: жилет (-2 от пуль, -1 от ножей)",
        )
    ],
)
SWORD_AND_GUN = [foe("Guard", 7, ("9mm pistol", "light-pistol", 0), ("sword", "sword", 1, "weapons"), weapons=4,
                     shooting=5)]
kind(
    '", or" loses',
    (None, SWORD_AND_GUN),
    *[
        (f"Guard\nHealth 7, Weapons 4, Shooting 5\nDamage: {words}", SWORD_AND_GUN)
        for words in ("sword +1; or 9mm pistol +0", "+1 (sword), and +0 (9mm pistol)", "+1 (sword) / +0 (9mm pistol)")
    ],
    ("Страж\nЗдоровье 7\nУрон: +1 (меч), или -1 (нож)", [foe("Страж", 7, ("меч", "sword", 1), ("нож", "knife", -1))]),
)
kind(
    "lists fists first",
    (None, [foe("Gunman", 6, ("9mm pistol", "heavy-pistol", 1), ("fist", "fist", -2), ("knife", "knife", -1),
                scuffling=5, shooting=8)], "in_hand"),
    ("Thug: Health 6, Scuffling 5, pistol +0, club +0",
     [foe("Thug", 6, ("club", "club", 0), ("pistol", "light-pistol", 0), scuffling=5)], "in_hand"),
    ("Бандит: Здоровье 6, Драка 5, Стрельба 3, кулак -2, наган +0",
     [foe("Бандит", 6, ("наган", "light-pistol", 0), ("кулак", "fist", -2), scuffling=5, shooting=3)], "in_hand"),
)
MASS = {"resists": {"all": 1, "fire": "half"}, "regenerates": 2, "fear": 7, "alertness_mod": 1, "stealth_mod": -1}
kind(
    "creature rules stay",
    (None, [foe("Cellar Mass", 20, ("pseudopod", "natural", 4), scuffling=14, fields=MASS)], "rule_read"),
    ("Масса\nЗдоровье 20\nБдительность: +1\nСкрытность: -1\nБроня: любое оружие наносит лишь 1 пункт урона; огонь — "
     "половину. Восстанавливает 2 здоровья каждый раунд.\nПотеря самообладания: +3", [foe("Масса", 20, fields=MASS)]),
)
# fmt: on


def test_every_text_of_the_file_is_here():
    assert {name: cases[0][0] for name, cases in CASES.items()} == TEXTS


@pytest.mark.parametrize("case", [case for cases in CASES.values() for case in cases], ids=lambda case: case[0][-50:])
def test_a_kind_of_misreading(case):
    text, fighters, *codes = case
    imported = read(text)
    assert [{key: value for key, value in each.items() if key != "notes"} for each in imported.fighters] == fighters
    assert set(codes) <= {note.code for note in imported.notes}
