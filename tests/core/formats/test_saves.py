"""Saves open exactly, or are refused by name."""

import json
import re
from dataclasses import MISSING, fields
from pathlib import Path

import pytest

from scuffle import Fight, FixedDice, ScuffleError, SeededDice, limits
from scuffle.model.agenda import STORED_STEPS
from tests.core.scenes import Scene, duel, encounter, fighter


def mid_question():
    fight = duel("club")
    fight.passes()
    fight.do("damage", targets=["Ann"], amount=13)
    return fight


def refusal_of(source):
    with pytest.raises(ScuffleError) as refusal:
        Fight(source)
    return refusal.value


@pytest.mark.parametrize("form", [str, json.loads, lambda text: text.encode("utf-16")], ids=["text", "JSON", "UTF-16"])
def test_a_save_resumes_mid_question(form):
    save = mid_question().save()
    assert json.loads(save).items() >= {"format": "scuffle-save", "version": 1}.items()
    fight = Scene(form(save))
    assert (fight.save(), fight.pending) == (save, ("strain", "Ann"))
    fight.do("answer", 2, value=1)
    assert (fight["Ann"]["health"], fight["Ann"]["conscious"]) == (-4, True)


def test_no_two_steps_are_saved_under_one_name():
    names = [step.step for step in STORED_STEPS]
    assert {"heal", "strain", "stun_roll"} <= set(names)
    assert len(names) == len(set(names))


def test_no_stored_step_or_field_is_renamed_or_newly_required():
    """A save may hold any of these. Add to the file, and change what is in it only with a migration."""
    stored = json.loads(Path(__file__).with_name("steps-v1.json").read_text())
    steps = {step.step: fields(step) for step in STORED_STEPS}
    assert steps.keys() == stored.keys()
    for name, own in steps.items():
        required = {one.name for one in own if one.default is one.default_factory is MISSING}
        assert required <= {*stored[name]} <= {one.name for one in own}, name


def test_a_step_that_is_a_function_is_saved_by_its_arguments_names():
    fight = Fight(encounter(fighter("Ann"), fighter("Foe")), None)
    fight.play({"do": "heal", "targets": ["Ann"], "amount": "2d+1"})
    fight.play({"do": "die", "face": 3})
    step = {"step": "heal", "fighter": 1, "amount": 1, "rolled": True, "more_dice": 1, "faces": [3]}
    assert json.loads(fight.save())["state"]["agenda"] == [step]
    assert Fight(fight.save(), None).play({"do": "die", "face": 2})[0]["amount"] == 6


def test_a_tie_between_the_sides_saves():
    fight = Fight(encounter(fighter("Ann"), fighter("Foe")))
    assert Fight(fight.save()).view() == fight.view()


def test_the_same_seed_goes_on_where_it_stopped_and_other_dice_start_afresh():
    fight, stream, test = duel(), SeededDice(1), {"do": "test", "target": "Ann", "ability": "chess"}
    faces = [stream.roll() for _ in range(101)]
    fight.dice = SeededDice(1)
    for _ in range(100):
        fight.play(test)
    sources = (SeededDice(1), SeededDice(2), FixedDice([6]))
    assert [Fight(fight.save(), dice).play(test)[0]["die"] for dice in sources] == [faces[100], SeededDice(2).roll(), 6]


def test_a_newer_save_is_refused_by_name():
    error = refusal_of({"format": "scuffle-save", "version": 2, "anything": "else"})
    assert (error.code, "version 2" in error.message()) == ("newer_format", True)


@pytest.mark.parametrize(
    "damage",
    [
        lambda save: save.pop("state"),
        lambda save: save.update(version=0),
        lambda save: save.update(events=[3]),
        lambda save: save["events"][0].update(what={1, 2}),
        lambda save: save["state"].update(order=[1, 1]),
        lambda save: save["state"].update(round=10**4000),
        lambda save: save["state"]["turn"].update(attacks_made=-(10**9)),
        lambda save: save["state"].pop("agenda"),
        lambda save: save["state"]["pending"].update(kind="stay_down"),
        lambda save: save["state"]["fighters"].pop("1"),
        lambda save: save["state"]["fighters"]["1"].update(hand=5),
        lambda save: save["state"]["fighters"]["1"].update(pools={}),
    ],
)
def test_a_damaged_save(damage):
    save = json.loads(mid_question().save())
    damage(save)
    assert refusal_of(save).code == "bad_save"


def test_a_saved_contest_that_could_never_end_is_damage():
    fight = duel()
    fight.do("contest", between=["Ann", "Foe"], ability="shooting", first="Ann")
    save = json.loads(fight.save())
    save["state"]["agenda"][0]["contest"]["difficulties"] = [1, 1]
    assert refusal_of(save).code == "bad_save"


@pytest.mark.parametrize("do", ["damage", "heal"])
@pytest.mark.parametrize("dice", [-1, 10**9])
def test_saved_dice_that_could_never_end_are_damage(do, dice):
    fight = duel()
    fight.play({"do": do, "targets": ["Foe"], "amount": "8d"})
    damaged, count = re.subn(r'"more_dice": ?7', f'"more_dice": {dice}', fight.save())
    assert (count > 0, refusal_of(damaged).code) == (True, "bad_save")


def test_a_save_cut_short():
    assert refusal_of(mid_question().save()[:-20]).code == "bad_json"


def test_damaged_history_refuses_only_the_undo():
    save = json.loads(mid_question().save())
    save["done"][-1]["state"]["order"] = [9]
    fight = Scene(save)
    fight.refuses("bad_save", "undo")
    assert fight.do("answer", 6, value=0)


def test_a_save_past_the_limit_sheds_its_oldest_events_and_still_opens(monkeypatch):
    fight = duel()
    for _ in range(400):
        fight.do("act", what="x" * 200)
    monkeypatch.setattr(limits, "SAVE_BYTES", 80_000)
    save = fight.save()
    view, whole = Fight(save).view(), fight.view()
    assert len(save) <= 80_000
    assert 0 < len(view["events"]) < len(whole["events"])
    assert view == {**whole, "events": whole["events"][-len(view["events"]) :]}
