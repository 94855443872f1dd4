"""The optional rules' fields, to and from a sheet."""

import json
from pathlib import Path

import pytest

from scuffle import Fight, SeededDice
from scuffle.importing import read_stat_blocks, stock_foe
from scuffle_bridge.actors import actor_from_fighter
from tests.bridge.actors.sheets import GUN, ability, actor, codes, mapped, weapon
from tests.bridge.actors.test_creation import meaning

EXAMPLES = Path(__file__).parents[3] / "examples"
BLOCK = """Warden
Health 9, Scuffling 7, Shooting 5, Stability 4
Weapon: machine gun (L1*), tentacle +0 (grabs), baton (stun 4)
Armor: 2 vs fire; takes half damage from all weapons except silver
Stability Loss: +0
"""


def test_every_new_field_survives_creation():
    scenes = [json.loads((EXAMPLES / f"{name}.json").read_text("utf-8")) for name in ("horror", "gunfight", "monster")]
    entries = [entry for scene in scenes for entry in scene["investigators"] + scene["opponents"]]
    burning = {"name": "Torch", "abilities": {"health": 3}, "effects": ["burning", {"name": "slow", "rounds": 2}]}
    for entry in (*entries, *read_stat_blocks(BLOCK).fighters, burning):
        entry.pop("count", None)
        created = json.loads(json.dumps(actor_from_fighter(entry)))
        assert meaning(mapped(created).entry) == meaning(entry)


def test_the_systems_defaults_do_not_undo_what_scuffle_stored():
    entry = stock_foe("tentacled thing", "en")
    created = actor_from_fighter(entry)
    created["system"] |= {"isHuman": True, "immuneToLethality": False}
    for item in created["items"]:
        item["system"] |= {"fireModes": "single", "lethality": None}
    result = mapped(created, npc_stats={"alertness": 0, "stealth": 0, "stabilityLoss": 0})
    assert meaning(result.entry) == meaning(entry)


def test_an_edited_stat_wins_and_a_weapon_made_into_another_loses_its_rules():
    created = actor_from_fighter(stock_foe("vampire", "en"))
    assert created["system"]["stats"].items() >= {"alertness": 1, "stealth": 2, "stabilityLoss": 0}.items()
    created["system"]["stats"] |= {"alertness": -1, "stealth": 0, "stabilityLoss": 2}
    created["items"][-1]["name"] = "Long fangs"
    entry = mapped(created).entry
    assert (entry["alertness_mod"], entry.get("stealth_mod"), entry["fear"]) == (-1, None, 6)
    assert entry["weapons"][0]["drains"] is True
    created["items"][-1]["name"] = "Sword"
    assert "drains" not in mapped(created).entry["weapons"][0]


def test_an_npcs_stats_and_flags_are_read_and_reported():
    stats = {"hitThreshold": 3, "alertness": 2, "stealth": -1, "stabilityLoss": 1}
    result = mapped(actor(stats=stats, isHuman=False, immuneToLethality=True))
    read = {"alertness_mod": 2, "stealth_mod": -1, "fear": 5, "inhuman": True, "ignores_lethality": True}
    assert result.entry == {"name": "Mara", "abilities": {"health": 6}, **read}
    assert [note.code for note in result.notes].count("rule_read") == 5
    blank = mapped(actor(stats={"alertness": 0, "stealth": 0, "stabilityLoss": 0}, isHuman=True))
    assert blank.entry == {"name": "Mara", "abilities": {"health": 6}}


@pytest.mark.parametrize(
    ("fields", "read", "code"),
    [
        ({"lethality": {"rating": 2, "asterisks": 1, "hs": 1}}, {"lethality": "L2*H"}, "rule_read"),
        ({"fireModes": "alwaysAuto"}, {"fire": "auto"}, "rule_read"),
        ({"lethality": {"rating": 40}, "fireModes": []}, {}, "unreadable"),
    ],
)
def test_a_weapons_fire_and_lethality(fields, read, code):
    result = mapped(actor(ability("Shooting", 5), weapon("Rifle", "Shooting", 0, **GUN, **fields)))
    assert result.entry["weapons"] == [{"type": "light-rifle", "name": "Rifle", "id": "id-Rifle", "damage": 0, **read}]
    assert code in codes(result)


def test_the_new_types_by_name_with_the_grenade_last():
    arms = [("Frag grenade", 3), ("Taser", 0), ("Boar spear", 1), ("Uzi", 0)]
    pools = [ability(name, 5) for name in ("Athletics", "Shooting", "Scuffling")]
    result = mapped(actor(*pools, *(weapon(name, "Scuffling", damage) for name, damage in arms)))
    types = [(each["type"], each.get("ability")) for each in result.entry["weapons"]]
    assert types == [("smg", None), ("spear", None), ("stun-gun", None), ("grenade", None)]
    assert "id-Frag grenade" not in result.ammo


@pytest.mark.parametrize("name", ["Stability", "Composure", "Самообладание"])
def test_stability_is_a_pool_that_a_scare_can_lower(name):
    result = mapped(actor(ability(name, 8, pool=-1, min=-12), kind="pc"))
    assert result.ability_items[name.lower()] == f"id-{name}"
    fight = Fight({"investigators": [result.entry], "opponents": [stock_foe("ghost", "en")]}, SeededDice(1))
    fight.play({"do": "scare", "loss": 3, "difficulty": 9})
    assert fight.view()["fighters"]["Mara"]["pools"][name.lower()] == -4
    (item,) = (item for item in actor_from_fighter(result.entry)["items"] if item["name"] == name)
    assert item["system"]["min"] == -12


def test_powers_in_a_sheets_notes():
    notes = (
        "<p><b>Rush:</b> spend 2 Aberrance to attack again.</p><p>Other Powers: Strength, "
        "Flight</p><p>Sanity Loss: 2</p>"
    )
    entry = mapped(actor(ability("Aberrance", 9), notes=notes)).entry
    assert entry["powers"] == [{"name": "Rush", "cost": {"aberrance": 2}, "attacks": 1}, "strength"]
    assert (entry["sanity_loss"], entry["notes"]) == (2, "Other Powers: Flight")
