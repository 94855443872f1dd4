"""An attack from the character sheet, played as the fight's own.

The system takes the points and the ammunition itself, and the fight may already have taken those up as edits by hand.
So the roller's client lists what it wrote. That is first handed back, and then the attack pays, as one command.
A refusal stores nothing, which leaves the system's charges as edits, beside the system's card.
"""

from contextlib import suppress
from dataclasses import dataclass

from scuffle.errors import ScuffleError
from scuffle.formats import Change
from scuffle.model import Fighter
from scuffle.session import Session
from scuffle_bridge.actors.sheet import label, table, whole
from scuffle_bridge.foundry import ammunition
from scuffle_bridge.foundry.attack_message import AttackMessage, read_message
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.record import OwnDice
from scuffle_bridge.foundry.snapshot import Combatant, Json, Sender
from scuffle_bridge.request import Request


@dataclass(frozen=True)
class Charge:
    """One write of the roller's client to an item's `pool` or `ammo`."""

    item: str
    part: str
    before: int
    after: int

    @property
    def taken(self) -> int:
        return max(0, self.before - self.after)


def play(fight: LinkedFight, sender: Sender, request: Request) -> None:
    if not fight.snapshot.settings.sheet_attacks:
        raise ScuffleError("sheet_attack.off")
    combatant, fighter = _attacker(fight, sender, request.get("sheet", str))
    message = read_message(request.get("message", dict))
    weapon = next((one for one in fighter.weapons if one.id == message.weapon), None)
    if weapon is None:
        raise ScuffleError("sheet_attack.weapon", name=fighter.name)
    main, support, rounds = _charges(fight, combatant, message, request.get("writes", list))
    abilities = {item: name for name, item in fight.record.links[combatant.id].items.items()}
    if any(charge.item not in abilities for charge in support):
        raise ScuffleError("sheet_attack.charges")
    charges = {abilities[charge.item]: charge for charge in (*main, *support) if charge.item in abilities}
    command: Json = {"do": "attack", "weapon": message.weapon, "spend": message.spend, "range": message.band}
    command |= {"mode": message.mode} if message.mode else {}
    command |= {"support": {abilities[charge.item]: charge.taken for charge in support}} if support else {}

    # Points beyond the spend, such as a range's, are no part of our attack, and stay spent.
    due = {name: min(one.taken, message.spend) if one in main else one.taken for name, one in charges.items()}
    unspent = _handed_back(fight, fighter.key, charges, due)
    # What the sheet did not take came from its bonus pool.
    bonus = message.spend - sum(points for name, points in due.items() if charges[name] in main)
    fight.put_pools(fighter.key, {name: left + bonus * (name == weapon.ability) for name, left in unspent.items()})
    command |= {"revision": fight.state.revision}
    command |= _aimed(fight, sender, command, message, request)
    if rounds:
        ammunition.hand_back(fight.record, combatant.id, rounds.item, rounds.before, rounds.after)

    fight.record.own_dice = OwnDice(message.hit, message.damage)
    fight.play(command, sender)
    if rounds:
        ammunition.count_as(fight.record, combatant.id, rounds.item, rounds.taken)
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


def _charges(
    fight: LinkedFight, combatant: Combatant, message: AttackMessage, writes: list[object]
) -> tuple[list[Charge], list[Charge], Charge | None]:
    """The weapon's ability, if anything was spent; those that support automatic fire; and the ammunition.

    An attack begins by writing its ability's pool, even unchanged. Whatever came before that was done by hand.
    """
    items = fight.snapshot.read(combatant).actor.get("items", ())
    named = next((table(item, "system").get("ability") for item in items if item["_id"] == message.weapon), None)
    ability = next((one["_id"] for one in items if one["type"] == "generalAbility" and one["name"] == named), None)
    charges = [
        Charge(label(write.get("item")), label(write.get("part")), before, after)
        for write in map(table, writes)
        if (before := whole(write.get("before"))) is not None and (after := whole(write.get("after"))) is not None
    ]
    start = max((at for at, one in enumerate(charges) if (one.item, one.part) == (ability, "pool")), default=None)
    if start is None and message.spend:
        raise ScuffleError("sheet_attack.charges")
    ours = charges[start or 0 :]
    latest = {(one.item, one.part): one for one in ours}
    rounds = latest.get((message.weapon, "ammo"))
    pools = [one for one in latest.values() if one.part == "pool" and one.taken and start is not None]
    support = [one for one in pools if one.item != ability and message.mode == "auto"]
    return [one for one in pools if one.item == ability], support, rounds if rounds and rounds.taken else None


def _handed_back(fight: LinkedFight, key: int, charges: dict[str, Charge], due: dict[str, int]) -> dict[str, int]:
    """The fighter's pools as they were before the system took what is `due`."""
    record, waiting = fight.record, dict(charges)
    # Edits that are nothing but those charges leave the log and the undo history.
    while record.done and (moved := _moved(record.done[-1], fight.state.fighters[key])):
        now = fight.state.fighters[key].pools
        if not all(
            (one := waiting.get(name)) and (now[name], due[name]) == (one.after, one.taken) and old <= one.before
            for name, old in moved.items()
        ):
            break
        fight.retract()
        waiting = {name: one for name, one in waiting.items() if name not in moved}
    pools = dict(fight.state.fighters[key].pools)
    for name, one in waiting.items():
        if pools.get(name) == one.after and _last_moved_by(record.done, key, name, one.after) == "set":
            pools[name] += due[name]
    return pools


def _moved(change: Change, fighter: Fighter) -> dict[str, int]:
    """The old value of each pool that an edit changed, if it changed nothing else."""
    values = change.fighters.get(str(fighter.key)) or {}
    if change.do != "set" or len(change.fighters) != 1 or set(values) != {"pools"}:
        return {}
    return {name: old for name, old in values["pools"].items() if old != fighter.pools.get(name)}


def _last_moved_by(done: list[Change], key: int, ability: str, now: int) -> str | None:
    olds = ((change.do, table(change.fighters, str(key), "pools")) for change in reversed(done))
    return next((do for do, pools in olds if pools.get(ability, now) != now), None)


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
