"""E1 to E5."""

import pytest

from tests.core.scenes import Scene, amounts, duel, fighter, only, pool, scene, types

POISON = {"name": "poison", "damage": 2}
TENTACLE = {"type": "natural", "inflicts": "grabbed"}


def put(fight, effect, *faces, on="Ann", **fields):
    return fight.do("effect", *faces, targets=[on], effect=effect, **fields)


def trio(**fields):
    """Ann, Foe and Other, in that order."""
    return scene(fighter("Ann", scuffling=8, **fields), [fighter("Foe", scuffling=4), fighter("Other")])


def test_E1_one_of_the_same_name_replaces_the_old_and_is_the_newest():
    fight = duel(effects=[{"name": "Curse", "difficulty": 2}, "wet"])
    assert (fight["Ann"]["effects"], fight.difficulty()) == (["Curse", "wet"], 5)
    put(fight, {"name": "curse", "difficulty": 1})
    assert (fight["Ann"]["effects"], fight.difficulty()) == (["wet", "curse"], 4)
    fight.do("end_effect", targets=["Foe", "Ann"], name="CURSE")
    assert (fight["Ann"]["effects"], fight.difficulty()) == (["wet"], 3)
    assert duel(effects=["a", "b", "a"])["Ann"]["effects"] == ["b", "a"]


def test_E1_adds_to_every_difficulty_and_to_the_hit_threshold():
    fight = duel(
        effects=[{"name": "fog", "difficulty": 2, "threshold": 5}], foe={"effects": [{"name": "x", "threshold": -1}]}
    )
    assert fight.difficulty() == 3 - 1 + 2
    assert only(fight.do("test", 1, target="Ann", ability="athletics"), "test")["difficulty"] == 6
    assert only(fight.do("flee", 1, 1), "flee")["difficulty"] == 3 + 1 + 2


@pytest.mark.parametrize(
    "command",
    [{"do": "attack", "target": "Foe"}, {"do": "act"}, {"do": "flee"}, {"do": "switch", "weapon": "fist"}],
)
def test_E1_losing_the_turn_leaves_a_pass(command):
    fight = duel(effects=[{"name": "stupor", "loses_turn": True}])
    fight.refuses("loses_turn", **command)
    assert (fight.options().actions, fight.passes(), fight.winner) == (("pass", "auto"), ["Ann"], None)
    assert (fight["Ann"]["active"], fight.odds("Ann").automatic) == (True, False)


def test_E1_losing_the_turn_ends_holds_and_pursuit():
    fight = duel(foe={"weapons": ["light-pistol"]})
    fight.do("gunpoint", holder="Foe", target="Ann", distance=3)
    assert types(put(fight, "grabbed", on="Foe")) == ["effect", "released"]
    fight.refuses("not_active", "gunpoint", holder="Foe", target="Ann", distance=3)
    assert only(fight.do("flee", 1), "flee")["difficulty"] == 3


def test_E1_rounds_include_the_present_one():
    fight = duel()
    fight.passes()
    put(fight, {"name": "x", "rounds": 2})
    fight.passes(2)
    assert fight["Ann"]["effects"] == ["x"]
    fight.passes()
    assert (fight.round, fight["Ann"]["effects"]) == (3, [])


def test_E1_turns_leave_out_one_begun_and_an_interrupt():
    fight = duel(attacks=2)
    put(fight, {"name": "before", "turns": 1})
    fight.do("attack", 1, target="Foe")
    put(fight, {"name": "during", "turns": 1})
    fight = fight.reopened()
    fight.passes()
    fight.do("interrupt", target="Ann")
    assert (fight.passes(2), fight["Ann"]["effects"]) == (["Ann", "Foe"], ["during"])
    fight.passes()
    assert fight["Ann"]["effects"] == []


@pytest.mark.parametrize(
    "command",
    [
        {"do": "remove", "target": "Foe"},
        {"do": "set", "target": "Foe", "restrained": True},
        {"do": "set", "target": "Foe", "fled": True},
        {"do": "damage", "targets": ["Foe"], "amount": 30},
    ],
)
def test_E1_a_grip_ends_with_its_source_and_comes_back_on_undo(command):
    fight = trio()
    put(fight, "grabbed", source="Foe")
    put(fight, {"name": "mark", "rounds": 5}, source="Foe")
    put(fight, "grabbed", on="Other")
    for _ in range(2):
        fight = fight.reopened()
        fight.do(**command)
        assert (fight.reopened()["Ann"]["effects"], fight["Other"]["effects"]) == (["mark"], ["grabbed"])
        fight.do("undo")
        assert fight["Ann"]["effects"] == ["grabbed", "mark"]


def test_E1_a_new_grip_has_the_new_source():
    fight = trio()
    put(fight, "grabbed", source="Foe")
    put(fight, "grabbed", source="Other")
    fight.do("remove", target="Foe")
    assert fight["Ann"]["effects"] == ["grabbed"]


