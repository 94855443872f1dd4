"""Made-up rules that use each kind of declaration. `test_house.py` adds them to a copy of the core."""

from dataclasses import replace
from typing import ClassVar, Literal

from scuffle.model import Field
from scuffle.model.agenda import Blow, DamageRoll, Landing, Modifier, Payment
from scuffle.model.events import About, Open
from scuffle.model.values import Key, Points
from scuffle.rules.health import healing
from scuffle.rules.question import Question
from scuffle.rules.rule import Rule
from scuffle.rules.steps import RuleStep

PLACE = Field("place", Literal["head", "legs"] | None, None, "Where to aim.", players=True)
CURSE = Field("curse", bool, False, "The GM's alone.")
BLEEDS = Field("bleeds", bool, False, "Takes a die of damage each round.")
THORNS = Field("thorns", Points, 0, "Adds to the damage of whoever hits them.")


class Aiming(Rule):
    number, switch, choices = "Z1", Field("aiming", bool, False, "Aim."), (PLACE, CURSE)

    def aim(self, state, attacker, target, aim):
        if PLACE.of(aim) == "legs" or CURSE.of(aim):
            return replace(aim, difficulty=(*aim.difficulty, Modifier("legs", 1, "Z1")))
        return replace(aim, blow=aim.blow.plus(Modifier("head", 2, "Z1"))) if PLACE.of(aim) == "head" else aim


class Thorns(Rule):
    number, traits = "Z2", (THORNS,)

    def harm(self, target, blow, harm):
        return harm.plus(Modifier("thorns", THORNS.of(target), "Z2")) if THORNS.of(target) else harm


class Bleeding(Rule):
    number, traits = "Z3", (BLEEDS,)

    def end_of_round(self, play, fighter):
        if BLEEDS.of(fighter):
            play.then(DamageRoll(blow=Blow(fighter.key, "gm")))


class Mending(Rule):
    number, switch = "Z4", Field("mending", bool, False, "Heal a point each round.")

    def end_of_round(self, play, fighter):
        play.then(healing(fighter.key, 1))


class Caught(About, type="breath", rule="Z5", told="open"):
    taken: Open[bool]
    pool: int


class Whispered(About, type="whisper", rule="Z5"): ...


class Breath(Question, step="breath"):
    kind: ClassVar[str] = "breath"
    fighter: Key

    def asked(self):
        return self.fighter

    def by_policy(self, state):
        return True

    def answer(self, play, value):
        pool = play[self.fighter].pool("shooting")
        play.emit(Caught(fighter=play[self.fighter], taken=bool(value), pool=pool))
        play.emit(Whispered(fighter=play[self.fighter]))
        play.then(Payment(fighter=self.fighter, ability="shooting", points=min(pool, int(value))))


class Breathing(Rule):
    number, switch = "Z5", Field("breathing", bool, False, "Pay a point after each turn.")

    def end_of_turn(self, play, fighter):
        play.then(Breath(fighter=fighter.key))


class Crowding(Rule):
    number, switch = "Z6", Field("crowding", bool, False, "+1 damage for each fighter who is out.")

    def aim(self, state, attacker, target, aim):
        out = sum(not fighter.active for fighter in state.fighters.values())
        return replace(aim, blow=aim.blow.plus(Modifier("crowd", out, "Z6")))


class Dusk(Rule):
    number, switch = "Z7", Field("dusk", bool, False, "+3 damage in every third round.")

    def aim(self, state, attacker, target, aim):
        return aim if state.round % 3 else replace(aim, blow=aim.blow.plus(Modifier("dusk", 3, "Z7")))


class Cut(RuleStep, step="cut"):
    landing: Landing

    def run(self, play):
        target = play.edit(self.landing.blow.target)
        target.extras |= {BLEEDS.name: True}
        play.then(self.landing)


class Cutting(Rule):
    number, switch = "Z8", Field("cutting", bool, False, "A 6 for damage makes them bleed.")

    def landing(self, state, landing):
        return Cut(landing=landing) if landing.die == 6 and not BLEEDS.of(state.fighters[landing.blow.target]) else None


HOUSE_RULES = (Cutting(), Aiming(), Thorns(), Bleeding(), Mending(), Breathing(), Crowding(), Dusk())
