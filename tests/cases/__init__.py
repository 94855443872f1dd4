"""Model-written fights: an encounter, commands, dice, and part of the view expected afterwards."""

import json
from pathlib import Path

_FILES = (Path(__file__).with_name(name) for name in ("fights.jsonl", "more-fights.jsonl", "powers.jsonl"))
CASES = [json.loads(line) for file in _FILES for line in file.read_text("utf-8").splitlines()]


def assert_matches(actual, expected, path=""):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_matches(actual[key], value, f"{path}/{key}")
    else:
        assert actual == expected, f"{path}: {actual!r} is not {expected!r}"
