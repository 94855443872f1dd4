"""First aid and rest on the sheets, what lasts into the next combat, and the log as Markdown."""

import json

import pytest

from tests.bridge.actors.sheets import ability, weapon
from tests.bridge.foundry.world import GM, PASS, REDO, UNDO, Refused, World, foe, gun, party, pc

NIGHT = {"do": "rest", "days": 1}
CURSE = {"name": "Cursed", "difficulty": 1}
LASTING = ("aid_limit", "stabilised", "days_rested", "conscious", "effects")


def aid(target, points, healer="Ann", **more):
    return {"do": "aid", "healer": healer, "target": target, "points": points, **more}


def begun(bob=10):
    """It is Ann's turn, in round 2."""
    ann, hurt, thug = party()[:3]
    hurt.item("Health")["pool"] = bob
    ann.actor["items"] += [ability("Medic", 6), ability("Shrink", 3), ability("Driving", 4, pool=1)]
    ann.actor["items"] += [ability("Fleeing", 5, pool=0), ability("Lore", 2, pool=0) | {"type": "investigativeAbility"}]
    hurt.actor["items"] += [ability("Stability", 8, pool=3)]
    thug.actor["items"] += [ability("Medic", 9)]
    world = World(ann, hurt, thug).start()
    for _ in range(3):
        world.play(PASS)
    return world


def won(bob=10, **changes):
    world = begun(bob)
    if changes:
        world.play({"do": "set", "target": "Bob", **changes})
    world.hurt("Thug", 30)
    return world


def following(world):
    """The next combat as the host makes it, with a new foe."""
    plan = world.ask({"kind": "next_scene"})["result"]
    for write in plan["writes"]:
        world.write(write)
    after = World(*(world[each] for each in plan["party"]), foe("Ghoul"))
    for token in after.tokens:
        token.defeated = False
    world.closed, after.opening = True, plan["opening"]
    return after


def lasting(world, name="Bob"):
    return {field: value for field, value in world.entry(name).items() if field in LASTING}


def refusal(work, *given, **named):
    with pytest.raises(Refused) as caught:
        work(*given, **named)
    return caught.value.code


def test_a_players_aid_wakes_on_the_sheet_and_the_token_and_undo_takes_it_back():
    world = won(health=-2, conscious=False)

    def shown():
        return world["Ann"].pool("Medic"), world["Bob"].pool(), world["Bob"].statuses[:], world["Bob"].defeated

    before = shown()
    world.play(aid("Bob", 2), user="ann")
    assert (before, shown()) == ((6, -2, ["hurt", "unconscious"], True), (4, 2, [], False))
    assert "Bob" in world.texts()[-1]
    world.play(UNDO)
    assert shown() == before
    world.play(REDO)
    world.play(aid("Bob", 2, ability="shrink"), user="ann")
    assert (world["Ann"].pool("Medic"), world["Ann"].pool("Shrink"), world["Bob"].pool("Stability")) == (4, 1, 7)


def test_a_player_heals_only_with_their_own_fighter_and_in_a_fight_only_in_turn():
    world = begun(bob=4)
    assert refusal(world.play, aid("Bob", 1), user="bob") == "forbidden"
    world.play(aid("Bob", 1), user="ann")
    assert (world["Bob"].pool(), world.view["turn"]) == (6, "Bob")
    assert refusal(world.play, aid("Bob", 1), user="ann") == "not_your_turn"
    for command in (NIGHT, {"do": "treat"}):
        assert refusal(world.play, command, user="bob") == "forbidden"
    for kind in ("next_scene", "markdown"):
        assert refusal(world.ask, {"kind": kind}, "ann") == "forbidden"


def test_the_card_of_a_foes_first_aid_has_no_numbers_for_players():
    world = begun()
    for command in ({"do": "damage", "targets": ["Thug"], "amount": 4}, PASS, PASS, aid("Thug", 2, "Thug")):
        world.play(command)
    assert "5" in world.texts("gm")[-1]
    assert "Thug" in world.texts()[-1]
    assert not any(map(str.isdigit, world.texts()[-1]))


