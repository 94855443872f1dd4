"""What fighters hold: weapons, captives, and each other (A7, A8, U1)."""

from dataclasses import replace

from scuffle.engine.roster import weapon_for
from scuffle.errors import ScuffleError
from scuffle.model import TABLE, TYPE_SPELLINGS, Fighter, Hold, Weapon, WeaponEntry, events
from scuffle.model.commands import Drop, Give, Gunpoint
from scuffle.model.play import Play
from scuffle.model.report import Report
from scuffle.model.vocabulary import guessed
from scuffle.names import squash
from scuffle.rules import attack, gunpoint


def release(play: Play, holds: list[Hold]) -> None:
    if ended := {id(hold) for hold in holds}:
        play.state.holds = tuple(hold for hold in play.state.holds if id(hold) not in ended)
    for hold in holds:
        play.emit(events.Released(fighter=play[hold.holder], target=play[hold.captive]))


def disengage(play: Play, key: int) -> None:
    """A8: nobody is at close quarters with this fighter any more."""
    for other in list(play.state.fighters.values()):
        if other.closed_on is not None and key in (other.key, other.closed_on):
            play.edit(other.key).closed_on = None


def set_ready(play: Play, key: int, ready: bool) -> None:
    """Of the weapon in hand."""
    fighter = play[key]
    if fighter.hand is not None and fighter.weapons[fighter.hand].ready != ready:
        carried = list(fighter.weapons)
        carried[fighter.hand] = replace(carried[fighter.hand], ready=ready)
        play.edit(key).weapons = tuple(carried)


def take_in_hand(play: Play, key: int, index: int | None) -> None:
    if play[key].hand != index:
        release(play, gunpoint.holds_by(play.state, play[key]))
        play.edit(key).hand = index


def lose(play: Play, key: int, index: int) -> Weapon:
    if play[key].hand == index:
        take_in_hand(play, key, None)
    fighter = play.edit(key)
    weapon = fighter.weapons[index]
    fighter.weapons = fighter.weapons[:index] + fighter.weapons[index + 1 :]
    if fighter.hand is not None and fighter.hand > index:
        fighter.hand -= 1
    return weapon


def gain(play: Play, key: int, weapon: Weapon) -> int:
    fighter = play.edit(key)
    # Tokens of one actor share weapon ids, and within a fighter an id must stay unique.
    taken = weapon.id is not None and any(other.id == weapon.id for other in fighter.weapons)
    fighter.weapons += (replace(weapon, id=None) if taken else weapon,)
    return len(fighter.weapons) - 1


def seize(play: Play, key: int, owner: int, index: int) -> None:
    """End with this weapon in hand and ready, whoever had it (U5)."""
    take_in_hand(play, key, index if key == owner else gain(play, key, lose(play, owner, index)))
    set_ready(play, key, True)


def _carried(fighter: Fighter, name: str | None, which: int) -> int:
    first = fighter.find_weapon(name)
    if first is None and which == 1:
        raise ScuffleError("unknown_weapon.fists", fighter=fighter.name)
    name = name or fighter.in_hand.name
    alike = [index for index in dict.fromkeys((first, *fighter.weapons_called(name))) if index is not None]
    if which > len(alike):
        raise ScuffleError("unknown_weapon.which", fighter=fighter.name, name=name, count=len(alike))
    return alike[which - 1]


def give(play: Play, command: Give) -> None:
    target = play.state.find(command.target)
    giver = None if command.from_ is None else play.state.find(command.from_)
    if giver is None and command.which > 1:
        raise ScuffleError("invalid_command.give_which")
    if giver is None:
        report, entry = Report(), command.weapon
        if isinstance(entry, str):
            if squash(entry) not in TYPE_SPELLINGS:
                guess = guessed(entry, TYPE_SPELLINGS)
                report.error("bad_value.word", ("weapon",), value=f'"{entry[:60]}"', words=tuple(TABLE), nearest=guess)
            entry = WeaponEntry(type=TYPE_SPELLINGS.get(squash(entry), "fist"))
        weapon = weapon_for(target, entry, ("weapon",), report)
        play.accept(report)
    elif isinstance(command.weapon, WeaponEntry):
        raise ScuffleError("invalid_command.give_from")
    elif giver.key == target.key:
        raise ScuffleError("bad_target.self", name=target.name)
    else:
        weapon = lose(play, giver.key, _carried(giver, command.weapon, command.which))
    index = gain(play, target.key, weapon)
    in_hand = play[target.key].in_hand.type == "fist" and not weapon.is_thrown
    if in_hand:
        take_in_hand(play, target.key, index)
    play.emit(events.Gave(fighter=giver, target=target, weapon=weapon.name, in_hand=in_hand))


def drop(play: Play, command: Drop) -> None:
    fighter = play.state.find(command.target)
    index = _carried(fighter, command.weapon, command.which)
    play.emit(events.LostWeapon(fighter=fighter, weapon=fighter.weapons[index].name))
    lose(play, fighter.key, index)


def hold_at_gunpoint(play: Play, command: Gunpoint) -> None:
    holder, captive = play.state.find(command.holder), play.state.find(command.target)
    existing = [hold for hold in gunpoint.holds_by(play.state, holder) if hold.captive == captive.key]
    if command.distance is None:
        if not existing:
            raise ScuffleError("not_held.by", fighter=captive.name, holder=holder.name)
        release(play, existing)
        return
    attack.check_target(holder, captive)
    gunpoint.check_hold(play.state, holder, command.distance)
    others = (hold for hold in play.state.holds if hold.holder != holder.key or hold.captive != captive.key)
    play.state.holds = (*others, Hold(holder.key, captive.key, command.distance))
    set_ready(play, holder.key, True)
    play.emit(events.Held(fighter=holder, target=captive, distance=command.distance))
