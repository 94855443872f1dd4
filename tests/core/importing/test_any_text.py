"""Any input gives fighters that load, or our own error."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from scuffle import ScuffleError
from tests.core.importing.reading import read

SCRAPS = [
    *["\n", "\n", "\n", "\n\n", " ", " ", ", ", "; ", ". ", ": ", "(", ")", "/", "|", "\t", "|-|-|\n", "**", "*", "# "],
    *["- ", "-", "−", "—", "+", "\\", "<br>", "<!--", "&#0;", "&#x1b;", "\ud800", "İ", "²", "٣", " or ", " vs ", "x3"],
    *["0", "1", "4", "12", "42", "1000", "d", "+1", "-2", "Thug", "Громила", "the", "knife", "bite", "pistol", "none"],
    *["Health", "Health 6", "Health 3, ", "Athletics 4", "Scuffling", "Weapons", "Здоровье 5", "Abilities: ", "Name: "],
    *["Hit Threshold: ", "Armor: ", "Weapon: ", "Attacks: ", "Number: ", "Special: ", "Damage ", "Stats", "Page 3"],
    *[
        "half damage from ",
        "immune to ",
        "firearms",
        "fire",
        " except ",
        "silver",
        " and ",
        "regenerates 2",
        "L1",
        "L2*",
    ],
    *[" per round", "attacks twice", "two ", "claws", "(grabs)", "(stun 4)", "x2", "Attack Pattern: ", "grenade"],
    *["Stability Loss: ", "Alertness ", "Venom: ", "Health test against 4 or ", "take 1 damage", "weapons do only 1"],
]
SOUP = st.lists(st.sampled_from(SCRAPS), min_size=5, max_size=60).map("".join)


@settings(max_examples=400)
@given(SOUP | SOUP.map("Foe\nHealth 6\nWeapon: {}".format) | st.text() | st.binary())
def test_any_input(source):
    try:
        imported = read(source)
    except ScuffleError as error:
        # `invalid_file` would be the loader refusing what was imported.
        assert error.code in ("no_stat_block", "limit", "bad_encoding")
        assert error.message("en") != error.message("ru")
        return
    written = {int(digits[:20]) for digits in re.findall("[0-9]+", str(source))}
    for entry in imported.fighters:
        assert entry["abilities"]["health"] in written
        assert {entry.get("hit_threshold"), *(abs(each.get("damage", 0)) for each in entry.get("weapons", ()))} <= {
            *written,
            0,
            None,
        }
