"""K2. The powers that are offered after a hit, one after another."""

from dataclasses import replace
from typing import Any

from scuffle.errors import ScuffleError
from scuffle.model import State
from scuffle.model.agenda import Landing, Modifier
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.rules.optional.powers import buying
from scuffle.rules.optional.powers.power import Power, powers_of
from scuffle.rules.optional.powers.working import Work
from scuffle.rules.question import Question, Stakes
from scuffle.rules.steps import RuleStep


class Offering(RuleStep, step="offering"):
    """`done` counts the fighter's powers that have had their chance. Those `bought` work once the blow has landed."""

    fighter: Key
    landing: Landing
    ability: str
    done: int = 0
    bought: tuple[Work, ...] = ()

    def run(self, play: Play) -> None:
        state, fighter = play.state, play[self.fighter]
        for done, power in enumerate(powers_of(state.rules, fighter, self.ability)[self.done :], self.done + 1):
            if power.when == "hit" and not buying.refusal(state, fighter, power, 1, self.ability):
                play.then(Offer(offering=replace(self, done=done), power=power))
                return
        play.then(self.landing, *self.bought)


class Offer(Question, step="power_offer"):
    kind = "power"
    offering: Offering
    power: Power

    def asked(self) -> int:
        return self.offering.fighter

    def stakes(self, state: State) -> Stakes:
        return Stakes(buying.most_affordable(state.fighters[self.asked()], self.power, self.offering.ability), ())

    def in_view(self) -> dict[str, str]:
        return {"name": self.power.name}

    def details(self, state: State) -> dict[str, Any]:
        cost = buying.by_pool(state.fighters[self.asked()], self.power.cost, self.offering.ability)
        return {"power": self.power.name, "cost": cost}

    def check(self, state: State, value: int) -> None:
        """Yes and no do for 1 and 0."""
        if value > self.power.most:
            raise ScuffleError("bad_answer.power", power=self.power.name, most=self.power.most)
        fighter = state.fighters[self.asked()]
        if value and (refusal := buying.refusal(state, fighter, self.power, value, self.offering.ability)):
            raise refusal

    def by_policy(self, state: State) -> int:
        fighter, target = state.fighters[self.asked()], state.fighters[self.offering.landing.blow.target]
        return buying.times_wanted(state, fighter, self.power, target, self.offering.ability)

    def answer(self, play: Play, value: int) -> None:
        offering, power, times = self.offering, self.power, int(value)
        if not times:
            play.then(offering)
            return
        blow, key, ability = offering.landing.blow, offering.fighter, offering.ability
        if power.bonus:
            blow = blow.plus(Modifier(f"power:{power.name}", power.bonus * times, "K3"))
        work = Work(fighter=key, power=power, times=times, targets=(blow.target,), hit_with=ability)
        play.then(replace(offering, landing=replace(offering.landing, blow=blow), bought=(*offering.bought, work)))
        buying.buy(play, key, power, times, play[blow.target] if power.is_aimed else None, ability)
