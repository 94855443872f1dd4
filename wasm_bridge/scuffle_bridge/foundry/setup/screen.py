"""The set-up step: what it shows, and what it accepts."""

from dataclasses import replace

from scuffle import present
from scuffle.errors import Problem, ScuffleError
from scuffle.formats import write_stored
from scuffle.model import Fighter, Rules, State
from scuffle.rules import usual_threshold
from scuffle.words import say, term
from scuffle_bridge.actors import MappedActor
from scuffle_bridge.foundry.setup import carried, roster
from scuffle_bridge.foundry.setup.corrections import Corrections, corrected, handle_of, remembered
from scuffle_bridge.foundry.setup.vetting import SPECIALS, TRAITS
from scuffle_bridge.foundry.world.snapshot import Combatant, Json, Snapshot


def accepted(snapshot: Snapshot, as_typed: Json, lang: str) -> roster.Typed:
    """The corrections that were typed, if all of them are good."""
    typed = {}
    for combatant in snapshot.combatants:
        if combatant.id in as_typed:
            typed[combatant.id], problems = roster.vetted_for(snapshot, combatant, as_typed[combatant.id])
            if problems:
                raise ScuffleError("invalid_command.correction", name=combatant.name, problem=problems[0].message(lang))
    return typed


def show(snapshot: Snapshot, as_typed: Json, rules: Json | None, lang: str) -> Json:
    """Each fighter as they would start, what was guessed, and what is wrong with the corrections."""
    vetted = {one.id: roster.vetted_for(snapshot, one, as_typed.get(one.id)) for one in snapshot.combatants}
    fight = roster.opening_fight(snapshot, {key: corrections for key, (corrections, _) in vetted.items()}, rules)
    state, rows = fight.state, []
    fighters = {fighter.id: fighter for fighter in state.fighters.values()}
    for combatant in snapshot.combatants:
        mapped, fighter = snapshot.read(combatant).mapped, fighters.get(combatant.id)
        if mapped and fighter:
            corrections, problems = vetted[combatant.id]
            row = _row(state, fighter, mapped, corrections, lang)
            rows.append(row | _remarks(snapshot, combatant, mapped, problems, lang))
    return {
        "rows": rows,
        "left_out": [text for _, text in roster.left_out(snapshot, state, lang)],
        "rules": write_stored(Rules, state.rules),
        "system": snapshot.system_notices(lang),
        "warnings": [problem.message(lang) for problem in fight.warnings],
        "no_range": _why_no_range(snapshot, lang),
    }


def _why_no_range(snapshot: Snapshot, lang: str) -> str | None:
    if snapshot.unit:
        return None
    return say("foundry.unknown_units" if snapshot.units.strip() else "foundry.no_units", lang, units=snapshot.units)


def _row(state: State, fighter: Fighter, mapped: MappedActor, corrections: Corrections, lang: str) -> Json:
    held, carried = fighter.in_hand, corrected(mapped, replace(corrections, hand=None, specials={}))["weapons"]
    labels = {
        handle_of(one): term("weapon", one.get("name", one["type"]), lang) for one in (*carried, {"type": "fist"})
    }
    by_sheet = mapped.entry.get("hit_threshold", usual_threshold(fighter.rating("athletics")))
    threshold = corrections.hit_threshold
    return {
        "id": fighter.id,
        "name": fighter.name,
        "summary": "; ".join(line.removesuffix(".") for line in present.sheet(state, fighter, lang)[1:]),
        "overruled": None
        if threshold in (None, by_sheet)
        else say("foundry.threshold_corrected", lang, corrected=threshold, sheet=by_sheet),
        "side": fighter.side,
        "mook": fighter.mook,
        "weapons": [{"value": value, "label": label} for value, label in labels.items()],
        "hand": held.id or held.type,
        "type": held.type if held.id else None,
        "ready": None if held.is_inborn else held.ready,
        "from_notes": _from_notes(mapped, labels, lang),
        "ratings": fighter.ratings,
        # As the sheet has them.
        "traits": {name: mapped.entry[name] for name in TRAITS if name in mapped.entry},
        "specials": {handle_of(one): {name: one[name] for name in SPECIALS if name in one} for one in carried},
    }


def _from_notes(mapped: MappedActor, labels: dict[str, str], lang: str) -> list[Json]:
    """Each rule that was read from prose: the fighter's own, then those of each `weapon`."""
    weapons = zip(mapped.entry.get("weapons", ()), mapped.stated.get("weapons", ()), strict=True)
    holders = [(None, mapped.entry, mapped.stated), *((handle_of(read), read, stated) for read, stated in weapons)]
    return [
        {"weapon": handle, "field": name, "label": f"{labels[handle]}: {rule}" if handle in labels else rule}
        for handle, read, stated in holders
        for name in (SPECIALS if handle else TRAITS)
        if read.get(name) != stated.get(name)
        for rule in present.listed({name: read[name]}, lang)
    ]


def _remarks(snapshot: Snapshot, combatant: Combatant, mapped: MappedActor, problems: list[Problem], lang: str) -> Json:
    shared = [] if snapshot.has_own_sheet(combatant) else [say("foundry.shared_sheet", lang)]
    # With any that no longer fit the sheet, for the GM to mend.
    stored = remembered(snapshot, combatant, mapped)
    return {
        "notes": [*shared, *(note.message(lang) for note in mapped.notes)],
        "carried": carried.in_words(snapshot, combatant, lang),
        "corrections": write_stored(Corrections, stored),
        "problems": [{"path": one.path, "code": one.code, "message": one.message(lang)} for one in problems],
    }
