"""An attack from the character sheet: its dice, its card, and what it costs."""

import json
from copy import deepcopy

import pytest

from tests.bridge.actors.sheets import ability, weapon
from tests.bridge.foundry.test_turn_passing import PassingWorld
from tests.bridge.foundry.world import GM, PASS, REDO, SHOT, UNDO, Refused, World, foe, gun, pc

LOADED = {"ammo": {"min": 0, "max": 30, "value": 30}}


def roll(face, *numbers):
    terms = [{"class": "Die", "number": 1, "faces": 6, "results": [{"result": face, "active": True}]}]
    for number in numbers:
        terms += [{"class": "OperatorTerm", "operator": "+"}, {"class": "NumericTerm", "number": number}]
    return {"class": "Roll", "terms": terms}


class Press:
    """The sheet's button, as the roller's client reports it. The system's charges wait for `pay`."""

    def __init__(self, world, *faces, by="Ann", item="Pistol", at=("Thug",), spend=2, newest=False, **more):
        self.world, self.token = world, world[by]
        band, mode, rounds = more.get("band", "Close Range"), more.get("mode", "single"), more.get("rounds", 1)
        points = {self.token.item(item)["ability"]: spend - more.get("bonus", 0), **more.get("support", {})}
        writes = [(name, "pool", self.token.pool(name), taken) for name, taken in points.items()]
        writes.append((item, "ammo", self.token.ammo(item), rounds))
        self.owed = [
            {"item": f"id-{name}", "part": part, "before": before, "after": max(0, before - taken)}
            for name, part, before, taken in writes
        ]
        rolls = [roll(faces[0], spend), *(roll(face, 0, 0) for face in faces[1:])]
        message = {"rolls": [json.dumps({"terms": [{"class": "PoolTerm", "rolls": rolls}]})]}
        if newest:
            targets = [{"tokenUuid": f"Token.{name}"} for name in at[: None if mode == "fullAuto" else 1]]
            system = {"weaponUuid": f"Actor.a.Item.id-{item}", "rangeName": band, "fireMode": mode, "targets": targets}
            message |= {"type": "attack", "content": "<div></div>", "system": system}
        else:
            content = f'<div\n data-mode="attack"\n data-range="{band}"\n data-weapon-id="id-{item}"\n data-name="x"/>'
            message |= {"type": "base", "content": content}
        self.request = {
            "kind": "sheet_attack",
            "id": f"press{next(world.serials)}",
            "sheet": self.token.sheet,
            "message": message,
            "targeted": [f"Token.{name}" for name in at],
            "tokens": {f"Token.{token.name}": token.id for token in world.tokens},
            "writes": deepcopy(self.owed),
        }

    def pay(self, count=9, *, sync=True):
        for write in self.owed[:count]:
            system = self.token.item(write["item"].removeprefix("id-"))
            holder, key = (system, "pool") if write["part"] == "pool" else (system["ammo"], "value")
            holder[key] = write["after"]
            if sync:
                self.world.sync()
        del self.owed[:count]
        return self

    def send(self, *faces, user="ann", **options):
        self.world.faces = list(faces)
        return self.world.send(self.request, user, **options)


def costs(world, name="Ann", item="Pistol"):
    assert world.fighter(name)["pools"]["shooting"] == world[name].pool("Shooting")
    return world[name].pool("Shooting"), world[name].ammo(item)


def events(world, kind):
    return [event for event in world.resolved[-1]["events"] if event["type"] == kind]


def faces_shown(world):
    return [json.loads(each)["total"] for card in world.cards.values() for each in card["rolls"]]


def log(world):
    return " ".join(line["text"] for line in world.show(GM)["lines"])


@pytest.mark.parametrize("newest", [False, True])
@pytest.mark.parametrize(("paid_first", "seen"), [(0, False), (1, True), (2, True)])
def test_it_is_charged_once_whenever_the_system_takes_its_due(newest, paid_first, seen):
    world = World().start()
    world.play(SHOT | {"spend": 1}, 1)
    for _ in range(3):
        world.play(PASS)
    assert costs(world) == (7, 4)
    press = Press(world, 1, 5, newest=newest).pay(paid_first, sync=seen).pay(sync=False)
    press.send()
    assert (costs(world), world["Thug"].pool(), len(world.cards)) == ((5, 3), 2, 2)
    assert faces_shown(world) == [1, 1, 5]
    assert "change" not in log(world)
    assert "not kept" not in world.ask({"kind": "markdown"})["result"]["text"]
    press.send()
    assert (costs(world), world["Thug"].pool(), len(world.cards)) == ((5, 3), 2, 2)

    world.play(UNDO)
    assert (costs(world), world["Thug"].pool(), world.view["turn"]) == ((7, 4), 7, "Ann")
    world.play(REDO)
    assert (costs(world), world["Thug"].pool()) == ((5, 3), 2)
    for _ in range(5):
        world.play(UNDO)
    assert costs(world) == (8, 5)
    with pytest.raises(Refused, match="undo"):
        world.play(UNDO)


