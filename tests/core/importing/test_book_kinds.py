"""Each line of `cases/book-imports.jsonl`, other wordings of it, and the fresh texts. All are model-written."""

import json
import textwrap
from pathlib import Path

import pytest

from tests.core.importing import scoring
from tests.core.importing.reading import read, stats

LINES = (Path(__file__).parents[2] / "cases" / "book-imports.jsonl").read_text("utf-8").splitlines()
TEXTS = {case["kind"]: case["text"] for case in map(json.loads, LINES)}
AXE = [{"type": "axe", "name": "axe", "damage": 1}]
LOST_TURN = {"name": "lost turn", "loses_turn": True, "turns": 1}
GAZE = {"when": "turn", "avoid": {"ability": "stability", "difficulty": 5}, "takes": {"stability": 3}}
OTHERS = ("missile", "blade", "blunt", "unarmed", "natural", "fire", "blast")
# Words from a kind's name; what its first fighter has; a note that is not folded away; and other wordings.
# fmt: off
KINDS = [
    ("line of adjectives", {"name": "Canal Rat", "mook": True}, None,
     "Canal Rat (mook)\nHungry and cheap\n\nHealth 2", "## Canal Rat\nA mook.\nHealth 2"),
    ("heads a list", {"name": "Tamsin Roe"}, None,
     "Tamsin Roe\n\nWants:\n- Money\n\nHealth 9", "# Tamsin Roe\n### Habits:\n- Smokes\n- Hums\n\nHealth 9"),
    ("heading's prefix", {"name": "Gutter Saint"}, None, "Foe #3 — Gutter Saint\nHealth 8"),
    ("per Hero", {"name": "Silt Mother", "abilities": {"health": 6, "scuffling": 9}, "armor": 1}, "several_values",
     "Silt Mother\nScuffling 9, Armor 1, Health 6 per PC"),
    ("Fixed Damage", {"abilities": {"health": 1, "scuffling": {"bonus": 1}},
                      "weapons": [{"type": "axe", "name": "hatchet"}]}, "unread"),
    ("named after the ability", {"abilities": {"health": 9, "scuffling": 6}, "weapons": AXE}, None,
     "Orla\nHealth 9\nScuffling 6: Damage +1 (axe)"),
    ("from weapon", {"abilities": {"health": 9, "scuffling": 7}, "weapons": AXE}, None,
     "Hob\nHealth 9, Warfare 7 (damage +1 with an axe)"),
    ("catch-all label", {"stealth_mod": 3, "alertness_mod": -1}, None,
     "Lurker\nHealth 6\nOther: Alertness -1; Stealth Modifier +3"),
    ("Sorcery attack", {"abilities": {"health": 7, "sorcery": 9},
                        "weapons": [{"type": "natural", "name": "black frost", "damage": 1, "ability": "sorcery"}]},
     None, "Ysolde\nHealth 7\nSorcery 9; Damage Modifier +1 (black frost)"),
    ("stats in a sentence", {"name": "Widow Parr", "abilities": {"health": 7}}, "unread"),
    ("inside a bracket", {"name": "Mastiff", "abilities": {"athletics": 7, "health": 4, "scuffling": 5}}, None),
    ("Key Abilities", {"name": "Nan Skerry", "abilities": {"health": 9, "athletics": 6, "stealth": 4}}, None),
    ("thrown weapon", {"weapons": [{"type": "bow", "name": "throwing axes", "damage": 0, "ability": "scuffling"}]},
     None),
    ("Refresh Tokens", {"abilities": {"health": 3, "scuffling": 2, "malus": 4}}, "unread",
     "Cutter\nHealth 3, Grit 1, Scuffling 2, Morale 4, Malus 4, Morale Threshold 3"),
    ("translated Stability Loss", {"fear": 5}, None,
     "Chose\nSanté 9\nPerte d'équilibre mental : +1", "食屍鬼\n体力 9、格闘 8\n安定度喪失: +1"),
    ("Polish name", {"abilities": {"athletics": 4, "weapons": 6, "health": 7}, "weapons": None}, None),
    ("buys an attack", {"powers": [{"name": "Rush", "cost": {"aberrance": 2}, "attacks": 1}]}, None,
     *(f"Warden\nAberrance 9, Health 9\n{words}" for words in (
         "**Rush (2 Aberrance).** The Warden attacks again.", "\n### Rush\nSpend 2 Aberrance for another attack.",
         "Powers:\nRush - 2 Aberrance - one more attack", "Special: Rush: may spend 2\nAberrance to attack again."))),
    ("power that heals", {"powers": [{"name": "Reknit", "cost": {"aberrance": 1}, "heal": 2}]}, None),
    ("forces a test", {"powers": [{"name": "Drowning Gaze", "cost": {"aberrance": 2}, **GAZE, "inflicts": LOST_TURN}]},
     None),
    ("powers by name", {"unfeeling": True, "powers": ["extra action", {"name": "Spider Climb", "cost": 1}, "strength"],
                        "notes": "Free Powers: Drain, Infravision"}, "unread"),
    ("Sanity Loss", {"fear": 6, "sanity_loss": 1}, None,
     "Страж\nЗдоровье 9\nПотеря самообладания: +2\nПотеря рассудка: 1"),
    ("counted in words", {"routine": ["claw", "claw", "bite"]}, None,
     "Ghoul\nHealth 7\nWeapon: +1 (claw), +0 (bite); can make two claw attacks and a bite against one target."),
    ("armour by kind", {"armor": {"firearm": 2, **dict.fromkeys(OTHERS, 1)}}, None),
    ("weapon in a sentence", {"weapons": [{"type": "baton", "name": "truncheon", "damage": -1}]}, None,
     "Porter\nHealth 6\nEquipment: keys, truncheon (-1)"),
    ("on the belt", {"weapons": [{"type": "baton", "name": "телескопическая дубинка", "ready": False}]}, None,
     "Bob\nHealth 9\nWeapon: телескопическая дубинка (in his pocket)"),
    ("heading with an aside", {"name": "Nora Quill"}, None, "# Nora Quill\n## Combat Stats (revised)\nHealth 7"),
    ("cap in other words", {"resists": {"blade": 1}}, None,
     "Соляной\nЗдоровье 12\nКлинки никогда не наносят ему больше 1 пункта урона."),
]
# fmt: on
OWN = {words: next(text for kind, text in TEXTS.items() if words in kind) for words, *_ in KINDS}
STILL_WRONG = {
    # A name wrapped over two lines.
    "fresh-texts": {75: "wrong with a note"},
    # The labels are at fault. A modifier that holds only "in marshland" stays in the notes, and "bite or claw +3" is
    # one weapon, which plays as the label's two do.
    "fresh-texts-2": {2: "wrong with a note", 39: "wrong in silence"},
}


