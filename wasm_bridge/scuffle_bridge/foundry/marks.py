"""The tracker's skull, and the unconscious status.

The skull is two writes, `defeated` and the dead status, which come in either order or alone. Either means "out of
the fight". Neither touches Health.
"""

from scuffle.model import DEAD, SERIOUS
from scuffle.words import say
from scuffle_bridge.foundry import pools
from scuffle_bridge.foundry.pairs import Pair
from scuffle_bridge.foundry.snapshot import Json

UNMARKED = {"mark:unconscious": False, "mark:dead": False, "mark:defeated": False}


def _on_token(pair: Pair) -> dict[str, bool]:
    statuses = ("unconscious", "dead") if pair.has_own_sheet else ()
    return {"defeated": pair.combatant.defeated} | {mark: mark in pair.combatant.statuses for mark in statuses}


def _in_fight(pair: Pair) -> dict[str, bool]:
    fighter = pair.fighter
    return {
        "unconscious": not fighter.conscious and not fighter.dead,
        "dead": fighter.dead or (pair.link.skull and not fighter.active),
        "defeated": not fighter.active,
    }


def _wound_level(health: int) -> int:
    return sum(health <= limit for limit in (0, SERIOUS, DEAD))


def system_will_swap(pair: Pair) -> bool:
    """Whether a write of Health is due that the newest system answers by changing the wound statuses."""
    if not pair.fight.snapshot.settings.system.keeps_wounds:
        return False
    return _wound_level(pools.on_sheet(pair)["pool:health"]) != _wound_level(pair.fighter.health)


def _allow_for_system(pair: Pair) -> None:
    """While the system may be putting the dead status on or taking it off, there is no agreed value to differ from."""
    link, combatant = pair.link, pair.combatant
    if not pair.has_own_sheet:
        return
    if pair.fight.snapshot.settings.system.keeps_wounds:
        level = _wound_level(pools.on_sheet(pair)["pool:health"])
        before = link.agreed.get("wound_level", level)
        if before != level and (link.agreed.get("mark:dead") or _wound_level(DEAD) in (before, level)):
            link.agreed.pop("mark:dead", None)
            link.skull = False
        link.agreed["wound_level"] = level
    if not combatant.settling and "mark:dead" not in link.agreed:
        link.agreed["mark:dead"] = "dead" in combatant.statuses


def take_up(pair: Pair) -> None:
    link, edits = pair.link, {}
    _allow_for_system(pair)
    if pair.fighter.active:
        link.skull = link.felled = False
    ours = _in_fight(pair)
    for mark, on in _on_token(pair).items():
        if on != link.agreed.get(key := f"mark:{mark}", on):
            if on == ours[mark]:
                link.agreed[key] = on
            else:
                edits[mark] = on
    if not edits or pair.fight.state.pending:
        return
    link.agreed |= {f"mark:{mark}": on for mark, on in edits.items()}
    if "unconscious" in edits and not pair.fighter.dead:
        pair.set({"conscious": not edits["unconscious"]}, pair.combatant.editors.get("unconscious", ""))
    link.skull = edits.get("dead", link.skull)
    editor = pair.combatant.editors.get("dead", "") if "dead" in edits else ""
    # The dead status alone brings back only someone whom the skull put out.
    if edits.get("defeated") is False or (edits.get("dead") is False and (link.felled or pair.fighter.dead)):
        _bring_back(pair, editor)
    elif (edits.get("defeated") or edits.get("dead")) and pair.fighter.active:
        link.felled = _toggle(pair, {"conscious": False}, editor)


def _bring_back(pair: Pair, editor: str) -> None:
    fighter, fight = pair.fighter, pair.fight
    if fighter.health <= SERIOUS or fighter.out_of_play:
        why = "mind" if fighter.out_of_play else "health"
        fight.notices.append(say(f"foundry.still_out.{why}", fight.snapshot.settings.lang, name=fighter.name))
    elif not fighter.active:
        back = {"conscious": True, "surrendered": False, "fled": False}
        _toggle(pair, {name: value for name, value in back.items() if getattr(fighter, name) != value}, editor)
        pair.link.felled = False


def _toggle(pair: Pair, changes: Json, editor: str) -> bool:
    """Straight after the opposite click it is an undo, which also gives back the turn and any hold or grip."""
    fight, link = pair.fight, pair.link
    last, link.toggled = link.toggled, None
    if fight.record.done and fight.record.done[-1].first_seq == last:
        return fight.try_to_play({"do": "undo"})
    if played := pair.set(changes, editor):
        link.toggled = fight.record.done[-1].first_seq
    return played


def writes(pair: Pair) -> list[Json]:
    ours, found = _in_fight(pair), []
    for mark, on in _on_token(pair).items():
        if on == ours[mark] or on != pair.link.agreed.get(key := f"mark:{mark}"):
            continue
        if mark == "defeated":
            found.append(pair.write("defeated", on=not on, values={key: not on}))
        elif mark != "dead" or not system_will_swap(pair):
            found.append(pair.write("status", status=mark, on=not on, overlay=True, values={key: not on}))
    return found
