"""Reads "takes half damage from firearms", "immune to all weapons except silver" and "regenerates 2 a round"."""

import re

from scuffle.importing.statblocks.rules.kinds import BUT, LIST, sorted_out
from scuffle.importing.statblocks.rules.phrases import AND, EACH_ROUND, MORE, POINTS, Fact, N, number, pattern

# The degree of a kind that `all` does not cover.
FULL = "full"
_EXCEPT = (
    rf"(?:,? \(?(?:{BUT}|unless(?: they are| it is)?(?: made of)?) (?P<but>{LIST})"
    r"(?:,? which (?:do|does|deals?) (?:full|normal) damage)?\)?)?"
)
_DAMAGE = r"(?:damage|harm|урон\w*|поврежден\w+|вред\w*)"
_ROUNDED = r"(?:,? \(?(?:round(?:ed)? up|с округлением вверх)\)?)?"
_A_HIT = r"(?: (?:per|a|each) (?:hit|attack|blow|shot)| each| за (?:удар|попадание|атаку|выстрел))?"
_AMOUNT = (
    r"(?:(?:only|just|только|лишь|всего) )?"
    r"(?:(?P<half>(?:one-)?half(?: the| of the| normal)?|1/2|½|половин\w+|вдвое меньше|в два раза меньше)|"
    r"(?P<immune>no|zero)|(?P<full>full|normal|полн\w+|обычн\w+)|"
    rf"(?:at most |no more than |(?:a )?max(?:imum)?(?: of)? |не более |не больше |максимум )?"
    rf"(?P<cap>{N})(?: {POINTS})?)(?: {_DAMAGE})?{_A_HIT}{_ROUNDED}"
)
# "2 vs bullets" is armour, and "takes 3 damage from fire" may be a weakness.
_IS_A_CAP = (
    r"^(?!.*\b(?:vs|against) (?!it|them|him|her))"
    r"(?=.*\b(?:only|just|most|more than|max\w*|capped|limited|reduce[ds]|до|только|лишь|всего|не бол\w+|"
    r"максимум|(?:1|one) (?:point|damage)|1 (?:пункт|единиц\w+|урона)))"
)
_TO_IT = r"(?: (?:to|against) (?:it|them|him|her)| (?:it|them|him|her|ему|ей|им))?"
_FROM = r"(?:(?:all |the |весь )?(?:damage from|урона? от) )?"
_END = r"(?=$|,? (?:and|but|и|но|а) |, )"
# Each statement, with the degree that it means unless it names one.
_STATEMENTS: tuple[tuple[str, str | None], ...] = (
    (
        rf"(?:(?:takes?|suffers?|получа[ею]т) )?{_AMOUNT} (?:from|vs\.?|against|от) (?P<list>{LIST})"
        rf"{_ROUNDED}{_EXCEPT}",
        None,
    ),
    (rf"(?:takes?|suffers?|получа[ею]т) (?=.*{_DAMAGE}){_AMOUNT}$", None),
    (rf"получа[ею]т от (?P<list>{LIST}){_EXCEPT},? {_AMOUNT}", None),
    (rf"от (?P<list>{LIST}){_EXCEPT},? получа[ею]т {_AMOUNT}", None),
    (
        rf"{_FROM}(?P<list>{LIST}){_EXCEPT},? (?:(?:is |are )?halved|(?:уменьша|снижа)ется вдвое|делится пополам)"
        rf"{_ROUNDED}",
        "half",
    ),
    (rf"(?:takes )?(?:half damage|половина урона) \((?P<list>{LIST})\)", "half"),
    (rf"halves? {_FROM}(?P<list>{LIST}){_ROUNDED}{_EXCEPT}", "half"),
    (
        rf"{_FROM}(?P<list>{LIST}){_EXCEPT},? "
        r"(?:(?:is )?(?:capped at|limited to|reduced to)|(?:уменьша|снижа)ется до) "
        rf"(?P<cap>{N})(?: points?| пункт\w+)?{_A_HIT}",
        None,
    ),
    (rf"reduces {_FROM}(?P<list>{LIST}) to (?P<cap>{N})(?: points?)?{_A_HIT}{_EXCEPT}", None),
    (
        rf"no (?:single |one )?(?:attack|hit|blow) (?:can )?(?:do|does|deals?|inflicts?){_TO_IT} more than "
        rf"(?P<cap>{N})(?: {POINTS})?(?: {_DAMAGE})?{_TO_IT}",
        None,
    ),
    (rf"(?:(?:is )?resistant to |resists )?(?P<list>{LIST}) \((?:half(?: damage)?|половина(?: урона)?)\)", "half"),
    (
        rf"(?P<past>{LIST}) (?:ignores?|bypass(?:es)?|игнориру[ею]т|пробива[ею]т) "
        r"(?:it|this(?: protection)?|(?:its |the |this )?armou?r|ее|(?:его |ее )?броню)",
        None,
    ),
    (rf"armor {BUT}(?: against| vs\.?| против| от)? (?P<past>{LIST})", None),
    (
        r"(?:(?:is|are) )?(?:(?:immune|invulnerable|impervious) to|ignores?(?: all)? damage from|"
        r"(?:unharmed|unaffected|(?:cannot be|not) (?:harmed|hurt|damaged|wounded|affected)) by|"
        rf"(?:неуязвим|невосприимчив)\w* (?:к|ко|для)|иммунитет ко?|не получа[ею]т урона от) "
        rf"(?P<list>{LIST}){_EXCEPT}",
        "immune",
    ),
    (
        rf"(?P<list>{LIST}){_EXCEPT},? (?:only )?"
        rf"(?:do|does|deals?|inflicts?|causes?|нанос[ия]т|причиня[ею]т|—){_TO_IT} "
        rf"{_AMOUNT}{_TO_IT}"
        rf"(?:,? \(?{BUT} (?P<late>{LIST})\)?)?",
        None,
    ),
    (
        rf"(?P<list>{LIST})(?: ему| ей| им| его| ее| на него| на нее)? "
        r"(?:(?:cannot|do(?:es)? not) (?:harm|hurt|affect)|"
        r"ha(?:s|ve) no effect(?: on)?|pass(?:es)? harmlessly through|(?:is|are) useless|"
        rf"не (?:нанос[ия]т|причиня[ею]т|вред[ия]т|действу[ею]т|бер[еу]т)){_TO_IT}(?: урона| вреда)?",
        "immune",
    ),
    (
        r"(?:can only be (?:harmed|hurt|damaged|wounded) (?:by|with)|"
        r"(?:can be |is )?(?:harmed|hurt|damaged) only by|(?:is )?only (?:harmed|hurt|damaged) by|"
        r"(?:его |ее )?(?:можно ранить|ранить (?:его |ее )?можно|ранит|ранят) только|"
        rf"уязвим\w* только (?:к|для)) (?P<but>{LIST})",
        "immune",
    ),
    (rf"only (?P<but>{LIST}) (?:can )?(?:harms?|hurts?|damages?) (?:it|them|him|her)", "immune"),
    (rf"(?:(?:is|are) )?(?:(?:vulnerable|weak) to|уязвим\w* (?:к|для)) (?P<weak>{LIST})", None),
    (
        r"(?:regenerat(?:es?|ion:?)|regains?|regen:?|heals?|recovers?|refresh(?:es)?|"
        r"регенерир\w+|регенерация:?|восстанавлива[ею]т)(?: at(?: a rate of)?| по| себе)? "
        rf"(?P<regenerates>{N})(?: {POINTS})?(?: lost)?(?: (?:health|hp|damage|здоровь\w))?(?: points?)? {EACH_ROUND}"
        rf"(?: until (?:dead|killed|destroyed))?(?P<more>,? \(?(?:{BUT}|but not) {_FROM}{LIST}\)?)?",
        None,
    ),
    (rf"(?:regen(?:erates|eration)?:?|регенерация:?) (?P<regenerates>{N})$", None),
    (
        r"(?P<lethality>(?:(?:is|are) )?(?:immune to|ignores?) lethality|игнориру[ею]т (?:летальность|смертоносность))",
        None,
    ),
)


