import json

import pytest

from scuffle import Fight, ScuffleError
from scuffle_bridge.actors.importing import import_sources
from tests.bridge.actors.sheets import actor

ANN = {"name": "Ann", "abilities": {"health": 8}}


def names(encounter):
    Fight(encounter)
    return [[entry["name"] for entry in encounter[side]] for side in ("investigators", "opponents")]


def test_every_kind_of_source_in_one_scene():
    sources = [
        ("party.json", "// ours\n" + json.dumps({"Investigators": [ANN | {"target": "Rat"}]})),
        ("foes.md", "[A map](map.png)\n\nRat: Health 1".encode("utf-16")),
        ("mara.json", "```json\n" + json.dumps(actor(kind="pc")) + "\n```\n"),
        ("list.json", "[\n" + json.dumps(actor(name="Rat")) + ",\n" + json.dumps(actor(kind="party")) + "]"),
    ]
    encounter, notes = import_sources(sources)
    assert names(encounter) == [["Ann", "Mara"], ["Rat", "Rat (2)"]]
    assert encounter["investigators"][0]["target"] == "Rat"
    assert {("foes.md", 1, "skipped"), ("list.json", 3, "actor_skipped"), ("list.json", None, "renamed")} <= {
        (note.file, note.line, note.code) for note in notes
    }
    assert all(note.located("en") != note.located("ru") for note in notes)


def test_in_a_db_the_last_line_for_an_id_counts():
    lines = [actor(name=name) | {"_id": key} for key, name in ("1A", "2B", "1C")] + [{"$$deleted": True, "_id": "2"}]
    encounter, notes = import_sources([("actors.db", "\n".join(map(json.dumps, lines)))])
    assert (names(encounter), notes[0].line) == ([[], ["C"]], 3)


def test_a_party_takes_stat_blocks_and_actors_as_investigators():
    party = [("", "Bob: Health 5"), ("", json.dumps(actor()))]
    encounter, _ = import_sources([("", json.dumps({"opponents": [ANN]}))], party=party)
    assert names(encounter) == [["Bob", "Mara"], ["Ann"]]


def test_one_side_is_fine_and_is_reported():
    _, notes = import_sources([("", "Rat: Health 1")])
    assert [note.located() for note in notes] == ["There are no investigators yet. Add some before the fight."]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("A dark night.", "no_stat_block"),
        ('{"opponents": [', "bad_json"),
        ('{"opponents": [{"name": "Rat"}]}', "invalid_file"),
        ('{"format": "scuffle-save"}', "no_fighters"),
        ('[{"type": "weapon"}]', "no_fighters"),
        ("[]", "no_fighters"),
        ('{"a": 1}', "no_fighters"),
        (json.dumps(actor(health=None)), "no_health"),
        (json.dumps(actor(kind="party")), "bad_actor"),
        (json.dumps([actor()] * 501), "limit"),
        ("[" + "{}," * 50_000 + "{}]", "limit"),
        ('{"a": ' + "[" * 40, "limit"),
        (b"\0\1\2\0\0" * 9, "bad_encoding"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_refusal_names_the_file(content, code):
    with pytest.raises(ScuffleError) as caught:
        import_sources([("good.md", "Rat: Health 1"), ("bad\x1b.txt", content)])
    assert caught.value.code == code
    assert caught.value.message("ru").startswith("bad\\x1b.txt: ")


def test_a_result_too_large_for_a_file_is_refused():
    half = json.dumps({"opponents": [ANN | {"notes": "x" * 3_000_000}]})
    with pytest.raises(ScuffleError, match="limit of 5 MB"):
        import_sources([("a", half), ("b", half)])
