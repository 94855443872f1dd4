"""Tells text that may hold a rule from mere description. In doubt, it may."""

import re
from functools import cache

from scuffle.words.lexicon import topic

_COUNTING = re.compile(r"(?<![-+0-9])[0-9]++(?= [a-zа-я])")

_ARMOR = r"([^:]++): ?[-+−–]?([0-9]{1,3}) \(([^()]++)\)\.?"
# A short word is most often a preposition, as in "(on land)", which makes a condition.
_MATERIAL = r"(?:(?!(?:when|while|unless|from|under|with|not|если|когда|пока|при|под|без)\b)[\w-]{3,}+ ?){1,3}"


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    stems, labels = "|".join(topic("prose")["rule"]), "|".join(topic("labels")["flavour"])
    return re.compile(rf"[0-9]|\b(?:{stems})"), re.compile(rf"(?:{labels}) ?:|\[from [^\]]*+\]$")


def is_rule_like(text: str) -> bool:
    """It has a number, or a word that rules are written in."""
    return _patterns()[0].search(text.lower()) is not None


def has_rule_words(text: str) -> bool:
    """As `is_rule_like`, but a number that only counts things, as in "3 boats", is not enough."""
    return is_rule_like(_COUNTING.sub("", text))


def is_flavour(line: str) -> bool:
    """It says so itself, as "Appearance: tall" does, and nothing in it says otherwise."""
    return _patterns()[1].match(line.lower()) is not None and not is_rule_like(line)


def only_describes_armor(line: str, points: object) -> bool:
    """It gives these armour points and what they are made of, as "Armor: 2 (thick hide)" does."""
    said = re.fullmatch(_ARMOR, line.lower())
    if not (said and said[1] in topic("labels")["armor"] and int(said[2]) == points):
        return False
    return re.fullmatch(_MATERIAL, said[3]) is not None and not is_rule_like(said[3])
