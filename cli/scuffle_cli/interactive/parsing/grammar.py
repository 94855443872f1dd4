"""Typed lines to the fight's commands. The core checks the result, as it would a script's.

`declared.py` reads any action from its fields. `READERS` has the few whose lines say more than their fields do.
"""

from collections.abc import Callable
from functools import partial

from scuffle import present
from scuffle.errors import ScuffleError
from scuffle.model import FIGHTING_SIDES, Fighter, State
from scuffle.names import squash
from scuffle.rules.question import Question
from scuffle_cli.interactive.parsing import (
    attacks,
    contests,
    crowds,
    declared,
    effects,
    fields,
    joining,
    powers,
    recovering,
    spends,
    verbs,
    weapons,
)
from scuffle_cli.interactive.parsing.abilities import abilities_of, at_pool
from scuffle_cli.interactive.parsing.typed import Typed, keywords
from scuffle_cli.interactive.parsing.values import FROM, YES_NO, Json

# A line is several commands where it names a group, and the core takes one fighter at a time.
Commands = Json | list[Json]
_NEARBY, _STAY_DOWN = keywords("word", "nearby"), keywords("field", "stay_down")
_METRES, _BY, _OFF, _SOURCE, _UPON = (keywords("word", word) for word in ("m", "by", "off", "source", "upon"))


def _ambush(typed: Typed) -> Json:
    """Those named lie in wait, unless it is an ambush *on* them. By default they are the opponents."""
    if not typed:
        return {"side": "opponents"}
    victims = not typed.keyword(_SOURCE) and bool(typed.keyword(_UPON))
    sides = {fighter.side for fighter in crowds.fighters(typed, crowds.anyone, plural_first=True)}
    if len(sides) > 1 or "bystanders" in sides:
        raise ScuffleError("usage.missing", what="side")
    return {"side": next(side for side in FIGHTING_SIDES if (side in sides) != victims)}


def _before_a_number(read: Callable[[Typed, bool], list[Json]], typed: Typed) -> list[Json]:
    """The 2 of "thugs 2" is part of a name only if the line can spare it."""
    return typed.either(lambda line: read(line, False), lambda line: read(line, True))


def _gunpoint(typed: Typed, plural_first: bool) -> list[Json]:
    typed.stops = _OFF | _NEARBY
    holder = typed.fighter()
    captives = crowds.fighters(typed, lambda one: crowds.in_play(one) and one is not holder, plural_first=plural_first)
    if typed.keyword(_NEARBY):
        apart = (present.metres_apart(typed.state, holder, one) for one in captives)
        return [
            {"holder": holder.name, "target": one.name, "distance": m} for one, m in zip(captives, apart, strict=True)
        ]
    typed.keyword(_BY)
    distance = None if typed.keyword(_OFF) else typed.word("distance").rstrip("mм")
    typed.keyword(_METRES)
    if distance is None:
        held = {hold.captive for hold in typed.state.holds if hold.holder == holder.key}
        captives = [one for one in captives if one.key in held] or captives
    return [{"holder": holder.name, "target": one.name, "distance": distance} for one in captives]


def _for_each(typed: Typed, found: list[Fighter], read: Callable[[Fighter], Json]) -> list[Json]:
    """The rest of the line, as it reads for each of them."""
    rest, readings = typed.tokens, []
    for fighter in found:
        typed.tokens = rest[:]
        readings.append(read(fighter))
        typed.end()
    return readings


def _give(typed: Typed) -> list[Json]:
    typed.stops = FROM
    found = crowds.fighters(typed)
    if commands := powers.given(typed, found):
        return commands
    at = next((at for at, token in enumerate(typed.tokens) if token.text.lower() in FROM and not token.quoted), None)
    if at is None:
        typed.stops = weapons.FIELDS
        gift: Json = {"weapon": weapons.new_weapon(typed)}
    else:
        # The giver comes last, but decides what the weapon's name can mean.
        weapon_tokens, typed.tokens = typed.tokens[:at], typed.tokens[at + 1 :]
        giver = typed.fighter()
        typed.end()
        typed.tokens = weapon_tokens
        gift = {"from": giver.name, "weapon": typed.weapon(giver)}
    return [{"target": one.name, **gift} for one in found]


def _drop(typed: Typed) -> list[Json]:
    found = crowds.fighters(typed)
    if len(found) > 1 and not typed:
        # Those of a crowd with empty hands have nothing to drop.
        found = [one for one in found if not one.in_hand.is_inborn] or found
    return _for_each(typed, found, lambda one: {"target": one.name} | ({"weapon": typed.weapon(one)} if typed else {}))


