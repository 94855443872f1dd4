"""What holds in every fight, over seeded random ones."""

import json
from collections import Counter
from contextlib import suppress
from fractions import Fraction

from hypothesis import assume, given, settings

from scuffle import Fight, FixedDice, ScuffleError, SeededDice
from scuffle.rules.optional.effects import SUSTAINS
from scuffle.session import Viewer, seen_by
from tests.core.scenes import amounts, assert_readable, only, state_of
from tests.strategies import encounters, random_command, random_encounter, randoms, scripts

TURN_COMMANDS = ("attack", "charge", "wrestle", "flee", "switch", "act", "pass", "auto", "break_free")


def played(script):
    encounter, commands, seed = script
    fight = Fight(encounter, SeededDice(seed))
    for command in commands:
        fight.play(command)
    return fight


def position(fight):
    """All of the state but the two counters that undo leaves running."""
    state = json.loads(fight.save())["state"]
    return {key: value for key, value in state.items() if key not in ("revision", "seq")}


def active(fight):
    view = fight.view()
    return {name for name in view["order"] if view["fighters"][name]["active"]}


def pools(fight):
    fighters = fight.view()["fighters"].items()
    return {(name, ability): left for name, fighter in fighters for ability, left in fighter["pools"].items()}


@given(scripts(gm=False, undo=False))
def test_play_only_lowers_pools_and_only_a_scare_goes_below_0(script):
    start = pools(Fight(script[0]))
    fight = played(script)
    fight.play_out()
    events, now = fight.view()["events"], pools(fight)
    scared = {(event["fighter"], event["ability"]) for event in events if event["type"] in ("stability", "lose")}
    refreshed = {(event["fighter"], event["ability"]) for event in events if event["type"] == "refresh"}
    calmed = {event["target"] for event in events if event.get("outcome") == "calmed"}
    for pool, first in start.items():
        assert now[pool] <= first or pool[0] in calmed or pool in refreshed
        assert now[pool] >= min(0, first) or pool in scared


@given(randoms())
def test_everyone_has_one_turn_a_round(rng):
    encounter = random_encounter(rng)
    for fighter in encounter["investigators"] + encounter["opponents"]:
        fighter |= {"attacks": 1, "powers": []}
    encounter["rules"]["combat_options"] = False
    fight, turns, always_active = Fight(encounter, SeededDice(1)), Counter(), {}
    for _ in range(50):
        view, command = fight.view(), random_command(rng, fight, undo=False)
        always_active.setdefault(view["round"], active(fight))
        # These give an extra turn or attack, or would make the count lose track of who is who.
        extra = command.keys() & {"name", "attacks", "side", "powers", "combat_options", "preset"}
        if extra or command["do"] in ("interrupt", "remove", "join", "reload"):
            continue
        underway = state_of(fight).started and not view["winner"]
        with suppress(ScuffleError):
            events = fight.play(command)
            charged = any(event["type"] == "charge" for event in events)
            aids = command["do"] == "aid" and underway
            if (command["do"] in TURN_COMMANDS or aids) and not view["pending"] and not charged:
                turns[view["round"], view["turn"]] += 1
            elif charged:
                always_active[view["round"]].discard(view["turn"])
            always_active[view["round"]] &= active(fight)
    assert set(turns.values()) <= {1}
    for number in range(1, fight.view()["round"]):
        assert {name for name in always_active[number] if not turns[number, name]} == set()


@given(randoms())
def test_a_refusal_changes_nothing_and_an_accepted_command_raises_the_revision(rng):
    fight = Fight(random_encounter(rng), SeededDice(1))
    for _ in range(20):
        before, revision = fight.save(), fight.view()["revision"]
        try:
            fight.play(random_command(rng, fight))
        except ScuffleError as error:
            assert fight.save() == before
            assert error.message("en") != error.message("ru")
        else:
            assert fight.view()["revision"] == revision + 1


@settings(max_examples=25)
@given(scripts(20))
def test_saving_and_opening_after_every_command_changes_nothing(script):
    encounter, commands, seed = script
    fight, whole = Fight(encounter, SeededDice(seed)), played(script)
    for command in commands:
        fight = Fight(fight.save(), SeededDice(seed))
        fight.play(command)
    assert (fight.view(), fight.save()) == (whole.view(), whole.save())


@settings(max_examples=30)
@given(scripts(25, undo=False))
def test_undo_restores_and_redo_replays_without_dice(script):
    encounter, commands, seed = script
    fight, positions = Fight(encounter, SeededDice(seed)), []
    for command in commands:
        if not fight.view()["pending"]:
            positions.append(position(fight))
        fight.play(command)
    positions.append(position(fight))
    fight.dice = None
    for expected in reversed(positions[:-1]):
        fight.play({"do": "undo"})
        assert position(fight) == expected
    for expected in positions[1:]:
        fight.play({"do": "redo"})
        assert position(fight) == expected


