"""CSV and TSV, as a spreadsheet saves them and as people type them."""

import csv
import io
from random import Random

import pytest

from scuffle import ScuffleError
from tests.core.importing.reading import read, reported, stats

HEADER = ["Name", "Health", "Scuffling", "Weapon", "Armor"]
AXE, PISTOL = {"type": "axe", "name": "axe", "damage": 1}, {"type": "light-pistol", "name": "pistol", "damage": 0}
BOSS = {"name": "Boss", "abilities": {"health": 9, "scuffling": 7}, "weapons": [AXE, PISTOL], "armor": 2}
THUG = {"name": "Thug", "abilities": {"health": 6, "scuffling": 5}, "weapons": [AXE], "armor": 1}
ROWS = [HEADER, ["Boss", 9, 7, "axe +1, pistol +0", 2], ["Thug", 6, 5, "axe +1", 1]]
each_delimiter = pytest.mark.parametrize("between", ",;\t")


def saved(rows, between=",", **dialect):
    csv.writer(text := io.StringIO(), delimiter=between, **dialect).writerows(rows)
    return text.getvalue()


def turned(rows):
    return [*zip(*rows, strict=True)]


def fighters(text):
    return [stats(entry) for entry in read(text).fighters]


@each_delimiter
@pytest.mark.parametrize("layout", [list, turned])
@pytest.mark.parametrize("cell", ["axe +1\npistol +0", "axe +1,\n\npistol\n+0\n", "- axe +1\n- pistol +0"])
def test_a_line_break_in_a_cell_parts_weapons_and_not_fighters(cell, layout, between):
    assert fighters(saved(layout([HEADER, ["Boss", 9, 7, cell, 2], ROWS[2]]), between)) == [BOSS, THUG]


@each_delimiter
@pytest.mark.parametrize("layout", [list, turned])
@pytest.mark.parametrize("column", range(1, 6))
def test_a_note_of_several_lines_stays_with_its_fighter(column, layout, between):
    notes = ["Notes", 'Owns the docks\nHates Cats\n\nSays "go; now", and goes', "Big\nSlow"]
    rows = [[*row[:column], note, *row[column:]] for row, note in zip(ROWS, notes, strict=True)]
    boss, thug = read(saved(layout(rows), between)).fighters
    assert [stats(boss), stats(thug)] == [BOSS, THUG]
    assert (boss["notes"].split()[1:], thug["notes"].split()[1:]) == (notes[1].split(), notes[2].split())


@each_delimiter
@pytest.mark.parametrize("layout", [list, turned])
@pytest.mark.parametrize("name", ['Tony "Two Guns", Jr', '"Big" Tony', "Tony; the\nElder"])
def test_a_name_in_quotes(name, layout, between):
    text = saved(layout([HEADER, [name, *ROWS[1][1:]], ROWS[2]]), between)
    assert fighters(text) == [BOSS | {"name": " ".join(name.split())}, THUG]


@pytest.mark.parametrize("between", [", ", "; ", " , "])
@pytest.mark.parametrize("layout", [list, turned])
def test_spaces_around_cells(layout, between):
    rows = [[f'"{cell}"' if "," in str(cell) else str(cell) for cell in row] for row in layout(ROWS)]
    assert fighters("\n".join(map(between.join, rows))) == [BOSS, THUG]


@each_delimiter
@pytest.mark.parametrize("corner", ["Name", "", "Stat", "Foe", "Противники"])
def test_a_fighter_in_each_column(corner, between):
    rows = turned([[corner, *HEADER[1:]], *ROWS[1:]])
    assert fighters(saved(rows, between)) == [BOSS, THUG]
    assert fighters(saved([*rows[:2], [], *rows[2:]], between)) == [BOSS, THUG]
    assert fighters(saved([row[:2] for row in rows], between)) == [BOSS]


