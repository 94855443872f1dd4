"""Every name, number and word of a line that the prompt accepts shows in its command or in its echo.

Good lines of every verb, in both languages, are spoilt at random: a word is put in, swapped or moved. The prompt may
refuse the result. If it accepts it, each name must have a role, and each other word must be in the command or the
echo, or else make a difference to them. Only the small words listed here may count for nothing.
"""

import json
import random
import re
from functools import cache

import pytest
from hypothesis import settings

from scuffle.names import fold
from scuffle.session import Session
from scuffle.words import LANGUAGES, input_words, term
from scuffle_cli.interactive.parsing import verbs
from tests.cli.crypt import crypt, fighter
from tests.cli.hearing import hear

# Each verb's lines in English, then in Russian. A state other than the opening one is named in brackets.
LINES = {
    "attack": ("attack ghoul spend 2 head|amos shoots at the thugs auto support athletics 2|hit ghoul with fist",
               "атака гуля трата 2 в голову|Амос стреляет очередью по гулю|атака гуля сложность 2 урон 1"),
    "throw": ("throw grenade at ghoul and vera", "метнуть гранату в гуля трата 2"),
    "disarm": ("disarm thug 1 spend 3", "обезоружить громилу 1"),
    "charge": ("[held] charge thug 1", "[held] рывок"),
    "wrestle": ("wrestle thug 1 unaware first amos", "борьба с громилой 1 незаметно первый Амос"),
    "break_free": ("[grabbed] break free from the ghoul spend 0", "[grabbed] вырваться из захвата трата 0"),
    "flee": ("flee spend 2 from ghoul|flee ability athletics", "бежать от гуля трата 2"),
    "switch": ("switch fist", "сменить кулаки"),
    "use": ("[spy] use evade 2|[spy] amos uses gaze on ghoul|[spy] gaze thug 1|[spy] bob jumps in|[spy] evade 2 times|"
            "[spy] set up vera spend 2|[offered] strength 2",
            "[spy] применить уклонение 2|[spy] взгляд на гуля|[spy] Боб вне очереди|[spy] поддержать Веру трата 2"),
    "shield": ("[spy] shield with thug 1 spend 2", "[spy] прикрыться громилой 1 трата 2"),
    "powers": ("[spy] powers bob", "[spy] силы Боба"),
    "reload": ("reload spend 1|amos reloads", "перезарядить трата 1"),
    "act": ("act bars the door", "действие запирает дверь"),
    "pass": ("pass|amos passes", "пас"),
    "next": ("[passing] next bob|[passing] bob next", "[passing] следующий Боб"),
    "auto": ("auto|[asked] auto", "авто"),
    "answer": ("[asked] answer 1|[asked] spend 1|[asked] 1", "[asked] ответ 1"),
    "die": ("[rolling] die 4|[rolling] amos die 4", "[rolling] кубик 4"),
    "join": ("join 2 thugs health 5|join investigators Dave health 8 target ghoul", "добавить 2 громил здоровье 5"),
    "gunpoint": ("gunpoint amos ghoul 5|[held] gunpoint thug 1 amos off", "мушка Амос гуль 5"),
    "test": ("test bob athletics 3 spend 2|test amos and bob stability", "проверка Боба атлетика 3 трата 2"),
    "contest": ("contest bob ghoul athletics first bob difficulty 3 5|contest bob ghoul fleeing athletics",
                "состязание Боб гуль атлетика"),
    "chase": ("chase bob ghoul", "погоня Боб гуль"),
    "scare": ("scare amos 3 difficulty 5|scare 4|[spy] scare 4 uncanny|[spy] scare 4 not uncanny", "испуг Амоса на 3"),
    "ambush": ("ambush by investigators|thugs ambush|ambush on the party", "засада на сыщиков"),
    "damage": ("damage ghoul, thug 1 d+3 blunt|damage 3 to ghoul", "урон гулю и громилам 2"),
    "heal": ("heal bob 2", "лечить Боба на 2"),
    "pay": ("pay bob athletics 2|amos pays 2 points of athletics", "Амос платит 2 атлетики"),
    "lose": ("lose bob stability 3|amos loses 3 stability", "Амос теряет 3 самообладания"),
    "refresh": ("refresh bob stability 1", "восполнить Бобу самообладание на 1"),
    "effect": ("ghoul grabbed amos|ghoul dazes bob for 2 rounds|amos grabbed by ghoul|bob burning|set bob dazed|"
               "effect bob poisoned damage 1 for 3 turns avoid health 5|bob cursed difficulty 1|"
               "effect bob warded armor 2 half from guns until next turn",
               "гуль хватает Амоса|Амос схвачен гулем|эффект Боб яд урон 1 на 3 хода|Боб горит"),
    "end_effect": ("[grabbed] end amos grabbed|[grabbed] amos not grabbed", "[grabbed] снять с Амоса захват"),
    "give": ("give bob club damage 2 tags silver|give vera knife from bob|give ghoul power extra action",
             "дать Вере нож от Боба|дать гулю силу яд"),
    "drop": ("drop bob knife|drop thugs|[spy] drop amos power strength", "бросить Боб нож"),
    "set": ("set bob health 5 cover full not surprised|set ghoul half from guns, weak to silver fear 5 target bob|"
            "set ghoul routine claw, bite|set ghoul bite inflicts dazed|set bob armor blade 2 spend 2,1|"
            "set ghoul sensible targets amos, vera flees at 2|set ghoul hidden sanity loss 2 powers venom, strength",
            "задать Бобу здоровье 5 укрытие полное|задать гулю иммунитет к огню|"
            "задать гулю разумно цели Амос, Вера бежит при 2"),
    "rules": ("rules horror stay down on|rules", "правила хоррор"),
    "move": ("move bob 1|move thugs last", "переставить Боба первым"),
    "interrupt": ("interrupt bob", "вмешаться Боб"),
    "remove": ("remove thug 1 ghoul", "убрать гуля"),
    "undo": ("undo", "отменить"),
    "redo": ("redo", "вернуть"),
    "aid": ("[won] aid bob 2 by vera|[won] vera treats bob|[won] aid everyone", "[won] перевязать Боба помогает Вера"),
    "calm": ("[won] calm bob 1 by vera", "[won] Вера успокаивает Боба"),
    "rest": ("[won] rest 3 days|[won] the party rests|[won] rest case|[won] rest 2 hours without care",
             "[won] отдых на три дня|[won] отдых 30 минут с уходом"),
    "scene": ("[won] scene 2 cultists and a zombie", "[won] сцена шесть громил"),
    "odds": ("odds ghoul spend 2 head", "шансы гуль"),
    "show": ("show bob ghoul", "показать Боба"),
    "order": ("order", "порядок"),
    "log": ("log 1", "журнал 1"),
    "dice": ("dice real", "кубики свои"),
    "finish": ("[won] finish", "[won] доиграть"),
    "save": ("save other.json", "сохранить другое.json"),
    "export": ("export party.json", "экспорт отряд.json"),
    "help": ("help attack|help break free", "помощь атака"),
    "quit": ("quit", "выход"),
}  # fmt: skip
NAMES = {"en": ("Amos", "Bob", "Ghoul", "Thug", "Vera"), "ru": ("Амос", "Боб", "Гуль", "Громила", "Вера")}
SPARE = {
    "en": "amos bob ghoul vera thugs 7 9 not and by from twice quietly burning knife athletics half",
    "ru": "Амос Боба гулем Вера громил 7 9 не и от дважды тихо горит нож атлетика половина",
}
SMALL = {
    *"a an and at by for from in is of on out the to with points spend free".split(),  # noqa: SIM905
    *"в и из к на от по с у силу".split(),  # noqa: SIM905
}
FREE_TEXT = ("what", "reason", "notes", "name", "tags", "weak_to", "routine")


