"""The prompt, from a pipe."""

import json
import re

import pytest

from scuffle import Fight, ScuffleError
from scuffle.formats import ANY_COMMAND, read_command
from scuffle.formats.shapes import shape_of
from scuffle.words import say
from scuffle_cli.interactive.parsing import grammar, verbs
from scuffle_cli.interactive.parsing.typed import Typed, matching
from tests.cases import assert_matches
from tests.cli.running import CHAPTER, EXAMPLES, run, run_json
from tests.core.scenes import state_of

WAREHOUSE = EXAMPLES / "warehouse.json"


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def parse(line, file=WAREHOUSE):
    typed = Typed(line, state_of(Fight(file.read_bytes())), "en")
    return grammar.read(verbs.opening(typed), typed)


LINES = {
    "use evade 2": {"do": "use", "power": "evade", "times": 2},
    "shield thug 2 spend 1": {"do": "shield", "target": "Thug 2", "spend": 1},
    "reload spend 1": {"do": "reload", "spend": 1},
    "alice loses 2 shooting": {"do": "lose", "targets": ["Alice"], "ability": "shooting", "points": 2},
    "attack thug 2 spend 2": {"do": "attack", "target": "Thug 2", "spend": 2},
    "a look near with fist nonlethal": {
        "do": "attack",
        "target": "Lookout",
        "range": "near",
        "weapon": "fist",
        "nonlethal": True,
    },
    "att t3 point blank both difficulty +2 damage -1 roll reason in the dark": {
        "do": "attack",
        "target": "Thug 3",
        "range": "point-blank",
        "both_barrels": True,
        "difficulty_mod": 2,
        "damage_mod": -1,
        "auto_hit": False,
        "reason": "in the dark",
    },
    "атака boss трата 1 в упор": {"do": "attack", "target": "Boss", "spend": 1, "range": "point-blank"},
    "charge boss": {"do": "charge", "target": "Boss"},
    "wrestle boss unaware first ali": {"do": "wrestle", "target": "Boss", "unaware": True, "first": "Alice"},
    "flee from thug 1, boss spend 3 ability scuff": {
        "do": "flee",
        "from": ["Thug 1", "Boss"],
        "spend": 3,
        "ability": "scuffling",
    },
    "switch kni": {"do": "switch", "weapon": "knife"},
    "сменить нож": {"do": "switch", "weapon": "нож"},
    "act climbs, slowly": {"do": "act", "what": "climbs, slowly"},
    "pass": {"do": "pass"},
    "auto": {"do": "auto"},
    "answer yes": {"do": "answer", "value": True},
    "die 4": {"do": "die", "face": 4},
    'join investigators "Dave Ray" health 8 shooting 2/4 weapons shotgun, knife surprised': {
        "do": "join",
        "side": "investigators",
        "fighters": [
            {
                "name": "Dave Ray",
                "weapons": [{"type": "shotgun"}, {"type": "knife"}],
                "surprised": True,
                "abilities": {"health": {"rating": 8, "pool": 8}, "shooting": {"rating": 4, "pool": 2}},
            }
        ],
    },
    "gunpoint alice thug 1 1.5m": {"do": "gunpoint", "holder": "Alice", "target": "Thug 1", "distance": 1.5},
    "gunpoint alice boss off": {"do": "gunpoint", "holder": "Alice", "target": "Boss", "distance": None},
    "test bob sense trouble 5 spend 0": {
        "do": "test",
        "target": "Bob",
        "ability": "sense trouble",
        "difficulty": 5,
        "spend": 0,
    },
    "contest bob thug 2 ath first thug difficulty 4 5": {
        "do": "contest",
        "between": ["Bob", "Thug 2"],
        "ability": "athletics",
        "first": "Thug 2",
        "difficulties": [4, 5],
    },
    "damage thug 1 thug 2, boss d+3 blunt": {
        "do": "damage",
        "targets": ["Thug 1", "Thug 2", "Boss"],
        "amount": "d+3",
        "kind": "blunt",
    },
    "damage thug 2 3": {"do": "damage", "targets": ["Thug 2"], "amount": 3},
    "heal investigators 2": {"do": "heal", "targets": ["Alice", "Bob", "Charles"], "amount": 2},
    "give bob heavy pistol named Webley damage 2 unready": {
        "do": "give",
        "target": "Bob",
        "weapon": {"type": "heavy-pistol", "name": "Webley", "damage": 2, "ready": False},
    },
    "give bob glo from alice": {"do": "give", "target": "Bob", "weapon": "Glock", "from": "Alice"},
    "drop boss": {"do": "drop", "target": "Boss"},
    "set boss health -3 shoot 1 not surprised cover full range none target bob armor blade 2 spend 2,1": {
        "do": "set",
        "target": "Boss",
        "pools": {"health": -3, "shooting": 1},
        "surprised": False,
        "cover": "full",
        "range": None,
        "new_target": "Bob",
        "armor": {"blade": 2},
        "spend": [2, 1],
    },
    "set bob stability 3/6 hit threshold 4 side opponents": {
        "do": "set",
        "target": "Bob",
        "abilities": {"stability": {"rating": 6, "pool": 3}},
        "hit_threshold": 4,
        "side": "opponents",
    },
    "задать bob без сознания укрытие полное": {"do": "set", "target": "Bob", "conscious": False, "cover": "full"},
    "rules style purist stay down off": {"do": "rules", "style": "purist", "stay_down": False},
    "move bob last": {"do": "move", "target": "Bob", "position": 8},
    "interrupt char": {"do": "interrupt", "target": "Charles"},
    "remove thug 3": {"do": "remove", "target": "Thug 3"},
    "scare bob 3 difficulty 5": {"do": "scare", "targets": ["Bob"], "loss": 3, "difficulty": 5},
    "ambush by investigators": {"do": "ambush", "side": "investigators"},
    "pay bob athletics 2": {"do": "pay", "target": "Bob", "ability": "athletics", "points": 2},
    "refresh bob, alice athletics": {"do": "refresh", "targets": ["Bob", "Alice"], "ability": "athletics"},
    "bob grabbed by boss": {"do": "effect", "targets": ["Bob"], "effect": "grabbed", "source": "Boss"},
    "bob not burning": {"do": "end_effect", "targets": ["Bob"], "name": "burning"},
    "break free spend 2": {"do": "break_free", "spend": 2},
    "next bob": {"do": "next", "target": "Bob"},
    "undo": {"do": "undo"},
    "redo": {"do": "redo"},
}


