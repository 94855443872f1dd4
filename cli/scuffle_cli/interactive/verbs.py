"""The prompt's first words, in both languages. Any unambiguous start of one will do."""

from contextlib import suppress
from functools import cache
from itertools import takewhile

from scuffle import present
from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Attack, State
from scuffle.names import fold, nearest
from scuffle.rules import borne
from scuffle.words import LANGUAGES, catalogue, input_words, say, term
from scuffle_cli.interactive import attacks, crowds, effects
from scuffle_cli.interactive.typed import Token, Typed, keywords

GROUPS = {
    "turn": (
        "attack", "throw", "disarm", "charge", "wrestle", "break_free", "flee", "switch", "act", "pass", "next",
        "auto", "answer", "die",
    ),
    "gm": (
        "join", "gunpoint", "test", "contest", "chase", "scare", "ambush", "damage", "heal", "pay", "refresh",
        "effect", "end_effect", "give", "drop", "set", "rules", "move", "interrupt", "remove", "undo", "redo",
    ),
    "between": ("aid", "calm", "rest", "scene"),
    "looking": ("odds", "show", "order", "log", "dice", "finish", "save", "export", "help", "quit"),
}  # fmt: skip
VERBS = tuple(verb for group in GROUPS.values() for verb in group)
# These give way to the start of any other verb, and to a name: "pa" is pass, and "Scar shoots" is no scare.
_YIELDING = (
    "throw", "disarm", "break_free", "next", "chase", "scare", "ambush", "pay", "refresh", "effect", "end_effect",
)  # fmt: skip
# And these give way to those too: "sc" is scare, and "aid burning" sets Aidan alight.
_LAST = GROUPS["between"]
_FIRST_AID = keywords("recovery", "firstaid")
# These count only whole, so that they make no command's start ambiguous.
_SYNONYMS = {fold(word): verb for verb, words in input_words("verb").items() for word in words}
_LATIN_KEYS, _RUSSIAN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm", "йцукенгшщзхъфывапролджэячсмить"
_OTHER_LAYOUT = str.maketrans(_LATIN_KEYS + _RUSSIAN_KEYS, _RUSSIAN_KEYS + _LATIN_KEYS)


def spelling(verb: str, lang: str) -> str:
    """A verb's usage line starts with it."""
    return " ".join(takewhile(lambda word: word.isalpha() and word.islower(), catalogue(lang)[f"usage.{verb}"].split()))


def offered(state: State) -> list[str]:
    """The verbs, less those that nothing in this fight calls for."""
    fighters = state.fighters.values()
    applies = {
        "throw": any(weapon.is_thrown for fighter in fighters for weapon in fighter.weapons),
        "disarm": "aim" in present.choices_in_play(state),
        "break_free": any(effect.escape for fighter in fighters for effect in borne(fighter)),
        "end_effect": any(map(borne, fighters)),
        "next": state.rules.order == "passing",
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
    return say(f"usage.{verb}", lang, choices="".join(f"[{choice}] " for choice in choices))


@cache
def _first_words() -> dict[str, str]:
    return {fold(spelling(verb, lang).split()[0]): verb for verb in VERBS for lang in LANGUAGES}


def verb_of(word: str) -> str:
    known, word = _first_words(), fold(word)
    starts = [whole for whole in known if whole.startswith(word)]
    earlier = [whole for whole in starts if known[whole] not in _LAST]
    firm = [whole for whole in earlier if known[whole] not in _YIELDING]
    verb = known.get(word) or _SYNONYMS.get(word)
    if verb and not (firm and verb in _YIELDING) and not (earlier and verb in _LAST):
        return verb
    starts = firm or earlier or starts
    if len(starts) > 1:
        raise ScuffleError("ambiguous" if firm else "usage.verbs", typed=word, names=starts)
    if not starts:
        guess = nearest(word, known, 0.7) or nearest(word.translate(_OTHER_LAYOUT), known, 0.7)
        raise ScuffleError("usage.verb", word=word[:60], nearest=guess)
    return known[starts[0]]


def is_verb(word: str, verb: str) -> bool:
    with suppress(ScuffleError):
        return verb_of(word) == verb
    return False


def opening(typed: Typed) -> str:
    """A line's verb. It may come after a name, as in "Alice shoots the boss", and "Bob burning" needs none."""
    # It is not the First Mate who aids.
    if typed and not typed.at_whole_name() and typed.keyword(_FIRST_AID):
        return "aid"
    before = typed.tokens[:]
    try:
        verb = verb_of(typed.tokens[0].text if typed else typed.word())
    except ScuffleError as error:
        if error.code != "usage" or not _at_someone(typed):
            raise
        return _after_a_name(typed)
    if verb in _LAST and _at_someone(typed):
        with suppress(ScuffleError):
            return _after_a_name(typed)
        typed.tokens = before
    if verb in _YIELDING and typed.at_fighter():
        # The "end" in Fiend is his only before what he does on his turn.
        is_name = typed.at_whole_name() or fold(before[0].text) not in _SYNONYMS | _first_words()
        with suppress(ScuffleError):
            if (after := _after_a_name(typed)) not in (*_YIELDING, *_LAST) or is_name:
                return after
        typed.tokens = before
    typed.word()
    if verb == "next" and typed and not typed.at_fighter() and is_verb(typed.tokens[0].text, "scene"):
        return opening(typed)
    return "throw" if verb == "drop" and _at_a_throw(typed) else verb


def _at_someone(typed: Typed) -> bool:
    with typed.looking_ahead():
        typed.skip_small_words()
        return typed.at_fighter() or crowds.crowd(typed) is not None


def _at_a_throw(typed: Typed) -> bool:
    """«Бросить» is both to drop and to throw."""
    with typed.looking_ahead():
        is_nobody = typed.state.current is not None and not typed.at_fighter()
        return is_nobody and bool(attacks.thrown_weapon(typed, typed.state.acting) and typed)


def _after_a_name(typed: Typed) -> str:
    state, line = typed.state, typed.tokens[:]
    acting = state.acting if state.current else None
    named, *others = crowds.fighters(typed, crowds.anyone, [acting.name] if acting else ())
    verb, at = "", len(line) - len(typed.tokens)
    with suppress(ScuffleError), typed.looking_ahead():
        verb = verb_of(typed.word())
        at = len(line) - len(typed.tokens) - 1
    if verb in ("pay", "refresh", "ambush"):
        typed.tokens = line[:at] + line[at + 1 :]
        return verb
    if verb not in GROUPS["turn"] and effects.follows(typed):
        typed.tokens = line
        return "effect"
    if verb in ("aid", "calm") and not others:
        typed.tokens = [*line[at + 1 :], Token("by", False, 0), *line[:at]]
        return verb
    if verb == "rest" and named.side == "investigators" and others:
        typed.word()
        return verb
    if verb == "next" and len(typed.tokens) == 1:
        typed.tokens = line[:at]
        return verb
    if verb not in GROUPS["turn"] or others:
        raise ScuffleError("usage.name_first", name=named.name)
    if named is not state.acting and not state.pending:
        raise ScuffleError("usage.out_of_turn", name=named.name, acting=state.acting.name)
    typed.word()
    return verb