def test_every_text_of_the_file_is_here():
    assert sorted(OWN.values()) == sorted(TEXTS.values())


@pytest.mark.parametrize(
    ("text", "fields", "code"),
    [(text, fields, code) for words, fields, code, *others in KINDS for text in (OWN[words], *others)],
)
def test_a_kind_of_misreading(text, fields, code):
    imported = read(text)
    assert {key: imported.fighters[0].get(key) for key in fields} == fields
    assert code in {None, *(note.code for note in imported.notes if not note.is_routine)}


def test_each_example_in_a_bracket_is_a_fighter():
    assert [each["name"] for each in read(OWN["inside a bracket"]).fighters] == ["Mastiff", "War Goose"]


@pytest.mark.parametrize(
    "above", ["Thief: Nan Skerry", "Nan Skerry\nQueen of the Docks", "# Nan Skerry\n**Habits**\nShe smokes a pipe."]
)
def test_a_name_is_never_guessed_in_silence(above):
    assert "name_guessed" in {note.code for note in read(f"{above}\nHealth 5").notes if not note.is_routine}


@pytest.mark.parametrize(
    "remark",
    [
        "Tactics: spends 2 Scuffling on each attack.",
        "A 1-point Intimidation spend makes him run.",
        "Note: the victim can spend 2 Stability to stay.",
        "Guards (2): they wait by the door.",
    ],
)
def test_not_every_spend_is_a_power(remark):
    (entry,) = read(f"Thug\nHealth 6, Scuffling 5\n{remark}").fighters
    assert (stats(entry), entry["notes"]) == ({"name": "Thug", "abilities": {"health": 6, "scuffling": 5}}, remark)


@pytest.mark.parametrize("name", scoring.SETS)
def test_the_fresh_texts(name):
    verdicts = {number: scoring.judged(case)[0] for number, case in enumerate(scoring.SETS[name], 1)}
    wrong = {number: verdict for number, verdict in verdicts.items() if verdict != "exact"}
    assert wrong == STILL_WRONG[name]


