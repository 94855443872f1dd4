"""First aid, rest and the party."""

import json

import pytest
from hypothesis import given

from scuffle import Fight, ScuffleError, SeededDice, narrate
from scuffle.rules.recovery import first_aid_plan
from scuffle.session import Viewer, seen_by
from tests.core.scenes import Scene, fighter, only, panel_of, pool, scene, state_of, types
from tests.strategies import scripts


def doc(name="Doc", medic=8, **fields):
    return fighter(name, scuffling=9, abilities={"medic": medic} | fields.pop("abilities", {}), **fields)


def ward(health=10, rating=10, healer=None, foe=None, **ann):
    """Doc has the turn."""
    return scene([healer or doc(), fighter("Ann", health=pool(health, rating), **ann)], foe or fighter("Foe"))


def aid(fight, points, target="Ann", **fields):
    return only(fight.do("aid", healer="Doc", target=target, points=points, **fields), "aid")


def hurt(fight, amount, name="Ann"):
    fight.do("damage", targets=[name], amount=amount)


def win(fight):
    fight.do("set", target="Foe", surrendered=True)


def onward(fight):
    return Scene(json.dumps(fight.party() | {"opponents": [fighter("Foe")]}))


def ann_of(encounter):
    return next(entry for entry in encounter["investigators"] if entry["name"] == "Ann")


def test_Y1_a_point_restores_2_or_1_to_oneself():
    fight = ward(2, healer=doc(health=pool(3)))
    assert narrate([aid(fight, 2)]) == ["Doc gives first aid to Ann: 2 Medic spent, 6 left. Health 2 → 6."]
    aid(fight, 3, "Doc")
    assert (fight["Ann"]["health"], fight["Doc"]["health"], fight["Doc"]["pools"]["medic"]) == (6, 6, 3)


@pytest.mark.parametrize(("health", "spent", "after"), [(5, 3, 10), (10, 0, 10), (12, 0, 12), (-12, 0, -12)])
def test_Y1_points_that_would_do_nothing_are_kept(health, spent, after):
    fight = ward(health)
    assert aid(fight, 8)["points"] == spent
    assert (fight["Ann"]["health"], fight["Doc"]["pools"]["medic"]) == (after, 8 - spent)


def test_Y1_takes_an_active_healer_with_the_points():
    fight, command = ward(2), {"healer": "Doc", "target": "Ann", "points": 1}
    fight.refuses("overspend", "aid", **command | {"points": 9})
    fight.refuses("overspend", "aid", **command | {"healer": "Ann"})
    fight.refuses("invalid_command", "aid", **command, ability="scuffling")
    fight.do("set", target="Doc", conscious=False)
    fight.refuses("not_active", "aid", **command)


def test_Y1_of_several_medics_the_highest_pool_counts_under_its_own_name():
    fight = ward(0, healer=doc(medic=1, abilities={"Первая помощь": 4, "First Aid": 2}))
    assert aid(fight, 1)["ability"] == "первая помощь"
    assert aid(fight, 1, ability="first aid")["pool"] == 1


def test_Y1_the_limit_is_health_before_the_scenes_first_loss():
    fight = ward(7)
    hurt(fight, 2)
    fight.do("heal", targets=["Ann"], amount=4)
    hurt(fight, 8)
    assert (aid(fight.reopened(), 8)["health"], aid(fight, 8)["health"]) == (7, 7)


def test_Y1_the_limit_is_that_of_the_latest_scene_with_a_loss():
    first = ward(8)
    hurt(first, 3)
    quiet = onward(first)
    hurt(quiet, 0)
    assert aid(onward(quiet), 8)["health"] == 8
    hurt(third := onward(quiet), 4)
    assert aid(onward(third), 8)["health"] == 5


def test_Y1_a_loss_from_full_health_lifts_an_old_limit():
    hurt(fight := ward(aid_limit=4), 9)
    assert "aid_limit" not in ann_of(fight.party())
    assert aid(fight, 8)["health"] == 10


def test_Y1_an_undone_loss_sets_no_limit():
    hurt(fight := ward(6), 2)
    fight.do("undo")
    assert aid(fight.reopened(), 8)["health"] == 10
    fight.do("redo")
    assert aid(fight, 8)["health"] == 6


