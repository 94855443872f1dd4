"""The party between scenes: who is hurt, who can help and for how many points, and who does not go on."""

from collections.abc import Collection
from typing import Any, TypedDict

from scuffle.engine.actions import Aid
from scuffle.formats import ANY_COMMAND, write_stored
from scuffle.model import Fighter, Side, State, role_of
from scuffle.present.values import pool_in_words
from scuffle.rules import recovery as rules
from scuffle.rules import sides
from scuffle.rules.optional.stability import mind, stability_of
from scuffle.session.moves import options
from scuffle.session.viewer import Veiled
from scuffle.words import plain, say, term

# For one patient. A table has fewer healers than this, and seldom needs the spends in between.
_MOST_HELPS = 6
_SMALL_SPENDS = 4
_Healer = tuple[Fighter, str]


class Dose(TypedDict):
    """`result` is where the pool ends up, and `text` says it all."""

    points: int
    result: str
    text: str
    command: dict[str, Any]


class Help(TypedDict):
    """The last of `doses` does all the good that this healer can."""

    label: str
    doses: list[Dose]


class Patient(TypedDict):
    name: str
    grave: bool
    state: str
    helps: list[Help]


class Recovery(TypedDict):
    """`treat` says what treating everyone would do, if anything."""

    patients: list[Patient]
    healers: list[str]
    treat: str | None
    left_behind: list[str]
    goes_on: bool


class Bleeding(TypedDict):
    """What a rest must ask first (Y6). Each of the `lines` says how long one investigator has."""

    lines: list[str]
    question: str


def time_left(fighter: Fighter, lang: str) -> str:
    """How long a bleeding investigator has, as in "1 h 30 min"."""
    hours, minutes = divmod(rules.minutes_left(fighter), 60)
    return " ".join(say(f"time.{unit}", lang, count=n) for unit, n in (("hours", hours), ("minutes", minutes)) if n)


def bleeding(state: State, lang: str) -> Bleeding | None:
    lines = [say("bleeding.line", lang, name=one.name, time=time_left(one, lang)) for one in rules.bleeding(state)]
    return Bleeding(lines=lines, question=say("bleeding.question", lang)) if lines else None


def left_behind(state: State, lang: str) -> list[str]:
    gone = (one for one in sides.members(state, "investigators") if one.name and not rules.goes_on(one))
    return [say("note.left_out.dead" if one.dead else "note.left_out.lost", lang, name=one.name) for one in gone]


def _healers(able: list[Fighter]) -> list[_Healer]:
    return [(one, ability) for one in able for ability in rules.healing_abilities(one)]


def _patients(state: State, side: Side, healers: list[_Healer], lang: str) -> list[Patient]:
    known = (one for one in state.fighters.values() if not isinstance(one, Veiled) and rules.goes_on(one))
    at_hand = (one for one in known if not (one.fled and rules.aid_takes_a_turn(state)))
    found = (_patient(state, one, healers, lang) for one in at_hand if one.side in (side, "bystanders"))
    return [patient for patient in found if patient["state"]]


def aid_on_turn(state: State, lang: str) -> list[Patient]:
    """Those whom the current fighter could help."""
    healers = _healers([state.acting])
    return [one for one in _patients(state, state.acting.side, healers, lang) if one["helps"]] if healers else []


def recovery(state: State, lang: str, plays: Collection[int] | None = None) -> Recovery:
    """A player is offered only what the fighters that they play can do. In a fight, that waits for their turn."""
    party = [one for one in sides.members(state, "investigators") if rules.goes_on(one)]
    healers = offered = _healers([one for one in party if rules.as_helper(state, one).active])
    if in_fight := rules.aid_takes_a_turn(state):
        has_turn = (moves := options(state)) and "aid" in moves.actions and state.acting.key
        offered = [one for one in offered if one[0].key == has_turn]
    offered = [one for one in offered if plays is None or one[0].key in plays]
    plan = rules.first_aid_plan(state) if healers and plays is None and not in_fight else []
    shares = [say("recovery.share", lang, **aid._asdict()) for aid in plan]
    return Recovery(
        patients=_patients(state, "investigators", offered, lang),
        healers=[say("recovery.healer", lang, name=f.name, ability=name, pool=f.pool(name)) for f, name in healers],
        treat="; ".join(shares) or None,
        left_behind=left_behind(state, lang),
        goes_on=bool(party),
    )


def _ailments(state: State, fighter: Fighter, lang: str) -> list[str]:
    found = [pool_in_words(fighter, "health", lang)] * (fighter.health < fighter.rating("health"))
    if fighter.wound == "serious":
        if fighter.stabilised:
            found.append(say("condition.stabilised", lang))
            found.append(say("recovery.days_left", lang, days=rules.days_to_convalesce(fighter)))
        elif fighter.side == "investigators":
            found.append(say("condition.bleeding", lang, time=time_left(fighter, lang)))
        else:
            found.append(say("state.stabilised.off", lang))
    elif found and (limit := rules.aid_limit(fighter)) < fighter.rating("health"):
        found.append(say("recovery.limit" if fighter.health < limit else "recovery.at_limit", lang, limit=limit))
    found += [say("condition.unconscious", lang)] * (not fighter.conscious)
    if (ability := stability_of(fighter)) and fighter.pools.get(ability, 0) < fighter.rating(ability):
        found.append(pool_in_words(fighter, ability, lang))
        found += [say(f"condition.{now}", lang)] if (now := mind(state.rules, fighter)) != "steady" else []
    return found


def _patient(state: State, fighter: Fighter, healers: list[_Healer], lang: str) -> Patient:
    ailments = _ailments(state, fighter, lang)
    useful = (
        one for one in healers if ailments and rules.treatment(one[0], fighter, one[1], one[0].pool(one[1])).points
    )
    best = sorted(useful, key=lambda one: (role_of(one[1]), one[0] is fighter, -one[0].pool(one[1])))
    helps = [_help(healer, fighter, ability, lang) for healer, ability in best[:_MOST_HELPS]]
    return Patient(name=fighter.name, grave=rules.is_dying(fighter), state=", ".join(ailments), helps=helps)


def _help(healer: Fighter, target: Fighter, ability: str, lang: str) -> Help:
    doses = []
    most = rules.treatment(healer, target, ability, healer.pool(ability)).points
    for points in (*range(1, min(most, _SMALL_SPENDS + 1)), most):
        if (given := rules.treatment(healer, target, ability, points)).points:
            pool = target.pools.get(given.restored, 0) + given.amount
            details = {"healer": healer.name, "target": target.name, "points": points, "ability": ability, "pool": pool}
            wakes = given.outcome == "healed" and not target.conscious and pool > 0
            result = say(f"recovery.{'wakes' if wakes else given.outcome}", lang, **details)
            aid = Aid(healer=healer.name, target=target.name, points=points, ability=ability)
            text = say("recovery.dose", lang, **details, result=result)
            doses.append(Dose(points=points, result=result, text=text, command=write_stored(ANY_COMMAND, aid)))
    return Help(label=f"{plain(healer.name)}, {term('ability', ability, lang)}", doses=doses)
