"""What a player may send."""

from dataclasses import fields
from typing import get_args

import pytest

from scuffle.formats import ANY_COMMAND, fields_of
from tests.bridge.foundry.world import GM, PASS, SHOT, Refused, World, foe, party, pc

GMS_COMMANDS = [
    {"do": "auto"},
    {"do": "die", "face": 6},
    {"do": "join", "side": "investigators", "fighters": [{"name": "Pal", "abilities": {"health": 5}}]},
    {"do": "gunpoint", "holder": "Ann", "target": "Thug", "distance": 2},
    {"do": "test", "target": "Ann", "ability": "athletics"},
    {"do": "contest", "between": ["Ann", "Thug"], "ability": "athletics"},
    {"do": "damage", "targets": ["Thug"], "amount": 9},
    {"do": "heal", "targets": ["Ann"], "amount": 9},
    {"do": "give", "target": "Ann", "weapon": "axe"},
    {"do": "drop", "target": "Thug"},
    {"do": "set", "target": "Ann", "health": 99},
    {"do": "rules", "style": "pulp"},
    {"do": "move", "target": "Ann", "position": 1},
    {"do": "interrupt", "target": "Ann"},
    {"do": "remove", "target": "Thug"},
    {"do": "scare", "loss": 4},
    {"do": "ambush", "side": "investigators"},
    {"do": "effect", "targets": ["Thug"], "effect": "ablaze"},
    {"do": "end_effect", "targets": ["Ann"], "name": "ablaze"},
    {"do": "pay", "target": "Ann", "ability": "athletics", "points": 1},
    {"do": "lose", "targets": ["Thug"], "ability": "athletics", "points": 1},
    {"do": "refresh", "targets": ["Ann"], "ability": "shooting"},
    {"do": "treat"},
    {"do": "rest", "days": 1},
    {"do": "undo"},
    {"do": "redo"},
]
PLAYERS_COMMANDS = [
    SHOT | {"weapon": "Pistol", "range": "near", "nonlethal": False, "both_barrels": False, "by": "Ann"},
    SHOT | {"aim": "head"},
    SHOT | {"mode": "auto", "also": ["Brute"], "support": {"athletics": 3}},
    {"do": "break_free", "name": "burning", "spend": 1},
    {"do": "next", "target": "Thug"},
    {"do": "aid", "healer": "Ann", "target": "Bob", "points": 0, "ability": "medic"},
    {"do": "charge"},
    {"do": "wrestle", "target": "Thug"},
    {"do": "flee", "spend": 1},
    {"do": "switch", "weapon": "fist"},
    {"do": "reload", "spend": 1},
    {"do": "use", "power": "gaze", "times": 2, "target": "Thug", "also": ["Brute"], "spend": 1, "fighter": "Ann"},
    {"do": "use", "power": "rally", "ally": "Bob"},
    {"do": "shield", "target": "Thug", "spend": 1},
    {"do": "act", "what": "hides"},
    {"do": "answer", "value": 0},
    PASS,
]
GMS_FIELDS = [
    SHOT | {"difficulty_mod": -3},
    SHOT | {"damage_mod": "d+1"},
    SHOT | {"auto_hit": True},
    SHOT | {"auto_hit": False},
    SHOT | {"reason": "because"},
    {"do": "wrestle", "target": "Thug", "unaware": True},
    {"do": "wrestle", "target": "Thug", "first": "Thug"},
    {"do": "flee", "from": []},
    {"do": "flee", "ability": "shooting"},
]


def refusal(world, command, user):
    before = world.record
    with pytest.raises(Refused) as caught:
        world.play(command, user=user)
    assert world.record == before
    return caught.value.code


def shouted(command):
    return {f" {key.upper()} ": value.upper() if key == "do" else value for key, value in command.items()}


def test_the_cases_here_cover_every_command_and_every_field_of_a_turn():
    cases = [*GMS_COMMANDS, *PLAYERS_COMMANDS, *GMS_FIELDS]
    for kind in get_args(ANY_COMMAND):
        (do,) = get_args(next(field.type for field in fields(kind) if field.name == "do"))
        tried = {key for case in cases if case["do"] == do for key in case}
        assert tried, do
        if kind.sender.name == "PLAYER":
            assert fields_of(kind).keys() - tried <= {"by", "revision", "target"}


@pytest.mark.parametrize("command", GMS_COMMANDS + GMS_FIELDS, ids=str)
def test_the_gms_commands_and_fields_are_refused_in_any_spelling(command):
    world = World().start()
    assert refusal(world, command, "ann") == refusal(world, shouted(command), "ann") == "forbidden"


