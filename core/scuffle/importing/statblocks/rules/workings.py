"""Reads what a power or a hit does: a test to avoid it, damage, lost points, a lost turn, healing or protection.

A text is first put `in_plain_words`, which are the same for every language. Each pattern then picks its own words out
of it, wherever they stand, and fills the slots that its groups name. The words that no pattern took are left over, and
the caller judges from them whether all was understood.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any

from scuffle import limits
from scuffle.importing.ability_names import ability_meant
from scuffle.importing.statblocks.labels import lazy, pattern, said
from scuffle.importing.statblocks.rules.phrases import EACH_ROUND, N, number
from scuffle.model import role_of
from scuffle.names import fold
from scuffle.words import say
from scuffle.words.lexicon import topic

# Stands where a pattern took its words.
TAKEN = "§"
_MEANINGS = {fold(word): meaning for meaning, words in topic("workings").items() for word in words}
_WORD = lazy(rf"<[^>]+>|\b{said('workings')}(?!\w)", 0)
# These few words are seldom amounts.
_NUMERAL = lazy(rf"\b(?!(?:an?|once|twice|both|дважды)\b){N}", 0)
_ABILITIES = [word for name, words in topic("abilities").items() if name != "weapons" for word in (name, *words)]
_ROLES = [word for name in ("stability", "sanity", "power") for word in topic("roles")[name]]
_USUAL = frozenset(map(fold, (*_ABILITIES, *_ROLES, "stability", "sense trouble", "fleeing")))
D = r"[1-9][0-9]?\b"
# An ability stands in angle brackets, under its canonical name.
POOL = rf"({D})(?:[- ]point)?(?: of| from)?(?: its)?(?: <([^>]+)>)?(?: pool)?(?: point)?"
_AMOUNT = rf"(?<![\w+-])(?:1?[dдкw]6?(?: ?[+-] ?[0-9])?\b|[+-][0-9]\b|{D})"
_SMALL = r"(?: (?:point|of|from|for|to|on|in|all|its|own|the|a|next|lost|it|up to))*"
_AGAINST = r"[,:]? \(?(?:(?:against|at|with|of) )?(?:a )?(?:difficulty(?: of|:)? )?(?P<difficulty>[1-9])\b"
_LOSE = rf"(?:lose|spend (?:the|each) target|(?<={TAKEN} )and){_SMALL}"
_RISES = (
    r"(?:\+|(?:gain|take|raise) \+?)(?P<SLOT>[1-9])(?: extra)?SMALL STAT",
    r"(?:raiseSMALL STAT|STAT(?: is| are)? raise) (?:by|for) \+?(?P<SLOT>[1-9])\b",
    r"STAT \+(?P<SLOT>[1-9])\b",
)
_SLOTS = (
    r"(?P<shock>[1-9])-point <(?:stability|composure)> test",
    r"attack against it (?:are|take)(?: at)? \+(?P<threshold>[1-9]) difficulty",
    *(
        words.replace("SLOT", slot).replace("STAT", stat).replace("SMALL", _SMALL)
        for slot, stat in (("threshold", "threshold"), ("armor", "armor"), ("hinders", "difficulty(?: on all test)?"))
        for words in _RISES
    ),
    r"armor(?: of)? -?(?P<armor>[1-9])\b",
    rf"difficulty(?: of|:)? (?P<difficulty>[1-9]){_SMALL} <(?P<avoid>[^>]+)>(?: test)?",
    rf"<(?P<avoid>[^>]+)>[ -]test(?:{_AGAINST})?",
    rf"test{_SMALL} <(?P<avoid>[^>]+)>(?:{_AGAINST})?",
    rf"<(?P<avoid>[^>]+)>{_AGAINST}(?:(?<=difficulty .)|(?=\)?,? (?:or|test|(?:to )?resist)\b))",
    r"(?:difficulty(?: of|:)?|against) (?P<difficulty>[1-9])\b(?! target)",
    r"(?P<escape>to escape)",
    r"(?P<again>attack) (?P<attacks>twice|[1-9]) extra(?: times?)?(?! damage| point)",
    r"(?:extra )?(?:(?P<attacks>[1-9]) )?(?<!the )(?P<again>(?:extra |(?<=extra [1-9] ))"
    r"(?:(?:\w+ )?attack|action|turn)|attack extra(?! \+?[0-9]| damage)|(?:attack|act) again|attack twice(?= this))",
    rf"heal{_SMALL} (?P<heal>{_AMOUNT})(?:{_SMALL}(?: <(?P<healed>[^>]+)>| damage)|(?: point)?\b(?! \w))",
    rf"heal{_SMALL} <(?P<healed>[^>]+)>(?: pool)? (?:by|for) (?P<heal>{D})",
    rf"(?P<adds>raise |extra )?(?P<damage>{_AMOUNT})(?: point)?(?P<extra> extra| to)?{_SMALL}(?P<fire> fire)? "
    rf"damage(?P<flame>(?: from)? fire)?(?P<bonus> extra)?(?P<lasting> {EACH_ROUND})?",
    rf"(?P<adds>raise{_SMALL} damage|damage(?: is)? raise) (?:by|for) \+?(?P<damage>{D})",
    rf"damage:? (?P<damage>{_AMOUNT})",
    rf"{_LOSE} (?P<damage>{_AMOUNT}){_SMALL} <health>(?P<lasting> {EACH_ROUND})?",
    rf"{_LOSE} (?P<takes>{D}){_SMALL} <(?P<taken>(?!health)[^>]+)>",
    rf"(?P<stopped>{_LOSE}(?: (?P<turns>[1-9]))?(?: next)? (?:turn|action|round)\b|"
    rf"stunned(?= for [1-9a]\b)|stunned (?:on|for|during){_SMALL} (?:turn|round))",
    r"\b(?P<stock>dazed|burning|grabbed)\b",
    rf"(?:for|lasts|over) (?:the next )?(?P<rounds>{D}|a|the(?= next)) (?:next )?(?:round|turn)",
    r"(?P<until_next_turn>until (?:the (?:start|beginning) of )?its next (?:turn|action))",
    r"(?:until the end|for the rest) of (?:the|this) (?:(?P<rounds>round)|scene)",
    rf"(?:up to )?(?<![\w+-])(?P<area>{D}) (?:\w+ )?target",
    r"\b(?P<everyone>everyone|(?:all|every|each) (?:\w+ )?target)",
    r"(?P<jump>(?:act|take its turn) (?:first|next|immediately|at once|before)|seizes? (?:the )?initiative|"
    r"(?:ahead|front|top|head) (?:of|in) the (?:\w+ )?(?:order|initiative))",
)
VICTIM = r"(?:anyone|anybody|those|they|(?:the |a |its |any )?target)"
_FILLER = (
    rf"\b(?:{VICTIM}|if (?:they |the \w+ )?fail|fail|must|make|test|at|on|in|an?|or|else|otherwise|and|is|are|be|take|"
    rf"deal|unless(?= they| the)|to resist|resist(?: the damage)?|point|extra|next)\b|[^\w<.{TAKEN}]"
)


@lru_cache(64)
def _marker(pools: frozenset[str]) -> Callable[[str], str]:
    """Puts these abilities in angle brackets. A Russian name may have any ending."""
    names = sorted(filter(pattern(r"[\w -]+").fullmatch, pools), reverse=True)
    forms = (f"{name[: max(4, len(name) - 2)]}[а-я]{{0,3}}" if "а" <= name[-1] <= "я" else name for name in names)
    found = re.compile(rf"<[^>]+>|\b(?:{'|'.join(f'{form}()' for form in forms) or '(?!)'})\b")
    return partial(found.sub, lambda at: f"<{ability_meant(names[at.lastindex - 1])}>" if at.lastindex else at[0])


def _meaning(word: re.Match[str]) -> str:
    forms = (word[0].replace("-", " "), word[0], *(word[0][:end] + "*" for end in range(len(word[0]), 2, -1)))
    return next((_MEANINGS[form] for form in forms if form in _MEANINGS), word[0])


def in_plain_words(text: str, pools: Iterable[str] = ()) -> str:
    """For example, «теряет два пункта здоровья» gives "lose 2 point <health>". `pools` are the owner's abilities."""
    own = _marker(frozenset(pools) - _USUAL - {"weapons"})(_NUMERAL.sub(lambda word: str(number(word[0])), text))
    return _WORD.sub(_meaning, _marker(_USUAL)(own))


