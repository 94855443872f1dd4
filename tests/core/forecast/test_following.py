"""Forecasts restate no rule: change one in the engine, and they change with it."""

from fractions import Fraction

import pytest

from scuffle.forecast import solve
from scuffle.rules import damage
from tests.cli.running import run_json
from tests.core.forecast import brute_force
from tests.core.forecast.test_simulator import SKIRMISH, assert_same_ends
from tests.core.scenes import duel, state_of


@pytest.fixture
def sixes_do_double(monkeypatch):
    rolled = damage.rolled
    monkeypatch.setattr(damage, "rolled", lambda blow, die: rolled(blow, die) * (1 + (die == 6)))


def small_duel():
    return state_of(duel("club", scuffling=2, health=3, drops_at_zero=True, foe={"health": 8, "mook": True}))


def test_odds(sixes_do_double):
    assert duel("club").odds("Foe").spends[2].mean_damage == Fraction(27, 6)
    assert run_json("odds", "--weapon", "club", "--threshold", 1)["spends"][0]["mean_damage"] == "9/2"


def test_a_simulation(sixes_do_double):
    assert_same_ends(SKIRMISH, 1, runs=20)


def test_a_duel(request):
    before = solve(small_duel()).odds
    request.getfixturevalue("sixes_do_double")
    assert before != solve(small_duel()).odds == brute_force.odds(small_duel())
