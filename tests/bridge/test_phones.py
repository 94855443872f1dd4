"""What a player's phone is sent, and what it may send."""

import json
from random import Random

import pytest

from scuffle import Fight, FixedDice, SeededDice
from tests.bridge.test_steps import call
from tests.strategies import random_script

ANN = {"name": "Ann", "abilities": {"health": 9, "shooting": 8, "medic": 3}, "weapons": ["light-pistol"]}
BOB = {"name": "Bob", "abilities": {"health": 9, "scuffling": 2}, "notes": "A traitor"}
GHOUL = {"name": "Ghoul", "abilities": {"health": 30, "scuffling": 1}}
SHOT = {"do": "attack", "target": "Ghoul", "spend": 1}


def start(*dice, others=(), notes="", **ghoul):
    encounter = {"notes": notes, "investigators": [ANN, BOB], "opponents": [GHOUL | ghoul, *others]}
    return Fight(encounter, FixedDice(dice))


def ask(op, fight, **fields):
    kept = call("open", encounter=fight.save())
    return call(op, state=kept["state"], events=kept["events"], done=kept["done"], **fields)


def views(fight, *players, lang="en", **fields):
    return ask("phone_views", fight, seats=[{"player": name, "lang": lang} for name in players], **fields)


def send(fight, player, command, op="phone_step", **fields):
    revision = fight.view()["revision"]
    return ask(op, fight, player=player, command={"revision": revision} | command, gm_lang="en", **fields)


def code(*sent, **fields):
    return send(*sent, **fields).get("error", {}).get("code")


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_no_secret_changes_what_is_sent(lang):
    def heard(fight):
        told = [views(fight, "Ann", "Bob", "Ghoul", lang=lang), send(fight, "Ann", SHOT, "phone_preview", lang=lang)]
        for command in (SHOT, {"do": "pass"}, {"do": "attack", "target": "Ann", "spend": 0}):
            fight.play(command)
            told.append(views(fight, "Ann", "Bob", "Ghoul", lang=lang))
        return json.dumps(told)

    secret = {"abilities": {"health": 77, "scuffling": 1, "athletics": 12}, "armor": 2, "resists": {"firearm": "half"}}
    assert heard(start(6, 3, 6, 2, notes="It is the mayor", fear=5, **secret)) == (plain := heard(start(6, 3, 6, 2)))
    assert "error" not in plain
    assert "traitor" not in plain


def test_only_the_player_whose_turn_it_is_has_the_controls():
    shown = views(start(), "Ann", "Bob", "Ghoul", "Nobody")
    assert shown["names"] == ["Ann", "Bob"]
    assert [(view["in_control"], bool(view["screen"]["turn"])) for view in shown["views"]] == [
        (True, True),
        *[(False, False)] * 3,
    ]


@pytest.mark.parametrize("op", ["phone_step", "phone_preview", "phone_spends"])
def test_a_phone_acts_only_for_its_own_investigator(op):
    fight = start()
    assert code(fight, "Ann", SHOT, op) is None
    assert {code(fight, name, SHOT, op) for name in ("Bob", "Ghoul", "Nobody", "")} == {"forbidden"}
    assert code(fight, "Bob", SHOT | {"by": "Ann"}, op) == "forbidden"
    assert code(fight, "Ann", SHOT | {"damage_mod": 9}, op) == "forbidden"
    fight.play({"do": "pass"})
    fight.play({"do": "pass"})
    assert code(fight, "Ghoul", {"do": "attack", "target": "Ann"}, op) == "forbidden"


def test_a_repeated_or_undated_command_and_the_gms_commands_are_refused():
    fight = start()
    assert {code(fight, "Ann", SHOT | {"revision": revision}) for revision in (1, None)} <= {
        "stale_revision",
        "invalid_command",
    }
    for command in ({"do": "undo"}, {"do": "auto"}, {"do": "damage", "targets": ["Ghoul"], "amount": 9}):
        assert code(fight, "Ann", command) == "forbidden"


def test_a_refusal_is_in_the_players_language_and_the_gms_log_in_the_gms():
    assert "ход" in send(start(), "Bob", SHOT, lang="ru")["error"]["message"]
    assert send(start(), "Ann", SHOT, lang="ru", dice=[6, 1])["lines"][0]["text"].startswith("Ann shoots Ghoul")


def test_a_player_types_in_only_their_own_die_and_only_if_the_gm_allows_it():
    fight, die = start(), {"do": "die", "face": 6}
    assert code(fight, "Ann", die, phone_dice=True) == "nothing_pending"
    fight.play(SHOT)
    for allowed in (False, True):
        assert [view["in_control"] for view in views(fight, "Ann", "Bob", phone_dice=allowed)["views"]] == [
            allowed,
            False,
        ]
        assert code(fight, "Ann", die, phone_dice=allowed) == (None if allowed else "forbidden")
        assert code(fight, "Bob", die, phone_dice=allowed) == "forbidden"
    for command in ({"do": "die", "face": 1}, {"do": "pass"}, {"do": "attack", "target": "Ann"}):
        fight.play(command)
    assert code(fight, "Ann", die, phone_dice=True) == "forbidden"


