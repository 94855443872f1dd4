"""X11."""

import pytest

from tests.core.scenes import duel, fighter, scene


@pytest.fixture
def fight():
    party = [fighter("Bob", scuffling=5), fighter("Ann", scuffling=9, attacks=2)]
    return scene(party, [fighter("Cur", scuffling=3), fighter("Dog")], fighter("Witness"), order="passing")


def test_X11_sorts_as_usual_and_moves_nobody(fight):
    fight.do("act")
    fight.do("set", target="Bob", surprised=True)
    assert (fight.order, fight.passes(4)) == (["Ann", "Bob", "Cur", "Dog"], ["Bob", "Cur", "Dog", "Ann"])


def test_X11_next_gives_the_turn_and_play_goes_on_by_the_list(fight):
    fight.do("next", target="Cur")
    fight.do("next", target="Dog")
    assert (fight.reopened().turn, fight.passes(4), fight.round) == ("Dog", ["Dog", "Ann", "Bob", "Cur"], 2)
    fight.do("next", target="Cur", by="Cur")
    assert fight.turn == "Cur"


def test_X11_refuses_anyone_who_is_not_due(fight):
    fight.do("attack", 1, target="Cur")
    fight.refuses("bad_target", "next", target="Bob")
    fight.passes()
    fight.do("set", target="Dog", surrendered=True)
    for name in ("Ann", "Dog", "Witness"):
        fight.refuses("bad_target", "next", target=name)
    duel().refuses("rule_off", "next", target="Foe")


def test_X11_a_choice_outlasts_an_interrupt_and_a_new_sort(fight):
    fight.do("next", target="Dog")
    fight.do("join", side="opponents", fighters=[fighter("Elk", scuffling=12)])
    fight.do("interrupt", target="Dog")
    assert fight.passes(3) == ["Dog", "Dog", "Elk"]


def test_X11_a_choice_ends_for_good_when_they_stop_being_active(fight):
    fight.do("next", target="Dog")
    fight.do("set", target="Dog", conscious=False)
    fight.do("set", target="Dog", conscious=True)
    assert fight.turn == "Ann"
    fight.do("next", target="Dog")
    fight.do("remove", target="Dog")
    assert fight.reopened().turn == "Ann"


def test_X11_by_names_whoever_last_finished_a_turn(fight):
    fight.refuses("not_your_turn", "next", target="Dog", by="Ann")
    fight.passes()
    fight.do("interrupt", target="Cur")
    fight.passes()
    for name in ("Bob", "Cur"):
        fight.refuses("not_your_turn", "next", target="Dog", by=name)
    fight.do("next", target="Dog", by="Ann")
    fight.do("undo")
    assert fight.turn == "Bob"
