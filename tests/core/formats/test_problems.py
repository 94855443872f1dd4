"""What is wrong with a file is said with its cause and its place."""

import pytest

from scuffle import Fight, ScuffleError
from scuffle.errors import refusal
from scuffle.formats.reading import read_script
from tests.core.scenes import duel, encounter, fighter, scene


def refused(source):
    with pytest.raises(ScuffleError) as caught:
        Fight(source)
    return caught.value


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("{\n  “name”: 1}", "Line 2, column 3", "curly"),
        ('{\n"name": "Ann”,\n"x": 1}', "Line 2", "curly"),
        ("{'name': 1}", "Line 1, column 2", "single quote"),
        ('{"a": 1\n "b": 2}', "Line 2, column 2", "comma"),
        ('{"a" 1}', "Line 1, column 6", "colon"),
        ("{name: 1}", "Line 1, column 2", "double quotes"),
        ('{"a": [1', "Line 1", "ends too early"),
        ('{"a": "b\n}', "Line 1", "not closed"),
        ('{"a": "C:\\x"}', "Line 1", "backslash"),
        ('/* two\nlines */ {"a": +1}', "Line 2, column 16", "signed"),
        ("[1,,2]", "Line 1", "expected"),
        ("{} {}", "Line 1, column 4", "more text"),
        (" \n", "", "empty"),
    ],
)
def test_broken_json(text, place, cause):
    error = refused(text)
    assert (error.code, place in error.message(), cause in error.message()) == ("bad_json", True, True)


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\r" + bytes(99), '"Алиса и Боб'.encode() + b'\xff"'])
def test_bytes_that_are_not_text(data):
    assert refused(data).code == "bad_encoding"


def test_every_problem_is_listed_with_its_path_line_and_nearest_word():
    error = refused("""{"investigators": [
        {"name": "Ann", "abilities": {"health": 5}, "Wepons": []},
        {"name": "ann", "abilities": {"health": 5, "Shooting": 1,
                                      "firearms": 2}},
        {"name": "Bob", "abilities": {"helth": 5}},
        {"name": "Cy", "abilities": {"health": 5}, "cover": "ful",
         "target": "Bobb",
         "mook": true, "mook": false}
    ], "opponents": 3}""")
    assert [(problem.line, problem.code, problem.path) for problem in error.problems] == [
        (2, "unknown_key", "/investigators/0/Wepons"),
        (3, "duplicate_name", "/investigators/1/name"),
        (4, "duplicate_key", "/investigators/1/abilities/firearms"),
        (5, "missing_key", "/investigators/2/abilities"),
        (6, "bad_value", "/investigators/3/cover"),
        (7, "unknown_fighter", "/investigators/3/target"),
        (8, "duplicate_key", "/investigators/3/mook"),
        (9, "wrong_type", "/opponents"),
    ]
    assert all(f'Did you mean "{word}"?' in error.message() for word in ("weapons", "health", "full", "Bob"))


@pytest.mark.parametrize(
    ("ann", "code"),
    [
        (fighter(" "), "bad_value"),
        (fighter("A\ud800"), "bad_value"),
        (fighter("Ann", "дубинушка"), "bad_value"),
        (fighter("Ann", attacks=-1), "bad_value"),
        (fighter("Ann", count=0), "bad_value"),
        (fighter("Ann", spend=[]), "bad_value"),
        *((fighter("Ann", health=value), "wrong_type") for value in (True, 2.5, "1,000", None, float("nan"))),
        (fighter("Ann", health={"pool": 3}), "missing_key"),
        (fighter("Ann", id="a", count=2), "duplicate_name"),
        (fighter("Ann", {"type": "axe", "id": "w"}, {"type": "bow", "id": "w"}), "duplicate_name"),
        ([fighter("Ann", count=2), fighter("Ann 2")], "duplicate_name"),
        ([fighter("Ann", id="x"), fighter("Bob", id="x")], "duplicate_name"),
        ([fighter("Ann", id="Bob"), fighter("Bob")], "duplicate_name"),
        ([fighter("Bob"), fighter("Ann", id="Bob")], "duplicate_name"),
    ],
)
def test_a_faulty_fighter(ann, code):
    error = refused(encounter(ann, fighter("Foe")))
    assert (error.code, [problem.code for problem in error.problems]) == ("invalid_file", [code])


