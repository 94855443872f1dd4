"""The exact duel beside icepool, and the simulator beside a loop written by hand for one fight."""

import json
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path

from scuffle import Fight, SeededDice
from scuffle.forecast.duel import Chain, check_size, duellists, exact_odds
from scuffle.forecast.simulation.evening import Evening, later_scene
from scuffle.forecast.simulation.simulator import Simulator, playing
from tests.bench import SCUFFLE, process_seconds, report, seconds
from tests.bench.baselines import bare_loop
from tests.core.scenes import state_of

BASELINES = Path(__file__).with_name("baselines")
DUEL, SKIRMISH = BASELINES / "duel.json", BASELINES / "skirmish.json"
BOSS, CROWD, EXAMPLES = BASELINES / "boss.json", BASELINES / "crowd.json", Path(__file__).parents[2] / "examples"
RUNS = 20_000
WORK_SECONDS = 10
# A small parent, since a child's peak starts from its parent's size.
PEAK_MEMORY = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == 'darwin' else 2**10))"
)


def output(*argv):
    return json.loads(subprocess.run(argv, check=True, capture_output=True).stdout)


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def chance_to_win(encounter):
    """From the parsed file, with nothing kept from an earlier call."""
    state = state_of(Fight(encounter))
    check_size(chain := Chain(state), duellists(state), exact=True)
    return exact_odds(chain).win


def duel():
    start = time.perf_counter()
    icepool = output(sys.executable, BASELINES / "icepool_duel.py")
    whole, inside = time.perf_counter() - start, icepool["seconds"]
    encounter = json.loads(DUEL.read_text())
    assert (
        chance_to_win(encounter) == Fraction(icepool["win"]) == Fraction(output(SCUFFLE, "duel", DUEL, "--json")["win"])
    )
    full_track = {side: [{**encounter[side][0], "drops_at_zero": False}] for side in ("investigators", "opponents")}
    for what, source, target in (("the same fraction", encounter, 200), ("the full Health track", full_track, 10)):
        ours = min(seconds(lambda source=source: chance_to_win(source)) for _ in range(5))
        report(
            f"duel in-process, {what}",
            f"{ours * 1000:.1f} ms",
            f"icepool's {inside:.1f} s",
            inside / ours,
            at_least=target,
        )
    ours = min(process_seconds(SCUFFLE, "duel", DUEL, "--json") for _ in range(3))
    report(
        "duel as a command, with the best spend", f"{ours:.2f} s", f"icepool's {whole:.1f} s", whole / ours, at_least=10
    )


def one_core(file, target, style="plain"):
    """Each of our timings includes filling the tables."""
    state, ours, bare = playing(state_of(Fight(file.read_bytes())), style), [], []
    for _ in range(3):
        bare.append(cpu_seconds(lambda: bare_loop.investigators_win_share(RUNS)))
        ours.append(cpu_seconds(lambda: Simulator(state).tally(1, range(RUNS))))
    speed, bare_speed = RUNS / min(ours), RUNS / min(bare)
    report(
        f"{style} simulation of {file.name} on one core",
        f"{speed:,.0f} runs/s",
        f"the bare loop's {bare_speed:,.0f}",
        speed / bare_speed,
        at_least=target,
    )


def beside(what, ours, baseline, other, target):
    """Each is the making of a forecast, which is then run. They take turns, and each keeps its best time."""
    slow, quick = map(min, zip(*((cpu_seconds(ours), cpu_seconds(other)) for _ in range(2)), strict=True))
    report(what, f"{slow:.2f} s", f"{quick:.2f} s for {baseline}", slow / quick, at_most=target)


def runs_of(fight, runs, style="plain"):
    state = playing(state_of(fight if isinstance(fight, Fight) else Fight(fight)), style)
    return lambda: Simulator(state).tally(1, range(runs))


