import json
import multiprocessing
import os
import signal
from itertools import count

import pexpect
import pytest

from scuffle import Fight, SeededDice
from scuffle_cli.forecasting import jobs
from scuffle_cli.forecasting.watch import Watch
from tests.cli.running import CHAPTER, ENGLISH, EXAMPLES, SCUFFLE, process, run, run_json, write

FEW = ("--runs", 300, "--seed", 1)
ENDLESS = ("--runs", "10000000", "--seed", "1")


def leaves(tree, path=()):
    if not isinstance(tree, dict):
        return {path: tree}
    return {at: leaf for key, branch in tree.items() for at, leaf in leaves(branch, (*path, key)).items()}


def test_every_share_lies_in_its_interval():
    result = run_json("simulate", CHAPTER, *FEW)
    assert (result["runs"], result["seed"], result["interrupted"]) == (300, 1, False)
    assert list(result["outcome"]) == ["investigators", "opponents", "draw", "undecided"]
    assert sum(result["outcome"].values()) == pytest.approx(1)
    assert sum(int(length) * share for length, share in result["rounds"].items()) == pytest.approx(
        result["mean_rounds"]
    )
    shares = leaves({key: result[key] for key in ("outcome", "any_serious", "any_death", "fighters", "rounds")})
    intervals = leaves(result["intervals"])
    assert set(intervals) == {path for path in shares if not path[-1].startswith("mean_")}
    assert all(low <= shares[path] <= high and low < high for path, (low, high) in intervals.items())


def test_the_seed_that_is_printed_repeats_the_result():
    result = run_json("simulate", CHAPTER, "--runs", 50)
    assert run_json("simulate", CHAPTER, "--runs", 50, "--seed", result["seed"]) == result


def test_a_seed_gives_the_same_for_any_jobs(monkeypatch):
    alone = run_json("simulate", CHAPTER, *FEW, "--jobs", 1)
    done = process("simulate", CHAPTER, *FEW, "--json", "--jobs", 2)
    assert (json.loads(done.stdout), done.stderr) == (alone, b"")
    monkeypatch.setattr(jobs, "_cores", lambda: 3)
    assert run_json("simulate", CHAPTER, *FEW, "--jobs", 3) == alone


def test_the_examples_replay_as_they_are_labelled():
    file = EXAMPLES / "monster.json"
    examples = run_json("simulate", file, *FEW)["examples"]
    views = {kind: run_json("simulate", file, "--seed", 1, "--replay", number) for kind, number in examples.items()}
    assert (views["investigators"]["winner"], views["opponents"]["winner"]) == ("investigators", "opponents")
    assert "dead" in [fighter["wound"] for fighter in views["any_death"]["fighters"].values()]
    assert "The opponents win" in run("simulate", file, "--seed", 1, "--replay", examples["opponents"]).stdout


def test_a_save_replays_with_the_dice_that_were_simulated(tmp_path):
    fight = Fight((EXAMPLES / "chapter.json").read_bytes(), SeededDice(1))
    fight.play({"do": "auto"})
    (save := tmp_path / "save.json").write_text(fight.save())
    result = run_json("simulate", save, "--runs", 1, "--seed", 1)
    replay = run_json("simulate", save, "--seed", 1, "--replay", 0)
    before = fight.view()["fighters"]
    assert result["mean_rounds"] == next(event["round"] for event in replay["events"] if event["type"] == "winner")
    for name, fighter in replay["fighters"].items():
        spent = sum(before[name]["pools"].values()) - sum(fighter["pools"].values())
        assert result["fighters"][name] == {
            "out": not fighter["active"],
            "dead": fighter["wound"] == "dead",
            "serious": fighter["health"] <= -6,
            "mean_spent": spent,
            "mean_health": fighter["health"],
        }


def test_a_fight_already_won_keeps_its_length(tmp_path):
    view = run_json("fight", CHAPTER, "--auto", "--seed", 1, "--save", save := tmp_path / "save.json")
    result = run_json("simulate", save, *FEW)
    assert result["outcome"][view["winner"]] == 1
    assert result["mean_rounds"] == next(event["round"] for event in view["events"] if event["type"] == "winner")
    assert "already decided" in run("simulate", save, *FEW).stdout


def test_a_damaged_save_is_refused_alike_by_any_number_of_jobs(tmp_path):
    fight = Fight((EXAMPLES / "chapter.json").read_bytes(), SeededDice(1))
    fight.play_out()
    save = json.loads(fight.save())
    del save["state"]["winner"], save["state"]["turn"]
    file = write(tmp_path / "save.json", save)
    assert run_json("simulate", file, "--jobs", 2, status=1) == run_json("simulate", file, status=1)


