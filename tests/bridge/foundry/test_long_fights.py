"""A long fight: its record and its writes stay small, and its undo history is a ring of pages."""

import json

import pytest

from scuffle import limits
from tests.bridge.foundry.world import PASS, REDO, SHOT, UNDO, Refused, World, party


def test_a_late_command_stores_and_reads_no_more_than_an_early_one_though_the_chat_takes_no_card():
    world, sizes = World(*party()[1:3]).start(), []
    for turn in range(130):
        command = {"do": "attack", "target": ("Thug", "Bob")[turn % 2], "spend": 0}
        world.faces = [1]
        reply = world.send({"kind": "command", "id": f"{turn:016}", "command": command}, sync=False)
        sizes.append(len(json.dumps([reply["record"], reply["pages"], world.snapshot()])))
    assert sizes[-1] < sizes[69] * 1.03


def test_the_last_100_commands_can_be_undone_and_redone():
    world = World().start()
    for health in range(1, 106):
        world.play({"do": "set", "target": "Thug", "health": health}, sync=False)
    for command, code, health in ((UNDO, "nothing_to_undo", 5), (REDO, "nothing_to_redo", 105)):
        for _ in range(limits.UNDO_DEPTH):
            world.play(command, sync=False)
        with pytest.raises(Refused) as caught:
            world.play(command)
        assert (caught.value.code, world.fighter("Thug")["health"]) == (code, health)
    assert sum(key.startswith("undo") for key in world.pages) == limits.UNDO_DEPTH


def test_a_deleted_combatant_is_forgotten_once_no_undo_can_reach_it():
    world = World().start()
    world.delete("Thug")
    for passes in range(limits.UNDO_DEPTH + 1):
        assert "c-Thug" in world.stored["gone"], passes
        world.play(PASS, sync=False)
    assert "gone" not in world.stored


def test_a_window_is_sent_only_the_lines_that_it_lacks():
    world = World().start()
    world.play(SHOT)
    have = [*world.ask({"kind": "show"})["result"]["log"]]
    world.play(PASS)
    _, old, new = world.ask({"kind": "show", "have": have})["result"]["log"].values()
    assert (old, [line["type"] for line in new]) == (None, ["pass"])


def test_a_damaged_undo_entry_costs_only_that_undo():
    world = World().start()
    world.play(SHOT)
    world.pages["undo0"] = "{"
    with pytest.raises(Refused, match="undo"):
        world.play(UNDO)
    world.play(PASS)
    assert world.view["turn"] == "Thug"
