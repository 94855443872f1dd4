// The tab that holds the lease: it alone runs Python and writes, one request at a time.
import { oneAtATime } from "../engine/queue.js";
import { LazyEngine } from "../panel/lazy-engine.js";
import { fault, messageOf, Refusal } from "../panel/words.js";
import * as adapter from "./adapter.js";
import * as cards from "./cards.js";
import { readRecord } from "./record.js";
import { lang } from "./settings.js";
import { settled, snapshotOf } from "./snapshot.js";

/** @import { Json, Lang } from "../panel/types.js" */
/** @typedef {{ id: string, gm: boolean, mode: import("./adapter.js").Mode, lang: Lang }} Sender */

const READ_ONLY = ["show", "preview", "setup", "export", "view"];
/** Ops that need no snapshot, only the state. */
const PLAIN_OPS = ["forecast", "import", "ability", "check"];
/** One for the cards, one for the sheets, one to record that they are written, and one to spare. */
const MOST_PASSES = 4;
const RETRY_MS = [1000, 3000, 10_000];

/** This tab's user as a sender. @type {(mode?: Sender["mode"]) => Sender} */
export const myself = (mode = "public") => ({ ...adapter.me(), mode, lang: lang() });

/** This tab lost the lease while it worked. The request is left to the tab that has it. */
export class Superseded extends Error {}

export class Runner {
  engine = new LazyEngine();
  #inTurn = oneAtATime();
  /** Combats with a sync waiting in the queue. @type {Set<string>} */
  #awaitingSync = new Set();
  #failures = 0;
  /** The latest failures, for the diagnostics. @type {string[]} */
  errors = [];

  /** @param {import("./lease.js").Lease} lease */
  constructor(lease) {
    this.lease = lease;
  }

  /**
   * @param {string} combatId
   * @param {Json} request
   * @param {Sender} sender
   */
  async handle(combatId, request, sender) {
    if ([...PLAIN_OPS, "reset"].includes(request.kind) && !sender.gm) throw fault("gm_only");
    if (PLAIN_OPS.includes(request.kind)) {
      return this.#call({ ...request, op: request.kind, lang: sender.lang, state: readRecord(combatId)?.state });
    }
    if (READ_ONLY.includes(request.kind)) return (await this.#ask(combatId, request, sender)).result;
    if (request.kind === "reset") return this.#inTurn(async () => void (await adapter.forgetRecord(combatId)));
    return this.#inTurn(() => this.#play(combatId, request, sender));
  }

  /** Takes up whatever has changed, and makes whatever writes are still owed. @param {string} combatId */
  sync(combatId) {
    if (this.#awaitingSync.has(combatId)) return;
    this.#awaitingSync.add(combatId);
    this.#inTurn(async () => {
      this.#awaitingSync.delete(combatId);
      if (this.lease.held && adapter.recordOf(combatId)) await this.#catchUp(combatId);
    });
  }

  /** @param {Json} request */
  async #call(request) {
    if (!this.lease.held) throw new Superseded();
    try {
      return await this.engine.call(request);
    } catch (error) {
      throw this.lease.held ? error : new Superseded();
    }
  }

  /**
   * @param {string} combatId
   * @param {Json} request
   * @param {Sender} sender
   * @param {Json[]} [dice]
   */
  async #ask(combatId, request, { lang: language, ...sender }, dice) {
    const snapshot = snapshotOf(combatId);
    const reply = await this.#call({
      op: "foundry",
      lang: language,
      snapshot,
      sender,
      request,
      dice,
      card_id: adapter.randomId(),
    });
    return { ...reply, basis: snapshot.record };
  }

  /**
   * @param {string} combatId
   * @param {Json} request
   * @param {Sender} sender
   */
  async #play(combatId, request, sender) {
    await settled(combatId);
    const dice = [];
    let reply;
    while ((reply = await this.#ask(combatId, request, sender, dice)).need_die)
      dice.push(await adapter.rollDie(sender.mode));
    await this.#store(combatId, reply);
    // Writes that no record backs, such as a new NPC, are not retried: their failure is the sender's to see.
    if (!("record" in reply)) return this.#write(combatId, reply.writes ?? []);
    // The command stands from here on, so its sender need not wait for the sheets.
    this.#inTurn(() => this.#catchUp(combatId));
  }

  /**
   * The one write that makes a command happen.
   * @param {string} combatId
   * @param {Json} reply
   */
  async #store(combatId, { record, tracker, basis, notices = [], resolved = [] }) {
    if (!this.lease.held || adapter.recordOf(combatId) !== basis) throw new Superseded();
    if (record || tracker) {
      const stored = adapter.updateCombat(combatId, { ...tracker, ...(record && { "flags.scuffle.fight": record }) });
      await stored.catch((error) => Promise.reject(fault("write_failed", error)));
      // Another module's hook can veto an update without a word.
      if (record && adapter.recordOf(combatId) === basis) throw fault("write_failed", "");
    }
    for (const notice of notices) adapter.notify(notice);
    for (const each of resolved) adapter.announce({ combatId, ...each });
  }

  /**
   * @param {string} combatId
   * @param {Json[]} writes
   */
  async #write(combatId, writes) {
    /** @type {unknown[]} */
    const failures = [];
    for (const write of writes) {
      if (!this.lease.held) throw new Superseded();
      const making =
        write.kind === "card"
          ? cards.post(write)
          : write.kind === "actor"
            ? adapter.createNpc(combatId, write)
            : adapter.writeCombatant(combatId, write);
      // One sheet that cannot be written must not hold up the others.
      await making.catch((error) => failures.push(error));
    }
    if (failures.length) throw failures[0];
  }

  /** @param {string} combatId */
  async #catchUp(combatId) {
    try {
      /** @type {Json[]} */
      let written = [];
      for (let pass = 0; pass < MOST_PASSES; pass++) {
        await settled(combatId);
        const reply = await this.#ask(combatId, { kind: "sync", written }, myself());
        await this.#store(combatId, reply);
        /** @type {Json[]} */
        const writes = reply.writes ?? [];
        if (!writes.length) break;
        // Cards go first and alone: 3D dice take seconds, and a sheet may be edited meanwhile.
        const posts = writes.filter(({ kind }) => kind === "card");
        written = posts.length && !this.#failures ? posts : writes;
        await this.#write(combatId, written);
      }
      this.#failures = 0;
    } catch (error) {
      if (!(error instanceof Superseded) && adapter.recordOf(combatId)) this.#retry(combatId, error);
    }
  }

  /**
   * @param {string} combatId
   * @param {unknown} error
   */
  #retry(combatId, error) {
    const cause = messageOf(lang(), error);
    this.errors = [...this.errors.slice(-9), cause];
    if (!this.#failures)
      adapter.notify(error instanceof Refusal ? cause : messageOf(lang(), fault("sheets_behind", cause)), "error");
    const delay = RETRY_MS[this.#failures++];
    if (delay) setTimeout(() => this.sync(combatId), delay);
  }
}
