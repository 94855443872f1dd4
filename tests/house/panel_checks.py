"""Run by `test_panel_actions.py`, against a core that has the actions of `panel_rules.py`."""

from scripts import web_data
from tests.bridge.foundry.test_privacy import log
from tests.bridge.foundry.world import World
from tests.bridge.test_panel import Table, moves, turn_of


def test_a_gms_command_is_a_tool_with_a_form_and_a_line_in_the_log():
    table = Table("chapter", {"do": "set", "target": "Bob", "seat": 1})
    assert {"do": "sap", "group": "harm", "timely": False, "choices": {}} in table.screen["tools"]
    data = web_data.data()
    words, fields = data["WORDS"]["en"], data["FORMS"]["sap"]["fields"]
    drawn = [(words[field["label"]], field["widget"], field["many"]) for field in fields if field["required"]]
    assert drawn == [("Who", "fighter", True), ("Ability", "ability", False), ("Lost", "number", False)]
    assert words["ui.tool.sap"] == "Sap"


def test_each_reader_is_told_of_a_new_event_in_the_words_that_they_may_see():
    world = World().start()
    world.play({"do": "sap", "targets": ["Thug"], "ability": "health", "points": 1})
    told = {user: log(world, user) for user in ("gm", "ann")}
    assert ("Thug is sapped to 6." in told["gm"], "Thug is sapped." in told["ann"]) == (True, True)
    assert world.screen("ann")["tools"] == []


def test_a_test_in_ones_turn_is_a_button_with_odds_while_it_is_legal():
    world = World().start()
    gms, own = (moves(world.screen(user))["unjam"] for user in ("gm", "ann"))
    assert (own["label"], own["fields"], own["rulings"], gms["rulings"]) == ("Unjam…", [], [], ["difficulty"])
    (option,) = own["options"]
    assert (option["button"], [one["chance"] for one in option["test"]["choices"]]) == ("Unjam", ["67%", "83%", "100%"])
    world.play(option["command"] | {"spend": 1}, user="ann")
    assert ("Ann works the bolt" in log(world, "ann"), "unjam" in moves(world.screen("ann"))) == (True, False)
    assert "unjam" not in moves(Table("chapter", {"do": "drop", "target": "Alice"}, turn_of("Alice")).screen)


def test_the_odds_follow_a_gms_ruling():
    test = Table("chapter").ask("spends", command={"do": "unjam", "difficulty": 6})["test"]
    assert (test["summary"], test["choices"][0]["chance"]) == ("Shooting against 6", "17%")
