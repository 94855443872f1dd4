import json
import resource
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from threading import Barrier

import pytest
from filelock import FileLock

from scuffle import ScuffleError
from scuffle.session import Session
from scuffle_cli.saves import SaveFile
from tests.cli.running import CHAPTER, SCUFFLE, process, run, run_json, script, write

PASS = {"do": "pass"}
STRAIN = {"do": "damage", "targets": ["Bob"], "amount": 13}


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(file, *commands, options=(), status=0):
    return run_json("fight", file, "--script", "-", *options, stdin=script(*commands), status=status)


def test_a_fight_resumes_mid_question():
    stopped = play(CHAPTER, STRAIN, options=("--save", "s.json"))
    assert stopped["pending"] == {"kind": "strain", "fighter": "Bob"}
    assert play("s.json") == stopped
    answer, dice = {"do": "answer", "value": 1}, ("--dice", 2)
    assert play("s.json", answer, options=dice) == play(CHAPTER, STRAIN, answer, options=dice)


@pytest.mark.parametrize("seed_again", [(), ("--seed", 5)])
def test_a_seeded_fight_goes_on_with_its_own_dice(seed_again):
    auto = {"do": "auto"}
    play(CHAPTER, auto, auto, options=("--seed", 5, "--save", "s.json"))
    assert play("s.json", options=("--auto", *seed_again)) == play(CHAPTER, options=("--auto", "--seed", 5))


def test_a_save_that_waits_for_a_die_takes_it_from_the_script_or_the_dice():
    play(CHAPTER, {"do": "attack", "target": "Mercenary A"}, options=("--dice", 6, "--save", "s.json"))
    assert play("s.json", {"do": "die", "face": 4})["fighters"]["Mercenary A"]["health"] == 3
    assert play("s.json", PASS, options=("--dice", 2))["fighters"]["Mercenary A"]["health"] == 5
    assert play("s.json", PASS, status=1)["error"]["code"] == "die_pending"


@pytest.mark.parametrize("bad_line", ['{"do": "attack", "target": "Nobody"}', "{not json"])
def test_commands_before_a_refusal_are_kept(bad_line):
    refusal = run_json("fight", CHAPTER, "--script", "-", "--save", "s.json", stdin=script(PASS) + bad_line, status=1)
    assert refusal["command"] == 2
    assert play("s.json") == play(CHAPTER, PASS)


def test_a_save_overwrites_neither_an_encounter_nor_another_fight(tmp_path):
    shutil.copy(CHAPTER, "scene.json")
    play(CHAPTER, STRAIN, options=("--save", "other.json"))
    (tmp_path / "diary.txt").write_text("Dear diary")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for name in ("scene.json", "other.json", "diary.txt"):
        assert play("scene.json", PASS, options=("--save", name), status=1)["error"]["code"] == "would_overwrite"
        assert play("scene.json", options=("--export", name), status=1)["error"]["code"] == "would_overwrite"
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    play("scene.json", PASS, options=("--save", "other.json", "--force"))
    assert play("other.json")["turn"] == "Mercenary A"


def test_a_fight_may_overwrite_its_own_earlier_save():
    play(CHAPTER, PASS, options=("--save", "a.json"))
    play("a.json", PASS, options=("--save", "b.json"))
    play("b.json", PASS, options=("--save", "a.json"))
    play("a.json", PASS, options=("--save", "a.json"))
    assert play("a.json")["revision"] == 4


def test_each_interactive_fight_gets_a_save_of_its_own():
    run("fight", CHAPTER, stdin="pass\n")
    run("fight", CHAPTER, stdin="pass\npass\n")
    run("fight", "chapter.save.json", stdin="pass\npass\n")
    assert [play(name)["revision"] for name in ("chapter.save.json", "chapter-2.save.json")] == [3, 2]


def test_a_full_disk_leaves_the_last_save(tmp_path):
    play(CHAPTER, PASS, options=("--save", "s.json"))
    before = (tmp_path / "s.json").read_bytes()
    result = process(
        "fight", "s.json", stdin=b"pass\npass\n", env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )  # fmt: skip
    assert (result.returncode, b"NOT saved" in b" ".join(result.stderr.split()), b"Traceback" in result.stderr) == (
        1,
        True,
        False,
    )
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_a_newer_save_is_refused_by_name(tmp_path):
    error = play(write(tmp_path / "s.json", {"format": "scuffle-save", "version": 7}), status=1)["error"]
    assert (error["code"], "version 7" in error["message"]) == ("newer_format", True)


