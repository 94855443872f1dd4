"""Who is in the fight, as combatants come and go."""

from scuffle.errors import ScuffleError
from scuffle.names import fold
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.setup import roster
from scuffle_bridge.foundry.sync import names, reconciler, summons
from scuffle_bridge.foundry.sync.pairs import pairs
from scuffle_bridge.foundry.world.snapshot import Combatant, Json


def enter(fight: LinkedFight, combatants: list[Combatant]) -> None:
    """Their sheets can all be read."""
    names.freed_for(fight, [one for one in combatants if not roster.is_unseen(one)])
    here = fight.state.fighters.values()
    taken, unseen = ([one.name for one in here if fight.is_hidden(one) == hidden] for hidden in (False, True))
    for side, fighters in roster.entries(fight.snapshot, roster.names_for(combatants, taken, unseen), {}).items():
        if fighters:
            # With no count, a joiner would be numbered after the hidden too.
            fight.try_to_play({"do": "join", "side": side, "fighters": [one | {"count": 1} for one in fighters]})
    # Linked even if refused or later undone, or they would be joined again at every sync.
    for combatant in combatants:
        reconciler.link_up(fight, combatant)


def take_up_arrivals(fight: LinkedFight) -> None:
    record, snapshot = fight.record, fight.snapshot
    summons.take_up_tokens(fight)
    _answer_for_the_deleted(fight)
    new = [one for one in snapshot.combatants if one.id not in record.links and snapshot.read(one).mapped]
    if new and not fight.state.pending:
        enter(fight, [combatant for combatant in new if not _resume(fight, combatant)])
    names.renumber_revealed(fight)
    # These must still be known after the combatant is deleted.
    for combatant in snapshot.combatants:
        if link := record.links.get(combatant.id):
            link.sheet, link.token, link.hidden = combatant.sheet, combatant.token, combatant.hidden


def writes(fight: LinkedFight) -> list[Json]:
    return [*names.writes(fight), *summons.writes(fight)]


def take_up_departures(fight: LinkedFight) -> None:
    """A deleted combatant's fighter stays until their sheet has been written, so that no result is lost with them."""
    record, snapshot = fight.record, fight.snapshot
    behind = [
        pair.combatant.id
        for pair in (pairs(fight) if snapshot.deleted else ())
        if pair.combatant.deleted and not pair.combatant.refused and reconciler.writes_for(pair)
    ]
    for each in [each for each in record.links if each not in snapshot.by_id and each not in behind]:
        # Removing someone may end a round, and so raise a question. The rest wait for its answer.
        if not fight.state.pending:
            if fight.fighter_of(each):
                fight.try_to_play({"do": "remove", "target": each})
            record.gone[each] = record.links.pop(each)
            record.gone[each].needed_until = record.newest


def _answer_for_the_deleted(fight: LinkedFight) -> None:
    """Nobody is left to answer, so the fighter spends nothing, or says no."""
    while fight.state.pending and (asked := fight.state.awaited):
        if asked.id not in fight.record.links or asked.id in fight.snapshot.by_id:
            return
        try:
            fight.play({"do": "answer", "value": 0})
        except ScuffleError:
            fight.play({"do": "answer", "value": False})
        fight.notify("foundry.answered_for", name=asked.name)


def forget_the_unreachable(fight: LinkedFight) -> None:
    """Drops the link of a deleted combatant once no undo can bring their fighter back."""
    record = fight.record
    for each, link in [*record.gone.items()]:
        if fight.fighter_of(each):
            link.needed_until = record.done + 1
        elif link.needed_until < record.oldest:
            del record.gone[each]


def _earlier_id(fight: LinkedFight, combatant: Combatant) -> str | None:
    """The deleted combatant that stood for the same token, or else for the same actor."""
    record = fight.record
    gone = record.gone | {each: link for each, link in record.links.items() if each not in fight.snapshot.by_id}
    same = [each for each, link in gone.items() if each == combatant.id or link.sheet == combatant.sheet]
    # A record of version 1 kept nothing of a deleted combatant, which leaves the name.
    known = {*record.links, *(each for each, link in gone.items() if link.sheet)}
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
    link = record.gone.pop(old, None) or record.links.pop(old, None)
    successors = {each: new if heir == old else heir for each, heir in record.successors.items()} | {old: new}
    record.successors = {each: heir for each, heir in successors.items() if each != heir}
    if not (fighter := fight.fighter_of(old)):
        return False
    fight.put(fighter.key, id=new)
    if link and link.sheet:
        record.links[new] = link
        reconciler.link_again(fight, fighter.key)
    else:
        reconciler.link_up(fight, combatant)
    return True
