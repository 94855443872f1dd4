"""The party between scenes: who is hurt, who can help, and who does not go on."""

from scuffle.formats.party import goes_on
from scuffle.model import State
from scuffle.rules import sides
from scuffle.words import say


def left_behind(state: State, lang: str) -> list[str]:
    gone = (one for one in sides.members(state, "investigators") if not goes_on(one))
    return [say("note.left_out.dead" if one.dead else "note.left_out.lost", lang, name=one.name) for one in gone]
