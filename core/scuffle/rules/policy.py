"""What automatic play spends, and whom it attacks (P1 to P6). Each action says itself when it is `wanted`."""

from functools import lru_cache
from itertools import islice

from scuffle.dice import sure_spend
from scuffle.model import Fighter, Rules, State, Weapon
from scuffle.model.state import Outlook, lookup
from scuffle.names import fold, without_number
from scuffle.rules import gunpoint, sensible, spending
from scuffle.rules.sides import are_foes

ROUND_LIMIT = 100


def spend(rules: Rules, fighter: Fighter, ability: str, difficulty: int, least: int = 0) -> int:
    """P1: what their policy asks for, or else all that they may spend."""
    wanted, most = fighter.spend, spending.most(rules, fighter, ability, least)
    if wanted is None and fighter.is_sensible and ability != "health":
        wanted = sensible.spend(fighter.bonus(ability), difficulty, most)
    elif wanted is None:
        wanted = 1 if fighter.mook else 2
    elif wanted == "sure":
        wanted = sure_spend(fighter.bonus(ability), difficulty)
    elif isinstance(wanted, tuple):
        wanted = wanted[min(fighter.tests_rolled, len(wanted) - 1)]
    return max(least, min(wanted, most))


def default_spend(rules: Rules, fighter: Fighter, ability: str, difficulty: int, least: int = 0) -> int:
    """When a command names none: a player's points are never spent for them."""
    return least if fighter.side == "investigators" else spend(rules, fighter, ability, difficulty, least)


def strain(fighter: Fighter, difficulty: int) -> int:
    """Plain play never strains (P3)."""
    return sensible.strain(fighter, difficulty) if fighter.is_sensible else 0


@lru_cache(4096)
def _answers_to(name: str, wanted: str) -> bool:
    """ "Thug 2" answers to "Thug" too."""
    return fold(wanted) in (fold(name), without_number(fold(name)))


def _preferred(fighter: Fighter, foes: list[Fighter]) -> Fighter | None:
    """P5: the first of these foes in the fighter's own list."""
    names = fighter.tactics.targets if fighter.tactics else ()
    return next((foe for name in names for foe in foes if foe.id == name or _answers_to(foe.name, name)), None)


def captive_foe(state: State, holder: Fighter) -> Fighter | None:
    captives = [state.fighters[hold.captive] for hold in gunpoint.holds_by(state, holder)]
    foes = [captive for captive in captives if are_foes(holder, captive) and captive.active]
    by_habit = min(foes, key=lambda foe: (foe.key != holder.target, foe.key), default=None)
    return _preferred(holder, sorted(foes, key=lambda foe: foe.key)) or by_habit


def chosen_target(state: State, fighter: Fighter, melee: bool, outlook: Outlook | None = None) -> Fighter | None:
    """Whom a fighter would attack now, leaving their captives aside (P2, P3).

    Once they have attacked that foe, the answer stays the same while the foe is active and nobody joins, wakes or
    changes their range or tactics. Forecasts count on that.
    """
    kept, tactics = state.fighters.get(fighter.target) if fighter.target else None, fighter.tactics
    if kept and not (kept.active and are_foes(fighter, kept)):
        kept = None
    if kept and not (melee and kept.stands_off) and not (tactics and tactics.targets):
        return kept
    outlook = outlook or state.outlook(fighter.side)
    among = outlook.at_hand if melee and outlook.at_hand else outlook.foes
    if tactics and tactics.targets and (foe := _preferred(fighter, among)):
        return foe
    if kept and not (melee and kept.stands_off and outlook.at_hand):
        return kept
    if tactics and tactics.style == "sensible":
        return next(sensible.priorities(state, fighter, outlook, melee), None)
    return among[outlook.numbers[fighter.key] % len(among)] if among else None


_chosen_target = lookup(chosen_target)
_captive_foe = lookup(captive_foe)


@lookup
def _one_to_hurt(state: State, fighter: Fighter, foe: Fighter, melee: bool) -> Fighter:
    """P6: in place of a foe whom they cannot hurt, unless that one is theirs by their `target` or their tactics."""
    if foe.key == fighter.target or _preferred(fighter, [foe]):
        return foe
    others = sensible.priorities(state, fighter, state.outlook(fighter.side), melee)
    return next((other for other in others if sensible.can_hurt(state, fighter, other)), foe)


def target_of(state: State, fighter: Fighter, *, melee: bool) -> Fighter | None:
    """P3: a holder shoots a captive foe, or nobody."""
    if gunpoint.holds_by(state, fighter):
        return _captive_foe(state, fighter)
    foe = _chosen_target(state, fighter, melee)
    if foe and fighter.is_sensible and not sensible.can_hurt(state, fighter, foe):
        return _one_to_hurt(state, fighter, foe, melee)
    return foe


@lookup
def _other_foes(state: State, fighter: Fighter, target: Fighter, melee: bool, count: int) -> tuple[Fighter, ...]:
    foes = (foe for foe in state.outlook(fighter.side).foes if foe.key != target.key)
    return tuple(islice((foe for foe in foes if not (melee and gunpoint.must_charge(state, fighter, foe))), count))


def further_targets(state: State, target: Fighter, weapon: Weapon | None, count: int) -> tuple[Fighter, ...]:
    """C6: the current fighter's other active foes, in file order."""
    return _other_foes(state, state.acting, target, bool(weapon and not weapon.reach), count) if count else ()
