"""Powers, combat options and tactics at the prompt, and the two examples that have them played to their end."""

import json
from types import SimpleNamespace

import pytest
from prompt_toolkit.document import Document

from scuffle import ScuffleError, SeededDice
from scuffle.session import Session
from scuffle.words import term
from scuffle_cli.interactive.completion import LineCompleter
from scuffle_cli.interactive.prompt import Prompt
from scuffle_cli.notes import Notes
from scuffle_cli.saves import SaveFile
from tests.cli.crypt import crypt, fighter, means, typed_in
from tests.cli.hearing import hear
from tests.cli.running import CHAPTER, EXAMPLES, run, run_json

BOSS, AGENTS = EXAMPLES / "boss.json", EXAMPLES / "agents.json"


def spies(*names, gaze="gaze"):
    """Amos has the turn, a gaze and every combat option. The ghoul alone can seize the initiative."""
    scene = crypt(*names, preset="spy", powers=["extra action", "seize initiative"])
    amos = scene["investigators"][0]
    amos["abilities"] |= {"scuffling": 8, "athletics": 8, "magic": 6}
    amos["powers"] = [{"name": gaze, "cost": 2, "area": 3, "inflicts": "dazed"}, "regenerate"]
    return scene


SPIES, SHPIONY = spies(), spies("Амос", "Боб", "Гуль", "Громила", gaze="взгляд")


def use(power, **more):
    return {"do": "use", "power": power, **more}


@pytest.mark.parametrize(
    ("lines", "command"),
    [
        ("use gaze on ghoul|gaze ghoul|gaz gho|use the gaze at the ghoul|gaze upon ghoul", use("gaze", target="Ghoul")),
        ("amos uses gaze on bob|amos gazes at bob|use gaze bob by amos", use("gaze", target="Bob", fighter="Amos")),
        ("gaze the thugs|gaze thug 1, thug 2 and thug 3", use("gaze", target="Thug 1", also=["Thug 2", "Thug 3"])),
        ("evade 2|use ev 2|evade 2 times|dodge times 2|уклониться 2 раза", use("evade", times=2)),
        ("bob jumps in|bob uses jump in|jump in by bob", use("jump in", fighter="Bob")),
        ("seize initiative|ghoul seizes the initiative|gh uses sei", use("seize initiative", fighter="Ghoul")),
        ("set up bob spend 2|use set up for bob for 2|set up bob 2", use("set up", ally="Bob", spend=2)),
        ("shield with thug 1|amos shields with thug 1", {"do": "shield", "target": "Thug 1"}),
        ("scare 3 uncanny|uncanny scare 3", {"do": "scare", "loss": 3, "uncanny": True}),
        ("scare not uncanny", {"do": "scare", "uncanny": False}),
        ("set bob sensible|set bob tactics sensible", {"do": "set", "target": "Bob", "tactics": {"style": "sensible"}}),
        (
            "set ghoul targets amos, bob flees at 2|set ghoul flees at 2, targets amos and bob",
            {"do": "set", "target": "Ghoul", "tactics": {"targets": ["Amos", "Bob"], "flees_at": 2}},
        ),
        ("set ghoul hidden sanity loss 2", {"do": "set", "target": "Ghoul", "hidden": True, "sanity_loss": 2}),
        (
            "give ghoul power venom|give ghoul venom|set ghoul powers extra action, seize initiative, venom",
            {"do": "set", "target": "Ghoul", "powers": ["extra action", "seize initiative", "venom"]},
        ),
        (
            "drop ghoul power extra action|ghoul loses power extra|remove ghoul power extra action",
            {"do": "set", "target": "Ghoul", "powers": ["seize initiative"]},
        ),
        (
            "effect bob warded armour 2 immune to fire attack difficulty 1 until his next turn",
            {"do": "effect", "targets": ["Bob"], "effect": {"name": "warded", "armor": 2, "resists": {"fire": "immune"},
                                                            "attack_difficulty": 1, "until_next_turn": True}},
        ),
        (
            "bob dazed until attack",
            {"do": "effect", "targets": ["Bob"], "effect": {"name": "dazed", "difficulty": 1, "until_attack": True}},
        ),
        ("set bob effects dazed armor 2", {"do": "set", "target": "Bob", "effects": ["dazed"], "armor": 2}),
        ("rules cosmic|правила космический ужас", {"do": "rules", "preset": "cosmic"}),
        ("rules spy|правила шпионы", {"do": "rules", "preset": "spy"}),
    ],
)  # fmt: skip
def test_a_line_is_taken_as_a_gm_says_it(lines, command):
    for line in lines.split("|"):
        means(line, command, encounter=SPIES)


