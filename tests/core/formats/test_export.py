"""A reopened export plays on as the save does, except as docs/reference/encounter-file.md says."""

import json
from copy import deepcopy
from random import Random

import pytest

from scuffle import Fight, ScuffleError, SeededDice
from scuffle.engine.step import open_fight
from scuffle.formats import next_scene
from scuffle.model import ABILITY_ALIASES, SIDES, Placing, State
from scuffle.rules.optional.powers.buying import LAST_USED, USED
from scuffle.rules.optional.scares import SUFFERED, WORST
from scuffle.rules.recovery import limit_to_carry
from scuffle.rules.sides import are_foes
from scuffle.session import Session
from scuffle_bridge.actors.importing import import_sources
from tests.core.scenes import Scene, duel, encounter, fighter, pool, state_of
from tests.strategies import random_command, random_encounter


def is_between_turns(state):
    return not (state.pending or state.interrupt or (state.turn and state.turn.begun))


def is_in_file_order(state):
    sides = [SIDES.index(one.side) for one in state.fighters.values()]
    return sides == sorted(sides)


def played(rng):
    fight = Fight(random_encounter(rng), SeededDice(rng.randrange(10**6)))
    last = state_of(fight)
    for _ in range(rng.randint(5, 40)):
        if isinstance(outcome(fight, random_command(rng, fight, undo=False)), str):
            continue
        if not is_in_file_order(state_of(fight)):
            fight.play({"do": "undo"})
        elif is_between_turns(state_of(fight)):
            last = state_of(fight)
    return last


def as_a_file_holds_it(state):
    """Forgets exactly what the manual lists. Whatever else a state holds stays, and so the export must carry it."""
    fighters, places = deepcopy(state.fighters), {}
    for one in fighters.values():
        places[one.side] = one.side_place = places.get(one.side, 0) + 1
        one.surprised_through = int(state.is_surprised(one))
        one.last_turn_round, one.joined_round, one.placing = 0, 0, Placing()
        LAST_USED.put(one, ())
        if one.weapons:
            one.weapons, one.hand = (one.in_hand, *(w for at, w in enumerate(one.weapons) if at != one.hand)), 0
        # Two changes of spelling: an ability that nobody rated is written as 0, and one attack as the default.
        unrated = {w.ability: 0 for w in one.weapons if w.ability not in (*ABILITY_ALIASES, *one.pools)}
        one.ratings, one.pools = one.ratings | unrated, one.pools | unrated
        if one.attacks == 1 and not one.routine:
            one.attacks = None
        if one.target and not are_foes(one, fighters[one.target]):
            one.target = None
        if state.winner:
            one.aid_limit, one.health_before_loss = limit_to_carry(one), None
            WORST.put(one, 0)
            SUFFERED.put(one, 0)
            USED.put(one, ())
    kept = {"holds": state.holds, "extras": state.extras, "last_key": state.last_key, "last_side_place": places}
    fresh = State(state.rules, fighters, state.name, state.notes, **kept)
    if state.winner:
        WORST.put(fresh, 0)
    return open_fight(fresh)


def outcome(fight, command):
    try:
        return [{key: value for key, value in event.items() if key != "seq"} for event in fight.play(command)]
    except ScuffleError as error:
        return error.code


def check_plays_on(seed):
    state = played(rng := Random(seed))
    saved, exported = Fight(Session(as_a_file_holds_it(state)).save()), Fight(Session(state).save()).to_encounter()
    reopened = Fight(json.dumps(exported))
    assert [one.path for one in reopened.warnings if one.path.startswith("/so_far")] == []
    saved.dice, reopened.dice = SeededDice(seed), SeededDice(seed)
    for _ in range(20):
        command = random_command(rng, saved, undo=False)
        assert outcome(reopened, command) == outcome(saved, command), command
    assert outcome(reopened, {"do": "treat"}) == outcome(saved, {"do": "treat"})
    assert reopened.view() | {"events": ()} == saved.view() | {"events": ()}
    assert reopened.to_encounter() == saved.to_encounter()


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_the_same_commands_and_dice_do_the_same_to_a_save_and_to_its_export(first):
    for seed in range(first, first + 50):
        check_plays_on(seed)


def again(fight):
    return Scene(json.dumps(fight.to_encounter()))


