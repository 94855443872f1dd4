"""One command against one state.

Invariants:
- The state passed in is never changed, so a refused command changes nothing.
- Every refusal comes before the first die is drawn.
- The result is at rest: it has a turn to play, a `pending` die or question, or nobody active.
"""

from collections.abc import Callable
from typing import Any

from scuffle.engine import (
    actions,
    attacks,
    contests,
    harm,
    holding,
    ordering,
    overrule,
    recovery,
    resisting,
    rolling,
    turns,
)
from scuffle.errors import ScuffleError
from scuffle.model import Pending, State, agenda, commands
from scuffle.model.commands import Aid, Answer, Auto, Command, DieFace, Next, RuleCommand, Undo
from scuffle.model.play import Play, Waiting
from scuffle.rules import sides
from scuffle.rules.optional import RULES
from scuffle.rules.question import Question
from scuffle.rules.recovery import aid_takes_a_turn

_Handlers = dict[type, Callable[[Play, Any], None]]
_GM_COMMANDS: _Handlers = {
    commands.Join: overrule.join,
    commands.Gunpoint: holding.hold_at_gunpoint,
    commands.CallTest: rolling.call_test,
    commands.CallContest: contests.call_contest,
    commands.Damage: harm.deal_damage,
    commands.Heal: harm.heal,
    commands.Give: holding.give,
    commands.Drop: holding.drop,
    commands.Set: overrule.set_fighters,
    commands.SetRules: overrule.set_rules,
    commands.Move: ordering.move,
    commands.Interrupt: turns.interrupt,
    commands.Remove: overrule.remove,
    commands.Pay: rolling.call_payment,
    commands.Refresh: rolling.refresh,
    commands.Aid: recovery.aid,
    commands.Treat: recovery.treat_everyone,
    commands.Rest: recovery.rest,
    commands.Next: ordering.choose_next,
}
STEPS: _Handlers = {
    agenda.Strike: attacks.strike,
    agenda.AttackRoll: attacks.roll_attack,
    agenda.Outcome: attacks.tell,
    agenda.DamageRoll: harm.roll_damage,
    agenda.Landing: harm.land,
    agenda.Injury: harm.injure,
    agenda.Wounding: harm.wound,
    agenda.Payment: rolling.pay,
    agenda.ConsciousnessRoll: harm.roll_consciousness,
    agenda.HealRoll: harm.roll_healing,
    agenda.Resist: resisting.resist,
    agenda.Attempt: rolling.attempt,
    agenda.TestRoll: rolling.roll_test,
    agenda.FleeRoll: actions.roll_flight,
    agenda.ContestRoll: contests.roll_contest,
    agenda.MoveLast: ordering.move_last,
    agenda.Surprise: overrule.take_by_surprise,
    agenda.SortAfresh: ordering.sort_afresh,
    agenda.EndOfTurn: turns.end_turn,
    agenda.EndOfRound: turns.end_round,
    agenda.NewRound: turns.new_round,
}
_QUESTIONS = harm.Strain, contests.ContestSpend, resisting.ResistingSpend
STORED_STEPS = (*STEPS, *_QUESTIONS, *(step for rule in RULES for step in rule.steps))
_SET_UP = ("join", "set", "gunpoint", "remove", "rules")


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


def check_guards(state: State, command: Command) -> None:
    if command.revision is not None and command.revision != state.revision:
        raise ScuffleError("stale_revision", revision=state.revision)
    pending = state.pending
    if pending and not isinstance(command, (DieFace, Undo) if pending.kind == "die" else (Answer, Auto, Undo)):
        key = "die_pending" if pending.kind == "die" else "question_pending"
        raise ScuffleError(key, name=state.fighters[pending.fighter].name)
    if command.by is None:
        return
    by, turn = state.find(command.by), state.current
    if pending and isinstance(command, Answer | Auto):
        if by.key != pending.fighter:
            raise ScuffleError("not_your_turn.question", name=state.fighters[pending.fighter].name, by=by.name)
    elif isinstance(command, Next):
        if state.rules.order == "passing" and by.key != state.passer:
            raise ScuffleError("not_your_turn.next", by=by.name)
    elif isinstance(command, Aid) and not aid_takes_a_turn(state) and by is state.find(command.healer):
        return
    elif not (isinstance(command, DieFace) and pending and by.key == pending.fighter):
        if turn is None:
            raise ScuffleError("no_turn")
        if by.key != turn.fighter:
            raise ScuffleError("not_your_turn", name=state.fighters[turn.fighter].name, by=by.name)


def step(play: Play, command: Command) -> Play:
    """Apply any command but undo and redo, which belong to the session's history."""
    begin(play, command)
    _run(play)
    return play


def begin(play: Play, command: Command) -> None:
    """Accept a command or refuse it, and put what follows from it on the agenda."""
    state = play.state
    check_guards(state, command)
    state.revision += 1
    if state.pending:
        _take_input(play, state.pending, command)
        return
    state.flight = None
    if isinstance(command, Answer | DieFace):
        raise ScuffleError("nothing_pending.die" if isinstance(command, DieFace) else "nothing_pending")
    if isinstance(command, Auto):
        state.autopilot = True
        actions.take_turn_by_policy(play)
    elif isinstance(command, Aid) and not aid_takes_a_turn(state):
        overrule_with(play, command)
    elif isinstance(command, commands.TurnCommand | commands.WayOut):
        actions.take_turn(play, command)
    else:
        overrule_with(play, command)


def overrule_with(play: Play, command: Command) -> None:
    """A command that uses no turn."""
    rules = play.state.rules
    if isinstance(command, RuleCommand):
        command.run(play)
    else:
        _GM_COMMANDS[type(command)](play, command)
    turns.review(play, sorted(play.edited) if play.state.rules is rules else play.state.fighters)
    if command.do in _SET_UP:
        ordering.sort_if_setting_up(play, after_hold=command.do == "gunpoint")


def _take_input(play: Play, pending: Pending, command: Command) -> None:
    state, question, turn = play.state, play.state.agenda[0], play.state.current
    state.pending = None
    if isinstance(command, DieFace):
        play.face = command.face
    elif isinstance(command, Answer) and isinstance(question, Question):
        question.check(state, command.value)
        play.answer = command.value
    else:
        play.answer = "policy"
        state.autopilot = state.agenda_is_turn and turn is not None and turn.fighter == pending.fighter


def run_step(play: Play) -> None:
    """The first step of the agenda. If it raises `Waiting`, it is still there."""
    state = play.state
    steps: tuple[Any, ...] = state.agenda
    state.agenda = steps[1:]
    try:
        if handler := STEPS.get(type(steps[0])):
            handler(play, steps[0])
        else:
            steps[0].run(play)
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
                actions.take_turn_by_policy(play)
    except Waiting as waiting:
        state.pending = waiting.pending
