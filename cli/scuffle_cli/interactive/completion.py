"""What Tab offers at the prompt."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from scuffle import ScuffleError, present
from scuffle.importing import stock_foes
from scuffle.model import TABLE, Fighter, State
from scuffle.names import fold
from scuffle.rules import PRESETS, STOCK_POWERS
from scuffle.words import plain, term
from scuffle_cli.interactive.parsing import crowds, declared, effects, powers, verbs
from scuffle_cli.interactive.parsing.typed import Typed, small


def _declared(verb: str, state: State, lang: str) -> Iterator[str]:
    """The values that the fields of the verb's action can take."""
    action, fighters = verbs.ACTIONS[verb], state.fighters.values()
    slots = declared.slots(action)
    with suppress(ScuffleError):
        yield from (term(name, one, lang) for name, values in action.choices(state).items() for one in values)
    for name in slots.keys() & present.choices_in_play(state):
        yield from (term(slots[name].control.family, word, lang) for word in slots[name].control.words)
    if "weapon" in slots:
        yield from (term("weapon", weapon.name, lang) for fighter in fighters for weapon in fighter.weapons)
    if verb in ("set", "join") or any(slot.holds == "ability" for slot in slots.values()):
        yield from (term("ability", ability, lang) for fighter in fighters for ability in fighter.pools)


def _labels(state: State, fighters: Iterable[Fighter], lang: str, more: Iterable[str] = ()) -> list[str]:
    return [term("power", name, lang) for name in (*powers.names_of(state, fighters), *more)]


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
    if verb == "give" or (verb in ("set", "drop") and powers.names_of(state, state.fighters.values())):
        found += _labels(state, state.fighters.values(), lang, STOCK_POWERS if verb != "drop" else ())
    if verb == "rules":
        found += [term("value", name, lang) for name in PRESETS]
    return found + verbs.field_labels(verb, lang)


def _following(line: str, state: State, lang: str) -> list[str]:
    """What may come after the words that are complete. A power's name may stand for a verb."""
    typed, awaited = Typed(line, state, lang), [*filter(None, [state.awaited])]
    if not typed:
        return candidates("help", state, lang) + _labels(state, awaited, lang)
    if typed.at_whole_name():
        with typed.looking_ahead():
            subject = typed.fighter()
            if not typed:
                return _labels(state, [subject], lang)
    verb = verbs.opening(typed)
    if verb == "use" and (user := crowds.pulled(typed, small("fighter"))):
        return _labels(state, [user], lang) + [fighter.name for fighter in state.fighters.values()]
    return candidates(verb, state, lang) + _labels(state, awaited, lang) * (verb == "help")


class LineCompleter(Completer):
    def __init__(self, state: Callable[[], State], lang: str) -> None:
        self.state, self.lang = state, lang

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        words = document.text_before_cursor.lstrip().split(" ")
        # A name may have several words, so try the longest tail first.
        for start in range(len(words)):
            tail, names = " ".join(words[start:]), list[str]()
            with suppress(ScuffleError):
                names = _following(" ".join(words[:start]), self.state(), self.lang)
            typed = fold(tail) + (" " if tail.endswith(" ") else "")
            if matches := [name for name in dict.fromkeys(names) if fold(name).startswith(typed)]:
                yield from (Completion(plain(name), -len(tail)) for name in matches)
                return
