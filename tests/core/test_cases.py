import pytest

from scuffle import Fight, FixedDice, ScuffleError
from tests.cases import CASES, assert_matches


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_shared_case(case):
    fight, refused = Fight(case["encounter"], FixedDice(case["dice"])), False
    try:
        for command in case["commands"]:
            fight.play(command)
        if case.get("auto"):
            fight.play_out()
    except ScuffleError:
        refused = True
    assert_matches({**fight.view(), "refused": refused}, {"refused": False, **case["expect"]})