def test_Y1_spent_health_and_strain_are_losses():
    fight = ward(6)
    fight.do("pay", target="Ann", ability="health", points=2)
    assert aid(fight, 8)["health"] == 6
    fight = scene([fighter("Ann", "stun-gun", health=pool(6)), doc()], fighter("Foe", "stun-gun", shooting=9))
    fight.do("attack", target="Ann", auto_hit=True)
    fight.do("answer", 6, value=3)
    win(fight)
    assert aid(fight, 8)["health"] == 6


def test_Y1_regeneration_before_the_first_loss_counts_and_after_it_does_not():
    fight = ward(4, regenerates=2)
    fight.passes(3)
    hurt(fight, 1)
    fight.passes(3)
    hurt(fight, 5)
    assert aid(fight, 8)["health"] == 6


def test_Y1_set_describes_an_old_wound_in_set_up_and_deals_one_later():
    fight = ward()
    fight.do("set", target="Ann", health=7)
    fight.passes(3)
    fight.do("set", target="Ann", health=4)
    hurt(fight, 1)
    assert aid(fight, 8)["health"] == 7


@pytest.mark.parametrize(("limit", "health"), [(8, 8), (None, 10), (50, 10)])
def test_Y1_the_gm_can_overrule_the_limit(limit, health):
    hurt(fight := ward(6), 2)
    fight.do("set", target="Ann", aid_limit=limit)
    hurt(fight, 1)
    assert aid(fight, 8)["health"] == health


def test_Y1_an_old_save_has_its_limits_from_its_log():
    fight = ward(7)
    hurt(fight, 1, "Doc")
    fight.do("undo")
    hurt(fight, 2)
    hurt(fight, 1)
    old = json.loads(fight.save(), object_hook=lambda one: {k: v for k, v in one.items() if k != "health_before_loss"})
    assert state_of(Scene(old)) == state_of(fight)
    (reopened := Scene(old)).do("undo")
    reopened.do("undo")
    assert aid(reopened, 8)["health"] == 10


def test_Y1_an_export_and_a_party_keep_the_limit_with_or_without_a_medic():
    for healer in (doc(), fighter("Bob")):
        hurt(fight := ward(7, healer=healer), 2)
        assert (ann_of(fight.to_encounter())["aid_limit"], ann_of(fight.party())["aid_limit"]) == (7, 7)


def test_Y1_two_points_stabilise_the_seriously_wounded_until_a_fresh_wound():
    fight = ward(-7, conscious=False)
    assert [aid(fight, points)["points"] for points in (1, 5, 2)] == [0, 2, 0]
    assert (fight["Ann"]["health"], fight["Ann"]["stabilised"], fight["Ann"]["conscious"]) == (-7, True, False)
    assert ann_of(fight.to_encounter())["stabilised"] and onward(fight)["Ann"]["stabilised"]
    hurt(fight, 1)
    assert not fight["Ann"]["stabilised"]


def test_Y1_stabilising_and_convalescence_belong_to_one_wound():
    def marks(health, do, fields, **had):
        (fight := ward(health, **had)).do(do, **fields)
        return fight["Ann"]["stabilised"], ann_of(fight.party()).get("days_rested")

    cared_for = {"stabilised": True, "days_rested": 6}
    assert marks(-7, "heal", {"targets": ["Ann"], "amount": 1}, **cared_for) == (True, 6)
    assert marks(-7, "heal", {"targets": ["Ann"], "amount": 2}, **cared_for) == (False, None)
    assert marks(-7, "set", {"target": "Ann", "health": 5}, **cared_for) == (False, None)
    assert marks(5, "set", {"target": "Ann", "health": -8}, days_rested=7) == (False, None)
    assert marks(5, "set", {"target": "Ann", "health": -8, **cared_for}) == (True, 6)


def test_Y1_one_brought_above_0_wakes():
    fight = ward(-2, conscious=False)
    assert [(aid(fight, 1)["wakes"], fight["Ann"]["active"]) for _ in range(2)] == [(False, False), (True, True)]


