"""A fight that was left open, and a later one with the same investigators."""

from dataclasses import replace

import pytest

from tests.bridge.actors.sheets import ability
from tests.bridge.foundry.world import PASS, UNDO, World, foe, party

WON = {"do": "set", "targets": ["Thug", "Brute"], "surrendered": True}
ASKING = {"do": "scare", "targets": ["Ann"], "loss": 3}


def two_fights(last_command):
    tokens = party()
    tokens[0].actor["items"].append(ability("Stability", 8))
    earlier = World(*tokens, rules={"stability": True}).start()
    earlier.play(last_command)
    later = World(*(replace(token, id=f"later-{token.id}") for token in tokens[:2]), foe("Ghoul")).start()
    for token in tokens[:2]:
        token.in_later_fight = True
    return earlier, later


@pytest.mark.parametrize("left_at", [WON, PASS, ASKING])
@pytest.mark.parametrize(
    "command",
    [
        {"do": "effect", "targets": ["Ann"], "effect": "Cursed"},
        {"do": "effect", "targets": ["Ann"], "effect": "dazed"},
        {"do": "damage", "targets": ["Ann"], "amount": 11},
        {"do": "damage", "targets": ["Ann"], "amount": 23},
    ],
)
def test_the_earlier_fight_leaves_the_later_ones_statuses_alone(left_at, command):
    earlier, later = two_fights(left_at)
    later.play(command)
    if later.stored["state"].get("pending"):
        later.play({"do": "answer", "value": 0}, 6)
    statuses, cards = [*later["Ann"].statuses], len(earlier.cards)
    assert statuses
    assert (earlier.sync()["Ann"].statuses, len(earlier.cards)) == (statuses, cards)
    later.play(UNDO)
    assert earlier.sync()["Ann"].statuses == []


@pytest.mark.parametrize("left_at", [WON, PASS])
def test_the_earlier_fight_leaves_what_is_carried_from_a_later_one_that_has_ended(left_at):
    earlier, later = two_fights(left_at)
    later.play({"do": "effect", "targets": ["Ann"], "effect": "Cursed"})
    earlier.sync()["Ann"].in_later_fight = False
    ann = earlier.sync()["Ann"]
    assert (len(ann.statuses), "Cursed" in ann.actor["flags"]["scuffle"]["carried"]) == (1, True)


def test_an_unfinished_fight_keeps_the_statuses_again_once_it_is_played_on():
    earlier, _ = two_fights(PASS)
    earlier.sync()["Ann"].in_later_fight = False
    earlier.play({"do": "effect", "targets": ["Ann"], "effect": "dazed"})
    assert earlier["Ann"].statuses == ["dazed"]
