import json
import subprocess
import sys

import pytest

from scuffle import Fight, SeededDice
from tests.cases import CASES, assert_matches
from tests.cli.running import CHAPTER, EXAMPLES, process, run, run_json, script, write


@pytest.mark.parametrize(("die", "success"), [(2, False), (3, True)])
def test_roll(die, success):
    result = run_json("roll", "--spend", 2, "--difficulty", 5, "--dice", die, "--seed", 1)
    assert_matches(result, {"die": die, "total": die + 2, "success": success})


def test_a_seed_repeats():
    rolls = [[run_json("roll", "--seed", seed)["die"] for seed in range(20)] for _ in range(2)]
    assert rolls[0] == rolls[1]
    assert len(set(rolls[0])) > 3


def test_roll_loads_no_heavy_library():
    code = "import sys, scuffle_cli.main as m; m.scuffle(['roll'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "click" in loaded
    assert not {"pydantic", "jsonschema", "rich", "prompt_toolkit", "scuffle.model"} & set(loaded)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--weapon double-barrel --range point-blank --both-barrels --dice 3,2", {"hit": True, "damage": 6}),
        ("--weapon fist --armor 1 --dice 6,2", {"hit": True, "damage": 0}),
        ("--weapon knife --range long --dice 3,4", {"hit": True, "damage": 3}),
        ("--weapon дубина --spend 1 --dice 1", {"hit": False, "damage": 0}),
    ],
)
def test_attack(options, expected):
    assert_matches(run_json("attack", "--threshold", 3, *options.split()), expected)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--weapon light-pistol --range long", "out_of_reach"),
        ("--weapon shotgun --both-barrels", "both_barrels"),
        ("--weapon axe --dice 6", "out_of_dice"),
    ],
)
def test_attack_refused(options, code):
    assert run_json("attack", "--threshold", 3, *options.split(), status=1)["error"]["code"] == code


def test_odds_are_exact():
    spends = run_json("odds", "--weapon", "knife", "--threshold", 4, "--pool", 4, "--armor", 1)["spends"]
    assert [spend["hit"] for spend in spends] == ["1/2", "2/3", "5/6", "1", "1"]
    assert spends[2] == {"spend": 2, "hit": "5/6", "mean_damage": "25/18"}


def test_order_gives_its_reasons():
    assert run_json("order", CHAPTER)["order"] == ["Alice", "Mercenary A", "Mercenary B", "Charles", "Bob"]
    assert "5. Bob: must draw, Scuffling 9 (O1)" in run("order", CHAPTER).stdout


@pytest.mark.parametrize(
    "args",
    [
        "roll --dice 7",
        "roll --spend -1",
        "roll --spend 1000",
        "attack --weapon pistol --threshold 3",
        "schema x",
        "nope",
    ],
)
def test_wrong_usage_exits_2(args):
    result = run(*args.split(), status=2)
    assert (result.stdout, "Error" in result.stderr) == ("", True)


def test_every_command_has_examples():
    names = [line.split()[0] for line in run("--help").stdout.split("Commands:\n")[1].splitlines()]
    assert {"roll", "attack", "odds", "order", "validate", "schema", "fight"} <= set(names)
    for name in names:
        assert f"  scuffle {name}" in run(name, "--help").stdout.split("Examples:")[1]


@pytest.mark.parametrize("name", ["encounter", "command"])
def test_schema(name):
    assert json.loads(run("schema", name).stdout)["$schema"].endswith("2020-12/schema")


def test_the_examples_are_valid():
    assert run_json("validate", *EXAMPLES.glob("*.json")) == {"valid": True, "errors": [], "warnings": []}


