"""The ways that one value is written."""

import pytest

from scuffle import ScuffleError
from tests.core.importing.reading import read, reported

ABILITIES = "Abilities: Health 6, Scuffling 4, Shooting 4"


def fighter(*lines):
    imported = read("\n".join(["Foe", *lines]))
    (entry,) = imported.fighters
    return entry, imported


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Weapon: punch +2", [("fist", "punch", 2)]),
        ("Attack: Rifle (-1)", [("light-rifle", "Rifle", -1)]),
        ("Damage Modifier: –2 (kick), +0 (.38 revolver)", [("fist", "kick", -2), ("light-pistol", ".38 revolver", 0)]),
        ("Weapon: +1 (claw) or +2 (bite)", [("natural", "claw", 1), ("natural", "bite", 2)]),
        ("Weapons: knife (d−1) or Thorn Lash (d+1)", [("knife", "knife", -1), ("natural", "Thorn Lash", 1)]),
        ("Scuffling Weapons/Damage: bite, swipe or claw \\+4", [("natural", "bite, swipe or claw", 4)]),
        ("Damage Modifier: +4", [("natural", None, 4)]),
        ("Damage Modifier: 0", [("natural", None, 0)]),
        ("Shooting Weapons/Damage: lightning rod +1", [("heavy-pistol", "lightning rod", 1)]),
        ("Shooting Weapons/Damage: acid spit +1", [("bow", "acid spit", 1)]),
        ("Weapons: AK-47 (+0); M-16 +1", [("light-rifle", "AK-47", 0), ("heavy-rifle", "M-16", 1)]),
        ("Weapons: knife, 9mm pistol +1", [("knife", "knife", None), ("heavy-pistol", "9mm pistol", 1)]),
        ("Weapons: Knife: -1; Pistol: 0", [("knife", "Knife", -1), ("light-pistol", "Pistol", 0)]),
        ("Weapon: machete\nDamage: +1", [("machete", "machete", 1)]),
        ("Weapon: sword (damage: 1d6+1)", [("sword", "sword", 1)]),
        ("Attack: Sacrificial\nDagger (-1)", [("knife", "Sacrificial Dagger", -1)]),
        ("Attack: Paper Cut (d-1) or knife\n(d-1)", [("natural", "Paper Cut", -1), ("knife", "knife", -1)]),
        ("Weapon: shotgun +1, +3 at point-blank", [("shotgun", "shotgun", 1)]),
        ("Weapon: bite +1 (+3 when charging)", [("natural", "bite", 1)]),
        ("Weapon: bite +1/+3", [("natural", "bite", 1)]),
        ("Weapon: +1/+3 (bite)", [("natural", "bite", 1)]),
        ("Weapon: claw (+2 to hit, +1 damage)", [("natural", "claw", 1)]),
        ("Attack: claw +2 (damage +1)", [("natural", "claw", 1)]),
        ("Attack: Scuffling +2, damage +1", [("natural", None, 1)]),
        ("Attack +2", [("natural", None, 2)]),
        ("knife -1", [("knife", "knife", -1)]),
        ("Bite damage: +2", [("natural", "Bite", 2)]),
        ("Оружие/урон: когти (урон к6+2)", [("natural", "когти", 2)]),
        ("Weapon: bite 2d6+1", []),
        ("Weapon: none", []),
        ("Attack 1: claw +1\nAttack 2: bite +0", [("natural", "claw", 1), ("natural", "bite", 0)]),
        ("Weapon: sword – 1", [("sword", "sword", None)]),
        ("Weapons: 12-gauge +1", [("shotgun", "12-gauge", 1)]),
        ("Psychic Attack: +3", []),
    ],
)
def test_weapons(line, expected):
    entry, _ = fighter(ABILITIES, line)
    found = [(each["type"], each.get("name"), each.get("damage")) for each in entry.get("weapons", [])]
    # The one in hand goes first, and the others keep their order.
    assert found == sorted(expected, key=lambda each: each not in found[:1])


def test_a_weapons_pool_goes_to_what_is_held():
    entry, _ = fighter("Health 6, Scuffling 2, Weapons 8, Firearms 3", "Weapons: sword +1, fist -2, pistol +0")
    assert entry["abilities"] == {"health": 6, "scuffling": 2, "weapons": 8, "shooting": 3}
    assert [each.get("ability") for each in entry["weapons"]] == [None, "weapons", None]


