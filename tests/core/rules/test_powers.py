import pytest

from scuffle import Fight, ScuffleError, narrate
from scuffle.forecast import ignored, solve
from scuffle.present import plan
from scuffle.session.viewer import Viewer
from tests.core.forecast import brute_force
from tests.core.forecast.test_simulator import assert_same_ends
from tests.core.scenes import Scene, amounts, duel, encounter, fighter, only, pool, scene, state_of, types

GAZE = {"name": "gaze", "cost": 2, "when": "turn", "avoid": {"ability": "stability", "difficulty": 5}}
GAZE |= {"damage": 2, "takes": {"stability": 3}, "inflicts": {"name": "transfixed", "loses_turn": True, "turns": 1}}


def mage(*powers, aberrance=9, weapons=("club",), **fields):
    return duel(*weapons, abilities={"aberrance": aberrance}, powers=list(powers), **fields)


def left(fight, name="Ann", ability="aberrance"):
    return fight[name]["pools"][ability]


def problems(*powers):
    with pytest.raises(ScuffleError) as refusal:
        mage(*powers)
    return [(one.code, one.path.removeprefix("/investigators/0/powers")) for one in refusal.value.problems]


def test_K1_a_cost_is_paid_in_full_or_not_at_all():
    fight = mage({"name": "rite", "cost": {"attack": 2, "scuffling": 1, "health": 3, "magic": 1}, "most": 3})
    fight.refuses("overspend", "use", power="rite", times=3)
    fight.refuses("invalid_command", "use", power="rite", times=4)
    fight.do("use", power="Rite", times=2)
    assert (left(fight), left(fight, ability="scuffling"), fight["Ann"]["health"]) == (7, 2, 4)
    assert (fight["Ann"]["powers"], "powers" in fight["Foe"]) == (["rite"], False)
    assert "aid_limit" not in fight.party()["investigators"][0]
    mage({"name": "rite", "cost": {"health": 10}}).refuses("overspend", "use", power="rite")


def test_K1_uses_count_for_a_scene_and_the_text_is_told():
    fight = mage({"name": "howl", "uses": 1, "text": "Dogs answer."})
    assert only(fight.do("use", power="howl"), "power_text")["text"] == "Dogs answer."
    fight.passes(2)
    for same in (fight.reopened(), Scene(fight.to_encounter())):
        same.refuses("power_unavailable", "use", power="howl")
    assert "so_far" not in fight.party()
    fight.do("rest", days=1)
    fight.do("use", power="howl")


def test_K1_a_wrong_power_gets_its_path():
    assert problems("regenerat") == [("bad_value", "/0")]
    assert problems({"name": "x", "bonsu": 1}) == [("unknown_key", "/0/bonsu")]
    assert problems({"name": "x", "bonus": 1, "jump": True}) == [("bad_value", "/0/bonus"), ("bad_value", "/0/jump")]
    assert problems({"name": "x", "takes": {"health": 1}}) == [("bad_value", "/0/takes/health")]
    assert problems({"name": "x", "summons": [fighter("Imp")]}) == [("bad_value", "/0/summons")]
    assert problems("venom", {"name": "Venom"}) == [("duplicate_name", "/1")]
    assert [one.code for one in duel(powers=["regenerate"]).warnings] == ["power_cost"]
    assert mage("Дополнительное действие")["Ann"]["powers"] == ["extra action"]


