"""What players could work out from private rolls and hidden tokens, and what they must see all the same."""

import json

import pytest

from tests.bridge.foundry.world import PASS, REDO, SHOT, UNDO, Refused, World, foe, party

PRIVATE = ("gm", "blind", "self")


def lurking():
    return World(*party(), foe("Lurker", shooting=1, hidden=True)).start()


def log(world, user, lang="en"):
    return " ".join(line["text"] for line in world.show(user, lang)["lines"])


@pytest.mark.parametrize("mode", PRIVATE)
def test_a_private_hit_has_as_many_roll_boxes_as_a_miss(mode):
    world = World().start()
    world.play(SHOT | {"spend": 0}, 6, 1, mode=mode)
    world.play(SHOT | {"spend": 0}, 1, mode=mode)
    assert ["a hit" in text for text in world.texts("gm")] == [True, False]
    assert [len(card["rolls"]) for card in world.cards.values()] == [1, 1]


def test_a_roll_among_hidden_tokens_shows_no_box():
    world = lurking()
    world.hurt("Lurker", "d", 2)
    assert [(card["mode"], card["rolls"]) for card in world.cards.values()] == [("gm", [])]


def faces(world):
    return [json.loads(roll)["total"] for card in world.cards.values() for roll in card["rolls"]]


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ({"do": "damage", "targets": ["Lurker", "Bob"], "amount": "d"}, [2]),
        ({"do": "damage", "targets": ["Bob", "Lurker"], "amount": "d+7"}, [1]),
        ({"do": "heal", "targets": ["Lurker", "Bob"], "amount": "2d"}, [3, 4]),
    ],
)
def test_a_public_card_holds_no_die_that_was_rolled_for_a_hidden_token(command, shown):
    world = lurking()
    world.play(command, 1, 2, 3, 4)
    assert faces(world) == shown


@pytest.mark.parametrize(
    ("name", "foe_numbers", "shown"), [("Lurker", True, []), ("Thug", False, []), ("Thug", True, [6, 2])]
)
def test_a_foes_dice_are_on_the_card_only_if_players_know_its_numbers(name, foe_numbers, shown):
    world = lurking()
    world.settings["foe_numbers"] = foe_numbers
    world.play({"do": "interrupt", "target": name})
    world.play({"do": "attack", "target": "Bob"}, 6, 2)
    assert faces(world) == shown


def test_a_hidden_turn_or_question_is_not_announced():
    world = lurking()
    for _ in range(4):
        world.play(PASS)
    assert (world.view["turn"], world.screen()["status"]) == ("Lurker", ["Round 1"])
    world.play({"do": "set", "target": "Lurker", "manual": True})
    world.hurt("Lurker", 9)
    assert world.view["pending"]
    assert (world.screen()["status"], world.screen()["question"]["text"]) == (["Round 1"], "The GM is deciding.")


@pytest.mark.parametrize(
    ("command", "mode"),
    [
        ({"do": "damage", "targets": ["Lurker"], "amount": 1}, "public"),
        ({"do": "set", "target": "Lurker", "armor": 1}, "public"),
        ({"do": "set", "target": "Thug", "armor": 1}, "public"),
        ({"do": "effect", "targets": ["Lurker"], "effect": "scorched"}, "public"),
        *(({"do": "damage", "targets": ["Thug"], "amount": 1}, mode) for mode in PRIVATE),
    ],
)
def test_what_players_did_not_see_is_undone_and_redone_unseen(command, mode):
    world = lurking()
    for each, how in ((command, mode), (UNDO, "public"), (REDO, "public")):
        world.play(each, mode=how)
    assert ("Undone" in log(world, "gm"), log(world, "ann"), world.screen()["latest"]) == (True, "", None)
    assert not [card for card in world.cards.values() if card["mode"] == "public"]
    assert "done" not in "".join(world.texts())


def test_those_who_saw_a_command_see_it_undone():
    world = lurking()
    world.play(SHOT, user="ann", mode="gm")
    world.play(UNDO)
    assert ["Undone" in log(world, user) for user in ("ann", "bob")] == [True, False]
    world.hurt("Thug", 1)
    world.play(UNDO)
    assert (world.texts()[-1], "Undone" in log(world, "bob")) == ("Undone: damage.", True)


@pytest.mark.parametrize("answerer", ["ann", "gm"])
@pytest.mark.parametrize("mode", PRIVATE)
def test_a_player_sees_their_own_consciousness_roll_and_no_more(mode, answerer):
    world = World().start()
    world.play({"do": "damage", "targets": ["Ann", "Thug"], "amount": 12}, mode=mode)
    world.play({"do": "answer", "value": 1}, 5, user=answerer)
    (own,) = [card for card in world.cards.values() if card["sender"] == "ann"]
    assert (own["mode"], own["rolls"]) == ("self", [])
    for text in (" ".join(own["texts"]["players.en"]), log(world, "ann")):
        assert ("5 + 1" in text, "stays conscious" in text, "Thug" in text) == (True, True, False)
    assert log(world, "bob") == ""


def test_a_blind_test_that_the_gm_rolls_stays_blind():
    world = World().start()
    world.play({"do": "test", "target": "Ann", "ability": "athletics", "difficulty": 4, "spend": 0}, mode="blind")
    assert (log(world, "ann"), len(world.cards)) == ("", 1)


@pytest.mark.parametrize(("lang", "working"), [("en", "Damage 4."), ("ru", "Урон 4.")])
def test_a_hidden_attackers_weapon_is_left_out_and_not_a_question_mark(lang, working):
    world = lurking()
    world.play({"do": "set", "target": "Lurker", "weapons": [{"type": "axe", "damage": 1}]})
    world.play({"do": "interrupt", "target": "Lurker"})
    world.play({"do": "attack", "target": "Bob"}, 6, 3)
    text = log(world, "ann", lang)
    assert (working in text, "?" in text, "(" in text) == (True, False, False)


def test_a_hidden_holder_can_be_charged():
    world = lurking()
    world.play({"do": "gunpoint", "holder": "Lurker", "target": "Ann", "distance": 2})
    (charge,) = world.screen()["turn"]["moves"][0]["options"]
    assert (charge["command"], "Someone" in charge["warning"]) == ({"do": "charge"}, True)
    world.play({"do": "charge"}, user="ann")
    assert "Ann charges Someone" in log(world, "ann")


def test_with_two_hidden_holders_the_player_is_sent_to_the_gm():
    world = lurking()
    world["Thug"].hidden = True
    for holder in ("Lurker", "Thug"):
        world.play({"do": "gunpoint", "holder": holder, "target": "Ann", "distance": 5})
    assert len(world.screen()["turn"]["moves"][0]["options"]) == 1
    with pytest.raises(Refused, match="Ask the GM"):
        world.play({"do": "charge"}, user="ann")
