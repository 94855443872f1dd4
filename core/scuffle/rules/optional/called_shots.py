"""X2. Aiming at a part of the body is harder, and may do more damage, disarm, or open the way to a finishing blow."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from scuffle.errors import ScuffleError
from scuffle.model import DEAD, SERIOUS, Field, Fighter, State
from scuffle.model.agenda import Blow, Modifier, Payment, Step, Wounding
from scuffle.model.events import About, Between, Open
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.rules.optional.automatic_fire import mode_of
from scuffle.rules.optional.inhuman import INHUMAN
from scuffle.rules.optional.nonlethal import NONLETHAL
from scuffle.rules.question import Question
from scuffle.rules.rule import Aim, Rule
from scuffle.rules.steps import rule_step

FINISHING_COST = 6


class _Spot(NamedTuple):
    difficulty: int
    armed: int = 0
    unarmed: int = 0


_Place = Literal[
    "torso", "gut", "limb", "head", "chest", "hand", "foot", "face", "weapon", "joint", "throat", "heart", "eye"
]
_SPOTS = {
    "torso": _Spot(1),
    **dict.fromkeys(("gut", "limb"), _Spot(2)),
    **dict.fromkeys(("head", "chest"), _Spot(2, armed=2)),
    **dict.fromkeys(("hand", "foot", "face", "weapon"), _Spot(3)),
    "joint": _Spot(3, unarmed=2),
    "throat": _Spot(3, armed=2, unarmed=2),
    "heart": _Spot(3, armed=3),
    "eye": _Spot(4, unarmed=3),
}
AIM: Field[_Place | None] = Field("aim", _Place | None, None, "Where a called shot is aimed (X2).", players=True)
DISARMS = Field("disarms", bool, False, "The blow is aimed at a weapon.", logged="never")
VITAL: Field[str | None] = Field("vital", str | None, None, "The pool that may buy a finishing blow.", logged="never")
_ABOUT = "An attack may be aimed, at a higher Difficulty (X2)."


class Disarmed(About, type="disarm", rule="X2", told="open"):
    weapon: Open[str]


class Finished(Between, type="finishing_blow", rule="X2", told="open"):
    ability: Open[str]
    points: Open[int]


@rule_step("disarm")
def _disarm(play: Play, fighter: Key) -> None:
    play.emit(Disarmed(fighter=play[fighter], weapon=play[fighter].in_hand.name))
    play.edit(fighter).hand = None


class FinishingBlow(Question, step="finishing_blow"):
    kind = "finishing_blow"
    fighter: Key
    ability: str
    wounding: Wounding

    @property
    def wording(self) -> str:
        return f"{self.kind}.{'kills' if self.wounding.falls_to == DEAD else 'maims'}"

    def details(self, state: State) -> dict[str, Any]:
        return {"ability": self.ability, "points": FINISHING_COST}

    def answer(self, play: Play, value: int) -> None:
        play.then(self.wounding if value else replace(self.wounding, falls_to=None))
        if value:
            target = play[self.wounding.blow.target]
            play.emit(Finished(fighter=play[self.fighter], target=target, ability=self.ability, points=FINISHING_COST))
            play.then(Payment(fighter=self.fighter, ability=self.ability, points=FINISHING_COST))


class CalledShots(Rule):
    number, switch, choices, marks = "X2", Field("called_shots", bool, False, _ABOUT), (AIM,), (DISARMS, VITAL)

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        if not (place := AIM.of(aim)):
            return aim
        if aim.targets > 1 or aim.weapon.is_thrown or mode_of(aim.weapon, aim.extras) != "single":
            raise ScuffleError("invalid_command.aim")
        spot, blow = _SPOTS[place], aim.blow.marked(DISARMS, True) if place == "weapon" else aim.blow
        if (extra := spot.unarmed if aim.weapon.is_inborn else spot.armed) and not INHUMAN.of(target):
            blow = blow.marked(VITAL, aim.weapon.ability)
            if all(modifier.rule != "D2" for modifier in blow.modifiers):
                blow = blow.plus(Modifier("aim", extra, self.number))
        harder = (*aim.difficulty, Modifier("aim", spot.difficulty, self.number))
        return replace(aim, difficulty=harder, blow=blow, most_targets=1)

    def instead(self, blow: Blow) -> Step | None:
        return _disarm(blow.target) if DISARMS.of(blow) else None

    def wound(self, state: State, wounding: Wounding) -> Step | None:
        blow = wounding.blow
        if not ((ability := VITAL.of(blow)) and blow.source and wounding.lost) or NONLETHAL.of(blow):
            return None
        falls_to = {"hurt": SERIOUS, "serious": DEAD}.get(state.fighters[blow.target].wound)
        if falls_to is None or state.fighters[blow.source].pool(ability) < FINISHING_COST:
            return None
        offered = replace(wounding, blow=blow.unmarked(VITAL), falls_to=falls_to)
        return FinishingBlow(fighter=blow.source, ability=ability, wounding=offered)