def test_K2_each_moment():
    fight = mage("extra action", "venom", {"name": "chant", "when": "turn"}, {"name": "wink", "when": "any"})
    fight.refuses("unknown_power", "use", power="chnat")
    fight.refuses("power_unavailable", "use", power="venom")
    fight.do("use", power="extra action")
    fight.refuses("power_unavailable", "use", power="extra action")
    fight.do("attack", 1, target="Foe")
    fight.refuses("power_unavailable", "use", power="chant")
    fight.do("attack", 1, target="Foe")
    fight.refuses("power_unavailable", "use", power="chant", fighter="Ann")
    fight.refuses("not_your_turn", "use", power="wink", fighter="Ann", by="Foe")
    fight.do("use", power="wink", fighter="Ann", by="Ann")
    fight.refuses("power_unavailable", "use", power="wink", fighter="Ann")
    assert fight.passes() == ["Foe"]
    fight.do("use", power="wink")
    fight.do("use", power="chant")
    assert (fight.order, fight.turn) == (["Foe", "Ann"], "Foe")
    fight.do("effect", targets=["Ann"], effect="grabbed")
    fight.passes()
    fight.refuses("loses_turn", "use", power="wink", fighter="Ann")


def test_K2_hit_powers_are_offered_in_order_before_the_second_die():
    fight = mage("strength", "venom", rules={"critical_hits": True}, foe={"health": 30})
    fight.do("attack", 6, 2, target="Foe", spend=2)
    assert fight.view()["pending"] == {"kind": "power", "fighter": "Ann", "name": "strength"}
    fight = fight.reopened()
    fight.refuses("bad_answer", "answer", value=4)
    fight.do("answer", value=3)
    events = fight.do("answer", 5, 1, value=1)
    assert (amounts(events), left(fight), fight["Foe"]["effects"]) == ([10], 4, ["venom"])


def test_K2_no_offer_for_lethality_or_a_later_instance():
    assert mage("strength", weapons=[{"type": "axe", "lethality": "L1"}], foe={"health": 30}).hit(4) == 9
    fight = mage("strength", weapons=["smg"], foe={"health": 30})
    fight.do("attack", 1, target="Foe", mode="burst", auto_hit=True)
    assert amounts(fight.do("answer", 1, 1, value=0)) == [1, 1, 1]


def test_K3_a_failed_test_loses_the_cost_and_the_turn():
    spell = {"name": "spell", "cost": 2, "when": "turn", "test": {"ability": "shooting", "difficulty": 5}, "heal": "d"}
    fight = mage(spell, health=pool(2))
    fight.do("use", 2, power="spell", spend=1)
    assert (left(fight), fight["Ann"]["health"], fight.turn) == (7, 2, "Foe")
    fight.passes(2)
    fight.do("use", 4, 3, power="spell", spend=1)
    assert fight["Ann"]["health"] == 5


def test_K3_summons_join_under_free_names():
    fight = mage({"name": "call", "cost": 1, "summons": [fighter("Foe"), fighter("Imp", count=2)]})
    fight.do("use", power="call")
    assert (fight.order[2:], fight["Foe 2"]["side"]) == (["Foe 2", "Imp 1", "Imp 2"], "investigators")
    mage({"name": "call", "cost": 1, "summons": [fighter("Imp", count=499)]}).refuses(
        "power_unavailable", "use", power="call"
    )


def test_K3_summons_that_waited_for_a_die_or_an_answer_can_be_undone():
    fight = mage({"name": "call", "cost": 1, "when": "hit", "summons": [fighter("Imp")]})
    fight.do("attack", 6, 1, target="Foe")
    fight.do("answer", value=1)
    fight.do("undo")
    assert fight.order == ["Ann", "Foe"]
    fight.do("redo")
    assert fight.order == ["Ann", "Foe", "Imp"]


def test_K3_whoever_is_summoned_can_be_exported():
    imps = [fighter("Imp", id="imp"), fighter("Imp", id="imp"), fighter("x" * 200, count=2)]
    fight = mage({"name": "call", "cost": 1, "summons": imps})
    fight.do("use", power="call")
    assert (fight["Imp"]["id"], fight["Imp 2"]["id"], len(Scene(fight.to_encounter()).order)) == ("imp", None, 6)


def test_K3_summons_are_checked_with_the_file():
    twins = fighter("Imp", {"type": "axe", "id": "w"}, {"type": "club", "id": "w"})
    assert problems({"name": "call", "cost": 1, "summons": [twins]}) == [
        ("duplicate_name", "/0/summons/0/weapons/1/id")
    ]
    (warning,) = mage({"name": "call", "cost": 1, "summons": [fighter("Imp", abilities={"scufling": 3})]}).warnings
    assert warning.path == "/investigators/0/powers/0/summons/0/abilities/scufling"


