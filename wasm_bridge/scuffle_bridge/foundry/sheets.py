"""Keeps sheets and fighters in step.

Each value is compared three ways: the sheet, the fight, and what the two last agreed on. If the sheet has
moved from that, someone edited it by hand, and the fight takes the edit up as a command. If only the fight
has, the sheet is written; or, where it cannot be, `drift` shows the GM the difference.
"""

from dataclasses import replace

from scuffle.model import Fighter
from scuffle_bridge.actors import READER, MappedActor
from scuffle_bridge.foundry import carried, fields, marks, party, pools, statuses
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.pairs import Pair, Values, pairs
from scuffle_bridge.foundry.record import Link
from scuffle_bridge.foundry.snapshot import Combatant, Json, Snapshot


def new_link(snapshot: Snapshot, combatant: Combatant, mapped: MappedActor) -> Link:
    """Marks start as off, so that any already on the token are taken up as edits.

    A shared sheet is noted in full too, or it would all pass for an edit once the other token has gone.
    """
    agreed = fields.as_read(combatant, mapped) | pools.as_read(mapped) | marks.UNMARKED
    if carried.has_woken(snapshot, combatant):
        # These are left over from their last fight, and are to come off.
        agreed |= {f"mark:{mark}": mark in combatant.statuses for mark in ("unconscious", "dead")}
    link = Link(agreed, {item: left for item, (left, _) in mapped.ammo.items()}, reader=READER)
    link.follow(combatant)
    return link


def part(link: Link, fighter: Fighter) -> None:
    """Their combatant has been deleted."""
    link.owed = {key: value for key, value in pools.in_fight(fighter, link).items() if value != link.agreed.get(key, 0)}


def resumed(link: Link, combatant: Combatant, mapped: MappedActor) -> Link:
    """For a token that is back in the tracker. Edits made meanwhile count, but its marks follow the fight."""
    written = {key: value for key, value in pools.as_read(mapped).items() if link.owed.get(key) == value}
    shown = {f"mark:{mark}": mark in combatant.statuses for mark in ("unconscious", "dead")} | {"mark:defeated": False}
    agreed = link.agreed | written | shown | statuses.as_found(combatant, link.agreed)
    return replace(link, agreed=agreed, owed={}, recalled=False)


def confirm(fight: LinkedFight, written: list[Json]) -> None:
    """Agree on what the host has just written, so that an edit straight back to the old value counts as an edit."""
    for write in written:
        if link := fight.record.links.get(write.get("combatant", "")):
            link.agreed |= (values := write.get("values", {}))
            link.recounted = {key: counts for key, counts in link.recounted.items() if key not in values}


def take_up_edits(fight: LinkedFight) -> None:
    for combatant in fight.snapshot.combatants:
        if known := fight.record.links.get(combatant.id):
            known.follow(combatant)
    for pair in pairs(fight):
        _read_anew(pair)
        party.note_later_fights(pair)
        abilities, others = pools.edits(pair), fields.edits(pair)
        # While a question is pending no command is accepted, so the edit waits on the sheet.
        if (abilities or others) and not fight.state.pending:
            changes = pools.as_changes(pair, abilities) | party.after_healing(pair, abilities)
            if changes := changes | fields.take_up(pair, others):
                pair.set(changes, _editor(pair, abilities | others))
            pair.link.agreed |= abilities | others
        marks.take_up(pair)
        statuses.take_up(pair)


def _read_anew(pair: Pair) -> None:
    """What this release reads differently is nobody's edit. The fight keeps its values, and `drift` offers the new."""
    if pair.link.reader < READER and not pair.fight.state.pending:
        reread = {key: value for key, value in fields.edits(pair).items() if key != "field:name"}
        fields.take_up(pair, reread)
        pair.link.agreed |= reread
        pair.link.reader = READER


def _editor(pair: Pair, edits: Values) -> str:
    """The players who made these edits, unless a GM had a hand in them."""
    documents = []
    for key, value in edits.items():
        kind, _, name = key.partition(":")
        if key == "field:weapons":
            before = pair.link.agreed.get(key, [])
            documents += [one.get("id") for one in (*before, *value) if (one in before) != (one in value)]
        else:
            documents.append(("name" if name == "name" else "actor") if kind == "field" else pair.link.items.get(name))
    names = [pair.combatant.editors.get(document or "actor", "") for document in documents]
    return ", ".join(dict.fromkeys(names)) if all(names) else ""


def owed(pair: Pair) -> list[Json]:
    return [*pools.writes(pair), *marks.writes(pair), *statuses.writes(pair), *party.writes(pair)]


def writes(fight: LinkedFight) -> list[Json]:
    return [write for pair in pairs(fight) for write in owed(pair)]
