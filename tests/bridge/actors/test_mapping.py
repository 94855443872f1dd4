from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scuffle import Fight, FixedDice, ScuffleError
from scuffle_bridge.actors import actor_from_fighter, fighter_from_actor
from tests.bridge.actors.sheets import GUN, ability, actor, codes, mapped, weapon


def test_a_player_character():
    sheet = actor(
        ability("Firearms", 6, pool=2),
        ability("Scuffling", 3),
        ability("Riding", 0),
        weapon("Knife", "Scuffling", -1),
        weapon("Revolver", "Firearms", 0, **GUN),
        {"name": "Occult", "type": "investigativeAbility"},
        kind="pc",
    )
    result = mapped(sheet)
    assert result.entry == {
        "name": "Mara",
        "abilities": {"health": 6, "shooting": {"rating": 6, "pool": 2}, "scuffling": 3},
        "weapons": [
            {"type": "light-pistol", "name": "Revolver", "id": "id-Revolver", "damage": 0},
            {"type": "knife", "name": "Knife", "id": "id-Knife", "damage": -1},
        ],
    }
    assert (result.side, result.ammo) == ("investigators", {"id-Revolver": (5, 1)})
    assert result.ability_items == {"health": "id-Health", "shooting": "id-Firearms", "scuffling": "id-Scuffling"}
    assert all(name in " ".join(note.message() for note in result.notes) for name in ("Riding", "Occult"))


def test_health_is_found_by_its_link_before_its_name():
    vigour = ability("Vigour", 9, linkToResource=True, resourceId="health")
    result = mapped(actor(ability("Health", 20), vigour, health=None))
    assert (result.entry["abilities"], result.ability_items) == ({"health": 9}, {"health": "id-Vigour"})


def test_translations_babele_and_the_gms_map():
    babele = ability("Sport", 4) | {"flags": {"babele": {"originalName": "Athletics"}}}
    sheet = actor(ability("Santé", 7), ability("Briga ", 5), ability("Ballern", 3), babele, health=None)
    result = mapped(sheet, ability_names={"ballern": "Shooting"})
    assert result.entry["abilities"] == {"health": 7, "scuffling": 5, "shooting": 3, "athletics": 4}


def test_of_two_names_for_one_ability_the_higher_counts():
    result = mapped(actor(ability("Shooting", 1), ability("Firearms", 5)))
    assert (result.ability_items["shooting"], "ability_twice" in codes(result)) == ("id-Firearms", True)


@pytest.mark.parametrize(
    ("system", "athletics", "expected", "guessed"),
    [
        ({"hitThreshold": -1000000000, "stats": {"hitThreshold": 5}}, 2, 5, False),
        ({"hitThreshold": -1000000000, "stats": {}}, 2, None, False),
        ({"hitThreshold": 2, "stats": None}, 2, 2, False),
        ({"stats": {"hitThreshold": 0}}, 9, 0, False),
        ({"stats": {"hitThreshold": 3}}, 8, None, True),
        ({"stats": {"hitThreshold": 3, "alertness": 2}}, 8, 3, True),
    ],
)
def test_hit_threshold(system, athletics, expected, guessed):
    result = mapped(actor(ability("Athletics", athletics), **system))
    assert (result.entry.get("hit_threshold"), "threshold_guessed" in codes(result)) == (expected, guessed)


def test_armour_has_no_sign_and_absent_stats_take_the_worlds_default():
    assert mapped(actor(stats={"armor": -2})).entry["armor"] == 2
    entry = mapped(actor(stats={}), npc_stats={"armor": 1, "hitThreshold": 4}).entry
    assert (entry["armor"], entry["hit_threshold"]) == (1, 4)


@pytest.mark.parametrize("stored", [0, 2])
def test_the_point_blank_bonus_counts_once(stored):
    gun = weapon("Revolver", "Firearms", 1, **GUN | {"pointBlankDamage": stored})
    shooter = mapped(actor(ability("Firearms", 4), gun)).entry
    target = {"name": "Post", "abilities": {"health": 20}}
    fight = Fight({"investigators": [shooter], "opponents": [target]}, FixedDice([6, 3]))
    fight.play({"do": "attack", "target": "Post", "range": "point-blank"})
    assert fight.view()["fighters"]["Post"]["health"] == 20 - (3 + 1 + 2)


