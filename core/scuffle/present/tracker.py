"""Words about the present: why each fighter stands where they do, their conditions, and the fight's status."""

from collections import defaultdict

from scuffle.model import FISTS, Fighter, Lead, State, Weapon, as_json
from scuffle.model.agenda import total
from scuffle.present.power_sentence import power_sentence
from scuffle.present.recovery import time_left
from scuffle.present.values import in_words, listed
from scuffle.rules import attack, hooks, recovery
from scuffle.rules.optional.powers.power import POWERS
from scuffle.rules.rule import Rule
from scuffle.session.viewer import Veiled
from scuffle.words import plain, say, term

_RULE_OF_PLACE = {
    "sorted": "O1", "joined": "O4", "acted": "O5", "surprised": "S1", "moved": "O8", "seat": "G4", "target": "G5",
    "jumped": "K3",
}  # fmt: skip


def _lead(lead: Lead, fighter: Fighter, lang: str) -> str:
    place = say("place.first" if fighter.side == lead.side else "place.second", lang)
    if lead.ability is None:
        return f"{place} {say('place.lead.surprise', lang)}"
    own, other = (lead.best_investigator, lead.best_opponent)[:: 1 if fighter.side == "investigators" else -1]
    ratings = say("place.lead.rating", lang, ability=lead.ability, own=own, other=other)
    return f"{place} ({ratings})" if lead.ability else place


def reason(state: State, fighter: Fighter, lang: str) -> str:
    """Why this place in the order."""
    placing, rule = fighter.placing, _RULE_OF_PLACE[fighter.placing.why]
    parts = [_lead(state.lead, fighter, lang)] if state.lead else []
    if placing.why in ("seat", "target"):
        parts.append(
            say("place.no_target" if placing.seat is None else f"place.{placing.why}", lang, seat=placing.seat)
        )
    elif placing.why != "sorted":
        parts.append(say("place.caught" if placing.why == "surprised" else f"place.{placing.why}", lang))
        rule = {"O4": "G6", "O8": "G7"}.get(rule, rule) if state.lead else rule
    if placing.ability:
        facts = {
            "surprised": placing.surprised,
            placing.late: placing.late,
            "ready" if placing.ready else "unready": True,
            "shoots": placing.shoots,
        }
        parts += [say(f"place.{fact}", lang) for fact, holds in facts.items() if holds]
        if not isinstance(fighter, Veiled):
            parts.append(say("place.rating", lang, ability=placing.ability, rating=placing.rating))
        if placing.tie:
            parts.append(say(f"place.tie.{placing.tie}", lang, value=placing.tie_value))
    return f"{', '.join(parts)} ({rule})"


def order_lines(state: State, lang: str) -> list[str]:
    fighters = enumerate((state.fighters[key] for key in state.order), 1)
    return [f"{place}. {plain(fighter.name)}: {reason(state, fighter, lang)}" for place, fighter in fighters]


def conditions(state: State, lang: str) -> dict[int, list[str]]:
    """What anyone at the scene could tell about each fighter."""
    fighters, found = state.fighters, {key: _own_conditions(state, one, lang) for key, one in state.fighters.items()}
    names = {key: fighter.name or say("event.someone", lang) for key, fighter in fighters.items()}
    captives, engaged = defaultdict[int, list[str]](list), defaultdict[int, dict[int, str]](dict)
    for hold in state.holds:
        found[hold.captive].append(say("condition.held", lang, name=names[hold.holder], distance=hold.distance))
        captives[hold.holder].append(names[hold.captive])
    for key, fighter in fighters.items():
        if (other := fighter.closed_on) is not None and fighter.active and fighters[other].active:
            engaged[key][other], engaged[other][key] = names[other], names[key]
    for key, held in captives.items():
        found[key].append(say("condition.holds", lang, name=held))
    for key, others in engaged.items():
        found[key].append(say("condition.engaged", lang, name=[*others.values()]))
    return found


