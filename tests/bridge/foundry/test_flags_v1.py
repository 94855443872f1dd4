"""flags-v1.json holds every flag as version 1 stored it. Never regenerate it: worlds out there hold the same.

Ann has shot Thug, and a hidden token has been deleted. Bob has just hit Ann with an empty gun: her strain question is
pending, and its card and sheets are not yet written. Brute has corrections, and Ghoul is an NPC that Scuffle created.
"""

import json
from pathlib import Path

import pytest

from tests.bridge.foundry.world import UNDO, Refused, Token, World


@pytest.fixture
def world():
    stored = json.loads(Path(__file__).with_name("flags-v1.json").read_text(encoding="utf-8"))
    world = World(*(Token(**token) for token in stored["tokens"]))
    world.record, world.tracker = stored["combat"]["fight"], stored["tracker"]
    for key, flags in stored["messages"].items():
        world.cards[key] = {"serial": flags["serial"], "texts": json.loads(flags["card"])}
    return world


def test_the_fight_opens_mid_question_and_finishes_its_writes(world):
    world.sync()
    assert world.view["pending"]["kind"] == "strain"
    assert (world["Ann"].pool(), world["Bob"].pool("Shooting"), world.notices) == (-3, 5, [])
    world.play({"do": "answer", "value": 1}, 6, user="ann")
    assert (world["Ann"].pool(), world.view["turn"], len(world.cards)) == (-4, "Thug", 2)
    assert all(words in world.texts()[1] for words in ("Bob shoots Ann", "stays conscious", "out of ammunition"))
    assert [each["command"]["do"] for each in world.resolved] == ["attack"]


def test_its_history_can_be_undone_and_its_requests_are_not_repeated(world):
    world.play({"do": "answer", "value": 0}, 6)
    for _ in range(4):
        world.play(UNDO)
    world.send({"kind": "command", "id": "first", "command": {"do": "pass"}})
    assert (world["Ann"].pool(), world["Ann"].ammo(), world["Thug"].pool(), world.view["turn"]) == (10, 5, 7, "Ann")
    assert "Sneak" in world.view["order"]
    assert "Sneak" not in world.shown_to_players()


def test_the_actors_flags_give_the_same_fighters_in_a_new_fight(world):
    world.record = None
    brute, ghoul = world.start().entry("Brute"), world.entry("Ghoul")
    assert (brute["mook"], brute["hit_threshold"]) == (True, 4)
    assert [weapon["type"] for weapon in brute["weapons"]] == ["axe", "heavy-pistol"]
    assert (ghoul["armor"], ghoul["attacks"], ghoul["hit_threshold"]) == ({"firearm": 2}, 2, 4)
    assert (ghoul["abilities"]["scuffling"]["bonus"], ghoul["weapons"][0]["type"]) == (1, "natural")
    assert "Ghoul" not in world.view["order"]


def test_a_newer_record_is_refused(world):
    world.record = json.dumps(world.stored | {"version": 4})
    with pytest.raises(Refused) as caught:
        world.sync()
    assert caught.value.code == "newer_format"


def test_its_worded_log_is_still_shown_before_the_new_events(world):
    lines = json.loads(world.record)["log"]["players.ru"]
    world.play({"do": "answer", "value": 0}, 6)
    *old, new = world.show(lang="ru")["lines"]
    assert (world.stored["version"], old, new["type"]) == (3, lines, "consciousness")
