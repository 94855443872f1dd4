"""Reads "takes half damage from firearms", "immune to all weapons except silver" and "regenerates 2 a round"."""

import re
from collections.abc import Sequence

from scuffle.importing.statblocks.labels import lazy, pattern
from scuffle.importing.statblocks.rules.attacks import read_attacks
from scuffle.importing.statblocks.rules.kinds import BUT, LIST, sorted_out
from scuffle.importing.statblocks.rules.phrases import AND, EACH_ROUND, MORE, POINTS, Fact, N, number, plainly, reworded

# The degree of a kind that `all` does not cover.
FULL = "full"
_DAMAGE = r"(?:damage|harm|урон\w*|поврежден\w+|вред\w*)"
_HURT = r"(?:harm|hurt|damage?|wound|affect|injure?)(?:e?[ds])?"
_IT = r"(?: (?:to |against |on |на )?(?:it|them|him|her|ему|ей|им|н?его|н?ее))?"
# Rarer wordings, each put into one that `_STATEMENTS` have.
_PLAINER = (
    (r"\bnon-?(\w+) (weapons|attacks|damage)", r"\2 except \1"),
    (r",? \(?(?:round(?:ed)? up|с округлением вверх)\)?|,? which (?:do|does|deals?) (?:full|normal) damage", ""),
    (r"\b(?:never takes|cannot take) more than", "takes no more than"),
    (r"\bno (?:single |one )?(attack|hit|blow) (?:can )?(\w+(?: it)?) more than", r"any \1 \2 at most"),
    (rf"\b(?:can only be|(?:is )?only) {_HURT} (?:by|with)|(?:can be |is )?{_HURT} only by", "immune to all but"),
    (r"(?:его |ее )?(?:можно ранить|ранить (?:его |ее )?можно|ран[ия]т) только", "неуязвим для всего кроме"),
    (r"\bуязвим\w* только (?:к|для)", "неуязвим для всего кроме"),
    (rf"^only (.+?) (?:can )?{_HURT} (?:it|them|him|her)", r"immune to all but \1"),
    (r"^(?:halves? (?:all |the )?(?:damage from )?|half damage (?!from|vs|against|\())", "half from "),
    (r"\b(?:pass|bounce|glance|sink) [^,]{1,30}, (?:doing|dealing|inflicting)", "do"),
    (r"^reduces (.+) to\b", r"\1 reduced to"),
    (r"^(?:ignores? (?:all )?damage from|(?:immunit\w+|иммунитеты?)(?! ко? )(?: to)?|immune(?! to))", "immune to"),
    (rf"(?:cannot|do(?:es)? not) {_HURT}|ha(?:s|ve) no effect|pass(?:es)? harmlessly through", "do no"),
    (r"(?:is|are) useless|(?:(?:ему|ей|его|ее|на н\w+) )?не (?:нанос|причиня|вред|действу|бер)[еиуюя]т", "do no"),
)
_HALF = (
    r"(?:one-)?half(?: the| of the| normal)?|halved|1/2|½|в?половин\w+|делится пополам|вдвое меньше|в два раза меньше|"
    r"(?:уменьша|снижа)ется вдвое"
)
_AT_MOST = (
    r"at most|no more than|(?:a )?max(?:imum)?(?: of)?|capped at|(?:limited|reduced) to|не более|не больше|максимум|"
    r"(?:уменьша|снижа)ется до"
)
_NONE = (
    rf"no(?! vs| against)|zero|immune|invulnerable|impervious|(?:un|cannot be |not ){_HURT}|не(?:уязв|воспри| получа)"
    r"\w+|иммунитет"
)
_A_HIT = r"(?: (?:per|a|each) (?:hit|attack|blow|shot)| each| за (?:удар|попадание|атаку|выстрел))?"
_DEGREE = (
    rf"(?:(?:only|just|только|лишь|всего) )?(?:(?P<half>{_HALF})|(?:(?:{_AT_MOST}) )?(?P<cap>{N})(?: {POINTS})?|"
    rf"(?P<immune>{_NONE})|(?P<full>full(?! vs| against)|normal|полн\w+|обычн\w+)){_IT}(?: {_DAMAGE})?{_A_HIT}{_IT}"
)
_TAKES = r"(?:takes?|suffers?|resists?|is|are|получа[ею]т)"
_DOES = rf"(?:{_TAKES}|do|does|deals?|inflicts?|causes?|has|have|нанос[ия]т|причиня[ею]т|—)"
_FROM = r"(?:(?:all |the |весь )?(?:damage from|(?:урона? |получа[ею]т )?от) )?"
_EXCEPT = rf"(?:,? \(?(?:{BUT}|unless(?: they are| it is)?(?: made of)?) (?P<{{}}>{LIST})\)?)?"
_BUT, _LATE = (_EXCEPT.replace("{}", name) for name in ("but", "late"))
_STATEMENTS = (
    rf"(?:{_TAKES} )?{_DEGREE} (?:(?:from|(?<!damage )(?<![0-9] )to|by|vs\.?|against|от|ко?|для|против) |\()"
    rf"(?P<list>{LIST})\)?{_BUT}",
    rf"(?:(?:is )?resist(?:s|ant to) )?{_FROM}(?P<list>{LIST}){_BUT},?(?: only)?(?: {_DOES})?{_IT} "
    rf"\(?{_DEGREE}\)?{_LATE}",
    rf"(?:takes?|suffers?|получа[ею]т) (?=.*{_DAMAGE}){_DEGREE}$",
    rf"(?:{_TAKES} )?{_DEGREE} (?P<terse>(?P<list>{LIST}))",
    rf"(?P<past>{LIST}) (?:ignores?|bypass(?:es)?|игнориру[ею]т|пробива[ею]т) "
    r"(?:it|this(?: protection)?|(?:its |the |this )?armou?r|ее|(?:его |ее )?броню)",
    rf"(?:armou?r|броня) {BUT}(?: against| vs\.?| против| от)? (?P<past>{LIST})",
    rf"(?:(?:is|are) )?(?:vulnerab\w+|weak\w*|уязвим\w*|слабост\w)(?: to| к| для)? (?P<weak>{LIST})",
    r"(?:regen(?:erat\w+)?:?|regains?|heals?|recovers?|refresh(?:es)?|регенер\w+:?|восстанавлива[ею]т)"
    rf"(?: at(?: a rate of)?| по| себе)? (?P<regenerates>{N})(?: {POINTS})?(?: lost)?"
    rf"(?: health| hp| damage| здоровь\w)?(?: points?)? {EACH_ROUND}(?: until (?:dead|killed|destroyed))?"
    rf"(?P<more>,? \(?{BUT}(?: not)? {_FROM}{LIST}\)?)?",
    rf"(?:regen(?:erat\w+)?:?|регенерация:?) (?P<regenerates>{N})$",
    r"(?P<lethality>(?:(?:is|are) )?(?:immune to|ignores?) lethality|игнориру[ею]т (?:летальность|смертоносность))",
    # As in "takes half damage from guns, attacks twice a round and regenerates 2".
    r"(?P<attacks>.+?)",
)
_CLAUSES = [lazy(rf"{words}(?=$|,? (?:and|but|и|но|а) |, )", 0) for words in _STATEMENTS]
_JOINER = r"^,? (?:(?:and|but|и|но|а) (?:it )?)?"
# "2 vs bullets" is armour, and "takes 3 damage from fire" may be a weakness.
_IS_A_CAP = (
    r"^(?!.*\b(?:vs|against) (?!it|them|him|her))"
    r"(?=.*\b(?:only|just|most|more than|max\w*|capped|limited|reduced|до|только|лишь|всего|не бол\w+|"
    r"максимум|(?:1|one) (?:point|damage)|1 (?:пункт|единиц\w+|урона)))"
)
_MOST_WORDS = 40