@pytest.mark.parametrize("line", LINES)
def test_a_typed_line_is_a_command(line):
    assert read_command(parse(line)) == read_command(LINES[line])


def test_every_command_can_be_typed():
    # The last three need a medic, and are typed in test_scenes.py.
    assert {command["do"] for command in LINES.values()} | {"aid", "treat", "rest"} == set(
        shape_of(ANY_COMMAND).classes
    )


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("attack thug", "ambiguous"), ("attack bo", "ambiguous"), ("attack zed", "unknown_fighter"),
        ("attack boss 2", "usage"), ("attack boss spend two", "usage"), ("set bob helth 3", "usage"),
        ("re", "ambiguous"), ("dance", "usage"), ("gunpoint alice boss", "usage"), ("join 2 zzz", "unknown_foe"),
    ],
)  # fmt: skip
def test_a_doubtful_line_is_refused(line, code):
    with pytest.raises(ScuffleError) as refusal:
        parse(line)
    assert refusal.value.code == code


PRICHAL = EXAMPLES / "prichal.json"


@pytest.mark.parametrize(
    ("file", "spoken", "terse"),
    [
        (WAREHOUSE, "Alice shoots at the lookout, spending 2", "attack lookout spend 2"),
        (WAREHOUSE, "fire on the boss with the glock at long for 2", "attack boss with glock long spend 2"),
        (WAREHOUSE, "attack boss knife", "attack boss with knife"),
        (WAREHOUSE, "alice runs 2", "flee spend 2"),
        (WAREHOUSE, "flee from the thugs", "flee from thug 1, thug 2, thug 3"),
        (WAREHOUSE, "gunpoint boss on bob at 5 m", "gunpoint boss bob 5"),
        (WAREHOUSE, "roll bob athletics vs 5", "test bob athletics 5"),
        (WAREHOUSE, "contest bob vs boss athletics", "contest bob boss athletics"),
        (WAREHOUSE, "damage thugs 2", "damage thug 1, thug 2, thug 3 2"),
        (WAREHOUSE, "damage bob and the thugs for 2", "damage bob, thug 1, thug 2, thug 3 2"),
        (WAREHOUSE, "damage 3 to bob blunt", "damage bob 3 blunt"),
        (WAREHOUSE, "damage everyone d", "damage investigators and the opponents d"),
        (WAREHOUSE, "set boss hp 3", "set boss health 3"),
        (WAREHOUSE, "add 2 more thugs", "join 2 thugs"),
        (PRICHAL, "Алиса стреляет в шкипера из нагана, трата 2", "атака шкипер оружие наган трата 2"),
        (PRICHAL, "ударить громилу 1 кулаками", "атака громила 1 оружие fist"),
        (PRICHAL, "атака шкипера в упор из обоих стволов", "атака шкипер упор оба"),
        (PRICHAL, "урон громилам и Вере 2", "урон громила 1, громила 2, громила 3, вера 2"),
        (PRICHAL, "урон громиле 2 3", "урон громила 2 3"),
        (PRICHAL, "лечить Бориса на 2", "лечить борис 2"),
        (PRICHAL, "дать Борису нож от Веры", "дать борис нож от вера"),
        (PRICHAL, "бросить борис дубинку", "бросить борис baton"),
        (PRICHAL, "борьба со шкипером", "борьба шкипер"),
        (PRICHAL, "добавить ещё двух громил", "добавить 2 громил"),
        (PRICHAL, "отмена", "отменить"),
    ],
)
def test_a_line_may_be_typed_as_it_is_said(file, spoken, terse):
    assert read_command(parse(spoken, file)) == read_command(parse(terse, file))


