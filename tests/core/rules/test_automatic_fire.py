"""X9 and X10."""

import pytest

from tests.core.scenes import Scene, amounts, duel, fighter, only, pool, scene

TOUGH = {"health": 40}
MACHINE_GUN = {"type": "light-rifle", "fire": "auto"}


def squad(*weapons, rules=None, **fields):
    ann = fighter("Ann", *weapons, **{"shooting": 8, "athletics": 6, "stability": 6, **fields})
    return scene(ann, fighter("Thug", count=5, **TOUGH), **rules or {})


def thugs(*numbers):
    first, *others = (f"Thug {number}" for number in numbers)
    return {"target": first, "also": others}


@pytest.mark.parametrize(("die", "spend", "hits"), [(2, None, 1), (3, 3, 2), (5, 3, 2), (6, 3, 3), (6, 8, 3)])
def test_X9_a_burst_hits_once_more_for_each_full_3(die, spend, hits):
    fight = duel("smg", foe=TOUGH | {"armor": 1})
    assert amounts(fight.do("attack", die, *[4] * hits, target="Foe", mode="burst", spend=spend)) == [3] * hits
    assert fight["Ann"]["pools"]["shooting"] == 8 - (spend or 3)


def test_X9_a_critical_hit_counts_on_the_first_of_a_burst():
    fight = duel("smg", foe=TOUGH, rules={"critical_hits": True})
    assert amounts(fight.do("attack", 6, 1, 2, 4, 5, target="Foe", mode="burst")) == [3, 4, 5]


def test_X9_automatic_fire_sweeps_any_number_at_L1_and_support_adds_nothing():
    fight = squad("smg", stability=0, abilities={"composure": 4})
    events = fight.do(
        "attack", 1, 1, 2, 3, 4, 5, mode="auto", support={"Athletics": 2, "stability": 1}, **thugs(1, 2, 3, 4, 5)
    )
    assert {event["total"] for event in events if event["type"] == "attack"} == {1 + 2}
    assert (fight["Thug 1"]["health"], amounts(events)[1:]) == (-12, [7, 8, 9, 10])
    assert fight["Ann"]["pools"] == {"shooting": 6, "athletics": 4, "stability": 0, "composure": 3}


def test_X9_a_selective_weapons_own_lethality_is_not_for_automatic_fire():
    gun = {"type": "smg", "lethality": "L2"}
    dealt = [
        amounts(duel(gun, foe=TOUGH).do("attack", die, 3, target="Foe", mode=mode))
        for mode, die in (("single", 3), ("burst", 1), ("auto", 1))
    ]
    assert dealt == [[13], [13], [8]]


@pytest.mark.parametrize(("fields", "amount"), [({}, 8), ({"lethality": "L2"}, 13)])
def test_X9_an_auto_weapon_always_fires_so_for_nothing(fields, amount):
    assert amounts(squad(MACHINE_GUN | fields).do("attack", 3, 3, 3, **thugs(1, 2))) == [amount] * 2


@pytest.mark.parametrize(
    ("weapon", "code", "fields"),
    [
        ("smg", "invalid_command", {"mode": "burst", "spend": 2}),
        ("smg", "invalid_command", {"mode": "burst", "spend": 2, "auto_hit": True}),
        ("smg", "invalid_command", {"mode": "auto", "spend": 2, "support": {"athletics": 2}}),
        ("smg", "invalid_command", {"mode": "auto", "support": {"scuffling": 2}}),
        ("smg", "invalid_command", {"mode": "burst", "support": {"athletics": 2}}),
        ("smg", "overspend", {"mode": "auto"}),
        ("smg", "overspend", {"mode": "auto", "auto_hit": True}),
        ("smg", "overspend", {"mode": "auto", "support": {"athletics": 7}}),
        ("smg", "bad_target", {"mode": "burst", "also": ["Thug 2"]}),
        ("light-pistol", "invalid_command", {"mode": "burst"}),
        ({"type": "smg", "fire": "single"}, "invalid_command", {"mode": "auto"}),
        (MACHINE_GUN, "invalid_command", {"mode": "single"}),
    ],
)
def test_X9_refusals(weapon, code, fields):
    squad(weapon, shooting=pool(4)).refuses(code, "attack", target="Thug 1", **fields)


