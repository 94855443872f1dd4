"""Sums as a GM would say them: "3 + 2 spent = 5 against 4 (3 Hit Threshold + 1 hurt)"."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsFloat

from scuffle.words import say, term

Parts = Iterable[Mapping[str, Any]]


def percent(share: SupportsFloat) -> str:
    return f"{float(share):.0%}"


def added(value: int, label: str) -> str:
    return f" {'-' if value < 0 else '+'} {abs(value)} {label}".rstrip() if value else ""


def _label(name: str, weapon: str | None, lang: str) -> str:
    if name in ("amount", "die"):
        return ""
    family, _, own = name.partition(":")
    if family in ("effect", "power", "weapon"):
        return say("modifier.named", lang, name=term(family, own or weapon, lang))
    return term("modifier", name, lang)


def with_modifiers(first: object, parts: Parts, lang: str, weapon: str | None = None) -> str:
    return str(first) + "".join(added(part["value"], _label(part["name"], weapon, lang)) for part in parts)


def equals(working: str, result: int) -> str:
    return working if working == str(result) else f"{working} = {result}"


def difficulty(parts: Parts, lang: str) -> str:
    base, *rest = parts
    total = base["value"] + sum(part["value"] for part in rest)
    if not any(part["value"] for part in rest):
        return str(total)
    first = say("modifier.base", lang, name=base["name"], value=base["value"])
    return f"{total} ({with_modifiers(first, rest, lang)})"


def roll(event: Mapping[str, Any], lang: str) -> str:
    """A test or a consciousness roll."""
    parts = [{"name": name, "value": event.get(name, 0)} for name in ("spend", "bonus", "strain")]
    rolled = equals(with_modifiers(event["die"], parts, lang), event["total"])
    if "difficulty" not in event:
        return rolled
    needed = difficulty(event["difficulty_parts"], lang) if "difficulty_parts" in event else event["difficulty"]
    return say("event.against", lang, roll=rolled, difficulty=needed)


def damage(die: object, parts: Parts, weapon: str | None, multiplier: int, later: Parts, lang: str) -> str:
    """`die` is a face, "d" before the roll, or None for a fixed amount. `later` parts are not multiplied."""
    first = sum(part["value"] for part in parts) if die is None else with_modifiers(die, parts, lang, weapon)
    working = str(first) if multiplier == 1 else f"({first}) × {multiplier}"
    return with_modifiers(working, later, lang)
