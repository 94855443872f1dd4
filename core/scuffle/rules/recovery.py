"""What first aid and rest would do (Y1 to Y3, Y5 to Y7), and whom first aid goes to when nobody says."""

from collections import Counter
from typing import Literal, NamedTuple

from scuffle.model import DEAD, SERIOUS, Fighter, State, role_of
from scuffle.model.play import copied
from scuffle.rules.fleeing import FLEEING
from scuffle.rules.optional.stability import stability_of
from scuffle.rules.sides import members

HEALING_ROLES = ("medic", "shrink")
_A_POINT = _A_DAY = _TO_STABILISE = 2
BLEEDING_MINUTES = 30
_NEVER_REFILLED = ("sanity", "cover", "network")
_DAILY = ("athletics", "driving", "вождение", "scuffling", "shooting", "weapons", *FLEEING)


class Treatment(NamedTuple):
    """The `points` that do some good. They raise the target's pool `restored` by `amount`."""

    outcome: Literal["healed", "stabilised", "calmed", "nothing"] = "nothing"
    points: int = 0
    restored: str = "health"
    amount: int = 0


class Share(NamedTuple):
    """One healer's points for one patient, as the fields of an `aid` command."""

    healer: str
    target: str
    ability: str
    points: int


def aid_takes_a_turn(state: State) -> bool:
    return state.started and state.winner is None


def aid_limit(fighter: Fighter) -> int:
    limit = fighter.aid_limit if fighter.health_before_loss is None else fighter.health_before_loss
    return fighter.rating("health") if limit is None else min(limit, fighter.rating("health"))


def limit_to_carry(fighter: Fighter) -> int | None:
    """Their `aid_limit` in the next scene."""
    if fighter.health_before_loss is None:
        return fighter.aid_limit
    return limit if (limit := aid_limit(fighter)) < fighter.rating("health") else None


def goes_on(fighter: Fighter) -> bool:
    """Y4: the dead and the lost leave the party."""
    return not (fighter.dead or fighter.out_of_play)


def is_dying(fighter: Fighter) -> bool:
    return fighter.wound == "serious" and not fighter.stabilised


def bleeding(state: State) -> list[Fighter]:
    """Y6: the investigators who are seriously wounded and not stabilised."""
    return [*filter(is_dying, members(state, "investigators"))]


def minutes_left(fighter: Fighter) -> int:
    """How long a bleeding investigator lives with no care."""
    return (fighter.health - DEAD) * BLEEDING_MINUTES


def as_helper(state: State, fighter: Fighter) -> Fighter:
    """A copy of a fighter, which is `active` if they can give aid. After a win, those who ran come back (Y7)."""
    comes_back = state.winner == fighter.side == "investigators"
    return copied(fighter, fled=False, surrendered=False) if comes_back else copied(fighter)


def healing_abilities(fighter: Fighter) -> list[str]:
    """Their Medic and their Shrink, while these have points."""
    return [name for name in map(fighter.ability_for, HEALING_ROLES) if name and fighter.pool(name)]


