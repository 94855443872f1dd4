"""A pasted monster fights and forecasts as its text says. The browser tests play the same one."""

import json

import pytest

from scuffle_bridge.actors import actor_from_fighter
from tests.cli.running import CHAPTER, ROOT, run, run_json, script, write

TEXT = (ROOT / "tests/cases/marsh-horror.txt").read_text("utf-8")
ANN = {"name": "Ann", "abilities": {"health": 30, "scuffling": 12, "stability": 6}, "weapons": ["axe"]}
AS_MEANT = {
    "name": "Marsh Horror",
    "abilities": {"athletics": 6, "health": 14, "scuffling": 12},
    "weapons": [{"type": "natural", "name": "claw", "damage": 0}, {"type": "natural", "name": "bite", "damage": 1}],
    "routine": ["claw", "claw", "bite"],
    "resists": {"firearm": "half"},
    "regenerates": 2,
}


@pytest.fixture(params=["text", "actor"])
def scene(request):
    scene = run_json("import", "--party", CHAPTER, "-", stdin=TEXT)
    if request.param == "text":
        return scene
    return run_json("import", "--party", CHAPTER, "-", stdin=json.dumps(actor_from_fighter(scene["opponents"][0])))


def test_it_fights(scene, tmp_path):
    shot = {"do": "attack", "target": "Marsh Horror", "spend": 0, "range": "close"}
    commands = script(shot, *[{"do": "attack", "target": "Bob", "spend": 0}] * 3, *[{"do": "pass"}] * 2)
    file = write(tmp_path / "scene.json", scene)
    view = run_json("fight", file, "--script", "-", "--dice", "6,6,3,1,3,1,3,1", stdin=commands)
    health = {name: fighter["health"] for name, fighter in view["fighters"].items()}
    assert (view["round"], health["Marsh Horror"], health["Bob"]) == (2, 14 - 3 + 2, 10 - 1 - 1 - 2)


def test_it_forecasts(scene):
    def forecast(encounter):
        return run_json("simulate", "-", "--seed", 1, "--runs", 100, stdin=json.dumps(encounter))

    result = forecast(scene)
    assert result["outcome"] == forecast(scene | {"opponents": [AS_MEANT]})["outcome"]
    for rule in ("routine", "resists", "regenerates"):
        weaker = {key: value for key, value in AS_MEANT.items() if key != rule}
        assert (
            forecast(scene | {"opponents": [weaker]})["outcome"]["investigators"] > result["outcome"]["investigators"]
        )
    assert "Sinks into the mud" in " ".join(run("simulate", "-", "--runs", 1, stdin=json.dumps(scene)).output.split())


def test_a_boss_with_four_powers_fights_and_forecasts_as_its_text_says(tmp_path):
    party = write(tmp_path / "party.json", {"investigators": [ANN]})
    scene = run_json("import", party, ROOT / "tests/cases/weir-warden.txt")
    commands = script(
        {"do": "damage", "targets": ["Weir Warden"], "amount": 6},
        *({"do": "use", "power": power} for power in ("Reknit", "Rush")),
        *[{"do": "attack", "target": "Ann", "spend": 0}] * 2,
        {"do": "attack", "target": "Weir Warden", "spend": 0},
        {"do": "use", "power": "Drowning Gaze", "target": "Ann"},
        {"do": "answer", "value": 0},
    )
    file = write(tmp_path / "scene.json", scene)
    warden, ann = map(
        run_json("fight", file, "--script", "-", "--dice", "3,1,3,1,1,1", stdin=commands)["fighters"].get,
        ("Weir Warden", "Ann"),
    )
    # Rend is bought for the first hit alone.
    assert (warden["health"], warden["pools"]["aberrance"], ann["health"], ann["pools"]["stability"]) == (16, 7, 24, 3)

    def wins(encounter):
        result = run_json("simulate", "-", "--seed", 1, "--runs", 200, "--play", "plain", stdin=json.dumps(encounter))
        return result["outcome"]["investigators"]

    assert wins(scene) + 0.15 < wins(scene | {"opponents": [scene["opponents"][0] | {"powers": []}]})
