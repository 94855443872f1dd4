"""What a blow does (D1 to D3, D5)."""

from scuffle.model import TABLE, Band, Fighter, Kind, Rules, Weapon
from scuffle.model.agenda import Blow, Cause, Modifier, total
from scuffle.rules import hooks
from scuffle.rules.rule import Harm, Rule

POINT_BLANK_BONUS = 2


def modifiers(weapon: Weapon, band: Band | None) -> tuple[Modifier, ...]:
    """The weapon's own (D1), and a gun's at point-blank (D2, D3)."""
    found = [Modifier("weapon", weapon.modifier, "D1")]
    if band == "point-blank" and weapon.kind == "firearm":
        if weapon.type in ("shotgun", "double-barrel") and weapon.modifier < 1:
            found.append(Modifier("shotgun", 1 - weapon.modifier, "D3"))
        found.append(Modifier("point-blank", POINT_BLANK_BONUS, "D2"))
    return tuple(found)


def blow_of(rules: Rules, cause: Cause, source: Fighter, target: Fighter, weapon: Weapon, band: Band | None) -> Blow:
    blow = Blow(target.key, cause, modifiers(weapon, band), weapon.kind, source.key, weapon.name)
    for field in hooks.PROPERTIES if weapon.extras or TABLE[weapon.type].extras else ():
        if field in hooks.MARKS and (value := weapon.has(field)):
            blow = blow.marked(field, value)
    for rule in hooks.hooked(rules, Rule.wield):
        blow = rule.wield(target, weapon, blow)
    return blow


def armor(target: Fighter, kind: Kind | None) -> int:
    """D5. Damage of no kind (H6) meets none."""
    if kind is None:
        return 0
    return target.armor if isinstance(target.armor, int) else target.armor.get(kind, 0)


def rolled(blow: Blow, die: int) -> int:
    """Before armour, which comes off a volley only once it is tripled (U2). A punch never heals."""
    return max(0, (die + total(blow.modifiers)) * blow.multiplier)


def harm(rules: Rules, target: Fighter, blow: Blow, die: int) -> Harm:
    """What a blow comes to, once armour and the optional rules have had their say (W1)."""
    found = Harm(rolled(blow, die), armor(target, blow.kind))
    for rule in hooks.hooked(rules, Rule.harm):
        found = rule.harm(target, blow, found)
    return found
