"""Keeps Foundry's own tracker in step: the order, and whose turn it is."""

from scuffle.words import say
from scuffle_bridge.foundry.linked import LinkedFight
from scuffle_bridge.foundry.snapshot import Json, Tracker


def _listed(tracker: Tracker) -> list[str]:
    entry = tracker.rounds[tracker.round] if 0 <= tracker.round < len(tracker.rounds) else None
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


def _ends_round(fight: LinkedFight) -> bool:
    """Whether the system's next-turn button starts a round from here. It skips the defeated in order of creation."""
    state, order, snapshot = fight.state, fight.record.order, fight.snapshot
    current = state.current and state.fighters[state.current.fighter].id
    later = snapshot.combatants[order.index(current) + 1 if current in order else 0 :]
    return all(snapshot.tracker.skip_defeated and (each.defeated or "dead" in each.statuses) for each in later)


def step(fight: LinkedFight, forward: bool, to_round: int) -> None:
    """Foundry's next-turn button is a `pass`; its next-round button, one for each who has yet to act."""
    if not forward:
        fight.notices.append(say("foundry.use_undo", fight.snapshot.settings.lang))
        return
    state = fight.state
    whole_round = to_round > state.round and not _ends_round(fight)
    while fight.try_to_play({"do": "pass"}) and whole_round and fight.state.round == state.round:
        pass


def update(fight: LinkedFight) -> Json | None:
    """The Combat's changes that show our order and turn, if it does not already."""
    state, tracker, fighting = fight.state, fight.snapshot.tracker, _in_order(fight)
    # The system judges the end of a round by counting, so every combatant is listed, fighting or not.
    order = fight.record.order = list(dict.fromkeys([*fighting, *fight.snapshot.by_id]))
    current = state.current and state.fighters[state.current.fighter].id
    turn = order.index(current) if current in order else None
    entry = {"turns": [{"combatantId": each} for each in order], "turnIndex": turn}
    earlier = [*tracker.rounds, *[None] * state.round][: state.round]
    rounds = [past or entry for past in earlier] + [entry]
    if (tracker.round, tracker.turn, tracker.rounds) == (state.round, turn, rounds):
        return None
    return {"round": state.round, "turn": turn, "system": {"rounds": rounds}}
