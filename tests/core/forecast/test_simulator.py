"""The simulator against the engine: the same dice must give the same end."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import assume, given, settings

from scuffle import Fight, FixedDice, ScuffleError, SeededDice
from scuffle.engine import step as engine
from scuffle.forecast import Tables
from scuffle.forecast.learning import lessons
from scuffle.forecast.learning.tracer import Unlearnable
from scuffle.forecast.simulation import board, guide, runs, simulator
from scuffle.forecast.simulation.simulator import Simulator, faces_of
from scuffle.forecast.tally import Tally, lineup
from tests.core.scenes import state_of
from tests.strategies import random_command, random_encounter, randoms

SKIRMISH = json.loads((Path(__file__).parents[2] / "bench/baselines/skirmish.json").read_text())
MORE = settings(max_examples=settings.default.max_examples * 3)


def assert_same_ends(source, seed, runs=2, tables=None):
    fast = Simulator(state_of(Fight(source)), None, tables)
    for run in range(runs):
        fight = Fight(source)
        fight.dice = SeededDice(seed, run)
        events = fight.play_out()
        state, tries = state_of(fight), []
        with pytest.MonkeyPatch.context() as patch:
            # A run may be begun again, with its dice afresh.
            patch.setattr(simulator, "faces_of", lambda *run, tries=tries: tries.append(faces_of(*run)) or tries[-1])
            ((winner, length),), bits = fast.play(seed, range(run, run + 1))

        assert winner == state.winner
        if won := [event["round"] for event in events if event["type"] == "winner"]:
            assert length == won[-1]
        elif not winner:
            assert length == state.round - 1
        assert [next(tries[-1]) for _ in range(8)] == [fight.dice.roll() for _ in range(8)]
        for place, fighter in enumerate(state.fighters[one.key] for one in lineup(fast.state)):
            points = sum(fighter.pool(ability) for ability in fighter.pools if ability != "health")
            assert fast.tables.standings[bits[place]] == (fighter.active, fighter.health, points)


def try_to(fight, command):
    with suppress(ScuffleError):
        fight.play(command)


@MORE
@given(randoms())
def test_any_encounter_ends_as_in_the_engine(rng):
    assert_same_ends(random_encounter(rng, 4), rng.randrange(1000))


@MORE
@given(randoms())
def test_any_moment_of_a_fight_ends_as_in_the_engine(rng):
    # With no dice, the fight stops at every roll.
    fight = Fight(random_encounter(rng), rng.choice((None, SeededDice(rng.randrange(1000)))))
    for _ in range(rng.randrange(25)):
        try_to(fight, random_command(rng, fight, undo=False))
    assert_same_ends(fight.save(), rng.randrange(1000))


@MORE
@given(randoms())
def test_stand_offs_end_as_in_the_engine(rng):
    encounter = random_encounter(rng, 4)
    for fighter in encounter["investigators"] + encounter["opponents"]:
        fighter["weapons"] = [rng.choice(("light-pistol", "double-barrel", "knife"))]
        fighter["abilities"]["health"] = rng.randint(1, 30)
    fight = Fight(encounter, rng.choice((None, SeededDice(1))))
    names = list(fight.view()["fighters"])
    for _ in range(rng.randint(1, 10)):
        holder, captive = rng.sample(names, 2)
        try_to(fight, {"do": "gunpoint", "holder": holder, "target": captive, "distance": rng.choice((1, 5, 30))})
    for _ in range(rng.randrange(4)):
        try_to(fight, random_command(rng, fight, undo=False))
    assert_same_ends(fight.save(), rng.randrange(1000))


@MORE
@given(randoms())
def test_a_rearranged_group_order_ends_as_in_the_engine(rng):
    encounter = random_encounter(rng, 4)
    encounter["rules"]["order"] = "group"
    fight = Fight(encounter, SeededDice(1))
    names = list(fight.view()["fighters"])
    joiner = {"name": "Late", "count": 2, "seat": 0, "abilities": {"health": 6}, "weapons": ["axe"]}
    for _ in range(rng.randint(1, 8)):
        name, side = rng.choice(names), rng.choice(("investigators", "opponents"))
        commands = (
            *[{"do": "auto"}] * 3,
            {"do": "join", "side": side, "fighters": [joiner]},
            {"do": "set", "target": name, "side": side},
            {"do": "set", "target": name, "new_target": rng.choice(names)},
            {"do": "move", "target": name, "position": rng.randint(1, len(names))},
            {"do": "interrupt", "target": name},
        )
        try_to(fight, rng.choice(commands))
    assert_same_ends(fight.save(), rng.randrange(1000))


def test_a_wrestle_under_way_may_leave_the_pistol_with_either():
    fight = Fight(SKIRMISH, FixedDice())
    fight.play({"do": "interrupt", "target": "Bob"})
    fight.play({"do": "wrestle", "target": "Gunman", "unaware": True})
    assert fight.view()["pending"]
    assert_same_ends(fight.save(), 1, runs=20)


def test_a_scare_that_is_due_comes_between_the_gms_command_and_the_turn():
    ann, bob = ({"name": name, "abilities": {"health": 6, "stability": 6}} for name in ("Ann", "Bob"))
    ghoul = {"name": "Ghoul", "abilities": {"health": 6}, "fear": 5}
    fight = Fight(
        {"investigators": [ann, bob | {"weapons": ["shotgun"], "arrival": 0}], "opponents": [ghoul]}, FixedDice()
    )
    fight.play({"do": "scare", "loss": 1})
    fight.play({"do": "auto"})
    assert (fight.view()["turn"], fight.view()["pending"]["kind"]) == ("Bob", "die")
    assert_same_ends(fight.save(), 1, runs=4)


def test_a_weapon_that_spends_health_ends_as_in_the_engine():
    mage = {"name": "Mage", "abilities": {"health": 6}, "weapons": [{"type": "bow", "ability": "health"}]}
    assert_same_ends({**SKIRMISH, "investigators": [mage, *SKIRMISH["investigators"]]}, 1, runs=10)


def test_a_crowd_ends_as_in_the_engine():
    crowd = {side: [{**f, "count": 8} for f in SKIRMISH[side]] for side in ("investigators", "opponents")}
    assert_same_ends(crowd, 1)


@given(randoms())
def test_the_engine_runs_no_step_of_an_ordinary_fight(rng):
    source = random_encounter(rng, plain=True)
    assume(not (state := state_of(Fight(source))).winner)
    fast = Simulator(state)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(guide, "do_step", None)
        assert fast.tally(1, range(5)).runs == 5


@pytest.mark.parametrize(
    "name", ["tests/bench/baselines/monster.json", "examples/horror.json", "examples/gunfight.json"]
)
def test_what_is_kept_of_many_runs_stays_true(name):
    assert_same_ends((Path(__file__).parents[3] / name).read_bytes(), 1, runs=60)


@settings(max_examples=settings.default.max_examples // 4)
@given(randoms())
def test_shared_tables_stay_true_as_they_fill(rng):
    tables, sources = Tables(), [random_encounter(rng, 2) for _ in range(2)]
    for source in sources * 2:
        assert_same_ends(source, rng.randrange(1000), runs=4, tables=tables)


@pytest.mark.parametrize("order", ["individual", "group"])
def test_a_crowd_of_creatures_ends_as_in_the_engine(order):
    arms = (
        {"type": "natural", "inflicts": "grabbed"},
        {"type": "natural", "area": 3},
        {"type": "bow", "inflicts": "burning"},
    )
    creature = {"count": 6, "regenerates": 1, "fear": 2}
    trolls = [foe | creature | {"weapons": [arm]} for foe, arm in zip(SKIRMISH["opponents"], arms, strict=True)]
    party = [{**one, "count": 8} for one in SKIRMISH["investigators"]]
    assert_same_ends({"rules": {"order": order}, "investigators": party, "opponents": trolls}, 1, runs=4)


def test_forgetting_changes_no_result(monkeypatch):
    state = state_of(Fight({**SKIRMISH, "opponents": [foe | {"regenerates": 1} for foe in SKIRMISH["opponents"]]}))
    expected = Simulator(state).tally(1, range(8))
    monkeypatch.setattr(runs, "_MOST_LEARNED", 10)
    monkeypatch.setattr(simulator, "COUNTED_TOGETHER", 12)
    assert Simulator(state).tally(1, range(8)) == expected


def test_batches_add_up_to_the_whole_in_any_order():
    fast = Simulator(state_of(Fight(SKIRMISH)))
    cuts, total = [range(0, 1), range(1, 333), range(333, 700)], Tally.empty(6)
    for cut in Random(1).sample(cuts, 3):
        total.add(fast.tally(5, cut))
    assert total == fast.tally(5, range(700))


def test_a_tally_counts_what_the_engine_shows():
    deadly = {
        **SKIRMISH,
        "opponents": [{**f, "weapons": [{"type": "axe", "damage": 8}]} for f in SKIRMISH["opponents"]],
    }
    tally, views = Simulator(state_of(Fight(deadly))).tally(3, range(40)), []
    for run in range(40):
        fight = Fight(deadly, SeededDice(3, run))
        fight.play_out()
        views.append(fight.view())
    names = list(views[0]["fighters"])
    deaths = [any(view["fighters"][name]["wound"] == "dead" for name in names[:3]) for view in views]
    assert tally.outcomes["opponents"] == sum(view["winner"] == "opponents" for view in views)
    ends = [[view["fighters"][name] for view in views] for name in names]
    assert tally.fighters["out"] == [sum(not end["active"] for end in own) for own in ends]
    assert tally.fighters["serious"] == [sum(end["health"] <= -6 for end in own) for own in ends]
    assert tally.fighters["dead"] == [sum(end["wound"] == "dead" for end in own) for own in ends]
    assert tally.fighters["health"] == [sum(end["health"] for end in own) for own in ends]
    wounds = [any(end["health"] <= -6 for end in run) for run in zip(*ends[:3], strict=True)]
    assert tally.risks == {"any_serious": sum(wounds), "any_death": sum(deaths)}
    assert tally.examples["any_death"] == deaths.index(True)


def test_an_investigator_who_was_dead_already_is_not_a_death():
    corpse = {"name": "Corpse", "abilities": {"health": {"rating": 5, "pool": -12}}}
    hero, rat = {"name": "Hero", "abilities": {"health": 900}}, {"name": "Rat", "abilities": {"health": 1}}
    tally = Simulator(state_of(Fight({"investigators": [corpse, hero], "opponents": [rat]}))).tally(1, range(10))
    assert (tally.fighters["dead"][0], *tally.risks.values()) == (10, 0, 0)


def test_intervals_are_wilsons():
    tally = Tally.empty(0)
    tally.runs = 100
    assert tally.share(50) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert tally.share(0) == pytest.approx((0, 0, 0.0370), abs=1e-4)
    assert tally.share(100) == pytest.approx((1, 0.9630, 1), abs=1e-4)


def test_a_rule_that_the_opening_scare_turns_on_holds_for_a_crowd():
    timid = [{**one, "count": 5, "abilities": one["abilities"] | {"stability": 2}} for one in SKIRMISH["investigators"]]
    dreadful = [{**foe, "count": 5, "fear": 4} for foe in SKIRMISH["opponents"]]
    assert_same_ends({"investigators": timid, "opponents": dreadful}, 1, runs=3)


def test_an_effect_of_many_dice_is_learnt_by_its_sums():
    fangs = {"type": "natural", "inflicts": {"name": "venom", "damage": "12d-40", "rounds": 1}}
    source = {**SKIRMISH, "opponents": [{"name": "Asp", "abilities": {"health": 20}, "weapons": [fangs]}]}
    assert_same_ends(source, 1, runs=3)
    Simulator(state_of(Fight(source)), None, tables := Tables()).tally(1, range(20))
    assert tables.routes.size < 20_000


def with_summons(rng):
    rat = {"name": "Rat", "count": rng.randint(1, 2), "abilities": {"scuffling": 3, "health": 2}}
    rat |= rng.choice(({}, {"surprised": True}, {"range": "long", "weapons": ["bow"]}, {"fear": 3}, {"quits_at": 1}))
    call = {"name": "call", "cost": 0, "uses": rng.randint(1, 3), "when": rng.choice(("turn", "free", "hit"))}
    encounter = json.loads(json.dumps(SKIRMISH)) | {"rules": {"order": rng.choice(("individual", "group", "passing"))}}
    for caller in rng.sample(encounter["investigators"] + encounter["opponents"], 2):
        caller["powers"] = [call | {"summons": [rat]}]
    return encounter


@pytest.mark.parametrize("seed", range(12))
def test_what_is_kept_of_joiners_stays_true(seed, monkeypatch):
    monkeypatch.setattr(board, "_MOST_KEPT", 2 if seed % 4 == 3 else 100)
    assert_same_ends(with_summons(Random(seed)), seed, runs=15)


def test_a_summons_is_remembered(monkeypatch):
    fast = Simulator(state_of(Fight((Path(__file__).parents[3] / "examples/agents.json").read_bytes())))
    fast.tally(1, range(10))
    first = fast.tally(1, range(10))
    monkeypatch.setattr(board.Board, "_admit", None)
    assert fast.tally(1, range(10)) == first


def held(*captives):
    return {"so_far": {"holds": [{"holder": "Gunman", "target": name, "distance": 5} for name in captives]}}


def with_foes(**fields):
    return {"opponents": [foe | fields for foe in SKIRMISH["opponents"]]}


REMEMBERED = {
    "a hold": held("Bob"),
    "three holds": held("Alice", "Bob", "Charles"),
    "surprise": with_foes(surprised=True),
    "surprise in group order": with_foes(surprised=True) | {"rules": {"order": "group"}},
    "a grip": with_foes(weapons=[{"type": "natural", "inflicts": "grabbed"}]),
}


@pytest.mark.parametrize("case", REMEMBERED)
def test_runs_that_were_played_before_need_no_guide(case, monkeypatch):
    source = SKIRMISH | REMEMBERED[case]
    assert_same_ends(source, 1, runs=15)
    fast = Simulator(state_of(Fight(source)))
    fast.tally(1, range(15))
    first = fast.tally(1, range(15))
    monkeypatch.setattr(runs.Runner, "_ask", None)
    assert fast.tally(1, range(15)) == first


def test_fights_with_other_holds_can_share_tables():
    tables = Tables()
    for holds in (held("Bob"), {}, held("Alice", "Charles"), held("Bob")):
        assert_same_ends(SKIRMISH | holds, 2, runs=6, tables=tables)


@pytest.mark.parametrize(
    "name", ["_Come", "Act", "_Perform", "_Close", "_Lapse", "_LapseOfOne", "_HoldsOfOne", "end_of_round", "_pass_out"]
)
def test_the_engine_can_run_any_step_that_cannot_be_learned(name, monkeypatch):
    refused = []

    def do_step(play, step):
        if type(step).__name__ == name:
            refused.append(step)
            raise Unlearnable(name)
        engine.do_step(play, step)

    monkeypatch.setattr(lessons, "do_step", do_step)
    gunman, lookout, bruiser = SKIRMISH["opponents"]
    grappler = bruiser | {"weapons": [{"type": "natural", "inflicts": "grabbed"}], "regenerates": 1}
    assert_same_ends(SKIRMISH | held("Bob") | {"opponents": [gunman, lookout, grappler]}, 1, runs=6)
    assert refused
