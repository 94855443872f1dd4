// Runs the check of this Foundry, keeps its report, and deletes what it made.
import { fault, messageOf } from "../../panel/words.js";
import * as stage from "../adapter/check.js";
import * as adapter from "../adapter/foundry.js";
import { trackerOf } from "../adapter/turns.js";
import * as lease from "../running/lease.js";
import * as runner from "../running/runner.js";
import { keep, recall } from "../running/tab-memory.js";
import { currentSettings } from "../settings.js";
import { ask, NEEDED, OTHERS } from "./steps.js";

/** @typedef {{ step: string, outcome: "waiting" | "running" | "passed" | "failed" | "skipped", cause?: string }} Line */

/** The first request may have the engine to download. */
const STEP_LIMIT_MS = 120_000;
const TIDY_LIMIT_MS = 15_000;

export let isRunning = false;
/** Whether the report is in the window. It stays in the diagnostics. */
export let isShown = false;
/** Whether this tab might hold the lease, and whether it did, when it last looked for leftovers. */
let standing = "";
let onProgress = () => {};

/** @returns {Line[]} */
export const report = () => recall("check") ?? [];

/** @type {(work: Promise<unknown>, limit: number) => Promise<unknown>} */
const within = (work, limit) =>
  Promise.race([work, adapter.pause(limit).then(() => Promise.reject(fault("check_silent")))]);

/** Only a reload leaves a report unfinished. @param {() => void} draw */
export function begin(draw) {
  onProgress = draw;
  for (const { step, outcome } of report()) {
    if (outcome === "running") mark(step, "failed", adapter.t("ui.check.reloaded"));
    if (outcome === "waiting") mark(step, "skipped");
  }
}

export function dismiss() {
  isShown = false;
  onProgress();
}

export function run() {
  alone(async () => {
    if (!(await lease.claim())) throw fault("check_elsewhere");
    await sweep();
    const steps = Object.entries({ ...NEEDED, ...OTHERS });
    keep(
      "check",
      [...steps, ["tidy"]].map(([step]) => ({ step, outcome: "waiting" })),
    );
    let stopped = false;
    for (const [step, work] of steps) {
      if (stopped) mark(step, "skipped");
      else stopped = !(await attempt(step, work)) && (step in NEEDED || !lease.held());
    }
    await attempt("tidy", sweep);
  });
}

/** A tab that comes to run fights deletes whatever an interrupted check has left, and says so in its report. */
export function tidy() {
  const before = standing;
  standing = `${lease.mayHold()} ${lease.held()}`;
  if (standing === before || !lease.mayHold()) return;
  if (isShown || stage.leftovers().length) alone(async () => (await lease.claim()) && attempt("tidy", sweep));
}

/** @param {() => Promise<unknown>} work */
async function alone(work) {
  if (isRunning) return;
  isRunning = true;
  const endShelter = stage.shelter();
  await work().catch(adapter.notifyOf);
  endShelter();
  isRunning = false;
  onProgress();
}

/** @type {(step: string, outcome: Line["outcome"], cause?: string) => void} */
function mark(step, outcome, cause) {
  const lines = report().map((line) => (line.step === step ? { step, outcome, cause } : line));
  keep("check", lines);
  isShown = lines.length > 0;
  onProgress();
}

/** Resolves to whether the step passed. @type {(step: string, work: () => Promise<unknown>) => Promise<boolean>} */
async function attempt(step, work) {
  const earlier = runner.errors;
  mark(step, "running");
  try {
    await within(work(), STEP_LIMIT_MS);
    mark(step, "passed");
    return true;
  } catch (error) {
    // A sheet is written after its command has returned, so why it was not is known only to the runner.
    const behind = runner.errors === earlier ? [] : runner.errors.slice(-1);
    mark(step, "failed", [messageOf(adapter.lang(), error), ...behind].join(" "));
    return false;
  }
}

async function sweep() {
  // This waits its turn behind any write in flight, and then nothing more is owed.
  if (adapter.recordOf(stage.COMBAT)) await within(ask({ kind: "reset" }), TIDY_LIMIT_MS).catch(() => {});
  let cause = "";
  for (let pass = 0; pass < 2; pass++) {
    for (const made of stage.leftovers()) {
      await within(made.delete(), TIDY_LIMIT_MS).catch((error) => (cause = messageOf(adapter.lang(), error)));
    }
  }
  const names = stage.leftovers().map(({ name, uuid }) => name || uuid);
  if (!names.length) return;
  const left = new Error(adapter.t("ui.check.left", { names: names.join(", "), cause }));
  adapter.notifyOf(left);
  throw left;
}

export function diagnostics() {
  const combatId = adapter.viewedCombat();
  const { type, round } = combatId ? trackerOf(combatId) : Object();
  const found = {
    ...adapter.versions(),
    browser: navigator.userAgent,
    secureContext: isSecureContext,
    moduleOnPageOrigin: new URL(import.meta.url).origin === location.origin,
    user: { gm: adapter.me().gm, activeGm: lease.mayHold(), holdsLease: lease.held() },
    engineStarted: Boolean(runner.engine.started),
    gmOnline: Boolean(adapter.activeGm()),
    combat: combatId && { type, round, recordLength: adapter.recordOf(combatId)?.length ?? 0 },
    settings: currentSettings(),
    errors: runner.errors,
    check: report(),
  };
  return JSON.stringify(found, null, 2);
}
