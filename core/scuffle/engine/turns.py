"""Whose turn it is, the ends of turns and rounds, and who has won (O6, O7, O9, G6, H5, E2)."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace

from scuffle.engine import holding, ordering
from scuffle.model import FIGHTING_SIDES, Fighter, Lead, State, Turn, events
from scuffle.model.agenda import Step
from scuffle.model.play import Play
from scuffle.model.values import Key
from scuffle.model.vocabulary import OTHER_SIDE
from scuffle.rules import gunpoint, hooks, order, sides
from scuffle.rules.rule import Rule
from scuffle.rules.steps import rule_step


def begin(play: Play) -> None:
    """Note that the current fighter is taking an action. From then on, the turn cannot be moved to someone else."""
    state, turn = play.state, play.state.acting_turn
    state.started, state.newcomers, state.agenda_is_turn = True, (), True
    if not state.interrupt:
        play.edit(turn.fighter).last_turn_round = state.round
        state.chosen = None if state.chosen == turn.fighter else state.chosen
        arrive(play)


def arrive(play: Play) -> None:
    """Tell the rules, once, that the turn has come to its fighter."""
    if (turn := play.state.turn) and not (turn.arrived or turn.begun):
        play.state.turn = replace(turn, arrived=True)
        for rule in hooks.hooked(play.state.rules, Rule.start_of_turn):
            rule.start_of_turn(play, play[turn.fighter])


def goes_on(state: State, turn: Turn | None) -> bool:
    if turn is None or turn.over or (fighter := state.fighters.get(turn.fighter)) is None:
        return False
    return state.attacks_left(turn) > 0 and fighter.side != "bystanders" and fighter.active


def turns_left(play: Play) -> Iterator[Fighter]:
    """Those to whom the turn comes in the rest of this round. Ask again if anyone moves, joins or wakes."""
    state = play.state
    if state.chosen:
        return iter([state.fighters[state.chosen]])
    return _by_sides(play, state.lead) if state.lead else order.waiting(state)


def _by_sides(play: Play, lead: Lead) -> Iterator[Fighter]:
    """G3, G5: one side acts and then the other. Opponents who go second are sorted again as the turn reaches them."""
    if not play.state.second_part:
        yield from order.waiting(play.state, lead.side)
        play.state.second_part = True
        if lead.side == "investigators":
            ordering.sort_side(play, "opponents")
    yield from order.waiting(play.state, OTHER_SIDE[lead.side])


def review(play: Play, keys: Iterable[int]) -> None:
    for key in [key for key in keys if key in play.state.fighters]:
        for rule in hooks.hooked(play.state.rules, Rule.review):
            rule.review(play, play[key])


def lapse(play: Play, key: int) -> None:
    for rule in hooks.hooked(play.state.rules, Rule.lapse):
        rule.lapse(play, play[key])


def end_lapsed_holds(play: Play, changed: Collection[int]) -> None:
    """Only a change to the holder or the captive can end a hold."""
    touched = [hold for hold in play.state.holds if hold.holder in changed or hold.captive in changed]
    holding.release(play, [hold for hold in touched if gunpoint.has_lapsed(play.state, hold)])


def _judge(play: Play) -> None:
    state, fighters = play.state, play.state.fighters
    changed = fighters if play.resumed else play.edited
    anyone_left = play.resumed or any(key not in fighters or not fighters[key].can_fight for key in changed)
    for key in [*fighters] if anyone_left else sorted(changed):
        lapse(play, key)
    end_lapsed_holds(play, changed)
    if (winner := sides.winner(state)) != state.winner:
        state.winner = winner
        if winner:
            state.decided = True
            play.emit(events.Won(winner=winner, round=state.round))


def settle(play: Play) -> bool:
    """Once the agenda is empty: put the end of a turn or a round on it, or else say that the state is at rest."""
    state = play.state
    state.agenda_is_turn = False
    _judge(play)
    if state.chosen and not play[state.chosen].active:
        state.chosen = None
    # Automatic play stops at a winner (P4), with any attacks that are left unmade.
    stops = not goes_on(state, state.current) or (state.decided and state.autopilot)
    was_interrupted = state.interrupt is not None
    if stops:
        state.autopilot, state.interrupt = False, None
    if (turn := state.turn) and ((stops and not was_interrupted) or not goes_on(state, turn)):
        state.turn = None
        state.decided |= turn.decided
        if turn.begun and turn.fighter in state.fighters and _finish(play, turn.fighter):
            return False
    if state.turn and state.turn.begun and state.decided:
        state.turn = replace(state.turn, decided=True)
    if not (state.interrupt or (state.turn and state.turn.begun) or _hand_on(play)):
        return False
    state.decided = False
    return True


def _hand_on(play: Play) -> bool:
    """Give the turn to whoever is next. Returns False if the round must end first."""
    state, before = play.state, play.state.turn
    state.turn = None
    if not state.started:
        state.second_part = False
    if state.winner == "draw" and not any(state.fighters[key].active for key in state.order):
        return True
    if fighter := next(turns_left(play), None):
        state.turn = before if before and before.fighter == fighter.key else Turn(fighter.key)
        # In passing order the turn can still be given to another. Unwatched, nothing can happen before it begins.
        if state.rules.order != "passing" and play.shows_working:
            arrive(play)
        return True
    play.then(new_round())
    if not state.decided:
        play.then(*(end_of_round(key) for key in state.fighters))
    return False


def _finish(play: Play, key: int) -> bool:
    """A fighter's own turn is over. Returns whether a rule has something to do about that."""
    if play.state.rules.order == "passing":
        play.state.passer = key
    hook = Rule.end_of_turn
    rules = hooks.hooked(play.state.rules, hook)
    if has_say := play.ends_every_turn or any(hooks.concerns(rule, play[key], hook) for rule in rules):
        play.then(end_of_turn(key))
    return has_say


def _next_rule(play: Play, hook: hooks.Hook, step: Callable[[int, int], Step], key: int, done: int) -> Rule | None:
    """Rules take their turns as steps, so that each sees what the dice of the one before it did.

    `done` counts the rules that have had their say.
    """
    for number, rule in enumerate(hooks.hooked(play.state.rules, hook)[done:], done + 1):
        if hooks.concerns(rule, play[key], hook):
            play.then(step(key, number))
            return rule
    return None


@rule_step("end_of_turn")
def end_of_turn(play: Play, fighter: Key, done: int = 0) -> None:
    if rule := _next_rule(play, Rule.end_of_turn, end_of_turn, fighter, done):
        rule.end_of_turn(play, play[fighter])


@rule_step("end_of_round")
def end_of_round(play: Play, fighter: Key, done: int = 0) -> None:
    """One fighter's part in it."""
    rule = _next_rule(play, Rule.end_of_round, end_of_round, fighter, done)
    if rule and not (play[fighter].dead or play[fighter].fled):
        rule.end_of_round(play, play[fighter])


@rule_step("new_round")
def new_round(play: Play) -> None:
    _judge(play)
    next_round(play)
    play.emit(events.RoundBegun(round=play.state.round))


def next_round(play: Play) -> None:
    state = play.state
    state.round += 1
    if state.lead:
        state.second_part = False
        for side in FIGHTING_SIDES:
            ordering.sort_side(play, side)
