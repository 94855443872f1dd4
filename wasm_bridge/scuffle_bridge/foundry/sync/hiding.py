"""A fighter who is `hidden` (H8) has a hidden token, and is revealed with it.

The token follows the fighter only once the fight has hidden them, which `synced["hidden"]` records. A token that the GM
hides by hand stays hidden through its attacks, as an invisible creature must, until the GM reveals it.
"""

from dataclasses import replace

from scuffle.model import State
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.record.record import Moment
from scuffle_bridge.foundry.sync.pairs import Field, Pair, Values
from scuffle_bridge.foundry.world.snapshot import Json


def _on_token(pair: Pair) -> Values:
    """A player's token is left alone, since its owner could no longer see it."""
    combatant, follows = pair.combatant, pair.fighter.hidden or pair.link.synced.get("hidden")
    return {"hidden": combatant.hidden} if follows and not (combatant.owners or combatant.deleted) else {}


def _write(pair: Pair, due: Values) -> list[Json]:
    """Either the token or its row in the tracker may be what is hidden."""
    uuids = (pair.combatant.token, pair.fight.snapshot.uuid_of(pair.combatant))
    return [pair.update(uuid, due) for uuid in uuids if uuid]


HIDDEN = Field(_on_token, lambda pair: {"hidden": pair.fighter.hidden}, Pair.set, _write, blank=False)


def follow_reveals(fight: LinkedFight, moment: Moment) -> None:
    """The GM's `set` reveals a token that was hidden by hand, too."""
    for event in moment.events:
        if event["type"] == "set" and event["changes"].get("hidden") is False:
            fighter = fight.state.fighters.get(event["keys"]["fighter"])
            if fighter and fight.is_hidden(fighter) and (link := fight.record.links.get(fighter.id or "")):
                link.synced["hidden"] = True


def as_on_map(fight: LinkedFight) -> State:
    """The state for the GM's window, in which everyone whose token hides them from players is marked `hidden`."""
    fighters = fight.state.fighters
    unseen = (one for one in fighters.values() if fight.is_hidden(one) and not fight.owners(one))
    return replace(fight.state, fighters=fighters | {one.key: replace(one, hidden=True) for one in unseen})
