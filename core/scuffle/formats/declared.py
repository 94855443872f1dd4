"""Every field of a class: its own, and those that the optional rules add to it."""

from dataclasses import replace
from functools import cache, reduce
from operator import or_
from typing import Any

from scuffle.engine.acting import SENDABLE
from scuffle.engine.actions import Attack, Set, SetRules
from scuffle.engine.actions.overrule import changeable
from scuffle.engine.attacks import AttackRoll, Outcome
from scuffle.model import Field, Fighter, FighterEntry, Rules, State, Weapon, WeaponEntry
from scuffle.model.agenda import Blow
from scuffle.model.declaring import own_fields
from scuffle.model.encounter import Traits
from scuffle.rules import hooks
from scuffle.rules.action import UNCHANGED
from scuffle.rules.presets import PRESET

ANY_COMMAND: Any = reduce(or_, SENDABLE)


@cache
def extra_fields(cls: type) -> list[Field[Any]]:
    if cls is Set:
        return [replace(field, default=UNCHANGED) for field in (*changeable(), *hooks.TRAITS)]
    if cls is SetRules:
        return [replace(field, default=UNCHANGED) for name, field in fields_of(Rules).items() if name != "order"]
    added: dict[type, list[Field[Any]]] = {Rules: [PRESET, *hooks.OPTIONS], Blow: hooks.MARKS}
    added |= {State: hooks.MEMORY, Fighter: [*hooks.TRAITS, *hooks.MEMORY]}
    added |= dict.fromkeys((Attack, AttackRoll, Outcome), hooks.CHOICES)
    added |= dict.fromkeys((Traits, FighterEntry), hooks.TRAITS)
    added |= dict.fromkeys((WeaponEntry, Weapon), hooks.PROPERTIES)
    return added.get(cls, [])


@cache
def fields_of(cls: type) -> dict[str, Field[Any]]:
    """By their names in JSON."""
    return own_fields(cls) | {field.name: field for field in extra_fields(cls)}