def test_a_header_may_wrap_and_may_number_its_weapons():
    header = ["Name", "Health", "Scuffling", "Weapon 1", "Weapon 2", "Natural\nArmor"]
    assert fighters(saved([header, ["Boss", 9, 7, "axe +1", "pistol +0", 2]])) == [BOSS]


@pytest.mark.parametrize("name", ['"Big" Tony', '"Tony', "Tony 6'2\""])
def test_a_stray_quote_is_text_and_takes_no_other_row(name):
    text = f'Name,Health,Weapon\n{name},9,axe +1\nThug,6,"axe +1"\n'
    assert [(entry["name"], entry["weapons"]) for entry in fighters(text)] == [(name, [AXE]), ("Thug", [AXE])]


def test_a_row_with_too_many_cells_is_reported():
    imported = read("Name,Health,Weapon,Scuffling\nBoss,9,axe +1, pistol +0,7")
    assert "more cells than the header" in imported.notes[0].message()


def test_notes_and_marks_know_their_place_after_a_cell_of_several_lines():
    text = saved([HEADER, ['A "B"', 9, 7, "axe +1\npistol +0", "2/3"], ["Thug", "6/8", 5, "", 1]], lineterminator="\n")
    imported = read(text)
    assert {("several_values", 3), ("several_values", 4)} <= reported(imported)
    assert "pistol +0" in " ".join(text[mark.start : mark.end] for mark in imported.readings[0].marks)


def test_a_break_in_a_markdown_cell_invents_nobody():
    text = "| Name | Notes | Health | Weapon |\n|-|-|-|-|\n| Boss | Big<br>Hates Cats | 9 | axe +1<br>pistol +0 |"
    assert fighters(text) == [{"name": "Boss", "abilities": {"health": 9}, "weapons": [PISTOL, AXE]}]


def test_prose_with_labels_and_commas_is_no_table():
    text = 'Athletics, Health, Scuffling\nare all that matter, he said, "so\nBoss\nHealth 9, Scuffling 7\nrun", and ran'
    assert [(entry["name"], entry["abilities"]) for entry in fighters(text)] == [("Boss", BOSS["abilities"])]


def test_whatever_is_in_a_note_the_numbers_are_the_same():
    rng = Random(1)
    for _ in range(150):
        notes = ["".join(rng.choices(['"', ",", ";", "\t", "|", "\n", " ", "Old Tom", "so"], k=6)) for _ in range(2)]
        column = rng.randint(1, 5)
        rows = [[*row[:column], note, *row[column:]] for row, note in zip(ROWS, ["Notes", *notes], strict=True)]
        quoting = rng.choice((csv.QUOTE_MINIMAL, csv.QUOTE_ALL))
        text = saved(rng.choice((list, turned))(rows), rng.choice(",;\t"), quoting=quoting)
        assert fighters(text) == [BOSS, THUG], text


def test_a_header_alone_names_nobody():
    with pytest.raises(ScuffleError) as refusal:
        read("Name,Health,Scuffling,Shooting,Hit Threshold,Weapon")
    assert (refusal.value.code, refusal.value.problems) == ("no_stat_block", ())


def test_a_name_that_needed_quotes_is_refused_for_that():
    with pytest.raises(ScuffleError) as refusal:
        read("Name,Health,Scuffling\nSoldiers (5, mooks),3,4")
    assert "line 2: This row has more cells than the header" in refusal.value.message()


@each_delimiter
@pytest.mark.parametrize("layout", [list, turned])
def test_titles_and_totals_are_nobody(layout, between):
    rows = layout([*ROWS, ["Total", 15, 12, "", 3]])
    titles = [["Dock foes", *[""] * (len(rows[0]) - 1)], [""] * len(rows[0])]
    assert fighters(saved([*titles, *rows], between)) == [BOSS, THUG]


def test_a_heading_or_a_short_row_does_not_end_a_sheet():
    imported = read("Foe,Health,Scuffling\nAnn,5,4\nGuards\nBob,6,3\n\nCid,7\nDan,8,2")
    assert [(entry["name"], entry["abilities"]["health"]) for entry in imported.fighters] == [
        *zip(("Ann", "Bob", "Cid", "Dan"), range(5, 9), strict=True)
    ]
    assert reported(imported) == {("skipped", 3)}


