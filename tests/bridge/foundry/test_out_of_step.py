"""What is out of step is shown to the GM, and one click repairs it."""

from dataclasses import replace

import pytest

from tests.bridge.actors.sheets import actor
from tests.bridge.foundry.test_sheets import ONLY_READ
from tests.bridge.foundry.world import GM, REDO, SHOT, UNDO, Refused, Token, World, foe, gun, pc


@pytest.mark.parametrize("edit", [edit for edit in ONLY_READ if edit != "new ability"])
def test_an_edit_that_is_undone_is_shown_until_it_is_repaired_or_redone(edit):
    world = World().start()
    ONLY_READ[edit](world["Thug"])
    edited = world.sync().entry(name := world["c-Thug"].name)
    world.play(UNDO)
    (found,) = world.out_of_step
    assert world.show("ann")["out_of_step"] == []
    assert world.show(GM, "ru")["out_of_step"][0]["text"] != found["text"]
    world.play(REDO)
    assert world.out_of_step == []
    world.play(UNDO)
    for _ in range(2):
        world.repair(found, "sheet")
    assert (world.entry(name), world.out_of_step, world.revision) == (edited, [], 5)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"armor": 2}, "(armour). In the fight: 2. On the sheet: 0."),
        ({"hit_threshold": 5}, "(Hit Threshold). In the fight: 5. On the sheet: by the rules."),
        ({"weapons": ["knife"]}, "(weapons). In the fight: knife. On the sheet: Pistol (light pistol, damage 0)."),
        ({"health": 9}, "(Health). In the fight: 9/7. On the sheet: 7/7."),
        ({"abilities": {"athletics": 8}}, "(Athletics). In the fight: 8/8. On the sheet: 0/0."),
    ],
)
def test_a_macros_change_is_told_with_both_values_and_may_be_kept(change, told):
    world = World().start()
    world.play({"do": "set", "target": "Thug", **change})
    (found,), changed = world.out_of_step, world.entry("Thug")
    assert found["text"] == f"Thug is out of step {told}"
    world.repair(found, "keep")
    assert (world.out_of_step, world.entry("Thug")) == ([], changed)


def test_what_was_kept_does_not_hide_the_next_change_and_players_cannot_repair():
    world = World().start()
    world.play({"do": "set", "target": "Ann", "armor": 2})
    world.repair(world.out_of_step[0], "keep")
    world.play({"do": "set", "target": "Ann", "armor": 3})
    assert len(world.out_of_step) == 1
    with pytest.raises(Refused, match="Only the GM"):
        world.send({"kind": "repair", "fighter": "c-Ann", "about": "armor", "how": "keep"}, "ann")


def test_numbered_names_corrections_and_a_switch_are_no_differences():
    world = World(pc("Ann", "ann", gun(), gun("Rifle", 1)), foe("Thug", id="a"), foe("Thug", id="b"))
    world.start(corrections={"a": {"hit_threshold": 5, "given": ["axe"], "types": {"id-Pistol": "shotgun"}}})
    world.play({"do": "switch", "weapon": "fist"})
    world["a"].item("Pistol")["damage"] = 2
    assert world.sync().out_of_step == []


def test_undoing_a_hidden_namesakes_new_number_is_no_difference():
    world = World(pc("Ann", "ann"), foe("Thug", id="a"), foe("Thug", id="b", hidden=True)).start()
    world.add(foe("Thug", id="c"))
    while world.stored.get("done"):
        world.play(UNDO)
    assert [(found["fighter"], found["repairs"]) for found in world.out_of_step] == [("c", ["rejoin"])]


