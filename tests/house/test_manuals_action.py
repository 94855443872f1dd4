"""The action that docs/development/architecture.md adds works, when it is added as that page says."""

import os
import re
import shutil
import subprocess
from textwrap import dedent

from tests.cli.running import ENGLISH, EXAMPLES, ROOT, SCUFFLE


def test_the_lunge_buys_an_attack_at_the_prompt(tmp_path):
    page = (ROOT / "docs/development/architecture.md").read_text("utf-8")
    rule, words = map(dedent, re.findall("```python\n(.*?) *```", page, re.DOTALL))
    core = shutil.copytree(ROOT / "core/scuffle", tmp_path / "scuffle")
    (core / "rules/optional/lunging.py").write_text(rule, "utf-8")
    (core / "words/en/lunging.py").write_text(words, "utf-8")
    rule_list = core / "rules/optional/__init__.py"
    listed = rule_list.read_text("utf-8").replace('Reloading",', 'Reloading", "lunging:Lunging",')
    rule_list.write_text(listed, "utf-8")
    done = subprocess.run(
        [SCUFFLE, "fight", EXAMPLES / "chapter.json", "--dice", "1,1"],
        input="help lunge\nset alice athletics 1\nlunge\nundo\nlunge\nundo\nlunge\n" + "attack merc a spend 0\n" * 2,
        cwd=tmp_path,
        env=os.environ | ENGLISH | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert "Pay 2 Athletics for one more attack" in done.stdout
    assert "A lunge costs 2 Athletics." in done.stderr
    assert done.stdout.count("Alice shoots Mercenary A") == 2
