from scuffle import Fight, SeededDice
from scuffle.forecast import ignored
from scuffle.forecast.simulation.simulator import Simulator, playing
from tests.core.forecast.test_simulator import assert_same_ends
from tests.core.scenes import duel, encounter, fighter, only, pool, scene, state_of, types

SENSIBLE = {"tactics": {"style": "sensible"}}
SILVER = {"name": "silver knife", "type": "knife", "tags": ["silver"]}
WEREWOLF = {"resists": {"all": "immune"}, "weak_to": ["silver"]}


def aims_at(fight):
    fight.dice = None
    fight.play({"do": "auto"})
    state = state_of(fight)
    return state.fighters[state.acting.target].name


def test_P5_targets_are_in_order_of_preference():
    def ann(**fields):
        return fighter("Ann", scuffling=9, target="Boss", tactics={"targets": ["Ghost", "Archer", "thug"]}, **fields)

    foes = [fighter("Boss"), fighter("Archer", range="long"), fighter("Thug", count=2)]
    assert aims_at(scene(ann(), foes)) == "Thug 1"
    assert aims_at(scene(ann() | {"weapons": ["bow"]}, foes)) == "Archer"
    assert aims_at(scene(ann(), [*foes[:1], fighter("Thug", conscious=False), fighter("Other")])) == "Boss"
    assert "tactics" not in scene(ann(), foes).party()["investigators"][0]


def test_P5_flees_at_comes_after_quits_at():
    assert types(duel(health=pool(3), tactics={"flees_at": 3}).do("auto", 6))[0] == "flee"
    assert types(duel(health=pool(3), quits_at=3, tactics={"flees_at": 3}).do("auto"))[0] == "surrender"


def test_P6_changes_weapons_only_when_that_is_worth_the_turn():
    assert only(duel("heavy-pistol", SILVER, foe=WEREWOLF, **SENSIBLE).do("auto"), "switch")["weapon"] == "silver knife"
    assert types(duel("club", "axe", **SENSIBLE).do("auto", 1, 1))[0] == "attack"
    proof = {"resists": {"firearm": "immune"}}
    assert only(duel("heavy-pistol", foe=proof, **SENSIBLE).do("auto", 1, 1), "attack")["weapon"] == "fist"


def test_P6_a_captive_gives_up_no_gun_for_a_weapon_that_takes_a_charge():
    def weapon_used(metres, *spare):
        holder = fighter("Wolf", "light-pistol", resists={"firearm": "immune"}, weak_to=["silver"])
        fight = scene(fighter("Ann", "heavy-pistol", *spare, shooting=8, scuffling=8, **SENSIBLE), holder)
        fight.do("gunpoint", holder="Wolf", target="Ann", distance=metres)
        fight.dice = SeededDice(1)
        return fight.play({"do": "auto"})[0]["weapon"]

    assert weapon_used(5) == weapon_used(5, SILVER | {"damage": 5}) == "heavy-pistol"
    assert (weapon_used(1), weapon_used(1, SILVER | {"damage": 5})) == ("fist", "silver knife")


def test_P6_takes_a_blade_to_a_distant_foe_once_there_is_no_other():
    hunter = fighter("Ann", "heavy-pistol", SILVER, shooting=8, scuffling=8, **SENSIBLE)
    foes = [fighter("Wolf", range="near", **WEREWOLF), fighter("Thug", health=12, drops_at_zero=True)]
    assert types(scene(hunter, foes[0]).do("auto"))[0] == "switch"
    assert aims_at(scene(hunter, foes)) == "Thug"
    assert_same_ends(encounter(hunter, foes), 1, runs=3)


def test_P6_buys_no_extra_attack_for_a_turn_without_attacks():
    mage = {"abilities": {"aberrance": 9}, **SENSIBLE}
    assert types(duel("heavy-pistol", SILVER, foe=WEREWOLF, powers=["extra action"], **mage).do("auto"))[0] == "switch"
    bolt = {"name": "bolt", "when": "turn", "damage": 9}
    assert types(duel("club", powers=["extra action", bolt], **mage).do("auto")) == ["use_on", "damage"]


def test_P6_attacks_in_place_of_a_feebler_power():
    for damage, dice, first in ((1, (3, 3), "attack"), ("2d", (3, 3), "use_on")):
        fight = duel("axe", powers=[{"name": "bolt", "when": "turn", "damage": damage}], **SENSIBLE)
        assert types(fight.do("auto", *dice))[0] == first


def test_P6_a_spend_of_nothing_holds_for_resisting_too():
    fight = duel(stability=6, spend=0, **SENSIBLE)
    fight.do("scare", loss=4)
    assert only(fight.do("auto", 1), "test")["spend"] == 0


def test_P6_gangs_up_on_one_whom_they_can_hurt_unless_the_file_says_otherwise():
    foes = [fighter("Ogre", health=20), fighter("Wolf", health=1, **WEREWOLF), fighter("Thug", health=5)]
    for first in (0, 1):
        party = [fighter(name, "club", scuffling=5 + (at == first), **SENSIBLE) for at, name in enumerate("AB")]
        assert aims_at(scene(party, foes)) == "Thug"
    assert aims_at(scene(party[0] | {"target": "Wolf"}, foes)) == "Wolf"


def test_P6_spends_and_strains_as_the_difficulty_calls_for():
    assert only(duel(foe={"hit_threshold": 5}, **SENSIBLE).do("auto", 1, 1), "attack")["spend"] == 4
    assert only(duel(foe={"hit_threshold": 5}, spend=1, **SENSIBLE).do("auto", 1), "attack")["spend"] == 1
    assert only(duel(foe={"hit_threshold": 16}, **SENSIBLE).do("auto", 1), "attack")["spend"] == 0
    fight = duel(stability=6, **SENSIBLE)
    fight.do("scare", loss=4)
    assert only(fight.do("auto", 1), "test")["spend"] == 3
    fight.do("damage", targets=["Ann"], amount=13)
    assert (only(fight.do("auto", 1), "consciousness")["strain"], fight["Ann"]["active"]) == (2, True)


def test_P6_pays_health_for_a_power_while_they_can_afford_it():
    for health, attacks in ((10, 2), (7, 1)):
        fight = duel("club", powers=["second attack"], health=pool(health), foe={"health": 40}, **SENSIBLE)
        assert types(fight.do("auto", *[3] * 2 * attacks)).count("attack") == attacks


def test_P7_a_forecast_plays_investigators_with_no_style_sensibly():
    hunter = fighter("Ann", "heavy-pistol", SILVER, shooting=8, scuffling=8, health=20)
    source = encounter([hunter], fighter("Wolf", health=6, **WEREWOLF))
    state = state_of(Fight(source))
    wins = {
        style: Simulator(playing(state, style)).tally(1, range(50)).outcomes.get("investigators", 0)
        for style in ("plain", "sensible")
    }
    assert wins["plain"] == 0 < 45 < wins["sensible"]
    assert [(one.kind, one.text) for one in ignored(state, played_plain=True)] == [("weapon", "silver knife")]
    stubborn = state_of(Fight(encounter([hunter | {"tactics": {"style": "plain"}}], fighter("Wolf"))))
    assert playing(stubborn, "sensible") == stubborn
    assert_same_ends(source | {"investigators": [hunter | SENSIBLE]}, 1, runs=10)
