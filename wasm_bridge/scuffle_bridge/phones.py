"""The ops by which the GM's tab serves players' phones.

A `player` is the name of the investigator that the GM gave to a phone. Names last from scene to scene, and keys do not.
With `phone_dice`, players type in their own real dice.
"""

from dataclasses import replace
from functools import cache

from scuffle import present
from scuffle.formats import Change, read_command, read_stored
from scuffle.model import Entry, State
from scuffle.session import Viewer, seen_by, standing
from scuffle_bridge import steps
from scuffle_bridge.players_screen import whole_table
from scuffle_bridge.request import Json, Request
from scuffle_bridge.viewing import Panels, before_sending, hidden_in

LINES = 60


def _viewer(request: Request, state: State, player: str) -> Viewer:
    table = whole_table(state)
    plays = tuple(key for key in table.knows if state.fighters[key].name == player)
    return replace(table, plays=plays, rolls=bool(request.optional("phone_dice", bool)))


def _sender(request: Request, state: State) -> Viewer:
    """The log may name a fighter who has been removed, but a command may not."""
    return replace(_viewer(request, state, request.get("player", str)), sees=tuple(state.fighters))


def op_phone_step(request: Request) -> Json:
    """As `step`. A refusal is in the player's `lang`, and the reply, which only the GM's tab reads, in `gm_lang`."""
    session = steps.session_with_dice(request)
    events = session.play(request.fields.get("command"), _sender(request, session.state))
    return steps.stepped(session, events, request.get("gm_lang", str))


def op_phone_preview(request: Request) -> Json:
    state, command = request.state(), steps.read_attack(request.fields.get("command"))
    seen = before_sending(_sender(request, state), state, command)
    return {**present.attack_preview(seen, command, request.lang, gm=False)}


def op_phone_spends(request: Request) -> Json:
    state, command = request.state(), read_command(request.fields.get("command"))
    seen = before_sending(_sender(request, state), state, command)
    return {"test": present.spends(seen, command, request.lang)}


def op_phone_views(request: Request) -> Json:
    """What each of the `seats` sees of the state and the `events`, and the `names` that a newcomer may pick from."""
    state = request.state()
    events = standing(read_stored(list[Entry], request.get("events", list)))
    panels = Panels(state, (), steps.command_began(read_stored(list[Change], request.get("done", list)), state))
    hidden = hidden_in(events)

    @cache
    def lines(viewer: Viewer, lang: str) -> object:
        # Only the events are wanted, so the filter is given no fighters to veil.
        return present.lines(seen_by(viewer, State(state.rules), events)[1], lang)[-LINES:]

    def view(seat: Request) -> Json:
        viewer = _viewer(request, state, seat.get("player", str))
        # Players read the same log, except that each reads what their own investigator did while hidden.
        reader = replace(viewer.in_fight(state), plays=tuple(hidden.intersection(viewer.plays)))
        return panels.of(viewer, seat.lang) | {"lines": lines(reader, seat.lang)}

    names = [state.fighters[key].name for key in whole_table(state).in_fight(state).knows]
    return {"names": names, "views": [view(Request(seat)) for seat in request.get("seats", list)]}
