"""The same two fighters, in every layout."""

import textwrap

import pytest

from tests.core.importing.reading import read, reported, stats

THUG = {
    "name": "Dock Thug",
    "abilities": {"athletics": 4, "health": 6, "scuffling": 5},
    "weapons": [{"type": "knife", "name": "knife", "damage": -1}],
    "hit_threshold": 3,
    "armor": 1,
}
GHOUL = {
    "name": "Ghoul",
    "abilities": {"athletics": 9, "health": 7, "scuffling": 10},
    "weapons": [{"type": "natural", "name": "claw", "damage": 1}],
    "hit_threshold": 4,
    "armor": 2,
}
SLOTS = [
    {"n": "Dock Thug", "a": 4, "h": 6, "s": 5, "t": 3, "w": "knife -1", "r": 1},
    {"n": "Ghoul", "a": 9, "h": 7, "s": 10, "t": 4, "w": "claw +1", "r": 2},
]
LIST = "Athletics {a}, Health {h}, Scuffling {s}"
REST = "Hit Threshold: {t}\nWeapon: {w}\nArmor: {r}"
PLAIN = f"{{n}}\nAbilities: {LIST}\n{REST}"
LAYOUTS = {
    "plain": PLAIN,
    "bold": f"### {{n}}\n\n**Abilities**: {LIST}\n\n**Hit Threshold:** {{t}}\n\n"
    "__Weapon__: {w}\n\n**Armor***: {r}*",
    "bold, no colons": f"**{{n}}**\n**Abilities** {LIST}\n**Hit Threshold** {{t}}\n**Weapon** {{w}}\n**Armor** {{r}}",
    "no colons": f"{{n}}\nAbilities {LIST}\nHit Threshold {{t}}\nWeapon {{w}}\nArmor {{r}}",
    "dashes": "{n}\nAthletics — {a}\nHealth - {h}\nScuffling = {s}\nHit Threshold — {t}\nWeapon — {w}\nArmor — {r}",
    "bullets": f"## {{n}}\n- General Abilities: {LIST},\n- Hit Threshold: {{t}}\n* Attack: {{w}}\n• Armour: -{{r}}",
    "nested": "# {n}\n## Abilities\n- Athletics {a}\n- Health {h}\n- Scuffling {s}\n## Weapons\n- {w}\n"
    "## Defense\nHit Threshold: {t}\nArmor: {r}",
    "no label": f"{{n}}\n{LIST},\n{REST}",
    "one to a line": f"Name: {{n}}\nAthletics: {{a}}\nHealth: {{h}}\nScuffling: {{s}}\n{REST}",
    "abilities last": f"{{n}}\n{REST}\nAbilities: {LIST}",
    "single line": f"{{n}}: {LIST}, Hit Threshold {{t}}, Armor {{r}}, {{w}}",
    "single line, labelled": f"**{{n}}** — {LIST}; Hit Threshold: {{t}}; Weapon: {{w}}; Armor: {{r}}.",
    "bracket": f"{{n}} ({LIST}, HT {{t}}, {{w}}, armor {{r}})",
    "run-on": f"{{n}} Abilities: {LIST} Hit Threshold: {{t}} Alertness Modifier: +1 Weapon: {{w}} Armor: {{r}}",
    "two columns": f"| {{n}} | |\n|---|---|\n| Abilities | {LIST} |\n| **Hit Threshold** | {{t}} |\n"
    "| Weapon | {w} |\n| Armor | {r} |",
    "four columns": "| **{n}** | | | |\n|:-|-|-|-:|\n| Athletics | {a} | Hit Threshold | {t} |\n"
    "| Health | {h} | Weapon | {w} |\n| Scuffling | {s} | Armor | {r} |",
    "table under a heading": "## {n}\n\n| Stat | Value |\n|-|-|\n| Athletics | {a} |\n| Health | {h} |\n"
    "| Scuffling | {s} |\n| Hit Threshold | {t} |\n| Weapon | {w} |\n| Armor | {r} |",
    "tabs": f"{{n}}\nAbilities\t{LIST}\nHit Threshold\t{{t}}\nWeapon:\t{{w}}\nArmor\t{{r}}",
    "comment": f"<!--\n{PLAIN}\n-->",
    "tight comment": f"<!-- {PLAIN} -->",
    "html": f"<h3>{{n}}</h3><p><b>Abilities:</b> {LIST}<br>Hit&nbsp;Threshold: {{t}}<br/>Weapon: {{w}}</p>Armor: {{r}}",
    "coloured": f"\x1b[32m{PLAIN}\x1b[0m",
    "quoted": textwrap.indent(f"#### {PLAIN}", "> "),
    "fenced": f"```text\n{PLAIN}\n```",
    "underlined": PLAIN.replace("\n", "\n-----\n", 1),
    "blurb": PLAIN.replace("\n", "\nHe waits by the door, and\nhas done so all night.\n", 1),
    "subtitle": "### " + PLAIN.replace("\n", "\n*Night Shift*\n", 1),
    "pdf": "{n}\nAbilities: Athletics {a}, Health\n{h}, Scuf-\nfling {s} Hit\nThreshold: {t} "
    "Stealth Modifier: +1 Weapon:\n{w} Armor:\n{r}",
    "footer in a list": "{n}\nAbilities: Athletics {a},\n\nThe Long Night 41\n\nHealth {h}, Scuffling {s}\n" + REST,
    "footer in a value": "{n}\nAbilities: Athletics {a}, Health\n41\nTHE LONG NIGHT\n{h}, Scuffling {s}\n" + REST,
    "numbered footer": "{n}\nAbilities: Athletics {a}, Health\n41 The Long Night\n{h}, Scuffling {s}\n" + REST,
    "footer between fields": f"{{n}}\nAbilities: {LIST}\n\nTHE LONG NIGHT\nPage 41\n\f{REST}",
    "prose abilities": PLAIN + "\nAbilities: Can spend 2 Health to vanish.",
}
PROSE = "The pier is dark, and the water slaps at it.\nNobody has come this way for 3 nights."


