import json
import sys

import pytest

from tests.cli.running import CHAPTER, process, run, run_json, write

BOUNCER = "Bouncer: Athletics 9, Health 9/12, Scuffling 6\n"


@pytest.mark.parametrize("files", [(), ("-",)])
def test_standard_input(files):
    result = run("import", *files, stdin=BOUNCER)
    (bouncer,) = json.loads(result.stdout)["opponents"]
    assert bouncer["abilities"] == {"athletics": 9, "health": 9, "scuffling": 6}
    assert 'standard input, line 1: Bouncer: took 9 from "Health 9/12"' in result.stderr


def test_a_party_file_and_foes_make_a_fight(tmp_path):
    (tmp_path / "heroes.txt").write_text("Ann: Health 8, Scuffling 8", "utf-8")
    (tmp_path / "foes.md").write_text(BOUNCER, "utf-8")
    (tmp_path / "party.json").write_text(run("import", "--party", tmp_path / "heroes.txt").stdout, "utf-8")
    scene = run("import", tmp_path / "party.json", tmp_path / "foes.md").stdout
    view = run_json("fight", "-", "--auto", "--seed", 1, stdin=scene)
    assert (set(view["fighters"]), view["winner"] is not None) == ({"Ann", "Bouncer"}, True)


def test_party_takes_only_the_investigators_of_a_scene():
    encounter = run_json("import", "--party", CHAPTER, "-", stdin=BOUNCER)
    assert [len(encounter[side]) for side in ("investigators", "opponents")] == [3, 1]


def test_json_notes_and_refusals():
    notes = map(json.loads, run("import", "--json", "--lang", "ru", stdin=BOUNCER).stderr.splitlines())
    assert [(note["line"], note["code"]) for note in notes] == [(1, "several_values"), (None, "warning")]
    assert run_json("import", stdin="A dark night.", status=1)["error"]["code"] == "no_stat_block"


def test_refusals_print_no_encounter():
    result = run("import", stdin="A dark night.", status=1)
    assert (result.stdout, "Hit Threshold: 3" in result.stderr) == ("", True)
    assert "no file nowhere.md" in run("import", "nowhere.md", status=1).stderr
    assert "only once" in run("import", "-", "--party", "-", status=2).stderr


def test_cyrillic_and_control_characters_on_an_old_console():
    text = "Упырь\x1b[2J: Здоровье 7/9".encode("cp1251")
    result = process("import", "--lang", "ru", stdin=text, env={"PYTHONIOENCODING": "cp866"})
    assert json.loads(result.stdout)["opponents"][0]["name"] == "Упырь\x1b[2J"
    assert "Упырь\\x1b[2J" in result.stderr.decode("cp866")
    assert b"\x1b" not in result.stdout + result.stderr


def test_output_may_replace_an_input_only_by_force(tmp_path):
    party = tmp_path / "party.json"
    assert run("import", "--party", "-", "-o", party, stdin="José: Health 8").stdout == ""
    before = party.read_text("utf-8")
    assert "José" in before
    assert "--force" in run("import", party, "-", "-o", party, stdin=BOUNCER, status=1).stderr
    run("import", party, "-", "-o", party, "--force", stdin="A dark night.", status=1)
    assert party.read_text("utf-8") == before
    run("import", party, "-", "-o", party, "--force", stdin=BOUNCER)
    assert run_json("order", party)["order"] == ["Bouncer", "José"]
    run("new", "zombie", "--party", party, "-o", party, "--force")
    assert set(run_json("order", party)["order"]) == {"José", "Zombie"}
    assert [*tmp_path.iterdir()] == [party]


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b"\xef\xbb\xbf\r\n"])
@pytest.mark.parametrize(
    "command",
    ["import", "import --party", "new --party", "validate", "order", "fight --auto", "simulate", "duel", "balance"],
)
def test_an_empty_file_is_called_empty(command, content, tmp_path):
    (empty := tmp_path / "p.json").write_bytes(content)
    told = run(*command.split(), empty, status=1).stderr
    assert ("is empty" in told, "-o FILE --force" in told) == (True, True)


@pytest.mark.parametrize("command", ["import", "new --party", "order --json", "fight --auto --json", "duel --json"])
def test_redirected_json_is_ascii_on_windows(command, tmp_path, monkeypatch):
    jose = {"name": "José", "abilities": {"health": 2}}
    scene = write(tmp_path / "scene.json", {"investigators": [jose], "opponents": [jose | {"name": "Ёж"}]})
    arguments = (*command.split(), scene, *["--seed", 1] * ("fight" in command), "--lang", "ru")
    readable = run(*arguments).stdout
    monkeypatch.setattr("scuffle_cli.streams.sys", type("Windows", (), {"platform": "win32", "__getattr__": _of_sys})())
    escaped = run(*arguments).stdout
    assert (escaped.isascii(), json.loads(escaped)) == (True, json.loads(readable))


def _of_sys(_, name):
    return getattr(sys, name)


@pytest.mark.parametrize(("arguments", "word"), [(["import"], "José"), (["schema", "encounter"], "so_far")])
def test_json_survives_a_reader_with_another_code_page(arguments, word):
    printed = process(*arguments, stdin="José: Health 8".encode(), env={"PYTHONIOENCODING": "cp1252"}).stdout
    assert printed.isascii()
    assert word in str(json.loads(printed.decode("cp437")))


def test_what_changes_the_fight_comes_first_and_routine_notes_fold_away():
    text = "Ghoul\nHealth 7, Scuffling 9, Morale 4\nWeapon: two claws +1 and a bite +0\nTakes half damage from guns."
    first, second, *rest = run("import", stdin=text).stderr.splitlines()
    assert first == "Ghoul: Health 7, 3 attacks, claws +1, bite +0, half damage from firearms."
    assert '"Morale 4" belongs to another game, and is not played' in second
    assert "--verbose" in rest[-1]
    assert [("was taken for" in run("import", *more, stdin=text).stderr) for more in ([], ["-v"], ["--json"])] == [
        *(False, True, True)
    ]


def test_text_from_a_russian_console(tmp_path):
    result = run("import", stdin="Упырь: Здоровье 7, Драка 4".encode("cp866"))
    assert (json.loads(result.stdout)["opponents"][0]["name"], "cp866" in result.stderr) == ("Упырь", True)
    (scene := tmp_path / "scene.json").write_bytes(
        json.dumps(json.loads(result.stdout), ensure_ascii=False).encode("koi8-r")
    )
    assert "Упырь" in run("order", scene, "--encoding", "koi8-r").stdout
    scene.write_bytes(result.stdout.encode("cp1251"))
    assert "give --encoding" in run("validate", scene).stderr