def test_small_words_and_endings_never_hide_a_name(tmp_path):
    names = ["Atkins", "Sandra", "Enforcer", "Thing", "The Thing", "Александр", "Александра"]
    fighters = [{"name": name, "abilities": {"health": 5}, "weapons": ["baton"]} for name in names]
    file = tmp_path / "names.json"
    file.write_text(json.dumps({"investigators": fighters[:1], "opponents": fighters[1:]}))
    assert parse("damage thing for 2", file)["targets"] == ["Thing"]
    assert parse("heal at 2", file)["targets"] == ["Atkins"]
    assert parse("heal at, thing and the thing 2", file)["targets"] == ["Atkins", "Thing", "The Thing"]
    assert parse("убрать александра", file)["target"] == "Александра"
    with pytest.raises(ScuffleError, match="could be any of"):
        parse("убрать александру", file)
    with pytest.raises(ScuffleError, match="дубиной"):
        parse("атака sandra дубиной", file)


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("bob attacks boss", "It is Alice's turn. For an extra turn now, type: interrupt Bob"),
        ("boss surrenders", "Start with a command, as in: show Boss."),
        ("attack boss 2", "A number needs a word before it, as in: spend 2"),
        ("fnfrf boss", 'There is no command "fnfrf". Type help for the list. Did you mean "атака"?'),
        ("damage bob 12\nodds boss", "Bob has a question to answer first."),
        ("attack boss\n7", "7 is too high"),
        ("attack boss\n4 5", "One answer or die at a time."),
    ],
)
def test_a_slip_is_told_in_the_prompts_own_terms(lines, told):
    assert run("fight", WAREHOUSE, "--real-dice", stdin=lines).stderr.startswith(told)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_example_in_the_help_can_be_typed(lang, tmp_path):
    names = ["Ann", "Bob", "Guard", "Ghoul", "Beast", "Thrall", "Thug 2"]
    names += ["Анна", "Боб", "Охранник", "Гуль", "Зверь", "Слуга", "Громила 2"]
    abilities = {name: {"rating": 9, "pool": 5} for name in ("health", "stability", "medic", "shrink")}
    fighters = [{"name": name, "abilities": abilities, "weapons": ["grenade"]} for name in names]
    file = tmp_path / "cast.json"
    file.write_text(json.dumps({"investigators": fighters[:1], "opponents": fighters[1:]}))
    examples = []
    for verb in verbs.ACTIONS:
        word, summary = verbs.spelling(verb, lang), say(f"help.{verb}", lang).splitlines()[0]
        examples += [(verb, word + rest) for rest in re.split(f"[:,] {word}", summary)[1:]]
    assert len(examples) > 14
    for verb, line in examples:
        assert parse(line, file)["do"] == verbs.ACTIONS[verb].do, line


def test_a_question_of_points_takes_the_word_too():
    view = run_json("fight", WAREHOUSE, "--dice", "6", stdin="damage bob 12\nstrain 1\n")
    assert (view["fighters"]["Bob"]["health"], view["pending"]) == (-3, None)


def test_the_odds_name_the_target_and_rules_alone_lists_the_options():
    output = run("fight", WAREHOUSE, stdin="odds 2\nrules\n").stdout
    assert "Target: Thug 2." in output
    assert "style: pulp" in output


def test_the_way_back_to_a_fight_is_told(tmp_path):
    (tmp_path / "my scene.json").write_bytes(WAREHOUSE.read_bytes())
    assert '"my scene.save.json" --real-dice' in run("fight", "my scene.json", "--real-dice", stdin="pass").stdout
    assert 'earlier one: scuffle fight "my scene.save.json"' in run("fight", "my scene.json", stdin="").stderr


