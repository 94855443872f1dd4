"""The ops by which the page plays."""

import json
from random import Random

import pytest

from scuffle import Fight, SeededDice, limits
from scuffle_bridge import handle
from tests.cli.running import EXAMPLES
from tests.strategies import random_script

CHAPTER = json.loads((EXAMPLES / "chapter.json").read_text("utf-8"))


def call(op, **fields):
    return json.loads(handle(json.dumps({"op": op, **fields})))


@pytest.mark.parametrize("number", range(15))
def test_stepping_with_only_the_tops_of_the_stacks_is_the_same_fight(number):
    encounter, commands, seed = random_script(Random(number))
    fight, kept = Fight(encounter), call("open", encounter=encounter)
    dice, rolled = SeededDice(seed), []

    class Watched:
        def roll(self):
            rolled.append(dice.roll())
            return rolled[-1]

    fight.dice = Watched()
    for command in [*commands, {"do": "undo"}]:
        rolled.clear()
        if command["do"] == "undo" and not kept["done"]:
            continue
        fight.play(command)
        tops = {name: kept[name][-1:] for name in ("done", "undone")}
        reply = call("step", state=kept["state"], command=command, dice=rolled, lang="ru", **tops)
        kept = {
            "state": reply["state"],
            "events": kept["events"] + reply["events"],
            "done": (kept["done"][:-1] + reply["done"])[-limits.UNDO_DEPTH :],
            "undone": [] if reply["forget_undone"] else kept["undone"][:-1] + reply["undone"],
        }
    assert json.loads(call("save", **kept)["text"]) == json.loads(fight.save())


def test_a_refusal_of_a_form_names_no_path():
    state = call("open", encounter=CHAPTER)["state"]
    error = call("step", state=state, command={"do": "damage", "targets": ["Bob"], "amount": "lots"})["error"]
    assert error == {"code": "invalid_command", "message": '"lots" is neither a number nor a die such as "d+3".'}


def test_a_paste_does_not_miss_the_other_side():
    reply = call("import", text="Ghoul: Health 7")
    assert ([fighter["name"] for fighter in reply["fighters"]], reply["notes"]) == (["Ghoul"], [])


def test_a_form_asks_whether_an_ability_is_a_slip():
    state = call("open", encounter=CHAPTER)["state"]
    assert 'Did you mean "stability"' in call("ability", state=state, name="Stabilty")["error"]["message"]
    assert call("ability", state=state, name="Стрельба") == {}
