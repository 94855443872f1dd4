// `make bench-web`: each figure beside its baseline, from one run.
// To run only some parts, name them: `node tests/web/bench.js phones`.
import { readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { timeClicks } from "./bench-clicks.js";
import { timePhones } from "./bench-phones.js";
import { timeStarts } from "./bench-start.js";
import { timeSteps } from "./bench-steps.js";
import { launchBrowser } from "./support/browser.js";
import { inProject } from "./support/project.js";

const STARTS = 7;
const COMMANDS = 5000;
const SAMPLES = 200;
// Past the 100 commands of undo that a Combat keeps.
const FOUNDRY_COMMANDS = 300;
const CLICKS = 15;
const PHONES = 8;
const PHONE_ROUNDS = 2;
const FRAME = 1000 / 60;
const STOCK = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const median = (values) => percentile(values, 0.5);
const size = (folder, names) => names.reduce((sum, name) => sum + statSync(inProject(`${folder}/${name}`)).size, 0);
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const kb = (bytes) => `${(bytes / 1000).toFixed(0)} KB`;
const mb = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

const report = (met, text) => console.log(`${met ? "met   " : "MISSED"} ${text}`);

function compare(what, ours, baseline, unit, atMost) {
  const ratio = ours / baseline;
  const figures = `${unit(ours)} against ${unit(baseline)}; ratio ${ratio.toFixed(2)}`;
  report(ratio <= atMost, `${what}: ${figures}, target at most ${atMost}`);
}

const PARTS = {
  async start(browser) {
    const { ours, stock } = await timeStarts(browser, STARTS);
    compare(`first reply, against stock Pyodide's start (medians of ${STARTS})`, median(ours), median(stock), ms, 0.5);

    const runtime = readdirSync(inProject("dist/table/runtime")).map((name) => `runtime/${name}`);
    const bytes = size("dist/table", ["engine.js", ...runtime]);
    const stockBytes = size("node_modules/pyodide", STOCK);
    report(bytes <= 14e6, `engine's size, against stock: ${mb(bytes)} against ${mb(stockBytes)}; target at most 14 MB`);
  },

  async steps(browser) {
    const { times, heap } = await timeSteps(browser, COMMANDS, SAMPLES);
    const [usual, slow] = [median(times.all), percentile(times.all, 0.95)];
    report(
      usual < FRAME,
      `a command's round trip: median ${ms(usual)}, 95th percentile ${ms(slow)}; target under ${ms(FRAME)}`,
    );
    // A tenth is allowed for noise, and for longer numbers in the state.
    compare(
      `last ${SAMPLES} of ${COMMANDS} commands, against the first`,
      median(times.late),
      median(times.early),
      ms,
      1.1,
    );
    compare(`WebAssembly memory after ${COMMANDS} commands, against ${SAMPLES}`, heap[1], heap[0], mb, 1);
  },

  async clicks(browser) {
    const clicks = await timeClicks(browser, FOUNDRY_COMMANDS, CLICKS);
    const [page, early, late] = [clicks.page, clicks.early, clicks.late].map(median);
    compare("click to updated panel in Foundry's stand-in, against the page", late, page, ms, 3);
    compare(`in Foundry, last ${CLICKS} of ${FOUNDRY_COMMANDS} commands, against the first`, late, early, ms, 1.2);
  },

  async phones(browser) {
    const phones = await timePhones(browser, PHONES, PHONE_ROUNDS);
    report(
      phones.unpacked <= 300e3 && !phones.hasEngine,
      `a phone's download: ${kb(phones.sent)}, or ${kb(phones.unpacked)} unpacked; target at most 300 KB and no engine`,
    );
    compare(
      `a tap to the last screen with ${PHONES} phones, against the GM's click`,
      median(phones.taps),
      median(phones.clicks),
      ms,
      3,
    );
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const browser = await launchBrowser({ timed: true });
try {
  console.log(`Chromium ${browser.version()}, ${process.arch}, ${availableParallelism()} cores`);
  for (const name of wanted) await PARTS[name](browser);
} finally {
  await browser.close();
}
