"""X13. A skilled brawler drags a mook into the line of fire."""

from collections.abc import Mapping
from dataclasses import replace

from scuffle.errors import ScuffleError
from scuffle.model import FISTS, Field, Fighter, State, Weapon
from scuffle.model.agenda import Attempt, Blow, Consequences, DamageRoll, GoFor, Modifier, Payment, Step, total
from scuffle.model.declaring import about
from scuffle.model.events import Between
from scuffle.model.play import Play, copied
from scuffle.model.values import FighterName, Key, Points
from scuffle.rules import attack, damage, gunpoint, hooks, ranges, spending
from scuffle.rules.action import Choices, Cost, Tested, TurnAction, spend_field
from scuffle.rules.difficulty import penalties
from scuffle.rules.optional import effects
from scuffle.rules.optional.effects import GRIPS, Effect
from scuffle.rules.optional.lethality import IN_COVER, LETHAL
from scuffle.rules.optional.powers.power import COMBAT_OPTIONS, SKILLED
from scuffle.rules.rule import Aim, Harm, Rule
from scuffle.rules.sides import are_foes
from scuffle.rules.steps import rule_step

_ARMOR = _THROUGH = 4
_EFFORT = 3
_SHOTS = ("firearm", "missile")
HELD = Effect(name="human shield", loses_turn=True, until_next_turn=True)
SHIELD: Field[int | None] = Field("shield", Key | None, None, "The mook whom they hold in front of them.")
_BEHIND: Field[int | None] = Field("behind", Key | None, None, "The mook who is in the way.", logged="never")
_STRAY: Field[Blow | None] = Field("stray", Blow | None, None, "What the shot does if it misses.", logged="never")


class Dragged(Between, type="shield", rule="X13", told="open"): ...


@rule_step("shield")
def _take_shield(play: Play, fighter: Key, target: Key) -> None:
    if earlier := SHIELD.of(play[fighter]):
        effects.take_off(play, earlier, HELD.name)
    if rival := dict(GRIPS.of(play[target])).get(HELD.name):
        SHIELD.put(play.edit(rival), None)
    effects.put_on(play, target, HELD, fighter)
    SHIELD.put(play.edit(fighter), target)


def _qualifies(fighter: Fighter) -> bool:
    return fighter.side == "investigators" and fighter.rating("scuffling") >= SKILLED


def _cost(state: State, fighter: Fighter, mook: Fighter) -> dict[str, int]:
    return {"scuffling": _EFFORT} | ({} if ranges.are_engaged(state, fighter, mook) else {"athletics": 2})


class Shield(TurnAction, do="shield"):
    """Drag a mook into the line of fire, for 3 Scuffling, and 2 Athletics unless already engaged with them (X13)."""

    cost = Cost.TURN
    target: FighterName = about("An active foe who is a mook.", players=True)
    spend: Points | None = spend_field()

    @classmethod
    def in_play(cls, state: State) -> bool:
        return COMBAT_OPTIONS.of(state.rules) and any(map(_qualifies, state.fighters.values()))

    @classmethod
    def refusal(cls, state: State) -> ScuffleError | None:
        if not COMBAT_OPTIONS.of(state.rules):
            return ScuffleError("rule_off", option=COMBAT_OPTIONS.name, rule="X13")
        return None if _qualifies(state.acting) else ScuffleError("unknown_power.shield", name=state.acting.name)

    @classmethod
    def choices(cls, state: State) -> Choices:
        fighter = state.acting
        mooks = (one for one in gunpoint.within_reach(state, fighter) if one.mook and one.active)
        paid_for = (one for one in mooks if all(fighter.pool(a) >= n for a, n in _cost(state, fighter, one).items()))
        return {"target": [one.name for one in paid_for if are_foes(fighter, one)]}

    def price(self, state: State) -> Mapping[str, int]:
        return _cost(state, state.acting, state.find(self.target))

    def _aim(self, state: State) -> Aim:
        fighter, mook = state.acting, state.find(self.target)
        if not (mook.mook and mook.active and are_foes(fighter, mook)):
            raise ScuffleError("bad_target.not_mook", name=mook.name)
        gunpoint.check_can_close(state, fighter, mook)
        return attack.aimed(state, fighter, mook, FISTS, None, attack.automatic_hit(state, mook))

    def tested(self, state: State) -> Tested | None:
        fighter, aim = state.acting, self._aim(state)
        paid = copied(fighter, pools=fighter.pools | {"scuffling": fighter.pool("scuffling") - _EFFORT})
        base = Modifier("threshold", total(aim.difficulty) - total(penalties(state, fighter)), "X13")
        return None if aim.automatic else Tested(paid, "scuffling", (base,))

    def run(self, play: Play) -> None:
        state, fighter, test = play.state, play.state.acting, self.tested(play.state)
        mook, key = state.find(self.target), fighter.key
        for ability, points in (cost := _cost(state, fighter, mook)).items():
            spending.check_pool(fighter, ability, points)
        step = _take_shield(key, mook.key)
        if test:
            stake, base = Consequences(rule="X13", passed=(step,)), total(test.difficulty)
            step = Attempt(fighter=key, ability="scuffling", spend=self.spend, difficulty=base, stake=stake)
        play.reveal(key)
        play.emit(Dragged(fighter=fighter, target=mook))
        hooks.begin_attack(play, key)
        payments = (Payment(fighter=key, ability=name, points=points, rule="X13") for name, points in cost.items())
        play.then(*payments, GoFor(fighter=key, targets=(mook.key,), closes=True), step)


