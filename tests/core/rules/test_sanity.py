from scuffle.present import conditions, lines
from scuffle.session import Viewer, seen_by
from tests.core.scenes import fighter, only, pool, scene, state_of, types


def haunted(stability=3, sanity=6, **foe):
    ann = fighter("Ann", stability=pool(stability), abilities={"sanity": sanity})
    return scene(ann, fighter("Foe", fear=4, **foe), preset="cosmic")


def sanity(fight):
    ann = fight.to_encounter()["investigators"][0]
    return ann["abilities"]["sanity"], ann.get("sanity_toll")


def scare(fight, spend=0, **fields):
    events = fight.do("scare", *[1] * (fight["Ann"]["pools"]["stability"] <= 0), **fields)
    return fight.do("answer", 1, value=spend) if fight.pending else events


def test_M5_only_the_worst_of_a_case_costs_sanity():
    fight = haunted()
    assert only(scare(fight), "test")["difficulty"] == 5
    assert sanity(fight) == (5, 1)
    scare(fight, loss=10, uncanny=True)
    assert (fight["Ann"]["mind"], sanity(fight)) == ("broken", (4, 2))
    fight.do("rest", case=True)
    assert sanity(fight) == (4, None)


def test_M5_a_stated_loss_is_not_uncanny_and_a_spend_does_not_count():
    assert only(scare(fight := haunted(), loss=4), "test")["difficulty"] == 4
    assert sanity(fight) == (6, None)
    scare(fight := haunted(), spend=3)
    assert (fight["Ann"]["mind"], sanity(fight)) == ("shaken", (6, None))
    scene(fighter("Ann"), fighter("Foe")).refuses("rule_off", "scare", loss=3, uncanny=True)


def test_M6_a_foe_takes_from_the_pool_and_an_empty_one_is_flagged():
    scare(fight := haunted(9, sanity_loss=2))
    assert sanity(fight) == ({"rating": 6, "pool": 4}, None)
    assert types(scare(fight := haunted(3, 3, sanity_loss=5)))[-2:] == ["sanity", "sanity_gone"]
    assert sanity(fight) == ({"rating": 2, "pool": 0}, 1)
    assert "no Sanity left" in conditions(state_of(fight), "en")[1]


def test_H8_players_see_nothing_of_a_hidden_fighter_until_they_attack():
    foes = [fighter("Lurker", scuffling=9, hidden=True), fighter("Sniper", hidden=True), fighter("Foe")]
    fight, everyone = scene(fighter("Ann"), foes), Viewer(sees=(1, 2, 3, 4), knows=(1,), sees_all=True)
    fight.do("damage", targets=["Lurker"], amount=1)
    fight.do("remove", target="Sniper")

    def told():
        state, events = seen_by(everyone, state_of(fight), fight._session.log)
        return repr(state) + repr(lines(events, "en")), types(events)

    assert not any(name in told()[0] for name in ("Lurker", "Sniper"))
    fight.do("attack", 1, target="Ann", spend=0)
    assert ("Lurker" in told()[0], "Sniper" in told()[0], told()[1]) == (True, False, ["attack"])
