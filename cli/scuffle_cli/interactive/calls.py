"""What the GM calls for: tests, contests, scares and ambushes, and points paid or refreshed."""

from functools import partial

from scuffle import present
from scuffle.errors import ScuffleError
from scuffle.model import FIGHTING_SIDES, Fighter, ability_name
from scuffle_cli.interactive import crowds
from scuffle_cli.interactive.abilities import abilities_of, ability, known_ability, unless_a_slip
from scuffle_cli.interactive.typed import Once, Typed, keywords
from scuffle_cli.interactive.values import SPEND, Json

_FIRST, _DIFFICULTY, _LOSS, _VERSUS, _SOURCE, _POINTS, _BY = (
    keywords("word", word) for word in ("first", "difficulty", "loss", "versus", "source", "points", "by")
)


def _difficulty(typed: Typed) -> str:
    if typed.at_number() and not typed.tokens[0].text[0].isdigit():
        raise ScuffleError("usage.signed", word=typed.word()[1:60].strip())
    return typed.number()


def test(typed: Typed) -> Json:
    typed.stops = words = SPEND | _DIFFICULTY
    tested = crowds.fighters(typed)
    command = Once(crowds.named(tested), ability=ability(typed, *tested))
    while word := "difficulty" if typed.at_number() and "difficulty" not in command else typed.keyword(words):
        command[word] = _difficulty(typed) if word == "difficulty" else typed.number()
    return command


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
    """One that is not known is one word, or in quotes, since more follows."""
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
    # Or "bob fleeing vs boss athletics" could be a contest at "fleeing vs…".
    if any(token.text.lower() in _VERSUS for token in typed.tokens[3:]):
        readings[:2] = _two_abilities, _one_ability
    return typed.either(*readings)


def _on_foot(typed: Typed) -> Json:
    return _terms(typed, [typed.fighter(), typed.fighter()], ability="athletics")


def chase(typed: Typed) -> Json:
    """The one that is on offer, or else between those named."""
    if typed:
        typed.stops = _FIRST | _DIFFICULTY
        return {"do": "contest", **typed.either(_on_foot, contest)}
    offered = (one["command"] for one in present.suggestions(typed.state, typed.lang))
    if (command := next((one for one in offered if one["do"] == "contest"), None)) is None:
        raise ScuffleError("usage.no_chase")
    return command


def scare(typed: Typed) -> Json:
    typed.stops = words = _LOSS | _DIFFICULTY
    command = Once()
    while typed:
        if (word := typed.keyword(words)) == "difficulty":
            command[word] = _difficulty(typed)
        elif word or typed.at_number():
            command["loss"] = typed.unsigned()
        elif "targets" in command:
            break
        else:
            command["targets"] = [one.name for one in crowds.fighters(typed, plural_first=True, loose=True)]
    return command


def ambush(typed: Typed) -> Json:
    """Those named lie in wait, unless it is an ambush *on* them. By default they are the opponents."""
    if not typed:
        return {"side": "opponents"}
    victims = not typed.keyword(_SOURCE) and bool(typed.keyword(keywords("word", "upon")))
    sides = {fighter.side for fighter in crowds.fighters(typed, crowds.anyone, plural_first=True)}
    if len(sides) > 1 or "bystanders" in sides:
        raise ScuffleError("usage.missing", what="side")
    return {"side": next(side for side in FIGHTING_SIDES if (side in sides) != victims)}


def _points(typed: Typed) -> str | None:
    typed.keyword(_BY)
    points = typed.unsigned() if typed.at_number() else None
    typed.keyword(_POINTS)
    return points


def _pool(typed: Typed, plural_first: bool, needs_points: bool) -> tuple[list[Fighter], Json]:
    """As in "amos athletics 2" or "amos 2 points of athletics"."""
    typed.stops = _BY | _POINTS
    found = crowds.fighters(typed, plural_first=plural_first, loose=True)
    points = _points(typed)
    name = ability(typed, *found)
    if (points := points or _points(typed)) is None and needs_points:
        points = typed.number()
    return found, {"ability": name} | ({"points": points} if points else {})


def pay(typed: Typed) -> list[Json]:
    found, pool = typed.either(*(partial(_pool, plural_first=first, needs_points=True) for first in (True, False)))
    return [{"target": one.name, **pool} for one in found]


def refresh(typed: Typed) -> Json:
    found, pool = typed.either(*(partial(_pool, plural_first=first, needs_points=False) for first in (True, False)))
    return {"targets": [fighter.name for fighter in found], **pool}
