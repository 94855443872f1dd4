"""Range from the distance between tokens, and ammunition."""

import pytest

from tests.bridge.foundry.world import REDO, SHOT, UNDO, World, foe, gun, pc


def duel(*weapons, at=5, units="m"):
    return World(pc("Ann", "ann", *weapons, at=0), foe("Thug", health=40, at=at), units=units).start()


def bands(world):
    return [event["range"] for each in world.resolved for event in each["events"] if event["type"] == "attack"]


@pytest.mark.parametrize(
    ("at", "units", "band"),
    [
        (1, "m", "point-blank"),
        (10, " Metres ", "close"),
        (10.5, "м", "near"),
        (5, "ft.", "point-blank"),
        (30, "feet", "close"),
        (35, "фт", "near"),
        (12, "yd", "near"),
        (900, "m", "near"),  # As far as a light pistol reaches.
        (1, "squares", "close"),
        (1, "", "close"),
        (None, "m", "close"),
    ],
)
def test_the_band_previewed_is_the_band_played(at, units, band):
    world = duel(at=at, units=units)
    assert world.preview(SHOT, "ann")["range"] == band
    world.play({"DO": "attack", "Target": "Thug", "Range": None}, user="ann")
    assert bands(world) == [band]


def test_a_chosen_band_stands():
    world = duel(at=1)
    world.play(SHOT | {"range": "near"}, user="ann")
    assert bands(world) == ["near"]


@pytest.mark.parametrize("stored", [0, 2])
def test_the_point_blank_bonus_counts_once(stored):
    world = duel(gun(pointBlankDamage=stored), at=1)
    world.play(SHOT, 6, 3)
    assert world["Thug"].pool() == 40 - 3 - 2


def test_each_of_a_foes_automatic_shots_has_its_band():
    world = duel(at=30)
    world.play({"do": "set", "target": "Thug", "attacks": 2})
    world.play({"do": "pass"})
    world.play({"Do": "auto"}, 1, 1, 1, 1)
    assert (bands(world), world["Thug"].ammo(), world.view["turn"]) == (["near", "near"], 3, "Ann")


def test_an_interrupting_foe_does_not_play_out_the_turn_it_broke_into():
    world = World(pc("Ann", "ann", shooting=1, at=0), foe("Thug", at=5), foe("Brute", shooting=3, at=5)).start()
    world.play({"do": "set", "target": "Thug", "attacks": 2})
    world.play({"do": "attack", "target": "Ann", "spend": 0}, 1)
    world.play({"do": "interrupt", "target": "Brute"})
    world.play({"do": "auto"}, 1, 1)
    assert (world.view["turn"], world["Thug"].ammo()) == ("Thug", 4)


def test_a_shot_is_given_back_by_undo_and_taken_by_redo():
    world, left = duel(gun(ammoPerShot=2)), []
    for command in (SHOT, UNDO, REDO):
        world.play(command)
        left.append(world["Ann"].ammo())
    assert left == [3, 5, 3]


def test_both_barrels_take_two():
    world = duel(gun("Double-barrel shotgun", 1))
    world.play(SHOT | {"both_barrels": True})
    assert world["Ann"].ammo("Double-barrel shotgun") == 3


def test_a_volley_empties_the_gun():
    world = duel()
    world.play({"do": "gunpoint", "holder": "Thug", "target": "Ann", "distance": 5})
    world.play({"do": "charge"}, 1)
    assert world["Thug"].ammo() == 0
    world.play(UNDO)
    assert world["Thug"].ammo() == 5


def test_a_pistol_fired_by_its_owner_in_a_wrestle_takes_one():
    world = duel(gun("Colt"))
    world.play({"do": "wrestle", "target": "Thug", "first": "Ann", "unaware": True})
    world.play({"do": "answer", "value": 0}, 1, 1)
    assert (world["Thug"].ammo(), world["Ann"].ammo("Colt")) == (4, 5)


def test_an_empty_gun_warns_and_fires():
    world = duel(gun(ammo={"value": 0, "max": 6}))
    assert "too little ammunition" in world.preview(SHOT, "ann")["notes"][0]
    world.play(SHOT)
    assert (world["Ann"].ammo(), world["Thug"].pool()) == (0, 37)
    assert "out of ammunition" in world.texts()[0]
    world.play(UNDO)
    assert world["Ann"].ammo() == 0


