"""What the panel is offered for an attack and a turn."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from scuffle import present
from scuffle.dice import SeededDice
from scuffle.errors import ScuffleError
from scuffle.formats import read_command
from scuffle.session import GM, Session, Viewer, permitted, seen_by
from scuffle.session.moves import options
from scuffle_bridge import handle
from tests.core.scenes import panel_of
from tests.strategies import random_command, random_encounter

EXAMPLES = Path(__file__).parents[2] / "examples"


class Table:
    def __init__(self, example, *commands):
        self.state = None
        self.state = self.ask("open", encounter=(EXAMPLES / f"{example}.json").read_text("utf-8"))["state"]
        for command in commands:
            self.play(command)

    def ask(self, op, **fields):
        reply = json.loads(handle(json.dumps({"op": op, "state": self.state, **fields})))
        assert "error" not in reply, reply
        return reply

    def play(self, command, *dice):
        reply = self.ask("step", command=command, dice=[*dice, *[3] * 20])
        self.state, self.screen = reply["state"], reply["screen"]

    def preview(self, target, **fields):
        return self.ask("preview", command={"do": "attack", "target": target, **fields})


def turn_of(name):
    return {"do": "interrupt", "target": name}


def moves(screen):
    return {move["do"]: move for move in screen["turn"]["moves"]}


def offers(preview):
    return {offer["name"]: offer for offer in preview["offers"]}


def test_a_plain_attack_has_nothing_to_choose():
    preview = Table("chapter").preview("Mercenary A")
    assert [preview[part] for part in ("offers", "also", "others", "notes", "suggestion")] == [[], 0, [], [], None]


def test_the_odds_of_a_choice_follow_the_spend():
    table = Table("gunfight")
    labels = [
        next(
            one["label"] for one in offers(table.preview("Gunner", spend=n))["aim"]["options"] if one["value"] == "eye"
        )
        for n in (0, 3, 6)
    ]
    assert [f" {chance}%" in label for chance, label in zip((0, 50, 100), labels, strict=True)] == [True] * 3


def test_support_is_offered_only_while_it_lowers_the_least_spend():
    table = Table("gunfight")
    assert offers(table.preview("Gunner", mode="auto"))["support"]["points"] == {"athletics": 5, "stability": 5}
    assert table.preview("Gunner", mode="auto", support={"athletics": 2})["least"] == 3
    assert "support" not in offers(table.preview("Gunner", mode="burst"))
    table.play(turn_of("Gunner"))
    assert "support" not in offers(table.preview("Nadia"))


def test_an_automatic_hit_still_costs_a_bursts_points():
    preview = Table("gunfight", {"do": "set", "target": "Gunner", "restrained": True}).preview("Gunner", mode="burst")
    assert (preview["choices"], preview["spend"], "it costs 3 Shooting" in preview["summary"]) == ([], 3, True)


@pytest.mark.parametrize("weapon", [None, "fist", "grenade"])
@pytest.mark.parametrize("mode", [None, "burst", "auto"])
@pytest.mark.parametrize("aim", [None, "head"])
def test_whatever_was_picked_before_what_the_preview_keeps_can_be_played(weapon, mode, aim):
    table = Table("gunfight", {"do": "give", "target": "Nadia", "weapon": "grenade"})
    table.play({"do": "set", "target": "Thug 3", "health": -12})
    also = ["Gunner", "Thug 1", "thug 1", "Thug 3", "Nadia", "Thug 2", "Colonel", "Marek"]
    draft = {"weapon": weapon, "mode": mode, "aim": aim, "also": also, "support": {"athletics": 99}, "nonlethal": True}
    preview = table.preview("Gunner", **draft)
    assert len(preview["chosen"]["also"]) == min(4, preview["also"])
    table.play({"do": "attack", "target": "Gunner", **draft, **preview["chosen"], "spend": preview["spend"]})


def test_going_for_a_ready_gun_suggests_the_hold_and_then_the_charge():
    table = Table("gunfight")
    table.play(table.preview("Colonel", weapon="fist")["suggestion"]["command"])
    assert [one["button"] for one in moves(table.screen)["charge"]["options"]] == ["Charge Colonel"]


def test_one_who_is_grabbed_is_told_so_and_offered_the_way_out():
    table = Table("horror", {"do": "effect", "targets": ["Amos"], "effect": "grabbed"})
    turn = table.screen["turn"]
    assert (turn["stopped"], turn["targets"]) == ("Amos loses the turn (grabbed).", [])
    table.play(moves(table.screen)["break_free"]["options"][0]["command"], 6)
    assert [row["conditions"] for row in table.screen["rows"] if row["name"] == "Amos"] == [[]]


@pytest.mark.parametrize("seed", range(25))
def test_in_a_random_fight_whatever_is_offered_can_be_played(seed):
    rng = Random(seed)
    session = Session.open(random_encounter(rng), SeededDice(seed))
    for _ in range(12):
        state = session.state
        ours = tuple(key for key, fighter in state.fighters.items() if fighter.side == "investigators")
        player = Viewer(sees=tuple(key for key in state.fighters if key in ours or key % 3), knows=ours, plays=ours)
        for viewer in (GM, player):
            for command in _offered(rng, seen_by(viewer, state)[0], gm=viewer.gm):
                Session(state, SeededDice(0)).play(command)
        with suppress(ScuffleError):
            fight = SimpleNamespace(view=session.view, options=partial(options, state), _session=session)
            session.play(random_command(rng, fight))


def _uses(powers):
    """Each power's button, with the most of everything that it offers."""
    for power in (one for one in powers if not one["refusal"]):
        amount, names = power["amounts"][-1], [one["name"] for one in power["targets"]][: power["area"]]
        command = power["command"] | {"times": amount["times"], "ally": next(iter(power["allies"]), None)}
        command |= {"target": names[0], "also": names[1:]} if names else {}
        yield command | ({"spend": amount["test"]["most"]} if amount["test"] else {})


