"""What players are shown."""

import pytest

from tests.bridge.foundry.world import PASS, REDO, SHOT, UNDO, Refused, World, foe, party, pc


def lurking(**settings):
    return World(*party(), foe("Lurker", shooting=1, hidden=True), **settings).start()


@pytest.mark.parametrize("foe_numbers", [False, True])
@pytest.mark.parametrize(
    "commands",
    [
        [{"do": "interrupt", "target": "Lurker"}, {"do": "auto"}],
        [{"do": "interrupt", "target": "Lurker"}, {"do": "wrestle", "target": "Ann", "unaware": True}],
        [{"do": "gunpoint", "holder": "Lurker", "target": "Ann", "distance": 5}, {"do": "charge"}],
        [{"do": "contest", "between": ["Ann", "Lurker"], "ability": "scuffling"}, {"do": "auto"}],
        [{"do": "give", "target": "Ann", "from": "Lurker", "weapon": "Pistol"}],
        [{"do": "set", "target": "Ann", "new_target": "Lurker", "notes": "Fears the Lurker"}],
        [{"do": "set", "target": "Lurker", "name": "Lurker King", "manual": True}, UNDO],
        [{"do": "set", "target": "Lurker", "manual": True}, {"do": "damage", "targets": ["Lurker"], "amount": 10}],
        [{"do": "damage", "targets": ["Ann", "Lurker"], "amount": 9}, {"do": "remove", "target": "Lurker"}, UNDO],
        [{"do": "flee"}],
        [{"do": "ambush", "side": "opponents"}, UNDO, {"do": "ambush", "side": "investigators"}],
        [
            {"do": "set", "target": "Lurker", "abilities": {"stability": 1}},
            {"do": "scare", "loss": 20, "targets": ["Lurker"]},
        ],
        [{"do": "effect", "targets": ["Ann"], "effect": "grabbed", "source": "Lurker"}, {"do": "break_free"}],
        [{"do": "effect", "targets": ["Lurker"], "effect": "scorched"}, *[PASS] * 5],
        [{"do": "pay", "target": "Lurker", "ability": "shooting", "points": 1}],
        [{"do": "give", "target": "Ann", "weapon": "grenade"}, SHOT | {"weapon": "grenade", "also": ["Lurker"]}],
    ],
    ids=lambda commands: "-".join(command["do"] for command in commands),
)
def test_a_hidden_token_is_never_named(commands, foe_numbers):
    world = lurking(foe_numbers=foe_numbers)
    for command in commands:
        world.play(command)
        assert "Lurker" not in world.shown_to_players()


def test_nor_by_a_card_posted_after_it_has_gone_nor_when_undo_brings_it_back():
    world = lurking()
    world.play({"do": "damage", "targets": ["Ann", "Lurker"], "amount": 1}, sync=False)
    world.delete("Lurker")
    assert "Lurker" in world.texts("gm")[0]
    for command in (UNDO, REDO, UNDO):
        world.play(command)
        assert "Lurker" not in world.shown_to_players()
    assert "Lurker" in world.view["order"]


def test_nor_by_a_refusal():
    world = lurking()
    for holder in ("Lurker", "Thug"):
        world.play({"do": "gunpoint", "holder": holder, "target": "Ann", "distance": 5})
    with pytest.raises(Refused, match="Lurker"):
        world.play({"do": "charge"})
    for command in ({"do": "charge"}, SHOT | {"target": "Lurkr"}):
        with pytest.raises(Refused) as caught:
            world.play(command, user="ann")
        assert "Lurker" not in str(caught.value)


def test_nor_counted_in_a_place_or_a_difficulty():
    world = lurking()
    world.play({"do": "move", "target": "Bob", "position": 5})
    world.play({"do": "flee"}, 6)
    assert "place 5" not in world.shown_to_players()
    assert "against" not in world.texts()[0]


def test_a_token_appears_when_it_is_revealed():
    world = lurking()
    world["Lurker"].hidden = False
    assert world.sync().screen()["rows"][-1]["name"] == "Lurker"


def test_a_card_with_nothing_for_players_is_whispered_and_its_text_is_not_in_it():
    world = lurking()
    world.hurt("Lurker", 1)
    assert [card["mode"] for card in world.cards.values()] == ["gm"]
    assert ("Lurker" in str(world.cards), "Lurker" in world.texts("gm")[0]) == (False, True)


@pytest.mark.parametrize("order", ["individual", "group"])
def test_what_players_see_does_not_depend_on_a_foes_numbers(order):
    def seen(health, shooting, threshold, armor, foe_numbers):
        thug = foe("Thug", health=health, shooting=shooting)
        thug.actor["system"]["stats"] = {"hitThreshold": threshold, "armor": armor}
        world = World(*party()[:2], thug, foe_numbers=foe_numbers).start(rules={"order": order})
        shown = [world.preview(SHOT, "ann")]
        for command in (
            SHOT,
            PASS,
            {"do": "attack", "target": "Ann", "spend": shooting - 1},
            {"do": "heal", "targets": ["Thug"], "amount": 1},
            {"do": "set", "target": "Thug", "health": health - 1},
            {"do": "test", "target": "Thug", "ability": "shooting", "difficulty": threshold},
            {"do": "gunpoint", "holder": "Thug", "target": "Ann", "distance": 5},
        ):
            world.play(command, 6, 4)
            shown.append(world.shown_to_players())
        return shown

    assert seen(20, 2, 4, 0, False) == seen(30, 5, 5, 2, False)
    assert all(one != other for one, other in zip(seen(20, 2, 4, 0, True), seen(30, 5, 5, 2, True), strict=True))


