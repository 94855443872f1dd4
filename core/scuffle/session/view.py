"""The public view of a fight: what `scuffle fight --json` prints."""

from typing import Any, TypedDict

from scuffle.model import Fighter, Side, State, Winner, Wound
from scuffle.rules.optional.effects import borne
from scuffle.rules.optional.stability import Mind, mind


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


class PendingView(TypedDict):
    kind: str
    fighter: str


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
    return {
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


def view(state: State, events: list[dict[str, Any]]) -> View:
    fighters, pending = state.fighters, state.pending
    return {
        "revision": state.revision,
        "round": state.round,
        "turn": fighters[state.current.fighter].name if state.current else None,
        "order": [fighters[key].name for key in state.order],
        "winner": None if pending else state.winner,
        "pending": {"kind": pending.kind, "fighter": fighters[pending.fighter].name} if pending else None,
        "fighters": {fighter.name: _fighter(state, fighter) for fighter in fighters.values()},
        "events": events,
    }
