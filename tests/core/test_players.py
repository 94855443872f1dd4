"""What a player may see and send of the optional rules. Ann is 1, Bob 2 and the ghoul 3."""

import pytest

from scuffle import ScuffleError, narrate
from scuffle.session import Viewer, seen_by
from tests.core.scenes import fighter, only, pool, scene, state_of, types

ANN = Viewer(sees=(1, 2, 3), knows=(1,), plays=(1,))
BOB = Viewer(sees=(1, 2), knows=(2,), plays=(2,))


@pytest.fixture
def fight():
    party = [
        fighter("Ann", {"type": "smg", "tags": ["silver"]}, "grenade", shooting=9, stability=6),
        fighter("Bob", scuffling=3, stability=pool(0)),
    ]
    body = {"resists": {"all": 1}, "weak_to": ["silver"], "regenerates": 2, "fear": 5, "effects": ["dazed"]}
    return scene(party, fighter("Ghoul", health=37, **body), order="passing")


def told(fight, viewer):
    return seen_by(viewer, state_of(fight), fight._session.log)[1]


def send(fight, viewer, do, **fields):
    """The code of the refusal, if there is one."""
    try:
        fight._session.play({"do": do, "revision": state_of(fight).revision, **fields}, viewer)
    except ScuffleError as error:
        return error.code


def test_a_creatures_fields_stay_hidden_but_its_effects_show(fight):
    assert dict(seen_by(ANN, state_of(fight))[0].fighters[3].extras) == {"effects": ("dazed",)}
    fight.hit(4, target="Ghoul")
    fight.do("damage", targets=["Ghoul"], amount=5, kind="fire")
    fight.passes(2)
    text = " ".join(narrate(told(fight, ANN)))
    assert "Ghoul regenerates." in text
    assert [secret for secret in ("silver", "cap", "37", "33") if secret in text] == []
    assert types(told(fight, BOB)) == ["attack", "damage", "pass", "round"]


def test_each_sees_only_their_own_stability(fight):
    fight.do("scare")
    assert (send(fight, BOB, "answer", value=0), fight.pending) == ("forbidden", ("spend", "Ann"))
    fight.do("answer", 1, 1, value=0)
    assert [only(told(fight, viewer), "stability")["pool"] for viewer in (ANN, BOB)] == [1, -5]
    assert ["die" in event for event in told(fight, BOB) if event["type"] == "test"] == [False, True]


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("scare", {}),
        ("ambush", {"side": "investigators"}),
        ("effect", {"targets": ["Ghoul"], "effect": "ablaze"}),
        ("end_effect", {"targets": ["Ghoul"], "name": "dazed"}),
        ("refresh", {"targets": ["Ann"], "ability": "shooting"}),
        ("pay", {"target": "Bob", "ability": "scuffling", "points": 1}),
    ],
)
def test_the_gms_commands_are_forbidden(fight, do, fields):
    assert send(fight, ANN, do, **fields) == "forbidden"


def test_a_player_sweeps_only_those_in_sight(fight):
    blind, sweep = Viewer(sees=(1, 2), knows=(1,), plays=(1,)), {"target": "Bob", "mode": "auto", "also": ["Ghoul"]}
    assert send(fight, blind, "attack", **sweep) == "unknown_fighter"
    assert send(fight, ANN, "attack", **sweep, support={"stability": 2}) is None


def test_only_the_owner_of_whoever_last_acted_says_who_is_next(fight):
    assert send(fight, ANN, "next", target="Ghoul") == "forbidden"
    fight.passes()
    assert [send(fight, viewer, "next", target="Ghoul") for viewer in (BOB, ANN)] == ["forbidden", None]
    assert fight.turn == "Ghoul"


@pytest.mark.parametrize("dice", [(5, 3), (6, 3, 2)])
def test_a_called_shot_does_not_tell_that_a_foe_is_inhuman(dice):
    def shot_at(**body):
        party = [fighter("Ann", "light-pistol", shooting=9), fighter("Bob")]
        fight = scene(party, fighter("Ghoul", health=37, **body), called_shots=True, critical_hits=True)
        fight.do("attack", *dice, target="Ghoul", aim="head", spend=4)
        return only(told(fight, ANN), "damage"), fight.view()["fighters"]["Ghoul"]["health"]

    (of_human, human_health), (of_inhuman, inhuman_health) = shot_at(), shot_at(inhuman=True)
    assert of_human == of_inhuman
    assert human_health < inhuman_health


def test_an_effects_damage_reaches_players_as_one_sum():
    fight = scene([fighter("Ann", shooting=9), fighter("Bob")], fighter("Ghoul"))
    fight.do("effect", targets=["Ann"], effect={"name": "venom", "damage": "d+2"})
    fight.passes(2)
    fight.do("pass", 3)
    seen = only(told(fight, ANN), "damage")
    assert (seen["die"], [part["value"] for part in seen["modifiers"]], seen["amount"]) == (None, [5], 5)
