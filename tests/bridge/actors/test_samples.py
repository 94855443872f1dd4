"""Actors made of the system's real items, which are not part of this project."""

import json
from pathlib import Path

import pytest

from tests.bridge.actors.sheets import mapped

SAMPLES = Path(__file__).parents[4] / "shared" / "samples" / "foundry"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the system's sample items (../shared/samples) are absent")


def items(year, pack):
    if year == 2026:
        return json.loads((SAMPLES / f"2026-{pack}.json").read_text("utf-8"))
    lines = (SAMPLES / f"2021-{pack}.db").read_text("utf-8").splitlines()
    return list({item["_id"]: item for item in map(json.loads, lines)}.values())


@pytest.mark.parametrize(("year", "system"), [(2021, "data"), (2026, "system")])
def test_a_stock_npc_with_every_stock_weapon(year, system):
    every = items(year, "opponentAbilities") + items(year, "srdWeapons")
    result = mapped({"name": "Stock", "type": "npc", system: {}, "items": every})
    assert result.entry["abilities"] == {"athletics": 1, "health": 1, "scuffling": 1, "shooting": 1}
    assert {each["name"]: (each["type"], each["damage"], each.get("ability")) for each in result.entry["weapons"]} == {
        "Ranged Attack": ("heavy-pistol", 1, None),
        "Melee Attack": ("natural", 1, None),
        "Firearm (heavy)": ("heavy-rifle", 1, None),
        "Firearm (light)": ("light-pistol", 0, None),
        "Fist/kick": ("fist", -2, None),
        "Heavy club": ("club", 0, None),
        "Knife": ("knife", -1, None),
        "Machete": ("machete", 0, None),
        "Police Baton": ("baton", -1, None),
        "Small improvised weapon": ("small-improvised", -1, None),
        "Sword": ("sword", 1, None),
    }
    assert list(result.ammo.values()) == [(10, 1)] * 3
    assert "range_damage" not in {note.code for note in result.notes}
