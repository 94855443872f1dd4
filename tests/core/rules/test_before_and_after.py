"""S3, F3 and T7."""

import pytest

from scuffle.engine.actions import CallContest
from tests.core.scenes import duel, fighter, only, pool, scene, state_of


def rolls(events, *fields):
    return [tuple(event[field] for field in fields) for event in events if event["type"] == "test"]


def surprised(fight):
    return [name for name, one in fight.view()["fighters"].items() if one["surprised"]]


def alley(abilities=None, **rules):
    party = [
        fighter("Ann", scuffling=9, abilities=abilities or {}),
        fighter("Bob", scuffling=8),
        fighter("Out", fled=True),
    ]
    foes = [
        fighter("Cur", scuffling=2, stealth_mod=2, alertness_mod=-1),
        fighter("Dog", scuffling=1, stealth_mod=1, alertness_mod=-2),
        fighter("Dead", conscious=False, stealth_mod=-3, alertness_mod=3),
    ]
    return scene(party, foes, **rules)


def test_S3_surprises_each_who_fails_against_the_clumsiest_active_foe():
    fight = alley()
    assert rolls(fight.do("ambush", 4, 5, side="opponents"), "fighter", "difficulty") == [("Ann", 5), ("Bob", 5)]
    assert (surprised(fight), fight.order[-1], fight.turn) == (["Ann"], "Ann", "Bob")
    fight.passes(4)
    assert surprised(fight) == []


@pytest.mark.parametrize(("faces", "caught"), [((3, 3), True), ((2, 3), False), ((3, 2), False), ((1, 1), False)])
def test_S3_the_investigators_all_must_pass_against_the_sharpest(faces, caught):
    fight = alley()
    assert rolls(fight.do("ambush", *faces, side="investigators"), "difficulty") == [(3,), (3,)]
    assert (fight["Cur"]["surprised"], fight["Dog"]["surprised"], fight["Ann"]["surprised"]) == (caught, caught, False)


@pytest.mark.parametrize(
    ("side", "ability"),
    [
        *(("opponents", name) for name in ("Sense Trouble", "Surveillance", "Чувство опасности")),
        *(("investigators", name) for name in ("Stealth", "Infiltration", "Скрытность")),
    ],
)
def test_S3_asks_for_a_spend_under_any_of_the_names(side, ability):
    fight = alley({ability: 5})
    fight.do("ambush", side=side)
    fight = fight.reopened()
    fight.do("answer", 1, 6, value=4)
    assert (fight["Ann"]["pools"][ability.lower()], fight["Ann"]["surprised"]) == (1, False)
    assert fight["Cur"]["surprised"] == (side == "investigators")


def test_S3_sets_up_group_order_and_in_mid_fight_sends_the_surprised_last():
    fight = alley(order="group")
    fight.do("set", target="Out", surprised=True)
    fight.do("ambush", 1, 1, side="opponents")
    assert fight.turn == "Cur"
    fight = alley()
    fight.passes()
    fight.do("ambush", 6, 1, side="opponents")
    assert (fight.order[-1], fight.passes(3), fight.round, surprised(fight)) == (
        "Bob",
        ["Cur", "Dog", "Bob"],
        2,
        ["Bob"],
    )
    fight.refuses("invalid_command", "ambush", side="bystanders")


def test_F3_a_contest_may_have_an_ability_for_each():
    fight = duel(abilities={"fleeing": pool(0, 9)}, athletics=1, foe={"athletics": 4})
    events = fight.do("contest", 2, 4, 1, between=["Ann", "Foe"], abilities=["fleeing", "athletics"])
    assert rolls(events, "fighter", "ability", "spend") == [
        ("Foe", "athletics", 2),
        ("Ann", "fleeing", 0),
        ("Foe", "athletics", 2),
    ]
    assert only(events, "contest_won")["fighter"] == "Ann"


@pytest.mark.parametrize("fields", [{}, {"abilities": ["a"]}, {"ability": "a", "abilities": ["a", "b"]}])
def test_F3_takes_one_ability_or_two(fields):
    duel().refuses("invalid_command", "contest", between=["Ann", "Foe"], **fields)


