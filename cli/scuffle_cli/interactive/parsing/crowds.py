"""Several fighters at once: by name, by a plural, by side, or everyone."""

import re
from collections.abc import Callable, Collection

from scuffle.errors import ScuffleError
from scuffle.model import TYPE_SPELLINGS, Fighter
from scuffle.names import fold, squash
from scuffle.words.endings import is_plural_of
from scuffle_cli.interactive.parsing import abilities
from scuffle_cli.interactive.parsing.typed import Json, Keywords, Typed, keywords, matching, small, tentative
from scuffle_cli.interactive.parsing.values import SIDE_WORDS, at_amount

_SIDES = SIDE_WORDS | small("everyone")
# "all" and "party" count only where they are nobody's name.
_CROWDS = _SIDES | keywords("crowd")
# How often "for" or "from" may stand in a line, up to the one that leads to a name.
_MOST_LEADS = 4
Filter = Callable[[Fighter], bool]


def anyone(fighter: Fighter) -> bool:
    return True


def in_play(fighter: Fighter) -> bool:
    return not (fighter.fled or fighter.dead)


@tentative
def crowd(typed: Typed, words: Keywords = _CROWDS) -> tuple[str, list[Fighter]] | None:
    """A side or a plural, if one comes next. A side may have nobody, so its word is returned with its members."""
    typed.skip_small_words(words)
    before = typed.tokens
    # The "all" of "all the thugs" is not everyone.
    if typed.take("all") and not typed.after_comma():
        typed.skip_small_words(_CROWDS)
        if found := _group(typed, _CROWDS):
            return found
    typed.tokens = before
    return _group(typed, words)


def _group(typed: Typed, words: Keywords) -> tuple[str, list[Fighter]] | None:
    everyone = typed.state.fighters.values()
    if side := typed.take(words):
        return side, [fighter for fighter in everyone if side in (fighter.side, "everyone")]
    if not typed or typed.next.quoted or typed.at_whole_name():
        return None
    # "thugs" is Thug 1 to Thug 3.
    kinds = [(match[1], one) for one in everyone if (match := re.search(r"(\S+) \d+$", fold(one.name)))]
    word = fold(typed.word())
    meant = {kind for kind in dict(kinds) if is_plural_of(word, kind)}
    return (word, [fighter for kind, fighter in kinds if kind in meant]) if meant else None


def at_someone(typed: Typed) -> bool:
    with typed.looking_ahead():
        typed.skip_small_words()
        return typed.at_fighter() or bool(crowd(typed))


def is_party(typed: Typed, found: list[Fighter]) -> bool:
    party = (one for one in typed.state.fighters.values() if one.side == "investigators")
    return bool(found) and all(one in found for one in party)


def _next(typed: Typed, keep: Filter, likely: Collection[str], plural_first: bool) -> list[Fighter]:
    """Unless `plural_first`, «громилы 2» is one thug."""
    found = crowd(typed, _SIDES) if plural_first and not typed.at_whole_name() else None
    if found is None:
        try:
            return [typed.fighter(likely)]
        except ScuffleError:
            if (found := crowd(typed)) is None:
                raise
    return [*filter(keep, found[1])]


def at_more(typed: Typed, last: Fighter | None, *, loose: bool) -> bool:
    """Whether a list of fighters goes on. Unless `loose`, that takes a comma or an "and"."""
    with typed.looking_ahead():
        joined = typed.after_comma() | bool(typed.take("and"))
        if not typed or not (joined or loose) or squash(word := typed.next.text) in typed.stops:
            return False
        if not typed.at_whole_name() or not joined:
            is_theirs = last and (matching(word, last.weapon_names) or abilities.by_name(typed, last))
            if is_theirs or squash(word) in TYPE_SPELLINGS:
                return False
        return at_someone(typed) if joined else typed.at_whole_name() or bool(crowd(typed))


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
        typed.take("and")
        found += _next(typed, keep, likely, plural_first)
    return _each_once(found)


def up_to_an_amount(typed: Typed, *, plural_first: bool) -> list[Fighter]:
    """A list that needs no commas, even between parts of names. A crowd includes its dead, but not those who fled."""
    found: list[Fighter] = []
    while True:
        found += _next(typed, lambda one: not one.fled, (), plural_first)
        if at_amount(typed) or not (typed.at_fighter() or at_more(typed, None, loose=True)):
            return _each_once(found)
        typed.take("and")


def _each_once(found: list[Fighter]) -> list[Fighter]:
    if not found:
        raise ScuffleError("usage.nobody")
    return list({fighter.key: fighter for fighter in found}.values())


@tentative
def pulled(typed: Typed, leads: Keywords) -> Fighter | None:
    """Take "by NAME" out of the line, wherever it stands. It may decide what the words before it can mean."""
    line = typed.tokens
    for at in [at for at, token in enumerate(line) if squash(token.text) in leads][:_MOST_LEADS]:
        typed.tokens = line[at:]
        if not typed.at_whole_name() and typed.take(leads) and not typed.at_number() and at_someone(typed):
            fighter, typed.tokens = typed.fighter(), line[:at] + typed.tokens
            return fighter
    return None


def named(found: list[Fighter]) -> Json:
    """For a command that takes either."""
    return {"target": found[0].name} if len(found) == 1 else {"targets": [fighter.name for fighter in found]}


def set_each(found: list[Fighter], changes: list[Json]) -> list[Json]:
    """The `set` commands for each fighter's changes, with one command for those whose changes are the same."""
    groups: dict[str, tuple[Json, list[Fighter]]] = {}
    for fighter, own in zip(found, changes, strict=True):
        groups.setdefault(repr(own), (own, []))[1].append(fighter)
    return [{"do": "set", **named(members), **own} for own, members in groups.values()]