def _set(typed: Typed) -> Commands:
    """One command, unless the line adds to what the fighters have and they differ."""
    typed.stops = fields.CHAPTER_FIELDS | abilities_of(*typed.state.fighters.values())
    found = crowds.fighters(typed, crowds.anyone)
    if effects.at_stock(typed) and not at_pool(typed, *found):
        return effects.on(typed, found)
    return crowds.alike(found, _for_each(typed, found, partial(fields.fighter_changes, typed)))


def _move(typed: Typed, plural_first: bool) -> list[Json]:
    """A group ends up side by side, in the order that it had."""
    order = typed.state.order
    found = crowds.fighters(typed, lambda one: one.key in order, plural_first=plural_first)
    place, last = typed.keyword(keywords("word", "first", "last", "to")), max(1, len(order) - len(found) + 1)
    start = {"first": "1", "last": str(last)}.get(place or "") or typed.unsigned()
    if len(found) == 1 or not (start.isdecimal() and 0 < int(start[:9]) <= len(order)):
        return [{"target": found[0].name, "position": start}]
    now = {key: at for at, key in enumerate(order, 1)}
    moves = list(enumerate(sorted(found, key=lambda one: now.get(one.key, 0)), min(int(start), last)))
    # In this sequence, no move shifts one that is already made.
    down = [(to, one) for to, one in moves if to > now.get(one.key, 0)]
    return [{"target": one.name, "position": to} for to, one in (*reversed(down), *moves[len(down) :])]


READERS: dict[str, Callable[[Typed], Commands]] = {
    "attack": attacks.attack,
    "throw": attacks.throw,
    "disarm": attacks.disarm,
    "break_free": effects.break_free,
    "use": powers.use,
    "join": joining.join,
    "gunpoint": partial(_before_a_number, _gunpoint),
    "contest": contests.contest,
    "chase": contests.chase,
    "ambush": _ambush,
    "effect": effects.effect,
    "end_effect": effects.end_effect,
    "aid": recovering.aid,
    "calm": partial(recovering.aid, role="shrink"),
    "rest": recovering.rest,
    "give": _give,
    "drop": _drop,
    "set": _set,
    "rules": fields.rule_changes,
    "move": partial(_before_a_number, _move),
}


def commands(verb: str, typed: Typed) -> list[Json]:
    if verb == "use" and is_offer(typed.state) and (answer := powers.as_answer(typed)):
        return [answer]
    if not verbs.ACTIONS[verb].accepted_during and typed.state.pending:
        # Let the core say what is being waited for, before any quibble about the line.
        return [{"do": "pass"}]
    found = unfinished(verb, typed)
    typed.end()
    return found


def read(verb: str, typed: Typed) -> Json:
    """For a line that is one command."""
    (command,) = commands(verb, typed)
    return command


def unfinished(verb: str, typed: Typed) -> list[Json]:
    """As much of the line as makes sense."""
    action = verbs.ACTIONS[verb]
    if verb in ("drop", "remove", "lose") and (taken := powers.taken(typed)):
        return taken
    found = READERS[verb](typed) if verb in READERS else declared.read(action, typed)
    return [{"do": action.do, **command} for command in (found if isinstance(found, list) else [found])]


def is_offer(state: State) -> bool:
    """Whether a power is on offer after a hit."""
    return state.pending is not None and state.pending.kind == "power"


def _spend_as_answer(typed: Typed, kind: str) -> str | bool | None:
    """To spend the one more point is to say yes to «…и не вставай!»."""
    state = typed.state
    if not (isinstance(step := state.agenda[0], Question) and state.awaited):
        return None
    spend = spends.in_reply(typed, state.awaited, str(step.details(state).get("ability", "health")))
    if kind != "stay_down":
        return spend
    return (spend == "1" and len(typed.tokens) > 1) or squash(typed.line.strip("«»…!. ")).removeprefix(
        "и"
    ) in _STAY_DOWN


def bare_answer(typed: Typed) -> Json | None:
    """A line that is only yes, no or a number answers what is pending."""
    pending = typed.state.pending
    if (
        pending
        and pending.kind in ("spend", "strain", "stay_down")
        and (value := _spend_as_answer(typed, pending.kind))
    ):
        return {"do": "answer", "value": value}
    if not (typed.at_number() or (len(typed.tokens) == 1 and typed.tokens[0].text.lower() in YES_NO)):
        return None
    if pending is None:
        raise ScuffleError("nothing_pending")
    if len(typed.tokens) > 1:
        raise ScuffleError("usage.one_answer")
    return read("die" if pending.kind == "die" else "answer", typed)