def test_E1_refuses_what_is_not_there_the_dead_and_too_many():
    fight = duel(effects=["burning", *map(str, range(49))], foe={"health": pool(-12)})
    assert 'mean "burning"' in fight.refuses("unknown_effect", "end_effect", targets=["Ann"], name="burnin").message(
        "en"
    )
    fight.refuses("bad_target", "effect", targets=["Foe"], effect="dazed")
    fight.refuses("unknown_fighter", "effect", targets=["Ann"], effect="burning", source="Nobody")
    fight.refuses("limit", "effect", targets=["Ann"], effect="dazed")
    assert types(fight.do("effect", targets=["Foe", "Ann"], effect="burning")) == ["effect"]


def test_E1_is_exported_with_the_time_that_is_left():
    fight = duel(effects=["grabbed", {"name": "x", "rounds": 3, "escape": {"ability": "athletics", "difficulty": 6}}])
    fight.passes(2)
    left = {"name": "x", "rounds": 2, "escape": {"ability": "athletics", "difficulty": 6}}
    assert fight.to_encounter()["investigators"][0]["effects"] == ["grabbed", left]
    assert Scene(fight.to_encounter()).to_encounter() == fight.to_encounter()


def test_E2_goes_in_file_order_oldest_first_and_then_regenerates():
    ann = fighter("Ann", effects=["ablaze", POISON], regenerates=1, armor=1)
    foes = [fighter("Foe", scuffling=9, effects=["burning"]), fighter("Gone", fled=True, effects=[POISON])]
    fight = scene(ann, foes, fighter("Witness", effects=[POISON], conscious=False))
    fight.do("join", side="investigators", fighters=[fighter("Late", effects=[POISON])])
    fight.passes(2)
    told = [(event["target"], event["amount"]) for event in fight.do("pass", 1, 5) if "amount" in event]
    assert told == [("Ann", 2), ("Ann", 2), ("Ann", 1), ("Foe", 5), ("Witness", 2), ("Late", 2)]


def test_E2_stops_at_death_and_judges_the_winner_after_the_last():
    deadly = [{"name": "doom", "damage": 30}, "burning"]
    fight = duel(effects=deadly, foe={"effects": deadly})
    fight.passes()
    events = fight.do("pass")
    assert (amounts(events), only(events, "winner")["round"], fight.winner) == ([30, 30], 1, "draw")


def test_E2_is_skipped_only_by_the_turn_that_decides_the_fight():
    fight = duel("axe", effects=[POISON | {"rounds": 1}], foe={"health": 1, "mook": True})
    fight.hit(6)
    assert (fight.round, fight["Ann"]["health"], fight["Ann"]["effects"]) == (2, 10, ["poison"])
    fight.passes()
    assert (fight["Ann"]["health"], fight["Ann"]["effects"]) == (8, [])


def test_E2_waits_for_strain_across_a_save_and_is_undone_with_its_turn():
    fight = duel(health=pool(0), effects=[POISON, "scorched"], foe={"effects": [POISON]})
    fight.passes()
    fight.do("auto", 1)
    assert (fight.pending, fight.round, fight["Foe"]["health"]) == (("strain", "Ann"), 1, 10)
    fight = fight.reopened()
    fight.do("answer", 1, 1, value=0)
    assert (fight.winner, fight["Foe"]["health"]) == ("opponents", 8)
    fight.do("undo")
    assert (fight.turn, fight.round, fight["Ann"]["health"], fight["Foe"]["health"]) == ("Foe", 1, 0, 10)


def test_E2_a_grip_whose_source_has_just_died_does_no_damage():
    fight = trio()
    put(fight, {"name": "doom", "damage": 30}, on="Foe")
    put(fight, {"name": "crush", "damage": 3, "grip": True}, on="Other", source="Foe")
    fight.passes(3)
    assert (fight["Other"]["health"], fight["Other"]["effects"]) == (10, [])


@pytest.mark.parametrize(("die", "left"), [(3, ["wet", "grabbed"]), (2, ["wet", "burning", "grabbed"])])
def test_E3_tests_the_oldest_escape_and_moves_last_either_way(die, left):
    fight = trio(effects=["wet", "burning", "grabbed"], athletics=4, restrained=True, attacks=2)
    fight.do("break_free", die, spend=1)
    assert (fight["Ann"]["effects"], fight["Ann"]["pools"]["athletics"]) == (left, 3)
    assert (fight.order, fight.turn) == (["Foe", "Other", "Ann"], "Foe")


def test_E3_takes_a_name_and_the_testers_state():
    fight = trio(effects=["burning", "grabbed", "dazed"])
    test = only(fight.do("break_free", 5, name="grabbed"), "test")
    assert (test["ability"], test["difficulty"], test["spend"], fight["Ann"]["effects"]) == (
        "scuffling",
        5,
        0,
        ["burning"],
    )


