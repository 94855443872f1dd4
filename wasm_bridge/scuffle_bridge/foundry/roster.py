"""Combatants into fighters: the set-up step, joiners, and new NPCs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count

from scuffle import limits, present
from scuffle.formats import write_stored
from scuffle.importing import one_line
from scuffle.model import SIDES, Join, Rules, Side
from scuffle.names import fold
from scuffle.session import Session
from scuffle.words import say, term
from scuffle_bridge.actors import actor_from_fighter
from scuffle_bridge.foundry.corrections import Corrections, as_flag, corrected, handle_of, remembered
from scuffle_bridge.foundry.snapshot import Combatant, Json, Snapshot

Typed = Mapping[str, Corrections]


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
    return typed.get(combatant.id) or remembered(snapshot.read(combatant).actor)


def entries(
    snapshot: Snapshot, combatants: list[Combatant], typed: Typed, taken: Iterable[str] = ()
) -> dict[Side, list[Json]]:
    """Those whose sheets can be read, by side."""
    able = [(combatant, mapped) for combatant in combatants if (mapped := snapshot.read(combatant).mapped)]
    names = unique_names([tidy_name(combatant.name) for combatant, _ in able], taken)
    sides: dict[Side, list[Json]] = {side: [] for side in SIDES}
    for (combatant, mapped), name in zip(able, names, strict=True):
        corrections = corrections_of(snapshot, combatant, typed)
        side = corrections.side or mapped.side
        entry = corrected(mapped, corrections) | {"name": name, "id": combatant.id}
        # A player answers for their fighter on any side (P1).
        sides[side].append(entry | {"manual": True} if combatant.owners and side != "investigators" else entry)
    return sides


def opening_fight(snapshot: Snapshot, typed: Typed, rules: Json | None) -> Session:
    sides = entries(snapshot, snapshot.combatants, typed)
    if rules is None:
        rules = snapshot.settings.system.rule_defaults() | snapshot.settings.rules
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


def set_up(snapshot: Snapshot, typed: Typed, rules: Json | None, lang: str) -> Json:
    """What the set-up step shows: each fighter as they would start, and what was guessed."""
    fight = opening_fight(snapshot, typed, rules)
    state, rows = fight.state, []
    fighters = {fighter.id: fighter for fighter in state.fighters.values()}
    for combatant in snapshot.combatants:
        mapped, fighter = snapshot.read(combatant).mapped, fighters.get(combatant.id)
        if mapped is None or fighter is None:
            continue
        corrections, held = corrections_of(snapshot, combatant, typed), fighter.in_hand
        carried = corrected(mapped, replace(corrections, hand=None))["weapons"] + [{"type": "fist"}]
        choices = {handle_of(weapon): term("weapon", weapon.get("name", weapon["type"]), lang) for weapon in carried}
        shared = [] if snapshot.has_own_sheet(combatant) else [say("foundry.shared_sheet", lang)]
        rows.append(
            {
                "id": combatant.id,
                "name": fighter.name,
                "summary": "; ".join(present.sheet(state, fighter, lang)[1:]),
                "notes": [*shared, *(note.message(lang) for note in mapped.notes)],
                "corrections": write_stored(Corrections, corrections),
                "side": fighter.side,
                "mook": fighter.mook,
                "weapons": [{"value": value, "label": label} for value, label in choices.items()],
                "hand": held.id or held.type,
                "type": held.type if held.id else None,
                "ready": None if held.is_inborn else held.ready,
            }
        )
    return {
        "rows": rows,
        "left_out": left_out(snapshot, fighters, lang),
        "rules": write_stored(Rules, state.rules),
        "system": snapshot.settings.system.notices((snapshot.read(one).actor for one in snapshot.combatants), lang),
        "warnings": [problem.message(lang) for problem in fight.warnings],
    }


def remembering(snapshot: Snapshot, typed: Typed) -> list[Json]:
    """Flag writes. A base actor learns a correction, for its future tokens, when all of its tokens here agree."""
    flags = {combatant.id: as_flag(corrections_of(snapshot, combatant, typed)) for combatant in snapshot.combatants}
    return [
        {
            "kind": "corrections",
            "combatant": combatant.id,
            "value": flags[combatant.id],
            "base": all(
                flags[other.id] == flags[combatant.id] for other in snapshot.combatants if other.base == combatant.base
            ),
        }
        for combatant in snapshot.combatants
        if flags[combatant.id] != as_flag(remembered(snapshot.read(combatant).actor))
    ]


def new_actors(snapshot: Snapshot, join: Join, lang: str) -> list[Json]:
    """In Foundry a `join` makes NPC actors and tokens, which then join as any token does."""
    taken, made = [combatant.name for combatant in snapshot.combatants], []
    fighters = write_stored(Join, join)["fighters"]
    # Loading them beside stand-ins for those already here holds the limit on fighters.
    present = [{"name": str(place), "abilities": {"health": 1}} for place in range(len(taken))]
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
