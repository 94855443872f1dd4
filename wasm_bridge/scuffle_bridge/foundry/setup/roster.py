"""Combatants into fighters: those at the start, joiners, and new NPCs."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count

from scuffle import limits
from scuffle.engine.actions import Join
from scuffle.errors import ScuffleError
from scuffle.formats import read_stored, write_stored
from scuffle.importing import one_line
from scuffle.model import SIDES, Side, State
from scuffle.names import fold
from scuffle.session import Session
from scuffle_bridge.actors import actor_from_fighter
from scuffle_bridge.foundry.setup import carried
from scuffle_bridge.foundry.setup.corrections import Corrections, as_flag, corrected, remembered
from scuffle_bridge.foundry.setup.vetting import Fault, read_leniently, usable
from scuffle_bridge.foundry.world.snapshot import Combatant, Json, Snapshot

Typed = Mapping[str, Corrections]
_WAYS_OUT = ("surrendered", "fled")


@dataclass(frozen=True)
class Opening:
    """What "Next scene" passes on: the rules, and the ids of the party's combatants. A stored format."""

    rules: Json | None = None
    party: list[str] = field(default_factory=list)


def _opening(snapshot: Snapshot) -> Opening:
    try:
        opening: Opening = read_stored(Opening, json.loads(snapshot.opening))
    except (ValueError, ScuffleError):
        return Opening()
    return opening


def tidy_name(name: str) -> str:
    """With room left for a number."""
    return one_line(name)[: limits.NAME_LENGTH - 5].strip() or "?"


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


def corrections_of(snapshot: Snapshot, combatant: Combatant, typed: Typed) -> Corrections:
    return typed.get(combatant.id) or vetted_for(snapshot, combatant, None)[0]


def vetted_for(snapshot: Snapshot, combatant: Combatant, typed: Json | None) -> tuple[Corrections, list[Fault]]:
    """What can be used of the corrections that were typed, or else remembered, and what is wrong with the rest."""
    sheet = snapshot.read(combatant)
    if sheet.mapped is None:
        return Corrections(), []
    if typed is None:
        return usable(sheet.mapped, remembered(snapshot, combatant, sheet.mapped))
    return read_leniently(sheet.mapped, typed)


def names_for(combatants: list[Combatant], taken: Iterable[str], taken_unseen: Iterable[str]) -> list[str]:
    """Those in sight are numbered first and among themselves, so that no number tells of a hidden token."""
    used, names = list(taken), dict[str, str]()
    for hidden in (False, True):
        group = [combatant for combatant in combatants if is_unseen(combatant) == hidden]
        given = unique_names([tidy_name(combatant.name) for combatant in group], used)
        names |= {combatant.id: name for combatant, name in zip(group, given, strict=True)}
        used += [*given, *taken_unseen]
    return [names[combatant.id] for combatant in combatants]


def is_unseen(combatant: Combatant) -> bool:
    return combatant.hidden and not combatant.owners


def entries(
    snapshot: Snapshot,
    combatants: list[Combatant],
    typed: Typed,
    taken: Iterable[str] = (),
    taken_unseen: Iterable[str] = (),
) -> dict[Side, list[Json]]:
    """Those whose sheets can be read, by side."""
    able = [(combatant, mapped) for combatant in combatants if (mapped := snapshot.read(combatant).mapped)]
    names = names_for([combatant for combatant, _ in able], taken, taken_unseen)
    sides: dict[Side, list[Json]] = {side: [] for side in SIDES}
    party = _opening(snapshot).party
    for (combatant, mapped), name in zip(able, names, strict=True):
        corrections = corrections_of(snapshot, combatant, typed)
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
    try:
        ways = read_stored(dict[str, list[str]], json.loads(snapshot.ways_out))
    except (ValueError, ScuffleError):
        return {}
    marked = (combatant.id for combatant in snapshot.combatants if combatant.defeated)
    return {each: {way: True for way in _WAYS_OUT if each in ways.get(way, ())} for each in marked}


def opening_fight(snapshot: Snapshot, typed: Typed, rules: Json | None) -> Session:
    sides = entries(snapshot, snapshot.combatants, typed)
    out = _still_out(snapshot)
    sides = {side: [entry | out.get(entry["id"], {}) for entry in listed] for side, listed in sides.items()}
    if rules is None and (rules := _opening(snapshot).rules) is None:
        rules = snapshot.settings.system.rule_defaults() | snapshot.settings.rules
    if snapshot.tracker.passes_turns:
        rules = rules | {"order": "passing"}
    return Session.open({"rules": rules, **{str(side): sides[side] for side in SIDES}})


def left_out(snapshot: Snapshot, in_fight: Iterable[str | None], lang: str) -> list[Json]:
    absent = snapshot.by_id.keys() - set(in_fight)
    faults = [
        (combatant, snapshot.read(combatant).fault) for combatant in snapshot.combatants if combatant.id in absent
    ]
    return [
        {"id": combatant.id, "name": combatant.name, "why": fault and fault.message(lang)}
        for combatant, fault in faults
    ]


def new_actors(snapshot: Snapshot, join: Join, lang: str) -> list[Json]:
    """In Foundry a `join` makes NPC actors and tokens, which then join as any token does."""
    taken, made = [combatant.name for combatant in snapshot.combatants if not is_unseen(combatant)], []
    fighters = write_stored(Join, join)["fighters"]
    # Loading them beside stand-ins for those already here holds the limit on fighters.
    present = [{"name": str(place), "abilities": {"health": 1}} for place in range(len(snapshot.combatants))]
    Session.open(
        {"investigators": present, "opponents": [e | {"name": f"#{i}", "target": None} for i, e in enumerate(fighters)]}
    )
    for entry in fighters:
        actor = actor_from_fighter(entry, lang)
        if join.side != "opponents":
            actor["flags"]["scuffle"]["corrections"] = as_flag(Corrections(side=join.side))
        names = unique_names([tidy_name(entry["name"])] * entry.get("count", 1), taken)
        taken += names
        made.append({"actor": actor, "tokens": names, "hostile": join.side == "opponents"})
    return made