def test_validate_lists_every_problem_with_its_place(tmp_path):
    file = tmp_path / "bad.json"
    file.write_text("""{"investigators": [
        {"name": "Ann", "abilities": {"health": 5}, "target": "Bobb"},
        {"name": "Ann", "abilities": {"health": 5}, "covr": "full"}],
      "opponents": [{"name": "Bob", "abilities": {"health": 5, "shoting": 2}}]}""")
    result = run_json("validate", file, tmp_path / "absent.json", status=1)
    found = [(error["path"], error["line"], error["code"]) for error in result["errors"]]
    assert found == [
        ("/investigators/0/target", 2, "unknown_fighter"),
        ("/investigators/1/covr", 3, "unknown_key"),
        ("/investigators/1/name", 3, "duplicate_name"),
        ("", None, "unreadable_file"),
    ]
    assert 'Did you mean "cover"?' in result["errors"][1]["message"]
    assert [(warning["file"], warning["line"]) for warning in result["warnings"]] == [(str(file), 4)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_shared_case(case, tmp_path):
    refused = case["expect"].get("refused", False)
    file, dice = write(tmp_path / "case.json", case["encounter"]), ",".join(map(str, case["dice"]))
    options = ["--script", "-", "--dice", dice, *["--auto"] * case.get("auto", False)]
    view = run_json("fight", file, *options, stdin=script(*case["commands"]), status=int(refused))
    assert_matches({**view, "refused": "error" in view}, case["expect"])


def test_auto_plays_to_a_winner():
    view = run_json("fight", CHAPTER, "--auto", "--seed", 1)
    assert view["winner"] in ("investigators", "opponents")
    assert view == run_json("fight", CHAPTER, "--auto", "--seed", 1)


def test_auto_stops_when_the_dice_run_out():
    assert run_json("fight", CHAPTER, "--auto", "--dice", "6")["pending"] == {"kind": "die", "fighter": "Alice"}


def test_the_language_comes_from_the_locale():
    assert "успех" in run("roll", "--dice", 6, LC_ALL="ru_RU.UTF-8").stdout
    assert "success" in run("roll", "--dice", 6, "--lang", "en", LC_ALL="ru_RU.UTF-8").stdout


@pytest.mark.parametrize(
    ("console", "written"), [("cp1251", "cp1251"), ("cp866", "cp866"), ("ascii", "utf-8"), ("cp1252", "utf-8")]
)
def test_cyrillic_on_a_console_that_is_not_utf8(console, written):
    args, env = (
        ("fight", EXAMPLES / "prichal.json", "--auto", "--seed", 1, "--lang", "ru"),
        {"PYTHONIOENCODING": console},
    )
    text = process(*args, env=env).stdout.decode(written)
    assert "Алиса стреляет" in text
    assert "\\u" not in text


def test_json_is_the_same_on_any_console():
    printed = process("order", EXAMPLES / "prichal.json", "--json", env={"PYTHONIOENCODING": "cp866"}).stdout
    assert json.loads(printed)["order"][0] == "Алиса"


@pytest.mark.parametrize("args", [["order"], ["order", "--json"], ["fight", "--auto"], ["fight"], ["validate"]])
def test_names_stay_text(args, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fighter = {"abilities": {"health": 5, "sh\x1boting": 1}, "notes": "\x1b]0;x\x07"}
    sides = {"investigators": [{**fighter, "name": "[red]A[/]"}], "opponents": [{**fighter, "name": "B\x1b[2J\x9b"}]}
    output = run(args[0], write(tmp_path / "e.json", sides), *args[1:], stdin="show b\nattack b\nattack zz\n").output
    assert not set("\x1b\x07\x9b") & set(output)
    assert "[red]A[/]" in output or args == ["validate"]


def test_first_guesses_at_the_command_line_lead_somewhere(tmp_path):
    assert run("help").stdout == run("--help").stdout
    assert run("help", "fight").stdout == run("fight", "--help").stdout
    assert "успех" in run("--lang", "ru", "roll", "--dice", 6).stdout
    assert "Did you mean 'fight'?" in run("figth", status=2).stderr
    (tmp_path / "foes.txt").write_text("Bouncer: Health 9")
    assert "scuffle import" in run("fight", tmp_path / "foes.txt", status=1).stderr


def test_a_long_log_is_printed_whole(tmp_path):
    side = [{"name": "Ёж", "count": 2, "attacks": 20, "hit_threshold": 99, "abilities": {"health": 9}}]
    encounter = {"investigators": side, "opponents": [{**side[0], "name": "B"}]}
    fight = Fight(encounter, SeededDice(1))
    assert len(fight.play_out()) > 8000
    assert run_json("fight", write(tmp_path / "e.json", encounter), "--auto", "--seed", 1) == fight.view()


def test_running_out_of_memory_is_a_message(monkeypatch):
    def exhaust(fight):
        raise MemoryError

    monkeypatch.setattr("scuffle.session.Session.play_out", exhaust)
    assert run_json("fight", CHAPTER, "--auto", status=1)["error"]["code"] == "limit"


@pytest.mark.parametrize("args", [("roll", "\x1b[2J"), ("roll", "--\x1b[2J"), ("--\x1b[2J",), ("\x1b[2J\x07",)])
def test_a_usage_error_repeats_no_control_character(args):
    assert not {*run(*args, status=2).stderr} & {"\x1b", "\x07"}


@pytest.mark.parametrize(
    ("line", "meant"), [("attack --threshold 3 --weapon knif", "knife"), ("new --preset horor", "horror")]
)
def test_a_misspelt_word_in_an_option_gets_a_guess(line, meant):
    assert f"Did you mean '{meant}'?" in run(*line.split(), status=2).stderr


def test_a_slip_in_the_usage_of_import_is_told_before_a_file_in_the_way():
    assert "only once" in run("import", "-", "-", "-o", CHAPTER, status=2).stderr


@pytest.mark.parametrize("columns", [40, 53, 66, 80])
def test_the_log_never_wraps_inside_its_rule_numbers(columns):
    lines = run("fight", CHAPTER, "--auto", "--seed", 1, COLUMNS=str(columns)).stdout.splitlines()
    assert any("[A1 A2" in line for line in lines)
    assert all(line.count("[") == line.count("]") and len(line) <= columns for line in lines)
