"""The prompt's first words, in both languages. Any unambiguous start of one will do."""

from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Attack
from scuffle.names import fold, nearest
from scuffle.rules import CHOICES
from scuffle.words import LANGUAGES, catalogue, input_words, say, term
from scuffle_cli.interactive.typed import Typed

GROUPS = {
    "turn": ("attack", "charge", "wrestle", "flee", "switch", "act", "pass", "auto", "answer", "die"),
    "gm": (
        "join", "gunpoint", "test", "contest", "damage", "heal", "give", "drop", "set", "rules", "move",
        "interrupt", "remove", "undo", "redo",
    ),
    "looking": ("odds", "show", "order", "log", "dice", "finish", "save", "export", "help", "quit"),
}  # fmt: skip
VERBS = tuple(verb for group in GROUPS.values() for verb in group)
# These count only whole, so that they make no command's start ambiguous.
_SYNONYMS = {word: verb for verb, words in input_words("verb").items() for word in words}
_LATIN_KEYS, _RUSSIAN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm", "йцукенгшщзхъфывапролджэячсмить"
_OTHER_LAYOUT = str.maketrans(_LATIN_KEYS + _RUSSIAN_KEYS, _RUSSIAN_KEYS + _LATIN_KEYS)


def spelling(verb: str, lang: str) -> str:
    """A verb's usage line starts with it."""
    return catalogue(lang)[f"usage.{verb}"].split()[0]


def usage(verb: str, lang: str) -> str:
    offered = (controls(Attack)[choice.name] for choice in CHOICES)
    choices = ("|".join(term(c.family, word, lang) for word in c.words) or term("field", c.name, lang) for c in offered)
    return say(f"usage.{verb}", lang, choices="".join(f"[{choice}] " for choice in choices))


def verb_of(word: str) -> str:
    known = {fold(spelling(verb, lang)): verb for verb in VERBS for lang in LANGUAGES}
    word = fold(word)
    if verb := known.get(word) or _SYNONYMS.get(word):
        return verb
    starts = [whole for whole in known if whole.startswith(word)]
    if len(starts) > 1:
        raise ScuffleError("ambiguous", typed=word, names=starts)
    if not starts:
        guess = nearest(word, known, 0.7) or nearest(word.translate(_OTHER_LAYOUT), known, 0.7)
        raise ScuffleError("usage.verb", word=word[:60], nearest=guess)
    return known[starts[0]]


def opening(typed: Typed) -> str:
    """A line's verb. A turn's may come after whose turn it is: "Alice shoots the boss"."""
    try:
        verb = verb_of(typed.tokens[0].text if typed else typed.word())
    except ScuffleError as error:
        if error.code != "usage" or not typed.at_fighter():
            raise
        return _after_a_name(typed)
    typed.word()
    return verb


def _after_a_name(typed: Typed) -> str:
    state = typed.state
    acting = state.acting
    named = typed.fighter([acting.name])
    try:
        verb = verb_of(typed.word())
    except ScuffleError:
        verb = ""
    if verb not in GROUPS["turn"]:
        raise ScuffleError("usage.name_first", name=named.name)
    if named is not acting and not state.pending:
        raise ScuffleError("usage.out_of_turn", name=named.name, acting=acting.name)
    return verb
