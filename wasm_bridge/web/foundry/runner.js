// The tab that holds the lease: it alone runs Python and writes, one request at a time.
import { oneAtATime } from "../engine/queue.js";
import { LazyEngine } from "../panel/lazy-engine.js";
import { fault, messageOf, Refusal } from "../panel/words.js";
import { announceTurn, writeTurnsLeft } from "./adapter-turns.js";
import * as adapter from "./adapter.js";
import { idFor } from "./adapter-check.js";
import { activate, createNext, setClosed } from "./adapter-party.js";
import { createNpc } from "./adapter-tokens.js";
import * as cards from "./cards.js";
import { Fence } from "./fence.js";
import { callBriefly } from "./known.js";
import { tell } from "./notices.js";
import { Owed } from "./owed.js";
import { readRecord } from "./record.js";
import { lang } from "./settings.js";
import { settled, snapshotOf } from "./snapshot.js";

/** @import { Json, Lang } from "../panel/types.js" */
/** @typedef {{ id: string, gm: boolean, mode: import("./adapter.js").Mode, lang: Lang }} Sender */

const READ_ONLY = ["show", "preview", "setup", "export", "view", "markdown"];
/** Ops that need no snapshot, only the state. */
const PLAIN_OPS = ["forecast", "import", "describe", "ability", "check"];
/** Requests that Python is not the first to hear, and so cannot refuse a player. */
const GM_ONLY = [...PLAIN_OPS, "reset", "next_scene", "reopen"];
/** One to write, one to record that it is written, and two for what the writes set off. */
const MOST_PASSES = 4;
const RETRY_MS = [1000, 3000, 10_000];

/** This tab's user as a sender. @type {(mode?: Sender["mode"]) => Sender} */
export const myself = (mode = "public") => ({ ...adapter.me(), mode, lang: lang() });

/** This tab lost the lease while it worked. The request is left to the tab that has it. */
export class Superseded extends Error {}

export class Runner {
  engine = new LazyEngine();
  owed = new Owed();
  #inTurn = oneAtATime();
  /** Combats with a sync waiting in the queue. @type {Set<string>} */
  #awaitingSync = new Set();
  #failures = 0;
  /** The latest failures, for the diagnostics. @type {string[]} */
  errors = [];

  /** @param {import("./lease.js").Lease} lease */
  constructor(lease) {
    this.lease = lease;
    this.fence = new Fence(lease);
  }

  /**
   * @param {string} combatId
   * @param {Json} request
   * @param {Sender} sender
   */
  async handle(combatId, request, sender) {
    if (GM_ONLY.includes(request.kind) && !sender.gm) throw fault("gm_only");
    if (PLAIN_OPS.includes(request.kind)) {
      return this.#call({ ...request, op: request.kind, lang: sender.lang, state: readRecord(combatId)?.state });
    }
    if (request.kind === "markdown") request = { ...request, earlier: adapter.earlierLog(combatId) };
    if (READ_ONLY.includes(request.kind)) return (await this.#ask(combatId, request, sender)).result;
    if (request.kind === "reset") return this.#inTurn(() => this.#reset(combatId));
    if (request.kind === "next_scene") return this.#inTurn(() => this.#nextScene(combatId, sender));
    if (request.kind === "reopen") return this.#inTurn(async () => void (await setClosed(combatId, false)));
    return this.#inTurn(() => this.#play(combatId, request, sender));
  }

  /** Takes up whatever has changed, and makes whatever writes are still owed. @param {string} combatId */
  sync(combatId) {
    if (this.#awaitingSync.has(combatId)) return;
    this.#awaitingSync.add(combatId);
    this.#inTurn(async () => {
      this.#awaitingSync.delete(combatId);
      if (this.lease.held) await this.#catchUp(combatId);
    });
  }

  /** What was owed is now for the tab that has the lease to work out. */
  standDown() {
    this.engine.stop();
    this.owed.atEnd.clear();
    for (const combatId of this.owed.combats) this.owed.note(combatId, []);
  }

