"""What lasts from one fight to the next (Y4) and has no place on a sheet. It is the actor's `flags.scuffle.carried`.

The flag follows the fight as the pools do, so it is right however the combat ends. It notes the Health that went with
it, and gives way to whatever has since been done to the sheet or the token by hand.
"""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from scuffle.formats import Format, as_party, checked, write_stored
from scuffle.model import SERIOUS, Fighter, FighterEntry, Rules, State
from scuffle.names import fold
from scuffle.rules import borne
from scuffle.words import say, term
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.actors.sheet import in_full, table
from scuffle_bridge.foundry.record.pages import stored_as
from scuffle_bridge.foundry.world.snapshot import Combatant, Json, Snapshot
from scuffle_bridge.foundry.world.status_ids import status_of

CARRIED = Format("carried")


@dataclass(frozen=True)
class Carried:
    """A stored format."""

    version: int = CARRIED.version
    health: int = 0
    # The most that Health has been since, if that is more. The host notes it, as no fight is there to.
    peak: int | None = None
    aid_limit: int | None = None
    stabilised: bool = False
    days_rested: int = 0
    sanity_toll: int = 0
    conscious: bool = True
    effects: list[Any] = field(default_factory=list)
    # The ids of the grenades that were thrown. Their items are still on the sheet.
    thrown: list[str] = field(default_factory=list)


_FIELDS = ("aid_limit", "stabilised", "days_rested", "sanity_toll", "conscious", "effects")


def _as_fields(carried: Carried) -> Json:
    return {name: value for name, value in write_stored(Carried, carried).items() if name in _FIELDS}


def flag_on(actor: Json) -> object:
    return table(actor, "flags", "scuffle").get("carried", "")


def _uncounted_grenades(mapped: MappedActor) -> list[Json]:
    """A grenade whose ammunition is above 0 stands for that many, and the sheet counts them itself."""
    weapons = mapped.entry.get("weapons", ())
    return [one for one in weapons if one["type"] == "grenade" and one.get("id") not in (None, *mapped.ammo)]


def flag_for(rules: Rules, fighter: Fighter, mapped: MappedActor) -> str:
    """Blank if the sheet says it all."""
    thrown = [one["id"] for one in _uncounted_grenades(mapped) if all(one["id"] != held.id for held in fighter.weapons)]
    has_limit = fighter.aid_limit is not None or fighter.health_before_loss not in (None, fighter.rating("health"))
    is_marked = fighter.stabilised or fighter.days_rested or not fighter.conscious or fighter.extras.get("sanity_toll")
    if not (thrown or has_limit or is_marked or borne(fighter)):
        return ""
    party = as_party(State(rules, {fighter.key: replace(fighter, side="investigators")}))["investigators"]
    lasting = {name: entry[name] for entry in party for name in _FIELDS if name in entry}
    lasting |= {"thrown": thrown} if thrown and party else {}
    health = min(fighter.health, fighter.rating("health"))
    return json.dumps({"version": CARRIED.version, "health": health, **lasting}) if lasting else ""


def _stored(actor: Json) -> Carried:
    """Blank if it is damaged, or of a later release: the sheet alone is enough to fight with."""
    stored = stored_as(Carried, flag_on(actor), CARRIED) or Carried()
    _, report = checked(FighterEntry, {**_as_fields(stored), "name": "?", "abilities": {"health": 1}})
    return Carried() if report.errors else stored


def limit_after_healing(limit: int | None, health: int, rating: int) -> int | None:
    """Health that was given back by hand is theirs, so first aid may restore it if it is lost again."""
    return None if limit is None or max(limit, health) >= rating else max(limit, health)


def _name(effect: Json | str) -> str:
    return effect if isinstance(effect, str) else effect["name"]


def _since(snapshot: Snapshot, combatant: Combatant) -> tuple[Carried, bool]:
    """What still holds, and whether healing by hand has woken them."""
    sheet = snapshot.read(combatant)
    if not (sheet.mapped and flag_on(sheet.actor)):
        return Carried(), False
    then, health = _stored(sheet.actor), in_full(sheet.mapped.entry["abilities"]["health"])
    now = health.get("pool", health["rating"])
    peak = max(now, then.health, now if then.peak is None else then.peak)
    same_wound = now == then.health == peak or then.health <= now == peak <= SERIOUS
    woken = not then.conscious and peak > max(then.health, 0)
    holds = Carried(
        aid_limit=limit_after_healing(then.aid_limit, peak, health["rating"]),
        stabilised=then.stabilised and same_wound and now <= SERIOUS,
        days_rested=then.days_rested if same_wound else 0,
        sanity_toll=then.sanity_toll,
        conscious=then.conscious or woken or "unconscious" not in combatant.statuses,
        effects=[effect for effect in then.effects if status_of(_name(effect)) in combatant.statuses],
        thrown=[one["id"] for one in _uncounted_grenades(sheet.mapped) if one["id"] in then.thrown],
    )
    return holds, woken


def has_woken(snapshot: Snapshot, combatant: Combatant) -> bool:
    return _since(snapshot, combatant)[1]


def onto(entry: Json, snapshot: Snapshot, combatant: Combatant) -> Json:
    """The entry, with what they bring from their last fight."""
    fields = _as_fields(holds := _since(snapshot, combatant)[0])
    fields["weapons"] = [weapon for weapon in entry["weapons"] if weapon.get("id") not in holds.thrown]
    if brought := fields.get("effects"):
        own = entry.get("effects", [])
        names = {fold(_name(effect)) for effect in own}
        fields["effects"] = [*(effect for effect in brought if fold(_name(effect)) not in names), *own]
    return entry | fields


def in_words(snapshot: Snapshot, combatant: Combatant, lang: str) -> str | None:
    holds = _since(snapshot, combatant)[0]
    parts = [] if holds.aid_limit is None else [say("recovery.limit", lang, limit=holds.aid_limit)]
    parts += [say("condition.stabilised", lang)] * holds.stabilised
    parts += [f"{say('field.days_rested', lang)}: {holds.days_rested}"] * bool(holds.days_rested)
    parts += [f"{say('field.sanity_toll', lang)}: {holds.sanity_toll}"] * bool(holds.sanity_toll)
    parts += [say("condition.unconscious", lang)] * (not holds.conscious)
    parts += [term("effect", _name(effect), lang) for effect in holds.effects]
    parts += [say("foundry.thrown", lang, count=len(holds.thrown))] * bool(holds.thrown)
    return say("foundry.carried", lang, what=", ".join(parts)) if parts else None
