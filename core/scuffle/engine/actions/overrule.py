"""The GM's changes to who is in the fight and what is true of them: join, set, rules, remove."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from scuffle import limits
from scuffle.engine import holding, joining, ordering, roster
from scuffle.errors import ScuffleError
from scuffle.model import Extras, Field, Fighter, FighterEntry, Side, as_json, events
from scuffle.model.agenda import SortAfresh
from scuffle.model.declaring import NO_EXTRAS, about, own_fields
from scuffle.model.encounter import SomeAbilities
from scuffle.model.play import Play, copied
from scuffle.model.report import Report
from scuffle.model.values import SOME_FIGHTERS, AbilityName, Whole
from scuffle.names import fold
from scuffle.rules import gunpoint, health, hooks, presets
from scuffle.rules.action import Action, ForOneOrMany
from scuffle.rules.sides import are_foes


class Join(Action, do="join"):
    """Bring fighters in (O4)."""

    timely = ("before", "during", "after")
    side: Side = about("The side that they join.")
    fighters: Annotated[list[FighterEntry], SOME_FIGHTERS] = about("As in the encounter file.")

    def run(self, play: Play) -> None:
        keys = joining.enlist(play, self.side, self.fighters, report := Report(), "in series")
        play.accept(report)
        joining.announce(play, keys)
        play.then(SortAfresh())


class Remove(ForOneOrMany, do="remove"):
    """Take a fighter out of the fight entirely."""

    def run(self, play: Play) -> None:
        for fighter in play.state.find_all(self.names):
            _remove(play, play[fighter.key])
        play.then(SortAfresh())


class SetRules(Action, do="rules"):
    """Change any optional rule but `order`."""

    extras: Extras = NO_EXTRAS

    def run(self, play: Play) -> None:
        play.emit(events.RulesChanged(changes=_logged(self)))
        rules, given = play.state.rules, presets.expanded(self.extras)
        own = {name: value for name, value in given.items() if name in vars(rules) and name != "order"}
        play.state.rules = replace(rules, **own, extras=_updated(rules.extras, hooks.OPTIONS, given))
        for _, code in hooks.warnings(play.state.rules, given):
            play.warn(code)
        play.then(SortAfresh())


class Set(ForOneOrMany, do="set"):
    """Overrule anything about a fighter. No roll follows."""

    extras: Extras = NO_EXTRAS

    def run(self, play: Play) -> None:
        for fighter in play.state.find_all(self.names):
            _set_fighter(play, play.edit(fighter.key), self)
        play.then(SortAfresh())


def changeable() -> list[Field[Any]]:
    """What `set` takes, besides the optional rules' fields: those of the file, and a few of its own."""
    own: list[Field[Any]] = [
        Field("side", Side, None, "The side to change to."),
        Field("abilities", SomeAbilities, None, "As in the encounter file. Abilities not named stay as they are."),
        Field("pools", dict[AbilityName, Whole], None, "Ability name to points left."),
        Field("health", Whole, None, "The Health pool."),
        Field("ready", bool, None, "Whether the weapon in hand is ready."),
    ]
    shared = own_fields(FighterEntry)
    own.append(replace(shared["target"], name="new_target"))
    return [*(field for name, field in shared.items() if name not in ("id", "count", "abilities", "target")), *own]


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


def _rename(play: Play, fighter: Fighter, new: str, report: Report) -> None:
    """P5: a favourite target is kept by name, and stays the favourite under a new one."""
    old, everyone = fold(fighter.name), list(play.state.fighters.values())
    for other in everyone:
        if other.tactics and old in map(fold, other.tactics.targets):
            targets = tuple(new if fold(name) == old else name for name in other.tactics.targets)
            play.edit(other.key).tactics = replace(other.tactics, targets=targets)
    fighter.name = new
    roster.claim(roster.handles_of(other for other in everyone if other is not fighter), fighter, (), report)


def _logged(command: Set | SetRules) -> Any:
    if not command.extras:
        raise ScuffleError("invalid_command.no_change")
    return as_json(command.extras)


def _updated(extras: Extras, fields: list[Field[Any]], given: Mapping[str, Any]) -> Extras:
    for field in fields:
        if field.name in given:
            extras = field.within(extras, given[field.name])
    return extras


def _set_fighter(play: Play, fighter: Fighter, command: Set) -> None:
    given, report, logged = command.extras, Report(), _logged(command)
    if target := given.get("new_target") and play.state.find(given["new_target"]):
        logged["new_target"] = target.name
    play.emit(events.FighterChanged(fighter=fighter, changes=logged))
    pools = given.get("pools", {}) | ({"health": given["health"]} if "health" in given else {})
    before = copied(fighter)
    # Before the first turn, lowering Health describes an old wound. After it, it deals a new one (Y1).
    if play.state.started and "health" in pools:
        play.set_health(fighter.key, pools["health"])
    if "aid_limit" in given and fighter.health_before_loss is not None:
        fighter.health_before_loss = limits.NUMBER if given["aid_limit"] is None else given["aid_limit"]
    if "name" in given:
        _rename(play, fighter, given["name"], report)
    if "range" in given:
        holding.disengage(play, fighter.key)
    if any(trait.name in given for trait in hooks.TRAITS):
        given |= {"extras": _updated(fighter.extras, hooks.TRAITS, given)}
    roster.describe(fighter, given, (), report)
    _set_pools(play, fighter, pools, given)
    if not given.keys() & {"stabilised", "days_rested"}:
        health.forget_wound(fighter, before.health)
    # A gun under a new name is the same gun.
    spares = {weapon.name for weapon in before.weapons} - {before.in_hand.name}
    if fighter.in_hand.type != before.in_hand.type or fighter.in_hand.name in spares:
        holding.release(play, gunpoint.holds_by(play.state, fighter))
    if "ready" in given:
        play.set_ready(fighter.key, given["ready"])
    _set_place(play, fighter, given)
    if "new_target" in given:
        fighter.target = target.key if target else None
        if target and not are_foes(fighter, target):
            report.warn("target_not_foe", (), name=target.name)
    play.accept(report)


def _set_pools(play: Play, fighter: Fighter, pools: dict[str, int], given: dict[str, Any]) -> None:
    for ability in pools:
        play.warn_if_misspelt(ability, fighter)
    fighter.ratings = fighter.ratings | {ability: fighter.rating(ability) for ability in pools}
    fighter.pools = fighter.pools | pools
    if given.get("conscious"):
        if fighter.dead:
            raise ScuffleError("bad_target.wake_dead", name=fighter.name)
    elif "health" in (*pools, *given.get("abilities", ())) and health.falls_with_no_roll(fighter):
        fighter.conscious = False


def _set_place(play: Play, fighter: Fighter, given: dict[str, Any]) -> None:
    state = play.state
    if "surprised" in given:
        fighter.surprised_through = state.surprise_ends if given["surprised"] else 0
    if given.get("side", fighter.side) != fighter.side:
        keeps_place = state.lead is None and "bystanders" not in (fighter.side, given["side"])
        fighter.side, fighter.side_place = given["side"], roster.next_place(state, given["side"])
        if not keeps_place:
            ordering.leave(state, fighter.key)
            ordering.enter(play, [fighter.key])
    if given.get("surprised"):
        ordering.surprise_now(play, fighter.key)
