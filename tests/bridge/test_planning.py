"""The ops behind the form's forecasts."""

import json

import pytest

from scuffle_bridge import handle
from tests.cli.running import run, run_json, write

HERO = {"name": "Hero", "abilities": {"health": "12", "scuffling": 8, "medic": 4}, "weapons": ["sword"]}
OGRE = {"name": "Ogre", "abilities": {"health": 5}, "weapons": ["axe"], "notes": "Smells."}
FORM = {"investigators": [HERO], "opponents": [OGRE]}


def call(op, **fields):
    request = {"op": op, "encounter": FORM, "seed": 1, "runs": 60, "of": "losing", "risk": "20%", **fields}
    return json.loads(handle(json.dumps(request)))


def finished(op, **fields):
    reply = call(op, **fields)
    while not reply["done"]:
        reply = call(op, **fields, tally=reply["tally"])
    return reply


@pytest.mark.parametrize("more", [0, 2])
def test_a_plan_ends_as_the_command_line_has_it(tmp_path, more):
    reply = finished("plan", scenes=[FORM] * more, first_aid=True)
    result = run_json(
        "simulate", *[write(tmp_path / "e.json", FORM)] * (1 + more), "--first-aid", "--runs", 60, "--seed", 1
    )
    assert {row["key"]: row["share"] for row in reply["outcome"]} == result["outcome"]
    assert {row["key"]: row["plain"] for row in reply["outcome"]} == result["plain"]["outcome"]
    assert [row["reached"]["share"] for row in reply["scenes"] or ()] == [
        s["reached"] for s in result.get("scenes", ())
    ]
    assert (len(reply["notes"]), len(reply["ignored"])) == (more, 1)


def test_the_curve_is_the_command_lines_and_its_advice_can_be_applied(tmp_path):
    reply = finished("balance", risk="0,7")
    assert (reply["foe"], reply["vary"], reply["in_file"]) == ("Ogre", "health", 5)
    value = reply["recommended"]["value"]
    tuned = call("tune", foe="Ogre", vary="health", value=value)["encounter"]
    assert tuned["opponents"] == [OGRE | {"abilities": {"health": value}}]
    won = run_json("simulate", write(tmp_path / "e.json", tuned), "--runs", 60, "--seed", 1)["outcome"]["investigators"]
    assert next(point["share"] for point in reply["points"] if point["value"] == value) == pytest.approx(1 - won)
    assert 1 - won == pytest.approx(0.7, abs=0.05)


def test_the_curve_opens_with_the_command_lines_sentence_and_owns_up_to_what_it_left_out(tmp_path):
    hunter = HERO | {"weapons": ["sword", {"name": "silver knife", "type": "knife", "tags": ["silver"]}]}
    wolf = OGRE | {"abilities": {"health": 9, "scuffling": 9}, "resists": {"all": "immune"}, "weak_to": ["silver"]}
    reply = finished("balance", encounter=(form := {"investigators": [hunter], "opponents": [wolf]}))
    value, options = reply["recommended"]["value"], ("--vary", "health", "--runs", 60, "--seed", 1)
    told = run("balance", write(tmp_path / "e.json", form), *options, "--values", value).stdout
    assert " ".join(told.split()).startswith(reply["sentence"])
    assert "(in none of the runs if they play carelessly)" in reply["sentence"]
    assert "rules that were not played" in reply["recommended"]["message"]
    assert reply["ignored"] == ["Any rule in the notes on Ogre: Smells."]


def test_a_choice_that_the_form_has_lost_gives_way():
    form = FORM | {"opponents": [OGRE, OGRE | {"name": "Rat", "count": 3}]}
    reply = call("balance", encounter=form, foe="Troll", vary="shooting")
    assert (reply["foes"], reply["foe"], reply["vary"]) == (["Ogre", "Rat"], "Rat", "count")


def test_a_risk_that_cannot_be_read_leaves_the_curve_without_advice():
    reply = finished("balance", risk="often", runs=5, lang="ru")
    assert (len(reply["points"]), reply["recommended"]) == (10, None)
    assert "«often»" in reply["problems"][0]["message"]


@pytest.mark.parametrize(
    ("op", "fields", "words"),
    [
        ("plan", {"encounter": FORM | {"opponents": []}}, "both sides"),
        ("balance", {"encounter": FORM | {"opponents": [{"abilities": {}}]}}, "form is complete"),
        ("plan", {"scenes": [FORM, {"opponents": 1}]}, "Scene 3"),
        ("plan", {"tally": {"runs": 1}}, '"tally"'),
        ("balance", {"tally": [{"value": 1, "ends": {"runs": 1, "any_down": 2}}]}, '"tally"'),
        ("balance", {"of": "boredom"}, '"of"'),
        ("balance", {"runs": 0}, '"runs"'),
    ],
)
def test_what_cannot_be_forecast_says_why(op, fields, words):
    assert words in call(op, **fields)["error"]["message"]
