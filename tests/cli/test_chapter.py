"""The chapter's examples, typed in its own terms, and a prompt that does not repeat itself."""

import pytest

from scuffle import FixedDice
from scuffle.session import Session
from tests.cli.hearing import hear
from tests.cli.running import CHAPTER, EXAMPLES, run, write

MERCENARIES = EXAMPLES / "ru" / "chapter.json"


def maniac(*weapons, **rules):
    return {
        "rules": rules,
        "investigators": [
            {
                "name": "Боб",
                "abilities": {"стрельба": 8, "драка": 9, "атлетика": 5, "здоровье": 10},
                "weapons": [*weapons],
            }
        ],
        "opponents": [{"name": "Маньяк", "abilities": {"драка": 4, "здоровье": 20}, "weapons": ["топор"]}],
    }


@pytest.fixture
def play(tmp_path):
    def told(scene, *lines, dice="1", lang="ru"):
        file = write(tmp_path / "scene.json", scene) if isinstance(scene, dict) else scene
        options = ("--lang", lang, "--dice", dice, "--save", tmp_path / "s.json", "--force")
        result = run("fight", file, *options, stdin="\n".join(lines) + "\n")
        assert not result.stderr
        return " ".join(result.stdout.split())

    return told


def test_the_order_of_action(play):
    def order(*lines):
        told = play(MERCENARIES, *lines, "порядок")
        return sorted(["Алиса", "Боб", "Чарльз", "Наёмник А", "Наёмник Б"], key=told.rindex)

    assert order() == ["Алиса", "Наёмник А", "Наёмник Б", "Чарльз", "Боб"]
    assert order("Алиса забирается на крышу склада")[-1] == "Алиса"


@pytest.mark.parametrize("answer", ["Боб тратит ещё 1 пункт стрельбы", "…и не вставай!", "да"])
def test_and_stay_down(play, answer):
    scene = maniac("крупнокалиберная винтовка", style="мягкий", stay_down=True)
    shot = "Боб вскидывает крупнокалиберную винтовку и стреляет в маньяка, вкладывает в атаку 4 пункта стрельбы"
    told = play(scene, shot, answer, dice="1,1")
    assert "4 + 1 (тяжёлая винтовка) = 5" in told
    assert "Стрел 3/8" in told


def test_both_barrels_at_point_blank(play):
    told = play(maniac("двуствольное ружьё"), "Боб разряжает оба ствола в маньяка в упор", dice="6,3")
    assert "= 7. Здоровье 20 → 13" in told


def test_a_charge_at_gunpoint_draws_triple_damage(play):
    lines = ("Наёмник А держит Чарльза на мушке", "вмешаться Чарльз", "Чарльз бросается на наёмника А")
    assert "(1 + 2 за выстрел в упор) × 3 = 9" in play(MERCENARIES, *lines, dice="1,6")


def hold(distance):
    return {"do": "gunpoint", "holder": "Боб", "target": "Маньяк", "distance": distance}


def attack(**fields):
    return {"do": "attack", "target": "Маньяк", **fields}


