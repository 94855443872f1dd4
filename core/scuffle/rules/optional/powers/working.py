"""K3, K4. What a power does, once it is paid for."""

from dataclasses import replace
from typing import Any

from scuffle import limits
from scuffle.model import events
from scuffle.model.agenda import Arrival, Blow, Consequences, DamageRoll, ExtraAttacks, GoFor, HealRoll, MoveTo, Step
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.rules import order, spending
from scuffle.rules.optional import effects, losing
from scuffle.rules.optional.inflicting import Inflict
from scuffle.rules.optional.powers.buying import by_pool
from scuffle.rules.optional.powers.power import Power
from scuffle.rules.resisting import Resist
from scuffle.rules.rule import RuleStep

_MULTIPLIED = ("threshold", "difficulty", "attack_difficulty", "armor")


def _multiplied(effect: effects.Effect, times: int) -> effects.Effect:
    """Within what a file or a save can hold."""
    most = limits.NUMBER
    grown: dict[str, Any] = {name: max(-most, min(getattr(effect, name) * times, most)) for name in _MULTIPLIED}
    return replace(effect, **grown)


class Work(RuleStep, step="power"):
    """All of a power but its cost, its test and its bonus. `hit_with` is as in `buying.refusal`."""

    fighter: Key
    power: Power
    times: int = 1
    targets: tuple[Key, ...] = ()
    ally: Key | None = None
    hit_with: str | None = None

    def run(self, play: Play) -> None:
        power, key, steps = self.power, self.fighter, list[Step]()
        if power.heal:
            steps += [HealRoll.of_amount(key, power.heal * self.times if type(power.heal) is int else power.heal, "K3")]
        steps += [Benefit(work=self)] * bool(power.refresh or power.effect or power.grants)
        steps += [ExtraAttacks(count=power.attacks)] * bool(power.attacks)
        steps += [Arrival(side=play[key].side, fighters=power.summons)] if power.summons else []
        steps += [JumpIn(fighter=key)] * power.jump
        if power.is_aimed and not self.hit_with:
            steps += [GoFor(fighter=key, targets=self.targets)]
        steps += [Afflict(fighter=target, source=key, power=power) for target in self.targets if power.is_aimed]
        play.then(*steps)


class Benefit(RuleStep, step="power_benefit"):
    work: Work

    def run(self, play: Play) -> None:
        work, power, key = self.work, self.work.power, self.work.fighter
        for ability, most in by_pool(play[key], power.refresh or {}, work.hit_with).items():
            spending.refill(play, key, ability, 0 if ability == "health" else most, "K3")
        if power.effect:
            effects.put_on(play, key, _multiplied(effects.in_full(power.effect), work.times), key)
        if power.grants and work.ally:
            effects.put_on(play, work.ally, effects.in_full(power.grants), key)


class JumpIn(RuleStep, step="jump_in"):
    fighter: Key

    def run(self, play: Play) -> None:
        state = play.state
        if state.rules.order == "passing":
            state.chosen = self.fighter
            play.emit(events.ChosenNext(fighter=play[self.fighter]))
        elif (first := next(order.waiting(state), None)) and first.key != self.fighter:
            others = [key for key in state.order if key != self.fighter]
            play.then(MoveTo(fighter=self.fighter, position=others.index(first.key) + 1))


class Afflict(RuleStep, step="afflict"):
    """An aimed power reaches one target. `tested` once their test to avoid it has failed."""

    fighter: Key
    source: Key
    power: Power
    tested: bool = False

    def run(self, play: Play) -> None:
        target, power, steps = play[self.fighter], self.power, list[Step]()
        if target.dead:
            return
        if power.avoid and not self.tested:
            play.warn_if_misspelt(ability := target.ability_called(power.avoid.ability), target)
            stake = Consequences(rule="K4", against=power.name, failed=(replace(self, tested=True),))
            play.then(Resist(fighter=self.fighter, ability=ability, difficulty=power.avoid.difficulty, stake=stake))
            return
        if power.damage:
            blow = Blow.of_amount(self.fighter, power.damage, power.kind)
            steps += [DamageRoll(blow=replace(blow, cause="power", source=self.source, weapon=power.name))]
        steps += [Take(fighter=self.fighter, ability=name, points=n) for name, n in (power.takes or {}).items()]
        if power.inflicts:
            steps += [Inflict(fighter=self.fighter, effect=effects.in_full(power.inflicts), source=self.source)]
        play.then(*steps)


class Take(RuleStep, step="take"):
    fighter: Key
    ability: str
    points: int

    def run(self, play: Play) -> None:
        if not losing.lower(play, self.fighter, self.ability, self.points) and play.shows_working:
            play.warn("nothing_to_lose.power", name=play[self.fighter].name, ability=self.ability)
