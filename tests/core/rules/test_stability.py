"""M1 to M4, and the resisting test."""

import json

import pytest

from scuffle import SeededDice
from tests.core.scenes import Scene, duel, fighter, only, pool, scene, types

ON = {"stability": True}


def stability(fight, name="Ann"):
    return fight[name]["pools"]["stability"]


def scare(fight, loss, die, spend=0):
    """Ann's test, with her answer if she is asked."""
    asked = stability(fight) > 0
    events = fight.do("scare", *[die] * (not asked), loss=loss)
    return events + (fight.do("answer", die, value=spend) if asked else [])


def rating(fight):
    return fight.to_encounter()["investigators"][0]["abilities"]["stability"]["rating"]


def test_M1_tests_in_file_order_those_who_can_be_scared():
    numb = {"stability": pool(0)}
    party = [
        *(fighter("A", **numb), fighter("Unrated"), fighter("Out", conscious=False, **numb)),
        *(fighter("Gone", fled=True, **numb), fighter("B", surrendered=True, **numb)),
    ]
    fight = scene(party, fighter("Foe", stability=5), fighter("Witness", stability=5))
    fight.do("scare", 5, 4, loss=3)
    assert [stability(fight, name) for name in ("A", "B", "Out", "Foe")] == [0, -3, 0, 5]
    fight.do("scare", 2, 1, loss=2, difficulty=2, targets=["Witness", "Foe"])
    assert [stability(fight, name) for name in ("Foe", "Witness")] == [5, 3]


def test_M1_sets_the_difficulty_before_the_spend():
    fight = duel(stability=2)
    assert only(scare(fight, 4, 2, spend=2), "test")["difficulty"] == 4
    assert (stability(fight), fight["Ann"]["mind"]) == (0, "shaken")


@pytest.mark.parametrize("name", ["Composure", "Самообладание"])
def test_M1_takes_the_highest_pool_of_any_name_and_keeps_the_name(name):
    fight = duel(stability=pool(2), abilities={name: 6})
    fight.do("scare", loss=3)
    fight.do("answer", 1, value=1)
    assert (fight["Ann"]["pools"][name.lower()], stability(fight)) == (2, 2)


def test_M1_asks_each_player_across_a_save_and_is_one_undo():
    fight = scene([fighter("Ann", stability=6), fighter("Bob", stability=6)], fighter("Foe"))
    fight.do("scare", loss=4)
    fight.do("answer", 1, value=1, by="Ann")
    fight = fight.reopened()
    fight.refuses("not_your_turn", "answer", value=1, by="Ann")
    fight.do("auto", 3)
    assert (stability(fight), stability(fight, "Bob"), fight.turn, fight.pending) == (1, 2, "Ann", None)
    fight.do("undo")
    assert (stability(fight), stability(fight, "Bob"), "rules" in fight.to_encounter()) == (6, 6, False)
    scare(fight, 4, 1)
    assert stability(fight) == 2


def test_M1_warns_when_nobody_is_tested():
    assert only(duel().do("scare", loss=3), "warning")["code"] == "nobody_to_scare"


def test_M2_caps_failures_at_the_worst_loss_faced_and_spends_are_extra():
    fight = duel(stability=20)
    scare(fight, 5, 6)
    scare(fight, 3, 1, spend=2)
    assert stability(fight) == 15
    fight = fight.reopened()
    scare(fight, 3, 1)
    assert stability(fight) == 13
    assert types(fight.do("scare", loss=5)) == ["scare", "hardened"]
    scare(fight, 6, 1)
    assert stability(fight) == 12


def test_M2_counts_for_each_fighter_and_for_one_scene():
    fight = scene([fighter("Ann", stability=9), fighter("Bob", stability=pool(0))], fighter("Foe"))
    fight.do("scare", 6, loss=8, targets=["Bob"])
    fight.do("set", target="Bob", fled=True)
    scare(fight, 2, 1)
    assert types(fight.do("scare", loss=2)) == ["scare", "hardened"]
    assert types(Scene(fight.to_encounter()).do("scare", loss=2)) == ["scare", "hardened"]
    fight = Scene(fight.party())
    fight.do("set", target="Bob", fled=True)
    scare(fight, 2, 1)
    assert stability(fight) == 5


