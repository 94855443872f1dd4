"""After any mix of commands, edits and lost writes, syncing comes to rest with each applied once."""

import re
from contextlib import suppress
from random import Random

import pytest

from tests.bridge.foundry import mishaps
from tests.bridge.foundry.agreement import assert_agreement, repair_all
from tests.bridge.foundry.world import UNDO, Refused, World, arm_with_powers, buying_points, foe, party


def some_command(world, random):
    name, other = random.sample([row["name"] for row in world.screen("gm")["rows"]], 2)
    if world.screen("gm")["question"]:
        return random.choice([{"do": "auto"}, {"do": "auto"}, UNDO])
    return random.choice(
        [
            {"do": "auto"},
            {"do": "attack", "target": name},
            *(buying_points(random, name, other) for _ in range(5)),
            {"do": "damage", "targets": [name], "amount": random.randint(1, 13)},
            {"do": "heal", "targets": [name], "amount": "d+3"},
            {"do": "set", "target": name, "health": random.randint(-13, 14)},
            {"do": "set", "target": name, "abilities": {"scuffling": random.randint(0, 2)}},
            {"do": "gunpoint", "holder": name, "target": other, "distance": 4},
            {"do": "give", "target": name, "from": other, "weapon": "Pistol"},
            {"do": "wrestle", "target": name},
            {"do": "interrupt", "target": name},
            *({"do": do} for do in ("act", "charge", "flee", "undo", "undo", "redo")),
        ]
    )


def edit(world, random):
    token = random.choice(world.tokens)
    match random.randrange(7):
        case 0:
            token.item("Health")["pool"] = random.randint(0, token.item("Health")["rating"])
        case 1:
            token.item("Shooting")["pool"] = random.randint(0, 3)
        case 2:
            token.item("Pistol")["ammo"]["value"] = 6
        case 3:
            token.defeated = not token.defeated
        case 4:
            token.statuses[:] = {*token.statuses} ^ {random.choice(["dead", "unconscious"])}
        case 5:
            random.shuffle(world.turns)
        case _ if len(world.tokens) > 3 and random.random() < 0.5:
            world.delete(token.id, sync=False)
        case _:
            world.tokens.append(foe("Lurker", hidden=True, id=f"late-{next(world.serials)}"))


def assert_in_step(world):
    world.sync()
    while world.screen("gm")["question"]:
        world.play({"do": "auto"})
    view, names = world.view, {row["id"]: row["name"] for row in world.screen("gm")["rows"]}
    for token in (token for token in world.tokens if token.id in names):
        fighter = view["fighters"][names[token.id]]
        dead = fighter["wound"] == "dead"
        assert token.pool() == min(fighter["health"], token.item("Health")["rating"])
        assert {name: token.pool(name.title()) for name in fighter["pools"]} == fighter["pools"]
        assert ("unconscious" in token.statuses) == (not dead and not fighter["conscious"])
        assert dead <= ("dead" in token.statuses) <= (not fighter["active"])
        assert token.defeated != fighter["active"]
        assert 0 <= token.ammo() == world.stored["links"][token.id]["ammo"]["id-Pistol"] <= 6
    listed = [names.get(turn["combatantId"]) for turn in world.turns]
    assert [name for name in listed if name] == [name for name in view["order"] if name in listed]
    assert len(listed) == len(world.tokens)


def play_with_lost_writes(world, command, faces, losing):
    """The record is stored. Each other write is made or lost, and none is confirmed, as when a tab closes."""
    with suppress(Refused):
        for write in world.play(command, *faces, sync=False)["writes"]:
            if losing.random() < 0.5:
                world.write(write)


def lurking():
    return arm_with_powers(World(*party(), foe("Lurker", hidden=True)), "Thug", "Lurker")


@pytest.mark.parametrize("seed", range(12))
def test_lost_writes_change_nothing_in_the_end(seed):
    random, sound, lossy = Random(seed), lurking(), lurking()
    for _ in range(20):
        command, faces = some_command(sound, random), random.choices(range(1, 7), k=12)
        with suppress(Refused):
            sound.play(command, *faces)
        play_with_lost_writes(lossy, command, faces, random)
    lossy.sync()
    assert lossy.view == sound.view
    assert [token.ammo() for token in lossy.tokens] == [token.ammo() for token in sound.tokens]
    assert sorted(lossy.texts("gm")) == sorted(sound.texts("gm"))
    # Only a command made from an edit names its target by id: none of our own writes may pass for one.
    assert not [each for each in sound.resolved if each["command"].get("target", "").startswith("c-")]
    assert_in_step(lossy)


@pytest.mark.parametrize("seed", range(12))
def test_with_edits_too_it_comes_to_rest_and_names_nobody_hidden(seed):
    random, world = Random(seed), lurking()
    for _ in range(30):
        if random.random() < 0.4:
            edit(world, random)
        play_with_lost_writes(world, some_command(world, random), random.choices(range(1, 7), k=12), random)
        if random.random() < 0.2:
            assert_in_step(world)
        assert not re.search("Lurker|Aberrance|Аберрация", world.shown_to_players())
    assert_in_step(world)


@pytest.mark.parametrize("seed", range(12))
def test_after_each_of_50_faults_all_agrees_or_the_gm_is_shown_a_repair(seed):
    random, world = Random(seed), mishaps.horror(newest=seed % 2)
    for _ in range(50):
        mishaps.cause_one(world, random)
        if assert_agreement(world) and random.random() < 0.25:
            repair_all(world, random)
    repair_all(world, random)
