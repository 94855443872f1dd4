"""The abilities that an imported name means. Encounter files know fewer names, so that their pools keep their keys."""

from functools import cache, lru_cache

from scuffle.importing.weapon_names import slips
from scuffle.model import ABILITY_ALIASES, ability_name, misspelt_ability, role_of
from scuffle.names import fold, squash
from scuffle.words.lexicon import topic


@cache
def _meanings(name: str) -> dict[str, str]:
    return {squash(word): meaning for meaning, words in topic(name).items() for word in words}


@lru_cache(1024)
def ability_meant(name: str) -> str:
    """As `ability_name`, with the names and abbreviations that only the importer knows."""
    key = squash(name).rstrip(".")
    return _meanings("also").get(key) or _meanings("short").get(key) or ability_name(name)


def is_abbreviated(name: str) -> bool:
    return squash(name).rstrip(".") in _meanings("short")


def perhaps_abbreviated(name: str) -> str | None:
    return _meanings("ambiguous").get(squash(name).rstrip("."))


def other_kind(name: str) -> str | None:
    """For an ability that is not one of the five: its meaning among the lexicon's `others`."""
    role = role_of(name)
    return _meanings("others").get(squash(name)) or (
        role and ("mind" if role in ("stability", "sanity") else "general")
    )


def is_foreign(name: str) -> bool:
    """Morale, for example, belongs to another game's engine."""
    return fold(name) in topic("others")["foreign"]


@cache
def _slips() -> frozenset[str]:
    names = [name.lower() for known, aliases in ABILITY_ALIASES.items() for name in (known, *aliases) if len(name) > 5]
    return frozenset(slip for name in names for slip in (name[1:], *slips(name)))


def misspelt(name: str) -> str | None:
    # The first check is cheap, and spares nearly every name the slow one.
    return None if _slips().isdisjoint({name[1:], *slips(name)}) else misspelt_ability(name)
