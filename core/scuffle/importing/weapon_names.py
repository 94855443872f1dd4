"""Tells a weapon's type from what it is called, in any language of the lexicon."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from scuffle import limits
from scuffle.model import TABLE, TYPE_SPELLINGS, WeaponType
from scuffle.names import fold, squash
from scuffle.words.endings import stem
from scuffle.words.lexicon import topic

_WORD = re.compile(r"[^\W\d_]++|[0-9]++")
_ACCENT = re.compile("(?<=[a-z])[\u0300-\u036f]")
_LONGEST_PHRASE = 3
_CALIBRE = re.compile(r"(?<!\w)\.(?:22|25|32|38|357|44|45|455)(?!\d)")
_LARGE_CALIBRE = re.compile(r"\.(?:357|44|45|50)")
_SEVERAL = re.compile("[,/]| or | или ")
# These bring rules of their own, so an import reports them even when they are named exactly.
SPECIAL_TYPES = ("spear", "smg", "stun-gun", "grenade")
_HEAVIER: dict[WeaponType, WeaponType] = {"light-pistol": "heavy-pistol", "light-rifle": "heavy-rifle"}


def _stems(name: str) -> list[str]:
    if not name.isascii():
        name = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", name.replace("ł", "l"))))
    return [stem(word, shortest=3) for word in _WORD.findall(name)]


@cache
def _known() -> dict[str, str]:
    """By stems, run together; with the lexicon's `*` kept."""
    return {
        "*" * word.startswith("*") + "".join(_stems(fold(word))) + "*" * word.endswith("*"): meaning
        for meaning, words in topic("weapons").items()
        for word in words
    }


@cache
def _compounds() -> tuple[str, ...]:
    return tuple(sorted((key[1:] for key in _known() if key[0] == "*"), key=len, reverse=True))


def _meanings(stems: list[str]) -> Iterator[str]:
    """From left to right, and at one place the longest phrase."""
    known, place = _known(), 0
    while place < len(stems):
        word = stems[place]
        phrases = [("".join(stems[place : place + size]), size) for size in range(_LONGEST_PHRASE, 0, -1)]
        phrases += [(f"{word}*", 2)] * (place + 1 < len(stems))
        if word.endswith(_compounds()):
            phrases += [(f"*{end}", 1) for end in _compounds() if word.endswith(end)]
        phrase, size = next((each for each in phrases if each[0] in known), ("", 1))
        if phrase:
            yield known[phrase]
        place += size


@lru_cache(1024)
def named_type(name: str, damage: int | None = None) -> WeaponType | None:
    """The type that a name speaks of, if any. A gun's stated modifier tells light from heavy."""
    text = fold(name[: limits.NAME_LENGTH])
    if exact := TYPE_SPELLINGS.get(squash(text)):
        return exact
    meanings = list(_meanings(_stems(text)))
    types = [TYPE_SPELLINGS[squash(each)] for each in meanings if each not in ("none", "heavy")]
    heavy = "heavy" in meanings or "magnum" in text or bool(_LARGE_CALIBRE.search(text))
    if not types:
        return gun(damage, heavy=heavy) if _CALIBRE.search(text) else None
    found, is_one = types[0], not _SEVERAL.search(text)
    if TABLE[found].kind != "firearm":
        # "Razor claws" and "blade-like talons" are claws.
        return "natural" if types[-1] == "natural" and is_one else found
    # "Colt shotgun" and "automatic rifle" are no pistols.
    if found == "light-pistol" and is_one:
        found = next((other for other in types if TABLE[other].kind == "firearm" and other != found), found)
    if found == "shotgun" and "double-barrel" in types:
        return "double-barrel"
    return _HEAVIER.get(found, found) if (heavy if damage is None else damage > 0) else found


def slips(word: str) -> set[str]:
    """Two words are a slip of the finger apart if these meet."""
    return {word[:place] + word[place + 1 :] for place in range(1, len(word) + 1)}


@cache
def _misspellings() -> dict[str, str]:
    words = (word.lstrip("*") for kind in TABLE if kind != "natural" for word in topic("weapons").get(kind, ()))
    return {slip: word for word in words if len(word) > 4 and word.isalpha() for slip in slips(word)}


def misspelt_type(name: str, damage: int | None = None) -> WeaponType | None:
    """The blade or gun in "swrod" or "revolvr"."""
    known = _misspellings()
    meant = (known.get(slip) for word in fold(name).split()[-2:] if 3 < len(word) < 20 for slip in sorted(slips(word)))
    types = (named_type(word, damage) for word in meant if word)
    return next((kind for kind in types if kind and TABLE[kind].kind in ("blade", "firearm")), None)


def gun(damage: int | None, *, long: bool = False, heavy: bool = False) -> WeaponType:
    """The type for a firearm that its name says nothing about."""
    light: WeaponType = "light-rifle" if long else "light-pistol"
    return _HEAVIER[light] if (heavy if damage is None else damage > 0) else light


def hand_weapon(damage: int | None) -> WeaponType:
    """The type for something held that its name says nothing about."""
    return "small-improvised" if damage is not None and damage < 0 else "large-improvised"
