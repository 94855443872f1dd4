"""An action that has only its declaration and its words can be typed, looked up and completed at the prompt."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
WORDS = {
    "en": {
        "usage.forfeit": "forfeit {fields}", "help.forfeit": "Lower a pool",
        "usage.unjam": "unjam {fields}", "help.unjam": "Clear a gun",
        "usage.invoke": "invoke {fields}", "help.invoke": "Work a charm",
        "slot.charm": "CHARM", "lead.friend": "friend",
    },
    "ru": {"usage.forfeit": "утратить {fields}", "lead.friend": "друг", "charm.evil eye": "сглаз"},
}  # fmt: skip
VERBS = {"en": {"forfeit": "forfeits", "unjam": "unjams", "invoke": "invokes"}, "ru": {"forfeit": "утрачивает"}}


def test_the_reader_help_and_completion_follow_from_a_declaration(tmp_path):
    core = shutil.copytree(HERE.parents[1] / "core/scuffle", tmp_path / "scuffle")
    shutil.copy(HERE / "typed_rules.py", core / "rules/optional")
    with (core / "rules/optional/__init__.py").open("a", encoding="utf-8") as rule_list:
        rule_list.write("from scuffle.rules.optional.typed_rules import Typed\nRULES += (Typed(),)\n")
    for lang, words in WORDS.items():
        (core / f"words/{lang}/house.py").write_text(f"WORDS = {words}", "utf-8")
        with (core / f"words/{lang}/input.py").open("a", encoding="utf-8") as spellings:
            spellings.write(f"INPUT['verb'] |= {VERBS[lang]}\n")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", HERE / "typed_checks.py"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