def test_Y1_it_takes_the_healers_turn_only_while_the_fight_is_on():
    fight = ward(0)
    aid(fight, 1)
    assert (fight.passes(), fight.order[0]) == (["Doc"], "Doc")
    fight.refuses("not_your_turn", "aid", healer="Doc", target="Ann", points=1)
    fight.passes(2)
    assert "aid" in fight.options().actions
    aid(fight, 1)
    assert (fight.turn, fight.order[-1], "aid" in fight.options().actions) == ("Ann", "Doc", False)
    win(fight)
    aid(fight, 1, by="Doc")
    assert (fight.turn, fight["Ann"]["health"]) == ("Ann", 6)


def test_Y1_the_restrained_cannot_spend_a_turn_on_it():
    (fight := ward(0, healer=doc(restrained=True))).passes(3)
    fight.refuses("restrained", "aid", healer="Doc", target="Ann", points=1)


def test_Y1_a_player_sends_it_for_their_own_fighter_alone():
    fight = ward(2, foe=fighter("Foe", health=pool(3)))
    session, sees = fight._session, {"sees": (1, 2, 3), "knows": (1, 2)}

    def send(plays, target="Ann"):
        command = {"do": "aid", "healer": "Doc", "target": target, "points": 1, "revision": session.state.revision}
        return session.play(command, Viewer(plays=(plays,), **sees))

    with pytest.raises(ScuffleError, match="turn"):
        send(2)
    fight.passes()
    with pytest.raises(ScuffleError, match="healer's own turn"):
        send(1)
    win(fight)
    assert send(1)[0]["health"] == 4
    assert "health" not in seen_by(Viewer(**sees), session.state, send(1, "Foe"))[1][0]


def plan(*party):
    return [(one.healer, one.target, one.points) for one in first_aid_plan(state_of(scene(party, fighter("Foe"))))]


def test_Y1_the_plan_stabilises_then_wakes_then_treats_the_most_hurt():
    party = [fighter("Hurt", health=pool(-4)), fighter("Out", health=pool(-1), conscious=False)]
    party += [fighter("Dying", health=pool(-8)), fighter("Dead", health=pool(-12))]
    assert plan(doc(medic=5), *party) == [("Doc", "Dying", 2), ("Doc", "Out", 1), ("Doc", "Hurt", 2)]
    assert plan(doc(medic=1), *party) == [("Doc", "Out", 1)]


def test_Y1_in_the_plan_a_woken_medic_helps_and_medics_treat_each_other():
    nurse = doc("Nurse", 4, health=pool(0), conscious=False, aid_limit=2)
    assert plan(doc(medic=1, health=pool(7)), nurse, fighter("Dying", health=pool(-6))) == [
        *(("Doc", "Nurse", 1), ("Nurse", "Dying", 2), ("Nurse", "Doc", 2))
    ]


def test_Y1_treat_is_the_plan_as_one_command():
    fight = ward(5, healer=doc(health=pool(8)))
    assert [event["health"] for event in fight.do("treat")] == [10, 10]
    fight.refuses("invalid_command", "treat")
    fight.do("undo")
    fight.passes()
    assert "Until the fight is won" in str(fight.refuses("invalid_command", "treat"))


@given(scripts(25))
def test_Y1_every_point_of_a_plan_is_spent_and_Y4_every_party_loads(script):
    fight = Fight(script[0], SeededDice(script[2]))
    for command in script[1]:
        fight.play(command)
    fight.play_out()
    party = Fight(json.dumps(fight.party()))
    for each in first_aid_plan(state_of(party)):
        fields = {"do": "aid", **each._asdict()}
        assert only(party.play(fields), "aid")["points"] == each.points > 0
    assert first_aid_plan(state_of(party)) == []


def test_Y2_a_point_of_shrink_restores_2_of_anothers_stability():
    healer = doc(abilities={"Psychoanalysis": 5}, stability=pool(1))
    fight = scene([healer, fighter("Ann", abilities={"Composure": pool(-1, 4)})], fighter("Foe"), stability=True)
    assert aid(fight, 1, ability="shrink")["stability"] == 1
    assert (aid(fight, 4, ability="psychoanalysis")["points"], fight["Ann"]["pools"]) == (2, {"composure": 4})
    assert (fight["Ann"]["mind"], aid(fight, 1, "Foe", ability="shrink")["points"]) == ("steady", 0)
    fight.refuses("bad_target", "aid", healer="Doc", target="Doc", points=1, ability="shrink")


