"""X8."""

from fractions import Fraction

import pytest

from tests.core.scenes import amounts, duel, only, pool


def health_after(lethality, die, kind="heavy-rifle", rules=None, weapon=None, **foe):
    gun = {"type": kind, "lethality": lethality, **(weapon or {})}
    fight = duel(gun, foe={"health": 30, "conscious": False, **foe}, rules=rules)
    fight.hit(die, damage_mod=3, range="point-blank")
    return fight["Foe"]["health"]


@pytest.mark.parametrize(
    ("health", "left"),
    [(30, [-12, -6, -6, 0, 20, 19]), (0, [-12, -12, -12, -6, -10, -11]), (-6, [-12, -12, -12, -12, -16, -17])],
)
def test_X8_reads_the_bare_die_in_bands(health, left):
    assert [health_after("L1**H", die, health=pool(health, 30)) for die in range(1, 7)] == left


def test_X8_meets_armour_only_as_damage():
    assert [health_after("L2*", die, armor=4) for die in (2, 3, 4)] == [-12, -6, 30 - (14 - 4)]


def test_X8_a_band_goes_on_to_the_gunfire_wound_and_the_consciousness_roll():
    assert health_after("L0H", 1, rules={"gunfire_wounds": True}) == -6
    fight = duel({"type": "club", "lethality": "L0*"})
    assert only(fight.do("attack", 6, 1, 5, target="Foe"), "consciousness")["difficulty"] == 6


def test_X8_full_cover_takes_1_off_a_shot():
    assert [health_after("L2*", die, cover="full") for die in (1, 2, 3)] == [-12, -6, 30 - 8]
    assert health_after("L0", 3, cover="full") == 30 - 3
    assert health_after("L1", 1, "axe", cover="full") == -12


@pytest.mark.parametrize(
    ("foe", "left"),
    [
        ({"ignores_lethality": True}, 24),
        ({"resists": {"all": "half"}}, 27),
        ({"resists": {"firearm": 2}}, 28),
        ({"resists": {"blade": "immune"}}, -12),
        ({"resists": {"all": "immune"}, "weak_to": ["silver"]}, -12),
    ],
)
def test_X8_is_only_damage_to_those_who_ignore_or_resist_it(foe, left):
    assert health_after("L1", 1, weapon={"tags": ["silver"]}, **foe) == left


def test_X8_a_critical_hit_is_two_instances():
    fight = duel({"type": "club", "lethality": "L1"}, foe={"health": 30, "armor": 1}, rules={"critical_hits": True})
    assert amounts(fight.do("attack", 6, 2, 3, target="Foe", spend=2)) == [6, 7]


def test_X8_has_no_floor_no_stay_down_and_no_pulled_blow():
    fight = duel({"type": "natural", "lethality": "L1"}, rules={"damage_floor": True, "stay_down": True})
    fight.refuses("nonlethal", "attack", target="Foe", nonlethal=True)
    assert (amounts(fight.do("attack", 1, 2, target="Foe", spend=5)), fight.pending) == ([7], None)


def test_X8_a_volley_is_read_in_bands_whatever_the_cover_and_is_not_tripled():
    for die, left in ((1, -12), (2, 3)):
        fight = duel(cover="full", foe={"weapons": [{"type": "light-pistol", "lethality": "L1"}]})
        fight.do("gunpoint", holder="Foe", target="Ann", distance=5)
        fight.do("charge", die)
        assert fight["Ann"]["health"] == left


def test_X8_in_the_odds():
    (row, *_) = duel({"type": "club", "lethality": "L2"}, foe={"health": 30}).odds("Foe").spends
    assert (row.hit, row.death) == (Fraction(2, 3), Fraction(2, 3) * Fraction(1, 3))
