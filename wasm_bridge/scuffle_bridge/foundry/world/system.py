"""The GUMSHOE system's version and settings. Any of them may be missing, or of a shape that we have not seen."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from scuffle.model import role_of
from scuffle.words import say
from scuffle_bridge.actors.sheet import Json, label, system_of, table, whole

# The development branch that followed 10.123, with room for its release.
NEWEST = (10, 130)
# Every version has these, and only the newest the others.
_ALWAYS = {"useNpcCombatBonuses": bool, "useBoost": bool, "pcStats": dict, "npcStats": dict}
_OPTIONS = {
    "useCriticalHits": "critical_hits", "useGunfireOnHumans": "gunfire_wounds", "useStabilityRules": "stability",
}  # fmt: skip
# A rule that we do not play, and the setting without which the system does not either.
_UNPLAYED = {
    "useShotDryAndJams": "useLethalityAndAutofire", "useWalkingFire": "useLethalityAndAutofire",
    "useExtendedRange": None, "useSanityRules": None, "useBonds": None, "useTrauma": None,
    "useMwStyleAbilities": None, "useMwInjuryStatus": None,
}  # fmt: skip
SETTINGS = (
    _ALWAYS
    | dict.fromkeys(
        (*_OPTIONS, *_UNPLAYED, "useLethalityAndAutofire", "useStabilityStates", "useWoundStatusEffects"), bool
    )
    | {"stabilityAbility": str, "stabilityStates": dict}
)
_OUR_STATES = {"shaken": 0, "shattered": -6, "gone": -12}
# What a fight reads from each type of item, and writes.
_ITEM_FIELDS = {"generalAbility": ("rating", "pool"), "weapon": ("damage",)}


@dataclass(frozen=True)
class System:
    """With no `version`, the host has said nothing of its system."""

    version: str = ""
    settings: dict[str, Any] = field(default_factory=dict)

    def _get(self, key: str) -> Any:
        value = self.settings.get(key)
        return value if isinstance(value, SETTINGS[key]) else None

    def rule_defaults(self) -> dict[str, bool]:
        """A setting that is off says nothing: that is how most start, and it would defeat the GM's preset."""
        return {option: True for key, option in _OPTIONS.items() if self._get(key)}

    @property
    def has_own_combat(self) -> bool:
        """Whether it is the development branch or later, with combat rules of its own."""
        return self._get("useWoundStatusEffects") is not None

    @property
    def keeps_wounds(self) -> bool:
        """Whether it swaps a token's wound statuses itself."""
        return bool(self._get("useWoundStatusEffects"))

    @property
    def keeps_minds(self) -> bool:
        """The same for a player character's Stability."""
        return bool(self._get("useStabilityRules") and self._get("useStabilityStates"))

    @property
    def has_our_minds(self) -> bool:
        return "stabilityStates" not in self._unplayed()

    def world(self) -> dict[str, Any]:
        """Fields of `actors.World`."""
        found = {"npc_combat_bonuses": self._get("useNpcCombatBonuses"), "use_boost": self._get("useBoost")}
        found["lethality_and_autofire"] = self._get("useLethalityAndAutofire")
        for key, name in (("pcStats", "pc_stats"), ("npcStats", "npc_stats")):
            if (stats := self._get(key)) is not None:
                found[name] = {stat: table(spec).get("default") for stat, spec in stats.items()}
        stability = self._get("useStabilityRules") and label(self._get("stabilityAbility"))
        if stability and role_of(stability) != "stability":
            found["stability_ability"] = stability
        return {name: value for name, value in found.items() if value is not None}

    def notices(self, actors: Iterable[Json], in_combat: list[str], lang: str) -> list[str]:
        """For the GM. `in_combat` are the Combat's strange fields."""
        if not self.version:
            return []
        found = []
        numbers = tuple(map(int, re.findall("[0-9]{1,9}", self.version)[:2]))
        if not numbers or numbers > NEWEST:
            found.append(say("foundry.system.newer", lang, version=label(self.version)))
        due = [key for key in SETTINGS if key in _ALWAYS or self.settings.get(key) is not None]
        if strange := [*(key for key in due if self._get(key) is None), *_strange_fields(actors), *in_combat]:
            found.append(say("foundry.system.strange", lang, names=", ".join(strange)))
        if unplayed := [say(f"foundry.unplayed.{key}", lang) for key in self._unplayed()]:
            found.append(say("foundry.unplayed", lang, rules="; ".join(unplayed)))
        return found

    def _unplayed(self) -> list[str]:
        found = [key for key, needs in _UNPLAYED.items() if self._get(key) and (not needs or self._get(needs))]
        states = self._get("useStabilityRules") and self._get("useStabilityStates") and self._get("stabilityStates")
        if states and {name: table(state).get("upTo") for name, state in states.items()} != _OUR_STATES:
            found.append("stabilityStates")
        return found


def _strange_fields(actors: Iterable[Json]) -> list[str]:
    missing = {
        f"{item['type']}.{name}"
        for actor in actors
        for item in actor.get("items", ())
        for name in _ITEM_FIELDS.get(item.get("type"), ())
        if whole(system_of(item).get(name)) is None
    }
    return sorted(missing)


def known_tracker(tracker: Json) -> dict[str, Any]:
    """Without the system's own fields where they have changed shape. `strange` names those, and we never write them."""

    def is_round(entry: object) -> bool:
        turns = table(entry).get("turns")
        return isinstance(turns, list) and all(isinstance(table(turn).get("combatantId"), str) for turn in turns)

    def all_of(entries: object, fits: Callable[[object], bool]) -> bool:
        return isinstance(entries, list) and all(entry is None or fits(entry) for entry in entries)

    known = dict(tracker)
    if not all_of(tracker.get("rounds", []), is_round):
        known |= {"rounds": [], "strange": ["combat.rounds"] if tracker.get("type") == "classic" else []}
    counts = table(tracker, "turn_info").values()
    if not all(all_of(each, lambda entry: "turnsRemaining" in table(entry)) for each in counts):
        known |= {"turn_info": {}, "strange": ["combatant.turnInfo"]}
    return known