def picked_out(text: str, patterns: Iterable[str] = _SLOTS) -> tuple[dict[str, str], str]:
    """The slots, and the words left over. A slot is filled once, so a second test or a second damage is left."""
    slots: dict[str, str] = {}
    for words in patterns:
        if (match := pattern(words).search(text)) and slots.keys().isdisjoint(match.re.groupindex):
            slots |= {name: each for name, each in match.groupdict().items() if each}
            text = text[: match.start()] + TAKEN + text[match.end() :]
    return slots, pattern(_FILLER).sub(" ", text) if patterns is _SLOTS else text.replace(TAKEN, " ")


def _amount(words: str) -> int | str:
    """Damage with a sign, as in "+2 damage", is a die with that modifier."""
    return int(words) if words.isdecimal() else "d" + ("".join(pattern("[+-]|(?<=[-+ ])[0-9]").findall(words)) or "+0")


def fields_of(slots: dict[str, str], name: str, lang: str) -> dict[str, Any]:
    """The fields of a power. An effect that has no name of its own is called `name`."""

    def role(key: str) -> str:
        return slots[key] if role_of(slots[key]) in (None, "power") else role_of(slots[key]) or ""

    fields: dict[str, Any] = {"attacks": number(slots.get("attacks", "1"))} if "again" in slots else {}
    rounds = int(slots["rounds"]) if slots.get("rounds", "").isdecimal() else int("rounds" in slots)
    lasts = {"rounds": rounds} if rounds else {"until_next_turn": True} if "until_next_turn" in slots else {}
    if "shock" in slots:
        slots = {"avoid": "stability", "takes": slots["shock"], "taken": "stability"} | slots
    if "avoid" in slots:
        fields["avoid"] = {"ability": role("avoid"), "difficulty": int(slots.get("difficulty", 4))}
    if "heal" in slots and slots.get("healed", "health") == "health":
        fields["heal"] = _amount(slots["heal"].lstrip("+"))
    elif slots.get("heal", "").isdecimal():
        fields["refresh"] = {slots["healed"]: int(slots["heal"])}
    if "takes" in slots:
        fields["takes"] = {role("taken"): int(slots["takes"])}
    if own := {key: int(slots[key]) for key in ("threshold", "armor") if key in slots}:
        fields["effect"] = {"name": name, **own, **lasts}
    effect: dict[str, Any] = {"difficulty": int(slots["hinders"])} if "hinders" in slots else {}
    if "damage" in slots:
        kind = {"kind": "fire"} if slots.keys() & {"fire", "flame"} else {}
        (effect if "lasting" in slots else fields).update(damage=_amount(slots["damage"]), **kind)
    if effect:
        fields["inflicts"] = {"name": name, **({"loses_turn": True} if "stopped" in slots else {}), **effect, **lasts}
    elif "stopped" in slots:
        turns = int(slots.get("turns", rounds or 1))
        fields["inflicts"] = {"name": say("import.lost_turn", lang), "loses_turn": True, "turns": turns}
    elif slots.get("stock") == "grabbed" and "escape" in slots and "avoid" in fields:
        fields["inflicts"] = {"name": "grabbed", "loses_turn": True, "grip": True, "escape": fields.pop("avoid")}
    elif "stock" in slots:
        fields["inflicts"] = slots["stock"]
    area = limits.FIGHTERS if "everyone" in slots else int(slots.get("area", 1))
    return fields | ({"area": area} if area > 1 else {}) | ({"jump": True} if "jump" in slots else {})
