"""Powers, Sanity and hiding, with a GM and two players."""

import json
from pathlib import Path
from random import Random

import pytest

from scuffle_bridge.actors import actor_from_fighter
from tests.bridge.actors.sheets import ability
from tests.bridge.foundry.world import GM, PASS, REDO, UNDO, Refused, Token, World, arm_with_powers, foe, party

EXAMPLES = Path(__file__).parents[3] / "examples"


def example(name):
    """Each fighter is an actor that Scuffle made. The first investigator is Ann's, and the others are Bob's."""
    encounter, tokens = json.loads((EXAMPLES / f"{name}.json").read_text("utf-8")), []
    for place, entry in enumerate(encounter["investigators"] + encounter["opponents"]):
        owners = ["bob" if place else "ann"] * (place < len(encounter["investigators"]))
        for number in range(1, entry.get("count", 1) + 1):
            actor = actor_from_fighter(entry) | {"type": "pc" if owners else "npc"}
            actor["items"] = [item | {"_id": f"id-{item['name']}"} for item in actor["items"]]
            tokens.append(Token(entry["name"] + f" {number}" * ("count" in entry), actor, owners))
    return World(*tokens).start(rules=encounter["rules"])


def players_move(screen, random):
    """Only what the player's own window offers."""
    if asked := screen["question"]:
        numbers = [0, *(choice["points"] for choice in asked["choices"])]
        return {"do": "answer", "value": True if asked["form"] == "yes_no" else random.choice(numbers)}
    turn = screen["turn"]
    moves = [one["command"] for move in turn["moves"] if move["do"] == "shield" for one in move["options"][:1]]
    for power in (one for one in turn["powers"] if not one["refusal"]):
        chosen = {"target": next((one["name"] for one in power["targets"] if one["likely"]), None)}
        moves.append(power["command"] | chosen | {"ally": next(iter(power["allies"]), None)})
    if moves and random.random() < 0.6:
        return random.choice(moves)
    foes = [one["name"] for one in turn["targets"] if one["likely"]]
    return {"do": "attack", "target": foes[-1]} if foes else PASS


@pytest.mark.parametrize(
    ("name", "used"),
    [
        ("boss", {"sunfire", "extra action", "gaze"}),
        ("agents", {"jump in", "evade", "backup", "second attack"}),
        ("gunfight", set()),
    ],
)
def test_a_gm_and_two_players_play_the_example_to_its_end(name, used):
    world, random = example(name), Random(1)
    for _ in range(150):
        if (gms := world.screen(GM))["winner"]:
            break
        windows = {user: world.show(user) for user in ("ann", "bob")}
        moves = [(user, players_move(one["screen"], random)) for user, one in windows.items() if one["in_control"]]
        rows = ((user, row) for user, one in windows.items() for row in one["screen"]["rows"])
        jumps = [(user, one["command"]) for user, row in rows for one in row["powers"] if not one["refusal"]]
        user, command = random.choice(jumps if jumps and random.random() < 0.1 else moves or [(GM, {"do": "auto"})])
        world.play(command, *random.choices(range(3, 7), k=30), user=user)
    assert (bool(gms["winner"]), world.out_of_step, world.notices) == (True, [], [])
    assert used <= {event.get("power") for one in world.resolved for event in one["events"]}
    for token in world.tokens:
        pools = world.fighter(token.name)["pools"]
        assert {name: token.pool(name.title()) for name in pools} == pools
    shown = world.shown_to_players().lower()
    assert [word for word in ("aberrance", "аберрация", "mist", "seize") if word in shown] == []


def summoning(world=None, **entry):
    call = {"name": "call", "uses": 2, "summons": [{"abilities": {"health": 3, "shooting": 2}, **entry}]}
    world = (world or World(foe_numbers=True)).start(corrections={"c-Thug": {"traits": {"powers": [call]}}})
    world.play({"do": "interrupt", "target": "Thug"})
    return world


def test_those_who_are_summoned_get_one_actor_and_a_token_and_a_row_each():
    world = summoning(name="Rat", count=2, weapons=["knife", "knife"])
    world.play({"do": "use", "power": "call"})
    made = [token.name for token in world.tokens[4:]], sum("items" in one for one in world.sidebar.values())
    assert (made, world.listed[0], world.out_of_step) == ((["Rat 1", "Rat 2"], 1), world.view["order"], [])
    world.hurt("Rat 2", 2)
    world["Rat 1"].actor["items"][-1]["system"]["damage"] = 3
    assert [one.get("damage") for one in world.sync().entry("Rat 1")["weapons"]] == [None, 3]
    assert [world[name].pool() for name in ("Rat 1", "Rat 2")] == [3, 1]
    world.delete("Rat 2")
    assert "Rat 2" not in world.view["order"]


def test_a_summoned_fighter_is_made_once_though_the_write_is_late_and_the_summons_is_undone():
    world = summoning(name="Rat")
    (write,) = [one for one in world.play({"do": "use", "power": "call"}, sync=False)["writes"] if "actor" in one]
    world.hurt("Rat", 1, sync=False)
    world.write(write)
    assert (world.sync()["Rat"].pool(), len(world.tokens)) == (2, 5)
    for again in (REDO, {"do": "use", "power": "call"}):
        while "Rat" in world.view["order"]:
            world.play(UNDO)
        assert [found["repairs"] for found in world.out_of_step] == [["rejoin"]]
        world.play(again)
        assert (world["Rat"].pool(), len(world.tokens), world.out_of_step) == (3, 5, [])


