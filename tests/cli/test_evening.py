"""`simulate` with several files."""

import pytest

from tests.cli.running import run, run_json, write

FEW = ("--runs", 60, "--seed", 1)
ANN = {"name": "Ann", "abilities": {"health": 10, "scuffling": 8}, "weapons": ["sword", "grenade"]}
DOC = {"name": "Doc", "abilities": {"health": 8, "medic": 12}}
THUGS = {"name": "Thug", "count": 2, "abilities": {"health": 4, "scuffling": 4}, "weapons": ["club"], "mook": True}


@pytest.fixture
def files(tmp_path):
    scenes = [
        {"investigators": [ANN, DOC], "opponents": [THUGS]},
        {"name": "[red]Docks", "opponents": [THUGS | {"notes": "They fear dogs."}]},
        {"investigators": [ANN | {"name": "Stand-in"}], "opponents": [THUGS]},
    ]
    return [write(tmp_path / f"{number}.json", scene) for number, scene in enumerate(scenes)]


def test_the_party_goes_on_until_a_fight_is_not_won(files):
    result = run_json("simulate", *files, *FEW)
    first, second, third = scenes = result["scenes"]
    assert (first["reached"], first["outcome"]) == (1, run_json("simulate", files[0], *FEW)["outcome"])
    onward = [scene["reached"] * scene["outcome"]["investigators"] for scene in scenes]
    assert onward == pytest.approx([second["reached"], third["reached"], result["outcome"]["investigators"]])
    assert 0 < onward[2] < onward[1] < onward[0]
    assert [sum(one["outcome"].values()) for one in (result, *scenes)] == pytest.approx([1] * 4)
    assert result["mean_rounds"] == pytest.approx(sum(scene["reached"] * scene["mean_rounds"] for scene in scenes))
    assert [*result["fighters"]] == ["Ann", "Doc"]
    assert [(one["fighter"], one["kind"]) for one in result["ignored"]] == [("Ann", "grenade"), ("Thug 1", "notes")]


def test_first_aid_spends_medic_and_jobs_change_nothing(files):
    aided, unaided = (run_json("simulate", *files, *FEW, *flag) for flag in (["--first-aid"], []))
    assert aided["fighters"]["Doc"]["mean_spent"] > unaided["fighters"]["Doc"]["mean_spent"] == 0
    assert aided["outcome"]["investigators"] > unaided["outcome"]["investigators"]
    assert run_json("simulate", *files, *FEW, "--first-aid", "--jobs", 2) == aided


def test_first_aid_with_one_file_says_that_it_does_nothing(files):
    assert "between scenes" in run("simulate", files[0], *FEW, "--first-aid").stderr


def test_a_replay_is_the_run_that_was_counted(files):
    result = run_json("simulate", *files, "--runs", 1, "--seed", 1, "--first-aid")
    options = (*files, "--seed", 1, "--first-aid", "--replay", 0)
    replay = run_json("simulate", *options)
    assert len(replay["scenes"]) == sum(scene["reached"] for scene in result["scenes"]) > 1
    assert result["outcome"][replay["winner"]] == 1
    assert replay["fighters"]["Ann"]["health"] == result["fighters"]["Ann"]["mean_health"]
    assert "Scene 2. [red]Docks" in run("simulate", *options).stdout


@pytest.mark.parametrize(("lang", "note"), [("en", "Scene 3. The party of the"), ("ru", "Сцена 3. Вместо её")])
def test_the_report_lists_the_scenes_and_says_who_gives_way(files, lang, note):
    result = run("simulate", *files, *FEW, "--lang", lang)
    assert "2. [red]Docks" in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert [line[: len(note)] for line in result.stderr.splitlines()] == [note]


def test_a_scene_that_is_never_reached_has_no_shares(files):
    write(files[0], {"investigators": [DOC | {"conscious": False}], "opponents": [THUGS]})
    scene = run_json("simulate", *files, *FEW)["scenes"][1]
    assert (scene["reached"], scene["runs"], sum(scene["outcome"].values())) == (0, 0, 0)
    assert "0.0%" in run("simulate", *files, *FEW).stdout


def test_only_the_first_file_may_be_a_save(files, tmp_path):
    run("fight", files[0], "--auto", "--seed", 1, "--save", save := tmp_path / "save.json")
    assert run_json("simulate", save, files[1], *FEW)["scenes"][1]["reached"] == 1
    assert run_json("simulate", files[0], save, status=1)["error"]["code"] == "not_an_encounter"


@pytest.mark.parametrize("scene", [[], {"opponents": 3}, {"opponents": [{"name": "X"}]}, {"oponents": []}])
def test_a_faulty_later_file_is_named_before_any_run(files, scene):
    assert str(write(files[2], scene)) in run("simulate", *files, status=1).stderr
    assert run_json("simulate", *files, status=1)["error"]["code"] == "invalid_file"
