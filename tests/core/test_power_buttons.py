"""Powers as the panel shows them: buttons, offers, a foe's plan, and what players are spared."""

import json

import pytest

from scuffle import present
from scuffle.dice import FixedDice
from scuffle.session import GM, Session, Viewer, seen_by
from tests.core.scenes import panel_of

GAZE = {
    "name": "gaze",
    "cost": 2,
    "uses": 1,
    "when": "turn",
    "text": "Secret words",
    "avoid": {"ability": "stability", "difficulty": 5},
    "takes": {"stability": 3},
}
ANN = Viewer(sees=(1, 2, 3, 4), knows=(1, 2), plays=(1,), sees_all=True)


def fight(*powers, rules=None, ann=None, **count):
    agent = {"abilities": {"shooting": 9, "scuffling": 8, "athletics": 8, "health": 10, "stability": 7, "sanity": 6}}
    foe = {"name": "Count", "abilities": {"aberrance": 7, "scuffling": 6, "health": 12}, "powers": [*powers], **count}
    encounter = {
        "rules": rules or {},
        "investigators": [
            {"name": "Ann", **agent, "weapons": ["light-pistol"], **(ann or {})},
            {"name": "Bob", **agent},
        ],
        "opponents": [foe, {"name": "Thug", "mook": True, "abilities": {"athletics": 9, "health": 3}}],
    }
    return Session.open(encounter, FixedDice([4] * 40))


def in_turn_of(name, session):
    session.play({"do": "interrupt", "target": name})
    return session


def screen(session, viewer=GM, lang="en"):
    return panel_of(seen_by(viewer, session.state)[0], lang, gm=viewer.gm, plays=viewer.plays)


def buttons(session, viewer=GM):
    return {one["label"]: one for one in screen(session, viewer)["turn"]["powers"]}


def row(session, name, viewer=GM):
    return next(one for one in screen(session, viewer)["rows"] if one["name"] == name)


def test_a_table_with_no_powers_sees_none():
    shown = screen(fight())
    assert [shown["turn"]["powers"], *(one["powers"] for one in shown["rows"])] == [[]] * 5
    assert {"use", "shield"}.isdisjoint(move["do"] for move in shown["turn"]["moves"])


def test_a_button_has_the_cost_the_uses_left_and_the_reason():
    session = in_turn_of("Count", fight("extra action", "venom", GAZE))
    assert [(name, one["terms"]) for name, one in buttons(session).items()] == [
        ("extra action", "2 Aberrance"),
        ("gaze", "2 Aberrance; 1 left"),
    ]
    assert [one["name"] for one in buttons(session)["gaze"]["targets"] if one["likely"]] == ["Ann", "Bob"]
    session.play(buttons(session)["extra action"]["command"])
    assert buttons(session)["extra action"]["refusal"] == "Count has already used extra action in this turn (K2)."


def test_a_button_lists_the_amounts_that_can_be_paid_for_and_the_odds_of_a_test():
    session = fight(rules={"preset": "spy"})
    session.play({"do": "pay", "target": "Ann", "ability": "athletics", "points": 3})
    shown = buttons(session, ANN)
    assert [one["price"] for one in shown["evade"]["amounts"]] == ["2 Athletics", "4 Athletics"]
    assert (shown["set up"]["allies"], shown["set up"]["amounts"][0]["test"]["choices"][0]["chance"]) == (
        ["Bob"],
        "50%",
    )


def test_an_any_power_is_on_its_owners_row_for_the_gm_and_for_its_player():
    session = in_turn_of("Thug", fight("seize initiative", rules={"preset": "spy"}))
    labels = [
        {one["name"]: [p["label"] for p in one["powers"]] for one in screen(session, v)["rows"]} for v in (GM, ANN)
    ]
    assert labels[0] == {"Ann": ["jump in"], "Bob": ["jump in"], "Count": ["seize initiative"], "Thug": []}
    assert labels[1] == {"Ann": ["jump in"], "Bob": [], "Count": [], "Thug": []}
    command = row(session, "Ann", ANN)["powers"][0]["command"]
    assert session.play(command | {"revision": session.state.revision}, ANN)[0]["type"] == "use"


def test_a_row_shows_the_pools_that_pay_and_sanity_while_it_is_on():
    def shown(session, name):
        return [pool["ability"] for pool in row(session, name)["pools"] if pool["matters"]]

    assert (shown(fight(), "Count"), shown(fight("venom"), "Count")) == (["scuffling"], ["aberrance", "scuffling"])
    assert ["sanity" in shown(fight(rules={"sanity": on}), "Ann") for on in (False, True)] == [False, True]