def test_nor_on_a_creatures_nature():
    def seen(nature, foe_numbers=False):
        world = World(*party()[:2], foe("Thug", health=60), foe("Brute", health=60), foe_numbers=foe_numbers)
        world.start(rules={"preset": "lethal"}).play({"do": "set", "targets": ["Thug", "Brute"], **nature})
        world.play(
            {
                "do": "set",
                "target": "Ann",
                "weapons": [{"type": "smg", "tags": ["iron"]}],
                "abilities": {"stealth": 4, "sense trouble": 4},
            }
        )
        volley = SHOT | {"mode": "auto", "also": ["Brute"], "spend": 5}
        shown = [world.preview(SHOT | {"aim": "head"}, "ann"), world.preview(volley, "ann")]
        for command in (
            SHOT | {"mode": "burst", "spend": 3},
            {"do": "damage", "targets": ["Thug"], "amount": 4, "kind": "fire"},
            {"do": "refresh", "targets": ["Thug"], "ability": "shooting"},
            *({"do": "ambush", "side": "opponents"}, {"do": "answer", "value": 4}),
            *({"do": "ambush", "side": "investigators"}, {"do": "answer", "value": 4}),
        ):
            world.play(command, 1 if command["do"] == "attack" else 6, 6)
            shown.append(world.shown_to_players())
        return shown

    plain = {"notes": "Just a man."}
    monster = {"resists": {"firearm": "half", "fire": "immune"}, "weak_to": ["silver"], "regenerates": 2, "fear": 5}
    monster |= {"stealth_mod": 1, "alertness_mod": 1, "unfeeling": True, "inhuman": True, "notes": "It fears salt."}
    assert seen(plain) == seen(monster) == seen(monster | {"weak_to": ["iron"]})
    assert "silver" in seen(monster, foe_numbers=True)[-1]
    assert "salt" not in seen(monster, foe_numbers=True)[-1]


def test_a_player_with_no_odds_is_still_told_the_price_of_a_choice():
    world = World().start(rules={"called_shots": True}, corrections={"c-Ann": {"types": {"id-Pistol": "smg"}}})
    labels = {one["label"] for offer in world.preview(SHOT, "ann")["offers"] for one in offer["options"]}
    assert {"head (+2 damage): Difficulty +2", "burst: for 3 or more"} <= labels


def test_a_hidden_token_is_no_further_target():
    world = lurking()
    world.play({"do": "give", "target": "Ann", "weapon": "grenade"})
    others = [world.preview(SHOT | {"weapon": "grenade"}, user)["others"] for user in ("ann", "gm")]
    assert others == [["Brute", "Bob"], ["Brute", "Lurker", "Bob"]]


def test_a_creatures_notes_and_the_suggestions_are_the_gms():
    world = World().start()
    world.play({"do": "set", "target": "Brute", "notes": "It fears salt.", "fear": 5})
    world.play({"do": "set", "target": "Ann", "abilities": {"stability": 4}})
    world.play(SHOT | {"target": "Brute"}, 6, 1, user="ann")
    gm, player = world.screen("gm"), world.screen("ann")
    assert gm["reminders"] == [{"name": "Brute", "notes": "It fears salt."}]
    assert [one["command"] for one in gm["suggestions"]] == [{"do": "scare", "loss": 5}]
    assert player["reminders"] == player["suggestions"] == []


@pytest.mark.parametrize(
    ("mode", "audience"), [("public", ["ann", "bob"]), ("gm", ["ann"]), ("self", ["ann"]), ("blind", [])]
)
def test_a_private_roll_is_private_in_the_log_too(mode, audience):
    world = World().start()
    world.play(SHOT, user="ann", mode=mode)
    (card,), told = world.cards.values(), [user for user in ("gm", "ann", "bob") if world.show(user)["lines"]]
    assert (told, card["mode"], card["sender"]) == (["gm", *audience], mode, "ann")
    assert len(card["rolls"]) == (2 if mode == "public" else 1)


def test_a_name_within_another_is_not_that_fighter():
    world = World(pc("Anna", "ann"), foe("Thug"), foe("Ann", shooting=1, hidden=True)).start()
    with pytest.raises(Refused) as caught:
        world.play(SHOT | {"spend": 99}, user="ann")
    assert caught.value.code == "overspend"


def test_the_record_holds_events_and_no_text():
    world = World().start()
    world.play(SHOT)
    assert ("shoots Thug" in world.record, "Ann shoots Thug" in world.show()["lines"][0]["text"]) == (False, True)
