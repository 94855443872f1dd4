"""The tracker's skull, and the unconscious status.

The skull is two writes, `defeated` and the dead status, which come in either order or alone. Either means "out of
the fight". Neither touches Health.
"""

from scuffle.model import DEAD, SERIOUS
from scuffle_bridge.actors.sheet import in_full
from scuffle_bridge.foundry.sync.pairs import Field, Pair, Values
from scuffle_bridge.foundry.world.snapshot import Json

STATUSES = ("unconscious", "dead")


def _on_token(pair: Pair) -> Values:
    combatant, statuses = pair.combatant, STATUSES if pair.keeps_statuses else ()
    marks = {f"mark:{mark}": mark in combatant.statuses for mark in statuses}
    marks |= {} if combatant.deleted else {"mark:defeated": combatant.defeated}
    return {key: on for key, on in marks.items() if pair.link.synced.get(key, False) is not None}


def _in_fight(pair: Pair) -> Values:
    fighter = pair.fighter
    return {
        "mark:unconscious": not fighter.conscious and not fighter.dead,
        "mark:dead": fighter.dead or (pair.link.skull and not fighter.active),
        "mark:defeated": not fighter.active,
    }


def _wound_level(health: int) -> int:
    return sum(health <= limit for limit in (0, SERIOUS, DEAD))


def _wound_level_on_sheet(pair: Pair) -> int:
    return _wound_level(in_full(pair.mapped.entry["abilities"]["health"])["pool"])


def system_will_swap(pair: Pair) -> bool:
    """Whether a write of Health is due that the newest system answers by changing the wound statuses."""
    keeps_wounds = pair.fight.snapshot.settings.system.keeps_wounds
    return keeps_wounds and _wound_level_on_sheet(pair) != _wound_level(pair.fighter.health)


def allow_for_system(pair: Pair) -> None:
    """While the system may be putting the dead status on or taking it off, its synced value is None: unknown."""
    link, combatant = pair.link, pair.combatant
    if pair.fighter.active:
        link.skull = link.felled = False
    if pair.has_own_sheet and pair.fight.snapshot.settings.system.keeps_wounds:
        level = _wound_level_on_sheet(pair)
        before = link.synced.get("wound_level", level)
        if before != level and (link.synced.get("mark:dead") or _wound_level(DEAD) in (before, level)):
            link.synced["mark:dead"], link.skull = None, False
        link.synced["wound_level"] = level
    if not combatant.settling and link.synced.get("mark:dead", False) is None:
        link.synced["mark:dead"] = "dead" in combatant.statuses


def _take_up(pair: Pair, edits: Values) -> None:
    link, dead, defeated = pair.link, edits.get("mark:dead"), edits.get("mark:defeated")
    if "mark:unconscious" in edits and not pair.fighter.dead:
        pair.set({"conscious": not edits["mark:unconscious"]}, pair.editor_of(["unconscious"]))
    link.skull = link.skull if dead is None else dead
    editor = "" if dead is None else pair.editor_of(["dead"])
    # The dead status alone brings back only someone whom the skull put out.
    if defeated is False or (dead is False and (link.felled or pair.fighter.dead)):
        _bring_back(pair, editor)
    elif (defeated or dead) and pair.fighter.active:
        link.felled = _toggle(pair, {"conscious": False}, editor)


def _bring_back(pair: Pair, editor: str) -> None:
    fighter = pair.fighter
    if fighter.health <= SERIOUS or fighter.out_of_play:
        pair.fight.notify(f"foundry.still_out.{'mind' if fighter.out_of_play else 'health'}", name=fighter.name)
    elif not fighter.active:
        back = {"conscious": True, "surrendered": False, "fled": False}
        _toggle(pair, {name: value for name, value in back.items() if getattr(fighter, name) != value}, editor)
        pair.link.felled = False


def _toggle(pair: Pair, changes: Json, editor: str) -> bool:
    """Straight after the opposite click it is an undo, which also gives back the turn and any hold or grip."""
    link, latest = pair.link, pair.fight.history.to_undo
    last, link.toggled = link.toggled, None
    if latest and latest.change.first_seq == last:
        return bool(pair.fight.try_to_play({"do": "undo"}))
    if moment := pair.set(changes, editor):
        link.toggled = moment.events[0]["seq"]
    return bool(moment)


def _write(pair: Pair, due: Values) -> list[Json]:
    writes = []
    for key, on in due.items():
        if key == "mark:defeated":
            writes.append(pair.update(pair.fight.snapshot.uuid_of(pair.combatant), {"defeated": on}))
        elif key != "mark:dead" or not system_will_swap(pair):
            writes.append(pair.status(key.removeprefix("mark:"), on, overlay=True))
    return writes


MARKS = Field(_on_token, _in_fight, _take_up, _write, blank=False)
