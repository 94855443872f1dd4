"""The optional rules, a file each. Their hooks are called in this order, which follows W1."""

from pkgutil import resolve_name

from scuffle.rules.rule import Rule

_IN_ORDER = (
    "stability:Stability",
    "scares:Scares",
    "sanity:Sanity",
    "ambush:Ambushes",
    "unskilled:Unskilled",
    "spend_cap:SpendCap",
    "area:Area",
    "automatic_fire:AutomaticFire",
    "called_shots:CalledShots",
    "damage_floor:DamageFloor",
    "stay_down:StayDown",  # Offered on the first die, as the floor has left it.
    "powers:Powers",
    "critical_hits:CriticalHits",
    "warding:Warding",
    "human_shield:HumanShield",
    "lethality:Lethality",
    "stunning:Stunning",
    "resistance:Resistance",
    "inhuman:Inhuman",
    "gunfire_wounds:GunfireWounds",
    "nonlethal:Nonlethal",
    "both_barrels:BothBarrels",
    "unfeeling:Unfeeling",
    "draining:Draining",
    "inflicting:Inflicting",
    "lasting:LastingEffects",
    "breaking_free:BreakingFree",
    "regeneration:Regeneration",
    "losing:Losing",
    "reloading:Reloading",
)
RULES: tuple[Rule, ...] = tuple(resolve_name(f"{__name__}.{name}")() for name in _IN_ORDER)
