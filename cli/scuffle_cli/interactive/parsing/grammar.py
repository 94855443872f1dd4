"""Typed lines to the fight's commands. The core checks the result, as it would a script's.

`declared.py` reads any action from its fields. `READERS` has the few whose lines have a grammar of their own.
"""

from collections.abc import Callable

from scuffle import present
from scuffle.errors import ScuffleError
from scuffle.model import State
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
    resting,
    unsaid,
    verbs,
)
from scuffle_cli.interactive.parsing.abilities import spend_in_reply
from scuffle_cli.interactive.parsing.typed import Json, Typed, keywords, tentative

READERS: dict[str, Callable[[Typed], Json | list[Json]]] = {
    "attack": attacks.attack,
    "throw": attacks.throw,
    "disarm": attacks.disarm,
    "contest": contests.contest,
    "chase": lambda typed: contests.contest(typed, "athletics"),
    "effect": lambda typed: effects.on(typed, crowds.fighters(typed)),
    "join": joining.join,
    "rest": resting.rest,
    "set": fields.set_commands,
}


@tentative
def _treat(typed: Typed) -> list[Json] | None:
    found = None if typed.at_whole_name() else crowds.crowd(typed)
    return [{"do": "treat"}] if found and crowds.is_party(typed, found[1]) else None


# After these verbs the line may be another command, as "aid everyone" and "drop count power gaze" are.
_INSTEAD = {"aid": _treat, "give": powers.given, "drop": powers.taken, "remove": powers.taken, "lose": powers.taken}


def commands(verb: str, typed: Typed) -> list[Json]:
    """A line is several commands where it names a group, and the core takes one fighter at a time."""
    if verb == "use" and is_offer(typed.state) and (answer := _offer_taken(typed)):
        return [answer]
    if not verbs.ACTIONS[verb].accepted_during:
        typed.state.check_nothing_pending()  # What is awaited matters more than any quibble about the line.
    found = unfinished(verb, typed)
    typed.end()
    return found


def read(verb: str, typed: Typed) -> Json:
    """For a line that is one command."""
    (command,) = commands(verb, typed)
    return command


def unfinished(verb: str, typed: Typed) -> list[Json]:
    """As much of the line as makes sense. A verb alone takes up the command that the GM has been offered."""
    action = verbs.ACTIONS[verb]
    offers = () if typed else present.suggestions(typed.state, typed.lang)
    if offered := [one["command"] for one in offers if one["command"]["do"] == action.do]:
        return offered
    if verb == "chase" and not typed:
        raise ScuffleError("usage.no_chase")
    if verb in _INSTEAD and (instead := _INSTEAD[verb](typed)):
        return instead
    found = READERS[verb](typed) if verb in READERS else declared.read(action, typed)
    found = found if isinstance(found, list) else [found]
    if verb in unsaid.FILL_IN:
        found = unsaid.FILL_IN[verb](typed.state, found) or found
    return [{"do": action.do, **command} for command in found]


def is_offer(state: State) -> bool:
    """Whether a power is on offer after a hit."""
    return state.pending is not None and state.pending.kind == "power"


def _offer_taken(typed: Typed) -> Json | None:
    """While a power is on offer, "use strength 2" answers the question."""
    state = typed.state
    with typed.looking_ahead():
        (said,) = unfinished("use", typed)
    times, asked = said.pop("times", 1), state.awaited and state.awaited.name
    is_theirs, offer = said.pop("fighter", asked) == asked, vars(state.agenda[0])["power"].name
    return {"do": "answer", "value": times} if is_theirs and said == {"do": "use", "power": offer} else None


def _spend_as_answer(typed: Typed, kind: str) -> str | bool | None:
    """To spend the one more point is to say yes to «…и не вставай!»."""
    step, asked = typed.state.agenda[0], typed.state.awaited
    if not (kind in ("spend", "strain", "stay_down") and isinstance(step, Question) and asked):
        return None
    spend = spend_in_reply(typed, asked, str(step.details(typed.state).get("ability", "health")))
    is_named = squash(typed.line.strip("«»…!. ")).removeprefix("и") in keywords("field", kind)
    return (spend == "1" and len(typed.tokens) > 1) or is_named if kind == "stay_down" else spend


def bare_answer(typed: Typed) -> Json | None:
    """A line that is only yes, no or a number answers what is pending."""
    pending = typed.state.pending
    if pending and (value := _spend_as_answer(typed, pending.kind)):
        return {"do": "answer", "value": value}
    if not (typed.at_number() or (len(typed.tokens) == 1 and typed.at("yes", "no"))):
        return None
    if pending is None:
        raise ScuffleError("nothing_pending")
    if len(typed.tokens) > 1:
        raise ScuffleError("usage.one_answer")
    return read("die" if pending.kind == "die" else "answer", typed)


def care_in(typed: Typed) -> bool | None:
    """The answer to "Do the bleeding get care first?", if the line is one: "yes", "no" or "with care"."""
    with typed.looking_ahead():
        typed.skip(verbs.is_verb(typed.next.text, "answer"))
        word = typed.take("yes", "no", resting.CARE)
        return None if word is None or typed else word in ("yes", "care")
