"""The exact duel against icepool, and against brute force through the engine."""

import json
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import icepool
import pytest
from hypothesis import given, settings

from scuffle import Fight, ScuffleError, SeededDice, limits
from scuffle.forecast.duel import solve
from scuffle.forecast.simulation.simulator import Simulator
from tests.bench.baselines import icepool_duel
from tests.core.forecast import brute_force
from tests.core.scenes import state_of
from tests.strategies import random_command, random_encounter, randoms

DUEL = json.loads((Path(__file__).parents[2] / "bench/baselines/duel.json").read_text())
FEWER = settings(max_examples=settings.default.max_examples // 4)


def fighter(name, health, pool=0, weapon="light-pistol", **traits):
    abilities = {"health": health, "shooting": pool, "scuffling": pool}
    return {"name": name, "abilities": abilities, "weapons": [weapon], **traits}


def duel(ours, theirs, **rules):
    return Fight({"rules": rules, "investigators": [ours], "opponents": [theirs]})


def small_duel(rng):
    """Any options, but few enough states for brute force: at most one of the two goes far below 0."""
    encounter = random_encounter(rng, 1, plain=True)
    pair = encounter["investigators"] + encounter["opponents"]
    for one in pair:
        for ability, entry in one["abilities"].items():
            bonus = entry.get("bonus", 0) if isinstance(entry, dict) else 0
            rating = entry["rating"] if isinstance(entry, dict) else entry
            one["abilities"][ability] = {"rating": rating, "pool": rng.randint(0, 3), "bonus": bonus}
    frail, hardy = rng.sample(pair, 2)
    frail["abilities"]["health"]["pool"], frail["drops_at_zero"] = rng.randint(1, 2), True
    hardy["abilities"]["health"]["pool"] = rng.randint(-2, 2)
    return encounter


def assert_as_brute_force(fight):
    state = state_of(fight)
    odds, best = solve(state)
    assert odds == brute_force.odds(state)
    win, by_spend = brute_force.best(state)
    assert best.win == pytest.approx(win, abs=1e-9)
    assert best.spend == min((s for s in by_spend if by_spend[s] > max(by_spend.values()) - 1e-10), default=0)


@FEWER
@given(randoms())
def test_any_small_duel_is_as_brute_force_finds(rng):
    assert_as_brute_force(Fight(small_duel(rng)))


@FEWER
@given(randoms())
def test_a_duel_under_way_is_as_brute_force_finds(rng):
    fight = Fight(small_duel(rng), SeededDice(rng.randrange(1000)))
    for _ in range(rng.randint(1, 4)):
        command = random_command(rng, fight, undo=False)
        with suppress(ScuffleError):
            if command["do"] not in ("join", "remove", "set", "heal"):
                fight.play(command)
    while fight.view()["pending"]:
        fight.play({"do": "auto"})
    assert_as_brute_force(fight)


FRAIL = {"drops_at_zero": True}
BITE = {"type": "natural", "damage": -4}
VENOM = {"name": "venom", "damage": 1, "rounds": 2, "avoid": {"ability": "athletics", "difficulty": 4}}
CASES = {
    "stay down": (fighter("A", 1, 5, spend=3, **FRAIL), fighter("B", 4, armor=1, **FRAIL), {"stay_down": True}),
    "consciousness": (fighter("A", -2, 1, "fist"), fighter("B", -1, 2, "knife", spend="sure"), {}),
    "a pool that lasts": (fighter("A", 1, 7, "fist", **FRAIL), fighter("B", 2, 0, "fist", armor=2, **FRAIL), {}),
    "engagement": (fighter("A", 2, **FRAIL), fighter("B", 6, 1, "fist", **FRAIL), {}),
    "attacks": (fighter("A", 1, 2, attacks=2, spend=[0, 1, 0], **FRAIL), fighter("B", 3, quits_at=1, **FRAIL), {}),
    "surprise": (fighter("A", 2, 2, surprised=True, **FRAIL), fighter("B", 2, **FRAIL), {"surprise": "both"}),
    "regeneration": (fighter("A", 2, 2, "fist", **FRAIL), fighter("B", 5, 0, "fist", regenerates=2, **FRAIL), {}),
    "both regenerate": (
        fighter("A", 3, 1, "fist", regenerates=1, **FRAIL),
        fighter("B", 3, 0, "fist", regenerates=1, **FRAIL),
        {},
    ),
    "regeneration without end": (fighter("A", 1, 1, "fist", armor=9), fighter("B", 5, regenerates=9, **FRAIL), {}),
    "draining": (fighter("A", 3, 1, "fist", **FRAIL), fighter("B", 3, 0, BITE | {"drains": True}, **FRAIL), {}),
    "venom": (fighter("A", 3, 1, **FRAIL), fighter("B", 2, 0, BITE | {"inflicts": VENOM}, **FRAIL), {}),
    "a grab": (fighter("A", 2, 2, **FRAIL), fighter("B", 2, 0, BITE | {"inflicts": "grabbed"}, **FRAIL), {}),
    "a stun": (fighter("A", 1, 2, "stun-gun", **FRAIL), fighter("B", 4, 1, "fist", **FRAIL), {}),
    "Lethality": (fighter("A", 1, 2, {"type": "smg", "lethality": "L1*H"}, **FRAIL), fighter("B", 9, 1, "fist"), {}),
    "a routine with two pools": (
        fighter("A", 1, 2, routine=["fist", "light-pistol"], **FRAIL),
        fighter("B", 3, 0, "fist", **FRAIL),
        {"spend_cap": True},
    ),
    "fear": (
        {**fighter("A", 2, **FRAIL), "abilities": {"health": 2, "shooting": 2, "stability": 3}},
        fighter("B", 2, 0, "fist", fear=4, **FRAIL),
        {},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_each_rule_is_as_brute_force_finds(case):
    ours, theirs, rules = CASES[case]
    assert_as_brute_force(duel(ours, theirs, **rules))


@pytest.mark.parametrize("distance", [1, 8])
def test_a_captive_who_charges_is_as_brute_force_finds(distance):
    ours, theirs = fighter("A", 4, 2, "axe", armor=7, **FRAIL), fighter("B", 2, **FRAIL)
    fight = duel(ours, theirs)
    fight.play({"do": "gunpoint", "holder": "B", "target": "A", "distance": distance})
    assert_as_brute_force(fight)


def test_the_benchmark_duel_at_less_health_is_as_icepool_finds():
    end = icepool.Die([(4, 5, 3, 4, True)]).map(icepool_duel.turn, repeat="inf", star=True)
    (ours,), (theirs,) = DUEL["investigators"], DUEL["opponents"]
    ours = {**ours, "abilities": {"shooting": {"rating": 9, "pool": 3}, "athletics": 8, "health": 4}}
    odds, _ = solve(state_of(duel(ours, {**theirs, "abilities": {"shooting": 4, "health": 5}})))
    assert odds.win == end.map(lambda state: state[1] <= 0, star=False).probability(True)


@given(randoms())
def test_a_duel_of_any_size_agrees_with_the_simulator(rng):
    state = state_of(Fight(random_encounter(rng, 1)))
    with suppress(ScuffleError), pytest.MonkeyPatch.context() as patch:
        # A large one is refused, and has nothing to compare.
        patch.setattr(limits, "DUEL_STATES", 50_000)
        assert_near(solve(state), Simulator(state).tally(1, range(200)))


def assert_near(solution, tally):
    odds, best = solution
    assert sum(odds) == 1
    assert best.win >= odds.win - 1e-12
    won = tally.outcomes.get("investigators", 0) / 200
    assert won - 0.15 <= odds.win <= won + tally.outcomes.get("undecided", 0) / 200 + 0.15


def test_a_monster_is_solved_with_all_its_rules():
    monster = json.loads((Path(__file__).parents[2] / "bench/baselines/monster.json").read_text())
    thing = monster["opponents"][0] | {"abilities": {"scuffling": 2, "health": 4}, "drops_at_zero": True}
    state = state_of(duel(fighter("A", 6, 2, "axe", **FRAIL), thing, preset="thriller"))
    assert_near(solve(state), Simulator(state).tally(1, range(200)))


def test_a_duel_that_can_never_end_is_a_draw():
    odds, best = solve(state_of(duel(fighter("A", 5, 4, armor=20), fighter("B", 5, 4, armor=20))))
    assert (odds, best) == ((0, 0, 1), (0, 0))


def test_a_duel_can_stall_once_the_pool_is_gone():
    ours, theirs = fighter("A", 5, 1, armor=20), fighter("B", 1, hit_threshold=7, **FRAIL)
    assert solve(state_of(duel(ours, theirs))).odds == (Fraction(1, 6), 0, Fraction(5, 6))


def test_there_is_no_limit_on_rounds():
    ours, theirs = fighter("A", 1, armor=20), fighter("B", 300, hit_threshold=6, armor=5)
    assert solve(state_of(duel(ours, theirs))).odds.win > 0
    assert Simulator(state_of(duel(ours, theirs))).tally(1, range(5)).outcomes == {"undecided": 5}


def test_the_last_two_standing_are_a_duel():
    fallen = fighter("C", 5, conscious=False)
    brawl = Fight({**DUEL, "opponents": [fallen, *DUEL["opponents"]], "bystanders": [fighter("D", 3)]})
    assert solve(state_of(brawl)) == solve(state_of(Fight(DUEL)))


def waiting_for_a_die():
    fight = Fight(DUEL)
    fight.play({"do": "auto"})
    return fight


@pytest.mark.parametrize(
    ("fight", "code"),
    [
        (lambda: duel(fighter("A", 5), fighter("B", 5, count=2)), "not_a_duel"),
        (lambda: Fight({**DUEL, "opponents": []}), "not_a_duel"),
        (waiting_for_a_die, "unsolvable"),
        (lambda: duel(fighter("A", 5, weapon={"type": "bow", "ability": "health"}), fighter("B", 5)), "unsolvable"),
        (lambda: duel(fighter("A", 999, 999), fighter("B", 999, 999)), "limit"),
        (lambda: duel(fighter("A", 200, attacks=20), fighter("B", 200, attacks=20)), "limit"),
        (lambda: duel(fighter("A", 10, 999), fighter("B", 10, 999)), "limit"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_a_pointer_to_simulate(fight, code):
    with pytest.raises(ScuffleError, match="scuffle simulate") as refusal:
        solve(state_of(fight()))
    assert refusal.value.code == code


def test_an_effect_of_several_dice_is_solved_and_one_of_dozens_is_refused():
    def bitten(damage):
        fangs = BITE | {"inflicts": {"name": "venom", "damage": damage, "rounds": 1}}
        return state_of(duel(fighter("A", 5, **FRAIL), fighter("B", 3, 0, fangs, **FRAIL)))

    assert_near(solve(bitten("6d-18")), Simulator(bitten("6d-18")).tally(1, range(200)))
    with pytest.raises(ScuffleError, match="too many dice"):
        solve(bitten("30d"))
