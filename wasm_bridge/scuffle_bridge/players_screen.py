"""The players' screen: all that leaves the GM's window for the one that the whole table watches."""

from scuffle import present
from scuffle.formats import read_stored
from scuffle.model import Entry, State
from scuffle.session import Viewer, seen_by, standing
from scuffle_bridge.request import Json, Request

LINES = 8
_OF_A_ROW = ("name", "side", "place", "current", "active", "weapon", "conditions", "health", "pools")
_OF_A_LINE = ("type", "text", "dice")


def whole_table(state: State) -> Viewer:
    """Players see every fighter who is not `hidden`, even one since removed, and know the investigators' numbers."""
    knows = tuple(key for key, fighter in state.fighters.items() if fighter.side == "investigators")
    return Viewer(sees=tuple(range(state.last_key + 1)), knows=knows, sees_all=True)


def op_players_screen(request: Request) -> Json:
    """`events` are the latest of the log."""
    state = request.state()
    events = read_stored(list[Entry], request.get("events", list))
    seen, told = seen_by(whole_table(state), state, standing(events))
    screen = present.overview(seen, request.lang, gm=False)
    lines: list[Json] = [{**line} for line in present.lines(told, request.lang)[-LINES:]]
    return {
        "title": screen["title"],
        "status": screen["status"],
        "won": bool(screen["winner"]),
        "question": screen["question"] and screen["question"]["text"],
        "rows": [{name: row[name] for name in _OF_A_ROW} for row in screen["rows"]],
        "lines": [{name: line[name] for name in _OF_A_LINE} for line in lines],
    }
