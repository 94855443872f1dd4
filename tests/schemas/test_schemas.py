"""The published schemas are fresh, and accept just what the core's loader does."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from jsonschema import Draft202012Validator

from scuffle import Fight, ScuffleError, SeededDice
from scuffle.formats import ANY_COMMAND
from scuffle.formats.shapes import shape_of
from scuffle.model.encounter import Encounter
from scuffle.model.report import Report
from scuffle_schemas import NAMES, schema_path
from scuffle_schemas.generate import generate
from scuffle_schemas.validation import validate, validator
from tests.cases import CASES
from tests.core.mutations import mutated
from tests.strategies import random_command, random_encounter, randoms

EXAMPLES = sorted(Path(__file__).parents[2].glob("examples/*.json"))
FORMATS = {"encounter": Encounter, "command": ANY_COMMAND}


def assert_agree(name, data):
    report, shape = Report(), shape_of(FORMATS[name])
    normalised = shape.normalise(data, (), Report())
    shape.read(normalised, (), report)
    # A schema cannot say which of a power's fields go together, nor that its name is taken.
    if not any(error._key.startswith(("bad_value.power_", "duplicate_name.power")) for error in report.errors):
        assert validator(name).is_valid(normalised) == (not report.errors), (normalised, report.errors)
    return not report.errors


@pytest.mark.parametrize("name", NAMES)
def test_the_schema_is_fresh(name):
    assert schema_path(name).read_text("utf-8") == generate(name), "Stale: run `make schemas`."


@pytest.mark.parametrize("name", NAMES)
def test_the_schema_is_sound_and_describes_every_field(name):
    schema = validator(name).schema
    Draft202012Validator.check_schema(schema)
    for record in (schema, *schema["$defs"].values()):
        assert all("description" in field for key, field in record.get("properties", {}).items() if key != "do")


@given(randoms())
def test_the_schema_and_the_loader_agree_on_encounters(rng):
    encounter = random_encounter(rng, 1)
    assert assert_agree("encounter", encounter)
    for _ in range(5):
        assert_agree("encounter", mutated(rng, encounter))


@given(randoms())
def test_the_schema_and_the_loader_agree_on_commands(rng):
    fight = Fight(random_encounter(rng), SeededDice(1))
    for _ in range(3):
        command = random_command(rng, fight)
        assert assert_agree("command", command)
        assert_agree("command", mutated(rng, command))


@pytest.mark.parametrize(
    "fields",
    [{"abilities": {"health": {"pool": 3}}}, {"abilities": {"": 1}}, {"pools": {"x" * 201: 1}}, {"pools": {"x": 1000}}],
)
def test_both_refuse_a_bad_table(fields):
    assert not assert_agree("command", {"do": "set", "target": "Ann", **fields})


def test_the_shared_cases_are_canonical():
    assert all(validator("encounter").is_valid(case["encounter"]) for case in CASES)
    assert all(validator("command").is_valid(command) for case in CASES for command in case["commands"])


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_the_examples_are_valid(path):
    assert validate(path.read_bytes())[0] == ()


def test_validate_lists_what_opening_would_refuse():
    text = json.dumps({"investigators": [{"name": "A", "abilities": {"health": 1}, "target": "B"}], "oponents": []})
    with pytest.raises(ScuffleError) as refusal:
        Fight(text)
    assert validate(text)[0] == refusal.value.problems


def test_validate_takes_saves_and_broken_text():
    save = Fight(CASES[0]["encounter"]).save()
    assert validate(save) == ((), ())
    assert [error.code for error in validate(save.replace('"state"', '"x"', 1))[0]] == ["unknown_key", "missing_key"]
    assert [(error.code, error.line) for error in validate("{\n'a': 1}")[0]] == [("bad_json", 2)]
