"""P6. How a competent player would choose. docs/reference/rules.md states these few, cheap heuristics."""

from collections.abc import Iterator

from scuffle.dice import FACES, succeeds, sure_spend
from scuffle.model import FISTS, SERIOUS, Fighter, State, Weapon, role_of
from scuffle.model.agenda import Blow, Injury, Landing, Modifier, total
from scuffle.model.state import Outlook, lookup
from scuffle.model.vocabulary import OTHER_SIDE
from scuffle.rules import attack, damage, gunpoint, health, hooks, ranges, sides
from scuffle.rules.rule import Rule

# A weapon is worth a turn if it does this many times the damage. A pool is thought of as lasting this many attacks.
_CLEARLY_BETTER, _ATTACKS_AHEAD = 1.5, 3
# About what it takes, below 0 Health, to stop someone who rolls to stay conscious.
_STAYING_POWER = 4


def spend(bonus: int, difficulty: int, most: int) -> int:
    """Each point adds a sixth, and an early hit is worth more than a late one. Nothing is spent on a hopeless test."""
    points = min(most, sure_spend(bonus, difficulty))
    return points if succeeds(FACES[-1], points, bonus, difficulty) else 0


def resisting_spend(fighter: Fighter, ability: str, difficulty: int, most: int) -> int:
    """Health costs more than most things that it would avoid, and Stability is spent only for a sure success."""
    bonus = fighter.bonus(ability)
    if role_of(ability) == "stability":
        sure = sure_spend(bonus, difficulty)
        return sure if sure <= most and sure < fighter.pool(ability) else 0
    return 0 if ability == "health" else spend(bonus, difficulty, most)


def strain(fighter: Fighter, difficulty: int) -> int:
    """As much as makes the roll sure, short of a wound that would make things worse."""
    return spend(0, difficulty, max(0, fighter.health - 1 - (0 if fighter.health > 0 else SERIOUS)))


def _toughness(foe: Fighter) -> int:
    return max(1, foe.rating("health")) + (0 if health.drops_at_zero(foe) else _STAYING_POWER)


def _effort(foe: Fighter) -> float:
    return (_toughness(foe) + _ATTACKS_AHEAD * damage.armor(foe, "blade")) / foe.attacks_a_turn


def priorities(state: State, fighter: Fighter, outlook: Outlook, melee: bool) -> Iterator[Fighter]:
    """Those whom P3 lets them attack, beginning with whoever is quickest to stop. Their allies go by the same list."""
    if not outlook.by_effort:
        outlook.by_effort.extend(sorted(sides.members(state, OTHER_SIDE.get(fighter.side)), key=_effort))
    return (foe for foe in outlook.by_effort if foe.active and not (melee and foe.stands_off and outlook.at_hand))


def _damage(state: State, foe: Fighter, blow: Blow, die: int) -> float:
    """What a blow does with this die, as far as it is of use. One that stuns counts as half of what is needed."""
    landed = (rule.landing(state, Landing(blow=blow, die=die)) for rule in hooks.hooked(state.rules, Rule.landing))
    blow = next((step.blow for step in landed if isinstance(step, Injury)), blow)
    harm = damage.harm(state.rules, foe, blow, die)
    if hooks.instead(state.rules, blow):
        return 0 if harm.spares_roll or harm.rolled == -total(harm.resisted) > 0 else _toughness(foe) / 2
    return min(_toughness(foe), harm.amount)


def mean_damage(state: State, foe: Fighter, blow: Blow) -> float:
    if blow.more_dice:
        blow = blow.plus(Modifier("die", blow.more_dice * sum(FACES) // len(FACES), "W3"))
    return sum(_damage(state, foe, blow, die * blow.rolled) for die in FACES) / len(FACES)


@lookup
def _has_foes_at_hand(state: State, fighter: Fighter) -> bool:
    return bool(state.outlook(fighter.side).at_hand)


def _serves(state: State, fighter: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    """Automatic play throws nothing (X10), and goes after a distant foe only if there is no other (P3)."""
    return not weapon.is_thrown and bool(weapon.reach or not (foe.stands_off and _has_foes_at_hand(state, fighter)))


def can_hurt(state: State, fighter: Fighter, foe: Fighter) -> bool:
    """With anything that they carry."""
    weapons = (weapon for weapon in (*fighter.weapons, FISTS) if _serves(state, fighter, foe, weapon))
    blows = (damage.blow_of(state.rules, "attack", fighter, foe, weapon, None) for weapon in weapons)
    return any(_damage(state, foe, blow, FACES[-1]) for blow in blows)


def _worth(state: State, fighter: Fighter, foe: Fighter, weapon: Weapon) -> float:
    """The useful damage that an attack does on average."""
    aim = attack.aimed(state, fighter, foe, weapon, ranges.band_of(state, fighter, foe, weapon, None, None), None)
    margin = fighter.bonus(weapon.ability) + fighter.pool(weapon.ability) / _ATTACKS_AHEAD - total(aim.difficulty)
    chance = min(1, max(0, (len(FACES) + 1 + margin) / len(FACES)))
    return chance * mean_damage(state, foe, aim.blow)


def turns_worth(state: State, fighter: Fighter, foe: Fighter) -> float:
    """The useful damage of a turn's attacks with the weapon in hand."""
    return fighter.attacks_a_turn * _worth(state, fighter, foe, fighter.in_hand)


def better_weapon(state: State, fighter: Fighter, foe: Fighter, *, inborn: bool) -> Weapon | None:
    """One that is clearly better than that in hand, among their `inborn` weapons or else among those to switch to."""
    held, *spare = fighter.weapons_by_name
    if held.reach and gunpoint.must_charge(state, fighter, foe):
        spare = [one for one in spare if one.reach]  # No other is worth a charge into a volley (U3).
    able = [one for one in spare if one.is_inborn == inborn and _serves(state, fighter, foe, one)]
    if fighter.routine or not able:
        return None
    at_once = [held] if inborn else [held, *(one for one in spare if one.is_inborn)]
    worths = [_worth(state, fighter, foe, one) for one in able]
    now = max(_worth(state, fighter, foe, one) for one in at_once)
    return able[worths.index(max(worths))] if max(worths) > now * _CLEARLY_BETTER else None
