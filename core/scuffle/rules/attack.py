"""Who can be attacked, how hard they are to hit, and with which weapon (A2 to A7, C2)."""

from scuffle.errors import ScuffleError
from scuffle.model import Band, Extras, Fighter, State, Weapon
from scuffle.model.agenda import Modifier
from scuffle.model.declaring import NO_EXTRAS
from scuffle.rules import damage, gunpoint, hooks
from scuffle.rules.difficulty import SURPRISE, penalties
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
    if state.rules.surprise != "difficulty" and state.is_surprised(target):
        found += (Modifier("target-surprised", -SURPRISE, "S2"),)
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


def aimed(
    state: State,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    band: Band | None,
    automatic: str | None,
    choices: Extras = NO_EXTRAS,
    targets: int = 1,
) -> Aim:
    """An attack's Difficulty and its blow, as the optional rules leave them."""
    difficulty = hit_threshold(state, target, shot=bool(band)) + penalties(state, attacker)
    blow = damage.blow_of(state.rules, "attack", attacker, target, weapon, band)
    aim = Aim(weapon, band, automatic, difficulty, blow, choices, targets=targets)
    for rule in hooks.hooked(state.rules, Rule.aim):
        aim = rule.aim(state, attacker, target, aim)
    return aim
