"""The tracker's skull: two writes, in either order or alone."""

import pytest

from tests.bridge.foundry.late_world import NEWEST, LateWorld
from tests.bridge.foundry.world import PASS, UNDO, World

WAYS = [("defeated", "dead"), ("dead", "defeated"), ("defeated",), ("dead",)]


def click(world, name, on, marks=WAYS[0], *, apart=True):
    for mark in marks:
        world.mark(name, mark, on)
        if apart:
            world.sync()
    return world.sync()


def all_about(world, name):
    token = world[name]
    return world.entry(name), world.fighter(name), token.pool(), list(token.statuses), token.defeated


@pytest.mark.parametrize("off", WAYS, ids=" ".join)
@pytest.mark.parametrize("on", WAYS, ids=" ".join)
@pytest.mark.parametrize(("apart", "later"), [(True, False), (False, True), (True, True)])
def test_on_is_out_of_the_fight_and_off_is_as_before(on, off, apart, later):
    world = LateWorld(**({"system": NEWEST} if later else {})).start()
    world.hurt("Thug", 8, 6)
    before = all_about(world.rest(), "Thug")
    click(world, "Thug", True, on, apart=apart)
    assert (world.fighter("Thug")["active"], world["Thug"].pool(), world["Thug"].defeated) == (False, -1, True)
    assert ("dead" in world["Thug"].statuses) == ("dead" in on)
    if later:
        world.play(PASS)
    click(world, "Thug", False, off if "dead" in on else ["defeated"], apart=apart)
    assert (all_about(world, "Thug"), world.notices) == (before, [])


def test_a_slip_gives_back_the_turn_and_the_hold():
    world = World().start()
    world.play({"do": "gunpoint", "holder": "Ann", "target": "Thug", "distance": 4})
    before = world.stored["state"]
    assert click(world, "Ann", True).view["turn"] == "Bob"
    after = click(world, "Ann", False).stored["state"]
    assert after | {"revision": 0, "seq": 0} == before | {"revision": 0, "seq": 0}


def test_undo_takes_the_skull_off():
    world = click(World().start(), "Ann", True)
    world.play(UNDO)
    assert (world["Ann"].statuses, world["Ann"].defeated, world.revision) == ([], False, 2)


def test_one_who_surrendered_has_still_surrendered_after_two_clicks():
    world = World().start()
    world.play({"do": "set", "target": "Thug", "surrendered": True})
    before = all_about(world, "Thug")
    for on in (True, False):
        click(world, "Thug", on, ["dead"])
    assert all_about(world, "Thug") == before
    assert click(world, "Thug", False).fighter("Thug")["active"]
    assert click(world, "Thug", True).entry("Thug") == before[0]


@pytest.mark.parametrize("damage", [14, 20])
def test_it_cannot_bring_back_the_badly_hurt_and_says_so(damage):
    world = World().start()
    world.hurt("Thug", damage, 1)
    before = all_about(world, "Thug")
    assert all_about(click(world, "Thug", False, apart=False), "Thug") == before
    assert world.notices == ["Thug is too badly hurt to fight. To bring them back, raise their Health."]
