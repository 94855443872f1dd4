"""Sheets and fighters, kept in step."""

from dataclasses import replace

import pytest

from tests.bridge.actors.sheets import ability
from tests.bridge.foundry.world import PASS, SHOT, UNDO, Token, World, foe, gun, party, pc

EDITS = {
    "health": lambda token: token.item("Health").update(pool=4),
    "pool": lambda token: token.item("Shooting").update(pool=1),
    "rating": lambda token: token.item("Shooting").update(rating=9),
    "ability to 0": lambda token: token.item("Scuffling").update(rating=0, pool=0),
    "unconscious": lambda token: token.statuses.append("unconscious"),
    "dead": lambda token: token.statuses.append("dead"),
    "defeated": lambda token: setattr(token, "defeated", True),
}
ONLY_READ = {
    "name": lambda token: setattr(token, "name", "Boss"),
    "armour": lambda token: token.actor["system"]["stats"].update(armor=2),
    "threshold": lambda token: token.actor["system"]["stats"].update(hitThreshold=5),
    "damage": lambda token: token.item("Pistol").update(damage=1),
    "new weapon": lambda token: token.actor["items"].append(gun("Derringer", -1)),
    "no weapon": lambda token: token.actor["items"].pop(),
    "new ability": lambda token: token.actor["items"].append(ability("Athletics", 5)),
}


def values(token):
    pools = [(item["system"].get("rating"), item["system"].get("pool")) for item in token.actor["items"]]
    return pools, list(token.statuses), token.defeated


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_is_one_command_whose_undo_restores_the_sheet(edit):
    world = World().start()
    before, sheet = world.entry("Thug"), values(world["Thug"])
    EDITS[edit](world["Thug"])
    world.sync()
    assert (world.revision, world.notices) == (1, [])
    assert world.entry("Thug") != before
    world.play(UNDO)
    assert (world.revision, world.entry("Thug"), values(world["Thug"])) == (2, before, sheet)


@pytest.mark.parametrize("edit", EDITS | ONLY_READ)
@pytest.mark.parametrize("pending", [False, True])
def test_an_edit_gives_the_fighter_that_the_edited_sheet_would_have(edit, pending):
    fresh, world = World(), World().start()
    if pending:
        world.hurt("Bob", 13)
    for each in (fresh, world):
        (EDITS | ONLY_READ)[edit](each["Thug"])
    edited = values(world["c-Thug"])
    world.sync()
    if pending:
        assert (world.revision, values(world["c-Thug"])) == (1, edited)
        world.play({"do": "answer", "value": 0}, 6)
    name = world["c-Thug"].name
    got, wanted = world.entry(name), fresh.start().entry(name)
    if edit == "ability to 0":
        assert got["abilities"].pop("scuffling") == 0
    assert (got, world.notices) == (wanted, [])


def test_an_edit_back_to_the_old_value_counts():
    world = World().start()
    world.hurt("Thug", 3)
    world["Thug"].item("Health")["pool"] = 7
    assert world.sync().fighter("Thug")["health"] == 7


def test_an_edit_to_a_weapon_keeps_the_one_in_hand():
    world = World(pc("Ann", "ann", gun(), gun("Rifle", 1)), foe("Thug")).start()
    for held in ("Pistol", "Rifle", "fist"):
        if world.fighter("Ann")["weapon"] != held:
            world.play({"do": "interrupt", "target": "Ann"})
            world.play({"do": "switch", "weapon": held})
        world["Ann"].item("Pistol")["damage"] += 1
        assert world.sync().fighter("Ann")["weapon"] == held


def test_health_goes_below_a_stock_npcs_floor_and_the_marks_follow():
    world, seen = World().start(), []
    thug = world["Thug"]
    for amount, face in ((8, 6), (3, 1), (9, 6)):
        world.hurt("Thug", amount, face)
        seen.append((thug.pool(), list(thug.statuses), thug.defeated))
    assert seen == [(-1, ["hurt"], False), (-4, ["hurt", "unconscious"], True), (-13, ["dead"], True)]
    for _ in seen:
        world.play(UNDO)
    assert (thug.pool(), thug.statuses, thug.defeated) == (7, [], False)


