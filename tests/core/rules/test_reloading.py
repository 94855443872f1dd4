from tests.core.scenes import duel, unready


def test_T9_a_success_uses_none_of_the_turn():
    fight = duel(unready("light-pistol"))
    fight.do("reload", 2, spend=1)
    assert (fight.turn, fight["Ann"]["ready"], fight["Ann"]["pools"]["shooting"]) == ("Ann", True, 7)
    assert "reload" not in fight.options().actions
    fight.reopened().refuses("once_a_turn", "reload")
    assert fight.hit(3) == 3


def test_T9_a_failure_ends_the_turn_and_moves_nobody():
    fight = duel(unready("light-pistol"))
    fight.do("reload", 2)
    assert (fight.turn, fight.order, fight["Ann"]["ready"]) == ("Foe", ["Ann", "Foe"], True)


def test_T9_takes_a_firearm_and_comes_before_any_attack():
    duel("bow").refuses("no_firearm", "reload")
    fight = duel("light-pistol", attacks=2)
    assert "reload" in fight.options().actions
    fight.hit(1)
    fight.refuses("invalid_command", "reload")
