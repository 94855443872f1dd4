"""K1, K2, K5. What a power costs, whether it can be had now, and whether automatic play wants it."""

from collections import Counter
from collections.abc import Mapping

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.model import Field, Fighter, State, role_of
from scuffle.model.agenda import Blow, Payment
from scuffle.model.events import About, IfSeen, Open, Own
from scuffle.model.play import Play
from scuffle.model.state import lookup
from scuffle.rules import hooks, sensible
from scuffle.rules.optional import effects
from scuffle.rules.optional.powers.power import ATTACK, Power

_ByName = tuple[tuple[str, int], ...]
USED: Field[_ByName] = Field("used", _ByName, (), "How often each power that has `uses` was used in this scene.")
LAST_USED: Field[_ByName] = Field("last_used", _ByName, (), "The round in which each `any` power was last used.")


class PowerUsed(About, type="use", rule="K2", told="open"):
    power: IfSeen[str]
    times: Own[int]


class PowerAimed(PowerUsed, type="use_on", rule="K4", told="open"):
    target: Open[Fighter]


class PowerText(About, type="power_text", rule="K1"):
    text: str


def by_pool(fighter: Fighter, points: int | Mapping[str, int], hit_with: str | None = None) -> dict[str, int]:
    """A cost or a refresh, by the fighter's own pools. Parts that fall on one pool add up."""
    found = Counter[str]()
    for name, part in ({"power": points} if isinstance(points, int) else points).items():
        if part:
            found[hit_with or fighter.in_hand.ability if name == ATTACK else fighter.ability_called(name)] += part
    return dict(found)


def uses_left(fighter: Fighter, power: Power) -> int | None:
    return None if power.uses is None else max(0, power.uses - dict(USED.of(fighter)).get(power.name, 0))


def _too_dear(fighter: Fighter, cost: Mapping[str, int], times: int) -> ScuffleError | None:
    """Every pool must hold its part, and Health must stay above 0."""
    for ability, part in cost.items():
        if part * times > fighter.pool(ability) - (ability == "health"):
            details = {"fighter": fighter.name, "ability": ability, "points": part * times}
            return ScuffleError("overspend.power", **details, pool=fighter.pool(ability))
    return None


def most_affordable(fighter: Fighter, power: Power, hit_with: str | None = None) -> int:
    cost = by_pool(fighter, power.cost, hit_with)
    return next((times for times in range(power.most, 0, -1) if not _too_dear(fighter, cost, times)), 0)


@lookup
def _has_room(state: State, more: int) -> bool:
    return len(state.fighters) + more <= limits.FIGHTERS


def _mark(power: Power) -> str:
    return f"power:{power.name}"


def _why_not(state: State, fighter: Fighter, power: Power) -> str | None:
    turn = state.current
    if uses_left(fighter, power) == 0:
        return "used_up"
    if power.when == "any":
        if (power.name, state.round) in LAST_USED.of(fighter):
            return "this_round"
        if power.jump and (state.lead or fighter.side == "bystanders"):
            return "no_jumping"
        if power.jump and fighter.last_turn_round == state.round:
            return "had_turn"
    elif turn is None or turn.fighter != fighter.key:
        return "own_turn"
    elif _mark(power) in turn.used:
        return "this_turn"
    elif power.when == "turn" and turn.attacks_made:
        return "attacked"
    return "too_many" if power.summons and not _has_room(state, sum(one.count or 1 for one in power.summons)) else None


def refusal(
    state: State, fighter: Fighter, power: Power, times: int = 1, hit_with: str | None = None
) -> ScuffleError | None:
    """Why a fighter cannot have a power now. `hit_with` is the ability of the weapon, if it is offered after a hit."""
    if not fighter.can_fight:
        return ScuffleError("restrained" if fighter.active else "not_active", name=fighter.name)
    if effect := hooks.stopped_by(state.rules, fighter):
        return ScuffleError("loses_turn", name=fighter.name, effect=effect)
    if why := "after_a_hit" if power.when == "hit" and not hit_with else _why_not(state, fighter, power):
        return ScuffleError(f"power_unavailable.{why}", name=fighter.name, power=power.name)
    return _too_dear(fighter, by_pool(fighter, power.cost, hit_with), times)


