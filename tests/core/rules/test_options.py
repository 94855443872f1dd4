"""The presets, and X1, X4, X5 and X6."""

import json

import pytest

from tests.core.scenes import amounts, duel, fighter, only, pool, scene, types, unready

HORROR = {"stability": True, "unskilled": True}
THRILLER = HORROR | {"called_shots": True, "critical_hits": True}
HEROIC = {"style": "pulp", "critical_hits": True, "damage_floor": True}
PRESETS = {"basic": {}, "horror": HORROR, "thriller": THRILLER, "lethal": THRILLER | {"gunfire_wounds": True}}
UNSKILLED, GUNFIRE, CAP, FLOOR = ({name: True} for name in ("unskilled", "gunfire_wounds", "spend_cap", "damage_floor"))


def options(fight):
    return fight.to_encounter().get("rules", {})


@pytest.mark.parametrize(("preset", "expected"), [*PRESETS.items(), ("heroic", HEROIC | {"order": "passing"})])
def test_a_preset_is_kept_as_its_options(preset, expected):
    fight = duel(rules={"preset": preset})
    assert options(fight) == options(fight.reopened()) == expected
    assert "preset" not in json.loads(fight.save())["state"]["rules"]


def test_an_option_beside_a_preset_wins():
    fight = duel(rules={"critical_hits": False, "order": "group", "preset": "heroic", "spend_cap": True})
    assert options(fight) == {"style": "pulp", "order": "group", "damage_floor": True, "spend_cap": True}


def test_a_preset_in_a_command_turns_options_on_and_off_but_leaves_the_order_and_older_ones():
    fight = duel(rules={"preset": "lethal", "spend_cap": True, "nonlethal_blunt": True})
    fight.do("rules", preset="heroic", unskilled=True)
    assert options(fight) == HEROIC | {"unskilled": True, "nonlethal_blunt": True}
    fight = duel(rules={"preset": "heroic"})
    fight.do("rules", preset="basic")
    assert options(fight) == {"order": "passing"}


@pytest.mark.parametrize(
    ("ability", "rules", "amount"),
    [
        (0, UNSKILLED, 3),
        (0, {}, 5),
        (pool(0, 1), UNSKILLED, 5),
        ({"bonus": -1}, UNSKILLED, 5),
        ({"bonus": 0}, UNSKILLED, 3),
    ],
)
def test_X1_takes_2_off_with_no_rating_and_no_bonus(ability, rules, amount):
    assert duel("club", scuffling=ability, rules=rules).hit(5) == amount


def test_X1_acts_after_the_unready_and_before_the_surprised():
    party = [fighter("Novice", "light-pistol", scuffling=9), fighter("Slow", unready("club"), scuffling=1)]
    fight = scene(party, fighter("Napping", scuffling=9, surprised=True))
    assert fight.order == ["Novice", "Slow", "Napping"]
    fight.do("rules", **UNSKILLED)
    assert fight.order == ["Slow", "Novice", "Napping"]


def test_X1_a_1_with_a_gun_hits_the_shooter_with_the_bare_weapon():
    gun = {"type": "heavy-pistol", "lethality": "L6", "inflicts": "dazed", "drains": True, "tags": ["silver"]}
    body = {"armor": 1, "resists": {"firearm": "half"}, "weak_to": ["silver"]}
    fight = duel(gun, shooting=0, foe={"hit_threshold": 0}, rules=UNSKILLED, **body)
    events = fight.do("attack", 1, 6, target="Foe", range="point-blank", damage_mod=4)
    assert (types(events), events[0]["hit"], fight["Ann"]["health"]) == (["attack", "damage"], False, 10 - (3 - 1))


def test_X1_a_misfire_is_a_gunfire_wound_and_calls_for_consciousness():
    fight = duel("light-pistol", shooting=0, health=1, rules={"preset": "lethal"})
    fight.do("attack", 1, 3, target="Foe")
    assert (fight["Ann"]["health"], fight.pending) == (-6, ("strain", "Ann"))


@pytest.mark.parametrize(("weapon", "shooting", "die"), [("bow", 0, 1), ("light-pistol", 1, 1), ("light-pistol", 0, 2)])
def test_X1_no_other_miss_hurts(weapon, shooting, die):
    assert types(duel(weapon, shooting=shooting, rules=UNSKILLED).do("attack", die, target="Foe")) == ["attack"]


@pytest.mark.parametrize(
    ("weapon", "foe", "health"),
    [
        ("light-pistol", {"health": 6}, 1),
        ("light-pistol", {"health": 5}, -6),
        ("light-pistol", {"health": pool(0)}, -11),
        ("light-pistol", {"health": pool(-1)}, -6),
        ("light-pistol", {"health": pool(0), "armor": 5}, 0),
        ("bow", {"health": 5}, 0),
    ],
)
def test_X4_adds_6_to_a_bullet_that_leaves_one_hurt(weapon, foe, health):
    fight = duel(weapon, foe=foe | {"conscious": False}, rules=GUNFIRE)
    fight.hit(5)
    assert fight["Foe"]["health"] == health


@pytest.mark.parametrize(("rating", "most"), [(1, 1), (4, 1), (5, 2), (8, 2), (9, 3), (12, 3), (13, 4), (40, 4)])
def test_X5_caps_a_spend_by_the_rating(rating, most):
    fight = duel(scuffling=pool(9, rating), spend=9, foe={"hit_threshold": 9}, rules=CAP)
    fight.refuses("overspend", "attack", target="Foe", spend=most + 1)
    assert fight.odds("Foe").spends[-1].spend == only(fight.do("auto", 1), "attack")["spend"] == most


def test_X5_covers_every_test_but_not_a_payment():
    fight = duel(athletics=4, stability=4, effects=["burning"], rules=CAP)
    fight.refuses("overspend", "flee", spend=2)
    fight.refuses("overspend", "break_free", spend=2)
    fight.refuses("overspend", "test", target="Ann", ability="athletics", spend=2)
    for command in (
        {"do": "scare", "loss": 2},
        {"do": "contest", "between": ["Ann", "Foe"], "ability": "athletics", "first": "Ann"},
    ):
        fight.do(**command)
        fight.refuses("overspend", "answer", value=2)
        fight.do("undo")
    assert only(fight.do("pay", target="Ann", ability="athletics", points=4), "pay")["pool"] == 0


@pytest.mark.parametrize(("spend", "die", "amount"), [(4, 2, 5), (4, 5, 6), (8, 1, 7), (0, 1, 2)])
def test_X6_raises_the_die_to_the_spend_up_to_6(spend, die, amount):
    assert amounts(duel("axe", rules=FLOOR).do("attack", 3, die, target="Foe", spend=spend)) == [amount]


def test_X6_needs_a_test_and_leaves_a_critical_hits_second_die():
    assert duel("club", rules=FLOOR).hit(1, spend=4) == 1
    assert amounts(duel("club", rules={"preset": "heroic"}).do("attack", 6, 1, 1, target="Foe", spend=4)) == [5]


@pytest.mark.parametrize(("pays", "amount"), [(True, 7), (False, 6)])
def test_X6_leaves_stay_down_only_a_spend_above_6(pays, amount):
    rules = FLOOR | {"stay_down": True}
    assert amounts(duel("club", rules=rules).do("attack", 1, 1, target="Foe", spend=6)) == [6]
    fight = duel("club", rules=rules)
    fight.do("attack", 1, 1, target="Foe", spend=7)
    assert amounts(fight.reopened().do("answer", value=pays)) == [amount]