def test_what_the_gm_undoes_is_gone_from_the_log():
    fight = start(6, 3)
    fight.play(SHOT)
    assert len(views(fight, "Bob")["views"][0]["lines"]) == 1
    fight.play({"do": "undo"})
    assert views(fight, "Bob")["views"][0]["lines"] == []


@pytest.mark.parametrize("number", range(20))
def test_any_moment_of_a_random_fight_can_be_shown_with_no_foes_numbers(number):
    encounter, commands, seed = random_script(Random(number), 12)
    fight = Fight(encounter, SeededDice(seed))
    for command in commands:
        fight.play(command)
        names = views(fight)["names"]
        together = views(fight, *names)["views"]
        assert together[-1:] == views(fight, *names[-1:])["views"]
        for view in together:
            screen = view["screen"]
            foes = [row for row in screen["rows"] if row["side"] != "investigators"]
            assert [row for row in foes if row["health"] or row["pools"] or row["nature"] or row["defence"]] == []
            assert not (screen["notes"] or screen["tools"] or any(row["notes"] for row in screen["rows"]))


def test_a_hidden_fighter_is_in_nothing_that_is_sent_until_it_attacks():
    fight = start(6, 3, 1, others=[{"name": "Lurker", "hidden": True, "abilities": {"health": 4}}])
    refusals = [
        send(fight, "Ann", SHOT | {"target": name})["error"]["message"] for name in ("Lurker", "Lurke", "Lurkes")
    ]
    assert refusals[0].replace("Lurker", "Lurkes") == refusals[2]
    assert "Lurker" not in refusals[1] + json.dumps(send(fight, "Ann", SHOT, "phone_preview"))
    for command in ({"do": "damage", "targets": ["Lurker"], "amount": 1}, SHOT, {"do": "pass"}, {"do": "pass"}):
        fight.play(command)
        assert "Lurker" not in json.dumps(views(fight, "Ann", "Bob", "Lurker"))
    fight.play({"do": "attack", "target": "Ann"})
    (view,) = views(fight, "Ann")["views"]
    assert "Lurker" in [row["name"] for row in view["screen"]["rows"]]
    assert [line["type"] for line in view["lines"] if "Lurker" in line["text"]] == ["attack"]


def test_a_hidden_investigator_is_seen_by_their_own_phone_alone():
    fight = start(6, 3)
    fight.play({"do": "set", "target": "Bob", "hidden": True})
    fight.play({"do": "damage", "targets": ["Bob"], "amount": 1})
    shown = views(fight, "Ann", "Bob")
    assert (shown["names"], ["Bob" in json.dumps(view) for view in shown["views"]]) == (["Ann"], [False, True])


def test_a_refusal_in_a_foes_turn_tells_nothing_of_what_the_foe_has():
    def refusals(**ghoul):
        fight = start(**ghoul)
        fight.play({"do": "pass"})
        fight.play({"do": "pass"})
        guesses = ({"do": "switch", "weapon": "shotgun"}, {"do": "reload", "weapon": "shotgun"})
        guesses += ({"do": "use", "power": "regenerate"}, {"do": "use", "power": "regenerate", "fighter": "Ghoul"})
        return [send(fight, "Ann", guess, op)["error"] for guess in guesses for op in ("phone_step", "phone_spends")]

    assert refusals(weapons=["knife", "shotgun"], powers=["regenerate"]) == refusals(weapons=["knife"])


def test_a_player_has_only_their_own_powers_and_answers_their_own_offer():
    fight = start(6, 3)
    fight.play(
        {"do": "set", "target": "Ann", "powers": [{"name": "aim", "when": "hit", "cost": {"medic": 1}, "bonus": 2}]}
    )
    fight.play({"do": "set", "target": "Bob", "powers": [{"name": "shout", "when": "any", "cost": {"scuffling": 1}}]})
    buttons = [[row["powers"] for row in view["screen"]["rows"]] for view in views(fight, "Ann", "Bob")["views"]]
    assert [[len(powers) for powers in rows] for rows in buttons] == [[0, 0, 0], [0, 1, 0]]
    shout = buttons[1][1][0]["command"]
    assert (code(fight, "Bob", shout), code(fight, "Ann", shout)) == (None, "forbidden")
    fight.play(SHOT)
    assert fight.view()["pending"]["kind"] == "power"
    assert [view["in_control"] for view in views(fight, "Ann", "Bob")["views"]] == [True, False]
    answer = {"do": "answer", "value": 1}
    assert (code(fight, "Ann", answer), code(fight, "Bob", answer)) == (None, "forbidden")


def test_what_an_investigator_did_while_hidden_stays_in_their_own_log_alone():
    fight = start()
    fight.play({"do": "set", "target": "Bob", "hidden": True})
    fight.play({"do": "damage", "targets": ["Bob"], "amount": 1})
    fight.play({"do": "set", "target": "Bob", "hidden": False})
    for players in (("Ann", "Bob"), ("Bob", "Ann")):
        logs = [[line["type"] for line in view["lines"]] for view in views(fight, *players)["views"]]
        assert ["damage" in log for log in logs] == [player == "Bob" for player in players]
