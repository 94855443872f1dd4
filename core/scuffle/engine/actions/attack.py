"""Declaring an attack (A1 to A9, C6, X10), and the charge that may have to come first (U2)."""

from dataclasses import replace
from typing import Any, Self

from scuffle.engine import attacks, holding, rolling
from scuffle.errors import ScuffleError
from scuffle.model import Band, Extras, Fighter, State, events
from scuffle.model.agenda import DamageRoll, Modifier, Payment, Test
from scuffle.model.declaring import NO_EXTRAS, about
from scuffle.model.play import Distance, Play
from scuffle.model.values import DamageModifier, FighterName, FurtherTargets, Points, WeaponName, Whole
from scuffle.rules import attack, gunpoint, hooks, policy, ranges, sensible, spending
from scuffle.rules.action import BY_POLICY, Action, Choices, Cost, TurnAction, Urgency, spend_field
from scuffle.rules.rule import Aim, Rule
from scuffle.rules.steps import RuleStep


class Attack(TurnAction, do="attack"):
    """Attack someone (A1)."""

    cost, urgency = Cost.ATTACK, Urgency.ATTACK
    target: FighterName = about("Whom to attack.", players=True)
    spend: Points | None = spend_field()
    weapon: WeaponName | None = about(
        "The one in hand, fists, a natural weapon (A7) or a grenade. A routine (C2) sets the default.",
        None,
        players=True,
    )
    also: FurtherTargets = about(
        "Further targets of the same test, for a weapon with an area or on automatic fire (C6, X9).", (), players=True
    )
    range: Band | None = about("The band of a shot. By default it is worked out by A6.", None, players=True)
    difficulty_mod: Whole = about("The GM's change to the Difficulty (A9).", 0)
    damage_mod: DamageModifier = about("The GM's change to the damage (A9).", 0)
    auto_hit: bool | None = about("True hits with no test; false calls for a test despite A5.", None)
    reason: str | None = about("Why the GM adjusted this attack, for the log.", None)
    extras: Extras = NO_EXTRAS

    @classmethod
    def choices(cls, state: State) -> Choices:
        """The first of the weapons is the default."""
        fighter = state.acting
        held, *spare = fighter.weapons_by_name
        usual = attack.routine_weapon(fighter, state.acting_turn.attacks_made) or held
        usable = (usual, held, *(weapon for weapon in spare if weapon.is_inborn or weapon.is_thrown))
        shoots = bool(held.reach) or any(weapon.is_thrown for weapon in spare)
        return {
            "target": [one.name for one in gunpoint.within_reach(state, fighter, shoots) if not one.dead],
            "weapon": [*dict.fromkeys(weapon.name for weapon in usable)],
        }

    @classmethod
    def wanted(cls, state: State) -> Action | None:
        """P3. A holder whose captives are no foes keeps them covered."""
        fighter = state.acting
        weapon = attack.routine_weapon(fighter, state.acting_turn.attacks_made) or fighter.in_hand
        if not (foe := policy.target_of(state, fighter, melee=not weapon.reach)):
            return None
        if not weapon.reach and gunpoint.must_charge(state, fighter, foe):
            return Charge(target=foe.name)
        inborn = sensible.better_weapon(state, fighter, foe, inborn=True) if fighter.is_sensible else None
        return cls(target=foe.name, spend=BY_POLICY, weapon=inborn.handle if inborn else None).as_meant(state)

    def as_meant(self, state: State) -> Self:
        """The attack with its weapon filled in from the fighter's routine (C2)."""
        if self.weapon or not (weapon := attack.routine_weapon(state.acting, state.acting_turn.attacks_made)):
            return self
        return replace(self, weapon=weapon.handle)

    def turn_cost(self, state: State) -> Cost:
        """X10: a throw takes the whole turn."""
        named = state.acting.weapons_called(self.weapon)[:1] if self.weapon else ()
        return Cost.TURN_AND_PLACE if any(state.acting.weapon(index).is_thrown for index in named) else self.cost

    def run(self, play: Play) -> None:
        state, key = play.state, play.state.acting.key
        targets = state.find_all([self.target, *self.also]) if self.also else [state.find(self.target)]
        first, *others = aims(state, play[key], targets, self, play.distance)
        if self.spend is BY_POLICY:
            more = policy.further_targets(state, targets[0], first.weapon, first.usual_targets - 1)
            others = [aim(state, play[key], other, self, play.distance) for other in more]
        play.make_target(key, targets[0])
        hooks.begin_attack(play, key)
        ability, least = first.weapon.ability, first.least_spend
        for one in (first, *others):
            holding.go_for(play, key, play[one.blow.target], closes=one is first and one.band is None)
        index = play[key].find_weapon(self.weapon)
        if index == play[key].hand:
            play.set_ready(key, True)
        elif index is not None and first.weapon.is_thrown:
            holding.lose(play, key, index)
        for payment in first.payments:
            rolling.pay(play, payment)
        shots = [attacks.Shot(one.blow, one.difficulty, one.band, one.automatic) for one in (first, *others)]
        choices = hooks.logged(first.extras)
        if all(shot.automatic for shot in shots):
            if least:
                spend = min(least, self.spend) if type(self.spend) is int else least
                spending.check(state.rules, play[key], ability, spend, least)
                rolling.pay(play, Payment(fighter=key, ability=ability, points=least, rule="X9"))
            attacks.resolve(play, shots, None, self.reason, choices)
            return
        test = Test(key, ability, 0, 0, first.difficulty)
        aimed: dict[str, Any] = {"blow": first.blow, "range": first.band, "automatic": first.automatic}
        roll = attacks.AttackRoll(test=test, **aimed, others=tuple(shots[1:]), reason=self.reason, extras=choices)
        # As a step of its own, the spend spares a forecast from aiming again for each size of pool.
        spend_step = _Spend(roll=roll, points=self.spend, least=least)
        if play.shows_working:
            spend_step.run(play)
        else:
            play.then(spend_step)