def test_K1_a_misspelt_pool_is_named():
    fight = mage({"name": "x", "cost": {"aberance": 1}, "refresh": {"attack": 1}, "takes": {"stabilty": 1, "magic": 1}})
    cost, takes = fight.warnings
    assert (cost._details["nearest"], takes._details["nearest"]) == ("aberrance", "stability")
    assert takes.path == "/investigators/0/powers/0/takes/stabilty"


def test_K1_a_power_bought_many_times_stays_within_what_a_save_holds():
    fight = mage({"name": "blur", "most": 20, "effect": {"name": "blur", "threshold": 60, "armor": -60}})
    fight.do("use", power="blur", times=20)
    (effect,) = fight.reopened().to_encounter()["investigators"][0]["effects"]
    assert (effect["threshold"], effect["armor"]) == (999, -999)


def test_K2_a_player_who_names_no_user_in_a_hidden_foes_turn_is_refused():
    fight = scene(fighter("Ann", athletics=8, powers=["jump in"]), fighter("Foe", scuffling=9, hidden=True))
    command, player = {"do": "use", "power": "jump in", "revision": 0}, Viewer(sees=(1, 2), knows=(1,), plays=(1,))
    with pytest.raises(ScuffleError) as refusal:
        fight._session.play(command, player)
    assert refusal.value.code == "forbidden"
    fight._session.play(command | {"fighter": "Ann"}, player)
    assert fight.turn == "Ann"


@pytest.mark.parametrize(("order", "after"), [("individual", ["A", "C", "B"]), ("passing", ["A", "B", "C"])])
def test_K3_a_jump_comes_before_the_next_turn_that_is_not_begun(order, after):
    jumper = fighter("C", athletics=9, powers=["jump in"])
    fight = scene([fighter("A", scuffling=5, attacks=2), fighter("B", scuffling=4)], jumper, order=order)
    fight.do("attack", 1, target="C")
    fight.do("use", power="jump in", fighter="C")
    fight.do("attack", 1, target="C")
    assert (fight.order, fight.passes()) == (after, ["C"])
    scene(fighter("A"), jumper, order="group").refuses("power_unavailable", "use", power="jump in", fighter="C")


@pytest.mark.parametrize("order", ["individual", "passing", "group"])
def test_K3_a_forecast_meets_a_summoned_horror_as_the_table_does(order):
    ann = fighter("Ann", "club", stability=4, effects=[{"name": "rage", "difficulty": 2, "until_next_turn": True}])
    call = {"name": "call", "uses": 1, "summons": [fighter("Imp", fear=6, health=3)]}
    assert_same_ends(encounter(ann, fighter("Foe", scuffling=8, powers=[call]), order=order), 1, runs=6)


def test_K4_an_aimed_power_tests_each_target_in_turn():
    foes = [fighter("Rat", stability=4), fighter("Cur", stability=4), fighter("Elk")]
    fight = scene(fighter("Ann", scuffling=1, abilities={"magic": 4}, powers=[GAZE | {"area": 2}]), foes)
    fight.refuses("bad_target", "use", power="gaze")
    fight.refuses("bad_target", "use", power="gaze", target="Rat", also=["Cur", "Elk"])
    events = fight.do("use", 5, 4, power="gaze", target="Rat", also=["Cur"])
    assert types(events) == ["use_on", "pay", "test", "test", "damage", "lose", "effect"]
    assert (fight["Cur"]["health"], left(fight, "Cur", "stability"), fight["Rat"]["effects"]) == (8, 1, [])
    assert (fight.order[0], fight.to_encounter()["investigators"][0]["target"]) == ("Ann", "Rat")


