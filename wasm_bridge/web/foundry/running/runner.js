// The tab that holds the lease: it alone runs Python and writes, one request at a time.
// See docs/development/foundry-sync.md.
import { oneAtATime } from "../../engine/queue.js";
import { LazyEngine } from "../../panel/lazy-engine.js";
import { fault, messageOf, Refusal } from "../../panel/words.js";
import { diceLanded, postCard, rollDie } from "../adapter/chat.js";
import { forgetCrossings } from "../adapter/crossings.js";
import * as adapter from "../adapter/foundry.js";
import { goOnToNext, setClosed } from "../adapter/party.js";
import { forgetRefusals, writeDocument } from "../adapter/sheets.js";
import { createNpc, restoreCombatant } from "../adapter/tokens.js";
import { announceTurn, settled, trackerChanges, writeTurnsLeft } from "../adapter/turns.js";
import * as fence from "./fence.js";
import * as lease from "./lease.js";
import { tell } from "./notices.js";
import { readRecord } from "./record.js";
import { envelopeOf } from "./snapshot.js";

const READ_ONLY = ["show", "preview", "spends", "setup", "export", "view", "markdown"];
/** Ops that need no snapshot, only the state. */
const PLAIN_OPS = ["forecast", "import", "describe", "ability", "check", "powers"];
/** Requests that Python is not the first to hear, and so cannot refuse a player. */
const GM_ONLY = [...PLAIN_OPS, "reset", "next_scene", "reopen", "end"];
/** One to write, one to record that it is written, and the rest for what the writes set off. */
const MOST_PASSES = 5;
const RETRY_MS = [1000, 3000, 10_000];

/** This tab lost the lease while it worked. The request is left to the tab that has it. */
export class Superseded extends Error {}

export const engine = new LazyEngine();
/** The latest failures, for the diagnostics. @type {string[]} */
export let errors = [];
const inTurn = oneAtATime();
/** Combats with a sync waiting in the queue. @type {Set<string>} */
const awaitingSync = new Set();
/** The cards whose 3D dice are in the air. @type {Set<{ combatId: string }>} */
const rolling = new Set();
/** The latest request for a screen. @type {Promise<unknown>} */
let showing = Promise.resolve();
let failures = 0;

const writeFailed = (/** @type {unknown} */ error) => Promise.reject(fault("write_failed", error));

/** Unlike a timer, this is not slowed in a hidden tab. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** @type {(combatId: string, request: Json, sender: Sender) => Promise<any>} */
export async function handle(combatId, request, sender) {
  const { kind } = request;
  if (GM_ONLY.includes(kind) && !sender.gm) throw fault("gm_only");
  if (PLAIN_OPS.includes(kind))
    return call({ ...request, op: kind, lang: sender.lang, state: readRecord(combatId)?.state });
  if (READ_ONLY.includes(kind)) {
    const asked = call(envelopeOf(combatId, request, sender));
    if (kind === "show") showing = asked.catch(() => {});
    return (await asked).result;
  }
  if (kind === "reset") return inTurn(() => reset(combatId));
  if (kind === "next_scene") return inTurn(() => nextScene(combatId, sender));
  if (kind === "reopen") return inTurn(() => setClosed(combatId, false));
  return new Promise((stored, refused) => inTurn(() => play(combatId, request, sender, stored).then(stored, refused)));
}

/** Takes up whatever has changed, and makes whatever writes are still due. @param {string} combatId */
export function sync(combatId) {
  if (awaitingSync.has(combatId)) return;
  awaitingSync.add(combatId);
  inTurn(async () => {
    awaitingSync.delete(combatId);
    if (lease.held()) await catchUp(combatId).catch((error) => retry(combatId, error));
  });
}

/** @type {(combatId: string, request: Json, sender: Sender, onStored: (_: void) => void) => Promise<void>} */
async function play(combatId, request, sender, onStored) {
  const reply = await decide(combatId, request, sender);
  // Writes that no record backs, such as a new NPC, are not retried: their failure is the sender's to see.
  if (!("record" in reply)) return void (await write(combatId, reply.writes));
  // The command stands from here on, so its sender need not wait for the sheets. The GM's window is drawn first.
  onStored();
  await showing.then(nextTask);
  await catchUp(combatId, reply).catch((error) => retry(combatId, error));
}

/**
 * Writes and syncs by turns, until nothing is due but what waits for dice. It starts from `stored`, if that is given.
 * @type {(combatId: string, stored?: Json) => Promise<void>}
 */
async function catchUp(combatId, stored) {
  for (let pass = 0; pass < MOST_PASSES && adapter.recordOf(combatId); pass++) {
    const reply = (!pass && stored) || (await decide(combatId, { kind: "sync" }, adapter.sender()));
    if (!(await write(combatId, reply.writes))) break;
  }
  failures = 0;
}

