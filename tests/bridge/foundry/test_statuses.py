"""Tokens show the fight."""

import pytest

from tests.bridge.foundry.mishaps import horror
from tests.bridge.foundry.world import REDO, UNDO, World

both_systems = pytest.mark.parametrize("newest", [False, True])


def set_pool(world, name, ability, pool):
    world.play({"do": "set", "target": name, "pools": {ability: pool}})
    return list(world.rest(world.sync)[name].statuses)


def commands(world):
    return [each["command"]["do"] for each in world.resolved]


@both_systems
@pytest.mark.parametrize(
    ("ability", "shown"),
    [("health", ["hurt", "seriouslyWounded", "dead"]), ("stability", ["shaken", "shattered", "gone"])],
)
def test_each_state_comes_and_goes_and_the_system_is_left_to_write_its_own(ability, shown, newest):
    world = horror(newest=newest)
    assert [set_pool(world, "Ann", ability, pool) for pool in (0, -6, -12)] == [[status] for status in shown]
    for expected in ([shown[1]], [shown[0]], []):
        world.play(UNDO)
        assert world.rest(world.sync)["Ann"].statuses == expected
    assert commands(world) == ["set"] * 3 + ["undo"] * 3
    assert any(write["kind"] == "status" for write in world.made) != newest


def test_the_systems_dead_status_is_no_skull_though_it_lands_after_an_undo():
    world = horror(newest=True)
    world.hurt("Thug", 20)
    world.play(UNDO)
    world.mark("Thug", "dead", True).sync()
    assert (world.rest().fighter("Thug")["active"], world["Thug"].statuses) == (True, [])
    assert commands(world) == ["damage", "undo"]


def test_the_dead_status_by_hand_counts_straight_after_a_wound():
    world = horror(newest=True)
    world.hurt("Thug", 8, 6)
    world.follow_up()
    assert not world.mark("Thug", "dead", True).sync().fighter("Thug")["active"]


def test_the_system_taking_the_dead_status_off_brings_nobody_back():
    world = horror(newest=True)
    world.mark("Thug", "dead", True).sync()
    assert set_pool(world, "Thug", "health", -1) == ["hurt", "unconscious"]
    assert not world.fighter("Thug")["active"]


@both_systems
def test_the_bar_and_the_statuses_are_mended_if_the_systems_writes_never_come(newest):
    world = horror(newest=newest)
    world.play({"do": "set", "target": "Ann", "pools": {"health": -2, "stability": -1}})
    world.late.clear()
    ann = world.rest()["Ann"]
    assert (ann.statuses, ann.actor["system"]["resources"]["health"]["value"]) == (["hurt", "shaken"], -2)


def test_a_foes_stability_shows_only_once_lost_or_if_players_see_numbers():
    world = horror()
    assert [set_pool(world, "Thug", "stability", pool) for pool in (-12, -6, 0)] == [["gone"], [], []]
    world.settings["foe_numbers"] = True
    assert world.sync()["Thug"].statuses == ["shaken"]


def test_a_mind_is_left_alone_unless_the_fight_plays_it():
    world = horror()
    set_pool(world, "Ann", "stability", 0)
    world.play({"do": "rules", "stability": False})
    assert world.mark("Bob", "shaken", True).sync()["Bob"].statuses == ["shaken"]
    assert world["Ann"].statuses == []


@pytest.mark.parametrize(("effect", "name"), [("burning", "горит"), ({"name": "a.b <i>", "rounds": 3}, "a.b <i>")])
def test_an_effect_shows_goes_with_undo_and_ends_when_taken_off_by_hand(effect, name):
    world = World(lang="ru").start()
    world.play({"do": "effect", "targets": ["Thug"], "effect": effect})
    (status,) = world["Thug"].statuses
    assert world.status_names[status] == name
    for command, shown in ((UNDO, []), (REDO, [status])):
        world.play(command)
        assert world["Thug"].statuses == shown
    world.hurt("Bob", 13)
    assert world.mark("Thug", status, False).sync()["Thug"].statuses == []
    world.play({"do": "answer", "value": 0}, 6)
    assert ("effects" in world.entry("Thug"), commands(world)[-1]) == (False, "end_effect")
    world.play(UNDO)
    assert world["Thug"].statuses == [status]


def test_a_stock_effect_put_on_by_hand_starts_and_other_statuses_are_left():
    world = World().start()
    world.mark("Ann", "burning", True).mark("Ann", "prone", True).sync()
    assert (world.entry("Ann")["effects"], world["Ann"].statuses) == (["burning"], ["burning", "prone"])


@pytest.mark.parametrize("ability", ["Stability", "Medic"])
def test_stability_and_medic_follow_the_sheet_both_ways(ability):
    world = horror()
    world.play({"do": "pay", "target": "Ann", "ability": ability.lower(), "points": 2})
    assert world["Ann"].pool(ability) == world["Ann"].item(ability)["rating"] - 2
    world.type_pool(world["Ann"], ability, 2)
    assert world.rest().fighter("Ann")["pools"][ability.lower()] == 2


def test_ending_the_combat_takes_off_the_effects_that_nothing_would_count_down():
    world = World().start()
    world.play({"do": "set", "target": "Ann", "health": -1})
    world.play({"do": "effect", "targets": ["Ann"], "effect": "Cursed"})
    lasting = list(world["Ann"].statuses)
    for effect in ("grabbed", {"name": "Blinded", "rounds": 3}):
        world.play({"do": "effect", "targets": ["Ann"], "effect": effect})
    assert (len(lasting), len(world["Ann"].statuses)) == (2, 4)
    ann = world["Ann"]
    world.end()
    assert ann.statuses == lasting
