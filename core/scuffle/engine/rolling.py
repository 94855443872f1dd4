"""Paying for tests and rolling them; the GM's tests (T1, T6)."""

from typing import Any

from scuffle.dice import succeeds
from scuffle.engine.harm import lower_health
from scuffle.errors import ScuffleError
from scuffle.model import Fighter, events
from scuffle.model.agenda import Modifier, Payment, Test, TestRoll, total
from scuffle.model.commands import CallTest
from scuffle.model.play import Play
from scuffle.rules import policy
from scuffle.rules.difficulty import difficulty_for


def pay(play: Play, step: Payment) -> None:
    key, ability, points, pool = step.fighter, step.ability, step.points, play[step.fighter].pool(step.ability)
    if points > pool:
        raise ScuffleError("overspend", fighter=play[key].name, ability=ability, spend=points, pool=pool)
    if points and ability == "health":
        lower_health(play, key, pool - points)
    elif points:
        play.set_pool(key, ability, pool - points)


def declare(play: Play, key: int, ability: str, spend: int | None, difficulty: tuple[Modifier, ...]) -> Test:
    """Choose the spend and pay it, before the roll."""
    fighter = play.edit(key)
    if spend is None:
        spend = policy.default_spend(fighter, ability, total(difficulty))
    pay(play, Payment(fighter=key, ability=ability, points=spend))
    if isinstance(fighter.spend, tuple) and fighter.tests_rolled < len(fighter.spend) - 1:
        fighter.tests_rolled += 1
    return Test(key, ability, spend, fighter.bonus(ability), difficulty)


def roll(play: Play, test: Test) -> tuple[bool, dict[str, Any]]:
    """Whether a test succeeds, and its working as the fields of `events.Roll`."""
    die, difficulty = play.roll(test.fighter), total(test.difficulty)
    working = {
        "fighter": play[test.fighter],
        "ability": test.ability,
        "die": die,
        "spend": test.spend,
        "bonus": test.bonus,
        "total": die + test.spend + test.bonus,
        "difficulty": difficulty,
        "difficulty_parts": test.difficulty,
    }
    return succeeds(die, test.spend, test.bonus, difficulty), working


def warn_if_misspelt(play: Play, ability: str, *tested: Fighter) -> None:
    """A missing ability has rating 0, but a slip of the finger should not pass for one."""
    if not any(ability in fighter.ratings for fighter in tested) and (meant := play.state.meant_ability(ability)):
        play.warn("misspelt_ability", name=ability, nearest=meant)


def check_tested(play: Play, ability: str, *tested: Fighter) -> None:
    if dead := next((fighter for fighter in tested if fighter.dead), None):
        raise ScuffleError("bad_target.dead", name=dead.name)
    warn_if_misspelt(play, ability, *tested)


def call_test(play: Play, command: CallTest) -> None:
    fighter = play.state.find(command.target)
    check_tested(play, command.ability, fighter)
    difficulty = difficulty_for(play.state, fighter, command.difficulty, "T6")
    play.then(TestRoll(test=declare(play, fighter.key, command.ability, command.spend, difficulty)))


def roll_test(play: Play, step: TestRoll) -> None:
    success, working = roll(play, step.test)
    play.emit(events.Tested(rule="T6", **working, success=success))
