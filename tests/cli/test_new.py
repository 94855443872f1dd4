import pytest

from tests.cli.crypt import crypt
from tests.cli.running import CHAPTER, run, run_json, write


def test_with_no_arguments_the_starter_is_playable():
    starter = run("new").stdout
    assert run_json("validate", "-", stdin=starter) == {"valid": True, "errors": [], "warnings": []}
    assert run_json("fight", "-", "--auto", "--seed", 1, stdin=starter)["winner"]


def test_six_thugs_but_health_five_against_ones_own_party():
    encounter = run_json("new", "six", "thugs,", "but", "Health", "5", "--party", CHAPTER)
    (thugs,) = encounter["opponents"]
    assert (thugs["name"], thugs["count"], thugs["abilities"]["health"]) == ("Thug", 6, 5)
    assert [entry["name"] for entry in encounter["investigators"]] == ["Alice", "Bob", "Charles"]


def test_the_same_foe_twice_in_russian():
    encounter = run_json("new", "2 громилы и 3 громилы здоровье 9", "--lang", "ru")
    assert [entry["name"] for entry in encounter["opponents"]] == ["Громила", "Громила (2)"]


def test_a_file_is_overwritten_only_by_force(tmp_path):
    scene = tmp_path / "scene.json"
    assert run("new", "zombie", "-o", scene).stdout == ""
    assert run_json("new", "monster", "-o", scene, status=1)["error"]["code"] == "would_overwrite"
    assert "Zombie" in scene.read_text("utf-8")
    run("new", "monster", "-o", scene, "--force")
    assert "Monster" in scene.read_text("utf-8")


def test_the_list():
    listed = run("new", "--list").stdout
    assert all(entry["name"] in listed for entry in run_json("new", "--list").values())
    assert max(map(len, listed.splitlines())) <= 80


def test_refusals():
    assert "Police officer" in run("new", "dragon", status=1).stderr
    assert "--output" in run("new", "scene.json", status=2).stderr


@pytest.mark.parametrize("args", [("horror", "2 thugs"), ("хоррор, 2 thugs",), ("2 thugs", "--preset", "horror")])
def test_a_preset_is_the_first_choice(args):
    encounter = run_json("new", *args)
    assert (encounter["rules"], encounter["opponents"][0]["count"]) == ({"preset": "horror"}, 2)
    assert all(entry["abilities"]["stability"] > 0 for entry in encounter["investigators"])


def test_a_preset_wins_over_the_options_in_the_partys_file(tmp_path):
    rules = {"called_shots": False, "surprise": "both"}
    party = write(tmp_path / "party.json", crypt() | {"rules": rules})
    assert run_json("new", "thriller", "--party", party)["rules"] == {"surprise": "both", "preset": "thriller"}


def test_the_presets_are_told_until_one_is_chosen():
    assert "Trained agents" in run("new").stderr
    assert "Trained agents" in run("new", "--list").stdout
    assert "Trained agents" not in run("new", "basic").stderr
