"""The optional rules at the prompt, as a GM says them."""

import re

import pytest

from scuffle import Fight, ScuffleError
from scuffle.rules import borne
from tests.cli.crypt import CRYPT, FEVER, SKLEP, crypt, fighter, means, typed_in
from tests.cli.hearing import hear
from tests.core.scenes import state_of

BUT_FIRE = ("firearm", "missile", "blade", "blunt", "unarmed", "natural", "blast")
THUGS = ["Thug 1", "Thug 2", "Thug 3"]
BURNING = {"name": "burning", "damage": "d", "kind": "fire", "escape": {"ability": "athletics"}}
AT_THUGS = {"target": "Thug 1", "also": THUGS[1:]}
CLAW, BITE = CRYPT["opponents"][0]["weapons"]
RUSSIAN = {"Amos": "Амос", "Bob": "Боб", "Ghoul": "Гуль", "Thug": "Громила", "silver": "серебро"}

# Each command, with the lines that mean it.
SAID = [
    ({"do": "scare"}, "scare", "испуг"),
    ({"do": "scare", "loss": 4}, "scare 4", "sca 4", "scare for 4", "испуг 4", "напугать на 4"),
    (
        {"do": "scare", "loss": 3, "targets": ["Amos"], "difficulty": 5},
        "scare amos 3 difficulty 5", "scare 3 amos vs 5", "испугать Амоса на 3 сложность 5",
    ),
    ({"do": "scare", "loss": 2, "targets": THUGS}, "scare the thugs 2", "испуг громил 2"),
    (
        {"do": "scare", "loss": 2, "targets": ["Amos", "Bob"]},
        "scare amos bob 2", "scare the party 2", "испуг сыщиков 2",
    ),
    (
        {"do": "attack", "target": "Ghoul", "aim": "head", "spend": 3},
        "attack ghoul head spend 3", "shoot the ghoul in the head for 3", "attack ghoul aim head s 3",
        "amos shoots at the ghoul's head, spending 3", "attack ghoul spend 3 aiming at the head",
        "стрелять гулю в голову трата 3", "атака гуля прицел голова трата 3",
    ),
    (
        {"do": "attack", "target": "Thug 2", "aim": "weapon"},
        "attack thug 2 aim weapon", "shoot thug 2 aiming at his weapon", "shoot thug 2 in the gun", "disarm thug 2",
        "атака громилы 2 в оружие", "обезоружить громилу 2", "attack thug 2 weapon",
    ),
    (
        {"do": "attack", "target": "Ghoul", "weapon": "fist", "aim": "eye"},
        "hit ghoul with fist eye", "hit ghoul with fist in the eye",
    ),
    ({"do": "attack", "target": "Ghoul", "weapon": "smg"}, "attack ghoul weapon smg", "fire smg at the ghoul"),
    ({"do": "attack", "target": "Ghoul", "auto_hit": True}, "attack ghoul auto hit", "attack ghoul auto-hit"),
    (
        {"do": "attack", "target": "Thug 1", "mode": "burst"},
        "attack thug 1 burst", "fire a burst at thug 1", "shoot thug 1 with a burst", "attack thug 1 mode burst",
        "атака громилы 1 очередью", "стрелять очередью по громиле 1",
    ),
    (
        {"do": "attack", **AT_THUGS, "mode": "auto", "support": {"athletics": 2, "stability": 1}, "spend": 2},
        "attack the thugs auto support athletics 2 stability 1 spend 2",
        "shoot thug 1, thug 2 and thug 3 on full auto with support 2 athletics and 1 stability for 2",
        "attack thug 1 auto also thug 2 thug 3 support athletics 2, stability 1 spend 2",
        "стрелять по громилам авто поддержка атлетика 2 самообладание 1 трата 2",
    ),
    (
        {"do": "attack", **AT_THUGS, "weapon": "grenade"},
        "throw grenade at the thugs", "amos throws a grenade at all the thugs", "throw at thugs",
        "attack thugs with grenade", "метнуть гранату в громил", "бросить гранату в громил",
    ),
    (
        {"do": "set", "target": "Ghoul", "resists": {"blade": 2, "firearm": "half"}},
        "set ghoul half from firearms", "set ghoul takes half damage from guns", "set ghoul resists firearm half",
        "set ghoul half guns", "set ghoul resistance guns half", "задать гулю сопротивление огнестрел половина",
        "задать гулю половину от огнестрельного",
    ),
    (
        {"do": "set", "target": "Ghoul", "resists": {"fire": "immune", "blast": "immune", "blade": 2, "all": 1}},
        "set ghoul immune to fire and blasts, at most 1 from everything else",
        "задать гулю иммунитет к огню и взрывам, не больше 1 от остального",
    ),
    ({"do": "set", "target": "Ghoul", "resists": None}, "set ghoul resists none", "set ghoul full damage from blades"),
    (
        {"do": "set", "target": "Ghoul", "weak_to": ["silver"], "fear": 5, "inhuman": True},
        "set ghoul weak to silver, fear 5 inhuman", "задать гуль уязвим к серебру, страх 5 нечеловеческое тело",
    ),
    ({"do": "set", "target": "Ghoul", "weak_to": ["cold iron", "fire"]}, "set ghoul weak to cold iron and fire"),
    (
        {"do": "set", "target": "Ghoul", "routine": ["claw", "claw", "bite"], "regenerates": 2, "stealth_mod": 1},
        "set ghoul routine claw, claw, bite regenerates 2 stealth mod +1",
        "set ghoul routine claw claw bite, regenerates 2 stealth modifier 1",
    ),
    (
        {"do": "set", "target": "Ghoul", "unfeeling": False, "ignores_lethality": True, "alertness_mod": -1},
        "set ghoul not unfeeling ignores lethality alertness mod -1",
    ),
    ({"do": "set", "target": "Ghoul", "unfeeling": True}, "задать гуль не чувствует боли"),
    (
        {"do": "set", "target": "Bob", "effects": ["dazed", BURNING | {"rounds": 2}]},
        "set bob effects dazed, burning for 2 rounds",
    ),
    (
        {"do": "set", "target": "Ghoul", "weapons": [CLAW, BITE | {"inflicts": "grabbed", "drains": True}]},
        "set ghoul bite inflicts grabbed drains",
    ),
    ({"do": "set", "targets": THUGS, "surprised": True}, "set thugs surprised", "задать громилам врасплох"),
    (
        {"do": "set", "targets": ["Amos", "Bob"], "pools": {"stability": 1}},
        "set amos and bob stability 1", "задать сыщикам самообладание 1",
    ),
    (
        {"do": "give", "target": "Bob", "weapon": {
            "type": "heavy-rifle", "lethality": "L2*", "fire": "auto", "area": 3, "tags": ["silver", "holy"], "stun": 4,
            "inflicts": {"name": "poison", "damage": 1}, "damage": 2,
        }},
        "give bob heavy rifle lethality L2* fire auto area 3 tags silver, holy stun 4 "
        "inflicts poison damage 1, damage 2",
    ),
    (
        {"do": "give", "target": "Bob", "weapon": {"type": "knife", "name": "silver knife", "tags": ["silver"]}},
        "give bob silver knife", "give bob a silver knife",
    ),
    (
        {"do": "give", "target": "Bob", "weapon": {"type": "knife", "name": "серебряный нож", "tags": ["silver"]}},
        "дать бобу серебряный нож",
    ),
    (
        {"do": "give", "target": "Bob", "weapon": {
            "type": "baton", "name": "серебряная дубинка", "tags": ["silver"], "damage": 1,
        }},
        "дать бобу серебряную дубинку урон 1",
    ),
    (
        {"do": "set", "target": "Bob", "weapons": [
            {"type": "axe"}, {"type": "knife", "name": "magic dagger", "tags": ["magic", "holy"]},
        ]},
        "set bob weapons axe, magic dagger tags holy",
    ),
    (
        {"do": "set", "target": "Bob", "weapons": [{"type": "knife"}, {"type": "stun-gun"}, {"type": "axe"}]},
        "set bob weapons knife, stun gun, fire axe",
    ),
    (
        {"do": "join", "side": "opponents", "fighters": [{
            "name": "Wight", "abilities": {"health": {"rating": 9, "pool": 9}}, "fear": 4, "resists": {"all": "half"},
            "routine": ["touch", "touch"], "weapons": [{"type": "natural", "name": "touch", "drains": True}],
        }]},
        "join Wight fear 4 health 9 half from all weapons natural named touch drains routine touch touch",
    ),
    (
        {"do": "effect", "targets": ["Bob"], "effect": "burning"},
        "bob burning", "bob is on fire", "set bob burning", "effect bob burning", "боб горит",
    ),
    (
        {"do": "effect", "targets": THUGS, "effect": BURNING | {"rounds": 2}},
        "the thugs are burning for 2 rounds", "thugs burning rounds 2", "громилы горят 2 раунда",
    ),
    (
        {"do": "effect", "targets": ["Amos"], "effect": "grabbed", "source": "Ghoul"},
        "amos grabbed by the ghoul", "Амос схвачен гулем", "ghoul grabbed amos", "the ghoul grabs amos",
        "ghoul held amos", "гуль хватает Амоса", "гуль схватил Амоса",
    ),
    (
        {"do": "effect", "targets": THUGS, "effect": {"name": "dazed", "difficulty": 1, "rounds": 2}, "source": "Bob"},
        "bob dazed the thugs for 2 rounds", "bob dazes thug 1, thug 2 and thug 3 2 rounds",
        "thugs dazed for 2 rounds by bob", "Боб оглушает громил на 2 раунда",
    ),
    ({"do": "effect", "targets": ["Amos"], "effect": "dazed", "source": "Ghoul"}, "ghoul dazed amos"),
    ({"do": "effect", "targets": ["Amos"], "effect": "dazed", "source": "Thug 2"}, "thug 2 dazed amos"),
    (
        {"do": "effect", "targets": ["Bob"], "effect": {"name": "held", "loses_turn": True}},
        "effect bob held loses turn",
    ),
    (
        {"do": "effect", "targets": ["Bob"], "effect": {"name": "burning", "damage": 1}},
        "effect bob burning damage 1", "bob is on fire damage 1", "Боб горит урон 1",
    ),
    (
        {"do": "effect", "targets": ["Bob"], "effect": {"name": "grave fever", "damage": 1}},
        "bob grave fever damage 1",
    ),
    (
        {"do": "set", "target": "Bob", "effects": [{"name": "burning", "damage": 1}]},
        "set bob effects burning damage 1",
    ),
    ({"do": "effect", "targets": ["Bob"], "effect": "ghoul fever"}, 'effect bob "ghoul fever"'),
    ({"do": "effect", "targets": ["Bob"], "effect": FEVER}, "bob grave fever"),
    ({"do": "effect", "targets": ["Bob"], "effect": "marked"}, "effect bob marked"),
    (
        {"do": "effect", "targets": ["Bob"], "source": "Ghoul", "spare_turn": True, "effect": {
            "name": "web", "difficulty": 1, "threshold": -1, "damage": "2d+1", "kind": "blade", "loses_turn": True,
            "rounds": 3, "turns": 2, "grip": True, "escape": {"ability": "athletics", "difficulty": 5},
            "avoid": {"ability": "sense trouble"},
        }},
        "bob web difficulty +1 threshold -1 damage 2d+1 blade loses turn for 3 rounds, 2 turns escape athletics 5 "
        "avoid sense trouble grip by ghoul",
        "эффект боб web сложность 1 защита -1 урон 2к+1 клинковое теряет ход на 3 раунда 2 хода вырваться атлетика 5 "
        "избежать чувство опасности хватка от гуля",
    ),
    (
        {"do": "end_effect", "targets": ["Bob"], "name": "burning"},
        "bob not burning", "bob is no longer on fire", "end burning on bob", "set bob not burning",
        "боб больше не горит", "снять с боба горение",
    ),
    ({"do": "break_free", "spend": 2}, "break free spend 2", "amos breaks free for 2", "вырваться трата 2"),
    ({"do": "break_free", "name": "grabbed"}, "break free of grabbed", "вырваться из захвата"),
    (
        {"do": "pay", "target": "Amos", "ability": "athletics", "points": 2},
        "pay amos athletics 2", "amos pays 2 points of athletics", "Амос платит 2 атлетики",
    ),
    (
        {"do": "refresh", "targets": ["Amos", "Bob"], "ability": "stability", "points": 2},
        "refresh investigators stability 2", "восполнить сыщикам самообладание на 2",
    ),
    ({"do": "ambush", "side": "opponents"}, "ambush", "ambush the investigators", "thugs ambush", "засада на сыщиков"),
    ({"do": "ambush", "side": "investigators"}, "ambush investigators", "ambush the thugs", "засада сыщиков"),
    (
        {"do": "test", "target": "Amos", "ability": "stability"},
        "test amos composure", "проверка Амоса на самообладание",
    ),
    ({"do": "give", "target": "Bob", "weapon": {"type": "grenade"}}, "дать Бобу гранату"),
    ({"do": "set", "target": "Ghoul", "weak_to": ["silver"]}, "set ghoul is weak to silver weapons"),
    ({"do": "end_effect", "targets": ["Bob"], "name": "dazed"}, "end effect bob dazed", "снять эффект боб оглушён"),
    ({"do": "next", "target": "Bob"}, "next bob", "bob next", "следующий боб"),
    (
        {"do": "contest", "between": ["Bob", "Ghoul"], "abilities": ["fleeing", "athletics"]},
        "contest bob ghoul fleeing athletics", "contest bob vs ghoul fleeing vs athletics",
        "contest bob fleeing vs ghoul athletics", "состязание боб гуль бегство против атлетики",
    ),
    ({"do": "contest", "between": ["Bob", "Ghoul"], "ability": "athletics"}, "chase bob ghoul"),
    (
        {"do": "test", "targets": ["Amos", "Bob"], "ability": "sense trouble", "difficulty": 5},
        "test investigators sense trouble 5", "test amos and bob sense trouble vs 5",
        "проверка сыщиков чувство опасности 5",
    ),
    ({"do": "remove", "targets": THUGS}, "remove the thugs", "remove thug 1 thug 2 thug 3", "убрать громил"),
    (
        {"do": "damage", "targets": THUGS, "amount": "2d+1", "kind": "fire"},
        "damage thugs 2d+1 fire", "урон громилам 2к6+1 огнём",
    ),
    (
        {"do": "set", "target": "Bob", "cover": "exposed", "armor": 0},
        "set bob cover none armor none", "задать бобу укрытие нет броня 0",
    ),
    ({"do": "set", "target": "Bob", "cover": "partial"}, "set bob cover default"),
    ({"do": "attack", "target": "Ghoul", "spend": 0}, "attack ghoul spend none"),
    ({"do": "test", "target": "Bob", "ability": "athletics", "spend": 0}, "test bob athletics spend nothing"),
    ({"do": "contest", "between": ["Bob", "Ghoul"], "ability": "first aid"}, "contest bob ghoul first aid"),
    (
        {"do": "contest", "between": ["Bob", "Ghoul"], "ability": "first aid", "first": "Ghoul"},
        "contest bob ghoul first aid first ghoul",
    ),
    ({"do": "set", "target": "Ghoul", "resists": {"blade": 2, "fire": "immune"}}, "set ghoul resists fire 0"),
    (
        {"do": "set", "target": "Bob", "resists": dict.fromkeys(BUT_FIRE, "immune")},
        "set bob immune to all but fire", "set bob immune to everything, not immune to fire",
        "set bob immune to everything, full damage from fire", "задать бобу иммунитет ко всему кроме огня",
    ),
    ({"do": "set", "target": "Ghoul", "resists": {"all": "half"}}, "set ghoul half from all, not resists blades"),
    (
        {"do": "effect", "targets": ["Bob"], "effect": {"name": "misty", "resists": dict.fromkeys(BUT_FIRE, "half")}},
        "effect bob misty half from all but fire",
    ),
    ({"do": "set", "target": "Ghoul", "resists": None}, "set ghoul not resists blades"),
    (
        {"do": "set", "target": "Ghoul", "resists": {"blade": 2, "firearm": "half"}},
        "задать гулю получает половину урона от пуль",
    ),
    ({"do": "drop", "target": "Thug 2"}, "drop thug 2", "отобрать у громилы 2"),
    ({"do": "switch", "weapon": "sword"}, "switch to sword", "сменить на sword"),
    (
        {"do": "contest", "between": ["Bob", "Ghoul"], "abilities": ["riding", "piloting"]},
        "contest bob ghoul riding piloting", "contest bob riding ghoul piloting",
    ),
    (
        {"do": "effect", "targets": ["Bob"], "effect": {"name": "aiming", "threshold": -1, "until_attack": True}},
        "bob aiming threshold -1 for one attack",
    ),
    ({"do": "rules", "preset": "horror"}, "rules preset horror", "rules horror", "правила хоррор"),
    ({"do": "rules", "preset": "lethal", "called_shots": False}, "rules lethal called shots off"),
]  # fmt: skip


