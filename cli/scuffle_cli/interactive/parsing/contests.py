"""Contests and chases: "contest bob ghoul athletics", "contest bob fleeing vs ghoul athletics"."""

from scuffle.engine.actions import CallContest
from scuffle.errors import ScuffleError
from scuffle.model import Fighter, ability_name
from scuffle_cli.interactive.parsing import declared
from scuffle_cli.interactive.parsing.abilities import abilities_of, ability, known_ability, unless_a_slip
from scuffle_cli.interactive.parsing.typed import Once, Typed, keywords
from scuffle_cli.interactive.parsing.values import Json

_FIRST, _DIFFICULTY, _VERSUS = (keywords("word", word) for word in ("first", "difficulty", "versus"))


def _terms(typed: Typed, pair: list[Fighter], **abilities: object) -> Json:
    command = Once(between=[fighter.name for fighter in pair], **abilities)
    while word := typed.keyword(_FIRST | _DIFFICULTY):
        if word == "first":
            command["first"] = typed.fighter([fighter.name for fighter in pair]).name
        else:
            first = typed.unsigned()
            command["difficulties"] = [first, typed.unsigned() if typed.at_number() else first]
    return command


def _first_ability(typed: Typed, fighter: Fighter) -> str:
    """An unknown ability must be one word or in quotes here, since a name or a second ability follows it."""
    if known := known_ability(typed, fighter):
        return known
    quoted, name = bool(typed) and typed.tokens[0].quoted, ability_name(typed.word("ability"))
    return name if quoted else unless_a_slip(typed, name)


def _one_ability(typed: Typed) -> Json:
    pair = [typed.fighter(), typed.fighter()]
    quoted, name = bool(typed) and typed.tokens[0].quoted, ability(typed, *pair)
    last = ability_name(name.rpartition(" ")[2])
    # A slip in the second of two abilities must not make one strange ability of them.
    if not quoted and last != name and name not in abilities_of(*pair).values() and typed.state.meant_ability(last):
        raise ScuffleError("unknown_ability", name=last[:60], nearest=typed.state.meant_ability(last))
    return _terms(typed, pair, ability=name)


def _two_abilities(typed: Typed) -> Json:
    pair = [typed.fighter(), typed.fighter()]
    first = _first_ability(typed, pair[0])
    typed.keyword(_VERSUS)
    if typed.at_number():
        raise ScuffleError("usage.missing", what="ability")
    return _terms(typed, pair, abilities=[first, ability(typed, pair[1])])


def _each_with_theirs(typed: Typed) -> Json:
    runner = typed.fighter()
    first = _first_ability(typed, runner)
    pursuer = typed.fighter()
    return _terms(typed, [runner, pursuer], abilities=[first, ability(typed, pursuer)])


def contest(typed: Typed) -> Json:
    typed.stops = _FIRST | _DIFFICULTY
    readings = [_one_ability, _two_abilities, _each_with_theirs]
    # With a late "vs", try two abilities first. Otherwise "fleeing vs athletics" would be read as one ability.
    if any(token.text.lower() in _VERSUS for token in typed.tokens[3:]):
        readings[:2] = _two_abilities, _one_ability
    return typed.either(*readings)


def _on_foot(typed: Typed) -> Json:
    return _terms(typed, [typed.fighter(), typed.fighter()], ability="athletics")


def chase(typed: Typed) -> Json:
    """The one that is on offer, or else between those named."""
    if typed:
        typed.stops = _FIRST | _DIFFICULTY
        return typed.either(_on_foot, contest)
    if (command := declared.offered(CallContest, typed)) is None:
        raise ScuffleError("usage.no_chase")
    return command
