"""Reads "takes half damage from firearms", "immune to all weapons except silver" and "regenerates 2 a round"."""

import re

from scuffle.importing.statblocks.special.phrases import (
    AND,
    EACH_ROUND,
    MORE,
    POINTS,
    Fact,
    N,
    is_russian,
    number,
    pattern,
)

# The degree of a kind that `all` does not cover.
FULL = "full"
_NOUN = r"(?:weapons?|attacks?|damage|ones|оружи\w+|атак\w*|урон\w*|удар\w*)"
_KINDS: dict[str, tuple[str, ...]] = {
    r"firearms?|guns?|gunfire|gunshots?|bullets?|огнестрел\w*|пул(?:и|ь|ям|ями)": ("firearm",),
    r"arrows|стрел(?:ы|ам|ами)?": ("missile",),
    r"shooting|ranged|projectiles?|стрельб\w+|выстрел\w+": ("firearm", "missile"),
    r"blades|bladed|edged|knives|клинк\w+|режущ\w+|ножи|ножей": ("blade",),
    r"blunt|clubs|bludgeoning|дробящ\w+|тупо\w+": ("blunt",),
    r"unarmed|fists|punches|кулак\w+|безоружн\w+": ("unarmed",),
    r"холодн\w+": ("blade", "blunt"),
    r"melee|hand-to-hand|рукопашн\w+": ("blade", "blunt", "unarmed", "natural"),
    r"fire|flames?|огонь|огн(?:я|ю|ем)|плам\w+": ("fire",),
    r"explosions?|explosives?|blasts?|взрыв\w*": ("blast",),
    rf"physical|normal|mundane|ordinary|conventional|everything(?: else)?|{_NOUN}|всего|всему|физическ\w+|обычн\w+": (
        "all",
    ),
}
# What a weapon may be made of, as its tag in English and in Russian.
_TAGS = {
    r"silver(?:ed)?(?: bullets)?|серебр\w+(?: пул\w+)?": ("silver", "серебро"),
    r"(?:cold )?iron|(?:холодн\w+ )?желез\w+": ("iron", "железо"),
    r"wood(?:en)?|дерев\w+": ("wood", "дерево"),
    r"salt|сол[ьи]|солью": ("salt", "соль"),
    r"magic(?:al)?|enchanted|маги\w+|волшебн\w+|зачарованн\w+": ("magic", "магия"),
    r"blessed|holy|освященн\w+": ("blessed", "освящённое"),
}
# No damage is of these kinds, so they are the GM's.
_OTHERS = (
    r"poisons?|diseases?|cold|electricity|acid|gas|fear|pain|drowning|radiation|яд\w*|болезн\w+|холод[уа]?|"
    r"электричеств\w+|кислот\w+|страх\w*|бол[ьи]"
)
_ALL = r"(?:(?:all|any|вс[еяю]\w*|люб\w+) )?(?:(?:other|остальн\w+|проч\w+) )?"
_WORD = f"(?:{'|'.join([*_TAGS, *_KINDS, _OTHERS])})"
_ITEM = rf"{_ALL}{_WORD}(?: {_NOUN})?\b"
# A list is looked at word by word only once its sentence has matched.
_LIST = rf"{_ITEM}(?:{AND}{_ITEM}){{0,7}}"
_BUT = r"(?:except|but|save|other than|кроме|за исключением)(?: for| from| by)?"
_EXCEPT = rf"(?:,? \(?{_BUT} (?P<but>{_LIST})\)?)?"
_DAMAGE = r"(?:damage|harm|урон\w*|поврежден\w+|вред\w*)"
_ROUNDED = r"(?:,? \(?(?:round(?:ed)? up|с округлением вверх)\)?)?"
_AMOUNT = (
    r"(?:(?:only|just|только|лишь) )?(?:(?P<half>half(?: the| of the| normal)?|половин\w+|вдвое меньше)|"
    r"(?P<immune>no|zero)|(?P<full>full|normal|полн\w+|обычн\w+)|"
    rf"(?:at most |no more than |a maximum of |не более |не больше |максимум )?(?P<cap>{N})(?: {POINTS})?)"
    rf"(?: {_DAMAGE})?(?: (?:per|a|each) (?:hit|attack|blow)| за (?:удар|попадание|атаку))?"
    rf"{_ROUNDED}"
)
# "2 vs bullets" is armour, and "takes 3 damage from fire" may be a weakness.
_IS_A_CAP = (
    r"^(?!.*\b(?:vs|against) (?!it|them|him|her))(?=.*\b(?:only|just|most|more than|maximum|только|лишь|не бол\w+|"
    r"максимум|(?:1|one) (?:point|damage)|1 (?:пункт|единиц\w+|урона)))"
)
_TO_IT = r"(?: (?:to|against) (?:it|them|him|her)| (?:it|them|him|her|ему|ей|им))?"
_END = r"(?=$|,? (?:and|but|и|но|а) |, )"
# Each statement, with the degree that it means unless it names one.
_STATEMENTS: tuple[tuple[str, str | None], ...] = (
    (
        rf"(?:(?:takes?|suffers?|получа[ею]т) )?{_AMOUNT} (?:from|vs\.?|against|от) (?P<list>{_LIST})"
        rf"{_ROUNDED}{_EXCEPT}",
        None,
    ),
    (rf"(?:damage from|урон от) (?P<list>{_LIST}) (?:is halved|(?:уменьша|снижа)ется вдвое){_ROUNDED}", "half"),
    (rf"(?:(?:is )?resistant to |resists )?(?P<list>{_LIST}) \((?:half(?: damage)?|половина(?: урона)?)\)", "half"),
    (
        rf"(?P<past>{_LIST}) (?:ignores?|bypass(?:es)?|игнориру[ею]т|пробива[ею]т) "
        r"(?:it|this|(?:its |the |this )?armou?r|ее|(?:его |ее )?броню)",
        None,
    ),
    (rf"armor {_BUT}(?: against| vs\.?| против| от)? (?P<past>{_LIST})", None),
    (
        r"(?:(?:is|are) )?(?:(?:immune|invulnerable|impervious) to|(?:unharmed|cannot be (?:harmed|hurt)) by|"
        rf"(?:неуязвим|невосприимчив)\w* (?:к|ко|для)|иммунитет ко?|не получа[ею]т урона от) "
        rf"(?P<list>{_LIST}){_EXCEPT}",
        "immune",
    ),
    (
        rf"(?P<list>{_LIST}){_EXCEPT},? (?:only )?(?:do|does|deals?|inflicts?|нанос[ия]т){_TO_IT} {_AMOUNT}{_TO_IT}"
        rf"(?:,? \(?{_BUT} (?P<late>{_LIST})\)?)?",
        None,
    ),
    (
        rf"(?P<list>{_LIST}) (?:cannot (?:harm|hurt)|ha(?:s|ve) no effect(?: on)?|не (?:нанос[ия]т|причиня[ею]т))"
        rf"{_TO_IT}(?: урона| вреда)?",
        "immune",
    ),
    (
        r"(?:can only be (?:harmed|hurt|damaged|wounded) (?:by|with)|can be (?:harmed|hurt|damaged) only by|"
        rf"уязвим\w* только (?:к|для)) (?P<but>{_LIST})",
        "immune",
    ),
    (rf"only (?P<but>{_LIST}) (?:can )?(?:harms?|hurts?|damages?) (?:it|them|him|her)", "immune"),
    (rf"(?:(?:is|are) )?(?:(?:vulnerable|weak) to|уязвим\w* (?:к|для)) (?P<weak>{_LIST})", None),
    (
        r"(?:regenerat(?:es?|ion:?)|regains?|heals?|recovers?|регенерир\w+|регенерация:?|восстанавлива[ею]т) "
        rf"(?P<regenerates>{N})(?: {POINTS})?(?: (?:health|здоровь\w))?(?: points?)?(?: {EACH_ROUND}|/round|/раунд)",
        None,
    ),
    (rf"(?:regenerat(?:es|ion:?)|регенерация:?) (?P<regenerates>{N})$", None),
    (
        r"(?P<lethality>(?:(?:is|are) )?(?:immune to|ignores?) lethality|игнориру[ею]т (?:летальность|смертоносность))",
        None,
    ),
)
_ARMOR = rf"[+-]?[0-9]++ (?:vs\.?|versus|against|против|от) (?:{_LIST}|all|any)"


