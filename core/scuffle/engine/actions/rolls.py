"""The tests and contests that the GM calls for (T4, T6, T7, F3)."""

from typing import Annotated, Any, Self

from scuffle.engine import contests, rolling
from scuffle.model import SERIOUS, State, events
from scuffle.model.agenda import Contest, Modifier, TestRoll
from scuffle.model.declaring import Schema, about
from scuffle.model.play import Play
from scuffle.model.values import AbilityName, FighterName, Points, Whole
from scuffle.rules.action import UNCHANGED, Action, ForOneOrMany, Tested, spend_field
from scuffle.rules.difficulty import difficulty_for
from scuffle.rules.fleeing import FLEEING
from scuffle.rules.resisting import Resist

_TWO = Schema(minItems=2, maxItems=2)


class CallTest(ForOneOrMany, do="test"):
    """Call a test of any ability (T6). With `targets` and no `spend`, each player is asked for theirs (T7)."""

    group, timely = "tests", ("before", "during", "after")
    ability: AbilityName = about("The ability tested.")
    difficulty: Whole = about("Before hurt and surprise are added (T3).", 4)
    spend: Points | None = spend_field(players=False)

    def tested(self, state: State) -> Tested | None:
        if self.targets is not UNCHANGED or (fighter := state.find(self.target)).dead:
            return None
        return Tested(fighter, self.ability, (Modifier("difficulty", self.difficulty, "T6"),))

    def run(self, play: Play) -> None:
        fighters, ability, base = play.state.find_all(self.names), self.ability, self.difficulty
        rolling.check_tested(play, ability, *fighters)
        several = self.targets is not UNCHANGED
        own = [(fighter, fighter.ability_called(ability) if several else ability) for fighter in fighters]
        if several and self.spend is None:
            play.then(*(Resist(fighter=fighter.key, ability=name, difficulty=base) for fighter, name in own))
            return
        # All pay before anyone rolls, so that a refusal draws no die.
        tests = [
            rolling.declare(play, fighter.key, name, self.spend, difficulty_for(play.state, fighter, base, "T6"))
            for fighter, name in own
        ]
        play.then(*(TestRoll(test=test) for test in tests))


class CallContest(Action, do="contest"):
    """Call a contest: the first to fail loses (T4)."""

    group, one_of = "tests", ("ability", "abilities")
    between: Annotated[list[FighterName], _TWO] = about("The two fighters.")
    ability: AbilityName = about("The ability tested.", UNCHANGED)
    abilities: Annotated[list[AbilityName], _TWO] = about(
        "One for each of `between`, in place of `ability` (F3).", UNCHANGED
    )
    first: FighterName | None = about("Who rolls first. By default, by T4.", None)
    difficulties: Annotated[tuple[Whole, ...], _TWO] | None = about(
        "One for each of `between`.", contests.USUAL_DIFFICULTIES
    )

    @classmethod
    def suggested(cls, state: State) -> Self | None:
        """F3: the chase that may follow an attempt to flee. Whoever has just lost ground rolls first."""
        if not (flight := state.flight):
            return None
        runner, pursuer = state.fighters[flight.runner], state.fighters[flight.pursuer]
        if not (runner.conscious and runner.health > SERIOUS and pursuer.can_fight):
            return None
        ability = next((name for name in FLEEING if runner.rating(name)), "athletics")
        first = pursuer if flight.got_away else runner
        return cls(between=[runner.name, pursuer.name], abilities=[ability, "athletics"], first=first.name)

    def run(self, play: Play) -> None:
        one, other = play.state.find_all(self.between)
        ability, second = [self.ability] * 2 if self.abilities is UNCHANGED else self.abilities
        differing: dict[str, Any] = {} if second == ability else {"other_ability": second}
        for name in dict.fromkeys((ability, second)):
            rolling.check_tested(play, name, one, other)
        play.emit(events.ContestBegun(fighter=one, target=other, ability=ability, **differing))
        ours, theirs = self.difficulties or contests.USUAL_DIFFICULTIES
        contests.begin(play, Contest((one.key, other.key), (ours, theirs), ability, **differing), self.first)
