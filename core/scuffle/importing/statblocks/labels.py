"""The patterns that several stages share, built from the lexicon. None of them backtracks far."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby
from typing import Any, cast

from scuffle.words.lexicon import topic


class _Lazy:
    def __init__(self, text: str, flags: int) -> None:
        self._text, self._flags = text, flags

    def __getattr__(self, name: str) -> Any:
        method = vars(self)[name] = getattr(re.compile(self._text, self._flags), name)
        return method


def lazy(text: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    """Compiled at first use, so that a fight which imports nothing starts no slower."""
    return cast(re.Pattern[str], _Lazy(text, flags))


# The same for a pattern that is written where it is used. Letter case matters in it.
pattern: Callable[[str], re.Pattern[str]] = cache(re.compile)


def is_russian(text: str) -> bool:
    return pattern("[а-я]").search(text) is not None


def any_of(words: Iterable[str]) -> str:
    """The longest first, and grouped by first letter. `re` skips a group quickest if it opens with a plain set."""
    ordered = sorted({word.lower() for word in words}, key=lambda word: (word[0], -len(word), word))
    groups = (
        f"(?-i:[{first}{first.upper()}])(?:{'|'.join(re.sub('[ -]', '[- ]', word[1:]) for word in group)})"
        for first, group in groupby(ordered, key=lambda word: word[0])
    )
    return f"(?:{'|'.join(groups)})".replace(".", "[.]").replace("ё", "[её]").replace("*", r"\w*")


def said(name: str, *meanings: str) -> str:
    """A topic's words for these meanings, or for any."""
    return any_of(word for meaning in meanings or topic(name) for word in topic(name)[meaning])


LETTER = r"[^\W\d_]"
CAPITAL = "(?-i:[A-ZА-ЯЁÀ-ÞŁŚŻ])"
# A bracket with what is in it. One that is never closed does not count, or it would swallow the stats after it.
BRACKET = r"[(\[](?:[^()\[\]]|[(\[][^()\[\]]*+[)\]])*+[)\]]"
WORD_START = r"(?<![\w'’-])"
SMALL_WORDS = frozenset(topic("prose")["small"])
AND, OR, AGAINST, NONE = (said("prose", meaning) for meaning in ("and", "or", "against", "none"))
AGAINST_WORD = lazy(rf"\b{AGAINST}(?!\w)")

# The French "Combat" is a heading in English.
_FULL = any_of(
    word
    for name, words in topic("abilities").items()
    for word in (name, *words, *topic("also").get(name, ()))
    if word.lower() not in topic("labels")["generic"]
)
# "Stab +1" is a weapon.
KNOWN = rf"(?:{_FULL}|{said('short')}(?!{LETTER}|[0-9]{LETTER})\.?(?!:? [+-][0-9]))"
HEALTH = any_of(("health", *topic("abilities")["health"]))
USUAL = f"(?:{said('others')}|{said('roles')}|{KNOWN})"
MIND = f"(?:{said('others', 'mind', 'mind attack')}|{said('roles', 'stability', 'sanity')})"
STEALTH, LOOKOUT = f"stealth|{said('roles', 'stealth')}(?<!infiltration)", said("labels", "signed alertness")
# What joins two abilities that share a number.
EITHER = rf"(?: ?[/&] ?| {OR} | {AND} )"
_SHARED = f"(?:{EITHER}{USUAL}){{0,2}}"

_HOW = said("labels", "brawling", "melee", "shooting", "which")
_WHAT, _MOD = said("labels", "weapons", "damage"), said("labels", "modifier")
_DAMAGE = rf"(?:{_MOD}\.? )?{said('labels', 'damage')}(?: {_MOD})?"
_ARMOR = rf"{said('labels', 'armor')}|{said('labels', 'short armor')}\b\.?(?!:? ?\+)"
# Fields that are a number, so that more stats may follow on their line.
_MODIFIERS = (
    rf"{said('labels', 'alertness_mod', 'stealth_mod', 'fear', 'sanity_loss', 'other number')}|"
    rf"(?:{STEALTH}|{LOOKOUT})(?=:? [+-])"
)
_KINDS = {
    "aside": said("labels", "aside", "flavour"),
    "modifier": _MODIFIERS,
    "attacks": said("labels", "attacks"),
    "threshold": said("labels", "threshold"),
    "armor": _ARMOR,
    "weapons": rf"(?:{_HOW} |{_MOD}\.? )?{_WHAT}(?: {_HOW})?(?:(?: ?[/&] ?| {AND} ){_WHAT})?(?: {_MOD}| {_HOW})?"
    "(?: #?[1-9](?=:))?",
    "ability": KNOWN + _SHARED,
    "abilities": f"(?:{said('labels', 'of abilities')} )?{said('labels', 'abilities')}",
    "name": said("labels", "name"),
    "count": said("labels", "count"),
}
# A label, in a group named for its kind. What follows it is `between`, or a colon.
LABEL = lazy(
    "(?:{})".format("|".join(f"(?P<{kind}>{words})" for kind, words in _KINDS.items()))
    + r"(?: ?\([^()]{0,40}\))?(?= ?:|\.?$|\. | ?[=—]| - )"
)
# A stat that needs no colon, because its value follows at once.
BARE = (
    rf"(?:(?:(?P<threshold>{_KINDS['threshold']})|(?P<armor>{_ARMOR})|(?P<modifier>{_MODIFIERS}))\.?"
    rf"(?: ?[:=—] ?| - |-(?=[0-9])| ?)(?=[+-]? ?[0-9]|{NONE}\b(?! [a-zа-я]))|"
    rf"(?P<weapons>{_DAMAGE}(?=\.? ?[:=—]? ?[0-9])|{_KINDS['weapons']})\.?(?: ?[:=—] ?| - (?![0-9])| )"
    r"(?=(?:[^\s,;:+]++ ){0,4}?\(?[dкд]?6?(?:[+-] ?[0-9]|0\b)|[0-9]))"
)
BARE_STAT = lazy(BARE)
SIDE_LABEL = lazy(rf"(?:(?:is )?{said('sides', 'mook')}\??|{said('sides', 'side')}) ?: ?\S")
MIND_ATTACK = lazy(rf"{said('others', 'mind attack')}:? (?P<sign>[+-]?)[0-9]++(?:[,;.]? {_DAMAGE}:?|$)")

