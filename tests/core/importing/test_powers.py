"""One power from one line. All of the lines are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scuffle import Fight
from scuffle.importing import read_power, stock_foe

TWO = {"cost": {"aberrance": 2}}
STARE = {"when": "turn", "avoid": {"ability": "stability", "difficulty": 5}}
LOST = {"loses_turn": True, "turns": 1}
# fmt: off
WHOLE = [
    (("x: 2 Aberrance, "
    "Stability test against 5 or lose a turn"), TWO | STARE | {"inflicts": {"name": "lost turn"} | LOST}),
    ("x 2 aberrance, stability 5 or lose 2 stability", TWO | STARE | {"takes": {"stability": 2}}),
    ("x: 2 магии, проверка самообладания против 5 или пропуск хода",
     {"cost": {"магия": 2}, **STARE, "inflicts": {"name": "пропуск хода"} | LOST}),
    ("x: может потратить 2 пункта Магии, чтобы совершить ещё одну атаку", {"cost": {"магия": 2}, "attacks": 1}),
    ("x: Once per fight, it may make two extra attacks.", {"uses": 1, "attacks": 2}),
    ("x: pay 3 Scuffling and 2 Health to attack again", {"cost": {"scuffling": 3, "health": 2}, "attacks": 1}),
    ("x (cost 1): regains 1d6 Health", {"cost": 1, "heal": "d+0"}),
    ("x (2 Blood): refreshes 4 points of Hand-to-Hand", {"cost": {"blood": 2}, "refresh": {"scuffling": 4}}),
    ("x: spend 2 Aberrance to gain +2 Armor for 3 rounds", TWO | {"effect": {"name": "x", "armor": 2, "rounds": 3}}),
    ("x (2 Aberrance): raises its Hit Threshold by 1 until its next turn",
     TWO | {"effect": {"name": "x", "threshold": 1, "until_next_turn": True}}),
    ("x: for 2 Aberrance it becomes immune to firearms for two rounds",
     TWO | {"effect": {"name": "x", "rounds": 2, "resists": {"firearm": "immune"}}}),
    ("x (2 Aberrance): one ally gains +1 Hit Threshold", TWO | {"grants": {"name": "x", "threshold": 1}}),
    ("x (2 Aberrance): up to three targets make a Difficulty 5 Stability test or take d+2 fire damage",
     TWO | STARE | {"damage": "d+2", "kind": "fire", "area": 3}),
    ("x: on a hit, may spend up to 3 Aberrance to add +1 damage per point spent",
     {"cost": {"aberrance": 1}, "when": "hit", "most": 3, "bonus": 1}),
    ("x: spend 2 Aberrance on a hit; the victim makes a Health test or takes 1 damage per round for 3 rounds",
     TWO | {"when": "hit", "avoid": {"ability": "health", "difficulty": 4},
            "inflicts": {"name": "x", "damage": 1, "rounds": 3}}),
    ("x: spend 2 Aberrance to act first", TWO | {"when": "any", "jump": True}),
    ("x: costs 2, takes the turn, heals 4", {"cost": 2, "when": "turn", "heal": 4}),
    ("x: стоит 2, занимает весь ход, лечит 4", {"cost": 2, "when": "turn", "heal": 4}),
    ("x: for 2 Aberrance, it can attack a second time in the same round", TWO | {"attacks": 1}),
    ("x: It heals 2 Health for every point of Aberrance it spends.", {"cost": {"aberrance": 1}, "heal": 2}),
    ("x (2 Aberrance): each listener makes a Difficulty 5 Stability test or loses 4 Stability",
     TWO | STARE | {"takes": {"stability": 4}, "area": 500}),
    ("x (2 Магии): цель получает урон +1, если не пройдёт проверку Самообладания (сложность 5)",
     {"cost": {"магия": 2}, **STARE, "damage": "d+1"}),
    ("x: spend 2 Aberrance to deal 3 damage to the target and regain 3 Health",
     TWO | {"when": "turn", "damage": 3, "heal": 3}),
    ("x: spends 2 Aberrance and summons two zombies", TWO | {"summons": [stock_foe("zombie", "en", count=2)]}),
    ("x: тратит 2 Магии и призывает двух зомби",
     {"cost": {"магия": 2}, "summons": [stock_foe("zombie", "ru", count=2)]}),
    ("x (2 Aberrance): It attacks twice more this turn.", TWO | {"attacks": 2}),
    ("x (2 Aberrance): It takes a second turn.", TWO | {"attacks": 1}),
    ("x [2 Aberrance]: regains a die of Health (not above its rating)", TWO | {"heal": "d+0"}),
    ("x (2 Aberrance): Refreshes its Athletics pool by 4.", TWO | {"refresh": {"athletics": 4}}),
    ("x (2 Aberrance): The target must beat Difficulty 5 on a Stability test or miss their next two turns.",
     TWO | STARE | {"inflicts": {"name": "lost turn", "loses_turn": True, "turns": 2}}),
    ("x (2 Aberrance): Deals d+1 damage to one foe. A successful Difficulty 5 Stability test avoids the damage.",
     TWO | STARE | {"damage": "d+1"}),
    ("x (2 Aberrance, action): target takes d+2 damage (Stability 5 resists)", TWO | STARE | {"damage": "d+2"}),
    ("x (2 Aberrance): drains 2 Stability from one foe (no test)", TWO | {"when": "turn", "takes": {"stability": 2}}),
    ("x (2 Aberrance): Its next attack deals +2 damage.", TWO | {"when": "hit", "bonus": 2}),
    ("x (2 Aberrance): Armor increases by 2 for 3 rounds.", TWO | {"effect": {"name": "x", "armor": 2, "rounds": 3}}),
    ("x (2 Aberrance): Grants one of his allies +1 Hit Threshold.", TWO | {"grants": {"name": "x", "threshold": 1}}),
    ("x (2 Aberrance): At any time, he may take his turn next.", TWO | {"when": "any", "jump": True}),
    ("x (2 Aberrance): Summons 2 Grave Hounds (Health 4, Scuffling 5).",
     TWO | {"summons": [{"name": "Grave Hound", "count": 2, "abilities": {"health": 4, "scuffling": 5}}]}),
    ("x (2 Магии): после удачной атаки наносит на 2 урона больше", {"cost": {"магия": 2}, "when": "hit", "bonus": 2}),
    ("x (2 de Magia): recupera 3 pontos de Vitalidade", {"cost": {"magia": 2}, "heal": 3}),
    ("x (2 Aberrance): After a successful bite, adds 2 damage.", TWO | {"when": "hit", "bonus": 2}),
    ("x (2 Aberrance): Attacks against him are at +2 Difficulty.", TWO | {"effect": {"name": "x", "threshold": 2}}),
    ("x", {}),
]
# fmt: on


def loaded(power):
    Fight({"investigators": [], "opponents": [{"name": "Foe", "abilities": {"health": 4}, "powers": [power]}]})
    return power


@pytest.mark.parametrize(("line", "fields"), WHOLE)
def test_a_power_that_is_understood(line, fields):
    assert loaded(read_power(line, ["blood"])) == {"name": "x", **fields}


@pytest.mark.parametrize(
    "does",
    [
        "call 3 rats",
        "summon a lord",
        "walk on ceilings",
        "touch: the target regains 3 Health",
        "touch: the target gains +2 Armor for 2 rounds",
        "touch: the victim's Hit Threshold is raised by 1",
        "command: the victim makes an extra attack",
        "make an extra attack, and it takes 2 damage",
        "burrow; it loses its next turn",
        "leap; it must make a Difficulty 4 Athletics test to deal +2 damage",
        "heal an ally 3 Health",
        "restore 3 Health to the target",
        "regain 2 Health each round",
        "give the target +2 Armor",
        "call two guards (Health 4, Scuffling 5; club +0)",
        "raise its Hit Threshold to 5",
        "heal 3 Health or make an extra attack",
        "ignore 2 armor",
        "deal 4 damage, or half on a success",
        "make an extra attack for 3 rounds",
    ],
)
def test_one_in_doubt_keeps_only_its_cost_and_text(does):
    text = f"spend 2 Aberrance to {does}"
    assert loaded(read_power(f"x: {text}")) == {"name": "x", **TWO, "text": text}


def test_a_condition_is_left_to_the_gm():
    text = "while in water, spend 2 Aberrance to regain 2 Health"
    assert read_power(f"x: {text}") == {"name": "x", **TWO, "heal": 2, "text": text, "auto": False}


def test_a_denial_in_another_sentence_is_a_condition():
    text = "Spend 2 Aberrance to regain 2 Health. It cannot do this in sunlight."
    assert read_power(f"x: {text}") == {"name": "x", **TWO, "heal": 2, "text": text, "auto": False}


@pytest.mark.parametrize(
    "does",
    ["realiza un ataque adicional", "fait une attaque supplémentaire", "erhält einen zusätzlichen Angriff",
     "wykonuje dodatkowy atak"],
)  # fmt: skip
def test_another_language_gives_the_fields_and_keeps_its_words(does):
    assert read_power(f"x (2 Tempus): {does}") == {
        "name": "x",
        "cost": {"tempus": 2},
        "attacks": 1,
        "text": f"(2 Tempus): {does}",
    }


@pytest.mark.parametrize("name", ["Cold, Cold Hands", "Scream of 1916"])
def test_a_name_may_have_a_comma_or_a_number(name):
    assert read_power(f"{name} (2 Aberrance): heals 3") == {"name": name, **TWO, "heal": 3}


def test_a_name_that_says_what_is_bought():
    assert read_power("Extra Attacks (2 Aberrance each)") == {"name": "Extra Attacks", **TWO, "attacks": 1}


def test_stock_names():
    assert [read_power(line) for line in ("Extra Action", "яд", "strength (cost 1)", "2 Aberrance")] == [
        *("extra action", "venom", "strength", None)
    ]
    assert read_power("Regenerate (cost 3)") == {"name": "regenerate", "cost": 3, "heal": 4}


SCRAPS = [words for line, _ in WHOLE for words in line[2:].split(",")] + [
    word for line, _ in WHOLE for word in line.split()
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(SCRAPS), max_size=8))
def test_any_words_give_a_power_that_loads(words):
    assert loaded(read_power("x: " + " ".join(words)))["name"] == "x"
