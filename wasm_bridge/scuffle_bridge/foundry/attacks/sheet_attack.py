"""An attack from the character sheet, played as the fight's own.

The system takes the points and the ammunition from the sheet itself, and the roller's client lists what it took. Those
costs are first handed back to the fight, and then the attack pays for itself, so that one undo restores everything.
A refusal stores nothing. The system's costs then stand as edits, beside the system's card.
"""

from contextlib import suppress

from scuffle.errors import ScuffleError
from scuffle.model import Fighter
from scuffle.rules import band_at
from scuffle_bridge.actors.sheet import label
from scuffle_bridge.foundry.attacks import costs
from scuffle_bridge.foundry.attacks.message import AttackMessage, read_message
from scuffle_bridge.foundry.play import ammunition
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.record.history import Shot
from scuffle_bridge.foundry.record.record import SheetDice
from scuffle_bridge.foundry.sync import points, reconciler
from scuffle_bridge.foundry.sync.pairs import Pair, pairs
from scuffle_bridge.foundry.world.snapshot import Json, Sender
from scuffle_bridge.request import Request


def play(fight: LinkedFight, sender: Sender, request: Request) -> None:
    if not fight.snapshot.settings.sheet_attacks:
        raise ScuffleError("sheet_attack.off")
    pair, message = _attacker(fight, sender, request.get("sheet", str)), read_message(request.get("message", dict))
    weapon = next((one for one in pair.fighter.weapons if one.id == message.weapon), None)
    if weapon is None:
        raise ScuffleError("sheet_attack.weapon", name=pair.fighter.name)
    paid = costs.of_attack(pair, message, request.get("writes", list), request.optional("repeats", int) or 0)
    command: Json = {"do": "attack", "weapon": message.weapon, "spend": message.spend}
    command |= {"mode": message.mode} if message.mode else {}
    command |= {"support": paid.support} if paid.support else {}

    refreshed = _hand_back_points(pair, paid.spend | paid.support)
    # Points from the sheet's bonus pool add to the roll, and cost nothing. Nor do those refreshed since.
    free = {weapon.ability: message.spend - sum(paid.spend.values())}
    free |= {name: more + free.get(name, 0) for name, more in refreshed.items()}
    unspent = dict(pair.fighter.pools)
    fight.put(pair.key, pools={name: left + free.get(name, 0) for name, left in unspent.items()})
    command |= {"by": pair.combatant.id, "revision": fight.state.revision}
    command |= _aimed(fight, sender, command | {"range": message.band}, message, request)
    if weapon.reach:
        command |= _range(fight, pair.fighter, fight.state.find(command["target"]), message)
    gun = ammunition.gun_of(fight.snapshot, fight.record, pair.fighter, weapon.name)

    fight.record.own_dice = SheetDice(message.hit, message.damage)
    fight.play(command, sender)
    if gun and paid.rounds and pair.has_own_sheet:
        _count_rounds_as_taken(pair, gun, paid)
    if any(free.values()) and (entry := fight.history.to_undo):
        # Neither an automatic hit, which takes no spend, nor an undo may leave the free points in the pool.
        fight.put(
            pair.key, pools={name: min(left, unspent.get(name, left)) for name, left in pair.fighter.pools.items()}
        )
        entry.change.fighters[str(pair.key)] = (entry.change.fighters.get(str(pair.key)) or {}) | {"pools": unspent}


def _attacker(fight: LinkedFight, sender: Sender, sheet: str) -> Pair:
    """Linked tokens share a sheet, and then it is whichever has the turn."""
    if not (sender.gm or any(sender.id in one.owners for one in fight.snapshot.combatants if one.sheet == sheet)):
        raise ScuffleError("forbidden.turn")
    theirs = {pair.key: pair for pair in pairs(fight) if pair.combatant.sheet == sheet and not pair.combatant.deleted}
    if not theirs:
        raise ScuffleError("sheet_attack.outside")
    if fight.state.pending:
        raise ScuffleError("sheet_attack.question")
    if not fight.state.current or fight.state.acting.key not in theirs:
        raise ScuffleError("sheet_attack.turn", name=next(iter(theirs.values())).fighter.name)
    return theirs[fight.state.acting.key]