def test_a_command_between_the_charge_and_the_attack_is_kept():
    world = World().start()
    press = Press(world, 3, 3, newest=True).pay(1)
    world.hurt("Bob", 2)
    press.pay().send()
    assert (costs(world), world["Bob"].pool()) == ((6, 4), 8)
    world.play(UNDO)
    assert (costs(world), world["Bob"].pool()) == ((8, 5), 8)


@pytest.mark.parametrize("seen", [False, True])
def test_edits_by_hand_just_before_it_stand(seen):
    world = World().start()
    world["Ann"].item("Shooting")["pool"], world["Ann"].item("Pistol")["ammo"]["value"] = 5, 9
    if seen:
        world.sync()
    press = Press(world, 3, 3).pay(sync=seen)
    press.request["writes"][:0] = [
        {"item": "id-Shooting", "part": "pool", "before": 8, "after": 5},
        {"item": "id-Pistol", "part": "ammo", "before": 5, "after": 9},
    ]
    press.send()
    assert costs(world) == (3, 8)
    world.play(UNDO)
    assert costs(world) == (5, 9)


@pytest.mark.parametrize("spend", [0, 1, 2, 3])
def test_a_sheet_that_is_still_owed_the_last_attack_loses_nothing(spend):
    world = World().start()
    world.play({"do": "set", "target": "Ann", "attacks": 2})
    world.play(SHOT, 1, sync=False)
    Press(world, 1, 1, spend=spend).pay(sync=False).send()
    assert costs(world) == (6 - spend, 3)


def test_a_sheet_that_is_still_owed_an_undo_loses_nothing():
    world = World().start()
    world.play(SHOT, 1)
    world.play(UNDO, sync=False)
    Press(world, 1, 1).pay(sync=False).send()
    assert costs(world) == (6, 4)


def test_a_refill_that_the_attack_exactly_uses_up_is_not_lost():
    world = World(pc("Ann", "ann"), foe("Thug")).start()
    world.play(SHOT, 1)
    world.play(PASS)
    world["Ann"].item("Shooting")["pool"], world["Ann"].item("Pistol")["ammo"]["value"] = 8, 5
    press = Press(world, 1, 1).pay(sync=False)
    press.request["writes"][:0] = [
        one | {"before": one["after"], "after": one["before"]} for one in press.request["writes"]
    ]
    press.send()
    assert costs(world) == (6, 4)
    world.play(UNDO)
    assert costs(world) == (8, 5)


@pytest.mark.parametrize(("seen", "pool", "rounds"), [(False, 7, 6), (True, 7, 6), (True, 8, 5)])
def test_a_refill_made_before_a_slow_gm_answers_stands(seen, pool, rounds):
    world = World().start()
    press = Press(world, 1, 1).pay(sync=seen)
    world["Ann"].item("Shooting")["pool"], world["Ann"].item("Pistol")["ammo"]["value"] = pool, rounds
    press.send()
    assert (events(world, "attack")[0]["total"], costs(world)) == (3, (pool, rounds))
    world.play(UNDO)
    assert costs(world) == (8, rounds)


@pytest.mark.parametrize("seen", [False, True])
def test_two_attacks_made_before_a_slow_gm_answers_are_each_charged_once(seen):
    world = World().start()
    world.play({"do": "set", "target": "Ann", "attacks": 2})
    for press in [Press(world, 3, 1).pay(sync=seen), Press(world, 3, 1, spend=1).pay(sync=seen)]:
        press.send()
    assert (costs(world), world["Thug"].pool()) == ((5, 3), 5)
    while world.stored["done"] > 1:
        world.play(UNDO)
    assert costs(world) == (8, 5)


