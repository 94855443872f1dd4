"""The prompt, on a real terminal."""

import os
import signal

import pexpect
import pytest

from tests.cli.running import CHAPTER, ENGLISH, EXAMPLES, SCUFFLE, run_json


@pytest.fixture
def start(tmp_path):
    started = []

    def spawn(*args, **more):
        env = os.environ | ENGLISH | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": "1"} | more
        argv = ["fight", *map(str, args), "--save", "s.json"]
        started.append(pexpect.spawn(SCUFFLE, argv, cwd=tmp_path, env=env, encoding="utf-8", timeout=60))
        return started[-1]

    yield spawn
    for terminal in started:
        terminal.close(force=True)


def saved(tmp_path):
    return run_json("fight", tmp_path / "s.json", "--script", "-", stdin="")


def enter(terminal, prompt, keys):
    terminal.expect_exact(prompt)
    terminal.send(keys)


def test_completion_odds_history_and_a_kill(start, tmp_path):
    terminal = start(CHAPTER, "--dice", "2,3")
    enter(terminal, "Alice>", "attack charl\t")
    enter(terminal, "Charles", "\r")
    terminal.expect_exact("1: 83%")
    enter(terminal, "Spend [0]:", "1\r")
    terminal.expect_exact("2 + 1 spent = 3 against 3, a hit")
    enter(terminal, "Mercenary A>", "\x1b[A")
    terminal.expect_exact("attack Charles")
    terminal.kill(signal.SIGKILL)
    assert saved(tmp_path)["fighters"]["Charles"]["health"] == 4


def test_a_charge_needs_a_yes_and_ctrl_c_loses_nothing(start, tmp_path):
    terminal = start(EXAMPLES / "hostage.json")
    enter(terminal, "Kidnapper>", "gunpoint driver bob 5\r")
    terminal.expect_exact("holds Bob at gunpoint")
    enter(terminal, "Kidnapper>", "interrupt bob\r")
    enter(terminal, "Bob>", "charge\r")
    enter(terminal, "Charge all the same?", "\r")
    enter(terminal, "Bob>", "\x03")
    terminal.expect_exact("Nothing is lost")
    enter(terminal, "Bob>", "\x04")
    terminal.expect(pexpect.EOF)
    assert (terminal.wait(), saved(tmp_path)["revision"], saved(tmp_path)["fighters"]["Bob"]["health"]) == (0, 2, 12)


def test_a_save_changed_by_someone_else_is_left_alone(start, tmp_path):
    terminal = start(CHAPTER)
    enter(terminal, "Alice>", "pass\r")
    terminal.expect_exact("Mercenary A>")
    (tmp_path / "s.json").write_text("another fight")
    terminal.send("pass\r")
    terminal.expect_exact("Something else has changed")
    assert (tmp_path / "s.json").read_text() == "another fight"


def test_finish_needs_a_yes_and_a_spend_may_be_spelt_out(start, tmp_path):
    terminal = start(CHAPTER, "--seed", 1)
    enter(terminal, "Alice>", "finish\r")
    enter(terminal, "the investigators too?", "\r")
    enter(terminal, "Alice>", "attack charles\r")
    enter(terminal, "Spend [0]:", "spend 2\r")
    terminal.expect_exact("+ 2 spent")
    assert saved(tmp_path)["revision"] == 1
    enter(terminal, "Mercenary A>", "finish\r")
    enter(terminal, "the investigators too?", "y\r")
    terminal.expect_exact("scene from FILE")
    assert saved(tmp_path)["winner"]


def test_the_toolbar_shows_the_end_of_a_long_usage_line(start):
    terminal = start(CHAPTER, PROMPT_TOOLKIT_NO_CPR="0")
    # The toolbar is drawn only once the terminal has said where its cursor is.
    enter(terminal, "\x1b[6n", "\x1b[1;1Rattack ")
    assert terminal.expect_exact(["[reason TEXT]", pexpect.TIMEOUT]) == 0


def test_gunpoint_is_taken_up_in_place_of_a_spend(start, tmp_path):
    terminal = start(EXAMPLES / "gunfight.json")
    enter(terminal, "Nadia>", "attack colonel with fist\r")
    terminal.expect_exact("Type: gunpoint")
    enter(terminal, "Spend [0]:", "gunpoint\r")
    terminal.expect_exact("holds Nadia at gunpoint")
    assert [event["type"] for event in saved(tmp_path)["events"]] == ["gunpoint"]


def test_a_called_shot_completes_and_a_burst_asks_from_its_least(start):
    terminal = start(EXAMPLES / "gunfight.json", "--dice", "1,1")
    enter(terminal, "Nadia>", "odds colonel THRO\t")
    enter(terminal, "throat", "\r")
    terminal.expect_exact("called shot")
    enter(terminal, "Nadia>", "attack colonel burst\r")
    enter(terminal, "Spend [3]:", "\r")
    terminal.expect_exact("1 + 3 spent")


@pytest.mark.parametrize("ending", ["hang up", "terminate"])
def test_the_log_and_the_export_outlive_the_terminal(start, tmp_path, ending):
    terminal = start(CHAPTER, "--markdown", "log.md", "--export", "e.json")
    enter(terminal, "Alice>", "pass\r")
    terminal.expect_exact("Mercenary A>")
    if ending == "hang up":
        terminal.ptyproc.fileobj.close()
    else:
        terminal.kill(signal.SIGTERM)
        terminal.expect(pexpect.EOF)
    terminal.wait()
    assert ("Alice passes" in (tmp_path / "log.md").read_text(), (tmp_path / "e.json").exists()) == (True, True)
