"""Slips with the Python API get a ScuffleError at once, and cannot spoil a save."""

import pytest

from scuffle import Fight, FixedDice, ScuffleError, SeededDice, narrate
from scuffle.session import Viewer, seen_by
from tests.core.scenes import duel, encounter, fighter, pool, state_of, types

SOURCE = encounter(fighter("Ann", "club", scuffling=4), fighter("Foe"))


@pytest.mark.parametrize(
    ("slip", "code"),
    [
        (lambda: Fight(SOURCE).odds("Foe", spend=99), "overspend"),
        (lambda: Fight(SOURCE).odds("Foe", by="Foe"), "not_your_turn"),
        (lambda: duel(restrained=True).odds("Foe"), "restrained"),
        (lambda: Fight(SOURCE, [3, 4]), "bad_die"),
        (lambda: setattr(Fight(SOURCE), "dice", 3), "bad_die"),
        *((lambda seed=seed: SeededDice(seed), "bad_die") for seed in (None, "1", float("nan"), 10**2000)),
        (lambda: SeededDice(1, None), "bad_die"),
        (lambda: FixedDice(3), "bad_die"),
        *((lambda events=events: narrate(events), "wrong_type") for events in ({"type": "pass"}, "pass", None, [3])),
    ],
)
def test_it_is_refused(slip, code):
    with pytest.raises(ScuffleError) as refusal:
        slip()
    assert refusal.value.code == code


@pytest.mark.parametrize("seed", [1.5, True])
def test_any_seed_that_is_taken_saves(seed):
    fight = Fight(SOURCE, SeededDice(seed))
    assert Fight(fight.save()).view() == fight.view()


def test_events_are_the_callers_own():
    fight = Fight(SOURCE, SeededDice(1))
    events = [*fight.play({"do": "auto"}), *fight.play_out(), *fight.view()["events"]]
    before = fight.save()
    for event in events:
        event.get("difficulty_parts", []).clear()
        event.clear()
    assert (fight.save(), Fight(before).view()) == (before, fight.view())


def test_seeded_dice_go_on_after_a_spell_of_real_ones():
    fight, stream, test = (
        Fight(SOURCE, SeededDice(1)),
        SeededDice(1),
        {"do": "test", "target": "Ann", "ability": "chess"},
    )
    faces = [fight.play(test)[0]["die"] for _ in range(5)]
    fight.dice = FixedDice([1])
    fight.play(test)
    fight = Fight(fight.save(), SeededDice(1))
    assert faces + [fight.play(test)[0]["die"] for _ in range(5)] == [stream.roll() for _ in range(10)]


@pytest.mark.parametrize(("weapon", "targets"), [("knife", ()), ("bow", ("Foe",))])
def test_options_offer_a_far_holder_only_to_one_who_can_reach(weapon, targets):
    fight = duel(weapon, foe={"weapons": ["shotgun"]})
    fight.do("gunpoint", holder="Foe", target="Ann", distance=8)
    assert (fight.options().targets, fight.options().charge) == (targets, ("Foe",))


def test_the_dead_take_no_test():
    fight = duel(foe={"health": pool(-12)})
    fight.refuses("bad_target", "test", target="Foe", ability="athletics")
    fight.refuses("bad_target", "contest", between=["Ann", "Foe"], ability="athletics")


@pytest.mark.parametrize(("ability", "told"), [("stabilty", ["warning", "test"]), ("stability", ["test"])])
def test_a_programs_misspelt_ability_is_warned_of(ability, told):
    assert types(duel().do("test", 3, target="Ann", ability=ability)) == told


def test_a_renamed_foes_earlier_numbers_stay_hidden():
    fight = duel("club", foe={"health": 37})
    fight.hit(2)
    fight.do("set", target="Foe", name="Boss")
    fight.do("set", target="Ann", name="Foe")
    _, events = seen_by(Viewer(sees=(1, 2), knows=(1,), sees_all=True), state_of(fight), fight._session.log)
    assert ("37" in str(events), "Ann attacks Foe" in narrate(events)[0]) == (False, True)
