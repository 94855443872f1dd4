"""What is sent to the players' screen."""

import json
from random import Random

import pytest

from scuffle import Fight, FixedDice, SeededDice, narrate
from tests.bridge.test_steps import call
from tests.strategies import random_script

ANN = {"name": "Ann", "abilities": {"health": 9, "shooting": 8}, "weapons": ["light-pistol"], "notes": "A traitor"}
GHOUL = {"name": "Ghoul", "abilities": {"health": 30, "scuffling": 5}}


def start(*dice, notes="", **ghoul):
    return Fight({"notes": notes, "investigators": [ANN], "opponents": [GHOUL | ghoul]}, FixedDice(dice))


def shown(fight, lang="en"):
    kept = call("open", encounter=fight.save())
    return call("players_screen", state=kept["state"], events=kept["events"], lang=lang)


def texts(fight):
    return [line["text"] for line in shown(fight)["lines"]]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_no_secret_changes_what_is_sent(lang):
    plain = start(6, 3, 6, 2)
    secret = start(
        *(6, 3, 6, 2),
        notes="It is the mayor",
        abilities={"health": 77, "scuffling": 7, "athletics": 12},
        armor=2,
        resists={"firearm": "half"},
        spend=3,
        fear=5,
    )
    secret.play({"do": "set", "target": "Ghoul", "notes": "Fears salt", "health": 60})
    secret.play({"do": "pay", "target": "Ghoul", "ability": "scuffling", "points": 1})
    for fight in (plain, secret):
        fight.play({"do": "attack", "target": "Ghoul", "spend": 1})
        fight.play({"do": "auto"})
    assert shown(secret, lang) == shown(plain, lang)
    assert "traitor" not in json.dumps(shown(secret, lang))


def test_the_table_sees_its_own_numbers_and_a_foes_wound():
    fight = start(6, 3, abilities={"health": 3})
    fight.play({"do": "attack", "target": "Ghoul", "spend": 2})
    ann, ghoul = shown(fight)["rows"]
    assert (ann["health"]["pool"], ann["pools"][0]["pool"]) == (9, 6)
    assert (ghoul["health"], ghoul["pools"], ghoul["conditions"]) == (None, [], ["hurt"])
    assert [die["face"] for die in shown(fight)["lines"][0]["dice"]] == [6, 3]


def test_what_is_undone_is_gone_until_it_is_redone():
    fight = start(6, 3)
    before = shown(fight)
    fight.play({"do": "attack", "target": "Ghoul"})
    after = shown(fight)
    fight.play({"do": "undo"})
    assert shown(fight) == before != after
    fight.play({"do": "redo"})
    assert shown(fight) == after


def test_a_removed_foe_keeps_its_name_and_its_secrets():
    fight = start(6, 3, count=2)
    fight.play({"do": "attack", "target": "Ghoul 1"})
    (attack,) = texts(fight)
    fight.play({"do": "remove", "target": "Ghoul 1"})
    assert texts(fight)[0] == attack
    assert "Ghoul 1" in attack
    assert "30" not in attack


def test_a_foes_question_is_not_shown():
    fight = start(6, 4, manual=True, abilities={"health": 1})
    fight.play({"do": "attack", "target": "Ghoul"})
    assert fight.view()["pending"]
    assert "Ghoul" not in shown(fight)["question"]


@pytest.mark.parametrize("number", range(20))
def test_any_fight_can_be_shown(number):
    encounter, commands, seed = random_script(Random(number))
    fight = Fight(encounter, SeededDice(seed))
    for command in commands:
        fight.play(command)
    rows = shown(fight)["rows"]
    assert rows
    assert all((row["health"] is None and not row["pools"]) == (row["side"] != "investigators") for row in rows)


def test_the_reason_for_a_ruling_is_the_gms():
    fight = start(6, 3)
    events = fight.play({"do": "attack", "target": "Ghoul", "difficulty_mod": 1, "reason": "it is her brother"})
    assert "brother" in "".join(narrate(events))
    assert "brother" not in json.dumps(shown(fight))


def clawed(weapon, *dice, spend=0, **rules):
    ghoul = GHOUL | {"weapons": [{"type": "knife", "name": "claw", **weapon}], "spend": spend}
    fight = Fight({"rules": rules, "investigators": [ANN | {"armor": 1}], "opponents": [ghoul]}, FixedDice(dice))
    fight.play({"do": "pass"})
    fight.play({"do": "auto"})
    return fight


def test_a_foes_blow_shows_its_sum_and_none_of_its_weapons_numbers():
    plain = clawed({"damage": 1}, 5, 5)
    assert "Ghoul attacks Ann (claw): a hit. Damage 6 - 1 armour = 5. Health 9 → 4." in texts(plain)
    assert shown(clawed({"damage": 4}, 5, 2)) == shown(plain)
    assert shown(clawed({"lethality": "L0"}, 5, 6)) == shown(plain)
    assert shown(clawed({"damage": 1}, 5, 1, spend=5, damage_floor=True))["lines"] == shown(plain)["lines"]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_foes_lethality_kills_without_its_rating(lang):
    assert shown(clawed({"lethality": "L1"}, 5, 1), lang) == shown(clawed({"lethality": "L3*"}, 5, 2), lang)
    assert "Damage by Lethality. Health 9 → -12." in " ".join(texts(clawed({"lethality": "L1"}, 5, 1)))


def test_damage_to_a_foe_is_only_what_was_rolled():
    fight = start(6, 3, 5, resists={"fire": "immune"})
    fight.play({"do": "damage", "targets": ["Ghoul"], "amount": 5, "kind": "fire"})
    fight.play({"do": "effect", "targets": ["Ghoul"], "effect": "burning"})
    fight.play({"do": "attack", "target": "Ghoul"})
    fight.play({"do": "pass"})
    assert [text for text in texts(fight) if "amage" in text] == [
        "Damage rolled against Ghoul: 5.",
        "Ann shoots Ghoul: 6, a hit. Damage rolled: 3.",
        "Damage rolled against Ghoul (burning): 5.",
    ]


def test_a_weapon_given_to_a_foe_is_unseen_until_it_is_in_hand():
    fight = start(weapons=["knife"])
    fight.play({"do": "give", "target": "Ghoul", "weapon": "grenade"})
    assert "grenade" not in json.dumps(shown(fight))
    fight.play({"do": "give", "target": "Ann", "weapon": "grenade"})
    assert texts(fight) == ["Ann gets the grenade."]


def test_a_changed_condition_is_told_as_a_state():
    fight = start()
    fight.play({"do": "set", "target": "Ann", "restrained": True, "conscious": False})
    lead, states = texts(fight)[0].removesuffix(".").split(": ")
    assert (lead, set(states.split("; "))) == ("The GM changes Ann", {"restrained", "unconscious"})
