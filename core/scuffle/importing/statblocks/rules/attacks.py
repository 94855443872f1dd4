"""Reads "attacks twice per round" and "claw, claw, bite", and finds the weapons that such words mean."""

import re
from typing import Any

from scuffle import limits
from scuffle.importing.statblocks.labels import pattern
from scuffle.importing.statblocks.rules.phrases import EACH_ROUND, Fact, N, number
from scuffle.importing.statblocks.spans import Span
from scuffle.names import fold
from scuffle.words.endings import stem

Weapon = dict[str, Any]

_NAME = r"[a-zа-я-]+(?: [a-zа-я-]+)?"
_WITH = r"(?:with|using) (?:its|their|his|her|the)"
# "Attacks a" and "attack 3" are no rules.
_TIMES = rf"(?:up to |до )?(?!(?:an?|one|once|both)$)(?P<n>{N})(?: times| раза?)?"
_CAN = r"(?:can |may |может )?"
_ROUND = rf"(?: {EACH_ROUND})?"
_COUNTED = (
    rf"{_CAN}(?:attacks?|strikes?) {_TIMES}(?<![0-9](?!.)){_ROUND}(?: {_WITH} (?P<weapon>{_NAME}))?{_ROUND}",
    rf"{_CAN}(?:(?:makes?|has|have|gets?) )?(?:up to )?(?P<n>{N})(?: (?P<weapon>{_NAME}))? attacks{_ROUND}",
    rf"{_CAN}(?:атаку[ею]т|бь[ею]т|атаковать)(?: (?!{N})(?P<weapon>[а-я]+))? {_TIMES}(?<![0-9](?!.)){_ROUND}",
    rf"{_CAN}(?:(?:соверша|дела|име|нанос)\w+ )?(?:по )?(?P<n>{N}) (?:атак\w*|удар\w+(?=.* (?:раунд|ход)))"
    rf"(?: (?P<weapon>[а-я]+))?{_ROUND}",
)
_ONE_MORE = rf"(?:makes|has|gets) (?:an|one|1) (?:extra|additional) attack {EACH_ROUND}"
_ITEM = (
    rf"(?:(?P<n>{N})(?: times)? ?[x×х]? )?(?:(?:(?:with )?its|удар\w*) )?(?P<name>{_NAME}?)(?: attacks?)?"
    r"(?: ?\(?[x×х] ?(?P<times>[2-9])\)?)?"
)
_SERIES = (
    rf"(?:attacks? with |attacks (?={N}(?: times)? with )|атаку[ею]т |(?:makes )?(?={N}.* attacks? ))(.+) {EACH_ROUND}"
)
_JOINER = r",? (?:and|plus|и) |, | ?[/+&] ?"
_MOST_LIMBS = 4


def read_attacks(sentence: str, *, listed: bool = False) -> list[Fact]:
    """`listed` says that a label such as "Attack pattern" came first, so that a bare list is a routine."""
    sentence = pattern(_ONE_MORE).sub("2 attacks", sentence)
    for words in (*_COUNTED, *[rf"{_TIMES}(?: attacks)?{_ROUND}(?P<weapon>)"] * listed):
        if (match := pattern(words).fullmatch(sentence)) and (count := number(match["n"])) <= limits.ATTACKS:
            return [Fact("routine", [match["weapon"]] * count) if match["weapon"] else Fact("attacks", count)]
    # "Three attacks a round: claw, claw, bite"
    if match := pattern(r"([^:(—]+)(?:: | \(| — )([^:()—]+)\)?").fullmatch(sentence):
        total, names = read_attacks(match[1], listed=listed), _series(match[2])
        if total == [Fact("attacks", len(names))]:
            return [*total, Fact("routine", names)]
    if match := pattern(_SERIES).fullmatch(sentence) or pattern(rf"makes ({N} .* attacks? and .+)").fullmatch(sentence):
        sentence, listed = match[1], True
    names = _series(pattern(rf" {EACH_ROUND}$").sub("", sentence)) if listed else []
    return [Fact("routine", names)] if 1 < len(names) <= limits.ATTACKS else []


def _series(text: str) -> list[str]:
    names: list[str] = []
    for item in pattern(_JOINER).split(text):
        if not (match := pattern(_ITEM).fullmatch(item)):
            return []
        names += [match["name"]] * number(match["n"] or match["times"] or "1")
    return names


def _stems(name: str) -> set[str]:
    stems = map(stem, re.findall(r"[^\W\d_]+", fold(name)))
    return {re.sub("(?<=..)(?:e|ец|ьц)$", "", one).replace("когот", "когт") for one in stems}


def called(weapon: Weapon) -> str:
    return str(weapon.get("name") or weapon["type"])


def weapon_meant(words: str, weapons: list[Weapon]) -> Weapon | None:
    """The one weapon that these words, or any of their alternatives between bars, can mean."""
    found = [each for each in weapons if any(_stems(one) <= _stems(called(each)) for one in words.split("|"))]
    found = [each for each in found if _stems(words) == _stems(called(each))] or found
    return found[0] if len(found) == 1 else None


def routine_of(names: list[str], weapons: list[Weapon]) -> list[str] | None:
    """None unless each is a weapon that the rules would let it use (A7)."""
    meant = [weapon_meant(name, weapons) for name in names]
    usable = [each for each in meant if each and (each is weapons[0] or each["type"] in ("natural", "fist"))]
    return [called(each) for each in usable] if len(usable) == len(names) else None


def counted_limbs(name: Span) -> tuple[int, Span, Span] | None:
    """In "two pincers" or "claw x2": the number, the words for it, and the name."""
    before = pattern(rf"(?i)(?P<count>(?:a )?pair of|пара|(?P<n>[1-4](?=[x×х ])|{N}) ?[x×х]?) (?P<name>\D+)")
    after = pattern(r"(?P<name>\D+?) (?P<count>\(?[x×х] ?(?P<n>[1-4])\)?)")
    # "claw/claw/bite +1" is three attacks at one modifier.
    if len(set(parts := name.lower().split("/"))) < len(parts) <= _MOST_LIMBS:
        return len(parts), name, name
    match = before.fullmatch(name) or after.fullmatch(name)
    if not match or (times := number((match["n"] or "2").lower())) > _MOST_LIMBS:
        return None
    return times, name.group(match, "count"), name.group(match, "name")
