from copy import deepcopy

import pytest

from scuffle import Fight, ScuffleError
from scuffle.importing.merging import merge


def fighter(name, **fields):
    return {"name": name, "abilities": {"health": 5}, **fields}


def test_a_party_meets_foes_and_the_inputs_are_untouched():
    files = [{"investigators": [fighter("Ann")]}, {"opponents": [fighter("Ann", count=2, target="ann")]}]
    before = deepcopy(files)
    merged, notes = merge(files)
    assert list(Fight(merged).view()["fighters"]) == ["Ann", "Ann 1", "Ann 2"]
    assert (files, notes) == (before, [])


def test_targets_follow_a_renamed_fighter():
    scene = {
        "investigators": [fighter("Ann", id="a", target="thug 2")],
        "opponents": [fighter("Thug", count=2, target="a")],
    }
    merged, notes = merge([scene, scene], ["one.json", "two.json"])
    assert [(each["name"], each["target"]) for each in merged["investigators"] + merged["opponents"]] == [
        ("Ann", "Thug 2"),
        ("Ann (2)", "Thug (2) 2"),
        ("Thug", "a"),
        ("Thug (2)", "Ann (2)"),
    ]
    assert Fight(merged).warnings == ()
    assert notes[0].located() == 'two.json: "Ann" is taken, so this one is "Ann (2)".'


def test_a_target_in_no_file_is_dropped_and_reported():
    merged, notes = merge([{"opponents": [fighter("Thug", target="Ann")]}])
    assert merged["opponents"] == [fighter("Thug")]
    assert [note.code for note in notes] == ["target_missing"]


def test_the_last_file_decides_a_rule():
    first = {"name": "Party", "notes": "a", "rules": {"style": "pulp", "range": "near"}}
    merged, notes = merge([first, {"name": "Docks", "notes": "b", "rules": {"range": "long"}}])
    assert (merged["name"], merged["notes"], merged["rules"]) == ("Docks", "a\n\nb", {"style": "pulp", "range": "long"})
    assert [note.code for note in notes] == ["rule_changed", "rule_changed"]


def test_the_longest_name_can_be_renamed():
    merged, _ = merge([{"opponents": [fighter("x" * 200)]}] * 3)
    assert len(Fight(merged).view()["fighters"]) == 3


def test_the_limit_on_fighters_counts_all_files():
    with pytest.raises(ScuffleError, match="limit of 500"):
        merge([{"opponents": [fighter("Rat", count=300)]}] * 2)
