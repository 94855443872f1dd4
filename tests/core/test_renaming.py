"""Favourite targets (P5) follow a fighter who gets another name."""

from scuffle.formats import next_scene
from tests.core.scenes import fighter, scene


def test_a_favourite_target_follows_a_new_name():
    fight = scene(fighter("Amos"), fighter("Count", tactics={"targets": ["Vera", "amos"]}))
    fight.do("set", target="Amos", name="Abel")
    assert fight.to_encounter()["opponents"][0]["tactics"] == {"targets": ["Vera", "Abel"]}


def test_a_favourite_target_follows_a_namesake_who_is_renamed_on_joining():
    guard = fighter("Guard", tactics={"targets": ["Rat", "Rat 2"]})
    later = {"opponents": [fighter("Rat", count=2)], "bystanders": [guard]}
    joined = next_scene({"investigators": [fighter("Rat", count=2)]}, later)
    assert joined["bystanders"][0]["tactics"] == {"targets": ["Rat (2)", "Rat (2) 2"]}