@cache
def state(lang, moment):
    amos, bob, ghoul, thug, vera = NAMES[lang]
    scene = crypt(amos, bob, ghoul, thug)
    scene["investigators"].append(fighter(vera, abilities={"medic": 6, "shrink": 4, "stability": 5}))
    scene["investigators"][1]["abilities"] |= {name: {"rating": 12, "pool": 3} for name in ("health", "stability")}
    scene["rules"] |= {"order": "passing"} if moment == "passing" else {}
    if moment in ("spy", "offered"):
        gaze = {"name": "взгляд" if lang == "ru" else "gaze", "cost": 2, "takes": {"athletics": 1}}
        scene["rules"], scene["opponents"][1]["mook"] = {"preset": "spy", "sanity": True}, True
        scene["investigators"][0]["powers"] = [gaze, "strength"]
        scene["investigators"][0]["abilities"] |= {"scuffling": 8, "athletics": 8, "magic": 6}
    fight = Session.open(scene)
    for command in {
        "": [],
        "held": [{"do": "gunpoint", "holder": f"{thug} 1", "target": amos, "distance": 3},
                 {"do": "interrupt", "target": amos}],
        "grabbed": [{"do": "effect", "targets": [amos], "effect": "grabbed", "source": ghoul}],
        "passing": [],
        "spy": [],
        "offered": [{"do": "attack", "target": ghoul, "spend": 0}, *[{"do": "die", "face": 5}] * 2],
        "asked": [{"do": "scare", "targets": [amos], "loss": 2}],
        "rolling": [{"do": "test", "target": amos, "ability": "athletics", "spend": 0}],
        "won": [{"do": "set", "targets": [ghoul, *(f"{thug} {n}" for n in "123")], "surrendered": True}],
    }[moment]:  # fmt: skip
        fight.play(command)
    return fight.state


