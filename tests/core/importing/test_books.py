"""Texts of the largest size, at a fiftieth of it. All are model-written."""

import textwrap

import pytest

from scuffle import ScuffleError, limits
from tests.core.importing.reading import read

SCALE = 50
PROSE = (
    "The investigators reach the harbour at dusk. Mrs. Abernathy has not seen her lodger since Tuesday – and does not "
    "much care. With Reassurance she admits that he paid $12 in advance (a small fortune). Core clue: a ticket for the "
    "9:15 ferry. If they linger, Sheriff Whitcomb arrives; a Difficulty 4 Stealth test gets them out by the back door."
)
BLOCK = "Dock Thug {}\nAbilities: Athletics 4, Health 6, Scuffling 5\nHit Threshold: 3\nWeapon: -1 (knife)\nArmor: 1"


@pytest.mark.parametrize("width", [20, 50, 80])
def test_a_book_in_any_column_gives_every_fighter(width):
    count = limits.FIGHTERS // SCALE
    story = f"{textwrap.fill(PROSE, width)}\n" * (limits.FILE_BYTES // limits.FIGHTERS // len(PROSE) - 1)
    imported = read("".join(f"{BLOCK.format(number)}\n\n{story}\n" for number in range(count)))
    assert [(each["name"], each["abilities"]["health"], each["armor"]) for each in imported.fighters] == [
        (f"Dock Thug {number}", 6, 1) for number in range(count)
    ]


def test_a_long_table_of_prices_is_skipped_and_the_next_is_read_whole():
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


@pytest.mark.parametrize(("repeated", "most"), [("a\n", limits.LINES), ("*a", limits.MARKS)])
def test_a_text_past_a_limit_is_refused_with_that_limit(repeated, most):
    with pytest.raises(ScuffleError, match=f"limit of {most}") as caught:
        read("Foe\nHealth 5\n" + repeated * (most + 1))
    assert caught.value.code == "limit"


@pytest.mark.parametrize(("limit", "most", "line"), [("STAT_TEXT", 30, 5), ("REMARKS", 30, 5), ("STATS", 1, 6)])
def test_blocks_past_a_limit_are_refused_at_that_line(monkeypatch, limit, most, line):
    monkeypatch.setattr(limits, limit, most)
    with pytest.raises(ScuffleError, match=f"limit of {most}") as caught:
        read("\n".join(f"{name}\nHealth 5, Scuffling 3\nNotes: it is hungry.\n" for name in ("Foe", "Ghoul")))
    assert caught.value.problems[0].line == line


def test_a_rule_after_long_remarks_is_still_read():
    remarks = "Notes: it does no harm. It strikes no one. It never attacks.\n" * 40
    assert read(f"Foe\nHealth 5\n{remarks}Special: immune to fire").fighters[0]["resists"] == {"fire": "immune"}


@pytest.mark.parametrize("width", [45, 10_000])
def test_a_rulebook_of_700_pages_with_400_blocks_is_within_every_limit(monkeypatch, width):
    for limit in ("LINES", "MARKS", "STATS", "STAT_TEXT", "REMARKS"):
        monkeypatch.setattr(limits, limit, getattr(limits, limit) // 100)
    power = "Rush: it may spend 2 Scuffling to make an extra attack."
    pages = [
        f"{BLOCK.format(page)}\n{power}\n" * (page < 4) + f"{textwrap.fill(PROSE, width)}\n" * 13 for page in range(7)
    ]
    assert [len(each["powers"]) for each in read("".join(pages)).fighters] == [1] * 4
