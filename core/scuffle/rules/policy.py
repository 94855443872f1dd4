"""What automatic play spends, and whom it attacks (P1 to P4). Each action says itself when it is `wanted`."""

from itertools import islice

from scuffle.dice import sure_spend
from scuffle.model import Fighter, Rules, State, Weapon
from scuffle.model.state import Outlook, lookup
from scuffle.rules import gunpoint, spending
from scuffle.rules.sides import are_foes

ROUND_LIMIT = 100


def spend(rules: Rules, fighter: Fighter, ability: str, difficulty: int, least: int = 0) -> int:
    """P1: what their policy asks for, or else all that they may spend."""
    wanted = fighter.spend
    if wanted is None:
        wanted = 1 if fighter.mook else 2
    elif wanted == "sure":
        wanted = sure_spend(fighter.bonus(ability), difficulty)
    elif isinstance(wanted, tuple):
        wanted = wanted[min(fighter.tests_rolled, len(wanted) - 1)]
    return max(least, min(wanted, spending.most(rules, fighter, ability, least)))


def default_spend(rules: Rules, fighter: Fighter, ability: str, difficulty: int, least: int = 0) -> int:
    """When a command names none: a player's points are never spent for them."""
    return least if fighter.side == "investigators" else spend(rules, fighter, ability, difficulty, least)


def captive_foe(state: State, holder: Fighter) -> Fighter | None:
    captives = [state.fighters[hold.captive] for hold in gunpoint.holds_by(state, holder)]
    foes = [captive for captive in captives if are_foes(holder, captive) and captive.active]
    return min(foes, key=lambda foe: (foe.key != holder.target, foe.key), default=None)


def chosen_target(state: State, fighter: Fighter, melee: bool, outlook: Outlook | None = None) -> Fighter | None:
    """Whom a fighter would attack now, leaving their captives aside (P2, P3).

    Once they have attacked that foe, the answer stays the same while the foe is active and nobody joins, wakes or
    changes range. Forecasts count on that.
    """
    kept = state.fighters.get(fighter.target) if fighter.target else None
    if kept and not (kept.active and are_foes(fighter, kept)):
        kept = None
    if kept and not (melee and kept.stands_off):
        return kept
    numbers, foes, at_hand = outlook or state.outlook(fighter.side)
    among = at_hand if melee and (at_hand or kept) else foes
    return among[numbers[fighter.key] % len(among)] if among else kept


_chosen_target = lookup(chosen_target)
_captive_foe = lookup(captive_foe)


def target_of(state: State, fighter: Fighter, *, melee: bool) -> Fighter | None:
    """P3: a holder shoots a captive foe, or nobody."""
    return _captive_foe(state, fighter) if gunpoint.holds_by(state, fighter) else _chosen_target(state, fighter, melee)


@lookup
def _other_foes(state: State, fighter: Fighter, target: Fighter, melee: bool, count: int) -> tuple[Fighter, ...]:
    foes = (foe for foe in state.outlook(fighter.side).foes if foe.key != target.key)
    return tuple(islice((foe for foe in foes if not (melee and gunpoint.must_charge(state, fighter, foe))), count))


def further_targets(state: State, target: Fighter, weapon: Weapon | None, count: int) -> tuple[Fighter, ...]:
    """C6: the current fighter's other active foes, in file order."""
    return _other_foes(state, state.acting, target, bool(weapon and not weapon.reach), count) if count else ()
