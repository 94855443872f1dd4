from tests.core.scenes import fighter, pool, scene, types


def test_T8_lowers_a_pool_to_0_and_stability_below_it():
    party = [fighter("Ann", stability=pool(2), shooting=3), fighter("Bob", abilities={"composure": 5}), fighter("Cy")]
    fight = scene(party, fighter("Foe"))
    assert types(fight.do("lose", targets=["Ann", "Bob", "Cy"], ability="stability", points=9)) == ["lose", "lose"]
    fight.do("lose", targets=["Ann"], ability="shooting", points=9)
    assert [fight[name]["pools"] for name in ("Ann", "Bob", "Cy")] == [
        {"stability": -7, "shooting": 0},
        {"composure": -4},
        {},
    ]
    assert (fight["Ann"]["mind"], "rules" in fight.to_encounter()) == ("steady", False)
    fight.refuses("invalid_command", "lose", targets=["Ann"], ability="health", points=1)
    assert types(fight.do("lose", targets=["Cy"], ability="shooting", points=1)) == ["warning"]


def test_T8_costs_no_rating_and_does_not_count_for_M2():
    fight = scene([fighter("Ann", stability=pool(2)), fighter("Bob")], fighter("Foe"), stability=True)
    fight.do("lose", targets=["Ann"], ability="stability", points=8)
    rating = fight.party()["investigators"][0]["abilities"]["stability"]["rating"]
    assert (fight["Ann"]["mind"], rating) == ("broken", 10)
    fight.do("scare", 1, loss=3)
    assert fight["Ann"]["pools"]["stability"] == -9
    fight.do("lose", targets=["Ann"], ability="stability", points=3)
    assert (fight["Ann"]["mind"], fight["Ann"]["active"]) == ("lost", False)