@pytest.mark.parametrize(
    ("item", "kind"),
    [
        (weapon("Hunting rifle", "Scuffling", 1), "heavy-rifle"),
        (weapon("Revolver", "Weapons", 0, **GUN), "light-pistol"),
        (weapon("Old Betsy", "Scuffling", 0, isLongRange=True, **GUN), "light-rifle"),
        (weapon("Fists", "Weapons", -2), "fist"),
        (weapon("Knife", "Weapons", -1), "knife"),
        (weapon("Knife", "Firearms", -1), "knife"),
        (weapon("Pistol", "Firarms", 0, **GUN), "light-pistol"),
        (weapon("Lash", "", 0), "natural"),
    ],
)
def test_a_misassigned_weapon_gets_its_usual_ability_and_a_note(item, kind):
    result = mapped(actor(ability("Firearms", 4), ability("Scuffling", 4), ability("Weapons", 0), item))
    (entry,) = result.entry["weapons"]
    assert (entry["type"], entry.get("ability"), "weapon_ability" in codes(result)) == (kind, None, True)


def test_a_rated_weapons_pool_or_a_games_own_ability_is_kept():
    items = [weapon("Sword", "Weapons", 1), weapon("Launcher", "Gunnery", 4, **GUN)]
    entry = mapped(actor(ability("Weapons", 4), ability("Gunnery", 2), *items)).entry
    assert [each["ability"] for each in entry["weapons"]] == ["gunnery", "weapons"]


def test_an_untrained_gun_is_not_the_likeliest_weapon():
    items = [weapon("Pistol", "Shooting", 0, **GUN), weapon("Fist", "Scuffling", -2), weapon("Club", "Scuffling", 0)]
    entry = mapped(actor(ability("Scuffling", 4), *items)).entry
    assert [each["name"] for each in entry["weapons"]] == ["Club", "Fist", "Pistol"]


def test_bonuses_and_boosts_follow_the_worlds_settings():
    scuffling = ability("Scuffling", 4, combatBonus=1, damageBonus=1, boost=True)
    sheet = actor(scuffling, weapon("Claws", "Scuffling", 1), combatBonus=2, damageBonus=3)
    off, on = mapped(sheet), mapped(sheet, npc_combat_bonuses=True, use_boost=True)
    assert (off.entry["abilities"]["scuffling"], off.entry["weapons"][0]["damage"]) == (4, 1)
    assert "bonus_ignored" in codes(off)
    assert (on.entry["abilities"]["scuffling"], on.entry["weapons"][0]["damage"]) == ({"rating": 4, "bonus": 4}, 5)


def test_odd_names():
    assert mapped(actor(name=" “Red”\u00a0Tom\nO’Hara ")).entry["name"] == "“Red” Tom O’Hara"
    assert all("name_guessed" in codes(mapped(actor(name=name))) for name in ("x" * 300, "", None))


def test_with_no_health_item_the_tokens_resource_serves():
    result = mapped(actor(health=None, resources={"health": {"min": -12, "max": 8, "value": 3}}))
    assert (result.entry["abilities"], result.ability_items) == ({"health": {"rating": 8, "pool": 3}}, {})


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        *[(actor(health=health), "no_health") for health in (None, 0, "lots", 5000)],
        *[(sheet, "bad_actor") for sheet in (actor(kind="party"), {}, [], None, {"type": 3})],
    ],
)
def test_refusals(sheet, code):
    with pytest.raises(ScuffleError) as caught:
        fighter_from_actor(sheet)
    assert caught.value.code == code


def places(value):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield value, key
        yield from places(child)


GARBAGE = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)
SOUND = [
    actor(ability("Firearms", 4, combatBonus=1), weapon("Gun", "Firearms", 0, **GUN), notes={"html": "<p>x</p>"}),
    actor_from_fighter({"name": "A", "abilities": {"health": 3}, "weapons": ["bow"], "armor": {"blade": 1}}),
]


@settings(max_examples=200)
@given(st.sampled_from(SOUND), st.lists(st.tuples(st.integers(0, 200), GARBAGE), min_size=1, max_size=6))
def test_garbage_anywhere_gives_a_fighter_or_our_error(sound, damage):
    sheet = deepcopy(sound)
    for place, garbage in damage:
        spots = list(places(sheet))
        parent, key = spots[place % len(spots)]
        parent[key] = deepcopy(garbage)
    try:
        fighter_from_actor(sheet)
    except ScuffleError as error:
        assert error.code in ("bad_actor", "no_health")
    else:
        assert "health" in mapped(sheet, npc_combat_bonuses=True).entry["abilities"]
