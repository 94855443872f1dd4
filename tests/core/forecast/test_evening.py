"""An evening against the same scenes played through the engine, with `Fight.party()` between them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings

from scuffle import Fight, ScuffleError, SeededDice
from scuffle.forecast import later_scene
from scuffle.forecast.simulation import evening, runs, simulator
from scuffle.forecast.simulation.evening import Evening
from scuffle.forecast.simulation.simulator import Simulator
from scuffle.formats import next_scene
from tests.core.scenes import state_of
from tests.strategies import random_command, random_encounter, randoms

PARTY = [
    {"name": "Ann", "abilities": {"health": 9, "shooting": 8, "medic": 6, "stability": 2}, "weapons": ["shotgun"]},
    {"name": "Bob", "abilities": {"health": 5, "scuffling": 7}, "weapons": [{"type": "axe", "ready": False}]},
    {"name": "Cy", "abilities": {"health": 6, "first aid": 3, "stability": 1}, "weapons": ["knife"], "quits_at": 2},
]
THUGS = {"name": "Thug", "count": 2, "abilities": {"health": 2, "scuffling": 4}, "mook": True, "target": "Bob"}
BRUTES = THUGS | {"weapons": [{"type": "axe", "damage": 8}]}
GHOUL = {"name": "Ghoul", "abilities": {"health": 5}, "fear": 7, "regenerates": 1, "drops_at_zero": True}
GHOUL["weapons"] = [{"type": "natural", "inflicts": {"name": "fever", "difficulty": 1}}]


def by_engine(first, scenes, first_aid, dice):
    """Each fight's winner, and the Health and points of all who began the evening."""
    fight = Fight(first)
    standings = {one.name: None for one in state_of(fight).fighters.values() if one.side == "investigators"}
    for scene in (*scenes, None):
        fight.dice = dice
        fight.play_out()
        state = state_of(fight)
        for one in state.fighters.values():
            if one.side == "investigators" and one.name in standings:
                points = sum(one.pool(name) for name in one.pools if name != "health")
                standings[one.name] = (one.active, one.health, points)
        yield state.winner, [*standings.values()]
        if scene is None or state.winner != "investigators":
            return
        between = Fight(fight.party())
        if first_aid:
            with suppress(ScuffleError):  # Nobody to treat.
                between.play({"do": "treat"})
        fight = Fight(next_scene(between.party(), scene))


def assert_same_evenings(first, scenes, first_aid, seed, runs):
    state = state_of(Fight(first))
    fast = Evening(state, None, [later_scene(state, scene) for scene in scenes], first_aid)
    for run in range(runs):
        played = zip(*fast.play(seed, run), strict=True)
        ends = [(winner, [fast.tables.standings[own] for own in bits]) for (winner, _), bits in played]
        assert ends == [*by_engine(first, scenes, first_aid, SeededDice(seed, run))]
    return fast


@settings(max_examples=settings.default.max_examples // 3)
@given(randoms())
def test_any_evening_ends_as_in_the_engine(rng):
    first, *scenes = (random_encounter(rng, 3) for _ in range(3))
    # Or few parties would see a second scene.
    first["investigators"].append(PARTY[0] | {"name": "Champion", "armor": 3, "attacks": 3})
    fight = Fight(first, SeededDice(1))
    for _ in range(rng.choice((0, 0, 8))):
        with suppress(ScuffleError):
            fight.play(random_command(rng, fight, undo=False))
    assert_same_evenings(fight.save(), scenes, rng.random() < 0.6, rng.randrange(1000), 3)


@pytest.mark.parametrize("first_aid", [False, True])
@pytest.mark.parametrize("order", ["individual", "group"])
@pytest.mark.parametrize("foes", [(BRUTES, THUGS, THUGS), (GHOUL, THUGS, GHOUL)])
def test_wounds_deaths_and_lost_minds_are_carried(foes, order, first_aid):
    first, *scenes = ({"opponents": [foe]} for foe in foes)
    fast = assert_same_evenings(first | {"investigators": PARTY, "rules": {"order": order}}, scenes, first_aid, 1, 30)
    assert fast.tally(1, range(30)).scenes[2].runs > 5


@pytest.mark.parametrize("order", ["individual", "group"])
def test_summoned_allies_go_on_with_the_party(order):
    hound = {"name": "Hound", "abilities": {"health": 2, "scuffling": 5}, "mook": True}
    call = {"name": "call", "uses": 1, "test": {"ability": "medic"}, "summons": [hound]}
    party = [PARTY[0] | {"powers": [call]}, PARTY[1]]
    first, *scenes = ({"opponents": [foe | {"target": "Ann"}]} for foe in (THUGS, BRUTES, THUGS))
    assert_same_evenings(first | {"investigators": party, "rules": {"order": order}}, scenes, True, 1, 12)


def test_forgetting_changes_nothing(monkeypatch):
    scenes = {"investigators": PARTY, "opponents": [GHOUL]}, [{"opponents": [GHOUL]}]
    expected = assert_same_evenings(*scenes, True, 2, 12).tally(2, range(12))
    monkeypatch.setattr(evening, "_MOST_KEPT", 8)
    monkeypatch.setattr(simulator, "COUNTED_TOGETHER", 12)
    monkeypatch.setattr(runs, "_MOST_LEARNED", 10)
    assert assert_same_evenings(*scenes, True, 2, 0).tally(2, range(12)) == expected


def test_the_first_scene_is_the_simulation_of_that_fight_alone():
    state = state_of(Fight({"investigators": PARTY, "opponents": [BRUTES]}))
    tally = Evening(state, None, [later_scene(state, {"opponents": [THUGS]})], True).tally(3, range(250))
    alone = Simulator(state).tally(3, range(250))
    assert (tally.scenes[0].outcomes, tally.scenes[0].risks) == (alone.outcomes, alone.risks)
    assert tally.scenes[1].runs == alone.outcomes["investigators"] < 250
    assert tally.outcomes["investigators"] == tally.scenes[1].outcomes["investigators"]
