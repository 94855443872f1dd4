"""A scene with one of everything that the optional rules add, and lines read against it."""

from scuffle import Fight
from scuffle.formats import read_command
from scuffle_cli.interactive.parsing import grammar, verbs
from scuffle_cli.interactive.parsing.typed import Typed
from tests.core.scenes import state_of

FEVER = {"name": "grave fever", "difficulty": 1, "rounds": 3}


def fighter(name, *weapons, abilities=(), **fields):
    return {"name": name, "abilities": {"health": 10, **dict(abilities)}, "weapons": list(weapons), **fields}


def crypt(amos="Amos", bob="Bob", ghoul="Ghoul", thug="Thug", silver="silver", preset="thriller", **more):
    """Amos has the turn."""
    skills = {"shooting": 12, "athletics": 6, "stability": 6}
    teeth = [{"name": "claw", "type": "natural"}, {"name": "bite", "type": "natural", "inflicts": FEVER}]
    return {
        "rules": {"preset": preset},
        "investigators": [
            fighter(amos, "smg", "grenade", abilities=skills),
            fighter(
                bob, {"type": "knife", "tags": [silver]}, abilities={"scuffling": 4, "athletics": 5, "stability": 4}
            ),
        ],
        "opponents": [
            fighter(ghoul, *teeth, abilities={"scuffling": 9}, resists={"blade": 2}, **more),
            fighter(thug, "light-pistol", count=3, abilities={"shooting": 3, "athletics": 2}),
        ],
    }


CRYPT = crypt()
SKLEP = crypt("Амос", "Боб", "Гуль", "Громила", "серебро")


def typed_in(line, encounter=CRYPT):
    typed = Typed(line, state_of(Fight(encounter)), "en")
    return grammar.commands(verbs.opening(typed), typed)


def means(line, *commands, encounter=CRYPT):
    assert [*map(read_command, typed_in(line, encounter))] == [*map(read_command, commands)]
