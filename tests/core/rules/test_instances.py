"""W1 to W3: one instance of damage, and several."""

import pytest

from tests.core.scenes import amounts, duel, fighter, only, pool, scene, types


def test_W1_halves_then_takes_armour_off_then_caps_then_adds_the_gunfire_wound():
    gun = {"type": "light-pistol", "damage": 3}
    assert duel(gun, foe={"resists": {"all": "half"}, "armor": 2}).hit(6) == 5 - 2
    assert duel(gun, foe={"resists": {"all": 4}, "armor": 2}).hit(6) == 4
    assert duel(gun, foe={"resists": {"all": 4}, "armor": 6}).hit(6) == 3
    assert duel(gun, foe={"resists": {"all": 2}, "health": 2}, rules={"gunfire_wounds": True}).hit(6, 6) == 2 + 6


def test_W1_halves_a_critical_hit_and_a_volley_once_they_are_whole():
    foe = {"resists": {"all": "half"}, "health": 20}
    assert amounts(
        duel("club", foe=foe, rules={"critical_hits": True}).do("attack", 6, 1, 3, target="Foe", spend=2)
    ) == [2]
    fight = duel(resists={"firearm": "half"}, armor=1, foe={"weapons": ["light-pistol"]})
    fight.do("gunpoint", holder="Foe", target="Ann", distance=5)
    assert amounts(fight.do("charge", 1)) == [5 - 1]


def test_W1_asks_for_the_finishing_blow_then_rolls_consciousness_then_drains_then_inflicts():
    fangs = {"type": "natural", "drains": True, "inflicts": {"name": "venom", "avoid": {"ability": "athletics"}}}
    fight = duel(fangs, health=pool(1, 20), foe={"health": 3}, rules={"called_shots": True})
    assert types(fight.do("attack", 6, 2, target="Foe", aim="throat")) == ["attack", "damage", "wound"]
    events = fight.do("answer", 6, 1, value=True)
    assert types(events)[:6] == ["finishing_blow", "wound", "consciousness", "heal", "test", "effect"]
    assert (fight["Foe"]["health"], fight["Ann"]["health"]) == (-6, 1 + 9)


def sweep(**rules):
    ann = fighter("Ann", {"type": "club", "area": 3}, scuffling=9)
    return scene(ann, [fighter("A"), fighter("B", health=2), fighter("C", hit_threshold=9)], **rules)


def test_W2_takes_the_target_and_then_the_others_as_listed_each_to_its_end():
    fight = sweep()
    events = fight.do("attack", 6, 1, 4, 1, 2, target="C", also=["B", "A"], spend=3)
    assert [event["target"] for event in events if event["type"] == "damage"] == ["C", "B", "A"]
    assert (amounts(events), fight["B"]["conscious"]) == ([1, 4, 2], False)


def test_W2_rolls_nothing_more_for_the_dead():
    fight = duel({"type": "smg", "damage": 16})
    assert amounts(fight.do("attack", 6, 6, target="Foe", mode="burst")) == [22]


def test_W2_floors_and_offers_stay_down_on_the_first_die_that_is_rolled():
    missing_first = {"target": "C", "also": ["A", "B"], "spend": 4}
    assert amounts(sweep(damage_floor=True).do("attack", 1, 1, 1, **missing_first)) == [4, 1]
    fight = sweep(stay_down=True, style="pulp")
    fight.do("attack", 1, 1, **missing_first)
    fight = fight.reopened()
    assert (amounts(fight.do("answer", 1, value=True)), fight.pending) == ([4, 1], None)


@pytest.mark.parametrize(("armor", "fire", "blast"), [(2, 3, 3), ({"fire": 4}, 1, 5), ({"firearm": 4}, 5, 5)])
def test_W3_armour_meets_fire_and_blast(armor, fire, blast):
    fight = duel(foe={"armor": armor, "health": 20})
    dealt = [amounts(fight.do("damage", targets=["Foe"], amount=5, kind=kind)) for kind in ("fire", "blast")]
    assert dealt == [[fire], [blast]]


def test_W3_has_a_spear_an_smg_and_a_stun_gun():
    assert duel("spear", foe={"armor": {"blade": 1}}).hit(4) == 3
    assert duel("smg").hit(4, range="point-blank") == 6
    duel("smg").refuses("out_of_reach", "attack", target="Foe", range="long")
    duel("stun-gun").refuses("out_of_reach", "attack", target="Foe", range="near")
    assert duel("stun-gun", foe={"cover": "full"}).difficulty() == 4
    assert duel(foe={"weapons": [{"type": "smg", "ready": False}]}).options().wrestle == ("Foe",)


@pytest.mark.parametrize("amount", ["2d+1", "2d6+1", "2к6 + 1"])
def test_W3_rolls_several_dice_for_each_target(amount):
    fight = duel()
    assert amounts(fight.do("damage", 1, 2, 3, 4, targets=["Foe", "Ann"], amount=amount)) == [4, 8]
    assert only(fight.do("heal", 2, 3, targets=["Ann"], amount=amount), "heal")["health"] == 2 + 6


def test_W3_saves_between_the_dice_and_has_a_limit():
    fight = duel()
    fight.play({"do": "damage", "targets": ["Foe"], "amount": "3d-2"})
    fight.play({"do": "die", "face": 6})
    assert amounts(fight.reopened().do("die", 2, face=1)) == [7]
    duel().refuses("limit", "damage", targets=["Foe"], amount="100d")
    duel().refuses("invalid_command", "damage", targets=["Foe"], amount="0d")
