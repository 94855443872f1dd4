"""C1 to C7."""

import pytest

from scuffle import narrate
from tests.core.scenes import Scene, amounts, duel, encounter, fighter, only, pool, scene, types

CLAW, BITE = {"type": "natural", "name": "claw"}, {"type": "natural", "name": "bite", "damage": 2}


def weapons_used(events):
    return [event["weapon"] for event in events if event["type"] == "attack"]


@pytest.mark.parametrize(
    ("resists", "amount"),
    [
        ({"blunt": "half"}, 3),
        ({"blunt": "immune"}, 0),
        ({"blunt": 2}, 2),
        ({"blunt": 0}, 0),
        ({"blade": "immune"}, 5),
        ({"all": 1}, 1),
        ({"all": "immune", "blunt": 9}, 5),
    ],
)
def test_C1_resists_by_kind(resists, amount):
    assert duel("club", foe={"resists": resists}).hit(5) == amount


def test_C1_ignores_damage_of_no_kind():
    fight = duel(foe={"resists": {"all": "immune"}})
    assert [amounts(fight.do("damage", targets=["Foe"], amount=3, kind=kind)) for kind in (None, "fire")] == [[3], [0]]


@pytest.mark.parametrize(("tags", "amount"), [(["iron", "Silver"], 5), (["iron"], 0)])
def test_C1_a_weakness_passes_resistance_and_armour(tags, amount):
    foe = {"resists": {"all": "immune"}, "armor": 3, "weak_to": ["silver"]}
    assert duel({"type": "club", "tags": tags}, foe=foe).hit(5) == amount


def test_C1_a_hit_names_the_weakness_once():
    fight = duel({"type": "club", "tags": ["silver"]}, foe={"armor": 3, "weak_to": ["silver"]})
    assert narrate(fight.do("attack", 6, 5, target="Foe")) == [
        "Ann attacks Foe (club, weak to silver): 6 against 3, a hit. Damage 5. Health 10 → 5."
    ]


def test_C1_the_usual_tags_match_across_languages():
    foe = {"resists": {"all": "immune"}, "weak_to": ["Серебро"]}
    assert [duel({"type": "club", "tags": [tag]}, foe=foe).hit(5) for tag in ("silver", "iron")] == [5, 0]


def test_C1_can_be_set_and_cleared():
    fight = duel("club", attacks=2)
    fight.do("set", target="Foe", resists={"all": "half"})
    assert fight.hit(4) == 2
    fight.do("set", target="Foe", resists=None)
    assert fight.hit(4) == 4


@pytest.mark.parametrize(
    ("fields", "used"),
    [
        ({}, ["claw", "claw", "bite"]),
        ({"attacks": 1}, ["claw"]),
        ({"attacks": 4}, ["claw", "claw", "bite", "claw"]),
        ({"routine": ["sword", "bite", "grenade", "fist"]}, ["club", "bite", "club", "fist"]),
    ],
)
def test_C2_binds_automatic_play_and_is_the_default_weapon(fields, used):
    fields = {"routine": ["claw", "claw", "bite"], **fields}
    auto, manual = (duel("club", CLAW, BITE, "sword", "grenade", foe={"hit_threshold": 9}, **fields) for _ in range(2))
    assert weapons_used(auto.do("auto", *[1] * len(used))) == used
    assert [only(manual.do("attack", 1, target="Foe"), "attack")["weapon"] for _ in used] == used
    assert (auto.turn, manual.turn, auto["Ann"]["weapon"]) == ("Foe", "Foe", "club")


def test_C2_gives_way_to_a_named_weapon_and_moves_on():
    fight = duel(CLAW, BITE, routine=["claw", "bite"])
    assert fight.hit(3, weapon="fist") == 1
    assert (fight.options().weapons[0], fight.reopened().hit(3)) == ("bite", 5)


def test_C2_warns_of_a_weapon_that_is_not_there():
    (warning,) = Scene(encounter(fighter("Ann", CLAW, routine=["claw", "clw"]), fighter("Foe"))).warnings
    assert (warning.code, warning.path) == ("unknown_weapon", "/investigators/0/routine/1")
    assert 'mean "claw"' in warning.message("en")


@pytest.mark.parametrize(
    ("fields", "health"),
    [
        ({"health": pool(4)}, 7),
        ({"health": pool(9)}, 10),
        ({"health": pool(-5)}, -2),
        ({"health": pool(4), "restrained": True}, 7),
        ({"health": pool(-6)}, -6),
        ({"health": pool(4), "conscious": False}, 4),
        ({"health": pool(4), "surrendered": True}, 4),
    ],
)
def test_C3_regenerates_the_active_up_to_the_rating(fields, health):
    fight = scene(fighter("Ann"), [fighter("Foe"), fighter("Troll", regenerates=3, **fields)])
    while fight.round == 1:
        assert fight["Troll"]["health"] == fields["health"]["pool"]
        fight.passes()
    assert fight["Troll"]["health"] == health


def test_C3_of_0_is_not_logged():
    fight = duel(foe={"regenerates": 0, "health": pool(4)})
    fight.passes()
    assert types(fight.do("pass")) == ["pass", "round"]


