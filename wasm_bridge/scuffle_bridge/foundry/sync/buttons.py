"""What the buttons of Foundry's own tracker do to the fight. Whoever presses one in vain is told why."""

from scuffle.errors import ScuffleError
from scuffle_bridge.foundry.play.fight import LinkedFight
from scuffle_bridge.foundry.sync import tracker
from scuffle_bridge.foundry.world.snapshot import Json, Sender
from scuffle_bridge.request import Request

KINDS = ("step", "give_turn", "marker")


def press(fight: LinkedFight, presser: Sender, request: Request) -> None:
    """A refusal is stored like any other outcome, so that the tracker is put back."""
    try:
        if request.get("kind", str) == "step":
            _step(fight, presser, request.get("forward", bool), request.get("round", int))
        elif request.get("kind", str) == "give_turn":
            _give_turn(fight, presser, request.get("combatant", str))
        else:
            _move_marker(fight, presser, request.get("round", int), request.optional("turn", int))
    except ScuffleError as error:
        fight.tell(error.message, presser.id)


def _play(fight: LinkedFight, sender: Sender, command: Json) -> None:
    """A player's command must name the revision, which a press does not know. The log says which player pressed."""
    if sender.gm:
        fight.play(command, sender)
    else:
        fight.play(command | {"revision": fight.state.revision}, sender).editor = sender.name


def _pass(fight: LinkedFight, sender: Sender, *, whole_round: bool) -> None:
    this_round = fight.state.round
    _play(fight, sender, {"do": "pass"})
    while whole_round and fight.state.round == this_round:
        _play(fight, sender, {"do": "pass"})


def _ends_round(fight: LinkedFight) -> bool:
    """Whether the system's next-turn button starts a round from here. It skips the defeated in order of creation."""
    order, snapshot, current = fight.record.order, fight.snapshot, tracker.acting(fight)
    later = snapshot.combatants[order.index(current) + 1 if current in order else 0 :]
    return all(snapshot.tracker.skip_defeated and (each.defeated or "dead" in each.statuses) for each in later)


def _step(fight: LinkedFight, presser: Sender, forward: bool, to_round: int) -> None:
    """In a classic combat, Next turn is a `pass`, and a GM's Next round is one for each who has yet to act."""
    if not forward:
        raise ScuffleError("use_undo")
    _pass(fight, presser, whole_round=presser.gm and to_round > fight.state.round and not _ends_round(fight))


def _give_turn(fight: LinkedFight, presser: Sender, combatant: str) -> None:
    """A row's button in a turn-passing combat is X11's `next`. On whoever has the turn already, it does nothing."""
    state = fight.state
    if combatant == tracker.acting(fight):
        return
    if not (presser.gm or presser.id in fight.owners(state.fighters.get(state.passer or 0))):
        raise ScuffleError("forbidden.next")
    fighter = fight.fighter_of(combatant)
    if fighter is None or not (presser.gm or fighter.key in fight.viewer(presser).sees):
        raise ScuffleError("bad_target.not_fighting")
    _play(fight, presser, {"do": "next", "target": combatant})


def _move_marker(fight: LinkedFight, presser: Sender, to_round: int, to_turn: int | None) -> None:
    """A turn-passing combat's other buttons, and macros, say only where they have put the marker."""
    rows, rounds = fight.snapshot.tracker.rows, to_round - fight.state.round
    turn = tracker.place_in(rows, fight)
    turns = 0 if to_turn is None else to_turn - (-1 if turn is None else turn)
    if rounds and not presser.gm:
        raise ScuffleError("forbidden.gm")
    if rounds < 0 or (not rounds and turns == -1):
        raise ScuffleError("use_undo")
    if rounds or turns == 1:
        _pass(fight, presser, whole_round=bool(rounds))
    elif to_turn is not None and 0 <= to_turn < len(rows):
        _give_turn(fight, presser, rows[to_turn])
