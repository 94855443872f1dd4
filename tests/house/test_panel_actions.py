"""A new action reaches the panel, on the page and in Foundry, with nothing but its rule's file and its words."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
WORDS = {
    "ui.tool.sap": "Sap",
    "ui.sap.points": "Lost",
    "event.sap": "{fighter} is sapped to {pool}.",
    "event.sap.blind": "{fighter} is sapped.",
    "ui.unjam": "Unjam…",
    "event.test.Z9": "{fighter} works the bolt",
}


def test_the_panels_buttons_and_forms_follow_from_the_declarations(tmp_path):
    core = shutil.copytree(HERE.parents[1] / "core/scuffle", tmp_path / "scuffle")
    shutil.copy(HERE / "panel_rules.py", core / "rules/optional")
    with (core / "rules/optional/__init__.py").open("a", encoding="utf-8") as rule_list:
        rule_list.write("from scuffle.rules.optional.panel_rules import Tinkering\nRULES += (Tinkering(),)\n")
    (core / "words/en/house.py").write_text(f"WORDS = {WORDS}", "utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", HERE / "panel_checks.py"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