class HumanShield(Rule):
    # No `switch`, since a mook who is held stays so when the option is turned off.
    number, marks, memory, actions = "X13", (_BEHIND, _STRAY), (SHIELD,), (Shield,)

    def review(self, play: Play, fighter: Fighter) -> None:
        """A file says who has a shield only by the source of the mook's effect, which the GM may also end."""
        holder = dict(GRIPS.of(fighter)).get(HELD.name, 0)
        if holder in play.state.fighters and effects.find(fighter, HELD.name):
            SHIELD.put(play.edit(holder), fighter.key)
        elif fighter.mook and play.state.revision:
            for other in [one for one in play.state.fighters.values() if SHIELD.of(one) == fighter.key]:
                play.forget(other.key, SHIELD)

    def lapse(self, play: Play, fighter: Fighter) -> None:
        if key := SHIELD.of(fighter):
            mook = play.state.fighters.get(key)
            is_gone = not mook or mook.dead or mook.fled
            if mook and is_gone and effects.find(mook, HELD.name):
                effects.take_off(play, key, HELD.name)
            if is_gone or not fighter.active:
                play.forget(fighter.key, SHIELD)

    def start_of_turn(self, play: Play, fighter: Fighter) -> None:
        play.forget(fighter.key, SHIELD)

    def wield(self, target: Fighter, weapon: Weapon, blow: Blow) -> Blow:
        return blow.marked(_BEHIND, mook) if weapon.kind in _SHOTS and (mook := SHIELD.of(target)) else blow

    def aim(self, state: State, attacker: Fighter, target: Fighter, aim: Aim) -> Aim:
        if not (key := _BEHIND.of(aim.blow)):
            return aim
        band = ranges.band_of(state, attacker, mook := state.fighters[key], aim.weapon, None, None)
        stray = damage.blow_of(state.rules, "attack", attacker, mook, aim.weapon, band)
        stray = stray.plus(*(one for one in aim.blow.modifiers if one.rule == "X1"))
        stray = stray.marked(LETHAL, rating) if (rating := LETHAL.of(aim.blow)) else stray
        difficulty = (*(one for one in aim.difficulty if one.rule != "A4"), Modifier("cover-full", 1, self.number))
        return replace(aim, difficulty=difficulty, blow=aim.blow.marked(_STRAY, stray).marked(IN_COVER, True))

    def outcome(self, blow: Blow, hit: bool, is_target: bool) -> Step | None:
        if not (mook := _BEHIND.of(blow)):
            return None
        if hit:
            return DamageRoll(blow=replace(Blow.of_amount(mook, _THROUGH, None), cause="shield"), follows=True)
        return DamageRoll(blow=replace(stray, cause="stray")) if is_target and (stray := _STRAY.of(blow)) else None

    def harm(self, target: Fighter, blow: Blow, harm: Harm) -> Harm:
        return harm._replace(armor=harm.armor + _ARMOR) if _BEHIND.of(blow) else harm
