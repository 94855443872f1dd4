"""Writes a fight back out as an encounter, which plays on as the fight would."""

from typing import Any

from scuffle import limits
from scuffle.formats import so_far
from scuffle.formats.migrations import ENCOUNTER
from scuffle.formats.shapes import shape_of
from scuffle.model import ABILITY_ALIASES, SIDES, Fighter, Rules, State, Weapon, usual_ability
from scuffle.model.encounter import Traits
from scuffle.model.play import copied
from scuffle.rules.recovery import limit_to_carry
from scuffle.rules.sides import are_foes


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def as_encounter(state: State) -> dict[str, Any]:
    rules = shape_of(Rules).write(state.rules)
    encounter = _given(version=ENCOUNTER.version, name=state.name, notes=state.notes or None, rules=rules or None)
    everyone = [*map(_for_a_file, state.fighters.values())]
    for side in SIDES:
        fighters = [as_entry(state, fighter) for fighter in everyone if fighter.side == side]
        if fighters or side != "bystanders":
            encounter[side] = fighters
    return encounter | _given(so_far=so_far.written(state) or None)


def _for_a_file(fighter: Fighter) -> Fighter:
    """A weapon that changed hands may test an ability that its new owner lacks. Unrated, that would read as a slip."""
    tested = (weapon.ability for weapon in fighter.weapons)
    unrated = {name: 0 for name in tested if name not in fighter.pools and name not in ABILITY_ALIASES}
    return copied(fighter, aid_limit=limit_to_carry(fighter), pools=fighter.pools | unrated)


def as_entry(state: State, fighter: Fighter) -> dict[str, Any]:
    carried = [weapon for index, weapon in enumerate(fighter.weapons) if index != fighter.hand]
    weapons = [fighter.in_hand, *carried] if fighter.weapons else []
    target = state.fighters.get(fighter.target or 0)
    traits = shape_of(Traits).write(fighter)
    if fighter.attacks == 1 and not fighter.routine:
        del traits["attacks"]
    return _given(
        name=fighter.name,
        id=fighter.id,
        abilities={name: _ability(fighter, name) for name in fighter.pools},
        weapons=[_weapon(weapon) for weapon in weapons] or None,
        armor=(dict(fighter.armor) if isinstance(fighter.armor, dict) else fighter.armor) or None,
        surprised=state.is_surprised(fighter) or None,
        spend=list(fighter.spend) if isinstance(fighter.spend, tuple) else fighter.spend,
        target=target.name if target and are_foes(fighter, target) else None,
        **traits,
    )


def _ability(fighter: Fighter, name: str) -> int | dict[str, Any]:
    # Damage can pile up past what a file may say.
    rating, pool, bonus = fighter.rating(name), max(fighter.pools[name], -limits.NUMBER), fighter.bonus(name)
    if pool == rating and not bonus:
        return rating
    return _given(rating=rating, pool=None if pool == rating else pool, bonus=bonus or None)


def _weapon(weapon: Weapon) -> str | dict[str, Any]:
    usual = {"name": weapon.type, "ability": usual_ability(weapon.type)}
    details = {key: value for key, value in shape_of(Weapon).write(weapon).items() if value != usual.get(key)}
    return details if len(details) > 1 else weapon.type
