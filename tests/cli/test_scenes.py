"""First aid, rest and the next scene, at the prompt."""

import json
from pathlib import Path

import pytest

from scuffle import Fight, ScuffleError
from scuffle_cli.interactive import grammar, verbs
from scuffle_cli.interactive.typed import Typed
from scuffle_cli.saves import LogFiles
from tests.cli.running import run, run_json, write
from tests.core.scenes import encounter, fighter, pool, state_of

WIN = "set foe surrendered"


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "pier.json", pier())


def pier(*more):
    party = [
        fighter("Vera", scuffling=9, health=pool(7), abilities={"First Aid": 6}),
        fighter("Bob", health=pool(2), stability=pool(3), shooting=pool(1), cover="full"),
        fighter("Анна", health=pool(8), abilities={"medic": 1, "Психотерапия": 4}),
    ]
    return encounter([*party, *more], fighter("Foe"), style="pulp")


def parse(line, *more):
    typed = Typed(line, state_of(Fight(pier(*more))), "en")
    return grammar.read(verbs.opening(typed), typed)


def play(*lines, file="pier.json", options=()):
    return run("fight", file, "--seed", 1, *options, stdin="\n".join(lines), COLUMNS="200")


def saved(name):
    return Fight(Path(name).read_bytes()).view()


def aid(healer, target, points, ability="first aid"):
    return {"do": "aid", "healer": healer, "target": target, "ability": ability, "points": str(points)}


@pytest.mark.parametrize(
    ("lines", "command"),
    [
        ("aid bob|first aid bob|treat bob|patch up bob|Vera treats Bob|помочь bob", aid("Vera", "Bob", 6)),
        ("aid bob 2|aid bob for 2 points|aid bob spend 2 with first aid|первая помощь bob 2", aid("Vera", "Bob", 2)),
        ("aid bob by анна|перевязать bob помогает Анна|Анна перевязывает bob 1", aid("Анна", "Bob", 1, "medic")),
        ("aid vera", aid("Анна", "Vera", 1, "medic")),
        ("aid myself 3|Vera aids herself 3|aid vera 3 by vera|перевязать себя 3", aid("Vera", "Vera", 3)),
        ("calm bob 1|aid bob 1 shrink|aid bob with shrink 1|успокоить bob 1", aid("Анна", "Bob", 1, "психотерапия")),
        ("aid everyone|treat all|treat the party|перевязать всех|помочь всем", {"do": "treat"}),
        ("rest|sleep|отдых|the party rests", {"do": "rest", "days": 1}),
        ("rest for the night|rest a day|отдохнуть до утра", {"do": "rest", "days": "1"}),
        ("rest 3|rest for three days|отдых 3 дня|отдых на три дня", {"do": "rest", "days": "3"}),
        ("rest 2 weeks|отдых две недели", {"do": "rest", "days": "14"}),
        ("rest case|rest until the case is over|отдых до конца дела", {"do": "rest", "case": True}),
    ],
)
def test_the_words(lines, command):
    assert {line: parse(line) for line in lines.split("|")} == dict.fromkeys(lines.split("|"), command)


@pytest.mark.parametrize(
    "line", ["aid foe", "aid bob +2", "aid bob 2 3", "aid bob soon", "aid bob by bob", "rest 3 hours", "rest 1 day 2"]
)
def test_no_word_is_dropped_and_no_turn_is_wasted(line):
    with pytest.raises(ScuffleError):
        parse(line)


def test_the_earlier_words_keep_their_meaning():
    assert [verbs.verb_of(word) for word in ("sc", "помо", "помощь")] == ["scare", "help", "help"]
    named = [fighter(name) for name in ("Aidan", "Forester", "Calm")]
    assert [parse(f"{word} burning", *named)["targets"] for word in ("aid", "rest", "calm")] == [
        [one["name"]] for one in named
    ]
    assert parse("aid bob 1", *named) == aid("Vera", "Bob", 1)


@pytest.mark.parametrize(("words", "name"), [("first aid", "First Mate"), ("первая помощь", "Первая Леди")])
def test_first_aid_is_nobodys_name_and_alone_shows_the_party(words, name):
    assert parse(f"{words} bob 1", fighter(name)) == aid("Vera", "Bob", 1)
    assert "Can help: Vera" in play(words).stdout


def test_one_point_for_the_dying_says_that_it_takes_two():
    assert "takes 2 points" in play("set bob health -7", "aid bob 1").stderr


def test_a_scene_tells_of_the_range_and_the_kind_of_fight_that_go_on():
    told = play("rules range point-blank", "rules fight melee", "scene thug").stdout
    assert told.count("as in the last scene") == 2
    write(Path("yard.json"), encounter([], fighter("Dog"), range="close"))
    assert "as in the last scene" not in play("rules range near", "scene from yard.json").stdout
    in_russian = play("rules range near", "scene thug", "scene from yard.json", options=("--lang", "ru")).stdout
    assert "сцене: средняя." in in_russian and "ближняя, а у отряда было — средняя." in in_russian


