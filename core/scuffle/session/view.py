"""The public view of a fight: what `scuffle fight --json` prints."""

from typing import Any, NotRequired, TypedDict, cast

from scuffle.model import Fighter, Side, State, Winner, Wound
from scuffle.rules.optional.effects import borne
from scuffle.rules.optional.powers.power import powers_of
from scuffle.rules.optional.stability import Mind, mind
from scuffle.rules.question import Question


class FighterView(TypedDict):
    id: str | None
    side: Side
    health: int
    pools: dict[str, int]
    weapon: str
    ready: bool
    wound: Wound
    conscious: bool
    fled: bool
    surrendered: bool
    restrained: bool
    surprised: bool
    stabilised: bool
    active: bool
    mind: Mind
    effects: list[str]
    powers: NotRequired[list[str]]


class PendingView(TypedDict):
    kind: str
    fighter: str
    name: NotRequired[str]


class View(TypedDict):
    revision: int
    round: int
    turn: str | None
    order: list[str]
    winner: Winner | None
    pending: PendingView | None
    fighters: dict[str, FighterView]
    events: list[dict[str, Any]]


def _fighter(state: State, fighter: Fighter) -> FighterView:
    weapon = fighter.in_hand
    seen: FighterView = {
        "id": fighter.id,
        "side": fighter.side,
        "health": fighter.health,
        "pools": {ability: pool for ability, pool in fighter.pools.items() if ability != "health"},
        "weapon": weapon.name,
        "ready": weapon.is_ready,
        "wound": fighter.wound,
        "conscious": fighter.conscious,
        "fled": fighter.fled,
        "surrendered": fighter.surrendered,
        "restrained": fighter.restrained,
        "surprised": state.is_surprised(fighter),
        "stabilised": fighter.stabilised,
        "active": fighter.active,
        "mind": mind(state.rules, fighter),
        "effects": [effect.name for effect in borne(fighter)],
    }
    if powers := powers_of(state.rules, fighter):
        seen["powers"] = [power.name for power in powers]
    return seen


def _pending(state: State) -> PendingView | None:
    if not state.pending:
        return None
    more = step.in_view() if isinstance(step := state.agenda[0], Question) else {}
    return cast(
        PendingView, {"kind": state.pending.kind, "fighter": state.fighters[state.pending.fighter].name, **more}
    )


def view(state: State, events: list[dict[str, Any]]) -> View:
    fighters, pending = state.fighters, state.pending
    return {
        "revision": state.revision,
        "round": state.round,
        "turn": fighters[state.current.fighter].name if state.current else None,
        "order": [fighters[key].name for key in state.order],
        "winner": None if pending else state.winner,
        "pending": _pending(state),
        "fighters": {fighter.name: _fighter(state, fighter) for fighter in fighters.values()},
        "events": events,
    }