@pytest.mark.parametrize(
    ("faces", "abilities", "first", "ability"),
    [((6,), {"fleeing": 4}, "Foe", "fleeing"), ((1, 1), {}, "Ann", "athletics")],
)
def test_F3_offers_the_chase_until_the_next_command(faces, abilities, first, ability):
    fight = duel(abilities=abilities)
    fight.do("flee", *faces)
    offer = CallContest.suggested(state_of(fight.reopened()))
    assert (offer.between, offer.abilities, offer.first) == (["Ann", "Foe"], [ability, "athletics"], first)
    fight.passes()
    assert CallContest.suggested(state_of(fight)) is None


def test_T7_sets_and_removes_several_as_one_command():
    fight = alley()
    fight.do("set", targets=["Cur", "Dog"], surprised=True)
    fight.do("remove", targets=["Ann", "Cur"])
    assert (surprised(fight), "Ann" in fight.order) == (["Dog"], False)
    fight.do("undo")
    assert surprised(fight) == ["Cur", "Dog"]
    fight.do("undo")
    assert surprised(fight) == []


@pytest.mark.parametrize(
    ("code", "command"),
    [
        ("unknown_fighter", {"do": "remove", "targets": ["Cur", "Nobody"]}),
        ("bad_target", {"do": "remove", "targets": ["Cur", "cur"]}),
        ("invalid_command", {"do": "remove", "targets": []}),
        ("invalid_command", {"do": "remove"}),
        ("invalid_command", {"do": "set", "target": "Cur", "targets": ["Dog"], "mook": True}),
        ("invalid_command", {"do": "set", "targets": ["Cur", "Dog"], "name": "Pup"}),
        ("overspend", {"do": "test", "targets": ["Ann", "Dog"], "ability": "scuffling", "spend": 2}),
        ("overspend", {"do": "pay", "target": "Dog", "ability": "scuffling", "points": 2}),
        ("invalid_command", {"do": "refresh", "targets": ["Ann"], "ability": "Здоровье"}),
    ],
)
def test_T7_refuses_the_whole_command(code, command):
    alley().refuses(code, **command)


def test_T7_a_test_of_several_is_a_resisting_test_unless_it_has_a_spend():
    fight = alley()
    assert rolls(fight.do("test", 1, targets=["Cur", "Ann"], ability="scuffling"), "fighter", "spend") == [("Cur", 0)]
    assert rolls(fight.do("answer", 1, value=3), "fighter", "success") == [("Ann", True)]
    events = fight.do("test", 1, 2, targets=["Cur", "Ann"], ability="scuffling", spend=1, difficulty=3)
    assert rolls(events, "spend", "success") == [(1, False), (1, True)]


def test_T7_pays_and_refreshes_up_to_the_rating_and_uses_no_turn():
    fight = duel(foe={"shooting": pool(7, 5)})
    fight.do("pay", target="Ann", ability="Стрельба", points=5)
    left = [fight["Ann"]["pools"]["shooting"]]
    for points in (2, 9):
        fight.do("refresh", targets=["Ann", "Foe"], ability="shooting", points=points)
        left.append(fight["Ann"]["pools"]["shooting"])
    assert (left, fight["Foe"]["pools"], fight.turn) == ([3, 5, 8], {"shooting": 7}, "Ann")
    fight.do("set", target="Ann", pools={"scuffling": -2})
    fight.do("refresh", targets=["Ann", "Foe"], ability="scuffling")
    assert (fight["Ann"]["pools"]["scuffling"], fight["Foe"]["pools"]) == (8, {"shooting": 7})


@pytest.mark.parametrize(("typed", "meant"), [("shoting", "shooting"), ("composur", "composure")])
def test_T7_paying_from_no_pool_suggests_one(typed, meant):
    refusal = duel(abilities={"composure": 5}).refuses("overspend", "pay", target="Ann", ability=typed, points=1)
    assert f'mean "{meant}"' in refusal.message()


def test_T7_reaches_stability_under_any_of_its_names():
    fight = duel(abilities={"composure": 8})
    fight.do("pay", target="Ann", ability="stability", points=6)
    fight.do("refresh", targets=["Ann"], ability="stability", points=3)
    fight.do("test", 4, targets=["Ann"], ability="stability", spend=1)
    assert fight["Ann"]["pools"]["composure"] == 4
