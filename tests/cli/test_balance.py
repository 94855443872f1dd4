import json
import re

import pytest

from tests.cli.running import EXAMPLES, run, run_json, write

WAREHOUSE = EXAMPLES / "warehouse.json"
FEW = ("--runs", 100, "--seed", 1)
HERO = {"name": "Hero", "abilities": {"health": 12, "scuffling": 8}, "weapons": ["sword"]}
CULTIST = {"name": "Cultist", "abilities": {"health": 3}, "weapons": ["knife"], "mook": True}
PRIEST = {"name": "High priest", "abilities": {"health": 5}}


def scene(tmp_path, *opponents, **hero):
    return write(tmp_path / "scene.json", {"investigators": [HERO | hero], "opponents": opponents})


def risk(result):
    return [result[key] for key in ("outcome", "any_death", "mean_rounds")]


def test_each_count_is_the_simulation_of_the_file_with_that_count(tmp_path):
    result = run_json("balance", WAREHOUSE, "--foe", "thug", "--counts", "1-5", *FEW)
    assert (result["foe"], [row["count"] for row in result["counts"]]) == ("Thug", [1, 2, 3, 4, 5])
    encounter = json.loads(WAREHOUSE.read_text())
    for row in result["counts"]:
        next(foe for foe in encounter["opponents"] if foe["name"] == "Thug")["count"] = row["count"]
        simulated = run_json("simulate", write(tmp_path / "e.json", encounter), *FEW)
        assert risk(row) == risk(simulated)
        assert row["intervals"] == {key: simulated["intervals"][key] for key in ("outcome", "any_serious", "any_death")}


def test_foes_listed_one_by_one_count_as_one_kind(tmp_path):
    options = ("--foe", "cult", "--counts", "0-4", *FEW)
    counted = run_json("balance", scene(tmp_path, CULTIST | {"count": 2}, PRIEST, target="Cultist 2"), *options)
    listed = [CULTIST | {"name": f"Cultist {number}", "id": str(number)} for number in (1, 2)]
    assert run_json("balance", scene(tmp_path, *listed, PRIEST, target="2"), *options, "--jobs", 2) == counted


@pytest.mark.parametrize(("lang", "words"), [("en", "As in the file"), ("ru", "Как в файле")])
def test_the_table_has_ten_counts_and_marks_the_files(tmp_path, lang, words):
    file = scene(tmp_path, CULTIST | {"name": "[red]{x}", "count": 7})
    text = run("balance", file, "--foe", "[red]{x}", *FEW, "--lang", lang).stdout
    opening, _, table, _ = text.split("\n\n")
    assert " 7" in opening
    assert [line[:5].strip() for line in table.splitlines()[1:]] == [*"23456", "* 7", "8", "9", "10", "11"]
    assert max(map(len, text.splitlines())) <= 80
    assert words in text
    assert "[red]{x}" in text


@pytest.mark.parametrize("foe", ["Hero", "t"])
def test_an_unknown_or_unclear_foe_gets_the_choices(tmp_path, foe):
    error = run_json("balance", scene(tmp_path, CULTIST | {"count": 2}, PRIEST), "--foe", foe, status=1)["error"]
    assert (error["code"], "Cultist, High priest" in error["message"]) == ("unknown_fighter", True)


@pytest.mark.parametrize(("options", "limit"), [(("--counts", "1-500"), "500"), (("--runs", 2_000_000), "10,000,000")])
def test_limits_are_named(options, limit):
    assert f"limit of {limit}" in run("balance", WAREHOUSE, "--foe", "Thug", *options, status=1).stderr


@pytest.mark.parametrize("counts", ["5-2", "many", "-1"])
def test_bad_counts_are_wrong_usage(counts):
    assert "as in 2-8" in run("balance", WAREHOUSE, "--foe", "Thug", "--counts", counts, status=2).stderr


def test_a_save_is_refused(tmp_path):
    run("fight", WAREHOUSE, "--auto", "--save", save := tmp_path / "save.json")
    assert run_json("balance", save, "--foe", "Thug", status=1)["error"]["code"] == "not_an_encounter"


