"""First aid and rest (Y1 to Y3, Y5 to Y7)."""

from typing import Any

from scuffle import limits
from scuffle.engine.harm import lower_health
from scuffle.errors import ScuffleError
from scuffle.model import DEAD, Fighter, events, role_of
from scuffle.model.commands import Aid, Rest, Treat
from scuffle.model.play import Play
from scuffle.rules import recovery, sides, spending
from scuffle.rules.optional import effects, scares


def aid(play: Play, command: Aid) -> None:
    healer, target = (play.edit(play.state.find(name).key) for name in (command.healer, command.target))
    ability = healer.ability_called(command.ability) if command.ability else healer.ability_for("medic") or "medic"
    if (role := role_of(ability)) not in recovery.HEALING_ROLES:
        raise ScuffleError("invalid_command.aid_ability", ability=ability)
    if not recovery.as_helper(play.state, healer).active:
        raise ScuffleError("not_active", name=healer.name)
    if role == "shrink" and healer is target:
        raise ScuffleError("bad_target.own_mind", name=healer.name)
    spending.check_pool(healer, ability, command.points)
    given, was_awake = recovery.treatment(healer, target, ability, command.points), target.conscious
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


def treat_everyone(play: Play, command: Treat) -> None:
    if recovery.aid_takes_a_turn(play.state):
        raise ScuffleError("invalid_command.treat_in_fight")
    if not (plan := recovery.first_aid_plan(play.state)):
        raise ScuffleError("invalid_command.nobody_to_treat")
    for each in plan:
        aid(play, each)


def rest(play: Play, command: Rest) -> None:
    if bool(command.minutes) == bool(command.days or command.case):
        raise ScuffleError("invalid_command.minutes_and_days" if command.minutes else "invalid_command.no_rest")
    bleeding = recovery.bleeding(play.state)
    if bleeding and command.care is None:
        soonest = min(map(recovery.minutes_left, bleeding))
        raise ScuffleError("bleeding", name=[fighter.name for fighter in bleeding], minutes=soonest)
    for fighter in bleeding if command.care else ():
        play.edit(fighter.key).stabilised = True
        play.emit(events.CaredFor(fighter=fighter))
    if command.minutes:
        play.emit(events.TimePassed(minutes=command.minutes))
    else:
        play.emit(events.RestTaken(days=command.days, case=command.case))
    for fighter in () if command.care else bleeding:
        _bleed(play, fighter, command.minutes or recovery.minutes_left(fighter))
    if command.minutes:
        return
    _begin_scene(play)
    for fighter in sides.members(play.state, "investigators"):
        if not fighter.dead:
            _rest(play, play.edit(fighter.key), command)


def _bleed(play: Play, fighter: Fighter, minutes: int) -> None:
    if lost := minutes // recovery.BLEEDING_MINUTES:
        left = max(DEAD, fighter.health - lost)
        play.emit(events.Bled(fighter=fighter, health_before=fighter.health, health=left))
        lower_health(play, fighter.key, left)


def _begin_scene(play: Play) -> None:
    scares.forget(play)
    for fighter in [*play.state.fighters.values()]:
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