@pytest.mark.parametrize("seen", [False, True])
@pytest.mark.parametrize("again", [0, 2])
def test_a_double_click_gives_the_attack_the_first_clicks_charges(again, seen):
    world = World().start()
    first, second = Press(world, 3, 3).pay(sync=seen), Press(world, 3, 3, spend=again).pay(sync=seen)
    first.request |= {"writes": first.request["writes"] + second.request["writes"], "repeats": 1}
    first.send()
    assert (costs(world), world["Thug"].pool()) == ((6 - again, 3), 4)
    world.play(UNDO)
    assert costs(world) == (8 - again, 4)


def test_in_a_turn_passing_combat_it_takes_the_turn_of_whoever_was_given_it():
    world = PassingWorld().start()
    Press(world, 3, 3).pay().send()
    assert (costs(world), world["Thug"].pool(), world.shown) == ((6, 4), 4, (1, "Bob", ["Brute", "Thug"]))
    world.click("Brute", "ann")
    with pytest.raises(Refused, match="not Bob's turn"):
        Press(world, 3, 3, by="Bob").send(user="bob")
    for _ in range(2):
        world.play(UNDO)
    assert (costs(world), world["Thug"].pool(), world.shown) == ((8, 5), 7, (1, "Ann", ["Bob", "Brute", "Thug"]))


def test_points_from_the_bonus_pool_add_to_the_roll_and_cost_nothing():
    world = World(pc("Ann", "ann", shooting=5), foe("Thug")).start()
    Press(world, 1, 2, spend=7, bonus=3).pay().send()
    assert (events(world, "attack")[0]["total"], costs(world)) == (8, (1, 4))
    world.play(UNDO)
    assert costs(world) == (5, 5)
    world.play(REDO)
    assert costs(world) == (1, 4)


def test_an_automatic_hit_takes_the_damage_die_and_no_spend():
    world = World().start()
    world.play({"do": "set", "target": "Thug", "restrained": True})
    Press(world, 1, 4, spend=3, bonus=1).pay().send()
    assert (world["Thug"].pool(), costs(world), faces_shown(world)) == (3, (8, 4), [4])


def test_a_gun_that_the_sheet_fires_with_the_wrong_ability_costs_only_the_right_one():
    world = World(pc("Ann", "ann", gun(ability="Scuffling")), foe("Thug")).start()
    Press(world, 3, 3).pay().send()
    assert (costs(world), world["Ann"].pool("Scuffling")) == ((6, 4), 6)


@pytest.mark.parametrize(("metres", "told"), [(None, 0), (2, 0), (30, 1)])
def test_the_range_is_the_one_pressed_and_the_gm_hears_if_the_tokens_differ(metres, told):
    world = World(pc("Ann", "ann", at=0), foe("Thug", at=metres)).start()
    Press(world, 3, 3, band="point blank").pay().send()
    assert (events(world, "attack")[0]["range"], world["Thug"].pool()) == ("point-blank", 2)
    assert ["Thug is 30 m away (near)" in notice for notice in world.notices] == [True] * told


@pytest.mark.parametrize("newest", [False, True])
@pytest.mark.parametrize(
    ("band", "metres", "counted"),
    [
        ("Point Blank", 30, "near"),
        ("Point Blank", 1, "point-blank"),
        ("Point Blank", None, "point-blank"),
        ("Near Range", 30, "near"),
        ("close range", 5, "close"),
    ],
)
def test_the_tokens_decide_if_the_character_sheets_selector_was_left_as_it_starts(band, metres, counted, newest):
    world = World(pc("Ann", "ann", at=0), foe("Thug", at=metres)).start()
    Press(world, 3, 3, band=band, newest=newest).pay().send()
    assert (events(world, "attack")[0]["range"], world.notices) == (counted, [])


def test_the_newest_systems_selector_starts_on_point_blank_in_lower_case():
    world = World(pc("Ann", "ann", at=0), foe("Thug", at=30)).start()
    Press(world, 3, 3, band="point blank", newest=True).pay().send()
    assert (events(world, "attack")[0]["range"], world["Thug"].pool(), world.notices) == ("near", 4, [])


@pytest.mark.parametrize(
    ("squares", "counted"), [(1, "point-blank"), (1.5, "point-blank"), (2, "close"), (30, "close")]
)
def test_in_a_scene_with_no_units_an_untouched_selector_is_point_blank_only_for_neighbours(squares, counted):
    world = World(pc("Ann", "ann", at=0), foe("Thug", at=squares), units="").start()
    Press(world, 3, 3, band="Point Blank").pay().send()
    assert events(world, "attack")[0]["range"] == counted


