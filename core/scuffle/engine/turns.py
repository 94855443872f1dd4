"""Whose turn it is, the ends of turns and rounds, and who has won (O6, O7, O9, G6, H5, E2)."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from scuffle.engine import holding, ordering
from scuffle.errors import ScuffleError
from scuffle.model import FIGHTING_SIDES, State, Turn, events
from scuffle.model.agenda import EndOfRound, EndOfTurn, NewRound
from scuffle.model.commands import Interrupt
from scuffle.model.play import Play
from scuffle.rules import gunpoint, hooks, sides
from scuffle.rules.rule import Rule


def begin(play: Play, *, attacks: bool = False, ends: bool = False) -> None:
    """Record a turn command. From the first one on, the turn cannot be moved to someone else."""
    state, turn = play.state, play.state.current
    assert turn
    state.started, state.newcomers, state.agenda_is_turn = True, (), True
    turn = Turn(turn.fighter, True, turn.attacks_made + attacks, ends, turn.decided)
    if state.interrupt:
        state.interrupt = turn
    else:
        state.turn, state.chosen = turn, None
        play.edit(turn.fighter).last_turn_round = state.round


def interrupt(play: Play, command: Interrupt) -> None:
    fighter = play.state.find(command.target)
    if play.state.interrupt:
        raise ScuffleError("nested_interrupt", name=play[play.state.interrupt.fighter].name)
    if fighter.side == "bystanders":
        raise ScuffleError("bystander", name=fighter.name)
    if not fighter.active:
        raise ScuffleError("not_active", name=fighter.name)
    play.state.interrupt = Turn(fighter.key)
    play.emit(events.Interrupted(fighter=fighter))


def _goes_on(state: State, turn: Turn | None) -> bool:
    if turn is None or turn.over or (fighter := state.fighters.get(turn.fighter)) is None:
        return False
    return fighter.side != "bystanders" and fighter.active and turn.attacks_made < fighter.attacks_a_turn


def review(play: Play, keys: Iterable[int]) -> None:
    for key in [key for key in keys if key in play.state.fighters]:
        for rule in hooks.hooked(play.state.rules, Rule.review):
            rule.review(play, play[key])


def _lapse(play: Play, edited: Collection[int]) -> None:
    fighters = play.state.fighters
    anyone_left = edited is fighters or any(key not in fighters or not fighters[key].can_fight for key in edited)
    for rule in hooks.hooked(play.state.rules, Rule.lapse):
        for key in [*fighters] if anyone_left else sorted(edited):
            rule.lapse(play, play[key])


def _judge(play: Play) -> None:
    state = play.state
    # Only a fighter who has changed since the fight was last at rest can have ended a hold.
    edited = state.fighters if play.resumed else play.edited
    _lapse(play, edited)
    touched = [hold for hold in state.holds if hold.holder in edited or hold.captive in edited]
    holding.release(play, [hold for hold in touched if gunpoint.has_lapsed(state, hold)])
    if (winner := sides.winner(state)) != state.winner:
        state.winner = winner
        if winner:
            play.decided = True
            play.emit(events.Won(winner=winner, round=state.round))


def settle(play: Play) -> bool:
    """Once the agenda is empty: put the end of a turn or a round on it, or else say that the state is at rest."""
    state = play.state
    state.agenda_is_turn = False
    _judge(play)
    if state.chosen and not play[state.chosen].active:
        state.chosen = None
    # Automatic play stops at a winner (P4), with any attacks that are left unmade.
    stops = not _goes_on(state, state.current) or (play.decided and state.autopilot)
    was_interrupted = state.interrupt is not None
    if stops:
        state.autopilot, state.interrupt = False, None
    if (turn := state.turn) and ((stops and not was_interrupted) or not _goes_on(state, turn)):
        state.turn = None
        play.decided |= turn.decided
        if turn.begun and turn.fighter in state.fighters and _finish(play, turn.fighter):
            return False
    if state.turn and state.turn.begun and play.decided:
        state.turn = replace(state.turn, decided=True)
    if state.interrupt or (state.turn and state.turn.begun):
        return True
    if not state.started:
        state.second_part = False
    if state.winner == "draw" and not any(state.fighters[key].active for key in state.order):
        state.turn = None
        return True
    key = _next_in_round(play)
    state.turn = None if key is None else Turn(key)
    if key is None:
        play.then(NewRound())
        if not play.decided:
            play.then(*(EndOfRound(fighter=key) for key in state.fighters))
    return key is not None


def _finish(play: Play, key: int) -> bool:
    """A fighter's own turn is over. Returns whether a rule has something to do about that."""
    if play.state.rules.order == "passing":
        play.state.passer = key
    if has_say := any(hooks.concerns(rule, play[key]) for rule in hooks.hooked(play.state.rules, Rule.end_of_turn)):
        play.then(EndOfTurn(fighter=key))
    return has_say


def _next_hook(play: Play, step: EndOfTurn | EndOfRound, hook: hooks.Hook) -> Rule | None:
    """Rules take their turns as steps, so that each sees what the dice of the one before it did."""
    rules = hooks.hooked(play.state.rules, hook)
    for done, rule in enumerate(rules[step.done :], step.done + 1):
        if hooks.concerns(rule, play[step.fighter]):
            if done < len(rules):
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
    state = play.state
    _judge(play)
    state.round += 1
    state.second_part = False
    play.emit(events.RoundBegun(round=state.round))
    for side in FIGHTING_SIDES:
        ordering.sort_side(play, side)


def _waiting(state: State) -> int | None:
    """The first active fighter who has not had a turn, on the side whose part it is."""
    fighters, this_round, side = state.fighters, state.round, None
    if state.lead:
        side = sides.OTHER_SIDE[state.lead.side] if state.second_part else state.lead.side
    for key in state.order:
        fighter = fighters[key]
        if fighter.last_turn_round != this_round and side in (None, fighter.side) and fighter.active:
            return key
    return None


def _next_in_round(play: Play) -> int | None:
    state = play.state
    key = state.chosen or _waiting(state)
    if key is None and state.lead and not state.second_part:
        state.second_part = True
        if state.lead.side == "investigators":
            ordering.sort_side(play, "opponents")
        key = _waiting(state)
    return key
