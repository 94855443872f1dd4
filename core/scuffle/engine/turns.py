"""Whose turn it is, the ends of turns and rounds, and who has won (O6, O7, O9, G6, H5, E2)."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from scuffle.engine import holding, ordering
from scuffle.model import FIGHTING_SIDES, Fighter, Lead, State, Turn, events
from scuffle.model.agenda import EndOfRound, EndOfTurn, ExtraAttacks, LoseTurn, NewRound
from scuffle.model.play import Play
from scuffle.model.vocabulary import OTHER_SIDE
from scuffle.rules import gunpoint, hooks, order, sides
from scuffle.rules.rule import Rule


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


def add_attacks(play: Play, step: ExtraAttacks) -> None:
    if turn := play.state.current:
        play.change_turn(extra_attacks=turn.extra_attacks + step.count)


def lose_turn(play: Play, step: LoseTurn) -> None:
    if play.state.current:
        play.change_turn(over=True)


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
    play.then(NewRound())
    if not state.decided:
        play.then(*(EndOfRound(fighter=key) for key in state.fighters))
    return False


def _finish(play: Play, key: int) -> bool:
    """A fighter's own turn is over. Returns whether a rule has something to do about that."""
    if play.state.rules.order == "passing":
        play.state.passer = key
    hook = Rule.end_of_turn
    rules = hooks.hooked(play.state.rules, hook)
    if has_say := play.ends_every_turn or any(hooks.concerns(rule, play[key], hook) for rule in rules):
        play.then(EndOfTurn(fighter=key))
    return has_say


def _next_hook(play: Play, step: EndOfTurn | EndOfRound, hook: hooks.Hook) -> Rule | None:
    """Rules take their turns as steps, so that each sees what the dice of the one before it did."""
    for done, rule in enumerate(hooks.hooked(play.state.rules, hook)[step.done :], step.done + 1):
        if hooks.concerns(rule, play[step.fighter], hook):
            play.then(replace(step, done=done))
            return rule
    return None


def end_turn(play: Play, step: EndOfTurn) -> None:
    if rule := _next_hook(play, step, Rule.end_of_turn):
        rule.end_of_turn(play, play[step.fighter])


def end_round(play: Play, step: EndOfRound) -> None:
    fighter = play[step.fighter]
    if (rule := _next_hook(play, step, Rule.end_of_round)) and not (fighter.dead or fighter.fled):
        rule.end_of_round(play, fighter)


def new_round(play: Play, step: NewRound) -> None:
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