def test_a_win_shows_who_is_hurt_and_who_can_help():
    shown = " ".join(play("damage анна 20", WIN).stdout.rpartition("The party")[2].split())
    assert shown.startswith(
        "Vera Health 7/10 Vera can spend 3 First Aid → Health 10 "
        "Bob Health 2/10, Stability 3/10 Vera can spend 4 First Aid → Health 10 "
        "Can help: Vera (First Aid 6). Анна is dead, and does not go on. Now: aid NAME [N], aid everyone. Next: rest,"
    )


def test_three_scenes_each_keep_their_save():
    Path("foes.md").write_text("Bouncer: Athletics 9, Health 9")
    lines = WIN, "aid bob 2", "scene six thugs", "remove thugs", "rest", "next scene from foes.md", "pass"
    options = "--json", "--export", "end.json", "--markdown", "log.md"
    last = json.loads(play(*lines, options=options).stdout)
    views = [saved(f"pier{part}.save.json") for part in ("", ".scene2", ".scene3")]
    assert [view["fighters"]["Bob"]["health"] for view in views] == [6, 8, 8]
    assert (views[0]["winner"], views[2], last["fighters"]["Bob"]["pools"]["shooting"]) == ("investigators", last, 10)
    exported = json.loads(Path("end.json").read_text("utf-8"))
    assert (exported["rules"], exported["opponents"][0]["name"]) == ({"style": "pulp"}, "Bouncer")
    assert "cover" not in exported["investigators"][1]
    assert Path("log.md").read_text("utf-8").count("# A fight") == 3


def test_a_scene_overwrites_no_save_however_it_is_reached():
    play(WIN, "scene 2 thugs", "сцена три громилы", options=("--save", "night.json", "--export", "night.scene2.json"))
    kept = {path: path.read_bytes() for path in Path().glob("night*")}
    assert [len(saved(f"night{part}.json")["order"]) for part in ("", ".scene3", ".scene4")] == [4, 5, 6]
    Path("night.json").chmod(0o444)
    assert "The last scene stays in night.json" in play('scene "Butler" health 8', file="night.json").stdout
    assert "Butler" in saved("night.scene5.json")["order"]
    assert {path: path.read_bytes() for path in kept} == kept


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["scene"], "Missing: the foes"),
        (["scene six wombles"], "wombles"),
        (["scene 500 thugs"], "limit of 500"),
        (["scene from nowhere.md"], "nowhere.md"),
        (["scene from bad.json"], "bad.json"),
        (["scene from heroes.json"], "no foes"),
        (["scene from pier.save.json"], "saved fight"),
        (["damage investigators 30", "scene thug"], "No investigator is left"),
        (["damage bob 5", "scene thug"], "question to answer"),
    ],
)
def test_a_scene_that_cannot_begin_changes_nothing(lines, message):
    Path("bad.json").write_text('{"opponents": [')
    write(Path("heroes.json"), pier() | {"opponents": []})
    assert message in play("pass", *lines).stderr
    assert [path.name for path in Path().glob("*.save.json")] == ["pier.save.json"]
    assert "Foe" in saved("pier.save.json")["order"]


def test_the_dice_go_on_in_the_next_scene():
    dice = []
    for between in ("show", "scene thug"):
        view = json.loads(play("test vera athletics", between, "test vera athletics", options=["--json"]).stdout)
        dice.append(view["events"][-1]["die"])
    assert dice[0] == dice[1]
    play("scene thug", "test vera athletics", options=("--real-dice", "--save", "real.json"))
    assert saved("real.json")["pending"]["kind"] == "die"


def test_a_log_that_was_written_in_this_run_is_brought_up_to_date():
    result = play("pass", "log notes.md", "pass", "log ./notes.md", "pass", options=("--markdown", "notes.md"))
    assert (Path("notes.md").read_text("utf-8").count("passes"), result.stderr) == (3, "")


def test_a_log_that_was_edited_is_kept():
    (logs := LogFiles()).write(path := Path("notes.md"), [], "en")
    path.write_text("The butler did it.")
    with pytest.raises(ScuffleError, match="already exists"):
        logs.check_free(path)


def test_the_log_as_markdown_overwrites_nothing():
    play("pass", "log notes.md")
    result = play("pass", "pass", "log notes.md", "log markdown")
    assert Path("notes.md").read_text("utf-8").count("passes") == 1
    assert "notes.md" in result.stderr and "\n## Round 1\n" in result.stdout
    for options in (("notes.md",), ("pier.json", "--force"), ("a.md", "--save", "a.md", "--force")):
        error = run_json("fight", "pier.json", "--auto", "--markdown", *options, status=1)["error"]
        assert error["code"] == "would_overwrite"


def test_party_takes_a_save_larger_than_any_encounter():
    play(WIN)
    Path("big.json").write_text(Path("pier.save.json").read_text() + " " * 6_000_000)
    made = run_json("new", "thug", "--party", "big.json")
    assert made["investigators"] == Fight(Path("big.json").read_bytes()).party()["investigators"]
