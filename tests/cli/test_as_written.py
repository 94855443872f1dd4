"""Scripts and stats as other tools write them, and an offer that outlasts the GM's bookkeeping."""

import json
from pathlib import Path

import pytest

from scuffle import FixedDice, present
from scuffle.session import Session
from tests.cli.running import CHAPTER, run, run_json
from tests.core.scenes import duel

MOVES = [{"do": "attack", "target": "Mercenary A", "spend": 2}, {"do": "pass"}]


@pytest.mark.parametrize("text", [json.dumps(MOVES), "// Round 1\n" + json.dumps(MOVES, indent=2)])
def test_a_script_may_be_an_array(text):
    options = ("fight", CHAPTER, "--script", "-", "--dice", "3,4")
    assert run_json(*options, stdin=text) == run_json(*options, stdin="\n".join(map(json.dumps, MOVES)))
    assert "ends too early" in run(*options, stdin=text[:-1], status=1).stderr


@pytest.mark.parametrize("armor", [-2, "-2", "−2", {"firearm": -2}])
def test_armour_may_be_written_as_what_it_does_to_damage(armor):
    _, damage = duel("light-pistol", foe={"armor": armor}).do("attack", 6, 5, target="Foe")
    assert (damage["armor"], damage["amount"]) == (2, 3)


def test_lethality_needs_no_letter():
    attack, *_ = duel({"type": "heavy-rifle", "lethality": "2*"}).do("attack", 1, target="Foe")
    assert attack["lethality"] == "L2*"


def test_a_chase_stays_on_offer_until_play_moves_on():
    def offered(*commands):

        fight = Session.open(Path(CHAPTER).read_bytes(), FixedDice([6] * 9))
        for command in ({"do": "flee"}, *commands):
            fight.play(command)
        return [one["command"]["do"] for one in present.suggestions(fight.state, "en")]

    pay = {"do": "pay", "target": "Alice", "ability": "athletics", "points": 1}
    assert offered(pay, {"do": "set", "target": "Bob", "cover": "full"}) == ["contest"]
    assert offered(pay, {"do": "pass"}) == offered({"do": "auto"}) == offered({"do": "remove", "target": "Alice"}) == []
