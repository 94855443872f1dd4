"""First aid and rest (Y1 to Y3, Y5 to Y7)."""

from typing import Any

from scuffle import limits
from scuffle.engine.harm import lower_health
from scuffle.errors import ScuffleError
from scuffle.model import DEAD, Fighter, State, events, role_of
from scuffle.model.declaring import about
from scuffle.model.play import Play
from scuffle.model.values import AbilityName, FighterName, Points
from scuffle.rules import hooks, recovery, sides, spending
from scuffle.rules.action import Action, Choices, Cost, TurnAction
from scuffle.rules.optional import effects
from scuffle.rules.rule import Rule


class Aid(TurnAction, do="aid"):
    """Give first aid (Y1), or restore Stability (Y2). While the fight is on, it is the healer's turn (O5)."""

    group = "between"
    healer: FighterName = about("Who spends the points.", players=True)
    target: FighterName = about("Who is treated.", players=True)
    points: Points = about("The most to spend. Those that would do nothing are kept.", players=True)
    ability: AbilityName | None = about("A Medic or a Shrink. By default, the healer's Medic.", None, players=True)

    @classmethod
    def in_play(cls, state: State) -> bool:
        return any(one.ability_for(role) for one in state.fighters.values() for role in recovery.HEALING_ROLES)

    @classmethod
    def choices(cls, state: State) -> Choices:
        return {"ability": recovery.healing_abilities(state.acting)}

    def turn_cost(self, state: State) -> Cost | None:
        if not recovery.aid_takes_a_turn(state):
            return None
        if (healer := state.find(self.healer)) is not state.acting:
            raise ScuffleError("not_your_turn.aid", name=state.acting.name, by=healer.name)
        return self.cost

    def owner(self, state: State) -> int:
        return state.find(self.healer).key

    def run(self, play: Play) -> None:
        healer, target = (play.edit(play.state.find(name).key) for name in (self.healer, self.target))
        ability = healer.ability_called(self.ability) if self.ability else healer.ability_for("medic") or "medic"
        if (role := role_of(ability)) not in recovery.HEALING_ROLES:
            raise ScuffleError("invalid_command.aid_ability", ability=ability)
        if not recovery.as_helper(play.state, healer).active:
            raise ScuffleError("not_active", name=healer.name)
        if role == "shrink" and healer is target:
            raise ScuffleError("bad_target.own_mind", name=healer.name)
        spending.check_pool(healer, ability, self.points)
        given, was_awake = recovery.treatment(healer, target, ability, self.points), target.conscious
        recovery.treat(healer, target, ability, given)
        change: dict[str, Any] = {}
        if given.amount:
            name, now = "health" if role == "medic" else "stability", target.pools[given.restored]
            change = {f"{name}_before": now - given.amount, name: now}
        play.emit(
            events.Aided(
                rule="Y1" if role == "medic" else "Y2",
                fighter=healer,
                target=target,
                ability=ability,
                outcome=given.outcome,
                points=given.points,
                pool=healer.pool(ability),
                wakes=target.conscious and not was_awake,
                **change,
            )
        )


class Treat(Action, do="treat"):
    """Before or after the fight, share out the investigators' Medic: to the dying, the fallen, the most hurt (Y1)."""

    group = "between"

    @classmethod
    def in_play(cls, state: State) -> bool:
        return Aid.in_play(state)

    @classmethod
    def refusal(cls, state: State) -> ScuffleError | None:
        return ScuffleError("invalid_command.treat_in_fight") if recovery.aid_takes_a_turn(state) else None

    def run(self, play: Play) -> None:
        if not give_first_aid(play):
            raise ScuffleError("invalid_command.nobody_to_treat")


def give_first_aid(play: Play) -> bool:
    """Returns whether anyone could be helped."""
    for share in (plan := recovery.first_aid_plan(play.state)):
        Aid(**share._asdict()).run(play)
    return bool(plan)


class Rest(Action, do="rest"):
    """Rest the living investigators and begin a new scene (Y3), or let some minutes pass (Y6)."""

    group, timely = "between", ("after",)
    days: Points = about("How long. A night's rest is 1.", 0)
    case: bool = about("The case is over. Every pool is refilled, except Sanity, Cover and Network (Y5).", False)
    minutes: Points = about("In place of `days` and `case`. Only care or bleeding happens (Y6).", 0)
    care: bool | None = about("Whether the bleeding are stabilised first. Required while anyone bleeds (Y6).", None)

    def run(self, play: Play) -> None:
        if bool(self.minutes) == bool(self.days or self.case):
            raise ScuffleError("invalid_command.minutes_and_days" if self.minutes else "invalid_command.no_rest")
        bleeding = recovery.bleeding(play.state)
        if bleeding and self.care is None:
            soonest = min(map(recovery.minutes_left, bleeding))
            raise ScuffleError("bleeding", name=[fighter.name for fighter in bleeding], minutes=soonest)
        for fighter in bleeding if self.care else ():
            play.edit(fighter.key).stabilised = True
            play.emit(events.CaredFor(fighter=fighter))
        if self.minutes:
            play.emit(events.TimePassed(minutes=self.minutes))
        else:
            play.emit(events.RestTaken(days=self.days, case=self.case))
        for fighter in () if self.care else bleeding:
            _bleed(play, fighter, self.minutes or recovery.minutes_left(fighter))
        if self.minutes:
            return
        _begin_scene(play, self.case)
        for fighter in sides.members(play.state, "investigators"):
            if not fighter.dead:
                _rest(play, play.edit(fighter.key), self)


def _bleed(play: Play, fighter: Fighter, minutes: int) -> None:
    if lost := minutes // recovery.BLEEDING_MINUTES:
        left = max(DEAD, fighter.health - lost)
        play.emit(events.Bled(fighter=fighter, health_before=fighter.health, health=left))
        lower_health(play, fighter.key, left)


def _begin_scene(play: Play, case_is_over: bool) -> None:
    for fighter in [*play.state.fighters.values()]:
        for rule in hooks.hooked(play.state.rules, Rule.new_scene):
            rule.new_scene(play, play[fighter.key], case_is_over)
        if fighter.health_before_loss is not None:
            edited = play.edit(fighter.key)
            edited.aid_limit, edited.health_before_loss = recovery.limit_to_carry(fighter), None


def _rest(play: Play, fighter: Fighter, command: Rest) -> None:
    for effect in effects.borne(fighter):
        effects.take_off(play, fighter.key, effect.name)
    before, wakes = fighter.health, not fighter.conscious
    raised, days_rested = recovery.rested(fighter, command.days, command.case)
    fighter.pools, fighter.conscious = fighter.pools | raised, True
    fighter.days_rested = min(days_rested, limits.NUMBER)
    fighter.stabilised &= fighter.wound == "serious"
    if fighter.health >= fighter.rating("health"):
        fighter.aid_limit = None
    days_left = recovery.days_to_convalesce(fighter) if fighter.wound == "serious" else 0
    if raised or wakes or days_left:
        refilled = tuple(name for name in raised if name != "health")
        change: dict[str, Any] = {"health_before": before, "health": fighter.health}
        play.emit(events.Rested(fighter=fighter, **change, refilled=refilled, wakes=wakes, days_left=days_left))
