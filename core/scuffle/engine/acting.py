"""Which actions are legal, what each costs of a turn, and which one automatic play takes (O5, O7, P3)."""

from scuffle.engine import ordering, turns
from scuffle.engine.actions import ACTIONS
from scuffle.errors import ScuffleError
from scuffle.model import State
from scuffle.model.play import Play
from scuffle.rules import hooks
from scuffle.rules.action import Action, Choices, Cost, Moment, Sender

SENDABLE = [action for action in ACTIONS if action.sender is not Sender.POLICY]
_BY_URGENCY = sorted((action for action in ACTIONS if action.urgency), key=lambda action: action.urgency or 0)


def _switched_off(state: State, action: type[Action]) -> ScuffleError | None:
    return hooks.switched_off(state.rules, hooks.ACTIONS[action]) if action in hooks.ACTIONS else None


def refusal(state: State, action: type[Action], *, in_turn: bool) -> ScuffleError | None:
    """Why this kind of action cannot be taken now. `in_turn` is whether it would be the current fighter's."""
    if off := _switched_off(state, action):
        return off
    if in_turn:
        fighter = state.acting
        if "restraint" not in action.despite and fighter.restrained:
            return ScuffleError("restrained", name=fighter.name)
        if "lost turn" not in action.despite and (effect := hooks.stopped_by(state.rules, fighter)):
            return ScuffleError("loses_turn", name=fighter.name, effect=effect)
        if action.once_a_turn and action.do in state.acting_turn.used:
            return ScuffleError("once_a_turn", name=fighter.name)
    return action.refusal(state)


def open_actions(state: State) -> dict[type[Action], Choices]:
    """What the current fighter can do with their turn, with the legal values of each action's fields."""
    if state.current is None or state.pending:
        return {}
    legal = (one for one in SENDABLE if one.moment is Moment.OWN_TURN and not refusal(state, one, in_turn=True))
    return {action: choices for action in legal if all((choices := action.choices(state)).values())}


def in_play(state: State) -> list[type[Action]]:
    """The actions that this fight has a use for."""
    return [action for action in SENDABLE if not _switched_off(state, action) and action.in_play(state)]


def due(state: State) -> Action | None:
    """The GM's command that playing to the end must begin with, once nothing is pending."""
    on = (action for action in hooks.ACTIONS if not _switched_off(state, action))
    return next(filter(None, (action.due(state) for action in on)), None)


def intent(state: State) -> Action:
    """What automatic play does next with the current turn. It passes if it wants nothing else."""
    legal = (action for action in _BY_URGENCY if not refusal(state, action, in_turn=True))
    return next(filter(None, (action.wanted(state) for action in legal)))


def take(play: Play, action: Action) -> None:
    """Accept an action or refuse it, and put what follows from it on the agenda."""
    state, rules = play.state, play.state.rules
    in_turn = action.turn_cost(state) is not None
    if in_turn:
        turns.begin(play)
    if refused := refusal(state, type(action), in_turn=in_turn):
        raise refused
    if in_turn:
        perform(play, action.as_meant(state))
    else:
        action.run(play)
        turns.review(play, sorted(play.edited) if state.rules is rules else state.fighters)


def perform(play: Play, action: Action) -> None:
    """Charge a legal action to the current turn, and run it."""
    turn, cost = play.state.acting_turn, action.turn_cost(play.state)
    play.change_turn(
        begun=True,
        attacks_made=turn.attacks_made + (cost is Cost.ATTACK),
        over=cost in (Cost.TURN, Cost.TURN_AND_PLACE),
        used=turn.used + (action.do,) * action.once_a_turn,
    )
    if cost is Cost.TURN_AND_PLACE:
        play.then(ordering.move_last(turn.fighter))
    action.run(play)
