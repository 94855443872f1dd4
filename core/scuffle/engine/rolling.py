"""Paying for tests and rolling them; the GM's tests, payments and refreshes (T1, T6, T7)."""

from typing import Any, Literal

from scuffle.dice import succeeds
from scuffle.engine.harm import lower_health
from scuffle.errors import ScuffleError
from scuffle.model import UNCHANGED, Fighter, events
from scuffle.model.agenda import Attempt, Modifier, Payment, Resist, Test, TestRoll, total
from scuffle.model.commands import CallTest, Pay, Refresh
from scuffle.model.play import Play
from scuffle.names import nearest
from scuffle.rules import policy, spending
from scuffle.rules.difficulty import difficulty_for


def pay(play: Play, step: Payment) -> None:
    key, ability, points, pool = step.fighter, step.ability, step.points, play[step.fighter].pool(step.ability)
    spending.check_pool(play[key], ability, points)
    if step.rule:
        play.emit(events.Paid(rule=step.rule, fighter=play[key], ability=ability, points=points, pool=pool - points))
    if points and ability == "health":
        lower_health(play, key, pool - points)
    elif points:
        play.set_pool(key, ability, pool - points)


def declare(
    play: Play,
    key: int,
    ability: str,
    spend: int | Literal["policy"] | None,
    difficulty: tuple[Modifier, ...],
    least: int = 0,
) -> Test:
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


def warn_if_misspelt(play: Play, ability: str, *tested: Fighter) -> None:
    """A missing ability has rating 0, but a slip of the finger should not pass for one."""
    if not any(ability in fighter.ratings for fighter in tested) and (meant := play.state.meant_ability(ability)):
        play.warn("misspelt_ability", name=ability, nearest=meant)


def check_tested(play: Play, ability: str, *tested: Fighter) -> None:
    if dead := next((fighter for fighter in tested if fighter.dead), None):
        raise ScuffleError("bad_target.dead", name=dead.name)
    warn_if_misspelt(play, ability, *tested)


def call_test(play: Play, command: CallTest) -> None:
    fighters, ability, base = play.state.find_all(command.names), command.ability, command.difficulty
    check_tested(play, ability, *fighters)
    several = command.targets is not UNCHANGED
    own = [(fighter, fighter.ability_called(ability) if several else ability) for fighter in fighters]
    if several and command.spend is None:
        play.then(*(Resist(fighter=fighter.key, ability=name, difficulty=base) for fighter, name in own))
        return
    # All pay before anyone rolls, so that a refusal draws no die.
    tests = [declare(play, f.key, name, command.spend, difficulty_for(play.state, f, base, "T6")) for f, name in own]
    play.then(*(TestRoll(test=test) for test in tests))


def attempt(play: Play, step: Attempt) -> None:
    warn_if_misspelt(play, step.ability, play[step.fighter])
    difficulty = difficulty_for(play.state, play[step.fighter], step.difficulty, step.stake.rule)
    play.then(TestRoll(test=declare(play, step.fighter, step.ability, step.spend, difficulty), stake=step.stake))


def roll_test(play: Play, step: TestRoll) -> None:
    (success, told), stake = roll(play, step.test), step.stake
    against: dict[str, Any] = {"against": stake.against} if stake.against else {}
    play.emit(events.Tested(rule=stake.rule, **told, success=success, **against))
    play.then(*(stake.passed if success else stake.failed))


def call_payment(play: Play, command: Pay) -> None:
    fighter = play.state.find(command.target)
    check_tested(play, ability := fighter.ability_called(command.ability), fighter)
    if command.points and ability not in fighter.ratings:
        details = {"fighter": fighter.name, "ability": ability, "spend": command.points, "pool": 0}
        raise ScuffleError("overspend", **details, nearest=nearest(ability, fighter.ratings))
    pay(play, Payment(fighter=fighter.key, ability=ability, points=command.points, rule="T7"))


def refresh(play: Play, command: Refresh) -> None:
    fighters = play.state.find_all(command.targets)
    if command.ability == "health":
        raise ScuffleError("invalid_command.refresh_health")
    warn_if_misspelt(play, command.ability, *fighters)
    for fighter in fighters:
        pool = fighter.pools.get(ability := fighter.ability_called(command.ability), 0)
        # Only `set` brings back a lost mind (M3).
        room = 0 if fighter.out_of_play and pool < 0 else max(0, fighter.rating(ability) - pool)
        if points := room if command.points is None else min(room, command.points):
            play.set_pool(fighter.key, ability, pool + points)
        play.emit(events.Refreshed(fighter=fighter, ability=ability, points=points, pool=pool + points))
