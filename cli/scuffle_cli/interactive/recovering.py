"""First aid and rest, as a line names them."""

from scuffle.errors import ScuffleError
from scuffle.importing import COUNTS
from scuffle.model import Fighter, State, role_of
from scuffle.rules import aid_takes_a_turn, is_dying, treatment
from scuffle_cli.interactive import crowds
from scuffle_cli.interactive.abilities import ability, known_ability
from scuffle_cli.interactive.typed import Once, Typed, keywords
from scuffle_cli.interactive.values import SPEND, Json

_BY, _SELF, _AID = (keywords("recovery", word) for word in ("by", "self", "aid"))
_WITH, _POINTS = keywords("word", "of"), keywords("word", "points")
_SPANS, _FILLER = keywords("recovery", "day", "week", "case"), keywords("recovery", "for")


def _best_healer(state: State, target: Fighter, role: str) -> Fighter:
    """The one with the most points, and the patient last."""
    if aid_takes_a_turn(state):
        return state.acting
    willing = (one for one in state.fighters.values() if one.active and one.side in (target.side, "investigators"))
    able = [(one, pool) for one in willing if (pool := one.pool(one.ability_for(role) or ""))]
    if not able:
        raise ScuffleError("bad_target.no_healer", ability=role)
    return max(able, key=lambda healer: (healer[0] is not target, healer[1]))[0]


def _terms(typed: Typed) -> Once:
    said, everyone = Once(), typed.state.fighters.values()
    while typed:
        if typed.keyword(_BY):
            said["healer"] = typed.fighter()
        elif typed.at_number() or typed.keyword(SPEND):
            said["points"] = typed.unsigned()
            typed.keyword(_POINTS)
        elif typed.keyword(_WITH):
            said["ability"] = ability(typed, *everyone)
        elif named := known_ability(typed, *everyone):
            said["ability"] = named
        else:
            break
    typed.end()
    return said


def aid(typed: Typed, role: str = "medic") -> Json:
    """With no number, as many points as do any good."""
    state, typed.stops = typed.state, _BY | SPEND | _WITH
    if typed and not typed.at_whole_name():
        typed.keyword(_AID)
    if role == "medic" and typed and not typed.at_whole_name() and _is_everyone(typed):
        return {"do": "treat"}
    target = None if typed and not typed.at_whole_name() and typed.keyword(_SELF) else typed.fighter()
    said = _terms(typed)
    role = role_of(name := said.get("ability", role)) or role
    healer = said.get("healer") or (_best_healer(state, target, role) if target else state.acting)
    target, name = target or healer, healer.ability_called(name)
    command = {"do": "aid", "healer": healer.name, "target": target.name, "ability": name}
    if role_of(name) != role or (healer is target and role == "shrink"):
        return command | {"points": 0}  # The core says why not.
    if not healer.pool(name):
        raise ScuffleError("overspend.no_aid", name=healer.name, ability=name)
    # In a fight, the core would take the turn for nothing.
    points = said.get("points", str(healer.pool(name)))
    if points.isdecimal() and not treatment(healer, target, name, int(points[:9])).points:
        is_too_few = role == "medic" and is_dying(target)
        raise ScuffleError("bad_target.too_few" if is_too_few else "bad_target.no_good", name=target.name)
    return command | {"points": points}


def _is_everyone(typed: Typed) -> bool:
    before = typed.tokens[:]
    found = crowds.crowd(typed) or []
    party = [one for one in typed.state.fighters.values() if one.side == "investigators"]
    if is_party := bool(found) and all(one in found for one in party):
        return is_party
    typed.tokens = before
    return False


def rest(typed: Typed) -> Json:
    """As in "3 days", "a week" or "until the case is over". By default, a night."""
    said, typed.stops = Once(), _SPANS
    while typed:
        count = typed.unsigned() if typed.at_number() else typed.keyword(COUNTS)
        span = typed.keyword(_SPANS)
        if span == "case" and not count:
            said["case"] = True
        elif span == "week" and (count or "1").isdecimal():
            said["days"] = str(7 * int((count or "1")[:9]))
        elif span in ("day", None) and (count or span):
            said["days"] = count or "1"
        elif span:
            raise ScuffleError("usage.extra", word=count)
        elif not typed.keyword(_FILLER):
            break
    return said or {"days": 1}
