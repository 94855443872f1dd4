"""Rules that have a line each, with or without full stops. All texts are model-written."""

from itertools import permutations

import pytest

from tests.core.importing.reading import read, stats
from tests.core.importing.test_special import BUT_FIRE, HALF, added

ENGLISH = (
    ("Armor: takes half damage from firearms", HALF),
    ("Regenerates 2 Health per round", {"regenerates": 2}),
    ("3 attacks per round", {"attacks": 3}),
    ("Stability Loss: +1", {"fear": 5}),
    ("Flees at Health 3", {}),
)
OTHER_ENGLISH = (
    ("Armor: -1 vs bullets", {"armor": {"firearm": 1}}),
    ("Firearms do half damage", HALF),
    ("regenerates 2 Health per round", {"regenerates": 2}),
    ("Alertness Modifier: +1", {"alertness_mod": 1}),
)
NAME_LIKE = (
    ("Immune to blades", {"resists": {"blade": "immune"}}),
    ("Flees at Health 3", {}),
    ("Regen 2/round", {"regenerates": 2}),
)
RUSSIAN = (
    ("Броня: получает половину урона от пуль", HALF),
    ("Восстанавливает 2 пункта Здоровья за раунд", {"regenerates": 2}),
    ("Атакует дважды за раунд", {"attacks": 2}),
)


@pytest.mark.parametrize("stop", ["", "."])
@pytest.mark.parametrize("rules", [ENGLISH, OTHER_ENGLISH, NAME_LIKE, RUSSIAN], ids=lambda rules: rules[0][0])
def test_any_two_rules_are_both_read(rules, stop):
    for (first, one), (second, other) in permutations(rules, 2):
        fields, _ = added(f"{first}{stop}\n{second}{stop}")
        assert stats(fields) == one | other, (first, second)


@pytest.mark.parametrize(
    "lines",
    [
        "In mist form\nImmune to all weapons",
        "Immune to all weapons\nWhile in mist form",
        "Special: Underwater the beast\nregenerates 2 Health per round",
        "Special: When angry it makes\n3 attacks per round",
        "Vulnerable to swords +2",
        "Takes +2 damage from axes",
    ],
)
def test_words_that_are_no_rule_and_no_weapon_stay_in_the_notes(lines):
    fields, imported = added(lines)
    assert list(fields) == ["notes"]
    assert any(note.code == "unread" and note.line >= 4 for note in imported.notes)


@pytest.mark.parametrize(
    ("lines", "fields"),
    [
        *[
            (words, {"armor": dict.fromkeys(BUT_FIRE, 2)})
            for words in (
                "Броня: 2, от огня не защищает",
                "Броня: 2 (против огня бесполезна)",
                "Armor: 2, but against fire it is useless",
                "Armor: 2 (does not apply to fire)",
                "Armor: 2 (doesn't work against fire)",
                "Armor: 2 (ignored by fire)",
                "Armor: 2 (none vs. fire)",
            )
        ],
        ("Armor 2 Regenerates 1 Health per round", {"armor": 2, "regenerates": 1}),
        ("Regenerates 2\nHealth per round", {"regenerates": 2}),
        ("No single attack can do more than 2 points of damage to it", {"resists": {"all": 2}}),
        ("Armor: all damage reduced to 1", {"resists": {"all": 1}}),
        ("Armor: reduces all damage to 1", {"resists": {"all": 1}}),
        ("Special: it's immune to fire", {"resists": {"fire": "immune"}}),
    ],
)
def test_other_wordings(lines, fields):
    assert stats(added(lines)[0]) == fields


def test_a_number_of_attacks_or_a_bonus_to_hit_is_no_part_of_a_name():
    (twice,) = read("Ghoul\nHealth 7\nWeapon: +1 (claw, twice per round)").fighters
    assert twice["routine"] == ["claw", "claw"]
    imported = read("Ghoul\nHealth 7\nAttack: claw +2 to hit, +1 damage")
    assert imported.fighters[0]["weapons"] == [{"type": "natural", "name": "claw", "damage": 1}]
    assert any(note.code == "several_values" and note.line == 3 for note in imported.notes)


def test_a_modifier_after_a_remark_is_no_weapon():
    (ghoul,) = read("Ghoul\nHealth 7\nWeapon: +0 (bite); if two bites hit, +2").fighters
    assert ghoul["weapons"] == [{"type": "natural", "name": "bite", "damage": 0}]


def test_an_ambiguous_abbreviation_counts_only_after_others():
    assert read("Бандит: Атл 4, Зд 6, Стр 4").fighters[0]["abilities"] == {"athletics": 4, "health": 6, "shooting": 4}
    assert "shooting" not in read("Бандит: Атлетика 4, Здоровье 6, Стр. 4").fighters[0]["abilities"]
