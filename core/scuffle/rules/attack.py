"""Attacks (A1 to A9): everything about one that is known before a die is rolled."""

from dataclasses import replace

from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State, Weapon
from scuffle.model.agenda import Modifier
from scuffle.model.commands import Attack
from scuffle.model.play import Distance
from scuffle.rules import damage, gunpoint, hooks, ranges, surprise
from scuffle.rules.difficulty import penalties
from scuffle.rules.rule import Aim, Rule

_COVER = {"exposed": -1, "partial": 0, "full": 1}


def usual_threshold(athletics: int) -> int:
    """A2: the nimble are harder to hit."""
    return 4 if athletics >= 8 else 3


def base_threshold(state: State, target: Fighter) -> tuple[Modifier, ...]:
    """Their own or the usual one (A2), which in pulp is lower for a mook (A3)."""
    if target.hit_threshold is not None:
        return (Modifier("threshold", target.hit_threshold, "A2"),)
    base = Modifier("threshold", usual_threshold(target.rating("athletics")), "A2")
    return (base, Modifier("mook", -1, "A3")) if target.mook and state.rules.style == "pulp" else (base,)


def hit_threshold(state: State, target: Fighter, shot: bool) -> tuple[Modifier, ...]:
    """With cover (A4) and surprise (S2)."""
    found = base_threshold(state, target)
    if shot and _COVER[target.cover]:
        found += (Modifier(f"cover-{target.cover}", _COVER[target.cover], "A4"),)
    if surprise.lowers_threshold(state, target):
        found += (Modifier("target-surprised", -surprise.PENALTY, "S2"),)
    return found


def automatic_hit(state: State, target: Fighter) -> str | None:
    """Why any attack on this target hits (A5), if it does."""
    if not target.conscious:
        return "unconscious"
    if target.restrained:
        return "restrained"
    return "gunpoint" if gunpoint.holds_on(state, target) else None


def check_target(attacker: Fighter, target: Fighter) -> None:
    """A7: anyone else who is still there, and alive."""
    if why := "self" if target.key == attacker.key else "fled" if target.fled else "dead" if target.dead else None:
        raise ScuffleError(f"bad_target.{why}", name=target.name)


def routine_weapon(fighter: Fighter, attacks_made: int) -> Weapon | None:
    """C2: the weapon of their next attack, where the routine has one that A7 allows, besides the one in hand."""
    if not fighter.routine:
        return None
    index, *_ = fighter.weapons_called(fighter.routine[attacks_made % len(fighter.routine)]) or [fighter.hand]
    return weapon if index != fighter.hand and (weapon := fighter.weapon(index)).is_inborn else None


def as_meant(state: State, order: Attack) -> Attack:
    """The current fighter's attack, with its weapon filled in from their routine."""
    if order.weapon or not state.current or not (weapon := routine_weapon(state.acting, state.current.attacks_made)):
        return order
    return replace(order, weapon=weapon.id or weapon.name)


def aims(state: State, attacker: Fighter, targets: list[Fighter], order: Attack, far: Distance | None) -> list[Aim]:
    """One for each target (C6)."""
    found = [aim(state, attacker, target, order, far) for target in targets]
    if len(found) > found[0].most_targets:
        raise ScuffleError("bad_target.too_many", weapon=found[0].weapon.name, most=found[0].most_targets)
    return found


def aim(state: State, attacker: Fighter, target: Fighter, order: Attack, distance: Distance | None = None) -> Aim:
    """Work an attack out, or refuse it."""
    check_target(attacker, target)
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
    difficulty = hit_threshold(state, target, shot=bool(band)) + penalties(state, attacker)
    automatic = automatic_hit(state, target) if order.auto_hit is None else "gm" if order.auto_hit else None
    blow = damage.blow_of(state.rules, "attack", attacker, target, weapon, band)
    aimed = Aim(weapon, band, automatic, difficulty, blow, order.extras, targets=1 + len(order.also))
    for rule in hooks.hooked(state.rules, Rule.aim):
        aimed = rule.aim(state, attacker, target, aimed)
    if order.difficulty_mod:
        aimed = replace(aimed, difficulty=(*aimed.difficulty, Modifier("gm", order.difficulty_mod, "A9")))
    if order.damage_mod:
        aimed = replace(aimed, blow=aimed.blow.plus(Modifier("gm", order.damage_mod, "A9")))
    return aimed
