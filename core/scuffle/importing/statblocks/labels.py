"""The labels and ability names that stat blocks use, in English and Russian."""

import re

from scuffle.model import ABILITY_ALIASES

LETTER = r"[^\W\d_]"
CAPITAL = "[A-ZА-ЯЁÀ-Þ]"
# Two letters are asked for first, so that a long list of words is tried only where one could stand.
_WORD_START = rf"(?<![\w-])(?={LETTER}{{2}})"


def _any_of(names: list[str]) -> str:
    longest_first = sorted(names, key=len, reverse=True)
    return "|".join(re.sub("[ -]", r"[-\\s]{1,2}", name) for name in longest_first)


KNOWN = _any_of([alias for name, aliases in ABILITY_ALIASES.items() for alias in (name, *aliases)])
HEALTH = _any_of(["health", *ABILITY_ALIASES["health"]])
# The rules do not read these, but they tell a list of abilities from a page footer or a numbered name.
COMMON = (
    "aberrance|conceal|cover|demolitions|disguise|driv(?:e|ing)|explosives|filch|first aid|fleeing|heavy weapons|"
    "hypergeometry|hypnosis|infiltration|magic|malus|mechanics|medic|morale|pilot(?:ing)?|preparedness|riding|sanity|"
    "sense trouble|shadowing|shrink|sorcery|stability|stealth|surveillance|sway|бегство|вождение|воровство|магия|"
    "(?:mechanical|electrical) repair|psychoanalysis|gambling|network|верховая езда|пилотирование|психоанализ|"
    "маскировка|механика|первая помощь|предусмотрительность|проникновение|рассудок|самообладание|скрытность|слежка"
)

_HOW = "scuffling|shooting|melee|ranged|natural|unarmed|hand-to-hand|firearms?|fighting|primary|secondary|main"
_WHAT = "weapons?|attacks?|damage|dmg|armament"
_WHAT_RU = "оружи[ея]|вооружение|атак[аи]|урон|повреждения"
_HOW_RU = "в драке|для драки|для стрельбы|при стрельбе|в ближнем бою|(?:ближнего|дальнего) боя"
THRESHOLD = r"hit\s?thresh?h?old|threshold|ht|защита|порог\s(?:попадания|удара|поражения)"
ARMOR = "(?:natural |body )?armou?r(?: rating| value)?|(?:естественная |природная )?броня|доспехи?"
WEAPONS = (
    f"(?:(?:{_HOW}) )?(?:{_WHAT})(?:(?: ?[/&] ?| and | )(?:{_WHAT}))?(?: mod(?:ifier)?s?| bonus(?<=damage bonus))?|"
    f"модификаторы? (?:урона|повреждений)|(?:(?:огнестрельное|стрелковое|естественное) )?(?:{_WHAT_RU})"
    f"(?: (?:{_HOW_RU}))?(?:(?: ?/ ?| и )(?:{_WHAT_RU}))?(?: (?:{_HOW_RU}))?"
)
# Fields that are a number, so that more stats may follow on their line.
MODIFIERS = (
    r"(?:alertness|stealth|awareness|savvy|attack)\s(?:mod(?:ifier)?|bonus)|alertness|(?:stability|sanity)\sloss|"
    r"модификатор\s(?:бдительности|скрытности|внимательности|атаки)|бдительность|"
    r"потеря\s(?:самообладания|рассудка|стабильности)"
)
_ASIDES = (
    "(?:special|investigative|academic|interpersonal|technical|other|supernatural) (?:abilities|attacks?|powers)|"
    "(?:max|maximum|current) health|attack pattern|special|notes?|description|tactics|powers|equipment|gear|"
    "typical tech|(?:особые|исследовательские|специальные) (?:способности|атаки)|особенности|особое|описание|тактика|"
    "заметки|примечани[ея]|снаряжение"
)
_KINDS = {
    "aside": _ASIDES,
    "modifier": MODIFIERS,
    "attacks": "number of attacks|attacks (?:per|a) (?:round|turn)|(?:число|количество) атак|атак за (?:ход|раунд)",
    "threshold": THRESHOLD,
    "armor": ARMOR,
    "weapons": WEAPONS,
    "ability": KNOWN,
    "abilities": (
        "(?:general |combat |typical )?(?:abilities|skills|ability ratings|ability pools)|pools|"
        "(?:общие |основные |боевые )?(?:способности|навыки|умения)"
    ),
    "name": "name|npc|creature|имя|название|существо",
    "count": "number(?: appearing)?|count|количество|численность",
}
_LABEL = "(?:{})".format("|".join(f"(?P<{kind}>{words})" for kind, words in _KINDS.items()))
_QUALIFIER = r"(?: ?\([^()]{0,40}\))?"
WITH_COLON = re.compile(rf"{_WORD_START}{_LABEL}{_QUALIFIER} ?:", re.IGNORECASE)
ALONE = re.compile(rf"{_LABEL}{_QUALIFIER}[.:]?", re.IGNORECASE)
# "Armor — 2", "Abilities. Athletics 4", "Weapon = knife"; and with nothing between, where that is safe.
OPENING = re.compile(rf"{_LABEL}(?P<between>\. | ?[=—] ?| - | )", re.IGNORECASE)