@pytest.mark.parametrize("above", ["", "Rat\nHealth 1\n\n", "Creatures of the Marsh\n\n", "The Long Night 47\n"])
@pytest.mark.parametrize(
    ("name", "below"),
    [
        ("Irena Voss", "Station Chief, Bucharest"),
        ("GRAVE TENDER", "Lesser Servitor\n"),
        ("Brother Anselm of the Weeping Order of Saint Giles the Less", "Keeper of Keys"),
        ("Hollow Man", '"We were never here"\nA thing of straw and spite'),
        ("Vex", "Cunning, Cruel, Patient"),
        ("**Kestrel**", "**Freelance Assassin**"),
        ("## Dr Merriweather", "\nThe Man Who Patented Tuesday\n"),
        ("Отец Никодим", "Настоятель Заброшенного Скита"),
    ],
)
def test_a_subtitle_is_no_name(above, name, below):
    entry = read(f"{above}{name}\n{below}\nAbilities: Athletics 3, Health 9").fighters[-1]
    assert (entry["name"], below.strip("*\n") in entry["notes"]) == (name.strip("*# "), True)


@pytest.mark.parametrize("above", ["Mr. Sallow\n\nThe Landlord\n", "## The Choir\n### Minor Horror"])
def test_of_two_lines_that_may_be_the_name_neither_is_sure(above):
    assert "name_guessed" in {note.code for note in read(f"{above}\nHealth 5").notes}


@pytest.mark.parametrize("line", ["Mooks (4)", "Mook ×4", "These are mooks. There are four of them.", "Статисты (4)"])
def test_a_line_under_the_name_may_count_them(line):
    (entry,) = read(f"Temple Guard\n{line}\nHealth 3").fighters
    assert entry == {"name": "Temple Guard", "count": 4, "abilities": {"health": 3}, "mook": True}


@pytest.mark.parametrize(
    ("lines", "fields"),
    [
        ("6 Health, 3 Athletics\nWeapon: axe 1", {"abilities": {"health": 6, "athletics": 3}, "weapons": AXE}),
        ("Health 6\nHit Threshold 3 • Alertness +0\naxe +1", {"weapons": AXE}),
        ("Health 6\nBullets pass through its ribs, doing only 1 damage.", {"resists": {"firearm": 1}}),
        ("Health 6\nSpecial: 1 damage to everything", {"resists": None}),
        ("Health 6\nNumber of attacks: 2 (claw, claw)\nWeapon: claw +1", {"attacks": 2, "routine": ["claw", "claw"]}),
        (
            "Health 6, Magic 4\nIt can spend 2 Magic to attack again. It can also spend 1 Magic to heal 2 Health.",
            {"powers": [{"name": "power 1", "cost": {"magic": 2}, "attacks": 1},
                        {"name": "power 2", "cost": {"magic": 1}, "heal": 2}]},
        ),
    ],
)  # fmt: skip
def test_other_wordings(lines, fields):
    (entry,) = read(f"Foe\n{lines}").fighters
    assert {key: entry.get(key) for key in fields} == fields


def test_a_name_that_a_column_broke_from_its_stats():
    fighters = read("Thug Abilities: Health 6\nArmor: 1 Ghoul\nAbilities: Health 7").fighters
    assert [each["name"] for each in fighters] == ["Thug", "Ghoul"]


def test_a_summons_is_not_reported_as_a_lost_block():
    imported = read("Witch\nHealth 6, Magic 4\nCall (2 Magic): Summons 2 Rats (Health 2, Scuffling 3).")
    assert [note.key for note in imported.notes] == ["rule_read.power"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("## The Docks\n\nDock thug\nHealth 5", "Dock thug"),
        ("## Доки\n\nПортовый громила\nЗдоровье 5", "Портовый громила"),
        ("## Vex\n\nA Thing of Straw\nHealth 5", "Vex"),
        ("Rat\nHealth 1\nFlees when hurt\nThe Pale Heir\nHealth 5", "The Pale Heir"),
        ("Scene 3,,\nName,Boss,Thug\nHealth,9,6\nScuffling,3,2", "Thug"),
    ],
)
def test_a_title_or_a_remark_above_a_name_is_not_the_name(text, name):
    assert read(text).fighters[-1]["name"] == name


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        ("Two hired men (Health 6, Scuffling 7) wait.", "hired men", 2),
        ("3 Sewer Folk\nHealth 6", "Sewer Folk", 3),
        ("Два наёмника\nЗдоровье 6", "наёмники", 2),
        ("Name,Qty,Health\nLenz,1,9", "Lenz", None),
        ("Thug x1\nHealth 6", "Thug", None),
    ],
)
def test_how_many_there_are(text, name, count):
    (entry,) = read(text).fighters
    assert (entry["name"], entry.get("count")) == (name, count)


