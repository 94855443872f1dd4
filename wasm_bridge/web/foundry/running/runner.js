// The tab that holds the lease: it alone runs Python and writes, one request at a time.
// See docs/development/foundry-sync.md.
import { oneAtATime } from "../../engine/queue.js";
import { LazyEngine } from "../../panel/lazy-engine.js";
import { fault, messageOf, Refusal } from "../../panel/words.js";
import { diceLanded, postCard, rollDie } from "../adapter/chat.js";
import { idFor } from "../adapter/check.js";
import { forgetCrossings } from "../adapter/crossings.js";
import * as adapter from "../adapter/foundry.js";
import { activate, createNext, setClosed } from "../adapter/party.js";
import { forgetRefusals, writeDocument } from "../adapter/sheets.js";
import { createNpc, restoreCombatant } from "../adapter/tokens.js";
import { announceTurn, trackerChanges, writeTurnsLeft } from "../adapter/turns.js";
import { lang } from "../settings.js";
import { Fence } from "./fence.js";
import { tell } from "./notices.js";
import { readRecord } from "./record.js";
import { settled, snapshotOf } from "./snapshot.js";

/** @import { Json, Lang } from "../../panel/types.js" */
/** @typedef {{ id: string, gm: boolean, name: string, mode: adapter.Mode, lang: Lang }} Sender */

const READ_ONLY = ["show", "preview", "spends", "setup", "export", "view", "markdown"];
/** Ops that need no snapshot, only the state. */
const PLAIN_OPS = ["forecast", "import", "describe", "ability", "check", "powers"];
/** Requests that Python is not the first to hear, and so cannot refuse a player. */
const GM_ONLY = [...PLAIN_OPS, "reset", "next_scene", "reopen", "end"];
/** One to write, one to record that it is written, and the rest for what the writes set off. */
const MOST_PASSES = 5;
const RETRY_MS = [1000, 3000, 10_000];

/** @returns {Promise<unknown>} */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** This tab's user as a sender. @type {(mode?: Sender["mode"]) => Sender} */
export const myself = (mode = "public") => ({ ...adapter.me(), mode, lang: lang() });

/** This tab lost the lease while it worked. The request is left to the tab that has it. */
export class Superseded extends Error {}

export class Runner {
  engine = new LazyEngine();
  #inTurn = oneAtATime();
  /** Combats with a sync waiting in the queue. @type {Set<string>} */
  #awaitingSync = new Set();
  /** The cards whose 3D dice are in the air. @type {Set<{ combatId: string }>} */
  #rolling = new Set();
  /** The latest request for a screen. @type {Promise<unknown>} */
  #showing = Promise.resolve();
  #failures = 0;
  /** The latest failures, for the diagnostics. @type {string[]} */
  errors = [];

  /** @param {import("./lease.js").Lease} lease */
  constructor(lease) {
    this.lease = lease;
    this.fence = new Fence(lease);
  }

  /** @type {(combatId: string, request: Json, sender: Sender) => Promise<any>} */
  async handle(combatId, request, sender) {
    if (GM_ONLY.includes(request.kind) && !sender.gm) throw fault("gm_only");
    if (PLAIN_OPS.includes(request.kind)) {
      return this.#call({ ...request, op: request.kind, lang: sender.lang, state: readRecord(combatId)?.state });
    }
    if (READ_ONLY.includes(request.kind)) {
      const asked = this.#ask(combatId, request, sender);
      if (request.kind === "show") this.#showing = asked.catch(() => {});
      return (await asked).result;
    }
    if (request.kind === "reset") return this.#inTurn(() => this.#reset(combatId));
    if (request.kind === "next_scene") return this.#inTurn(() => this.#nextScene(combatId, sender));
    if (request.kind === "reopen") return this.#inTurn(async () => void (await setClosed(combatId, false)));
    return new Promise((stored, refused) =>
      this.#inTurn(() => this.#play(combatId, request, sender, stored).then(stored, refused)),
    );
  }

