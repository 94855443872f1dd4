"""The manual keeps up with the code, and the tests keep up with the manual."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from scuffle import Fight, SeededDice
from scuffle.model import events
from scuffle.model.vocabulary import ABILITY_ALIASES, ROLES
from scuffle.rules.optional import RULES
from scuffle.words import catalogue
from scuffle_schemas.validation import validator
from tests.core.scenes import duel
from tests.strategies import random_script

ROOT = Path(__file__).parents[2]
RULE_COUNTS = {"T": 9, "O": 9, "G": 7, "S": 3, "A": 9, "D": 6, "N": 2, "U": 5, "H": 8, "F": 3, "P": 7}
RULE_COUNTS |= {"W": 3, "C": 7, "E": 6, "M": 6, "K": 6, "X": 13, "Y": 7}
ROLL = {"ability", "die", "spend", "bonus", "total", "difficulty", "difficulty_parts"}
NOT_CODES = {"at_line", "at_path", "did_you_mean", "really"}


def page(name):
    return (ROOT / "docs/reference" / name).read_text("utf-8")


def quoted(text):
    return set(re.findall(r"`([$\w]+)`", text))


def listed_rules():
    return re.findall(r"^\*\*([A-Z]\d+)\. [^*]+\*\* \((?:Chapter|SRD|Published|Ruling)", page("rules.md"), re.MULTILINE)


def test_every_rule_is_listed_with_its_source():
    numbered = [f"{letter}{n}" for letter, count in RULE_COUNTS.items() for n in range(1, count + 1)]
    assert listed_rules() == numbered + sorted({rule.number for rule in RULES} - {*numbered})


def test_every_listed_rule_has_a_test():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).with_name("rules").glob("test_*.py"))
    assert [rule for rule in listed_rules() if f"\ndef test_{rule}_" not in tests] == []


def test_every_error_code_is_listed():
    codes = {key.split(".")[1] for key in catalogue("en") if key.startswith("error.")} - NOT_CODES
    assert codes - quoted("".join(path.read_text("utf-8") for path in (ROOT / "docs").rglob("*.md"))) == set()


@pytest.mark.parametrize(
    ("name", "pages"),
    [("encounter", ["encounter-file.md"]), ("command", ["json-commands.md", "encounter-file.md"])],
)
def test_every_field_is_described(name, pages):
    schema, text = validator(name).schema, "".join(map(page, pages))
    fields = {key for record in (schema, *schema["$defs"].values()) for key in record.get("properties", {})}
    assert fields - quoted(text) - set(re.findall(r'"(\w+)"', text)) == set()


def test_every_ability_name_and_key_of_the_view_is_listed():
    assert [name for name in (*ABILITY_ALIASES, *ROLES) if name not in page("encounter-file.md").lower()] == []
    view = duel().view()
    assert {*view, *view["fighters"]["Ann"]} <= quoted(page("json-output.md"))


def test_events_have_the_fields_listed():
    section = page("json-output.md").partition("## Events")[2].partition("\n## ")[0]
    rows = re.findall(r"^- (`.*?): (.*?)\.", section, re.MULTILINE)
    listed = {kind: fields.partition("at times")[::2] for kinds, fields in rows for kind in quoted(kinds)}
    assert listed.keys() == events._CLASSES.keys()
    for number in range(100):
        encounter, commands, seed = random_script(Random(number))
        fight = Fight(encounter, SeededDice(seed))
        for event in (event for command in commands for event in fight.play(command)):
            always, at_times = listed[event["type"]]
            roll = ROLL if "roll" in always and not event.get("automatic") else ()
            assert event.keys() - quoted(at_times) == {"seq", "type", "rule", *quoted(always), *roll}


def test_the_examples_play():
    encounter, script = (
        re.search("```json\n(.*?)```", page(name), re.DOTALL)[1] for name in ("encounter-file.md", "json-commands.md")
    )
    assert Fight(encounter).warnings == ()
    fight = Fight((ROOT / "examples/chapter.json").read_bytes(), SeededDice(1))
    assert all(fight.play(json.loads(line)) for line in script.splitlines())