def test_Y2_and_Y3_bring_back_no_lost_mind():
    party = [doc(abilities={"shrink": 5}), fighter("Ann", stability=pool(-12), health=pool(1))]
    fight = scene(party, fighter("Foe"), stability=True)
    assert aid(fight, 5, ability="shrink")["outcome"] == "nothing"
    fight.do("rest", case=True)
    assert (fight["Ann"]["mind"], fight["Ann"]["health"]) == ("lost", 10)


def test_Y3_a_day_wakes_refills_and_ends_effects_for_living_investigators():
    daily = ("athletics", "driving", "scuffling", "shooting", "weapons", "fleeing", "вождение", "бегство")
    tired = {"abilities": dict.fromkeys((*daily, "medic", "stability"), pool(1, 5)), "effects": ["cursed"]}
    party = [fighter("Ann", health=pool(-3), conscious=False, **tired), fighter("Dead", health=pool(-12), **tired)]
    fight = scene(party, fighter("Foe", health=pool(4), **tired))
    others = fight["Dead"], fight["Foe"]
    fight.do("rest", days=1)
    assert fight["Ann"]["pools"] == dict.fromkeys(daily, 5) | {"medic": 1, "stability": 1}
    assert (fight["Ann"]["health"], fight["Ann"]["conscious"], fight["Ann"]["effects"]) == (-1, True, [])
    assert (fight["Dead"], fight["Foe"]) == others
    fight.do("rest", days=9)
    assert fight["Ann"]["health"] == 10


def test_Y3_the_seriously_wounded_convalesce_across_rests_and_scenes():
    fight, days = ward(-7, 9, stabilised=True), []
    for _ in range(9):
        fight.do("rest", days=1)
        fight = onward(fight)
        days.append((fight["Ann"]["health"], ann_of(fight.party()).get("days_rested")))
    assert days == [*((-7, day) for day in range(1, 7)), (5, 7), (9, None), (9, None)]
    assert not fight["Ann"]["stabilised"]


@pytest.mark.parametrize("health", [-11, -6, -5, 3])
def test_Y3_rests_add_up(health):
    daily = ward(health, 14)
    for days in range(1, 14):
        daily.do("rest", days=1, care=True)
        (whole := ward(health, 14)).do("rest", days=days, care=True)
        assert daily.party() == whole.party()


def test_Y3_a_fresh_wound_ends_a_convalescence():
    fight = ward(-6, 20)
    fight.do("rest", days=6, care=True)
    fight.do("heal", targets=["Ann"], amount=3)
    hurt(fight, 1)
    fight.do("rest", days=1)
    assert fight["Ann"]["health"] == 14


def test_Y3_the_end_of_a_case_fills_every_pool():
    fight = ward(-9, conscious=False, stability=pool(-7), healer=doc(medic=pool(0, 8)), days_rested=2, aid_limit=3)
    fight.refuses("invalid_command", "rest")
    fight.do("rest", case=True, care=True)
    assert ann_of(fight.party()) == {"name": "Ann", "abilities": {"health": 10, "stability": 10}}
    assert fight["Doc"]["pools"]["medic"] == 8


def test_Y3_a_rest_begins_a_new_scene():
    fight = ward(9, stability=pool(0))
    fight.do("scare", 1, loss=3)
    hurt(fight, 7)
    fight.do("rest", days=1)
    assert aid(fight.reopened(), 8)["health"] == 9
    assert only(fight.do("scare", 1, loss=3), "stability")["amount"] == 3
    hurt(fight, 3)
    assert aid(fight, 8)["health"] == 4


