"""The view, the options and the odds."""

from fractions import Fraction

import pytest

import scuffle
from scuffle import AttackOdds, Options, ScuffleError, SpendOdds
from tests.core.scenes import duel, fighter, pool, scene, unready


def test_every_public_name_loads():
    assert [getattr(scuffle, name).__name__ for name in dir(scuffle)] == sorted(scuffle.__all__)
    assert not hasattr(scuffle, "State")


def test_the_view():
    view = scene(fighter("Bob", "baton", abilities={"Драка": 7}, health=pool(-3)), fighter("Foe")).view()
    bob = {"health": -3, "pools": {"scuffling": 7}, "weapon": "baton", "wound": "hurt"}
    assert view.pop("fighters")["Bob"].items() >= {**bob, "conscious": True, "fled": False, "active": True}.items()
    assert view == {
        **{"revision": 0, "round": 1, "turn": "Bob", "order": ["Bob", "Foe"]},
        **{"winner": None, "pending": None, "events": []},
    }


def test_changing_a_view_or_an_export_does_not_change_the_fight():
    fight = duel(armor={"blade": 1})
    before, view, ann = fight.save(), fight.view(), fight.to_encounter()["investigators"][0]
    for part in (view["order"], view["fighters"]["Ann"]["pools"], ann["armor"], ann["abilities"]):
        part.clear()
    view["events"].append({})
    assert fight.save() == before


def test_options():
    foes = [fighter("Gun", "shotgun"), fighter("Slow", unready("light-pistol")), fighter("Gone", fled=True)]
    fight = scene(fighter("Ann", "heavy-rifle", "natural", "axe", shooting=5, attacks=2), foes)
    fight.do("gunpoint", holder="Gun", target="Ann", distance=5)
    assert fight.options() == Options(
        fighter="Ann",
        actions=("attack", "charge", "wrestle", "switch", "reload", "flee", "act", "pass", "auto"),
        attacks_left=2,
        targets=("Gun", "Slow"),
        weapons=("heavy-rifle", "natural", "fist"),
        switch_to=("natural", "axe", "fist"),
        charge=("Gun",),
        wrestle=("Slow",),
    )
    assert duel(restrained=True).options().actions == ("act", "pass", "auto")


def test_options_leave_out_a_weapon_whose_name_means_another():
    twins = [{"type": kind, "name": "Fang"} for kind in ("knife", "natural")]
    assert duel("club", *twins).options().weapons == ("club", "fist")


def test_odds_of_each_spend():
    odds = duel("light-pistol", shooting=3, foe={"armor": 4}).odds("Foe", range="point-blank")
    mean = Fraction(0 + 0 + 1 + 2 + 3 + 4, 6)
    hits = [Fraction(sixths, 6) for sixths in (4, 5, 6, 6)]
    spends = tuple(SpendOdds(spend, hit, hit * mean) for spend, hit in enumerate(hits))
    assert odds == AttackOdds("shooting", 3, "point-blank", False, spends)


def test_odds_of_an_automatic_hit():
    assert duel("club", foe={"restrained": True}).odds("Foe").spends == (SpendOdds(0, 1, Fraction(7, 2)),)


def test_odds_refuse_what_the_attack_would():
    with pytest.raises(ScuffleError) as refusal:
        duel("knife").odds("Foe", nonlethal=True)
    assert refusal.value.code == "nonlethal"
