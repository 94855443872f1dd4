"""Reads what a power or a hit does: a test to avoid it, damage, lost points, a lost turn, healing or protection.

Each pattern picks its own words out of the sentence, wherever they stand, and fills the slots that its groups name.
The words that no pattern took are `left`, and the caller judges from them whether all was understood.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.importing.ability_names import ability_meant
from scuffle.importing.statblocks.rules.phrases import EACH_ROUND, POINTS, in_numerals, number, pattern
from scuffle.importing.stock import stock_foe
from scuffle.model import ROLES, role_of
from scuffle.words import say

_USUAL = (
    *("health", "athletics", "scuffling", "shooting", "stability", "composure", "sanity", "sense trouble", "fleeing"),
    *("hand-to-hand", "warfare", "fighting"),
    *("здоровье", "атлетика", "драка", "стрельба", "самообладание", "рассудок", *map(str.lower, ROLES["power"])),
)
D = r"[1-9][0-9]?\b"
# An ability stands in angle brackets, under its canonical name.
POOL = rf"({D})(?:[- ]{POINTS})?(?: (?:of|from|de))?(?: (?:its|his|her|their))?(?: <([^>]+)>)?(?: pool)?(?: points?)?"
_AMOUNT = rf"(?<![\w+-])(?:1?[dдк]6?(?: ?[+-] ?[0-9])?\b|[+-][0-9]\b|{D})"
_MORE = r"(?:extra|additional|more|bonus|second|another|further|дополнительн\w+|еще|втор\w+)"
_LOSES = r"(?:los(?:es?|ing)|drain(?:s|ing)?|sap(?:s|ping)?|(?:по)?теря\w+|отнима\w+|отнять|высасыва\w+)"
_FROM = r"(?:\bdifficulty|\bdiff\.?|сложност\w+)(?: of|:)? "
_AGAINST = rf"[,:]? \(?(?:(?:against|at|vs\.?|with|против|со|с) )?(?:a )?(?:{_FROM})?"
_TEST, _THRESHOLD = r"(?:tests?|roll|check|contest|провер\w+|тест\w*)", r"(?:hit threshold|защит\w+|порог\w* попадания)"
_RAISES = r"(?:(?:rais|increas|boost)\w+|(?:повы[шс]|увелич)\w+)(?: (?:its|his|her|their|сво\w+))?"
_RISES = r"(?: (?:rises|increases|is (?:raised|increased)|goes up|повышается|растет))"
_SLOTS = (
    rf"(?P<shock>[1-9])-point <(?P<mind>stability|composure)> {_TEST}",
    rf"{_FROM}(?P<difficulty>[1-9]) <(?P<avoid>[^>]+)>(?: {_TEST})?",
    rf"<(?P<avoid>[^>]+)> {_TEST}(?:{_AGAINST}(?P<difficulty>[1-9])\b\)?)?",
    rf"(?:{_TEST}(?: на)?|rolls) <(?P<avoid>[^>]+)>(?:{_AGAINST}(?P<difficulty>[1-9])\b\)?)?",
    rf"<(?P<avoid>[^>]+)>{_AGAINST}(?P<difficulty>[1-9])\)?(?: {_TEST}|(?=,? (?:or|или|иначе) ))",
    r"(?P<escape>to (?:escape|break free)|чтобы (?:вырваться|освободиться))",
    rf"(?:{_MORE} )?(?:(?P<attacks>[1-9]) )?(?<!the )(?P<again>(?:{_MORE}|"
    rf"(?<=еще 1 )) ?(?:\w+ (?=attack))?(?:attack|action|атак|действ)"
    r"\w*|(?:attack|strike|act)s? (?:again|a second time|once more)|атак\w+ (?:снова|повторно|еще раз))",
    r"(?:regain|heal|recover|restor|regenerat|refresh|восстан|исцел|(?:вы)?леч|регенерир)\w*(?: itself| себе| себя)?"
    rf"(?: for| на)? (?P<heal>{_AMOUNT})(?: {POINTS})?(?: lost)?(?: <(?P<healed>[^>]+)>| damage| урона|\b(?! \w))",
    rf"(?:{_RAISES} {_THRESHOLD} (?:by|на) \+?|{_THRESHOLD}(?:{_RISES} (?:by|на) \+?| \+))(?P<threshold>[1-9])\b",
    rf"(?:\+|adds? )(?P<threshold>[1-9]) (?:(?:to|к) )?(?:its |his |her )?{_THRESHOLD}",
    rf"(?:\+|(?:gain|get|grant|получ)\w* )(?P<armor>[1-9])(?: {POINTS})?(?: to(?: its)?| к)? (?:armou?r|брон\w+)",
    rf"(?:{_RAISES} )?(?:armou?r|брон[яю])(?:{_RISES}? (?:by|на))? [+-]?(?P<armor>[1-9])\b(?<!by .)",
    rf"{_RAISES} (?:armou?r|броню) (?:by|на) (?P<armor>[1-9])\b",
    r"\+(?P<hinders>[1-9]) (?:(?:to|ко?) )?(?:(?:all|their|всем) )*(?:difficult\w+|сложност\w+)(?: (?:on|to) all \w+)?",
    rf"(?P<adds>(?:adds?|adding|добав\w+) |{_MORE} )?(?P<damage>{_AMOUNT})(?: {POINTS})?(?P<extra> {_MORE}| to| к)?"
    rf"(?: its| the)?(?: (?P<fire>fire))? (?:damage|урон\w*)(?P<flame> огнем)?(?P<lasting> {EACH_ROUND})?",
    rf"(?P<adds>{_RAISES}) (?:damage|урон) (?:by|на) \+?(?P<damage>{D})",
    rf"(?:damage|урон):? (?P<damage>{_AMOUNT})",
    rf"{_LOSES} (?:по )?(?P<damage>{_AMOUNT})(?: {POINTS})? <health>(?P<lasting> {EACH_ROUND})?",
    rf"(?:{_LOSES}|(?<=  )(?:and|и)) (?P<takes>{D})(?: {POINTS})? <(?P<taken>(?!health)[^>]+)>",
    r"(?P<stopped>(?:los(?:es?|ing)|miss(?:es)?|skips?|(?<=  )and) (?:their|its|his|her|the|a|1)(?: next)? "
    r"(?:turn|action)|(?:(?:по)?теря\w+|пропус[кт]\w*|(?<=  )и)(?: сво\w+)?(?: следующ\w+)? (?:хода?|действи[ея])|"
    r"(?:paraly[sz]ed|stunned|frozen|unable to act|cannot act|парализован\w*|оглушен\w*)(?= for [1-9]| на [1-9]))",
    r"\b(?:(?P<dazed>dazed|ошеломлен\w*)|(?P<burning>catch(?:es)? fire|set (?:alight|on fire)|загора\w+)|"
    r"(?P<grabbed>grabbed|grappled|grabs?|grapples?|захват|схвачен\w*))\b",
    rf"(?:for|lasts|на|в течение) (?:the next )?(?P<rounds>{D}|a|the(?= next)) (?:next )?(?:round|turn|раунд|ход)\w*",
    r"(?P<until_next_turn>until (?:the start of )?(?:its|his|her) next (?:turn|action)|"
    r"до (?:\w+ ){0,2}следующего хода)",
    r"(?:until the end|for the rest) of the (?:(?P<rounds>round)|scene|fight)|до конца (?:сцены|боя)",
    rf"(?:up to |до )?(?P<area>{D}) (?:\w+ )?(?:targets|victims|foes|opponents|enemies|people|цел(?:ей|и|ям)|"
    rf"противник\w+)",
    r"\b(?P<everyone>every(?:one|body)|(?:all|every|each) (?:target|foe|opponent|enem|investigator|agent|"
    r"hero|listener|witness|victim)\w*|все)\b",
    r"(?P<jump>(?:acts?|go(?:es)?) (?:first|next)|seizes? (?:the )?initiative|действ\w+ (?:перв|следующ)\w+)",
)
VICTIM = r"(?:anyone|anybody|those|they|(?:the |a |its |any )?(?:victim|target|character)s?|жертв\w+|цел[ьи])"
_FILLER = (
    rf"\b(?:{VICTIM}|(?:(?:on|if) (?:a |they |the \w+ )?)?fail\w*|must|makes?|pass(?:es)?|succeeds?(?: at| on| in)?|"
    r"rolls?|an?|or|else|otherwise|and|is|are|be|takes?|suffers?|deals?|does|unless(?= they| the)|to (?:avoid|resist)|"
    r"negates|points?|долж\w+|про(?:ход[ия]т|йти)|если не пройд[еу]т|или|иначе|и|при провале|"
    r"получ\w+|нанос[ия]т|еще|по)\b|[^\w<]"
)


class Workings(NamedTuple):
    """`slots` are the words that each pattern's groups took."""

    slots: dict[str, str]
    left: str


