"""The core's speed. Rivals take turns and each keeps its best time, so a busy machine slows both alike."""

import sys
import tracemalloc
from contextlib import suppress
from functools import partial

from scuffle import Fight, ScuffleError, SeededDice
from scuffle_cli.interactive.parsing import grammar, verbs
from scuffle_cli.interactive.parsing.typed import Typed
from tests.bench import SCUFFLE, process_seconds, report, seconds
from tests.core.formats.hostile import HOSTILE
from tests.core.scenes import state_of

AUTO = {"do": "auto"}
ROUNDS = 100


def best_of(repeats, *rivals):
    laps = [[rival() for rival in rivals] for _ in range(repeats)]
    return [min(times) for times in zip(*laps, strict=True)]


def endless_fight(size, order, seed=1):
    """Blows land and are worked out in full, but armour stops them, so every round costs the same."""
    entry = {"abilities": {"scuffling": 6, "health": 8}, "weapons": ["club"], "armor": 6}
    investigators = [{"name": "Hero", "count": size // 2, **entry}]
    opponents = [{"name": "Thug", "count": size - size // 2, **entry}]
    return Fight({"rules": {"order": order}, "investigators": investigators, "opponents": opponents}, SeededDice(seed))


def play(fight, commands):
    for _ in range(commands):
        fight.play(AUTO)


def quick_roll():
    d20 = (sys.executable, "-c", "import d20; print(d20.roll('1d6+2'))")
    ours, theirs = best_of(15, partial(process_seconds, SCUFFLE, "roll"), partial(process_seconds, *d20))
    report("scuffle roll", f"{ours * 1000:.0f} ms", f"d20's {theirs * 1000:.0f} ms", ours / theirs, at_most=1)


def long_fight(order):
    def around(number):
        """One command is too short to time, and may hit or miss: take the mean of the 20 around it."""
        fight = endless_fight(5, order)
        play(fight, number - 10)
        return seconds(partial(play, fight, 20)) / 20

    late, early = best_of(9, partial(around, 2000), partial(around, 20))
    figures = f"{late * 1e6:.0f} µs", f"the 20th's {early * 1e6:.0f} µs"
    report(f"the 2,000th command, {order} order", *figures, late / early, at_most=1.5)


def large_fight(order):
    def first_round_seconds(size):
        """The dearest round: everyone has yet to choose a target."""
        fights = [endless_fight(size, order, seed) for seed in range(100 // size)]
        return seconds(lambda: [play(fight, size) for fight in fights]) / len(fights)

    def round_seconds(size):
        # Equal numbers of commands, so that a short lap is not favoured by slipping between interruptions.
        fight, rounds = endless_fight(size, order), 100 // size
        play(fight, size * 4)
        return seconds(partial(play, fight, size * rounds)) / rounds

    def round_bytes(size):
        """What a round adds once the undo history is full."""
        tracemalloc.start()
        fight = endless_fight(size, order)
        play(fight, 200)
        before = tracemalloc.get_traced_memory()[0]
        play(fight, size * ROUNDS)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return (peak - before) / ROUNDS

    for which, lap in (("the first", first_round_seconds), ("a later", round_seconds)):
        large, small = best_of(100, partial(lap, 50), partial(lap, 5))
        figures = f"{large * 1000:.2f} ms", f"{small * 1000:.2f} ms for 5"
        report(f"time of {which} round of 50, {order} order", *figures, large / small, at_most=12)
    large, small = round_bytes(50), round_bytes(5)
    figures = f"{large / 1000:.0f} kB", f"{small / 1000:.0f} kB for 5"
    report(f"memory of a round of 50, {order} order", *figures, large / small, at_most=12)


def crowded_commands():
    def damage_line(size):
        fight, names = endless_fight(size, "individual"), ", ".join(f"thug {n + 1}" for n in range(size // 2))
        typed = Typed(f"damage {names} 1", state_of(fight), "en")
        return seconds(lambda: fight.play(grammar.read(verbs.opening(typed), typed)))

    def holds(size):
        entry = {"count": size // 2, "abilities": {"shooting": 6, "health": 8}, "weapons": ["light-pistol"]}
        fight = Fight({"investigators": [{"name": "Hero", **entry}], "opponents": [{"name": "Thug", **entry}]})
        pairs = [{"holder": f"Hero {n + 1}", "target": f"Thug {n + 1}"} for n in range(size // 2)]
        return seconds(lambda: [fight.play({"do": "gunpoint", "distance": 5, **pair}) for pair in pairs])

    for what, lap, size in (("a line with 150 names among 300", damage_line, 300), ("200 holds among 400", holds, 400)):
        large, small = best_of(9, partial(lap, size), partial(lap, size // 10))
        report(what, f"{large * 1000:.1f} ms", f"{small * 1000:.1f} ms for a tenth", large / small, at_most=20)


def hostile_files():
    def load(source):
        with suppress(ScuffleError):
            Fight(source)

    def laps(make):
        return best_of(2, *(partial(seconds, partial(load, make(size))) for size in (5_000_000, 500_000)))

    times = {name: laps(make) for name, make in HOSTILE.items()}
    # Under a tenth of a second, a ratio says more about the caches than about the loader.
    name = max((name for name in times if times[name][0] > 0.1), key=lambda name: times[name][0] / times[name][1])
    large, small = times[name]
    figures = f"{large:.2f} s", f"{small:.2f} s for a tenth of it"
    report(f"the hostile 5 MB file that scales worst ({name})", *figures, large / small, at_most=20)


def run():
    quick_roll()
    for order in ("individual", "group"):
        long_fight(order)
        large_fight(order)
    crowded_commands()
    hostile_files()