class _Spend(RuleStep):
    roll: attacks.AttackRoll
    points: Any
    least: int

    def run(self, play: Play) -> None:
        test = self.roll.test
        test = rolling.declare(play, test.fighter, test.ability, self.points, test.difficulty, self.least)
        play.then(replace(self.roll, test=test))


def aims(state: State, attacker: Fighter, targets: list[Fighter], order: Attack, far: Distance | None) -> list[Aim]:
    """One for each target (C6)."""
    found = [aim(state, attacker, target, order, far) for target in targets]
    if len(found) > found[0].most_targets:
        raise ScuffleError("bad_target.too_many", weapon=found[0].weapon.name, most=found[0].most_targets)
    return found


def aim(state: State, attacker: Fighter, target: Fighter, order: Attack, distance: Distance | None = None) -> Aim:
    """Work an attack out, or refuse it."""
    attack.check_target(attacker, target)
    index = attacker.find_weapon(order.weapon)
    weapon = attacker.weapon(index)
    if index != attacker.hand and not (weapon.is_inborn or weapon.is_thrown):
        raise ScuffleError("not_in_hand", fighter=attacker.name, weapon=weapon.name)
    hooks.check_choices(state.rules, order.extras)
    for rule in hooks.hooked(state.rules, Rule.check):
        rule.check(state.rules, weapon, order.extras)
    if not weapon.reach:
        gunpoint.check_can_close(state, attacker, target)
    band = ranges.band_of(state, attacker, target, weapon, order.range, distance)
    automatic = attack.automatic_hit(state, target) if order.auto_hit is None else "gm" if order.auto_hit else None
    aimed = attack.aimed(state, attacker, target, weapon, band, automatic, order.extras, 1 + len(order.also))
    if order.difficulty_mod:
        aimed = replace(aimed, difficulty=(*aimed.difficulty, Modifier("gm", order.difficulty_mod, "A9")))
    if order.damage_mod:
        aimed = replace(aimed, blow=aimed.blow.plus(Modifier("gm", order.damage_mod, "A9")))
    return aimed


class Charge(TurnAction, do="charge"):
    """Rush someone who holds you at gunpoint (U2)."""

    cost = Cost.NOTHING
    target: FighterName | None = about("Which holder, if there are several.", None, players=True)

    @classmethod
    def choices(cls, state: State) -> Choices:
        return {"target": [state.fighters[hold.holder].name for hold in gunpoint.holds_on(state, state.acting)]}

    def run(self, play: Play) -> None:
        state, captive = play.state, play.edit(play.state.acting.key)
        holds = chosen = gunpoint.holds_on(state, captive)
        if not holds:
            raise ScuffleError("not_held", fighter=captive.name)
        if self.target is not None:
            named = state.find(self.target)
            if not (chosen := [hold for hold in holds if hold.holder == named.key]):
                raise ScuffleError("not_held.by", fighter=captive.name, holder=named.name)
        if len(chosen) > 1:
            raise ScuffleError("bad_target.which_holder", holders=[play[hold.holder].name for hold in holds])
        hold, holder = chosen[0], play[chosen[0].holder]
        volley = gunpoint.draws_volley(hold)
        captive.closed_on = holder.key
        state.holds = tuple(other for other in state.holds if other.captive != captive.key)
        play.emit(events.Charged(fighter=captive, target=holder, distance=hold.distance, volley=volley))
        if volley:
            play.set_ready(holder.key, False)
            holding.release(play, gunpoint.holds_by(state, holder))
            play.then(DamageRoll(blow=gunpoint.volley(state, holder, captive)))