def test_both_sides_are_required_and_a_newer_version_is_named():
    assert [problem.code for problem in refused({"investigators": []}).problems] == ["missing_key"]
    (problem,) = refused({"version": 2, "teams": []}).problems
    assert (problem.code, "version 2" in problem.message()) == ("newer_format", True)


def test_counts_and_ids():
    fight = scene([fighter("One", count=1, id="aB"), fighter("Two", id="Ab")], fighter("Thug", count=2, scuffling=3))
    fight.do("attack", 1, 1, target="Ab", by="Thug 1")
    assert fight.order == ["Thug 1", "Thug 2", "One", "Two"]
    assert [fight[name]["pools"]["scuffling"] for name in ("Thug 1", "Thug 2")] == [1, 3]


@pytest.mark.parametrize(
    ("ann", "codes"),
    [
        ([], ["empty_side"]),
        (fighter("Ann", abilities={"Shootng": 4}), ["misspelt_ability"]),
        (fighter("Ann", abilities={"Stealth": 4, "Wealth": 1, "Occult": 2}), []),
        (fighter("Ann", shooting={"rating": 2, "pool": 3}), ["pool_above_rating"]),
        (fighter("Ann", target="Ann"), ["target_not_foe"]),
    ],
)
def test_warnings(ann, codes):
    assert [warning.code for warning in scene(ann, fighter("Foe")).warnings] == codes


@pytest.mark.parametrize(
    ("named", "used", "spends"),
    [("Shootng", "shooting", 9), ("Fencng", "fencing", 4), ("Magic", "scuffling", 9), ("Weapons", "weapons", 1)],
)
def test_a_weapon_with_a_missing_ability_warns_and_falls_back(named, used, spends):
    fight = duel({"type": "sword", "ability": named}, abilities={"Fencing": 3})
    odds = fight.odds("Foe")
    assert ([warning.code for warning in fight.warnings], odds.ability, len(odds.spends)) == (
        ["weapon_ability"],
        used,
        spends,
    )


def test_a_script_skips_blank_lines_and_names_a_bad_one():
    commands = read_script('{"do": "pass"}\r\n\r\n// next\r\n{"do": pass}'.encode("utf-16"))
    assert next(commands) == {"do": "pass"}
    with pytest.raises(ScuffleError, match="Line 4") as caught:
        next(commands)
    printed = refusal(caught.value, "en", 2)
    assert (printed["command"], printed["error"]["command"], printed["error"]["code"]) == (2, 2, "bad_json")


@pytest.mark.parametrize(
    ("fields", "path", "meant"),
    [
        ({"regenerate": 1}, "/regenerate", "regenerates"),
        ({"resists": {"blad": 1}}, "/resists/blad", "blade"),
        ({"resists": {"all": "halv"}}, "/resists/all", "half"),
        ({"effects": ["wet", {"name": "x", "round": 1}]}, "/effects/1/round", "rounds"),
        ({"effects": [{"name": "x", "kind": "fier"}]}, "/effects/0/kind", "fire"),
        ({"weapons": [{"type": "smg", "fire": "selectiv"}]}, "/weapons/0/fire", "selective"),
        (
            {"weapons": [{"type": "natural", "inflicts": {"name": "x", "avoid": {"ability": "a", "dificulty": 2}}}]},
            "/weapons/0/inflicts/avoid/dificulty",
            "difficulty",
        ),
    ],
)
def test_a_slip_deep_in_a_creature_has_its_path_and_nearest_word_in_a_file_and_in_a_command(fields, path, meant):
    (in_file,) = refused(encounter(fighter("Ann", **fields), fighter("Foe"))).problems
    (in_command,) = duel().refuses("invalid_command", "set", target="Ann", **fields).problems
    assert (in_file.path, in_command.path) == (f"/investigators/0{path}", path)
    assert all(f'mean "{meant}"' in problem.message() for problem in (in_file, in_command))


@pytest.mark.parametrize(
    ("command", "path", "meant"),
    [
        ({"do": "attack", "target": "Foe", "aim": "hed"}, "/aim", "head"),
        ({"do": "rules", "preset": "horor"}, "/preset", "horror"),
        ({"do": "scar"}, "/do", "scare"),
        ({"do": "effect", "targets": ["Ann"], "effect": {"name": "x", "turn": 1}}, "/effect/turn", "turns"),
    ],
)
def test_a_slip_in_an_optional_rules_command_has_them_too(command, path, meant):
    (problem,) = duel().refuses("invalid_command", **command).problems
    assert (problem.path, f'mean "{meant}"' in problem.message()) == (path, True)
