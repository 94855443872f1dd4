"""Lasting effects, wounds and the state of mind, as statuses on a token. The last two use the system's own ids."""

from scuffle.formats import outlasts_scene
from scuffle.rules import STABILITY, STOCK, borne, mind, stability_of
from scuffle.words import term
from scuffle_bridge.foundry.play.fight import PLAYERS, LinkedFight
from scuffle_bridge.foundry.sync import marks, points
from scuffle_bridge.foundry.sync.pairs import Field, Pair, Values, pairs
from scuffle_bridge.foundry.world.snapshot import Json
from scuffle_bridge.foundry.world.status_ids import CUSTOM, status_of

# Status ids to our own words for them.
_WOUNDS = {"hurt": "hurt", "seriouslyWounded": "serious"}
_MINDS = {"shaken": "shaken", "shattered": "broken", "gone": "lost"}


def _effects(pair: Pair) -> dict[str, str]:
    """Status ids to the names of the effects that the fighter bears."""
    return {status_of(effect.name): effect.name for effect in borne(pair.fighter)}


def _effects_on_token(pair: Pair) -> Values:
    if not pair.keeps_statuses or pair.is_outlived:
        return {}
    shown = pair.combatant.statuses
    ours = [key.removeprefix("status:") for key in pair.link.synced if key.startswith("status:")]
    ours += [*_effects(pair), *(status for status in shown if status in STOCK or status.startswith(CUSTOM))]
    return {f"status:{status}": status in shown for status in ours}


def _effects_in_fight(pair: Pair) -> Values:
    return {key: key.removeprefix("status:") in _effects(pair) for key in _effects_on_token(pair)}


def _take_up_effects(pair: Pair, edits: Values) -> None:
    """An effect's status taken off by hand ends it, and a stock effect's put on starts it."""
    for key, on in edits.items():
        status, targets = key.removeprefix("status:"), [pair.combatant.id]
        if on and status in STOCK:
            pair.fight.try_to_play({"do": "effect", "targets": targets, "effect": status})
        elif not on:
            pair.fight.try_to_play({"do": "end_effect", "targets": targets, "name": _effects(pair).get(status)})


def _write(pair: Pair, due: Values) -> list[Json]:
    """Foundry needs a name for a status that it does not know yet."""
    lang, effects, conditions = pair.fight.snapshot.settings.lang, _effects(pair), _WOUNDS | _MINDS
    names = {status: term("effect", name, lang) for status, name in effects.items()}
    names |= {status: term("condition", word, lang) for status, word in conditions.items()}
    return [pair.status(status := key.partition(":")[2], on, name=names.get(status)) for key, on in due.items()]


EFFECTS = Field(_effects_on_token, _effects_in_fight, _take_up_effects, _write, blank=False)


def _is_known(pair: Pair) -> bool:
    return pair.key in pair.fight.viewer(PLAYERS).knows


def _minds_to_keep(pair: Pair) -> list[str]:
    """Those of the statuses that are ours to put right now."""
    system, ability = pair.fight.snapshot.settings.system, stability_of(pair.fighter)
    playing = ability and STABILITY.of(pair.fight.state.rules)
    if not system.keeps_minds or pair.mapped.side != "investigators":
        return [status for status in _MINDS if playing or pair.link.synced.get(f"shown:{status}")]
    # The system keeps them. One that it has missed is made up for later, if it would have shown what we would.
    if not (ability and playing and system.has_our_minds) or pair.combatant.settling:
        return []
    is_written = points.abilities_of(pair.mapped).get(f"pool:{ability}") == pair.fighter.pools[ability]
    return [*_MINDS] if is_written and _is_known(pair) else []


def _conditions_on_token(pair: Pair) -> Values:
    system_keeps = pair.fight.snapshot.settings.system.keeps_wounds
    is_swapping = marks.system_will_swap(pair) or (system_keeps and pair.combatant.settling)
    ours = [*([] if is_swapping else _WOUNDS), *_minds_to_keep(pair)] if pair.keeps_statuses else []
    return {f"shown:{status}": status in pair.combatant.statuses for status in ours}


def _conditions_in_fight(pair: Pair) -> Values:
    """Of a foe's mind, players may know only that it is lost."""
    state = mind(pair.fight.state.rules, pair.fighter)
    states = pair.fighter.wound, state if state in ("steady", "lost") or _is_known(pair) else "steady"
    return {f"shown:{status}": word in states for status, word in (_WOUNDS | _MINDS).items()}


CONDITIONS = Field(_conditions_on_token, _conditions_in_fight, write=_write, blank=False)


def lapsing(fight: LinkedFight) -> list[Json]:
    """The writes that take off the effects which end with the scene (Y4). The next fight would start them again."""
    return [
        pair.status(status_of(effect.name), False)
        for pair in pairs(fight)
        for effect in borne(pair.fighter)
        if pair.keeps_statuses and not outlasts_scene(effect)
    ]
