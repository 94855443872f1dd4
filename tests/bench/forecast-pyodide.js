// The simulator beside bare_loop.py, both in one Pyodide. Run: node tests/bench/forecast-pyodide.js
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const TARGET = 0.4;
const FOLDERS = { "/core": "../../core", "/baselines": "baselines" };
const TIMING = `
import sys
from pathlib import Path
from time import perf_counter

sys.dont_write_bytecode = True
sys.path += ["/core", "/baselines"]
import bare_loop
from scuffle.session import Session
from scuffle.forecast.simulation.simulator import Simulator

RUNS = 10_000

def speed(work):
    start = perf_counter()
    work()
    return RUNS / (perf_counter() - start)

state, ours, bare = Session.open(Path("/baselines/skirmish.json").read_bytes()).state, [], []
for _ in range(5):
    bare.append(speed(lambda: bare_loop.investigators_win_share(RUNS)))
    ours.append(speed(lambda: Simulator(state).tally(1, range(RUNS))))
max(ours), max(bare)
`;

const pyodide = await loadPyodide();
for (const [inside, folder] of Object.entries(FOLDERS)) {
  pyodide.mountNodeFS(inside, fileURLToPath(new URL(folder, import.meta.url)));
}
const [ours, bare] = pyodide.runPython(TIMING).toJs();
const whole = (speed) => Math.round(speed).toLocaleString("en");
console.log(
  `${ours / bare >= TARGET ? "met   " : "MISSED"} simulation in Pyodide ${pyodide.version}: ${whole(ours)} runs/s` +
    ` against the bare loop's ${whole(bare)}; ratio ${(ours / bare).toFixed(2)}, target at least ${TARGET}`,
);