def with_pools(said: str, own: Iterable[str] = ()) -> str:
    """A plain sentence with its numbers in digits, and each ability as "<health>", whatever its Russian ending."""
    names = [*sorted(filter(pattern(r"[\w -]+").fullmatch, {*own} - {*_USUAL, "weapons"}), reverse=True), *_USUAL]
    forms = (f"{name[: max(4, len(name) - 2)]}[а-я]{{0,3}}" if "а" <= name[-1] <= "я" else name for name in names)
    found = pattern(rf"\b(?:({')|('.join(forms)}))\b")
    return found.sub(lambda name: f"<{ability_meant(names[(name.lastindex or 1) - 1])}>", in_numerals(said))


def picked_out(said: str, patterns: Iterable[str] = _SLOTS) -> Workings:
    """A slot is filled once, so the words of a second test or a second damage are left."""
    slots: dict[str, str] = {}
    for words in patterns:
        if (match := pattern(words).search(said)) and slots.keys().isdisjoint(match.re.groupindex):
            slots |= {name: text for name, text in match.groupdict().items() if text}
            said = f"{said[: match.start()]} {said[match.end() :]}"
    return Workings(slots, pattern(_FILLER).sub(" ", said) if patterns is _SLOTS else said)


def summoned(said: str, lang: str) -> tuple[dict[str, Any], str]:
    """The stock foes in "summons 2 zombies", and the rest of the text. Any other creature is left in the text."""
    calls = rf"\b(?:summons?|calls?(?: up)?|raises?|(?:при|вы)з[ыв]\w+) (?:({D})|an?) ([\w -]+?)(?=$|[,.;)]| and )"
    if found := pattern(calls).search(said):
        with suppress(ScuffleError):
            entry = stock_foe(found[2], lang, count=int(found[1] or 1), is_whole=True)
            return {"summons": [entry]}, said.replace(found[0], " ")
    return {}, said


