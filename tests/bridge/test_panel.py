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
from scuffle.session import GM, Session, Viewer, seen_by
from scuffle.session.moves import options
from scuffle_bridge import handle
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


def _offered(rng, state, *, gm):
    screen = present.screen(state, rng.choice(("en", "ru")), gm=gm)
    yield from (suggestion["command"] for suggestion in screen["suggestions"])
    yield from ({"do": "next", "target": name} for name in screen["may_go_next"])
    if not (turn := screen["turn"]):
        return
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
    assert present.screen(fight.state, "en")["status"] == ["Round 1", "Turn: Alice"]
    fight.play({"do": "set", "targets": ["Mercenary A", "Mercenary B"], "surrendered": True})
    assert present.screen(fight.state, "en")["status"] == ["Round 1", "The investigators have won"]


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
    assert present.plan(session.state, "en").endswith("67% to hit. The same test is also at B, C (17%).")
