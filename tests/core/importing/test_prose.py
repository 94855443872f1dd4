"""Rules in a sheet's notes."""

from scuffle.importing import read_rules


def thing():
    weapons = [{"type": "natural", "name": "Hook"}, {"type": "heavy-rifle", "name": "Rifle"}]
    return {"name": "Belfry Thing", "abilities": {"health": 9}, "weapons": weapons, "regenerates": 1}


def test_a_fighters_notes_add_to_its_entry_and_change_nothing_in_it():
    entry = thing()
    notes, left = read_rules("It sings.\n\nHalf damage from guns.\nRegenerates 2 Health per round.", entry)
    assert entry == {**thing(), "resists": {"firearm": "half"}}
    assert [(note.code, note.line) for note in notes] == [("rule_read", 3)]
    assert left == "It sings.\nRegenerates 2 Health per round."


def test_a_weapons_notes_speak_only_of_that_weapon():
    entry = thing()
    hook, rifle = entry["weapons"]
    assert read_rules("Lethality: L1*", entry, rifle).left == ""
    for words in ("Immune to fire.", "Strikes twice each round."):
        assert read_rules(words, entry, rifle) == ([], words)
    assert read_rules("Strikes twice each round.", entry, hook).left == ""
    assert (entry["routine"], rifle["lethality"], "resists" in entry) == (["Hook", "Hook"], "L1*", False)