@pytest.mark.parametrize(
    ("text", "expected", "code"),
    [
        ("Scuffling +2", {"scuffling": {"bonus": 2}}, None),
        ("Hand-to-\nHand 4, Melee\nWeapons 3", {"scuffling": 4, "weapons": 3}, None),
        ("First Aid 2 and Driving 3.", {"first aid": 2, "driving": 3}, None),
        ("Athletics 8/12", {"athletics": 8}, "several_values"),
        ("Athletics 15 (-10)", {"athletics": 15}, "several_values"),
        ("Athletics 4 (Scuffling 9 in water)", {"athletics": 4}, "several_values"),
        ("Athletics 6-8", {"athletics": 6}, "several_values"),
        ("Shooting 4, Firearms 6", {"shooting": 4}, "stated_twice"),
        ("Atheletics 4", {"athletics": 4}, "ability_guessed"),
        ("plus one trade at 8 and another at 4", {}, "unread"),
        *[(f"Athletics {number}", {}, "unread") for number in ("2d6", "1,000", "1 000", "1.5", "1O", "8²", "?")],
    ],
)
def test_abilities(text, expected, code):
    entry, imported = fighter(f"Abilities: Health 6, {text}")
    assert entry["abilities"] == {"health": 6, **expected}
    assert reported(imported) == ({(code, 2)} if code else set())


@pytest.mark.parametrize(
    ("text", "expected", "has_more"),
    [
        *[(text, 2, False) for text in ("2", "-2", "–2", "−2", "+2")],
        ("none", 0, False),
        ("2 (vs. bullets)", {"firearm": 2}, True),
        ("-3 vs any (hide)", 3, True),
        ("2 (4 vs bullets)", 2, True),
        ("2 (none when wet)", 2, True),
        ("leather coat (1)", 1, True),
        ("Its strange\nflesh gives it Armour 2.", 2, True),
        ("none, but firearms do only 1 damage at night", 0, True),
        ("all weapons do only 1 point of damage while it is wet", None, True),
        ("-2 vs acid", None, True),
    ],
)
def test_armour(text, expected, has_more):
    entry, imported = fighter(ABILITIES, f"Armor: {text}")
    assert (entry.get("armor"), bool(imported.notes), "notes" in entry) == (expected, has_more, has_more)


@pytest.mark.parametrize(
    ("text", "expected"), [("0", 0), ("6", 6), ("4 (5 underground)", 4), ("3/5", 3), ("n/a", None)]
)
def test_hit_threshold(text, expected):
    entry, imported = fighter("Athletics 12, Health 6", f"Hit Threshold: {text}")
    assert entry.get("hit_threshold") == expected
    assert [note.line for note in imported.notes] == ([] if text.isdigit() else [3])


def test_an_unknown_ability_in_a_list_of_one_to_a_line_is_no_name():
    entry, _ = fighter("Athletics 8", "Strange Talent 3", "Health 10")
    assert (entry["name"], entry["abilities"]) == ("Foe", {"athletics": 8, "strange talent": 3, "health": 10})


def test_attacks_and_count():
    entry, _ = fighter(ABILITIES, "Attacks: 2 per round", "Number: 4")
    assert (entry["attacks"], entry["count"], "weapons" in entry) == (2, 4, False)


def test_a_number_alone_among_page_furniture_is_reported():
    entry, imported = fighter("Abilities: Athletics 3, Health", "", "41", "", "8", "Armor: 1")
    assert entry["abilities"]["health"] == 8
    assert reported(imported) == {("number_guessed", 6), ("skipped", 4)}


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Foe: Health 1000", "999"),
        ("Foe: Health " + "9" * 1500, "999"),
        ("Foe: Health 1, bite +1000", "999"),
        ("Foe: Health 1\nAttacks: 21", "20"),
        ("# " + "x" * 201 + "\nHealth 1", "200"),
        ("Rat: Health 1\n" * 501, "500"),
        ("Rat x300: Health 1\n" * 2, "500"),
        ("x" * (5 * 2**20 + 1), "5 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_limits(text, limit):
    with pytest.raises(ScuffleError, match=f"limit of {limit}") as caught:
        read(text)
    assert caught.value.code == "limit"


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("text", ["", "A dark night.", "Ghost: Athletics 4", "Ghost: Health +2", "Ghost: Health 2d6"])
def test_with_no_block_the_message_shows_one_that_imports(text, lang):
    with pytest.raises(ScuffleError) as caught:
        read(text)
    assert caught.value.code == "no_stat_block"
    assert read(caught.value.message(lang).split("\n\n")[1]).fighters[0]["abilities"]["health"] == 6