def test_E3_refuses_what_has_no_escape():
    trio(effects=["dazed"]).refuses("unknown_effect", "break_free")
    trio(effects=["dazed", "burning"]).refuses("unknown_effect", "break_free", name="dazed")
    trio(effects=["burning"]).refuses("overspend", "break_free", spend=1)


def test_E3_by_policy_fights_only_what_takes_the_turn():
    stupor = {"name": "stupor", "loses_turn": True}
    fight = trio(effects=["burning", stupor, "grabbed"], spend=3)
    assert (only(fight.do("auto", 1), "test")["spend"], fight["Ann"]["effects"]) == (3, ["burning", "stupor"])
    assert fight.order[-1] == "Ann"
    assert types(trio(effects=["burning", stupor]).do("auto")) == ["pass"]
    assert types(trio(effects=["burning"]).do("auto", 1, 1)) == ["attack", "damage"]


@pytest.mark.parametrize(("foe", "effects"), [({}, ["grabbed"]), ({"armor": 3}, []), ({"health": pool(-9)}, [])])
def test_E4_needs_a_point_of_health_and_a_living_target(foe, effects):
    fight = duel(TENTACLE, foe=foe)
    fight.hit(3)
    assert fight["Foe"]["effects"] == effects


def test_E4_makes_the_attacker_the_source():
    fight = duel(TENTACLE)
    fight.hit(3)
    fight.do("set", target="Ann", conscious=False)
    assert fight["Foe"]["effects"] == []


@pytest.mark.parametrize(("die", "effects"), [(3, []), (2, ["poison"])])
def test_E4_is_avoided_by_a_resisting_test_even_unconscious(die, effects):
    fight = duel(conscious=True, athletics=5)
    fight.do("set", target="Ann", conscious=False)
    put(fight, POISON | {"avoid": {"ability": "athletics", "difficulty": 5}})
    assert fight.pending == ("spend", "Ann")
    fight = fight.reopened()
    fight.do("answer", die, value=2)
    assert (fight["Ann"]["effects"], fight["Ann"]["pools"]["athletics"]) == (effects, 3)


def test_E4_is_tested_for_each_instance():
    fight = duel({"type": "smg", "inflicts": POISON | {"avoid": {"ability": "athletics"}}}, foe={"athletics": 5})
    events = fight.do("attack", 3, 1, 4, 1, 3, target="Foe", mode="burst")
    assert types(events) == ["attack", "damage", "test", "damage", "test", "effect"]
    assert fight["Foe"]["pools"]["athletics"] == 5


@pytest.mark.parametrize(("name", "amount"), [("scorched", 1), ("burning", 3), ("ablaze", 5), ("wet", None)])
def test_E5_fires(name, amount):
    fight = duel(effects=[name], armor={"fire": 1})
    fight.passes()
    assert amounts(fight.do("pass", *[4] * bool(amount))) == [amount] * bool(amount)
    if amount:
        test = only(fight.do("break_free", 4), "test")
        assert (test["ability"], test["difficulty"], fight["Ann"]["effects"]) == ("athletics", 4, [])


def test_E5_dazed_lasts_a_turn_and_a_field_of_its_own_makes_another_effect():
    fight = duel(effects=["dazed"])
    assert (fight.difficulty(), fight.passes(), fight["Ann"]["effects"]) == (4, ["Ann"], [])
    assert duel(effects=[{"name": "dazed"}]).difficulty() == 4
    assert duel(effects=[{"name": "dazed", "turns": 2}]).difficulty() == 3


@pytest.mark.parametrize(("name", "meant"), [("burnign", "burning"), ("заххват", "захват")])
def test_E5_a_slip_for_a_stock_effect_is_a_label_with_a_warning(name, meant):
    (warning,) = scene(fighter("Ann", effects=["wet", name]), fighter("Foe")).warnings
    assert (warning.code, warning.path) == ("misspelt_effect", "/investigators/0/effects/1")
    assert only(put(duel(), name), "warning")["details"]["nearest"] == meant


def test_E5_a_stock_name_with_only_a_duration_draws_a_warning():
    effects = [{"name": "burning", "rounds": 2}, {"name": "dazed"}, {"name": "ablaze", "damage": 1}]
    assert [warning.path for warning in duel(effects=effects).warnings] == ["/investigators/0/effects/0"]


def test_E2_counts_down_after_regeneration():
    fight = duel(regenerates=1, effects=[{"name": "venom", "damage": 2, "rounds": 1}])
    fight.do("pass")
    assert [event["type"] for event in fight.do("pass")] == ["pass", "damage", "heal", "end_effect", "round"]


def test_E3_and_E4_warn_of_a_misspelt_ability():
    fight, slip = duel(), {"ability": "atletics"}
    assert types(put(fight, {"name": "net", "avoid": slip, "escape": slip}, 1)) == ["warning", "test", "effect"]
    assert only(fight.do("break_free", 1), "warning")["details"]["nearest"] == "athletics"