/** Before a step after which this fight no longer writes to its sheets. @param {string} combatId */
function catchUpAtOnce(combatId) {
  for (const card of rolling) if (card.combatId === combatId) rolling.delete(card);
  return catchUp(combatId);
}

/** A damaged record has nothing to pass on, and must still be forgotten. @param {string} combatId */
async function reset(combatId) {
  await catchUpAtOnce(combatId).catch((error) => error instanceof Refusal || retry(combatId, error));
  const { result = "{}" } = await decide(combatId, { kind: "ways_out" }, adapter.sender()).catch(() => Object());
  await adapter.forgetFight(combatId, result);
}

/** @type {(combatId: string, sender: Sender) => Promise<void>} */
async function nextScene(combatId, sender) {
  await catchUpAtOnce(combatId).catch(writeFailed);
  const { result } = await decide(combatId, { kind: "next_scene" }, sender);
  await goOnToNext(combatId, result).catch(writeFailed);
  await write(combatId, result.writes);
}

/** @param {Json} request */
async function call(request) {
  if (!lease.held()) throw new Superseded();
  return engine.call(request).catch((error) => Promise.reject(lease.held() ? error : new Superseded()));
}

/**
 * Asks Python, with as many dice as it needs, and stores its reply. A sync may need dice too: the skull on a round's
 * last fighter ends the round.
 * @type {(combatId: string, request: Json, sender: Sender, dice?: Json[]) => Promise<Json>}
 */
async function decide(combatId, request, sender, dice = []) {
  await fence.mend(combatId);
  await settled(combatId);
  const { snapshot, ...envelope } = envelopeOf(combatId, request, sender);
  const reply = await call({ ...envelope, snapshot, dice });
  if (reply.need_die) return decide(combatId, request, sender, [...dice, await rollDie(sender.mode)]);
  if (request.kind === "end") forgetCrossings(snapshot);
  if (!("record" in reply)) return reply;
  await store(combatId, reply, snapshot.record);
  forgetCrossings(snapshot);
  forgetRefusals(snapshot.combatants, reply.writes);
  reply.notices.forEach(tell);
  for (const each of reply.resolved) adapter.announce(combatId, each);
  return reply;
}

/** The one write that makes a command happen. @type {(combatId: string, reply: Json, before: string) => Promise<void>} */
async function store(combatId, { record, pages, tracker, turn_change: turnChange }, before) {
  if (!lease.held() || fence.isBreached(combatId) || adapter.recordOf(combatId) !== before) throw new Superseded();
  if (!record && !tracker) return;
  const turn = tracker && trackerChanges(combatId, tracker);
  const changes = { ...turn, ...(record && { flags: { scuffle: { fight: record, pages } } }) };
  await adapter
    .updateCombat(combatId, changes, turnChange && announceTurn(combatId, turn, turnChange))
    .catch(writeFailed);
  // If it came late, it is taken back. Either way, the request's id tells the next tab whether it has been played.
  if (!lease.held()) throw new Superseded();
  // Another module's hook can veto an update without a word.
  if (record && adapter.recordOf(combatId) === before) throw fault("write_failed", "");
}

/**
 * Resolves to whether any write was made. While a card's 3D dice roll, no sheet may give its result away.
 * @type {(combatId: string, writes?: Json[]) => Promise<boolean>}
 */
async function write(combatId, writes = []) {
  /** @type {unknown[]} */
  const refusals = [];
  let made = false;
  for (const each of writes) {
    if (!lease.held()) throw new Superseded();
    const isRolling = [...rolling].some((card) => card.combatId === combatId);
    if (isRolling && adapter.presentIn(combatId).some(({ id }) => id === each.combatant)) continue;
    // One sheet that cannot be written must not hold up the others.
    await make(combatId, each).catch((error) => refusals.push(error));
    made = true;
  }
  if (refusals.length) throw refusals[0];
  return made;
}

/** @type {(combatId: string, write: Json) => Promise<unknown>} */
async function make(combatId, write) {
  if (write.kind === "actor") return createNpc(combatId, write);
  if (write.kind === "combatant") return restoreCombatant(combatId, write);
  if (write.kind === "turns") return writeTurnsLeft(combatId, write);
  if (write.kind !== "card") return writeDocument(write);
  await postCard(combatId, write);
  const [card, landing] = [{ combatId }, diceLanded(write.id)];
  if (landing) rolling.add(card);
  return void landing?.then(() => rolling.delete(card) && sync(combatId));
}

/** @type {(combatId: string, error: unknown) => void} */
function retry(combatId, error) {
  if (!lease.held() || !adapter.recordOf(combatId) || error instanceof Superseded) return;
  const cause = messageOf(adapter.lang(), error);
  errors = [...errors.slice(-9), cause];
  if (!failures) adapter.notifyOf(error instanceof Refusal ? error : fault("sheets_behind", cause));
  const delay = RETRY_MS[failures++];
  if (delay) setTimeout(sync, delay, combatId);
}
