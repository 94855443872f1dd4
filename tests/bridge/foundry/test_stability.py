"""Scares, and Stability on the sheets."""

import pytest

from tests.bridge.actors.sheets import ability
from tests.bridge.foundry.world import REDO, UNDO, World, party

NO_SPEND = {"do": "answer", "value": 0}


def brave(rating=4, name="Stability", **fields):
    tokens = party()
    for token in tokens[:2]:
        token.actor["items"].append(ability(name, rating, **fields))
    return World(*tokens).start()


def scare_ann(world, loss):
    world.play({"do": "scare", "loss": loss, "targets": ["Ann"]})
    world.play(NO_SPEND, 1, user="ann")


def test_each_player_is_called_for_their_own_spend_and_one_card_tells_it_all():
    world, calls = brave(), set()
    world.play({"do": "scare", "loss": 3})
    for user, spend in (("ann", 2), ("bob", 0)):
        assert [one for one in ("ann", "bob") if world.show(one)["in_control"]] == world.stored["called"] == [user]
        calls.add(world.stored["call"])
        world.play({"do": "answer", "value": spend}, 2, user=user)
    (text,) = world.texts()
    assert (len(calls), world["Ann"].pool("Stability"), world["Bob"].pool("Stability")) == (2, 2, 1)
    assert "Bob loses 3" in text
    assert [each["command"]["do"] for each in world.resolved] == ["scare"]


@pytest.mark.parametrize("linked", [{}, {"linkToResource": True, "resourceId": "stability"}], ids=["plain", "linked"])
@pytest.mark.parametrize(("rating", "name"), [(4, "Stability"), (1, "Stability"), (4, "Самообладание")])
def test_a_broken_mind_goes_to_the_sheet_and_is_not_taken_for_an_edit(rating, name, linked):
    world = brave(rating, name, **linked)
    scare_ann(world, rating + 6)
    item, broken = world["Ann"].item(name), (rating - 1, -6, "broken")
    for command, expected in ((None, broken), (UNDO, (rating, rating, "steady")), (REDO, broken)):
        if command:
            world.play(command)
        assert (item["rating"], item["pool"], world.sync().fighter("Ann")["mind"]) == expected
    assert "set" not in [each["command"]["do"] for each in world.resolved]


def test_the_lost_are_out_of_the_tracker_until_the_sheet_brings_them_back():
    world = brave()
    scare_ann(world, 16)
    assert (world["Ann"].defeated, world["Ann"].statuses, world.listed[1]) == (True, ["gone"], "Bob")
    world["Ann"].item("Stability")["pool"] = -3
    assert (world.sync().fighter("Ann")["mind"], world["Ann"].defeated) == ("shaken", False)


@pytest.mark.parametrize(
    "command",
    [
        {"do": "ambush", "side": "opponents"},
        {"do": "effect", "targets": ["Ann"], "effect": "dazed"},
        {"do": "end_effect", "targets": ["Bob"], "name": "burning"},
        {"do": "pay", "target": "Ann", "ability": "athletics", "points": 2},
        {"do": "lose", "targets": ["Ann"], "ability": "stability", "points": 6},
        {"do": "refresh", "targets": ["Ann"], "ability": "athletics"},
    ],
    ids=lambda command: command["do"],
)
def test_the_gms_ruling_has_a_card(command):
    world = brave()
    world.play({"do": "set", "target": "Bob", "effects": ["burning"]})
    world.play(command)
    (text,) = world.texts()
    assert text == " ".join(line["text"] for line in world.show()["lines"][1:]) != ""