def test_a_woken_mook_stays_awake():
    fight = duel(foe={"mook": True, "health": pool(-2)})
    fight.do("set", target="Foe", conscious=True)
    assert again(fight)["Foe"]["conscious"]


def test_a_file_with_no_so_far_means_what_it_did():
    assert not duel(foe={"mook": True, "health": pool(-2), "conscious": True})["Foe"]["conscious"]


@pytest.mark.parametrize("later_loss", [0, 1])
@pytest.mark.parametrize("health", [6, 10])
def test_aid_reaches_the_health_that_the_scene_began_with(health, later_loss):
    fight = duel(health=pool(health))
    fight.do("damage", targets=["Ann"], amount=2)
    fight = again(fight)
    fight.do("damage", targets=["Ann"], amount=later_loss)
    fight.do("join", side="investigators", fighters=[fighter("Doc", abilities={"medic": 8})])
    fight.do("aid", healer="Doc", target="Ann", points=8)
    assert fight["Ann"]["health"] == health


def test_engagement_and_the_place_in_a_spend_list_are_kept():
    fight = duel("light-pistol", foe={"scuffling": 8, "spend": [0, 3]})
    fight.passes()
    fight.do("attack", 1, target="Ann")
    fight = again(fight)
    assert fight.odds("Foe").range == "point-blank"
    fight.passes()
    assert fight.do("attack", 1, 1, target="Ann")[0]["spend"] == 3


def test_an_effect_still_outlasts_the_turn_in_which_it_came():
    fight = duel()
    fight.do("effect", targets=["Ann"], effect={"name": "evading", "threshold": 2, "turns": 1}, spare_turn=True)
    fight = again(fight)
    fight.passes()
    assert fight["Ann"]["effects"] == ["evading"]


def test_a_weapon_that_changed_hands_tests_the_same_ability():
    fight = duel(foe={"weapons": [{"type": "bow", "ability": "archery"}], "abilities": {"archery": 4}})
    fight.do("give", target="Ann", weapon="bow", from_="Foe")
    assert again(fight).odds("Foe").ability == fight.odds("Foe").ability == "archery"


def standoff():
    fight = duel("light-pistol", stability=8, drops_at_zero=True, health=pool(0), foe={"fear": 4})
    fight.do("set", target="Ann", conscious=True)
    fight.do("gunpoint", holder="Ann", target="Foe", distance=5)
    fight.do("effect", targets=["Foe"], effect="grabbed", source="Ann")
    fight.do("scare")
    fight.do("answer", 1, value=0)
    return fight


def test_so_far_follows_fighters_whom_an_import_renames():
    namesakes = json.dumps(encounter(fighter("Ann"), fighter("Foe")))
    merged, _ = import_sources([("a", namesakes), ("b", json.dumps(standoff().to_encounter()))])
    assert merged["so_far"] == {
        "fighters": {
            "Ann (2)": {"woken": True, "worst_scare": 4, "scared_for": 4},
            "Foe (2)": {"grips": {"grabbed": "Ann (2)"}},
        },
        "holds": [{"holder": "Ann (2)", "target": "Foe (2)", "distance": 5}],
        "worst_scare": 4,
    }


def test_only_being_awake_goes_on_to_another_scene():
    fight = standoff()
    exported, later = fight.to_encounter(), encounter([], fighter("Foe"))
    imported, _ = import_sources([], party=[("", json.dumps(exported))])
    for onward in (fight.party(), imported, next_scene(exported, later)):
        assert onward["so_far"] == {"fighters": {"Ann": {"woken": True}}}


def test_an_export_that_was_edited_opens_with_warnings():
    exported = standoff().to_encounter()
    exported["investigators"][0]["weapons"] = []
    assert [one.code for one in Fight(exported).warnings] == ["not_held"]
    exported["opponents"][0]["name"] = "Another"
    (warning,) = Fight(exported).warnings
    assert (warning.code, 'delete "so_far"' in warning.message()) == ("unknown_fighter", True)


def test_a_large_export_keeps_everyones_notes():
    notes = "x" * 20_000
    fight = Scene(encounter(fighter("Ann"), fighter("Foe", count=300, notes=notes)))
    fight.do("damage", targets=["Foe 2"], amount=1)
    assert {one["notes"] for one in fight.to_encounter()["opponents"]} == {notes}
