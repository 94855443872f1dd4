"""The GM's changes to who is in the fight and what is true of them: join, set, rules, remove."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from scuffle import limits
from scuffle.engine import holding, ordering, rolling, roster
from scuffle.errors import ScuffleError
from scuffle.model import Extras, Field, Fighter, Placing, as_json, events
from scuffle.model.agenda import Surprise
from scuffle.model.commands import Join, Remove, Set, SetRules
from scuffle.model.encounter import TRAITS
from scuffle.model.play import Play
from scuffle.model.report import Report
from scuffle.rules import gunpoint, health, hooks, presets, recovery, surprise
from scuffle.rules.sides import are_foes


def join(play: Play, command: Join) -> None:
    report = Report()
    entries = [(command.side, entry, ("fighters", index)) for index, entry in enumerate(command.fighters)]
    keys = roster.enlist(play.state, entries, report, joining=True)
    play.accept(report)
    play.edited.update(keys)
    for key in keys:
        play.emit(events.Joined(fighter=play[key], side=command.side))
    ordering.enter(play, keys)


def remove(play: Play, command: Remove) -> None:
    for fighter in play.state.find_all(command.names):
        _remove(play, play[fighter.key])


def _remove(play: Play, fighter: Fighter) -> None:
    state, key = play.state, fighter.key
    play.emit(events.Removed(fighter=fighter))
    holding.release(play, [hold for hold in state.holds if key in (hold.holder, hold.captive)])
    holding.disengage(play, key)
    for other in list(state.fighters.values()):
        if other.target == key:
            play.edit(other.key).target = None
    ordering.leave(state, key)
    del state.fighters[key]
    play.edited.add(key)


def _logged(command: Set | SetRules) -> Any:
    if not command.extras:
        raise ScuffleError("invalid_command.no_change")
    return as_json(command.extras)


def _updated(extras: Extras, fields: list[Field[Any]], given: Mapping[str, Any]) -> Extras:
    for field in fields:
        if field.name in given:
            value = given[field.name]
            extras = extras.without(field.name) if value == field.default else extras | {field.name: value}
    return extras


def set_rules(play: Play, command: SetRules) -> None:
    play.emit(events.RulesChanged(changes=_logged(command)))
    rules, given = play.state.rules, presets.expanded(command.extras)
    own = {name: value for name, value in given.items() if name in vars(rules) and name != "order"}
    play.state.rules = replace(rules, **own, extras=_updated(rules.extras, hooks.OPTIONS, given))
    for _, code in hooks.warnings(play.state.rules, given):
        play.warn(code)


def set_fighters(play: Play, command: Set) -> None:
    for fighter in play.state.find_all(command.names):
        _set_fighter(play, play.edit(fighter.key), command)


def _set_fighter(play: Play, fighter: Fighter, command: Set) -> None:
    given, report, logged = command.extras, Report(), _logged(command)
    if given.get("new_target"):
        logged["new_target"] = play.state.find(given["new_target"]).name
    play.emit(events.FighterChanged(fighter=fighter, changes=logged))
    health_before = fighter.health
    # Before the first turn, lowering Health describes an old wound. After it, it deals a new one (Y1).
    if play.state.started and (points := given.get("health", given.get("pools", {}).get("health"))) is not None:
        play.set_health(fighter.key, points)
    vars(fighter).update({name: given[name] for name in TRAITS if name in given})
    if "aid_limit" in given and fighter.health_before_loss is not None:
        fighter.health_before_loss = limits.NUMBER if fighter.aid_limit is None else fighter.aid_limit
    fighter.extras = _updated(fighter.extras, hooks.TRAITS, given)
    if "name" in given:
        others = roster.handles_of(other for other in play.state.fighters.values() if other is not fighter)
        fighter.name = given["name"]
        roster.claim(others, fighter, (), report)
    if "armor" in given:
        fighter.armor = roster.armor_of(given["armor"])
    if "spend" in given:
        fighter.spend, fighter.tests_rolled = roster.policy_of(given["spend"]), 0
    if "range" in given:
        holding.disengage(play, fighter.key)
    _set_pools(play, fighter, given, report)
    if not given.keys() & {"stabilised", "days_rested"}:
        recovery.forget_wound(fighter, health_before)
    _set_weapons(play, fighter, given, report)
    _set_place(play, fighter, given)
    if "new_target" in given:
        target = None if given["new_target"] is None else play.state.find(given["new_target"])
        fighter.target = target.key if target else None
        if target and not are_foes(fighter, target):
            report.warn("target_not_foe", (), name=target.name)
    play.accept(report)


def _set_pools(play: Play, fighter: Fighter, given: dict[str, Any], report: Report) -> None:
    abilities, pools = given.get("abilities", {}), dict(given.get("pools", {}))
    if "health" in given:
        pools["health"] = given["health"]
    roster.train(fighter, abilities, ("abilities",), report)
    for ability in pools:
        rolling.warn_if_misspelt(play, ability, fighter)
    fighter.ratings = {**fighter.ratings, **{ability: fighter.rating(ability) for ability in pools}}
    fighter.pools = {**fighter.pools, **pools}
    if given.get("conscious"):
        if fighter.dead:
            raise ScuffleError("bad_target.wake_dead", name=fighter.name)
    elif ("health" in pools or "health" in abilities) and health.falls_with_no_roll(fighter):
        fighter.conscious = False


def _set_weapons(play: Play, fighter: Fighter, given: dict[str, Any], report: Report) -> None:
    if "weapons" in given:
        held, spares = fighter.in_hand, {weapon.name for weapon in fighter.weapons} - {fighter.in_hand.name}
        roster.arm(fighter, given["weapons"], ("weapons",), report)
        # A gun under a new name is the same gun.
        if fighter.in_hand.type != held.type or fighter.in_hand.name in spares:
            holding.release(play, gunpoint.holds_by(play.state, fighter))
    if "weapons" in given or "routine" in given:
        roster.check_routine(fighter, ("routine",), report)
    if "ready" in given:
        holding.set_ready(play, fighter.key, given["ready"])


def _set_place(play: Play, fighter: Fighter, given: dict[str, Any]) -> None:
    state = play.state
    if "surprised" in given:
        fighter.surprised_through = surprise.last_round(state) if given["surprised"] else 0
    if given.get("side", fighter.side) != fighter.side:
        keeps_place = state.lead is None and "bystanders" not in (fighter.side, given["side"])
        fighter.side, fighter.side_place = given["side"], roster.next_place(state, given["side"])
        if not keeps_place:
            ordering.leave(state, fighter.key)
            ordering.enter(play, [fighter.key])
    if given.get("surprised") and state.started:
        ordering.send_last(play, fighter.key, Placing("surprised"), "S1")


def take_by_surprise(play: Play, step: Surprise) -> None:
    play.emit(events.Surprised(fighter=play[step.fighter]))
    _set_place(play, play.edit(step.fighter), {"surprised": True})
