"""The party's side of a fight: what a healed sheet means for first aid, what is carried on, and the next scene."""

import json

from scuffle.errors import ScuffleError
from scuffle.formats import write_stored
from scuffle.model import SERIOUS, Rules
from scuffle.rules import aid_limit, goes_on
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.setup import carried
from scuffle_bridge.foundry.sync.pairs import Field, Pair, Values, pairs
from scuffle_bridge.foundry.world.snapshot import Json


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


def play_on(fight: LinkedFight) -> None:
    """Unless it is won, a fight in which someone acts again was not abandoned after all."""
    for link in () if fight.state.winner else fight.record.links.values():
        link.outlived = False


def _carried_in_fight(pair: Pair) -> Values:
    is_ours = pair.has_own_sheet and not pair.link.outlived
    if not (is_ours and (carried.flag_on(pair.sheet.actor) or pair.fighter.side == "investigators")):
        return {}
    return {"carried": carried.flag_for(pair.fight.state.rules, pair.fighter, pair.mapped)}


CARRIED = Field(
    on_sheet=lambda pair: {"carried": carried.flag_on(pair.sheet.actor)},
    in_fight=_carried_in_fight,
    write=lambda pair, due: [pair.update(pair.combatant.sheet, {"flags.scuffle.carried": due["carried"]})],
    blank="",
)


def next_scene(fight: LinkedFight) -> Json:
    """The combatants who go on, and what the new combat is to know."""
    state = fight.state
    if state.pending:
        raise ScuffleError("question_pending", name=state.fighters[state.pending.fighter].name)
    ids = [pair.combatant.id for pair in pairs(fight) if pair.fighter.side == "investigators" and goes_on(pair.fighter)]
    if not ids:
        raise ScuffleError("no_fighters.nobody_left")
    opening = json.dumps({"rules": write_stored(Rules, state.rules), "party": ids})
    return {"party": ids, "opening": opening}
