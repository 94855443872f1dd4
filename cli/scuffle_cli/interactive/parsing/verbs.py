"""The prompt's first words, in both languages. Any unambiguous start of one will do."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import takewhile
from typing import get_args

from scuffle import present
from scuffle.engine import acting
from scuffle.engine.actions import Attack
from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Fighter, Rules, State
from scuffle.names import fold, nearest
from scuffle.rules.action import Group, Moment
from scuffle.words import LANGUAGES, catalogue, input_words, say, term
from scuffle_cli.interactive.parsing import attacks, crowds, declared, effects, fields, powers, sayings, weapons
from scuffle_cli.interactive.parsing.typed import Token, Typed, keywords

# An action is a verb once it has a usage line. These further verbs are special cases of an action.
_VARIANTS = {"attack": ("throw", "disarm"), "contest": ("chase",), "aid": ("calm",)}
ACTIONS = {
    verb: action
    for action in acting.SENDABLE
    for verb in (action.do, *_VARIANTS.get(action.do, ()))
    if f"usage.{verb}" in catalogue("en")
}
GROUPS = {group: [verb for verb in ACTIONS if ACTIONS[verb].group == group] for group in get_args(Group)}
GROUPS["between"].append("scene")
GROUPS["looking"] = ["odds", "show", "powers", "order", "log", "dice", "finish", "save", "export", "help", "quit"]
VERBS = tuple(verb for group in GROUPS.values() for verb in group)
# A synonym must be typed in full, so that it makes no verb's start ambiguous.
_SYNONYMS = {fold(word): verb for verb, words in input_words("verb").items() for word in words}
_LATIN_KEYS, _RUSSIAN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm", "йцукенгшщзхъфывапролджэячсмить"
_OTHER_LAYOUT = str.maketrans(_LATIN_KEYS + _RUSSIAN_KEYS, _RUSSIAN_KEYS + _LATIN_KEYS)


def spelling(verb: str, lang: str) -> str:
    """A verb's usage line starts with it."""
    return " ".join(takewhile(lambda word: word.isalpha() and word.islower(), catalogue(lang)[f"usage.{verb}"].split()))


def offered(state: State) -> list[str]:
    """The verbs, less those that nothing in this fight calls for."""
    fighters, in_play = state.fighters.values(), acting.in_play(state)
    applies = {verb: action in in_play for verb, action in ACTIONS.items()} | {
        "throw": any(weapon.is_thrown for fighter in fighters for weapon in fighter.weapons),
        "disarm": "aim" in present.choices_in_play(state),
        "powers": ACTIONS["use"] in in_play,
        "chase": state.flight is not None,
        "aid": any(fighter.ability_for("medic") for fighter in fighters),
        "calm": any(fighter.ability_for("shrink") for fighter in fighters),
    }
    return [verb for verb in VERBS if applies.get(verb, True)]


def usage(verb: str, state: State, lang: str) -> str:
    """With the choices that this fight's rules and the weapon in hand allow."""
    choices = (
        catalogue(lang).get(f"cli.choice.{name}")
        or "|".join(term(controls(Attack)[name].family, word, lang) for word in controls(Attack)[name].words)
        or term("field", name, lang)
        for name in present.choices_in_play(state)
    )
    declared_fields = declared.usage(ACTIONS[verb], lang) if verb in ACTIONS else ""
    return say(
        f"usage.{verb}", lang, fields=declared_fields, choices="".join(f"[{choice}] " for choice in choices)
    ).strip()


def field_labels(verb: str, lang: str) -> list[str]:
    """The fields that this verb takes as `field value` pairs, if any."""
    names = {"rules": controls(Rules), "give": weapons.PROPERTIES, "set": fields.SETTABLE, "join": fields.SETTABLE}
    return [term("field", name, lang) for name in names.get(verb, ())]


@cache
def _first_words() -> dict[str, str]:
    return {fold(spelling(verb, lang).split()[0]): verb for verb in VERBS for lang in LANGUAGES}


def whole_verb(word: str) -> str | None:
    return _first_words().get(fold(word)) or _SYNONYMS.get(fold(word))


def verb_of(word: str, power_names: Iterable[str] = ()) -> str:
    """A start that also fits one of the powers is ambiguous."""
    known, word = _first_words(), fold(word)
    if verb := whole_verb(word):
        return verb
    starts = [whole for whole in known if whole.startswith(word)]
    if starts and len(rivals := [*starts, *powers.starting_with(word, power_names)]) > 1:
        raise ScuffleError("ambiguous", typed=word, names=rivals)
    if not starts:
        guess = nearest(word, [*known, *powers.starting_with("", power_names)], 0.7) or nearest(
            word.translate(_OTHER_LAYOUT), known, 0.7
        )
        raise ScuffleError("usage.verb", word=word[:60], nearest=guess)
    return known[starts[0]]


