"""Changes to the order of action (O3 to O5, O8, G3 to G7, S1)."""

from dataclasses import replace

from scuffle.model import FIGHTING_SIDES, Fighter, Lead, Placing, Side, State, events
from scuffle.model.agenda import MoveTo, SortAfresh, Surprise
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.model.vocabulary import OTHER_SIDE
from scuffle.rules import group, order
from scuffle.rules.steps import rule_step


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
        ranks = group.sort(state, side)
        if play.shows_working:
            _record(play, [(rank.key, rank.placing(side)) for rank in ranks])
        _set_block(state, state.lead, side, [rank.key for rank in ranks])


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


@rule_step("move_last")
def move_last(play: Play, fighter: Key) -> None:
    """O5. An interrupt moves nobody (O9)."""
    if play.state.interrupt is None:
        send_last(play, fighter, Placing("acted"), "O5")


def places_for(state: State, fighter: Fighter) -> range:
    """The places, from 1, to which a fighter can be moved. In group order those are within their side (G7)."""
    block = _block(state, fighter.side) if state.lead else state.order
    first = state.order.index(block[0]) + 1
    return range(first, first + len(block))


def move(play: Play, key: int, position: int, *, jumps: bool = False) -> None:
    """O8. One who `jumps` is moved by a power of their own (K3), and not by the GM."""
    state, fighter = play.state, play.edit(key)
    others = [other for other in state.order if other != key]
    state.order = (*others[: position - 1], key, *others[position - 1 :])
    state.newcomers = tuple(other for other in state.newcomers if other != key)
    if fighter.side not in state.moved_sides:
        state.moved_sides += (fighter.side,)
    fighter.placing = Placing("jumped" if jumps else "moved")
    play.emit(events.Moved(rule="K3" if jumps else "G7" if state.lead else "O8", fighter=fighter, position=position))


def move_to(play: Play, step: MoveTo) -> None:
    if step.fighter in play.state.order:
        places = places_for(play.state, play[step.fighter])
        move(play, step.fighter, max(places[0], min(step.position, places[-1])), jumps=True)


def surprise_now(play: Play, key: int) -> None:
    play.edit(key).surprised_through = play.state.surprise_ends
    if play.state.started:
        send_last(play, key, Placing("surprised"), "S1")


def take_by_surprise(play: Play, step: Surprise) -> None:
    play.emit(events.Surprised(fighter=play[step.fighter]))
    surprise_now(play, step.fighter)
