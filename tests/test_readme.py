"""The README's commands run, and the Python page's example holds."""

import doctest
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import scuffle
from tests.cli.running import ENGLISH, EXAMPLES, ROOT, SCUFFLE, run


def block(name, kind):
    """The last block of that kind. The first `sh` block installs Scuffle and serves the page, so it is not run."""
    return re.findall(f"```{kind}\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)[-1]


@pytest.mark.parametrize("name", ["README.md", "README.ru.md"])
def test_the_commands_run(name, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    env = os.environ | ENGLISH | {"PATH": f"{Path(SCUFFLE).parent}{os.pathsep}{os.environ['PATH']}"}
    result = subprocess.run(
        ["sh", "-ec", block(name, "sh")], cwd=tmp_path, env=env, input="", capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("name", "example", "lang"), [("README.md", "chapter", "en"), ("README.ru.md", "prichal", "ru")]
)
def test_the_first_attack_reads_as_shown(name, example, lang, tmp_path):
    line = re.search("`((?:attack|атака) .*?)`", (ROOT / name).read_text("utf-8"))[1]
    options = ("--dice", "3,4", "--lang", lang, "--save", tmp_path / "s.json")
    output = run("fight", EXAMPLES / f"{example}.json", *options, stdin=line).stdout
    assert block(name, "text").strip() in " ".join(output.split())


def test_make_run_plays_the_chapters_fight_to_its_end():
    result = subprocess.run(
        ["make", "-s", "run"], cwd=ROOT, env=os.environ | ENGLISH, input="", capture_output=True, text=True
    )
    assert re.search("The (investigators|opponents) win", result.stdout), result.stderr


def test_the_python_page_is_right_and_whole(monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile("docs/reference/python.md", module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)
    public = [*scuffle.__all__, *(name for name in vars(scuffle.Fight) if not name.startswith("_"))]
    assert [name for name in public if f"`{name}" not in Path("docs/reference/python.md").read_text("utf-8")] == []
