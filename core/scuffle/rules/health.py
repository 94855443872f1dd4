"""Falling, staying conscious and healing (H2 to H4, H6). The wounds themselves (H1, H5) are `Fighter`'s."""

from typing import Any

from scuffle.dice import succeeds
from scuffle.model import DEAD, SERIOUS, Fighter, events
from scuffle.model.agenda import Modifier, MoreDice, Step, total
from scuffle.model.play import Play
from scuffle.model.values import Key, dice_of
from scuffle.rules.steps import rule_step

_Faces = tuple[int, ...]


def drops_at_zero(fighter: Fighter) -> bool:
    return fighter.mook if fighter.drops_at_zero is None else fighter.drops_at_zero


def falls_with_no_roll(fighter: Fighter) -> bool:
    """The dead, and those who drop at zero (H4)."""
    return fighter.health <= (0 if drops_at_zero(fighter) else DEAD)


def stays_conscious(play: Play, key: int, needed: int, strain: int, rule: str) -> bool:
    """H2: roll for it. On a failure they fall in a later step, after any that the caller then pushes."""
    die = play.roll(key)
    if not (awake := succeeds(die, strain, 0, needed)):
        play.then(_pass_out(key))
    working: dict[str, Any] = {"die": die, "strain": strain, "total": die + strain, "difficulty": needed}
    play.emit(events.RolledConsciousness(rule=rule, fighter=play[key], **working, success=awake))
    return awake


@rule_step("pass_out")
def _pass_out(play: Play, fighter: Key) -> None:
    """This is a step of its own, so that a forecast learns it once for every roll that fails."""
    play.edit(fighter).conscious = False


def forget_wound(fighter: Fighter, health_before: int) -> None:
    """Stabilising and convalescence belong to one serious wound, and go when the GM ends it or deals another."""
    if (health_before > SERIOUS) != (fighter.health > SERIOUS):
        fighter.stabilised, fighter.days_rested = False, 0


def healing(key: int, amount: int | str, rule: str = "H6") -> Step:
    """The step that heals by a number, or by dice such as "2d+1"."""
    dice, number = dice_of(amount)
    return _heal(key, number, dice > 0, max(0, dice - 1), rule=rule)


@rule_step("heal")
def _heal(
    play: Play, fighter: Key, amount: int, rolled: bool, more_dice: MoreDice = 0, faces: _Faces = (), rule: str = "H6"
) -> None:
    """H6: up to the rating, and nothing for the dead. `faces` are those of the `more_dice` that have been rolled."""
    die = play.roll(fighter) if rolled else None
    if die and len(faces) < more_dice:
        play.then(_heal(fighter, amount, rolled, more_dice, (*faces, die), rule))
        return
    parts = (Modifier("amount", amount, rule), *(Modifier("die", face, "W3") for face in faces))
    patient = play.edit(fighter)
    before, points = patient.health, max(0, (die or 0) + total(parts))
    if not patient.dead:
        play.set_pool(fighter, "health", max(before, min(before + points, patient.rating("health"))))
    forget_wound(patient, before)
    change: dict[str, Any] = {"amount": points, "health_before": before, "health": patient.health}
    play.emit(events.Healed(rule=rule, target=patient, die=die, modifiers=parts, dead=patient.dead, **change))
