"""Each example exists whole in both languages, and is the same fight in both."""

import json
import re
import runpy

import pytest

from scuffle import Fight, SeededDice, narrate
from tests.cli.running import EXAMPLES, ROOT

FOREIGN = {"ru": "[A-Za-z]{2,}", "en": "[А-я]+"}
WORDED = ("name", "notes", "text")


def test_the_translations_are_up_to_date():
    """If this fails, run `make examples`."""
    stored = {path: json.loads(path.read_bytes()) for path in EXAMPLES.glob("*/*.json")}
    assert stored == runpy.run_path(str(ROOT / "scripts/translate_examples.py"))["translations"]()


def played(path):
    fight = Fight(path.read_bytes(), SeededDice(1))
    assert not fight.warnings
    fight.play_out()
    return fight.view()["events"]


@pytest.mark.parametrize("source", sorted(EXAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_an_example_is_the_same_fight_with_no_foreign_word(source):
    (other,) = EXAMPLES.glob(f"*/{source.name}")
    events, lang = played(other), other.parent.name
    texts = re.findall(rf'"(?:{"|".join(WORDED)})": "(.*?)"', other.read_text("utf-8"))
    assert re.findall(FOREIGN[lang], " ".join([*texts, *narrate(events, lang)])) == []
    numbers = [
        [[value for value in event.values() if type(value) is int] for event in log] for log in (events, played(source))
    ]
    assert numbers[0] == numbers[1]
