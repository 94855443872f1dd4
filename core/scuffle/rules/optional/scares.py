"""M1, M2, M4. A scare tests everyone's Stability, and one scene costs no more than its worst sight."""

from dataclasses import replace
from typing import Self

from scuffle.errors import ScuffleError
from scuffle.model import Field, Fighter, State
from scuffle.model.agenda import Consequences
from scuffle.model.declaring import about
from scuffle.model.events import About, Event, Open, Own
from scuffle.model.play import Play
from scuffle.model.values import Key, Points, Whole
from scuffle.rules.action import Action, Names
from scuffle.rules.optional.sanity import SANITY, SANITY_LOSS, UNCANNY_DIFFICULTY, lose_sanity
from scuffle.rules.optional.stability import BROKEN, STABILITY, mind, stability_of, take_stock
from scuffle.rules.resisting import Resist
from scuffle.rules.rule import Rule
from scuffle.rules.sides import members
from scuffle.rules.steps import rule_step

_DIFFICULTY = 4
FEAR = Field("fear", Points, 0, "The Stability loss for meeting this opponent (M4).")
# On a fighter, and on the state.
WORST = Field("worst_scare", int, 0, "The highest loss faced in this scene.")
SUFFERED = Field("scared_for", int, 0, "What failures have cost in this scene.")


class Scared(Event, type="scare", rule="M1", told="open"):
    loss: Open[int]


class Hardened(About, type="hardened", rule="M2", told="knows_fighter"): ...


class StabilityLost(About, type="stability", rule="M1", told="knows_fighter"):
    ability: Own[str]
    amount: Own[int]
    pool_before: Own[int]
    pool: Own[int]


class MindChanged(About, type="mind", rule="M3", told="knows_fighter"):
    outcome: Own[str]
    rating_lost: Own[int]


def _worst(state: State, field: Field[int]) -> int:
    """The highest `fear` or `sanity_loss` of an active opponent."""
    return max([0, *(field.of(foe) for foe in members(state, "opponents") if foe.active)])


def can_be_scared(fighter: Fighter) -> bool:
    return bool(fighter.conscious and not fighter.fled and stability_of(fighter))


@rule_step("lose_stability")
def _lose_stability(play: Play, fighter: Key, ability: str, amount: int, sanity_loss: int | None = None) -> None:
    """`sanity_loss` is None unless the scare is uncanny (M5)."""
    victim = play.edit(fighter)
    before, was = victim.pools.get(ability, 0), mind(play.state.rules, victim)
    play.set_pool(fighter, ability, pool := before - amount)
    SUFFERED.put(victim, SUFFERED.of(victim) + amount)
    play.emit(StabilityLost(fighter=victim, ability=ability, amount=amount, pool_before=before, pool=pool))
    if breaks := pool <= BROKEN < before and victim.rating(ability) > 0:
        victim.ratings = victim.ratings | {ability: victim.rating(ability) - 1}
    take_stock(play, fighter)
    if (now := mind(play.state.rules, victim)) != was:
        play.emit(MindChanged(fighter=victim, outcome=now, rating_lost=int(breaks)))
    if sanity_loss is not None:
        play.then(lose_sanity(fighter, None if now == was else now, sanity_loss))


@rule_step("face")
def _face(play: Play, fighter: Key, loss: int, difficulty: int, sanity_loss: int | None = None) -> None:
    victim = play.edit(fighter)
    WORST.put(victim, max(loss, WORST.of(victim)))
    ability, at_stake = stability_of(victim), min(loss, WORST.of(victim) - SUFFERED.of(victim))
    if not ability or at_stake <= 0:
        play.emit(Hardened(fighter=victim))
        return
    stake = Consequences(rule="M1", failed=(_lose_stability(fighter, ability, at_stake, sanity_loss),))
    play.then(Resist(fighter=fighter, ability=ability, difficulty=difficulty, stake=stake))


class Scare(Action, do="scare"):
    """Test the Stability of all who see something dreadful (M1). It turns the option `stability` on."""

    group = "tests"
    loss: Points | None = about("What a failure costs. By default, the highest `fear` of an active opponent.", None)
    targets: Names | None = about("By default, the investigators.", None)
    difficulty: Whole | None = about("By default 4, or 5 if uncanny. Each tester's own state is added (T3).", None)
    uncanny: bool | None = about("It can cost Sanity. With `sanity` on, a scare that states no `loss` is (M5).", None)

    @classmethod
    def is_timely(cls, state: State) -> bool:
        return STABILITY.of(state.rules) and not state.winner

    @classmethod
    def due(cls, state: State) -> Self | None:
        """M4: while an active opponent's `fear` is more than any scare so far."""
        uncanny = SANITY.of(state.rules) or None
        return cls(loss=loss, uncanny=uncanny) if (loss := _worst(state, FEAR)) > WORST.of(state) else None

    @classmethod
    def suggested(cls, state: State) -> Self | None:
        anyone = any(map(can_be_scared, members(state, "investigators")))
        return cls.due(state) if anyone and not state.winner else None

    def run(self, play: Play) -> None:
        state = play.state
        fighters = state.find_all(self.targets) if self.targets else members(state, "investigators")
        loss = _worst(state, FEAR) if self.loss is None else self.loss
        if self.loss is None and not loss:
            raise ScuffleError("invalid_command.no_loss")
        if self.uncanny and not SANITY.of(state.rules):
            raise ScuffleError("rule_off", option=SANITY.name, rule="M5")
        uncanny = SANITY.of(state.rules) and (self.loss is None if self.uncanny is None else self.uncanny)
        usual, toll = (UNCANNY_DIFFICULTY, _worst(state, SANITY_LOSS)) if uncanny else (_DIFFICULTY, None)
        difficulty = usual if self.difficulty is None else self.difficulty
        if not STABILITY.of(state.rules):
            state.rules = replace(state.rules, extras=STABILITY.within(state.rules.extras, True))
        WORST.put(state, max(loss, WORST.of(state)))
        play.emit(Scared(loss=loss))
        if not (keys := sorted(fighter.key for fighter in fighters if can_be_scared(fighter))):
            play.warn("nobody_to_scare")
        play.then(*(_face(key, loss, difficulty, toll) for key in keys))


class Scares(Rule):
    number, traits, memory, actions = "M1", (FEAR,), (WORST, SUFFERED), (Scare,)

    def new_scene(self, play: Play, fighter: Fighter, case_is_over: bool) -> None:
        WORST.put(play.state, 0)
        play.forget(fighter.key, WORST)
        play.forget(fighter.key, SUFFERED)
