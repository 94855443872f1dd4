import pytest

from scuffle import Fight, ScuffleError, SeededDice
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