# Between a name and its number. A spaced dash is no minus: «Драка — 6».
SEPARATOR = r"(?: ?[:=—] ?| - |- ?(?=[0-9])| ?[.…]{2,}+ ?| ?\((?=[0-9]++\))| ?)"
# What follows a number that is a rating, and not a word in a sentence.
_RATING = (
    rf"{SEPARATOR}(?P<number>[+-]?[0-9]++)"
    rf"(?= ?(?:$|-(?!{LETTER})|[—,;.()/\\|•·*\[]|{AND} |{OR} {USUAL}|{CAPITAL}|{LETTER}++:?(?: [-—=]? ?[0-9]|$)|"
    rf": {_DAMAGE}|(?:per|for each|на|за)(?: кажд\w+)? (?:hero|pc|player|investigator|agent|геро|игрок|сыщик)))"
)
KNOWN_PAIR = lazy(rf"{WORD_START}(?P<name>{KNOWN}){_SHARED}{_RATING}")
USUAL_PAIR = lazy(rf"{USUAL}{_SHARED}{_RATING}")
ABILITIES_NEXT = lazy(rf"{_KINDS['abilities']} (?=[^0-9:]{{2,40}}+[0-9])")
NUMBERS_FIRST = lazy(rf"[0-9]++ {KNOWN}[,;] [0-9]++ {USUAL}(?:[,;.]|$)")
# "The Black Drop 12": a rating is smaller, or has a shorter name.
TITLED_PAGE = lazy(
    r"(?:[^\s0-9,;:()]++ ){3,9}+(?<![-—=] )[0-9]{1,3}|(?:[^\s0-9,;:()]++ ){2}(?<![-—=] )(?:[3-9][0-9]|[0-9]{3})"
)
# A whole number, and not the start of "2d6", "1.5", "1,000", "1 000", "40%" or a misprinted "1O".
WHOLE = r"(?P<sign>[+-]?) ?(?P<digits>[0-9]++)(?![\w%]|[.,'][0-9]| [0-9]{3}\b)"
# A damage modifier: "+2", "d-1", "(0)". In "AK-47" and "6-8" the hyphen is no minus.
MODIFIER = lazy(
    r"(?=[-+01dдк])(?:(?:(?<![\w.])1?[dдк]6?\s?(?=[+-])|(?<![\w+-])|(?<=[^\W\d_]{4})(?=[+-][0-9]\b))([+-]\s?[0-9]++)"
    r"(?![\w%]|[.,][0-9]|\s(?:to\s(?:hit|attack)|(?:к|на)\s(?:попадани|атак)))"
    r"|(?<![\w.,/+-])(0)(?![\w.,]?[0-9]|\w)|(?<![\w'’.-])(1?[dдк]6|d(?=\s?\)))(?![\w+-]|\s[+-]))"
)
_TRIVIAL = lazy(rf"(?:[\s,;.:=…()\[\]/\\|•·—-]|(?:{AND}|{OR}|{_DAMAGE}|plus|плюс|an?)\b)*+")


def says_something(text: str) -> bool:
    return not _TRIVIAL.fullmatch(text)


def label_alone(text: str) -> str | None:
    """The kind of a text that is a label and no more."""
    label = LABEL.fullmatch(text.rstrip(" .:")) if len(text) < 80 else None
    return label.lastgroup if label else None


def colon_label(text: str, place: int = 0) -> re.Match[str] | None:
    label = LABEL.match(text, place)
    return label if label and text.startswith((":", " :"), label.end()) else None


def opens_with_stat(text: str) -> bool:
    return bool(USUAL_PAIR.match(text) or BARE_STAT.match(text) or NUMBERS_FIRST.match(text))
