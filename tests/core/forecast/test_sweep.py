import pytest
from hypothesis import given

from scuffle import Fight, ScuffleError
from scuffle.forecast import Share, Sweep, read_risk, recommend, worth_trying
from scuffle.forecast.simulation.simulator import Simulator
from tests.core.scenes import state_of
from tests.strategies import random_encounter, randoms

HERO = {"name": "Hero", "abilities": {"health": 12, "scuffling": 8}}
GHOUL = {"name": "Ghoul", "abilities": {"health": 14, "scuffling": 9}}


def sweep_of(vary, *foes, foe=None, **hero):
    return Sweep({"investigators": [HERO | hero], "opponents": list(foes or [GHOUL])}, foe, vary)


@given(randoms())
def test_any_number_of_any_foe_can_be_swept_and_the_files_own_changes_nothing(rng):
    encounter = random_encounter(rng)
    state, foe = state_of(Fight(encounter)), rng.choice(encounter["opponents"])["name"]
    sweep = Sweep(encounter, foe)
    assert Simulator(sweep.opening(sweep.in_file)).tally(1, range(3)) == Simulator(state).tally(1, range(3))
    for count in (0, 1, 5):
        assert len(sweep.opening(count).fighters) == len(state.fighters) - sweep.in_file + count
    assert Sweep(sweep.encounter(5), sweep.foe).in_file == 5
    vary = rng.choice(sweep.numbers[1:]).name
    assert Sweep(Sweep(encounter, foe, vary).encounter(6), foe, vary).in_file == 6


@pytest.mark.parametrize(
    ("vary", "value", "before", "after"),
    [
        ("Здоровье", 20, {"abilities": {"health": 14}}, {"abilities": {"health": 20}}),
        ("health", 7, *({"abilities": {"health": {"rating": 14, "pool": pool}}} for pool in (5, 7))),
        ("Fighting", 3, *({"abilities": {"health": 1, "scuffling": {"rating": n, "bonus": 1}}} for n in (9, 3))),
        ("armour", 2, {}, {"armor": 2}),
        ("броня", 1, {"armor": {"firearm": 3, "blade": 1}}, {"armor": {"firearm": 1, "blade": 0}}),
        ("damage", 1, {}, {"weapons": [{"type": "fist", "damage": 1}]}),
        (
            "damage",
            1,
            {"weapons": ["grenade", "knife", "axe"]},
            {"weapons": ["grenade", {"type": "knife", "damage": 1}, {"type": "axe", "damage": 3}]},
        ),
        ("count", 3, {"notes": "Hungry."}, {"notes": "Hungry.", "count": 3}),
    ],
)
def test_a_value_is_written_into_the_foes_own_entry(vary, value, before, after):
    assert sweep_of(vary, GHOUL | before).encounter(value)["opponents"] == [GHOUL | after]


def test_a_target_follows_a_foe_whose_name_changes_with_the_count():
    assert sweep_of("count", target="Ghoul").encounter(2)["investigators"][0]["target"] == "Ghoul 1"
    assert "target" not in sweep_of("count", GHOUL | {"count": 3}, target="Ghoul 3").encounter(2)["investigators"][0]


def test_copies_take_no_name_that_is_in_use():
    assert [foe["name"] for foe in sweep_of("count", name="Ghoul 2").encounter(2)["opponents"]] == ["Ghoul", "Ghoul 3"]


def test_one_of_a_counted_kind_can_be_varied_alone():
    encounter = sweep_of("health", GHOUL | {"count": 3}, foe="ghoul 2").encounter(5)
    assert [foe["abilities"]["health"] for foe in encounter["opponents"]] == [14, 5, 14]
    assert Sweep(encounter, "Ghoul", "health").in_file is None


@pytest.mark.parametrize("text", ["20%", "0.2", "0,2", ".2", " 20 % ", "20"])
def test_a_risk_is_a_percentage_or_a_share(text):
    assert read_risk(text) == 0.2


@pytest.mark.parametrize("text", ["", "1", "101%", "-5%", "nan", "1e-1", "a fifth"])
def test_anything_else_is_no_risk(text):
    with pytest.raises(ScuffleError, match=r"20% or 0\.2"):
        read_risk(text)


@pytest.mark.parametrize(
    ("wanted", "value", "near"), [(0.085, 17, True), (0.005, 1, True), (0.305, 61, True), (0.9, 100, False)]
)
def test_the_search_ends_at_the_nearest_value_in_reach(wanted, value, near):
    sweep = sweep_of("health")
    risks = {tried: Share.of(tried * 50, 10_000) for tried in sweep.usual}
    while (further := worth_trying(sweep, risks, wanted)) is not None:
        risks[further] = Share.of(further * 50, 10_000)
    best = recommend(sweep, risks, wanted)
    assert (best.value, best.near) == (value, near)
    assert len(risks) < 22


def test_a_risk_that_falls_between_two_counts_is_not_near():
    risks = {1: Share.of(50, 1000), 2: Share.of(700, 1000)}
    assert worth_trying(sweep_of("count"), risks, 0.3) is None
    assert recommend(sweep_of("count"), risks, 0.3)[:3] == (1, risks[1], False)