def read_defences(sentence: str) -> list[Fact]:
    facts: list[Fact] = []
    start, after_list = 0, False
    sentence = pattern(r"\bnon-?(\w+) (weapons|attacks|damage)").sub(r"\2 except \1", sentence)
    while start < len(sentence):
        tried = ((pattern(words + _END).match(sentence, start), degree) for words, degree in _STATEMENTS)
        match, degree = next((each for each in tried if each[0]), (None, None))
        # In "immune to fire, blades and clubs do half" nobody can say whose the blades are.
        if not match or (after_list and "list" in match.re.groupindex and match.start("list") == start):
            return []
        if match.groupdict().get("cap") and not pattern(_IS_A_CAP).search(match[0]):
            return []
        if not (found := _facts(match.groupdict(), degree, is_russian(sentence))):
            return []
        facts += found
        after_list = bool(re.search(AND, match.groupdict().get("list") or "")) and match.end("list") == match.end()
        joiner = pattern(r",? (?:and|but|и|но|а) (?:it )?|, |").match(sentence, match.end())
        start = joiner.end() if joiner else len(sentence)
    return facts


def is_plain_armor(value: str) -> bool:
    """Whether armour such as "-2 vs bullets, -1 vs blades" says nothing but its points and their kinds."""
    whole = pattern(rf"{_ARMOR}(?:(?:{AND}|; ){_ARMOR}){{0,7}}\.?").fullmatch(value)
    return whole is not None and not pattern(rf"\b(?:{'|'.join([*_TAGS, _OTHERS])})\b").search(value)


