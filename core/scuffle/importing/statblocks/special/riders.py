"""Reads what comes with a hit: Lethality, a stun, poison, a grab or a lost turn."""

from typing import Any

from scuffle.importing.statblocks.special.phrases import EACH_ROUND, POINTS, Fact, N, is_russian, number, pattern
from scuffle.words import say

LETHALITY_LABEL = "lethality|летальность|смертоносность"
LETHALITY = r"(?:(?:lethality(?: rating)?|летальность|смертоносность):? [lл]?|[lл])([0-9]\*{0,6}[hн]{0,6})"
VENOM = r"(?:poison(?:ous|ed)?|venom(?:ous)?|toxin|яд|ядовит\w*)"
_VENOMOUS = "bite|sting|stinger|fang|venomous|poisoned|укус|жало|клык"
_NAME = r"[a-zа-я-]+(?: [a-zа-я-]+)??"
_VICTIM = r"(?:anyone|anybody|those|they|(?:the |a |its |any )?(?:victim|target|character)s?|жертва|цель)"
# Each way to say "on a hit", with the weapon that it implies.
_ON_A_HIT = (
    (rf"(?:on|after|with) (?:a|each|every) (?:successful )?hit (?:with|from) (?:its|the|a) ({_NAME})[,:] ", ""),
    (r"(?:(?:on|after|with) (?:a|each|every) (?:successful )?hit|при попадании)()[,:]? ", ""),
    (rf"{_VICTIM} (?:hit|struck|wounded|damaged) by (?:its|the|a) ({_NAME}) (?=must|makes?|is|are|loses?|takes?)", ""),
    (rf"{_VICTIM} (?:it )?(?:hits?|struck|wounded)() (?!by)", ""),
    (rf"(?:{_VICTIM} bitten|on a bite,?|укушенн\w+|при укусе,?)() ", "bite|fang|укус|клык"),
    (rf"(?:{_VICTIM} stung|ужаленн\w+)() ", "sting|stinger|жало"),
)
_ABILITIES = {
    "health": "health|здоровь[яе]",
    "athletics": "athletics|атлетик[иа]",
    "scuffling": "scuffling|драк[иа]",
    "stability": "stability|самообладани[яе]",
}
_ABILITY = f"(?P<ability>{'|'.join(_ABILITIES.values())})"
_AGAINST = r",? \(?(?:(?:against|at|vs\.?|против|со|с) )?(?:a )?(?:(?:difficulty|diff\.?|сложност\w+)(?: of)? )?"
_TESTS = (
    rf"(?:difficulty|diff\.?) (?P<n>[1-9]) {_ABILITY} (?:test|roll)",
    rf"{_ABILITY} (?:test|roll){_AGAINST}(?P<n>[1-9])\)?",
    rf"(?:tests?|проверк[ау]) {_ABILITY}{_AGAINST}(?P<n>[1-9])\)?",
)
_MUST = r"(?:must |долж\w+ )?(?:(?:makes?|pass(?:es)?|rolls?|succeeds? (?:at|on|in)) an? |an? |проходит |пройти )?"
# Ways to say that a test avoids what follows, or what came before.
_FAILED = (_MUST + "{},? (?:or|или|иначе) ", "on a failed {}, ", _MUST + "{}[,;:.] (?:on a failure|при провале),? ")
_SPARED = r"[,;]? \(?(?:unless (?:they|the victim|the target) )?" + _MUST + r"{}(?: to (?:avoid|resist)| negates)?\)?$"
_DAMAGE = (
    r"(?:(?:takes?|suffers?|loses?|deals?|does|получа[ею]т|получить|теря[ею]т|потерять|наносит) )?"
    r"(?:an (?:additional|extra) |еще |по )?"
    rf"(?:1?[dдк]6?(?P<die>(?:[+-][0-9])?)|(?P<modifier>[+-][0-9])|(?P<points>{N}))(?: {POINTS})?"
    rf"(?: extra| additional| more)? (?:damage|health|урона|здоровья)"
    rf"(?: {EACH_ROUND},? (?:for|в течение) (?P<rounds>{N}) (?:rounds?|раунд\w+))?"
)
_LOST_TURN = (
    r"(?:loses?|miss(?:es)?) (?:their|its|his|her|the|a|one)(?: next)? (?:turn|action)|"
    r"(?:теря[ею]т|пропуска[ею]т|пропустить|потерять)(?: свой)?(?: следующий)? ход|"
    rf"(?:(?:is|are|be) (?:paraly[sz]ed|stunned|unable to act) for|(?:парализован|оглушен)\w* на) "
    rf"(?P<turns>{N}) (?:rounds?|раунд\w*)"
)
_GRAB = r"(?:is|are|be) (?:grabbed|grappled)|(?:grabs?|grapples?)(?: (?:the|its) (?:victim|target))?|захват|схвачен\w*"