def _offered(rng, state, *, gm):
    plays = [key for key, fighter in state.fighters.items() if fighter.side == "investigators"]
    screen = panel_of(state, rng.choice(("en", "ru")), gm=gm, plays=plays)
    yield from (suggestion["command"] for suggestion in screen["suggestions"])
    yield from ({"do": "next", "target": name} for name in screen["may_go_next"])
    yield from _uses(power for row in screen["rows"] for power in row["powers"])
    if (asked := screen["question"]) and asked["form"] == "times":
        yield from ({"do": "answer", "value": choice["points"]} for choice in asked["choices"])
    if not (turn := screen["turn"]):
        return
    yield from _uses(turn["powers"])
    for option in (option for move in turn["moves"] if move["do"] != "aid" for option in move["options"]):
        # With two holders out of sight, only the GM can say who is charged.
        if option["command"] != {"do": "charge"}:
            yield option["command"] | ({"spend": option["test"]["most"]} if option["test"] else {})
    if not (names := [target["name"] for target in turn["targets"]]):
        return
    draft = {"do": "attack", "target": rng.choice(names), "weapon": rng.choice(turn["weapons"])["value"], "also": names}
    draft |= {
        "aim": rng.choice((None, "head")),
        "mode": rng.choice((None, "burst", "auto")),
        "support": {"athletics": 2},
    }
    try:
        preview = present.attack_preview(state, read_command(draft), "en", gm=gm)
    except ScuffleError as error:
        # Only a gun that is pointed at the attacker can rule out a weapon that was listed.
        assert state.holds, error
        return
    if not preview["notes"]:
        yield from (draft | preview["chosen"] | {"spend": preview[spend]} for spend in ("least", "spend", "most"))
    if preview["suggestion"]:
        yield preview["suggestion"]["command"]


