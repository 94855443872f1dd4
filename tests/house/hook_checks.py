"""Run by `test_house.py`: every hook changes a result, and the simulator still agrees with the engine die for die."""

from random import Random

import pytest
from scuffle.rules.optional.hook_rules import HOOK_RULES

from scuffle import Fight
from scuffle.forecast.simulation import runs
from scuffle.forecast.simulation.simulator import Simulator
from scuffle.rules import hooks
from scuffle.rules.rule import Rule
from tests.core.forecast.test_simulator import SKIRMISH, assert_same_ends
from tests.core.scenes import duel, panel_of, state_of
from tests.strategies import random_encounter

NAMES = [type(rule).__name__ for rule in HOOK_RULES]
# These change what is shown or refused, and no fight.
SHOWN = ("warning", "conditions", "shots", "check", "vet", "new_scene")


def test_every_hook_has_a_rule():
    assert {name for name, value in vars(Rule).items() if callable(value)} - {*NAMES} == set()


def test_the_hooks_that_change_no_fight():
    assert [one.code for one in duel(rules={"x_warning": True}).warnings] == ["nobody_to_scare"]
    assert panel_of(state_of(duel(rules={"x_conditions": True})), "en")["rows"][0]["conditions"] == ["shaken"]
    assert [one.code for one in duel(fear=99).warnings] == ["nobody_to_scare"]
    (rested := duel(rules={"x_new_scene": True})).do("rest", days=1)
    assert rested.to_encounter()["opponents"][0]["cover"] == "full"
    assert hooks.shots_fired({"x_shots": True}) == 2
    duel(rules={"x_check": True}).refuses("nothing_pending", "attack", target="Foe", nonlethal=True)


@pytest.mark.parametrize("name", [name for name in NAMES if name not in SHOWN])
def test_it_changes_the_result_and_the_simulator_agrees(name):
    rules = {"order": "group"} if name == "new_seat" else {}
    off, on = SKIRMISH | {"rules": rules}, SKIRMISH | {"rules": rules | {f"x_{name}": True}}
    without, with_it = (Simulator(state_of(Fight(source))).tally(1, range(12)) for source in (off, on))
    assert without != with_it
    assert_same_ends(on, 1, runs=12)
    for seed in range(4):
        source = random_encounter(Random(f"{name} {seed}"))
        source["rules"][f"x_{name}"] = True
        assert_same_ends(source, seed, runs=3)


def test_a_new_target_is_heeded_where_no_leg_is_remembered(monkeypatch):
    monkeypatch.setattr(runs, "_MOST_REMEMBERED", 0)
    assert_same_ends(SKIRMISH | {"rules": {"x_new_target": True}}, 1, runs=6)


def test_a_hold_ends_when_a_rule_disarms_a_holder_who_had_no_part_in_the_turn():
    hold = {"holder": "Lookout", "target": "Charles", "distance": 5}
    assert_same_ends(SKIRMISH | {"rules": {"x_third_fighter": True}, "so_far": {"holds": [hold]}}, 1, runs=6)


def test_an_action_is_offered_sent_and_refused_by_its_declaration():
    duel().refuses("rule_off", "x_extra_attack")
    fight = duel(rules={"x_extra_attack": True})
    assert "x_extra_attack" in fight.options().actions
    fight.do("x_extra_attack")
    assert (fight.options().attacks_left, "x_extra_attack" in fight.options().actions) == (2, False)
    fight.reopened().refuses("once_a_turn", "x_extra_attack")


def test_those_whom_a_rule_brings_get_the_next_number():
    fight = duel(rules={"x_arrival": True})
    for _ in range(3):
        fight.do("x_arrival")
        while fight.do("pass") and fight.turn != "Ann":
            pass
    assert fight.order == ["Ann", "Foe", "Wolf", "Wolf 2", "Wolf 3"]