  /** Takes up whatever has changed, and makes whatever writes are still due. @param {string} combatId */
  sync(combatId) {
    if (this.#awaitingSync.has(combatId)) return;
    this.#awaitingSync.add(combatId);
    this.#inTurn(async () => {
      this.#awaitingSync.delete(combatId);
      if (this.lease.held) await this.#catchUp(combatId).catch((error) => this.#retry(combatId, error));
    });
  }

  /** @type {(combatId: string, request: Json, sender: Sender, onStored: (_: void) => void) => Promise<void>} */
  async #play(combatId, request, sender, onStored) {
    await this.fence.mend(combatId);
    const reply = await this.#decide(combatId, request, sender);
    // Writes that no record backs, such as a new NPC, are not retried: their failure is the sender's to see.
    if (!("record" in reply)) return void (await this.#write(combatId, reply.writes ?? []));
    // The command stands from here on, so its sender need not wait for the sheets.
    onStored();
    // The GM's window is drawn first. A task is queued behind that, and unlike a timer is not slowed in a hidden tab.
    await this.#showing.then(nextTask);
    await this.#catchUp(combatId, reply.writes).catch((error) => this.#retry(combatId, error));
  }

  /**
   * Writes and syncs by turns, until nothing is due but what waits for dice.
   * @param {string} combatId
   * @param {Json[]} [due] The writes of a reply that has just been stored.
   */
  async #catchUp(combatId, due) {
    for (let pass = 0; pass < MOST_PASSES && adapter.recordOf(combatId); pass++) {
      await this.fence.mend(combatId);
      const writes = (pass ? null : due) ?? (await this.#decide(combatId, { kind: "sync" }, myself())).writes;
      if (!(await this.#write(combatId, writes ?? []))) break;
    }
    this.#failures = 0;
  }

  /** Before a step after which this fight no longer writes to its sheets. @param {string} combatId */
  #catchUpAtOnce(combatId) {
    for (const card of this.#rolling) if (card.combatId === combatId) this.#rolling.delete(card);
    return this.#catchUp(combatId);
  }

  /** A damaged record has nothing to pass on, and must still be forgotten. @param {string} combatId */
  async #reset(combatId) {
    await this.#catchUpAtOnce(combatId).catch((error) => error instanceof Refusal || this.#retry(combatId, error));
    const { result = "{}" } = await this.#ask(combatId, { kind: "ways_out" }, myself()).catch(() => ({}));
    await adapter.forgetFight(combatId, result);
  }

  /**
   * Each step may be made again, so a second click, or one after a failure, ends in the same one combat.
   * @type {(combatId: string, sender: Sender) => Promise<void>}
   */
  async #nextScene(combatId, sender) {
    const failed = (/** @type {unknown} */ error) => Promise.reject(fault("write_failed", error));
    await this.#catchUpAtOnce(combatId).catch(failed);
    const { result } = await this.#ask(combatId, { kind: "next_scene" }, sender);
    const nextId = await createNext(combatId, result).catch(failed);
    await setClosed(combatId, true);
    await activate(nextId);
    await this.#write(combatId, result.writes);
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

  /** @type {(combatId: string, request: Json, sender: Sender, dice?: Json[]) => Promise<any>} */
  async #ask(combatId, request, { lang: language, ...sender }, dice) {
    const snapshot = snapshotOf(combatId, request);
    const envelope = { op: "foundry", lang: language, snapshot, sender, request, dice, stem: idFor(combatId) };
    return { ...(await this.#call(envelope)), snapshot };
  }

  /**
   * Asks Python, with as many dice as it needs, and stores its reply. A sync may need dice too: the skull on a round's
   * last fighter ends the round.
   * @type {(combatId: string, request: Json, sender: Sender) => Promise<Json>}
   */
  async #decide(combatId, request, sender) {
    await settled(combatId);
    const dice = [];
    let reply;
    while ((reply = await this.#ask(combatId, request, sender, dice)).need_die) dice.push(await rollDie(sender.mode));
    if ("record" in reply) await this.#store(combatId, reply);
    forgetCrossings(reply.snapshot);
    if (!("record" in reply)) return reply;
    forgetRefusals(reply.snapshot.combatants, reply.writes);
    for (const notice of reply.notices) tell({ texts: { [lang()]: notice } });
    for (const refusal of reply.refusals) tell(refusal);
    for (const each of reply.resolved) adapter.announce({ combatId, ...each });
    return reply;
  }

  /** The one write that makes a command happen. @type {(combatId: string, reply: Json) => Promise<void>} */
  async #store(combatId, { record, pages, tracker, turn_change: turnChange, snapshot }) {
    const isStale = this.fence.breached(combatId) || adapter.recordOf(combatId) !== snapshot.record;
    if (!this.lease.held || isStale) throw new Superseded();
    if (!record && !tracker) return;
    const turn = tracker && trackerChanges(combatId, tracker);
    const changes = { ...turn, ...(record && { flags: { scuffle: { fight: record, pages } } }) };
    const options = { ...(turnChange && announceTurn(combatId, turn, turnChange)), ...this.fence.tag };
    await adapter
      .updateCombat(combatId, changes, options)
      .catch((error) => Promise.reject(fault("write_failed", error)));
    // If it came late, it is taken back. Either way, the request's id tells the next tab whether it has been played.
    if (!this.lease.held) throw new Superseded();
    // Another module's hook can veto an update without a word.
    if (record && adapter.recordOf(combatId) === snapshot.record) throw fault("write_failed", "");
  }

  /**
   * Resolves to whether any write was made. While a card's 3D dice roll, no sheet may give its result away.
   * @type {(combatId: string, writes: Json[]) => Promise<boolean>}
   */
  async #write(combatId, writes) {
    /** @type {unknown[]} */
    const failures = [];
    let made = false;
    for (const write of writes) {
      if (!this.lease.held) throw new Superseded();
      const isRolling = [...this.#rolling].some((card) => card.combatId === combatId);
      if (isRolling && adapter.presentIn(combatId).some(({ id }) => id === write.combatant)) continue;
      // One sheet that cannot be written must not hold up the others.
      await this.#make(combatId, write).catch((error) => failures.push(error));
      made = true;
    }
    if (failures.length) throw failures[0];
    return made;
  }

  /** @type {(combatId: string, write: Json) => Promise<unknown>} */
  async #make(combatId, write) {
    if (write.kind === "actor") return createNpc(combatId, write);
    if (write.kind === "combatant") return restoreCombatant(combatId, write);
    if (write.kind === "turns") return writeTurnsLeft(combatId, write);
    if (write.kind !== "card") return writeDocument(write);
    await postCard(combatId, write, write.texts[`players.${lang()}`]);
    const [card, landing] = [{ combatId }, diceLanded(write.id)];
    if (landing) this.#rolling.add(card);
    return void landing?.then(() => this.#rolling.delete(card) && this.sync(combatId));
  }

  /** @type {(combatId: string, error: unknown) => void} */
  #retry(combatId, error) {
    if (!this.lease.held || !adapter.recordOf(combatId) || error instanceof Superseded) return;
    const cause = messageOf(lang(), error);
    this.errors = [...this.errors.slice(-9), cause];
    if (!this.#failures)
      adapter.notify(error instanceof Refusal ? cause : messageOf(lang(), fault("sheets_behind", cause)), "error");
    const delay = RETRY_MS[this.#failures++];
    if (delay) setTimeout(() => this.sync(combatId), delay);
  }
}
