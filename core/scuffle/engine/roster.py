"""Turns entries of a file into fighters, checking what they mean: names, targets, abilities."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from scuffle import limits
from scuffle.errors import Path
from scuffle.model import ABILITY_ALIASES, FIGHTING_SIDES, SIDES, Fighter, Side, State, Weapon, WeaponType, as_json
from scuffle.model.encounter import TRAITS, Abilities, Ability, Encounter, FighterEntry, WeaponEntry
from scuffle.model.report import Report
from scuffle.model.vocabulary import misspelt_ability
from scuffle.model.weapons import usual_ability
from scuffle.names import fold, nearest
from scuffle.rules import health, hooks
from scuffle.rules.sides import are_foes

# A joiner goes on with a series: after "Thug 3" comes "Thug 4". One whom a rule brings never has a name that is taken.
Naming = Literal["as given", "in series", "never twice"]
Enlisted = tuple[Side, FighterEntry, Path]
_KNOWN_SPELLINGS = sum(map(len, ABILITY_ALIASES.values()))


def muster(encounter: Encounter, report: Report) -> State:
    """The state of an encounter, before anyone is put in order."""
    state = State(encounter.rules, name=encounter.name, notes=encounter.notes)
    entries = [(side, entry, (side, index)) for side in SIDES for index, entry in enumerate(getattr(encounter, side))]
    enlist(state, entries, report, "as given")
    for side in FIGHTING_SIDES:
        if not getattr(encounter, side):
            report.warn("empty_side", (side,), side=side)
    for rule, code in hooks.warnings(encounter.rules, [*vars(encounter.rules), *encounter.rules.extras]):
        report.warn(code, ("rules", rule.switch.name) if rule.switch else ("rules",))
    return state


def enlist(state: State, entries: Sequence[Enlisted], report: Report, naming: Naming) -> list[int]:
    """Add fighters to a state that is still being built, and return their keys."""
    if not _within_limits(state, entries, report):
        return []
    handles = handles_of(state.fighters.values())
    added: list[tuple[Fighter, FighterEntry, Path]] = []
    for side, entry, path in entries:
        model = _fighter(side, entry, path, report)
        model.surprised_through = state.surprise_ends if entry.surprised else 0
        if entry.id and (entry.count or 1) > 1:
            report.error("duplicate_name.counted_id", (*path, "id"))
            model.id = None
        names = _names(state, entry, naming)
        if naming == "never twice":
            # Nothing can be refused now, so an id that is taken is dropped, and a long name makes room for its number.
            model.id = None if model.id in handles else model.id
            if len(names[-1]) > limits.NAME_LENGTH:
                names = _names(state, replace(entry, name=entry.name[: limits.NAME_LENGTH - 8].rstrip()), naming)
        if len(names[-1]) > limits.NAME_LENGTH:
            report.error("limit.name", (*path, "name"), value=len(names[-1]), maximum=limits.NAME_LENGTH)
        for name in names:
            state.last_key += 1
            own = {"key": state.last_key, "name": name, "side_place": next_place(state, side)}
            fighter = state.fighters[state.last_key] = Fighter(**{**vars(model), **own})
            claim(handles, fighter, path, report)
            added.append((fighter, entry, path))
    _aim(state, added, handles, report)
    return [fighter.key for fighter, _, _ in added]


def _within_limits(state: State, entries: Sequence[Enlisted], report: Report) -> bool:
    total = len(state.fighters) + sum(entry.count or 1 for _, entry, _ in entries)
    if total > limits.FIGHTERS:
        report.error("limit.fighters", (), value=total, maximum=limits.FIGHTERS)
        return False
    if sum((entry.count or 1) * len(repr(entry)) for _, entry, _ in entries if entry.count) > limits.ROSTER_BYTES:
        report.error("limit.roster", (), megabytes=limits.ROSTER_BYTES // limits.MEGABYTE)
        return False
    return True


def next_place(state: State, side: Side) -> int:
    place = state.last_side_place.get(side, 0) + 1
    state.last_side_place = {**state.last_side_place, side: place}
    return place


def _names(state: State, entry: FighterEntry, naming: Naming) -> list[str]:
    base, last = fold(entry.name), 0
    if naming != "as given":
        parts = (fold(fighter.name).rpartition(" ") for fighter in state.fighters.values())
        numbers = [int(tail) for head, _, tail in parts if head == base and tail.isdecimal() and len(tail) < 7]
        last = max([state.last_number.get(base, 0), *numbers])
    if naming == "never twice" and base in handles_of(state.fighters.values()):
        last = max(last, 1)
    elif not entry.name or entry.count == 1 or (entry.count is None and not last):
        return [entry.name]
    count = entry.count or 1
    state.last_number = {**state.last_number, base: last + count}
    return [f"{entry.name} {last + number}" for number in range(1, count + 1)]


def handles_of(fighters: Iterable[Fighter]) -> dict[str, int]:
    """Every name, as it is and folded, and every id, to its fighter's key."""
    return {handle: one.key for one in fighters for handle in (one.name, fold(one.name), one.id) if handle}


def claim(handles: dict[str, int], fighter: Fighter, path: Path, report: Report) -> None:
    """Take a fighter's name and id, which must point at nobody else."""
    for field, spellings in (("name", (fighter.name, fold(fighter.name))), ("id", (fighter.id,))):
        if {handles.setdefault(handle, fighter.key) for handle in spellings if handle} - {fighter.key}:
            report.error(f"duplicate_name.{field}", (*path, field), name=spellings[0])


