"""What the host saw of the world, and who is asking."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal

from scuffle.errors import ScuffleError
from scuffle.model import Fighter
from scuffle.names import squash
from scuffle.words import input_words
from scuffle_bridge.actors import MappedActor, World, fighter_from_actor
from scuffle_bridge.foundry.world.system import System, known_tracker

Json = dict[str, Any]
Mode = Literal["public", "gm", "blind", "self"]
_METRES_IN = {"m": 1.0, "ft": 0.3048, "yd": 0.9144}


@dataclass(frozen=True)
class Sender:
    """`id`, `gm` and `name` come from the server, never from the request."""

    id: str
    gm: bool
    mode: Mode = "public"
    name: str = ""


@dataclass(frozen=True)
class Settings:
    lang: str = "en"
    rules: dict[str, Any] = field(default_factory=dict)
    foe_numbers: bool = False
    sheet_attacks: bool = True
    # As the GM typed them: "Pistols = shooting; Vigor = health".
    ability_names: str = ""
    system: System = field(default_factory=System)


@dataclass(frozen=True)
class Combatant:
    """`sheet` is the actor's uuid, which linked tokens share; `base` is the id of the actor in the sidebar."""

    id: str
    name: str
    actor: str = "null"
    sheet: str | None = None
    base: str | None = None
    owners: list[str] = field(default_factory=list)
    hidden: bool = False
    defeated: bool = False
    statuses: list[str] = field(default_factory=list)
    # From the token of the fighter whose turn it is, in the scene's units.
    distance: float | None = None
    token: str | None = None
    token_name: str | None = None
    # A pool was written a moment ago, and the system's own writes may still follow.
    settling: bool = False
    # Our last try at writing to it failed.
    refused: bool = False
    # The player who last changed each item (by id), each status, the "actor" and the "name".
    editors: dict[str, str] = field(default_factory=dict)
    # By "<item id> pool" or "<item id> ammo": the change that was lost when a user's write crossed with ours.
    overwritten: dict[str, int] = field(default_factory=dict)
    # A running fight that was made after this one has the same sheet.
    in_later_fight: bool = False
    # The combatant, its token or the whole combat has been deleted. Only what is read from `sheet` is known.
    deleted: bool = False


@dataclass(frozen=True)
class Tracker:
    type: str = "classic"
    round: int = 0
    turn: int | None = None
    # The system's lists of turns, from this round on.
    rounds: list[dict[str, Any] | None] = field(default_factory=list)
    skip_defeated: bool = False
    # Its combatants as it lists them, and in a turn-passing combat each one's `turnInfo`.
    rows: list[str] = field(default_factory=list)
    turn_info: dict[str, list[dict[str, Any] | None]] = field(default_factory=dict)
    strange: list[str] = field(default_factory=list)
    # Combatants whose tokens have been deleted. They count as deleted too, but the tracker still has their rows.
    tokenless: list[str] = field(default_factory=list)

    @property
    def passes_turns(self) -> bool:
        return self.type == "turnPassing"