def read_defences(sentence: str, *, is_typed: bool = False) -> list[Fact]:
    """`is_typed` says that the words are known to be about resistances, so that "blades 2" is a cap."""
    facts: list[Fact] = []
    sentence, after_list = reworded(sentence, _PLAINER), False
    while sentence:
        match = next(filter(None, (each.match(sentence) for each in _CLAUSES)), None)
        said = match.groupdict() if match else {}
        # In "immune to fire, blades and clubs do half" nobody can say whose the blades are.
        if not match or (after_list and said.get("list") and not match.start("list")):
            return []
        is_vague = said.get("terse") or (said.get("cap") and not pattern(_IS_A_CAP).search(match[0]))
        if (is_vague and not is_typed) or not (found := _facts(said)):
            return []
        after_list = bool(re.search(AND, said.get("list") or "")) and match.end("list") == match.end()
        facts, sentence = facts + found, pattern(_JOINER).sub("", sentence[match.end() :])
    return facts


def resistances_at(words: Sequence[str]) -> tuple[dict[str, str | int | None], int]:
    """The resistances that typed words begin with, and how many words said so. None is full damage.

    For example, "half from guns , fear 5" gives {"firearm": "half"} and 3.
    """
    for count in range(min(len(words), _MOST_WORDS), 0, -1):
        facts = read_defences(plainly(" ".join(words[:count]).replace(" ,", ",")), is_typed=True)
        if words[count - 1] != "," and {fact.field for fact in facts} == {"resists"}:
            return {kind: None if each == FULL else each for fact in facts for kind, each in fact.value.items()}, count
    return {}, 0


def _facts(said: dict[str, str | None]) -> list[Fact]:
    if attacks := said.get("attacks"):
        return read_attacks(attacks)
    if amount := said.get("regenerates"):
        return [Fact("regenerates", number(amount)), *[MORE] * bool(said.get("more"))]
    if said.get("lethality"):
        return [Fact("ignores_lethality", True)]
    if weakness := said.get("past") or said.get("weak"):
        kinds, tags, other = sorted_out(weakness)
        # A weakness may mean more damage too, so its words stay.
        is_weak = bool(said.get("weak"))
        return [Fact("weak_to", tags), *[MORE] * is_weak] if tags and (is_weak or not (kinds or other)) else []
    degree = number(cap) if (cap := said["cap"]) else next(word for word in ("half", "immune", FULL) if said[word])
    kinds, tags, other = sorted_out(said.get("list", "all"))
    spared, weak_to, other_spared = sorted_out(said.get("but") or said.get("late"))
    if degree == FULL:
        spared, kinds, weak_to, tags = kinds, [], tags, []
    if "all" in spared or (said.get("but") and said.get("late")):
        return []
    facts = [Fact("resists", dict.fromkeys(kinds, degree) | dict.fromkeys(spared, FULL))] if kinds or spared else []
    facts += [Fact("weak_to", weak_to)] if weak_to else []
    return [*facts, MORE] if facts and (tags or other or other_spared) else facts
