"""A file of another kind is named as such by every front, under the code that it always had."""

import base64
import gzip
import io
import json
import tarfile
import zipfile

import pytest

from scuffle import Fight, ScuffleError
from scuffle.words import LANGUAGES, catalogue, say
from scuffle_bridge import handle
from tests.bridge.actors.sheets import actor
from tests.cli.running import CHAPTER, run, run_json


def zipped(*names):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "Thug: Health 6")
    return buffer.getvalue()


def as_json(**fields):
    return json.dumps(fields).encode()


def lines(*documents):
    return "\n".join(map(json.dumps, documents)).encode()


BINARY, JSON = ("bad_encoding", "bad_encoding"), ("invalid_file", "no_fighters")
DND = {"name": "Orc", "type": "npc", "system": {"attributes": {"hp": {"value": 15}}}, "items": []}
# Its kind, its content, and its codes as an encounter and as an import.
FILES = [
    ("pdf", b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\nstream\nx\x9c\0\1" + bytes(99), BINARY),
    ("pdf", b"%PDF-1.4\nBT\nThug: Health 6\nET", ("bad_json", "no_stat_block")),
    ("pdf", b"%PDF-1.7\n" + bytes(6_000_000), ("limit", "limit")),
    ("rtf", b"{\\rtf1\\ansi Thug\\par\nHealth 6, Scuffling 5\\par}", ("bad_json", "no_stat_block")),
    ("picture", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(99), BINARY),
    ("picture", b"\xff\xd8\xff\xe0\0\x10JFIF\0\1" + bytes(99), BINARY),
    ("picture", b"RIFF\n\0\0\0WEBPVP8 " + bytes(99), BINARY),
    ("picture", b'<?xml version="1.0"?>\n<svg width="5"></svg>', ("bad_json", "no_stat_block")),
    ("office", zipped("[Content_Types].xml", "word/document.xml"), BINARY),
    ("office", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), BINARY),
    ("spreadsheet", zipped("[Content_Types].xml", "xl/workbook.xml"), BINARY),
    ("archive", zipped("foes.txt", "sword/notes.txt"), BINARY),
    ("archive", gzip.compress(b"Thug: Health 6"), BINARY),
    ("archive", tarfile.TarInfo("foes.txt").tobuf(), BINARY),
    ("backup", as_json(format="scuffle-backup", version=7, name="Ours"), JSON),
    ("dnd", as_json(**DND), ("invalid_file", "no_health")),
    ("dnd", as_json(**DND | {"type": "character"}), JSON),
    ("dnd", as_json(success=True, data={"baseHitPoints": 8}), JSON),
    ("dnd", as_json(monster=[{"name": "Orc", "hp": {"average": 15}, "str": 16}]), JSON),
    ("system", as_json(**DND, _stats={"systemId": "pf2e"}), ("invalid_file", "no_health")),
    ("initiative", as_json(Name="Orc", HP={"Value": 15}, AC={"Value": 13}), JSON),
    ("initiative", as_json(**{"ImprovedInitiative.Creatures": "[]"}), JSON),
    ("roll20", as_json(schema_version=3, type="character", character={"attribs": []}), JSON),
    ("item", as_json(name="Knife", type="weapon", system={"damage": -1}), JSON),
    ("item", lines({"_id": "1", "type": "weapon"}, {"_id": "2", "type": "weapon"}), ("bad_json", "no_fighters")),
    ("scene", as_json(name="Docks", walls=[], tokens=[], notes=[]), JSON),
    ("journal", as_json(name="Foes", pages=[{"text": {"content": "Thug: Health 6"}}]), JSON),
    ("foundry", as_json(name="Macro", command="x", _stats={"systemId": "investigator"}), JSON),
    ("fighter", as_json(name="Rat", abilities={"health": 1}), JSON),
    ("json.keys", as_json(dependencies={}), JSON),
    ("json", b"[1, 2]", ("invalid_file", "no_stat_block")),
]
every_file = pytest.mark.parametrize(("kind", "content", "codes"), FILES, ids=[kind for kind, *_ in FILES])


def wording(kind, lang):
    return say(f"error.really.{kind}", lang, system="pf2e", found="dependencies")


@every_file
def test_the_command_line_names_it(tmp_path, kind, content, codes):
    (path := tmp_path / "foes.json").write_bytes(content)
    for command, code in zip(("order", "import"), codes, strict=True):
        error = run_json(command, path, "--lang", "ru", status=1)["error"]
        assert (error["code"], error["message"].removeprefix(f"{path}: ")) == (code, wording(kind, "ru"))
    assert run("validate", path, status=1).stderr == f"{path}: error: {wording(kind, 'en')}\n"


@every_file
def test_the_page_names_it(kind, content, codes):
    file = {"name": "", "base64": base64.b64encode(content).decode()}
    for request, code in zip(({"op": "open", **file}, {"op": "import", "files": [file]}), codes, strict=True):
        assert json.loads(handle(json.dumps(request)))["error"] == {"code": code, "message": wording(kind, "en")}


@pytest.mark.parametrize(
    "command",
    [
        ("fight", "-", "--auto"),
        ("fight", CHAPTER, "--script", "-"),
        ("simulate", "-"),
        ("duel", "-"),
        ("balance", "-", "--foe", "Thug"),
        ("new", "--party", "-"),
    ],
    ids=lambda command: command[0],
)
def test_so_does_every_command_that_reads_a_file(command):
    assert "This is an RTF" in run(*command, stdin="{\\rtf1 Thug}", status=1).stderr


@pytest.mark.parametrize(
    "content", ["Thug: Health 6", "[A map](map.png)", json.dumps(actor()), lines(actor(), actor())]
)
def test_only_the_command_line_gives_a_command_for_what_can_be_imported(content):
    assert "scuffle import FILE" in run("order", "-", stdin=content, status=1).stderr
    assert "scuffle import FILE" in run("validate", "-", stdin=content, status=1).stderr
    with pytest.raises(ScuffleError, match=r"[Ii]mport it first"):
        Fight(content)


def test_no_cause_names_a_command():
    texts = [text for lang in LANGUAGES for key, text in catalogue(lang).items() if key.startswith("error.really.")]
    assert len(texts) > 40
    assert [text for text in texts if "scuffle " in text or "--" in text] == []


def test_validate_keeps_every_code_for_programs():
    errors = run_json("validate", "-", stdin=json.dumps(DND), status=1)["errors"]
    assert [error["code"] for error in errors] == ["unknown_key"] * 3 + ["missing_key"] * 2


@pytest.mark.parametrize(
    ("content", "message"),
    [('{"oponents": []}', 'Did you mean "opponents"'), ('{"opponents": [], "walls": 4}', '"walls"'), ("{}", "missing")],
)
def test_an_attempt_at_an_encounter_keeps_its_own_faults(content, message):
    with pytest.raises(ScuffleError, match=message):
        Fight(content)


def test_an_import_tells_of_a_misspelt_side():
    assert 'Did you mean "opponents"' in run("import", stdin='{"oponents": []}', status=1).stderr


def test_one_stranger_among_actors_is_named_in_its_note():
    assert "Not imported: This is a D&D" in run("import", stdin=json.dumps([actor(), DND])).stderr


def test_any_other_binary_file_is_refused_as_not_text(tmp_path):
    (path := tmp_path / "world.db").write_bytes(b"SQLite format 3\0" + bytes(99))
    for command in ("order", "import"):
        error = run_json(command, path, status=1)["error"]
        assert error["code"] == "bad_encoding"
        assert error["message"].endswith(say("error.bad_encoding.binary", "en"))