def read_rider(sentence: str, weapon: str | None = None, *, venom: bool = False) -> list[Fact]:
    """`weapon` and `venom` are what a label or a bracket has said. With neither, the words must speak of a hit."""
    if weapon is not None and (match := pattern(LETHALITY).fullmatch(sentence)):
        return [Fact("lethality", "L" + match[1].replace("н", "h").upper(), weapon)]
    if weapon is not None and (match := pattern("(?:stun|оглушение):? ([1-9])").fullmatch(sentence)):
        return [Fact("stun", int(match[1]), weapon)]
    if match := pattern(rf"(?:(?:its |the |его |ее )?({_NAME}) (?:is |(?=ядовит)))?{VENOM}(?: ?[:,—-] | \()").match(
        sentence
    ):
        end = -1 if match[0].endswith("(") and sentence.endswith(")") else None
        sentence, weapon, venom = sentence[match.end() : end], match[1] or weapon, True
    if match := pattern(r" (?:on a (?:successful )?hit|при попадании)$").search(sentence):
        sentence, weapon = sentence[: match.start()], weapon or ""
    for words, implied in _ON_A_HIT:
        if match := pattern(words).match(sentence):
            sentence, weapon = sentence[match.end() :], match[1] or weapon or implied
            break
    if weapon is None and not venom:
        return []
    effect = _effect(pattern(f"^{_VICTIM} ").sub("", sentence), venom)
    return [Fact("inflicts", effect, _VENOMOUS if weapon is None else weapon)] if effect else []


def _check(match: Any) -> dict[str, Any]:
    ability = next(name for name, words in _ABILITIES.items() if pattern(words).fullmatch(match["ability"]))
    return {"ability": ability, "difficulty": int(match["n"])}


def _effect(text: str, venom: bool) -> str | dict[str, Any] | None:
    lang = "ru" if is_russian(text) else "en"
    tests = (pattern(each.format(words)).match(text) for words in _TESTS for each in _FAILED)
    test = next(filter(None, tests), None)
    if test:
        text = pattern(f"^{_VICTIM} ").sub("", text[test.end() :])
    elif test := next(filter(None, (pattern(_SPARED.format(words)).search(text) for words in _TESTS)), None):
        text = text[: test.start()]
    avoid = {"avoid": _check(test)} if test else {}
    if (harm := pattern(_DAMAGE).fullmatch(text)) and (venom or test):
        amount = number(harm["points"]) if harm["points"] else f"d{harm['modifier'] or harm['die'] or '+0'}"
        return {"name": say("import.venom", lang), "damage": amount, "rounds": number(harm["rounds"] or "1"), **avoid}
    if lost := pattern(_LOST_TURN).fullmatch(text):
        name = say("import.venom" if venom else "import.lost_turn", lang)
        return {"name": name, "loses_turn": True, "turns": number(lost["turns"] or "1"), **avoid}
    ways_out = (pattern(rf"(?:{_GRAB}),? \(?(?:an? )?{words} to (?:escape|break free)\)?") for words in _TESTS)
    way_out = next(filter(None, (each.fullmatch(text) for each in ways_out)), None)
    if not (way_out or pattern(_GRAB).fullmatch(text)):
        return None
    escape = _check(way_out) if way_out else {"ability": "scuffling", "difficulty": 4}
    return (
        {"name": "grabbed", "loses_turn": True, "grip": True, "escape": escape, **avoid}
        if way_out or test
        else "grabbed"
    )
