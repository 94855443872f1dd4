"""The `foundry` op: one request, by its `kind`."""

from scuffle import present
from scuffle.engine.actions import DieFace, Join
from scuffle.errors import ScuffleError
from scuffle.formats import as_encounter, read_command, write_stored
from scuffle.session import Session
from scuffle_bridge.foundry.attacks import sheet_attack
from scuffle_bridge.foundry.play.fight import DieNeeded, LinkedFight
from scuffle_bridge.foundry.record.pages import Pages, compact
from scuffle_bridge.foundry.record.record import RECORD, Record, read_record
from scuffle_bridge.foundry.setup import corrections, roster, screen
from scuffle_bridge.foundry.sync import buttons, hiding, members, out_of_step, party, reconciler, statuses, tracker
from scuffle_bridge.foundry.views import cards, markdown, window
from scuffle_bridge.foundry.world.snapshot import Json, Sender, Snapshot
from scuffle_bridge.request import Request
from scuffle_bridge.steps import read_attack
from scuffle_bridge.viewing import before_sending

_FOR_PLAYERS = ("command", "sheet_attack", "preview", "spends", "show", *buttons.KINDS)
_WHEN_CLOSED = ("show", "view", "export", "markdown", "next_scene", "ways_out")
_REQUESTS_REMEMBERED = 50


def op_foundry(envelope: Request) -> Json:
    """Replies with a `result`, with `need_die`, with `writes` alone, or with all that `_to_store` lists."""
    snapshot, sender = Snapshot.of(envelope.get("snapshot", dict)), Sender(**envelope.get("sender", dict))
    request, lang, stem = Request(envelope.fields.get("request")), envelope.lang, envelope.optional("stem", str) or ""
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
        if not isinstance(join := read_command(request.get("command", dict)), Join):
            raise ScuffleError("bad_request.field", field="command")
        # The ids follow from the request's, so one that is sent again finds what it has already made.
        return {"writes": [*roster.joining(snapshot, join, request.optional("id", str) or stem, lang)]}
    if snapshot.record is None:
        return _before_the_fight(snapshot, request, stem, lang)
    pages, dice = Pages(snapshot.pages), envelope.optional("dice", list) or []
    fight = LinkedFight(snapshot, read_record(snapshot.record, pages), pages, dice, stem)
    if (result := _look(fight, sender, request, lang)) is not None:
        return {"result": result}
    if kind == "repair" and request.get("how", str) == "restore":
        return {"writes": out_of_step.restoring(fight, request.get("fighter", str))}
    try:
        if kind == "end":
            return _end(fight)
        _change(fight, sender, request)
    except DieNeeded:
        return {"need_die": True}
    return _to_store(fight)


def _before_the_fight(snapshot: Snapshot, request: Request, stem: str, lang: str) -> Json:
    kind, rules = request.get("kind", str), request.optional("rules", dict)
    as_typed = request.optional("corrections", dict) or {}
    if kind == "setup":
        return {"result": screen.show(snapshot, as_typed, rules, lang)}
    typed = screen.accepted(snapshot, as_typed, lang)
    if kind == "export":
        return {"result": {"encounter": as_encounter(roster.opening_fight(snapshot, typed, rules).state)}}
    if kind == "remember":
        return {"writes": corrections.remembering(snapshot, typed)}
    if kind in ("sync", "end", *buttons.KINDS):
        return {}
    if kind != "start":
        raise ScuffleError("not_started")
    state, system = roster.opening_fight(snapshot, typed, rules).state, snapshot.settings.system.version
    fight = LinkedFight(snapshot, Record(RECORD.version, state, system=system), Pages({}), [], stem)
    for combatant in snapshot.combatants:
        reconciler.link_up(fight, combatant)
    reconciler.take_up_edits(fight)
    return _to_store(fight)


def _look(fight: LinkedFight, sender: Sender, request: Request, lang: str) -> object:
    """The result of a request that changes nothing, or None for any other."""
    match request.get("kind", str):
        case "show":
            return window.show(fight, sender, request.optional("have", list) or [], lang)
        case "preview":
            return window.preview(fight, sender, read_attack(request.fields.get("command")), lang)
        case "spends":
            command = read_command(request.get("command", dict))
            return {"test": present.spends(before_sending(fight.viewer(sender), fight.state, command), command, lang)}
        case "view":
            return Session(fight.state).view()
        case "export":
            return {"encounter": as_encounter(fight.state)}
        case "markdown":
            return {"text": markdown.whole_log(fight, lang)}
        case "ways_out":
            return roster.ways_out(fight.state)
        case "next_scene":
            return party.next_scene(fight) | {"writes": [] if fight.snapshot.closed else statuses.lapsing(fight)}
    return None


def _end(fight: LinkedFight) -> Json:
    """The Combat has been deleted, so there is nothing to store. Its last results still reach the sheets."""
    reconciler.count_our_writes(fight)
    reconciler.take_up_edits(fight)
    return {"writes": [*cards.to_post(fight), *reconciler.writes(fight), *statuses.lapsing(fight)]}


def _change(fight: LinkedFight, sender: Sender, request: Request) -> None:
    kind, record, request_id = request.get("kind", str), fight.record, (request.optional("id", str) or "")[:40]
    if request_id in record.requests:
        kind = "sync"
    elif request_id:
        record.requests = [*record.requests, request_id][-_REQUESTS_REMEMBERED:]
    if kind != "sync":
        party.play_on(fight)
    # Whatever has been done by hand since the last request is played first.
    reconciler.count_our_writes(fight)
    tracker.take_up_drag(fight)
    members.take_up_arrivals(fight)
    # An attack from the sheet takes up the edits itself, once it has told its own costs from them.
    if kind != "sheet_attack":
        reconciler.take_up_edits(fight)
        members.take_up_departures(fight)
    was_asking = fight.state.pending
    if kind == "command":
        if isinstance(read_command(command := request.get("command", dict)), DieFace):
            raise ScuffleError("forbidden.dice")
        hiding.follow_reveals(fight, fight.play(command, sender))
    elif kind == "sheet_attack":
        sheet_attack.play(fight, sender, request)
    elif kind in buttons.KINDS:
        buttons.press(fight, sender, request)
    elif kind == "repair":
        out_of_step.repair(fight, request.get("fighter", str), request.get("about", str), request.get("how", str))
    elif kind in ("start", "setup", "remember"):
        raise ScuffleError("already_started")
    elif kind != "sync":
        raise ScuffleError("bad_request.field", field="kind")
    if was_asking and fight.answered:
        # Edits that waited on the question are stored with its answer.
        reconciler.take_up_edits(fight)


def _to_store(fight: LinkedFight) -> Json:
    state, record, update = fight.state, fight.record, tracker.update(fight)
    writes = [*cards.to_post(fight), *tracker.turns_left(fight), *reconciler.writes(fight), *members.writes(fight)]
    turn_change = tracker.turn_change(fight) if update else None
    members.forget_the_unreachable(fight)
    record.at_hand, record.acting = fight.history.keys_at_hand(), tracker.acting(fight)
    record.called = fight.owners(state.awaited) if state.pending or not state.winner else []
    record.call = f"{state.round} {record.acting} {state.seq if state.pending else ''}"
    text = compact(write_stored(Record, record))
    changed = text != fight.snapshot.record
    return {
        "record": text if changed else None,
        "pages": fight.pages.to_store() if changed else {},
        "tracker": update,
        "turn_change": turn_change,
        "writes": writes,
        "notices": fight.notices,
        "resolved": fight.resolved,
    }
