"""Import and validation grow linearly, and no text of 5 MB takes over three times as long as an ordinary one."""

import json
import time
from contextlib import suppress

from scuffle import ScuffleError, limits
from scuffle.importing.statblocks import MARKS
from scuffle_bridge.actors import actor_from_fighter
from scuffle_bridge.actors.importing import import_sources
from scuffle_schemas.validation import validate
from tests.bench import report

SMALL, TIMES = 50, 10
PROSE = "The tide is out, and 3 boats lie on the mud below the old customs house.\n" * 30
BLOCK = """
## Dock Thug {number}
**Abilities**: Athletics 4, Health 6, Scuffling 5, Shooting 3
**Hit Threshold**: 3 (4 behind crates)
**Weapon**: knife -1, revolver (+0)
**Armor**: -2 vs bullets

"""
FOE = "Foe\nHealth 5, Scuffling 3\n"


def varied(words):
    """Sixty different lines, so that no cache of a few lines helps."""
    return "".join(f"{words} {first}{second}\n" for first in "bcdfgk" for second in "aeiouybdlm")


# What opens the text, and what is then repeated. One that is a whole block is long enough to stay within 500.
HOSTILE = {
    "blank lines": (FOE, "\n"),
    "short lines": (FOE, "a\n"),
    "names": (FOE, "Old Tom\n"),
    "lone numbers": (FOE + "Armor:\n", "1\n"),
    "wrapped pairs": (FOE, "Strange\nLore 4, Odd\n"),
    "stats with no Health": ("", "Armor: 1\n"),
    "one line of pairs": ("Foe: ", "Health 1, "),
    "one line of words": ("1 ", "ab "),
    "colons": (FOE, "a b c d: "),
    "near labels": ("", "h sc at ar we da ht 1 "),
    "brackets": (FOE + "Weapon: ", "(("),
    "stats in brackets": ("", "so (Health 1) "),
    "markup": (FOE + "Weapon: ", "((**a_[Health | Armor: <b \n"),
    "stars": ("", "*a"),
    "entities and tags": ("", "&amp;<i>"),
    "accents": ("a", "\u0301\u0327"),
    "dashes": ("", "– "),
    "cells": ("", "|a|b|c|d|\n"),
    "weapons": ("", FOE + ("Weapon: " + "odd thing +1 (grabs), " * 90 + "\n") * 6),
    "armour": ("", FOE + "Armor: " + ("2 vs guns, blades and clubs, " * 65 + "\nWeapon: none\n- ") * 6 + "x\n"),
    "near rules": ("", FOE + ("Special: " + "guns, " * 30 + "do half harm if wet.\n") * 55),
    "near rules on their own lines": (FOE, "Ath 1\n" + varied("guns and blades do half harm if wet")),
    "near powers": ("", FOE + varied("Hex").replace("\n", " (2 Magic): a foe makes a Stability test\n")),
    "near powers in prose": ("", varied("It may spend 2 Magic on")),
    "short sentences": ("", FOE + "Special: " + "No hit. " * 700 + "\n"),
    "one block of many stats": (FOE, "Weapon: odd thing +1\nArmor: 1 vs guns\n"),
    "a long heading": ("# ", "Old Tom stats "),
    "listed powers": ("", FOE + "Powers: " + "Fly, " * 900 + "\n"),
    "one long rule": (FOE + "Special: ", "half harm "),
    "unused numbers": ("", FOE + "Special: " + "1 a " * 2700 + "\n"),
}


def imported(text):
    return import_sources([("bench", text)])[0]


def refused(text):
    with suppress(ScuffleError):
        imported(text)


def scenario(count):
    return "".join(BLOCK.format(number=number) + PROSE for number in range(count))


def actors(count):
    return json.dumps([actor_from_fighter(entry) for entry in imported(scenario(count))["opponents"]])


def encounter(count):
    return json.dumps(imported(scenario(count)), indent=2)


def hostile(count):
    return "Foe\nWeapon: " + "((**a_[Health | Armor: <b \n" * 20 * count


def filled(opening, repeated):
    """As long as the limits allow, since a longer text is refused before any work is done."""
    sizes = {
        limits.FILE_BYTES: lambda text: len(text.encode()),
        limits.LINES: lambda text: text.count("\n"),
        limits.MARKS: lambda text: sum(map(text.count, MARKS)),
    }
    times = min((most - size(opening)) // size(repeated) for most, size in sizes.items() if size(repeated))
    return opening + repeated * times


def ordinary():
    """A campaign of 5 MB, with 400 stat blocks amid its prose."""
    prose = PROSE * (limits.FILE_BYTES // 400 // len(PROSE) + 1)
    return "".join(BLOCK.format(number=number) + prose for number in range(400))[: limits.FILE_BYTES]


def run():
    grows_linearly()
    text = ordinary()
    usual = cpu_seconds(imported, text)
    times = {shape: cpu_seconds(refused, filled(*parts)) for shape, parts in HOSTILE.items()}
    worst = max(times, key=times.get)
    report(
        f"import of the worst of {len(times)} hostile texts at the limits ({worst})",
        f"{times[worst]:.1f} s of CPU",
        f"{usual:.1f} s for ordinary text",
        times[worst] / usual,
        at_most=3,
    )


def grows_linearly():
    for what, make, work in (
        ("import of stat blocks amid prose", scenario, imported),
        ("import of Foundry actors", actors, imported),
        ("import of hostile text", hostile, refused),
        ("validation", encounter, validate),
    ):
        texts = [make(SMALL), make(SMALL * TIMES)]
        small, large = (best_of_three(work, text) for text in texts)
        report(
            f"{what}, {TIMES} times the file",
            f"{large * 1000:.0f} ms for {len(texts[1]) // 1024} KB",
            f"{small * 1000:.0f} ms for {len(texts[0]) // 1024} KB",
            large / small,
            at_most=TIMES * 1.2,
        )


def cpu_seconds(work, text):
    """Other work on the machine does not count."""
    start = time.process_time()
    work(text)
    return time.process_time() - start


def best_of_three(work, text):
    return min(cpu_seconds(work, text) for _ in range(3))
