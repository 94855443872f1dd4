"""X7."""

import pytest

from tests.core.scenes import duel, only, pool, types


def shock(fight, *faces, **fields):
    return fight.do("attack", *faces, target="Foe", auto_hit=True, **fields)


@pytest.mark.parametrize(
    ("foe", "faces", "conscious", "effects"),
    [
        ({"health": 3}, [], False, []),
        ({"health": pool(1, 4)}, [5], True, ["dazed"]),
        ({}, [4], False, []),
        ({"effects": ["dazed"]}, [5], False, ["dazed"]),
        ({"effects": ["dazed"]}, [6], True, ["dazed"]),
        ({"health": pool(-3), "surprised": True}, [5], True, ["dazed"]),
        ({"resists": {"missile": "half"}, "armor": 9}, [4], False, []),
        ({"resists": {"missile": "immune"}, "health": 3}, [], True, []),
        ({"unfeeling": True, "health": 3}, [], True, []),
        ({"conscious": False}, [], False, []),
    ],
)
def test_X7_fells_the_frail_and_rolls_for_the_rest(foe, faces, conscious, effects):
    fight = duel("stun-gun", foe=foe)
    assert "damage" not in types(shock(fight, *faces))
    assert (fight["Foe"]["conscious"], fight["Foe"]["effects"]) == (conscious, effects)


def test_X7_overrides_all_else_that_the_weapon_has():
    weapon = {"type": "smg", "stun": 2, "lethality": "L6", "inflicts": "burning", "tags": ["salt"]}
    fight = duel(weapon, foe={"resists": {"all": "immune"}, "weak_to": ["salt"]}, rules={"critical_hits": True})
    fight.do("attack", 6, 2, target="Foe", mode="burst")
    assert (fight["Foe"]["health"], fight["Foe"]["effects"]) == (10, ["dazed"])


def test_X7_asks_for_strain_down_to_0_health():
    fight = duel("stun-gun", foe={"manual": True, "health": pool(3)})
    shock(fight)
    fight = fight.reopened()
    assert fight.pending == ("strain", "Foe")
    fight.refuses("bad_answer", "answer", value=4)
    assert only(fight.do("answer", 2, value=3), "consciousness")["success"]
    assert (fight["Foe"]["health"], fight["Foe"]["wound"]) == (0, "hurt")
    fight.passes()
    assert "consciousness" in types(shock(fight, 5))


def test_X7_strain_to_0_drops_a_mook_with_no_roll():
    fight = duel("stun-gun", foe={"manual": True, "mook": True, "health": 4})
    shock(fight)
    fight.do("answer", value=4)
    assert (fight["Foe"]["conscious"], fight["Foe"]["effects"]) == (False, [])


def test_X7_moves_no_spend_list():
    fight = duel("stun-gun", foe={"spend": [3, 0], "scuffling": 5})
    shock(fight, 6)
    attack = only(fight.do("auto", 1, 1), "attack")
    assert (attack["spend"], attack["difficulty"], fight["Foe"]["effects"]) == (3, 4, [])
