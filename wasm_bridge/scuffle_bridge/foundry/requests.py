"""The `foundry` op: one request, by its `kind`."""

from scuffle.errors import ScuffleError
from scuffle.formats import as_encounter, read_command, read_stored
from scuffle.model import DieFace, Join
from scuffle.session import Session
from scuffle_bridge.foundry import (
    buttons,
    drift,
    journal,
    known,
    members,
    naming,
    party,
    roster,
    setup,
    sheet_attack,
    sheets,
    statuses,
    tracker,
    views,
)
from scuffle_bridge.foundry.linked import DieNeeded, LinkedFight, Rolled
from scuffle_bridge.foundry.record import RECORD, REQUESTS_REMEMBERED, Record, read_record, write_record
from scuffle_bridge.foundry.snapshot import Json, Sender, Snapshot
from scuffle_bridge.foundry.system import known_tracker
from scuffle_bridge.request import Request
from scuffle_bridge.steps import read_attack

_FOR_PLAYERS = ("command", "sheet_attack", "preview", "show", "give_turn", "marker")
_WHEN_CLOSED = ("show", "view", "export", "markdown", "next_scene", "ways_out")


def op_foundry(envelope: Request) -> Json:
    """Replies with `result`, `need_die`, `need_record`, `writes` alone, or all that `_stored` lists."""
    if (seen := known.snapshot_of(envelope)) is None:
        return {"need_record": True}
    snapshot: Snapshot = read_stored(Snapshot, seen | {"tracker": known_tracker(Request(seen).get("tracker", dict))})
    sender: Sender = read_stored(Sender, envelope.get("sender", dict))
    request, lang = Request(envelope.fields.get("request")), envelope.lang
    kind = request.get("kind", str)
    if kind not in _FOR_PLAYERS and not sender.gm:
        raise ScuffleError("forbidden.gm")
    if snapshot.tracker.type not in ("classic", "turnPassing"):
        raise ScuffleError("combat_type")
    if snapshot.closed and kind == "sync":
        return {}
    if snapshot.closed and kind not in _WHEN_CLOSED:
        raise ScuffleError("fight_closed")
    if kind == "create":
        join = read_command(request.get("command", dict))
        if not isinstance(join, Join):
            raise ScuffleError("bad_request.field", field="command")
        # An actor's id follows from the request's, so a request that is sent again finds what it has already made.
        stem = f"{request.optional('id', str) or envelope.get('card_id', str):0<13.13}"
        made = enumerate(roster.new_actors(snapshot, join, lang))
        return {"writes": [{"kind": "actor", "id": f"{stem}{place:03}", **actor} for place, actor in made]}
    if snapshot.record is None:
        return _before_the_fight(snapshot, request, lang)
    dice = read_stored(list[Rolled], envelope.optional("dice", list) or [])
    fight = LinkedFight(snapshot, read_record(snapshot.record), dice, envelope.optional("card_id", str) or "")
    if kind == "preview":
        return {"result": views.preview(fight, sender, read_attack(request.fields.get("command")), lang)}
    if kind == "ways_out":
        return {"result": roster.ways_out(fight.state)}
    if kind == "next_scene":
        return {"result": party.next_scene(fight)}
    if kind == "markdown":
        return {"result": {"text": journal.markdown(fight, request.optional("earlier", dict) or {}, lang)}}
    if kind == "show":
        return {"result": views.show(fight, sender, lang)}
    if kind in ("export", "view"):
        return {"result": {"encounter": as_encounter(fight.state)} if kind == "export" else Session(fight.state).view()}
    try:
        _change(fight, sender, request)
    except DieNeeded:
        return {"need_die": True}
    reply = _stored(fight)
    known.keep(envelope.optional("written_key", str), reply["record"])
    return reply


def _before_the_fight(snapshot: Snapshot, request: Request, lang: str) -> Json:
    kind, rules = request.get("kind", str), request.optional("rules", dict)
    as_typed = request.optional("corrections", dict) or {}
    if kind == "setup":
        return {"result": setup.show(snapshot, as_typed, rules, lang)}
    typed = setup.accepted(snapshot, as_typed, lang)
    if kind == "export":
        return {"result": {"encounter": as_encounter(roster.opening_fight(snapshot, typed, rules).state)}}
    if kind == "remember":
        return {"writes": setup.remembering(snapshot, typed)}
    if kind in ("sync", "step", "give_turn", "marker"):
        return {}
    if kind != "start":
        raise ScuffleError("not_started")
    fight = LinkedFight(snapshot, Record(RECORD.version, roster.opening_fight(snapshot, typed, rules).state), [], "")
    fight.record.system = snapshot.settings.system.version
    members.link(fight, snapshot.combatants)
    sheets.take_up_edits(fight)
    return _stored(fight)


def _change(fight: LinkedFight, sender: Sender, request: Request) -> None:
    kind, record = request.get("kind", str), fight.record
    if kind == "sync":
        sheets.confirm(fight, request.optional("written", list) or [])
    tracker.take_up_drag(fight)
    members.take_up(fight)
    naming.renumber_revealed(fight)
    sheets.take_up_edits(fight)
    if request_id := request.optional("id", str):
        if request_id[:40] in record.requests:
            return
        record.requests = [*record.requests, request_id[:40]][-REQUESTS_REMEMBERED:]
    if kind == "command":
        if isinstance(read_command(command := request.get("command", dict)), DieFace):
            raise ScuffleError("forbidden.dice")
        fight.play(command, sender)
    elif kind == "sheet_attack":
        sheet_attack.play(fight, sender, request)
    elif kind == "step":
        buttons.step(fight, sender, request.get("forward", bool), request.get("round", int))
    elif kind == "give_turn":
        buttons.give_turn(fight, sender, request.get("combatant", str))
    elif kind == "marker":
        buttons.move_marker(fight, sender, request.get("round", int), request.optional("turn", int))
    elif kind == "rejoin":
        combatant = fight.snapshot.by_id.get(request.get("combatant", str))
        members.enter(fight, [combatant] if combatant and not fight.fighter_of(combatant.id) else [])
    elif kind == "repair":
        drift.repair(fight, request.get("fighter", str), request.get("about", str), request.get("how", str))
    elif kind in ("start", "setup", "remember"):
        raise ScuffleError("already_started")
    elif kind != "sync":
        raise ScuffleError("bad_request.field", field="kind")


def _stored(fight: LinkedFight) -> Json:
    update = tracker.update(fight)
    writes = [*drift.writes(fight), *sheets.writes(fight), *naming.writes(fight), *views.cards_to_post(fight)]
    turn_change = tracker.turn_change(fight) if update else None
    state, stored = fight.state, fight.record
    stored.acting = state.acting.id if state.current else None
    stored.called = fight.owners(state.awaited) if state.pending or not state.winner else []
    stored.call = f"{state.round} {stored.acting} {state.seq if state.pending else ''}"
    record = write_record(stored)
    return {
        "record": None if record == fight.snapshot.record else record,
        "earlier": journal.to_file(fight),
        "tracker": update,
        "turn_change": turn_change,
        "writes": [*tracker.turns_left(fight), *writes],
        "at_end": statuses.lapsing(fight),
        "refusals": fight.refusals,
        "notices": fight.notices,
        "resolved": fight.resolved,
    }