def test_K4_the_log_says_why_a_power_takes_nothing_from_one_who_lacks_the_ability():
    drain = {"name": "drain", "avoid": {"ability": "stability"}, "takes": {"stability": 3}}
    events = mage(drain).do("use", 1, power="drain", target="Foe")
    assert narrate(events)[-1] == "Note: Foe has no Stability, so the power takes none (K4)."


def test_K5_automatic_play_buys_what_would_help():
    never = [{"name": "blood", "cost": {"health": 1}, "attacks": 1}, {"name": "label", "cost": 1}, "evade"]
    fight = mage("regenerate", "distortion", "extra action", *never, athletics=9, health=pool(6))
    assert plan(state_of(fight), "en").startswith("First Ann will use distortion")
    events = fight.do("auto", 1, 1, 1, 1)
    assert [one["power"] for one in events if one["type"] == "use"] == ["distortion", "extra action"]
    fight.do("set", target="Ann", health=5)
    fight.passes()
    events = fight.do("auto", 1, 1, 1, 1)
    assert [one["power"] for one in events if one["type"] == "use"] == ["regenerate", "extra action"]
    assert [(one.kind, one.text) for one in ignored(state_of(fight))] == [
        ("power", n) for n in ("blood", "label", "evade")
    ]


def test_K6_stock_powers():
    fight = mage("evade", "martial arts", athletics=9, scuffling=pool(3), foe={"scuffling": 2})
    fight.do("use", power="evade", times=2)
    fight.do("use", power="martial arts")
    assert (fight.difficulty(), left(fight, ability="scuffling"), left(fight, ability="athletics")) == (7, 7, 5)
    fight.passes()
    assert fight.difficulty("Ann") == 6
    fight.passes()
    assert fight["Ann"]["effects"] == []


def test_K6_a_duel_takes_powers_or_names_the_one_that_it_cannot():
    frail = {"health": 4, "drops_at_zero": True}
    state = state_of(mage("extra action", "strength", aberrance=3, scuffling=2, **frail, foe=frail))
    assert solve(state).odds == brute_force.odds(state)
    with pytest.raises(ScuffleError, match="call"):
        solve(state_of(mage({"name": "call", "cost": 1, "summons": [fighter("Imp")]})))


def test_E6_armour_and_resistance_come_from_effects():
    fight = duel("axe", {"type": "natural", "tags": ["silver"]}, attacks=9, foe={"health": 40, "weak_to": ["silver"]})
    fight.do("set", target="Foe", armor=1, resists={"blade": "immune"})
    fight.do("effect", targets=["Foe"], effect={"name": "hide", "armor": 1, "resists": {"all": "half"}})
    assert (fight.hit(6), fight.hit(6, weapon="natural")) == (2, 6)
    assert amounts(fight.do("damage", targets=["Foe"], amount=3)) == [3]
    fight.do("effect", targets=["Foe"], effect={"name": "mist", "resists": {"blade": 1}})
    assert Scene(fight.to_encounter()).hit(6) == 1
    fight.do("end_effect", targets=["Foe"], name="mist")
    assert fight.hit(6) == 2


@pytest.mark.parametrize("order", ["individual", "passing"])
def test_E6_until_the_sources_next_turn(order):
    fight = scene([fighter("A", scuffling=5), fighter("B", scuffling=4)], fighter("C"), order=order)
    fight.do("effect", targets=["C"], effect={"name": "hexed", "until_next_turn": True}, source="B")
    fight.do("interrupt", target="B")
    fight.passes(2)
    assert fight["C"]["effects"] == ["hexed"] * (order == "passing")
    fight.passes()
    assert fight["C"]["effects"] == []
    fight.do("effect", targets=["A"], effect={"name": "hexed", "until_next_turn": True}, source="B")
    fight.do("set", target="B", conscious=False)
    assert fight["A"]["effects"] == []


