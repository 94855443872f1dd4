"""A fighter beside their combatant and sheet, and the shape of a field that the two keep in step."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from scuffle.model import Fighter
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.record.record import Link, Moment
from scuffle_bridge.foundry.world.snapshot import Combatant, Json, ReadSheet

# By keys such as "pool:shooting", "mark:dead" and "field:armor".
Values = dict[str, Any]


@dataclass(frozen=True)
class Pair:
    fight: LinkedFight
    key: int
    combatant: Combatant
    link: Link
    sheet: ReadSheet
    mapped: MappedActor
    # Linked tokens of one actor share a sheet, which cannot show the pools or statuses of each.
    has_own_sheet: bool

    @property
    def fighter(self) -> Fighter:
        """As they are now, after whatever this request has played."""
        return self.fight.state.fighters[self.key]

    @property
    def keeps_statuses(self) -> bool:
        """Of two fights with one sheet, the later does. Otherwise each would put the other's statuses right."""
        return self.has_own_sheet and not self.combatant.in_later_fight

    @property
    def is_outlived(self) -> bool:
        """A fight that was left open has no more to say of someone who has fought since."""
        return self.combatant.in_later_fight or self.link.outlived

    def set(self, changes: Json, editor: str = "") -> Moment | None:
        """`editor` is the player who made the change, for the log."""
        if moment := self.fight.try_to_play({"do": "set", "target": self.combatant.id, **changes}):
            moment.editor = editor
        return moment

    def editor_of(self, parts: list[str | None]) -> str:
        """The players who last changed these items or other parts of the sheet, unless a GM changed one."""
        names = [self.combatant.editors.get(part or "actor", "") for part in parts]
        return ", ".join(dict.fromkeys(names)) if all(names) else ""

    def update(self, uuid: str | None, changes: Json, **details: object) -> Json:
        """The write that changes one document."""
        return {"kind": "update", "combatant": self.combatant.id, "uuid": uuid, "changes": changes, **details}

    def status(self, status: str, on: bool, **details: object) -> Json:
        """The write that puts a status on the actor, or takes it off."""
        where = {"combatant": self.combatant.id, "uuid": self.combatant.sheet}
        return {"kind": "status", **where, "status": status, "on": on, **details}


@dataclass(frozen=True)
class Field:
    """One row of the reconciler's table. Its functions only read and write; the reconciler decides when."""

    # The values that the sheet shows. A key that is left out is not compared just now.
    on_sheet: Callable[[Pair], Values]
    # What the sheet should show of the fight. A key that is left out is never written.
    in_fight: Callable[[Pair], Values] = lambda _: {}
    # Gives the fight these values. Without it, the field only follows the fight, and an edit is put back.
    take_up: Callable[[Pair, Values], object] | None = None
    # The writes that give the sheet these values.
    write: Callable[[Pair, Values], list[Json]] = lambda _pair, _values: []
    # For numbers, whose differences add: the least and the most that a key's sum may come to.
    bounds: Callable[[Pair, str], tuple[int, int]] | None = None
    # The value of a key that `synced` lacks.
    blank: object = None


def pairs(fight: LinkedFight) -> Iterator[Pair]:
    """With those whose combatants have been deleted, for as long as they are still in the fight."""
    snapshot = fight.snapshot
    for fighter in list(fight.state.fighters.values()):
        combatant, link = snapshot.with_deleted.get(fighter.id or ""), fight.record.links.get(fighter.id or "")
        if combatant and link and (mapped := (sheet := snapshot.read(combatant)).mapped):
            yield Pair(fight, fighter.key, combatant, link, sheet, mapped, snapshot.has_own_sheet(combatant))
