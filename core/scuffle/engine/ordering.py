"""Changes to the order of action (O3 to O5, O8, G3 to G7, S1, X11)."""

from dataclasses import replace

from scuffle.errors import ScuffleError
from scuffle.model import FIGHTING_SIDES, Lead, Placing, Side, State, events
from scuffle.model.agenda import MoveLast, SortAfresh
from scuffle.model.commands import Move, Next
from scuffle.model.play import Play
from scuffle.rules import group, order, passing
from scuffle.rules.sides import OTHER_SIDE


def _record(play: Play, placed: list[tuple[int, Placing]]) -> list[int]:
    for key, placing in placed:
        if play[key].placing != placing:
            play.edit(key).placing = placing
    return [key for key, _ in placed]


def _block(state: State, side: Side) -> list[int]:
    return [key for key in state.order if state.fighters[key].side == side]


def _set_block(state: State, lead: Lead, side: Side, keys: list[int]) -> None:
    others = _block(state, OTHER_SIDE[side])
    state.order = tuple(keys + others if side == lead.side else others + keys)


def sort_side(play: Play, side: Side) -> None:
    """In group order, unless the GM has settled that side by hand (G7)."""
    state = play.state
    if state.lead and side not in state.moved_sides:
        _set_block(state, state.lead, side, _record(play, group.sort(state, side)))


def sort_if_setting_up(play: Play, *, after_hold: bool = False) -> None:
    """O3: until the first turn is begun, the GM's changes sort everyone afresh."""
    state = play.state
    if state.started:
        return
    if state.rules.order == "group":
        if not state.moved_sides:
            state.lead = group.lead(state)
        for side in FIGHTING_SIDES:
            sort_side(play, side)
    elif not state.moved_sides:
        # A hold by one whose gun was ready changes no place, and there may be hundreds of those in a row.
        if not (after_hold and not play.edited and state.sorted_at == state.seq - 1):
            state.order, state.newcomers = tuple(_record(play, order.sort(state, state.order))), ()
        state.sorted_at = state.seq


def sort_afresh(play: Play, step: SortAfresh) -> None:
    sort_if_setting_up(play)


def enter(play: Play, keys: list[int]) -> None:
    """Put joiners of one side last (O4, G6)."""
    state, side = play.state, play[keys[0]].side
    if side == "bystanders":
        return
    if state.lead:
        for key in keys:
            play.edit(key).joined_round = state.round if state.started else 0
        _set_block(state, state.lead, side, _block(state, side) + _record(play, [(k, Placing("joined")) for k in keys]))
        return
    state.newcomers += tuple(keys)
    placed = [(key, replace(placing, why="joined")) for key, placing in order.sort(state, state.newcomers)]
    arriving, newcomers = iter(_record(play, placed)), set(state.newcomers)
    state.order = tuple(next(arriving) if key in newcomers else key for key in (*state.order, *keys))


def leave(state: State, key: int) -> None:
    state.passer, state.chosen = (None if held == key else held for held in (state.passer, state.chosen))
    state.order = tuple(other for other in state.order if other != key)
    state.newcomers = tuple(other for other in state.newcomers if other != key)


def send_last(play: Play, key: int, placing: Placing, rule: str) -> None:
    """In individual order only (G6, X11)."""
    state = play.state
    if state.rules.order != "individual" or key not in state.order:
        return
    play.edit(key).placing = placing
    if state.order[-1] != key:
        state.order = (*(other for other in state.order if other != key), key)
        play.emit(events.WentLast(rule=rule, fighter=play[key]))


def move_last(play: Play, step: MoveLast) -> None:
    """O5. An interrupt moves nobody (O9)."""
    if play.state.interrupt is None:
        send_last(play, step.fighter, Placing("acted"), "O5")


def move(play: Play, command: Move) -> None:
    """The GM's own placing (O8), which in group order stays within the side (G7)."""
    state, fighter = play.state, play.state.find(command.target)
    if fighter.side == "bystanders":
        raise ScuffleError("bystander", name=fighter.name)
    block = _block(state, fighter.side) if state.lead else state.order
    first = state.order.index(block[0]) + 1
    last = first + len(block) - 1
    if not first <= command.position <= last:
        raise ScuffleError("bad_position.side" if state.lead else "bad_position", first=first, last=last)
    others = [key for key in state.order if key != fighter.key]
    state.order = (*others[: command.position - 1], fighter.key, *others[command.position - 1 :])
    state.newcomers = tuple(key for key in state.newcomers if key != fighter.key)
    if fighter.side not in state.moved_sides:
        state.moved_sides += (fighter.side,)
    play.edit(fighter.key).placing = Placing("moved")
    play.emit(events.Moved(rule="G7" if state.lead else "O8", fighter=fighter, position=command.position))


def choose_next(play: Play, command: Next) -> None:
    state = play.state
    if state.rules.order != "passing":
        raise ScuffleError("rule_off.passing")
    fighter = state.find(command.target)
    if state.turn and state.turn.begun:
        raise ScuffleError("bad_target.turn_begun", name=play[state.turn.fighter].name)
    if fighter.key not in passing.may_go_next(state):
        raise ScuffleError("bad_target.not_due", name=fighter.name)
    state.chosen = fighter.key
    play.emit(events.ChosenNext(fighter=fighter))
