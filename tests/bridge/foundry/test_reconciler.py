"""Where the sheet and the fight have both changed, neither overwrites the other."""

import json
from copy import deepcopy

import pytest

from tests.bridge.actors.sheets import ability, weapon
from tests.bridge.foundry.late_world import NEWEST
from tests.bridge.foundry.test_sheet_attacks import Press, costs
from tests.bridge.foundry.test_stability import brave
from tests.bridge.foundry.world import GM, PASS, SHOT, UNDO, Refused, World, foe, gun, party, pc


def test_an_edit_made_during_a_question_adds_to_its_result_and_the_card_says_so():
    world = brave(8)
    world.play({"do": "scare", "loss": 4, "targets": ["Ann"]})
    world["Ann"].item("Stability")["pool"], world["Ann"].editors = 7, {"id-Stability": "Pat"}
    world.sync().play({"do": "answer", "value": 1}, 1, user="ann")
    assert (world["Ann"].pool("Stability"), world.fighter("Ann")["pools"]["stability"]) == (2, 2)
    assert [text.endswith("Pat changes Ann: Stability → 2.") for text in world.texts()] == [True]


@pytest.mark.parametrize(("spent", "left"), [(1, 5), (2, 4), (7, 0), (-1, 7)])
def test_an_edit_to_a_sheet_that_is_behind_the_fight_adds_to_it(spent, left):
    world = World().start()
    world.play(SHOT, 1, sync=False)
    world["Ann"].item("Shooting")["pool"] -= spent
    world["Ann"].item("Pistol")["ammo"]["value"] -= 1
    assert costs(world.sync()) == (left, 3)


def test_healing_on_both_sides_stops_at_the_rating():
    world = World().start()
    world.hurt("Thug", 3)
    world.play({"do": "heal", "targets": ["Thug"], "amount": 2}, sync=False)
    world["Thug"].item("Health")["pool"] += 2
    assert (world.sync().fighter("Thug")["health"], world["Thug"].pool()) == (7, 7)


@pytest.mark.parametrize(("spent", "left"), [(0, 6), (1, 5), (-2, 8)])
def test_our_own_write_is_no_edit_though_the_tab_that_made_it_has_closed(spent, left):
    world = World().start()
    for write in world.play(SHOT, 1, sync=False)["writes"]:
        world.write(write)
    world["Ann"].item("Shooting")["pool"] -= spent
    assert costs(world.sync()) == (left, 4)


@pytest.mark.parametrize(("last", "lost"), [(6, -1), (7, -2)], ids=["ours", "theirs"])
def test_when_two_writes_cross_the_one_that_lands_first_still_counts(last, lost):
    world = World().start()
    for write in world.play(SHOT, 1, sync=False)["writes"]:
        world.write(write)
    world["Ann"].item("Shooting")["pool"], world["Ann"].overwritten = last, {"id-Shooting pool": lost}
    assert costs(world.sync()) == (5, 4)


def test_a_former_tabs_late_write_is_no_edit():
    world = World().start()
    *_, late = world.hurt("Bob", 1, sync=False)["writes"]
    world.hurt("Bob", 1)
    world.write(late | {"was": {}})
    assert (world["Bob"].pool(), world.sync()["Bob"].pool(), world.revision) == (9, 8, 2)


def test_another_fights_write_to_the_same_sheet_is_an_edit():
    one = World().start()
    other = World(one["Ann"], foe("Ghoul")).start()
    one.hurt("Ann", 2, sync=False)
    other.hurt("Ann", 3)
    assert [world.sync().fighter("Ann")["health"] for world in (one, other)] == [5, 5]


@pytest.mark.parametrize("stamp", [7, "{", "[1]", '["%s", "w", 3]', '["%s", "w", {"field:weapons": 1}]'])
def test_a_stamp_that_cannot_be_read_is_passed_over(stamp):
    world = World().start()
    item = world["Ann"].actor["items"][0]
    item["flags"] = {"scuffle": {"synced": stamp.replace("%s", world.id) if isinstance(stamp, str) else stamp}}
    world.hurt("Ann", 2)
    assert (world["Ann"].pool(), world.revision) == (8, 1)


def test_a_second_attack_from_the_sheet_does_not_refund_one_from_the_window():
    world = World(pc("Ann", "ann", shooting=6), foe("Thug")).start()
    world.play({"do": "set", "target": "Ann", "attacks": 2})
    world.play(SHOT, 1, sync=False)
    Press(world, 1, 1, spend=1).pay(sync=False).send()
    assert costs(world) == (3, 3)


