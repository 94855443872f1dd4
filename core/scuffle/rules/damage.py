"""What a blow does (D1 to D3, D5)."""

from scuffle.model import Band, Fighter, Kind, Weapon
from scuffle.model.agenda import Blow, Modifier, total

POINT_BLANK_BONUS = 2


def modifiers(weapon: Weapon, band: Band | None) -> tuple[Modifier, ...]:
    """The weapon's own (D1), and a gun's at point-blank (D2, D3)."""
    found = [Modifier("weapon", weapon.modifier, "D1")]
    if band == "point-blank" and weapon.kind == "firearm":
        if weapon.type in ("shotgun", "double-barrel") and weapon.modifier < 1:
            found.append(Modifier("shotgun", 1 - weapon.modifier, "D3"))
        found.append(Modifier("point-blank", POINT_BLANK_BONUS, "D2"))
    return tuple(found)


def armor(target: Fighter, kind: Kind | None) -> int:
    """D5. Damage of no kind (H6) meets none."""
    if kind is None:
        return 0
    return target.armor if isinstance(target.armor, int) else target.armor.get(kind, 0)


def dealt(blow: Blow, die: int, target: Fighter) -> int:
    """Armour comes off last (D5, U2), and never turns a blow into healing."""
    return max(0, (die + total(blow.modifiers)) * blow.multiplier - armor(target, blow.kind))
