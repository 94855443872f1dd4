"""The system's own settings and version, as a fight meets them."""

import pytest

from tests.bridge.actors.sheets import ability
from tests.bridge.foundry.world import SHOT, World, foe, gun, pc

RELEASED = {"useNpcCombatBonuses": False, "useBoost": False, "pcStats": {}, "npcStats": {"armor": {"default": 0}}}
STATES = {"shaken": {"upTo": 0}, "shattered": {"upTo": -6}, "gone": {"upTo": -12}}


def world_with(*tokens, version="10.130", rules=None, **settings):
    return World(*tokens, system={"version": version, "settings": RELEASED | settings}, rules=rules or {})


def set_up(world, lang="en"):
    return world.ask({"kind": "setup"}, lang=lang)["result"]


def turned_on(world):
    return {name for name, value in set_up(world)["rules"].items() if value is True}


def test_its_settings_are_the_defaults_of_our_options():
    world = world_with(useCriticalHits=True, useGunfireOnHumans=True, useStabilityRules=True)
    assert turned_on(world) == {"critical_hits", "gunfire_wounds", "stability"}
    world.start().play(SHOT, 6, 1, 1)
    assert any(event.get("critical") for event in world.resolved[-1]["events"])


def test_what_the_gm_has_set_wins():
    assert turned_on(world_with(rules={"critical_hits": False}, useCriticalHits=True)) == set()
    on = turned_on(world_with(rules={"preset": "horror"}, useStabilityRules=False, useCriticalHits=True))
    assert on == {"stability", "unskilled", "critical_hits"}
    world = world_with(useCriticalHits=True).start(rules={})
    assert not world.ask({"kind": "export"})["result"]["encounter"].get("rules")


@pytest.mark.parametrize("other", [[], [ability("Stability", 9)]])
def test_a_scare_costs_the_ability_that_the_world_uses_as_stability(other):
    ann = pc("Ann", "ann")
    ann.actor["items"] += [ability("Nerve", 5), *other]
    world = world_with(ann, foe("Thug"), useStabilityRules=True, stabilityAbility="Nerve").start()
    world.play({"do": "scare", "loss": 3})
    world.play({"do": "answer", "value": 0}, 1)
    assert ann.pool("Nerve") == 2
    assert not other or ann.pool("Stability") == 9


@pytest.mark.parametrize(("setting", "read"), [(True, True), (None, True), (False, False)])
def test_lethality_and_fire_modes_count_unless_the_world_has_them_off(setting, read):
    rifle = gun("Rifle", fireModes="selective", lethality={"rating": 2, "asterisks": 0, "hs": 0})
    world = world_with(pc("Ann", "ann", rifle), foe("Thug"), useLethalityAndAutofire=setting).start()
    weapon = world.entry("Ann")["weapons"][0]
    assert (weapon.get("fire"), weapon.get("lethality")) == (("selective", "L2") if read else (None, None))


def test_its_stats_and_bonuses_are_read():
    thug = foe("Thug")
    thug.actor["system"]["combatBonus"] = 2
    world = world_with(pc("Ann", "ann"), thug, useNpcCombatBonuses=True, npcStats={"armor": {"default": 1}}).start()
    assert (world.entry("Thug")["armor"], world.entry("Thug")["abilities"]["shooting"]["bonus"]) == (1, 2)


@pytest.mark.parametrize("version", ["9.17", "10.121", "10.130"])
def test_a_known_system_draws_no_notice(version):
    on = dict.fromkeys(("useCriticalHits", "useStabilityRules", "useStabilityStates", "useLethalityAndAutofire"), True)
    assert set_up(world_with(version=version, stabilityStates=STATES, **on))["system"] == []


def test_set_up_names_the_rules_that_we_do_not_play():
    on = dict.fromkeys(("useShotDryAndJams", "useWalkingFire", "useStabilityRules", "useStabilityStates"), True)
    world = world_with(useLethalityAndAutofire=True, stabilityStates=STATES | {"shaken": {"upTo": 2}}, **on)
    (notice,) = set_up(world)["system"]
    assert notice.endswith("Shot Dry and jams; walking fire; Stability states at other levels than 0, -6 and -12.")
    assert "перенос огня" in set_up(world, "ru")["system"][0]
    assert set_up(world_with(useLethalityAndAutofire=False, useWalkingFire=True))["system"] == []


@pytest.mark.parametrize("version", ["10.131", "11.200", "12", "nightly"])
def test_a_newer_system_gets_a_notice_and_plays(version):
    world = world_with(version=version)
    (notice,) = set_up(world)["system"]
    assert f"{version}, is newer" in notice
    world.start().play(SHOT, 3, 3)
    assert world["Thug"].pool() == 4


@pytest.mark.parametrize("value", [None, 7, "yes", [1], {"shaken": 3, "armor": None}, True])
def test_settings_of_any_shape_break_nothing(value):
    names = [*RELEASED, "useCriticalHits", "useStabilityRules", "stabilityAbility", "stabilityStates", "useBonds"]
    world = world_with(**dict.fromkeys(names, value))
    notice = set_up(world)["system"][0]
    assert ("pcStats" if value is True else "useBoost") in notice
    world.start().play(SHOT, 3, 3)
    assert world["Thug"].pool() == 4


def test_a_field_that_has_changed_shape_is_named_and_never_written():
    world = world_with()
    world["Ann"].item("Shooting")["pool"] = {"value": 8}
    del world["Thug"].item("Pistol")["damage"]
    assert "generalAbility.pool, weapon.damage." in set_up(world)["system"][0]
    world.start().play(SHOT, 3, 3)
    assert (world["Ann"].pool("Shooting"), world["Thug"].pool()) == ({"value": 8}, 4)


@pytest.mark.parametrize("rounds", [None, {"1": []}, [{"order": []}], [{"turns": ["c-Ann"]}], [7]])
def test_a_tracker_of_another_shape_is_only_told_the_round_and_the_turn(rounds):
    world = world_with()
    world.tracker |= {"rounds": rounds, "rows": ["c-Thug", "c-Ann", "c-Bob", "c-Brute"]}
    assert "combat.rounds" in set_up(world)["system"][0]
    assert world.ask({"kind": "start"})["tracker"] == {"round": 1, "turn": 1}


@pytest.mark.parametrize("counts", [3, [2], [{"left": 1}]])
def test_turn_counts_of_another_shape_are_not_written(counts):
    world = world_with()
    world.tracker |= {"type": "turnPassing", "rounds": None, "turn_info": {"c-Ann": counts}}
    assert "combatant.turnInfo" in set_up(world)["system"][0]
    assert "turns" not in [write["kind"] for write in world.ask({"kind": "start"})["writes"]]


def test_a_system_that_is_updated_in_mid_fight_gets_its_notice_in_the_gms_window():
    world = world_with(version="11.0").start()
    assert world.show("gm")["system"] == []
    world.settings["system"]["version"] = "11.1"
    assert ("11.1, is newer" in world.show("gm")["system"][0], world.show("ann")["system"]) == (True, [])
