"""The way from a released version to today's, and the shapes that stored data may take."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pytest

from scuffle import Fight, ScuffleError
from scuffle.formats import Format, read_stored, save, write_stored

RENAMED = Format("save", (lambda data: {"b": data["a"]}, lambda data: {"c": data["b"] + 1}))


def test_each_version_takes_the_migrations_after_it():
    stored = ({"version": 1, "a": 1}, {"version": 2, "b": 1}, {"version": 3, "c": 2})
    assert [RENAMED.upgraded(data) for data in stored] == [stored[-1]] * 3


@pytest.mark.parametrize(("data", "code"), [({"version": 4}, "newer_format"), ({"version": 1}, "bad_save")])
def test_what_cannot_be_migrated_is_refused(data, code):
    with pytest.raises(ScuffleError) as refusal:
        RENAMED.upgraded(data)
    assert refusal.value.code == code


def test_a_released_save_opens_through_the_migrations(monkeypatch):
    retitled = Format("save", (lambda data: data | {"state": data["state"] | {"name": "Migrated"}},))
    monkeypatch.setattr(save, "SAVE", retitled)
    fight = Fight(Path(__file__).with_name("save-v1.json").read_bytes())
    assert (fight.to_encounter()["name"], '"version":2' in fight.save()) == ("Migrated", True)


@dataclass
class Cat:
    kind: Literal["cat"]


@dataclass
class Dog:
    kind: Literal["dog"]


@pytest.mark.parametrize(
    ("shape", "value"),
    [(Cat | Dog | None, Dog("dog")), (Cat | Dog | None, None), (tuple[str, int, Cat], ("a", 1, Cat("cat")))],
)
def test_a_mixed_union_or_tuple_loads_as_it_was_written(shape, value):
    assert read_stored(shape, write_stored(shape, value)) == value
