"""Contests and chases: "contest bob ghoul athletics", "contest bob fleeing vs ghoul athletics"."""

from scuffle.engine.actions import CallContest
from scuffle.errors import ScuffleError
from scuffle.formats import controls
from scuffle.model import Fighter
from scuffle.names import fold
from scuffle_cli.interactive.parsing import crowds, values
from scuffle_cli.interactive.parsing.abilities import ability, known_ability
from scuffle_cli.interactive.parsing.typed import Json, Typed, small

_TERMS = dict.fromkeys(small("difficulty"), "difficulties") | small("first")


def _difficulties(typed: Typed) -> list[str]:
    first = typed.unsigned()
    return [first, typed.unsigned() if typed.at_number() else first]


def _ability(typed: Typed, pair: list[Fighter]) -> str:
    """A name that nobody has may be of several words, unless those are two abilities: "riding piloting"."""
    words = [fold(token.text) for token in typed.tokens[:2]]
    is_one_word = len(pair) == 1 or typed.state.meant_ability(" ".join(words)) == words[0]
    return known_ability(typed, *pair) or (typed.word() if is_one_word else ability(typed, *pair))


def contest(typed: Typed, usual: str | None = None) -> Json:
    """The first fighter's ability may come before the second fighter's name. A chase has a `usual` ability."""
    typed.stops, pair, abilities = _TERMS | small("versus"), [typed.fighter()], []
    if not crowds.at_someone(typed) and len(typed.tokens) > 2:
        abilities.append(_ability(typed, pair))
    pair.append(typed.fighter())
    while len(abilities) < 2 and typed and not _at_terms(typed):
        typed.take("versus", "difficulty")
        abilities.append(_ability(typed, pair) if typed else typed.word("ability"))
    if not (abilities or usual):
        raise ScuffleError("usage.missing", what="ability")
    said = {"abilities": abilities} if len(abilities) > 1 else {"ability": abilities[0] if abilities else usual}
    command = values.Once(said, between=(names := [fighter.name for fighter in pair]))
    readers: values.Readers = {"first": lambda typed: typed.fighter(names).name, "difficulties": _difficulties}
    while values.field(typed, controls(CallContest), _TERMS, command, readers):
        pass
    return command


def _at_terms(typed: Typed) -> bool:
    """Before a number, "vs" gives the Difficulty. Before a word, it gives the second ability, as "first aid" does."""
    with typed.looking_ahead():
        return not typed.take_form_of("first aid") and (typed.take(_TERMS) == "first" or typed.at_number())