def test_a_finished_fight_is_the_next_scene(tmp_path):
    end = play(CHAPTER, options=("--auto", "--seed", 1, "--export", "next.json"))
    assert "format" not in json.loads((tmp_path / "next.json").read_text())
    assert play("next.json")["fighters"] == end["fighters"]


def is_a_save(name):
    return json.loads(Path(name).read_text("utf-8")).get("format") == "scuffle-save"


@pytest.mark.parametrize("force", [(), ("--force",)])
@pytest.mark.parametrize("export", ["chapter.save.json", "folder/../chapter.save.json", "link.json"])
def test_an_export_is_never_the_fights_own_save(export, force):
    Path("folder").mkdir()
    Path("link.json").symlink_to("chapter.save.json")
    refused = run_json("fight", CHAPTER, "--export", export, *force, stdin="pass\n", status=1)
    assert refused["error"]["code"] == "would_overwrite"


def test_nor_is_a_save_the_export_that_is_to_come():
    told = run("fight", CHAPTER, "--export", "n.json", stdin="pass\nsave n.json\nexport chapter.save.json\npass\n")
    assert (told.stderr.count("cannot be both"), is_a_save("chapter.save.json"), is_a_save("n.json")) == (
        2,
        True,
        False,
    )


def test_of_two_that_write_at_once_one_is_told():
    play(CHAPTER, PASS, options=("--save", "s.json"))
    fight = Session.open(Path("s.json").read_bytes())

    def write_at(start, save_file):
        start.wait()
        with suppress(ScuffleError):
            save_file.write(fight)
            return True
        return False

    for _ in range(10):
        files, start = [SaveFile(Path("s.json")) for _ in range(2)], Barrier(2)
        with ThreadPoolExecutor(2) as pool:
            assert sorted(pool.map(write_at, [start] * 2, files)) == [False, True]


@pytest.mark.parametrize("output", ["| head -c 1", ">/dev/full", ">&-"])
def test_the_files_are_written_whatever_becomes_of_the_output(output):
    lines = (f"fight {CHAPTER} --auto --save s.json --export e.json", "new", f"simulate {CHAPTER} --runs 5")
    for line in lines:
        assert b"Traceback" not in subprocess.run(f"{SCUFFLE} {line} {output}", shell=True, capture_output=True).stderr
    assert (is_a_save("s.json"), is_a_save("e.json")) == (True, False)


def test_another_fight_with_the_same_log_is_not_overwritten():
    play(CHAPTER, PASS, options=("--save", "s.json"))
    before = Path("s.json").read_text()
    Path("copy.json").write_text(Path(CHAPTER).read_text().replace("Bob", "Rob"))
    assert "holds another fight" in run("fight", "copy.json", stdin="pass\nsave s.json\n").stderr
    assert Path("s.json").read_text() == before
    assert run("fight", CHAPTER, stdin="pass\npass\nsave s.json\n").stderr == ""


def test_a_long_fight_may_overwrite_its_own_early_save():
    play(CHAPTER, PASS, options=("--save", "early.json"))
    play("early.json", *[PASS] * 120, {"do": "undo"}, {"do": "undo"}, PASS, options=("--save", "late.json"))
    assert play("late.json", PASS, options=("--save", "early.json"))["revision"] == 125


def test_a_read_only_save_is_left_alone_unless_forced():
    play(CHAPTER, PASS, options=("--save", "s.json"))
    Path("s.json").chmod(0o444)
    assert play("s.json", PASS, options=("--save", "s.json"), status=1)["error"]["code"] == "unwritable_file"
    assert play("s.json", PASS, options=("--save", "s.json", "--force"))["revision"] == 2


def test_what_a_killed_save_left_is_cleared_by_the_next():
    for name in (".scuffle-0123abcd.tmp", ".scuffle-mine.tmp"):
        Path(name).touch()
    play(CHAPTER, PASS, options=("--save", "s.json"))
    assert sorted(path.name for path in Path().iterdir()) == [".scuffle-mine.tmp", "s.json"]


def test_a_save_waits_for_the_lock_that_every_platform_has():
    save_file, fight = SaveFile(Path("s.json")), Session.open(Path(CHAPTER).read_bytes())
    with ThreadPoolExecutor(1) as pool:
        with FileLock(".scuffle.lock"):
            writing = pool.submit(save_file.write, fight)
            assert not wait([writing], timeout=0.2).done
        writing.result()
    assert [path.name for path in Path().iterdir()] == ["s.json"]
