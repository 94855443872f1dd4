"""The op behind the form for powers."""

import json

from scuffle_bridge import handle


def worded(*powers, abilities=()):
    return json.loads(handle(json.dumps({"op": "powers", "powers": powers, "abilities": abilities})))["powers"]


def test_a_power_as_typed_is_worded_with_the_pools_that_it_lacks():
    typed = {"name": "mend", "cost": {"power": "2", "Атлетика": "1", "attack": "1"}, "heal": "d + 1"}
    (told,) = worded(typed, abilities=["Tempus"])
    assert told["sentence"] == ("Mend: for 2 Tempus, 1 Athletics and 1 from the weapon's ability, regains d+1 Health.")
    assert told["lacking"] == ["athletics"]
    assert worded("regenerate")[0]["lacking"] == ["power"]


def test_each_power_has_its_own_errors_by_field():
    fine, slip = worded("venom", {"name": "x", "heal": "lots"})
    assert "sentence" in fine
    assert [error["path"] for error in slip["errors"]] == ["/heal"]
    assert [error["path"] for error in worded("venom", {"name": "Venom"})[1]["errors"]] == ["/name"]


def test_an_error_names_the_moment_as_the_form_does():
    (error,) = worded({"name": "x", "bonus": 1})[0]["errors"]
    assert error["message"] == 'This works only if "when" is after a hit (hit) (K3).'
