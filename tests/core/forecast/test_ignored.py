"""Every forecast says what it did not play."""

import pytest

from tests.cli.running import run, run_json, write
from tests.core.scenes import encounter, fighter

NOTES = "Only <b>fire</b>\x1b[2J can hurt it."


@pytest.mark.parametrize("command", [("simulate", "--runs", 5), ("duel",), ("balance", "--foe", "thing", "--runs", 2)])
def test_grenades_and_notes_are_listed(tmp_path, command):
    def forecast(play, *weapons, **fields):
        ann, thing = fighter("Ann", *weapons, health=1), fighter("Thing", health=1, **fields)
        return play(command[0], write(tmp_path / "f.json", encounter(ann, thing)), *command[1:])

    assert forecast(run_json, "knife")["ignored"] == []
    assert forecast(run_json, "grenade", "grenade", notes=NOTES)["ignored"] == [
        {"fighter": "Ann", "kind": "grenade", "text": "grenade"},
        {"fighter": "Thing", "kind": "notes", "text": NOTES},
    ]
    told = forecast(run, "grenade", notes=NOTES).stdout
    assert "Ann throws no grenade." in told
    assert "Only <b>fire</b>\\x1b[2J can hurt it." in told


def test_notes_that_a_count_shares_are_listed_once_and_those_of_the_fallen_not_at_all(tmp_path):
    foes = [fighter("Rat", count=3, notes="Swarms."), fighter("King", conscious=False, notes="Shrieks.")]
    listed = run_json("simulate", write(tmp_path / "f.json", encounter(fighter("Ann"), foes)), "--runs", 1)["ignored"]
    assert [(one["fighter"], one["text"]) for one in listed] == [("Rat 1", "Swarms.")]


def test_flavour_is_not_listed_and_a_rule_is_not_lost_behind_it(tmp_path):
    def listed(play, notes):
        scene = encounter(fighter("Ann"), fighter("Thing", notes=notes))
        return play("simulate", write(tmp_path / "f.json", scene), "--runs", 1)

    assert listed(run_json, "Appearance: tall, with\na grey coat.\nОписание: высокий.")["ignored"] == []
    (one,) = listed(run_json, "Appearance: tall.\nDescription: grey, and\nimmune to poison.")["ignored"]
    assert one["text"] == "Description: grey, and\nimmune to poison."
    assert "Immune to gas." in " ".join(listed(run, "It is old and grey. " * 20 + "Immune to gas.").stdout.split())


def test_what_the_summoned_have_is_listed_and_the_advice_warns_of_it(tmp_path):
    def forecast(play, command, *options, **more):
        rat = fighter("Rat", notes="Swarms.")
        powers = [{"name": "curse", "text": "Kills."}, {"name": "whistle", "uses": 1, "summons": [rat]}]
        call = {"name": "call", "uses": 1, "summons": [fighter("Imp", count=2, powers=powers)], **more}
        scene = encounter(fighter("Ann"), fighter("Witch", count=2, powers=[call]))
        return play(command, write(tmp_path / "f.json", scene), "--runs", 1, *options)

    assert forecast(run_json, "simulate")["ignored"] == [
        {"fighter": "Imp", "kind": "power", "text": "curse"},
        {"fighter": "Rat", "kind": "notes", "text": "Swarms."},
    ]
    assert [one["text"] for one in forecast(run_json, "simulate", auto=False)["ignored"]] == ["call"]
    advice = forecast(run, "balance", "--counts", 1, "--risk", "20%").stdout
    assert "rules that were not played" in " ".join(advice.split())


@pytest.mark.parametrize(
    ("notes", "is_listed"),
    [
        ("Armor: 1 (soot)", False),
        ("Armour: -1 (thick hide)", False),
        ("Броня: 1 (тина)", False),
        ("Armor: 2 (plate)", True),
        ("Armor: 1 (3 when crouching)", True),
        ("Armor: 1 (when crouching)", True),
        ("Armor: 1 (front only)", True),
        ("Броня: 1 (в воде)", True),
        ("Aura: 1 (soot)", True),
    ],
)
def test_what_armour_is_made_of_is_no_rule(tmp_path, notes, is_listed):
    scene = encounter(fighter("Ann"), fighter("Thing", armor=1, notes=notes))
    assert bool(run_json("simulate", write(tmp_path / "f.json", scene), "--runs", 1)["ignored"]) == is_listed
