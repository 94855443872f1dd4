"""A fighter beside their combatant and sheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from scuffle.model import Fighter
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.record import Link
from scuffle_bridge.foundry.snapshot import Combatant, Json

# By keys such as "pool:shooting", "mark:dead" and "field:armor".
Values = dict[str, Any]


@dataclass(frozen=True)
class Pair:
    fight: LinkedFight
    key: int
    combatant: Combatant
    mapped: MappedActor
    link: Link

    @property
    def fighter(self) -> Fighter:
        """As they are now, after whatever this request has played."""
        return self.fight.state.fighters[self.key]

    @property
    def has_own_sheet(self) -> bool:
        return self.fight.snapshot.has_own_sheet(self.combatant)

    def set(self, changes: Json, editor: str = "") -> bool:
        """`editor` is the player who made the change, for the log."""
        played = self.fight.try_to_play({"do": "set", "target": self.combatant.id, **changes})
        if played:
            self.fight.record.log[-1].editor = editor
        return played

    def write(self, kind: str, **details: object) -> Json:
        return {"kind": kind, "combatant": self.combatant.id, **details}


def pairs(fight: LinkedFight) -> Iterator[Pair]:
    for fighter in list(fight.state.fighters.values()):
        combatant, link = fight.snapshot.by_id.get(fighter.id or ""), fight.record.links.get(fighter.id or "")
        if combatant and link and (mapped := fight.snapshot.read(combatant).mapped):
            yield Pair(fight, fighter.key, combatant, mapped, link)
