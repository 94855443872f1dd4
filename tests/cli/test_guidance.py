"""What the prompt shows and offers for the optional rules, and the two examples played to their end."""

import pytest

from tests.cases import assert_matches
from tests.cli.crypt import CRYPT, crypt
from tests.cli.running import CHAPTER, EXAMPLES, run, run_json, write


class Table:
    """A sitting at the prompt, from a pipe, in 80 columns."""

    def __init__(self, folder, scene, lines, *options):
        file = write(folder / "scene.json", scene) if isinstance(scene, dict) else scene
        save = folder / "s.json"
        result = run("fight", file, "--save", save, "--force", *options, stdin="\n".join(lines) + "\n")
        assert max(map(len, result.stdout.splitlines())) <= 80
        self.told, self.refused = " ".join(result.stdout.split()), " ".join(result.stderr.split())
        self.view = run_json("fight", save, "--script", "-", stdin="") if save.exists() else None


@pytest.fixture
def play(tmp_path):
    return lambda scene, lines, *options: Table(tmp_path, scene, lines, *options)


def test_with_no_preset_a_plain_turn_shows_nothing_new(play):
    told = play(CHAPTER, ["help attack", "odds mercenary a", "attack mercenary a", ""], "--seed", 1).told.lower()
    assert [word for word in ("head", "burst", "support", "stab.", "scare", "next name") if word in told] == []
    assert not {"throw", "disarm", "next", "chase", "break"} & set(play(CHAPTER, ["help"]).told.split())


def test_the_choices_are_those_of_the_rules_and_the_weapon(play):
    told = play(CRYPT, ["odds ghoul spend 3"]).told
    assert all(part in told for part in ("burst", "automatic fire", "head", "83%"))
    bob = play(CRYPT, ["interrupt bob", "help attack"]).told
    assert ("aim PLACE" in bob, "burst" in bob) == (True, False)
    plain = play(crypt(preset="basic"), ["help attack"]).told
    assert ("aim PLACE" in plain, "burst" in plain) == (False, True)


def test_enter_neither_plays_nor_skips_a_due_scare_unsaid(play):
    scene, lines = crypt(fear=5), ["interrupt ghoul", ""]
    held = play(scene, lines, "--seed", 1)
    assert ("A scare is due first" in held.told, held.view["revision"]) == (True, 1)
    types = [event["type"] for event in play(scene, [*lines, ""], "--seed", 1).view["events"]]
    assert ("attack" in types, "scare" in types) == (True, False)


def test_a_scare_with_no_loss_to_go_by_shows_the_scale(play):
    table = play(CRYPT, ["scare"])
    assert ("8 A friend dies horribly" in table.told, table.view) == (True, None)


def test_a_group_is_changed_all_or_not_at_all(play):
    table = play(CRYPT, ["pay investigators athletics 6", "pay investigators athletics 1"])
    assert "Bob cannot spend 6" in table.refused
    assert "That was 2 commands" in table.told
    assert [table.view["fighters"][name]["pools"]["athletics"] for name in ("Amos", "Bob")] == [5, 4]


def test_a_group_is_one_undo_where_the_core_takes_one(play):
    fighters = play(CRYPT, ["remove thugs", "undo"]).view["fighters"]
    assert {"Thug 1", "Thug 2", "Thug 3"} <= fighters.keys()


def test_notes_show_when_a_creature_is_hit(play):
    scene = crypt(notes="It hates light.")
    assert "hates light" not in play(scene, ["attack ghoul"], "--dice", "1").told
    assert "Ghoul: It hates light." in play(scene, ["attack ghoul"], "--dice", "5,1").told


def test_going_for_a_distant_gun_draws_a_warning_and_an_offer(play):
    lines = ["set thug 1 range near", "interrupt bob", "attack thug 1", "undo", "gunpoint"]
    table = play(CRYPT, lines, "--dice", "1")
    assert all(part in table.told for part in ("keeping their distance", "Type: gunpoint", "undo this attack first"))
    assert "Thug 1 holds Bob at gunpoint" in table.told


def test_passing_order_says_who_may_go_next(play):
    table = play(crypt(preset="heroic"), ["pass", "next bob"])
    assert "with next NAME: Thug 2, Thug 3, Ghoul, Bob." in table.told
    assert table.view["turn"] == "Bob"


def test_the_horror_scene(play):
    table = play(EXAMPLES / "horror.json", [
        "ambush", "1", "0", "scare", "2", "0", "1", "attack ghoul head spend 3", "shoot the ghoul for 3", "", "0",
        "amos grabbed by ghoul", "bob burnign", "bob burning for 2 rounds", "", "", "attack ghoul spend 4",
        "break free spend 2", "pay cultists athletics 1", "undo", "attack ghoul", "break free spend 0",
        "set ghoul half from blades", "", "0", "", "0", "", "", "flee spend 0", "chase", "0", "hit the ghoul for 3",
        "finish",
    ], "--seed", 3)  # fmt: skip
    for part in (
        "Scare them: loss 5? Type: scare", "Amos 9/9 -1/6", "Amos: shaken, grave fever (rounds left: 3)",
        "Ghoul: It whispers", "Bob: surprised, burning (rounds left: 2)", "weak to silver", "Ghoul regenerates",
        "Now: break free, pass, auto.", "Type: chase", "Ghoul wins the contest",
    ):  # fmt: skip
        assert part in table.told
    assert all(part in table.refused for part in ("help rules", 'Did you mean "burning"', "Amos loses the turn"))
    assert_matches(table.view, {"winner": "opponents", "fighters": {"Amos": {"mind": "shaken", "health": -5}}})


def test_the_gunfight_in_russian(play):
    table = play(EXAMPLES / "gunfight.json", [
        "шансы colonel", "атака thugs", "стрелять по thugs авто поддержка атлетика 2",
        "стрелять gunner в голову трата 4", "да", "", "бросить гранату в colonel и gunner трата 2", "отмена",
        "кинуть гранату в colonel трата 3", "стрелять очередью по colonel", "обезоружить colonel", "пас",
        "атака colonel трата 3", "атака colonel трата 3", "атака colonel", "", "атака colonel трата 3",
        "атака colonel очередью",
    ], "--seed", 3, "--lang", "ru")  # fmt: skip
    for part in ("Режим огня:", "Самооб.", "мгновенная смерть", "Добить?", "добивающий удар", "попадает и Gunner"):
        assert part in table.told
    assert "не больше 1" in table.refused
    assert_matches(table.view, {"winner": "investigators", "fighters": {"Gunner": {"health": -6}}})
    assert table.view["fighters"]["Nadia"]["pools"]["athletics"] == 6
