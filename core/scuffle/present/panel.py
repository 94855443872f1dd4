"""A fight as the panel shows it. `panel/types.d.ts` describes the same for JavaScript."""

from collections import Counter
from collections.abc import Sequence

from scuffle.engine import acting
from scuffle.engine.actions import Attack, Next, Wrestle
from scuffle.formats import write_stored
from scuffle.model import DEAD, FISTS, Entry, Fighter, Rules, State
from scuffle.names import fold
from scuffle.present import actions, advice, offers, powers, tracker
from scuffle.present.plan import plan
from scuffle.present.preview import labelled
from scuffle.present.recovery import aid_on_turn, bleeding, recovery
from scuffle.present.values import Json
from scuffle.rules import gunpoint, hooks
from scuffle.rules.sides import are_foes
from scuffle.session.viewer import Veiled
from scuffle.words import say, term


def overview(state: State, lang: str, *, gm: bool, latest: Sequence[Entry] = (), since: int | None = None) -> Json:
    """The part of a screen that does not depend on whom a player plays, so that a table of players can share it.

    `latest` are the events just played. `since` is where their command began, before its dice and answers.
    """
    conditions = tracker.conditions(state, lang)
    return {
        "revision": state.revision,
        "title": state.name,
        "notes": state.notes,
        "status": tracker.status(state, lang),
        "winner": None if state.pending else state.winner,
        "rules": write_stored(Rules, state.rules),
        "rows": [
            _row(state, fighter, place, lang) | {"conditions": conditions[fighter.key]}
            for place, fighter in enumerate(_listed(state), 1)
        ],
        "question": advice.question(state, lang),
        "bleeding": bleeding(state, lang) if gm else None,
        "suggestions": offers.suggestions(state, lang, latest) if gm else [],
        "tools": actions.tools(state, lang) if gm else [],
        "reminders": offers.reminders(state, latest) if gm else [],
        "latest": since or (latest[0]["seq"] if latest else None),
    }


def with_controls(shown: Json, state: State, lang: str, *, gm: bool, plays: Sequence[int]) -> Json:
    """An `overview` with what this viewer can press. A player `plays` the fighters with these keys."""
    own = state.fighters.keys() if gm else plays
    current = state.turn and state.fighters[state.turn.fighter].name
    may_go_next = Next.choices(state)["target"] if gm or state.passer in plays else ()
    return shown | {
        "rows": [
            row | {"powers": powers.out_of_turn(state, fighter, lang, gm=gm) if fighter.key in own else []}
            for row, fighter in zip(shown["rows"], _listed(state), strict=True)
        ],
        "turn": _turn(state, lang, gm) if state.awaited and state.awaited.key in own else None,
        "recovery": recovery(state, lang, None if gm else plays) if state.winner and not state.pending else None,
        "may_go_next": [name for name in may_go_next if name != current],
    }


def _listed(state: State) -> list[Fighter]:
    bystanders = [fighter for fighter in state.fighters.values() if fighter.side == "bystanders" and fighter.name]
    return [*(state.fighters[key] for key in state.order), *bystanders]


def _row(state: State, fighter: Fighter, place: int, lang: str) -> Json:
    in_order, known = fighter.side != "bystanders", not isinstance(fighter, Veiled)
    health = {"pool": fighter.health, "rating": fighter.rating("health"), "floor": DEAD, "wound": fighter.wound}
    watched = (fighter.in_hand.ability, "stability", *powers.pools_to_watch(state, fighter))
    return {
        "name": fighter.name,
        "id": fighter.id,
        "side": fighter.side,
        "place": place if in_order else None,
        "reason": tracker.reason(state, fighter, lang) if in_order else "",
        "current": state.current is not None and state.current.fighter == fighter.key,
        "conscious": fighter.conscious,
        "active": fighter.active,
        "hidden": fighter.hidden,
        "weapon": term("weapon", fighter.in_hand.name, lang),
        "notes": fighter.notes,
        "health": health if known else None,
        "defence": tracker.defence(state, fighter, lang) if known else None,
        "nature": tracker.nature(fighter, lang) if known else [],
        "carried": _carried(fighter, lang) if known else [],
        "pools": [
            {"ability": name, "label": term("ability", name, lang), "pool": pool}
            | {"rating": fighter.rating(name), "bonus": fighter.bonus(name)}
            | {"matters": name in watched or pool != fighter.rating(name)}
            for name, pool in fighter.pools.items()
            if name != "health"
        ],
    }


def _carried(fighter: Fighter, lang: str) -> list[Json]:
    """Weapons of one name are counted as `give` and `drop` count them, from the one in hand."""
    found, counts = [], Counter[str]()
    for index in dict.fromkeys((fighter.hand, *range(len(fighter.weapons)))):
        if (weapon := fighter.weapon(index)) != FISTS:
            counts[fold(weapon.name)] += 1
            value, label, which = weapon.name, term("weapon", weapon.name, lang), counts[fold(weapon.name)]
            if which > 1:
                value, label = f"{value}\n{which}", say("form.spare", lang, weapon=label, number=which - 1)
            found.append({"value": value, "label": label, "weapon": weapon.name, "which": which})
    return found


def _turn(state: State, lang: str, gm: bool) -> Json | None:
    if not (legal := acting.open_actions(state)) or isinstance(fighter := state.acting, Veiled):
        return None
    # The attack has a form of its own, which offers the wrestle too.
    attack, wrestle = legal.pop(Attack, {}), legal.pop(Wrestle, {}).get("target", ())
    # Each power has a button of its own.
    legal = {action: choices for action, choices in legal.items() if action.do != "use"}
    others = [one for one in state.fighters.values() if one is not fighter and one.name]
    targets, stopped = set(attack.get("target", ())), hooks.stopped_by(state.rules, fighter)
    return {
        "fighter": fighter.name,
        "automatic": gm and fighter.side == "opponents",
        "plan": plan(state, lang) if gm else None,
        "stopped": stopped and say("plan.loses_turn", lang, name=fighter.name, effect=stopped),
        "moves": [one for kind, choices in legal.items() if (one := actions.move(state, kind, choices, lang, gm=gm))],
        "powers": powers.in_turn(state, lang, gm=gm),
        "targets": [{"name": f.name, "likely": are_foes(fighter, f) and f.active} for f in others if f.name in targets],
        "weapons": labelled("weapon", attack.get("weapon", ()), lang),
        "wrestle": wrestle,
        # Whether an owner has noticed is the GM's call.
        "wrestle_unaware": [
            other.name
            for other in others
            if gm and attack and not other.fled and other.name not in wrestle
            if any(weapon.is_pistol for weapon in other.weapons) and not gunpoint.must_charge(state, fighter, other)
        ],
        "aid": aid_on_turn(state, lang),
    }
