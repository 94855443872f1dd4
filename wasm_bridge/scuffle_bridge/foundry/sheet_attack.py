"""An attack from the character sheet, played as the fight's own.

The system takes the points and the ammunition itself, and the fight may already have taken those up as edits by hand.
So the roller's client lists what it wrote. That is first handed back, and then the attack pays, as one command.
A refusal stores nothing, which leaves the system's charges as edits, beside the system's card.
"""

from contextlib import suppress

from scuffle.errors import ScuffleError
from scuffle.formats import Change
from scuffle.model import Fighter
from scuffle.rules import band_at
from scuffle.session import Session
from scuffle.words import say
from scuffle_bridge.actors.sheet import label
from scuffle_bridge.foundry import ammunition, charges
from scuffle_bridge.foundry.attack_message import AttackMessage, read_message
from scuffle_bridge.foundry.charges import Charge
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.record import Link, OwnDice
from scuffle_bridge.foundry.snapshot import Combatant, Json, Sender
from scuffle_bridge.request import Request


def play(fight: LinkedFight, sender: Sender, request: Request) -> None:
    if not fight.snapshot.settings.sheet_attacks:
        raise ScuffleError("sheet_attack.off")
    combatant, fighter = _attacker(fight, sender, request.get("sheet", str))
    message = read_message(request.get("message", dict))
    weapon = next((one for one in fighter.weapons if one.id == message.weapon), None)
    if weapon is None:
        raise ScuffleError("sheet_attack.weapon", name=fighter.name)
    writes, repeats = request.get("writes", list), request.optional("repeats", int) or 0
    main, support, rounds = charges.of_attack(fight.snapshot.read(combatant).actor, message, writes, repeats)
    link = fight.record.links[combatant.id]
    abilities = {item: name for name, item in link.items.items()}
    if any(charge.item not in abilities for charge in support):
        raise ScuffleError("sheet_attack.charges")
    paid = {abilities[charge.item]: charge for charge in (*main, *support) if charge.item in abilities}
    command: Json = {"do": "attack", "weapon": message.weapon, "spend": message.spend}
    command |= {"mode": message.mode} if message.mode else {}
    command |= {"support": {abilities[charge.item]: charge.taken for charge in support}} if support else {}

    # Points beyond the spend, such as a range's, are no part of our attack, and stay spent.
    due = {name: min(one.taken, message.spend) if one in main else one.taken for name, one in paid.items()}
    own = fight.snapshot.has_own_sheet(combatant)
    seen = {
        name: one
        for name, one in paid.items()
        if own and charges.is_taken_up(link, f"pool:{name}", fighter.pools.get(name, 0), one)
    }
    due |= {name: 0 for name, one in seen.items() if fighter.pools.get(name, 0) > one.after}
    unspent = _handed_back(fight, link, fighter, seen, due)
    # What the sheet did not take came from its bonus pool, or has been refreshed since.
    bonus = message.spend - sum(points for name, points in due.items() if paid[name] in main)
    fight.put_pools(fighter.key, {name: left + bonus * (name == weapon.ability) for name, left in unspent.items()})
    command |= {"revision": fight.state.revision}
    command |= _aimed(fight, sender, command | {"range": message.band}, message, request)
    if weapon.reach:
        command |= _range(fight, fighter, fight.state.find(command["target"]), message)
    fired = ammunition.hand_back(fight.record, combatant.id, rounds) if rounds else None

    fight.record.own_dice = OwnDice(message.hit, message.damage)
    fight.play(command, sender)
    if fired is not None:
        ammunition.count_as(fight.record, combatant.id, message.weapon, fired)
    if bonus:
        # Neither an automatic hit, which takes no spend, nor an undo may leave the bonus in the pool.
        left = fight.state.fighters[fighter.key].pools
        fight.put_pools(fighter.key, {name: min(left[name], unspent[name]) for name in left if name in unspent})
        fighters = fight.record.done[-1].fighters
        fighters[str(fighter.key)] = (fighters.get(str(fighter.key)) or {}) | {"pools": unspent}


def _attacker(fight: LinkedFight, sender: Sender, sheet: str) -> tuple[Combatant, Fighter]:
    """Linked tokens share a sheet, and then it is whichever has the turn."""
    state, theirs = fight.state, [one for one in fight.snapshot.combatants if one.sheet == sheet]
    if not (sender.gm or any(sender.id in one.owners for one in theirs)):
        raise ScuffleError("forbidden.turn")
    fighters = {one.id: fighter for one in theirs if (fighter := fight.fighter_of(one.id))}
    if not fighters.keys() & fight.record.links.keys():
        raise ScuffleError("sheet_attack.outside")
    if state.pending:
        raise ScuffleError("sheet_attack.question")
    if not state.current or (acting := state.acting.id) not in fighters:
        raise ScuffleError("sheet_attack.turn", name=next(iter(fighters.values())).name)
    return fight.snapshot.by_id[acting], state.acting


def _range(fight: LinkedFight, fighter: Fighter, target: Fighter, message: AttackMessage) -> Json:
    """A chosen range stands, as in the window, and the GM hears if the tokens differ. Otherwise they decide."""
    metres = fight.snapshot.metres(fighter, target)
    if metres is not None and not message.band_chosen:
        return {}
    if metres is not None and (band := band_at(metres) or "long") != message.band:
        told = {"name": fighter.name, "target": target.name, "pressed": message.band, "band": band}
        fight.notices.append(say("foundry.other_range", fight.snapshot.settings.lang, metres=f"{metres:g}", **told))
    return {"range": message.band}


def _handed_back(
    fight: LinkedFight, link: Link, fighter: Fighter, seen: dict[str, Charge], due: dict[str, int]
) -> dict[str, int]:
    """The fighter's pools as they were before the system took what is `due`."""
    record, pools = fight.record, dict(fighter.pools)
    for name, charge in seen.items():
        now = pools.get(name, 0)
        pools[name] = now + due[name] + charges.overwritten(link, f"pool:{name}", now, charge)
    # Edits that are nothing but those charges leave the log and the undo history.
    while record.done and (moved := _moved(record.done[-1], fight.state.fighters[fighter.key])):
        if not all(name in seen and old == pools.get(name) for name, old in moved.items()):
            break
        fight.retract()
    return pools


def _moved(change: Change, fighter: Fighter) -> dict[str, int]:
    """The old value of each pool that an edit changed, if it changed nothing else."""
    values = change.fighters.get(str(fighter.key)) or {}
    if change.do != "set" or len(change.fighters) != 1 or set(values) != {"pools"}:
        return {}
    return {name: old for name, old in values["pools"].items() if old != fighter.pools.get(name)}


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
        Session(fight.state, distance=fight.snapshot.metres).play(command | everyone, fight.viewer(sender))
        return everyone
    return naming(message.targets)