def test_the_latest_result_is_the_whole_command_with_its_dice():
    table, done, events = Table("gunfight", turn_of("Marek")), [], []
    blast = {"do": "attack", "target": "Thug 1", "weapon": "grenade", "also": ["Thug 2"], "spend": 2}
    for command in (blast, *({"do": "die", "face": face} for face in (6, 2, 3))):
        reply = table.ask("step", command=command, done=done)
        table.state, done, events = reply["state"], reply["done"], events + reply["events"]
    reloaded = table.ask("show", events=events, done=done)
    assert reply["screen"]["latest"] == reloaded["screen"]["latest"] == events[0]["seq"]
    dice = [(die["face"], die["kind"]) for line in reloaded["lines"] for die in line["dice"]]
    assert dice[:2] == [(6, "success"), (2, "damage")]
    undone = table.ask("step", command={"do": "undo"}, done=done)
    assert undone["screen"]["latest"] == undone["events"][0]["seq"]


def test_a_line_has_only_the_dice_that_its_reader_may_see():
    session = Session.open((EXAMPLES / "chapter.json").read_text("utf-8"))
    session.play({"do": "attack", "target": "Mercenary A"})
    events = session.play({"do": "die", "face": 1})
    onlooker = Viewer(sees=tuple(session.state.fighters))
    dice = [present.lines(seen_by(one, session.state, events)[1], "en")[0]["dice"] for one in (GM, onlooker)]
    assert dice == [[{"face": 1, "kind": "failure"}], []]


def test_a_row_shows_the_pool_in_use_stability_and_whatever_has_run_down():
    table = Table("gunfight", {"do": "pay", "target": "Nadia", "ability": "athletics", "points": 1})
    pools = table.screen["rows"][0]["pools"]
    assert [pool["ability"] for pool in pools if pool["matters"]] == ["shooting", "athletics", "stability"]


def test_a_fight_that_is_won_is_nobodys_turn():
    fight = Session.open((EXAMPLES / "chapter.json").read_bytes())
    assert panel_of(fight.state, "en")["status"] == ["Round 1", "Turn: Alice"]
    fight.play({"do": "set", "targets": ["Mercenary A", "Mercenary B"], "surrendered": True})
    assert panel_of(fight.state, "en")["status"] == ["Fight over", "The investigators have won"]


def full_auto(*foes, **choices):
    ann = {"name": "Ann", "abilities": {"health": 9, "shooting": 9, "athletics": 6}, "weapons": ["smg"]}
    foes = [{"name": f"Foe {number}", "abilities": {"health": 9}, **foe} for number, foe in enumerate(foes, 1)]
    also = [foe["name"] for foe in foes[1:]]
    command = read_command({"do": "attack", "target": "Foe 1", "also": also, "mode": "auto", **choices})
    return present.attack_preview(
        Session.open({"investigators": [ann], "opponents": foes}).state, command, "en", gm=True
    )


def label_of(preview, name, value):
    return next(option["label"] for option in offers(preview)[name]["options"] if option["value"] == value)


def test_the_odds_of_a_mode_count_its_support():
    preview = full_auto({"hit_threshold": 4}, support={"athletics": 5}, spend=0)
    assert label_of(preview, "mode", "auto").endswith("50% for 0")
    assert label_of(preview, "mode", "burst").endswith("100% for 3")


def test_each_target_has_its_own_working_and_odds():
    preview = full_auto({}, {"hit_threshold": 6}, {}, {"restrained": True}, support={"athletics": 5}, spend=1)
    leads = [line.split(";")[0] for line in preview["summary"].splitlines()]
    assert leads == [
        "Foe 1, Foe 3: Shooting against 3",
        "Foe 2: Shooting against 6",
        "Foe 4: an automatic hit on a restrained target",
    ]
    chances = {choice["points"]: choice["chance"] for choice in preview["choices"]}
    assert (chances[0], chances[5], len(chances)) == ("67% / 17% / 100%", "100% / 100% / 100%", 6)
    assert label_of(preview, "mode", "auto").endswith("83% / 33% / 100% for 1")


