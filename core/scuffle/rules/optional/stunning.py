"""X7. A stunning weapon does no damage: its target rolls to stay conscious, and is dazed even so."""

from scuffle.model import Field, State, events
from scuffle.model.agenda import Blow, Modifier, Payment, Step, total
from scuffle.model.events import About, Open
from scuffle.model.play import Play
from scuffle.model.values import Key, Points
from scuffle.rules import health, policy
from scuffle.rules.optional import effects
from scuffle.rules.optional.resistance import resistance
from scuffle.rules.optional.unfeeling import UNFEELING
from scuffle.rules.question import Question, Stakes
from scuffle.rules.rule import Blows, Modifiers, Rule, Success
from scuffle.rules.steps import rule_step

_FRAIL = 3
_ABOUT = "In place of damage, the target rolls against this to stay conscious. A stun gun has 5 (X7)."
STUN: Field[int | None] = Field("stun", Points | None, None, _ABOUT, logged="never")


class Shocked(About, type="stun", rule="X7", told="open"):
    outcome: Open[str]


@rule_step("stun_roll")
def _roll(play: Play, fighter: Key, difficulty: Modifiers, strain: int) -> None:
    if play[fighter].conscious and health.stays_conscious(play, fighter, total(difficulty), strain, "X7"):
        effects.put_on(play, fighter, effects.STOCK["dazed"])


class StunStrain(Question, step="stun_strain"):
    kind = "strain"
    fighter: Key
    difficulty: Modifiers

    def by_policy(self, state: State) -> int:
        fighter = state.fighters[self.fighter]
        return min(fighter.pool("health"), policy.strain(fighter, total(self.difficulty)))

    def stakes(self, state: State) -> Stakes:
        return Stakes(state.fighters[self.fighter].pool("health"), self.difficulty)

    def answer(self, play: Play, value: int) -> None:
        play.then(_roll(self.fighter, self.difficulty, value))
        if value:
            fighter = play[self.fighter]
            before = fighter.health
            play.emit(events.Strained(fighter=fighter, strain=value, health_before=before, health=before - value))
            play.then(Payment(fighter=self.fighter, ability="health", points=value))


@rule_step("stun")
def _stun(play: Play, blow: Blow) -> None:
    target = play[blow.target]
    if not target.conscious or UNFEELING.of(target) or resistance(target, blow) == "immune":
        play.emit(Shocked(fighter=target, outcome="unaffected"))
    elif target.rating("health") <= _FRAIL:
        play.edit(target.key).conscious = False
        play.emit(Shocked(fighter=target, outcome="falls"))
    else:
        difficulty: Modifiers = (Modifier("difficulty", STUN.of(blow) or 0, "X7"),)
        if effects.find(target, "dazed"):
            difficulty += (Modifier("effect:dazed", 1, "X7"),)
        play.then(StunStrain(fighter=target.key, difficulty=difficulty))


class Stunning(Rule):
    number, properties, marks = "X7", (STUN,), (STUN,)

    def hit(self, blows: Blows, success: Success | None) -> Blows:
        return blows[:1] if STUN.of(blows[0]) else blows

    def instead(self, blow: Blow) -> Step | None:
        return _stun(blow) if STUN.of(blow) else None