@pytest.mark.parametrize(
    ("points", "mind"), [(1, "steady"), (0, "shaken"), (-5, "shaken"), (-6, "broken"), (-11, "broken"), (-12, "lost")]
)
def test_M3_follows_the_pool_while_it_is_on(points, mind):
    fight = scene(fighter("Ann", stability=pool(points)), fighter("Foe"), **ON)
    assert (fight["Ann"]["mind"], fight["Ann"]["active"], fight["Foe"]["mind"]) == (mind, mind != "lost", "steady")
    assert only(fight.do("test", 1, target="Ann", ability="athletics"), "test")["difficulty"] == 4 + (points < 1)
    fight.do("rules", stability=False)
    assert (fight["Ann"]["mind"], fight["Ann"]["active"]) == ("steady", True)


def test_M3_adds_to_being_hurt_and_is_turned_on_by_a_scare_before_its_tests():
    fight = duel(stability=pool(0), health=pool(0))
    assert fight.difficulty() == 4
    assert (only(scare(fight, 1, 6), "test")["difficulty"], fight.difficulty()) == (6, 5)


def test_M3_takes_a_point_of_rating_only_on_the_way_past_minus_6():
    fight = duel(stability=pool(-3))
    assert [(scare(fight, loss, 1) and rating(fight), stability(fight)) for loss in (2, 3, 4)] == [
        (10, -5),
        (9, -6),
        (9, -7),
    ]
    fight = duel(stability=pool(-3))
    scare(fight, 9, 1)
    assert (rating(fight), fight["Ann"]["mind"], fight.winner) == (9, "lost", "opponents")


def test_M3_leaves_no_rating_below_0():
    fight = duel(stability=pool(-5, 0))
    scare(fight, 1, 1)
    assert (fight["Ann"]["mind"], fight.to_encounter()["investigators"][0]["abilities"]["stability"]) == (
        "broken",
        pool(-6, 0),
    )


def test_M3_only_set_brings_back_the_lost():
    fight = duel(stability=pool(-11), rules=ON)
    scare(fight, 1, 1)
    fight.do("refresh", targets=["Ann"], ability="stability")
    assert [one["Ann"]["mind"] for one in (fight, fight.reopened(), Scene(fight.to_encounter()))] == ["lost"] * 3
    fight.do("set", target="Ann", pools={"stability": -7})
    assert (fight["Ann"]["mind"], fight["Ann"]["active"], fight.winner) == ("broken", True, None)
    fight.do("refresh", targets=["Ann"], ability="stability", points=2)
    assert fight["Ann"]["mind"] == "shaken"


def haunted():
    foes = [fighter("Ghoul", fear=3), fighter("Wight", fear=5), fighter("God", fear=9, conscious=False)]
    return scene(fighter("Ann", stability=9, fear=7), foes)


def test_M4_is_the_default_loss():
    assert only(haunted().do("scare"), "scare")["loss"] == 5
    duel(stability=5).refuses("invalid_command", "scare")


@pytest.mark.parametrize(("before", "scares"), [(None, [5]), (4, [5]), (5, [])])
def test_M4_opens_automatic_play_until_a_scare_has_matched_it(before, scares):
    fight = haunted()
    if before:
        scare(fight, before, 6)
    fight = fight.reopened()
    fight.dice = SeededDice(1)
    events = fight.play_out()
    assert [event["loss"] for event in events if event["type"] == "scare"] == scares
    assert events[0]["type"] == ("scare" if scares else "attack")


def test_a_resisting_test_asks_only_those_with_points_who_answer_questions():
    foes = [fighter("Foe", stability=5), fighter("Boss", stability=5, manual=True)]
    fight = scene(fighter("Ann", stability=pool(0)), foes)
    events = fight.do("scare", 6, 4, loss=1, targets=["Ann", "Foe", "Boss"])
    assert ([event["spend"] for event in events if event["type"] == "test"], fight.pending) == (
        [0, 0],
        ("spend", "Boss"),
    )
    fight.refuses("overspend", "answer", value=6)
    fight.refuses("bad_answer", "answer", value=True)


def test_a_resisting_test_counts_a_bonus_and_moves_no_spend_list():
    fight = duel(stability={"rating": 5, "bonus": 1}, spend=[3, 0])
    assert only(scare(fight, 2, 2, spend=1), "test")["success"]
    assert only(fight.do("auto", 1, 1), "attack")["spend"] == 3


def test_M3_a_save_that_has_lost_the_pool_reads_it_as_empty():
    save = json.loads(duel(stability=5, rules=ON).save())
    del next(iter(save["state"]["fighters"].values()))["pools"]["stability"]
    fight = Scene(save)
    assert fight["Ann"]["mind"] == "shaken"
    fight.do("scare", 1, loss=2)
    assert stability(fight) == -2
