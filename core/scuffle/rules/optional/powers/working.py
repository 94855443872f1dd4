"""K3, K4. What a power does, once it is paid for."""

from dataclasses import replace
from typing import Any

from scuffle import limits
from scuffle.model import events
from scuffle.model.agenda import Arrival, Blow, DamageRoll, GoFor, MoveTo, Step
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.rules import order, spending
from scuffle.rules.health import healing
from scuffle.rules.optional import effects, losing
from scuffle.rules.optional.inflicting import avoiding, inflict
from scuffle.rules.optional.powers.buying import by_pool
from scuffle.rules.optional.powers.power import Power
from scuffle.rules.steps import RuleStep, extra_attacks, rule_step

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
            steps += [healing(key, power.heal * self.times if type(power.heal) is int else power.heal, "K3")]
        steps += [_benefit(self)] * bool(power.refresh or power.effect or power.grants)
        steps += [extra_attacks(power.attacks)] * bool(power.attacks)
        steps += [Arrival(side=play[key].side, fighters=power.summons)] if power.summons else []
        steps += [_jump_in(key)] * power.jump
        if power.is_aimed and not self.hit_with:
            steps += [GoFor(fighter=key, targets=self.targets)]
        steps += [_afflict(target, key, power) for target in self.targets if power.is_aimed]
        play.then(*steps)


@rule_step("power_benefit")
def _benefit(play: Play, work: Work) -> None:
    power, key = work.power, work.fighter
    for ability, most in by_pool(play[key], power.refresh or {}, work.hit_with).items():
        spending.refill(play, key, ability, 0 if ability == "health" else most, "K3")
    if power.effect:
        effects.put_on(play, key, _multiplied(effects.in_full(power.effect), work.times), key)
    if power.grants and work.ally:
        effects.put_on(play, work.ally, effects.in_full(power.grants), key)


@rule_step("jump_in")
def _jump_in(play: Play, fighter: Key) -> None:
    state = play.state
    if state.rules.order == "passing":
        state.chosen = fighter
        play.emit(events.ChosenNext(fighter=play[fighter]))
    elif (first := next(order.waiting(state), None)) and first.key != fighter:
        others = [key for key in state.order if key != fighter]
        play.then(MoveTo(fighter=fighter, position=others.index(first.key) + 1))


@rule_step("afflict")
def _afflict(play: Play, fighter: Key, source: Key, power: Power, tested: bool = False) -> None:
    """An aimed power reaches one target. `tested` once their test to avoid it has failed."""
    if play[fighter].dead:
        return
    if power.avoid and not tested:
        play.then(avoiding(play, fighter, power.avoid, "K4", power.name, _afflict(fighter, source, power, tested=True)))
        return
    steps = list[Step]()
    if power.damage:
        blow = Blow.of_amount(fighter, power.damage, power.kind)
        steps += [DamageRoll(blow=replace(blow, cause="power", source=source, weapon=power.name))]
    steps += [_take(fighter, ability, points) for ability, points in (power.takes or {}).items()]
    if power.inflicts:
        steps += [inflict(fighter, effects.in_full(power.inflicts), source)]
    play.then(*steps)


@rule_step("take")
def _take(play: Play, fighter: Key, ability: str, points: int) -> None:
    if not losing.lower(play, fighter, ability, points) and play.shows_working:
        play.warn("nothing_to_lose.power", name=play[fighter].name, ability=ability)
