"""`attack` and `odds` with the optional rules."""

import pytest

from tests.cases import assert_matches
from tests.cli.running import run, run_json


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("knife --aim head --dice 5,3", {"difficulty": 5, "damage": 4}),
        ("knife --aim weapon --dice 6", {"hit": True, "damage": 0}),
        ("club --critical-hits --spend 2 --dice 6,2,3", {"damage": 5}),
        ("club --preset thriller --spend 2 --dice 6,2,3", {"damage": 5}),
        ("club --damage-floor --spend 4 --dice 1,1", {"damage": 4}),
        ("light-rifle --mode burst --dice 6,1,2,3", {"spend": 3, "damage": 6}),
        ("smg --mode auto --dice 1,1", {"spend": 5, "health": -12}),
        ("smg --mode auto --lethality L2 --dice 3,3", {"spend": 0, "damage": 13, "health": -5}),
        ("axe --lethality L1* --health 4 --dice 3,2", {"health": -6}),
        ("axe --lethality L1 --resists half --dice 3,1", {"damage": 3}),
        ("axe --resists immune --dice 3,6", {"damage": 0}),
        ("axe --resists 2 --dice 3,6", {"damage": 2}),
        ("axe --resists 0 --dice 3,6", {"damage": 0}),
        ("light-pistol --preset lethal --health 3 --dice 3,3", {"damage": 9, "health": -6}),
        ("grenade --dice 3,2", {"damage": 5}),
        ("stun-gun --dice 3,4", {"damage": 0, "conscious": False}),
        ("stun-gun --dice 3,5", {"damage": 0, "conscious": True}),
    ],
)
def test_attack(options, expected):
    assert_matches(run_json("attack", "--threshold", 3, "--weapon", *options.split()), expected)


def odds(options):
    return run_json("odds", "--threshold", 3, "--weapon", *options.split())["spends"]


def test_the_odds_run_from_the_least_spend_to_a_sure_hit():
    assert [spend["hit"] for spend in odds("knife --aim head")] == ["1/3", "1/2", "2/3", "5/6", "1"]
    # One hit on a 1 or 2, two on 3 to 5, and three on a 6, of 3.5 each.
    assert odds("smg --mode burst") == [{"spend": 3, "hit": "1", "mean_damage": "77/12"}]


def test_lethality_is_held_against_a_real_health():
    # A 1 takes Health 8 to -12, and the other faces do 7 to 11.
    assert odds("smg --mode auto") == [{"spend": 5, "hit": "1", "mean_damage": "65/6", "death": "1/6"}]
    assert odds("smg --mode auto --health -2")[0]["death"] == "1/2"
    assert "Against Health 8" in run("odds", "--threshold", 3, "--weapon", "smg", "--mode", "auto").stderr


@pytest.mark.parametrize("option", ["--lethality Lx", "--resists hlaf", "--resists -1", "--aim nose", "--health -12"])
def test_a_wrong_value_names_its_option(option):
    assert option.split()[0] in run("odds", "--threshold", 3, "--weapon", "axe", *option.split(), status=2).stderr


@pytest.mark.parametrize("options", ["knife --mode burst", "smg --mode burst --spend 2", "smg --mode burst --aim head"])
def test_what_the_rules_forbid_is_refused(options):
    refusal = run_json("attack", "--threshold", 3, "--weapon", *options.split(), status=1)
    assert refusal["error"]["code"] == "invalid_command"
