"""The rolls of a contest, which may be a wrestle for a pistol (T4, T5, F3, U5)."""

from dataclasses import replace
from typing import Any, ClassVar

from scuffle.engine import holding, rolling
from scuffle.errors import ScuffleError
from scuffle.model import State, events
from scuffle.model.agenda import Contest, ContestRoll, DamageRoll, Modifier, total
from scuffle.model.play import Play
from scuffle.rules import gunpoint, policy, spending
from scuffle.rules.difficulty import CONTEST_DIFFICULTY, difficulty_for, is_stalemate, rolls_first
from scuffle.rules.question import Question, Stakes

USUAL_DIFFICULTIES = (CONTEST_DIFFICULTY, CONTEST_DIFFICULTY)


class ContestSpend(Question, step="contest_spend"):
    kind: ClassVar[str] = "spend"
    contest: Contest

    def asked(self) -> int:
        return self.contest.fighters[0]

    def _difficulty(self, state: State) -> tuple[Modifier, ...]:
        return difficulty_for(state, state.fighters[self.asked()], self.contest.difficulties[0], "T4")

    def stakes(self, state: State) -> Stakes:
        fighter, ability = state.fighters[self.asked()], self.contest.ability
        return Stakes(spending.most(state.rules, fighter, ability), self._difficulty(state), fighter.bonus(ability))

    def details(self, state: State) -> dict[str, Any]:
        return {"ability": self.contest.ability, "pool": state.fighters[self.asked()].pool(self.contest.ability)}

    def by_policy(self, state: State) -> int:
        fighter = state.fighters[self.asked()]
        return policy.spend(state.rules, fighter, self.contest.ability, total(self._difficulty(state)))

    def answer(self, play: Play, value: int) -> None:
        test = rolling.declare(play, self.asked(), self.contest.ability, value, self._difficulty(play.state))
        play.then(ContestRoll(contest=self.contest, test=test))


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


def roll_contest(play: Play, step: ContestRoll) -> None:
    contest = step.contest
    success, working = rolling.roll(play, step.test)
    play.emit(events.Tested(rule="T4", **working, success=success))
    if success:
        play.then(ContestSpend(contest=_swapped(contest)))
        return
    loser, winner = (play[key] for key in contest.fighters)
    if contest.owner is None or contest.pistol is None:
        play.emit(events.ContestWon(fighter=winner, target=loser, weapon=None))
        return
    pistol = play[contest.owner].weapons[contest.pistol]
    play.emit(events.ContestWon(rule="U5", fighter=winner, target=loser, weapon=pistol.name))
    holding.seize(play, winner.key, contest.owner, contest.pistol)
    play.then(DamageRoll(blow=gunpoint.wrestle_shot(play.state, winner, loser, pistol)))
