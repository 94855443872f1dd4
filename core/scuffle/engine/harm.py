"""Damage landing, consciousness rolls, and the GM's damage and healing (D5, H1 to H6)."""

from typing import Any, ClassVar

from scuffle.dice import succeeds
from scuffle.errors import ScuffleError
from scuffle.model import LOWEST_ALIVE, SERIOUS, State, events
from scuffle.model.agenda import Blow, ConsciousnessRoll, DamageRoll, HealRoll, Injury, Landing, Modifier
from scuffle.model.commands import Damage, Heal
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.rules import damage, health, hooks
from scuffle.rules.question import Question, Stakes
from scuffle.rules.rule import Harm, Rule

_RULE_OF_CAUSE = {"attack": "D1", "volley": "U2", "wrestle": "U5", "flee": "F2", "gm": "H6"}


def lower_health(play: Play, key: int, to: int) -> None:
    """Every loss of Health passes here, so that its consequences are told once."""
    fighter = play.edit(key)
    before, wound = fighter.health, fighter.wound
    play.set_pool(key, "health", to)
    falls = to < before and fighter.conscious and health.falls_with_no_roll(fighter)
    if falls:
        fighter.conscious = False
    if falls and not fighter.dead:
        play.emit(events.Dropped(fighter=fighter))
    elif fighter.wound != wound:
        play.emit(events.Wounded(fighter=fighter, wound=fighter.wound))


def roll_damage(play: Play, step: DamageRoll) -> None:
    blow = step.blow
    die = play.roll(blow.target if blow.source is None else blow.source) if blow.rolled else None
    land(play, Landing(blow=blow, die=die, test=step.test))


def land(play: Play, step: Landing) -> None:
    held_up = (rule.landing(play.state, step) for rule in hooks.hooked(play.state.rules, Rule.landing))
    play.then(next(filter(None, held_up), None) or Injury(blow=step.blow, die=step.die, replacement=step.replacement))


def injure(play: Play, step: Injury) -> None:
    blow, target = step.blow, play[step.blow.target]
    harm = Harm(damage.dealt(blow, step.replacement or step.die or 0, target))
    for rule in hooks.hooked(play.state.rules, Rule.harm):
        harm = rule.harm(target, blow, harm)
    left = target.health - harm.amount if harm.floor is None else max(harm.floor, target.health - harm.amount)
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
            armor=damage.armor(target, blow.kind),
            amount=harm.amount,
            health_before=target.health,
            health=left,
            extras=hooks.LOGGED_MARKS | blow.extras | ({"adjustments": harm.adjustments} if harm.adjustments else {}),
        )
    )
    lower_health(play, blow.target, left)
    if (harm.amount > 0 or harm.forces_roll) and health.must_roll(play[blow.target]):
        play.then(Strain(fighter=blow.target))


class Strain(Question, step="strain"):
    """H3: Health given up, to add to the consciousness roll."""

    kind: ClassVar[str] = "strain"
    fighter: Key

    def asked(self) -> int:
        return self.fighter

    def stakes(self, state: State) -> Stakes:
        fighter = state.fighters[self.fighter]
        difficulty = (Modifier("difficulty", health.consciousness_difficulty(fighter), "H2"),)
        serious_from = fighter.health - SERIOUS if fighter.health > SERIOUS else None
        return Stakes(health.most_strain(fighter), difficulty, serious_from=serious_from)

    def check(self, state: State, value: int) -> None:
        super().check(state, value)
        if value > (most := self.stakes(state).most):
            name = state.fighters[self.fighter].name
            raise ScuffleError("bad_answer.strain", name=name, most=most, floor=LOWEST_ALIVE)

    def answer(self, play: Play, value: int) -> None:
        fighter = play[self.fighter]
        before, difficulty = fighter.health, health.consciousness_difficulty(fighter)
        if value:
            play.emit(events.Strained(fighter=fighter, strain=value, health_before=before, health=before - value))
            lower_health(play, self.fighter, before - value)
        if play[self.fighter].conscious:
            play.then(ConsciousnessRoll(fighter=self.fighter, difficulty=difficulty, strain=value))


def roll_consciousness(play: Play, step: ConsciousnessRoll) -> None:
    die, strain, needed = play.roll(step.fighter), step.strain, step.difficulty
    fighter = play.edit(step.fighter)
    fighter.conscious = awake = succeeds(die, strain, 0, needed)
    working: dict[str, Any] = {"die": die, "strain": strain, "total": die + strain, "difficulty": needed}
    play.emit(events.RolledConsciousness(fighter=fighter, **working, success=awake))


def _amount(amount: int | str) -> tuple[bool, int]:
    """Whether a die is rolled, and the number added to it."""
    return (False, amount) if isinstance(amount, int) else (True, int(amount[1:] or 0))


def deal_damage(play: Play, command: Damage) -> None:
    rolled, number = _amount(command.amount)
    modifiers, targets = (Modifier("amount", number, "H6"),), play.state.find_all(command.targets)
    play.then(*(DamageRoll(blow=Blow(target.key, "gm", modifiers, command.kind, rolled=rolled)) for target in targets))


def heal(play: Play, command: Heal) -> None:
    (rolled, number), targets = _amount(command.amount), play.state.find_all(command.targets)
    play.then(*(HealRoll(fighter=target.key, amount=number, rolled=rolled) for target in targets))


def roll_healing(play: Play, step: HealRoll) -> None:
    die = play.roll(step.fighter) if step.rolled else None
    fighter, parts = play.edit(step.fighter), (Modifier("amount", step.amount, "H6"),)
    before, amount = fighter.health, max(0, (die or 0) + step.amount)
    play.set_pool(step.fighter, "health", health.after_healing(fighter, amount))
    change: dict[str, Any] = {"amount": amount, "health_before": before, "health": fighter.health}
    play.emit(events.Healed(target=fighter, die=die, modifiers=parts, dead=fighter.dead, **change))
