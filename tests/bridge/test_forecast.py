"""The `forecast` op, as the panel calls it."""

import json
from pathlib import Path

import pytest

from scuffle import Fight, limits
from scuffle.forecast.simulation.simulator import Simulator, playing
from scuffle_bridge import handle
from tests.core.scenes import state_of

SKIRMISH = json.loads((Path(__file__).parents[1] / "bench/baselines/skirmish.json").read_text())


def stored(fight):
    return json.loads(fight.save())["state"]


def forecast(**fields):
    request = {"op": "forecast", "state": stored(Fight(SKIRMISH)), "seed": 7, "runs": 50, **fields}
    return json.loads(handle(json.dumps(request)))


def test_batches_give_what_one_call_would():
    first = forecast(runs=30)
    forecast(state=stored(Fight({**SKIRMISH, "opponents": SKIRMISH["opponents"][:1]})))
    assert forecast(runs=170, tally=first["tally"]) == forecast(runs=200)


def test_the_reply_is_the_simulators():
    reply, tally = forecast(), Simulator(playing(state_of(Fight(SKIRMISH)), "sensible")).tally(7, range(50))
    assert reply["runs"] == 50
    assert reply["outcome"][0]["plain"] == Simulator(state_of(Fight(SKIRMISH))).tally(7, range(50)).wins.share
    assert [row["key"] for row in reply["outcome"]] == ["investigators", "opponents", "draw", "undecided"]
    assert reply["outcome"][0]["share"] == tally.outcomes["investigators"] / 50
    assert [(row["name"], row["side"]) for row in reply["fighters"]][2:4] == [
        ("Charles", "investigators"),
        ("Gunman", "opponents"),
    ]
    assert [row["out"]["share"] for row in reply["fighters"]] == [out / 50 for out in tally.fighters["out"]]
    assert [row["mean_health"] for row in reply["fighters"]] == [left / 50 for left in tally.fighters["health"]]
    assert sum(row["round"] * row["share"] for row in reply["rounds"]) == pytest.approx(reply["mean_rounds"])
    for row in [
        *reply["outcome"],
        reply["any_serious"],
        reply["any_death"],
        *(row["dead"] for row in reply["fighters"]),
    ]:
        assert 0 <= row["low"] <= row["share"] <= row["high"] <= 1


def test_labels_are_in_the_language_asked_for():
    assert forecast(lang="ru")["any_death"]["label"] == "Гибель сыщика"


def test_a_fight_that_waits_for_a_die_is_forecast_from_there():
    fight = Fight(SKIRMISH)
    fight.play({"do": "damage", "targets": ["Alice"], "amount": "d+30"})
    assert forecast(state=stored(fight))["any_death"]["share"] == 1


@pytest.mark.parametrize("fields", [{"runs": 0}, {"runs": "9"}, {"seed": None}, {"state": None}, {"tally": {"x": 1}}])
def test_a_bad_field_is_named(fields):
    error = forecast(**fields)["error"]
    assert error["code"] == "bad_request"
    assert f'"{next(iter(fields))}"' in error["message"]


def test_another_fights_tally_is_refused():
    other = forecast(state=stored(Fight({**SKIRMISH, "opponents": SKIRMISH["opponents"][:1]})))
    assert forecast(tally=other["tally"])["error"]["code"] == "bad_request"


def test_the_limit_counts_earlier_batches():
    error = forecast(runs=limits.RUNS, tally=forecast()["tally"])["error"]
    assert error["code"] == "limit"
    assert "10,000,000" in error["message"]


def test_a_tally_alone_is_worded_afresh():
    assert forecast(runs=None, tally=forecast()["tally"], lang="ru") == forecast(lang="ru")