@pytest.mark.parametrize(
    ("lines", "command"),
    [
        ("взгляд на гуля|применить взгляд к гулю|использовать силу взгляд на гуля", use("взгляд", target="Гуль")),
        ("применить регенерацию|регенерировать", use("regenerate")),
        ("Гуль применяет дополнительное действие", use("extra action", fighter="Гуль")),
        ("Боб вне очереди|Боб ходит вне очереди", use("jump in", fighter="Боб")),
        ("Гуль перехватывает инициативу", use("seize initiative", fighter="Гуль")),
        ("поддержать Боба|применить поддержку для Боба", use("set up", ally="Боб")),
        ("убрать у гуля силу перехват инициативы", {"do": "set", "target": "Гуль", "powers": ["extra action"]}),
        (
            "задать гулю скрыт, разумно, цели Амос бежит при 2",
            {"do": "set", "target": "Гуль", "hidden": True,
             "tactics": {"style": "sensible", "targets": ["Амос"], "flees_at": 2}},
        ),
    ],
)  # fmt: skip
def test_and_in_russian(lines, command):
    for line in lines.split("|"):
        means(line, command, encounter=SHPIONY)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("se bob", "set, second attack, set up"),
        ("sh", "shield, show"),
        ("use gase on bob", 'no power called "gase". Did you mean "gaze"'),
        ("give bob power flight", "after a colon"),
        ("give bob power plan 9: costs 2", "Before the colon"),
        ("drop bob power evade", 'Bob has no power called "evade"'),
        ("evade 2 3", "given twice"),
    ],
)
def test_a_doubtful_line_is_refused(line, told):
    with pytest.raises(ScuffleError, match=told):
        typed_in(line, SPIES)


@pytest.mark.parametrize(
    ("name", "said"), [("Стрелок", "стрелка"), ("Боец", "бойца"), ("Павел", "Павла"), ("Владелец", "владельца")]
)
def test_a_russian_word_may_lose_its_vowel(name, said):
    scene = spies("Амос", "Боб", name, gaze="взгляд")
    scene["investigators"][1]["abilities"]["sanity"] = 5
    means(f"взгляд на {said}", use("взгляд", target=name), encounter=scene)
    means(
        "Боб теряет 2 рассудка", {"do": "lose", "targets": ["Боб"], "ability": "sanity", "points": 2}, encounter=scene
    )


def test_a_power_takes_no_word_from_a_command_a_fighter_or_a_weapon():
    scene = spies("Amos", "Upton")
    scene["investigators"][0]["powers"].append({"name": "heal", "heal": 2})
    scene["opponents"].append(fighter("Evade", {"type": "club", "name": "power drill"}))
    means("set up health 3", {"do": "set", "target": "Upton", "pools": {"health": 3}}, encounter=scene)
    means("set up upton", use("set up", ally="Upton"), encounter=scene)
    means("heal upton 2", {"do": "heal", "targets": ["Upton"], "amount": 2}, encounter=scene)
    means("use heal", use("heal"), encounter=scene)
    means("evade burning", {"do": "effect", "targets": ["Evade"], "effect": "burning"}, encounter=scene)
    means("drop evade power drill", {"do": "drop", "target": "Evade", "weapon": "power drill"}, encounter=scene)


