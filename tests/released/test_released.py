import pytest

from scuffle import Fight, SeededDice
from tests.cli.running import run_json
from tests.released import RUNS, digest, fights, outcome

FIGHTS = fights()


def resumed(pinned, source, first):
    fight = Fight(source, None if pinned["typed"] else SeededDice(pinned["seed"]))
    for command, expected in pinned["commands"][first:]:
        assert (command, outcome(fight, command)) == (command, expected)
    released = {key: value for key, value in fight.to_encounter().items() if key != "so_far"}
    assert digest(released) == pinned["exported"]
    return fight


@pytest.mark.parametrize("pinned", FIGHTS, ids=range(len(FIGHTS)))
def test_a_released_fight_plays_and_forecasts_the_same(pinned):
    fight = resumed(pinned, pinned["encounter"], 0)
    for played, save in pinned["saves"].items():
        assert resumed(pinned, save, int(played)).view() == fight.view()

    def forecast(command, *options, status=0):
        return run_json(command, "-", *options, stdin=fight.save(), status=status)

    simulated = forecast("simulate", "--seed", pinned["seed"], "--runs", RUNS, "--play", "plain")
    fighters = {name: [one["out"], one["dead"], one["mean_spent"]] for name, one in simulated["fighters"].items()}
    assert {key: simulated[key] for key in pinned["simulate"]} | {"fighters": digest(fighters)} == pinned["simulate"]
    duel = forecast("duel", status=int(isinstance(pinned["duel"], str)))
    if "error" in duel:
        assert duel["error"]["code"] == pinned["duel"]
    else:
        best = {"win": pytest.approx(duel["best"]["win"], abs=1e-9), "spend": duel["best"]["spend"]}
        assert {"odds": digest([duel["win"], duel["loss"], duel["draw"]]), **best} == pinned["duel"]