@pytest.mark.parametrize("command", PLAYERS_COMMANDS, ids=str)
def test_a_players_command_is_only_for_the_owner_whose_turn_it_is(command):
    world = World().start(rules={"called_shots": True, "order": "passing"})
    if "mode" in command:
        world.play({"do": "set", "target": "Ann", "weapons": ["smg"]})
    if command["do"] == "break_free":
        world.play({"do": "effect", "targets": ["Ann"], "effect": "burning"})
    if command["do"] == "use":
        gaze = {"name": "gaze", "most": 2, "area": 2, "damage": 1, "test": {"ability": "athletics"}}
        world.play({"do": "set", "target": "Ann", "powers": [gaze, {"name": "rally", "grants": "Rallied"}]})
    if command["do"] == "shield":
        world.play({"do": "rules", "combat_options": True})
        world.play({"do": "set", "target": "Ann", "abilities": {"scuffling": 8}})
        world.play({"do": "set", "target": "Thug", "mook": True})
    if command["do"] == "next":
        world.play(PASS)
    if command["do"] == "charge":
        world.play({"do": "gunpoint", "holder": "Thug", "target": "Ann", "distance": 1})
    if command["do"] == "wrestle":
        world.play({"do": "set", "target": "Thug", "ready": False})
    if command["do"] == "answer":
        world.hurt("Ann", 13)
    assert refusal(world, command, "bob") == refusal(world, command, "stranger") == "forbidden"
    before = world.revision
    world.play(shouted(command), user="ann")
    assert world.revision == before + 1


@pytest.mark.parametrize(
    "kind",
    ["setup", "start", "remember", "ways_out", "create", "export", "view", "sync", "repair", "unheard-of"],
)
def test_other_requests_are_the_gms(kind):
    with pytest.raises(Refused, match="Only the GM"):
        World().start().ask({"kind": kind}, "ann")


def test_not_even_the_gm_sends_a_die():
    assert refusal(World().start(), {"do": "die", "face": 6}, GM) == "forbidden"


def test_a_question_goes_to_its_owner_whoever_has_the_turn_and_the_gm_may_answer():
    world = World().start()
    world.hurt("Bob", 13)
    assert [user for user in ("ann", "bob") if world.show(user)["in_control"]] == world.stored["called"] == ["bob"]
    assert refusal(world, {"do": "answer", "value": 0}, "ann") == "forbidden"
    assert refusal(world, PASS, "bob") == "question_pending"
    world.play({"do": "answer", "value": 1}, 6)
    assert world["Bob"].pool() == -4
    assert [each["command"]["do"] for each in world.resolved] == ["damage"]
    assert len(world.cards) == 1


def test_a_player_answers_for_their_fighter_on_the_other_side_too():
    world = World().start(corrections={"c-Bob": {"side": "opponents"}})
    world.hurt("Bob", 13)
    assert (world.screen("bob")["question"]["form"], world.show("bob")["in_control"]) == ("points", True)


def test_a_question_does_not_open_a_foes_turn_to_preview():
    world = World(pc("Ann", "ann", shooting=1), pc("Bob", "bob", shooting=1), foe("Thug")).start()
    world.hurt("Ann", 13)
    with pytest.raises(Refused):
        world.preview({"do": "attack", "target": "Bob"}, "ann")


def test_a_repeat_applies_once_and_a_stale_or_unguarded_request_is_refused():
    world = World().start()
    request = {"kind": "command", "id": "once", "command": SHOT | {"revision": 0}}
    world.send(request, "ann")
    world.play({"do": "interrupt", "target": "Ann"})
    world.send(request, "ann")
    assert (world.revision, world["Ann"].pool("Shooting"), len(world.cards)) == (2, 6, 1)
    assert refusal(world, SHOT | {"revision": 0}, "ann") == "stale_revision"
    assert refusal(world, SHOT | {"revision": None}, "ann") == "stale_revision"


@pytest.mark.parametrize("name", ["Lurker", " LURKER ", "c-Lurker", "Lurkr"])
def test_a_hidden_token_is_no_target(name):
    world = World(*party(), foe("Lurker", hidden=True)).start()
    for command in (
        SHOT | {"target": name},
        SHOT | {"also": [name]},
        {"do": "wrestle", "target": name},
        PASS | {"by": name},
    ):
        assert refusal(world, command, "ann") == "unknown_fighter"


def test_only_whoever_has_just_acted_is_offered_the_passing_of_the_turn_and_never_to_a_hidden_token():
    world = World(*party(), foe("Lurker", shooting=1, hidden=True)).start(rules={"order": "passing"})
    assert refusal(world, {"do": "next", "target": "Thug"}, "ann") == "forbidden"
    world.play(PASS, user="ann")
    offered = [world.screen(user)["may_go_next"] for user in ("ann", "bob", GM)]
    assert offered == [["Thug", "Brute"], [], ["Thug", "Brute", "Lurker"]]
    assert refusal(world, {"do": "next", "target": "Lurker"}, "ann") == "unknown_fighter"
    world.play({"do": "next", "target": "Brute"}, user="ann")
    assert world.listed[1] == "Brute"


def test_an_act_is_short():
    assert refusal(World().start(), {"do": "act", "what": "x" * 501}, "ann") == "forbidden"


def test_a_fight_must_be_of_a_known_type_and_started_once():
    world = World()
    with pytest.raises(Refused, match="not started"):
        world.play(PASS)
    with pytest.raises(Refused, match="already"):
        world.start().start()
    world.tracker["type"] = "base"
    with pytest.raises(Refused, match="Create a new combat"):
        world.play(PASS)


def test_a_player_is_given_the_odds_of_their_own_test_and_of_nobody_elses():
    world, asking = World().start(), {"kind": "spends", "command": {"do": "reload"}}
    assert world.ask(asking, "ann") == world.ask(asking)
    assert world.ask(asking, "ann")["result"]["test"]["choices"][2]["chance"]
    with pytest.raises(Refused, match="that you own"):
        world.ask(asking, "bob")