def test_an_attack_is_not_handed_to_a_twin_when_an_edit_has_just_ended_its_turn():
    world = World(foe("Thug", shooting=9), foe("Twin", shooting=9), pc("Ann", "ann")).start()
    press = Press(world, 6, 6, by="Thug", at=["Ann"]).pay(sync=False)
    world["Thug"].defeated = True
    with pytest.raises(Refused, match="turn"):
        press.send(user=GM)


def test_a_knife_has_no_range_and_no_rounds():
    knife = weapon("Knife", "Scuffling", -1)
    world = World(pc("Ann", "ann", knife), foe("Thug", deepcopy(knife))).start()
    Press(world, 3, 3, item="Knife", band="point blank").pay().send()
    assert (world["Ann"].pool("Scuffling"), world["Thug"].pool()) == (4, 5)


def rifleman(*foes, **rules):
    ann = pc("Ann", "ann", gun("Rifle", fireModes="selective", **deepcopy(LOADED)))
    ann.actor["items"].append(ability("Stability", 6))
    return World(ann, *foes, rules=rules).start()


def test_their_dice_go_to_damage_and_others_are_rolled_even_across_a_question():
    world = rifleman(pc("Bob", "bob", shooting=2), foe("Thug"))
    world.play({"do": "set", "target": "Bob", "health": -1})
    Press(world, 6, 2, 1, 1, item="Rifle", at=["Bob"], spend=3, newest=True, mode="burst", rounds=4).pay().send()
    for _ in range(3):
        assert world.view["pending"]["kind"] == "strain"
        world.play({"do": "answer", "value": 0}, 6, user="bob")
    assert faces_shown(world) == [6, 2, 6, 1, 6, 1, 6]
    assert (world["Bob"].pool(), costs(world, item="Rifle"), len(world.cards)) == (-5, (5, 26), 1)
    world.play(UNDO)
    assert (world["Bob"].pool(), costs(world, item="Rifle")) == (-1, (8, 30))


def test_dice_left_over_are_not_kept_for_another_command():
    world = World().start()
    Press(world, 1, 6, spend=0).pay().send()
    world.play(SHOT, 3, 2, user="bob")
    assert faces_shown(world) == [1, 3, 2]


@pytest.mark.parametrize(("faces", "shown"), [((6, 1, 2), [6, 1, 2]), ((6, 1), [6, 1, 4])])
def test_a_critical_hit_takes_a_second_die_of_theirs_if_there_is_one(faces, shown):
    world = World(rules={"critical_hits": True}).start()
    Press(world, *faces, newest=True).pay().send(4)
    assert faces_shown(world) == shown


@pytest.mark.parametrize("seen", [False, True])
def test_automatic_fire_has_its_targets_its_support_and_the_guns_own_rounds(seen):
    world = rifleman(foe("Thug"), foe("Brute", health=20))
    world["Ann"].item("Rifle")["ammo"]["value"] = 7
    more = {"mode": "fullAuto", "rounds": 5, "support": {"Athletics": 2, "Stability": 1}}
    Press(world.sync(), 3, 1, 4, item="Rifle", at=["Thug", "Brute"], newest=True, **more).pay(sync=seen).send()
    others = [("Ann", "Athletics"), ("Ann", "Stability"), ("Thug", "Health"), ("Brute", "Health")]
    assert (costs(world, item="Rifle"), [world[who].pool(name) for who, name in others]) == ((6, 2), [2, 5, -12, 11])
    assert "ammunition" not in world.texts()[0]
    world.play(UNDO)
    assert (costs(world, item="Rifle"), [world[who].pool(name) for who, name in others]) == ((8, 7), [4, 6, 7, 20])


@pytest.mark.parametrize("newest", [False, True])
def test_a_grenade_reaches_all_who_are_targeted(newest):
    grenade = weapon("Grenade", "Athletics", 3, isCloseRange=True)
    world = World(pc("Ann", "ann", gun(), grenade), foe("Thug"), foe("Brute")).start()
    Press(world, 3, 1, item="Grenade", at=["Thug", "Brute"], newest=newest).pay().send(2)
    assert (world["Thug"].pool(), world["Brute"].pool(), world["Ann"].pool("Athletics")) == (3, 2, 2)