def good_lines(verb, lang):
    for line in LINES[verb][lang == "ru"].split("|"):
        moment, words = re.fullmatch(r"(?:\[(\w+)\] )?(.*)", line).groups("")
        yield state(lang, moment), words.split()


def spoilt(words, lang, dice):
    words = words[:]
    for _ in range(dice.choice((1, 1, 2))):
        at, how = dice.randrange(len(words)), dice.random()
        new = words.pop(at) if how < 0.15 and len(words) > 1 else dice.choice(SPARE[lang].split())
        at = dice.randrange(len(words) + 1)
        words[at : at + (how > 0.75)] = [new]
    return words


def outcome(words, before, lang):
    heard = hear(" ".join(words), before, lang=lang)
    return None if heard.refusal else (heard.commands, fold(heard.echo))


def values(value, field=""):
    """Each value in these commands, with its field."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else ((field, item) for item in value):
            yield from values(item, key)
    else:
        yield field, fold(str(value))


def has_a_role(name, commands, echo):
    """A name that is swallowed by an ability or an effect has none, and a source that is never mentioned has none."""
    if not commands or commands[0]["do"] in ("ambush", "rest", "break_free"):
        # These are played by the fighter's side, and by the name of the fighter's grip.
        return bool(commands) or name[:3] in echo
    return any(
        name[:3] in value if field in FREE_TEXT else re.fullmatch(rf"{name}( \d+)?", value)
        for field, value in values(commands)
        if field != "source" or name in echo
    )


@cache
def meanings(word):
    """The word, and what it stands for in commands and in either language."""
    topics = ("file", "spoken", "verb", "field", "crowd", "inflict", "recovery", "power")
    found = {name for topic in topics for name, others in input_words(topic).items() if word in map(fold, others)}
    found |= {name for name in ("athletics", "health", "stability") if term("ability", name, "ru").lower() == word}
    found |= set() if word.isascii() else {word[: max(4, len(word) - 2)]}
    return {word, *found, *(verb for verb in verbs.VERBS for lang in LANGUAGES if verbs.spelling(verb, lang) == word)}


def dropped(words, before, lang):
    if (result := outcome(words, before, lang)) is None:
        return
    shown = fold(json.dumps(result, ensure_ascii=False))
    for at, word in enumerate(fold(word).strip(",") for word in words):
        if name := next((name for name in map(fold, NAMES[lang]) if word.startswith(name[:3])), None):
            is_subject = name == fold(before.awaited.name) and name in result[1] + name * (at == 0)
            shows = is_subject or has_a_role(name, *result)
        elif word.isdecimal():
            shows = re.search(rf"(?<!\d){word}(?!\d)", shown)
        else:
            is_verb = at == 0 and any(verbs.is_verb(word, verb) for verb in verbs.VERBS)
            shows = is_verb or word in SMALL or any(meaning in shown for meaning in meanings(word))
        if not shows and (name or outcome(words[:at] + words[at + 1 :], before, lang) == result):
            yield word


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("verb", verbs.VERBS)
def test_nothing_in_an_accepted_line_is_dropped(verb, lang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dice, found = random.Random(verb), {}
    for before, words in good_lines(verb, lang):
        refusal = hear(" ".join(words), before, lang=lang).refusal
        assert not refusal or verb in ("undo", "redo"), words
        for line in (words, *(spoilt(words, lang, dice) for _ in range(settings().max_examples // 3))):
            if lost := [*dropped(line, before, lang)]:
                found[" ".join(line)] = lost
    assert not found
