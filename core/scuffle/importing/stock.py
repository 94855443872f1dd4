"""Stock foes by name, and from words such as "six thugs, but Health 5"."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.importing.bestiary import CREATURES, FOES, PARTY, PLAIN_FOES, STABILITY, Stock
from scuffle.importing.notes import excerpt, past_limit, within_limit
from scuffle.model import ABILITY_ALIASES, ability_name, plain_signs
from scuffle.names import fold, nearest
from scuffle.words.endings import stem

Entry = dict[str, Any]

_COUNT_WORDS = (
    "a an one один одна одно одного", "two два две двое двух", "three три трое трех", "four четыре четверо четырех",
    "five пять пятеро", "six шесть шестеро", "seven семь семеро", "eight восемь", "nine девять", "ten десять",
    "eleven одиннадцать", "twelve dozen двенадцать дюжина", "thirteen тринадцать", "fourteen четырнадцать",
    "fifteen пятнадцать", "sixteen шестнадцать", "seventeen семнадцать", "eighteen восемнадцать",
    "nineteen девятнадцать", "twenty двадцать",
)  # fmt: skip
COUNTS = {word: str(count) for count, words in enumerate(_COUNT_WORDS, 1) for word in words.split()}
FILLER = {"but", "with", "and", "each", "of", "но", "с", "со", "и", "по", ",", ";", "+"}
_FIELDS = {
    "armor": "armor", "armour": "armor", "броня": "armor", "броней": "armor", "здоровьем": "health", "hp": "health",
    "threshold": "hit_threshold", "защита": "hit_threshold", "защитой": "hit_threshold",
}  # fmt: skip
_TOKEN = re.compile(r"-?[0-9]++(?:[.,][0-9]++)?|[^\W\d_]++(?:-[^\W\d_]++)*+|[^\s:=.]")
_TIMES = ("x", "×", "х", "*")
_LONGEST_PHRASE = 2000


def _in_language(value: Any, lang: str) -> Any:
    """A copy, with one text of each pair."""
    if isinstance(value, dict):
        return {key: _in_language(item, lang) for key, item in value.items()}
    if isinstance(value, list):
        return [_in_language(item, lang) for item in value]
    return value[lang == "ru"] if isinstance(value, tuple) else value


def _entry(stock: Stock, lang: str) -> Entry:
    entry = {"name": stock.names, "abilities": stock.abilities, "weapons": list(stock.weapons), **stock.fields}
    return dict(_in_language(entry, lang))


def stock_foes(lang: str) -> dict[str, Entry]:
    return {key: _entry(stock, lang) for key, stock in FOES.items()}


def sample_party(lang: str, facing: Iterable[Entry] = (), *, stability: bool = False) -> list[Entry]:
    """They have Stability only if it is asked for, or one of those whom they are `facing` has `fear`."""
    party = [_entry(stock, lang) for stock in PARTY]
    if stability or any(foe.get("fear") for foe in facing):
        for entry, rating in zip(party, STABILITY, strict=True):
            entry["abilities"]["stability"] = rating
    return party


def _stems(name: str) -> str:
    words = fold(name).replace("-", " ").replace("_", " ").split()
    return " ".join(stem(re.sub("men$", "man", word)) for word in words)


def _matching(name: str) -> list[str]:
    """The commoner foes come first, so "vamp" is the vampire and not the vampire lord."""
    commoner = (_matching_among(name, foes) for foes in (PLAIN_FOES, PLAIN_FOES | CREATURES))
    return next((keys for keys in commoner if len(keys) == 1), None) or _matching_among(name, FOES)


def _matching_among(name: str, foes: Mapping[str, Stock], *, is_whole: bool = False) -> list[str]:
    """The keys that a name may mean. A whole name beats the start of a word, and that beats any other part."""
    typed = _stems(name[: limits.NAME_LENGTH])
    forms = [(key, _stems(form)) for key, stock in foes.items() for form in (key, *stock.names, *stock.also)]
    keys = (
        [key for key, form in forms if form == typed]
        or [key for key, form in forms if f" {typed}" in f" {form}" and not is_whole]
        or [key for key, form in forms if typed in form and not is_whole]
    )
    return list(dict.fromkeys(keys)) if typed else []


def stock_foe(name: str, lang: str, *, count: int | None = None, is_whole: bool = False) -> Entry:
    """`name` is a key, a name or, unless `is_whole`, an unambiguous part of one: in either language, and any number."""
    keys = _matching_among(name, FOES, is_whole=True) if is_whole else _matching(name)
    names = {key: entry["name"] for key, entry in stock_foes(lang).items()}
    if len(keys) > 1:
        raise ScuffleError("unknown_foe.ambiguous", name=excerpt(name), choices=[names[key] for key in keys])
    if not keys:
        guess = nearest(name, (known for stock in FOES.values() for known in stock.names))
        raise ScuffleError("unknown_foe", name=excerpt(name), choices=list(names.values()), nearest=guess)
    entry = _entry(FOES[keys[0]], lang)
    if count is None or count == 1:
        return entry
    if count > limits.FIGHTERS:
        raise past_limit("fighters", count, limits.FIGHTERS)
    if count < 1:
        raise ScuffleError("bad_value.too_low", value=count, minimum=1)
    return {"name": entry["name"], "count": count} | entry


def _change(entry: Entry, what: str, value: int) -> None:
    if value < (least := int(what == "health")):
        raise ScuffleError("bad_value.too_low", value=value, minimum=least)
    (entry["abilities"] if what in ABILITY_ALIASES else entry)[what] = value


def _changeable(word: str) -> str | None:
    return _FIELDS.get(word) or (ability_name(word) if ability_name(word) in ABILITY_ALIASES else None)


def _is_number(token: str) -> bool:
    return re.fullmatch("-?[0-9]+", token) is not None


def _is_name(token: str) -> bool:
    return token[:1].isalpha() and token not in FILLER and token not in _TIMES and not _changeable(token)


def foes_from_words(words: str, lang: str) -> list[Entry]:
    """Entries for "6 thugs health 5", "thug x6" or "две собаки и вышибала со здоровьем 12".

    After a foe may come any of the abilities that the rules know, armour and Hit Threshold, each with its number.
    """
    unreadable = ScuffleError("bad_foes", words=excerpt(words))
    if len(words) > _LONGEST_PHRASE:
        raise unreadable
    text = re.sub(r"\bhit[ _-]threshold|\ba(?= dozen)", lambda found: found[0][4:], fold(words))
    # The next token is last, and an empty one marks the end.
    tokens = ["", *(COUNTS.get(token, plain_signs(token)) for token in reversed(_TOKEN.findall(text)))]
    entries: list[Entry] = []
    while token := tokens[-1]:
        if token in FILLER:
            tokens.pop()
        elif what := _changeable(token):
            tokens.pop()
            if not entries or not _is_number(tokens[-1]):
                raise unreadable
            _change(entries[-1], what, within_limit(tokens.pop()))
        elif entry := _take_foe(tokens, lang):
            entries.append(entry)
        else:
            raise unreadable
    if not entries:
        raise unreadable
    return entries


def _take_foe(tokens: list[str], lang: str) -> Entry | None:
    count = tokens.pop() if _is_number(tokens[-1]) else None
    if count and tokens[-1] in _TIMES:
        tokens.pop()
    if not _is_name(tokens[-1]):
        return None
    name = tokens.pop()
    while _is_name(tokens[-1]) and (_matching(f"{name} {tokens[-1]}") or not _matching(name)):
        name += f" {tokens.pop()}"
    # «Тварь со щупальцами» has a filler inside its name.
    if tokens[-1] in ("с", "со") and _is_name(tokens[-2]) and _matching(f"{name} {tokens[-1]} {tokens[-2]}"):
        name += f" {tokens.pop()} {tokens.pop()}"
    if count is None and tokens[-1] in _TIMES and _is_number(tokens[-2]):
        tokens.pop()
        count = tokens.pop()
    return stock_foe(name, lang, count=None if count is None else int(count[:20]))
