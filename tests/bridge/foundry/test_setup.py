"""The set-up step: corrections, what is remembered, and the names of tokens alike."""

import json
from copy import deepcopy

import pytest

from tests.bridge.foundry.world import PASS, Refused, Token, World, foe, pc


def shown(world, **request):
    return world.ask({"kind": "setup", **request})["result"]


def row(world, name="Thug", **typed):
    rows = shown(world, corrections={f"c-{name}": typed} if typed else {})["rows"]
    return next(one for one in rows if one["name"] == name)


def remember(world, name="Thug", **typed):
    return world.send({"kind": "remember", "corrections": {f"c-{name}": typed}})["writes"]


def thugs(*hidden):
    return [foe("Thug", id=f"t{place}", hidden=bool(one)) for place, one in enumerate(hidden)]


def names(world, user="ann"):
    return {one["id"]: one["name"] for one in world.screen(user)["rows"] if one["id"].startswith("t")}


def test_a_corrected_threshold_is_declared_and_gives_way_to_a_later_edit_of_the_sheet():
    world = World()
    remember(world, hit_threshold=5, mook=True)
    assert row(world)["overruled"] == "Hit Threshold 5 is your correction. By the sheet it is 3."
    world["Thug"].actor["system"]["stats"] = {"hitThreshold": 4}
    assert (row(world)["overruled"], row(world)["corrections"]) == (None, {"mook": True})
    world.send({"kind": "remember"})
    assert world.start().entry("Thug")["hit_threshold"] == 4
    world.record, world["Thug"].actor["system"]["stats"] = None, {"hitThreshold": 3}
    assert row(world)["corrections"] == {"mook": True}


def test_so_does_any_other_correction():
    world = World()
    remember(world, traits={"alertness_mod": 2, "regenerates": 1}, types={"id-Pistol": "smg"})
    world["Thug"].actor["system"]["stats"] = {"alertness": 1}
    next(item for item in world["Thug"].actor["items"] if item["name"] == "Pistol")["name"] = "Shotgun"
    entry = world.start().entry("Thug")
    assert (entry["alertness_mod"], entry["regenerates"], entry["weapons"][0]["type"] == "smg") == (1, 1, False)


def test_a_side_is_one_tokens_own():
    world = World()
    remember(world, side="investigators", mook=True)
    dragged, pasted = foe("Dragged"), foe("Pasted")
    dragged.actor["flags"] = {"scuffle": {"corrections": world.sidebar["Actor.Thug"]["flags.scuffle.corrections"]}}
    pasted.actor = deepcopy(world["Thug"].actor)
    world.start().add(dragged, pasted)
    rows = {one["name"]: (one["side"], bool(one["health"])) for one in world.screen()["rows"]}
    assert (rows["Thug"], {rows["Dragged"], rows["Pasted"]}) == (("investigators", True), {("opponents", False)})
    assert world.entry("Dragged")["mook"]


def test_even_among_linked_tokens_though_a_linked_ally_stays_one_in_the_next_scene():
    world = World()
    remember(world, side="investigators")
    thug = world["Thug"]
    world.tokens.append(Token("Twin", thug.actor, sheet=thug.sheet))
    assert world.send({"kind": "remember"})["writes"] == []
    assert (row(world)["side"], row(world, "Twin")["side"]) == ("investigators", "opponents")
    world.tokens.remove(thug)
    assert row(world, "Twin")["side"] == "investigators"


def test_a_creature_keeps_its_nature_from_fight_to_fight():
    world = World()
    traits = {"resists": {"firearm": "half"}, "regenerates": "2", "weak_to": ["silver"]}
    remember(world, traits=traits, specials={"id-Pistol": {"tags": ["iron"]}})
    assert remember(world, **row(world)["corrections"]) == []
    entry = world.start().entry("Thug")
    assert (entry["resists"], entry["regenerates"], entry["weapons"][0]["tags"]) == ({"firearm": "half"}, 2, ["iron"])


