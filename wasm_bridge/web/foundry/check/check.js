// Runs the check of this Foundry, keeps its report, and deletes what it made.
import { fault, messageOf, say } from "../../panel/words.js";
import * as stage from "../adapter/check.js";
import * as adapter from "../adapter/foundry.js";
import { stepsOf } from "./steps.js";
import { tabMemory } from "../running/tab-memory.js";
import { myself, Runner } from "../running/runner.js";
import { lang } from "../settings.js";

/** @import { Json } from "../../panel/types.js" */
/** @typedef {{ step: string, outcome: "waiting" | "running" | "passed" | "failed" | "skipped", cause?: string }} Line */

/** The first request may have the engine to download. */
const STEP_LIMIT_MS = 120_000;
const TIDY_LIMIT_MS = 15_000;
const TIDY = "tidy";

/** @type {<T>(work: Promise<T>, limit: number) => Promise<T>} */
const within = (work, limit) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(fault("check_silent")), limit);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

export class Check {
  running = false;
  /** Whether the report is out of the window. It stays in the diagnostics. */
  dismissed = true;
  #kept = tabMemory("check");
  /** @type {Promise<void> | null} */
  #tidying = null;
  /** A deletion that Foundry refuses is tried again at the next check or reload, and not at every change. */
  #refused = false;

  /**
   * @param {import("../running/lease.js").Lease} lease
   * @param {Runner} runner
   * @param {() => void} onProgress
   */
  constructor(lease, runner, onProgress) {
    this.lease = lease;
    this.runner = runner;
    this.onProgress = onProgress;
    // Only a reload leaves a report unfinished.
    for (const { step, outcome } of this.report ?? []) {
      if (outcome === "running" && step !== TIDY) this.#mark(step, "failed", "reloaded");
      if (outcome === "waiting" && step !== TIDY) this.#mark(step, "skipped");
    }
  }

  get report() {
    return /** @type {Line[] | null} */ (this.#kept.read());
  }

  dismiss() {
    this.dismissed = true;
    this.onProgress();
  }

  async run() {
    if (this.running) return;
    this.running = true;
    const endShelter = stage.shelter();
    try {
      if (!(await this.lease.claim())) throw fault("check_elsewhere");
      await this.#sweep();
      const steps = stepsOf({ ask: (request) => this.#ask(request), askAfresh: (request) => this.#askAfresh(request) });
      this.#kept.write([...steps.map(({ name }) => name), TIDY].map((step) => ({ step, outcome: "waiting" })));
      let stopped = false;
      for (const { name, needed, run } of steps) {
        if (stopped) this.#mark(name, "skipped");
        else stopped = !(await this.#step(name, run)) && (needed || !this.lease.held);
      }
      await this.#step(TIDY, () => this.#sweep());
    } finally {
      endShelter();
      this.running = false;
      this.onProgress();
    }
  }

  /**
   * Deletes whatever an interrupted check has left, in whichever tab runs fights now.
   * @param {boolean} [onLoad]
   */
  tidy(onLoad = false) {
    if (this.running || this.#tidying || this.#refused || !this.lease.mayHold) return;
    const unfinished = onLoad && ["waiting", "running"].includes(this.report?.at(-1)?.outcome ?? "");
    if (!unfinished && !stage.leftovers(onLoad).length) return;
    this.lease
      .claim()
      .then((held) => held && !this.running && this.#step(TIDY, () => this.#sweep()))
      .catch((error) => adapter.notify(messageOf(lang(), error), "error"));
  }

  /** Blind, so that no die waits to be typed in. @type {(request: Json, runner?: Runner) => Promise<any>} */
  #ask(request, runner = this.runner) {
    if (!this.lease.held) return Promise.reject(fault("check_elsewhere"));
    return runner.handle(stage.COMBAT, { id: adapter.randomId(), ...request }, myself("blind"));
  }

  /** @param {Json} request */
  #askAfresh(request) {
    const fresh = new Runner(this.lease);
    return this.#ask(request, fresh).finally(() => fresh.engine.stop());
  }

  /** @type {(step: string, outcome: Line["outcome"], cause?: string) => void} */
  #mark(step, outcome, cause) {
    this.#kept.write(this.report?.map((line) => (line.step === step ? { step, outcome, cause } : line)) ?? null);
    this.dismissed = false;
    this.onProgress();
  }

  /** Resolves to whether it passed. @type {(name: string, run: () => Promise<unknown>) => Promise<boolean>} */
  async #step(name, run) {
    const earlier = this.runner.errors;
    this.#mark(name, "running");
    try {
      await within(run(), STEP_LIMIT_MS);
      this.#mark(name, "passed");
      return true;
    } catch (error) {
      // A sheet is written after its command has returned, so why it was not is known only to the runner.
      const behind = this.runner.errors === earlier ? [] : this.runner.errors.slice(-1);
      this.#mark(name, "failed", [messageOf(lang(), error), ...behind].join(" "));
      return false;
    }
  }

  #sweep() {
    return (this.#tidying ??= this.#deleteAll().finally(() => (this.#tidying = null)));
  }

  async #deleteAll() {
    // This waits its turn behind any write in flight, and then nothing more is owed.
    if (adapter.recordOf(stage.COMBAT)) await within(this.#ask({ kind: "reset" }), TIDY_LIMIT_MS).catch(() => {});
    let cause = "";
    for (let pass = 0; pass < 2; pass++) {
      for (const made of stage.leftovers(true)) {
        await within(made.delete(), TIDY_LIMIT_MS).catch((error) => (cause = messageOf(lang(), error)));
      }
    }
    const names = stage.leftovers(true).map(({ name, uuid }) => name || uuid);
    this.#refused = names.length > 0;
    if (!this.#refused) return;
    const told = say(lang(), "ui.check.left", { names: names.join(", "), cause });
    adapter.notify(told, "error");
    throw fault("check_failed", told);
  }
}
