"""A rule is one file, its line in the list and its words; a language is one folder and its line in the list."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
LABELS = ("aiming", "place", "curse", "thorns", "bleeds", "mending", "breathing", "crowding", "dusk", "cutting")
WORDS = {f"field.{name}": name for name in LABELS} | {
    "question.breath": "Does {name} catch their breath?",
    "event.breath": "{fighter} breathes.",
    "event.whisper": "{fighter} whispers.",
}


@pytest.mark.parametrize("checks", ["checks.py", "hook_checks.py"])
def test_every_front_and_forecast_follows_from_the_declarations(tmp_path, checks):
    core = shutil.copytree(HERE.parents[1] / "core/scuffle", tmp_path / "scuffle")
    rules = {"checks.py": "house_rules", "hook_checks.py": "hook_rules"}[checks]
    shutil.copy(HERE / f"{rules}.py", core / "rules/optional")
    with (core / "rules/optional/__init__.py").open("a", encoding="utf-8") as rule_list:
        rule_list.write(f"from scuffle.rules.optional.{rules} import {rules.upper()}\nRULES += (*{rules.upper()},)\n")
    (core / "words/en/house.py").write_text(f"WORDS = {WORDS}")
    (core / "words/eo").mkdir()
    (core / "words/eo/__init__.py").touch()
    (core / "words/eo/input.py").write_text(
        'INPUT = {"verb": {"pass": "pasi"}, "file": {"knife": "tranĉilo"}}', "utf-8"
    )
    (core / "words/eo/terms.py").write_text('WORDS = {"language.name": "Esperanto", "event.pass": "{fighter} pasas."}')
    with (core / "words/__init__.py").open("a", encoding="utf-8") as languages:
        languages.write('LANGUAGES += ("eo",)\n')
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", HERE / checks]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
