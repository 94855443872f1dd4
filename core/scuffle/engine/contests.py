"""The rolls of a contest, which may be a wrestle for a pistol (T4, T5, F3, U5)."""

from dataclasses import replace

from scuffle.engine import holding, rolling
from scuffle.errors import ScuffleError
from scuffle.model import State, events
from scuffle.model.agenda import Contest, DamageRoll, Test, total
from scuffle.model.play import Play
from scuffle.rules import damage, policy
from scuffle.rules.action import Tested
from scuffle.rules.difficulty import CONTEST_DIFFICULTY, difficulty_for, is_stalemate, rolls_first
from scuffle.rules.resisting import Spend
from scuffle.rules.steps import rule_step

USUAL_DIFFICULTIES = (CONTEST_DIFFICULTY, CONTEST_DIFFICULTY)


class ContestSpend(Spend, step="contest_spend"):
    contest: Contest

    def asked(self) -> int:
        return self.contest.fighters[0]

    def tested(self, state: State) -> Tested:
        fighter = state.fighters[self.asked()]
        return Tested(fighter, self.contest.ability, difficulty_for(state, fighter, self.contest.difficulties[0], "T4"))

    def by_policy(self, state: State) -> int:
        fighter, ability, difficulty = self.tested(state)
        return policy.spend(state.rules, fighter, ability, total(difficulty))

    def answer(self, play: Play, value: int) -> None:
        fighter, ability, difficulty = self.tested(play.state)
        play.then(_roll(self.contest, rolling.declare(play, fighter.key, ability, value, difficulty)))


def _swapped(contest: Contest) -> Contest:
    if contest.other_ability:
        contest = replace(contest, ability=contest.other_ability, other_ability=contest.ability)
    return replace(contest, fighters=contest.fighters[::-1], difficulties=contest.difficulties[::-1])


def begin(play: Play, contest: Contest, first: str | None) -> None:
    one, other = (play[key] for key in contest.fighters)
    opener = rolls_first(play.state, contest) if first is None else play.state.find(first)
    if opener.key not in contest.fighters:
        raise ScuffleError("bad_target.first", name=opener.name)
    if is_stalemate(play.state, contest):
        play.emit(events.Stalemate(fighter=one, target=other))
    else:
        play.then(ContestSpend(contest=contest if opener.key == one.key else _swapped(contest)))


@rule_step("contest")
def _roll(play: Play, contest: Contest, test: Test) -> None:
    success, working = rolling.roll(play, test)
    play.emit(events.Tested(rule="T4", **working, success=success))
    loser, winner = (play[key] for key in contest.fighters)
    if success:
        play.then(ContestSpend(contest=_swapped(contest)))
    elif contest.owner is None or contest.pistol is None:
        play.emit(events.ContestWon(fighter=winner, target=loser, weapon=None))
    else:
        # U5: the winner takes the pistol, and shoots the loser at point-blank.
        pistol = play[contest.owner].weapons[contest.pistol]
        play.emit(events.ContestWon(rule="U5", fighter=winner, target=loser, weapon=pistol.name))
        holding.seize(play, winner.key, contest.owner, contest.pistol)
        play.then(DamageRoll(blow=damage.blow_of(play.state.rules, "wrestle", winner, loser, pistol, "point-blank")))
