"""What a line may leave unsaid, though its command needs it: who heals, how far off a captive is, a group's places.

Each function takes the commands as they were read, one for each target, and gives those that are played.
"""

from collections.abc import Callable

from scuffle import present
from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State, role_of
from scuffle.rules import aid_takes_a_turn, as_helper, is_dying, treatment
from scuffle_cli.interactive.parsing.typed import Json

# The required fields that a line need not give.
FIELDS = {"aid": ("healer", "points")}


def _best_healer(state: State, target: Fighter, role: str) -> Fighter:
    """The friend with the most points. The patient treats themselves only if nobody else can."""
    if aid_takes_a_turn(state):
        return state.acting
    friends = (one for one in state.fighters.values() if one.side in (target.side, "investigators"))
    willing = (one for one in friends if as_helper(state, one).active)
    able = [(one, pool) for one in willing if (pool := one.pool(one.ability_for(role) or ""))]
    if not able:
        raise ScuffleError("bad_target.no_healer", ability=role)
    return max(able, key=lambda healer: (healer[0] is not target, healer[1]))[0]


def _aid(state: State, commands: list[Json], role: str = "medic") -> list[Json]:
    """With no number, as many points as do any good."""
    (said,) = commands
    role, target = role_of(name := said.get("ability", role)) or role, state.find(said["target"])
    healer = state.find(said["healer"]) if "healer" in said else _best_healer(state, target, role)
    name = healer.ability_called(name)
    command = said | {"healer": healer.name, "ability": name}
    if role_of(name) != role or (healer is target and role == "shrink"):
        return [command | {"points": 0}]  # The core says why not.
    if not healer.pool(name):
        raise ScuffleError("overspend.no_aid", name=healer.name, ability=name)
    # Aid that does no good is refused here, since the core would accept it and use up the healer's turn.
    points = said.get("points", str(healer.pool(name)))
    if points.isdecimal() and not treatment(healer, target, name, int(points[:9])).points:
        is_too_few = role == "medic" and is_dying(target)
        raise ScuffleError("bad_target.too_few" if is_too_few else "bad_target.no_good", name=target.name)
    return [command | {"points": points}]


def _drop(state: State, commands: list[Json]) -> list[Json]:
    """Those of a crowd with empty hands have nothing to drop."""
    return [one for one in commands if "weapon" in one or not state.find(one["target"]).in_hand.is_inborn]


def _gunpoint(state: State, commands: list[Json]) -> list[Json]:
    """A crowd does not include the holder. Only those of it who are held can be let go."""
    holder, kept = state.find(commands[0]["holder"]), []
    held = {hold.captive for hold in state.holds if hold.holder == holder.key}
    for command in commands:
        captive = state.find(command["target"])
        if command["distance"] == "nearby":
            command["distance"] = present.metres_apart(state, holder, captive)
        if captive is not holder and (command["distance"] is not None or captive.key in held):
            kept.append(command)
    return kept


def _move(state: State, commands: list[Json]) -> list[Json]:
    """A group ends up side by side, in the order that it had."""
    now, start = {state.fighters[key].name: at for at, key in enumerate(state.order, 1)}, commands[0]["position"]
    if not (start.isdecimal() and 0 < int(start[:9]) <= len(now)):
        return commands[:1]
    names = sorted((one["target"] for one in commands), key=lambda name: now.get(name, 0))
    moves = list(enumerate(names, min(int(start), len(now) - len(names) + 1)))
    # In this sequence, no move shifts one that is already made.
    down = [(to, name) for to, name in moves if to > now.get(name, 0)]
    return [{"target": name, "position": to} for to, name in (*reversed(down), *moves[len(down) :])]


# By verb. If one gives no command, those that were read are played, so that the core says what is wrong.
FILL_IN: dict[str, Callable[[State, list[Json]], list[Json]]] = {
    "aid": _aid,
    "calm": lambda state, commands: _aid(state, commands, "shrink"),
    "drop": _drop,
    "gunpoint": _gunpoint,
    "move": _move,
}