@pytest.mark.parametrize("way", ["delete_token", "skull", "set_up_again"])
def test_a_second_summons_is_whole_whatever_became_of_the_first_ones_token(way):
    world = summoning(name="Rat")
    world.play({"do": "use", "power": "call"})
    world.play(UNDO)
    if way == "delete_token":
        world.delete_token("Rat")
    elif way == "skull":
        world.mark("Rat", "defeated", True).mark("Rat", "dead", True)
    else:
        world["Rat"].name = "Rex"
        world.delete("Brute")
        # With the fight set up again, the next summons has the first one's key and name.
        world.record, world.pages = None, {}
        summoning(world, name="Rat")
    world.sync().play({"do": "use", "power": "call"})
    world.hurt("Rat", 1)
    rat = world["Rat"]
    assert (world.fighter("Rat")["id"], rat.pool(), rat.defeated, rat.statuses) == (rat.id, 2, False, [])
    assert ("Rat" in world.view["order"], world.out_of_step) == (True, [])


@pytest.mark.parametrize("power", ["gaze", "gazz"])
def test_a_player_cannot_use_or_probe_a_foes_powers(power):
    world = arm_with_powers(World(), "Thug")
    for kind in ("command", "spends"):
        command = {"do": "use", "power": power, "fighter": "Thug", "target": "Bob", "revision": world.revision}
        with pytest.raises(Refused) as refused:
            world.ask({"kind": kind, "command": command}, "ann")
        assert (refused.value.code, "gaz" in str(refused.value)) == ("forbidden", False)


def test_sanitys_pool_and_rating_reach_the_sheet_and_its_toll_reaches_the_next_fight():
    tokens = party()
    tokens[0].actor["items"] += [ability("Stability", 3), ability("Sanity", 6)]

    def shake(world):
        world.play({"do": "scare", "targets": ["Ann"], "loss": 4, "uncanny": True})
        world.play({"do": "answer", "value": 0}, 1, user="ann")
        return [world["Ann"].item("Sanity")[part] for part in ("rating", "pool")]

    world = World(*tokens, rules={"preset": "cosmic"}).start()
    assert shake(world) == [5, 5]
    world.play(UNDO)
    assert world["Ann"].item("Sanity")["rating"] == 6
    shake(world)
    tokens[0].item("Stability")["pool"] = 3
    world = World(*tokens, rules={"preset": "cosmic"}).start()
    assert shake(world) == [5, 5]
    world.play({"do": "rest", "case": True})
    assert "sanity_toll" not in json.dumps(tokens[0].actor["flags"])


def hidden(world):
    """On the map, in the GM's window, and from a player."""
    row = next(row for row in world.screen(GM)["rows"] if row["name"] == "Thug")
    return world["Thug"].hidden, row["hidden"], "Thug" not in json.dumps(world.screen())


def test_a_hidden_fighter_has_a_hidden_token_until_they_attack():
    world = World().start()
    world.play({"do": "set", "target": "Thug", "hidden": True})
    assert hidden(world) == (True, True, True)
    world.play({"do": "interrupt", "target": "Thug"})
    world.play({"do": "attack", "target": "Bob"}, 1)
    assert (hidden(world), world.texts()[-1].startswith("Thug shoots")) == ((False, False, False), True)
    world.play(UNDO)
    assert hidden(world) == (True, True, True)
    world["Thug"].hidden = False
    assert hidden(world.sync()) == (False, False, False)


def test_a_token_hidden_by_hand_stays_hidden_until_the_gm_reveals_it():
    world = World(*party()[:2], foe("Thug", hidden=True)).start()
    world.play({"do": "interrupt", "target": "Thug"})
    world.play({"do": "attack", "target": "Bob"}, 1)
    assert hidden(world) == (True, True, True)
    world.play({"do": "set", "target": "Thug", "hidden": False})
    assert hidden(world) == (False, False, False)


@pytest.mark.parametrize("mode", ["public", "gm", "blind"])
def test_a_hidden_investigators_player_alone_is_told_what_befalls_them(mode):
    world = World().start()
    world.play({"do": "set", "target": "Ann", "hidden": True})
    world.hurt("Ann", 2, mode=mode)
    logs = [any("Health 10 → 8" in line["text"] for line in world.show(user)["lines"]) for user in ("ann", "bob")]
    cards = [(card["sender"], card["mode"]) for card in world.cards.values() if card["texts"]["players.en"]]
    assert (logs, cards) == (([True, False], [("ann", "self")]) if mode == "public" else ([False, False], []))


@pytest.mark.parametrize("has_token", [False, True])
def test_one_who_is_summoned_in_hiding_is_not_counted_in_what_players_read(has_token):
    world = summoning(name="Shade", hidden=True)
    world.play({"do": "use", "power": "call"}, sync=has_token)
    world.play({"do": "move", "target": "Bob", "position": 5}, sync=has_token)
    assert ("Shade" in world.view["fighters"], [token.hidden for token in world.tokens[4:]]) == (
        True,
        [True] * has_token,
    )
    assert "Shade" not in world.shown_to_players()
    assert "move" not in [one["type"] for one in world.show()["lines"]]
