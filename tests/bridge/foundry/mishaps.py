"""Whatever may befall a fight in Foundry, at random."""

from contextlib import suppress

from tests.bridge.actors.sheets import ability
from tests.bridge.foundry.late_world import NEWEST, LateWorld
from tests.bridge.foundry.world import REDO, UNDO, Refused, arm_with_powers, buying_points, foe, gun, party

_KINDS = ["command"] * 3 + ["edit", "undo", "recovery"] * 2 + ["redo", "skull", "status", "members", "drag"]


def horror(*, newest=False):
    tokens = [*party(), foe("Lurker", hidden=True)]
    for token in tokens[:3]:
        token.actor["items"] += [ability("Stability", 5), ability("Medic", 3), ability("Shrink", 2)]
    world = LateWorld(*tokens, rules={"stability": True}, **({"system": NEWEST} if newest else {}))
    return arm_with_powers(world, "Brute", "Lurker")


def _command(world, random):
    names = [fighter["name"] for fighter in world.stored["state"].get("fighters", {}).values()] or ["Nobody"]
    name, other = random.choice(names), random.choice(names)
    changes = [
        {"armor": random.choice([0, 2, {"firearm": 1}])},
        {"hit_threshold": random.randint(2, 6)},
        {"name": f"Macro {next(world.serials)}"},
        {"weapons": random.choice([[], ["knife", "grenade"]])},
        {"health": random.randint(-13, 14)},
        {"abilities": {random.choice(["scuffling", "medic", "riding"]): {"rating": 3, "bonus": random.randint(0, 1)}}},
        {"surrendered": True},
        {"inhuman": True},
    ]
    return random.choice(
        [
            *[{"do": "auto"}] * 2,
            *(buying_points(random, name, other) for _ in range(4)),
            {"do": "damage", "targets": [name], "amount": random.randint(1, 13)},
            {"do": "heal", "targets": [name], "amount": "2d"},
            {"do": "scare", "targets": [name], "loss": random.randint(3, 12)},
            {"do": "effect", "targets": [name], "effect": random.choice(["burning", "dazed", "Cursed"])},
            {"do": "give", "target": name, "from": other, "weapon": "Pistol"},
            {"do": "remove", "target": name},
            *({"do": "set", "target": name, **change} for change in random.sample(changes, 4)),
        ]
    )


def _recovery(world, random):
    """In mid-fight, only the one whose turn it is can give first aid."""
    stored = world.stored
    fighters = sorted(stored["state"].get("fighters", {}).values(), key=lambda one: abs(one["pools"]["health"]))
    patient = random.choice(fighters[:2])["name"] if fighters else "Nobody"
    aid = {"do": "aid", "healer": stored.get("acting") or patient, "target": patient, "points": random.randint(1, 2)}
    lengths = [{"days": random.choice([1, 7])}, {"case": True}, {"minutes": 90}]
    rests = [{"do": "rest", "care": random.random() < 0.5, **length} for length in lengths]
    return random.choice([aid, aid, aid, aid | {"ability": "shrink"}, {"do": "treat"}, *rests])


def _play(world, random, command):
    """Each write is made or refused. None is confirmed, as when the tab is reloaded."""
    with suppress(Refused):
        for write in world.play(command, *random.choices(range(1, 7), k=12), sync=False)["writes"]:
            if random.random() < 0.6:
                world.write(write)


def _edit(world, random, token):
    items, stats = token.actor["items"], token.actor["system"]["stats"]
    weapons = [item for item in items if item["type"] == "weapon"]
    match random.randrange(9):
        case 0:
            world.type_pool(token, "Health", random.randint(-12, token.item("Health")["rating"]))
        case 1:
            name = random.choice([item["name"] for item in items[1:] if item not in weapons])
            world.type_pool(token, name, random.randint(-12 if name == "Stability" else 0, 2))
        case 2:
            stats["armor"] = random.randint(0, 3)
        case 3:
            stats[random.choice(["hitThreshold", "alertness"])] = random.randint(2, 6)
        case 4:
            token.name = random.choice(["Boss", "Thug", "Eve"])
        case 5 if weapons:
            random.choice(weapons)["system"]["damage"] = random.randint(-1, 2)
        case 6 if weapons:
            items.remove(random.choice(weapons))
        case 7:
            items.append(ability(f"Lore {next(world.serials)}", 2))
        case _:
            items.append(gun(f"Gun {next(world.serials)}"))


def _skull(world, random, token):
    on = not (token.defeated or "dead" in token.statuses)
    for mark in random.sample(["defeated", "dead"], random.choice([1, 2, 2])):
        world.mark(token.id, mark, on)
        if random.random() < 0.5:
            world.sync()


def _membership(world, random, token):
    if len(world.tokens) > 3 and random.random() < 0.6:
        if random.random() < 0.7:
            world.delete(token.id, sync=False)
        else:
            world.delete_token(token.id)
    elif world.off_tracker:
        world.put_back(random.choice(world.off_tracker).id, f"again-{next(world.serials)}")
    else:
        world.add(foe("Thug", id=f"late-{next(world.serials)}"))


def cause_one(world, random):
    """Sometimes a second follows before anything has been synced. Then the questions are answered."""
    for _ in range(random.choice([1, 1, 2])):
        token = random.choice(world.tokens)
        match random.choice(_KINDS):
            case "recovery":
                _play(world, random, _recovery(world, random))
            case "command":
                _play(world, random, _command(world, random))
            case "edit":
                _edit(world, random, token)
            case "undo":
                for _ in range(random.randint(1, 3)):
                    _play(world, random, UNDO)
            case "redo":
                _play(world, random, REDO)
            case "skull":
                _skull(world, random, token)
            case "status":
                status = random.choice([*token.statuses, "unconscious", "burning", "hurt"])
                world.mark(token.id, status, status not in token.statuses)
            case "members":
                _membership(world, random, token)
            case "drag":
                random.shuffle(world.turns)
    if random.random() < 0.2:
        # The tab closes before the system has made its own writes.
        world.late.clear()
    world.sync().clear_rows()
    while world.rest(lambda: random.random() < 0.5 and world.sync()).stored["state"].get("pending"):
        world.play({"do": "auto"})