def test_deleting_whoever_is_asked_settles_the_question_and_their_sheet_gets_the_result():
    world = brave(8)
    world.play({"do": "scare", "loss": 4})
    ann, world.faces = world["Ann"], [1]
    world.delete("Ann")
    assert (ann.pool("Stability"), world.view["pending"]["fighter"]) == (4, "Bob")
    assert world.notices == ["Ann was deleted while being asked a question, and is taken to have spent nothing."]
    world.play({"do": "answer", "value": 0}, 6)
    assert ("Ann" in world.view["order"], "Ann loses 4" in world.texts()[0]) == (False, True)


@pytest.mark.parametrize("leave", [lambda world: world.delete("Thug"), World.end], ids=["deleted", "ended"])
def test_a_result_that_was_still_to_be_written_reaches_the_sheet_of_one_who_has_left(leave):
    world = World().start()
    thug = world["Thug"]
    world.hurt("Thug", 20, sync=False)
    leave(world)
    assert (thug.pool(), thug.statuses, len(world.cards)) == (-13, ["dead"], 1)


def test_a_sheet_that_refuses_its_last_write_does_not_keep_its_fighter_in_the_fight():
    world = World().start()
    world.hurt("Thug", 2, sync=False)
    world["Thug"].refused = True
    world.delete("Thug")
    assert "Thug" not in world.view["order"]


def test_a_combatant_with_no_token_is_removed_and_keeps_its_row_and_its_secret():
    world = World(*party(), foe("Lurker", hidden=True)).start()
    world.hurt("Lurker", 2, sync=False)
    lurker = deepcopy(token := world["Lurker"])
    world.delete_token("Lurker")
    assert ("Lurker" in world.sync().view["order"], token, len(world.turns)) == (False, lurker, 5)
    assert "Lurker" not in world.shown_to_players()


def test_the_newest_systems_sheet_is_told_the_ability_of_the_weapon_in_hand():
    world = World(pc("Ann", "ann", gun(), weapon("Knife", "Scuffling", -1)), foe("Thug"), system=NEWEST).start()
    system = world["Ann"].actor["system"]
    assert (system["initiativeAbility"], "initiativeAbility" in world["Thug"].actor["system"]) == ("Shooting", False)
    system["initiativeAbility"] = "Athletics"
    assert world.sync()["Ann"].actor["system"]["initiativeAbility"] == "Athletics"
    world.play({"do": "switch", "weapon": "Knife"})
    assert system["initiativeAbility"] == "Scuffling"
    world.play(UNDO)
    assert system["initiativeAbility"] == "Shooting"


def test_a_players_next_turn_passes_only_their_own_and_the_log_names_them():
    world = World().start()
    for user in ("bob", "ann"):
        world.send({"kind": "step", "forward": True, "round": 2}, user)
    assert (world.view["turn"], ["that you own" in notice for notice in world.notices]) == ("Bob", [True])
    assert world.show(GM)["lines"][-1]["text"].endswith("Ann pressed the tracker's button.")


def test_a_public_card_holds_none_of_the_gms_text():
    world = World().start()
    world.play(SHOT, 6, 3)
    assert ("Health 7" in world.texts("gm")[0], "Health" in json.dumps(world.cards)) == (True, False)


@pytest.mark.parametrize(("care", "health", "statuses"), [(True, -7, ["seriouslyWounded"]), (False, -12, ["dead"])])
def test_a_rest_asks_about_the_bleeding_and_the_sheet_follows_but_sanity_stays_spent(care, health, statuses):
    tokens = party()[:3]
    tokens[0].actor["items"] += [ability("Sanity", 8, pool=3), ability("Driving", 4, pool=1)]
    world = World(*tokens).start()
    world.play(PASS)
    world.play({"do": "set", "target": "Bob", "health": -7, "conscious": True})
    world.hurt("Thug", 30)
    assert world.screen(GM)["bleeding"]["lines"] == ["Bob is bleeding, and dies in 2 h 30 min without care."]
    with pytest.raises(Refused) as caught:
        world.play({"do": "rest", "days": 1})
    world.play({"do": "rest", "minutes": 300, "care": care})
    assert (caught.value.code, world["Bob"].pool(), world["Bob"].statuses, len(world.cards)) == (
        "bleeding",
        health,
        statuses,
        2,
    )
    world.play({"do": "rest", "case": True})
    assert (world["Ann"].pool("Sanity"), world["Ann"].pool("Driving")) == (3, 4)


def test_a_player_whose_fighter_fled_gives_aid_once_the_fight_is_won():
    tokens = party()[:3]
    tokens[0].actor["items"].append(ability("Medic", 4))
    world = World(*tokens).start()
    world.play({"do": "flee"}, 6)
    world.hurt("Bob", 4)
    world.hurt("Thug", 30)
    assert world.fighter("Ann")["fled"]
    world.play({"do": "aid", "healer": "Ann", "target": "Bob", "points": 1}, user="ann")
    assert (world["Bob"].pool(), world["Ann"].pool("Medic")) == (8, 3)
