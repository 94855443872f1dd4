"""Combatants into fighters: those at the start, joiners, and new NPCs."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count

from scuffle import limits
from scuffle.engine.actions import Join
from scuffle.errors import Problem
from scuffle.formats import write_stored
from scuffle.importing import one_line
from scuffle.model import SIDES, Side, State
from scuffle.names import fold
from scuffle.names import without_number as kind_of
from scuffle.session import Session
from scuffle.words import say
from scuffle_bridge.actors import actor_from_fighter
from scuffle_bridge.foundry.record.pages import stored_as
from scuffle_bridge.foundry.setup import carried
from scuffle_bridge.foundry.setup.corrections import Corrections, as_flag, corrected, remembered
from scuffle_bridge.foundry.setup.vetting import read_leniently, usable
from scuffle_bridge.foundry.world.snapshot import Combatant, Json, Snapshot

Typed = Mapping[str, Corrections]
_WAYS_OUT = ("surrendered", "fled")
# Foundry's `CONST.TOKEN_DISPOSITIONS`.
_HOSTILE, _NEUTRAL = -1, 0


@dataclass(frozen=True)
class Opening:
    """What "Next scene" passes on: the rules, and the ids of the party's combatants. A stored format."""

    rules: Json | None = None
    party: list[str] = field(default_factory=list)


def _opening(snapshot: Snapshot) -> Opening:
    return stored_as(Opening, snapshot.opening) or Opening()


def tidy_name(name: str) -> str:
    """With room left for a number."""
    return one_line(name)[: limits.NAME_LENGTH - 5].strip() or "?"


def without_number(name: str) -> str:
    return tidy_name(kind_of(name))


def unique_names(wanted: list[str], taken: Iterable[str]) -> list[str]:
    """Tokens often share a name, and fighters cannot: those are numbered."""
    used, tally = set(map(fold, taken)), Counter(map(fold, wanted))
    bare = {name for name, times in tally.items() if times == 1 and name not in used and f"{name} 1" not in used}
    used |= bare
    names = []
    for name in wanted:
        if fold(name) not in bare:
            name = next(each for number in count(1) if fold(each := f"{name} {number}") not in used)
            used.add(fold(name))
        names.append(name)
    return names


def vetted_for(snapshot: Snapshot, combatant: Combatant, typed: Json | None) -> tuple[Corrections, list[Problem]]:
    """What can be used of the corrections that were typed, or else remembered, and what is wrong with the rest."""
    sheet = snapshot.read(combatant)
    if sheet.mapped is None:
        return Corrections(), []
    if typed is None:
        return usable(sheet.mapped, remembered(snapshot, combatant, sheet.mapped))
    return read_leniently(sheet.mapped, typed)


def names_for(combatants: list[Combatant], taken: Iterable[str], taken_unseen: Iterable[str]) -> dict[str, str]:
    """Those in sight are numbered first and among themselves, so that no number tells of a hidden token."""
    used, names = list(taken), dict[str, str]()
    for hidden in (False, True):
        group = [combatant for combatant in combatants if is_unseen(combatant) == hidden]
        given = unique_names([tidy_name(combatant.name) for combatant in group], used)
        names |= {combatant.id: name for combatant, name in zip(group, given, strict=True)}
        used += [*given, *taken_unseen]
    return names


def is_unseen(combatant: Combatant) -> bool:
    return combatant.hidden and not combatant.owners


def entries(snapshot: Snapshot, names: dict[str, str], typed: Typed) -> dict[Side, list[Json]]:
    """The combatants whom `names_for` has named, by side."""
    sides: dict[Side, list[Json]] = {side: [] for side in SIDES}
    party = _opening(snapshot).party
    for combatant in (one for one in snapshot.combatants if one.id in names):
        mapped, name = snapshot.read(combatant).mapped, names[combatant.id]
        assert mapped
        corrections = typed.get(combatant.id) or vetted_for(snapshot, combatant, None)[0]
        side = corrections.side or ("investigators" if combatant.id in party else mapped.side)
        entry = carried.onto(corrected(mapped, corrections), snapshot, combatant) | {"name": name, "id": combatant.id}
        # A player answers for their fighter on any side (P1).
        sides[side].append(entry | {"manual": True} if combatant.owners and side != "investigators" else entry)
    return sides