def tags_in(name: str) -> list[str]:
    """A "silver knife" is silver."""
    words, tag = next(iter(_TAGS.items()))
    return [tag[is_russian(name)]] if pattern(rf"(?:{words}) \w").match(name) else []


def _sorted_out(items: str | None, russian: bool) -> tuple[list[str], list[str], bool]:
    """A list's kinds of damage, its tags, and whether it has anything else."""
    kinds: list[str] = []
    tags: list[str] = []
    other = False
    for item in re.split(AND, items) if items else ():
        meanings = (key for key in (*_TAGS, *_KINDS) if pattern(rf"{_ALL}(?:{key})(?: {_NOUN})?").fullmatch(item))
        key = next(meanings, "")
        kinds += _KINDS.get(key, ())
        tags += [_TAGS[key][russian]] if key in _TAGS else []
        other = other or not key
    return kinds, tags, other


def _facts(said: dict[str, str | None], degree: str | int | None, russian: bool) -> list[Fact]:
    if amount := said.get("regenerates"):
        return [Fact("regenerates", number(amount))]
    if said.get("lethality"):
        return [Fact("ignores_lethality", True)]
    if said.get("past"):
        kinds, tags, other = _sorted_out(said["past"], russian)
        return [] if kinds or other else [Fact("weak_to", tags)]
    if said.get("weak"):
        # It may mean more damage too, so the words stay.
        tags = _sorted_out(said["weak"], russian)[1]
        return [Fact("weak_to", tags), MORE] if tags else []
    cap = said.get("cap")
    degree = number(cap) if cap else next((word for word in ("half", "immune", FULL) if said.get(word)), degree)
    kinds, tags, other = _sorted_out(said["list"], russian) if "list" in said else (["all"], [], False)
    spared, weak_to, other_spared = _sorted_out(said.get("but") or said.get("late"), russian)
    if degree == FULL:
        kinds, spared, weak_to, tags = [], kinds, tags, []
    if "all" in spared or (said.get("but") and said.get("late")):
        return []
    facts = [Fact("resists", dict.fromkeys(kinds, degree) | dict.fromkeys(spared, FULL))] if kinds or spared else []
    facts += [Fact("weak_to", weak_to)] if weak_to else []
    return [*facts, MORE] if facts and (tags or other or other_spared) else facts