def buy(play: Play, key: int, power: Power, times: int, target: Fighter | None, hit_with: str | None = None) -> None:
    """Count the use, tell of it, and put its payments on the agenda."""
    fighter, told = play.edit(key), {"power": power.name, "times": times}
    if power.uses:
        used = dict(USED.of(fighter))
        USED.put(fighter, tuple(sorted((used | {power.name: used.get(power.name, 0) + 1}).items())))
    if power.when == "any":
        LAST_USED.put(fighter, tuple((dict(LAST_USED.of(fighter)) | {power.name: play.state.round}).items()))
    else:
        play.change_turn(used=(*play.state.acting_turn.used, _mark(power)))
    play.emit(PowerAimed(fighter=fighter, target=target, **told) if target else PowerUsed(fighter=fighter, **told))  # type: ignore[arg-type]
    if power.text:
        play.emit(PowerText(fighter=fighter, text=power.text))
    cost = by_pool(fighter, power.cost, hit_with).items()
    play.then(*(Payment(fighter=key, ability=ability, points=part * times, rule="K1") for ability, part in cost))


def _is_vital(ability: str) -> bool:
    return ability == "health" or role_of(ability) == "stability"


def is_open_to_policy(fighter: Fighter, power: Power, hit_with: str | None = None) -> bool:
    """K5: whether automatic play would ever buy it. Only sensible play pays with Health or Stability (P6)."""
    if not power.auto or power.when == "any" or power.grants or not power.does_something:
        return False
    return fighter.is_sensible or not any(map(_is_vital, by_pool(fighter, power.cost, hit_with)))


def is_ever_played(fighter: Fighter, power: Power) -> bool:
    """Whether it is open to automatic play, and they have the pools with which to pay for it."""
    cost = by_pool(fighter, power.cost).items()
    pools = (max(fighter.pool(name), fighter.rating(name)) >= part for name, part in cost)
    return is_open_to_policy(fighter, power) and all(pools)


def _bears(fighter: Fighter, effect: str | effects.Effect | None) -> bool:
    return bool(effect and effects.find(fighter, effects.in_full(effect).name))


def times_wanted(state: State, fighter: Fighter, power: Power, target: Fighter, hit_with: str | None = None) -> int:
    """K5, P6: how many times automatic play buys a power now."""
    if not is_open_to_policy(fighter, power, hit_with) or refusal(state, fighter, power, 1, hit_with):
        return 0
    if power.heal and 2 * fighter.health > fighter.rating("health"):
        return 0
    refills = by_pool(fighter, power.refresh or {}, hit_with).items()
    if any(fighter.rating(name) - fighter.pools.get(name, 0) < points for name, points in refills):
        return 0
    if _bears(fighter, power.effect) or _bears(target, power.inflicts):
        return 0
    return _times_sensibly(state, fighter, power, target, hit_with) if fighter.is_sensible else 1


def _times_sensibly(state: State, fighter: Fighter, power: Power, target: Fighter, hit_with: str | None) -> int:
    """They keep over half of their Health and Stability, and buy all the damage that they can."""
    others = (power.takes, power.inflicts, power.bonus, power.heal, power.refresh, power.effect, power.attacks)
    if power.damage and not (any(others) or power.summons):
        worth = sensible.mean_damage(state, target, Blow.of_amount(target.key, power.damage, power.kind))
        if not worth or (power.when == "turn" and worth * power.area < sensible.turns_worth(state, fighter, target)):
            return 0
    vital = [(name, part) for name, part in by_pool(fighter, power.cost, hit_with).items() if _is_vital(name)]
    for times in range(most_affordable(fighter, power, hit_with) if power.bonus > 0 else 1, 0, -1):
        if all(2 * (fighter.pool(name) - part * times) > fighter.rating(name) for name, part in vital):
            return times
    return 0
