"""Tokens that share a name. Each is given its fighter's number, and no number in sight tells of a hidden token."""

from scuffle.model import Fighter
from scuffle.names import fold
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.setup.roster import is_unseen, tidy_name, unique_names, without_number
from scuffle_bridge.foundry.world.snapshot import Combatant, Json


def _unnumbered(fight: LinkedFight) -> list[tuple[Combatant, Fighter]]:
    """Those in sight whose token does not yet show the number that the fight has given them."""
    fighters = {fighter.id: fighter for fighter in fight.state.fighters.values()}
    return [
        (combatant, fighter)
        for combatant in fight.snapshot.combatants
        if (fighter := fighters.get(combatant.id)) and fighter.name != combatant.name and not is_unseen(combatant)
        if without_number(fighter.name) == tidy_name(combatant.name) != fighter.name
    ]


def _rename(fight: LinkedFight, fighter: Fighter, name: str) -> None:
    """This is housekeeping, so only the GM's log tells of it, or of its undo."""
    moment = fight.try_to_play({"do": "set", "target": fighter.id, "name": name})
    if moment and (entry := fight.history.to_undo):
        moment.audience, entry.witnesses = [], []


def freed_for(fight: LinkedFight, combatants: list[Combatant]) -> list[str]:
    """The names that these would have if no hidden token existed. Whoever has one of them is renumbered."""
    ids, fighters = {combatant.id for combatant in combatants}, list(fight.state.fighters.values())
    in_sight = [one.name for one in fighters if one.id not in ids and not fight.is_hidden(one)]
    names = unique_names([tidy_name(combatant.name) for combatant in combatants], in_sight)
    claimants = {fold(name): combatant.id for name, combatant in zip(names, combatants, strict=True)}
    for fighter in fighters:
        if claimants.get(fold(fighter.name), fighter.id) != fighter.id:
            stem = without_number(fighter.name)
            taken = [stem, *names, *(one.name for one in fight.state.fighters.values())]
            _rename(fight, fighter, unique_names([stem], taken)[0])
    return names


def renumber_revealed(fight: LinkedFight) -> None:
    if fight.state.pending or not (waiting := _unnumbered(fight)):
        return
    hidden = {fold(tidy_name(combatant.name)) for combatant in fight.snapshot.combatants if is_unseen(combatant)}
    was_hidden = {key for key, link in fight.record.links.items() if link.hidden}
    revealed = [one for one, _ in waiting if one.id in was_hidden or fold(tidy_name(one.name)) in hidden]
    for combatant, name in zip(revealed, freed_for(fight, revealed), strict=True):
        if (fighter := fight.fighter_of(combatant.id)) and fighter.name != name:
            _rename(fight, fighter, name)


def writes(fight: LinkedFight) -> list[Json]:
    """A name that the GM gave in the tracker alone may be what the token is hiding, so that token keeps its own."""
    found = []
    for combatant, fighter in [] if fight.state.pending else _unnumbered(fight):
        uuid = combatant.token if combatant.token_name == combatant.name else fight.snapshot.uuid_of(combatant)
        found.append({"kind": "update", "combatant": combatant.id, "uuid": uuid, "changes": {"name": fighter.name}})
    return found
