"""A fight as the panel shows it. `panel/types.d.ts` describes the same for JavaScript."""

from collections.abc import Sequence
from typing import Any

from scuffle.engine.actions import Flee, Next
from scuffle.formats import ANY_COMMAND, write_stored
from scuffle.model import DEAD, Entry, Fighter, Rules, State
from scuffle.present import advice, offers, tracker
from scuffle.present.preview import for_test, labelled
from scuffle.present.recovery import aid_on_turn, bleeding, recovery
from scuffle.rules import gunpoint, hooks
from scuffle.rules.optional.breaking_free import BreakFree
from scuffle.rules.optional.effects import borne
from scuffle.rules.sides import are_foes
from scuffle.session.moves import options
from scuffle.session.viewer import Veiled
from scuffle.words import say, term

Json = dict[str, Any]


def screen(
    state: State,
    lang: str,
    *,
    gm: bool = True,
    latest: Sequence[Entry] = (),
    since: int | None = None,
    plays: Sequence[int] = (),
) -> Json:
    """`latest` are the events just played. `since` is where their command began, before its dice and answers.

    A player `plays` the fighters with these keys.
    """
    bystanders = [key for key, fighter in state.fighters.items() if fighter.side == "bystanders" and fighter.name]
    conditions, current = tracker.conditions(state, lang), state.turn and state.fighters[state.turn.fighter].name
    return {
        "revision": state.revision,
        "title": state.name,
        "notes": state.notes,
        "status": tracker.status(state, lang),
        "winner": None if state.pending else state.winner,
        "rules": write_stored(Rules, state.rules),
        "rows": [
            _row(state, state.fighters[key], place, lang) | {"conditions": conditions[key]}
            for place, key in enumerate((*state.order, *bystanders), 1)
        ],
        "question": advice.question(state, lang),
        "turn": _turn(state, lang, gm),
        "recovery": recovery(state, lang, None if gm else plays) if state.winner and not state.pending else None,
        "bleeding": bleeding(state, lang) if gm else None,
        "suggestions": offers.suggestions(state, lang) if gm else [],
        "reminders": offers.reminders(state, latest) if gm else [],
        "may_go_next": [name for name in Next.choices(state)["target"] if name != current],
        "latest": since or (latest[0]["seq"] if latest else None),
    }


def _row(state: State, fighter: Fighter, place: int, lang: str) -> Json:
    in_order, known = fighter.side != "bystanders", not isinstance(fighter, Veiled)
    health = {"pool": fighter.health, "rating": fighter.rating("health"), "floor": DEAD, "wound": fighter.wound}
    return {
        "name": fighter.name,
        "id": fighter.id,
        "side": fighter.side,
        "place": place if in_order else None,
        "reason": tracker.reason(state, fighter, lang) if in_order else "",
        "current": state.current is not None and state.current.fighter == fighter.key,
        "active": fighter.active,
        "weapon": term("weapon", fighter.in_hand.name, lang),
        "notes": fighter.notes,
        "health": health if known else None,
        "defence": tracker.defence(state, fighter, lang) if known else None,
        "nature": tracker.nature(fighter, lang) if known else [],
        "effects": labelled("effect", tuple(effect.name for effect in borne(fighter)), lang),
        "pools": [
            {"ability": name, "label": term("ability", name, lang), "pool": pool}
            | {"rating": fighter.rating(name), "bonus": fighter.bonus(name)}
            | {"matters": name in (fighter.in_hand.ability, "stability") or pool != fighter.rating(name)}
            for name, pool in fighter.pools.items()
            if name != "health"
        ],
    }


def _turn(state: State, lang: str, gm: bool) -> Json | None:
    moves = options(state)
    if moves is None or isinstance(fighter := state.acting, Veiled):
        return None
    others, targets = [f for f in state.fighters.values() if f is not fighter and f.name], set(moves.targets)
    holders = {hold: state.fighters[hold.holder].name for hold in gunpoint.holds_on(state, fighter)}
    # A holder who cannot be seen cannot be named, so is charged only as "whoever it is".
    holders = {hold: name for hold, name in holders.items() if name} or dict([*holders.items()][:1])
    flight = for_test(state, Flee().tested(state), lang)
    if len(others) + 1 < len(state.fighters):
        # The Difficulty counts the foes that cannot be seen.
        blind = advice.blind_choices(flight["most"])
        flight = {**flight, "summary": term("ability", "athletics", lang), "choices": blind, "spend": 0}
    stopped = hooks.stopped_by(state.rules, fighter)
    return {
        "fighter": fighter.name,
        "automatic": gm and fighter.side == "opponents",
        "plan": advice.plan(state, lang) if gm else None,
        "actions": moves.actions,
        "stopped": stopped and say("plan.loses_turn", lang, name=fighter.name, effect=stopped),
        "targets": [{"name": f.name, "likely": are_foes(fighter, f) and f.active} for f in others if f.name in targets],
        "weapons": labelled("weapon", moves.weapons, lang),
        "switch_to": labelled("weapon", moves.switch_to, lang),
        "charges": [
            {"holder": name, "warning": advice.charge_warning(state, hold, lang)}
            for hold, name in holders.items()
            if moves.charge
        ],
        "wrestle": moves.wrestle,
        # Whether an owner has noticed is the GM's call.
        "wrestle_unaware": [
            other.name
            for other in others
            if gm and moves.attacks_left and not other.fled and other.name not in moves.wrestle
            if any(weapon.is_pistol for weapon in other.weapons) and not gunpoint.must_charge(state, fighter, other)
        ],
        "flee": flight,
        "aid": aid_on_turn(state, lang) if "aid" in moves.actions else [],
        "ways_out": [
            {
                "label": say("plan.break_free", lang, effect=way.name),
                "command": write_stored(ANY_COMMAND, way),
            }
            | {**for_test(state, way.tested(state), lang)}
            for way in (BreakFree(name=name) for name in BreakFree.choices(state)["name"])
        ],
    }