@pytest.mark.parametrize("form", ["Foe: Health 6, {}", "Foe | Health 6 | HT 3 | {} | Armor 1", "Foe\nhealth 6\n{}"])
@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("frying pan +1", "frying pan"),
        ("сковорода (+1)", "сковорода"),
        *((words, None) for words in ("initiative +1", "sense trouble +1", "all tests +1", "Lore +1")),
    ],
)
def test_an_unknown_thing_with_a_sign_is_a_weapon_and_says_so(form, words, name):
    imported = read(form.format(words))
    assert [(each["name"], each["damage"]) for each in imported.fighters[0].get("weapons", ())] == [(name, 1)] * bool(
        name
    )
    assert ("damage_guessed" in {note.code for note in imported.notes if not note.is_routine}) == bool(name)


@pytest.mark.parametrize(
    "line",
    ["Feels no pain", "It cannot feel pain.", "Special: immune to pain", "Не чувствует боли.", "Нечувствителен к боли"],
)
def test_a_foe_that_feels_no_pain_is_unfeeling(line):
    assert stats(read(f"Foe\nHealth 6\n{line}").fighters[0]) == {
        "name": "Foe",
        "abilities": {"health": 6},
        "unfeeling": True,
    }


@pytest.mark.parametrize(
    ("power", "line", "is_its_own"),
    [
        ("Rush: spend 2 Magic to attack again.", "It can breathe under water.", False),
        ("Взгляд: тратит 2 пункта Магии; цель теряет 2 Самообладания.", "Умеет дышать под водой.", False),
        ("Rush: spend 2 Magic to attack again.", "It must be standing in water.", True),
        ("Rush: spend 2 Magic to attack again.", "This needs a full moon.", True),
        ("Mist: spend 2 Magic.", "It drifts through keyholes.", True),
    ],
)
def test_a_sentence_under_a_power_joins_it_if_it_may_bear_on_it(power, line, is_its_own):
    (entry,) = read(f"Foe\nHealth 6, Magic 6\n{power}\n{line}").fighters
    assert (line in entry["powers"][0].get("text", ""), line in entry.get("notes", "")) == (is_its_own, not is_its_own)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("двух упырей", "Упыри"),
        ("3 могильных псов", "Могильные псы"),
        ("трёх духов огня", "Духи огня"),
        ("пять гигантских крыс", "Гигантские крысы"),
        ("двух змей", "Змеи"),
        ("двух гончих", "Гончие"),
        ("4 личинок", "Личинки"),
        ("двух зомби", "Зомби"),
        ("одну чёрную крысу", "Чёрная крыса"),
        ("одного гигантского паука", "Гигантский паук"),
    ],
)
def test_a_russian_summons_is_named_in_the_nominative(words, name):
    (entry,) = read(f"Ведьма\nЗдоровье 6, Магия 4\nЗов (2 Магии): призывает {words} (Здоровье 4, Драка 5).").fighters
    assert entry["powers"][0]["summons"][0]["name"] == name


@pytest.mark.parametrize("width", range(20, 60, 3))
def test_a_russian_power_in_any_column(width):
    power = "Угли: тратит 4 пункта Магии. До трёх целей проходят проверку Атлетики (сложность 4) или получают 3 урона."
    whole, broken = (read(f"Колдун\nЗдоровье 8, Магия 14\n{text}") for text in (power, textwrap.fill(power, width)))
    assert broken.fighters == whole.fighters
    assert whole.fighters[0]["powers"][0]["area"] == 3


def test_regenerating_is_a_label():
    assert read("Foe\nHealth 6\nRegenerating: 2 per round").fighters[0]["regenerates"] == 2


@pytest.mark.parametrize("name", ["Thug 2", "Living Fire", "Dr. Moss (Jr.)"])
def test_a_word_of_the_name_keeps_its_meaning_in_a_power(name):
    (entry,) = read(f"{name}\nHealth 6, Magic 4\nFlare: {name} may spend 2 Magic to deal 3 fire damage.").fighters
    assert entry["powers"] == [{"name": "Flare", "cost": {"magic": 2}, "damage": 3, "kind": "fire", "when": "turn"}]


def test_a_first_column_of_counts_is_not_the_names():
    (entry,) = read("Qty,Health,Scuffling\n3,6,4").fighters
    assert (entry["name"], entry["count"]) == ("Unnamed", 3)