def test_fists_and_guns_that_count_nothing_use_nothing():
    for world, command in ((duel(), SHOT | {"weapon": "fist"}), (duel(gun(usesAmmo=False)), SHOT)):
        world.play(command)
        assert world["Ann"].ammo() == 5


def test_a_reload_by_hand_stands_through_undo_and_redo():
    world = duel()
    world.play(SHOT)
    world["Ann"].item("Pistol")["ammo"]["value"] = 6
    for command in (UNDO, REDO):
        world.play(command)
        assert world["Ann"].ammo() == 6
    world.play({"do": "interrupt", "target": "Ann"})
    world.play(SHOT)
    assert world["Ann"].ammo() == 5


@pytest.mark.parametrize(("face", "turn"), [(6, "Ann"), (1, "Thug")])
def test_a_players_reload_fills_the_gun_whether_or_not_it_costs_the_turn_and_undo_empties_it(face, turn):
    world, left = duel(gun(ammo={"value": 1, "max": 6})), []
    world.play({"do": "reload", "spend": 1}, face, user="ann")
    assert (world["Ann"].ammo(), world["Ann"].pool("Shooting"), world.view["turn"], len(world.cards)) == (6, 7, turn, 1)
    for command in (UNDO, REDO):
        world.play(command)
        left.append(world["Ann"].ammo())
    assert left == [1, 6]


@pytest.mark.parametrize(("ammo", "left"), [({"value": 10, "max": 6}, 10), ({"value": 2, "max": 0}, 2)])
def test_a_reload_takes_no_rounds_away(ammo, left):
    world = duel(gun(ammo=ammo))
    world.play({"do": "reload"}, 6)
    assert world["Ann"].ammo() == left


def test_reloading_on_the_sheet_too_fills_the_gun_once():
    world = duel(gun(ammo={"value": 1, "max": 6}))
    world.play({"do": "reload"}, 6, sync=False)
    world["Ann"].item("Pistol")["ammo"]["value"] = 6
    assert world.sync()["Ann"].ammo() == 6


def test_auto_plays_a_foes_whole_turn_each_shot_at_its_own_band():
    world = World(
        pc("Ann", "ann", at=1), pc("Bob", "bob", at=30), foe("Thug", gun(damage=20), shooting=9, at=0)
    ).start()
    world.play({"do": "set", "target": "Thug", "attacks": 2})
    world.play({"do": "auto"}, 6, 6, 6, 6)
    assert (bands(world), world.view["winner"]) == (["point-blank", "near"], "opponents")


@pytest.mark.parametrize(
    ("choices", "left"), [({"mode": "burst"}, 27), ({"mode": "auto", "also": ["Brute"], "spend": 5}, 20)], ids=str
)
def test_a_burst_and_automatic_fire_use_their_rounds_once(choices, left):
    world = World(pc("Ann", "ann", gun("SMG", ammo={"value": 30})), foe("Thug"), foe("Brute"))
    world.start(corrections={"c-Ann": {"types": {"id-SMG": "smg"}}})
    world.play(SHOT | {"spend": 3} | choices, user="ann")
    assert world["Ann"].ammo("SMG") == left
    world.play(UNDO)
    world["Ann"].item("SMG")["ammo"]["value"] = 2
    assert (len(world.sync().preview(SHOT | choices, "ann")["notes"]), world.preview(SHOT, "ann")["notes"]) == (1, [])


def test_a_thrown_grenade_is_counted_and_only_undo_brings_it_back():
    world = World(pc("Ann", "ann", gun(), gun("Frag", ammo={"value": 1})), foe("Thug"), foe("Brute"))
    world.start(corrections={"c-Ann": {"types": {"id-Frag": "grenade"}}})
    world.play(SHOT | {"weapon": "Frag", "also": ["Brute"]}, user="ann")
    assert (world["Ann"].ammo("Frag"), world["Ann"].ammo(), "out of ammunition" in world.texts()[0]) == (0, 5, False)
    world["Ann"].item("Frag")["damage"] = 2
    assert [weapon["name"] for weapon in world.sync().entry("Ann")["weapons"]] == ["Pistol"]
    world.play(UNDO)
    world.play(UNDO)
    assert ([weapon["name"] for weapon in world.entry("Ann")["weapons"]], world["Ann"].ammo("Frag")) == (
        ["Pistol", "Frag"],
        1,
    )