@given(scripts())
def test_dice_typed_one_at_a_time_give_the_same_fight(script):
    encounter, commands, seed = script
    typed, faces, whole = Fight(encounter), SeededDice(seed), played(script)
    for command in commands:
        typed.play({key: value for key, value in command.items() if key != "revision"})
        while (typed.view()["pending"] or {}).get("kind") == "die":
            typed.play({"do": "die", "face": faces.roll()})
    assert (position(typed), typed.view()["events"]) == (position(whole), whole.view()["events"])


@given(scripts())
def test_an_exported_encounter_loads_with_everyone_as_they_were(script):
    fight = played(script)
    reopened = Fight(json.dumps(fight.to_encounter()))
    # The first turn comes anew, and ends what lasted until then.
    assume(not ((first := reopened.view()["turn"]) and SUSTAINS.of(state_of(fight).find(first))))
    reopened = reopened.view()["fighters"]
    for name, fighter in fight.view()["fighters"].items():
        # Loading applies H4 afresh.
        dropped = fighter["health"] <= 0 and not reopened[name]["conscious"]
        # An ability that only a weapon names is written with a rating of 0.
        fighter["pools"] = dict.fromkeys(reopened[name]["pools"], 0) | fighter["pools"]
        assert reopened[name] == fighter | ({"conscious": False, "active": False} if dropped else {})


@given(scripts(40))
def test_every_event_is_numbered_plain_json_and_readable_in_both_languages(script):
    events = played(script).view()["events"]
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert json.loads(json.dumps(events)) == events
    assert_readable(events)


@given(scripts(40), randoms())
def test_a_player_reads_every_event_and_never_of_the_unseen_or_of_others_numbers(script, rng):
    fight = played(script)
    sees = tuple(key for key in range(1, state_of(fight).last_key + 1) if rng.random() < 0.6)
    log = fight._session.log
    _, events = seen_by(Viewer(sees=sees), state_of(fight), log)
    assert_readable(events)
    for event in events:
        keys = log[event["seq"] - 1].get("keys", {})
        assert all(key in sees or not event.get(role) for role, key in keys.items())
        assert event.keys() & {"health", "pool", "total", "difficulty", "armor", "resisted", "weakness"} == set()


@settings(max_examples=30)
@given(encounters())
def test_automatic_play_ends_at_a_winner_or_the_round_limit(encounter):
    fight = Fight(encounter, SeededDice(2))
    fight.play_out()
    view = fight.view()
    assert view["pending"] is None
    assert view["winner"] or view["round"] == 101


def reaches(fight, target, weapon):
    with suppress(ScuffleError):
        return fight.odds(target, weapon=weapon)


@given(scripts(12))
def test_whatever_options_offers_is_accepted(script):
    fight = played(script)
    options = fight.options()
    if options is None:
        assert fight.view()["pending"] or not fight.view()["turn"]
        return
    offered = [
        *({"do": do} for do in options.actions if do in ("flee", "act", "pass", "auto", "break_free")),
        *({"do": "charge", "target": name} for name in options.charge),
        *({"do": "wrestle", "target": name} for name in options.wrestle),
        *({"do": "switch", "weapon": name} for name in options.switch_to),
        *(
            {"do": "attack", "target": name, "weapon": weapon}
            for name in options.targets
            for weapon in options.weapons
            if name not in options.charge
        ),
    ]
    for holder in {*options.charge} & {*options.targets}:
        assert any(reaches(fight, holder, weapon) for weapon in options.weapons)
    for command in offered:
        assert fight.play({**command, "by": options.fighter})
        fight.play({"do": "undo"})


def declined(fight, command, faces):
    """The events of a command whose questions all get a no, and whether it then waits for a die."""
    fight.dice = FixedDice(faces)
    events = fight.play(command)
    while (pending := state_of(fight).pending) and pending.kind != "die":
        events += fight.play({"do": "auto"})
    return events, bool(pending)


@settings(max_examples=20)
@given(scripts(8), randoms())
def test_odds_match_every_fall_of_the_dice_through_the_engine(script, rng):
    fight = played(script)
    assume(fight.options())
    fight.play({"do": "rules", "stay_down": False})
    # What follows an attack would only multiply the dice.
    fight.play({"do": "set", "targets": [*fight.view()["fighters"]], "effects": []})
    assume(
        (options := fight.options())
        and (targets := [*(name for name in options.targets if name not in options.charge)])
    )
    target = rng.choice(targets)
    row, found = rng.choice(fight.odds(target).spends), [0, 0, 0]
    waiting = [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        events, waits = declined(fight, {"do": "attack", "target": target, "spend": row.spend}, faces)
        agenda = state_of(fight).agenda
        if waits and any(step.step in ("attack", "damage", "critical") for step in agenda):
            waiting += [((*faces, face), chance / 6) for face in range(1, 7)]
        else:
            blows = [event for event in events if event.get("cause") == "attack"]
            outcome = only(events, "attack")["hit"], sum(amounts(blows)), any(one["health"] <= -12 for one in blows)
            found = [total + chance * value for total, value in zip(found, outcome, strict=True)]
        fight.play({"do": "undo"})
    assert [row.hit, row.mean_damage, row.death] == found
