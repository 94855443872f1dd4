"""One against one, solved: the exact odds under the file's policies, and the best spends."""

from fractions import Fraction
from typing import NamedTuple

from scuffle.errors import ScuffleError
from scuffle.forecast.duel.best import Best, best_spending
from scuffle.forecast.duel.chain import ENDS, Chain
from scuffle.forecast.duel.exact import Odds, exact_odds
from scuffle.forecast.duel.size import check_size
from scuffle.forecast.learning.tracer import Unlearnable
from scuffle.model import FIGHTING_SIDES, Fighter, State
from scuffle.rules import sides
from scuffle.rules.optional.powers.buying import is_ever_played
from scuffle.rules.optional.powers.power import powers_of


class Solution(NamedTuple):
    odds: Odds
    best: Best


def duellists(state: State) -> tuple[Fighter, Fighter]:
    """The investigator and the opponent. Those who are out do not count, so a brawl can end in a duel."""
    teams = [sides.members(state, side) for side in FIGHTING_SIDES]
    ours, theirs = ([fighter for fighter in team if fighter.active] or team[:1] for team in teams)
    if len(ours) != 1 or len(theirs) != 1:
        raise ScuffleError("not_a_duel", investigators=len(ours), opponents=len(theirs))
    return ours[0], theirs[0]


def solve(state: State) -> Solution:
    pair = duellists(state)
    if state.pending:
        raise ScuffleError("unsolvable.pending", name=state.fighters[state.pending.fighter].name)
    if winner := sides.winner(state):
        odds = Odds(*(Fraction(winner == outcome) for outcome in ENDS))
        return Solution(odds, Best(float(odds.win), 0))
    for fighter in pair:
        if fighter.in_hand.ability == "health":
            raise ScuffleError("unsolvable.health", name=fighter.name)
    for fighter in pair:
        for power in powers_of(state.rules, fighter):
            if power.summons and is_ever_played(fighter, power):
                raise ScuffleError("unsolvable.power", name=fighter.name, power=power.name)
    try:
        by_policy, by_choice = Chain(state), Chain(state, choosing=pair[0])
        # Both are sized before either is solved, so that a refusal comes at once.
        check_size(by_policy, pair, exact=True)
        check_size(by_choice, pair, exact=False)
        return Solution(exact_odds(by_policy), best_spending(by_choice))
    except Unlearnable:
        raise ScuffleError("unsolvable.rule") from None
