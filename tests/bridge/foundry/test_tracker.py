"""Foundry's own tracker, kept in step."""

from itertools import permutations

import pytest

from tests.bridge.foundry.world import PASS, REDO, UNDO, Token, World, foe, party, pc

NAMES = ["Ann", "Bob", "Thug", "Brute"]


def test_it_shows_our_order_and_turn_through_an_act_a_new_round_and_undo():
    world = World(*reversed(party())).start()
    assert world.listed == (NAMES, "Ann")
    world.play({"do": "act"})
    assert world.listed == ([*NAMES[1:], "Ann"], "Bob")
    for _ in range(3):
        world.play(PASS)
    assert (world.tracker["round"], world.listed[1]) == (2, "Bob")
    world.play(UNDO)
    assert (world.tracker["round"], world.listed[1]) == (1, "Brute")


def test_an_interrupt_takes_the_marker_and_gives_it_back():
    world = World().start()
    world.play({"do": "interrupt", "target": "Brute"})
    assert world.listed == (NAMES, "Brute")
    world.press(rounds=1)
    assert (world.tracker["round"], world.listed) == (1, (NAMES, "Ann"))


def test_bystanders_and_unreadable_sheets_are_listed_last_and_stay_there():
    world = World(Token("Crate", None), *party()).start(corrections={"c-Ann": {"side": "bystanders"}})
    listed = ["Bob", "Thug", "Brute", "Crate", "Ann"]
    world.drag("Ann", *listed[:4])
    assert (world.listed, world.revision) == ((listed, "Bob"), 0)
    assert [(each["text"][:25], each["repairs"]) for each in world.out_of_step] == [("Crate is not in the fight", [])]


@pytest.mark.parametrize("order", list(permutations(NAMES))[1:], ids=" ".join)
def test_any_order_made_in_the_tracker_is_the_order_played(order):
    world = World().start()
    world.drag(*order)
    assert (world.view["order"], world.listed) == (list(order), (list(order), order[0]))


@pytest.mark.parametrize(("order", "moved"), [([*NAMES[1:], "Ann"], "Ann"), (["Brute", *NAMES[:3]], "Brute")])
def test_one_drag_up_or_down_is_one_move(order, moved):
    world = World().start()
    world.drag(*order)
    assert [each["command"]["target"] for each in world.resolved] == [world[moved].id]
    world.play(UNDO)
    assert world.listed[0] == NAMES


def test_in_group_order_a_drag_stays_within_its_side():
    world = World().start(rules={"order": "group"})
    world.drag("Bob", "Ann", *world.listed[0][2:])
    before = world.listed[0]
    assert before[:2] == ["Bob", "Ann"]
    world.drag(before[3], *before[:3])
    assert (world.listed[0], len(world.notices)) == (before, 1)


def test_while_a_question_is_pending_the_tracker_is_put_back_and_members_wait():
    world = World().start()
    world.play(PASS)
    world.hurt("Bob", 13)
    world.drag(*reversed(NAMES))
    world.press()
    assert (world.listed, len(world.notices)) == ((NAMES, "Bob"), 2)
    world.add(foe("Late"))
    world.delete("Thug")
    world.play({"do": "answer", "value": 0}, 6)
    assert world.view["order"] == ["Ann", "Bob", "Brute", "Late"]


def test_next_turn_next_round_and_going_back():
    world = World().start()
    world.press()
    assert world.listed[1] == "Bob"
    world.press(forward=False)
    assert (world.listed[1], len(world.notices)) == ("Bob", 1)
    world.press(rounds=1)
    assert (world.tracker["round"], world.listed[1], world.revision) == (2, "Ann", 4)


def test_next_turn_is_one_pass_even_when_the_system_skips_the_wrong_combatants():
    ann, bob, thug, brute = party()
    ann.defeated = bob.defeated = True
    world = World(thug, brute, pc("Cy", "cy", shooting=2), foe("Dee", shooting=1), bob, ann).start()
    world.tracker["skip_defeated"] = True
    world.play(PASS)
    # The fourth row has the turn, and the last two created are defeated: the system starts a new round.
    assert world.listed == ([*NAMES, "Cy", "Dee"], "Brute")
    world.press(rounds=1)
    assert (world.tracker["round"], world.listed[1]) == (1, "Cy")


def test_five_added_at_once_are_one_join_and_its_undo_leaves_them_out():
    world = World().start()
    world.play(PASS)
    world.add(*(foe("Goon", id=f"goon-{n}") for n in range(5)))
    assert world.view["order"] == NAMES + [f"Goon {n}" for n in range(1, 6)]
    world.play(UNDO)
    assert (world.view["order"], len(world.turns)) == (NAMES, 9)
    world.play(REDO)
    assert len(world.view["order"]) == 9
    world.play(UNDO)
    world.repair(world.out_of_step[3], "rejoin")
    assert world.view["order"] == [*NAMES, "Goon 4"]


def test_a_deletion_keeps_the_turn_and_its_undo_lets_older_commands_be_undone():
    world = World().start()
    world.play(PASS)
    world.delete("Ann")
    assert world.listed == (NAMES[1:], "Bob")
    world.play(UNDO)
    world.play(UNDO)
    assert (world.view["turn"], world.listed) == ("Ann", (NAMES[1:], None))
    world.press()
    assert world.listed[1] == "Bob"


def test_our_turn_changes_fire_the_hooks_that_the_systems_own_do():
    def fired(reply):
        return reply["turn_change"] and tuple(reply["turn_change"].values())

    world = World()
    assert fired(world.send({"kind": "start"})) == ("combatStart", 1)
    assert fired(world.hurt("Bob", 1)) is None
    # The next fighter slides into the same row.
    assert fired(world.play({"do": "act"})) == ("combatTurn", 1)
    assert fired(world.play(UNDO)) == ("combatTurn", -1)
    assert [fired(world.play(PASS)) for _ in NAMES] == [("combatTurn", 1)] * 3 + [("combatRound", 1)]
    assert fired(world.play(UNDO)) == ("combatRound", -1)
    world.delete("Ann", sync=False)
    assert fired(world.send({"kind": "sync"})) is None
    world.play(PASS)
    world.record = None
    assert fired(world.send({"kind": "start"})) is None


def test_a_press_that_the_system_has_announced_is_not_announced_again_and_a_refused_one_is_taken_back():
    world = World().start()
    world.tracker["turn"] = 1
    assert world.send({"kind": "step", "forward": True, "round": 1})["turn_change"] is None
    world.tracker["turn"] = 0
    reply = world.send({"kind": "step", "forward": False, "round": 1})
    assert reply["turn_change"] == {"hook": "combatTurn", "direction": 1}
    assert [refusal["user"] for refusal in reply["notices"]] == ["gm"]
