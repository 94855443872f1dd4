"""X2."""

import pytest

from scuffle import narrate
from tests.core.scenes import duel, fighter, only, pool, scene, types

ON = {"called_shots": True}
SPOTS = [
    *(("torso", 1, 0, 0), ("gut", 2, 0, 0), ("limb", 2, 0, 0), ("head", 2, 2, 0), ("chest", 2, 2, 0)),
    *(("hand", 3, 0, 0), ("foot", 3, 0, 0), ("face", 3, 0, 0), ("joint", 3, 0, 2), ("throat", 3, 2, 2)),
    *(("heart", 3, 3, 0), ("eye", 4, 0, 3)),
]


@pytest.mark.parametrize(("aim", "harder", "armed", "unarmed"), SPOTS)
def test_X2_raises_the_difficulty_and_may_add_damage(aim, harder, armed, unarmed):
    assert duel(rules=ON).difficulty(aim=aim) == 3 + harder
    dealt = [duel(weapon, rules=ON).hit(3, aim=aim) for weapon in ("club", "natural", "fist")]
    assert dealt == [3 + armed, 3 + unarmed, 1 + unarmed]


def test_X2_is_refused_while_off():
    duel().refuses("rule_off", "attack", target="Foe", aim="head")
    assert duel("club").hit(3, aim=None) == 3


def test_X2_takes_one_target_and_a_single_shot():
    ann = fighter("Ann", {"type": "smg", "area": 2}, shooting=9)
    fight = scene(ann, [fighter("Foe"), fighter("Other")], **ON)
    for fields in ({"also": ["Other"]}, {"mode": "burst"}, {"mode": "auto"}):
        fight.refuses("invalid_command", "attack", target="Foe", aim="head", **fields)
    assert fight.hit(1, aim="head", mode="single") == 3


def test_X2_gives_way_to_point_blank_but_still_offers_the_finishing_blow():
    fight = duel("light-pistol", foe={"health": 3}, rules=ON)
    assert (fight.hit(1, aim="heart", range="point-blank"), fight.pending) == (3, ("finishing_blow", "Ann"))


def test_X2_on_a_weapon_disarms_until_a_switch():
    fight = duel(foe={"weapons": ["light-pistol"]}, rules=ON)
    fight.do("gunpoint", holder="Foe", target="Ann", distance=1)
    assert fight.difficulty(aim="weapon") == 6
    assert types(fight.do("attack", 6, target="Foe", aim="weapon")) == ["attack", "disarm", "released"]
    assert (fight["Foe"]["weapon"], fight["Foe"]["health"]) == ("fist", 10)
    fight.do("switch", weapon="light-pistol")
    assert fight["Foe"]["weapon"] == "light-pistol"


def test_X2_disarms_once_and_says_so_of_an_empty_hand():
    fight = duel({"type": "club", "lethality": "L1"}, foe={"weapons": ["axe"]}, rules={"preset": "thriller"})
    assert only(fight.do("attack", 6, target="Foe", aim="weapon", spend=5), "disarm")["weapon"] == "axe"
    events = duel(rules=ON).do("attack", 6, target="Foe", aim="weapon")
    assert narrate(events)[-1] == "Foe has no weapon in hand to lose."


@pytest.mark.parametrize(
    ("health", "pays", "faces", "left"),
    [(4, True, [6], -6), (4, False, [6], -1), (-1, True, [], -12), (-1, False, [6], -6)],
)
def test_X2_a_finishing_blow_costs_6_and_worsens_the_wound(health, pays, faces, left):
    fight = duel("club", foe={"health": pool(health)}, rules=ON)
    fight.do("attack", 3, 3, target="Foe", aim="head", spend=2)
    assert (fight.pending, fight.winner) == (("finishing_blow", "Ann"), None)
    fight = fight.reopened()
    fight.refuses("bad_answer", "answer", value=6)
    fight.do("answer", *faces, value=pays)
    assert (fight["Foe"]["health"], fight["Ann"]["pools"]["scuffling"]) == (left, 0 if pays else 6)
    fight.do("undo")
    assert (fight["Foe"]["health"], fight["Ann"]["pools"]["scuffling"]) == (health, 8)


@pytest.mark.parametrize(
    ("fields", "foe"),
    [
        ({"aim": "throat", "spend": 3}, {}),
        ({"aim": "head"}, {}),
        ({"aim": "throat", "nonlethal": True}, {}),
        ({"aim": "throat"}, {"health": 9}),
        ({"aim": "throat"}, {"health": pool(-9)}),
        ({"aim": "throat"}, {"health": pool(0), "armor": 9}),
    ],
)
def test_X2_offers_no_finishing_blow_without_all_that_it_takes(fields, foe):
    fight = duel(foe={"health": 1, "conscious": False, **foe}, rules=ON)
    fight.do("attack", 6, 3, target="Foe", auto_hit=False, **fields)
    assert fight.pending is None


def test_X2_policy_declines_and_a_mook_drops_only_afterwards():
    fight = duel("club", foe={"health": 1, "mook": True}, rules=ON)
    fight.hit(1, aim="head")
    assert fight["Foe"]["conscious"]
    fight.do("auto")
    assert (fight["Foe"]["conscious"], fight["Foe"]["health"], fight["Ann"]["pools"]["scuffling"]) == (False, -2, 8)


@pytest.mark.parametrize(("manual", "pending"), [(True, ("finishing_blow", "Foe")), (False, None)])
def test_X2_asks_only_a_manual_opponent(manual, pending):
    fight = duel(health=3, foe={"weapons": ["club"], "scuffling": 6, "manual": manual}, rules=ON)
    fight.passes()
    fight.hit(1, target="Ann", aim="head")
    assert fight.pending == pending