def test_a_rest_refills_the_sheets_and_a_new_case_says_what_it_leaves():
    world = won(health=3)

    def pools():
        return [world["Bob"].pool(), world["Bob"].pool("Stability"), *map(world["Ann"].pool, ("Driving", "Fleeing"))]

    world.play(NIGHT)
    assert (pools(), world.notices, len(world.cards)) == ([5, 3, 4, 5], [], 2)
    world.play({"do": "rest", "case": True})
    assert (pools(), world["Ann"].pool("Lore")) == ([10, 8, 4, 5], 0)
    assert ["investigative pools" in notice for notice in world.notices] == [True]
    world.play(UNDO)
    world.play(UNDO)
    assert pools() == [3, 3, 1, 0]


@pytest.mark.parametrize(("typed", "healed_to"), [((), 5), ((4,), 5), ((8, 3), 8), ((10, 3), 10), ((1,), 5)])
def test_first_aid_restores_health_that_was_given_back_on_the_sheet(typed, healed_to):
    world = won(bob=5, health=2)
    for health in typed:
        world["Bob"].item("Health")["pool"] = health
        world.sync()
    world.play(aid("Bob", 6))
    assert world["Bob"].pool() == healed_to


def dying():
    world = won(bob=6, health=-7, conscious=False)
    world.play(aid("Bob", 2))
    world.play({"do": "rest", "days": 2})
    world.play({"do": "set", "target": "Bob", "conscious": False, "effects": [CURSE], "cover": "full"})
    return world


ALL = {"aid_limit": 6, "stabilised": True, "days_rested": 2, "conscious": False, "effects": [CURSE]}


def test_what_lasts_goes_on_with_the_rules_and_what_was_the_scenes_does_not():
    world = dying()
    world.play({"do": "rules", "critical_hits": True})
    for effect in ("dazed", {"name": "Poisoned", "damage": 1}):
        world.play({"do": "effect", "targets": ["Ann"], "effect": effect})
    world.play({"do": "set", "target": "Ann", "surrendered": True})
    after = following(world)
    told = [row["carried"] for row in after.ask({"kind": "setup"})["result"]["rows"]]
    words = "From their last fight: first aid up to 6, stabilised, days convalescing: 2, unconscious, Cursed."
    assert told == [None, words, None]
    after.start()
    assert (lasting(after), "cover" in after.entry("Bob"), after["Bob"].defeated) == (ALL, False, True)
    assert (lasting(after, "Ann"), after["Ann"].statuses, after.fighter("Ann")["active"]) == ({}, [], True)
    assert (after.stored["state"]["rules"], after.resolved) == (world.stored["state"]["rules"], [])
    after.play({"do": "rest", "days": 5})
    assert after["Bob"].pool() == 5


def test_it_also_reaches_a_combat_made_by_hand_and_one_who_joins_late():
    bob = dying()["Bob"]
    bob.defeated = False
    after = World(pc("Eve", "eve"), foe("Ghoul")).start()
    after.add(bob)
    assert lasting(after) == ALL


@pytest.mark.parametrize(
    ("health", "peak", "kept"),
    [
        (-6, None, ALL),
        (-9, None, {"aid_limit": 6, "conscious": False}),
        (-2, None, {"aid_limit": 6, "conscious": False}),
        (4, None, {"aid_limit": 6}),
        (8, None, {"aid_limit": 8}),
        (10, None, {}),
        (-7, 10, {}),
    ],
)
def test_what_was_done_to_the_sheet_between_fights_wins(health, peak, kept):
    after = following(dying())
    flags = after["Bob"].actor["flags"]["scuffle"]
    flags["carried"] = json.dumps(json.loads(flags["carried"]) | {"peak": peak})
    after["Bob"].item("Health")["pool"] = health
    assert lasting(after.start()) == kept | {"effects": [CURSE]}
    assert ("unconscious" in after["Bob"].statuses) == ("conscious" in kept)


