"""Who is in the fight, as combatants come and go."""

from copy import deepcopy
from dataclasses import replace

from scuffle.names import fold
from scuffle_bridge.foundry import naming, roster, sheets
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.snapshot import Combatant


def link(fight: LinkedFight, combatants: list[Combatant]) -> None:
    for combatant in combatants:
        if mapped := fight.snapshot.read(combatant).mapped:
            fight.record.links[combatant.id] = sheets.new_link(fight.snapshot, combatant, mapped)


def enter(fight: LinkedFight, combatants: list[Combatant]) -> None:
    naming.make_way(fight, combatants)
    here = fight.state.fighters.values()
    taken, unseen = ([one.name for one in here if fight.is_hidden(one) == hidden] for hidden in (False, True))
    for side, fighters in roster.entries(fight.snapshot, combatants, {}, taken, unseen).items():
        if fighters:
            # With no count, a joiner would be numbered after the hidden too.
            fight.try_to_play({"do": "join", "side": side, "fighters": [one | {"count": 1} for one in fighters]})
    # Linked even if refused or later undone, or they would be joined again at every sync.
    link(fight, combatants)


def take_up(fight: LinkedFight) -> None:
    if fight.state.pending:
        return
    record, snapshot = fight.record, fight.snapshot
    deleted = [combatant_id for combatant_id in record.links if combatant_id not in snapshot.by_id]
    record.gone |= {combatant_id: record.links.pop(combatant_id) for combatant_id in deleted}
    new = [each for each in snapshot.combatants if each.id not in record.links and snapshot.read(each).mapped]
    joining = [combatant for combatant in new if not _resume(fight, combatant)]
    for gone in deleted:
        # Removing someone may end a round, and so raise a question. The rest wait for its answer.
        if gone in record.gone and fight.state.pending:
            record.links[gone] = record.gone.pop(gone)
        elif gone in record.gone:
            record.gone_unseen += [gone] * record.gone[gone].hidden
            if fighter := fight.fighter_of(gone):
                sheets.part(record.gone[gone], fighter)
                fight.try_to_play({"do": "remove", "target": gone})
    if not fight.state.pending:
        enter(fight, joining)


def _earlier_id(fight: LinkedFight, combatant: Combatant) -> str | None:
    """The deleted combatant that stood for the same token, or else for the same actor."""
    gone = fight.record.gone
    same = [each for each, link in gone.items() if each == combatant.id or link.sheet == combatant.sheet]
    # Records of earlier releases kept nothing of a deleted combatant, which leaves the name.
    known = {*gone, *fight.record.links}
    strays = (fighter for fighter in fight.state.fighters.values() if fighter.id and fighter.id not in known)
    same += [one.id for one in strays if one.id and fold(one.name) == fold(roster.tidy_name(combatant.name))]
    return max(
        same,
        key=lambda each: (each in gone and gone[each].token == combatant.token, bool(fight.fighter_of(each))),
        default=None,
    )


def _resume(fight: LinkedFight, combatant: Combatant) -> bool:
    """Hands an earlier combatant's fighter, and their past, to this one. True if that fighter is in the fight."""
    record, old, new = fight.record, _earlier_id(fight, combatant), combatant.id
    if old is None:
        return False
    known = record.gone.pop(old, None)
    record.gone_unseen = [each for each in record.gone_unseen if each != old]
    record.done, record.undone = deepcopy((record.done, record.undone))
    for change in (*record.done, *record.undone):
        for values in filter(None, change.fighters.values()):
            if values.get("id") == old:
                values["id"] = new
    for shots in record.shots.values():
        shots[:] = [replace(shot, combatant=new) if shot.combatant == old else shot for shot in shots]
    if not (fighter := fight.fighter_of(old)):
        return False
    fighter.id = new
    link(fight, [combatant])
    if known and (mapped := fight.snapshot.read(combatant).mapped):
        record.links[new] = sheets.resumed(known, combatant, mapped)
    return True