  /** The next set-up reads the sheets, so they cannot wait for dice. @param {string} combatId */
  async #reset(combatId) {
    await this.#write(combatId, this.owed.of(combatId), true).catch((error) => this.#retry(combatId, error));
    // A damaged record has nothing to pass on, and must still be forgotten.
    const { result = "{}" } = await this.#ask(combatId, { kind: "ways_out" }, myself()).catch(() => ({}));
    await adapter.updateCombat(combatId, { "flags.scuffle.ways_out": result });
    await adapter.forgetRecord(combatId);
    this.owed.note(combatId, []);
  }

  /**
   * Each step may be made again, so a second click, or one after a failure, ends in the same one combat.
   * @param {string} combatId
   * @param {Sender} sender
   */
  async #nextScene(combatId, sender) {
    await this.#catchUp(combatId, true);
    // The next fight is read from the sheets, and nothing writes for a closed one.
    if (this.owed.of(combatId).some(({ combatant }) => combatant))
      throw fault("write_failed", this.errors.at(-1) ?? "");
    const { result } = await this.#ask(combatId, { kind: "next_scene" }, sender);
    const nextId = await createNext(combatId, result).catch((error) => Promise.reject(fault("write_failed", error)));
    await setClosed(combatId, true);
    this.owed.atEnd.delete(combatId);
    this.owed.note(combatId, []);
    await activate(nextId);
    await this.#write(combatId, result.writes, true);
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
   * @returns {Promise<any>}
   */
  async #ask(combatId, request, { lang: language, ...sender }, dice) {
    const snapshot = snapshotOf(combatId);
    const reply = await callBriefly((brief) => this.#call(brief), {
      op: "foundry",
      lang: language,
      snapshot,
      sender,
      request,
      dice,
      card_id: idFor(combatId),
    });
    return { ...reply, basis: snapshot.record, combatants: snapshot.combatants };
  }

  /**
   * @param {string} combatId
   * @param {Json} request
   * @param {Sender} sender
   */
  async #play(combatId, request, sender) {
    if (this.fence.breached(combatId)) await this.#catchUp(combatId);
    await settled(combatId);
    const reply = await this.#askWithDice(combatId, request, sender);
    await this.#store(combatId, reply);
    // Writes that no record backs, such as a new NPC, are not retried: their failure is the sender's to see.
    if (!("record" in reply)) return void (await this.#write(combatId, reply.writes ?? [], true));
    // The command stands from here on, so its sender need not wait for the sheets.
    this.#inTurn(() => this.#catchUp(combatId));
  }

  /**
   * A sync may need dice too: the skull on a round's last fighter ends the round.
   * @type {(combatId: string, request: Json, sender: Sender) => Promise<Json>}
   */
  async #askWithDice(combatId, request, sender) {
    const dice = [];
    let reply;
    while ((reply = await this.#ask(combatId, request, sender, dice)).need_die)
      dice.push(await adapter.rollDie(sender.mode));
    return reply;
  }

  /**
   * The one write that makes a command happen.
   * @param {string} combatId
   * @param {Json} reply
   */
  async #store(combatId, reply) {
    const {
      record,
      tracker,
      turn_change: turnChange,
      basis,
      writes,
      notices = [],
      refusals = [],
      resolved = [],
    } = reply;
    if (!this.lease.held || this.fence.breached(combatId) || adapter.recordOf(combatId) !== basis)
      throw new Superseded();
    if (record || tracker) {
      const filed = Object.entries(reply.earlier ?? {}).map(([key, events]) => [`${adapter.EARLIER}.${key}`, events]);
      const changes = { ...tracker, ...(record && { [adapter.RECORD]: record }), ...Object.fromEntries(filed) };
      const options = { ...(turnChange && announceTurn(combatId, tracker, turnChange)), ...this.fence.tag(combatId) };
      const stored = adapter.updateCombat(combatId, { ...changes }, options);
      await stored.catch((error) => Promise.reject(fault("write_failed", error)));
      // If it came late, it is taken back. Either way, the request's id tells the next tab whether it has been played.
      if (!this.lease.held) throw new Superseded();
      this.fence.stored(combatId, changes);
      // Another module's hook can veto an update without a word.
      if (record && adapter.recordOf(combatId) === basis) throw fault("write_failed", "");
    }
    if (record !== undefined) {
      this.owed.note(combatId, [...this.owed.orphans(combatId), ...writes], reply.combatants);
      this.owed.atEnd.set(combatId, reply.at_end);
      adapter.forgetRefusals(reply.combatants, writes);
    }
    for (const notice of notices) tell({ texts: { [lang()]: notice } });
    for (const refusal of refusals) tell(refusal);
    for (const each of resolved) adapter.announce({ combatId, ...each });
  }

  /**
   * Resolves to the writes that were made. Cards go first, and the sheets are left for later while their dice roll.
   * @param {string} combatId
   * @param {Json[]} writes
   * @param {boolean} [now] Whatever the dice are doing.
   */
  async #write(combatId, writes, now = false) {
    /** @type {unknown[]} */
    const failures = [];
    const made = [];
    const cardsFirst = [...writes].sort((a, b) => Number(b.kind === "card") - Number(a.kind === "card"));
    for (const write of cardsFirst) {
      if (!this.lease.held) throw new Superseded();
      if (!now && write.combatant && this.owed.waitsForDice(combatId)) continue;
      // One sheet that cannot be written must not hold up the others.
      await this.#make(combatId, write).then(
        () => this.owed.strike(combatId, write),
        (error) => failures.push(error),
      );
      made.push(write);
    }
    if (failures.length) throw failures[0];
    return made;
  }

  /**
   * @param {string} combatId
   * @param {Json} write
   */
  async #make(combatId, write) {
    if (write.kind === "actor") return createNpc(combatId, write);
    if (write.kind === "turns") return writeTurnsLeft(combatId, write);
    if (write.kind !== "card") return adapter.writeCombatant(combatId, write, this.fence.tag(combatId, write));
    await cards.post(write);
    this.owed.watchDice(combatId, write.id, () => this.sync(combatId));
  }

  /**
   * @param {string} combatId
   * @param {boolean} [now] Whatever the dice are doing.
   */
  async #catchUp(combatId, now = false) {
    // First, or a token that is added again would be read from its old sheet. A failure here stops nothing else.
    const orphans = this.#write(combatId, this.owed.orphans(combatId), true);
    await orphans.catch(() => {});
    try {
      /** @type {Json[]} */
      let written = await this.fence.mend(combatId);
      for (let pass = 0; pass < MOST_PASSES && adapter.recordOf(combatId); pass++) {
        await settled(combatId);
        const reply = await this.#askWithDice(combatId, { kind: "sync", written }, myself());
        await this.#store(combatId, reply);
        written = await this.#write(combatId, reply.writes ?? [], now);
        if (!written.length) break;
      }
      await orphans;
      this.#failures = 0;
    } catch (error) {
      const ended =
        Object(error).code === "no_combat" || (!adapter.recordOf(combatId) && !this.owed.of(combatId).length);
      if (this.lease.held && !ended && !(error instanceof Superseded)) this.#retry(combatId, error);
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
    // Made much later, these could undo an edit by hand.
    else for (const write of this.owed.orphans(combatId)) this.owed.strike(combatId, write);
  }
}