def common_stats(text):
    """Without the modifier that two of the layouts add."""
    fighters = [stats(entry) for entry in read(text).fighters]
    for field in ("alertness", "stealth"):
        found = [entry.pop(f"{field}_mod") for entry in fighters if f"{field}_mod" in entry]
        assert found == [1] * text.lower().count(field)
    return fighters


@pytest.mark.parametrize("between", ["\n", "\n\n", f"\n\n{PROSE}\n\n"], ids=["back to back", "apart", "amid prose"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout, between):
    text = between.join(["", *(LAYOUTS[layout].format(**slots) for slots in SLOTS), ""])
    assert common_stats(text) == [THUG, GHOUL]


@pytest.mark.parametrize("first", LAYOUTS)
def test_any_layout_may_follow_any_other(first):
    for second in LAYOUTS:
        text = LAYOUTS[first].format(**SLOTS[0]) + "\n\n" + LAYOUTS[second].format(**SLOTS[1])
        assert common_stats(text) == [THUG, GHOUL], second


@pytest.mark.parametrize(
    "text",
    [
        " ".join(LAYOUTS["run-on"].format(**slots) for slots in SLOTS),
        ". ".join(LAYOUTS["single line"].format(**slots) for slots in SLOTS),
        "| Foe | Athletics | Health | Scuffling | Hit Threshold | Weapon | Armor |\n|-|-|-|-|-|-|-|\n"
        + "\n".join("| {n} | {a} | {h} | {s} | {t} | {w} | {r} |".format(**slots) for slots in SLOTS),
        "| | Dock Thug | Ghoul |\n|-|-|-|\n| Athletics | 4 | 9 |\n| Health | 6 | 7 |\n| Scuffling | 5 | 10 |\n"
        "| Hit Threshold | 3 | 4 |\n| Weapon | knife -1 | claw +1 |\n| Armor | 1 | 2 |",
    ],
)
def test_several_fighters_in_one_line_or_table(text):
    assert common_stats(text) == [THUG, GHOUL]


SHEET = [
    ["Name", "Athletics", "Health", "Scuffling", "Hit Threshold", "Weapon", "Armor"],
    *([str(slots[key]) for key in "nahstwr"] for slots in SLOTS),
]


@pytest.mark.parametrize("between", "\t,;")
@pytest.mark.parametrize(
    "rows",
    [
        SHEET,
        [*SHEET[:2], [], SHEET[2]],
        [["Foes", "Numbers", ""], *SHEET],
        [*SHEET, ["Total", "13", "13", "15", "", "", ""]],
        [[f'"{cell}"' for cell in row] for row in SHEET],
        [[cell + ".0" * cell.isdigit() for cell in row] for row in SHEET],
    ],
    ids=["clean", "empty row", "two headers", "total", "quoted", "decimal"],
)
def test_as_a_spreadsheet_saves_it(rows, between):
    assert common_stats("\r\n".join(map(between.join, rows))) == [THUG, GHOUL]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_russian(encoding):
    text = (
        "Сцена 2. Склад\r\n\r\nСторож\r\nОбщие способности: атлетика 4, Драка — 5, Здоровье 6, Фехтование 3\r\n"
        "Защита: 4\r\nОружие: дубинка (–1), дубина (d+0), обрез +1\r\nБроня: –2 против пуль\r\n"
        "Модификатор бдительности: +1\r\nПёс: Атлетика 8, Здоровье 3, укус –1"
    )
    guard, dog = read(text.encode(encoding)).fighters
    assert (guard["name"], guard["hit_threshold"], guard["armor"]) == ("Сторож", 4, {"firearm": 2})
    assert guard["abilities"] == {"athletics": 4, "scuffling": 5, "health": 6, "weapons": 3}
    assert [(each["type"], each["damage"]) for each in guard["weapons"]] == [("club", 0), ("baton", -1), ("shotgun", 1)]
    assert (guard["alertness_mod"], "notes" in guard) == (1, False)
    assert (dog["name"], dog["weapons"]) == ("Пёс", [{"type": "natural", "name": "укус", "damage": -1}])


def test_stats_inside_a_sentence():
    imported = read(
        "Behind the door wait a clerk (Athletics 2, Health 3) and a mastiff (Health 4, Scuffling 6), asleep."
    )
    assert [(entry["name"], entry["abilities"]["health"]) for entry in imported.fighters] == [
        ("Clerk", 3),
        ("Mastiff", 4),
    ]
    assert ("name_guessed", 1) in reported(imported)


def test_prose_is_kept_or_reported_and_never_read_as_stats():
    imported = read(
        "# The Pier\nAnyone at Health 2 or less slips.\n\n## Eel\nAbilities: Health 5, Scuffling 3\n"
        "Special: It bursts when it is down to\nHealth 0, and stinks.\nIn water: Athletics 12\nHit Threshold: 4\n\n"
        "## The Trap\nA beam falls.\nDamage: +3\n"
    )
    (eel,) = imported.fighters
    assert stats(eel) == {"name": "Eel", "abilities": {"health": 5, "scuffling": 3}, "hit_threshold": 4}
    assert all(words in eel["notes"] for words in ("It bursts", "Health 0, and stinks.", "In water: Athletics 12"))
    assert {("skipped", 1), ("not_a_block", 2), ("no_health", 11)} <= reported(imported)


@pytest.mark.parametrize("ghost", ["Ghost\nAbilities: Athletics 7\nHit Threshold: 5", "Ghost\nHit Threshold: 5"])
def test_a_block_with_no_health_is_reported_and_lends_nothing(ghost):
    imported = read(f"{ghost}\nRat\nHealth 1\n\n## {ghost}")
    assert imported.fighters == [{"name": "Rat", "abilities": {"health": 1}}]
    assert [note.code for note in imported.notes] == ["no_health", "no_health"]


def test_names():
    headings = ["Stat Block: Ogre", "Ogre", "Thugs (3)", "Rat x12", "Dr Jones (45)", "Guard (mook)", "Creature"]
    fighters = read("".join(f"## {heading}\nHealth 3\n" for heading in headings) + "Athletics 1, Health 2").fighters
    assert [(entry["name"], entry.get("count")) for entry in fighters] == [
        ("Ogre", None), ("Ogre (2)", None), ("Thugs", 3), ("Rat", 12), ("Dr Jones (45)", None), ("Guard", None),
        ("Creature", None), ("Unnamed", None),
    ]  # fmt: skip
    assert fighters[5]["mook"]


@pytest.mark.parametrize(
    "layout", ["{}\nHealth 3", "## {}\nHealth 3", "{}: Health 3, Scuffling 2", "Name\tHealth\n{}\t3"]
)
@pytest.mark.parametrize(
    ("title", "name", "mook"),
    [
        *((f"Soldier {rest}", "Soldier", True) for rest in ("x5 (mook)", "(mook) x5", "(x5, mook)", "×5 [mooks]")),
        *((f"Soldiers {rest}", "Soldiers", True) for rest in ("(5, mooks)", "(5 mooks)", "(mooks, 5)", "(5) (mook)")),
        ("Soldier x5, mooks", "Soldier", True),
        ("5 Soldiers (mooks)", "Soldiers", True),
        ("Солдаты (5, статисты)", "Солдаты", True),
        ("Солдат (5 статистов)", "Солдат", True),
        ("Soldier x5 (armed)", "Soldier (armed)", False),
        ("Soldier (x5, armed)", "Soldier (armed)", False),
        ("Soldiers (5, armed)", "Soldiers (armed)", False),
        ("Soldier (5, mook)", "Soldier", True),
        ("Soldier X5 (Mook)", "Soldier", True),
        ("5x Soldier", "Soldier", False),
    ],
)
def test_a_count_beside_another_remark(title, name, mook, layout):
    imported = read(layout.format(title))
    (entry,) = imported.fighters
    assert (entry["name"], entry["count"], entry.get("mook", False)) == (name, 5, mook)
    assert "count_guessed" in [note.code for note in imported.notes]


@pytest.mark.parametrize("title", ["Dr Jones (45)", "Soldiers (20)", "Soldiers (5 or 6)"])
def test_a_number_that_may_not_be_a_count_is_reported(title):
    imported = read(f"## {title}\nHealth 3")
    assert (stats(imported.fighters[0]), reported(imported)) == (
        {"name": title, "abilities": {"health": 3}},
        {("count_guessed", 1)},
    )