@pytest.mark.parametrize(
    ("powers", "count", "plan"),
    [
        (
            ["extra action", "regenerate", "distortion", "strength", "venom"],
            {},
            "First Count will use extra action, distortion. Count will attack Ann (fist), spending 2: 83% to hit. "
            "On a hit: strength, venom. 1 attack will follow.",
        ),
        (["distortion", GAZE], {}, "First Count will use distortion. Count will use gaze on Ann."),
        (
            [{"name": "howl", "cost": 6, "damage": "d+0", "area": 2}, "venom"],
            {},
            "First Count will use howl (on Ann, Bob). Count will attack Ann (fist), spending 2: 83% to hit. "
            "The plan may change once the powers' dice are rolled.",
        ),
        ([{"name": "doom", "damage": 30, "area": 2}], {}, "Count will use doom (on Ann, Bob)."),
        (["extra action"], {"tactics": {"flees_at": 12}}, "Count will try to flee."),
        (
            [],
            {"tactics": {"style": "sensible"}, "weapons": ["fist", {"type": "sword", "damage": 9}]},
            "Count will change weapons (sword).",
        ),
    ],
)
def test_the_plan_names_the_powers_that_the_turn_will_use(powers, count, plan):
    session = in_turn_of("Count", fight(*powers, **count))
    before = repr(session.state)
    assert (present.plan(session.state, "en"), repr(session.state)) == (plan, before)
    assert "{" not in present.plan(session.state, "ru")


@pytest.mark.parametrize(("lang", "words"), [("en", "to resist gaze,"), ("ru", "устоять перед силой «gaze»")])
def test_the_question_about_resisting_a_power_calls_it_no_effect(lang, words):
    session = in_turn_of("Count", fight(GAZE))
    session.play({"do": "use", "power": "gaze", "target": "Ann"})
    assert words in screen(session, lang=lang)["question"]["text"]


def test_an_offer_has_its_price_for_each_number_of_times():
    session = fight(ann={"powers": [{"name": "aim", "when": "hit", "cost": {"attack": 3}, "most": 3, "bonus": 1}]})
    session.play({"do": "attack", "target": "Count", "spend": 1})
    asked = screen(session, ANN)["question"]
    assert asked["text"] == "Ann has hit. Use aim? Each time costs 3 Shooting of 8. The damage die shows 4."
    assert [(one["points"], one["chance"]) for one in asked["choices"]] == [(1, "3 Shooting"), (2, "6 Shooting")]
    told = [line["text"] for line in present.lines(session.play({"do": "answer", "value": 2}), "en")]
    assert (told[0], "4 + 2 aim = 6" in told[-1]) == ("Ann uses aim ×2.", True)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_players_learn_of_a_foes_power_only_its_name_as_it_is_used(lang):
    session = in_turn_of("Count", fight("regenerate", "seize initiative", GAZE))
    before = json.dumps(screen(session, ANN, lang), ensure_ascii=False)
    events = seen_by(ANN, session.state, session.play({"do": "auto"}))[1]
    after = json.dumps([screen(session, ANN, lang), events, present.lines(events, lang)], ensure_ascii=False).lower()
    assert ("gaze" in before, "gaze" in after) == (False, True)
    assert [word for word in ("aberrance", "аберрац", "secret", "regenerat", "регенер", "seize") if word in after] == []


def test_the_gm_sees_who_is_hidden_and_players_do_not_see_them():
    session = fight(hidden=True)
    assert (row(session, "Count")["hidden"], row(session, "Count")["conditions"]) == (True, ["hidden"])
    assert "Count" not in json.dumps(screen(session, ANN))


def test_a_player_is_offered_a_human_shield_with_its_price_and_no_odds():
    options = [
        next(move for move in screen(fight(rules={"preset": "spy"}), viewer)["turn"]["moves"] if move["do"] == "shield")
        for viewer in (GM, ANN)
    ]
    (gms,), (anns,) = (move["options"] for move in options)
    assert anns["warning"] == "It costs 3 Scuffling, 2 Athletics, besides the spend."
    assert [one["test"]["choices"][0]["chance"] for one in (gms, anns)] == ["50%", None]


def test_a_jump_is_told_as_the_fighters_own_doing():
    session = fight("seize initiative")
    events = session.play({"do": "use", "power": "seize initiative", "fighter": "Count"})
    assert present.lines(events, "en")[-1]["text"] == "Count jumps ahead, to place 1."
    assert row(session, "Count")["reason"] == "jumped ahead (K3)"


def test_a_players_log_has_neither_a_shields_threshold_nor_a_foes_healing():
    session = fight("regenerate", rules={"preset": "spy"})
    events = session.play({"do": "shield", "target": "Thug"})
    events += in_turn_of("Count", session).play({"do": "use", "power": "regenerate"})
    told = [line["text"] for line in present.lines(seen_by(ANN, session.state, events)[1], "en")]
    assert "Ann tests Scuffling to get a grip: 4, a success." in told
    assert told[-2:] == ["Count uses regenerate.", "Count is healed."]


def test_the_plan_names_a_charge_after_the_powers():
    session = in_turn_of("Count", fight("distortion"))
    session.play({"do": "gunpoint", "holder": "Ann", "target": "Count", "distance": 5})
    assert present.plan(session.state, "en").startswith("First Count will use distortion. Count will charge Ann")
