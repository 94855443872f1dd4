"""Texts of the largest size, at a fiftieth of it with the limits scaled to match. All are model-written."""

import textwrap

import pytest

from scuffle import ScuffleError, limits
from scuffle.importing.statblocks import skimming
from tests.core.importing.reading import read

SCALE = 50
PROSE = (
    "The investigators reach the harbour at dusk. Mrs. Abernathy has not seen her lodger since Tuesday – and does not "
    "much care. With Reassurance she admits that he paid $12 in advance (a small fortune). Core clue: a ticket for the "
    "9:15 ferry. If they linger, Sheriff Whitcomb arrives; a Difficulty 4 Stealth test gets them out by the back door."
)
BLOCK = "Dock Thug {}\nAbilities: Athletics 4, Health 6, Scuffling 5\nHit Threshold: 3\nWeapon: -1 (knife)\nArmor: 1"


@pytest.fixture(autouse=True)
def scaled(monkeypatch):
    monkeypatch.setattr(limits, "READING_STEPS", limits.READING_STEPS // SCALE)
    monkeypatch.setattr(skimming, "MOST_READ_IN_FULL", skimming.MOST_READ_IN_FULL // SCALE)


@pytest.mark.parametrize("width", [20, 30, 50, 60, 80])
def test_a_book_in_any_column_gives_every_fighter(width):
    count = limits.FIGHTERS // SCALE
    story = f"{textwrap.fill(PROSE, width)}\n" * (limits.FILE_BYTES // limits.FIGHTERS // len(PROSE) - 1)
    imported = read("".join(f"{BLOCK.format(number)}\n\n{story}\n" for number in range(count)))
    assert [(each["name"], each["abilities"]["health"], each["armor"]) for each in imported.fighters] == [
        (f"Dock Thug {number}", 6, 1) for number in range(count)
    ]


def test_what_is_passed_over_is_reported_and_tables_are_still_read_whole():
    prices = "| Item | Cost |\n|---|---|\n" + "| Rope | a shilling |\n" * 1500
    rats = "Name;Health;Scuffling\n" + "".join(f"Rat {number};2;3\n" for number in range(100))
    imported = read(f"{BLOCK.format(1)}\n\n{prices}\n{rats}")
    assert len(imported.fighters) == 101
    (skipped,) = (note for note in imported.notes if note.code == "skipped")
    assert skipped.line < 12
    assert skipped.details["last"] == 1508


def test_a_heading_far_above_its_stats_still_names_them():
    page = f"{textwrap.fill(PROSE, 30)}\n\n" * 40
    imported = read("".join(f"## {name}\n\n{page}Health 7\n\n{page}" for name in ("Ghoul", "Wight")))
    assert [each["name"] for each in imported.fighters] == ["Ghoul", "Wight"]


def test_a_text_of_nothing_but_fragments_is_refused_with_the_limit():
    with pytest.raises(ScuffleError, match=r"limit of 84,?000 steps") as caught:
        read("Foe\nHealth 5\n" + "*a" * 50_000)
    assert caught.value.code == "limit"