def _own_conditions(state: State, fighter: Fighter, lang: str) -> list[str]:
    if fighter.dead or fighter.fled:
        return [say("condition.dead" if fighter.dead else "condition.fled", lang)]
    flags = {
        fighter.wound: fighter.wound != "none",
        "stabilised": fighter.stabilised and fighter.wound == "serious",
        "unconscious": not fighter.conscious,
        "hidden": fighter.hidden,
        "surrendered": fighter.surrendered,
        "restrained": fighter.restrained,
        "surprised": fighter.active and state.is_surprised(fighter),
        "unready": fighter.active and not fighter.in_hand.is_ready,
        fighter.cover: fighter.cover != "partial",
    }
    found = [say(f"condition.{flag}", lang) for flag, holds in flags.items() if holds]
    if fighter.side == "investigators" and recovery.is_dying(fighter) and not isinstance(fighter, Veiled):
        found.append(say("condition.bleeding", lang, time=time_left(fighter, lang)))
    phrases = (one for rule in hooks.hooked(state.rules, Rule.conditions) for one in rule.conditions(state, fighter))
    found += [say(key, lang, **details) for key, details in phrases]
    return [*found, say("condition.range", lang, band=fighter.range)] if fighter.range else found


def defence(state: State, fighter: Fighter, lang: str) -> str:
    """Hit Threshold before cover and surprise, and any armour."""
    parts = [say("condition.threshold", lang, points=total(attack.base_threshold(state, fighter)))]
    parts += [say("condition.armor", lang, points=in_words("armor", fighter.armor, lang))] if fighter.armor else []
    return ", ".join(parts)


def nature(fighter: Fighter, lang: str, but: str = "") -> list[str]:
    """What the optional rules know of a fighter, besides their conditions."""
    fields = {field.name: field.of(fighter) for field in hooks.TRAITS if not field.players}
    fields = {"routine": fighter.routine, **fields, "tactics": fighter.tactics}
    return listed({name: as_json(value) for name, value in fields.items() if as_json(value) and name != but}, lang)


def _weapon(weapon: Weapon, lang: str) -> str:
    more = listed({field.name: as_json(value) for field in hooks.PROPERTIES if (value := weapon.has(field))}, lang)
    return f"{term('weapon', weapon.name, lang)} {weapon.modifier:+}" + f" ({'; '.join(more)})" * bool(more)


def sheet(state: State, fighter: Fighter, lang: str, *, with_powers: bool = True) -> list[str]:
    """A fighter in full: name, abilities, defence, weapons, nature, and a line for each power."""
    abilities = []
    for name, pool in fighter.pools.items():
        rating, bonus = fighter.rating(name), fighter.bonus(name)
        points = str(rating) if pool == rating else f"{pool}/{rating}"
        abilities.append(f"{term('ability', name, lang)} {points}" + (f" {bonus:+}" if bonus else ""))
    arms = ", ".join(_weapon(weapon, lang) for weapon in fighter.weapons or [FISTS])
    more = nature(fighter, lang, but=POWERS.name)
    return [
        plain(fighter.name),
        ", ".join(abilities),
        defence(state, fighter, lang),
        arms,
        *["; ".join(more)] * bool(more),
        *(power_sentence(power, lang, fighter) for power in POWERS.of(fighter) if with_powers),
    ]


def status(state: State, lang: str) -> list[str]:
    """The round and whose turn it is, or else who has won."""
    parts = [say("status.round", lang, round=state.round)]
    if state.winner and not state.pending:
        # The round may have moved on since the deciding one, which the log names.
        return [say("status.over", lang), say(f"status.{state.winner}", lang)]
    turn = state.current
    if turn is None:
        ending = state.pending and state.started and any(one.active for one in state.fighters.values())
        return [*parts, say("status.end_of_round" if ending else "status.nobody", lang, round=state.round)]
    fighter = state.fighters[turn.fighter]
    if not fighter.name:
        return parts
    whose = say("status.interrupt" if state.interrupt else "status.turn", lang, name=fighter.name)
    if (allowance := turn.attacks_made + state.attacks_left(turn)) > 1 and not state.pending:
        whose += ", " + say("status.attack", lang, number=turn.attacks_made + 1, count=allowance)
    return [*parts, whose]
