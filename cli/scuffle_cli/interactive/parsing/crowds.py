"""Several fighters at once: by name, by a plural, by side, or everyone."""

from collections.abc import Callable, Collection

from scuffle.errors import ScuffleError
from scuffle.model import TYPE_SPELLINGS, Fighter
from scuffle.names import squash
from scuffle_cli.interactive.parsing.abilities import abilities_of
from scuffle_cli.interactive.parsing.typed import Typed, keywords, matching
from scuffle_cli.interactive.parsing.values import SIDE_WORDS, Json, at_amount

_SIDES = SIDE_WORDS | keywords("word", "everyone")
# "all" and "party" count only where they are nobody's name.
_CROWDS = _SIDES | keywords("crowd")
_AND, _ALL = keywords("word", "and"), keywords("word", "all")
Filter = Callable[[Fighter], bool]


def anyone(fighter: Fighter) -> bool:
    return True


def in_play(fighter: Fighter) -> bool:
    return not (fighter.fled or fighter.dead)


def crowd(typed: Typed, words: dict[str, str] = _CROWDS) -> list[Fighter] | None:
    """A side or a plural, if one comes next."""
    before = typed.tokens[:]
    typed.skip_small_words(words)
    if words is _CROWDS and (found := _all_of(typed)):
        return found
    if side := typed.keyword(words):
        return [fighter for fighter in typed.state.fighters.values() if side in (fighter.side, "everyone")]
    if found := typed.group():
        return found
    typed.tokens = before
    return None


def at_someone(typed: Typed) -> bool:
    with typed.looking_ahead():
        typed.skip_small_words()
        return typed.at_fighter() or crowd(typed) is not None


def is_party(typed: Typed, found: list[Fighter]) -> bool:
    party = (one for one in typed.state.fighters.values() if one.side == "investigators")
    return bool(found) and all(one in found for one in party)


def _all_of(typed: Typed) -> list[Fighter] | None:
    """The "all" of "all the thugs" is not everyone."""
    before = typed.tokens[:]
    if typed.keyword(_ALL) and not typed.after_comma() and (found := crowd(typed, _SIDES | keywords("crowd"))):
        return found
    typed.tokens = before
    return None


def _next(typed: Typed, keep: Filter, likely: Collection[str], plural_first: bool) -> list[Fighter]:
    """Unless `plural_first`, «громилы 2» is one thug."""
    before = typed.tokens[:]
    found = (_all_of(typed) or crowd(typed, _SIDES)) if plural_first and not typed.at_whole_name() else None
    if found is None:
        try:
            return [typed.fighter(likely)]
        except ScuffleError:
            typed.tokens = before
            if (found := crowd(typed)) is None:
                raise
    return [*filter(keep, found)]


def at_more(typed: Typed, last: Fighter | None, *, loose: bool) -> bool:
    """Whether a list of fighters goes on. Unless `loose`, that takes a comma or an "and"."""
    with typed.looking_ahead():
        joined = typed.after_comma() | bool(typed.keyword(_AND))
        if not typed or not (joined or loose) or squash(typed.tokens[0].text) in typed.stops:
            return False
        word = typed.tokens[0].text
        if not typed.at_whole_name() or not joined:
            is_weapon = squash(word) in TYPE_SPELLINGS or (last and matching(word, last.weapon_names))
            if is_weapon or (last and typed.peek(typed.known_ability, abilities_of(last))):
                return False
        if typed.at_whole_name() or crowd(typed) is not None:
            return True
        typed.skip_small_words()
        return joined and typed.at_fighter()


def fighters(
    typed: Typed,
    keep: Filter = in_play,
    likely: Collection[str] = (),
    *,
    plural_first: bool = False,
    loose: bool = False,
) -> list[Fighter]:
    """`keep` filters the members of a group. A fighter who is named is kept, so that the core can say what is wrong."""
    found = _next(typed, keep, likely, plural_first)
    while at_more(typed, found[-1] if found else None, loose=loose):
        typed.keyword(_AND)
        found += _next(typed, keep, likely, plural_first)
    return _each_once(found)


def _each_once(found: list[Fighter]) -> list[Fighter]:
    if not found:
        raise ScuffleError("usage.nobody")
    return list({fighter.key: fighter for fighter in found}.values())


def named(found: list[Fighter]) -> Json:
    """For a command that takes either."""
    return {"target": found[0].name} if len(found) == 1 else {"targets": [fighter.name for fighter in found]}


def alike(found: list[Fighter], changes: list[Json]) -> list[Json]:
    """Each fighter's changes, with one command for those whose changes are the same."""
    groups: dict[str, tuple[Json, list[Fighter]]] = {}
    for fighter, own in zip(found, changes, strict=True):
        groups.setdefault(repr(own), (own, []))[1].append(fighter)
    return [named(members) | own for own, members in groups.values()]


def up_to_an_amount(typed: Typed, *, plural_first: bool) -> list[Fighter]:
    """A list that needs no commas, even between parts of names. A crowd includes its dead, but not those who fled."""
    found: list[Fighter] = []
    while True:
        found += _next(typed, lambda one: not one.fled, (), plural_first)
        if at_amount(typed) or not (typed.at_fighter() or at_more(typed, None, loose=True)):
            return _each_once(found)
        typed.keyword(_AND)
