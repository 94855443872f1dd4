"""The one comparison that decides every read from a sheet and every write to it.

Each value is known three ways: as last synced, as the sheet has it now, and as the fight has it now.

- If the sheet has moved from the synced value, someone edited it, and the fight takes the edit up as a command.
- If the fight has moved from it, the sheet is written.
- If both have moved a number, each side is given the other's difference. Shooting was synced at 6, the fight has spent
  2 and the sheet 1, so both come to 3.
- If both have moved anything else, the sheet's edit is taken up first.

Adding differences is safe only if our own write is never taken for an edit. So a write of a number also puts a stamp
on the same document, in the same update. `stamps.py` explains it.
"""

from scuffle_bridge.actors import READER
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.record.record import Link
from scuffle_bridge.foundry.setup import carried
from scuffle_bridge.foundry.sync import hiding, marks, party, points, stamps, statuses, traits
from scuffle_bridge.foundry.sync.pairs import Field, Pair, Values, pairs
from scuffle_bridge.foundry.world.snapshot import Combatant, Json

FIELDS = (
    # Numbers, which go both ways.
    points.ABILITIES,
    points.AMMUNITION,
    # Read, and never written.
    traits.TRAITS,
    # On or off, both ways.
    marks.MARKS,
    statuses.EFFECTS,
    hiding.HIDDEN,
    # Written, and never read.
    statuses.CONDITIONS,
    points.BARS,
    party.CARRIED,
    traits.COMBAT_ABILITY,
)


def _agree(link: Link, field: Field, values: Values) -> None:
    """Blank values are left out, to keep the record small."""
    for key, value in values.items():
        if value == field.blank:
            link.synced.pop(key, None)
        else:
            link.synced[key] = value


def _sum(pair: Pair, field: Field, key: str, sheet: int, fight: int) -> int:
    """The synced value plus both differences. Bounds limit only the adding: either side may be past them already."""
    assert field.bounds
    (least, most), total = field.bounds(pair, key), sheet + fight - pair.link.synced.get(key, 0)
    return int(max(min(least, sheet, fight), min(total, max(most, sheet, fight))))


def _take_up(pair: Pair, field: Field) -> None:
    link, sheet = pair.link, field.on_sheet(pair)
    edits = {key: value for key, value in sheet.items() if value != link.synced.get(key, field.blank)}
    if not edits:
        return
    fight = field.in_fight(pair)
    if not field.bounds:
        # Whoever wrote it, a sheet that shows the fight's value agrees with it. A number may be a second, equal change.
        _agree(link, field, {key: edits.pop(key) for key in [*edits] if key in fight and edits[key] == fight[key]})
    # No command is accepted while a question is pending, so the edit waits on the sheet.
    if not (edits and field.take_up) or pair.fight.state.pending or pair.combatant.deleted:
        return
    sums = {key: _sum(pair, field, key, edits[key], fight[key]) for key in edits if field.bounds and key in fight}
    field.take_up(pair, edits | sums)
    _agree(link, field, edits)


def _due(pair: Pair, field: Field) -> Values:
    """The values that the sheet must be given."""
    due, synced, fight = Values(), pair.link.synced, field.in_fight(pair)
    for key, shown in field.on_sheet(pair).items() if fight else ():
        wanted, last = fight.get(key), synced.get(key, field.blank)
        if key in fight and field.bounds and wanted != last:
            due[key] = _sum(pair, field, key, shown, fight[key])
        elif key in fight and wanted != shown and (shown == last or not field.take_up):
            due[key] = wanted
    return due


def count_our_writes(fight: LinkedFight) -> None:
    """Brings the synced numbers up to date. Call it once, before any command or comparison."""
    for pair in pairs(fight):
        pair.link.items |= pair.mapped.ability_items
        if pair.link.stamps is None:
            # The record is from before stamps, when a sheet that showed the fight's number had been written by us.
            for field in (points.ABILITIES, points.AMMUNITION):
                _agree(pair.link, field, dict(field.on_sheet(pair).items() & field.in_fight(pair).items()))
        stamps.count(pair)
        stamps.allow_for_crossings(pair)


def take_up_edits(fight: LinkedFight) -> None:
    for pair in pairs(fight):
        pair.link.outlived = pair.is_outlived
        traits.note_fighter(pair)
        marks.allow_for_system(pair)
        for field in FIELDS:
            _take_up(pair, field)
        if not fight.state.pending:
            pair.link.reader = READER


def writes_for(pair: Pair) -> list[Json]:
    return [write for field in FIELDS if (due := _due(pair, field)) for write in field.write(pair, due)]


def writes(fight: LinkedFight) -> list[Json]:
    return [write for pair in pairs(fight) for write in writes_for(pair)]


def link_up(fight: LinkedFight, combatant: Combatant) -> None:
    """Starts to follow a combatant whose fighter was just read from the sheet.

    Marks and effects start as off, so that any already on the token are taken up as edits. A shared sheet's numbers
    are noted too, or they would all pass for edits once the other token has gone.
    """
    snapshot, sheet = fight.snapshot, fight.snapshot.read(combatant)
    if not sheet.mapped:
        return
    link = fight.record.links[combatant.id] = Link(combatant.sheet, combatant.token, combatant.hidden, reader=READER)
    link.stamps = {item: write for item, write, _ in stamps.found_on(sheet, snapshot.id)}
    link.items = dict(sheet.mapped.ability_items)
    link.ammo = {item: left for item, (left, _) in sheet.mapped.ammo.items()}
    _agree(link, points.ABILITIES, points.abilities_of(sheet.mapped) | {f"ammo:{k}": v for k, v in link.ammo.items()})
    _agree(link, traits.TRAITS, traits.read(combatant, sheet.mapped))
    if carried.has_woken(snapshot, combatant):
        # These are left over from their last fight, and are to come off.
        _agree(link, marks.MARKS, {f"mark:{mark}": mark in combatant.statuses for mark in marks.STATUSES})


def link_again(fight: LinkedFight, key: int) -> None:
    """For a token that is back in the tracker. Edits to its numbers count, but its statuses follow the fight."""
    pair = next(pair for pair in pairs(fight) if pair.key == key)
    pair.link.items |= pair.mapped.ability_items
    stamps.count(pair)
    pair.link.synced |= {"mark:dead": False}
    for field in (marks.MARKS, statuses.EFFECTS):
        _agree(pair.link, field, field.on_sheet(pair))
