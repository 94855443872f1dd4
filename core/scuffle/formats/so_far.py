"""An encounter's `so_far`: what play has left on the fighters, and no field of a fighter can say.

An export writes it, so that the file plays on as the save does. It names fighters, since a file has no keys.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from scuffle.engine.roster import handles_of
from scuffle.errors import Path
from scuffle.formats.shapes import shape_of
from scuffle.model import Fighter, Hold, State
from scuffle.model.encounter import FighterSoFar, HoldEntry, SoFar
from scuffle.model.report import Report
from scuffle.names import fold
from scuffle.rules import gunpoint, health
from scuffle.rules.optional.effects import FRESH, GRIPS
from scuffle.rules.optional.powers.buying import USED
from scuffle.rules.optional.scares import SUFFERED, WORST

Json = dict[str, Any]


def is_woken(fighter: Fighter) -> bool:
    """Whether they are awake at a Health at which a file alone would have them unconscious (H4)."""
    return fighter.conscious and health.falls_with_no_roll(fighter)


def written(state: State) -> Json:
    """A fight that is decided has ended its scene, so its scares and its first losses of Health are left out."""
    goes_on, names = state.winner is None, {key: fighter.name for key, fighter in state.fighters.items()}
    marks = {
        fighter.name: FighterSoFar(
            woken=is_woken(fighter),
            engaged_with=names.get(fighter.closed_on or 0),
            tests_rolled=fighter.tests_rolled,
            grips={effect: names[source] for effect, source in GRIPS.of(fighter)},
            fresh=FRESH.of(fighter),
            lost_health=goes_on and fighter.health_before_loss is not None,
            used=dict(USED.of(fighter) if goes_on else ()),
            worst_scare=WORST.of(fighter) * goes_on,
            scared_for=SUFFERED.of(fighter) * goes_on,
        )
        for fighter in state.fighters.values()
    }
    so_far = SoFar(
        fighters={name: own for name, own in marks.items() if own != FighterSoFar()},
        holds=[HoldEntry(holder=names[h.holder], target=names[h.captive], distance=h.distance) for h in state.holds],
        worst_scare=WORST.of(state) * goes_on,
    )
    return dict(shape_of(SoFar).write(so_far))


def restore(state: State, so_far: SoFar, report: Report) -> None:
    """On a state that is still being built. A fighter may have been edited out of the file, which is only a warning."""
    handles, missing = handles_of(state.fighters.values()), set[str]()

    def called(name: str, path: Path) -> Fighter | None:
        key = handles.get(name) or handles.get(fold(name))
        if key is None and name not in missing:
            missing.add(name)
            report.warn("unknown_fighter.so_far", ("so_far", *path), name=name)
        return state.fighters[key] if key else None

    WORST.put(state, so_far.worst_scare)
    for name, own in so_far.fighters.items():
        path = ("fighters", name)
        if not (fighter := called(name, path)):
            continue
        fighter.conscious |= own.woken and not fighter.dead
        fighter.tests_rolled = own.tests_rolled
        if own.engaged_with and (other := called(own.engaged_with, path)) and other is not fighter:
            fighter.closed_on = other.key
        if own.lost_health:
            fighter.health_before_loss = fighter.rating("health") if fighter.aid_limit is None else fighter.aid_limit
        sources = ((effect, called(source, path)) for effect, source in own.grips.items())
        GRIPS.put(fighter, tuple((effect, source.key) for effect, source in sources if source))
        USED.put(fighter, tuple(sorted(own.used.items())))
        FRESH.put(fighter, own.fresh)
        WORST.put(fighter, own.worst_scare)
        SUFFERED.put(fighter, own.scared_for)
    holds: dict[tuple[int, int], Hold] = {}
    for index, entry in enumerate(so_far.holds):
        holder, captive = called(entry.holder, ("holds", index)), called(entry.target, ("holds", index))
        if not (holder and captive):
            continue
        hold = Hold(holder.key, captive.key, entry.distance)
        if holder is captive or holder.in_hand.kind != "firearm" or gunpoint.has_lapsed(state, hold):
            report.warn("not_held.so_far", ("so_far", "holds", index), holder=holder.name, fighter=captive.name)
        else:
            holds[holder.key, captive.key] = hold
    state.holds = tuple(holds.values())


def renamed(so_far: Mapping[str, Any], now_called: Callable[[str], str]) -> Json:
    """The same, for fighters who have taken other names."""

    def marks(own: Json) -> Json:
        foe = {"engaged_with": now_called(own["engaged_with"])} if own.get("engaged_with") else {}
        grips = {effect: now_called(source) for effect, source in own.get("grips", {}).items()}
        return own | foe | ({"grips": grips} if grips else {})

    fighters = {now_called(name): marks(own) for name, own in so_far.get("fighters", {}).items()}
    holds = [hold | {role: now_called(hold[role]) for role in ("holder", "target")} for hold in so_far.get("holds", ())]
    return {**so_far, "fighters": fighters, "holds": holds}


def combined(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> Json:
    """Of two encounters that become one."""
    whole = {
        "fighters": ours.get("fighters", {}) | theirs.get("fighters", {}),
        "holds": [*ours.get("holds", ()), *theirs.get("holds", ())],
        "worst_scare": max(ours.get("worst_scare", 0), theirs.get("worst_scare", 0)),
    }
    return {key: value for key, value in whole.items() if value}


def only_woken(so_far: Mapping[str, Any], names: Iterable[str]) -> Json:
    """All that goes on with these fighters to another scene (Y4)."""
    woken = {name: {"woken": True} for name in names if so_far.get("fighters", {}).get(name, {}).get("woken")}
    return {"fighters": woken} if woken else {}