def dropped_and_deleted():
    world = World().start()
    world.play(SHOT, 6, 1)
    world.hurt("Thug", 10, 1)
    world.delete("Thug")
    for _ in range(2):
        world.play(UNDO)
    return world


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_deleted_foe_whom_undo_brings_back_returns_to_the_tracker_as_one_fighter(by_hand):
    world = dropped_and_deleted()
    (found,) = world.out_of_step
    assert found["text"] == "Thug is in the fight, but not in the tracker."
    if by_hand:
        world.put_back("c-Thug", "anew")
    else:
        world.repair(found, "restore")
    thug = world.sync()["Thug"]
    assert world.view["order"] == world.listed[0] == ["Ann", "Bob", "Thug", "Brute"]
    assert (thug.pool(), thug.statuses, thug.defeated, world.out_of_step) == (6, [], False, [])
    world.play(UNDO)
    assert thug.pool() == 7


def test_with_the_token_gone_too_the_repair_is_to_remove_the_fighter():
    world = dropped_and_deleted()
    world.off_tracker.clear()
    (found,) = world.out_of_step
    assert found["repairs"] == ["remove"]
    world.repair(found, "remove")
    assert (world.view["order"], world.out_of_step) == (["Ann", "Bob", "Brute"], [])


def test_a_write_that_lands_after_the_deletion_is_no_edit():
    world = World().start()
    for write in world.hurt("Thug", 3, sync=False)["writes"]:
        world.write(write)
    world.delete("Thug")
    for _ in range(2):
        world.play(UNDO)
    world.repair(world.out_of_step[0], "restore")
    assert world["Thug"].pool() == 7


def test_undoing_past_a_token_that_was_added_again_finds_its_combatant():
    world = World().start()
    world.delete("Thug")
    world.put_back("c-Thug", "anew")
    world.sync()
    for _ in range(2):
        world.play(UNDO)
    world.hurt("Thug", 2)
    assert (world["anew"].pool(), world.out_of_step) == (5, [])


def test_a_token_that_is_in_the_tracker_twice_is_one_fighter():
    world = World().start()
    world.add(replace(world["Thug"], id="twice"))
    world.hurt("Thug", 2)
    assert (len(world.view["order"]), world["Thug"].pool()) == (4, 5)
    assert "twice" in world.out_of_step[0]["text"]
    world.delete("c-Thug")
    assert (world.entry("Thug")["id"], len(world.view["order"])) == ("twice", 4)


def test_a_sheet_that_comes_to_be_shared_is_told_of_once_it_is_wrong():
    world = World().start()
    world.add(replace(world["Thug"], id="twin", token="another"))
    assert world.out_of_step == []
    world.hurt("Thug", 2)
    (found,) = world.out_of_step
    world.repair(found, "keep")
    world.hurt("Thug", 2)
    assert (found["about"], world.out_of_step) == ("shared", [])


def test_a_sheet_that_refuses_writes_or_is_gone_is_shown():
    world = World().start()
    world.hurt("Thug", 2, sync=False)
    assert world.out_of_step == []
    world["Thug"].refused, world["Brute"].actor = True, None
    unreadable, behind = world.out_of_step
    world.repair(behind, "write")
    assert (world["Thug"].pool(), world.out_of_step, unreadable["repairs"]) == (5, [unreadable], ["remove"])


def test_health_that_is_only_a_bar_is_written_there():
    ghost = Token("Ghost", actor(health=None, resources={"health": {"value": 5, "max": 5}}))
    world = World(pc("Ann", "ann"), ghost).start()
    world.hurt("Ghost", 2)
    assert (ghost.actor["system"]["resources"]["health"], world.out_of_step) == ({"value": 3, "max": 5}, [])


@pytest.mark.parametrize(("item", "who"), [("id-Shooting", "Pat"), ("id-Health", "The GM")])
def test_the_log_names_the_player_who_edited_their_pool(item, who):
    world = World().start()
    world["Ann"].item("Shooting")["pool"], world["Ann"].editors = 3, {item: "Pat"}
    world.sync()
    assert {world.show(user)["lines"][-1]["text"] for user in (GM, "bob")} == {f"{who} changes Ann: Shooting → 3."}
