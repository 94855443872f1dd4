"""The GM's commands about weapons and holds at gunpoint (A7, U1)."""

from scuffle.engine import holding, ordering
from scuffle.engine.roster import weapon_for
from scuffle.errors import ScuffleError
from scuffle.model import TABLE, TYPE_SPELLINGS, Fighter, Hold, State, Weapon, WeaponEntry, events
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.report import Report
from scuffle.model.values import FighterName, Metres, Place, WeaponName
from scuffle.model.vocabulary import guessed
from scuffle.names import squash
from scuffle.rules import attack, gunpoint
from scuffle.rules.action import Action

_WHICH = "Of several weapons with that name: 1 is the one in hand, or else the first."


def _carried(fighter: Fighter, name: str | None, which: int) -> int:
    first = fighter.find_weapon(name)
    if first is None and which == 1:
        raise ScuffleError("unknown_weapon.fists", fighter=fighter.name)
    name = name or fighter.in_hand.name
    alike = [index for index in dict.fromkeys((first, *fighter.weapons_called(name))) if index is not None]
    if which > len(alike):
        raise ScuffleError("unknown_weapon.which", fighter=fighter.name, name=name, count=len(alike))
    return alike[which - 1]


class Give(Action, do="give"):
    """Hand someone a weapon."""

    group = "arms"
    target: FighterName = about("Who gets it.")
    weapon: WeaponName | WeaponEntry = about("With `from`, one of that fighter's weapons; otherwise a new one.")
    from_: FighterName | None = about("Who gives it up.", None, key="from")
    which: Place = about(_WHICH, 1)

    def _new_weapon(self, play: Play, target: Fighter) -> Weapon:
        if self.which > 1:
            raise ScuffleError("invalid_command.give_which")
        report, entry = Report(), self.weapon
        if isinstance(entry, str):
            if squash(entry) not in TYPE_SPELLINGS:
                guess = guessed(entry, TYPE_SPELLINGS)
                report.error("bad_value.word", ("weapon",), value=f'"{entry[:60]}"', words=tuple(TABLE), nearest=guess)
            entry = WeaponEntry(type=TYPE_SPELLINGS.get(squash(entry), "fist"))
        weapon = weapon_for(target, entry, ("weapon",), report)
        play.accept(report)
        return weapon

    def run(self, play: Play) -> None:
        target = play.state.find(self.target)
        giver = None if self.from_ is None else play.state.find(self.from_)
        if giver is None:
            weapon = self._new_weapon(play, target)
        elif isinstance(self.weapon, WeaponEntry):
            raise ScuffleError("invalid_command.give_from")
        elif giver.key == target.key:
            raise ScuffleError("bad_target.self", name=target.name)
        else:
            weapon = holding.lose(play, giver.key, _carried(giver, self.weapon, self.which))
        index = holding.gain(play, target.key, weapon)
        if in_hand := play[target.key].in_hand.type == "fist" and not weapon.is_thrown:
            holding.take_in_hand(play, target.key, index)
        play.emit(events.Gave(fighter=giver, target=target, weapon=weapon.name, in_hand=in_hand))


class Drop(Action, do="drop"):
    """Take a weapon out of the fight."""

    group = "arms"
    target: FighterName = about("Who loses it.")
    weapon: WeaponName | None = about("By default, the one in hand.", None)
    which: Place = about(_WHICH, 1)

    def run(self, play: Play) -> None:
        fighter = play.state.find(self.target)
        index = _carried(fighter, self.weapon, self.which)
        play.emit(events.LostWeapon(fighter=fighter, weapon=fighter.weapons[index].name))
        holding.lose(play, fighter.key, index)


class Gunpoint(Action, do="gunpoint"):
    """Start, change or end a hold at gunpoint (U1)."""

    group = "arms"
    holder: FighterName = about("Who has the gun.")
    target: FighterName = about("The captive.")
    distance: Metres | None = about("In metres. Null ends the hold.")

    @classmethod
    def is_timely(cls, state: State) -> bool:
        return bool(state.holds)

    def run(self, play: Play) -> None:
        state = play.state
        holder, captive = state.find(self.holder), state.find(self.target)
        existing = [hold for hold in gunpoint.holds_by(state, holder) if hold.captive == captive.key]
        if self.distance is None:
            if not existing:
                raise ScuffleError("not_held.by", fighter=captive.name, holder=holder.name)
            holding.release(play, existing)
        else:
            attack.check_target(holder, captive)
            gunpoint.check_hold(state, holder, self.distance)
            others = (hold for hold in state.holds if hold.holder != holder.key or hold.captive != captive.key)
            state.holds = (*others, Hold(holder.key, captive.key, self.distance))
            play.set_ready(holder.key, True)
            play.emit(events.Held(fighter=holder, target=captive, distance=self.distance))
        ordering.sort_if_setting_up(play, after_hold=True)
