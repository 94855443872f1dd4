"""What a fighter may do on their turn, by command or by policy."""

from scuffle.engine import attacks, contests, holding, rolling, turns
from scuffle.errors import ScuffleError
from scuffle.model import events
from scuffle.model.agenda import DamageRoll, FleeRoll, MoveLast, Strike
from scuffle.model.commands import Act, Attack, Charge, Flee, Pass, Switch, TurnCommand, Wrestle
from scuffle.model.play import Play
from scuffle.rules import fleeing, gunpoint, policy


def take_turn(play: Play, command: TurnCommand) -> None:
    state, fighter = play.state, play.state.acting
    key = fighter.key
    if fighter.restrained and not isinstance(command, Act | Pass):
        raise ScuffleError("restrained", name=fighter.name)
    turns.begin(play, attacks=isinstance(command, Attack), ends=not isinstance(command, Attack | Charge))
    if isinstance(command, Act | Switch | Flee):
        play.then(MoveLast(fighter=key))
    match command:
        case Attack():
            target = state.find(command.target)
            attacks.turn_on(play, key, target)
            attacks.declare(play, key, target, command)
        case Charge():
            attacks.charge(play, key, command.target)
        case Wrestle():
            contests.wrestle(play, key, command)
        case Flee():
            _flee(play, key, command)
        case Switch():
            index = fighter.find_weapon(command.weapon)
            play.emit(events.Switched(fighter=fighter, weapon=fighter.weapon(index).name))
            holding.take_in_hand(play, key, index)
            holding.set_ready(play, key, True)
        case Act():
            play.emit(events.Acted(fighter=fighter, what=command.what.strip()))
        case Pass():
            play.emit(events.Passed(fighter=fighter, holding=bool(gunpoint.holds_by(state, fighter))))


def take_turn_by_policy(play: Play) -> None:
    """One action of the current turn (P3)."""
    fighter, turn = play.state.acting, play.state.current
    do, target = policy.intent(play.state, fighter, turn is not None and turn.begun)
    if do == "surrender":
        turns.begin(play, ends=True)
        play.edit(fighter.key).surrendered = True
        play.emit(events.Surrendered(fighter=fighter))
    elif target is None:
        take_turn(play, Pass())
    elif do == "charge":
        take_turn(play, Charge(target=target.name))
    else:
        turns.begin(play, attacks=True)
        attacks.turn_on(play, fighter.key, target)
        play.then(Strike(fighter=fighter.key, target=target.key))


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
    play.then(FleeRoll(test=test, parting_blow=fleeing.parting_blow(fighter, foes)))


def roll_flight(play: Play, step: FleeRoll) -> None:
    success, working = rolling.roll(play, step.test)
    play.emit(events.Fled(**working, success=success))
    if success:
        play.edit(step.test.fighter).fled = True
    elif step.parting_blow:
        play.then(DamageRoll(blow=step.parting_blow))
