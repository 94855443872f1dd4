"""Wherever a PDF breaks its lines and pages, the fighters are the same."""

import textwrap

import pytest

from scuffle.importing.statblocks import read_stat_blocks
from tests.core.importing.reading import read, stats

BLOCKS = {
    "Night Constable": [
        "General Abilities: Athletics 4, Driving 4, Hand-to-Hand 4, First Aid 2, Health 5, Melee Weapons 3, "
        "Strange Lore 2, Shooting 4, Scuffling +1.",
        "Hit Threshold: 3 (4 in cover)",
        "Alertness Modifier: +1",
        "Damage Modifier: -2 (fist), -1 (nightstick), +1 (Glock 17 pistol), +0 (12-gauge shotgun)",
        "Armor: -2 vs. bullets, -1 vs. blades (Light Vest)",
        "Special: Calls for help on a whistle. The Watch arrives in 3 rounds with Health to spare.",
        "Stability Loss: +0",
    ],
    "Marsh Thing": [
        "Abilities: Athletics 8/12, Health 15 (-10), Scuffling 12, Weapons 8",
        "Hit Threshold: 4",
        "Scuffling Weapons/Damage: bite, swipe or claw +4, Heavy Tail (d+2), Rusty Knife (-1)",
        "Armor: 2",
    ],
    "Сторож": [
        "Общие способности: Атлетика 4, Драка 5, Холодное оружие 3, Здоровье 6, Стрельба 2",
        "Порог попадания: 4",
        "Модификатор бдительности: +1",
        "Оружие: резиновая дубинка (-1), охотничье ружьё +1, удар кулаком -2",
        "Броня: -2 против пуль",
    ],
}


def column(width, between="\n"):
    lines = [line for name, fields in BLOCKS.items() for line in (name, *between.join(fields).split("\n"))]
    return "\n".join(textwrap.fill(line, width) for line in lines)


def fighters(text):
    return [stats(entry) for entry in read_stat_blocks(text).fighters]


def test_unbroken():
    constable, thing, watchman = read(column(1000)).fighters
    assert (len(constable["abilities"]), constable["armor"]) == (8, {"firearm": 2, "blade": 1})
    assert [[weapon["damage"] for weapon in each["weapons"]] for each in (constable, thing, watchman)] == [
        [1, -2, -1, 0],
        [4, 2, -1],
        [1, -1, -2],
    ]


@pytest.mark.parametrize("between", ["\n", " "], ids=["a line to a field", "run on"])
def test_a_column_of_any_width(between):
    expected = fighters(column(1000))
    for width in range(22, 80):
        assert fighters(column(width, between)) == expected, width


@pytest.mark.parametrize(
    "footer", ["42", "- 42 -", "Page 42", "\nTHE LONG NIGHT\n42\n", "The Long Night 42", "42 | The Long Night"]
)
def test_a_footer_on_any_line(footer):
    expected, lines = fighters(column(1000)), column(33).split("\n")
    for place in range(len(lines)):
        assert fighters("\n".join([*lines[:place], footer, *lines[place:]])) == expected, lines[place]


def test_a_wrapped_number_is_no_item_of_a_numbered_list():
    (entry,) = read("Rat\nAbilities: Athletics 2, Health\n3. Hit Threshold: 4").fighters
    assert (entry["abilities"]["health"], entry["hit_threshold"]) == (3, 4)