def _aim(
    state: State, added: list[tuple[Fighter, FighterEntry, Path]], handles: dict[str, int], report: Report
) -> None:
    reported: set[Path] = set()
    for fighter, entry, path in added:
        if entry.target is None:
            continue
        fighter.target = handles.get(entry.target) or handles.get(fold(entry.target))
        if path in reported or not entry.target:
            continue
        reported.add(path)
        if fighter.target is None:
            names = [other.name for other in state.fighters.values()]
            guess = nearest(entry.target, names) if report.may_guess(len(names)) else None
            report.error("unknown_fighter", (*path, "target"), name=entry.target, nearest=guess)
        elif not are_foes(fighter, state.fighters[fighter.target]):
            report.warn("target_not_foe", (*path, "target"), name=entry.target)


def _fighter(side: Side, entry: FighterEntry, path: Path, report: Report) -> Fighter:
    fighter = Fighter(key=0, name=entry.name, side=side, side_place=0, ratings={}, pools={}, id=entry.id)
    describe(fighter, vars(entry), path, report)
    if "health" in fighter.pools and health.falls_with_no_roll(fighter):
        fighter.conscious = False
    return fighter


def describe(fighter: Fighter, given: Mapping[str, Any], path: Path, report: Report) -> None:
    """Give a fighter these fields of an entry: all of them from a file, or some from `set`."""
    vars(fighter).update({name: given[name] for name in TRAITS if name in given})
    if (armor := given.get("armor")) is not None:
        fighter.armor = armor if isinstance(armor, int) else as_json(armor)
    if "spend" in given:
        fighter.spend, fighter.tests_rolled = tuple(spend) if isinstance(spend := given["spend"], list) else spend, 0
    _train(fighter, given.get("abilities", {}), (*path, "abilities"), report)
    if "weapons" in given:
        _arm(fighter, given["weapons"], (*path, "weapons"), report)
    if "weapons" in given or "routine" in given:
        _check_routine(fighter, (*path, "routine"), report)
    for rule in hooks.RULES if given.get("extras") else ():
        for place, entry in (rule.vet(fighter, path, report) or {}).items():
            _fighter(fighter.side, entry, place, report)


def _slip_for(name: str, report: Report) -> str | None:
    if name not in report.slips and report.may_guess(_KNOWN_SPELLINGS):
        report.slips[name] = misspelt_ability(name)
    return report.slips.get(name)


def _train(fighter: Fighter, abilities: Abilities, path: Path, report: Report) -> None:
    """Give a fighter these abilities, beside any that they have."""
    ratings, pools, bonuses = dict(fighter.ratings), dict(fighter.pools), dict(fighter.bonuses)
    for name, entry in abilities.items():
        ability = Ability(rating=entry) if isinstance(entry, int) else entry
        if name not in ratings and (known := _slip_for(name, report)):
            report.warn("misspelt_ability", (*path, name), name=name, nearest=known)
        ratings[name] = ability.rating
        pools[name] = ability.rating if ability.pool is None else ability.pool
        bonuses[name] = ability.bonus
        if pools[name] > ability.rating:
            report.warn("pool_above_rating", (*path, name), ability=name, pool=pools[name], rating=ability.rating)
    fighter.ratings, fighter.pools = ratings, pools
    fighter.bonuses = {name: bonus for name, bonus in bonuses.items() if bonus}


def _arm(fighter: Fighter, entries: Sequence[WeaponType | WeaponEntry], path: Path, report: Report) -> None:
    """Replace a fighter's weapons, with the first in hand that can be (X10)."""
    fighter.weapons = tuple(weapon_for(fighter, entry, (*path, index), report) for index, entry in enumerate(entries))
    fighter.hand = next((index for index, weapon in enumerate(fighter.weapons) if not weapon.is_thrown), None)
    ids: set[str] = set()
    for index, weapon in enumerate(fighter.weapons):
        if weapon.id in ids:
            report.error("duplicate_name.id", (*path, index, "id"), name=weapon.id)
        elif weapon.id:
            ids.add(weapon.id)


def _check_routine(fighter: Fighter, path: Path, report: Report) -> None:
    """Only a warning, since a weapon may be lost or still to come (C2)."""
    for index, name in enumerate(fighter.routine):
        if report.may_guess(len(fighter.weapons)) and not fighter.weapons_called(name):
            guess = nearest(name, fighter.weapon_names)
            report.warn("unknown_weapon.routine", (*path, index), fighter=fighter.name, name=name, nearest=guess)


def weapon_for(fighter: Fighter, entry: WeaponType | WeaponEntry, path: Path, report: Report) -> Weapon:
    if isinstance(entry, str):
        return Weapon(entry, entry, usual_ability(entry))
    name, usual = entry.name or entry.type, usual_ability(entry.type)
    ability = entry.ability or usual
    if entry.ability and ability not in fighter.ratings:
        details = {"fighter": fighter.name, "weapon": name, "ability": ability}
        if ability in ABILITY_ALIASES:
            report.warn("weapon_ability.unrated", (*path, "ability"), **details)
        else:
            own = fighter.ratings if report.may_guess(len(fighter.ratings)) else None
            ability = _slip_for(ability, report) or (own and nearest(ability, own, cutoff=0.8)) or usual
            report.warn("weapon_ability.unknown", (*path, "ability"), fallback=ability, **details)
    return Weapon(entry.type, name, ability, entry.damage, entry.ready, entry.id, entry.extras)
