"""X3, in the engine, the forecasts and each front."""

from fractions import Fraction

import pytest

from scuffle import narrate
from scuffle.forecast import solve
from tests.bridge.foundry.world import SHOT, World
from tests.cli.running import CHAPTER, run, run_json
from tests.core.forecast import brute_force
from tests.core.forecast.test_simulator import SKIRMISH, assert_same_ends
from tests.core.scenes import Scene, duel, only, state_of

ON = {"critical_hits": True}


def dealt(fight, *faces, **fields):
    return only(fight.do("attack", *faces, target="Foe", **fields), "damage")["amount"]


@pytest.mark.parametrize(("faces", "spend", "amount"), [((6, 2, 3), 2, 7), ((6, 2), 1, 3), ((5, 2), 5, 3)])
def test_X3_takes_a_6_and_a_margin_of_5(faces, spend, amount):
    assert dealt(duel("heavy-pistol", rules=ON), *faces, spend=spend) == amount


def test_X3_is_off_unless_asked_for_and_needs_a_test():
    assert (dealt(duel("club"), 6, 2, spend=5), duel("club", rules=ON).hit(6)) == (2, 6)


def test_X3_counts_a_bonus_and_penalties():
    bonus = {"scuffling": {"rating": 0, "bonus": 2}}
    assert dealt(duel("club", **bonus, rules=ON), 6, 1, 1) == 2
    assert dealt(duel("club", **bonus, surprised=True, rules=ON), 6, 1) == 1


def test_X3_is_one_instance_with_nothing_raised_to_0_first():
    assert dealt(duel(rules=ON, foe={"armor": 1}), 6, 1, 6, spend=2) == (1 - 2) + (6 - 2) - 1


def test_X3_lets_stay_down_replace_the_first_die_only_and_saves_between_the_dice():
    fight = duel("club", rules=ON | {"stay_down": True})
    fight.do("attack", 6, 1, target="Foe", spend=4)
    fight.play({"do": "answer", "value": True})
    fight = Scene(fight.save())
    assert only(fight.do("die", face=1), "damage")["amount"] == 5


def test_X3_shows_its_working():
    events = duel("heavy-pistol", rules=ON).do("attack", 6, 2, 3, target="Foe", spend=2)
    assert narrate(events) == [
        "Ann shoots Foe (critical hit): 6 + 2 spent = 8 against 3, a hit."
        " Damage 2 + 1 heavy pistol + 3 second die + 1 heavy pistol = 7. Health 10 → 3."
    ]


def test_X3_in_the_odds_a_simulation_and_a_duel():
    options = "--weapon", "club", "--threshold", 3, "--pool", 2, "--critical-hits"
    assert Fraction(run_json("odds", *options)["spends"][2]["mean_damage"]) == Fraction(7, 2) * Fraction(7, 6)
    assert_same_ends(SKIRMISH | {"rules": ON}, 1, runs=20)
    ann, foe = {"scuffling": 4, "health": 3, "drops_at_zero": True}, {"health": 9, "mook": True}
    plain, critical = (state_of(duel("club", **ann, foe=foe, rules=rules)) for rules in ({}, ON))
    assert solve(plain).odds.win < solve(critical).odds.win == brute_force.odds(critical)[0]


def test_X3_at_the_prompt_and_in_foundry(tmp_path):
    lines = "rules critical hits on\nattack mercenary a spend 2\n"
    assert "second die" in run("fight", CHAPTER, "--save", tmp_path / "s", "--dice", "6,1,1", stdin=lines).stdout
    world = World(rules=ON).start()
    world.play(SHOT, 6, 1, 2, user="ann")
    assert (world["Thug"].pool(), "critical hit" in world.texts()[0]) == (4, True)