def _amount(words: str) -> int | str:
    """Damage with a sign, as in "+2 damage", is a die with that modifier."""
    return int(words) if words.isdecimal() else "d" + ("".join(pattern("[+-]|(?<=[-+ ])[0-9]").findall(words)) or "+0")


def fields_of(slots: dict[str, str], name: str, lang: str) -> dict[str, Any]:
    """The fields of a power. An effect that has no name of its own is called `name`."""

    def whole(*keys: str) -> dict[str, int]:
        return {key: int(slots[key]) for key in keys if key in slots}

    def role(key: str) -> str:
        return slots[key] if role_of(slots[key]) in (None, "power") else role_of(slots[key]) or ""

    fields: dict[str, Any] = {"attacks": int(slots.get("attacks", 1))} if "again" in slots else {}
    rounds = number(slots["rounds"]) if slots.get("rounds", "").isdecimal() else int("rounds" in slots)
    lasts = {"rounds": rounds} if rounds else {"until_next_turn": True} if "until_next_turn" in slots else {}
    if "shock" in slots:
        fields |= {"avoid": {"ability": "stability", "difficulty": 4}, "takes": {"stability": int(slots["shock"])}}
    if "avoid" in slots:
        fields["avoid"] = {"ability": role("avoid"), "difficulty": int(slots.get("difficulty", 4))}
    if "heal" in slots and slots.get("healed", "health") == "health":
        fields["heal"] = _amount(slots["heal"].lstrip("+"))
    elif slots.get("heal", "").isdecimal():
        fields["refresh"] = {slots["healed"]: int(slots["heal"])}
    if "takes" in slots:
        fields["takes"] = {role("taken"): int(slots["takes"])}
    if own := whole("threshold", "armor"):
        fields["effect"] = {"name": name, **own, **lasts}
    harm = {"damage": _amount(slots["damage"])} if "damage" in slots else {}
    harm |= {"kind": "fire"} if slots.keys() & {"fire", "flame"} else {}
    effect = (harm if "lasting" in slots else {}) | (
        {"difficulty": int(slots["hinders"])} if "hinders" in slots else {}
    )
    fields |= {} if "lasting" in slots else harm
    if "stopped" in slots:
        lasts = lasts if effect else {"turns": rounds or 1}
        fields["inflicts"] = (
            {"name": name if effect else say("import.lost_turn", lang), "loses_turn": True} | effect | lasts
        )
    elif effect:
        fields["inflicts"] = {"name": name, **effect, **lasts}
    elif "grabbed" in slots and "escape" in slots and "avoid" in fields:
        fields["inflicts"] = {"name": "grabbed", "loses_turn": True, "grip": True, "escape": fields.pop("avoid")}
    elif stock := slots.keys() & {"dazed", "burning", "grabbed"}:
        fields["inflicts"] = min(stock)
    area = limits.FIGHTERS if "everyone" in slots else int(slots.get("area", 1))
    return fields | ({"area": area} if area > 1 else {}) | ({"jump": True} if "jump" in slots else {})