def test_a_number_in_a_name_matches_whole():
    assert matching("thug 1", ["Thug 1", "Thug 10", "Thug 11"]) == matching("t1", ["Thug 1", "Thug 10"]) == ["Thug 1"]


def test_no_cut_of_a_line_gives_a_traceback():
    cuts = {" ".join(line.split()[:length]) for line in LINES for length in range(1, 9)}
    odd = [
        '"',
        "{",
        "[]",
        ",",
        "log -1",
        "log ²",
        "help zz",
        "odds",
        "show ,",
        "save",
        "export \0",
        "give bob from",
        "7",
    ]
    result = run("fight", WAREHOUSE, "--seed", 1, stdin="\nundo\n".join([*sorted(cuts), *odd, *verbs.VERBS]))
    assert "Missing: a fighter's name" in result.stderr


def scene(file, dice, lines):
    result = run("fight", EXAMPLES / file, "--dice", dice, "--json", stdin="\n".join(lines) + "\n")
    return run_json("fight", file.replace(".json", ".save.json"), "--script", "-", stdin=""), " ".join(
        result.stderr.split()
    )


def test_the_warehouse_ambush():
    view, told = scene("warehouse.json", "1,1,3,6,2,2,5,6,1,1,6", [
        "attack look spend 3", "yes", "attack boss both spend 1", "", "attack thug 1 nonlethal spend 1",
        "", "", "", "join 2 thugs health 5", "damage look, thug 2, thug 3, thug 4, thug 5 5",
    ])  # fmt: skip
    assert "the damage die's 1 becomes 3" in told
    assert "Boss will surrender" in told
    assert_matches(
        view, {"winner": "investigators", "fighters": {"Thug 5": {"health": 0}, "Alice": {"pools": {"shooting": 4}}}}
    )


def test_the_hostage_stand_off():
    view, told = scene("hostage.json", "1,5,1,1,3", [
        "gunpoint kid clerk 1", "gunpoint driver bob 5", "interrupt ann",
        "attack kid spend 4 difficulty 2 reason past the hostage", "", "pass", "pass",
        "attack driver", "charge", "wrestle driver",
    ])  # fmt: skip
    assert "Closing in takes a charge" in told
    assert "Driver will empty the gun with no test: 7 to 22 damage" in told
    assert_matches(view["fighters"], {"Kidnapper": {"surrendered": True}, "Clerk": {"health": 4}, "Bob": {"health": 5}})
    assert_matches(view["fighters"], {"Bob": {"weapon": "light-pistol"}, "Driver": {"health": 0, "weapon": "fist"}})


def test_the_monster_a_grenade_and_a_retreat():
    view, told = scene("monster.json", "6,6,6,6,1,1,1,1,1,6", [
        "flee spend 3", "flee", "flee spend 1", "pass", "test dana athletics 3 spend 2", "damage thing d+3 blunt",
        "act throws the grenade", "", "", "flee spend 3",
    ])  # fmt: skip
    assert "Thing takes damage: 1 + 3 - 1 armour = 3. Health 26 → 23." in told
    assert view["winner"] == "opponents"
    assert [name for name, fighter in view["fighters"].items() if fighter["fled"]] == [
        "Alice",
        "Bob",
        "Charles",
        "Dana",
    ]


def test_enter_plays_a_foes_turn_after_showing_it_and_never_a_players():
    output = run("fight", CHAPTER, "--dice", "1,1", stdin="\npass\n\n").stdout
    assert output.index("Mercenary A will attack Alice") < output.index("Mercenary A shoots Alice")
    assert "Alice shoots" not in output


def test_real_dice_are_typed_in():
    view = run_json("fight", CHAPTER, "--real-dice", stdin="attack merc a spend 1\n2\n9\n5\n")
    assert (view["fighters"]["Mercenary A"]["health"], view["turn"]) == (2, "Mercenary A")


@pytest.mark.parametrize(
    "line", ["join 6 thugs health 5", "join six thugs, but Health 5", "добавить 6 громил, но здоровье 5"]
)
def test_six_thugs_but_health_5_is_one_step(line):
    fighters = run_json("fight", CHAPTER, stdin=line)["fighters"]
    assert [fighters[f"Thug {number}"]["health"] for number in range(1, 7)] == [5] * 6


