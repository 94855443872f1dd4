"""How our own write of a number is told from an edit by hand.

Shooting was synced at 6, and the fight and the sheet now both have 4. Either our write has landed, or a player has
spent 2 more on the sheet. The tab that made the write cannot say which, since it may have closed.

So the update that writes the 4 also writes `flags.scuffle.synced` on the same item: the combat, an id for the write,
and the fight's values. A stamp that the link has not seen yet means that those values are now the synced ones. That
holds too for a write from a former tab that lands late, which is then simply written over.
"""

from collections.abc import Iterator

from scuffle_bridge.actors.sheet import table
from scuffle_bridge.foundry.record.pages import compact, stored_as
from scuffle_bridge.foundry.sync.pairs import Pair, Values
from scuffle_bridge.foundry.world.snapshot import Json, ReadSheet

# Stands for the actor itself among its items' ids. It holds Health when that is only a token's bar.
ACTOR = "actor"
_NUMBERS = ("pool:", "rating:", "ammo:")


def stamped(pair: Pair, item: str, changes: Json, was: Json, values: Values) -> Json:
    """The write of numbers to one item. The host skips it if the item no longer has what it `was` read to have."""
    stamp = compact([pair.fight.snapshot.id, pair.fight.stem, values])
    uuid = pair.combatant.sheet if item == ACTOR else f"{pair.combatant.sheet}.Item.{item}"
    return pair.update(uuid, changes | {"flags.scuffle.synced": stamp}, was=was)


def found_on(sheet: ReadSheet, combat: str) -> Iterator[tuple[str, str, Values]]:
    """Each stamp's item, write and values. Another combat's write is an edit like any other."""
    for item, document in (*sheet.items.items(), (ACTOR, sheet.actor)):
        text = table(document, "flags", "scuffle").get("synced")
        stamp = stored_as(tuple[str, str, dict[str, int]], text) if text else None
        if stamp and stamp[0] == combat and all(key.startswith(_NUMBERS) for key in stamp[2]):
            yield item, stamp[1], stamp[2]


def count(pair: Pair) -> None:
    link = pair.link
    link.stamps = link.stamps or {}
    for item, write, values in found_on(pair.sheet, pair.fight.snapshot.id):
        if link.stamps.get(item) != write:
            link.stamps[item] = write
            link.synced |= values


def allow_for_crossings(pair: Pair) -> None:
    """Our write and a user's were on their way at once, and the later one has wiped out the earlier.

    The host says by how much the earlier had changed the number. Taking that off the synced value makes the
    comparison see it again, as a difference to add.
    """
    link = pair.link
    keys = {f"{item} pool": f"pool:{name}" for name, item in link.items.items()}
    keys |= {f"{item} ammo": f"ammo:{item}" for item in link.ammo}
    for place, lost in pair.combatant.overwritten.items():
        if pair.has_own_sheet and (key := keys.get(place)):
            link.synced[key] = link.synced.get(key, 0) - lost
