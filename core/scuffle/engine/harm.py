"""Damage landing, and consciousness rolls (W1, D5, H1 to H5)."""

from dataclasses import replace
from typing import Any

from scuffle.model import DEAD, LOWEST_ALIVE, SERIOUS, Fighter, State, Wound, events
from scuffle.model.agenda import DamageRoll, Injury, Landing, Modifier, Wounding, total
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.rules import damage, health, hooks, policy
from scuffle.rules.question import Question, Stakes
from scuffle.rules.rule import Rule
from scuffle.rules.steps import rule_step

_RULE_OF_CAUSE = {
    "attack": "D1", "volley": "U2", "wrestle": "U5", "flee": "F2", "gm": "H6", "effect": "E2", "misfire": "X1",
    "power": "K4", "shield": "X13", "stray": "X13",
}  # fmt: skip


def lower_health(play: Play, key: int, to: int) -> None:
    """Every loss of Health passes here, or through a `Wounding`, so that its consequences are told once."""
    fighter = play.edit(key)
    before, wound = fighter.health, fighter.wound
    play.set_health(key, to)
    _take_loss(play, fighter, wound, to < before)


def _take_loss(play: Play, fighter: Fighter, wound_before: Wound, lost: bool) -> None:
    falls = lost and fighter.conscious and health.falls_with_no_roll(fighter)
    if falls:
        fighter.conscious = False
    if falls and not fighter.dead:
        play.emit(events.Dropped(fighter=fighter))
    elif fighter.wound != wound_before:
        play.emit(events.Wounded(fighter=fighter, wound=fighter.wound))


def roll_damage(play: Play, step: DamageRoll) -> None:
    blow, roller = step.blow, step.blow.source or step.blow.target
    if step.follows and play[blow.target].dead:
        return
    if other := hooks.instead(play.state.rules, blow):
        play.then(other)
    elif blow.more_dice:
        parts = (*blow.modifiers, Modifier("die", play.roll(roller), "W3"))
        # As one sum, dice in any order are the same step to a forecast.
        kept = parts if play.shows_working else (Modifier("amount", total(parts), "H6"),)
        play.then(replace(step, blow=replace(blow, modifiers=kept, more_dice=blow.more_dice - 1)))
    else:
        land(play, Landing(blow=blow, die=play.roll(roller) if blow.rolled else None, test=step.test))


def land(play: Play, step: Landing) -> None:
    held_up = (rule.landing(play.state, step) for rule in hooks.hooked(play.state.rules, Rule.landing))
    play.then(next(filter(None, held_up), None) or Injury(blow=step.blow, die=step.die, replacement=step.replacement))


def injure(play: Play, step: Injury) -> None:
    blow, target, rules = step.blow, play[step.blow.target], play.state.rules
    harm = damage.harm(rules, target, blow, step.replacement or step.die or 0)
    calls_for_roll = (harm.amount > 0 or harm.forces_roll) and not harm.spares_roll
    bare = replace(blow, modifiers=(), weapon=None)
    loss = Wounding(blow=bare, lost=0, takes=harm.amount, floor=harm.floor, calls_for_roll=calls_for_roll)
    if not play.shows_working:
        # As a step of its own, one lesson serves a forecast for all the blows and dice that come to the same amount.
        play.then(loss)
        return
    more = {name: parts for name in ("resisted", "adjustments") if (parts := getattr(harm, name))}
    play.emit(
        events.Damaged(
            rule=_RULE_OF_CAUSE[blow.cause],
            cause=blow.cause,
            fighter=None if blow.source is None else play[blow.source],
            target=target,
            weapon=blow.weapon,
            kind=blow.kind,
            die=step.die,
            replacement=step.replacement,
            modifiers=blow.modifiers,
            multiplier=blow.multiplier,
            armor=harm.armor,
            amount=harm.amount,
            health_before=target.health,
            health=loss.leaves(target.health),
            extras=hooks.LOGGED_MARKS | hooks.logged(blow.extras) | more,
        )
    )
    wound(play, loss)


def wound(play: Play, step: Wounding) -> None:
    target, rules = play.edit(step.blow.target), play.state.rules
    before, wound_before = target.health, target.wound
    play.set_health(target.key, left := step.leaves(before))
    step = Wounding(blow=step.blow, lost=step.lost + before - left, calls_for_roll=step.calls_for_roll)
    held_up = next(filter(None, (rule.wound(play.state, step) for rule in hooks.hooked(rules, Rule.wound))), None)
    _take_loss(play, target, wound_before, step.lost > 0 and not held_up)
    if held_up:
        play.then(held_up)
        return
    if step.lost:
        play.then(*filter(None, (rule.aftermath(step.blow, step.lost) for rule in hooks.hooked(rules, Rule.aftermath))))
    if step.calls_for_roll and target.conscious and DEAD < target.health < 0:
        play.then(Strain(fighter=target.key))


class Strain(Question, step="strain"):
    """H2, H3: the consciousness roll is against the points below 0, and Health may be given up to add to it."""

    kind = "strain"
    fighter: Key

    def by_policy(self, state: State) -> int:
        fighter = state.fighters[self.fighter]
        return policy.strain(fighter, -fighter.health)

    def stakes(self, state: State) -> Stakes:
        """At -1 the roll cannot fail, so nobody is asked."""
        points = state.fighters[self.fighter].health
        most, serious_from = points - LOWEST_ALIVE if points < -1 else 0, points - SERIOUS if points > SERIOUS else None
        return Stakes(most, (Modifier("difficulty", -points, "H2"),), serious_from=serious_from)

    def details(self, state: State) -> dict[str, Any]:
        return {"floor": LOWEST_ALIVE}

    def answer(self, play: Play, value: int) -> None:
        fighter = play[self.fighter]
        before = fighter.health
        if value:
            play.emit(events.Strained(fighter=fighter, strain=value, health_before=before, health=before - value))
            lower_health(play, self.fighter, before - value)
        if play[self.fighter].conscious:
            play.then(_roll_consciousness(self.fighter, -before, value))


@rule_step("consciousness")
def _roll_consciousness(play: Play, fighter: Key, difficulty: int, strain: int = 0) -> None:
    health.stays_conscious(play, fighter, difficulty, strain, "H2")