def no_cliffs():
    crowd = json.loads(CROWD.read_text())
    mob, _ghoul = crowd["opponents"]
    plain = crowd | {"opponents": [mob | {"count": mob["count"] + 1}]}
    beside("a crowd with a ghoul", runs_of(crowd, 10_000), "a thug in its place", runs_of(plain, 10_000), 3)

    def balance(encounter):
        argv = "balance", "-", "--foe", mob["name"], "--runs", "2000", "--jobs", "1", "--seed", "1", "--json"
        return process_seconds(SCUFFLE, *argv, stdin=json.dumps(encounter).encode())

    slow, quick = balance(crowd), balance(plain)
    report("`balance` on that crowd", f"{slow:.2f} s", f"{quick:.2f} s with a thug", slow / quick, at_most=3)

    agents = json.loads((EXAMPLES / "agents.json").read_text())
    handler, thugs = agents["opponents"]
    there = agents | {"opponents": [handler | {"powers": []}, thugs, *handler["powers"][0]["summons"]]}
    beside("a summons", runs_of(agents, 10_000, "sensible"), "one who is there", runs_of(there, 10_000, "sensible"), 3)

    asked, answered = (Fight((EXAMPLES / "horror.json").read_bytes(), SeededDice(1)) for _ in range(2))
    for fight in (asked, answered):
        fight.play({"do": "scare"})
    while answered.view()["pending"]:
        answered.play({"do": "auto"})
    beside("a save at its first question", runs_of(asked, 10_000), "the same answered", runs_of(answered, 10_000), 1.5)

    first = state_of(Fight(scene := SKIRMISH.read_bytes()))
    (held := Fight(scene)).play({"do": "gunpoint", "holder": "Gunman", "target": "Bob", "distance": 5})
    beside("a save with a captive at gunpoint", runs_of(held, 10_000), "no captive", runs_of(scene, 10_000), 3)

    def evening():
        Evening(first, None, [later_scene(first, scene) for _ in range(2)], False).tally(1, range(10_000))

    beside("an evening of three scenes", evening, "its first", runs_of(scene, 10_000), 4)


def boss():
    one_core(BOSS, 0.15, "sensible")
    few = json.loads(BOSS.read_text())
    beside("the boss, sensibly", runs_of(few, 10_000, "sensible"), "plain play", runs_of(few, 10_000), 2)
    sides = ("investigators", "opponents")
    many = few | {side: [one | {"count": 10 * one.get("count", 1)} for one in few[side]] for side in sides}
    beside("ten times its fighters", runs_of(many, 2000, "sensible"), "the boss", runs_of(few, 2000, "sensible"), 15)


def crowds():
    def crowd(copies):
        skirmish = json.loads(SKIRMISH.read_text())
        return {side: [{**one, "count": copies} for one in skirmish[side]] for side in ("investigators", "opponents")}

    for few, runs in ((1, 10_000), (8, 2000)):
        states = [state_of(Fight(crowd(copies))) for copies in (few * 10, few)]
        large, small = (
            min(cpu_seconds(lambda state=state, runs=runs: Simulator(state).tally(1, range(runs))) for _ in range(3))
            for state in states
        )
        figures = f"{large:.2f} s", f"{small:.2f} s for {few * 6}"
        report(f"{runs:,} runs of {few * 60} fighters", *figures, large / small, at_most=15)


def simulate(runs, jobs=1):
    return "simulate", SKIRMISH, "--json", "--seed", "1", "--play", "plain", "--runs", str(runs), "--jobs", str(jobs)


def two_jobs(runs):
    one = process_seconds(SCUFFLE, *simulate(runs))
    two = process_seconds(SCUFFLE, *simulate(runs, 2))
    report("two jobs", f"{two:.1f} s", f"one job's {one:.1f} s", one / two, at_least=1.7)


def memory(runs):
    few, many = (output(sys.executable, "-c", PEAK_MEMORY, SCUFFLE, *simulate(n)) for n in (runs // 20, runs))
    report(f"memory for {runs:,} runs", f"{many:.1f} MB", f"{few:.1f} MB for {runs // 20:,}", many / few, at_most=1.1)


def run():
    duel()
    one_core(SKIRMISH, 0.6)
    one_core(BASELINES / "monster.json", 0.35)
    no_cliffs()
    boss()
    crowds()
    runs = int(round(WORK_SECONDS * 200_000 / cpu_seconds(runs_of(SKIRMISH.read_bytes(), 200_000)), -4))
    two_jobs(runs)
    memory(runs)
