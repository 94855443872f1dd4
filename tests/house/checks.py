"""Run by `test_house.py`, against a core that has the house rules."""

import json
from random import Random

import pytest

from scripts import web_data
from scuffle import Fight, ScuffleError, narrate
from scuffle.forecast import solve
from scuffle.session import Viewer, seen_by
from scuffle_schemas.generate import generate
from tests.bridge.foundry.world import SHOT, Refused, World
from tests.cli.running import run, run_json, write
from tests.core.forecast import brute_force
from tests.core.forecast.test_simulator import assert_same_ends
from tests.core.scenes import Scene, duel, encounter, fighter, state_of, types
from tests.strategies import random_encounter


def test_the_schemas_and_the_forms():
    schema, command = (json.loads(generate(name))["$defs"] for name in ("encounter", "command"))
    assert "aiming" in schema["Rules"]["properties"].keys() & command["SetRules"]["properties"].keys()
    assert "bleeds" in schema["FighterEntry"]["properties"].keys() & command["Set"]["properties"].keys()
    assert command["Attack"]["properties"]["place"]["anyOf"][0]["enum"] == ["head", "legs"]
    data = web_data.data()
    kinds = {field["name"]: field["widget"] for field in data["RULE_OPTIONS"] + data["TRAITS"]}
    assert (kinds["aiming"], kinds["bleeds"], kinds["thorns"]) == ("flag", "flag", "number")
    assert {"value": "eo", "label": "Esperanto"} in data["LANGUAGES"]


def test_a_fighters_field_is_set_undone_saved_and_exported():
    fight = duel("club", foe={"thorns": 1})
    fight.do("set", target="Foe", thorns=3, bleeds=True)
    assert Fight(fight.save()).to_encounter()["opponents"][0].items() >= {"thorns": 3, "bleeds": True}.items()
    fight.do("undo")
    fight.hit(2)
    assert (fight["Foe"]["health"], "bleeds" in fight.to_encounter()["opponents"][0]) == (7, False)
    assert "thorns" in fight.refuses("invalid_command", "set", target="Foe", thorn=1).message()


def test_what_a_rule_adds_after_armour_is_in_the_odds_and_the_working():
    fight = duel("club", foe={"thorns": 2, "armor": 1})
    assert fight.odds("Foe").spends[2].mean_damage == 4.5
    assert "3 - 1 armour + 2 thorns = 4" in narrate(fight.do("attack", 6, 3, target="Foe"))[0]


def test_a_choice_needs_its_rule():
    duel("club").refuses("rule_off", "attack", target="Foe", place="head")
    assert duel("club", rules={"aiming": True}).hit(2, place="head") == 4


def test_the_prompt_the_quick_commands_and_a_third_language(tmp_path):
    file = write(tmp_path / "f.json", encounter(fighter("Ann", "tranĉilo", scuffling=3), fighter("Foe")))
    lines = "rules aiming on\nset foe thorns 2 not bleeds\nattack foe head spend 0\npasi\n"
    told = run("fight", file, "--save", tmp_path / "s.json", "--dice", "6,3", "--lang", "eo", stdin=lines).stdout
    assert all(part in " ".join(told.split()) for part in ("(knife, head)", "10 → 4", "Foe pasas."))
    options = "--weapon", "club", "--threshold", 1, "--aiming", "--place", "head"
    assert run_json("attack", *options, "--dice", "1,1")["damage"] == 3
    assert run_json("odds", *options)["spends"][0]["mean_damage"] == "11/2"


def test_foundrys_players_get_only_their_own_choices():
    world = World().start(rules={"aiming": True})
    offered = {user: [offer["name"] for offer in world.preview(SHOT, user)["offers"]] for user in ("gm", "ann")}
    assert offered == {"gm": ["place", "curse"], "ann": ["place"]}
    with pytest.raises(Refused, match="curse"):
        world.play(SHOT | {"curse": True}, user="ann")
    world.play(SHOT | {"place": "head"}, user="ann")
    assert world["Thug"].pool() == 2


def test_the_end_of_a_turn_asks_and_the_end_of_a_round_rolls_and_both_are_saved_midway():
    fight = duel(shooting=2, bleeds=True, rules={"breathing": True, "mending": True})
    fight.do("pass")
    fight = Scene(fight.save())
    assert fight.pending == ("breath", "Ann")
    fight.do("answer", value=True)
    fight.dice = None
    fight.play({"do": "pass"})
    fight = Scene(fight.save())
    assert (fight.pending, fight.round) == (("die", "Ann"), 1)
    assert types(fight.do("die", face=4)) == ["damage", "heal", "heal", "round"]
    assert (fight["Ann"]["health"], fight["Ann"]["pools"]["shooting"], fight.turn) == (7, 1, "Ann")
    fight.do("undo")
    assert (fight["Ann"]["health"], fight.turn, fight.round) == (10, "Foe", 1)


def test_a_fight_won_at_the_end_of_a_round_has_that_rounds_length():
    fight = duel(foe={"bleeds": True, "health": 1, "mook": True})
    fight.do("pass")
    assert [(event["type"], event.get("round")) for event in fight.do("pass", 3)][-2:] == [("winner", 1), ("round", 2)]


def test_a_new_event_or_field_is_hidden_unless_it_says_otherwise():
    fight = duel(rules={"breathing": True})
    fight.do("pass")
    fight.do("auto")
    everyone = Viewer(sees=(1, 2), knows=(1, 2), sees_all=True, knows_all=True)
    _, (_, seen) = seen_by(everyone, state_of(fight), fight._session.log)
    assert seen == {"seq": 2, "type": "breath", "rule": "Z5", "fighter": "Ann", "taken": True}


CASES = {
    "thorns": ({}, {"thorns": 2}),
    "bleeding": ({}, {"bleeds": True}),
    **{name: ({name: True}, {}) for name in ("dusk", "mending", "breathing", "crowding", "cutting")},
}


@pytest.mark.parametrize("case", CASES)
def test_a_simulation_follows_the_rule(case):
    rules, traits = CASES[case]
    for seed in range(8):
        source = random_encounter(Random(seed), plain=True)
        source["rules"] |= rules
        source["opponents"][0] |= traits
        assert_same_ends(source, seed)


@pytest.mark.parametrize("case", ["thorns", "bleeding", "breathing", "crowding", "mending"])
def test_a_duel_follows_the_rule(case):
    rules, traits = CASES[case]
    frail = {"health": 3, "drops_at_zero": True}
    state = state_of(duel("light-pistol", shooting=2, **frail, rules=rules, foe=frail | {"health": 6} | traits))
    assert solve(state).odds == brute_force.odds(state)


def test_a_duel_that_cannot_be_solved_says_why():
    with pytest.raises(ScuffleError, match="round's number") as refusal:
        solve(state_of(duel("club", rules={"dusk": True})))
    assert refusal.value.code == "unsolvable"