@pytest.mark.parametrize(
    ("weapon", "lines", "command"),
    [
        ("дубинка", "бьёт маньяка дубинкой|Боб бьет маньяка телескопической дубинкой", attack(weapon="baton")),
        (
            {"name": "телескопическая дубинка", "type": "baton"},
            "бьёт маньяка дубинкой",
            attack(weapon="телескопическая дубинка"),
        ),
        ("топор", "Боб рубит маньяка топором|рубить маньяка топором", attack(weapon="axe")),
        ("нож", "Боб колет маньяка ножом|режет маньяка ножом", attack(weapon="knife")),
        ("дубинка", "бьёт маньяка голыми руками, нелетальный урон", attack(weapon="fist", nonlethal=True)),
        (
            "heavy-rifle",
            "стреляет в маньяка из винтовки|стреляет из крупнокалиберной винтовки в маньяка",
            attack(weapon="heavy-rifle"),
        ),
        (
            "light-pistol",
            "атака маньяка трата 2 пункта|стреляет в маньяка и тратит 2 пункта стрельбы|shoot Маньяк spending 2 points|"
            "Боб совершает атаку по маньяку, вложив 2 пункта|shoot Маньяк spending 2 points of shooting",
            attack(spend="2"),
        ),
        ("light-pistol", "держит маньяка на мушке|Боб берёт на мушку маньяка|Боб holds Маньяк at gunpoint", hold(5)),
        ("light-pistol", "Боб держит маньяка на мушке с 2 метров|берёт на мушку маньяка в 2 метрах", hold("2")),
        ("нож", "Боб пытается сбежать, тратит 2 пункта|tries to flee spending 2 points", {"do": "flee", "spend": "2"}),
        ("нож", "бежать трата 2 пункта атлетики", {"do": "flee", "spend": "2", "ability": "athletics"}),
        (
            "нож",
            "тратит 4 пункта стрельбы|Боб тратит 4 пункта стрельбы",
            {"do": "pay", "target": "Боб", "ability": "shooting", "points": "4"},
        ),
        ("нож", "Маньяк застигнут врасплох", {"do": "set", "target": "Маньяк", "surprised": True}),
        ("нож", "Маньяк обездвижен", {"do": "set", "target": "Маньяк", "restrained": True}),
        ("нож", "Маньяк без сознания", {"do": "set", "target": "Маньяк", "conscious": False}),
        ("нож", "отобрать у маньяка топор|Маньяк роняет топор", {"do": "drop", "target": "Маньяк", "weapon": "топор"}),
        (
            "нож",
            "Боб совершает проверку атлетики против 4",
            {"do": "test", "target": "Боб", "ability": "athletics", "difficulty": "4"},
        ),
        (
            "нож",
            "состязание Боб и Маньяк в драке",
            {"do": "contest", "between": ["Боб", "Маньяк"], "ability": "scuffling"},
        ),
        ("нож", "действие пытается открыть дверь", {"do": "act", "what": "пытается открыть дверь"}),
    ],
)
def test_a_phrase_means_its_command(weapon, lines, command):
    state = Session.open(maniac(weapon), FixedDice([])).state
    for line in lines.split("|"):
        heard = hear(line, state, lang="ru")
        assert (heard.commands, heard.refusal) == ([command], ""), line


def test_a_pistol_is_wrestled_for_and_a_weapon_changed():
    scene = maniac("нож", "меч")
    scene["opponents"][0]["weapons"] = [{"type": "light-pistol", "ready": False}]
    state = Session.open(scene, FixedDice([])).state
    assert hear("Боб пытается вырвать пистолет из рук маньяка", state).commands == [
        {"do": "wrestle", "target": "Маньяк"}
    ]
    assert hear("Боб меняет оружие на меч", state).commands == [{"do": "switch", "weapon": "меч"}]


def test_a_spend_from_the_wrong_pool_is_refused():
    heard = hear("бьёт маньяка, тратит 2 пункта стрельбы", Session.open(maniac("нож")).state, lang="ru")
    assert (heard.commands, "пункты драки, а не стрельбы" in heard.refusal) == ([], True)


def test_only_what_changed_is_printed_until_the_gm_asks(play):
    lines = ("scare", *["0"] * 3, "attack ghoul", "pay bob athletics 1", "pay bob athletics 1")
    told = play(EXAMPLES / "horror.json", *lines, dice="6,6,6,6,6", lang="en")
    assert [told.count(part) for part in ("It whispers", "Cultist 2", "Athl 3/5", "Ghoul will")] == [1, 1, 1, 1]
    assert play(CHAPTER, "pass", "show", lang="en").count("Charles") == 2


def test_a_pool_that_pays_for_powers_shows_when_it_is_spent(play):
    assert "Aberr 18/20" in play(EXAMPLES / "boss.json", "pay count aberrance 2", lang="en")
