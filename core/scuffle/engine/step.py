"""One command against one state.

Invariants:
- The state passed in is never changed, so a refused command changes nothing.
- Every refusal comes before the first die is drawn.
- The result is at rest: it has a turn to play, a `pending` die or question, or nobody active.
"""

from collections.abc import Callable
from typing import Any

from scuffle.engine import acting, harm, holding, joining, ordering, rolling, turns
from scuffle.errors import ScuffleError
from scuffle.model import State, agenda
from scuffle.model.play import Play, Waiting
from scuffle.rules import sides
from scuffle.rules.action import Action

# The steps of `model/agenda.py`. Any other step runs itself.
STEPS: dict[type, Callable[[Play, Any], None]] = {
    agenda.DamageRoll: harm.roll_damage,
    agenda.Landing: harm.land,
    agenda.Injury: harm.injure,
    agenda.Wounding: harm.wound,
    agenda.Payment: rolling.pay,
    agenda.Attempt: rolling.attempt,
    agenda.TestRoll: rolling.roll_test,
    agenda.Surprise: ordering.take_by_surprise,
    agenda.MoveTo: ordering.move_to,
    agenda.GoFor: holding.go_for_all,
    agenda.Arrival: joining.arrive,
    agenda.SortAfresh: ordering.sort_afresh,
}


def open_fight(mustered: State) -> State:
    """Put a freshly read encounter in order and give someone the first turn."""
    play = Play(mustered)
    state = play.state
    state.order = tuple(key for key, fighter in state.fighters.items() if fighter.side != "bystanders")
    turns.review(play, state.fighters)
    state.winner = sides.winner(state)
    ordering.sort_if_setting_up(play)
    _run(play)
    return state


def check_guards(state: State, command: Action) -> None:
    if command.revision is not None and command.revision != state.revision:
        raise ScuffleError("stale_revision", revision=state.revision)
    state.check_nothing_pending(but=command.accepted_during)
    if command.by is not None:
        command.check_by(state, state.find(command.by))


def step(play: Play, command: Action) -> Play:
    """Apply any command but undo and redo, which belong to the session's history."""
    begin(play, command)
    _run(play)
    return play


def begin(play: Play, command: Action) -> None:
    """Accept a command or refuse it, and put what follows from it on the agenda."""
    state = play.state
    check_guards(state, command)
    state.revision += 1
    if state.pending:
        command.run(play)
        state.pending = None
    else:
        # The chase stays on offer through the GM's bookkeeping (F3).
        if command.group in ("turn", "flow", "between") or command.do in ("contest", "remove"):
            state.flight = None
        acting.take(play, command)


def do_step(play: Play, step: Any) -> None:
    if handler := STEPS.get(type(step)):
        handler(play, step)
    else:
        step.run(play)


def run_step(play: Play) -> None:
    """The first step of the agenda. If it raises `Waiting`, it is still there."""
    state = play.state
    steps = state.agenda
    state.agenda = steps[1:]
    try:
        do_step(play, steps[0])
    except Waiting:
        state.agenda = steps
        raise


def _run(play: Play) -> None:
    state = play.state
    try:
        while True:
            if state.agenda:
                run_step(play)
            elif turns.settle(play):
                if not state.autopilot:
                    return
                turns.begin(play)
                acting.perform(play, acting.intent(state))
    except Waiting as waiting:
        state.pending = waiting.pending
