"""A spend as it is said: "2", "spending 2 points", «тратит 4 пункта стрельбы»."""

from contextlib import suppress

from scuffle.errors import ScuffleError
from scuffle.model import Fighter
from scuffle_cli.interactive.parsing.abilities import known_ability
from scuffle_cli.interactive.parsing.typed import Typed, keywords

_SPEND, _MORE, POINTS = keywords("word", "spend", "strain"), keywords("word", "more"), keywords("word", "points")


def pool_named(typed: Typed, fighter: Fighter) -> str | None:
    """After the number: the ability of "points of shooting", if one is named."""
    if not typed or typed.after_comma() or typed.at_fighter():
        return None
    return None if typed.peek(typed.carried, fighter) else known_ability(typed, fighter)


def in_reply(reply: Typed, fighter: Fighter, ability: str | None) -> str | None:
    """The number, if the reply is no more than a spend from this pool."""
    with suppress(ScuffleError), reply.looking_ahead():
        if reply.at_whole_name() and reply.fighter() is not fighter:
            return None
        reply.keyword(_SPEND)
        reply.keyword(_MORE)
        number = reply.word()
        reply.keyword(POINTS)
        if number.isdecimal() and pool_named(reply, fighter) in (None, ability) and not reply:
            return number
    return None