def test_E6_until_the_next_attack_but_not_the_one_under_way():
    focus = {"name": "focus", "when": "hit", "effect": {"name": "keen", "attack_difficulty": -1, "until_attack": True}}
    fight = mage(focus, attacks=3, effects=[focus["effect"]])
    fight.do("attack", 2, 1, target="Foe")
    fight.do("answer", value=1)
    assert (fight["Ann"]["effects"], fight.party()["investigators"][0].get("effects")) == (["keen"], None)
    fight.do("attack", 1, target="Foe")
    assert fight.difficulty() == 3


def agents(**rules):
    ann = fighter("Ann", "light-pistol", shooting=8, scuffling=8, athletics=8)
    foes = [fighter("Gunman", "heavy-pistol", shooting=6), fighter("Mook", mook=True, health=20)]
    return scene([ann, fighter("Bob", "knife", scuffling=7, athletics=7)], foes, **{"preset": "spy", **rules})


def test_X12_combat_options_are_for_those_who_qualify():
    fight = agents()
    assert fight["Ann"]["powers"] == ["evade", "jump in", "martial arts", "second attack", "set up"]
    assert (fight["Bob"]["powers"], "powers" in fight["Gunman"]) == (["evade", "jump in"], False)
    fight.refuses("unknown_power", "use", power="set up", fighter="Bob", ally="Ann")
    fight.do("attack", 3, 1, target="Gunman")
    fight.do("answer", value=1)
    assert (fight.turn, fight["Ann"]["health"], left(fight, ability="shooting")) == ("Ann", 8, 5)
    assert "powers" not in fight.party()["investigators"][0]
    assert "powers" not in agents(combat_options=False)["Ann"]
    fight = agents()
    fight.do("use", 4, power="set up", ally="Bob")
    assert (fight["Bob"]["effects"], fight.order[-1]) == (["set up"], "Ann")


def test_X13_a_human_shield_takes_the_shots():
    agents(combat_options=False).refuses("rule_off", "shield", target="Mook")
    fight = agents()
    fight.refuses("bad_target", "shield", target="Gunman")
    fight.do("shield", 2, target="Mook", spend=1)
    assert (left(fight, ability="scuffling"), left(fight, ability="athletics"), fight.order[0]) == (4, 6, "Ann")
    fight.do("set", target="Gunman", attacks=3)
    for same in (fight, fight.reopened()):
        assert same.difficulty("Ann") == 5
        assert amounts(same.do("attack", 6, 5, target="Ann", spend=0)) == [2, 4]
        assert only(same.do("attack", 1, 5, target="Ann", spend=0), "damage")["target"] == "Mook"
    assert (fight["Mook"]["health"], fight["Mook"]["effects"]) == (10, ["human shield"])
    freed = fight.reopened()
    freed.do("end_effect", targets=["Mook"], name="human shield")
    assert freed.difficulty("Ann") == 4
    assert fight.passes(3) == ["Gunman", "Bob", "Mook"]
    assert (fight["Mook"]["effects"], fight.passes(), fight.difficulty("Ann")) == ([], ["Ann"], 4)


@pytest.mark.parametrize("change", [{"effects": []}, {"fled": True}])
def test_X13_a_mook_whom_the_gm_frees_is_no_shield(change):
    fight = agents()
    fight.do("shield", 6, target="Mook")
    fight.do("set", target="Mook", **change)
    assert (fight.difficulty("Ann"), fight["Mook"]["effects"]) == (4, [])


def test_X13_a_mook_shields_only_the_last_to_grab_them():
    fight = agents()
    fight.do("set", target="Bob", abilities={"scuffling": 8, "athletics": 8})
    fight.do("shield", 6, target="Mook")
    fight.do("interrupt", target="Bob")
    fight.do("shield", 6, target="Mook")
    assert (fight.difficulty("Ann"), fight.difficulty("Bob")) == (4, 5)


def test_a_table_with_no_powers_sees_nothing_new():
    fight = Fight(encounter(fighter("Ann"), fighter("Foe")))
    assert fight.options().actions == ("attack", "flee", "act", "pass", "auto")
