"""The catalogues, and the sentences made from them."""

import ast
import re
from pathlib import Path

import pytest

from scuffle import narrate, present
from scuffle.engine.acting import SENDABLE
from scuffle.session import Session
from scuffle.words import LANGUAGES, catalogue, own_words, say, term
from scuffle.words.ru import grammar
from tests.core.scenes import duel, fighter, scene

ROOT = Path(__file__).parents[2]
PACKAGES = ("core/scuffle", "schemas/scuffle_schemas", "cli/scuffle_cli", "wasm_bridge/scuffle_bridge")
PREFIX_BY_CALL = {
    "say": "",
    "ScuffleError": "error.",
    "Problem": "error.",
    "report.error": "error.",
    "play.warn": "error.",
    "report.warn": "error.",
}
# The code names a key of these families by its code alone, as in ScuffleError("no_turn").
BY_CODE = ("error", "note", "ui")
IN_STORED_LOGS = ("error.not_stabilised",)


def slots(template):
    return set(re.findall(r"\{(\w+)(?::[\w|]+)?\}", template))


def literals(node):
    """The keys that an argument can be, each as a pattern."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    if isinstance(node, ast.JoinedStr):
        return ["".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".*" for part in node.values)]
    return [re.escape(node.value)] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def calls_with_keys():
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args and (name := ast.unparse(node.func)) in PREFIX_BY_CALL:
                yield from ((name, PREFIX_BY_CALL[name] + pattern, node) for pattern in literals(node.args[0]))


def test_both_languages_have_the_same_keys_and_slots():
    english, russian = own_words("en"), own_words("ru")
    assert english.keys() ^ russian.keys() == grammar.WORDS.keys()
    assert [key for key in english if slots(english[key]) != slots(russian[key])] == []


def test_every_key_in_the_code_exists_and_is_given_its_slots():
    words, faults = catalogue("en"), []
    for name, pattern, call in calls_with_keys():
        keys, given = list(filter(re.compile(pattern).fullmatch, words)), {keyword.arg for keyword in call.keywords}
        checkable = name != "Problem" and None not in given and ".*" not in pattern
        if not keys or (checkable and slots(words[keys[0]]) - given):
            faults.append(ast.unparse(call))
    assert faults == []


def sources():
    """The code, and the templates, which name families of words."""
    paths = [path for package in (*PACKAGES, "scripts") for path in (ROOT / package).rglob("*.py")]
    paths += [path for path in (ROOT / "wasm_bridge/web").rglob("*.js") if "generated" not in path.parts]
    code = [path.read_text("utf-8") for path in paths if path.parent.parent.name != "words"]
    return "\n".join(code), "\n".join(text for lang in LANGUAGES for text in own_words(lang).values())


def unused(keys):
    """A key is used if the code spells it out, or has its start and, somewhere, each word that it adds at run time."""
    code, templates = sources()
    strings = set(re.findall(r"""["'`]([\w. -]+)(?=["'`])""", code))
    words = set(re.findall(r"\w+", code))
    endings = set(re.findall(r"""[}"']\.(\w+)["'`]""", code))
    families = re.findall(r"\{\w+:(\w+)\}", templates) + re.findall(r'(?:term|labelled)\("([\w.]+)"', code)
    starts = {f"{family}." for family in (*families, *(f"ui.{action.do}" for action in SENDABLE))}
    starts |= set(re.findall(r"""["'`]([\w.]+)(?:\$?\{|(?<=\.)["'] \+)""", code))
    starts -= {f"{family}." for family in BY_CODE}

    def is_used(key):
        (family, _, rest), (stem, _, ending) = key.partition("."), key.rpartition(".")
        is_by_code = rest in strings if family == "ui" else family in BY_CODE and is_used(rest)
        if key in strings or is_by_code or (ending in endings and is_used(stem)):
            return True
        tails = (key[end:] for end in range(len(key)) if key[:end] in starts)
        return any(words.issuperset(re.findall(r"\w+", tail)) for tail in tails)

    return [key for key in keys if not is_used(key)]


def test_every_key_is_used():
    made_up = [
        "ui.plan.height",
        "error.old_fault",
        "cli.round",
        "forecast.old_heading",
        "event.attack.obsolete_variant",
    ]
    # Foundry has its own spelling of the settings' keys.
    keys = [key for key in own_words("en") if not key.startswith("setting.") and key not in IN_STORED_LOGS]
    assert unused([*keys, *made_up]) == made_up


def test_an_attack_reads_as_one_sentence_with_its_working():
    fight = scene(fighter("Alice", "light-pistol", shooting=6), fighter("Thug", count=2, health=7, armor=1))
    events = fight.do("attack", 3, 4, target="Thug 1", spend=2, range="point-blank")
    assert narrate(events) == [
        "Alice shoots Thug 1: 3 + 2 spent = 5 against 3, a hit. Damage 4 + 2 point-blank - 1 armour = 5. Health 7 → 2."
    ]
    (russian,) = narrate(events, "ru")
    assert all(part in russian for part in ("в упор", "= 5", "7 → 2"))
    assert set(re.findall("[A-Za-z]+", russian)) == {"Alice", "Thug"}


def test_russian_declines_its_own_terms_and_leaves_names_as_they_are():
    fight = scene(fighter("Боб", "baton", scuffling=30), fighter("Маньяк", health=9, armor=1, cover="full"))
    events = [*fight.do("attack", 3, 4, target="Маньяк", spend=2), *fight.do("attack", 1, target="Боб")]
    assert narrate(events, "ru")[:2] == [
        "Боб атакует дубинкой, и Маньяк пропускает удар: 3 + 2 из запаса = 5 против 3, попадание. "
        "Урон 4 - 1 (дубинка) - 1 за броню = 2. Здоровье 9 → 7.",
        "Маньяк атакует голыми руками, но Боб уходит от удара: 1 против 3, промах.",
    ]
    for points, ability, told in [
        (1, "scuffling", "1 пункт драки"),
        (4, "самообладание", "4 пункта самообладания"),
        (12, "medic", "12 пунктов первой помощи"),
        (21, "гипноз", "21 пункт способности «Гипноз»"),
        (111, "shooting", "111 пунктов стрельбы"),
    ]:
        assert f"тратит {told}," in say("event.pay", "ru", fighter="Боб", points=points, ability=ability, pool=0)


@pytest.mark.parametrize(
    ("days", "english", "russian"),
    [(2, "2 days", "2 дня"), (5, "5 days", "5 дней"), (11, "11 days", "11 дней"), (21, "21 days", "21 день")],
)
def test_a_noun_agrees_with_its_number(days, english, russian):
    assert say("event.rest.days", "en", days=days).endswith(f" {english}.")
    assert say("event.rest.days", "ru", days=days).endswith(f" {russian}.")


def test_an_ability_that_the_gm_invented_has_a_capital_as_the_others_do():
    assert term("ability", "кровь предков", "ru") == "Кровь предков"
    assert say("event.pay", "en", fighter="Hag", points=2, ability="blood", pool=4).startswith("Hag pays 2 Blood,")


def test_events_name_every_modifier_and_its_rule():
    fight = duel("double-barrel", surprised=True, foe={"cover": "full", "health": 20})
    attack, damage = fight.do("attack", 6, 1, target="Foe", range="point-blank", both_barrels=True, damage_mod=1)
    named = [(part["name"], part["value"], part["rule"]) for part in attack["difficulty_parts"] + damage["modifiers"]]
    assert named == [
        *(("threshold", 3, "A2"), ("cover-full", 1, "A4"), ("surprised", 2, "S2")),
        *(
            ("weapon", 0, "D1"),
            ("shotgun", 1, "D3"),
            ("point-blank", 2, "D2"),
            ("both-barrels", 1, "D4"),
            ("gm", 1, "A9"),
        ),
    ]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_name_stays_text(lang):
    name = "\x1b[2J{fighter}\nX"
    fight = scene(fighter(name), fighter("Foe"))
    for text in (*narrate(fight.do("pass"), lang), fight.refuses("not_your_turn", "pass", by=name).message(lang)):
        assert "\\x1b[2J{fighter}\\nX" in text


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        ({"type": "act", "what": "hides"}, "Ann acts: hides"),
        ({"type": "act", "what": ""}, "Ann does something other than attack."),
        ({"type": "pass", "holding": True}, "Ann passes, keeping the gun trained."),
        ({"type": "move", "rule": "K3", "position": 2}, "Ann jumps ahead, to place 2."),
        ({"type": "disarm", "weapon": "fist"}, "Ann has no weapon in hand to lose."),
        ({"type": "contest_won", "weapon": None}, "Ann wins the contest."),
        ({"type": "contest_won", "weapon": "Colt"}, "Ann wins, and has the Colt."),
        ({"type": "use", "power": "gaze", "times": 1}, "Ann uses gaze."),
        ({"type": "use", "power": "gaze", "times": 2}, "Ann uses gaze ×2."),
    ],
)
def test_an_events_fields_choose_its_sentence(event, sentence):
    assert narrate([{"fighter": "Ann", "rule": "GM", **event}]) == [sentence]


ALL_BUT_FIRE = ("firearm", "missile", "blade", "blunt", "unarmed", "natural", "blast")


@pytest.mark.parametrize(
    ("fields", "lang", "words"),
    [
        ({"armor": {"firearm": 2, "blade": 1}}, "en", "armour 2 against firearms, 1 against blades"),
        ({"armor": {"firearm": 2}}, "ru", "броня 2 против огнестрельного оружия"),
        ({"armor": dict.fromkeys(ALL_BUT_FIRE, 2)}, "en", "armour 2 against anything but fire"),
        ({"resists": {"all": 1}}, "en", "at most 1 damage from any attack"),
        ({"resists": {"blade": "half", "fire": "half"}}, "en", "half damage from blades and fire"),
        (
            {"resists": {"all": "half", "fire": "immune"}},
            "ru",
            "половина урона от всего, кроме огня, нет урона от огня",
        ),
    ],
)
def test_a_sheet_says_what_armour_and_resistance_work_against(fields, lang, words):
    state = Session.open(duel(**fields).save()).state
    assert any(line.endswith(words) for line in present.sheet(state, state.find("Ann"), lang))