def test_Y4_a_party_drops_the_scene_and_keeps_the_rest():
    passing = {"target": "Foe", "cover": "full", "range": "near", "surprised": True}
    passing |= dict.fromkeys(("restrained", "surrendered", "fled"), True)
    lasting = ["cursed", {"name": "limp", "difficulty": 1}]
    effects = [*lasting, "burning", "dazed", "grabbed", {"name": "blind", "rounds": 2}]
    kept = {"id": "a", "armor": 1, "spend": [2, 1], "seat": 3, "notes": "N", "conscious": False, "regenerates": 1}
    ann = fighter("Ann", "knife", health=pool(-2), shooting=pool(1), **kept)
    gone = [fighter("Dead", health=pool(-12)), fighter("Lost", stability=pool(-12))]
    fight = scene([ann | passing | {"effects": effects}, *gone], fighter("Foe"), fighter("Kid"), preset="horror")
    rules = {"stability": True, "unskilled": True}
    assert fight.party() == {
        "version": 1,
        "rules": rules,
        "investigators": [ann | {"effects": lasting}],
        "opponents": [],
    }


def test_Y5_the_end_of_a_case_leaves_sanity_cover_and_network():
    spent = dict.fromkeys(("sanity", "cover", "network", "рассудок", "прикрытие", "агентура"), 2)
    fight = ward(5, abilities={name: pool(2) for name in (*spent, "filch")})
    assert only(fight.do("rest", case=True), "rested")["refilled"] == ["filch"]
    assert fight["Ann"]["pools"] == spent | {"filch": 10}


@pytest.mark.parametrize("length", [{"days": 1}, {"case": True}, {"minutes": 10}])
def test_Y6_a_rest_must_say_whether_the_bleeding_get_care(length):
    fight = ward(-9)
    assert "Ann" in fight.refuses("bleeding", "rest", **length).message()
    fight.do("rest", care=True, **length)
    assert (fight["Ann"]["health"], fight["Ann"]["stabilised"]) == ((10, False) if "case" in length else (-9, True))
    fight.do("rest", **length)


@pytest.mark.parametrize("length", [{"days": 1}, {"case": True}, {"minutes": 180}, {"minutes": 999}])
def test_Y6_with_no_care_the_bleeding_die(length):
    fight = ward(-6)
    assert "rested" not in types(fight.do("rest", care=False, **length))
    assert (fight["Ann"]["health"], fight["Ann"]["wound"], fight["Ann"]["conscious"]) == (-12, "dead", False)


def test_Y6_minutes_bring_only_bleeding():
    fight = ward(-7, shooting=pool(1), effects=["cursed"])
    assert types(fight.do("rest", minutes=29, care=False)) == ["time"]
    assert only(fight.do("rest", minutes=89, care=False), "bleed")["health"] == -9
    assert (fight["Ann"]["pools"], fight["Ann"]["effects"], fight["Ann"]["conscious"]) == (
        {"shooting": 1},
        ["cursed"],
        True,
    )
    fight.refuses("invalid_command", "rest", minutes=30, days=1, care=True)
    shown = panel_of(state_of(fight), "en")
    assert shown["bleeding"]["lines"] == ["Ann is bleeding, and dies in 1 h 30 min without care."]
    assert "bleeding, 1 h 30 min to live" in next(row for row in shown["rows"] if row["name"] == "Ann")["conditions"]


def test_Y6_only_investigators_bleed():
    fight = scene(fighter("Ann"), fighter("Foe", health=pool(-8)), fighter("Kid", health=pool(-8)))
    fight.do("rest", days=1)
    assert (fight["Foe"]["health"], fight["Kid"]["health"], panel_of(state_of(fight), "en")["bleeding"]) == (
        -8,
        -8,
        None,
    )


@pytest.mark.parametrize("gone", ["fled", "surrendered"])
def test_Y7_a_medic_who_ran_comes_back_after_a_win(gone):
    fight = scene([doc(health=pool(9), **{gone: True}), fighter("Ann", health=pool(2))], fighter("Foe"))
    fight.refuses("not_active", "aid", healer="Doc", target="Ann", points=1)
    fight.do("set", target="Foe", conscious=False)
    assert panel_of(state_of(fight), "en")["recovery"]["healers"] == ["Doc (Medic 8)"]
    assert aid(fight, 1)["health"] == 4
    fight.do("treat")
    assert (fight["Ann"]["health"], fight["Doc"]["health"]) == (10, 10)
    fight.do("set", target="Doc", conscious=False)
    fight.refuses("not_active", "aid", healer="Doc", target="Ann", points=1)
