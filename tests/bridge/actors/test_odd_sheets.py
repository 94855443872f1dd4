"""Sheets that keep things in odd places, or in prose. Whatever they have lands in a field, or is reported."""

import json
from pathlib import Path

import pytest

from scuffle.forecast.ignored import ignored
from scuffle.session import Session
from scuffle_bridge.actors import actor_from_fighter
from scuffle_bridge.actors.importing import import_sources
from tests.bridge.actors.sheets import GUN, ability, actor, codes, mapped, weapon

_LINES = (Path(__file__).parents[2] / "cases" / "imports.jsonl").read_text("utf-8").splitlines()
SHEETS = {json.loads(text)["name"]: text for line in _LINES if (text := json.loads(line)["text"]).startswith("{")}
EXPECTED = {
    "Belfry Thing": ({"notes": "Hook: Strikes twice each round."}, {}, "kept_in_notes"),
    "Recluta": ({"abilities": {"health": 7, "scuffling": 6, "weapons": 2}}, None, "ability_guessed"),
    "Arquera": ({}, {"type": "bow", "damage": 1, "ability": "scuffling"}, "weapon_type"),
    "Brin": ({"armor": 2, "hit_threshold": 4}, {"type": "sword"}, "rule_read"),
    "Gunner": ({}, {"lethality": "L2"}, "rule_read"),
}


@pytest.mark.parametrize("name", SHEETS)
def test_the_listed_faults(name):
    encounter, notes = import_sources([("", SHEETS[name])])
    (entry,), (fields, in_hand, code) = encounter["investigators"] + encounter["opponents"], EXPECTED[name]
    assert entry.items() >= fields.items()
    assert in_hand is None or entry["weapons"][0].items() >= in_hand.items()
    assert code in {note.code for note in notes}


def told(result):
    return "\n".join(note.message() for note in result.notes)


def translated(name, original, rating):
    return ability(name, rating) | {"flags": {"babele": {"originalName": original}}}


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ([translated("Disparar", "Scuffling", 4)], {"shooting": 4}),
        ([translated("Cordura", "Athletics", 4)], {"cordura": 4}),
        ([translated("Esgrima rara", "Scuffling", 9), ability("Lucha", 3)], {"esgrima rara": 9, "scuffling": 3}),
        ([translated("Rissa", "Scuffling", 4), ability("Scuffling", 0)], {"scuffling": 4}),
        ([ability("Brawling", 5)], {"scuffling": 5}),
    ],
)
def test_the_visible_name_beats_babeles(items, expected):
    assert mapped(actor(*items)).entry["abilities"] == {"health": 6, **expected}


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (actor(ability("Броня", 2), ability("Защита", 5)), {"armor": 2, "hit_threshold": 5}),
        (actor(ability("Athletics", 9), ability("Hit Threshold", 3)), {"hit_threshold": 3}),
        (actor(stats={"armour": 1, "awarenessMod": 2, "ht": 4}), {"armor": 1, "alertness_mod": 2, "hit_threshold": 4}),
        (actor(ability("Stealth Modifier", -1), ability("Alertness", 6)), {"stealth_mod": -1}),
        (actor(ability("Armor", 3), stats={"armor": 1}), {"armor": 1}),
    ],
)
def test_stats_under_other_names(sheet, expected):
    entry = mapped(sheet).entry
    assert {key: entry[key] for key in entry if key not in ("name", "abilities")} == expected


@pytest.mark.parametrize(("given", "read"), [("L2*", "L2*"), (3, "L3"), ("1", "L1"), ("deadly", None)])
def test_lethality_in_other_shapes(given, read):
    result = mapped(actor(weapon("Rifle", "Shooting", 0, **GUN, lethality=given)))
    assert (result.entry["weapons"][0].get("lethality"), "unreadable" in codes(result)) == (read, read is None)


def test_every_other_number_is_reported():
    skill = ability(
        "Scuffling", 5, notes="Adds 11 underwater.", situationalModifiers=[{"situation": "dark", "modifier": 12}]
    )
    rifle = weapon("Rifle", "Shooting", 0, **GUN, cost=13, lethality={"rating": 1})
    resources = {"sanity": {"value": 14, "max": 15}, "health": {"value": 16, "max": 17}}
    sheet = actor(skill, rifle, ability("Armor", 18), stats={"armor": 1, "savvy": 19}, resources=resources)
    sheet["effects"] = [{"name": "Blessed", "changes": [{"key": "system.stats.armor", "value": 2}]}]
    said = told(mapped(sheet, lethality_and_autofire=False))
    assert [each for each in (*range(11, 20), "Blessed", "Lethality") if str(each) not in said] == []
    assert "never run out: Rifle (5)" in import_sources([("", json.dumps(sheet))])[1][-2].message()


def test_rules_are_read_from_the_notes_and_the_rest_is_listed_as_ignored():
    notes = "<p>Takes half damage from firearms.</p><p>Turns to mist at dawn.</p>"
    arms = weapon("Tentacle", "Scuffling", 2, notes="Grabs."), weapon("Baton (stun 4)", "Scuffling", 0, notes="Heavy.")
    result = mapped(actor(*arms, notes=notes, gmNotes="Regenerates 2 Health per round."))
    assert result.entry.items() >= {"resists": {"firearm": "half"}, "regenerates": 2}.items()
    assert [each.get("inflicts") or each.get("stun") for each in result.entry["weapons"]] == ["grabbed", 4]
    assert 'starts with "Tentacle" in hand' in told(result)
    assert [note.code for note in result.notes].count("rule_read") == 4
    state = Session.open({"investigators": [], "opponents": [result.entry]}).state
    assert [each.text for each in ignored(state)] == ["Turns to mist at dawn.\n\nBaton (stun 4): Heavy."]


def test_the_sheets_own_field_beats_prose():
    entry = mapped(actor(stats={"stabilityLoss": 1}, notes="Stability Loss: +3")).entry
    assert (entry["fear"], entry["notes"]) == (5, "Stability Loss: +3")


@pytest.mark.parametrize(("place", "notes"), [(0, "Takes half damage from firearms."), (1, "Attacks twice per round.")])
def test_a_weapons_notes_do_not_speak_for_its_wielder(place, notes):
    arms = [weapon("Sword", "Scuffling", 1), weapon("Knife", "Scuffling", -1)]
    arms[place]["system"]["notes"] = notes
    entry = mapped(actor(*arms)).entry
    assert (list(entry), notes in entry["notes"]) == (["name", "abilities", "weapons", "notes"], True)


def test_notes_that_scuffle_wrote_are_read_only_once_they_are_edited():
    created = actor_from_fighter({"name": "Imp", "abilities": {"health": 3}, "notes": "Immune to fire."})
    assert "resists" not in mapped(created).entry
    created["system"]["notes"] = "<p>Immune to fire.</p><p>Small.</p>"
    assert mapped(created).entry["resists"] == {"fire": "immune"}


def test_morale_on_a_sheet_is_no_pool():
    result = mapped(actor(ability("Morale", 9), ability("Sway", 4), weapon("Taunt", "Sway", 1)))
    left = ["Morale 9", "Sway 4", "Taunt (Sway)"]
    assert (result.entry["abilities"], result.entry["notes"]) == ({"health": 6}, ", ".join(left))
    assert "weapons" not in result.entry
    assert [note.details["text"] for note in result.notes if note.key == "unread.foreign"] == left
