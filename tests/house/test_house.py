"""A rule is one file, its line in the list and its words; a language is one folder and its line in the list."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
LABELS = ("aiming", "place", "curse", "thorns", "bleeds", "mending", "breathing", "crowding", "dusk", "cutting")
WORDS = {f"field.{name}": name for name in LABELS} | {
    "question.breath": "Does {name} catch their breath?",
    "event.breath": "{fighter} breathes.",
    "event.whisper": "{fighter} whispers.",
}


def test_every_front_follows_from_the_declarations(tmp_path):
    core = shutil.copytree(HERE.parents[1] / "core/scuffle", tmp_path / "scuffle")
    shutil.copy(HERE / "house_rules.py", core / "rules/optional")
    with (core / "rules/optional/__init__.py").open("a", encoding="utf-8") as rule_list:
        rule_list.write("from scuffle.rules.optional.house_rules import HOUSE_RULES\nRULES += HOUSE_RULES\n")
    (core / "words/en/house.py").write_text(f"WORDS = {WORDS}")
    (core / "words/eo").mkdir()
    (core / "words/eo/__init__.py").touch()
    (core / "words/eo/input.py").write_text(
        'INPUT = {"verb": {"pass": "pasi"}, "file": {"knife": "tranĉilo"}}', "utf-8"
    )
    (core / "words/eo/terms.py").write_text('WORDS = {"language.name": "Esperanto", "event.pass": "{fighter} pasas."}')
    with (core / "words/__init__.py").open("a", encoding="utf-8") as languages:
        languages.write('LANGUAGES += ("eo",)\n')
    checks = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", HERE / "checks.py"]
    done = subprocess.run(checks, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
