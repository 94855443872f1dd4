"""What Tab offers at the prompt."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from scuffle import ScuffleError, present
from scuffle.importing import stock_foes
from scuffle.model import TABLE, State
from scuffle.names import fold
from scuffle.rules import PRESETS
from scuffle.words import plain, term
from scuffle_cli.interactive.parsing import declared, effects, fields, verbs


def _declared(verb: str, state: State, lang: str) -> Iterator[str]:
    """The values that the fields of the verb's action can take."""
    action, fighters = verbs.ACTIONS[verb], state.fighters.values()
    slots = declared.slots(action)
    with suppress(ScuffleError):
        yield from (term(name, one, lang) for name, values in action.choices(state).items() for one in values)
    for name in slots.keys() & present.choices_in_play(state):
        yield from (term(slots[name].family, word, lang) for word in slots[name].words)
    if "weapon" in slots:
        yield from (term("weapon", weapon.name, lang) for fighter in fighters for weapon in fighter.weapons)
    if verb in ("set", "join") or any(slot.holds == "ability" for slot in slots.values()):
        yield from (term("ability", ability, lang) for fighter in fighters for ability in fighter.pools)


def candidates(verb: str, state: State, lang: str) -> list[str]:
    if verb == "help":
        return [verbs.spelling(other, lang) for other in verbs.offered(state)]
    verb = "attack" if verb == "odds" else verb
    words = verbs.usage(verb, state, lang).translate(dict.fromkeys(b"[]|", " ")).split()[1:]
    found = [fighter.name for fighter in state.fighters.values() if verb not in ("rest", "scene")]
    found += [word for word in words if word.islower()]
    if verb in verbs.ACTIONS:
        found += _declared(verb, state, lang)
    if verb == "scene":
        found += [entry["name"].lower() for entry in stock_foes(lang).values()]
    if verb in ("give", "join", "set"):
        found += [term("weapon", weapon, lang) for weapon in TABLE]
    if verb in ("effect", "end_effect", "break_free"):
        found += [term("effect", name, lang) for name in effects.names_in_play(state)]
    if verb == "rules":
        found += [term("value", name, lang) for name in PRESETS]
    return found + fields.labels(verb, lang)


class LineCompleter(Completer):
    def __init__(self, state: Callable[[], State], lang: str) -> None:
        self.state, self.lang = state, lang

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        first, space, rest = document.text_before_cursor.lstrip().partition(" ")
        try:
            names = dict.fromkeys(candidates(verbs.verb_of(first) if space else "help", self.state(), self.lang))
        except ScuffleError:
            return
        words = (rest if space else first).split(" ")
        # A name may have several words, so try the longest tail first.
        for start in range(len(words)):
            tail = " ".join(words[start:])
            typed = fold(tail) + (" " if tail.endswith(" ") else "")
            if matches := [name for name in names if fold(name).startswith(typed)]:
                yield from (Completion(plain(name), -len(tail)) for name in matches)
                return
