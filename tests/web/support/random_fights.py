"""Prints seeded random fights, each with how it ends and how it is forecast outside the browser."""

import json
from random import Random

from scuffle_bridge import handle
from tests.strategies import random_script

FIGHTS = 40


def ask(**request):
    return json.loads(handle(json.dumps(request)))


def fight(number):
    encounter, commands, seed = random_script(Random(number))
    play = {"encounter": encounter, "commands": commands, "seed": seed, "auto": True, "lang": ("en", "ru")[number % 2]}
    forecast = {"op": "forecast", "state": ask(op="open", encounter=encounter)["state"], "seed": seed, "runs": 3}
    return {"play": play, "played": ask(op="play", **play), "forecast": forecast, "foreseen": ask(**forecast)}


if __name__ == "__main__":
    print(json.dumps([fight(number) for number in range(FIGHTS)]))