def read_defences(sentence: str) -> list[Fact]:
    facts: list[Fact] = []
    start, after_list = 0, False
    sentence = pattern(r"\bnon-?(\w+) (weapons|attacks|damage)").sub(r"\2 except \1", sentence)
    sentence = pattern(r"\b(?:never takes|cannot take) more than").sub("takes no more than", sentence)
    while start < len(sentence):
        tried = ((pattern(words + _END).match(sentence, start), degree) for words, degree in _STATEMENTS)
        match, degree = next((each for each in tried if each[0]), (None, None))
        # In "immune to fire, blades and clubs do half" nobody can say whose the blades are.
        if not match or (after_list and "list" in match.re.groupindex and match.start("list") == start):
            return []
        if match.groupdict().get("cap") and not pattern(_IS_A_CAP).search(match[0]):
            return []
        if not (found := _facts(match.groupdict(), degree)):
            return []
        facts += found
        after_list = bool(re.search(AND, match.groupdict().get("list") or "")) and match.end("list") == match.end()
        joiner = pattern(r",? (?:and|but|и|но|а) (?:it )?|, |").match(sentence, match.end())
        start = joiner.end() if joiner else len(sentence)
    return facts


def _facts(said: dict[str, str | None], degree: str | int | None) -> list[Fact]:
    if amount := said.get("regenerates"):
        return [Fact("regenerates", number(amount)), *[MORE] * bool(said.get("more"))]
    if said.get("lethality"):
        return [Fact("ignores_lethality", True)]
    if said.get("past"):
        kinds, tags, other = sorted_out(said["past"])
        return [] if kinds or other else [Fact("weak_to", tags)]
    if said.get("weak"):
        # It may mean more damage too, so the words stay.
        tags = sorted_out(said["weak"])[1]
        return [Fact("weak_to", tags), MORE] if tags else []
    cap = said.get("cap")
    degree = number(cap) if cap else next((word for word in ("half", "immune", FULL) if said.get(word)), degree)
    kinds, tags, other = sorted_out(said["list"]) if "list" in said else (["all"], [], False)
    spared, weak_to, other_spared = sorted_out(said.get("but") or said.get("late"))
    if degree == FULL:
        if "all" in kinds:
            return []
        kinds, spared, weak_to, tags = [], kinds, tags, []
    if "all" in spared or (said.get("but") and said.get("late")):
        return []
    facts = [Fact("resists", dict.fromkeys(kinds, degree) | dict.fromkeys(spared, FULL))] if kinds or spared else []
    facts += [Fact("weak_to", weak_to)] if weak_to else []
    return [*facts, MORE] if facts and (tags or other or other_spared) else facts