def test_an_automatic_hit_on_the_first_target_hides_no_odds_of_the_second():
    preview = full_auto({"restrained": True}, {"hit_threshold": 8})
    assert preview["choices"][0] == {"points": 5, "chance": "100% / 67%", "warning": None}


def test_a_foes_plan_gives_the_odds_of_a_further_target_where_they_differ():
    party = [
        {"name": name, "abilities": {"health": 9}, "hit_threshold": n} for name, n in (("A", 3), ("B", 3), ("C", 6))
    ]
    beast = {"name": "Beast", "abilities": {"health": 9, "weapons": 8}, "spend": 0, "target": "A"}
    session = Session.open({"investigators": party, "opponents": [beast | {"weapons": [{"type": "axe", "area": 3}]}]})
    session.play(turn_of("Beast"))
    assert present.plan(session.state, "en").endswith("67% to hit. The same attack is also aimed at B, C (17%).")


def duel(ann=None, foe=None, **rules):
    """With no dice of its own, it waits for each."""
    ann = {"name": "Ann", "abilities": {"health": 9, "scuffling": 9}, "weapons": ["sword"], **(ann or {})}
    foe = {"name": "Foe", "abilities": {"health": 9}, **(foe or {})}
    return Session.open({"investigators": [ann], "opponents": [foe], "rules": rules})


def preview_of(fight, gm=True, **fields):
    return present.attack_preview(fight.state, read_command({"do": "attack", "target": "Foe", **fields}), "en", gm=gm)


@pytest.mark.parametrize(
    ("weapon", "foe", "told"),
    [
        ({}, {"armor": 2, "resists": {"blade": "half"}}, "damage d + 1 sword - 2 armour; halved"),
        ({}, {"resists": {"all": "immune"}}, "damage d + 1 sword; immune"),
        ({}, {"armor": 1, "resists": {"blade": 20}}, "damage d + 1 sword - 1 armour; at most 20"),
        ({"tags": ["iron"]}, {"armor": 2, "resists": {"all": 1}, "weak_to": ["iron"]}, "damage d + 1 sword; "),
        ({"lethality": "L1"}, {}, "L"),
    ],
)
def test_the_preview_tells_what_the_rules_will_do_to_the_damage(weapon, foe, told):
    damage = preview_of(duel({"weapons": [{"type": "sword", **weapon}]}, foe))["summary"].split("; ", 1)[1]
    assert damage.startswith(told) if weapon else damage == told
    assert not weapon or ("armour" not in damage and "at most" not in damage)


def test_each_die_says_whose_it_is_what_it_is_for_and_at_whom():
    fight, asked = duel(foe={"effects": ["burning"]}), []
    attack = {"do": "attack", "target": "Foe"}
    fall, one = {"do": "damage", "targets": ["Ann"], "amount": "d"}, {"do": "die", "face": 1}
    for command in (fall, one, attack, {"do": "die", "face": 6}, one):
        fight.play(command)
        asked += [fight.state.pending and present.question(fight.state, "en")["text"]]
    fight.play({"do": "pass"})
    screen = panel_of(fight.state, "en")
    assert [text for text in asked if text] == [
        "Roll a die for Ann: damage taken.",
        "Roll a die for Ann: the attack on Foe.",
        "Roll a die for Ann: damage dealt to Foe.",
    ]
    assert screen["question"]["text"] == "Roll a die for Foe: damage taken (burning)."
    assert screen["status"] == ["Round 1", "End of round 1"]


def test_the_die_of_a_test_names_its_ability():
    fight = duel()
    fight.play({"do": "test", "target": "Ann", "ability": "stability"})
    assert present.question(fight.state, "en")["text"] == "Roll a die for Ann: the test (Stability)."