def is_verb(word: str, verb: str) -> bool:
    with suppress(ScuffleError):
        return verb_of(word) == verb
    return False


def take_verb(typed: Typed, power_names: Iterable[str] = ()) -> str:
    """The next word as a verb, with any further words that belong to it: "first aid", "break free of"."""
    verb = verb_of(typed.word(), power_names)
    while verb in input_words("particle") and not typed.at_whole_name() and typed.take(keywords("particle", verb)):
        pass
    return verb


def opening(typed: Typed) -> str:
    """A line's verb. It may come after a name, as in "Alice shoots the boss", and "Bob burning" needs none."""
    if typed.at_whole_name() or whole_verb(typed.next.text) not in ("act", "help"):
        sayings.reword(typed)
    line, state = typed.tokens, typed.state
    if not typed.at_whole_name() and _at_power(typed, state.fighters.values()):
        return "use"
    own = powers.names_of(state, filter(None, [state.awaited]))
    try:
        verb = typed.peek(take_verb, own)
    except ScuffleError as error:
        if typed.at_whole_name() or (error.code != "ambiguous" and crowds.at_someone(typed)):
            return _after_a_name(typed)
        if error.code != "ambiguous" and typed and powers.starting_with(typed.next.text, own):
            return "use"
        raise
    if typed.at_whole_name():
        # A fighter may be called Chase or Scar.
        with suppress(ScuffleError):
            return _after_a_name(typed)
        typed.tokens, typed.stops = line, {}
    take_verb(typed)
    return "throw" if verb == "drop" and _at_a_throw(typed) else verb


def _at_power(typed: Typed, owners: Iterable[Fighter]) -> bool:
    """Whether the whole name of one of their powers stands for a verb. A command comes first, if it could be meant."""
    with typed.looking_ahead():
        first, line = typed.next.text, typed.tokens
        if not powers.whole_name(typed, *powers.names_of(typed.state, owners)):
            return False
        # "set up vera" is the power, and "set up health 3" is about Upton.
        has_more, is_aimed, typed.tokens = len(line) - len(typed.tokens) > 1, crowds.at_someone(typed), line[1:]
        return not whole_verb(first) or (has_more and (is_aimed or not typed.at_fighter()))


def _at_a_throw(typed: Typed) -> bool:
    """«Бросить» is both to drop and to throw."""
    with typed.looking_ahead():
        return bool(typed.state.current and not typed.at_fighter() and attacks.thrown_weapon(typed) and typed)


def _after_a_name(typed: Typed) -> str:
    """The verb of a line that starts with its subject. The line is left as if it had started with that verb."""
    state, line = typed.state, typed.tokens
    named, *others = everyone = crowds.fighters(typed, crowds.anyone, [state.acting.name] if state.current else ())
    subject, verb, rest = line[: len(line) - len(typed.tokens)], "", typed.tokens
    if not others and _at_power(typed, [named]):
        verb = "use"
    else:
        with suppress(ScuffleError), typed.looking_ahead():
            verb, rest = take_verb(typed), typed.tokens
    slots = declared.slots(action) if (action := ACTIONS.get(verb)) else {}
    is_own = bool(action and (action.moment is Moment.OWN_TURN or verb in ("next", "auto", "answer", "die")))
    if verb == "ambush" or ("points" in slots and not is_own):
        # In "amos pays bob 2 athletics", Bob is not one who pays.
        typed.tokens = rest
        if not typed.at_number() and crowds.at_more(typed, named, loose=True):
            raise ScuffleError("usage.second_name", name=crowds.fighters(typed, crowds.anyone)[0].name)
        rest = subject + rest
    elif (doer := next(filter(slots.get, declared.DOERS), None)) and not others:
        rest = [*rest, Token(doer), Token(named.name, True)]
    elif verb == "rest":
        if not crowds.is_party(typed, everyone):
            raise ScuffleError("usage.rest_together")
    elif effects.made_passive(typed, everyone):
        return "effect"
    elif not is_own and effects.follows(typed):
        verb, rest = "effect", line
    elif verb == "next" and not (rest or others):
        rest = subject
    elif not others and _at_power(typed, state.fighters.values()):
        verb, rest = "use", [*typed.tokens, Token("fighter"), Token(named.name, True)]
    elif not (verb or others) and (own := powers.names_of(state, [named])):
        raise ScuffleError("usage.name_first.power", power=own[0])
    elif not is_own or others:
        raise ScuffleError("usage.name_first", name=named.name)
    elif state.pending and named is not state.awaited and verb in ("answer", "die", "auto"):
        state.check_nothing_pending()
    elif named is not state.acting and not state.pending:
        raise ScuffleError("usage.out_of_turn", name=named.name, acting=state.acting.name)
    typed.tokens = rest
    return verb