def test_fighters_join_from_a_file(tmp_path):
    (tmp_path / "foes.txt").write_text("Bouncer: Athletics 9, Health 9")
    # Before the first turn a join is set-up (O3), and bare fists go before a baton that must be drawn.
    assert run_json("fight", CHAPTER, stdin="join from foes.txt\n")["order"][-2:] == ["Bouncer", "Bob"]


def test_joining_from_a_file_tells_what_was_read_and_no_routine_note(tmp_path):
    (tmp_path / "foes.txt").write_text("Bouncer\nHealth 9, Scuffling 4, Morale 5\nWeapon: cosh +0")
    told = run("fight", CHAPTER, stdin="join from foes.txt\n").stdout
    assert "Bouncer: Health 9, cosh +0." in told
    assert (told.count("foes.txt, line"), "Morale 5" in told) == (1, True)


@pytest.mark.parametrize(("file", "lang"), [("warehouse.json", "en"), ("prichal.json", "ru")])
def test_it_fits_80_columns_with_no_colour(file, lang):
    lines = "help\nhelp set\norder\nshow\nfinish\nlog\n"
    output = run("fight", EXAMPLES / file, "--lang", lang, "--seed", 1, stdin=lines, NO_COLOR="1").stdout
    assert max(map(len, output.splitlines())) == 80
    assert "\x1b" not in output


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("set bob health - 3", {"pools": {"health": -3}}),
        ("set bob threshold − 1", {"hit_threshold": "− 1"}),
        ("set bob not surprised armor 2", {"surprised": False, "armor": "2"}),
        ("set bob weapons knife, light pistol", {"weapons": [{"type": "knife"}, {"type": "light-pistol"}]}),
        ('test bob "stabilty" 4', {"ability": "stabilty"}),
        *((f"test bob {name} 4", {"ability": name}) for name in ("chess", "hiding", "diving", "heavy weapons")),
        ("join 3 armed guards health 4", {"side": "opponents"}),
        ("contest bob boss fleeing", {"ability": "fleeing"}),
    ],
)
def test_every_word_and_sign_counts(line, fields):
    assert parse(line).items() >= fields.items()


@pytest.mark.parametrize(
    ("words", "count"), [("twenty", "20"), ("a dozen", "12"), ("сорок два", "42"), ("thirty-one", "31")]
)
def test_a_count_in_words(words, count):
    (entry,) = parse(f"join {words} thugs health 3")["fighters"]
    assert (entry["name"], entry["count"]) == ("Thug", count)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("set bob not cover full", '"cover"'),
        ("set bob not armor 2", '"armor"'),
        ("set bob not health 2", '"health"'),
        ("set bob health + 3", "+3"),
        ("set bob health -= 3", '"-"'),
        ("set bob armor +2", "+2"),
        ("set bob -surprised", "-surprised"),
        ("set bob health 3 health 4", "twice"),
        ("attack boss spend 1 spend 2", "twice"),
        ("test bob athletics +2", "spend 2"),
        ("move bob +1", "+1"),
        ("join a few goblins health 3", "digits"),
        ("damage bob - d", '"d"'),
        ("set bob bonus shooting 2/5", "2/5"),
        ("set bob health 3/6 health 4/7", "twice"),
        ("join several cultists health 3", "digits"),
        ("test bob stabilty 4", 'Did you mean "stability"'),
        ("contest bob boss fleeing atletics", "Did you mean"),
        ("attack thug 4", 'no "thug 4", only: Thug 1'),
    ],
)
def test_no_word_or_sign_is_dropped(line, told):
    with pytest.raises(ScuffleError, match=re.escape(told)):
        parse(line)


@pytest.mark.parametrize("words", ["weapon knife", "оружие нож"])
def test_naming_one_weapon_puts_it_in_hand_and_keeps_the_rest(words):
    fight = Fight(WAREHOUSE.read_bytes())
    pistol, knife = fight.to_encounter()["investigators"][0]["weapons"]
    fight.play(parse(f"set alice {words}"))
    assert fight.to_encounter()["investigators"][0]["weapons"] == [knife, pistol]


def test_a_weapon_with_another_name_is_another_weapon():
    weapons = parse("set alice weapon light pistol named Beretta")["weapons"]
    assert [weapon.get("name") for weapon in weapons] == ["Beretta", "Glock", None]


def test_melee_shows_on_both_sides_even_with_no_columns():
    told = run(
        "fight", CHAPTER, "--seed", 1, stdin="interrupt bob\nattack mercenary a\nshow mercenary a\n", COLUMNS="0"
    )
    assert "in melee with Bob" in " ".join(told.stdout.split())