def test_one_with_more_in_weapons_is_offered_that_pool():
    fight = duel({"abilities": {"health": 9, "scuffling": 1, "weapons": 10}, "weapons": ["sword", "knife"]})
    assert (preview_of(fight, weapon="fist")["suggestion"], preview_of(fight, gm=False)["suggestion"]) == (None, None)
    fight.play(preview_of(fight)["suggestion"]["command"])
    preview = preview_of(fight)
    assert (preview["summary"].split()[0], preview["most"], preview["suggestion"]) == ("Weapons", 10, None)
    assert [weapon.name for weapon in fight.state.acting.weapons] == ["sword", "knife"]


def test_the_better_pool_to_flee_with_comes_first_and_a_player_may_use_it():
    state = duel({"abilities": {"health": 9, "scuffling": 9, "athletics": 3, "fleeing": 6}}).state
    player = Viewer(sees=(1, 2), knows=(1,), plays=(1,))
    flee = moves(panel_of(seen_by(player, state)[0], "en", gm=False, plays=player.plays))["flee"]
    assert [(one["command"]["ability"], one["test"]["most"]) for one in flee["options"]] == [
        ("fleeing", 6),
        ("athletics", 3),
    ]
    assert flee["fields"] + flee["rulings"] == []
    assert permitted(player, state, read_command(flee["options"][0]["command"] | {"revision": 0}))
    with pytest.raises(ScuffleError, match="ability"):
        permitted(player, state, read_command({"do": "flee", "ability": "scuffling", "revision": 0}))


@pytest.mark.parametrize("mend", [{"do": "set", "health": 3}, {"do": "heal", "amount": 9}])
def test_one_who_is_mended_while_unconscious_can_be_woken_in_a_click(mend):
    table = Table("chapter", {"do": "set", "target": "Mercenary A", "mook": True, "health": -1})
    assert table.screen["suggestions"] == []
    table.play(mend | {"targets": ["Mercenary A"]})
    table.play(table.screen["suggestions"][0]["command"])
    assert ([row["active"] for row in table.screen["rows"]], table.screen["suggestions"]) == ([True] * 5, [])


def test_the_tools_that_come_first_follow_the_moment():
    def timely(table):
        return {tool["do"] for tool in table.screen["tools"] if tool["timely"]}

    table = Table("chapter", {"do": "set", "target": "Bob", "seat": 1})
    assert timely(table) == {"ambush", "test", "damage", "join"}
    assert {"aid", "treat", "end_effect"}.isdisjoint(tool["do"] for tool in table.screen["tools"])
    table.play({"do": "pass"})
    table.play({"do": "effect", "targets": ["Bob"], "effect": "dazed"})
    assert timely(table) == {"effect", "end_effect", "test", "damage", "join"}
    table.play({"do": "set", "targets": ["Mercenary A", "Mercenary B"], "surrendered": True})
    assert timely(table) == {"end_effect", "test", "rest", "join"}


def test_an_undone_change_names_its_fighter_to_the_gm_alone():
    fight = duel()
    fight.play({"do": "set", "target": "Foe", "abilities": {"scuffling": 20}})
    events = fight.play({"do": "undo"})
    told = [present.lines(seen_by(one, fight.state, events)[1], "en")[0]["text"] for one in (GM, Viewer(sees=(1, 2)))]
    assert told == ["Undone: a change to a fighter (Foe).", "Undone: a change to a fighter."]


def test_X2_a_grenade_cannot_be_aimed():
    fight = duel({"weapons": ["sword", "grenade"]}, called_shots=True)
    assert ["aim" in offers(preview_of(fight, weapon=weapon)) for weapon in ("sword", "grenade")] == [True, False]


def test_dice_typed_for_health_are_told_to_be_no_number():
    form = {"investigators": [{"name": "Ann", "abilities": {"health": "2d6"}}], "opponents": []}
    (error,) = json.loads(handle(json.dumps({"op": "check", "encounter": form})))["errors"]
    assert error["message"] == 'Expected a whole number, but found "2d6".'