def test_a_stalemate_is_undecided_after_100_rounds(tmp_path):
    wall = {"abilities": {"health": 5}, "armor": 9}
    file = write(tmp_path / "e.json", {"investigators": [{"name": "A", **wall}], "opponents": [{"name": "B", **wall}]})
    result = run_json("simulate", file, "--runs", 5)
    assert (result["outcome"]["undecided"], result["mean_rounds"]) == (1, 100)


def test_a_file_with_nobody_in_it_is_a_draw(tmp_path):
    file = write(tmp_path / "e.json", {"investigators": [], "opponents": []})
    assert "Draw" in run("simulate", file, *FEW).stdout


@pytest.mark.parametrize(("lang", "words"), [("en", "An investigator dies"), ("ru", "Гибель сыщика")])
def test_the_report_fits_80_columns_and_shows_names_as_text(tmp_path, lang, words):
    encounter = json.loads((EXAMPLES / "chapter.json").read_text())
    encounter["investigators"] += [{"name": name, "abilities": {"health": 1}} for name in ("[red]{x}", "W" * 200)]
    text = run("simulate", write(tmp_path / "e.json", encounter), *FEW, "--lang", lang).stdout
    assert max(map(len, text.splitlines())) <= 80
    assert all(part in text for part in (words, "[red]{x}", "███"))


@pytest.mark.parametrize("console", ["cp1251", "ascii"])
def test_bars_are_plain_on_a_console_with_no_blocks(console):
    done = process("simulate", CHAPTER, *FEW, env={"PYTHONIOENCODING": console})
    assert (done.stdout.isascii(), b"####" in done.stdout, done.stderr) == (True, True, b"")


def test_too_many_runs_are_refused_by_the_limit():
    error = run_json("simulate", CHAPTER, "--runs", 10_000_001, status=1)["error"]
    assert (error["code"], "10,000,000" in error["message"]) == ("limit", True)


@pytest.mark.parametrize("options", [("--runs", 0), ("--jobs", 0), ("--replay", 3), ("--seed", 1, "--replay", -1)])
def test_wrong_usage(options):
    assert "Error" in run("simulate", CHAPTER, *options, status=2).stderr


def at_a_terminal(*args):
    """A long simulation, once its progress bar shows."""
    env = os.environ | ENGLISH | {"TERM": "xterm", "NO_COLOR": "1"}
    child = pexpect.spawn(SCUFFLE, ["simulate", CHAPTER, *ENDLESS, *args], env=env, encoding="utf-8", timeout=60)
    child.expect("Simulating")
    return child


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_the_runs_so_far(jobs):
    child = at_a_terminal("--jobs", jobs, "--json")
    child.sendintr()
    printed = child.read()
    child.close()
    assert (child.exitstatus, "Traceback" in printed) == (130, False)
    result = json.loads(printed[printed.index("{") :])
    assert result["interrupted"]
    assert 0 < result["runs"] < 10_000_000
    assert result | {"interrupted": False} == run_json("simulate", CHAPTER, "--seed", 1, "--runs", result["runs"])


@pytest.mark.skipif(os.cpu_count() < 2, reason="one core runs no jobs")
def test_a_job_that_dies_is_reported(monkeypatch):
    monkeypatch.setattr(Watch, "advance", lambda *_: [job.kill() for job in multiprocessing.active_children()])
    assert run_json("simulate", CHAPTER, *ENDLESS, "--jobs", 2, status=1)["error"]["code"] == "job_failed"
    assert not multiprocessing.active_children()


@pytest.mark.skipif(os.cpu_count() < 2, reason="one core runs no jobs")
@pytest.mark.parametrize(
    ("runs", "options", "shared"), [(12, (), False), (10**7, (), True), (10**7, ("--jobs", 1), False)]
)
def test_only_a_long_simulation_starts_other_processes(monkeypatch, runs, options, shared):
    counts, advance, seconds = [], Watch.advance, count(0, 0.125)

    def watched(watch, played):
        counts.append(len(multiprocessing.active_children()))
        advance(watch, played)
        if len(counts) == 15:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Watch, "advance", watched)
    monkeypatch.setattr(jobs, "perf_counter", lambda: next(seconds))
    result = run_json("simulate", CHAPTER, "--seed", 1, "--runs", runs, *options, status=130 * (runs > 12))
    monkeypatch.undo()
    assert (any(counts), multiprocessing.active_children()) == (shared, [])
    alone = run_json("simulate", CHAPTER, "--seed", 1, "--runs", result["runs"], "--jobs", 1)
    assert result | {"interrupted": False} == alone