def test_C4_feels_no_wound_and_rolls_for_nothing():
    fight = duel(unfeeling=True, surprised=True)
    assert "consciousness" not in types(fight.do("damage", targets=["Ann"], amount=15))
    assert (fight.difficulty(), fight["Ann"]["wound"], fight.pending) == (3 + 2, "hurt", None)
    fight.do("damage", targets=["Ann"], amount=1)
    assert (fight["Ann"]["conscious"], fight["Ann"]["active"]) == (True, False)
    fight.do("damage", targets=["Ann"], amount=6)
    assert fight["Ann"]["wound"] == "dead"


def test_C4_still_drops_at_zero_and_shrugs_off_a_pulled_blow():
    mook, brute = (duel("fist", foe={"unfeeling": True, "health": 1, "mook": mook}) for mook in (True, False))
    assert (mook.hit(6), brute.hit(6, nonlethal=True)) == (4, 4)
    assert (mook["Foe"]["conscious"], brute["Foe"]["conscious"]) == (False, True)


@pytest.mark.parametrize(
    ("own", "foe", "health"),
    [(2, {"armor": 1}, 6), (8, {}, 10), (2, {"armor": 5}, 2), (2, {"health": 1, "mook": True}, 7)],
)
def test_C5_drains_what_is_lost_up_to_the_rating(own, foe, health):
    fight = duel({"type": "natural", "drains": True}, health=pool(own), foe=foe)
    fight.hit(5)
    assert fight["Ann"]["health"] == health


def test_C5_stops_at_a_pulled_blows_floor_and_leaves_out_strain():
    fangs = {"type": "natural", "drains": True}
    fight = duel(fangs, health=pool(1), foe={"health": pool(-9), "conscious": False})
    fight.hit(6, nonlethal=True)
    assert fight["Ann"]["health"] == 1 + 2
    fight = duel(fangs, health=pool(1), foe={"health": 1, "manual": True})
    fight.hit(4)
    fight.do("answer", 6, value=2)
    assert (fight["Ann"]["health"], fight["Foe"]["health"]) == (1 + 4, -5)


def crowd(kind="club", rules=None, a=None, b=None, **fields):
    ann = fighter("Ann", {"type": kind, "area": 2}, scuffling=9, shooting=9, **fields)
    foes = [fighter("A", **a or {}), fighter("B", hit_threshold=5, **b or {}), fighter("C")]
    return scene(ann, foes, **rules or {})


def test_C6_holds_one_test_against_each_difficulty():
    fight = crowd()
    events = fight.do("attack", 3, 4, target="B", also=["A"], spend=1)
    told = [(event["target"], event["difficulty"], event["hit"]) for event in events if event["type"] == "attack"]
    assert (told, amounts(events), fight["Ann"]["pools"]["scuffling"]) == ([("B", 5, False), ("A", 3, True)], [4], 8)


def test_C6_rolls_the_test_unless_every_hit_is_automatic():
    helpless = {"restrained": True}
    assert amounts(crowd(a=helpless).do("attack", 1, 4, target="A", also=["B"])) == [4]
    fight = crowd(a=helpless, b=helpless)
    assert amounts(fight.do("attack", 1, 4, target="A", also=["B"], spend=3)) == [1, 4]
    assert fight["Ann"]["pools"]["scuffling"] == 9


def test_C6_judges_the_band_and_a_critical_hit_for_each():
    assert amounts(crowd("shotgun", b={"range": "point-blank"}).do("attack", 5, 1, 1, target="A", also=["B"])) == [1, 4]
    rules = {"critical_hits": True}
    assert amounts(crowd(rules=rules).do("attack", 6, 1, 2, 4, target="A", also=["B"], spend=2)) == [3, 4]
    fight = crowd(rules=rules, a={"restrained": True})
    assert amounts(fight.do("attack", 6, 1, 2, 4, target="A", also=["B"], spend=4)) == [1, 6]


def test_C6_closes_on_the_target_alone():
    fight = crowd(a={"weapons": ["bow"]}, b={"weapons": ["bow"]})
    fight.do("move", target="Ann", position=1)
    fight.do("attack", 1, target="A", also=["B"])
    assert [only(fight.do("attack", 1, target="Ann"), "attack")["range"] for _ in "AB"] == ["point-blank", "close"]


def test_C6_by_policy_adds_active_foes_in_file_order_and_is_sure_of_the_target():
    fight = crowd(spend="sure", target="C", a={"surrendered": True})
    attacks = [event for event in fight.do("auto", 1, 1) if event["type"] == "attack"]
    assert [(event["target"], event["spend"], event["hit"]) for event in attacks] == [("C", 2, True), ("B", 2, False)]


@pytest.mark.parametrize("also", [["B", "C"], ["A"], ["Ann"]])
def test_C6_refuses_too_many_a_repeat_or_oneself(also):
    crowd().refuses("bad_target", "attack", target="A", also=also)


def test_C6_needs_an_area():
    crowd().refuses("bad_target", "attack", target="A", also=["B"], weapon="fist")


def test_C7_has_no_vitals():
    fight = duel("light-pistol", foe={"inhuman": True, "health": 3}, rules={"preset": "lethal"})
    assert fight.difficulty(aim="heart") == 6
    assert (fight.hit(3, aim="heart"), fight.pending) == (3, None)