def _hand_back_points(pair: Pair, taken: dict[str, int]) -> dict[str, int]:
    """Has the fight's pools stand as if the system had not taken these. Returns the points that no longer fit.

    The system's write counts as one of ours, so it lowers the synced value. The reconciler then sees no edit if the
    fight has not taken the write up yet, and an edit that gives the points back if it has.
    """
    fight, synced = pair.fight, pair.link.synced
    shown, refreshed = points.abilities_of(pair.mapped), {}
    taken = taken if pair.has_own_sheet else {}
    # An edit that was nothing but one of these costs leaves the log and the undo history instead.
    waiting = dict(taken)
    while (lowered := _lowered_by_last_edit(pair)) and lowered.items() <= waiting.items():
        fight.retract()
        waiting = {name: cost for name, cost in waiting.items() if name not in lowered}
    for name, cost in taken.items():
        key, pool = f"pool:{name}", pair.fighter.pools.get(name, 0)
        edited = shown.get(key, 0) - synced.get(key, 0) + waiting.get(name, 0)
        room = max(pair.fighter.rating(name), pool, shown.get(key, 0)) - pool
        refreshed[name] = max(0, min(cost, edited - room))
        synced[key] = synced.get(key, 0) - waiting.get(name, 0) + refreshed[name]
    reconciler.take_up_edits(fight)
    return refreshed


def _lowered_by_last_edit(pair: Pair) -> dict[str, int]:
    """By how much the latest command lowered each of the fighter's pools, if it was an edit that did nothing else."""
    entry = pair.fight.history.to_undo
    values = entry.change.fighters.get(str(pair.key)) if entry else None
    if not (entry and values) or entry.change.do != "set" or len(entry.change.fighters) != 1 or [*values] != ["pools"]:
        return {}
    now = pair.fighter.pools
    return {name: old - now.get(name, 0) for name, old in values["pools"].items() if old != now.get(name)}


def _count_rounds_as_taken(pair: Pair, gun: ammunition.Gun, paid: costs.Costs) -> None:
    """The reconciler has taken the system's rounds up as an edit, and the system knows the gun's own bursts best.

    So the gun goes back to how it stood before our attack fired it, and those rounds become the attack's own.
    """
    entry, owner = pair.fight.history.to_undo, pair.combatant.id
    assert entry
    pair.link.ammo[gun.item] = gun.left
    # A gun that has been refilled since gets nothing back from an undo.
    used = paid.rounds if pair.mapped.ammo[gun.item][0] <= paid.rounds_before - paid.rounds else 0
    entry.shots = [shot for shot in entry.shots if (shot.combatant, shot.weapon) != (owner, gun.item)]
    entry.shots.append(Shot(owner, gun.item, used))
    # The sheet fires nothing that it lacks the rounds for.
    for card in pair.fight.record.cards:
        if card.moments[-1] is pair.fight.history.latest_moment:
            card.empty_guns = []


def _range(fight: LinkedFight, fighter: Fighter, target: Fighter, message: AttackMessage) -> Json:
    """A chosen range stands, as in the window, and the GM hears if the tokens differ. Otherwise they decide."""
    metres = fight.snapshot.metres(fighter, target)
    # New scenes have no units, and their squares still show whether a shot can be point-blank.
    if not message.band_chosen and (metres is not None or fight.snapshot.is_apart(target)):
        return {}
    if metres is not None and (band := band_at(metres) or "long") != message.band:
        told = {"name": fighter.name, "target": target.name, "pressed": message.band, "band": band}
        fight.notify("foundry.other_range", metres=f"{metres:g}", **told)
    return {"range": message.band}


def _aimed(fight: LinkedFight, sender: Sender, command: Json, message: AttackMessage, request: Request) -> Json:
    """All whom they have targeted. Where the system has picked one of those, it stands unless the weapon hits all."""
    combatants = request.get("tokens", dict)

    def naming(tokens: list[str]) -> Json:
        if not tokens:
            raise ScuffleError("sheet_attack.no_target")
        ids = [label(combatants.get(token)) for token in tokens]
        fighters, viewer = [*map(fight.fighter_of, ids)], fight.viewer(sender)
        if not all(one and (viewer.gm or one.key in viewer.sees) for one in fighters):
            raise ScuffleError("sheet_attack.target")
        return {"target": ids[0], "also": ids[1:]} if ids[1:] else {"target": ids[0]}

    targeted = [*dict.fromkeys([*message.targets, *map(str, request.get("targeted", list))])]
    if not message.targets or message.mode == "auto":
        return naming(message.targets or targeted)
    with suppress(ScuffleError):
        everyone = naming(targeted)
        fight.session().play(command | everyone, fight.viewer(sender))
        return everyone
    return naming(message.targets)
