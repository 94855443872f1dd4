"""A turn-passing combat, played from its tracker and from our window (X11)."""

import random

import pytest

from tests.bridge.foundry.world import GM, PASS, REDO, UNDO, Refused, World, foe, party


class PassingWorld(World):
    """The tracker is alphabetical. Ann, Bob, Thug and Brute is the order by default."""

    def __init__(self, *tokens):
        super().__init__(*tokens)
        self.tracker = {"type": "turnPassing", "round": 0, "turn": None, "turn_info": {}}

    @property
    def rows(self):
        return sorted(self.tokens, key=lambda token: token.name)

    def snapshot(self, request=None):
        self.tracker["rows"] = [token.id for token in self.rows]
        return super().snapshot(request)

    def write(self, write):
        if write["kind"] != "turns":
            return super().write(write)
        self.tracker["turn_info"] |= {each["_id"]: each["system.turnInfo"] for each in write["updates"]}
        return None

    def click(self, name, user=GM):
        return self.send({"kind": "give_turn", "combatant": self[name].id}, user)["notices"]

    def move_marker(self, user=GM, **place):
        self.tracker |= place
        return self.send({"kind": "marker", "round": self.tracker["round"], "turn": self.tracker["turn"]}, user)

    @property
    def shown(self):
        """The round, whose turn it is, and who has one left."""
        at, turn = self.tracker["round"], self.tracker["turn"]
        left = [one.name for one in self.rows if self.tracker["turn_info"][one.id][at - 1]["turnsRemaining"]]
        return at, None if turn is None else self.rows[turn].name, left


def test_it_is_played_in_passing_order_whatever_the_settings_say():
    world = PassingWorld()
    assert world.ask({"kind": "setup", "rules": {"order": "group"}})["result"]["rules"]["order"] == "passing"
    assert world.start(rules={"order": "group"}).shown == (1, "Ann", ["Bob", "Brute", "Thug"])


def test_a_click_and_the_window_both_pass_the_turn_and_undo_takes_it_back():
    world = PassingWorld().start()
    world.play(PASS, user="ann")
    assert world.click("Brute", "ann") == []
    assert world.shown == (1, "Brute", ["Bob", "Thug"])
    world.play({"do": "next", "target": "Thug"}, user="ann")
    assert world.shown == (1, "Thug", ["Bob", "Brute"])
    for _ in range(3):
        world.play(PASS)
    assert world.shown == (2, "Ann", ["Bob", "Brute", "Thug"])
    world.play(UNDO)
    assert world.shown == (1, "Brute", [])
    world.play(UNDO)
    assert world.shown == (1, "Bob", ["Brute"])


@pytest.mark.parametrize(
    ("user", "name", "why"),
    [
        ("bob", "Thug", "whoever has just finished"),
        ("ann", "Ann", "Ann is not due a turn"),
        (GM, "Ann", "Ann is not due a turn"),
        ("ann", "Lurker", "not in the fight"),
    ],
)
def test_a_refused_click_changes_nothing_and_is_explained_to_whoever_made_it(user, name, why):
    world = PassingWorld(*party(), foe("Lurker", shooting=1, hidden=True)).start()
    world.play(PASS)
    before = world.shown
    [refusal] = world.click(name, user)
    assert (refusal["user"], world.shown, world.revision) == (user, before, 1)
    assert why in refusal["texts"]["en"]
    assert refusal["texts"]["ru"] != refusal["texts"]["en"]


def test_taking_a_turn_that_is_already_yours_is_no_fault():
    world = PassingWorld().start()
    assert (world.click("Ann", "ann"), world.revision) == ([], 0)


def test_the_other_buttons_pass_and_a_player_passes_only_their_own_turn():
    world = PassingWorld().start()
    world.move_marker("bob", turn=1)
    assert (world.shown[1], len(world.notices)) == ("Ann", 1)
    world.move_marker("ann", turn=1)
    assert world.shown == (1, "Bob", ["Brute", "Thug"])
    world.move_marker(turn=0)
    assert (world.shown[1], "Undo" in world.notices[-1]) == ("Bob", True)
    world.move_marker(turn=3)
    assert world.shown == (1, "Thug", ["Bob", "Brute"])
    world.move_marker("bob", round=2, turn=None)
    assert world.shown == (1, "Thug", ["Bob", "Brute"])
    world.move_marker(round=2, turn=None)
    assert world.shown == (2, "Ann", ["Bob", "Brute", "Thug"])


@pytest.mark.parametrize("seed", range(10))
def test_the_tracker_shows_the_fight_after_anything(seed):
    world, pick = PassingWorld().start(), random.Random(seed).choice
    moves = [
        lambda: world.play(pick([PASS, PASS, PASS, UNDO, UNDO, REDO])),
        lambda: world.click(pick(world.tokens).id, pick([GM, "ann", "bob"])),
        lambda: world.move_marker(turn=pick(range(len(world.tokens) + 1))),
        lambda: world.move_marker(round=world.tracker["round"] + pick([-1, 1]), turn=None),
        lambda: world.tokens.append(foe(f"{pick('AZ')}a {next(world.serials)}")),
        lambda: world.tracker["turn_info"].update({pick(world.tokens).id: [None, {"turnsRemaining": 2}]}),
    ]
    for _ in range(25):
        try:
            pick([*moves, moves[0], moves[0]])()
        except Refused as refusal:
            assert refusal.code in ("nothing_to_undo", "nothing_to_redo")
        view = world.sync().view
        assert world.shown == (view["round"], view["turn"], sorted(world.screen(GM)["may_go_next"]))
