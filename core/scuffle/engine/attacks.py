"""An attack's test, and the instances of damage that follow from it (A1, A5, C6, W2)."""

from dataclasses import replace
from typing import Any, cast

from scuffle.engine import rolling
from scuffle.model import Extras, events
from scuffle.model.agenda import AttackRoll, DamageRoll, Outcome, Shot, Step, Test, total
from scuffle.model.play import Play
from scuffle.rules import hooks
from scuffle.rules.rule import Blows, Rule, Success


def roll_attack(play: Play, step: AttackRoll) -> None:
    shots = [Shot(step.blow, step.test.difficulty, step.range, step.automatic), *step.others]
    resolve(play, shots, step.test, step.reason, step.extras)


def resolve(play: Play, shots: list[Shot], test: Test | None, reason: str | None, choices: Extras) -> None:
    """One die against each target's own Difficulty, and then their instances of damage, one after another (W2)."""
    rules, steps, die, misfire = play.state.rules, list[Step](), None, None
    if test:
        die = play.roll(test.fighter)
        misfires = (rule.misfire(shots[0].blow, die) for rule in hooks.hooked(rules, Rule.misfire))
        misfire = next(filter(None, misfires), None)
    # Only the first damage die has the test (W2). Where no rule will read it, a forecast has fewer steps to tell apart.
    first_dies_test = test if any(rule.reads_spend for rule in hooks.hooked(rules, Rule.landing)) else None
    is_first = True
    for shot in shots:
        success, blows = None, Blows([shot.blow])
        if test and die and not shot.automatic:
            success = Success(die, die + test.spend + test.bonus - total(shot.difficulty))
        if hit := success is None or (success.margin >= 0 and not misfire):
            for rule in hooks.hooked(rules, Rule.hit):
                blows = rule.hit(blows, success)
        told: dict[str, Any] = {"test": test, "die": success and die, "reason": reason, "extras": choices}
        steps.append(Outcome(shot=replace(shot, blow=blows[0]), hit=hit, also=shot is not shots[0], **told))
        for number, blow in enumerate(blows if hit else ()):
            own = blow if is_first else hooks.later_instance(blow)
            steps.append(DamageRoll(blow=own, test=first_dies_test if is_first else None, follows=number > 0))
            is_first = False
        for rule in () if misfire else hooks.hooked(rules, Rule.outcome):
            steps += filter(None, [rule.outcome(shot.blow, hit, shot is shots[0])])
    play.then(*steps[1:], *([DamageRoll(blow=misfire)] if misfire else ()))
    tell(play, cast(Outcome, steps[0]))


def tell(play: Play, step: Outcome) -> None:
    shot, blow = step.shot, step.shot.blow
    told: dict[str, Any] = {"target": play[blow.target], "weapon": blow.weapon, "kind": blow.kind, "range": shot.range}
    told |= {"reason": step.reason, "automatic": shot.automatic, "hit": step.hit} | (
        {"also": True} if step.also else {}
    )
    extras = hooks.LOGGED_CHOICES | step.extras | hooks.logged(blow.extras)
    if step.test and step.die:
        working = rolling.working(play, replace(step.test, difficulty=shot.difficulty), step.die)
        play.emit(events.RolledAttack(**working, **told, extras=extras))
    else:
        rule = "A9" if shot.automatic == "gm" else "A5"
        play.emit(events.Attacked(rule=rule, fighter=play[blow.source or blow.target], **told, extras=extras))
