"""Wounds, the state of mind and lasting effects, as statuses on a token. The first two use the system's own ids."""

from scuffle.formats import outlasts_scene
from scuffle.rules import STABILITY, STOCK, borne, mind, stability_of
from scuffle.words import term
from scuffle_bridge.foundry import marks, pools
from scuffle_bridge.foundry.effect_ids import CUSTOM, status_of
from scuffle_bridge.foundry.linked import PLAYERS, LinkedFight
from scuffle_bridge.foundry.pairs import Pair, Values, pairs
from scuffle_bridge.foundry.snapshot import Combatant, Json

_WOUNDS = {"hurt": "hurt", "serious": "seriouslyWounded"}
_MINDS = {"shaken": "shaken", "broken": "shattered", "lost": "gone"}


def _effects(pair: Pair) -> dict[str, str]:
    """Status ids to the names of the effects that the fighter bears."""
    return {status_of(effect.name): effect.name for effect in borne(pair.fighter)}


def lapsing(fight: LinkedFight) -> list[Json]:
    """For when the combat is ended: these end with the scene (Y4), and the next fight would start them again."""
    return [
        pair.write("status", status=status_of(effect.name), on=False, sheet=pair.combatant.sheet)
        for pair in pairs(fight)
        for effect in borne(pair.fighter)
        if pair.has_own_sheet and not outlasts_scene(effect)
    ]


def _agreed(pair: Pair) -> list[str]:
    return [key.removeprefix("status:") for key, on in pair.link.agreed.items() if key.startswith("status:") and on]


def as_found(combatant: Combatant, agreed: Values) -> Values:
    """Agrees on whatever a token shows, so that the fight's own statuses are written over it."""
    shown = {f"status:{status}": True for status in combatant.statuses if status in STOCK}
    return {
        key: key.removeprefix("status:") in combatant.statuses for key in agreed if key.startswith("status:")
    } | shown


def take_up(pair: Pair) -> None:
    """An effect's status taken off by hand ends it, and a stock one put on starts it. Wounds and minds only follow."""
    if not pair.has_own_sheet:
        return
    fight, target, shown = pair.fight, [pair.combatant.id], pair.combatant.statuses
    agreed = _agreed(pair)
    for status in dict.fromkeys([*agreed, *shown]):
        on, effects = status in shown, _effects(pair)
        if on == (status in agreed) or (on and status not in effects and status not in STOCK):
            continue
        if on != (status in effects):
            if fight.state.pending:
                continue
            ending = {"do": "end_effect", "name": effects.get(status)}
            fight.try_to_play({"targets": target} | ({"do": "effect", "effect": status} if on else ending))
        pair.link.agreed[f"status:{status}"] = on
    pair.link.agreed = {key: on for key, on in pair.link.agreed.items() if on or not key.startswith("status:")}
    if (state := _mind(pair)) in _MINDS and _MINDS[state] in shown:
        pair.link.agreed[f"status:{_MINDS[state]}"] = True


def _mind(pair: Pair) -> str:
    """As far as players may know it: of a foe, only that their mind is lost."""
    state = mind(pair.fight.state.rules, pair.fighter)
    return state if state in ("steady", "lost") or pair.key in pair.fight.viewer(PLAYERS).knows else "steady"


def _minds_to_keep(pair: Pair) -> list[str]:
    """Those of the statuses that are ours to put right now."""
    system, ability = pair.fight.snapshot.settings.system, stability_of(pair.fighter)
    playing = ability and STABILITY.of(pair.fight.state.rules)
    if not system.keeps_minds or pair.mapped.side != "investigators":
        return [status for status in _MINDS.values() if playing or status in _agreed(pair)]
    # The system keeps them. One that it has missed is made up for later, if it would have shown what we would.
    if not (ability and playing and system.has_our_minds) or pair.combatant.settling:
        return []
    written = pools.on_sheet(pair).get(f"pool:{ability}") == pair.fighter.pools[ability]
    return [*_MINDS.values()] if written and pair.key in pair.fight.viewer(PLAYERS).knows else []


def writes(pair: Pair) -> list[Json]:
    if not pair.has_own_sheet:
        return []
    settings, shown, agreed = pair.fight.snapshot.settings, pair.combatant.statuses, _agreed(pair)
    effects = _effects(pair)
    wanted = {status: term("effect", name, settings.lang) for status, name in effects.items()}
    for state, ids in ((pair.fighter.wound, _WOUNDS), (_mind(pair), _MINDS)):
        if state in ids:
            wanted[ids[state]] = term("condition", state, settings.lang)
    swapping = marks.system_will_swap(pair) or (settings.system.keeps_wounds and pair.combatant.settling)
    ours = [*([] if swapping else _WOUNDS.values()), *_minds_to_keep(pair)]
    # An effect's status that is not as last agreed is an edit, waiting on a question.
    ours += [status for status in (*effects, *STOCK) if (status in shown) == (status in agreed)]
    ours += [status for status in shown if status.startswith(CUSTOM)]
    return [
        pair.write("status", status=status, on=on, name=wanted.get(status), values={f"status:{status}": on})
        for status in dict.fromkeys(ours)
        if (on := status in wanted) != (status in shown)
    ]
