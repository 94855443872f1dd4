"""The party's side of a fight: what a healed sheet means for first aid, what is carried on, and the next scene."""

import json

from scuffle.errors import ScuffleError
from scuffle.formats import write_stored
from scuffle.model import SERIOUS, Rules
from scuffle.rules import aid_limit, goes_on
from scuffle_bridge.foundry import carried, statuses
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.pairs import Pair, Values, pairs
from scuffle_bridge.foundry.snapshot import Json


def after_healing(pair: Pair, edited: Values) -> Json:
    """What else changes when Health is raised on the sheet. The core sees to a fall."""
    fighter, changes = pair.fighter, Json()
    health = edited.get("pool:health", fighter.health)
    if health <= fighter.health:
        return changes
    rating = edited.get("rating:health", fighter.rating("health"))
    if (limit := aid_limit(fighter)) < min(health, fighter.rating("health")):
        changes["aid_limit"] = carried.limit_after_healing(limit, health, rating)
    if health > SERIOUS:
        changes |= {
            name: unset for name, unset in (("stabilised", False), ("days_rested", 0)) if getattr(fighter, name)
        }
    # In mid-fight the edit may be a mere correction, and the status is there to wake them.
    if health > 0 and pair.fight.state.winner and fighter.side == "investigators" and not fighter.conscious:
        changes["conscious"] = True
    return changes


def note_later_fights(pair: Pair) -> None:
    """A won fight that was left open has no more to say of someone who has fought since."""
    pair.link.outlived = pair.combatant.in_later_fight or (pair.link.outlived and bool(pair.fight.state.winner))


def writes(pair: Pair) -> list[Json]:
    stored = carried.flag_on(pair.fight.snapshot.read(pair.combatant).actor)
    if pair.link.outlived or not pair.has_own_sheet or not (stored or pair.fighter.side == "investigators"):
        return []
    wanted = carried.flag_for(pair.fight.state.rules, pair.fighter)
    return [] if wanted == stored else [pair.write("carried", value=wanted)]


def next_scene(fight: LinkedFight) -> Json:
    """The combatants who go on, what the new combat is to know, and the statuses that end with this one."""
    state = fight.state
    if state.pending:
        raise ScuffleError("question_pending", name=state.fighters[state.pending.fighter].name)
    ids = [pair.combatant.id for pair in pairs(fight) if pair.fighter.side == "investigators" and goes_on(pair.fighter)]
    if not ids:
        raise ScuffleError("no_fighters.nobody_left")
    opening = json.dumps({"rules": write_stored(Rules, state.rules), "party": ids})
    return {"party": ids, "opening": opening, "writes": [] if fight.snapshot.closed else statuses.lapsing(fight)}
