"""Rules in a live sheet's notes: shown at set-up, open to the GM's veto, and no concern of a fight under way."""

import json

from tests.bridge.actors.sheets import ability, weapon
from tests.bridge.foundry.test_setup import remember, row
from tests.bridge.foundry.world import PASS, World, foe, pc

NOTES = "<p>Stability Loss: +1</p><p>Regenerates 2 Health per round.</p><p>Attacks twice per round.</p><p>A secret.</p>"


def crypt(notes=NOTES, sting="Grabs."):
    thing = foe("Thug", weapon("Tentacle", "Scuffling", 1, notes=sting))
    thing.actor["system"]["gmNotes"] = notes
    return World(pc("Ann", "ann"), thing)


def test_each_reading_is_shown_and_can_be_overruled_for_good():
    world = crypt()
    shown = [(each["weapon"], each["field"]) for each in row(world)["from_notes"]]
    assert shown == [(None, "attacks"), (None, "fear"), (None, "regenerates"), ("id-Tentacle", "inflicts")]
    remember(world, traits={"attacks": None, "regenerates": 1}, specials={"id-Tentacle": {"inflicts": None}})
    world["Thug"].actor["system"]["gmNotes"] = NOTES.replace("2 Health", "3 Health").replace("twice", "three times")
    entry = world.start().entry("Thug")
    assert [entry.get(name) for name in ("attacks", "regenerates", "fear")] == [None, 1, 5]
    assert "inflicts" not in entry["weapons"][0]


def test_a_corrected_number_of_attacks_beats_a_routine_from_prose():
    world = crypt("", "Strikes twice each round.")
    remember(world, traits={"attacks": 3})
    entry = world.start().entry("Thug")
    assert (entry["attacks"], entry.get("routine")) == (3, None)


def test_a_player_never_sees_the_notes():
    world = crypt(sting="A hidden barb.").start()
    world.play(PASS)
    assert "A secret.\n\nTentacle: A hidden barb." in world.entry("Thug")["notes"]
    seen = json.dumps([world.shown_to_players()])
    assert [word for word in ("A secret", "barb", "egenerates") if word in seen] == []


def test_a_fight_under_way_is_not_changed_by_notes():
    world = crypt("", "").start()
    before = world.entry("Thug"), world.revision
    world["Thug"].actor = crypt()["Thug"].actor
    assert (world.sync().entry("Thug"), world.revision) == before
    assert world.show("gm")["out_of_step"] == []


def test_what_an_earlier_release_read_otherwise_is_offered_and_not_imposed():
    world = World(pc("Ann", "ann"), foe("Thug", weapon("Claw", "Scuffling", 1), ability("Armor", 2))).start()
    # As that release stored it, knowing nothing of Armor as an ability.
    stored = world.stored
    link = stored["links"]["c-Thug"]
    del link["reader"], link["synced"]["field:armor"], link["by_sheet"]["armor"]
    next(each for each in stored["state"]["fighters"].values() if each["name"] == "Thug").pop("armor")
    world.record = json.dumps(stored)
    assert "armor" not in world.sync().entry("Thug")
    assert [(each["about"], each["repairs"]) for each in world.show("gm")["out_of_step"]] == [
        ("armor", ["sheet", "keep"])
    ]