@dataclass(frozen=True)
class Snapshot:
    tracker: Tracker
    combatants: list[Combatant]
    settings: Settings = Settings()
    id: str = ""
    record: str | None = None
    pages: dict[str, str] = field(default_factory=dict)
    # Those that the record still follows, and the combat no longer has.
    deleted: list[Combatant] = field(default_factory=list)
    # The scene's units, and how many of them one square measures.
    units: str = ""
    square: float = 1
    # What "Set up again" kept of the fight before, as JSON.
    ways_out: str = "{}"
    # What "Next scene" passed on from the combat before, as JSON.
    opening: str = "{}"
    # The party has gone on to the next scene, and this fight is only to be read.
    closed: bool = False
    # Chat message id to the serial of the card that it shows.
    posted: dict[str, int] = field(default_factory=dict)
    # Deleted combatants whose tokens are still there.
    restorable: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, seen: Json) -> "Snapshot":
        """Our own host makes the JSON. Only the system's parts of it may be of any shape."""
        settings = seen.get("settings", {})
        parts: Json = {name: [Combatant(**one) for one in seen.get(name, ())] for name in ("combatants", "deleted")}
        tracker = Tracker(**known_tracker(seen["tracker"]))
        system = System(**settings.get("system", {}))
        parts |= {"tracker": tracker, "settings": Settings(**settings | {"system": system})}
        return cls(**seen | parts)

    def uuid_of(self, combatant: Combatant) -> str:
        return f"Combat.{self.id}.Combatant.{combatant.id}"

    @cached_property
    def by_id(self) -> dict[str, Combatant]:
        return {combatant.id: combatant for combatant in self.combatants}

    @cached_property
    def with_deleted(self) -> dict[str, Combatant]:
        return {combatant.id: combatant for combatant in self.deleted} | self.by_id

    @cached_property
    def _tokens_of_sheet(self) -> Counter[str | None]:
        return Counter(combatant.sheet for combatant in self.combatants if combatant.id not in self._repeats)

    @cached_property
    def _repeats(self) -> set[str]:
        """Combatants for a token that already has one."""
        first = {combatant.token or combatant.id: combatant.id for combatant in reversed(self.combatants)}
        return self.by_id.keys() - first.values()

    def has_own_sheet(self, combatant: Combatant) -> bool:
        """A deleted combatant's sheet is its own only if nobody else has it."""
        others = sum(one.sheet == combatant.sheet for one in self.deleted) if combatant.deleted else 0
        return self._tokens_of_sheet[combatant.sheet] + others == 1

    @cached_property
    def unit(self) -> str | None:
        """None for units that we do not know: a scene's are free text, and a guess would be a silent wrong band."""
        units = squash(self.units).rstrip(".")
        return next((unit for unit, others in input_words("units").items() if units in (unit, *others)), None)

    def metres(self, _acting: Fighter, target: Fighter) -> float | None:
        combatant, unit = self.by_id.get(target.id or ""), self.unit
        if combatant is None or combatant.distance is None or unit is None:
            return None
        return round(combatant.distance * _METRES_IN[unit], 1)

    def is_apart(self, target: Fighter) -> bool:
        """Whether there is a square between the target's token and that of the fighter whose turn it is."""
        combatant = self.by_id.get(target.id or "")
        return bool(combatant and combatant.distance and combatant.distance >= 2 * self.square)

    @cached_property
    def _world(self) -> str:
        """The fields of `World`. As text, they can key a cache."""
        pairs = (pair.partition("=") for pair in re.split("[;,\n]", self.settings.ability_names))
        names = {name.strip(): meant.strip() for name, _, meant in pairs if name.strip() and meant.strip()}
        return json.dumps(self.settings.system.world() | {"ability_names": names})

    def system_notices(self, lang: str) -> list[str]:
        actors = (self.read(combatant).actor for combatant in self.combatants)
        return self.settings.system.notices(actors, self.tracker.strange, lang)

    def read(self, combatant: Combatant) -> "ReadSheet":
        if combatant.id in self._repeats:
            return ReadSheet({}, None, ScuffleError("bad_actor.twice"))
        return _read(combatant.actor, self._world)


@dataclass(frozen=True)
class ReadSheet:
    """A sheet as a fighter, or why it is not one. Shared between calls: never change it."""

    actor: Json
    mapped: MappedActor | None
    fault: ScuffleError | None = None

    @cached_property
    def items(self) -> dict[str, Json]:
        return {item.get("_id"): item for item in self.actor.get("items", ())}


@lru_cache(maxsize=256)
def _read(actor_json: str, world_json: str) -> ReadSheet:
    actor, world = json.loads(actor_json), json.loads(world_json)
    if actor is None:
        return ReadSheet({}, None, ScuffleError("bad_actor.missing"))
    try:
        return ReadSheet(actor, fighter_from_actor(actor, World(**world)))
    except ScuffleError as fault:
        return ReadSheet(actor, None, fault)
