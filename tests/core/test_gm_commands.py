"""The GM's commands that no numbered rule covers: join, give, drop, set, rules and remove."""

import pytest

from scuffle import Fight, present
from tests.core.scenes import duel, fighter, only, pool, scene, unready


def joined(fight, **fields):
    events = fight.do("join", side="opponents", fighters=[fighter("Thug", **fields)])
    return [event["fighter"] for event in events if event["type"] == "join"]


def entry(fight, name="Ann"):
    exported = fight.to_encounter()
    return next(one for one in exported["investigators"] + exported["opponents"] if one["name"] == name)


def test_join_goes_on_with_a_numbered_series_even_after_a_removal():
    fight = scene(fighter("Ann"), fighter("Thug", count=3))
    fight.do("remove", target="Thug 3")
    assert [joined(fight, count=2), joined(fight), joined(fight, count=1)] == [
        ["Thug 4", "Thug 5"],
        ["Thug 6"],
        ["Thug"],
    ]


def test_join_refuses_a_taken_name_or_an_unknown_target():
    for newcomer in (fighter("ann"), fighter("New", target="Nobody"), {"name": "New", "abilities": {}}):
        duel().refuses("invalid_command", "join", side="opponents", fighters=[fighter("Fine"), newcomer])


def test_join_can_reopen_a_won_fight_and_bring_bystanders():
    fight = scene(fighter("Ann"), [])
    fight.do("join", side="bystanders", fighters=[fighter("Kid")])
    assert (fight.winner, fight.order) == ("investigators", ["Ann"])
    assert (joined(fight), fight.winner) == (["Thug"], None)


@pytest.mark.parametrize(
    ("weapons", "held"), [([], "axe"), (["fist"], "axe"), (["knife"], "knife"), (["natural"], "natural")]
)
def test_a_weapon_given_is_in_hand_only_in_place_of_fists(weapons, held):
    fight = duel(*weapons)
    fight.do("give", target="Ann", weapon="топор")
    assert (fight["Ann"]["weapon"], "axe" in entry(fight)["weapons"]) == (held, True)


def test_give_from_moves_that_weapon_and_leaves_fists():
    fight = duel(foe={"weapons": [{"type": "sword", "name": "Sabre", "damage": 4}, "knife"]})
    fight.do("give", target="Ann", weapon="sabre", from_="Foe")
    assert (fight["Foe"]["weapon"], fight.hit(1)) == ("fist", 5)
    fight.refuses("unknown_weapon", "give", target="Ann", weapon="Sabre", from_="Foe")
    fight.refuses("unknown_weapon", "give", target="Ann", weapon="fist", from_="Foe")
    fight.refuses("invalid_command", "give", target="Ann", weapon={"type": "knife"}, from_="Foe")
    fight.refuses("invalid_command", "give", target="Ann", weapon="Sabre")
    fight.refuses("bad_target", "give", target="Foe", weapon="knife", from_="Foe")


def test_drop_keeps_the_hand_unless_it_takes_that_weapon():
    fight = duel("knife", "axe", "club")
    fight.do("switch", weapon="axe")
    fight.do("drop", target="Ann", weapon="knife")
    assert fight["Ann"]["weapon"] == "axe"
    fight.do("drop", target="Ann")
    assert entry(fight)["weapons"] == ["fist", "club"]


def test_which_reaches_the_spare_of_like_weapons():
    fight = duel(*({"type": "knife", "damage": number} for number in (1, 2, 3)))
    fight.refuses("unknown_weapon", "drop", target="Ann", weapon="knife", which=4)
    fight.refuses("invalid_command", "give", target="Foe", weapon="knife", which=2)
    fight.do("drop", target="Ann", weapon="knife", which=3)
    fight.do("give", target="Foe", from_="Ann", weapon="knife", which=2)
    assert entry(fight)["weapons"] == [{"type": "knife", "damage": 1}]
    assert fight["Ann"]["weapon"] == "knife"


@pytest.mark.parametrize(
    ("names", "ends"), [(["Betsy", "Colt"], False), (["Glock", "Betsy"], False), (["Colt", "Glock"], True)]
)
def test_a_hold_outlasts_the_renaming_of_a_gun_but_not_a_change_of_gun(names, ends):
    fight = duel(*({"type": "light-pistol", "name": name} for name in ("Glock", "Colt")))
    fight.do("gunpoint", holder="Ann", target="Foe", distance=2)
    events = fight.do("set", target="Ann", weapons=[{"type": "light-pistol", "name": name} for name in names])
    assert (len(events) > 1) == ends


