"""The SRD's ten creatures, whose text is not part of this project."""

from pathlib import Path

import pytest

from scuffle import Fight, SeededDice
from scuffle_bridge.actors.importing import import_sources

ROOT = Path(__file__).parents[3]
CREATURES = ROOT.parent / "shared" / "samples" / "srd-creatures.md"
pytestmark = pytest.mark.skipif(not CREATURES.exists(), reason="the SRD's creatures (../shared/samples) are absent")

# Athletics, Health, Scuffling, Shooting; Hit Threshold, armour; each weapon's type and modifier.
EXPECTED = {
    "Lipovore": (6, 18, 12, 8, 3, 0, "heavy-pistol", 1, "fist", 2),
    "Aggressive Herbivore, Cattle-Sized": (8, 8, 8, None, 2, 0, "natural", 2),
    "Aggressive Herbivore, Rhino-Sized": (12, 12, 12, None, 2, 2, "natural", 4),
    "Aggressive Herbivore, Triceratops-Sized": (12, 24, 16, None, 2, 3, "natural", 6),
    "Aggressive Herbivore, Sauropod-Sized": (24, 36, 24, None, 1, 1, "natural", 8),
    "Apex Predator, Lion-Sized": (12, 8, 8, None, 4, 0, "natural", 1),
    "Apex Predator, Megafauna-Sized": (16, 8, 8, None, 3, 1, "natural", 4),
    "Apex Predator, Monster-Sized": (16, 18, 18, None, 2, 2, "natural", 6),
    "Pack Predator, Dog-Sized": (8, 3, 4, None, 4, 0, "natural", -1),
    "Pack Predator, Wolf-Sized": (8, 3, 4, None, 4, 0, "natural", 0),
}


def test_all_ten_import_and_fight_the_chapters_party():
    party = [("chapter.json", (ROOT / "examples" / "chapter.json").read_bytes())]
    encounter, _ = import_sources([("creatures.md", CREATURES.read_bytes())], party=party)
    assert {
        foe["name"]: (
            *(foe["abilities"].get(name) for name in ("athletics", "health", "scuffling", "shooting")),
            foe["hit_threshold"],
            foe.get("armor", 0),
            *(part for weapon in foe["weapons"] for part in (weapon["type"], weapon["damage"])),
        )
        for foe in encounter["opponents"]
    } == EXPECTED
    modifiers = [(foe["alertness_mod"], foe["stealth_mod"]) for foe in encounter["opponents"]]
    assert modifiers == [(2, 2), (-2, -2), (-3, -3), (-3, -3), (-4, -4), (1, 1), (1, -3), (1, -3), (1, 1), (1, 1)]
    assert not any("Modifier" in foe.get("notes", "") for foe in encounter["opponents"][1:])
    for foe in encounter["opponents"]:
        fight = Fight({**encounter, "opponents": [foe]}, SeededDice(1))
        fight.play_out()
        assert fight.warnings == ()
        assert fight.view()["winner"] in ("investigators", "opponents")
