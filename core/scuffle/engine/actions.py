"""What a fighter may do on their turn, by command or by policy."""

from dataclasses import replace

from scuffle.engine import attacks, contests, holding, recovery, rolling, turns
from scuffle.errors import ScuffleError
from scuffle.model import events
from scuffle.model.agenda import DamageRoll, FleeRoll, MoveLast, Strike
from scuffle.model.commands import Act, Aid, Attack, Charge, Flee, Pass, Switch, TurnCommand, WayOut, Wrestle
from scuffle.model.play import Play
from scuffle.model.state import Flight
from scuffle.rules import attack, fleeing, gunpoint, hooks, policy


def take_turn(play: Play, command: TurnCommand | WayOut) -> None:
    state, fighter = play.state, play.state.acting
    key = fighter.key
    if isinstance(command, Aid) and (healer := state.find(command.healer)).key != key:
        raise ScuffleError("not_your_turn.aid", name=fighter.name, by=healer.name)
    if fighter.restrained and not isinstance(command, Act | Pass | WayOut):
        raise ScuffleError("restrained", name=fighter.name)
    if not isinstance(command, Pass | WayOut) and (effect := hooks.stopped_by(state.rules, fighter)):
        raise ScuffleError("loses_turn", name=fighter.name, effect=effect)
    throws = False
    if isinstance(command, Attack):
        command = attack.as_meant(state, command)
        throws = any(fighter.weapon(index).is_thrown for index in fighter.weapons_called(command.weapon or "")[:1])
    turns.begin(play, attacks=isinstance(command, Attack), ends=throws or not isinstance(command, Attack | Charge))
    if throws or isinstance(command, Act | Aid | Switch | Flee | WayOut):
        play.then(MoveLast(fighter=key))
    match command:
        case Attack():
            attacks.declare(play, key, command)
        case WayOut():
            play.then(command.attempt(fighter))
        case Charge():
            attacks.charge(play, key, command.target)
        case Wrestle():
            contests.wrestle(play, key, command)
        case Flee():
            _flee(play, key, command)
        case Switch():
            index = fighter.find_weapon(command.weapon)
            if fighter.weapon(index).is_thrown:
                raise ScuffleError("invalid_command.thrown", weapon=fighter.weapon(index).name)
            play.emit(events.Switched(fighter=fighter, weapon=fighter.weapon(index).name))
            holding.take_in_hand(play, key, index)
            holding.set_ready(play, key, True)
        case Aid():
            recovery.aid(play, command)
        case Act():
            play.emit(events.Acted(fighter=fighter, what=command.what.strip()))
        case Pass():
            play.emit(events.Passed(fighter=fighter, holding=bool(gunpoint.holds_by(state, fighter))))


def take_turn_by_policy(play: Play) -> None:
    """One action of the current turn (P3)."""
    fighter, turn = play.state.acting, play.state.current
    assert turn
    do, target, weapon, attempt = policy.intent(play.state, fighter, turn)
    if do == "surrender":
        turns.begin(play, ends=True)
        play.edit(fighter.key).surrendered = True
        play.emit(events.Surrendered(fighter=fighter))
    elif attempt:
        turns.begin(play, ends=True)
        play.then(replace(attempt, spend="policy"), MoveLast(fighter=fighter.key))
    elif target is None:
        take_turn(play, Pass())
    elif do == "charge":
        take_turn(play, Charge(target=target.name))
    else:
        turns.begin(play, attacks=True)
        attacks.turn_on(play, fighter.key, target)
        play.then(Strike(fighter=fighter.key, target=target.key, weapon=weapon))


def _flee(play: Play, key: int, command: Flee) -> None:
    fighter = play[key]
    foes = fleeing.pursuers(play.state, fighter)
    if command.from_ is not None:
        possible, foes = {foe.key for foe in foes}, play.state.find_all(command.from_)
        if stray := next((foe for foe in foes if foe.key not in possible), None):
            raise ScuffleError("bad_target.not_pursuer", name=stray.name, fighter=fighter.name)
    rolling.warn_if_misspelt(play, command.ability, fighter)
    holding.disengage(play, key)
    test = rolling.declare(play, key, command.ability, command.spend, fleeing.difficulty(play.state, fighter, foes))
    quickest = min(foes, key=lambda foe: (-foe.rating("athletics"), foe.key)).key if foes else None
    play.then(FleeRoll(test=test, parting_blow=fleeing.parting_blow(play.state, fighter, foes), pursuer=quickest))


def roll_flight(play: Play, step: FleeRoll) -> None:
    success, working = rolling.roll(play, step.test)
    play.emit(events.Fled(**working, success=success))
    if step.pursuer:
        play.state.flight = Flight(step.test.fighter, step.pursuer, success)
    if success:
        play.edit(step.test.fighter).fled = True
    elif step.parting_blow:
        play.then(DamageRoll(blow=step.parting_blow))
