"""First aid and rest, as a line names them."""

from fractions import Fraction

from scuffle import limits
from scuffle.errors import ScuffleError
from scuffle.model import Fighter, State, plain_signs, role_of
from scuffle.names import squash
from scuffle.rules import aid_takes_a_turn, as_helper, is_dying, treatment
from scuffle_cli.interactive.parsing import crowds, verbs
from scuffle_cli.interactive.parsing.abilities import ability, known_ability
from scuffle_cli.interactive.parsing.typed import Once, Typed, keywords
from scuffle_cli.interactive.parsing.values import COUNT_WORDS, SPEND, YES_NO, Json

_BY, _SELF, _AID = (keywords("recovery", word) for word in ("by", "self", "aid"))
_WITH, _POINTS = keywords("word", "of"), keywords("word", "points")
_MINUTES, _MINUTES_A_DAY = {"minute": 1, "half an hour": 30, "hour": 60}, 24 * 60
_SPANS, _FILLER = keywords("recovery", "day", "week", "case", *_MINUTES), keywords("recovery", "for")
_CARE, _HALVES = keywords("recovery", "care", "no care"), keywords("recovery", "1.5")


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
    # Aid that does no good is refused here, since the core would accept it and use up the healer's turn.
    points = said.get("points", str(healer.pool(name)))
    if points.isdecimal() and not treatment(healer, target, name, int(points[:9])).points:
        is_too_few = role == "medic" and is_dying(target)
        raise ScuffleError("bad_target.too_few" if is_too_few else "bad_target.no_good", name=target.name)
    return command | {"points": points}


def _is_everyone(typed: Typed) -> bool:
    before = typed.tokens[:]
    if crowds.is_party(typed, crowds.crowd(typed) or []):
        return True
    typed.tokens = before
    return False


def _minutes(count: str, span: str) -> int:
    minutes = Fraction(plain_signs(count)[:12].replace(",", ".").rstrip(".")) * _MINUTES[span]
    if minutes.denominator != 1 or minutes <= 0:
        raise ScuffleError("usage.extra", word=count[:60])
    return int(minutes)


def _length(spans: Once) -> Json:
    """Hours and minutes add up. Whole days of them are days."""
    minutes = sum(_minutes(count, span) for span, count in spans.items() if span in _MINUTES)
    length = Once({"case": True} if "case" in spans else {})
    if "day" in spans:
        length["days"] = spans["day"]
    if "week" in spans:
        length["days"] = str(_minutes(spans["week"], "minute") * 7)
    if minutes and minutes % _MINUTES_A_DAY == 0:
        length["days"] = str(minutes // _MINUTES_A_DAY)
    elif minutes > limits.NUMBER:
        raise ScuffleError("usage.long_rest")
    elif minutes:
        length["minutes"] = minutes
    return length or {"days": 1}


def rest(typed: Typed) -> Json:
    """As in "3 days", "2 hours without care" or "until the case is over". By default, a night."""
    spans, care, typed.stops = Once(), Once(), _SPANS | _CARE
    while typed:
        if word := typed.keyword(_CARE):
            care["care"] = word == "care"
            continue
        count = typed.unsigned() if typed.at_number() else typed.keyword(_HALVES | COUNT_WORDS)
        span = typed.keyword(_SPANS)
        if count and span in ("case", "half an hour"):
            raise ScuffleError("usage.extra", word=count)
        if (span or count) and (span or "day") in spans:
            raise ScuffleError("usage.twice", word=span or "day")
        if span or count:
            spans[span or "day"] = count or "1"
        elif not typed.keyword(_FILLER):
            break
    return _length(spans) | care


def care_in(reply: str) -> bool | None:
    """The answer to "Do the bleeding get care first?", if the reply is one: "yes", "no" or "with care"."""
    first, _, rest = reply.partition(" ")
    word = (YES_NO | _CARE).get(squash(rest if verbs.is_verb(first, "answer") else reply))
    return None if word is None else word in ("yes", "care")
