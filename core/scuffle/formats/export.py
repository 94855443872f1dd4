"""Writes a fight back out as an encounter, with its current pools."""

import json
from itertools import groupby
from typing import Any

from scuffle import limits
from scuffle.formats.migrations import ENCOUNTER
from scuffle.formats.shapes import shape_of
from scuffle.model import SIDES, Fighter, Rules, State, Weapon, as_json, usual_ability
from scuffle.model.encounter import Traits
from scuffle.model.play import copied
from scuffle.rules.recovery import limit_to_carry
from scuffle.rules.sides import are_foes


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def as_encounter(state: State) -> dict[str, Any]:
    rules = shape_of(Rules).write(state.rules)
    encounter = _given(version=ENCOUNTER.version, name=state.name, notes=state.notes or None, rules=rules or None)
    everyone = _with_aid_limits([*state.fighters.values()])
    for side in SIDES:
        fighters = [as_entry(state, fighter) for fighter in everyone if fighter.side == side]
        if fighters or side != "bystanders":
            encounter[side] = fighters
    if len(json.dumps(encounter, indent=2, ensure_ascii=False).encode(errors="replace")) >= limits.FILE_BYTES:
        encounter |= {side: _shortened(encounter[side]) for side in SIDES if side in encounter}
    return encounter


def _with_aid_limits(fighters: list[Fighter]) -> list[Fighter]:
    """A fight that has no use for first aid is written as it was before there was any (Y1)."""
    if not any(one.aid_limit is not None or one.stabilised or one.ability_for("medic") for one in fighters):
        return fighters
    return [copied(one, aid_limit=limit_to_carry(one)) for one in fighters]


def _shortened(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """What a `count` multiplied may not fit in a file. Those still alike get it back; others keep their notes once."""
    short, noted = [], dict[str, str]()
    for kind, group in groupby(entries, lambda entry: entry["name"].rpartition(" ")[0]):
        first, *rest = alike = list(group)
        if rest and alike == [first | {"name": f"{kind} {number}"} for number in range(1, len(alike) + 1)]:
            alike = [first | {"name": kind, "count": len(alike)}]
        for entry in alike:
            owner = noted.setdefault(entry.get("notes", ""), entry["name"])
            short.append(entry | {"notes": f"→ {owner}"} if "notes" in entry and owner != entry["name"] else entry)
    return short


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
    details = _given(
        name=None if weapon.name == weapon.type else weapon.name,
        id=weapon.id,
        damage=weapon.damage,
        ability=None if weapon.ability == usual_ability(weapon.type) else weapon.ability,
        ready=None if weapon.ready else False,
        **as_json(weapon.extras),
    )
    return {"type": weapon.type, **details} if details else weapon.type