def test_X9_is_never_capped_below_its_minimum():
    fight = squad("smg", rules={"spend_cap": True})
    fight.refuses("overspend", "attack", target="Thug 1", mode="auto", spend=6)
    assert [row.spend for row in fight.odds("Thug 1", mode="burst").spends] == [3]
    assert only(fight.do("attack", 1, 2, target="Thug 1", mode="auto"), "attack")["spend"] == 5


@pytest.mark.parametrize(("policy", "spend"), [(0, 3), (4, 4)])
def test_X9_raises_an_opponents_policy_to_the_minimum(policy, spend):
    fight = duel(foe={"weapons": ["smg"], "shooting": 6, "spend": policy})
    fight.passes()
    assert only(fight.do("attack", 1, 1, target="Ann", mode="burst"), "attack")["spend"] == spend


def test_X9_is_paid_for_an_automatic_hit_and_a_burst_is_then_three():
    fight = duel("smg", foe=TOUGH | {"restrained": True})
    assert amounts(fight.do("attack", 1, 2, 3, target="Foe", mode="burst", spend=5)) == [1, 2, 3]
    assert fight["Ann"]["pools"]["shooting"] == 5


@pytest.mark.parametrize(("weapon", "dealt"), [("smg", [2]), (MACHINE_GUN, [7]), (MACHINE_GUN | {"area": 3}, [7] * 3)])
def test_X9_by_policy(weapon, dealt):
    assert amounts(squad(weapon).do("auto", 6, *[2] * len(dealt))) == dealt


def test_X10_is_thrown_with_athletics_at_up_to_4_and_cover_counts():
    fight = squad("knife", "grenade", scuffling=5)
    fight.do("set", target="Thug 2", cover="full")
    fight.do("set", target="Thug 3", armor={"blast": 2})
    fight.refuses("bad_target", "attack", weapon="grenade", **thugs(1, 2, 3, 4, 5))
    fight.refuses("out_of_reach", "attack", weapon="grenade", range="near", **thugs(1))
    events = fight.do("attack", 2, 1, 2, 3, weapon="grenade", spend=1, range="point-blank", **thugs(1, 2, 3, 4))
    assert (amounts(events), fight["Ann"]["pools"]["athletics"], fight["Ann"]["weapon"]) == ([4, 3, 6], 5, "knife")


def test_X10_is_used_up_on_a_miss_and_ends_the_turn_last():
    fight = squad("grenade", "light-pistol", "grenade", attacks=3)
    fight.do("attack", 1, weapon="grenade", **thugs(1))
    assert (fight.turn, fight.order[-1]) == ("Thug 1", "Ann")
    assert fight.to_encounter()["investigators"][0]["weapons"] == ["light-pistol", "grenade"]
    fight.do("undo")
    assert fight.to_encounter()["investigators"][0]["weapons"] == ["light-pistol", "grenade", "grenade"]


def test_X10_is_never_in_hand_and_policy_throws_none():
    fight = duel("grenade")
    fight.refuses("invalid_command", "switch", weapon="grenade")
    fight.do("give", target="Foe", weapon="grenade")
    assert (fight["Ann"]["weapon"], fight["Foe"]["weapon"], Scene(fight.to_encounter())["Ann"]["weapon"]) == (
        "fist",
    ) * 3
    assert (fight.options().weapons, fight.options().switch_to) == (("fist", "grenade"), ())
    assert only(fight.do("auto", 1, 1), "attack")["weapon"] == "fist"


def test_X10_is_no_first_weapon_for_group_order():
    ann, foe = fighter("Ann", "grenade", "light-pistol", shooting=5), fighter("Foe", scuffling=9)
    assert scene(ann, foe, order="group").order == ["Ann", "Foe"]


def test_X9_support_never_pays_more_than_the_cost():
    fight = duel("smg", athletics=9, stability=4)
    fight.do("attack", 1, target="Foe", mode="auto", support={"athletics": 8, "stability": 2})
    assert fight["Ann"]["pools"] == {"shooting": 8, "scuffling": 8, "athletics": 4, "stability": 4}