def ways_out(state: State) -> str:
    """For "Set up again": a token shows only that a fighter is out of the fight, and not how."""
    with_tokens = [one for one in state.fighters.values() if one.id]
    return json.dumps({way: [one.id for one in with_tokens if getattr(one, way)] for way in _WAYS_OUT})


def _still_out(snapshot: Snapshot) -> dict[str, Json]:
    ways = stored_as(dict[str, list[str]], snapshot.ways_out) or {}
    marked = (combatant.id for combatant in snapshot.combatants if combatant.defeated)
    return {each: {way: True for way in _WAYS_OUT if each in ways.get(way, ())} for each in marked}


def opening_fight(snapshot: Snapshot, typed: Typed, rules: Json | None) -> Session:
    names = names_for([one for one in snapshot.combatants if snapshot.read(one).mapped], (), ())
    sides, out = entries(snapshot, names, typed), _still_out(snapshot)
    sides = {side: [entry | out.get(entry["id"], {}) for entry in listed] for side, listed in sides.items()}
    if rules is None and (rules := _opening(snapshot).rules) is None:
        rules = snapshot.settings.system.rule_defaults() | snapshot.settings.rules
    if snapshot.tracker.passes_turns:
        rules = rules | {"order": "passing"}
    return Session.open({"rules": rules, **{str(side): sides[side] for side in SIDES}})


def left_out(snapshot: Snapshot, state: State, lang: str) -> Iterator[tuple[Combatant, str]]:
    """Each combatant that has no fighter, with a sentence that says so, and what is wrong with its sheet."""
    fighting = {fighter.id for fighter in state.fighters.values()}
    for combatant in (one for one in snapshot.combatants if one.id not in fighting):
        text, fault = say("ui.left_out", lang, name=combatant.name), snapshot.read(combatant).fault
        yield combatant, f"{text} {fault.message(lang)}" if fault else text


def new_npc(entry: Json, side: Side, names: dict[str, str], lang: str) -> Json:
    """The write that makes an actor, less its `id`. `names` are its tokens', by id. Their rows have the same ids."""
    actor = actor_from_fighter(entry, lang)
    if side != "opponents":
        actor["flags"]["scuffle"]["corrections"] = as_flag(Corrections(side=side))
    shown = {"disposition": _HOSTILE if side == "opponents" else _NEUTRAL, "hidden": bool(entry.get("hidden"))}
    tokens = [{"_id": key, "name": name, **shown} for key, name in names.items()]
    return {"kind": "actor", "actor": actor, "tokens": tokens}


def joining(snapshot: Snapshot, join: Join, stem: str, lang: str) -> Iterator[Json]:
    """In Foundry a `join` makes NPCs, whose tokens then join as any token does. Their ids are `stem` and a number."""
    taken = [combatant.name for combatant in snapshot.combatants if not is_unseen(combatant)]
    fighters, ids = write_stored(Join, join)["fighters"], (f"{stem:0<13.13}{number:03}" for number in count())
    # Loading them beside stand-ins for those already here holds the limit on fighters.
    present = [{"name": str(place), "abilities": {"health": 1}} for place in range(len(snapshot.combatants))]
    joiners = [entry | {"name": f"#{place}", "target": None} for place, entry in enumerate(fighters)]
    Session.open({"investigators": present, "opponents": joiners})
    for entry in fighters:
        names = {next(ids): name for name in unique_names([tidy_name(entry["name"])] * entry.get("count", 1), taken)}
        taken += names.values()
        yield new_npc(entry, join.side, names, lang) | {"id": min(names)}