@pytest.mark.parametrize("label", ["Notes", "Remarks"])
def test_numbers_in_a_note_make_no_fighter(label):
    (boss,) = read(f'Name,Health,{label},Armor\nBoss,9,"Flees early.\nHis dog: Health 4, Scuffling 2",2').fighters
    assert (stats(boss), "His dog" in boss["notes"]) == ({"name": "Boss", "abilities": {"health": 9}, "armor": 2}, True)


def test_a_rule_in_a_note_is_read():
    assert fighters("Name,Health,Special\nTroll,9,regenerates 2 Health per round")[0]["regenerates"] == 2


def test_an_odd_cell_of_several_lines_is_refused_plainly():
    with pytest.raises(ScuffleError):
        read('"Name\tHealth\n|"\n\n"*,""*')


def test_bars_may_part_the_cells():
    assert fighters(saved([HEADER, ["Boss", 9, 7, "axe +1\npistol +0", 2], ROWS[2]], "|")) == [BOSS, THUG]


@pytest.mark.parametrize(
    "rows",
    [
        [["Name", "Health", "Mook", "Count", "Side"], ["Imp", 3, "yes", 5, "foe"], ["Ada", 8, "no", "", "PC"]],
        [["Name", "Mook?", "Health", "Qty", "Team"], ["Imp", 1, 3, "x5", "enemies"], ["Ada", 0, 8, "", "party"]],
        [["Name", "Health", "Mook", "Qty", "Side"], ["Imp", 3, 1, "five", "foe"], ["Ada", 8, "FALSE", "", "PC"]],
        [["Name", "Health", "Type", "Count", "Side"], ["Imp", 3, "Mook", 5, "foe"], ["Ada", 8, "PC", "", ""]],
        [
            ["Имя", "Здоровье", "Статист", "Кол-во", "Сторона"],
            ["Imp", 3, "да", 5, "враг"],
            ["Ada", 8, "", "", "сыщики"],
        ],
    ],
)
@pytest.mark.parametrize("layout", [list, turned])
def test_columns_give_mooks_counts_and_sides(rows, layout):
    imported = read(saved(layout(rows)))
    imp = {"name": "Imp", "count": 5, "abilities": {"health": 3}, "mook": True}
    assert imported.fighters == [imp, {"name": "Ada", "abilities": {"health": 8}}]
    assert imported.sides == ["opponents", "investigators"]


def test_a_side_or_a_mook_that_is_not_understood_is_reported():
    imported = read("Name,Health,Side,Mook\nAda,8,allies,\nImp,3,,maybe")
    assert imported.sides == [None, None]
    assert {("unread", 2), ("unread", 3)} <= reported(imported)


def test_a_whole_number_may_have_a_decimal_comma():
    assert read("Имя;Здоровье;Драка\nБосс;9,0;7,00").fighters[0]["abilities"] == {"health": 9, "scuffling": 7}


@pytest.mark.parametrize(
    ("title", "name", "count"),
    [
        ("Soldiers (five, mooks)", "Soldiers", 5),
        ("Soldiers (mooks, five)", "Soldiers", 5),
        ("Soldiers (five mooks)", "Soldiers", 5),
        ("Soldiers, 5 (mooks)", "Soldiers", 5),
        ("Five soldiers", "soldiers", 5),
        ("Солдаты (пятеро, статисты)", "Солдаты", 5),
        ("Two Guns x3", "Two Guns", 3),
        ("Two Guns", "Two Guns", None),
        ("Seven of Nine", "Seven of Nine", None),
        ("Mook", "Mook", None),
    ],
)
def test_a_count_may_be_written_in_words(title, name, count):
    (entry,) = read(f'Name,Health\n"{title}",3').fighters
    assert (entry["name"], entry.get("count")) == (name, count)
