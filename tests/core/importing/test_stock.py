import pytest

from scuffle import Fight, ScuffleError, SeededDice
from scuffle.importing import stock
from scuffle.importing.bestiary import BOSSES, CREATURES, PLAIN_FOES
from scuffle.importing.stock import foes_from_words, sample_party, stock_foe, stock_foes


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_stock_foe_loads_cleanly_and_is_found_by_its_key_and_name(lang):
    foes = stock_foes(lang)
    fight = Fight({"investigators": sample_party(lang), "opponents": list(foes.values())}, SeededDice(1))
    assert fight.warnings == ()
    fight.play_out()
    assert fight.view()["winner"] == "opponents"
    for key, entry in foes.items():
        assert stock_foe(key, lang) == stock_foe(entry["name"], lang) == entry
        assert foes_from_words(entry["name"], lang) == foes_from_words(key, lang) == [entry]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *[(typed, "Thug") for typed in ("thugs", "THUG", "громилы", "громил")],
        *[(typed, "Guard dog") for typed in ("dogs", "guard dogs", "сторожевых псов", "пес", "собак", "пса")],
        *[(typed, "Police officer") for typed in ("police", "policemen", "cops", "полицейских", "officers")],
        ("guards", "Guard"),
        ("zombies", "Zombie"),
        ("assassins", "Assassin"),
        ("культистов", "Cultist"),
        ("leader", "Cult leader"),
        ("чудовищ", "Monster"),
        *[(typed, "Werewolf") for typed in ("werewolves", "оборотней", "оборотня")],
        *[(typed, "Giant spider") for typed in ("spiders", "пауков", "гигантских пауков")],
        *[(typed, "Tentacled thing") for typed in ("thing", "тварей")],
        *[(typed, "Ghoul") for typed in ("ghouls", "гулей", "упыря")],
        *[(typed, "Burning revenant") for typed in ("revenants", "мертвецов")],
    ],
)
def test_plurals_and_parts_of_names(typed, name):
    assert stock_foe(typed, "en")["name"] == name


@pytest.mark.parametrize(("typed", "listed"), [("cult", "Cultist, Cult leader"), ("dragon", "Thug,"), ("", "Thug,")])
def test_an_unclear_name_lists_the_choices(typed, listed):
    with pytest.raises(ScuffleError, match=listed) as caught:
        stock_foe(typed, "en")
    assert caught.value.code == "unknown_foe"


def test_a_change_does_not_reach_the_stock():
    foes_from_words("police health 1", "en")[0]["armor"]["firearm"] = 9
    officer = stock_foe("police", "en")
    assert (officer["abilities"]["health"], officer["armor"]["firearm"]) == (7, 2)


@pytest.mark.parametrize(
    "words",
    [
        "6 thugs health 5",
        "Six thugs, but Health 5.",
        "thug x6 health=5",
        "6x thug with health: 5",
        "шесть громил, но здоровье 5",
        "6 громил со здоровьем 5",
    ],
)
def test_six_thugs_but_health_five(words):
    thugs = stock_foe("thug", "en", count=6)
    thugs["abilities"]["health"] = 5
    assert foes_from_words(words, "en") == [thugs]


def test_several_foes_in_one_phrase():
    foes = foes_from_words("a dozen thugs shooting 2 hit threshold 4 2 guard dogs and a cult leader armour 1", "en")
    assert [(foe["name"], foe.get("count")) for foe in foes] == [("Thug", 12), ("Guard dog", 2), ("Cult leader", None)]
    assert (foes[0]["abilities"]["shooting"], foes[0]["hit_threshold"], foes[2]["armor"]) == (2, 4, 1)


@pytest.mark.parametrize(
    ("words", "code"),
    [
        *[(words, "bad_foes") for words in ("", "6", "health 5", "thug health", "thug 6", "1.5 thugs", "thug x")],
        *[(words, "bad_value") for words in ("0 thugs", "thug health 0", "thug health -3")],
        *[(words, "limit") for words in ("501 thugs", "thug health 1000", "9" * 900 + " thugs")],
        ("3 big thugs", "unknown_foe"),
    ],
)
def test_words_that_are_refused(words, code):
    with pytest.raises(ScuffleError) as caught:
        foes_from_words(words, "en")
    assert caught.value.code == code
    assert caught.value.message("ru") != caught.value.message("en")


def test_no_creature_takes_a_part_of_a_name_from_a_plain_foe(monkeypatch):
    def picked(part):
        try:
            return stock_foe(part, "en")["name"]
        except ScuffleError:
            return None

    names = [name for key, foe in PLAIN_FOES.items() for name in (key, *foe.names, *foe.also)]
    parts = {name[start : start + size] for name in names for start in range(len(name)) for size in (1, 2, 3, 4, 30)}
    now = {part: picked(part) for part in parts}
    monkeypatch.setattr(stock, "FOES", PLAIN_FOES)
    monkeypatch.setattr(stock, "CREATURES", {})
    assert {part: name for part in parts if (name := picked(part))}.items() <= now.items()


def test_a_creature_is_wholly_in_one_language():
    foes = stock_foes("ru")
    assert (foes["werewolf"]["routine"], foes["werewolf"]["weak_to"]) == (["коготь", "укус"], ["серебро"])
    assert foes["giant-spider"]["weapons"][0]["inflicts"]["name"] == "яд"
    assert not foes["vampire"]["notes"].isascii()
    assert [foe["name"] for foe in foes_from_words("тварь со щупальцами со здоровьем 9 и 2 гуля", "en")] == [
        "Tentacled thing",
        "Ghoul",
    ]


def test_the_sample_party_has_stability_only_against_something_fearsome():
    assert sample_party("en", [stock_foe("zombie", "en")]) == sample_party("en")
    assert [one["abilities"]["stability"] for one in sample_party("en", [stock_foe("ghost", "en")])] == [8, 6, 7]


@pytest.mark.parametrize("key", CREATURES)
def test_the_sample_party_can_hurt_and_be_hurt_by_each_creature(key):
    foes = [stock_foe(key, "en")]
    views = []
    for seed in range(12):
        fight = Fight({"investigators": sample_party("en", foes), "opponents": foes}, SeededDice(seed))
        fight.play_out()
        views.append(fight.view())
    assert "investigators" in [view["winner"] for view in views]
    assert any(view["fighters"][one["name"]]["wound"] != "none" for view in views for one in sample_party("en"))


@pytest.mark.parametrize(
    ("typed", "name"),
    [("vamp", "Vampire"), ("вампиров", "Vampire"), ("vampire lords", "Vampire lord"), ("queen", "Spider queen"),
     ("повелителя вампиров", "Vampire lord"), ("колдунов", "Sorcerer"), ("alpha", "Alpha werewolf")],
)  # fmt: skip
def test_a_boss_takes_no_name_from_its_lesser_kind(typed, name):
    assert foes_from_words(f"2 {typed}", "en")[0]["name"] == name


@pytest.mark.parametrize("key", BOSSES)
def test_a_boss_uses_its_powers_in_automatic_play(key):
    foe, used = stock_foe(key, "en"), set()
    for seed in range(6):
        fight = Fight({"investigators": sample_party("en", [foe]), "opponents": [foe]}, SeededDice(seed))
        fight.play({"do": "set", "target": foe["name"], "health": foe["abilities"]["health"] // (1 + seed % 2)})
        used |= {event["power"] for event in fight.play_out() if event["type"] in ("use", "use_on")}
    names = {power if isinstance(power, str) else power["name"] for power in foe["powers"]}
    assert used == names - {"seize initiative"}
