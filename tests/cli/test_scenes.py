"""First aid, rest and the next scene, at the prompt."""

import json
from pathlib import Path

import pytest

from scuffle import Fight, ScuffleError
from scuffle_cli.interactive.parsing import grammar, verbs
from scuffle_cli.interactive.parsing.typed import Typed
from tests.cli.hearing import hear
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
        (
            "aid bob 2|vera treats bob for 2|aid bob for 2 points|aid bob spend 2 with first aid|первая помощь bob 2",
            aid("Vera", "Bob", 2),
        ),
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
        (
            "rest 30 minutes|rest for half an hour|rest thirty min|отдых 30 минут|отдых полчаса",
            {"do": "rest", "minutes": 30},
        ),
        ("rest 2 hours|the party rests for two hours|отдых два часа", {"do": "rest", "minutes": 120}),
        ("rest an hour and 30 minutes|rest 1.5 hours|отдых полтора часа|отдых 1,5 ч", {"do": "rest", "minutes": 90}),
        ("rest 48 hours", {"do": "rest", "days": "2"}),
        ("rest with care|отдых с уходом", {"do": "rest", "days": 1, "care": True}),
        (
            "rest without care 3 days|rest 3 with no care|отдых 3 дня без ухода",
            {"do": "rest", "days": "3", "care": False},
        ),
    ],
)
def test_the_words(lines, command):
    assert {line: parse(line) for line in lines.split("|")} == dict.fromkeys(lines.split("|"), command)


@pytest.mark.parametrize(
    "line",
    [
        "aid foe",
        "aid bob +2",
        "aid bob 2 3",
        "aid bob soon",
        "aid bob by bob",
        "rest 1 day 2",
        "rest 20 hours",
        "rest 0 hours",
        "rest 1 hour 1 hour",
        "rest with care without care",
    ],
)
def test_no_word_is_dropped_and_no_turn_is_wasted(line):
    with pytest.raises(ScuffleError):
        parse(line)


def test_a_whole_name_comes_before_a_verb_and_a_verb_before_part_of_a_name():
    named = [fighter("Aidan"), fighter("Calm")]
    assert parse("calm burning", *named)["targets"] == ["Calm"]
    assert parse("aid bob 1", *named) == aid("Vera", "Bob", 1)


def bleeding():
    """Ann has an hour and a half."""
    return state_of(Fight(pier(fighter("Ann", health=pool(-9)))))


@pytest.mark.parametrize("line", ["rest", "sleep 3 days", "the party rests", "отдых", '{"do": "rest", "case": true}'])
@pytest.mark.parametrize(("answer", "dies"), [("yes", False), ("нет", True), ("with care", False), ("answer no", True)])
def test_Y6_every_way_to_rest_asks_about_care(line, answer, dies):
    heard = hear(line, bleeding(), "", answer)
    assert heard.echo.count("Ann is bleeding, and dies in 1 h 30 min without care.\nDo the bleeding get care") == 2
    assert (len(heard.commands), heard.fight.state.find("Ann").dead, heard.refusal) == (1, dies, "")


def test_Y6_a_rest_that_is_not_answered_is_not_taken():
    heard = hear("rest", bleeding(), "rest 1 hour without care", "no")
    assert (heard.fight.state.find("Ann").health, "has not rested" in heard.refusal) == (-11, True)
    assert "has not rested" in play("set bob health -7", "rest").stderr


def test_Y6_the_gm_sees_how_long_the_bleeding_have():
    assert play("set bob health -7", WIN).stdout.count("bleeding, 2 h 30 min to live") == 3


def test_Y7_a_medic_who_fled_helps_after_a_win():
    heard = hear("set vera fled", state_of(Fight(pier())), WIN, "aid bob 2")
    assert (heard.commands[-1]["healer"], heard.fight.state.find("Bob").health) == ("Vera", 6)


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


def headings():
    return Path("notes.md").read_text("utf-8").count("# A fight")


@pytest.mark.parametrize(
    ("lines", "options"),
    [(["log notes.md"], ()), ([], ("--markdown", "notes.md")), ([], ("--markdown", "notes.md", "--force"))],
)
def test_a_resumed_fight_keeps_the_earlier_scenes_in_its_log(lines, options):
    play("pass", "scene thug", "pass", "scene dog", "pass", "log notes.md")
    before = Path("notes.md").read_text("utf-8")
    result = play("undo", "act hides", *lines, file="pier.scene3.save.json", options=options)
    after = Path("notes.md").read_text("utf-8")
    assert (headings(), after.count("passes"), after.count("hides"), result.stderr) == (3, 2, 1, "")
    assert after.startswith(before.rpartition("# A fight")[0])


def test_a_scene_that_was_not_yet_in_the_log_is_added():
    play("pass", "log notes.md", "scene thug", "pass")
    play("save moved.json", "scene dog", "pass", "log notes.md", "log notes.md", file="pier.scene2.save.json")
    assert headings() == 3


def test_what_the_gm_wrote_in_the_log_stays():
    play("pass", "log notes.md")
    notes = Path("notes.md")
    notes.write_bytes(b"# Tuesday\r\n\r\n" + notes.read_bytes().replace(b"\n", b"\r\n") + b"The butler did it.")
    play("pass", "log notes.md", file="pier.save.json")
    assert (headings(), notes.read_text("utf-8").count("passes")) == (1, 2)
    notes.write_text(notes.read_text("utf-8").replace("passes", "waits"), "utf-8")
    play("log notes.md", "pass", "log notes.md", "pass", "log notes.md", file="pier.save.json")
    text = notes.read_text("utf-8")
    assert (headings(), text.count("waits"), text.count("passes")) == (2, 2, 4)
    assert text.startswith("# Tuesday") and text.endswith("The butler did it.")


@pytest.mark.parametrize("mode", [(), ("--auto",)])
@pytest.mark.parametrize("option", ["--export", "--save", "--markdown"])
@pytest.mark.parametrize("path", ["nodir/e.json", "pier.json/e.json", ".", "e" * 300])
def test_a_file_that_cannot_be_written_is_refused_before_the_fight(mode, option, path):
    refusal = run_json("fight", "pier.json", *mode, option, path, "--force", stdin="pass", status=1)
    assert (refusal["error"]["code"], [*Path().iterdir()]) == ("unwritable_file", [Path("pier.json")])


def test_the_log_is_written_though_the_export_fails():
    run("fight", "pier.json", "--markdown", "notes.md", "--export", "e.json", stdin="pass\nexport e.json", status=1)
    assert headings() == 1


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
