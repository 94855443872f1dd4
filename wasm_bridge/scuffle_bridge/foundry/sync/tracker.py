"""Keeps Foundry's own tracker in step: the order, and whose turn it is."""

from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.world.snapshot import Json, Tracker


def _listed(tracker: Tracker) -> list[str]:
    entry = next(iter(tracker.rounds), None)
    return [turn["combatantId"] for turn in (entry or {}).get("turns", ())]


def _in_order(fight: LinkedFight) -> list[str]:
    ids = (fight.state.fighters[key].id for key in fight.state.order)
    return [each for each in ids if each and each in fight.snapshot.by_id]


def take_up_drag(fight: LinkedFight) -> None:
    """The same combatants in the same round, in another order than we wrote, is the GM's `move`."""
    tracker, written = fight.snapshot.tracker, fight.record.order
    shown = _listed(tracker)
    if tracker.round != fight.state.round or shown == written or sorted(shown) != sorted(written):
        return
    fighting = set(_in_order(fight))
    wanted = [each for each in shown if each in fighting]
    for _ in wanted:
        now = _in_order(fight)
        if now == wanted or len(now) != len(wanted):
            return
        first = next(at for at, each in enumerate(now) if each != wanted[at])
        # One row dragged down shifts all that it passes up by one.
        down = wanted.index(now[first])
        to = down if down - first > 1 and now[first + 1 : down + 1] == wanted[first:down] else first
        beside = fight.fighter_of(now[to])
        position = fight.state.order.index(beside.key) + 1 if beside else 1
        if not fight.try_to_play({"do": "move", "target": wanted[to], "position": position}):
            return


def acting(fight: LinkedFight) -> str | None:
    return fight.state.acting.id if fight.state.current else None


def place_in(rows: list[str], fight: LinkedFight) -> int | None:
    return rows.index(current) if (current := acting(fight)) in rows else None


def update(fight: LinkedFight) -> Json | None:
    """The Combat's changes that show our order and turn, if it does not already. `entry` is for `system.rounds`."""
    state, tracker = fight.state, fight.snapshot.tracker
    # The system judges the end of a round by counting, so every combatant is listed, fighting or not.
    order = fight.record.order = list(dict.fromkeys([*_in_order(fight), *fight.snapshot.by_id, *tracker.tokenless]))
    if tracker.passes_turns or tracker.strange:
        turn = place_in(tracker.rows, fight)
        return None if (tracker.round, tracker.turn) == (state.round, turn) else {"round": state.round, "turn": turn}
    turn = place_in(order, fight)
    entry = {"turns": [{"combatantId": each} for each in order], "turnIndex": turn}
    if (tracker.round, tracker.turn, tracker.rounds) == (state.round, turn, [entry]):
        return None
    return {"round": state.round, "turn": turn, "entry": entry}


def turn_change(fight: LinkedFight) -> Json | None:
    """The hook that the system would fire for `update`, and which way time goes. In turn passing it fires none."""
    state, tracker, listed = fight.state, fight.snapshot.tracker, _listed(fight.snapshot.tracker)
    if tracker.passes_turns:
        return None
    if fight.snapshot.record is None:
        # Setting up in a combat that is under way must not turn the world's clock back.
        return None if tracker.round else {"hook": "combatStart", "direction": 1}
    if tracker.round != state.round:
        return {"hook": "combatRound", "direction": 1 if state.round > tracker.round else -1}
    turn, current = place_in(fight.record.order, fight), acting(fight)
    is_shown = current == dict(enumerate(listed)).get(-1 if tracker.turn is None else tracker.turn)
    is_refused = any(notice["user"] for notice in fight.notices)
    # A drag or a deletion moves the marker too, but putting that right is nobody's new turn.
    if is_shown or (current == fight.record.acting and not is_refused):
        return None
    if fight.resolved:
        back = any(event["type"] == "undo" for event in fight.resolved[-1]["events"])
    else:
        back = is_refused and (turn or 0) < (tracker.turn or 0)
    return {"hook": "combatTurn", "direction": -1 if back else 1}


def turns_left(fight: LinkedFight) -> list[Json]:
    """The write that has a turn-passing tracker count as X11 does: one turn a round, used up on being given."""
    state, tracker, updates = fight.state, fight.snapshot.tracker, []
    if not tracker.passes_turns or tracker.strange:
        return []
    has_turn = state.turn and state.turn.fighter
    waiting = (state.fighters[key] for key in state.order if key != has_turn)
    due = {fighter.id for fighter in waiting if fighter.active and fighter.last_turn_round != state.round}
    for combatant in fight.snapshot.by_id:
        stored, entry = tracker.turn_info.get(combatant, []), {"turnsRemaining": int(combatant in due)}
        if stored[state.round - 1 : state.round] != [entry]:
            earlier = [*stored, *[None] * state.round][: state.round - 1]
            updates.append(
                {"_id": combatant, "system.turnInfo": [*(past or {"turnsRemaining": 0} for past in earlier), entry]}
            )
    return [{"kind": "turns", "updates": updates}] if updates else []
