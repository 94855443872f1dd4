"""Fights as commit 4934975 played them. `fights.jsonl.xz` stands for users' programs and files: never regenerate it.

Each line is a random fight from `tests/strategies.py`:

- `encounter` and `seed`. With `typed`, the seed's faces are given one at a time by `die` commands.
- `commands`: each with the code of its refusal, or the `digest` of its events, the view and the odds after it.
- `saves`: the text of a save, by the number of commands before it. Each waits on a question or a die.
- `exported`, `simulate` and `duel`: what came of the fight's last moment. `duel` is a code if it was refused.

A digest takes only the keys of the view and the export that were released, since later releases may add more.
Where that commit's export lost an `aid_limit` or a weapon's ability, `exported` is of the export that keeps it.
Two faults of that commit are left out: tests and contests of the dead, and odds for one who cannot attack.
"""

import json
import lzma
from hashlib import blake2b
from pathlib import Path

from scuffle import ScuffleError

FIXTURE = Path(__file__).with_name("fights.jsonl.xz")
RUNS = 12
_VIEW = ("revision", "round", "turn", "order", "winner", "pending")
_FIGHTER = (
    *("id", "side", "health", "pools", "weapon", "ready", "wound"),
    *("conscious", "fled", "surrendered", "restrained", "surprised", "active"),
)


def digest(value):
    return blake2b(json.dumps(value, sort_keys=True, default=str).encode(), digest_size=4).hexdigest()


def seen(fight):
    view = fight.view()
    fighters = [[name, *(fighter[key] for key in _FIGHTER)] for name, fighter in view["fighters"].items()]
    return [*(view[key] for key in _VIEW), fighters]


def _odds(fight, command):
    options = fight.options()
    if command["do"] != "attack" or not (options and options.attacks_left):
        return None
    try:
        odds = fight.odds(command["target"])
    except ScuffleError as error:
        return error.code
    return [odds.ability, odds.difficulty, odds.range, odds.automatic, [(s.hit, s.mean_damage) for s in odds.spends]]


def outcome(fight, command):
    try:
        events = fight.play(command)
    except ScuffleError as error:
        return error.code
    return digest([events, seen(fight), _odds(fight, command)])


def fights():
    return [json.loads(line) for line in lzma.decompress(FIXTURE.read_bytes()).splitlines()]