def test_tactics_that_a_line_does_not_name_are_kept():
    fight = hear("set ghoul flees at 2", Session.open(SPIES).state, "set ghoul targets bob", "set ghoul flees at none")
    assert [command["tactics"] for command in fight.commands[1:]] == [
        {"flees_at": 2, "targets": ["Bob"]},
        {"targets": ["Bob"]},
    ]


def play(folder, file, lines, *options):
    save = folder / "s.json"
    result = run("fight", file, "--save", save, *options, stdin="\n".join(lines) + "\n")
    assert (result.stderr, max(map(len, result.stdout.splitlines())) <= 80) == ("", True)
    return " ".join(result.stdout.split()), run_json("fight", save, "--script", "-", stdin="") if save.exists() else {}


@pytest.mark.parametrize(
    ("lang", "line", "sentence"),
    [
        ("en", "give count power stare: costs 2 aberrance, takes the turn, stability 5 or lose 2 stability|stare amos",
         "Stare: for 2 Aberrance, in place of attacking, the target tests Stability against 5 or loses 2 Stability."),
        ("ru", "дать count силу взор: стоит 2 аберрации, занимает ход, самообладание 5 или теряет 2 самообладания|"
         "взор на amos", "Взор: за 2 пункта аберрации, вместо атаки, цель совершает проверку самообладания против 5"),
    ],
)  # fmt: skip
def test_a_power_is_made_in_one_line_and_then_works(tmp_path, lang, line, sentence):
    told, view = play(tmp_path, BOSS, ["interrupt count", *line.split("|"), "0"], "--lang", lang, "--dice", 1)
    pools = {name: one["pools"] for name, one in view["fighters"].items()}
    assert (sentence in told, pools["Count"]["aberrance"], pools["Amos"]["stability"]) == (True, 18, 4)


@pytest.mark.parametrize(("answer", "left"), [("", 20), ("no", 20), ("yes", 19), ("3", 17), ("use strength 2", 18)])
def test_the_offer_after_a_hit_shows_its_cost_and_enter_declines_it(tmp_path, answer, left):
    scene = json.loads(BOSS.read_text("utf-8"))
    scene["investigators"][0] |= {"powers": ["strength"]}
    scene["investigators"][0]["abilities"]["magic"] = 20
    (file := tmp_path / "scene.json").write_text(json.dumps(scene))
    told, view = play(tmp_path, file, ["attack count spend 3", answer], "--dice", "4,4")
    assert "Each time costs 1 Magic of 20" in told
    assert (view["pending"], view["fighters"]["Amos"]["pools"]["magic"]) == (None, left)


def test_powers_are_listed_with_the_uses_left_and_why_not(tmp_path):
    told, _ = play(tmp_path, BOSS, ["interrupt count", "gaze amos", "0", "powers"], "--dice", 6)
    assert "Count (Aberrance 18/20)" in told
    assert "(2 Aberrance; 1 left) Count has already used gaze in this turn" in told
    assert "Aberr 18/20" in told
    assert "only in their own turn" not in play(tmp_path, BOSS, ["powers count"], "--force")[0]


def test_a_plain_table_sees_nothing_new(tmp_path):
    told, _ = play(tmp_path, CHAPTER, ["help", "show everyone", "pass"])
    assert [word for word in ("power", "shield", "evade") if word in told.lower()] == []


@pytest.mark.parametrize(
    ("start", "offered"),
    [("ga", ["gaze"]), ("use ev", ["evade"]), ("ghoul uses e", ["extra action"]), ("bob ju", ["jump in"]),
     ("gaze gh", ["Ghoul"]), ("give bob power ven", ["venom"]), ("use martial a", ["martial arts"])],
)  # fmt: skip
def test_tab_knows_the_fighters_powers(start, offered):
    completer = LineCompleter(lambda: Session.open(SPIES).state, "en")
    assert [one.text for one in completer.get_completions(Document(start), None)] == offered