def test_statuses_taken_off_between_fights_stay_off():
    after = following(dying())
    after["Bob"].statuses.clear()
    assert lasting(after.start()).keys() == {"aid_limit", "stabilised", "days_rested"}


def test_healing_by_hand_in_the_won_fight_wakes_and_leaves_nothing_stale():
    world = dying()
    world["Bob"].item("Health")["pool"] = 10
    assert lasting(following(world.sync()).start()) == {"effects": [CURSE]}


@pytest.mark.parametrize(("had", "restocked", "has"), [(0, 0, False), (1, 0, False), (2, 0, True), (0, 1, True)])
def test_a_thrown_grenade_is_gone_in_later_scenes_unless_the_sheet_counts_another(had, restocked, has):
    grenade = weapon("Grenade", "Athletics", 3, isCloseRange=True, ammo={"value": had})
    world = World(pc("Ann", "ann", gun(), grenade), foe("Thug")).start()
    world.play({"do": "attack", "target": "Thug", "weapon": "Grenade", "spend": 0})
    world["Ann"].item("Grenade")["ammo"]["value"] += restocked
    for _ in range(2):
        world = following(world)
        assert bool(world.ask({"kind": "setup"})["result"]["rows"][0]["carried"]) != has
        assert (len(world.start().entry("Ann")["weapons"]), world.out_of_step) == (1 + has, [])


def test_version_1_of_the_flag_opens():
    world = World()
    flag = """{"version": 1, "health": -7, "peak": -6, "aid_limit": 6, "stabilised": true, "days_rested": 2,
        "conscious": false, "effects": [{"name": "Cursed", "difficulty": 1}]}"""
    world["Bob"].actor["flags"] = {"scuffle": {"carried": flag}}
    world["Bob"].item("Health")["pool"], world["Bob"].statuses = -6, ["unconscious", "scuffle-673fd0f2"]
    assert lasting(world.start()) == ALL


@pytest.mark.parametrize("flag", ["{", "[]", "null", 7, '{"version": 9}', '{"version": 1, "effects": [{}]}'])
def test_a_flag_that_cannot_be_read_is_passed_over(flag):
    world = World()
    world["Bob"].actor["flags"] = {"scuffle": {"carried": flag}}
    assert lasting(world.start()) == {}


def test_a_won_fight_that_was_left_open_leaves_the_flag_to_the_later_one():
    world = dying()
    world["Bob"].in_later_fight = True
    world["Bob"].actor["flags"]["scuffle"]["carried"] = "the later fight's"
    world.sync()["Bob"].in_later_fight = False
    assert world.sync()["Bob"].actor["flags"]["scuffle"]["carried"] == "the later fight's"


def test_the_dead_stay_behind_an_ally_goes_on_and_the_closed_fight_is_left_alone():
    world = won(health=-12)
    world.add(foe("Guide"))
    world.play({"do": "set", "target": "Guide", "side": "investigators"})
    after = following(world).start()
    assert [(token.name, after.fighter(token.name)["side"]) for token in after.tokens] == [
        ("Ann", "investigators"),
        ("Guide", "investigators"),
        ("Ghoul", "opponents"),
    ]
    record = world.record
    after.hurt("Ann", 3)
    assert (world.sync().record, refusal(world.play, UNDO)) == (record, "fight_closed")
    assert world.show(GM)["lines"]


def test_the_markdown_has_the_whole_of_a_long_fight_less_what_was_undone():
    world = World().start()
    for what in range(40):
        world.play({"do": "act", "what": f"deed {what}."})
    world.play(UNDO)

    def log():
        return world.ask({"kind": "markdown"})["result"]["text"]

    assert ([what for what in range(40) if f"deed {what}." not in log()], "not kept" in log()) == ([39], False)
    world.pages[next(key for key in world.pages if key.startswith("log"))] = "{"
    assert "not kept" in log()
