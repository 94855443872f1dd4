"""Paying for tests and rolling them (T1, F1, F2)."""

from typing import Any

from scuffle.dice import succeeds
from scuffle.engine.harm import lower_health
from scuffle.errors import ScuffleError
from scuffle.model import Fighter, events
from scuffle.model.agenda import Attempt, Blow, DamageRoll, Payment, Test, TestRoll, total
from scuffle.model.play import Play
from scuffle.model.state import Flight
from scuffle.model.values import Key
from scuffle.rules import policy, spending
from scuffle.rules.difficulty import difficulty_for
from scuffle.rules.rule import Modifiers
from scuffle.rules.steps import rule_step


def pay(play: Play, step: Payment) -> None:
    key, ability, points, pool = step.fighter, step.ability, step.points, play[step.fighter].pool(step.ability)
    spending.check_pool(play[key], ability, points)
    if step.rule:
        play.emit(events.Paid(rule=step.rule, fighter=play[key], ability=ability, points=points, pool=pool - points))
    if points and ability == "health":
        lower_health(play, key, pool - points)
    elif points:
        play.set_pool(key, ability, pool - points)


def declare(play: Play, key: int, ability: str, spend: int | str | None, difficulty: Modifiers, least: int = 0) -> Test:
    """Choose the spend and pay it, before the roll."""
    fighter, rules = play.edit(key), play.state.rules
    if not isinstance(spend, int):
        spend = (policy.spend if spend else policy.default_spend)(rules, fighter, ability, total(difficulty), least)
    spending.check(rules, fighter, ability, spend, least)
    pay(play, Payment(fighter=key, ability=ability, points=spend))
    if isinstance(fighter.spend, tuple) and fighter.tests_rolled < len(fighter.spend) - 1:
        fighter.tests_rolled += 1
    return Test(key, ability, spend, fighter.bonus(ability), difficulty)


def roll(play: Play, test: Test) -> tuple[bool, dict[str, Any]]:
    """Whether a test succeeds, and its working as the fields of `events.Roll`."""
    die = play.roll(test.fighter)
    return succeeds(die, test.spend, test.bonus, total(test.difficulty)), working(play, test, die)


def working(play: Play, test: Test, die: int) -> dict[str, Any]:
    return {
        "fighter": play[test.fighter],
        "ability": test.ability,
        "die": die,
        "spend": test.spend,
        "bonus": test.bonus,
        "total": die + test.spend + test.bonus,
        "difficulty": total(test.difficulty),
        "difficulty_parts": test.difficulty,
    }


def check_tested(play: Play, ability: str, *tested: Fighter) -> None:
    if dead := next((fighter for fighter in tested if fighter.dead), None):
        raise ScuffleError("bad_target.dead", name=dead.name)
    play.warn_if_misspelt(ability, *tested)


def attempt(play: Play, step: Attempt) -> None:
    play.warn_if_misspelt(step.ability, play[step.fighter])
    difficulty = difficulty_for(play.state, play[step.fighter], step.difficulty, step.stake.rule)
    play.then(TestRoll(test=declare(play, step.fighter, step.ability, step.spend, difficulty), stake=step.stake))


def roll_test(play: Play, step: TestRoll) -> None:
    (success, told), stake = roll(play, step.test), step.stake
    against: dict[str, Any] = {"against": stake.against} if stake.against else {}
    play.emit(events.Tested(rule=stake.rule, **told, success=success, **against))
    play.then(*(stake.passed if success else stake.failed))


@rule_step("flee")
def roll_to_flee(play: Play, test: Test, parting_blow: Blow | None = None, pursuer: Key | None = None) -> None:
    success, told = roll(play, test)
    play.emit(events.Fled(**told, success=success))
    if pursuer:
        play.state.flight = Flight(test.fighter, pursuer, success)
    if success:
        play.edit(test.fighter).fled = True
    elif parting_blow:
        play.then(DamageRoll(blow=parting_blow))
