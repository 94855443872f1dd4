"""An attack's test, and the instances of damage that follow from it (A1, A5, C6, W2)."""

from dataclasses import dataclass, replace
from typing import Any, cast

from scuffle.engine import rolling
from scuffle.model import Band, Extras, events
from scuffle.model.agenda import Blow, DamageRoll, Step, Test, total
from scuffle.model.declaring import NO_EXTRAS
from scuffle.model.play import Play
from scuffle.rules import hooks
from scuffle.rules.rule import Blows, Modifiers, Rule, Success
from scuffle.rules.steps import RuleStep


@dataclass(frozen=True)
class Shot:
    """An attack on one of its targets. `automatic` says why it needs no test, if it does not."""

    blow: Blow
    difficulty: Modifiers
    range: Band | None = None
    automatic: str | None = None


class AttackRoll(RuleStep, step="attack"):
    """`others` are further targets of the same test (C6). `extras` are the attack's choices, for the log."""

    test: Test
    blow: Blow
    range: Band | None = None
    reason: str | None = None
    automatic: str | None = None
    others: tuple[Shot, ...] = ()
    extras: Extras = NO_EXTRAS

    def run(self, play: Play) -> None:
        shots = [Shot(self.blow, self.test.difficulty, self.range, self.automatic), *self.others]
        resolve(play, shots, self.test, self.reason, self.extras)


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
    cast(Outcome, steps[0]).run(play)


class Outcome(RuleStep, step="outcome"):
    """How an attack went for one target. With no `die`, it was not tested against this one."""

    shot: Shot
    hit: bool
    test: Test | None = None
    die: int | None = None
    reason: str | None = None
    also: bool = False
    extras: Extras = NO_EXTRAS

    def run(self, play: Play) -> None:
        shot, blow = self.shot, self.shot.blow
        told: dict[str, Any] = {"target": play[blow.target], "weapon": blow.weapon, "kind": blow.kind}
        told |= {"range": shot.range, "reason": self.reason, "automatic": shot.automatic, "hit": self.hit}
        told |= {"also": True} if self.also else {}
        extras = hooks.LOGGED_CHOICES | self.extras | hooks.logged(blow.extras)
        if self.test and self.die:
            working = rolling.working(play, replace(self.test, difficulty=shot.difficulty), self.die)
            play.emit(events.RolledAttack(**working, **told, extras=extras))
        else:
            rule = "A9" if shot.automatic == "gm" else "A5"
            play.emit(events.Attacked(rule=rule, fighter=play[blow.source or blow.target], **told, extras=extras))
