"""flags-v2.json holds one fight at two moments, as version 2 stored it. Never regenerate it.

After 24 notes on Bob, Ann has shot Thug and been cursed. The GM has kept an armour of Thug's that the sheet lacks. The
hidden Sneak and the wounded Goon have been deleted, and a private blow on Brute has been undone. That is `at_rest`.
By `mid_question`, Bob has hit Ann. His sheet has been written but the record does not know it, and hers has not.
"""

import json
from pathlib import Path

from tests.bridge.foundry.world import GM, REDO, UNDO, Token, World


def opened(moment):
    stored = json.loads(Path(__file__).with_name("flags-v2.json").read_text(encoding="utf-8"))[moment]
    world = World(*(Token(**token) for token in stored["tokens"]))
    world.record, world.pages, world.tracker = stored["combat"]["fight"], stored["combat"]["earlier"], stored["tracker"]
    world.off_tracker = [Token(**token) for token in stored["off_tracker"]]
    for key, flags in stored["messages"].items():
        world.cards[key] = {"serial": flags["serial"], "texts": json.loads(flags["card"])}
    return world


def test_it_reads_the_same_before_and_after_it_is_stored_anew_and_writes_no_sheet():
    world = opened("at_rest")

    def read():
        return world.view, world.show(GM), world.show("ann"), world.ask({"kind": "markdown"})["result"]["text"]

    before = read()
    assert world.send({"kind": "sync"})["writes"] == []
    assert (read(), world.stored["version"], world.out_of_step) == (before, 3, [])
    assert (before[3].count("deed"), "not kept" in before[3], before[1]["can_redo"]) == (24, False, True)


def test_its_whole_history_can_be_redone_and_undone_with_its_secrets_and_ammunition():
    world = opened("at_rest")
    world.play(REDO)
    assert (world["Brute"].pool(), "Redone" in world.shown_to_players()) == (6, False)
    while world.show(GM)["can_undo"]:
        world.play(UNDO)
        assert "Sneak" not in world.shown_to_players()
    assert (world["Ann"].pool("Shooting"), world["Ann"].ammo(), world["Ann"].statuses) == (8, 5, [])
    for found in world.out_of_step:
        world.repair(found, "restore")
    assert (world["Thug"].pool(), world["Goon"].pool(), len(world.listed[0])) == (7, 7, 6)


def test_mid_question_a_write_that_it_never_saw_land_is_not_counted_again():
    world = opened("mid_question").sync()
    assert (world["Bob"].pool("Shooting"), world["Bob"].ammo(), world["Ann"].pool()) == (5, 4, -3)
    world.play({"do": "answer", "value": 1}, 6, user="ann")
    assert (world["Ann"].pool(), world.fighter("Bob")["pools"]["shooting"], world.notices) == (-4, 5, [])
    assert all(words in world.texts()[-1] for words in ("Bob shoots Ann", "stays conscious"))
    world.send({"kind": "command", "id": "first", "command": {"do": "pass"}})
    world.play(UNDO)
    assert (world["Ann"].pool(), world["Bob"].pool("Shooting"), world["Bob"].ammo()) == (10, 6, 5)