def test_of_several_targets_a_pistol_shoots_the_one_that_the_system_chose():
    world = World().start()
    Press(world, 3, 3, at=["Brute", "Thug"], newest=True).pay().send()
    assert (world["Brute"].pool(), world["Thug"].pool()) == (4, 7)


def test_the_gm_may_attack_from_a_foes_sheet_and_a_private_roll_stays_private():
    world = World().start()
    world.play(PASS)
    world.play(PASS)
    Press(world, 3, 3, by="Thug", at=["Ann"]).pay().send(user=GM, mode="blind")
    assert (world["Ann"].pool(), costs(world, "Thug")) == (7, (2, 4))
    assert next(iter(world.cards.values()))["mode"] == "blind"


def disarmed(world):
    world.play({"do": "drop", "target": "Ann"})
    world.play({"do": "move", "target": "Ann", "position": 1})


def asked(world):
    world.hurt("Bob", 13)


@pytest.mark.parametrize(
    ("prepare", "press", "user", "why"),
    [
        (None, {"by": "Bob"}, "bob", "not Bob's turn"),
        (None, {}, "bob", "a fighter that you own"),
        (None, {"by": "Thug", "at": ["Ann"]}, "ann", "a fighter that you own"),
        (None, {"at": []}, "ann", "No token was targeted"),
        (None, {"at": ["Passer-by"]}, "ann", "not in the fight"),
        (None, {"at": ["Thug", "Brute"]}, "ann", "Pistol"),
        (None, {"band": "extended range", "newest": True}, "ann", '"extended range"'),
        (None, {"mode": "burst", "spend": 3, "newest": True}, "ann", "no bursts"),
        (asked, {}, "ann", "question"),
        (lambda world: vars(world["Thug"]).update(hidden=True), {}, "ann", "not in the fight"),
        (lambda world: world.settings.update(sheet_attacks=False), {}, "ann", "switched"),
        (disarmed, {}, "ann", "that weapon"),
        (lambda world: world.play({"do": "set", "target": "Ann", "restrained": True}), {}, "ann", "restrained"),
        (lambda world: world.play({"do": "remove", "target": "Ann"}), {}, "ann", "not in the fight"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(prepare, press, user, why):
    world = World().start()
    if prepare:
        prepare(world)
    pressed = Press(world, 6, 6, **press).pay()
    before = deepcopy((world.record, world.tokens, world.cards))
    for lang in ("ru", "en"):
        with pytest.raises(Refused) as refusal:
            pressed.send(user=user, lang=lang)
    assert why in str(refusal.value)
    assert (world.sync().record, world.tokens, world.cards) == before


def test_a_spend_that_the_sheet_was_not_seen_to_pay_is_refused():
    press = Press(World().start(), 3, 3)
    press.request["writes"] = [None, {"item": "id-Shooting", "part": "pool", "before": "x"}]
    with pytest.raises(Refused, match="which points"):
        press.send()


def pooled(*rolls):
    return {"rolls": [{"terms": [{"rolls": list(rolls)}]}]}


@pytest.mark.parametrize(
    "part",
    [
        *({"rolls": rolls} for rolls in (None, [], ["{"], ["[" * 100_000], [7], [{"terms": "x"}])),
        *(pooled(roll(face, 2), roll(3)) for face in (0, 7, True, "6", 2.5, None)),
        *(pooled(roll(3, spend), roll(3)) for spend in (-1, 0.5, 10**30, [2])),
        pooled(roll(3), roll(3)),
        pooled(roll(3, 2), roll(9)),
        pooled(),
        {"content": None},
        {"content": "<div>"},
        {"type": "attack"},
        {"type": "attack", "system": {"weaponUuid": "id-Pistol", "rangeName": [], "targets": []}},
        {"type": "attack", "system": {"weaponUuid": "id-Pistol", "rangeName": "near range", "fireMode": "spray"}},
        {"type": "attack", "system": {"weaponUuid": "id-Pistol", "rangeName": "near range", "targets": [3]}},
    ],
)
def test_a_message_of_another_shape_is_refused(part):
    press = Press(World().start(), 3, 3)
    press.request["message"] |= part
    with pytest.raises(Refused, match="cannot read"):
        press.send()


def test_no_other_request_carries_dice():
    world = World().start()
    request = Press(world, 6, 6).request | {"kind": "command", "command": SHOT | {"revision": world.revision}}
    world.faces = [2, 1]
    world.send(request | {"dice": [{"face": 6, "roll": "{}"}]}, "ann")
    assert faces_shown(world) == [2, 1]
