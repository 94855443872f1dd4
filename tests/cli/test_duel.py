from decimal import Decimal
from fractions import Fraction

import pytest

from tests.cli.running import CHAPTER, ROOT, run, run_json, script, write

DUEL = ROOT / "tests/bench/baselines/duel.json"


def pair(tmp_path, ours, theirs):
    encounter = {"investigators": [{"name": "[b]{x}", **ours}], "opponents": [{"name": "Foe", **theirs}]}
    return write(tmp_path / "duel.json", encounter)


def test_odds_are_exact_strings(tmp_path):
    # Each hits 4 times in 6, and any hit ends it: the first to shoot wins (2/3) / (1 - 1/9).
    gunman = {"abilities": {"health": 1}, "weapons": ["light-pistol"], "mook": True}
    result = run_json("duel", pair(tmp_path, gunman, gunman))
    assert result.pop("ignored") == []
    assert result == {"win": "3/4", "loss": "1/4", "draw": "0", "best": {"win": pytest.approx(0.75), "spend": 0}}


def test_the_best_spend_beats_a_poor_policy(tmp_path):
    gunman = {"abilities": {"health": 1, "shooting": 5}, "weapons": ["light-pistol"], "mook": True, "spend": 0}
    file = pair(tmp_path, gunman, gunman)
    assert run_json("duel", file)["best"] == {"win": 1, "spend": 2}
    text = run("duel", file).stdout
    assert all(part in text for part in ("75.0%  [b]{x} wins (3/4)", "wins 100.0%", "next attack: 2"))
    assert "лучше всего вложить 2 пункта" in run("duel", file, "--lang", "ru").stdout


def test_a_fraction_of_thousands_of_digits_is_printed_whole(tmp_path):
    ours = {"abilities": {"health": 1}, "attacks": 20, "mook": True, "hit_threshold": 6}
    file = pair(tmp_path, ours, {"abilities": {"health": 220}, "mook": True, "armor": 3, "hit_threshold": 6})
    result = run_json("duel", file)
    assert len(result["win"].partition("/")[2]) > 4300
    assert sum(Fraction(*(int(Decimal(part)) for part in result[end].split("/"))) for end in ("win", "loss")) == 1
    assert max(map(len, run("duel", file).stdout.splitlines())) <= 80


def test_a_save_is_solved_from_where_it_stands(tmp_path):
    save, miss = tmp_path / "save.json", script({"do": "attack", "target": "Gunman"})
    run("fight", DUEL, "--script", "-", "--dice", 1, "--save", save, stdin=miss)
    assert Fraction(run_json("duel", save)["win"]) < Fraction(run_json("duel", DUEL)["win"])


def test_a_brawl_is_refused():
    assert run_json("duel", CHAPTER, status=1)["error"]["code"] == "not_a_duel"


def test_too_large_a_duel_names_the_limit(tmp_path):
    giant = {"abilities": {"health": 999, "scuffling": 999}}
    message = run("duel", pair(tmp_path, giant, giant), status=1).stderr
    assert "2,000,000" in message
    assert "scuffle simulate" in message