def treatment(healer: Fighter, target: Fighter, ability: str, points: int) -> Treatment:
    own = healer.key == target.key
    if target.dead:
        return Treatment()
    if role_of(ability) == "shrink":
        # Only `set` brings back a lost mind (M3).
        if own or target.out_of_play or not (mind := stability_of(target)):
            return Treatment()
        most = Treatment("calmed", points, mind, target.rating(mind) - target.pools.get(mind, 0))
    elif target.wound == "serious":
        return Treatment("stabilised", _TO_STABILISE) if is_dying(target) and points >= _TO_STABILISE else Treatment()
    else:
        most = Treatment("healed", points, "health", aid_limit(target) - target.health)
    each = 1 if own else _A_POINT
    amount = min(most.amount, each * points)
    return most._replace(points=-(-amount // each), amount=amount) if amount > 0 else Treatment()


def treat(healer: Fighter, target: Fighter, ability: str, given: Treatment) -> None:
    """On fighters that are being edited."""
    if not given.points:
        return
    healer.pools = healer.pools | {ability: healer.pool(ability) - given.points}
    target.pools = target.pools | {given.restored: target.pools.get(given.restored, 0) + given.amount}
    target.stabilised |= given.outcome == "stabilised"
    target.conscious |= given.outcome == "healed" and target.health > 0


class _Triage:
    """First aid, tried out on copies of the party."""

    def __init__(self, state: State) -> None:
        self.party = [as_helper(state, one) for one in members(state, "investigators") if goes_on(one)]
        able = (one for one in self.party if one.ability_for("medic"))
        self._medics = [(one, name) for one in able for name in one.pools if role_of(name) == "medic"]
        self.spent = Counter[tuple[str, str, str]]()

    @property
    def points(self) -> int:
        return sum(healer.pool(ability) for healer, ability in self._medics if healer.active)

    def help(self, target: Fighter, points: int = 1) -> bool:
        """By whoever has the most points. Treating oneself does half the good, so it comes last."""
        able = [(healer, name) for healer, name in self._medics if healer.active and healer.pool(name) >= points]
        if not able:
            return False
        healer, ability = max(able, key=lambda medic: (medic[0] is not target, medic[0].pool(medic[1])))
        treat(healer, target, ability, given := treatment(healer, target, ability, points))
        self.spent[healer.name, target.name, ability] += given.points
        return True


def _points_to_wake(fighter: Fighter) -> int:
    return max(1, (_A_POINT - fighter.health) // _A_POINT)


def _can_heal(fighter: Fighter) -> bool:
    return SERIOUS < fighter.health < aid_limit(fighter)


def triage_needs(fighter: Fighter) -> object:
    """All that `first_aid_plan` reads of a fighter, or that the aid changes. A forecast keeps plans by this."""
    medics = tuple(
        (name, pool, fighter.rating(name)) for name, pool in fighter.pools.items() if role_of(name) == "medic"
    )
    return fighter.health, aid_limit(fighter), fighter.conscious, fighter.active, fighter.stabilised, medics


def first_aid_plan(state: State) -> list[Share]:
    """The investigators stabilise their dying, wake their fallen, and then treat whoever is most hurt."""
    triage = _Triage(state)
    fallen = [one for one in triage.party if not one.conscious and _can_heal(one) and aid_limit(one) > 0]
    # A medic who is woken has points of their own to give.
    fallen.sort(key=lambda one: (not one.pool(one.ability_for("medic") or ""), _points_to_wake(one)))
    while True:
        for dying in sorted(filter(is_dying, triage.party), key=lambda one: one.health):
            triage.help(dying, _TO_STABILISE)
        if not (woken := next((f for f in fallen if not f.conscious and _points_to_wake(f) <= triage.points), None)):
            break
        for _ in range(_points_to_wake(woken)):
            triage.help(woken)
    while hurt := min(filter(_can_heal, triage.party), key=lambda one: one.health, default=None):
        if not triage.help(hurt):
            break
    return [Share(*who, points) for who, points in triage.spent.items()]


def days_to_convalesce(fighter: Fighter) -> int:
    """Those still to go, for one who is seriously wounded."""
    return max(1, -fighter.health - fighter.days_rested)


def _mended(fighter: Fighter, days: int) -> tuple[int, int]:
    """Their Health and their `days_rested`, after this many days."""
    rating = fighter.rating("health")
    half = -(-rating // 2)
    if fighter.wound == "serious":
        over = days - days_to_convalesce(fighter)
        return (rating, 0) if over > 0 else (half if over == 0 else fighter.health, fighter.days_rested + days)
    # No convalescence is shorter than this, so theirs ended yesterday.
    if fighter.days_rested >= -SERIOUS and fighter.health >= half:
        return rating, 0
    return min(rating, fighter.health + _A_DAY * days), 0


def rested(fighter: Fighter, days: int, case: bool) -> tuple[dict[str, int], int]:
    """The pools that a rest raises, with their new points, and the fighter's `days_rested`."""
    refilled = (name for name in fighter.pools if case or name in _DAILY)
    full = {name: fighter.rating(name) for name in refilled if role_of(name) not in _NEVER_REFILLED}
    full["health"], days_rested = (fighter.rating("health"), 0) if case else _mended(fighter, days)
    # Only `set` brings back a lost mind (M3).
    kept = [name for name in full if fighter.out_of_play and role_of(name) == "stability"]
    return {name: pool for name, pool in full.items() if pool > fighter.pools[name] and name not in kept}, days_rested