def test_health_above_the_rating_stays_in_the_fight_though_the_write_is_never_confirmed():
    world = World().start()
    world.hurt("Thug", 3)
    for write in world.play({"do": "set", "target": "Thug", "health": 12}, sync=False)["writes"]:
        world.write(write)
    assert (world.sync().fighter("Thug")["health"], world["Thug"].pool()) == (12, 7)
    world.hurt("Thug", 6)
    assert world["Thug"].pool() == 6


@pytest.mark.parametrize(("typed", "health"), [(-12, -12), (5, 5)])
def test_taking_the_dead_status_off_keeps_any_health_typed_with_it(typed, health):
    world = World().start()
    world.hurt("Thug", 19)
    world["Thug"].statuses.clear()
    world["Thug"].item("Health")["pool"] = typed
    assert world.sync().fighter("Thug")["health"] == world["Thug"].pool() == health


def test_clearing_the_defeated_mark_wakes():
    world = World().start()
    world.hurt("Thug", 11, 1)
    world["Thug"].defeated = False
    assert (world.sync().fighter("Thug")["active"], world["Thug"].statuses) == (True, ["hurt"])


def test_linked_tokens_keep_their_own_health_until_one_is_left():
    thug = foe("Thug")
    world = World(pc("Ann", "ann"), thug, replace(thug, id="twin", token="twin")).start()
    world.hurt("Thug 2", 3)
    thug.actor["system"]["stats"]["armor"] = 1
    world.sync()
    assert [world.fighter(f"Thug {n}")["health"] for n in (1, 2)] == [7, 4]
    assert (thug.pool(), world.entry("Thug 2")["armor"]) == (7, 1)
    world.delete("c-Thug")
    assert (world.fighter("Thug 2")["health"], thug.pool(), world.notices) == (4, 4, [])


def test_tokens_that_share_a_name_are_numbered_and_written_apart():
    world = World(pc("Ann", "ann"), foe("Thug", id="a"), foe("thug", id="b"), foe("Thug 1", id="c")).start()
    assert sorted(world.view["order"]) == ["Ann", "Thug 1", "Thug 2", "thug 3"]
    world.play(SHOT | {"target": "thug 3"})
    assert [world[each].pool() for each in "abc"] == [7, 4, 7]
    world["a"].name = "Ann"
    assert "Ann 1" in world.sync().view["order"]


def test_a_sheet_that_becomes_readable_joins():
    world = World(*party(), Token("Late", None)).start()
    world.play(PASS)
    world["Late"].actor = foe("Late").actor
    assert world.sync().view["order"][-1] == "Late"


def test_corrections_are_remembered_but_for_surprise():
    world = World()
    typed = {"side": "investigators", "mook": True, "given": ["axe"], "hand": "axe", "ready": False, "hit_threshold": 5}
    request = {"corrections": {"c-Thug": typed | {"surprised": True}}}
    assert [write["uuid"] for write in world.send({"kind": "remember", **request})["writes"]] == [
        "Actor.Thug",
        "sheet-c-Thug",
    ]
    assert world.send({"kind": "remember", **request})["writes"] == []
    row = world.ask({"kind": "setup"})["result"]["rows"][2]
    assert row["corrections"] == typed
    entry = world.start().entry("Thug")
    assert (entry["weapons"][0], entry["hit_threshold"]) == ({"type": "axe", "ready": False}, 5)
    assert "surprised" not in entry


def test_a_base_actor_learns_only_what_all_its_tokens_agree_on():
    world = World(pc("Ann", "ann"), foe("Thug", id="a"), foe("Thug", id="b"))
    writes = world.ask({"kind": "remember", "corrections": {"a": {"mook": True}}})["writes"]
    assert [write["uuid"] for write in writes] == ["sheet-a"]


@pytest.mark.parametrize("flag", ["{", "[]", '{"side": "up"}', 7, None])
def test_damaged_corrections_are_ignored(flag):
    world = World()
    world["Thug"].actor["flags"] = {"scuffle": {"corrections": flag}}
    assert world.start().entry("Thug") == World().start().entry("Thug")