def test_each_value_is_the_simulation_of_the_file_with_that_value(tmp_path):
    result = run_json("balance", scene(tmp_path, PRIEST), "--vary", "damage", "--values", "-1..1", *FEW)
    assert (result["vary"], result["in_file"], [row["value"] for row in result["values"]]) == ("damage", -2, [-1, 0, 1])
    for row in result["values"]:
        armed = PRIEST | {"weapons": [{"type": "fist", "damage": row["value"]}]}
        assert risk(row) == risk(run_json("simulate", scene(tmp_path, armed), *FEW))


def test_the_recommended_value_is_nearer_than_its_neighbours(tmp_path):
    file, options = scene(tmp_path, PRIEST | {"weapons": ["axe"]}), ("--vary", "health", *FEW)
    result = run_json("balance", file, *options, "--risk", "80%")
    assert result == run_json("balance", file, *options, "--risk", "0.8", "--of", "losing", "--jobs", 2)
    best, rows = result["recommended"], {row["value"]: row for row in result["values"]}
    assert best["near"]
    assert best["value"] > 10, "beyond the ten values around the file's"
    assert best["risk"] == pytest.approx(1 - rows[best["value"]]["outcome"]["investigators"])
    assert best["risk_interval"][0] < best["risk"] < best["risk_interval"][1]
    around = run_json(
        "balance", file, *options, "--risk", "80%", "--values", f"{best['value'] - 1}-{best['value'] + 1}"
    )
    assert around["recommended"]["risk"] == best["risk"]


@pytest.mark.parametrize(("of", "fate"), [("down", "out"), ("serious", "serious"), ("dead", "dead")])
def test_each_risk_of_a_lone_hero_is_their_own_fate(tmp_path, of, fate):
    file = scene(tmp_path, CULTIST | {"count": 3, "weapons": [{"type": "axe", "damage": 5}]})
    best = run_json("balance", file, "--counts", "3", "--risk", "20%", "--of", of, *FEW)["recommended"]
    assert 0 < best["risk"] == run_json("simulate", file, *FEW)["fighters"]["Hero"][fate]


@pytest.mark.parametrize(("lang", "words"), [("en", "No value from 0 to 10"), ("ru", "Ни одно значение от 0 до 10")])
def test_it_says_when_no_value_comes_near(tmp_path, lang, words):
    options = (scene(tmp_path, PRIEST), "--vary", "armour", "--risk", "50%", "--of", "dead", "--runs", 20)
    text = run("balance", *options, "--lang", lang).stdout
    assert words in text
    assert max(map(len, text.splitlines())) <= 80
    assert run_json("balance", *options)["recommended"]["near"] is False


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ((), 2, "Boss, Lookout, Thug"),
        (("--foe", "Boss", "--vary", "helth"), 1, "count, health, damage, armor, shooting"),
        (("--foe", "Boss", "--vary", "armor", "--values", "-1..3"), 1, "from 0 to 999"),
        (("--foe", "Boss", "--vary", "armor", "--counts", "1-3"), 2, "--values"),
        (("--foe", "Boss", "--risk", "often"), 2, "20% or 0.2"),
        (("--foe", "Boss", "--of", "dead"), 2, "needs a --risk"),
    ],
)
def test_what_cannot_be_varied_says_why(options, status, words):
    assert words in run("balance", WAREHOUSE, *options, status=status).stderr


def test_the_question_of_which_foe_is_all_in_the_gms_language():
    assert "Usage" not in run("balance", WAREHOUSE, "--lang", "ru", status=2).stderr


def test_the_chance_to_win_takes_the_column_of_the_risk_that_is_aimed_at():
    def figures(*more):
        lines = run("balance", WAREHOUSE, "--foe", "thug", "--counts", "6-6", "--runs", 60, "--seed", 1, *more).stdout
        return re.findall(r"[0-9.]+%", next(line for line in lines.splitlines() if re.match(r" *6 .*%", line)))

    wins, serious, dead = figures()
    assert figures("--risk", "20%", "--of", "serious") == [serious, wins, dead]
    assert figures("--risk", "20%", "--of", "dead") == [dead, serious, wins]
