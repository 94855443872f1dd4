"""Reads an actor's data without trusting it: any field may be absent, or of any type."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from scuffle import limits
from scuffle.formats import shown
from scuffle.importing import Notes, one_line
from scuffle.model import plain_signs
from scuffle_bridge.actors.world import World

Json = Mapping[str, Any]
# What the system shows on a sheet that nobody has edited.
BLANK_THRESHOLD = 3


def table(value: object, *keys: str) -> Json:
    """The object at these keys, or an empty one."""
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value if isinstance(value, Mapping) else {}


def system_of(document: Json) -> Json:
    """Before Foundry 10 it was called `data`."""
    return table(document, "system") or table(document, "data")


def label(value: object) -> str:
    return one_line(value[: 4 * limits.NAME_LENGTH])[: limits.NAME_LENGTH].strip() if isinstance(value, str) else ""


def whole(value: object) -> int | None:
    """A whole number within the limit. Old sheets kept some as text."""
    if isinstance(value, str) and len(value) < 20 and re.fullmatch("[+-]?[0-9]+", plain_signs(value)):
        value = int(plain_signs(value))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if type(value) is int and abs(value) <= limits.NUMBER else None


def in_full(ability: int | Json) -> dict[str, int]:
    """An entry's ability, with its rating, pool and bonus all spelt out."""
    given = {"rating": ability} if isinstance(ability, int) else ability
    rating, pool = given.get("rating", 0), given.get("pool")
    return {"rating": rating, "pool": rating if pool is None else pool, "bonus": given.get("bonus", 0)}


def bounded(total: int) -> int:
    return max(-limits.NUMBER, min(total, limits.NUMBER))


@dataclass
class Sheet:
    """One actor as it is being read, with the notes so far."""

    actor: Json
    world: World
    name: str
    notes: Notes = field(default_factory=Notes)
    # Stats that stand under another name, by the key that they usually have.
    odd_stats: dict[str, int] = field(default_factory=dict)
    # What belongs to another game's engine, such as "Morale 9". It goes into the notes.
    foreign: list[str] = field(default_factory=list)

    @property
    def is_npc(self) -> bool:
        return self.actor.get("type") == "npc"

    @property
    def system(self) -> Json:
        return system_of(self.actor)

    def items(self, kind: str | None = None) -> list[Json]:
        items = self.actor.get("items")
        listed = items if isinstance(items, list | tuple) else ()
        return [item for item in listed if isinstance(item, Mapping) and kind in (None, item.get("type"))]

    def note(self, key: str, /, **details: object) -> None:
        self.notes.add(key, name=self.name, **details)

    def leave(self, foreign: str) -> None:
        self.foreign.append(foreign)
        self.note("unread.foreign", text=foreign)

    def note_list(self, key: str, labels: list[str]) -> None:
        if labels:
            self.note(key, items=labels if len(labels) <= 12 else [*labels[:12], "…"])

    def number(self, fields: Json, key: str, what: str) -> int | None:
        """None if it is absent, and also, with a note, if it is unusable."""
        value = fields.get(key)
        if whole(value) is None and value not in (None, ""):
            self.note("unreadable.sheet", what=what, value=shown(value))
        return whole(value)

    def is_blank(self, key: str) -> bool:
        """Whether a stat is as on a sheet that nobody has edited."""
        stats = table(self.system, "stats")
        return whole(stats.get(key, self.system.get(key))) in (None, BLANK_THRESHOLD if key == "hitThreshold" else 0)

    def stat(self, key: str, what: str) -> int | None:
        """A stat as the sheet shows it. In 2021 the stats stood beside `resources`, where a husk may remain."""
        stat = self.odd_stats.get(key, self.number(table(self.system, "stats"), key, what))
        # The system's own migration leaves -1000000000 in the old place.
        old = None if key in table(self.system, "stats") else whole(self.system.get(key))
        default = whole((self.world.npc_stats if self.is_npc else self.world.pc_stats).get(key))
        return next((value for value in (stat, old, default) if value is not None), None)

    def npc_bonus(self, fields: Json, key: str) -> int:
        """A `combatBonus` or `damageBonus`, if this world uses them."""
        bonus = self.is_npc and self.number(fields, key, "bonus")
        if bonus and not self.world.npc_combat_bonuses:
            if not any(note.code == "bonus_ignored" for note in self.notes):
                self.note("bonus_ignored")
            return 0
        return bonus or 0