def in_russian(value):
    if isinstance(value, dict):
        return {key: in_russian(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(in_russian, value)]
    return re.sub("|".join(RUSSIAN), lambda name: RUSSIAN[name[0]], value) if isinstance(value, str) else value


@pytest.mark.parametrize(("line", "command"), [(line, command) for command, *lines in SAID for line in lines])
def test_a_line_as_it_is_said(line, command):
    means(line, command if line.isascii() else in_russian(command), encounter=CRYPT if line.isascii() else SKLEP)


@pytest.mark.parametrize(
    ("line", "each"),
    [
        ("pay thugs 2 athletics", {"do": "pay", "ability": "athletics", "points": 2}),
        ("give the thugs knife", {"do": "give", "weapon": {"type": "knife"}}),
        ("drop thugs", {"do": "drop"}),
        ("gunpoint amos thugs 2", {"do": "gunpoint", "holder": "Amos", "distance": 2}),
    ],
)
def test_a_group_is_a_command_for_each_where_the_core_takes_one(line, each):
    means(line, *({"target": name, **each} for name in THUGS))


def test_a_group_keeps_what_each_already_resists():
    ghoul, thugs = typed_in("set opponents immune to fire")
    assert (ghoul["resists"], thugs["resists"]) == ({"blade": 2, "fire": "immune"}, {"fire": "immune"})
    assert thugs["targets"] == THUGS


@pytest.mark.parametrize(("place", "start"), [("first", 0), ("2", 1), ("to 3", 2), ("last", 3), ("6", 3)])
def test_a_group_moves_side_by_side(place, start):
    fight = Fight(CRYPT)
    order = fight.view()["order"]
    group = [order[0], order[2], order[5]]
    for command in typed_in(f"move {', '.join(group)} {place}"):
        fight.play(command)
    assert fight.view()["order"][start : start + 3] == group


def test_a_bystander_is_left_out_of_a_crowd_that_moves_but_refused_by_name():
    state = state_of(Fight(CRYPT | {"bystanders": [fighter("Clerk")]}))
    assert len(hear("move everyone first", state).commands) == 6
    assert "Clerk" in hear("move bob, clerk first", state).refusal


def cast(*names, **fields):
    return {"investigators": [fighter(names[0], **fields)], "opponents": [fighter(name) for name in names[1:]]}


@pytest.mark.parametrize(
    ("start", "choices"), [("pa", "pass, pay"), ("cha", "charge, chase"), ("sc 4", "scare, scene"), ("от", "отдых")]
)
def test_an_ambiguous_start_is_refused_with_the_choices(start, choices):
    with pytest.raises(ScuffleError, match=f"could be any of: .*{choices}"):
        typed_in(start)


@pytest.mark.parametrize(
    ("line", "lasts"),
    [
        ("effect amos evading threshold 2 for 1 turn", True),
        ("effect amos evading threshold 2 difficulty 2 for 1 turn", True),
        ("effect amos marked for 1 turn", True),
        ("effect amos stunned loses turn for 1 turn", False),
        ("amos dazed for 1 turn", False),
    ],
)
def test_E1_the_turn_that_is_showing_counts_only_for_an_effect_that_acts_on_it(line, lasts):
    state = hear(line, state_of(Fight(CRYPT)), "pass").fight.state
    assert bool(borne(state.find("Amos"))) == lasts
    assert not borne(hear("pass", state, *["pass"] * 5).fight.state.find("Amos"))


def test_the_echo_says_what_an_effect_does_and_who_inflicts_it():
    assert hear("ghoul grabs amos", state_of(Fight(CRYPT))).echo.endswith(
        "grabbed: loses the turn, escaped by Scuffling against 4, a grip, inflicted by Ghoul."
    )


def test_nobody_answers_for_another():
    heard = hear("scare amos 2", state_of(Fight(CRYPT)), "bob answer 1", "amos answer 2")
    assert (heard.refusal, heard.commands[1:]) == (
        "Amos has a question to answer first.",
        [{"do": "answer", "value": "2"}],
    )


@pytest.mark.parametrize("name", ["Scar", "Scare", "Next", "Pay", "Amber", "Fiend", "Chase", "Head", "Break"])
def test_a_fighter_named_like_a_new_word_still_acts_and_is_attacked(name):
    means(f"{name} attacks foe", {"do": "attack", "target": "Foe"}, encounter=cast(name, "Foe"))
    means(f"attack {name}", {"do": "attack", "target": name}, encounter=cast("Ann", name))
    means(f"{name} burning", {"do": "effect", "targets": [name], "effect": "burning"}, encounter=cast("Ann", name))


def test_a_name_hides_no_new_verb():
    scene = cast("Ann", "Scarecrow", "Fiend", "Next")
    means("scare 4", {"do": "scare", "loss": 4}, encounter=scene)
    means("next ann", {"do": "next", "target": "Ann"}, encounter=scene)
    means("end burning on ann", {"do": "end_effect", "targets": ["Ann"], "name": "burning"}, encounter=scene)


@pytest.mark.parametrize("name", ["Hand", "Auto", "Burst", "Eye", "axe head"])
@pytest.mark.parametrize("word", ["", "with"])
def test_a_weapon_named_like_a_choice_is_still_the_weapon(name, word):
    scene = cast("Ann", "Foe", weapons=[{"type": "natural", "name": name}])
    means(f"attack foe {word} {name}", {"do": "attack", "target": "Foe", "weapon": name}, encounter=scene)


def test_a_name_that_ends_like_a_new_word_stays_whole():
    scene = cast("Ann", "Pumpkin Head", "Fire Demon", "Allan")
    means("attack pump head", {"do": "attack", "target": "Pumpkin Head"}, encounter=scene)
    means("damage all, fire dem 2", {"do": "damage", "targets": ["Allan", "Fire Demon"], "amount": 2}, encounter=scene)
    assert typed_in("join Old Fear health 5", scene)[0]["fighters"][0]["name"] == "Old Fear"


def test_an_ability_named_like_a_field_is_still_the_ability():
    scene = cast("Ann", "Foe", abilities={"fear": 4, "routine": 2, "stun": 3})
    means(
        "set ann fear 3 routine 1", {"do": "set", "target": "Ann", "pools": {"fear": 3, "routine": 1}}, encounter=scene
    )
    assert typed_in("set ann weapon knife stun 2", scene)[0]["pools"] == {"stun": 2}
    assert typed_in("set foe fear 3/6", scene)[0]["abilities"]["fear"]["rating"] == 6


def test_breaking_free_of_someone_is_breaking_their_grip():
    fight = Fight(CRYPT)
    fight.play({"do": "effect", "targets": ["Amos"], "effect": "burning"})
    fight.play({"do": "effect", "targets": ["Amos"], "effect": "grabbed", "source": "Ghoul"})
    assert typed_in("break free from the ghoul", fight.save()) == [{"do": "break_free", "name": "grabbed"}]


def test_a_stock_foe_may_join_without_one_of_its_resistances():
    (entry,) = typed_in("join vampire not half from firearms")[0]["fighters"]
    assert entry["resists"]["firearm"] is None


def test_more_of_a_creature_adds_to_what_it_resists_and_copies_no_effect():
    (entry,) = typed_in("join ghoul immune to fire", crypt(effects=["burning"]))[0]["fighters"]
    assert (entry["resists"], entry.get("effects")) == ({"blade": 2, "fire": "immune"}, None)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("attack ghoul hed", 'Did you mean "head"'),
        ("attack ghoul head heart", "twice"),
        ("set ghoul half from spoons", '"spoons" is no kind of damage'),
        ("set ghoul resists firearms", "half, immune or a number"),
        ("bob burning for 2", "for 2 rounds"),
        ("effect bob burnign", 'Did you mean "burning"'),
        ("bob burnign", 'Did you mean "burning"'),
        ("effect amos grabbed ghoul", "what Ghoul does"),
        ("amos is grabbed ghoul", "what Ghoul does"),
        ("ghoul burning amos", "what Amos does"),
        ("ghoul dazed, amos", "what Amos does"),
        ("ghoul poisoned amos damage 1", "what Amos does"),
        ("ghoul and thug 1 grabbed amos", "Only one"),
        ("ghoul grabs", "fighter's name"),
        ("test bob ghoul athletics", "what Ghoul does"),
        ("contest bob ghoul amos athletics", "what Amos does"),
        ("amos pays bob 2 athletics", "what Bob does"),
        ("bob burning badly", 'Did you mean "burning"'),
        ("set ghoul burning immune to fire", 'Did you mean "burning"'),
        ("amos rests", "whole party"),
        ("bob surrenders", "Start with a command"),
        ("ghoul howls for amos", "Start with a command"),
        ("pay amos athletics", "Missing: a number"),
        ("scare 4 5", "twice"),
        ("scare gul 4", "gul"),
        ("chase", "Nobody has just tried to flee"),
        ("remove bystanders", "Nobody of that group"),
        ("ambush everyone", "one side"),
        ("throw knife at ghoul", "knife"),
    ],
)
def test_a_slip_is_named(line, told):
    with pytest.raises(ScuffleError, match=re.escape(told)):
        typed_in(line)


def test_an_unknown_deed_of_one_with_a_power_is_answered_with_that_power():
    kikimora = {"name": "Кикимора", "abilities": {"health": 9}, "powers": [{"name": "Вой"}]}
    with pytest.raises(ScuffleError, match="as in: Вой"):
        typed_in("кикимора воет на Амоса", {**SKLEP, "opponents": [kikimora]})


@pytest.mark.parametrize(("start", "word"), [("test amos", "of"), ("show", "all the"), ("give bob knife", "from")])
def test_a_small_word_said_a_thousand_times_is_refused(start, word):
    assert hear(f"{start} {f'{word} ' * 1000}", state_of(Fight(CRYPT))).refusal