# What the GM types in each fighter's first turns. After those, an investigator attacks and Enter plays a foe.
EVENINGS = {
    (BOSS, "en"): {
        "Amos": "scare|count seizes the initiative|attack count spend 3",
        "Count": "gaze amos|count uses extra action",
        "Ilse": "sunfire count|use sunfire on count",
        "Vera": "switch stake",
    },
    (BOSS, "ru"): {
        "Amos": "испуг|Count перехватывает инициативу|атака count трата 3",
        "Count": "применить gaze на amos|дополнительное действие",
        "Ilse": "sunfire по count|применить sunfire к count",
        "Vera": "сменить stake",
    },
    (AGENTS, "en"): {
        "Nadia": "marek jumps in|evade 2",
        "Marek": "shield with thug 1 spend 2|martial arts",
        "Iris": "set up nadia spend 3",
    },
    (AGENTS, "ru"): {
        "Nadia": "Marek ходит вне очереди|уклониться 2 раза",
        "Marek": "прикрыться thug 1 трата 2|применить боевые искусства",
        "Iris": "поддержать nadia трата 3",
    },
}
USED = {
    BOSS: {"seize initiative", "gaze", "extra action", "sunfire", "strength"},
    AGENTS: {"jump in", "evade", "martial arts", "set up", "second attack", "backup"},
}


def next_line(state, planned, lang):
    attack, spend, yes, leave = {"en": ("attack", "spend", "yes", "quit"), "ru": ("атака", "трата", "да", "выход")}[
        lang
    ]
    if state.pending:
        return yes if state.pending.kind == "power" else "0"
    if state.winner:
        return leave
    if lines := planned.get((one := state.acting).name):
        return lines.pop(0)
    foe = next(foe for foe in state.fighters.values() if foe.active and foe.side == "opponents")
    return "" if one.side == "opponents" else f"{attack} {foe.name} {spend} {min(2, one.pool(one.in_hand.ability))}"


@pytest.mark.parametrize(("file", "lang"), EVENINGS, ids=lambda value: getattr(value, "stem", value))
def test_the_example_is_played_to_its_end_with_no_ruling_by_the_gm(file, lang, tmp_path, capsys):
    fight, save = Session.open(file.read_bytes(), SeededDice(3)), SaveFile(tmp_path / "s.json")
    planned, typed = {name: lines.split("|") for name, lines in EVENINGS[file, lang].items()}, []

    def line(_prompt):
        typed.append(next_line(fight.state, planned, lang))
        assert len(typed) < 200, typed[-5:]
        return typed[-1]

    prompt = Prompt(fight, save, notes := Notes(fight, save.path), None, None, lang, quiet=False)
    prompt.keyboard, prompt.asks = SimpleNamespace(line=line), False
    assert prompt.run()
    assert (capsys.readouterr().err, bool(fight.state.winner), any(planned.values())) == ("", True, False)
    assert {event["power"] for event in fight.log if event["type"] in ("use", "use_on")} >= USED[file]
    assert all(term("power", name, lang) in notes.markdown(lang) for name in USED[file])


def test_campaign_notes_tell_a_power_with_its_text_and_cost_in_one_item(tmp_path):
    play(tmp_path, BOSS, ["count seizes the initiative", "mist"], "--markdown", notes := tmp_path / "notes.md")
    text = notes.read_text("utf-8")
    assert "- Count uses mist. He turns to mist, and can pass under any door. Count pays 4 Aberrance" in text


def test_the_tracker_shows_who_is_hidden_and_who_has_no_sanity_left(tmp_path):
    lines = ["rules cosmic", "set count hidden", "set amos sanity 2/2", "amos loses 2 sanity"]
    last_tracker = play(tmp_path, BOSS, lines)[0].rpartition("Round 1")[2]
    assert [part for part in ("Sanit 0/2", "Amos: no Sanity left", "Count: hidden") if part not in last_tracker] == []
