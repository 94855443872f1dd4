"""What fighters hold: weapons, captives, and each other (A7, A8, U1)."""

from dataclasses import replace

from scuffle.model import Fighter, Hold, State, Weapon, events
from scuffle.model.agenda import GoFor
from scuffle.model.play import Play
from scuffle.model.state import lookup
from scuffle.rules import gunpoint


def release(play: Play, holds: list[Hold]) -> None:
    if ended := {id(hold) for hold in holds}:
        play.state.holds = tuple(hold for hold in play.state.holds if id(hold) not in ended)
    for hold in holds:
        play.emit(events.Released(fighter=play[hold.holder], target=play[hold.captive]))


@lookup
def _at_close_quarters(state: State, fighter: Fighter) -> tuple[Fighter, ...]:
    """Those who have closed on a fighter, and the fighter too if they have closed on anyone."""
    closers = (one for one in state.fighters.values() if one.closed_on is not None)
    return tuple(one for one in closers if fighter.key in (one.key, one.closed_on))


def disengage(play: Play, key: int) -> None:
    """A8: nobody is at close quarters with this fighter any more."""
    for other in _at_close_quarters(play.state, play[key]):
        play.edit(other.key).closed_on = None


def go_for(play: Play, key: int, target: Fighter, closes: bool) -> None:
    """It may bring the two to close quarters (A8), and ends all holds unless it is for a captive (U1)."""
    play.reveal(key)
    if closes:
        play.edit(key).closed_on = target.key
    holds = gunpoint.holds_by(play.state, play[key])
    if all(hold.captive != target.key for hold in holds):
        release(play, holds)


def go_for_all(play: Play, step: GoFor) -> None:
    play.make_target(step.fighter, play[step.targets[0]])
    for target in step.targets:
        go_for(play, step.fighter, play[target], step.closes)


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
    play.set_ready(key, True)