def test_the_log_tells_how_weapons_were_left():
    events = duel("knife").do("set", target="Ann", weapons=["club", {"type": "baton", "damage": 1, "ready": False}])
    assert "weapons → club, baton +1 (not ready)" in present.lines(events, "en")[0]["text"]


def test_of_two_weapons_with_one_name_the_one_in_hand_is_meant_else_the_first():
    twins = [{"type": "knife", "id": f"k{number}", "damage": number} for number in (1, 2)]
    fight = duel("club", *twins)
    for name, damage in (("knife", 2), ("k2", 3), ("knife", 3)):
        fight.do("switch", weapon=name)
        while fight.turn == "Foe":
            fight.passes()
        assert fight.odds("Foe").spends[-1].mean_damage == damage + 2.5


@pytest.mark.parametrize(
    "fields",
    [
        {"armor": {"blade": 2}, "hit_threshold": 5, "cover": "full", "range": "near", "attacks": 2},
        {"mook": True, "drops_at_zero": False, "manual": True, "seat": 4, "arrival": 5, "quits_at": -1},
        {"surprised": True, "restrained": True, "conscious": False, "surrendered": True, "fled": True},
        {"spend": [1, 2], "notes": "limps", "weapons": ["axe", unready("bow")]},
    ],
)
def test_set_takes_any_field_of_the_file(fields):
    fight = duel()
    fight.do("set", target="Ann", **fields)
    assert entry(fight).items() >= fields.items()


def test_set_renames_retargets_and_restores_defaults():
    fight = duel(id="a1", hit_threshold=6)
    fight.do("set", target="a1", name="Anna", new_target="Foe", hit_threshold=None)
    assert (fight.turn, entry(fight, "Anna")["target"], "hit_threshold" in entry(fight, "Anna")) == (
        "Anna",
        "Foe",
        False,
    )
    for fields in ({"name": "foe"}, {"id": "x"}, {"count": 2}, {}):
        fight.refuses("invalid_command", "set", target="Anna", **fields)


def test_set_merges_abilities_and_pools_and_rolls_nothing():
    fight = duel(unready("axe"))
    fight.do("set", target="Ann", abilities={"Athletics": 9}, pools={"Стрельба": 1}, health=-4, ready=True)
    assert entry(fight)["abilities"] == {"health": pool(-4), "shooting": pool(1, 8), "scuffling": 8, "athletics": 9}
    assert (fight["Ann"]["ready"], fight["Ann"]["conscious"], fight.pending) == (True, True, None)


def test_set_never_wipes_a_health_rating():
    duel().refuses("invalid_command", "set", target="Ann", abilities={"health": {"pool": 3}})


def test_set_spend_restarts_a_list():
    fight = duel(attacks=3, spend=[1, 0])
    fight.do("attack", 1, target="Foe")
    fight.do("set", target="Ann", spend=[3, 0])
    assert fight.do("auto", 1, 1, 1)[0]["spend"] == 3


@pytest.mark.parametrize("order", ["individual", "group"])
def test_set_side(order):
    fight = scene([fighter("A"), fighter("B")], fighter("X"), fighter("Kid"), order=order)
    fight.passes()
    fight.do("set", target="B", side="bystanders")
    fight.do("set", target="Kid", side="opponents")
    assert fight.passes(3) == ["X", "Kid", "A"]
    fight.do("set", target="A", side="opponents")
    assert fight.winner == "opponents"


def test_rules_changes_any_option_but_order():
    fight = duel()
    options = {"style": "pulp", "fight": "melee", "surprise": "both", "range": "near", "shooters_first": False}
    fight.do("rules", **options, nonlethal_blunt=True, stay_down=True)
    assert fight.to_encounter()["rules"] == {**options, "nonlethal_blunt": True, "stay_down": True}
    assert only(fight.do("rules", style="purist"), "warning")["code"] == "stay_down_outside_pulp"
    fight.refuses("invalid_command", "rules", order="group")
    fight.refuses("invalid_command", "rules")


def test_remove_leaves_no_trace_even_in_mid_turn():
    fight = scene([fighter("Ann", attacks=2), fighter("Bob")], fighter("Foe", target="Ann"))
    fight.do("attack", 1, target="Foe")
    fight.do("remove", target="Ann")
    assert (fight.turn, list(Fight(fight.save()).view()["fighters"])) == ("Bob", ["Bob", "Foe"])
    fight.refuses("unknown_fighter", "remove", target="Ann")