# Between a name and its number. A spaced dash is no minus: «Драка — 6».
SEPARATOR = r"(?:\s*+[:=—]\s*+|\s++-\s++|-(?=\d)|\s*+)"
NUMBER = r"[+-]?[0-9]++"
# What follows a number that is a rating, and not a word in a sentence.
_CLEAN_END = rf"(?= *+(?:$|[,;.()/|•·*\[]|(?:and|и)\s|(?-i:{CAPITAL})|-|{LETTER}++\s[0-9]))"
KNOWN_PAIR = re.compile(rf"{_WORD_START}({KNOWN}){SEPARATOR}{NUMBER}{_CLEAN_END}", re.IGNORECASE | re.MULTILINE)
HEALTH_PAIR = re.compile(rf"{_WORD_START}(?:{HEALTH}){SEPARATOR}[0-9]", re.IGNORECASE)
USUAL_PAIR = re.compile(rf"(?:{KNOWN}|{COMMON}){SEPARATOR}{NUMBER}{_CLEAN_END}", re.IGNORECASE | re.MULTILINE)
# "The Black Drop 12": a rating is smaller, or has a shorter name.
TITLED_PAGE = re.compile(r"(?:[^\s0-9,;:()]++ ){3,9}+[0-9]{1,3}|[^0-9,;:()]{3,60}+(?:[3-9][0-9]|[0-9]{3})")
BARRED_PAGE = re.compile(r"[0-9]{1,4} \| [^0-9|]{3,60}+|[^0-9|]{3,60}+\| [0-9]{1,4}")
# A stat that needs no colon, because its number follows at once.
BARE_STAT = re.compile(
    rf"(?:(?P<threshold>{THRESHOLD})|(?P<armor>{ARMOR})|(?P<aside>{MODIFIERS}|(?:stealth|скрытность)(?=:? [+-]))|"
    r"(?P<weapons>damage(?: mod(?:ifier)?)?|dmg|(?:attack|weapon)(?= [+-])|(?:модификатор )?урона?))"
    r"\s*+[:=—]?\s*+(?=[+-]?\s?[0-9]|[dкд][+-])",
    re.IGNORECASE,
)
# A damage modifier: "+2", "d-1", "(0)". In "AK-47" and "6-8" the hyphen is no minus.
MODIFIER = re.compile(
    r"(?:(?<![\w.])1?[dдк]6?\s?(?=[+-])|(?<![\w+-])|(?<=[^\W\d_]{4})(?=[+-][0-9]\b))([+-]\s?[0-9]++)"
    r"(?![\w%]|[.,][0-9]|\s(?:to\s(?:hit|attack)|(?:к|на)\s(?:попадани|атак)))"
    r"|(?<![\w.,/+-])(0)(?![\w.,]?[0-9]|\w)|(?<![\w'’.-])(1?[dдк]6|d(?=\s?\)))(?![\w+-]|\s[+-])",
    re.IGNORECASE,
)
