"""The settings of a Foundry world that change what a sheet means."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from scuffle import limits
from scuffle.importing import one_line
from scuffle.model import ability_name, role_of
from scuffle.names import squash


@dataclass(frozen=True)
class World:
    """The stats are the `default` of each key in the system's `pcStats` and `npcStats` settings."""

    ability_names: Mapping[str, str] = field(default_factory=dict)
    npc_combat_bonuses: bool = False
    use_boost: bool = False
    lethality_and_autofire: bool = True
    # The ability that the world uses as Stability, if we would not know it by its name.
    stability_ability: str = ""
    pc_stats: Mapping[str, object] = field(default_factory=lambda: {"hitThreshold": 3})
    npc_stats: Mapping[str, object] = field(default_factory=lambda: {"hitThreshold": 3, "armor": 0})

    def renamed(self, label: str) -> str | None:
        """What the GM's map says that an ability's name means."""
        wanted = squash(label)
        meant = next((name for typed, name in self.ability_names.items() if squash(str(typed)) == wanted), None)
        if meant is None and self.stability_ability:
            if wanted == squash(self.stability_ability):
                return "stability"
            # Or the higher rating of the two would be taken for it.
            if role_of(canonical(label)) == "stability":
                return f"{canonical(label)} 2"
        return canonical(meant) if isinstance(meant, str) else None

    def ability(self, label: str) -> str:
        return self.renamed(label) or canonical(label)


def canonical(label: str) -> str:
    # Lower case can be longer than the capital was.
    return ability_name(one_line(label))[: limits.NAME_LENGTH].strip()
