"""Every number lands in its own field, or is reported with its line."""

import re

import pytest
from hypothesis import given, settings

from scuffle import ScuffleError
from scuffle.importing import read_stat_blocks
from tests.core.importing.reading import read
from tests.core.importing.test_any_text import SOUP
from tests.core.importing.writing import document, exactly_read, numbers_of

# These say that a reading went well, and so are no warning of one that did not.
ROUTINE = ("weapon_type", "weapon_ability", "in_hand", "rule_read", "armor_by_kind", "kept_in_notes")
# Digits that are markup: a tag, an entity, the numbering of a list, or the die in "d6+1".
MARKUP = re.compile(r"</?h[0-9]>|&#\w+;|(?m:(?:^|<br>|<!--)[\s#>]*[0-9]{1,2}[.)] )")


def warned_lines(imported):
    notes = (note for note in imported.notes if note.code not in ROUTINE)
    return {line for note in notes for line in range(note.line, note.details.get("last", note.line) + 1)}


def line_at(text, place):
    return text.count("\n", 0, place) + 1


def unaccounted(imported):
    """The numbers of the source that went to no field, and whose lines have no note."""
    text, warned = imported.text, warned_lines(imported)
    used = [mark for reading in imported.readings for mark in reading.marks if mark.field]
    numbers = re.finditer("[0-9]+", MARKUP.sub(lambda markup: re.sub("[0-9]", " ", markup[0]), text))
    return [
        (number[0], line_at(text, number.start()))
        for number in numbers
        if not any(mark.start <= number.start() < mark.end for mark in used)
        and line_at(text, number.start()) not in warned
    ]


def silently_wrong(imported, fighters):
    """Each number that is not the right one of the right fighter, and that no note warns of."""
    text, warned, by_name = imported.text, warned_lines(imported), {one.name: one.numbers for one in fighters}
    for entry, reading in zip(imported.fighters, imported.readings, strict=True):
        marked = {}
        for mark in reading.marks:
            lines = range(line_at(text, mark.start), line_at(text, mark.end - 1) + 1)
            marked.setdefault(mark.field, set()).update(lines)
        if entry["name"] not in by_name:
            notes = [note for note in imported.notes if note.code == "name_guessed"]
            yield from [entry["name"]] * all(note.details["name"] != entry["name"] for note in notes)
            continue
        places = {("weapons", each.get("name")): f"weapons/{at}" for at, each in enumerate(entry.get("weapons", ()))}
        for key, value in numbers_of(entry).items():
            field = key if isinstance(key, str) else places.get(key, "/".join(map(str, key)))
            if by_name[entry["name"]].get(key) != value and not warned & marked[field]:
                yield entry["name"], key, value


@pytest.mark.parametrize("first", range(0, 600, 200))
def test_known_fighters_in_any_layout_wrapped_at_random(first):
    right = total = 0
    for seed in range(first, first + 200):
        _, text, fighters = document(seed)
        imported = read_stat_blocks(text)
        assert (unaccounted(imported), list(silently_wrong(imported, fighters))) == ([], []), seed
        right, total = right + exactly_read(text, fighters), total + len(fighters)
    assert right / total >= 0.98


@settings(max_examples=300)
@given(SOUP.map("Foe\nHealth 6\n{}".format) | SOUP.map("Foe: Health 6, {}".format))
def test_no_number_of_any_text_goes_unreported(text):
    try:
        imported = read(text)
    except ScuffleError:
        return
    assert unaccounted(imported) == []
    for start, end, marks in imported.readings:
        edges = [start, *(edge for mark in marks for edge in mark[:2]), end]
        assert edges == sorted(edges)
        assert 0 <= start < end <= len(imported.text)


def test_a_reading_marks_what_was_used_and_what_was_left_out():
    imported = read(
        "Intro.\r\n\r\n## Eel &amp; Co\r\n**Abilities**: Scuf-\r\nfling 7, Health 9/12\r\n"
        "Weapon: fist −2, bite (+1)\r\n"
        "Special: It is grey. Half damage from guns. Immune to poison."
    )
    (reading,) = imported.readings
    assert [(imported.text[start:end], field) for start, end, field in reading.marks] == [
        ("Eel &amp; Co", "name"),
        ("Scuf-\nfling 7", "abilities/scuffling"),
        ("Health 9", "abilities/health"),
        ("12", None),
        ("fist −2", "weapons/1"),
        ("bite (+1", "weapons/0"),
        ("Half damage from guns.", "resists"),
        ("Immune to poison.", None),
    ]
    assert imported.text[reading.start : reading.end] == imported.text.removeprefix("Intro.\n\n## ")


def test_each_line_of_a_wrapped_remark_has_its_own_note():
    imported = read("Eel\nHealth 9\nSpecial: It swims 30 yards in a\nround, and hides for up to\n12 days in the mud.")
    left = [(note.line, note.details["numbers"]) for note in imported.notes if note.key == "unread.numbers"]
    assert left == [(3, ["30"]), (5, ["12"])]