def test_what_the_sheet_says_of_a_creature_can_be_cleared():
    world = World()
    world["Thug"].actor["system"]["stats"] = {"alertness": 1}
    assert row(world)["traits"] == {"alertness_mod": 1}
    remember(world, traits={"alertness_mod": None})
    assert "alertness_mod" not in world.start().entry("Thug")


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ({"hit_threshold": "four"}, "/hit_threshold"),
        ({"traits": {"regenerates": "lots"}}, "/traits/regenerates"),
        ({"traits": {"resists": {"firearm": "hlaf"}}}, "/traits/resists/firearm"),
        ({"specials": {"id-Pistol": {"lethality": "very"}}}, "/specials/id-Pistol/lethality"),
        ({"traits": 7}, "/traits"),
    ],
)
def test_a_bad_value_is_shown_at_its_field_and_stops_only_the_start(typed, path):
    world = World()
    faulty = row(world, mook=True, **typed)
    assert (faulty["mook"], [one["path"].startswith(path) for one in faulty["problems"]]) == (True, [True])
    for kind in ("remember", "start"):
        with pytest.raises(Refused, match="Correct Thug first"):
            world.send({"kind": kind, "corrections": {"c-Thug": typed}})


def test_a_remembered_value_that_is_bad_stops_nothing():
    world = World()
    traits = {"routine": {}, "regenerates": 1, "name": "Other"}
    world["Thug"].actor["flags"] = {"scuffle": {"corrections": json.dumps({"version": 1, "traits": traits})}}
    assert row(world)["problems"][0]["path"].startswith("/traits/routine")
    entry = world.start().entry("Thug")
    assert ("routine" in entry, entry["regenerates"]) == (False, 1)


@pytest.mark.parametrize("way", ["surrendered", "fled"])
def test_setting_up_again_keeps_how_a_fighter_left_the_fight(way):
    world = World().start()
    world.play({"do": "set", "targets": ["Thug", "Brute"], way: True})
    world.ways_out, world.record = world.ask({"kind": "ways_out"})["result"], None
    world["Brute"].defeated = False
    thug = world.start().entry("Thug")
    assert (thug[way], "conscious" in thug, world["Thug"].defeated) == (True, False, True)
    assert ("unconscious" in world["Thug"].statuses, way in world.entry("Brute")) == (False, False)


@pytest.mark.parametrize(("units", "words"), [("", "has no units"), (" ", "has no units"), ("leagues", '"leagues"')])
def test_set_up_says_why_there_is_no_range(units, words):
    assert words in shown(World(units=units))["no_range"]
    assert shown(World(units="ft."))["no_range"] is None


def test_tokens_of_one_name_are_given_their_fighters_numbers():
    world = World(pc("Ann", "ann"), *thugs(0, 0)).start()
    world.add(foe("Thug", id="t2"))
    assert {token.id: token.name for token in world.tokens[1:]} == names(world)
    assert sorted(names(world).values()) == ["Thug 1", "Thug 2", "Thug 3"]
    assert [line["type"] for line in world.show("gm")["lines"]] == ["join"]


@pytest.mark.parametrize("hidden", [(0, 1, 0), (1, 0), (1, 1, 0, 0), (1,), (1, 1)])
def test_no_number_tells_of_a_hidden_token(hidden):
    def seen(tokens):
        world = World(pc("Ann", "ann"), *tokens).start()
        steps = [names(world)]
        world.add(foe("Thug", id="t8"))
        steps.append(names(world))
        return [*steps, [line["text"] for line in world.show()["lines"]]]

    assert seen(thugs(*hidden)) == seen([token for token in thugs(*hidden) if not token.hidden])


def test_nor_does_the_number_of_one_that_is_revealed():
    world = World(pc("Ann", "ann"), *thugs(0, 0, 1, 1)).start()
    world["t3"].hidden = False
    world.sync().play(PASS)
    assert (names(world), world["t3"].name) == ({"t0": "Thug 1", "t1": "Thug 2", "t3": "Thug 3"}, "Thug 3")
    assert [line["type"] for line in world.show()["lines"]] == ["pass"]
    world["t2"].hidden = False
    assert world.sync()["t2"].name == names(world)["t2"] == "Thug 4"
    assert world.show("gm")["out_of_step"] == []
