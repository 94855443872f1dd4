import json

import pytest

from scuffle import Fight, ScuffleError
from scuffle.importing.stock import stock_foes
from scuffle_bridge.actors import actor_from_fighter
from tests.bridge.actors.sheets import codes, mapped

HORROR = {
    "name": "<b>Horror</b>",
    "abilities": {"health": {"rating": 9, "pool": -14}, "athletics": 12, "scuffling": {"bonus": 2}, "riding": 0},
    "weapons": [
        {"type": "poker", "name": "Rifle", "damage": 3, "ability": "athletics"},
        {"type": "double-barrel", "ready": False},
        "fist",
    ],
    "armor": {"firearm": 3, "blade": 1},
    "hit_threshold": 3,
    "attacks": 2,
    "spend": [1, 2],
    "notes": "<script>alert(1)</script> &amp;\n\nsecond  paragraph",
}


def meaning(entry):
    return Fight({"investigators": [], "opponents": [entry]}).to_encounter()


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("bonuses", [False, True])
def test_an_actor_maps_back_to_its_fighter(lang, bonuses):
    for entry in (HORROR, *stock_foes(lang).values()):
        created = json.loads(json.dumps(actor_from_fighter(entry, lang)))
        result = mapped(created, npc_combat_bonuses=bonuses)
        assert (meaning(result.entry), result.side) == (meaning(entry), "opponents")
        (health,) = (item["system"] for item in created["items"] if item["system"].get("linkToResource"))
        assert health["min"] <= -12
        assert codes(result) <= {"left_out"}


def test_notes_are_escaped_and_survive_system_10s_migration():
    created = actor_from_fighter(HORROR)
    created["system"]["notes"] = created["system"]["notes"]["html"]
    assert "<script" not in created["system"]["notes"]
    assert mapped(created).entry["notes"] == HORROR["notes"]


def test_hand_edits_win():
    created = actor_from_fighter(HORROR)
    items = {item["name"]: item for item in created["items"]}
    created["system"]["stats"] = {"hitThreshold": 5, "armor": 1}
    items["Scuffling"]["system"]["combatBonus"] = 1
    items["Rifle"]["system"] |= {"damage": 0, "ability": "Scuffling"}
    items["Fist"]["name"] = "Knife"
    entry = mapped(created).entry
    assert (entry["hit_threshold"], entry["armor"], entry["abilities"]["scuffling"]["bonus"]) == (5, 1, 1)
    assert entry["weapons"][0] == {"type": "poker", "name": "Rifle", "damage": 0}
    assert entry["weapons"][2] == {"type": "knife", "name": "Knife", "damage": -2}


def test_flags_of_another_version_are_reported_and_not_used():
    created = actor_from_fighter(HORROR)
    created["flags"]["scuffle"]["version"] = 2
    result = mapped(created)
    assert ("attacks" in result.entry, result.entry["armor"], "unreadable" in codes(result)) == (False, 3, True)


def test_a_bad_entry_is_refused():
    with pytest.raises(ScuffleError, match="Health"):
        actor_from_fighter({"name": "Ghost", "abilities": {}})
