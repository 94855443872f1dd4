"""A sheet's general abilities, which the system knows only by name."""

from dataclasses import dataclass

from scuffle.errors import ScuffleError
from scuffle.importing import ability_meant, is_foreign, other_kind
from scuffle.model import ABILITY_ALIASES, role_of
from scuffle_bridge.actors.sheet import Json, Sheet, label, system_of, table, whole
from scuffle_bridge.actors.stored import stored_on
from scuffle_bridge.actors.world import canonical

# More than any published game has. The loader checks each one's spelling, which is slow.
_MOST_ABILITIES = 80


@dataclass
class Ability:
    label: str
    rating: int
    pool: int
    item_id: str = ""
    bonus: int = 0
    damage_bonus: int = 0
    linked_to_health: bool = False
    ours: bool = False

    @property
    def is_placeholder(self) -> bool:
        """A new sheet lists every ability of the game, at 0."""
        return not (self.rating or self.pool or self.bonus or self.ours)

    def as_entry(self) -> int | dict[str, int]:
        details = {"pool": self.pool} if self.pool != self.rating else {}
        if self.bonus:
            details["bonus"] = self.bonus
        return {"rating": self.rating, **details} if details else self.rating


def read_abilities(sheet: Sheet) -> tuple[dict[str, Ability], dict[str, str]]:
    """The abilities by canonical name, Health among them; and each item's own name, canonical, to what it means."""
    found: dict[str, Ability] = {}
    meanings: dict[str, str] = {}
    placeholders, surplus = [], []
    items = sheet.items("generalAbility")
    read = [_read(sheet, item) for item in items]
    for ability, name in zip(read, _meanings(sheet, items, read), strict=True):
        meanings[canonical(ability.label)] = name
        if not name or ability.is_placeholder:
            placeholders.append(ability.label or "?")
        elif is_foreign(name) and not ability.ours:
            sheet.leave(f"{ability.label} {ability.rating}")
        elif name in found:
            other, kept = sorted((ability, found[name]), key=lambda each: (each.linked_to_health, each.rating))
            found[name] = kept
            sheet.note("ability_twice", kept=kept.label, other=other.label, ability=name)
        elif len(found) < _MOST_ABILITIES or name in ABILITY_ALIASES:
            found[name] = ability
        else:
            surplus.append(ability.label)
    if "health" not in found:
        found["health"] = _health_of_token(sheet)
    sheet.note_list("left_out.zero", placeholders)
    sheet.note_list("left_out.items", surplus)
    return found, meanings


def _meanings(sheet: Sheet, items: list[Json], abilities: list[Ability]) -> list[str]:
    """The surest sign first. A guess never takes a meaning that another item has a better claim to.

    Babele's original name is the weakest: it stays as it was when an item is copied and renamed.
    """
    names = ["health" if one.linked_to_health else sheet.world.ability(one.label) for one in abilities]
    usual = [ability_meant(one.label) for one in abilities]
    translated = [
        "" if name in ABILITY_ALIASES or other_kind(name) else sheet.world.ability(_original_name(item))
        for name, item in zip(usual, items, strict=True)
    ]
    for guesses in (usual, translated):
        taken = {name for name, one in zip(names, abilities, strict=True) if not one.is_placeholder}
        for place, (guess, one) in enumerate(zip(guesses, abilities, strict=True)):
            is_open = names[place] not in ABILITY_ALIASES and not role_of(names[place])
            if guess in ABILITY_ALIASES and guess not in taken and is_open and not sheet.world.renamed(one.label):
                names[place] = guess
                if not one.is_placeholder:
                    sheet.note("ability_guessed.sheet", text=one.label, ability=guess)
    return names


def _original_name(item: Json) -> str:
    return label(table(item, "flags", "babele").get("originalName"))


def _read(sheet: Sheet, item: Json) -> Ability:
    fields, name, stored = system_of(item), label(item.get("name")), stored_on(item)
    rating = sheet.number(fields, "rating", name or "rating")
    # Points left mean nothing without the rating that they are left of.
    pool = None if rating is None else sheet.number(fields, "pool", name or "pool")
    # A bonus that Scuffle wrote counts in any world, at whatever the sheet now says.
    own_bonus = sheet.number(fields, "combatBonus", "bonus") if stored.get("bonus") else None
    ability = Ability(
        label=name,
        rating=rating or 0,
        pool=(rating or 0) if pool is None else pool,
        item_id=label(item.get("_id")),
        bonus=sheet.npc_bonus(fields, "combatBonus") if own_bonus is None else own_bonus,
        damage_bonus=sheet.npc_bonus(fields, "damageBonus"),
        linked_to_health=fields.get("linkToResource") is True and fields.get("resourceId") == "health",
        ours=bool(stored) and rating is not None,
    )
    if sheet.world.use_boost and fields.get("boost") is True:
        ability.bonus += 1
    return ability


def _health_of_token(sheet: Sheet) -> Ability:
    resource = table(sheet.system, "resources", "health")
    rating, pool = whole(resource.get("max")), whole(resource.get("value"))
    if rating is None or rating < 1:
        raise ScuffleError("no_health.actor", name=sheet.name)
    sheet.note("health_guessed", rating=rating)
    return Ability("", rating, rating if pool is None else pool)
